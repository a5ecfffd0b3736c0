"""Writes ships' kills into their fleet's file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from designer.edit.operation import Operation
from designer.edit.ship_entries import Entries, OpenFleet, open_fleet_with_faults
from designer.files.document import Document
from designer.files.splicing import Steps
from designer.fleet.model import Kill
from designer.fleet.ship import Ship


def with_kills(
    opened: OpenFleet, document: Document, kills: Mapping[Ship, Sequence[Kill]]
) -> Document:
    """Add kills to ships of `opened`. `document` is its file, with any damage already written."""
    if not kills:
        return document
    # Writing damage may have split entries, but it leaves every ship in its place on the roster.
    edited = open_fleet_with_faults(document, opened.workspace)
    now = dict(zip(opened.fleet.roster, edited.fleet.roster, strict=True))
    entries = Entries.of(edited).split(now[ship].entry for ship in kills)
    document = entries.document
    for ship, own in kills.items():
        path: Steps = ["ships", entries.positions[now[ship]], "kills"]
        document = document.append(path, [kill.as_data() for kill in own])
    return replace(entries, document=document).finish()


def add_kill(opened: OpenFleet, ship: Ship, kill: Kill) -> Operation:
    """Credit a ship with a kill that was made away from Hullbox."""
    document = with_kills(opened, opened.document, {ship: [kill]})
    return opened.operation(f"Credited {ship.name} with {kill.ship}", document)


def remove_kill(opened: OpenFleet, ship: Ship, index: int) -> Operation:
    """Take one kill off a ship's record."""
    entries = Entries.of(opened).split([ship.entry])
    path: Steps = ["ships", entries.positions[ship], "kills"]
    if len(ship.kills) > 1:
        path = [*path, index]
    document = replace(entries, document=entries.document.delete(path)).finish()
    title = f"Took {ship.kills[index].ship} off the kills of {ship.name}"
    return opened.operation(title, document)
