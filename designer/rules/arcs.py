"""The arcs of fire that a game has."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Compass:
    """Equal arcs, named clockwise from the one that is centred on the bow, or that starts at it."""

    names: tuple[str, ...] = ()
    has_spans: bool = False  # a dash between two arcs that are not neighbours means "through to"
    splits_bow: bool = False  # the line dead ahead divides the last arc from the first

    @property
    def turn(self) -> float:
        """The bearing of the middle of the first arc, in degrees."""
        return float(360 * self.middle(0)) if self.splits_bow else 0

    def middle(self, index: int) -> Fraction:
        """Return the bearing of an arc's middle, in whole turns clockwise from the bow."""
        offset = Fraction(1, 2) if self.splits_bow else Fraction(0)
        return (index + offset) / len(self.names)

    def read(self, word: str) -> list[str]:
        """Return the arcs that a word such as `FP+F`, `FP-FS` or `all` names, or [] if none."""
        if word.casefold() == "all":
            return list(self.names)
        parts = re.split("[-–+]", word.upper())
        if all(len(name) == 1 for name in self.names):
            parts = list("".join(parts))
        if not all(part in self.names for part in parts):
            return []
        if self.has_spans and len(parts) == 2 and "+" not in word and not self.adjacent(parts):
            first, last = map(self.names.index, parts)
            return list(self.run(first, (last - first) % len(self.names) + 1))
        return parts

    def indexes(self, arcs: Iterable[str]) -> frozenset[int]:
        """Return the arcs' numbers, clockwise from 0 at the bow."""
        return frozenset(self.names.index(arc) for arc in arcs)

    def starts(self, arcs: Iterable[str]) -> list[int]:
        """Return the index at which each unbroken run of the arcs begins, going clockwise."""
        indexes = self.indexes(arcs)
        return sorted(index for index in indexes if (index - 1) % len(self.names) not in indexes)

    def adjacent(self, arcs: Iterable[str]) -> bool:
        """Return whether the arcs make one unbroken run."""
        return len(self.starts(arcs)) <= 1

    def run(self, first: int, count: int) -> tuple[str, ...]:
        """Return `count` arcs, clockwise from the one numbered `first`."""
        return tuple(self.names[(first + step) % len(self.names)] for step in range(count))

    def ordered(self, arcs: Iterable[str]) -> tuple[str, ...]:
        """Sort the arcs clockwise from the start of their run, as in `AP FP F`."""
        wanted = set(arcs)
        first = min(self.starts(wanted), default=0)
        return tuple(name for name in self.run(first, len(self.names)) if name in wanted)

    def forward(self, count: int) -> tuple[str, ...]:
        """Return `count` arcs centred on the bow."""
        to_port = count // 2 if self.splits_bow else (count - 1) // 2
        return self.ordered(self.run(-to_port, count))

    def mirrored(self, arcs: Iterable[str]) -> tuple[str, ...]:
        """Return the same arcs on the other side of the ship."""
        first_mirrored = -1 if self.splits_bow else 0
        return self.ordered(self.names[first_mirrored - self.names.index(arc)] for arc in arcs)

    def centred_on(self, arcs: Iterable[str], count: int) -> tuple[str, ...]:
        """Return the run of `count` arcs that overlaps these most. The forward run wins a tie."""
        wanted = set(arcs)
        runs = [self.forward(count), *(self.run(first, count) for first in range(len(self.names)))]
        return self.ordered(max(runs, key=lambda run: len(wanted.intersection(run))))

    def convert_from(self, arcs: Iterable[str], other: "Compass") -> tuple[str, ...]:
        """Convert arcs of another compass: return those of this one whose middles lie in them."""
        bearings = [other.middle(index) for index in other.indexes(arcs)]
        half_an_arc = Fraction(1, 2 * len(other.names))
        covered = []
        for index, name in enumerate(self.names):
            middle = self.middle(index)
            gaps = [(middle - bearing) % 1 for bearing in bearings]
            if any(min(gap, 1 - gap) <= half_an_arc for gap in gaps):
                covered.append(name)
        nearest = round((bearings[0] - self.middle(0)) * len(self.names)) % len(self.names)
        return self.ordered(covered or [self.names[nearest]])
