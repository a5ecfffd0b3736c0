"""Groups of craft: they fly to where they expect a target, and close with it once it has moved."""

from collections.abc import Sequence

from designer.battle.actions import AttackOrder
from designer.combat.turn_rules import Dial
from designer.trials.helm import Forecast
from designer.trials.pieces import Group, Piece
from designer.trials.strikes import Bids, Strike
from designer.trials.table import Table

_CLOSE = 1  # the range from which craft attack
_STANDOFF = 1.8  # how far short of a target they stop
_SECOND_MOVE_COST = 0.6  # the share of a target's value that is left, if endurance must be spent
_OUT_OF_REACH = 0.01  # likewise, if it cannot be struck this turn


def launch_groups(table: Table) -> None:
    """Put every group of craft on the table."""
    for piece in table.pieces.values():
        table.groups += [
            Group(piece, each, piece.motion.position) for each in piece.armament.groups
        ]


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
    profile = group.carrier.profile
    enemies = []
    for other in _flying(table, 1 - group.carrier.side):
        if profile.can_hunt(group.weapon, other.carrier.profile, other.weapon):
            enemies.append(other)
    return min(enemies, key=lambda other: abs(other.position - group.position), default=None)


def _appeal(bids: Bids, group: Group, target: Piece, position: complex) -> float:
    """Return a target's value to a group, divided by the turns that it would take to strike it."""
    role = group.weapon.role
    speed = max(role.first_move, role.second_move, 1)
    turns = max(1, (abs(position - group.position) - group.weapon.reach) / speed + 0.5)
    return bids.value(group.carrier, group.weapon, target) / turns**2


def _fly_towards(group: Group, goal: complex, reach: float) -> None:
    offset = goal - group.position
    gap = abs(offset) - min(_STANDOFF, group.weapon.reach / 2)
    if gap > 0:
        group.position += offset * min(gap, reach) / abs(offset)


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
    return value * (
        _SECOND_MOVE_COST if gap <= group.weapon.role.second_move else _OUT_OF_REACH / gap
    )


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
