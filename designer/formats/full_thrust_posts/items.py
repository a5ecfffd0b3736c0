"""The systems and loads that a post lists, and the mass and cost of each."""

from dataclasses import dataclass, field
from typing import Any

from designer.arithmetic import Number
from designer.games.full_thrust.model import rule_of
from designer.rules.formula import Formula
from designer.rules.systems import Spec


@dataclass(frozen=True)
class Item:
    """So many of a system, or of something in the loadout."""

    count: int
    spec: Spec
    is_loadout: bool = False

    @property
    def is_contents(self) -> bool:
        """Whether it is something that another system holds or draws on."""
        return self.is_loadout or rule_of(self.spec).role == "magazine"


@dataclass
class SystemMatch:
    """The items that a phrase lists, and a message for each thing that had to be guessed."""

    items: list[Item] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)
    penalty: int = 0  # the number of reasons to prefer another parse of the line


def unit_mass(spec: Spec, arc_count: int) -> Number:
    """Return the mass of one such system, or 0 if that depends on the ship."""
    return _evaluate(spec.rule.mass, spec.scope | {"arcs": arc_count})


def unit_cost(spec: Spec, arc_count: int) -> Number:
    """Return the cost of one such system, or 0 if that depends on the ship."""
    mass = unit_mass(spec, arc_count)
    return _evaluate(spec.rule.cost, spec.scope | {"arcs": arc_count, "mass": mass})


def _evaluate(formula: Formula, scope: dict[str, Any]) -> Number:
    if {"ship", "count"} & set(formula.names):
        return 0
    return formula.number(scope)
