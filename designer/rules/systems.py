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
    """A kind of system with its size, arcs and options. Like entries share one."""

    kind: str
    rule: SystemRule
    size: int
    arcs: tuple[str, ...]
    options: Mapping[str, Any]
    chosen: tuple[str, ...]  # the options that are not at their defaults, as they are written

    @cached_property
    def name(self) -> str:
        """`beam-2`: what damage and the SVG hooks call it."""
        sized = self.rule.sizes and self.size != self.rule.default_size
        return f"{self.kind}-{self.size}" if sized else self.kind

    @cached_property
    def noun(self) -> str:
        """`Beam`: what people call its kind."""
        return self.rule.noun(self.kind)

    @cached_property
    def title(self) -> str:
        """`Beam 2`: what people call it."""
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
        """The rule, typed as the game's own model of a system."""
        return cast(S, self.rule)

    def same_as(self, other: "Spec") -> bool:
        """Whether the two have the same kind, size, arcs and options."""
        return (self.kind, self.scope) == (other.kind, other.scope)

    @property
    def written_arcs(self) -> tuple[str, ...]:
        """Its arcs, unless they go without saying."""
        usual = set(self.arcs) == set(self.rule.default_arcs.split())
        all_round = list(self.arc_counts) == [len(self.arcs)] and len(self.arcs) > 3
        return () if usual or all_round else self.arcs

    def __str__(self) -> str:
        return " ".join((self.name, *self.written_arcs, *self.chosen))


class Fitted(NamedTuple):
    """One system aboard. `key` tells it from its like: `beam-2#2`."""

    key: str
    spec: Spec
    place: Place


class Numbering:
    """Gives like systems their keys, in order: `beam-2`, then `beam-2#2`."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def next_key(self, name: str) -> str:
        """The key of one more system of this name."""
        self._seen[name] += 1
        return name if self._seen[name] == 1 else f"{name}#{self._seen[name]}"


def name_and_number(key: str) -> tuple[str, int]:
    """What a key was made from: `beam-2` and 2, for `beam-2#2`."""
    name, _, number = key.partition("#")
    return name, int(number or 1)


def format_entry(count: int, spec: Spec) -> str:
    """An entry for so many of a system, as a file would have it."""
    return f"{count}x {spec}" if count > 1 else str(spec)


def one_shots(systems: Iterable[Fitted]) -> dict[str, tuple[str, int]]:
    """These systems as things that are used up: each in a store of its name, by its number."""
    return {system.key: name_and_number(system.key) for system in systems}
