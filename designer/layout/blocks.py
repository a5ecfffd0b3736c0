"""Blocks that arrange other things: sections, columns, wrapped rows, figures and write-in grids."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from designer.layout.frame import (
    HAIRLINE,
    RULE,
    TINT,
    WRITE_IN,
    Box,
    Frame,
    Picture,
    Placed,
    Shape,
    TooNarrowError,
    column,
    pad_to,
    per_row,
    require_width,
    row,
    wrap_into_rows,
)
from designer.layout.look import WRITING_ROOM, Block, Look, Piece
from designer.layout.shapes import line, rectangle
from designer.layout.ship.hull_options import HullOptions, with_hull_options
from designer.layout.table import split_evenly
from designer.layout.text import centre_at, text_line, wrapped_text
from designer.text.translation import tr


def join_with_gaps(groups: Iterable[list[Frame]], gap: float) -> list[Frame]:
    """Join the strips of several blocks into one list, with a gap between blocks."""
    strips: list[Frame] = []
    for first, *rest in filter(None, groups):
        space_above = gap if strips else 0
        strips += [
            Frame(first.width, first.height + space_above, ((0, space_above, first),)),
            *rest,
        ]
    return strips


def _caption(text: str, width: float, look: Look) -> Frame:
    """Draw a section's title in small capitals over a rule. Text after " · " is set as an aside."""
    name, _, remark = text.partition(" · ")
    title = wrapped_text(name.upper(), width, look.caption, look, bold=True, colour="accent")
    aside = wrapped_text(remark, width, look.small, look, colour="muted")
    height, items = title.height, [(0.0, 0.0, title)]
    if remark and title.width + 1.5 + aside.width <= width:
        items.append((width - aside.width, title.height - aside.height, aside))
    elif remark:
        items.append((0, height, aside))
        height += aside.height
    rule = 0, height + 0.1, Shape(line(width), RULE)
    return Frame(width, height + 0.2 + look.gap * 0.4, (*items, rule))


class Section:
    """A stack of blocks under an optional caption. An empty section takes no room."""

    def __init__(self, title: str, *blocks: Block) -> None:
        self.title, self.blocks = title, blocks

    def least(self, look: Look) -> float:
        widest = max((block.least(look) for block in self.blocks), default=0)
        if not widest:
            return 0
        name, _, remark = self.title.partition(" · ")
        title = text_line(name.upper(), look.caption, look, bold=True).width
        aside = text_line(remark, look.small, look).width + 1.6
        return max(widest, title + aside if remark and aside < 1.3 * look.type else title)

    def with_hull_options(self, options: HullOptions) -> "Section":
        """Return a copy whose blocks have these hull options."""
        return Section(self.title, *(with_hull_options(block, options) for block in self.blocks))

    def set(self, width: float, look: Look) -> list[Frame]:
        gap = look.gap * (0.55 if self.title else 1)
        strips = join_with_gaps((block.set(width, look) for block in self.blocks), gap)
        if strips and self.title:
            strips[0] = column((_caption(self.title, width, look), strips[0]))
        return strips


class Beside:
    """Blocks side by side where there is room, and one under another where there is not.

    Spare width is shared in proportion to minimum widths. With `leads`, the first gets it all.
    """

    def __init__(self, *blocks: Block, leads: bool = False) -> None:
        self.blocks, self.leads = blocks, leads

    def least(self, look: Look) -> float:
        return max(block.least(look) for block in self.blocks)

    def with_hull_options(self, options: HullOptions) -> "Beside":
        """Return a copy whose blocks have these hull options."""
        blocks = (with_hull_options(block, options) for block in self.blocks)
        return Beside(*blocks, leads=self.leads)

    def set(self, width: float, look: Look) -> list[Frame]:
        measured = [(block, block.least(look)) for block in self.blocks]
        visible = [(block, min_width) for block, min_width in measured if min_width]
        gutter, total = look.gap * 1.4, sum(min_width for _, min_width in visible)
        spare = width - total - gutter * (len(visible) - 1)
        if spare >= 0 and len(visible) > 1:
            columns = []
            for index, (block, min_width) in enumerate(visible):
                if self.leads:
                    room = min_width + spare if index == 0 else min_width
                else:
                    room = min_width + spare * (min_width / total)
                stack = column(block.set(room, look))
                columns.append(Frame(room, stack.height, stack.items))
            together = row(columns, gap=gutter, align=0)
            if together.height <= look.tallest:
                return [together]
        return join_with_gaps((block.set(width, look) for block, _ in visible), look.gap)


