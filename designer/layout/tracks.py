"""Runs of boxes to tick, and damage tracks made of them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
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
    per_row,
    require,
    row,
)
from designer.layout.look import Look, Piece
from designer.layout.text import centred, word

_TRAY = Style(2, "hull", "seam", 0.12, 0.22)
_GROUP = 5  # boxes are counted by eye in fives
_SPACE, _GROUP_SPACE = 0.4, 0.6


@lru_cache(maxsize=128)
def outline(shape: str, side: float) -> Path:
    """A box's outline about its centre."""
    half = side / 2
    match shape:
        case "circle":
            return shapes.circle(half)
        case "pill":
            return shapes.slab(side, side, side * 0.36)
        case "diamond":
            return shapes.regular(8, half * 1.08, 22.5)
        case "triangle":
            return shapes.polygon((0, -half), (half, half), (-half, half))
    return shapes.slab(side, side, side * 0.12)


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
        """The side of each box, which grows to hold the widest label."""
        if not self.labels:
            return max(look.box * self.scale, 0.9)
        widest = max(word(text, look.type, look).width for text in self.labels)
        return max(look.box * self.scale, widest + (0.7 if self._labels_at(look) == "in" else 0.2))

    def width(self, look: Look, boxes: int | None = None) -> float:
        """The width on one line of the whole run, or of so many of its boxes."""
        count = self.boxes if boxes is None else boxes
        groups = (count - 1) // _GROUP if self.boxes > _GROUP + 1 else 0
        return max(count * (self.side(look) + _SPACE) - _SPACE + groups * _GROUP_SPACE, 0)

    def split(self, across: int) -> list["Run"]:
        """The run as shorter ones, of at most `across` boxes each."""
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
        if look not in self._in_looks:  # a card is tried at several sizes
            self._in_looks[look] = self._drawn(look)
        return self._in_looks[look]

    @cached_property
    def _in_looks(self) -> dict[Look, Frame]:
        return {}

    def _drawn(self, look: Look) -> Frame:
        if 0 < self.across < self.boxes:
            return column((part(look) for part in self.split(self.across)), _SPACE)
        side = self.side(look)
        at = self._labels_at(look)
        outside = look.type * 0.36 if any(self.labels) and at != "in" else 0
        path, y = outline(self.shape, side), side / 2 + (outside if at == "over" else 0)
        label_y = {"in": y, "over": outside * 0.42, "under": side + outside * 0.6}[at]
        group_space = _GROUP_SPACE if self.boxes > _GROUP + 1 else 0
        struck = range(self.struck + 1) if isinstance(self.struck, int) else self.struck
        items: list[Placed] = []
        for index in range(self.boxes):
            number = self.first + index
            x = side / 2 + index * (side + _SPACE) + index // _GROUP * group_space
            style = HEAVY_BOX if number in self.heavy or number in self.bursts else self.style
            box = Box(path, style, f"{self.track}-{number}", struck=number in struck)
            items.append((x, y, box))
            if number in self.stars:
                star = shapes.star(5, side * 0.38, side * 0.16)
                items.append((x, y + side * 0.03, Shape(star, EMBLEM)))
            if number in self.bursts:
                items.append((x, y, Shape(shapes.star(8, side * 0.36, side * 0.2), EMBLEM)))
            if self.labels and (text := self.labels[index]):
                items.append(
                    centred(word(text, look.type, look, bold=self.scale > 1.4), x, label_y)
                )
        return Frame(self.width(look), side + outside, tuple(items))


@dataclass(frozen=True)
class Rows:
    """Runs one under another, each with the rule that applies at its end.

    A row is never broken if the card can grow instead, since its length has a meaning.
    """

    rows: Sequence[tuple[Run, str]]
    loose: bool = False  # rows whose length means nothing may always wrap
    leaders: bool = False  # the rules are in bold at the far end, each with a line from its row

    def _note(self, note: str, look: Look) -> Frame:
        return word(note, look.type, look, bold=self.leaders)

    def _taken(self, note: str, look: Look) -> float:
        """The width that a row loses to its note, or to the widest if they are in a column."""
        notes = [note] if self.leaders else [each for _, each in self.rows]
        widest = max(self._note(each, look).width for each in notes)
        return widest + 1.1 if widest else 0

    def least(self, look: Look) -> float:
        widths = (
            run.width(look, min(run.boxes, 5) if self.loose else None) + self._taken(note, look)
            for run, note in self.rows
            if run.boxes
        )
        return max(widths, default=0)

    def set(self, width: float, look: Look) -> list[Frame]:
        parts = [
            (self._lines(run, width - self._taken(note, look), look), note)
            for run, note in self.rows
            if run.boxes
        ]
        end = max((drawn.width for lines, _ in parts for drawn in lines), default=0) + 1.1
        wrapped = any(len(lines) > 1 for lines, _ in parts)
        labelled = (
            any(run.labels and run.labels_at != "in" for run, _ in self.rows) and not look.cramped
        )
        strips: list[Frame] = []
        for lines, note in parts:
            for drawn in lines:
                apart = wrapped and (drawn is lines[0] or labelled)
                space = 1.4 if apart else _SPACE
                top = space if strips else 0
                items: list[Placed] = [(0, top, drawn)]
                if note and drawn is lines[0 if self.loose else -1]:
                    text, middle = self._note(note, look), top + drawn.height / 2
                    left = width - text.width if self.leaders else end
                    items.append((left, middle - text.height / 2, text))
                    if self.leaders and (length := left - drawn.width - 1.8) > 1:
                        items.append(
                            (drawn.width + 0.9, middle, Shape(shapes.line(length), HAIRLINE))
                        )
                strips.append(Frame(width, top + drawn.height, tuple(items)))
        return strips

    def _lines(self, run: Run, room: float, look: Look) -> list[Frame]:
        if run.width(look) <= room + 1e-6:
            return [run(look)]
        if not (look.wrap or self.loose):
            raise TooNarrowError
        require(run.side(look), room)
        counts = range(1, int(room / run.side(look)) + 2)
        across = max(n for n in counts if run.width(look, n) <= room + 1e-6)
        fives = across - across % _GROUP
        tidy = fives and ceil_div(run.boxes, fives) == ceil_div(run.boxes, across)
        return [part(look) for part in run.split(fives if tidy or across > 9 else across)]


def with_boxes(symbol: Piece, runs: Sequence[Run], look: Look) -> Frame:
    """A symbol over its own boxes, which lie in a tray so that no two symbols' read as one."""
    boxes = [box(look) for run in runs for box in run.split(1)]
    if not boxes:
        return symbol(look)
    across = per_row(len(boxes), 3 if len(boxes) < 7 else 4 + len(boxes) // 13)
    rows = (row(boxes[start : start + across], 0.5) for start in range(0, len(boxes), across))
    held = column(rows, 0.5, 0.5)
    width, height = held.width + 1, held.height + 1
    tray = Shape(shapes.rectangle(width, height, 1), _TRAY)
    return column((symbol(look), Frame(width, height, ((0, 0, tray), (0.5, 0.5, held)))), 0.2, 0.5)
