"""Edits to a fleet: starting one, and adding, changing and removing its ships."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from designer import limits
from designer.analysis.filling import fill_fleet
from designer.campaign.bills import new_ship_bill
from designer.edit import campaign, refits
from designer.edit.classes import FoundDesign, find_design, find_designs, holding
from designer.edit.designs import copy_design
from designer.edit.keys import set_key
from designer.edit.operation import Operation
from designer.edit.ship_entries import Entries, OpenFleet
from designer.files import writing
from designer.files.document import Document
from designer.files.model import FORMAT
from designer.files.splicing import Steps
from designer.findings import Finding, HullboxError, bad_argument
from designer.fleet.default_names import free_ids
from designer.fleet.fleet import Fleet, Listed
from designer.fleet.ship import Ship, ship_of_design
from designer.reading.refits import UNSETTLED
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.text.spelling import slug
from designer.text.words import join_some, join_words
from designer.workspace.games import reference_to
from designer.workspace.workspace import Workspace


class ShipPurchase(NamedTuple):
    """Ships to add: their design, their name, and how many."""

    found: FoundDesign
    name: str
    number: int = 1
    price: int = 0  # of each, if the fleet has funds
    free: bool = False


class FillProposal(NamedTuple):
    """What would fill a fleet, and whether that is known to be the best."""

    orders: Sequence[ShipPurchase]
    proven: bool


def new_fleet(
    game: GameInfo, path: Path, keys: Mapping[str, object], workspace: Workspace
) -> Document:
    """A fleet with these keys, such as its name and limit, and no ships."""
    named = reference_to(game, workspace.folder_of(path), workspace)
    head = writing.block({"format": FORMAT, "game": named, **keys})
    return workspace.create(path, f"{head}ships: []\n")


def plan_purchase(
    opened: OpenFleet, wanted: str, count: int = 1, name: str | None = None
) -> ShipPurchase:
    """An order for ships of a design. Unless they are given a name, they take the design's."""
    if not isinstance(count, int) or not 1 <= count <= limits.SHIPS:
        raise bad_argument("count", f"the count should be from 1 to {limits.SHIPS:,}.")
    return _order_of(find_design(opened, wanted), count, name)


def _order_of(found: FoundDesign, count: int, name: str | None = None) -> ShipPurchase:
    return ShipPurchase(
        found,
        str(name or found.design.design.name),
        count,
        new_ship_bill(ship_of_design(found.design)),
    )


def propose_fill(opened: OpenFleet, wanted: Iterable[str]) -> FillProposal:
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
    return FillProposal([_order_of(found, count) for found, count in offers if count], proven)


def add_ships(opened: OpenFleet, orders: Iterable[ShipPurchase]) -> Operation:
    """Add an entry for each new ship, with a name and an id that no other has."""
    ids, taken = next_ids(opened.fleet), {slug(ship.name) for ship in opened.fleet.roster}
    entries: list[dict[str, Any]] = []
    document, price = opened.document, 0
    for each in orders:
        document, reference = holding(document, each.found)
        price += each.number * each.price
        for name in _fresh_names(each.name, each.number, taken):
            entry = {"design": reference, "name": name, "id": next(ids)}
            entries.append(entry | ({"free": True} if each.free else {}))
            taken.add(slug(name))
    names = [entry["name"] for entry in entries]
    document = document.append(["ships"], entries)
    document = campaign.charge_funds(document, opened.fleet, price, f"Bought {join_some(names)}")
    labels = [f"{entry['id']} {entry['name']}" for entry in entries]
    return opened.operation(f"Added {join_some(labels, most=1)}", document)


def remove_ship(opened: OpenFleet, ship: Listed) -> Operation:
    """Take a ship out. The others keep their names and ids."""
    document = Entries.of(opened).without(ship).settled()
    return opened.operation(f"Removed {ship.id} {ship.name}", document)


def reorder_ship(opened: OpenFleet, ship: Listed, before: Listed | None) -> Operation:
    """Put a ship just ahead of another on the roster, or else last. All keep names and ids."""
    return opened.operation(f"Moved {ship.name}", Entries.of(opened).moved(ship, before).settled())


def with_classes(opened: OpenFleet, references: Mapping[Ship, str]) -> Document:
    """The fleet with these ships' classes found in other places. That is no refit."""
    entries = Entries.of(opened)
    mixed = {
        ship.entry
        for ship, reference in references.items()
        for sister in entries.ships[ship.entry]
        if not isinstance(sister, Ship) or references.get(sister) != reference
    }
    entries = entries.stated(mixed)
    document = entries.document
    for entry, reference in {entries.positions[s]: ref for s, ref in references.items()}.items():
        is_plain = isinstance(document.get(["ships", entry]), str)
        path: Steps = ["ships", entry] if is_plain else ["ships", entry, "design"]
        document = document.set(path, reference)
    return document


def give_own_file(opened: OpenFleet, design: Appraisal, path: Path) -> Operation:
    """Copy a sample, or move a class that is written in the fleet, to a file that its ships use."""
    workspace, name = opened.workspace, str(design.design.name)
    for ship in opened.fleet.awaiting_refit:
        if ship.refit and design in (ship.appraisal, ship.refit.design):
            raise must_settle_first(ship)
    reference = workspace.reference(path, workspace.folder_of(opened.document.path))
    ships = (ship for ship in opened.fleet.ships if ship.appraisal is design)
    document = with_classes(opened, dict.fromkeys(ships, reference))
    if design.node.place.file == opened.fleet.file:
        document = document.delete(design.node.place.key)
    copy = copy_design(design, name, path, workspace)
    return Operation(f"Gave {name} a file of its own", [copy, document], read=[opened.fleet])


def must_settle_first(ship: Ship) -> HullboxError:
    """The error for an act that cannot be made while a ship waits for a refit."""
    message = f"the class of {ship.name} has changed. Settle that refit first. Nothing was changed."
    return HullboxError([Finding(UNSETTLED, message, ship.place)])


def change_ship(
    opened: OpenFleet, ship: Listed, changes: Sequence[tuple[Steps, object]]
) -> Operation:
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
    keys = list(dict.fromkeys(str(path[0]) for path, _ in changes))
    title = f"Changed the {join_words(keys, 'and')} of {ship.name}"
    if isinstance(ship, Ship) and ("design" in keys or "loadout" in keys):
        place = {opened.fleet.roster.index(ship): ship}
        return refits.refit_operation(
            opened,
            document,
            place,
            title,
            to_latest="design" in keys,
            carries_damage="damage" not in keys,
        )
    return opened.operation(title, document)


def next_ids(fleet: Fleet) -> Iterator[str]:
    """Ids that count on from the fleet's highest."""
    ids = {ship.id for ship in fleet.roster}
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