@dataclass(frozen=True)
class Flow:
    """Pieces in a row that wraps. Its minimum width holds the first `together` pieces."""

    pieces: Sequence[Piece]
    align: float = 0  # 0 for left, 0.5 for centred, 1 for right
    together: int = 1
    level: float = 0.5  # 0 lines up the pieces' tops, 0.5 their middles, 1 their bottoms
    space: float = 1  # between pieces, as a multiple of the look's gap

    def least(self, look: Look) -> float:
        widths = [piece(look).width for piece in self.pieces]
        lead = widths[: self.together]
        return max([sum(lead) + look.gap * self.space * (len(lead) - 1), *widths, 0])

    def set(self, width: float, look: Look) -> list[Frame]:
        gap = look.gap * self.space
        frames = [piece(look) for piece in self.pieces]
        rows = (row(group, gap, align=self.level) for group in wrap_into_rows(frames, width, gap))
        aligned = ([pad_to(strip, width, strip.height, x=self.align)] for strip in rows)
        return join_with_gaps(aligned, look.gap * 0.6)


def with_label(piece: Piece, text: str, below: bool = False) -> Piece:
    """Return the piece with a short label to its right, or below it."""

    def draw(look: Look) -> Frame:
        frame = piece(look)
        if not below:
            return row((frame, wrapped_text(text, 5 * look.type, look.type, look)), gap=1)
        # The label wraps early, so that a ship need not widen for it.
        words = [wrapped_text(part, 2.6 * look.type, look.type, look) for part in text.split(" ")]
        width = max(1.5 * look.type, frame.width + 2, *(part.width for part in words))
        rows = (row(group, gap=0.6) for group in wrap_into_rows(words, width, gap=0.6))
        label = column(rows, gap=-0.5, align=0.5)
        return column((frame, label), gap=0.1, align=0.5)

    return draw


@dataclass(frozen=True)
class Figures:
    """A ship's main numbers, large, each on a tile with its name."""

    figures: Sequence[tuple[str, str]]

    def _tiles(self, look: Look) -> list[Frame]:
        tiles = []
        for name, value in self.figures:
            figure = text_line(value, look.type * (1.5 if len(value) < 5 else 1.1), look, bold=True)
            label = text_line(name.upper(), look.caption, look, bold=True, colour="accent")
            level = pad_to(figure, figure.width, look.type * 0.62)
            tiles.append(column((level, label), gap=-0.4, align=0.5))
        return tiles

    def least(self, look: Look) -> float:
        widths = [tile.width + 1.4 for tile in self._tiles(look)]
        if not widths:
            return 0
        one_row = sum(widths) + len(widths) - 1
        return max(*widths, min(one_row, 5 * look.type))

    def set(self, width: float, look: Look) -> list[Frame]:
        if not self.figures:
            return []
        tiles = [
            pad_to(tile, tile.width + 1.4, tile.height + look.gap * 0.5)
            for tile in self._tiles(look)
        ]
        rows: Sequence[Sequence[Frame]] = wrap_into_rows(tiles, width, gap=1)
        balanced = list(split_evenly(tiles, most=len(rows[0])))
        if all(row(group, gap=1).width <= width for group in balanced):
            rows = balanced
        return join_with_gaps(([_tile_row(group, width)] for group in rows), gap=1)


def _tile_row(contents: Sequence[Frame], width: float) -> Frame:
    """Draw tinted tiles that fill the width. They are equally wide if there is room for that."""
    room = width - (len(contents) - 1)
    can_be_equal = max(content.width for content in contents) * len(contents) <= room
    spare = (room - sum(content.width for content in contents)) / len(contents)
    tiles = []
    for content in contents:
        tile_width = room / len(contents) if can_be_equal else content.width + spare
        background = Shape(rectangle(tile_width, content.height, radius=1), TINT)
        middle = centre_at(content, tile_width / 2, content.height / 2)
        tiles.append(Frame(tile_width, content.height, ((0, 0, background), middle)))
    return row(tiles, gap=1)


