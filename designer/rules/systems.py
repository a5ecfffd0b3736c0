"""A system as it is fitted: its kind, size, arcs and options, and the key that tells it apart."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar, cast

from designer.findings import Place
from designer.rules.model import SystemRule
from designer.rules.spans import Spans

S = TypeVar("S", bound=SystemRule)


@dataclass(frozen=True, eq=False)
class Spec:
    """A kind of system with its size, arcs and options. Identical entries share one."""

    kind: str
    rule: SystemRule
    size: int
    arcs: tuple[str, ...]
    options: Mapping[str, Any]
    chosen: tuple[str, ...]  # the options that are not at their defaults, as they are written

    @cached_property
    def name(self) -> str:
        """Its name in damage records and SVG hooks, such as `beam-2`."""
        is_implied = self.size == self.rule.default_size and not self.rule.always_sized
        sized = self.rule.sizes and not is_implied
        return f"{self.kind}-{self.size}" if sized else self.kind

    @cached_property
    def noun(self) -> str:
        """The display name of its kind, such as `Beam`."""
        return self.rule.noun(self.kind)

    @cached_property
    def title(self) -> str:
        """Its display name with its size, such as `Beam 2`."""
        return self.noun + self.name.removeprefix(self.kind).replace("-", " ")

    @cached_property
    def scope(self) -> dict[str, Any]:
        """The names that its formulas can use."""
        options = {key.replace("-", "_"): value for key, value in self.options.items()}
        return {"size": self.size, "arcs": len(self.arcs), "bears": self.arcs, "load": 0} | options

    @cached_property
    def arc_counts(self) -> Spans:
        """How many arcs it may have, at its size."""
        return self.rule.arcs.at(self.size)

    def rule_as(self, model: type[S]) -> S:
        """Return the rule, typed as the game's own model of a system."""
        return cast(S, self.rule)

    def same_as(self, other: "Spec") -> bool:
        """Return whether the two have the same kind, size, arcs and options."""
        return (self.kind, self.scope) == (other.kind, other.scope)

    @property
    def written_arcs(self) -> tuple[str, ...]:
        """The arcs that its entry has to state: none, if they are the default."""
        usual = set(self.arcs) == set(self.rule.default_arcs.split())
        all_round = list(self.arc_counts) == [len(self.arcs)] and len(self.arcs) > 3
        return () if usual or all_round else self.arcs

    def __str__(self) -> str:
        return " ".join((self.name, *self.written_arcs, *self.chosen))


class Fitted(NamedTuple):
    """One system aboard. `key`, such as `beam-2#2`, tells it from others of the same name."""

    key: str
    spec: Spec
    place: Place


class Numbering:
    """Gives systems of the same name their keys, in order: `beam-2`, then `beam-2#2`."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def next_key(self, name: str) -> str:
        """Return the key of one more system of this name."""
        self._seen[name] += 1
        return name if self._seen[name] == 1 else f"{name}#{self._seen[name]}"


def name_and_number(key: str) -> tuple[str, int]:
    """Split a key: `beam-2#2` gives `beam-2` and 2."""
    name, _, number = key.partition("#")
    return name, int(number or 1)


def format_entry(count: int, spec: Spec) -> str:
    """Return the entry for `count` of a system, as a file writes it."""
    return f"{count}x {spec}" if count > 1 else str(spec)


def one_shots(systems: Iterable[Fitted]) -> dict[str, tuple[str, int]]:
    """Return `Survey.one_shots` for these systems. Each is a box in the store of its name."""
    return {system.key: name_and_number(system.key) for system in systems}
