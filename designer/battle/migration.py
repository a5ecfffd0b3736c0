"""Battles of format 1, which knew ships by name alone and held their whole records.

Their logs were only words. Those words can no longer change, so it is safe to go by them here.
"""

from collections.abc import Sequence
from dataclasses import replace

from designer.battle.file import FORMAT, BattleFile, LogEntry, RosterEntry
from designer.battle.state import free_key
from designer.fleet import damage_records
from designer.fleet.damage import Damage
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship


def from_format_1(file: BattleFile, fleets: Sequence[Fleet]) -> BattleFile:
    """Return the battle in today's format. `SavedPending` has converted its own part already."""
    ships: dict[str, Ship] = {}
    for side, fleet in enumerate(fleets):
        for ship in fleet.ships:
            ships[free_key(side, ship.name, set(ships))] = ship
    roster = {key: RosterEntry(name=key.partition("/")[2]) for key in file.ships}
    # A ship that is missing was renamed or removed. The ships that the file does not name are then
    # left off the roster, so that the player is asked whether it is one of them.
    is_any_missing = any(key not in ships and file.has_changed(key) for key in roster)
    for key, ship in ships.items():
        if key in roster or not is_any_missing:
            roster[key] = RosterEntry.of(ship)
    saved_ships = dict(file.ships)
    for key, saved in file.ships.items():
        if saved.damage is not None and key in ships:
            start = ships[key].with_damage(_starting_damage(file, key, ships[key]))
            saved_ships[key] = saved.model_copy(update={"start": damage_records.damage_data(start)})
    log = list(map(_with_reminders_noted, file.log))
    changes = {"format": FORMAT, "roster": roster, "ships": saved_ships, "log": log}
    return file.model_copy(update=changes)


def _starting_damage(file: BattleFile, key: str, ship: Ship) -> Damage:
    """Return what a ship began with, which format 1 did not keep.

    A mark that only the fleet has was made since, unless the battle's log tells of mending.
    """
    mending = (f"{ship.name}: cleared", f"Repairs on {ship.name}")
    if file.is_over or any(entry.title.startswith(mending) for entry in file.log):
        return ship.damage
    fought, _ = damage_records.read_plain(file.ships[key].damage, ship)
    start = replace(ship.damage, destroyed=False)
    for account, marks in ship.damage.all_marks().items():
        start = start.with_marks(*account, marks & fought.marks(*account))
    return start


def _with_reminders_noted(entry: LogEntry) -> LogEntry:
    reminders = [index for index, line in enumerate(entry.lines) if line.startswith("Left to you")]
    return entry.model_copy(update={"reminders": reminders})
