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
    broken,
    column,
    padded,
    per_row,
    require,
    row,
)
from designer.layout.look import WRITING_ROOM, Block, Look, Piece
from designer.layout.shapes import line, rectangle
from designer.layout.ship.hull_options import HullOptions, with_hull_options
from designer.layout.text import centred, lines, word


def spaced(groups: Iterable[list[Frame]], gap: float) -> list[Frame]:
    """The strips of several blocks, with a gap above each block but the first."""
    strips: list[Frame] = []
    for first, *rest in filter(None, groups):
        lead = gap if strips else 0
        strips += [Frame(first.width, first.height + lead, ((0, lead, first),)), *rest]
    return strips


def caption(text: str, width: float, look: Look) -> Frame:
    """A section's title in small capitals over a rule. What follows a dot is an aside to it."""
    name, _, remark = text.partition(" · ")
    title = lines(name.upper(), width, look.caption, look, bold=True, colour="accent")
    aside = lines(remark, width, look.small, look, colour="muted")
    height, items = title.height, [(0.0, 0.0, title)]
    if remark and title.width + 1.5 + aside.width <= width:
        items.append((width - aside.width, title.height - aside.height, aside))
    elif remark:
        items.append((0, height, aside))
        height += aside.height
    return Frame(
        width, height + 0.2 + look.gap * 0.4, (*items, (0, height + 0.1, Shape(line(width), RULE)))
    )


class Section:
    """Blocks one under another, below a caption if it has one. Empty, it takes no room."""

    def __init__(self, title: str, *blocks: Block) -> None:
        self.title, self.blocks = title, blocks

    def least(self, look: Look) -> float:
        widest = max((block.least(look) for block in self.blocks), default=0)
        if not widest:
            return 0
        name, _, remark = self.title.partition(" · ")
        title = word(name.upper(), look.caption, look, bold=True).width
        aside = word(remark, look.small, look).width + 1.6
        return max(widest, title + aside if remark and aside < 1.3 * look.type else title)

    def rigged(self, rig: HullOptions) -> "Section":
        """The section as it is for this ship."""
        return Section(self.title, *(with_hull_options(block, rig) for block in self.blocks))

    def set(self, width: float, look: Look) -> list[Frame]:
        gap = look.gap * (0.55 if self.title else 1)
        strips = spaced((block.set(width, look) for block in self.blocks), gap)
        if strips and self.title:
            strips[0] = column((caption(self.title, width, look), strips[0]))
        return strips


class Beside:
    """Blocks side by side where there is room, and one under another where there is not.

    The room to spare is shared in proportion, or all goes to the first block if it `leads`.
    """

    def __init__(self, *blocks: Block, leads: bool = False) -> None:
        self.blocks, self.leads = blocks, leads

    def least(self, look: Look) -> float:
        return max(block.least(look) for block in self.blocks)

    def rigged(self, rig: HullOptions) -> "Beside":
        """The blocks as they are for this ship."""
        return Beside(*(with_hull_options(block, rig) for block in self.blocks), leads=self.leads)

    def set(self, width: float, look: Look) -> list[Frame]:
        needs = [(block, need) for block in self.blocks if (need := block.least(look))]
        gutter, total = look.gap * 1.4, sum(need for _, need in needs)
        spare = width - total - gutter * (len(needs) - 1)
        if spare >= 0 and len(needs) > 1:
            columns = []
            for index, (block, need) in enumerate(needs):
                if self.leads:
                    room = need + spare if index == 0 else need
                else:
                    room = need + spare * (need / total)
                stack = column(block.set(room, look))
                columns.append(Frame(room, stack.height, stack.items))
            if (together := row(columns, gutter, 0)).height <= look.tallest:
                return [together]
        return spaced((block.set(width, look) for block, _ in needs), look.gap)


@dataclass(frozen=True)
class Flow:
    """Pieces in a row that wraps. `together` is how many should share a line beside a neighbour."""

    pieces: Sequence[Piece]
    align: float = 0
    together: int = 1
    level: float = 0.5
    space: float = 1

    def least(self, look: Look) -> float:
        widths = [piece(look).width for piece in self.pieces]
        lead = widths[: self.together]
        return max([sum(lead) + look.gap * self.space * (len(lead) - 1), *widths, 0])

    def set(self, width: float, look: Look) -> list[Frame]:
        gap = look.gap * self.space
        frames = [piece(look) for piece in self.pieces]
        rows = (row(part, gap, self.level) for part in broken(frames, width, gap))
        aligned = ([padded(part, width, part.height, self.align)] for part in rows)
        return spaced(aligned, look.gap * 0.6)


def labelled(piece: Piece, text: str, below: bool = False) -> Piece:
    """A piece with a few words to its right, or beneath it."""

    def draw(look: Look) -> Frame:
        if below:  # it wraps soon, so that a ship need not widen for it
            words = [lines(part, 2.6 * look.type, look.type, look) for part in text.split(" ")]
            drawn = piece(look)
            width = max(1.5 * look.type, drawn.width + 2, *(each.width for each in words))
            name = column((row(part, 0.6) for part in broken(words, width, 0.6)), -0.5, 0.5)
            return column((drawn, name), 0.1, 0.5)
        return row((piece(look), lines(text, 5 * look.type, look.type, look)), 1)

    return draw


