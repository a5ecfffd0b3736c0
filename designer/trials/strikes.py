"""Markers and craft: launched and flown before ships move, and met by point defence after."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from designer.analysis.gunnery import Weapon
from designer.battle.actions import AttackOrder
from designer.battle.attacks import blocked_by_turn
from designer.combat.turn_rules import Dial
from designer.trials.helm import Forecast
from designer.trials.table import Group, Piece, Sighting, Table

_CLOSE = 1  # the range from which craft attack
_STANDOFF = 2  # how far short of a target they are drawn
_WORTH_A_MARKER = 0.3  # of its mean damage, which a target must have room for


class Marker(NamedTuple):
    """A salvo, a missile or a bolt on the table."""

    firer: Piece
    weapon: Weapon
    position: complex
    launch: Sighting


class Strike(NamedTuple):
    """A marker or a group that has found its target."""

    firer: Piece
    weapon: Weapon
    target: Piece
    source: complex
    launch: Sighting | None = None  # of a marker


class Bids:
    """The damage that a side's markers and craft are expected to do this turn, by target."""

    def __init__(self) -> None:
        self._expected: dict[Piece, float] = defaultdict(float)

    def value(self, firer: Piece, weapon: Weapon, target: Piece) -> float:
        """Return what one more attack is worth. Attacks together swamp point defence."""
        mean = firer.profile.damage(weapon, target.profile)[0]
        room = max(0, target.left - self._expected[target])
        together = 1.3 if self._expected[target] else 1
        return together * target.priority * (min(mean, room) + mean / 100)

    def is_worth_a_marker(self, firer: Piece, weapon: Weapon, target: Piece) -> bool:
        """Return whether a target is large enough, and not doomed already."""
        mean = firer.profile.damage(weapon, target.profile)[0]
        return 0 < _WORTH_A_MARKER * mean <= target.left - self._expected[target]

    def add(self, firer: Piece, weapon: Weapon, target: Piece) -> None:
        """Note an attack."""
        self._expected[target] += firer.profile.damage(weapon, target.profile)[0]


# Before ships move


def launch_groups(table: Table) -> None:
    """Put every group of craft on the table."""
    for piece in table.pieces.values():
        table.groups += [
            Group(piece, each, piece.motion.position) for each in piece.armament.groups
        ]


def place_markers(
    table: Table, side: int, enemies: Sequence[Forecast], friends: Sequence[Forecast], bids: Bids
) -> list[Marker]:
    """Return a marker for each launcher that expects a worthwhile target within its reach."""
    markers = []
    for piece in table.alive(side):
        launchers = piece.armament.markers
        if not launchers:
            continue
        blocked = blocked_by_turn(table.battle, piece.key, [each.key for each in launchers])
        for weapon in (each for each in launchers if each.key not in blocked):
            options = {}
            for enemy, soon, _ in enemies:
                marker = _marker_near(table, piece, weapon, soon)
                is_safe = marker and not _endangers(marker, friends)
                if marker and is_safe and bids.is_worth_a_marker(piece, weapon, enemy):
                    options[enemy] = marker
            if options:
                target = max(options, key=lambda enemy: _hope(bids, options[enemy], enemy))
                bids.add(piece, weapon, target)
                markers.append(options[target])
    return markers


def _marker_near(table: Table, piece: Piece, weapon: Weapon, aim: complex) -> Marker | None:
    """Return the marker that lies nearest to a position, if one can be placed near enough."""
    sighting = table.sight(piece, aim)
    short_by = sighting.distance - weapon.reach
    if sighting.sector not in weapon.sectors or short_by > weapon.role.lock_on / 4:
        return None
    if short_by > 0:
        aim += (piece.motion.position - aim) * short_by / sighting.distance
    return Marker(
        piece, weapon, aim, sighting._replace(distance=min(sighting.distance, weapon.reach))
    )


def _endangers(marker: Marker, friends: Sequence[Forecast]) -> bool:
    radius = marker.weapon.role.spreads
    return bool(radius) and any(abs(each.soon - marker.position) <= radius + 1 for each in friends)


def _hope(bids: Bids, marker: Marker, target: Piece) -> float:
    """A fast ship is the more likely to end somewhere else."""
    return bids.value(marker.firer, marker.weapon, target) / (12 + target.motion.speed)


def fly_groups(table: Table, side: int, enemies: Sequence[Forecast], bids: Bids) -> None:
    """Move each group towards where it expects its target. A new group moves half as far."""
    for group in _flying(table, side):
        role = group.weapon.role
        reach = role.first_move / 2 if table.battle.turn == 1 else role.first_move
        prey = _nearest_group(table, group) if _hunts(group) else None
        if prey:
            _fly_towards(group, prey.position, reach)
        elif enemies and _can_strike(group):
            goal = max(enemies, key=lambda each: _appeal(bids, group, each.piece, each.soon))
            bids.add(group.carrier, group.weapon, goal.piece)
            _fly_towards(group, goal.soon, reach)


def _flying(table: Table, side: int) -> list[Group]:
    return [group for group in table.groups if group.carrier.side == side and not group.is_spent]


def _hunts(group: Group) -> bool:
    return group.weapon.role.hunts_craft or not _can_strike(group)


