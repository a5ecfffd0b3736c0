"""Places panels and cards on the sides of sheets, with their cut marks and their backs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from designer.findings import Argument, Finding, HullboxError, bad_argument
from designer.layout.frame import Frame, TooNarrowError, column
from designer.layout.look import Look
from designer.layout.paper import GUTTER, Grid, Placement, Size, group_into_rows, place_back
from designer.layout.shapes import Point
from designer.layout.theme import Palette
from designer.pack.panels import Panel
from designer.text.translation import tr

_PANEL_GAP = 6.0
_LEAST_OPENING = 40.0  # in which a panel is worth beginning, if it must go on overleaf


class LaidOutCard(NamedTuple):
    """A card that is ready to be put on a page, with its back if it has one."""

    title: str
    front: Frame
    back: Frame | None
    palette: Palette
    cell: Size | None = None  # what it is cut to, if it has a fixed size


class LaidOutPanel(NamedTuple):
    """A panel as strips that a page may break between. It is one strip if it fits a page."""

    panel: Panel
    strips: Sequence[Frame]

    @property
    def bookmark(self) -> str:
        """Its name in a PDF's outline."""
        return self.panel.bookmark or self.panel.title


@dataclass
class Side:
    """A page that is being filled. `foot` is how far down its content reaches."""

    placements: list[Placement] = field(default_factory=list)
    bookmarks: list[str] = field(default_factory=list)
    foot: float = 0
    note: str = ""
    corners: list[Point] = field(default_factory=list)  # where its cuts cross
    is_cover: bool = False
    is_grid: bool = False  # its cards touch, with no gutter between them


