"""Cards on paper: in rows or in a grid, with cut marks and matching backs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from designer.layout.frame import Frame, Placed, Shape, Style
from designer.layout.shapes import Point, line
from designer.layout.theme import Palette

_CUT = Style(6, None, "ink", 0.12)
GUTTER = 2.0  # between cards that fit their content
CUT_ARM = 2.5  # how far a cut mark reaches from its corner


class Size(NamedTuple):
    """A width and a height, in millimetres."""

    width: float
    height: float

    @property
    def portrait(self) -> bool:
        """Whether its long edges are the upright ones. A printer takes a square to be so."""
        return self.height >= self.width

    def turned(self) -> "Size":
        """This size after a quarter turn."""
        return Size(self.height, self.width)


class Placement(NamedTuple):
    """A frame on a page. `x` and `y` are the top left of the room that it takes once turned."""

    x: float
    y: float
    frame: Frame
    palette: Palette
    turn: int = 0  # degrees clockwise

    @property
    def size(self) -> Size:
        """The room that it takes on the page, once turned."""
        upright = Size(self.frame.width, self.frame.height)
        return upright.turned() if self.turn % 180 else upright

    @property
    def origin(self) -> Point:
        """Where the frame's own top left corner is, once it is turned."""
        x = self.x + self.size.width if self.turn in (90, 180) else self.x
        return x, self.y + self.size.height if self.turn in (180, 270) else self.y

    def clear_of(self, other: "Placement", gap: float) -> bool:
        """Whether at least this gap lies between the two, across or down."""
        across = max(other.x - self.x - self.size.width, self.x - other.x - other.size.width)
        down = max(other.y - self.y - self.size.height, self.y - other.y - other.size.height)
        return max(across, down) >= gap


@dataclass(frozen=True)
class Page:
    """One side of a sheet, ready to be rendered."""

    size: Size
    placements: Sequence[Placement]
    bookmarks: Sequence[tuple[int, str]] = ()  # (depth, title)
    bleed: float = 0


def in_rows(widths: Sequence[float], room: float) -> list[range]:
    """The cards of each row, in their order, as many to a row as fit across the page."""
    rows, start, used = [], 0, 0.0
    for index, width in enumerate(widths):
        if index > start and used + width > room + 0.01:
            rows.append(range(start, index))
            start, used = index, 0.0
        used += width + GUTTER
    return [*rows, range(start, len(widths))] if widths else []


def crosses(corners: Iterable[Point], arm: float, paper: Size, margin: float) -> Frame:
    """Cut marks: a cross at each corner, so each strip keeps its own. None is in the margin."""
    marks: list[Placed] = []
    for x, y in sorted(set(corners)):
        left, right = max(x - arm, margin), min(x + arm, paper.width - margin)
        top, foot = max(y - arm, margin), min(y + arm, paper.height - margin)
        if margin - 0.01 <= y <= paper.height - margin + 0.01 and right - left > 1:
            marks.append((left, y, Shape(line(right - left), _CUT)))
        if margin - 0.01 <= x <= paper.width - margin + 0.01 and foot - top > 1:
            marks.append((x, top, Shape(line(0, foot - top), _CUT)))
    return Frame(*paper, tuple(marks))


@dataclass(frozen=True)
class Grid:
    """Cells of one size that touch, centred on the page, so that one cut serves two cards."""

    paper: Size
    cell: Size
    across: int
    down: int
    turned: bool

    @classmethod
    def best(cls, card: Size, paper: Size, margin: float) -> "Grid":
        """The grid that holds the most cards on this paper, upright or turned."""

        def grid(cell: Size, turned: bool) -> "Grid":
            across, down = (
                int((side - 2 * margin + 0.01) // each)
                for side, each in zip(paper, cell, strict=True)
            )
            return cls(paper, cell, across=max(across, 0), down=max(down, 0), turned=turned)

        options = grid(card, turned=False), grid(card.turned(), turned=True)
        return max(options, key=lambda option: option.cells)

    @property
    def cells(self) -> int:
        """How many cards a page holds."""
        return self.across * self.down

    def corner(self, across: int, down: int) -> tuple[float, float]:
        """Where the top left corner of a cell is on the page."""
        left = (self.paper.width - self.across * self.cell.width) / 2
        top = (self.paper.height - self.down * self.cell.height) / 2
        return left + across * self.cell.width, top + down * self.cell.height

    def place(self, index: int, frame: Frame, palette: Palette) -> Placement:
        """A frame centred in a cell. Cells are counted along each row, from 0."""
        x, y = self.corner(index % self.across, index // self.across)
        placed = Placement(x, y, frame, palette, turn=90 if self.turned else 0)
        spare = Size(self.cell.width - placed.size.width, self.cell.height - placed.size.height)
        return placed._replace(x=x + spare.width / 2, y=y + spare.height / 2)

    def corners(self, used: int) -> Iterator[Point]:
        """Every corner of the first so many cells."""
        for index in range(used):
            across, down = index % self.across, index // self.across
            yield from (self.corner(across + x, down + y) for x in (0, 1) for y in (0, 1))


def behind(front: Placement, back: Frame, paper: Size, long_edge: bool) -> Placement:
    """Where a back goes so that it lies behind its front, the same way up, after the flip."""
    width, height = front.size
    if long_edge == paper.portrait:  # it turns on an upright edge, as a book's page does
        x, y, turn = paper.width - front.x - width, front.y, -front.turn
    else:
        x, y, turn = front.x, paper.height - front.y - height, 180 - front.turn
    return Placement(x, y, back, front.palette, turn=turn % 360)
