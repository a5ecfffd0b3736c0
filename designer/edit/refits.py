"""Refits: a ship brought up to its class, paid for once, with its damage carried over."""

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

RECORD_FAULTS = (damage_records.GONE, "over-damage", "unknown-track", "unknown-system")


def refit(opened: OpenFleet, ships: Sequence[Ship]) -> Operation:
    """Bring ships up to their classes as those now stand."""
    for ship in ships:
        if ship.refit and not ship.refit.design.complete:
            raise HullboxError(ship.refit.design.findings)
    entries = Entries.of(opened).stated(ship.entry for ship in ships if ship.damage.as_data())
    title = f"Refitted {join_some([ship.name for ship in ships])}"
    return refit_operation(opened, entries.document, _places(opened, ships), title)


def bill(opened: OpenFleet, ships: Sequence[Ship]) -> int:
    """What refitting these ships would take from the fleet's funds."""
    document = paid_versions.with_refitted(opened.document, opened.fleet, _places(opened, ships))
    after = preview(document, opened.workspace).fleets[0].roster
    pairs = ((opened.fleet.roster[place], after[place]) for place in _places(opened, ships))
    return sum(refit_bill(a, b) for a, b in pairs if isinstance(a, Ship) and isinstance(b, Ship))


def _places(opened: OpenFleet, ships: Sequence[Ship]) -> dict[int, Ship]:
    places = {ship: place for place, ship in enumerate(opened.fleet.roster)}
    return {places[ship]: ship for ship in ships}


def refit_operation(
    opened: OpenFleet,
    document: Document,
    ships: Mapping[int, Ship],
    title: str,
    *,
    to_latest: bool = True,
    carries_damage: bool = True,
) -> Operation:
    """The refit of the ships at some places on the roster, whose entries `document` has changed.

    Unless it is `to_latest`, they stay at the version of their class that they had.
    """
    fleet = next(iter(preview(document, opened.workspace).fleets), None)
    if fleet and len(fleet.roster) != len(opened.fleet.roster):
        raise input_error(
            "bad-option", "change a count and a class in two steps, one after another."
        )
    if fleet:
        versions = [ship.version for ship in opened.fleet.roster]
        for place in ships if to_latest else ():
            versions[place] = paid_versions.latest_version(fleet.roster[place])
        noted = paid_versions.with_note(document, fleet, versions)
        if noted.source.text != document.source.text:
            document, fleet = noted, preview(noted, opened.workspace).fleets[0]
    price, dropped, names = 0, list[Finding](), []
    for place, old in ships.items():
        new = fleet.roster[place] if fleet else None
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
    """The fleet with a ship's losses each on its own system, and a warning for any dropped."""
    damage, dropped = carry_damage_over(old, new)
    is_faulty = any(each.unreadable or each.rule in RECORD_FAULTS for each in new.findings)
    if dropped or is_faulty or not damage.same_as(new.damage):
        path: Steps = ["ships", new.entry, "damage"]
        record = damage_records.damage_data(replace(new, damage=damage)) or None
        document = document.edited(list(edits_between(path, document.get(path), record)))
    return document, dropped
