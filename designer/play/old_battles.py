"""Battles of format 1, which knew ships by name alone and held their whole records."""

from collections.abc import Sequence
from dataclasses import replace

from designer.fleet import records
from designer.fleet.battle import FORMAT, Battle, Enlisted
from designer.fleet.damage import Damage
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.play.fight import free_key, record_of


def upgraded(record: Battle, fleets: Sequence[Fleet]) -> Battle:
    """The battle in today's format."""
    ships: dict[str, Ship] = {}
    for side, fleet in enumerate(fleets):
        for ship in fleet.ships:
            ships[free_key(side, ship.name, set(ships))] = ship
    roster = {key: Enlisted(name=key.partition("/")[2]) for key in record.ships}
    is_any_missing = any(key not in ships and record.has_changed(key) for key in roster)
    # One that is missing was renamed or removed. If the rest are left to join, the player is asked.
    roster |= {k: Enlisted.of(s) for k, s in ships.items() if k in roster or not is_any_missing}
    standings = dict(record.ships)
    for key, standing in record.ships.items():
        if standing.damage is not None and key in ships:
            start = records.written(replace(ships[key], damage=_start(record, key, ships[key])))
            standings[key] = standing.model_copy(update={"start": start})
    return record.model_copy(update={"format": FORMAT, "roster": roster, "ships": standings})


def _start(record: Battle, key: str, ship: Ship) -> Damage:
    """What a ship of a format 1 battle began with, which that format did not keep.

    A mark that only the fleet has was made since, unless the battle's log tells of mending. That
    goes by the words that format 1 used, which can no longer change.
    """
    mending = (f"{ship.name}: cleared", f"Repairs on {ship.name}")
    if record.is_over or any(entry.title.startswith(mending) for entry in record.log):
        return ship.damage
    fought, _ = record_of(record.ships[key].damage, ship)
    start = replace(ship.damage, destroyed=False)
    for account, marks in ship.damage.all_marks().items():
        start = start.with_marks(*account, marks & fought.marks(*account))
    return start
