"""The sizes that a card is laid out with, and the protocols for its blocks and pieces."""

import math
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, Protocol, TypeVar

from designer.layout.fonts import SHIPPED, Fonts
from designer.layout.frame import Frame

B = TypeVar("B")

SMALLEST_TYPE = 6.0
SMALLEST_BOX = 2.5
WRITING_ROOM = 6.0
SYMBOL = 4.7
ANY_GIRTH = 9.0


class Look(NamedTuple):
    """The sizes of boxes, symbols, type and gaps that a card is set in."""

    box: float = 3.5  # the side of a box to tick
    symbol: float = SYMBOL  # the width of a system's symbol, without its arcs
    type: float = 8.0  # the size of text that is read in play
    small: float = 6.5  # the size of asides
    gap: float = 1.6  # between blocks
    wrap: bool = False  # whether a long row of boxes may run on to another line
    tallest: float = math.inf  # the maximum height of one unbreakable strip
    opening: float = math.inf  # the room that is left on the page where columns of text begin
    fonts: Fonts = SHIPPED
    hull: Literal["full", "plain", "none"] = "full"  # a plain one has no ornaments
    girth: float = 1  # a ship's beam as a multiple of its ideal beam; more saves height
    open_arcs: bool = False  # arcs that fire are white and the rest black, as in the Fleet Books

    @property
    def cramped(self) -> bool:
        """Whether the ship's shape is ignored, to make room for the boxes."""
        return self.girth >= ANY_GIRTH

    @property
    def for_pieces(self) -> "Look":
        """The look without settings that pieces ignore, so that their caches hit more often."""
        return self if self.girth == 1 or self.cramped else self._replace(girth=1)

    @property
    def caption(self) -> float:
        """The size of the small capitals that head sections and tables."""
        return max(SMALLEST_TYPE, self.small - 0.25)


class Piece(Protocol):
    """Something of a fixed size, such as a symbol or a short run of boxes."""

    def __call__(self, look: Look, /) -> Frame: ...


class Block(Protocol):
    """A part of a card that fits itself to a width."""

    def least(self, look: Look) -> float:
        """Return the minimum width at which it reads well, or 0 if it is empty."""

    def set(self, width: float, look: Look) -> list[Frame]:
        """Lay it out as strips to stack. A card may break between them. Raises TooNarrowError."""


def blocks_among(blocks: Iterable[object], kind: type[B]) -> Iterator[B]:
    """Yield every block of one type, searching nested `blocks` too."""
    for block in blocks:
        if isinstance(block, kind):
            yield block
        yield from blocks_among(getattr(block, "blocks", ()), kind)
