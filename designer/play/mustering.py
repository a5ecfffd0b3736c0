"""A battle's record and its fleets, put together: which ship is which, and how each now stands."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from designer import limits
from designer.files.spelling import listed
from designer.findings import Finding, unreadable
from designer.fleet import records
from designer.fleet.battle import FORMAT, Battle, Enlisted, Standing
from designer.fleet.damage import Damage
from designer.fleet.fleet import Fleet
from designer.fleet.identity import Identity, find_again
from designer.fleet.merging import with_changes
from designer.fleet.ship import Ship
from designer.play.fight import Fight, record_of, side_of

WHICH_SHIP = "which-ship"  # the rule of the question that a hand edit has left open


def new_battle(fleets: Mapping[str, Fleet]) -> Battle:
    """A battle between fleets of one game, each under the path of its file."""
    if not 2 <= len(fleets) <= limits.SIDES:
        message = f"a battle needs from 2 to {limits.SIDES} fleets, and this has {len(fleets)}."
        raise unreadable("bad-battle", message)
    first, *others = fleets.values()
    if strangers := [fleet.name for fleet in others if fleet.game.name != first.game.name]:
        message = f"{listed(strangers, 'and')} cannot fight in a {first.game.title} battle."
        raise unreadable("wrong-game", f"{message} Choose fleets of one game.")
    if empty := [each.name for each in fleets.values() if not each.afloat]:
        raise unreadable("bad-battle", f"{empty[0]} has no ship to fight with. Add some first.")
    name = " v ".join(fleet.name for fleet in fleets.values())
    empty_record = Battle(
        format=FORMAT, kind="battle", game=first.game.name, name=name, fleets=list(fleets)
    )
    return muster(empty_record, list(fleets.values())).record


def muster(record: Battle, fleets: Sequence[Fleet]) -> Fight:
    """The battle as it stands. A wreck that the battle has not touched takes no part."""
    if record.format == 1:
        record = _upgraded(record, fleets)
    roster, enlisted, doubts = dict(record.roster), dict[str, Ship](), dict[str, list[Ship]]()
    for side, fleet in enumerate(fleets):
        own_ships, own_doubts = _identified(record, side, fleet)
        enlisted |= own_ships
        doubts |= own_doubts
    roster |= {key: Enlisted.of(ship) for key, ship in enlisted.items()}
    record = record.model_copy(update={"roster": roster})
    mustered, ships, findings = {}, {}, list(_missing(record, enlisted, doubts))
    for key, ship in enlisted.items():
        standing = record.ships.get(key, Standing())
        if standing.damage is not None:
            before, _ = record_of(standing.start, ship)
            after, faults = record_of(standing.damage, ship)
            mustered[key], ships[key] = ship, with_changes(ship, before, after)
            findings += faults
        elif not ship.destroyed:
            mustered[key] = ships[key] = ship
    return Fight(record, fleets, enlisted, mustered, ships, doubts, findings)


def _identified(
    record: Battle, side: int, fleet: Fleet
) -> tuple[dict[str, Ship], dict[str, list[Ship]]]:
    """One fleet's ships by their keys; and for each key in doubt, the ships that it may be."""
    own = {key: each for key, each in record.roster.items() if side_of(key) == side}
    sought = {key: each.identity for key, each in own.items() if not each.has_left}
    found, doubts = find_again(sought, fleet)
    doubts = {key: places for key, places in doubts.items() if record.has_changed(key)}
    in_doubt = {place for places in doubts.values() for place in places}
    keys, taken = {place: key for key, place in found.items()}, set(own)
    ships = {}
    for place, ship in enumerate(fleet.ships):
        if place not in in_doubt:
            key = keys.get(place) or free_key(side, ship.name, taken)
            taken.add(key)
            ships[key] = ship
    return ships, {key: [fleet.ships[place] for place in each] for key, each in doubts.items()}


def free_key(side: int, name: str, taken: set[str]) -> str:
    """A key for a ship that joins a battle. It keeps it, whatever it is later called."""
    keys = (f"{side + 1}/{name}" + (f" ({n})" if n > 1 else "") for n in count(1))
    return next(key for key in keys if key not in taken)


def _missing(
    record: Battle, enlisted: Mapping[str, Ship], doubts: Mapping[str, Sequence[Ship]]
) -> Iterator[Finding]:
    for key, ship in record.roster.items():
        if key in doubts:
            choices = listed(str(Identity.of(each)) for each in doubts[key])
            message = (
                f"the fleet of {ship.identity} has been edited by hand, and that ship may now be "
                f"{choices}, or gone. Say which, so that its damage goes to the right ship."
            )
            yield Finding(WHICH_SHIP, message)
        elif key not in enlisted and record.has_changed(key):
            message = f"{ship.name} has left its fleet, so its damage here will not be written."
            yield Finding(records.GONE, message, severity="warning")


def _upgraded(record: Battle, fleets: Sequence[Fleet]) -> Battle:
    """A battle of format 1, which knew ships by name alone and held their whole records."""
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

    A mark that only the fleet has was made since, unless the battle's log tells of mending.
    """
    mending = (f"{ship.name}: cleared", f"Repairs on {ship.name}")
    if record.is_over or any(entry.title.startswith(mending) for entry in record.log):
        return ship.damage
    fought, _ = record_of(record.ships[key].damage, ship)
    start = replace(ship.damage, destroyed=False)
    for account, marks in ship.damage.all_marks().items():
        start = start.with_marks(*account, marks & fought.marks(*account))
    return start
