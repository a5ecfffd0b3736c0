"""Refits: updates a ship to its class's latest version, charges for it, and keeps its damage."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from designer.campaign.bills import refit_bill
from designer.campaign.refitting import carry_damage_over
from designer.edit import campaign, paid_versions
from designer.edit.operation import Operation
from designer.edit.ship_entries import Entries, OpenFleet
from designer.edit.validation import preview
from designer.files.document import Document
from designer.files.edits import edits_between
from designer.files.splicing import Steps
from designer.findings import Finding, HullboxError, input_error
from designer.fleet import damage_records
from designer.fleet.ship import Ship
from designer.text.words import join_some

_DAMAGE_RULES = (damage_records.GONE, "over-damage", "unknown-track", "unknown-system")


def refit(opened: OpenFleet, ships: Sequence[Ship]) -> Operation:
    """Return the operation that refits ships to the latest versions of their classes."""
    for ship in ships:
        if ship.refit and not ship.refit.design.complete:
            raise HullboxError(ship.refit.design.findings)
    entries = Entries.of(opened).split(ship.entry for ship in ships if ship.damage.as_data())
    title = f"Refitted {join_some([ship.name for ship in ships])}"
    return refit_operation(opened, entries.document, _by_roster_index(opened, ships), title)


def refit_cost(opened: OpenFleet, ships: Sequence[Ship]) -> int:
    """Return what refitting these ships would take from the fleet's funds."""
    by_index = _by_roster_index(opened, ships)
    document = paid_versions.with_refitted(opened.document, opened.fleet, by_index)
    after = preview(document, opened.workspace).fleets[0].roster
    pairs = [(old, after[index]) for index, old in by_index.items()]
    return sum(refit_bill(old, new) for old, new in pairs if isinstance(new, Ship))


def _by_roster_index(opened: OpenFleet, ships: Sequence[Ship]) -> dict[int, Ship]:
    indexes = {ship: index for index, ship in enumerate(opened.fleet.roster)}
    return {indexes[ship]: ship for ship in ships}


def refit_operation(
    opened: OpenFleet,
    document: Document,
    ships: Mapping[int, Ship],
    title: str,
    *,
    to_latest: bool = True,
    carries_damage: bool = True,
) -> Operation:
    """Return the refit of `ships`, keyed by roster index, whose entries `document` has changed.

    Unless `to_latest` is set, they stay at the version of their class that they had.
    """
    fleets = preview(document, opened.workspace).fleets
    fleet = fleets[0] if fleets else None
    if fleet:
        if len(fleet.roster) != len(opened.fleet.roster):
            message = "change a count and a class in two steps, one after another."
            raise input_error("bad-option", message)
        versions = [ship.version for ship in opened.fleet.roster]
        if to_latest:
            for index in ships:
                versions[index] = paid_versions.latest_version(fleet.roster[index])
        noted = paid_versions.with_note(document, fleet, versions)
        if noted.source.text != document.source.text:
            document, fleet = noted, preview(noted, opened.workspace).fleets[0]
    price, dropped, names = 0, list[Finding](), []
    for index, old in ships.items():
        new = fleet.roster[index] if fleet else None
        if not (isinstance(new, Ship) and new.complete):  # saving will say why
            return opened.operation(title, document)
        if carries_damage:
            document, lost = with_damage_kept(document, old, new)
            dropped += lost
        price += refit_bill(old, new)
        names.append(new.name)
    if document.source.text != opened.document.source.text:
        document = campaign.charge_funds(
            document, opened.fleet, price, f"Refitted {join_some(names)}"
        )
    return replace(opened.operation(title, document), findings=dropped)


def with_damage_kept(document: Document, old: Ship, new: Ship) -> tuple[Document, list[Finding]]:
    """Rewrite a refitted ship's damage. Return the document, and warnings for dropped losses."""
    damage, dropped = carry_damage_over(old, new)
    is_faulty = any(fault.unreadable or fault.rule in _DAMAGE_RULES for fault in new.findings)
    if dropped or is_faulty or not damage.same_as(new.damage):
        path: Steps = ["ships", new.entry, "damage"]
        record = damage_records.damage_data(replace(new, damage=damage)) or None
        document = document.edited(list(edits_between(path, document.get(path), record)))
    return document, dropped
