"""A battle's record and its fleets, put together: which ship is which, and how each now stands."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from designer import limits
from designer.files.spelling import listed
from designer.findings import Finding, errors_among, unreadable
from designer.fleet import records
from designer.fleet.battle import FORMAT, Battle, Enlisted, Standing
from designer.fleet.fleet import Fleet
from designer.fleet.identity import ShipIdentity, find_again
from designer.fleet.merging import with_changes
from designer.fleet.ship import Ship
from designer.play.fight import Fight, free_key, record_of, side_of
from designer.play.old_battles import upgraded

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
        record = upgraded(record, fleets)
    roster, enlisted, doubts = dict(record.roster), dict[str, Ship](), dict[str, list[Ship]]()
    for side, fleet in enumerate(fleets):
        own_ships, own_doubts = _identified(record, side, fleet)
        enlisted |= own_ships
        doubts |= own_doubts
    roster |= {key: Enlisted.of(ship) for key, ship in enlisted.items()}
    record = record.model_copy(update={"roster": roster})
    mustered, ships, findings = {}, {}, list(_missing(record, enlisted, doubts))
    for key, ship in enlisted.items():
        if record.has_changed(key):
            mustered[key] = ship
            ships[key], faults = _as_fought(ship, record.ships[key])
            findings += faults
        elif not ship.destroyed:
            mustered[key] = ships[key] = ship
    return Fight(
        record=record,
        fleets=fleets,
        enlisted=enlisted,
        mustered=mustered,
        ships=ships,
        doubts=doubts,
        findings=findings,
    )


def _as_fought(ship: Ship, standing: Standing) -> tuple[Ship, list[Finding]]:
    """A ship with the battle's changes, and whatever of those no longer fits its class."""
    before, earlier_faults = record_of(standing.start, ship)
    after, faults = record_of(standing.damage, ship)
    is_wreck = replace(ship, damage=after).destroyed
    if standing.is_wreck and not is_wreck:  # its class has been made larger by hand
        after = replace(after, destroyed=True)
    if errors_among(faults) or (is_wreck and standing.is_wreck is False):
        message = (
            f"the class of {ship.name} has been changed by hand, and is too small for its damage "
            "in this battle. Change the class back, or mark the ship's boxes again."
        )
        faults = [Finding("over-damage", message, ship.place)]
    elif len(faults) > len(earlier_faults):
        message = (
            f"the class of {ship.name} has been changed by hand, and no longer has something that "
            "it lost in this battle. Change the class back, or mark the ship's boxes again."
        )
        faults = [Finding(records.GONE, message, ship.place)]
    return with_changes(ship, before, after), faults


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


def _missing(
    record: Battle, enlisted: Mapping[str, Ship], doubts: Mapping[str, Sequence[Ship]]
) -> Iterator[Finding]:
    for key, ship in record.roster.items():
        if key in doubts:
            choices = listed(str(ShipIdentity.of(each)) for each in doubts[key])
            message = (
                f"the fleet of {ship.identity} has been edited by hand, and that ship may now be "
                f"{choices}, or gone. Say which, so that its damage goes to the right ship."
            )
            yield Finding(WHICH_SHIP, message)
        elif key not in enlisted and record.has_changed(key):
            message = f"{ship.name} has left its fleet, so its damage here will not be written."
            yield Finding(records.GONE, message, severity="warning")
