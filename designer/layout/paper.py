"""Place cards on paper, in rows or in a grid, with cut marks and matching backs."""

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
        """Whether it is at least as tall as it is wide. Printers treat a square as portrait."""
        return self.height >= self.width

    def turned(self) -> "Size":
        """Return this size after a quarter turn."""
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
        y = self.y + self.size.height if self.turn in (180, 270) else self.y
        return x, y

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


def group_into_rows(widths: Sequence[float], room: float) -> list[range]:
    """Return the indexes of the cards in each row, with as many to a row as fit in `room`."""
    rows, start, used = [], 0, 0.0
    for index, width in enumerate(widths):
        if index > start and used + width > room + 0.01:
            rows.append(range(start, index))
            start, used = index, 0.0
        used += width + GUTTER
    return [*rows, range(start, len(widths))] if widths else []


def cut_mark_crosses(corners: Iterable[Point], arm: float, paper: Size, margin: float) -> Frame:
    """Draw a cut mark at each corner, clipped to the margins.

    They are crosses, so that each strip still has its marks after the first cuts.
    """
    marks: list[Placed] = []
    for x, y in sorted(set(corners)):
        left, right = max(x - arm, margin), min(x + arm, paper.width - margin)
        top, bottom = max(y - arm, margin), min(y + arm, paper.height - margin)
        if margin - 0.01 <= y <= paper.height - margin + 0.01 and right - left > 1:
            marks.append((left, y, Shape(line(right - left), _CUT)))
        if margin - 0.01 <= x <= paper.width - margin + 0.01 and bottom - top > 1:
            marks.append((x, top, Shape(line(0, bottom - top), _CUT)))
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
        """Return the grid that holds the most cards on this paper, upright or turned."""
        grids = []
        for cell, turned in ((card, False), (card.turned(), True)):
            across = int((paper.width - 2 * margin + 0.01) // cell.width)
            down = int((paper.height - 2 * margin + 0.01) // cell.height)
            grids.append(cls(paper, cell, across=max(across, 0), down=max(down, 0), turned=turned))
        return max(grids, key=lambda grid: grid.cells)

    @property
    def cells(self) -> int:
        """How many cards a page holds."""
        return self.across * self.down

    def corner(self, across: int, down: int) -> tuple[float, float]:
        """Return the page position of a cell's top left corner."""
        left = (self.paper.width - self.across * self.cell.width) / 2
        top = (self.paper.height - self.down * self.cell.height) / 2
        return left + across * self.cell.width, top + down * self.cell.height

    def place(self, index: int, frame: Frame, palette: Palette) -> Placement:
        """Centre a frame in a cell. Cells are counted along each row, from 0."""
        x, y = self.corner(index % self.across, index // self.across)
        placed = Placement(x, y, frame, palette, turn=90 if self.turned else 0)
        spare = Size(self.cell.width - placed.size.width, self.cell.height - placed.size.height)
        return placed._replace(x=x + spare.width / 2, y=y + spare.height / 2)

    def corners(self, used: int) -> Iterator[Point]:
        """Yield every corner of the first `used` cells."""
        for index in range(used):
            across, down = index % self.across, index // self.across
            for x, y in ((0, 0), (0, 1), (1, 0), (1, 1)):
                yield self.corner(across + x, down + y)


def place_back(front: Placement, back: Frame, paper: Size, long_edge: bool) -> Placement:
    """Place a back so that it lies behind its front, the same way up, once the sheet is flipped."""
    width, height = front.size
    if long_edge == paper.portrait:  # it turns on an upright edge, as a book's page does
        x, y, turn = paper.width - front.x - width, front.y, -front.turn
    else:
        x, y, turn = front.x, paper.height - front.y - height, 180 - front.turn
    return Placement(x, y, back, front.palette, turn=turn % 360)
