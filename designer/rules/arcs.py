"""The arcs of fire that a game has."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Compass:
    """Equal arcs, named clockwise from the one that is centred on the bow."""

    names: tuple[str, ...] = ()
    has_spans: bool = False  # a dash between two arcs that are not neighbours means "through to"

    def read(self, word: str) -> list[str]:
        """The arcs that one word names: `F`, `FP+F`, `FP-FS`, `all`. None, if it is not arcs."""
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
        """The arcs' numbers, clockwise from 0 at the bow."""
        return frozenset(self.names.index(arc) for arc in arcs)

    def starts(self, arcs: Iterable[str]) -> list[int]:
        """Where each unbroken run of the arcs begins, going clockwise."""
        held = self.indexes(arcs)
        return sorted(index for index in held if (index - 1) % len(self.names) not in held)

    def adjacent(self, arcs: Iterable[str]) -> bool:
        """Whether the arcs make one unbroken run."""
        return len(self.starts(arcs)) <= 1

    def run(self, first: int, count: int) -> tuple[str, ...]:
        """So many arcs, clockwise from the one numbered `first`."""
        return tuple(self.names[(first + step) % len(self.names)] for step in range(count))

    def ordered(self, arcs: Iterable[str]) -> tuple[str, ...]:
        """Clockwise from the start of the run: `AP FP F`, however it was written."""
        held = set(arcs)
        first = next(iter(self.starts(held)), 0)
        return tuple(name for name in self.run(first, len(self.names)) if name in held)

    def forward(self, count: int) -> tuple[str, ...]:
        """So many arcs about the bow, for examples."""
        return self.ordered(self.run(-((count - 1) // 2), count))

    def centred_on(self, arcs: Iterable[str], count: int) -> tuple[str, ...]:
        """A run of so many arcs that keeps as many of these as it can, and else faces forward."""
        held = set(arcs)
        runs = [self.forward(count), *(self.run(first, count) for first in range(len(self.names)))]
        return self.ordered(max(runs, key=lambda run: len(held.intersection(run))))

    def like(self, arcs: Iterable[str], other: "Compass") -> tuple[str, ...]:
        """The arcs whose middles lie in these arcs of another compass."""
        held = [Fraction(index, len(other.names)) for index in other.indexes(arcs)]
        half_an_arc = Fraction(1, 2 * len(other.names))

        def is_covered(middle: Fraction) -> bool:
            gaps = ((middle - each) % 1 for each in held)  # in whole turns, clockwise
            return any(min(gap, 1 - gap) <= half_an_arc for gap in gaps)

        middles = {name: Fraction(index, len(self.names)) for index, name in enumerate(self.names)}
        covered = [name for name, middle in middles.items() if is_covered(middle)]
        nearest = round(held[0] * len(self.names)) % len(self.names)
        return self.ordered(covered or [self.names[nearest]])
