"""The sizes that a card is set in, and what a block of a card must be able to do."""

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
    type: float = 8.0  # what is read in play
    small: float = 6.5  # asides
    gap: float = 1.6  # between blocks
    wrap: bool = False  # whether a long row of boxes may run on to another line
    tallest: float = math.inf  # the room for one unbreakable strip
    fonts: Fonts = SHIPPED
    hull: Literal["full", "plain", "none"] = "full"  # a plain one has no ornaments
    girth: float = 1  # how much broader than is handsome a ship may be, to save height
    open_arcs: bool = False  # arcs that fire are white and the rest black, as in the Fleet Books

    @property
    def cramped(self) -> bool:
        """Whether the card has given up the shape of its ship, to hold its boxes."""
        return self.girth >= ANY_GIRTH

    @property
    def for_pieces(self) -> "Look":
        """The look without what makes no odds to a piece, so that one drawing serves several."""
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
        """The narrowest width at which it reads well."""

    def set(self, width: float, look: Look) -> list[Frame]:
        """Strips to stack. A card may break between them. Raises TooNarrowError."""


def blocks_among(blocks: Iterable[object], kind: type[B]) -> Iterator[B]:
    """Each block of one kind among these, or among the `blocks` that they hold."""
    for block in blocks:
        if isinstance(block, kind):
            yield block
        yield from blocks_among(getattr(block, "blocks", ()), kind)
