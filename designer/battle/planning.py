"""An attack that a player is putting together in a form, with all that they could change."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from designer.battle import attacks, pending
from designer.battle.actions import AttackOrder, PendingAction
from designer.battle.state import Battle
from designer.combat.attack import WeaponStatus
from designer.combat.choices import Choices
from designer.combat.events import Events
from designer.combat.options import DEFAULT_FIRING, Firing
from designer.combat.rules import combat_of
from designer.findings import HullboxError


class AttackPlan(NamedTuple):
    """An order that names all that fires and defends, with the alternatives to it."""

    order: AttackOrder
    weapons: Sequence[WeaponStatus]
    point_defence: Sequence[WeaponStatus]
    aim_points: Sequence[str]
    reaches_others: bool


def plan_attack(
    battle: Battle,
    order: AttackOrder,
    switched: Collection[str] = (),
    switched_defenders: Collection[str] = (),
    firings: Mapping[str, Firing] | None = None,
) -> AttackPlan:
    """Return the plan in which all fires and defends as usual, but for what has been switched.

    `firings` has the way that any weapon is to fire.
    """
    attack = attacks.set_up(battle, order, Events(), Choices())
    rules = combat_of(attack.firer.before.game).weapons

    def statuses_with(keys: Collection[str]) -> list[WeaponStatus]:
        attack.weapons = {key: (firings or {}).get(key, DEFAULT_FIRING) for key in keys}
        return rules.statuses(attack)

    usual = statuses_with(())
    blocked = attacks.blocked_by_turn(battle, order.ship, [status.key for status in usual])
    wanted = []
    for status in usual:
        is_on = attacks.fires_by_default(status, battle) != (status.key in switched)
        if is_on and status.key not in blocked:
            wanted.append(status.key)
    # Some weapons are held back only by the others, as when fire controls run out.
    held = {each.key: each.blocked_by for each in statuses_with(wanted) if each.key in wanted}
    held = {key: reason for key, reason in held.items() if reason}
    statuses = statuses_with([key for key in wanted if key not in held])
    defences = attacks.point_defence(battle, order.target, attack)
    defenders = []
    for defence in defences:
        if defence.by_default != (defence.key in switched_defenders) and not defence.blocked_by:
            defenders.append(defence.key)
    reaches_others = rules.reaches_others(attack)
    return AttackPlan(
        order=replace(
            order,
            weapons=attack.weapons,
            defenders=defenders if defences else None,
            near=order.near if reaches_others else (),
        ),
        weapons=attacks.with_blocks(statuses, held | blocked),
        point_defence=defences,
        aim_points=rules.aim_points(attack),
        reaches_others=reaches_others,
    )


def first_dice(battle: Battle, order: AttackOrder, weapon: str) -> str:
    """Return what one of an order's weapons would roll first if it fired alone, as in `3 d6`."""
    assert order.weapons
    alone = replace(order, weapons={weapon: order.weapons[weapon]}, defenders=())
    with suppress(HullboxError):
        question = pending.question(battle, PendingAction(action=alone))
        if question and question.sides and not question.events:
            return f"{question.number} d{question.sides}"
    return ""
