"""Hits that leap from the target to each ship near it in turn, by a rule's `leaps`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from fractions import Fraction
from typing import Any, NamedTuple

from designer import limits
from designer.combat.attack import RolledVolley, Volley, WeaponGroup
from designer.combat.events import EventCode
from designer.combat.odds import total_odds
from designer.combat.stages import Effect, Stage
from designer.rules.formula import Scope
from designer.rules.house_rules import TARGET, Leaps


class _Event(EventCode):
    LEAPT = "told", "a hit leaps to {target}, for {amount}"


class _Effect(Enum):
    LEAP = auto()  # its amount is the damage to the target, and its detail is a `Leap`


class Leap(NamedTuple):
    """How one weapon's hits go on. `strike` gives the stages of so much damage to a ship."""

    rule: Leaps
    scope: Scope  # the weapon's, with its firer's figures
    strike: Callable[[int], Sequence[Stage]]

    def of(self, points: int) -> Stage:
        """Return the stage that goes with a blow of so many points to the target."""
        return Effect(_Effect.LEAP, points, detail=self)


class Neighbour(NamedTuple):
    """A ship near the target. `group` is the weapon's group, aimed at this ship instead."""

    name: str
    figures: Mapping[str, Any]
    group: WeaponGroup[Any, Any, Any]
    apart: int = 0  # from the target, if that is known


Neighbours = Callable[[WeaponGroup[Any, Any, Any]], Sequence[Neighbour]]


def leap_volleys(
    rolled: Sequence[RolledVolley[Any, Any, Any]], neighbours_of: Neighbours
) -> list[Volley[Any, Any, Any]]:
    """Return a volley for each ship that each of these volleys' hits leaps to."""
    volleys = []
    for volley in rolled:
        for effect in filter(_is_leap, volley.effects):
            for ship, points in _path(effect, neighbours_of(volley.group)):
                event = _Event.LEAPT(target=ship.name, amount=points)
                volleys.append(Volley(ship.group, [event, *effect.detail.strike(points)]))
    return volleys


def mean_of_leaps(volleys: Sequence[Volley[Any, Any, Any]], neighbours_of: Neighbours) -> Fraction:
    """Return the mean damage that these volleys' hits do to all the ships that are near."""
    means = (_mean_of(stages, neighbours_of(group)) for group, stages in volleys)
    return sum(means, Fraction(0))


def _mean_of(stages: Sequence[Stage], neighbours: Sequence[Neighbour]) -> Fraction:
    def passed_on(stage: Stage) -> int:
        if isinstance(stage, Effect) and _is_leap(stage):
            return sum(points for _, points in _path(stage, neighbours))
        return 0

    return total_odds(stages, passed_on).mean


def _is_leap(effect: Effect) -> bool:
    return effect.kind is _Effect.LEAP


def _path(effect: Effect, neighbours: Sequence[Neighbour]) -> Iterator[tuple[Neighbour, int]]:
    """Yield each ship that one hit reaches, with its damage, until nothing is left."""
    leap: Leap = effect.detail
    points = effect.amount
    for ship in neighbours:
        if ship.apart > leap.rule.within:
            continue
        scope = {**leap.scope, TARGET: dict(ship.figures), "damage": points}
        points = leap.rule.damage.whole(scope, high=limits.BOXES)
        if points <= 0:
            return
        yield ship, points
