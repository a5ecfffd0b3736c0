"""Edits to a fleet: starting one, and adding, changing and removing its ships."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from designer import limits
from designer.analysis.filling import fill_fleet
from designer.edit import campaign
from designer.edit.classes import Found, find_design, find_designs, holding
from designer.edit.entries import Entries, OpenFleet
from designer.edit.keys import set_key
from designer.edit.review import preview
from designer.files import writing
from designer.files.document import Document
from designer.files.edits import edits_between
from designer.files.model import FORMAT
from designer.files.spelling import slug
from designer.files.splicing import Steps
from designer.findings import Finding, HullboxError, bad_argument
from designer.fleet import records
from designer.fleet.fleet import Fleet, Listed
from designer.fleet.naming import free_ids
from designer.fleet.ship import Ship, loaded
from designer.games.game import Game
from designer.play.record import carried_over
from designer.play.yard import new_ship_bill, refit_bill
from designer.rules.appraisal import Appraisal
from designer.workspace.games import reference_to
from designer.workspace.workspace import Workspace

Changed = tuple[Document, list[Finding]]  # a fleet, and a warning for each loss that a refit drops


class Order(NamedTuple):
    """Ships to add: their design, their name, and how many."""

    found: Found
    name: str
    number: int = 1
    price: int = 0  # of each, if the fleet has funds
    free: bool = False


class Proposal(NamedTuple):
    """What would fill a fleet, and whether that is known to be the best."""

    orders: Sequence[Order]
    proven: bool


def new_fleet(game: Game, path: Path, keys: Mapping[str, object], workspace: Workspace) -> Document:
    """A fleet with these keys, such as its name and limit, and no ships."""
    named = reference_to(game, workspace.folder_of(path), workspace)
    head = writing.block({"format": FORMAT, "game": named, **keys})
    return workspace.create(path, f"{head}ships: []\n")


def order(opened: OpenFleet, wanted: str, count: int = 1, name: str | None = None) -> Order:
    """An order for ships of a design. Unless they are given a name, they take the design's."""
    if not isinstance(count, int) or not 1 <= count <= limits.SHIPS:
        raise bad_argument("count", f"the count should be from 1 to {limits.SHIPS:,}.")
    return _order_of(find_design(opened, wanted), count, name)


def _order_of(found: Found, count: int, name: str | None = None) -> Order:
    return Order(
        found, str(name or found.design.design.name), count, new_ship_bill(loaded(found.design))
    )


def propose_fill(opened: OpenFleet, wanted: Iterable[str]) -> Proposal:
    """The ships of these designs that would bring the fleet closest to its limit."""
    designs = {f.reference: f for each in wanted for f in find_designs(opened, each)}.values()
    fleet = opened.fleet
    if fleet.funds is not None and fleet.limit is not None and not fleet.paid_in:
        fleet = replace(fleet, limit=min(fleet.limit, fleet.cost + fleet.funds))
    counts, proven = fill_fleet(fleet, [fleet.recruit(each.design) for each in designs])
    if counts is None:
        verb = "can meet" if proven else "was found to meet"
        message = f"no choice of those designs {verb} the fleet's requirements. Offer others."
        raise HullboxError([Finding("cannot-fill", message, opened.document.place)])
    offers = zip(designs, counts, strict=True)
    return Proposal([_order_of(found, count) for found, count in offers if count], proven)


def add_ships(opened: OpenFleet, orders: Iterable[Order]) -> Document:
    """Add an entry for each new ship, with a name and an id that no other has."""
    ids, taken = next_ids(opened.fleet), {slug(ship.name) for ship in opened.fleet.ships}
    entries: list[dict[str, Any]] = []
    document, price = opened.document, 0
    for each in orders:
        document, reference = holding(document, each.found)
        price += each.number * each.price
        for name in _fresh_names(each.name, each.number, taken):
            entry = {"design": reference, "name": name, "id": next(ids)}
            entries.append(entry | ({"free": True} if each.free else {}))
            taken.add(slug(name))
    bought = f"Bought {campaign.names([entry['name'] for entry in entries])}"
    return campaign.paid(document.append(["ships"], entries), opened.fleet, price, bought)


def remove_ship(opened: OpenFleet, ship: Listed) -> Document:
    """Take a ship out. The others keep their names and ids."""
    return Entries.of(opened).without(ship).settled()


def reorder_ship(opened: OpenFleet, ship: Listed, before: Listed | None) -> Document:
    """Put a ship just ahead of another on the roster, or else last. All keep names and ids."""
    return Entries.of(opened).moved(ship, before).settled()


