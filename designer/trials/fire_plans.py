"""How a captain shares its guns among its targets. All is declared before any die is rolled."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from designer.analysis.gunnery import Weapon
from designer.battle.attacks import blocked_by_turn
from designer.trials.pieces import Piece
from designer.trials.table import Table

FirePlan = Mapping[Piece, Sequence[Weapon]]

_OVERKILL = 1.4  # times the damage that a target has left, which is worth aiming at it
_GOOD_SHOT = 0.6  # of its best damage, for which a weapon that cannot fire at will waits
_DESPERATE = 0.35  # of its toughness, below which a ship fires all that it can


class _Task(NamedTuple):
    """What one fire control would do."""

    target: Piece
    control: str | None


_Offers = dict[_Task, dict[int, float]]  # the mean damage of each gun, by its index


def plan_fire(table: Table, piece: Piece, is_last_chance: bool, is_last_phase: bool) -> FirePlan:
    """Return the guns to fire at each target."""
    guns = piece.armament.guns
    is_last_chance = is_last_chance or piece.health < _DESPERATE * piece.profile.toughness
    offers = offers_of(table, piece, is_last_chance, is_last_phase)
    controls = table.rules.controls(piece.armed_as)
    plan: dict[Piece, list[Weapon]] = {}
    expected: dict[Piece, float] = {}
    chosen: dict[_Task, dict[int, float]] = {}
    unassigned = set(range(len(guns)))

    def wanted_on(target: Piece) -> float:
        return _OVERKILL * target.health + 0.5 - expected.get(target, 0)

    def value(task: _Task) -> float:
        damage = sum(mean for gun, mean in offers[task].items() if gun in unassigned)
        return task.target.priority * min(damage, wanted_on(task.target))

    while unassigned:
        able = [task for task in offers if controls or task.control is None]
        task = max(able, key=value, default=None)
        if task is None or value(task) <= 0:
            break
        chosen[task] = means = offers.pop(task)
        controls -= task.control is not None
        for gun in _least_missed_first(means, unassigned, offers):
            if wanted_on(task.target) > 0:
                plan.setdefault(task.target, []).append(guns[gun])
                expected[task.target] = expected.get(task.target, 0) + means[gun]
                unassigned.remove(gun)

    # A gun that costs nothing to fire, and has no better use, may as well make sure.
    for task, means in chosen.items():
        for gun in sorted(unassigned.intersection(means)):
            if not guns[gun].role.is_limited:
                plan[task.target].append(guns[gun])
                unassigned.remove(gun)
    return plan


def offers_of(table: Table, piece: Piece, is_last_chance: bool, is_last_phase: bool) -> _Offers:
    """Return what each gun that is willing to fire would do to each enemy."""
    guns = piece.armament.guns
    position, reach = piece.motion.position, piece.armament.gun_reach
    enemies = [e for e in table.alive(1 - piece.side) if abs(e.motion.position - position) <= reach]
    if not enemies:
        return {}
    blocked = blocked_by_turn(table.battle, piece.key, [gun.key for gun in guns])
    reloading = {dial.weapon for dial in table.state(piece).all_dials()}
    ready = []
    for index, gun in enumerate(guns):
        if gun.key not in blocked:
            can_wait = gun.role.is_limited or gun.key in reloading or not is_last_phase
            ready.append((index, gun, can_wait and not is_last_chance))
    offers: _Offers = {}
    for enemy in enemies:
        distance, _, sector = table.sight(piece, enemy.motion.position)
        side = table.side_struck(enemy, position)
        for index, gun, can_wait in ready:
            if distance <= gun.reach and sector in gun.sectors:
                means = piece.profile.damage(gun, enemy.profile, side)
                mean = means[distance]
                if mean and not (can_wait and mean < _GOOD_SHOT * max(means)):
                    offers.setdefault(_Task(enemy, gun.role.control), {})[index] = mean
    return offers


def _least_missed_first(
    means: Mapping[int, float], unassigned: set[int], others: _Offers
) -> list[int]:
    """Return the guns for a task, with those that would do least elsewhere first."""

    def use_elsewhere(gun: int) -> float:
        return max((offer.get(gun, 0) for offer in others.values()), default=0) / means[gun]

    return sorted((gun for gun in means if gun in unassigned), key=use_elsewhere)
