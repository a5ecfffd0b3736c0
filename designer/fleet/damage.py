"""What a ship has lost: boxes on its tracks, systems out and ammunition spent."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

SECTIONS = ("out", "spent", "destroyed")  # every other key of a record is a track

Section = Literal["track", "out", "spent"]

_NO_MARKS: frozenset[int] = frozenset()


class Account(NamedTuple):
    """Something that a record counts: a track, a system that can be out, or a store."""

    section: Section
    name: str


@dataclass(frozen=True)
class Damage:
    """A ship's record: boxes marked by track, systems out, and ammunition spent by kind.

    `which` says just which boxes of an account those are. Without it, they are its first.
    """

    boxes: Mapping[str, int] = field(default_factory=dict)
    out: tuple[str, ...] = ()
    spent: Mapping[str, int] = field(default_factory=dict)
    destroyed: bool = False
    which: Mapping[Account, frozenset[int]] = field(default_factory=dict)

    def on(self, track: str) -> int:
        """Return how many boxes of this track are marked."""
        return self.boxes.get(track, 0)

    def marks(self, section: Section, name: str) -> frozenset[int]:
        """Return the numbers of an account's marked boxes, counted from 1."""
        if section == "out":
            count = self.out.count(name)
        else:
            count = (self.boxes if section == "track" else self.spent).get(name, 0)
        if not count:
            return _NO_MARKS
        chosen = self.which.get(Account(section, name), _NO_MARKS)
        return chosen if len(chosen) == count else frozenset(range(1, count + 1))

    def all_marks(self) -> dict[Account, frozenset[int]]:
        """Return the marks of every account that has any."""
        accounts = [Account("track", name) for name, count in self.boxes.items() if count > 0]
        accounts += [Account("out", name) for name in self.out]
        accounts += [Account("spent", name) for name, count in self.spent.items() if count > 0]
        return {account: self.marks(*account) for account in accounts}

    def total(self) -> int:
        """Return how many boxes are marked in all."""
        return sum(map(len, self.all_marks().values()))

    def with_marks(self, section: Section, name: str, numbers: Collection[int]) -> "Damage":
        """Return the record with just these boxes of one account marked."""
        boxes, out, spent = self.boxes, self.out, self.spent
        if section == "track":
            boxes = _with_count(boxes, name, len(numbers))
        elif section == "spent":
            spent = _with_count(spent, name, len(numbers))
        else:
            out = _with_copies(out, name, len(numbers))
        which = {**self.which, Account(section, name): frozenset(numbers)}
        return Damage(boxes, out, spent, self.destroyed, which)

    def with_only(self, accounts: Collection[Account]) -> "Damage":
        """Return the record with every account cleared but these."""
        kept = self
        for account in self.all_marks():
            if account not in accounts:
                kept = kept.with_marks(*account, ())
        return kept

    def same_as(self, other: "Damage") -> bool:
        """Return whether the two mark the same boxes."""
        return (self.all_marks(), self.destroyed) == (other.all_marks(), other.destroyed)

    def as_data(self) -> dict[str, Any]:
        """Return its counts as the JSON holds them, leaving out any that are zero or empty."""
        spent = {store: count for store, count in self.spent.items() if count}
        data = {**self.boxes, "out": list(self.out), "spent": spent, "destroyed": self.destroyed}
        return {key: value for key, value in data.items() if value}


def _with_count(counts: Mapping[str, int], name: str, count: int) -> dict[str, int]:
    return {key: value for key, value in {**counts, name: count}.items() if value}


def _with_copies(names: tuple[str, ...], name: str, count: int) -> tuple[str, ...]:
    """Return the names with `count` copies of one: added at the end, or removed from the start."""
    result = list(names)
    for _ in range(count - names.count(name)):
        result.append(name)
    for _ in range(names.count(name) - count):
        result.remove(name)
    return tuple(result)


UNHURT = Damage()