@dataclass(frozen=True)
class Figures:
    """A ship's main numbers, large, each on a tile with its name."""

    figures: Sequence[tuple[str, str]]

    def _tiles(self, look: Look) -> list[Frame]:
        tiles = []
        for name, value in self.figures:
            figure = word(value, look.type * (1.5 if len(value) < 5 else 1.1), look, bold=True)
            label = word(name.upper(), look.caption, look, bold=True, colour="accent")
            level = padded(figure, figure.width, look.type * 0.62)
            tiles.append(column((level, label), gap=-0.4, align=0.5))
        return tiles

    def least(self, look: Look) -> float:
        widths = [tile.width + 1.4 for tile in self._tiles(look)]
        return max([*widths, min(sum(widths) + len(widths) - 1, 5 * look.type)]) if widths else 0

    def set(self, width: float, look: Look) -> list[Frame]:
        tiles = [padded(t, t.width + 1.4, t.height + look.gap * 0.5) for t in self._tiles(look)]
        strips = []
        parts = broken(tiles, width, 1)
        across = per_row(len(tiles), len(parts[0])) if parts else 1
        balanced = [tiles[start : start + across] for start in range(0, len(tiles), across)]
        for part in balanced if all(row(part, 1).width <= width for part in balanced) else parts:
            room = width - (len(part) - 1)
            even = max(tile.width for tile in part) * len(part) <= room
            spare = (room - sum(tile.width for tile in part)) / len(part)
            widened = (_tile(t, room / len(part) if even else t.width + spare) for t in part)
            strips.append([row(widened, 1)])
        return spaced(strips, 1)


def _tile(content: Frame, width: float) -> Frame:
    back = Shape(rectangle(width, content.height, 1), TINT)
    middle = centred(content, width / 2, content.height / 2)
    return Frame(width, content.height, ((0, 0, back), middle))


@dataclass(frozen=True)
class WriteIns:
    """Boxes to write in, each with a small name in its corner, in full rows."""

    names: Sequence[str]
    narrowest: float = 10
    marks: Sequence[tuple[str, bool]] = ()  # if they can be marked: each box, and if it is struck

    def _cell(self, look: Look) -> float:
        names = (word(name, look.small, look).width + 1.4 for name in self.names)
        return max([self.narrowest, *names])

    def least(self, look: Look) -> float:
        return (self._cell(look) + 0.6) * min(len(self.names), 3) - 0.6

    def set(self, width: float, look: Look) -> list[Frame]:
        if not self.names:
            return []
        require(self._cell(look), width)
        fit = int((width + 0.6 + 1e-6) // (self._cell(look) + 0.6))
        across = per_row(len(self.names), fit)
        if across > 2 and len(self.names) % across and not len(self.names) % (across - 1):
            across -= 1  # so that the last row is full
        cell = (width + 0.6) / across - 0.6
        height = max(WRITING_ROOM, look.box * 1.5)
        if any(len(name) > 2 for name in self.names):
            height += look.small * 0.2
        path = rectangle(cell, height, 0.6)
        boxes = [Box(path, WRITE_IN, name, is_struck) for name, is_struck in self.marks]
        plain = [Shape(path, WRITE_IN)] * len(self.names)
        outlines: Sequence[Box | Shape] = boxes or plain
        labels = (word(name, look.small, look, colour="accent") for name in self.names)
        cells = [
            Frame(cell, height, ((0, 0, outline), (0.7, 0.2, label)))
            for outline, label in zip(outlines, labels, strict=True)
        ]
        rows = ([row(cells[i : i + across], 0.6)] for i in range(0, len(cells), across))
        return spaced(rows, 0.6)


def notes_box(width: float, height: float, look: Look) -> Frame:
    """A place to write, of just this size. A tall one is ruled."""
    title = word("Notes", look.small, look, colour="accent")
    pitch = max(WRITING_ROOM, look.box * 1.5)
    rules = [
        (1.2, title.height + pitch * number, Shape(line(width - 2.4), HAIRLINE))
        for number in range(1, int((height - title.height - 3) / pitch) + 1)
    ]
    border = Shape(rectangle(width, height, 0.8), WRITE_IN._replace(fill=None))
    return Frame(width, height, ((0, 0, border), (0.9, 0.3, title), *rules))


@dataclass(frozen=True)
class Art:
    """A design's picture, whole and undistorted."""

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
    """Blocks that run down one column and on into a second, as evenly as they can."""

    blocks: Sequence[Block]

    def least(self, look: Look) -> float:
        return max(block.least(look) for block in self.blocks)

    def set(self, width: float, look: Look) -> list[Frame]:
        gutter, gap = 3 * look.gap, 1.5 * look.gap
        half = (width - gutter) / 2
        try:
            groups = [block.set(half, look) for block in self.blocks]
        except TooNarrowError:
            return spaced((block.set(width, look) for block in self.blocks), gap)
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
            level = total / 2 if total < 1.8 * look.tallest else math.inf  # or else fill the page
            left = _take(strips, level, look.tallest)
            right = _take(strips, math.inf, look.tallest)
            items = (0, 0, left), (half + gutter, 0, right)
            bands.append([Frame(width, max(left.height, right.height), items)])
        return spaced(bands, gap)


class _Strip(NamedTuple):
    """A part of a column, with the gap above it unless it comes first."""

    frame: Frame
    above: float = 0


def _take(strips: list[_Strip], height: float, most: float) -> Frame:
    """Removes strips from the front until they are nearest to a height, and stacks them."""
    items: list[Placed] = []
    used = width = 0.0
    while strips:
        frame, above = strips[0]
        top = used + above if items else 0
        if items and (top + frame.height / 2 > height or top + frame.height > most):
            break
        strips.pop(0)
        items.append((0, top, frame))
        used = top + frame.height
        width = max(width, frame.width)
    return Frame(width, used, tuple(items))