@dataclass(frozen=True)
class WriteIns:
    """Boxes to write in, each with a small name in its corner, in full rows."""

    names: Sequence[str]
    narrowest: float = 10
    marks: Sequence[tuple[str, bool]] = ()  # to make them markable: (box name, is struck)

    def _cell_width(self, look: Look) -> float:
        names = (text_line(name, look.small, look).width + 1.4 for name in self.names)
        return max([self.narrowest, *names])

    def least(self, look: Look) -> float:
        return (self._cell_width(look) + 0.6) * min(len(self.names), 3) - 0.6

    def set(self, width: float, look: Look) -> list[Frame]:
        if not self.names:
            return []
        require_width(self._cell_width(look), width)
        max_across = int((width + 0.6 + 1e-6) // (self._cell_width(look) + 0.6))
        across = per_row(len(self.names), max_across)
        if across > 2 and len(self.names) % across and not len(self.names) % (across - 1):
            across -= 1  # so that the last row is full
        cell_width = (width + 0.6) / across - 0.6
        height = max(WRITING_ROOM, look.box * 1.5)
        if any(len(name) > 2 for name in self.names):
            height += look.small * 0.2
        path = rectangle(cell_width, height, 0.6)
        boxes = [Box(path, WRITE_IN, name, is_struck) for name, is_struck in self.marks]
        outlines: Sequence[Box | Shape] = boxes or [Shape(path, WRITE_IN)] * len(self.names)
        labels = (text_line(name, look.small, look, colour="accent") for name in self.names)
        cells = [
            Frame(cell_width, height, ((0, 0, outline), (0.7, 0.2, label)))
            for outline, label in zip(outlines, labels, strict=True)
        ]
        rows = ([row(cells[i : i + across], 0.6)] for i in range(0, len(cells), across))
        return join_with_gaps(rows, 0.6)


def notes_box(width: float, height: float, look: Look) -> Frame:
    """Draw a box for notes at exactly this size. A tall one is ruled."""
    title = text_line(tr("Notes"), look.small, look, colour="accent")
    pitch = max(WRITING_ROOM, look.box * 1.5)
    rules = [
        (1.2, title.height + pitch * number, Shape(line(width - 2.4), HAIRLINE))
        for number in range(1, int((height - title.height - 3) / pitch) + 1)
    ]
    border = Shape(rectangle(width, height, 0.8), WRITE_IN._replace(fill=None))
    return Frame(width, height, ((0, 0, border), (0.9, 0.3, title), *rules))


@dataclass(frozen=True)
class Art:
    """A design's picture, scaled to fit without cropping or distortion."""

    picture: Picture

    def least(self, look: Look) -> float:
        return 20

    def set(self, width: float, look: Look) -> list[Frame]:
        scale = min(width / self.picture.width, min(width * 0.4, 40) / self.picture.height)
        sized = self.picture._replace(
            width=self.picture.width * scale, height=self.picture.height * scale
        )
        if sized.height > look.tallest:
            raise TooNarrowError
        return [Frame(width, sized.height, (((width - sized.width) / 2, 0, sized),))]


@dataclass(frozen=True)
class Columns:
    """Blocks that flow through two columns of nearly equal height."""

    blocks: Sequence[Block]
    spacing: float = 1.5  # between blocks, as a multiple of the look's gap

    def least(self, look: Look) -> float:
        return max(block.least(look) for block in self.blocks)

    def set(self, width: float, look: Look) -> list[Frame]:
        gutter, gap = 3 * look.gap, self.spacing * look.gap
        half = (width - gutter) / 2
        try:
            groups = [block.set(half, look) for block in self.blocks]
        except TooNarrowError:
            return join_with_gaps((block.set(width, look) for block in self.blocks), gap)
        strips: list[_Strip] = []
        for first, *rest in filter(None, groups):
            whole = column((first, *rest))
            if gap + whole.height < min(look.tallest / 4, 60):  # a short block is not broken
                strips.append(_Strip(whole, gap))
            else:
                strips += [_Strip(first, gap), *map(_Strip, rest)]
        bands: list[list[Frame]] = []
        while strips:
            total = sum(strip.above + strip.frame.height for strip in strips)
            # Only the last page is balanced. Earlier ones are filled.
            limit = look.tallest if bands else min(look.opening, look.tallest)
            target = total / 2 if total < 1.8 * limit else math.inf
            left = _pop_column(strips, target=target, limit=limit)
            right = _pop_column(strips, target=math.inf, limit=limit)
            items = (0, 0, left), (half + gutter, 0, right)
            bands.append([Frame(width, max(left.height, right.height), items)])
        return join_with_gaps(bands, gap)


class _Strip(NamedTuple):
    """An unbreakable part of a column. The gap `above` it is dropped at the top of a column."""

    frame: Frame
    above: float = 0


def _pop_column(strips: list[_Strip], target: float, limit: float) -> Frame:
    """Pop strips from the front and stack them, as near `target` in height as `limit` allows."""
    items: list[Placed] = []
    used = width = 0.0
    while strips:
        frame, above = strips[0]
        top = used + above if items else 0
        if items and (top + frame.height / 2 > target or top + frame.height > limit):
            break
        strips.pop(0)
        items.append((0, top, frame))
        used = top + frame.height
        width = max(width, frame.width)
    return Frame(width, used, tuple(items))