def _can_strike(group: Group) -> bool:
    is_used = group.has_struck and group.weapon.role.attacks_once
    return not is_used and any(group.carrier.profile.value(group.weapon))


def _nearest_group(table: Table, group: Group) -> Group | None:
    enemies = _flying(table, 1 - group.carrier.side)
    return min(enemies, key=lambda other: abs(other.position - group.position), default=None)


def _appeal(bids: Bids, group: Group, target: Piece, position: complex) -> float:
    """Return a target's value to a group, divided by the turns that it would take to strike it."""
    role = group.weapon.role
    speed = max(role.first_move, role.second_move, 1)
    turns = max(1, (abs(position - group.position) - group.weapon.reach) / speed + 0.5)
    return bids.value(group.carrier, group.weapon, target) / turns**2


def _fly_towards(group: Group, goal: complex, reach: float) -> None:
    offset = goal - group.position
    gap = abs(offset) - min(_STANDOFF, group.weapon.reach) * 0.9
    if gap > 0:
        group.position += offset * min(gap, reach) / abs(offset)


# After ships move


def marker_strikes(table: Table, markers: Sequence[Marker]) -> list[Strike]:
    """Return the strike of each marker that has an enemy near it. The others are wasted."""
    strikes = []
    for firer, weapon, position, launch in markers:
        table.recorder.token(firer.key, position)
        gaps = {each: abs(each.motion.position - position) for each in table.alive(1 - firer.side)}
        for enemy in sorted(gaps, key=gaps.__getitem__):
            if _locks_on(table, firer, weapon, enemy, gaps[enemy]):
                strikes.append(Strike(firer, weapon, enemy, position, launch))
                break
        else:
            waste(table, firer, weapon)
    return strikes


def _locks_on(table: Table, firer: Piece, weapon: Weapon, target: Piece, gap: float) -> bool:
    if gap > weapon.role.lock_on:
        return False
    return gap <= table.rules.lock_on(firer.ship, weapon.key, weapon.role, target.ship)


def waste(table: Table, firer: Piece, weapon: Weapon) -> None:
    """Spend a launcher's shot on nothing."""
    if firer.is_alive:
        table.set_record(firer, table.rules.after_miss(firer.ship, weapon.key))
        table.note_used(firer, [weapon.key])


def dogfights(table: Table, side: int) -> None:
    """Have each of a side's groups that hunts craft attack the nearest, if it can reach it."""
    for group in filter(_hunts, _flying(table, side)):
        prey = _nearest_group(table, group)
        if prey and _is_free(table, group) and _closes_with(table, group, prey.position):
            order = AttackOrder(
                ship=group.carrier.key,
                target=prey.carrier.key,
                range=_CLOSE,
                at=[prey.weapon.key],
                weapons=table.firings(group.carrier, [group.weapon]),
            )
            table.attack(order, group.position)
            retire_groups(table)


def group_strikes(table: Table, side: int) -> list[Strike]:
    """Return the strike of each of a side's groups that can reach a ship."""
    bids = Bids()
    strikes = []
    enemies = table.alive(1 - side)
    for group in _flying(table, side):
        if enemies and _can_strike(group) and _is_free(table, group):
            target = max(enemies, key=lambda each: _appeal_now(bids, group, each))
            if _closes_with(table, group, target.motion.position):
                group.has_struck = True
                bids.add(group.carrier, group.weapon, target)
                strikes.append(Strike(group.carrier, group.weapon, target, group.position))
    return strikes


def _appeal_now(bids: Bids, group: Group, target: Piece) -> float:
    gap = abs(target.motion.position - group.position) - group.weapon.reach
    value = bids.value(group.carrier, group.weapon, target)
    if gap <= 0:
        return value
    return value * (0.6 if gap <= group.weapon.role.second_move else 0.01 / gap)


def _is_free(table: Table, group: Group) -> bool:
    return not group.is_spent and group.weapon.key not in table.state(group.carrier).fired


def _closes_with(table: Table, group: Group, goal: complex) -> bool:
    """Make a second move, if one is needed and worth its cost. Return whether it is in reach."""
    reach = group.weapon.reach
    gap = abs(goal - group.position) - reach
    second_move = group.weapon.role.second_move
    endurance = _endurance(table, group)
    if gap > 0 and endurance is None:
        _fly_towards(group, goal, second_move)
    elif 0 < gap <= second_move and endurance:
        left = table.state(group.carrier).reading(endurance)
        if left > 1:
            table.set_dials(group.carrier, {endurance.key: left - 1})
            _fly_towards(group, goal, second_move)
    return abs(goal - group.position) <= reach


def _endurance(table: Table, group: Group) -> Dial | None:
    dials = table.state(group.carrier).all_dials()
    return next((dial for dial in dials if dial.weapon == group.weapon.key), None)


def retire_groups(table: Table) -> None:
    """Take off each group that has no craft or no endurance left."""
    for group in table.groups:
        if not group.is_spent:
            endurance = _endurance(table, group)
            is_tired = endurance and not table.state(group.carrier).reading(endurance)
            craft = table.rules.craft_left(group.carrier.ship, group.weapon.key)
            group.is_spent = bool(is_tired or not craft)
