"""Writes a fleet's note of what it has paid for."""

from collections.abc import Collection, Sequence

from designer.edit.ship_entries import OpenFleet
from designer.edit.validation import preview
from designer.files.document import Document
from designer.fleet.fleet import Fleet, Listed
from designer.fleet.ship import Ship
from designer.fleet.versions import NOTE_KEY, ClassVersion, are_the_same, note_of

Versions = Sequence[ClassVersion | None]  # of each ship on a roster


def latest_version(ship: Listed) -> ClassVersion | None:
    """A ship's class as it now stands; or if that cannot be read, as it was paid for."""
    return ship.latest_version if isinstance(ship, Ship) else ship.version


def with_note(document: Document, fleet: Fleet, versions: Versions) -> Document:
    """The document with these versions noted for the ships of the fleet that it holds.

    A fleet with no funds pays for nothing. It has a note only while a ship waits for a refit.
    """
    noted, is_waiting = [], False
    for ship, version in zip(fleet.roster, versions, strict=True):
        latest = latest_version(ship)
        is_behind = version and not (isinstance(ship, Ship) and are_the_same(version, latest))
        noted.append((ship.name, ship.id, version if is_behind else latest))
        is_waiting |= bool(is_behind)
    note = note_of(noted) if fleet.funds is not None or is_waiting else []
    return document.set([NOTE_KEY], note) if note else document.delete([NOTE_KEY])


def with_refitted(document: Document, fleet: Fleet, places: Collection[int]) -> Document:
    """The document with the ships at these places on the roster noted as their classes now are."""
    versions = [
        latest_version(ship) if place in places else ship.version
        for place, ship in enumerate(fleet.roster)
    ]
    return with_note(document, fleet, versions)


def with_newcomers(document: Document, opened: OpenFleet) -> Document:
    """The document with the ships added to its end noted as their classes now are."""
    if not opened.fleet.awaiting_refit:  # then no newcomer can be taken for an older sister
        return document
    fleets = preview(document, opened.workspace).fleets
    if not fleets:
        return document
    old = [ship.version for ship in opened.fleet.roster]
    new = map(latest_version, fleets[0].roster[len(old) :])
    return with_note(document, fleets[0], [*old, *new])
