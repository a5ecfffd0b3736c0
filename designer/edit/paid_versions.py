"""Writes a fleet's note of which version of each class it has paid for."""

from collections.abc import Collection, Sequence

from designer.edit.ship_entries import OpenFleet
from designer.edit.validation import preview
from designer.files.document import Document
from designer.fleet.fleet import Fleet, Listed
from designer.fleet.ship import Ship
from designer.fleet.versions import NOTE_KEY, ClassVersion, are_the_same, note_of

Versions = Sequence[ClassVersion | None]  # of each ship on a roster


def latest_version(ship: Listed) -> ClassVersion | None:
    """Return a ship's current class version, or the paid-for one if the class is unreadable."""
    return ship.latest_version if isinstance(ship, Ship) else ship.version


def with_note(document: Document, fleet: Fleet, versions: Versions) -> Document:
    """Return the fleet's document with these versions noted, one for each ship on its roster.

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


def with_refitted(document: Document, fleet: Fleet, indexes: Collection[int]) -> Document:
    """Return the document with the ships at these roster indexes noted at their latest versions."""
    versions = [
        latest_version(ship) if index in indexes else ship.version
        for index, ship in enumerate(fleet.roster)
    ]
    return with_note(document, fleet, versions)


def with_newcomers(document: Document, opened: OpenFleet) -> Document:
    """Return the document with the ships appended to it noted at their latest versions."""
    if not opened.fleet.awaiting_refit:  # no old version is noted that a new ship could match
        return document
    fleets = preview(document, opened.workspace).fleets
    if not fleets:
        return document
    old = [ship.version for ship in opened.fleet.roster]
    new = map(latest_version, fleets[0].roster[len(old) :])
    return with_note(document, fleets[0], [*old, *new])
