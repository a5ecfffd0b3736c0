"""What a ship has lost: boxes on its tracks, systems out and ammunition spent."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

SECTIONS = ("out", "spent", "destroyed")  # every other key of a record is a track

Section = Literal["track", "out", "spent"]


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
        """How many boxes of this track are marked."""
        return self.boxes.get(track, 0)

    def marks(self, section: Section, name: str) -> frozenset[int]:
        """The numbers of an account's marked boxes, counted from 1."""
        counts = self.boxes if section == "track" else self.spent
        count = self.out.count(name) if section == "out" else counts.get(name, 0)
        if not count:
            return frozenset()
        chosen = self.which.get(Account(section, name), frozenset())
        return chosen if len(chosen) == count else frozenset(range(1, count + 1))

    def all_marks(self) -> dict[Account, frozenset[int]]:
        """The marks of every account that has any."""
        accounts = [
            *(Account("track", name) for name in self.boxes),
            *(Account("out", name) for name in self.out),
            *(Account("spent", name) for name in self.spent),
        ]
        return {account: marks for account in accounts if (marks := self.marks(*account))}

    def total(self) -> int:
        """How many boxes are marked in all."""
        return sum(map(len, self.all_marks().values()))

    def with_marks(self, section: Section, name: str, numbers: Collection[int]) -> "Damage":
        """The record with just these boxes of one account marked."""
        changed = replace(self, which={**self.which, Account(section, name): frozenset(numbers)})
        if section == "out":
            out = [*self.out, *[name] * (len(numbers) - self.out.count(name))]
            for _ in range(out.count(name) - len(numbers)):
                out.remove(name)
            return replace(changed, out=tuple(out))
        counts = {**(self.boxes if section == "track" else self.spent), name: len(numbers)}
        counts = {each: count for each, count in counts.items() if count}
        if section == "track":
            return replace(changed, boxes=counts)
        return replace(changed, spent=counts)

    def keeping(self, accounts: Collection[Account]) -> "Damage":
        """The record with every other account mended."""
        kept = self
        for account in self.all_marks():
            if account not in accounts:
                kept = kept.with_marks(*account, ())
        return kept

    def same_as(self, other: "Damage") -> bool:
        """Whether the two mark the same boxes."""
        return (self.all_marks(), self.destroyed) == (other.all_marks(), other.destroyed)

    def as_data(self) -> dict[str, Any]:
        """Its counts, as the JSON holds them, without whatever is nil."""
        spent = {store: count for store, count in self.spent.items() if count}
        data = {**self.boxes, "out": list(self.out), "spent": spent, "destroyed": self.destroyed}
        return {key: value for key, value in data.items() if value}


UNHURT = Damage()