def point_at(opened: OpenFleet, design: Appraisal, path: Path) -> Document:
    """Give the ships of a design the one in this file, and drop the old if the fleet holds it."""
    document, workspace = Entries.of(opened).document, opened.workspace
    reference = workspace.reference(path, workspace.folder_of(document.path))
    entries = dict.fromkeys(ship.entry for ship in opened.fleet.ships if ship.appraisal is design)
    for entry in entries:
        is_plain = isinstance(document.get(["ships", entry]), str)
        document = document.set(
            ["ships", entry] if is_plain else ["ships", entry, "design"], reference
        )
    if design.node.place.file == opened.fleet.file:
        document = document.delete(design.node.place.key)
    return document


def refit_class(opened: OpenFleet, new: Document) -> Changed:
    """The fleet as it must be once one of its designs' files holds this instead."""
    real, after = opened.workspace.store.real, opened.workspace.including(new)
    ships = [s for s in opened.fleet.ships if real(s.appraisal.node.place.file) == real(new.path)]
    entries = Entries.of(opened).stated(ship.entry for ship in ships if ship.damage.as_data())
    document, price, dropped = entries.document, 0, list[Finding]()
    now = {
        (ship.name, ship.id): ship
        for fleet in preview(document, after).fleets
        for ship in fleet.ships
    }
    for old in ships:
        if (ship := now.get((old.name, old.id))) and ship.complete:
            document, lost = _with_damage_kept(document, old, ship)
            price, dropped = price + refit_bill(old, ship), [*dropped, *lost]
    what = f"Refitted {campaign.names([ship.name for ship in ships])}"
    return campaign.paid(document, opened.fleet, price, what) if ships else document, dropped


def change_ship(
    opened: OpenFleet, ship: Listed, changes: Sequence[tuple[Steps, object]]
) -> Changed:
    """Set keys of one ship's entry. A value of None removes its key."""
    entries = Entries.of(opened).stated([ship.entry])
    document = entries.document
    entry: list[str | int] = ["ships", entries.positions[ship]]
    for path, value in changes:
        if list(path) == ["design"] and isinstance(value, str):
            document, reference = holding(document, find_design(opened, value))
            document = set_key(document, [*entry, *path], reference)
        elif value is not None or document.has([*entry, *path]):
            document = set_key(document, [*entry, *path], value)
    document = replace(entries, document=document).settled(changed=ship)
    refitted = {str(path[0]) for path, _ in changes}
    if isinstance(ship, Ship) and refitted & {"design", "loadout"} and "damage" not in refitted:
        return _refitted(opened, document, ship, entries.positions[ship])
    return document, []


def _refitted(opened: OpenFleet, document: Document, old: Ship, index: int) -> Changed:
    """The fleet with a refit paid for, and each of the ship's losses kept on its own system."""
    fleets = preview(document, opened.workspace).fleets
    new = next((s for fleet in fleets for s in fleet.ships if s.entry == index), None)
    if new is None or not new.complete:  # saving will say why
        return document, []
    document, dropped = _with_damage_kept(document, old, new)
    return campaign.paid(
        document, opened.fleet, refit_bill(old, new), f"Refitted {new.name}"
    ), dropped


def _with_damage_kept(document: Document, old: Ship, new: Ship) -> Changed:
    damage, dropped = carried_over(old, new)
    path: Steps = ["ships", new.entry, "damage"]
    if (
        dropped
        or not damage.same_as(new.damage)
        or any(f.unreadable or f.rule == records.GONE for f in new.findings)
    ):
        record = records.written(replace(new, damage=damage)) or None
        document = document.edited(list(edits_between(path, document.get(path), record)))
    return document, dropped


def next_ids(fleet: Fleet) -> Iterator[str]:
    """Ids that count on from the fleet's highest."""
    ids = {ship.id for ship in fleet.ships}
    tails = (each.removeprefix(fleet.prefix) for each in ids if each.startswith(fleet.prefix))
    highest = max((int(tail) for tail in tails if tail.isdecimal()), default=0)
    return free_ids(fleet.prefix, ids, highest + 1)


def _fresh_names(stem: str, count: int, taken: set[str]) -> list[str]:
    """The stem alone for the first of its name, and else the stem with the next free numbers."""
    if count == 1 and not taken & {slug(stem), slug(f"{stem} 1")}:
        return [stem]
    first = 2 if slug(stem) in taken else 1
    numbered = (f"{stem} {n}" for n in range(first, first + count + len(taken)))
    return [name for name in numbered if slug(name) not in taken][:count]