@dataclass(frozen=True, kw_only=True)
class Imposer:
    """Fills the sides of one size of paper, inside its margins."""

    paper: Size
    margin: float
    room: Size
    palette: Palette
    look: Look
    flip: str  # the edge that sheets are turned on, if cards have backs
    offset: tuple[float, float]

    def lay_out(self, panel: Panel, opening: float = math.inf) -> LaidOutPanel:
        """Lay out a panel at the page's width. Raises HullboxError if it cannot fit.

        With an `opening`, it begins in that much room, and goes on on the next page.
        """
        look = self.look._replace(
            wrap=True, tallest=self.room.height - self._heading, opening=opening
        )
        try:
            strips = panel.strips(self.room.width, look)
            if any(strip.height > self.room.height for strip in strips):
                raise TooNarrowError
        except TooNarrowError:
            message = (
                f"{panel.title} does not fit this paper. "
                "Use larger paper, less margin, or the cards alone."
            )
            raise HullboxError(
                [Finding("paper-too-small", message, argument=Argument("only", "cards"))]
            ) from None
        whole = column(strips)
        if strips and whole.height <= self.room.height and opening == math.inf:
            strips = [whole]
        return LaidOutPanel(panel, strips)

    def flow(self, sides: list[Side], panels: Sequence[LaidOutPanel]) -> list[Side]:
        """Add panels under what is on these sides, and return the same list."""
        for panel in panels:
            for index, strip in enumerate(panel.strips):
                top = self._reserve(sides, strip.height, 0 if index else _PANEL_GAP)
                sides[-1].placements.append(Placement(self.margin, top, strip, self.palette))
                if index == 0:
                    sides[-1].bookmarks.append(panel.bookmark)
        return sides

    def tuck(self, sides: list[Side], panels: Sequence[LaidOutPanel]) -> list[Side]:
        """Add each panel to the first side that has room for all of it, or else after the last."""
        for panel in panels:
            height = column(panel.strips).height
            roomy = [side for side in sides if height <= self._room_left(side)]
            self.flow(roomy[:1] or sides, [panel])
        return sides

    def run_on(self, sides: list[Side], panels: Sequence[LaidOutPanel]) -> list[Side]:
        """Add panels under what is on the last side, broken wherever that side ends."""
        for panel in panels:
            opening = self._room_left(sides[-1]) - self._heading if sides else 0
            self.flow(
                sides, [self.lay_out(panel.panel, opening) if opening > _LEAST_OPENING else panel]
            )
        return sides

    @property
    def _heading(self) -> float:
        """The room for a panel's title."""
        return max(9, 0.9 * self.look.type)

    def _room_left(self, side: Side) -> float:
        return self.margin + self.room.height - side.foot - _PANEL_GAP

    def share_used(self, side: Side) -> float:
        """Return how far down its room a side is filled."""
        return (side.foot - self.margin) / self.room.height

    def _reserve(self, sides: list[Side], height: float, gap: float) -> float:
        """Reserve this height on the last side, or else on a new one, and return its top."""
        top = sides[-1].foot + gap if sides else 0
        if not sides or top + height > self.margin + self.room.height + 1e-6:
            sides.append(Side())
            top = self.margin
        sides[-1].foot = top + height
        return top

    def rows(self, cards: Sequence[LaidOutCard]) -> list[list[LaidOutCard]]:
        """Split the cards into rows, in order, with as many to a row as fit."""
        rows = group_into_rows([card.front.width for card in cards], self.room.width)
        return [[cards[index] for index in row] for row in rows]

    def stack(self, sides: list[Side], rows: Sequence[Sequence[LaidOutCard]]) -> list[Side]:
        """Add rows of cards under what is on these sides. With backs, each side gains its own."""
        placed: dict[int, list[tuple[Placement, LaidOutCard]]] = {}
        for row in rows:
            height = row[0].front.height
            top = self._reserve(sides, height, GUTTER if placed else _PANEL_GAP * 0.7)
            x, half = self.margin, GUTTER / 2
            for card in row:
                front = Placement(x, top, card.front, card.palette)
                placed.setdefault(len(sides) - 1, []).append((front, card))
                left, right = x - half, x + card.front.width + half
                sides[-1].corners += product((left, right), (top - half, top + height + half))
                x += card.front.width + GUTTER
        with_backs = []
        for index, side in enumerate(sides):
            with_backs += self._place_cards(side, placed[index]) if index in placed else [side]
        return with_backs

    def on_own_sides(self, cards: Sequence[LaidOutCard]) -> list[Side]:
        """Put cards on new sides. Each size has its own sides, so that cuts run straight."""
        by_cell: dict[Size | None, list[LaidOutCard]] = {}
        for card in cards:
            by_cell.setdefault(card.cell, []).append(card)
        sides = []
        for cell, same_size in by_cell.items():
            sides += (
                self._in_grid(same_size, cell) if cell else self.stack([], self.rows(same_size))
            )
        return sides

    def _in_grid(self, cards: Sequence[LaidOutCard], size: Size) -> list[Side]:
        """Put cards of one size in a grid, on new sides."""
        grid, sides = Grid.best(size, self.paper, self.margin), []
        if not grid.cells:
            message = (
                f"a card of {size.width:g} × {size.height:g} mm does not fit this paper. "
                "Use a smaller card, less margin, or a page for each card."
            )
            raise bad_argument("bleed", message)
        for start in range(0, len(cards), grid.cells):
            batch = cards[start : start + grid.cells]
            placed = [
                (grid.place(n, card.front, card.palette), card) for n, card in enumerate(batch)
            ]
            sides += self._place_cards(
                Side(corners=list(grid.corners(len(placed))), is_grid=True), placed
            )
        return sides

    def _place_cards(
        self, side: Side, placed: Sequence[tuple[Placement, LaidOutCard]]
    ) -> list[Side]:
        """Add cards to a side. Return it, followed by a side of their backs if there are any."""
        side.placements += [front for front, _ in placed]
        side.bookmarks += [card.title for _, card in placed]
        if not self.flip:
            return [side]
        backs = [
            shifted(place_back(front, card.back, self.paper, self.flip == "long"), self.offset)
            for front, card in placed
            if card.back
        ]
        side.note = flip_note(self.flip)
        return [side, Side(backs, note=f"{tr('backs')}, {side.note}")]

    def pad_to_sheet(self, sides: list[Side]) -> list[Side]:
        """Return the sides, with an empty one added if that is needed to finish a sheet."""
        if self.flip and len(sides) % 2:
            return [*sides, Side(note=tr("left empty, so that what follows starts a sheet"))]
        return sides


def shifted(back: Placement, offset: tuple[float, float]) -> Placement:
    """Return a back's placement, moved to cancel the printer's drift."""
    return back._replace(x=back.x + offset[0], y=back.y + offset[1])


def flip_note(edge: str) -> str:
    """Return how a sheet is to be turned over, given its `long` or `short` edge."""
    return tr("flip on the long edge") if edge == "long" else tr("flip on the short edge")
