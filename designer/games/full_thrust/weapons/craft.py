"""The craft of a group: how many there are, and which of them are lost."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any

from designer import limits
from designer.combat.stages import Outcome, Roll, Stage, Step
from designer.dice.expression import DiceExpression
from designer.games.full_thrust.events import WeaponEvent
from designer.games.full_thrust.model import rule_of
from designer.rules.systems import Spec


def full_strength(group: Spec) -> int:
    """Return the craft of a group that has lost none."""
    return rule_of(group).craft.whole(group.scope, 0, limits.DICE)


def _kinds(group: Spec) -> list[str]:
    """Return the kind of craft in each place, if the group's options count its craft by kind."""
    kinds = []
    for name, value in group.options.items():
        key = name.replace("-", "_")
        if type(value) is int and key in rule_of(group).craft.names:
            kinds += [key] * value
    return kinds


def places_left(group: Spec, strength: int, lost: Collection[int]) -> list[int]:
    """Return the places, from 0, of a group's craft. Losses that are not known are its last."""
    return [place for place in range(full_strength(group)) if place not in lost][:strength]


def surviving(group: Spec, strength: int, lost: Collection[int] = ()) -> dict[str, Any]:
    """Return a group's options when so many craft are left."""
    scope = {**group.scope, "craft": strength}
    kinds = _kinds(group)
    left = [kinds[place] for place in places_left(group, strength, lost)] if kinds else []
    return scope | {kind: left.count(kind) for kind in kinds}


def pick_losses(
    group: Spec,
    places: Sequence[int],
    count: int,
    order: tuple[int, ...],
    then: Callable[[frozenset[int]], Sequence[Stage]],
) -> Sequence[Stage]:
    """Return stages that pick which of these craft are lost, and go on with those places.

    Dice are rolled only while the craft that are left differ, and some will survive.
    """
    kinds = _kinds(group)
    step = Step(order, "which boat is lost, counted from the first", WeaponEvent.BOAT_PICKED())

    @cache
    def pick(lost: frozenset[int]) -> Sequence[Stage]:
        left = [place for place in places if place not in lost]
        to_pick = min(count - len(lost), len(left))
        is_mixed = bool(kinds) and len({kinds[place] for place in left}) > 1
        if not (is_mixed and 0 < to_pick < len(left)):
            return then(lost.union(left[len(left) - to_pick :]))

        def outcome(face: int) -> Outcome:
            return Outcome(then=pick(lost | {left[face - 1]}))

        return [Roll(step, outcome, DiceExpression(sides=(len(left),)))]

    return pick(frozenset())
