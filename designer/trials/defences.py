"""How a captain shares point defence among the strikes on a ship, and how those are then played."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import cycle

from designer.battle.actions import AttackOrder
from designer.battle.attacks import blocked_by_turn
from designer.rules.systems import Spec
from designer.trials.markers import waste
from designer.trials.pieces import Piece
from designer.trials.strikes import Strike
from designer.trials.table import Table

_ONE_SHOTS_A_STRIKE = 2  # the most defences that run out which are used on one strike


def play_strikes(table: Table, strikes: Sequence[Strike]) -> None:
    """Share out all point defence, and then play each strike in turn."""
    by_target: dict[Piece, list[Strike]] = defaultdict(list)
    for strike in strikes:
        by_target[strike.target].append(strike)
    own = {target: _share_own(table, target, threats) for target, threats in by_target.items()}
    for target, threats in by_target.items():
        lent = _borrow(table, target, threats, busy=by_target.keys())
        for strike, defenders, cover in zip(threats, own[target], lent, strict=True):
            if target.is_alive:
                _play(table, strike, defenders, cover)
            elif strike.launch:
                waste(table, strike.firer, strike.weapon, strike.launch)


def _share_own(table: Table, target: Piece, threats: Sequence[Strike]) -> list[list[str]]:
    """Return the keys of the target's defences that meet each threat, the worst threat first."""
    able = [strike.firer.profile.defences(strike.weapon, target.profile) for strike in threats]
    usual = {key: is_usual for defences in able for key, is_usual in defences.items()}
    dangers = [s.firer.profile.damage(s.weapon, target.profile)[0] + 1 for s in threats]
    one_shots = target.ship.appraisal.survey.one_shots
    needed = _guns_with_targets(table, target)
    shares: list[list[str]] = [[] for _ in threats]
    for key in sorted(_unused(table, target, list(usual)), key=one_shots.__contains__):
        if usual[key] or key not in needed:
            choices = [n for n, defences in enumerate(able) if key in defences]
            if key in one_shots:
                choices = [n for n in choices if len(shares[n]) < _ONE_SHOTS_A_STRIKE]
            if choices:
                # Each further gun on a threat does less good than the last.
                shares[max(choices, key=lambda n: dangers[n] / (len(shares[n]) + 2))].append(key)
    return shares


def _guns_with_targets(table: Table, piece: Piece) -> set[str]:
    """Return what a ship keeps for attack: its craft, and guns that have an enemy in reach."""
    position = piece.motion.position
    enemies = table.alive(1 - piece.side)
    nearest = min((abs(each.motion.position - position) for each in enemies), default=float("inf"))
    weapons = piece.profile.weapons
    return {each.key for each in weapons if each.role.kind == "craft" or nearest <= each.reach}


def _unused(table: Table, piece: Piece, keys: Sequence[str]) -> list[str]:
    blocked = blocked_by_turn(table.battle, piece.key, keys)
    return [key for key in keys if key not in blocked and table.rules.is_ready(piece.ship, key)]


def _borrow(
    table: Table, target: Piece, threats: Sequence[Strike], busy: Collection[Piece]
) -> list[list[Spec]]:
    """Return the point defence that friends which are not under attack lend against each threat."""
    shares: list[list[Spec]] = [[] for _ in threats]
    first = threats[0]
    for friend in table.alive(target.side):
        gap = abs(friend.motion.position - target.motion.position)
        if friend in busy or not 0 < gap <= table.rules.cover(friend.ship):
            continue
        defences = first.firer.profile.defences(first.weapon, friend.profile)
        one_shots = friend.ship.appraisal.survey.one_shots
        lendable = [key for key, is_usual in defences.items() if is_usual and key not in one_shots]
        keys = _unused(table, friend, lendable)
        for key, share in zip(keys, cycle(shares)):
            share.append(friend.ship.specs[key])
        table.note_used(friend, keys)
    return shares


def _play(table: Table, strike: Strike, defenders: Sequence[str], cover: Sequence[Spec]) -> None:
    firer, weapon, target, source, launch = strike
    near = table.near(firer, target, source, weapon) if weapon.role.blast_radius else []
    apart = [round(abs(each.motion.position - source)) for each in near]
    order = AttackOrder(
        ship=firer.key,
        target=target.key,
        range=launch.sighting.distance if launch else 1,
        arc=table.rules.arc_at(firer.ship, launch.sighting.degrees) if launch else "",
        side=table.side_struck(target, source),
        weapons=table.firings(firer, [weapon]),
        near=[each.key for each in near],
        # An earlier strike may have put some of them out.
        defenders=_unused(table, target, defenders),
        aim=table.rules.aim(cover, apart) if cover or apart else None,
    )
    table.attack(order, source, as_of=launch.record if launch else None)
