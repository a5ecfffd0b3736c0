"""The places that symbols were given on a ship, and the rows that they make."""

from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

ACROSS, DOWN = 0.8, 1.0  # the gaps between symbols


class SymbolPosition:
    """The room that an item was given. `x` is its middle."""

    __slots__ = ("corner", "foot", "height", "reach", "top", "width", "x")

    def __init__(
        self, x: float, top: float, width: float, height: float, corner: float = 0
    ) -> None:
        self.x, self.top, self.width, self.height, self.corner = x, top, width, height, corner
        self.foot = top + height
        self.reach = abs(x) + width / 2  # how far it comes from the centre line

    def touches(self, other: "SymbolPosition") -> bool:
        """Whether the two are nearer than symbols may be."""
        across = abs(self.x - other.x) - (self.width + other.width) / 2
        down = max(self.top - other.foot, other.top - self.foot)
        return max(across, down) < ACROSS - 1e-6


class Band(NamedTuple):
    """Berths that lie abreast, and how far they go: fore, aft and from the centre line."""

    berths: Sequence[SymbolPosition]
    top: float
    foot: float
    reach: float


class Packing:
    """A berth for each of a ship's items. It hashes by identity."""

    def __init__(self, berths: Sequence[SymbolPosition]) -> None:
        self.berths = berths
        self.reach = max([berth.reach for berth in berths], default=0)

    @cached_property
    def bands(self) -> list[Band]:
        """The berths in groups from bow to stern, with clear deck between one and the next."""
        groups: list[list[SymbolPosition]] = []
        foot = 0.0
        for berth in sorted(self.berths, key=attrgetter("top")):
            if not groups or berth.top >= foot - 1e-6:
                groups.append([])
                foot = berth.top
            groups[-1].append(berth)
            if berth.foot > foot:
                foot = berth.foot
        return [
            Band(held, held[0].top, max([b.foot for b in held]), max([b.reach for b in held]))
            for held in groups
        ]
