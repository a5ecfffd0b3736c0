"""The positions of a ship's symbols, and the bands that they form."""

from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

GAP_ACROSS, GAP_DOWN = 0.8, 1.0  # the gaps between symbols


class SymbolPosition:
    """The rectangle that a symbol occupies. `x` is its middle."""

    __slots__ = ("bottom", "corner", "height", "reach", "top", "width", "x")

    def __init__(
        self, x: float, top: float, width: float, height: float, corner: float = 0
    ) -> None:
        self.x, self.top, self.width, self.height, self.corner = x, top, width, height, corner
        self.bottom = top + height
        self.reach = abs(x) + width / 2  # from the centre line to its outer edge

    def touches(self, other: "SymbolPosition") -> bool:
        """Whether the two are nearer than symbols may be."""
        across = abs(self.x - other.x) - (self.width + other.width) / 2
        down = max(self.top - other.bottom, other.top - self.bottom)
        return max(across, down) < GAP_ACROSS - 1e-6


class Band(NamedTuple):
    """Symbols that lie abreast, and their extent: fore, aft and from the centre line."""

    positions: Sequence[SymbolPosition]
    top: float
    bottom: float
    reach: float


class Packing:
    """A position for each of a ship's items. It hashes by identity."""

    def __init__(self, positions: Sequence[SymbolPosition]) -> None:
        self.positions = positions
        self.reach = max([position.reach for position in positions], default=0)

    @cached_property
    def bands(self) -> list[Band]:
        """The positions in groups from bow to stern, with clear deck between the groups."""
        groups: list[list[SymbolPosition]] = []
        bottom = 0.0
        for position in sorted(self.positions, key=attrgetter("top")):
            if not groups or position.top >= bottom - 1e-6:
                groups.append([])
                bottom = position.top
            groups[-1].append(position)
            if position.bottom > bottom:
                bottom = position.bottom
        return [
            Band(
                group,
                top=group[0].top,
                bottom=max([position.bottom for position in group]),
                reach=max([position.reach for position in group]),
            )
            for group in groups
        ]
