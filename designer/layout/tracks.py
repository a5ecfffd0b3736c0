"""Runs of boxes to tick, and damage tracks made of them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import Literal

from designer.arithmetic import ceil_div
from designer.layout import shapes
from designer.layout.frame import (
    BOX,
    EMBLEM,
    HAIRLINE,
    HEAVY_BOX,
    Box,
    Frame,
    Path,
    Placed,
    Shape,
    Style,
    TooNarrowError,
    column,
    require_width,
    row,
)
from designer.layout.look import Look, Piece
from designer.layout.table import split_evenly
from designer.layout.text import centre_at, text_line

_TRAY = Style(2, "hull", "seam", 0.12, 0.22)
_GROUP = 5  # boxes are counted by eye in fives
_SPACE, _GROUP_SPACE = 0.4, 0.6


@lru_cache(maxsize=128)
def box_outline(shape: str, side: float) -> Path:
    """Return a box's outline, centred on the origin."""
    half = side / 2
    match shape:
        case "circle":
            return shapes.circle(half)
        case "pill":
            return shapes.centred_rectangle(side, side, side * 0.36)
        case "diamond":
            return shapes.regular_polygon(8, half * 1.08, 22.5)
        case "tile":
            return shapes.centred_rectangle(side, side)
        case "triangle":
            return shapes.polygon((0, -half), (half, half), (-half, half))
    return shapes.centred_rectangle(side, side, side * 0.12)


@dataclass(frozen=True)
class Run:
    """Boxes of one track, numbered from `first`. Those up to `struck`, or in it, are lost.

    `labels` has one for each box of the run; `stars`, `bursts` and `heavy` hold box numbers.
    """

    track: str
    boxes: int
    first: int = 1
    struck: int | frozenset[int] = 0
    shape: str = "square"
    labels: tuple[str, ...] = ()
    stars: Collection[int] = ()
    bursts: Collection[int] = ()
    heavy: Collection[int] = ()
    style: Style = BOX
    scale: float = 1
    across: int = 0  # start a new line after this many; 0 for one line
    labels_at: Literal["in", "over", "under"] = "in"

    def _labels_at(self, look: Look) -> str:
        return "in" if look.cramped and not self.bursts else self.labels_at

    def side(self, look: Look) -> float:
        """Return the side of each box, which grows to hold the widest label."""
        if not self.labels:
            return max(look.box * self.scale, 0.9)
        widest = max(text_line(text, look.type, look).width for text in self.labels)
        return max(look.box * self.scale, widest + (0.7 if self._labels_at(look) == "in" else 0.2))

    def width(self, look: Look, boxes: int | None = None) -> float:
        """Return the width on one line of the whole run, or of that many `boxes`."""
        count = self.boxes if boxes is None else boxes
        groups = (count - 1) // _GROUP if self.boxes > _GROUP + 1 else 0
        return max(count * (self.side(look) + _SPACE) - _SPACE + groups * _GROUP_SPACE, 0)

    def split(self, across: int) -> list["Run"]:
        """Split the run into runs of at most `across` boxes."""
        return [
            replace(
                self,
                boxes=min(across, self.boxes - start),
                first=self.first + start,
                labels=self.labels[start : start + across],
                across=0,
            )
            for start in range(0, self.boxes, across)
        ]

    def __call__(self, look: Look) -> Frame:
        look = look.for_pieces
        if look not in self._cache_by_look:  # a card is tried at several sizes
            self._cache_by_look[look] = self._draw(look)
        return self._cache_by_look[look]

    @cached_property
    def _cache_by_look(self) -> dict[Look, Frame]:
        return {}

    def _draw(self, look: Look) -> Frame:
        if 0 < self.across < self.boxes:
            return column((part(look) for part in self.split(self.across)), _SPACE)
        side = self.side(look)
        labels_at = self._labels_at(look)
        label_height = look.type * 0.36 if any(self.labels) and labels_at != "in" else 0
        path = box_outline(self.shape, side)
        y = label_y = side / 2
        if labels_at == "over":
            y += label_height
            label_y = label_height * 0.42
        elif labels_at == "under":
            label_y = side + label_height * 0.6
        group_space = _GROUP_SPACE if self.boxes > _GROUP + 1 else 0
        struck = range(self.struck + 1) if isinstance(self.struck, int) else self.struck
        items: list[Placed] = []
        for index in range(self.boxes):
            number = self.first + index
            x = side / 2 + index * (side + _SPACE) + index // _GROUP * group_space
            style = self.style
            if number in self.heavy or number in self.bursts:
                style = (
                    HEAVY_BOX._replace(fill=style.fill, tone=style.tone)
                    if style.tone < 1
                    else HEAVY_BOX
                )
            box = Box(path, style, f"{self.track}-{number}", struck=number in struck)
            items.append((x, y, box))
            if number in self.stars:
                star = shapes.star(5, side * 0.38, side * 0.16)
                items.append((x, y + side * 0.03, Shape(star, EMBLEM)))
            if number in self.bursts:
                items.append((x, y, Shape(shapes.star(8, side * 0.36, side * 0.2), EMBLEM)))
            if self.labels and self.labels[index]:
                label = text_line(self.labels[index], look.type, look, bold=self.scale > 1.4)
                items.append(centre_at(label, x, label_y))
        return Frame(self.width(look), side + label_height, tuple(items))


