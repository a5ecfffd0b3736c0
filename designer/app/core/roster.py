"""How the page refers to a fleet's ships, and to the rows of a ship's loadout."""

from itertools import groupby

from designer.app.core.context import RequestContext
from designer.app.core.messages import bad_request
from designer.edit.systems import SystemLine
from designer.fleet.fleet import Fleet, Listed
from designer.fleet.ship import Ship


def ships_by_handle(fleet: Fleet) -> dict[str, Listed]:
    """Return each ship by its handle: its id, with a number added if the id is repeated.

    Unlike a position, a handle still means the same ship after someone else's edit.
    """
    ships: dict[str, Listed] = {}
    for ship in fleet.roster:
        handle = ship.id
        number = 1
        while handle in ships:
            number += 1
            handle = f"{ship.id} #{number}"
        ships[handle] = ship
    return ships


def requested_roster_line(context: RequestContext, fleet: Fleet) -> Listed:
    """Return the ship whose handle is in the form, even if its design cannot be priced."""
    ship = ships_by_handle(fleet).get(context.form_text("ship"))
    if ship is None:
        raise bad_request()
    return ship


def requested_ship(context: RequestContext, fleet: Fleet) -> Ship:
    """Return the ship whose handle is in the form. Refuse one whose design cannot be priced."""
    ship = requested_roster_line(context, fleet)
    if not isinstance(ship, Ship):
        raise bad_request()
    return ship


def loadout_entries(ship: Ship) -> list[SystemLine]:
    """Return what a ship carries, with each run of identical items as one entry."""
    specs = [item.spec for item in ship.loadout]
    runs = [list(run) for _, run in groupby(specs, key=str)]
    return [SystemLine(position, number=len(run), spec=run[0]) for position, run in enumerate(runs)]
