"""Hits that leap from the target to each ship near it in turn, by a rule's `leaps`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from designer import limits
from designer.combat.attack import Volley, WeaponGroup
from designer.combat.events import EventCode
from designer.combat.passing_on import PassingOn
from designer.combat.stages import Effect, Stage
from designer.rules.formula import Scope
from designer.rules.house_rules import TARGET, Leaps

_Group = WeaponGroup[Any, Any, Any]
Striker = Callable[[int], Sequence[Stage]]  # gives the stages of so much damage to a ship


class _Event(EventCode):
    LEAPT = "told", "a hit leaps to {target}, for {amount}"


class _Effect(Enum):
    LEAP = auto()  # its amount is the damage to the target, and its detail is a `Leap`


class Leap(NamedTuple):
    """How one weapon's hits go on."""

    rule: Leaps
    scope: Scope  # the weapon's, with its firer's figures
    strike: Striker

    def of(self, points: int) -> Stage:
        """Return the stage that goes with a blow of so many points to the target."""
        return Effect(_Effect.LEAP, points, detail=self)


class Neighbour(NamedTuple):
    """A ship near the target. `group` is the weapon's group, aimed at this ship instead."""

    name: str
    figures: Mapping[str, Any]
    group: _Group
    apart: int = 0  # from the target, if that is known


def leaping(neighbours_of: Callable[[_Group], Sequence[Neighbour]]) -> PassingOn:
    """Return how hits leap, given which ships are near a group's target."""
    return PassingOn(_Effect.LEAP, lambda group, hit: _path(hit, neighbours_of(group)))


def _path(hit: Effect, neighbours: Sequence[Neighbour]) -> Iterator[Volley[Any, Any, Any]]:
    """Yield a volley for each ship that one hit reaches, until nothing is left."""
    leap: Leap = hit.detail
    points = hit.amount
    for ship in neighbours:
        if ship.apart > leap.rule.within:
            continue
        scope = {**leap.scope, TARGET: dict(ship.figures), "damage": points}
        points = leap.rule.damage.whole(scope, high=limits.BOXES)
        if points <= 0:
            return
        event = _Event.LEAPT(target=ship.name, amount=points)
        yield Volley(ship.group, [event, *leap.strike(points)])