@dataclass(frozen=True)
class Rows:
    """A stack of runs, each with a note at its end.

    A row wraps only if the card cannot grow instead, since its length matters to the rules.
    """

    rows: Sequence[tuple[Run, str]]
    loose: bool = False  # rows whose length means nothing may always wrap
    leaders: bool = False  # the notes are bold and right-aligned, with a line leading to each

    def _note(self, note: str, look: Look) -> Frame:
        return text_line(note, look.type, look, bold=self.leaders)

    def _note_width(self, note: str, look: Look) -> float:
        """Return the width to reserve for a note: its own with `leaders`, or else the widest."""
        notes = [note] if self.leaders else [text for _, text in self.rows]
        widest = max(self._note(text, look).width for text in notes)
        return widest + 1.1 if widest else 0

    def least(self, look: Look) -> float:
        widths = (
            run.width(look, min(run.boxes, 5) if self.loose else None)
            + self._note_width(note, look)
            for run, note in self.rows
            if run.boxes
        )
        return max(widths, default=0)

    def set(self, width: float, look: Look) -> list[Frame]:
        rows = [
            (self._wrap(run, width - self._note_width(note, look), look), note)
            for run, note in self.rows
            if run.boxes
        ]
        if not rows:
            return []
        all_lines = chain.from_iterable(lines for lines, _ in rows)
        notes_left = max(boxes.width for boxes in all_lines) + 1.1
        is_wrapped = any(len(lines) > 1 for lines, _ in rows)
        has_outer_labels = not look.cramped and any(
            run.labels and run.labels_at != "in" for run, _ in self.rows
        )
        strips: list[Frame] = []
        for lines, note in rows:
            for boxes in lines:
                needs_space = is_wrapped and (boxes is lines[0] or has_outer_labels)
                space = 1.4 if needs_space else _SPACE
                top = space if strips else 0
                items: list[Placed] = [(0, top, boxes)]
                if note and boxes is lines[0 if self.loose else -1]:
                    text, middle = self._note(note, look), top + boxes.height / 2
                    left = width - text.width if self.leaders else notes_left
                    items.append((left, middle - text.height / 2, text))
                    length = left - boxes.width - 1.8
                    if self.leaders and length > 1:
                        leader = Shape(shapes.line(length), HAIRLINE)
                        items.append((boxes.width + 0.9, middle, leader))
                strips.append(Frame(width, top + boxes.height, tuple(items)))
        return strips

    def _wrap(self, run: Run, room: float, look: Look) -> list[Frame]:
        """Draw a run on as many lines as it needs. Raises TooNarrowError if it may not wrap."""
        if run.width(look) <= room + 1e-6:
            return [run(look)]
        if not (look.wrap or self.loose):
            raise TooNarrowError
        require_width(run.side(look), room)
        counts = range(1, int(room / run.side(look)) + 2)
        across = max(n for n in counts if run.width(look, n) <= room + 1e-6)
        fives = across - across % _GROUP
        fives_cost_no_line = fives and ceil_div(run.boxes, fives) == ceil_div(run.boxes, across)
        return [
            part(look) for part in run.split(fives if fives_cost_no_line or across > 9 else across)
        ]


def with_box_tray(symbol: Piece, runs: Sequence[Run], look: Look) -> Frame:
    """Draw a symbol over its boxes. A tray sets them apart from a neighbour's boxes."""
    boxes = []
    for run in runs:
        boxes += [box(look) for box in run.split(1)]
    if not boxes:
        return symbol(look)
    max_across = 3 if len(boxes) < 7 else 4 + len(boxes) // 13
    rows = (row(group, gap=0.5) for group in split_evenly(boxes, max_across))
    grid = column(rows, gap=0.5, align=0.5)
    width, height = grid.width + 1, grid.height + 1
    background = Shape(shapes.rectangle(width, height, radius=1), _TRAY)
    tray = Frame(width, height, ((0, 0, background), (0.5, 0.5, grid)))
    return column((symbol(look), tray), gap=0.2, align=0.5)
