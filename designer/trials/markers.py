"""Salvoes, missiles and bolts: placed before ships move, they strike the nearest enemy after."""

from collections.abc import Sequence
from typing import NamedTuple

from designer.analysis.gunnery import Weapon
from designer.battle.attacks import blocked_by_turn
from designer.trials.helm import Forecast
from designer.trials.pieces import Piece
from designer.trials.strikes import Bids, Launch, Strike
from designer.trials.table import Table

_HARD_TO_FORESEE = 12  # the speed at which a target is half as likely to be found


class Marker(NamedTuple):
    """A salvo, a missile or a bolt on the table."""

    firer: Piece
    weapon: Weapon
    position: complex
    launch: Launch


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
        # Launchers may share a magazine, so each sees what the others have left it.
        ship = piece.ship
        for weapon in (each for each in launchers if each.key not in blocked):
            if not table.rules.is_ready(ship, weapon.key):
                continue
            reach = table.rules.reach(ship, weapon.key, weapon.reach)
            options = {}
            for enemy, soon, _ in enemies:
                marker = _marker_near(table, piece, weapon, soon, reach)
                is_safe = marker and not _endangers(marker, friends)
                if marker and is_safe and bids.is_worth_a_marker(piece, weapon, enemy):
                    options[enemy] = marker
            if options:
                target = max(options, key=lambda enemy: _hope(bids, options[enemy], enemy))
                bids.add(piece, weapon, target)
                markers.append(options[target])
                distance = options[target].launch.sighting.distance
                ship = ship.with_damage(table.rules.after_miss(ship, weapon.key, distance))
    return markers


def _marker_near(
    table: Table, piece: Piece, weapon: Weapon, aim: complex, reach: int
) -> Marker | None:
    """Return the marker that lies nearest to a position, if one can be placed near enough."""
    sighting = table.sight(piece, aim)
    short_by = sighting.distance - reach
    if sighting.sector not in weapon.sectors or short_by > weapon.role.lock_on / 4:
        return None
    if short_by > 0:
        aim += (piece.motion.position - aim) * short_by / sighting.distance
    sighting = sighting._replace(distance=min(sighting.distance, reach))
    return Marker(piece, weapon, aim, Launch(sighting, piece.ship.damage))


def _endangers(marker: Marker, friends: Sequence[Forecast]) -> bool:
    radius = marker.weapon.role.blast_radius
    return bool(radius) and any(abs(each.soon - marker.position) <= radius + 1 for each in friends)


def _hope(bids: Bids, marker: Marker, target: Piece) -> float:
    """A fast ship is the more likely to end somewhere else."""
    return bids.value(marker.firer, marker.weapon, target) / (
        _HARD_TO_FORESEE + target.motion.speed
    )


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
            waste(table, firer, weapon, launch)
    return strikes


def _locks_on(table: Table, firer: Piece, weapon: Weapon, target: Piece, gap: float) -> bool:
    if gap > weapon.role.lock_on:
        return False
    return gap <= table.rules.lock_on(firer.ship, weapon.key, weapon.role, target.ship)


def waste(table: Table, firer: Piece, weapon: Weapon, launch: Launch) -> None:
    """Spend a launcher's shot on nothing."""
    if firer.is_alive:
        record = table.rules.after_miss(firer.ship, weapon.key, launch.sighting.distance)
        table.set_record(firer, record)
        table.note_used(firer, [weapon.key])
