"""The end of a battle: what each fleet's file is to hold."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from designer.edit import campaign
from designer.edit.damage import record_damage
from designer.edit.entries import OpenFleet
from designer.files.document import Document
from designer.files.spelling import listed, plural
from designer.fleet.ship import Ship
from designer.play.fight import Fight, side_of


class Fate(NamedTuple):
    """A ship as its fleet's file has it, as the battle left it, and as it will be written."""

    before: Ship
    fought: Ship
    after: Ship


def fates(fight: Fight, side: int, with_repairs: bool) -> list[Fate]:
    """Each ship of one fleet that the battle has changed, or whose record will change."""
    found = []
    for key, ship in fight.ships.items():
        combat, before, after = ship.game.fighting, fight.mustered[key], ship
        if with_repairs and combat and combat.after_battle and not ship.destroyed:
            after = replace(ship, damage=combat.after_battle(ship))
        is_same = all(before.damage.same_as(each.damage) for each in (ship, after))
        if side_of(key) == side and not is_same:
            found.append(Fate(before, ship, after))
    return found


def log_lines(fight: Fight, side: int) -> list[str]:
    """What one fleet's log will say: the battle, its kills and its losses."""
    enemies = listed([fleet.name for n, fleet in enumerate(fight.fleets) if n != side], "and")
    return [
        f"Battle with {enemies}, over {plural(fight.record.turns_fought, 'turn')}",
        *_kills(fight, side),
    ]


def _kills(fight: Fight, side: int) -> Iterator[str]:
    for key in fight.losses():
        ship, killer = fight.ship(key), fight.standing(key).killer
        if side_of(key) == side:
            yield f"{ship.name} was destroyed" + (
                f" by {fight.record.name_of(killer)}" if killer else ""
            )
        elif killer and side_of(killer) == side:
            yield f"{fight.record.name_of(killer)} destroyed {ship.name}"


def written(fight: Fight, side: int, opened: OpenFleet, with_repairs: bool) -> Document:
    """One fleet's file after the battle. `opened` must hold the very fleet that fought."""
    damage = {fate.before: fate.after.damage for fate in fates(fight, side, with_repairs)}
    return campaign.logged(record_damage(opened, damage), *log_lines(fight, side))
