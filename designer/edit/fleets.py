"""Edits to a fleet: starting one, and adding, changing and removing its ships."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from designer import limits
from designer.analysis.filling import Counts, fill_fleet
from designer.campaign.bills import new_ship_bill
from designer.edit import campaign, refits
from designer.edit.classes import FoundDesign, ensure_design, find_design, find_designs
from designer.edit.designs import copy_design
from designer.edit.keys import set_key
from designer.edit.operation import Operation
from designer.edit.ship_entries import Entries, OpenFleet
from designer.files import writing
from designer.files.document import Document
from designer.files.model import FORMAT
from designer.files.splicing import Steps
from designer.findings import Finding, HullboxError, bad_argument, errors_among
from designer.fleet.default_names import free_ids
from designer.fleet.fleet import Fleet, Listed
from designer.fleet.ship import Ship, ship_of_design
from designer.reading.refits import PENDING_REFIT
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.text.spelling import slug
from designer.text.words import join_some, join_words
from designer.workspace.games import game_reference
from designer.workspace.workspace import Workspace


class ShipPurchase(NamedTuple):
    """Ships to add: their design, their name, and how many."""

    found: FoundDesign
    name: str
    number: int = 1
    price: int = 0  # of each, if the fleet has funds
    free: bool = False
    reserve: bool = False


class FillProposal(NamedTuple):
    """How many of each class would fill a fleet, and whether that is proven to be the best."""

    counts: Counts
    proven: bool


def new_fleet(
    game: GameInfo, path: Path, keys: Mapping[str, object], workspace: Workspace
) -> Document:
    """Return a fleet with these keys, such as its name and limit, and no ships."""
    game_key = game_reference(game, workspace.folder_of(path), workspace)
    head = writing.block({"format": FORMAT, "game": game_key, **keys})
    return workspace.create(path, f"{head}ships: []\n")


def plan_purchase(
    opened: OpenFleet, wanted: str, count: int = 1, name: str | None = None, reserve: bool = False
) -> ShipPurchase:
    """Return a purchase of ships of a design. They take the design's name unless given one."""
    if not isinstance(count, int) or not 1 <= count <= limits.SHIPS:
        raise bad_argument("count", f"the count should be from 1 to {limits.SHIPS:,}.")
    return _purchase_of(find_design(opened, wanted), count, name)._replace(reserve=reserve)


def _purchase_of(found: FoundDesign, count: int, name: str | None = None) -> ShipPurchase:
    price = new_ship_bill(ship_of_design(found.design))
    return ShipPurchase(
        found, name=str(name or found.design.design.name), number=count, price=price
    )


class FillOffer(NamedTuple):
    """Classes to fill a fleet from. Its limit is lowered to what its funds can pay for."""

    fleet: Fleet
    designs: Sequence[FoundDesign]

    @property
    def ships(self) -> list[Ship]:
        """One ship of each."""
        return [self.fleet.recruit(found.design) for found in self.designs]

    def purchases(self, counts: Counts) -> list[ShipPurchase]:
        """Return the purchases of so many of each."""
        offers = zip(self.designs, counts, strict=True)
        return [_purchase_of(found, count) for found, count in offers if count]


def offer_to_fill(opened: OpenFleet, wanted: Iterable[str]) -> FillOffer:
    """Return the legal classes that these names or navies stand for."""
    by_reference: dict[str, FoundDesign] = {}
    for name in wanted:
        by_reference |= {found.reference: found for found in find_designs(opened, name)}
    legal = [each for each in by_reference.values() if not errors_among(each.design.findings)]
    if by_reference and not legal:
        message = "none of those classes is legal in this fleet. Mend them, or offer others."
        raise HullboxError([Finding("cannot-fill", message, opened.fleet.node.place)])
    fleet = opened.fleet
    if fleet.funds is not None and fleet.limit is not None and not fleet.paid_in:
        fleet = replace(fleet, limit=min(fleet.limit, fleet.cost + fleet.funds))
    return FillOffer(fleet, legal)


def propose_fill(offer: FillOffer) -> FillProposal:
    """Return the ships that would bring the fleet closest to its limit."""
    counts, proven = fill_fleet(offer.fleet, offer.ships)
    if counts is None:
        verb = "can meet" if proven else "was found to meet"
        message = f"no choice of those designs {verb} the fleet's requirements. Offer others."
        raise HullboxError([Finding("cannot-fill", message, offer.fleet.node.place)])
    return FillProposal(counts, proven)


def add_ships(opened: OpenFleet, orders: Iterable[ShipPurchase]) -> Operation:
    """Add an entry for each new ship, with a name and an id that no other has."""
    ids, taken = next_ids(opened.fleet), {slug(ship.name) for ship in opened.fleet.roster}
    entries: list[dict[str, Any]] = []
    document, price = opened.document, 0
    for order in orders:
        document, reference = ensure_design(document, order.found)
        price += order.number * order.price
        for name in _fresh_names(order.name, order.number, taken):
            entry: dict[str, Any] = {"design": reference, "name": name, "id": next(ids)}
            if order.free:
                entry["free"] = True
            if order.reserve:
                entry["reserve"] = True
            entries.append(entry)
            taken.add(slug(name))
    names = [entry["name"] for entry in entries]
    document = document.append(["ships"], entries)
    document = campaign.charge_funds(document, opened.fleet, price, f"Bought {join_some(names)}")
    labels = [f"{entry['id']} {entry['name']}" for entry in entries]
    return opened.operation(f"Added {join_some(labels, most=1)}", document)


def remove_ship(opened: OpenFleet, ship: Listed) -> Operation:
    """Take a ship out. The others keep their names and ids."""
    document = Entries.of(opened).without(ship).finish()
    return opened.operation(f"Removed {ship.id} {ship.name}", document)


def reorder_ship(opened: OpenFleet, ship: Listed, before: Listed | None) -> Operation:
    """Put a ship just ahead of another on the roster, or else last. All keep names and ids."""
    return opened.operation(f"Moved {ship.name}", Entries.of(opened).moved(ship, before).finish())


def with_classes(opened: OpenFleet, references: Mapping[Ship, str]) -> Document:
    """Point these ships at other references for the same classes. This is not a refit."""
    entries = Entries.of(opened)
    to_split = set()
    for ship, reference in references.items():
        for sister in entries.ships[ship.entry]:
            if not isinstance(sister, Ship) or references.get(sister) != reference:
                to_split.add(ship.entry)
    entries = entries.split(to_split)
    document = entries.document
    by_entry = {entries.positions[ship]: reference for ship, reference in references.items()}
    for entry, reference in by_entry.items():
        is_plain = isinstance(document.get(["ships", entry]), str)
        path: Steps = ["ships", entry] if is_plain else ["ships", entry, "design"]
        document = document.set(path, reference)
    return document


def give_own_file(opened: OpenFleet, design: Appraisal, path: Path) -> Operation:
    """Copy a sample, or move a class that is written in the fleet, to a file that its ships use."""
    workspace, name = opened.workspace, str(design.design.name)
    for ship in opened.fleet.awaiting_refit:
        if ship.refit and design in (ship.appraisal, ship.refit.design):
            raise pending_refit_error(ship)
    reference = workspace.reference(path, workspace.folder_of(opened.document.path))
    ships = (ship for ship in opened.fleet.ships if ship.appraisal is design)
    document = with_classes(opened, dict.fromkeys(ships, reference))
    if design.node.place.file == opened.fleet.file:
        document = document.delete(design.node.place.key)
    copy = copy_design(design, name, path, workspace)
    return Operation(f"Gave {name} a file of its own", [copy, document], read=[opened.fleet])


def pending_refit_error(ship: Ship) -> HullboxError:
    """Return the error for an edit that is refused while a ship waits for a refit."""
    message = f"the class of {ship.name} has changed. Settle that refit first. Nothing was changed."
    return HullboxError([Finding(PENDING_REFIT, message, ship.place)])


def change_ship(
    opened: OpenFleet, ship: Listed, changes: Sequence[tuple[Steps, object]]
) -> Operation:
    """Set keys of one ship's entry. A value of None removes its key."""
    entries = Entries.of(opened).split([ship.entry])
    document = entries.document
    entry: list[str | int] = ["ships", entries.positions[ship]]
    for path, value in changes:
        if list(path) == ["design"] and isinstance(value, str):
            document, reference = ensure_design(document, find_design(opened, value))
            document = set_key(document, [*entry, *path], reference)
        elif value is not None or document.has([*entry, *path]):
            document = set_key(document, [*entry, *path], value)
    document = replace(entries, document=document).finish(changed=ship)
    keys = list(dict.fromkeys(str(path[0]) for path, _ in changes))
    title = f"Changed the {join_words(keys, 'and')} of {ship.name}"
    if isinstance(ship, Ship) and ("design" in keys or "loadout" in keys):
        by_index = {opened.fleet.roster.index(ship): ship}
        return refits.refit_operation(
            opened,
            document,
            by_index,
            title,
            to_latest="design" in keys,
            carries_damage="damage" not in keys,
        )
    return opened.operation(title, document)


def next_ids(fleet: Fleet) -> Iterator[str]:
    """Return unused ids, counting on from the fleet's highest."""
    ids = {ship.id for ship in fleet.roster}
    tails = (
        ship_id.removeprefix(fleet.prefix) for ship_id in ids if ship_id.startswith(fleet.prefix)
    )
    highest = max((int(tail) for tail in tails if tail.isdecimal()), default=0)
    return free_ids(fleet.prefix, ids, highest + 1)


def _fresh_names(stem: str, count: int, taken: set[str]) -> list[str]:
    """Return unused names: the stem alone for a first single ship, or else numbered."""
    if count == 1 and not taken & {slug(stem), slug(f"{stem} 1")}:
        return [stem]
    first = 2 if slug(stem) in taken else 1
    numbered = (f"{stem} {n}" for n in range(first, first + count + len(taken)))
    return [name for name in numbered if slug(name) not in taken][:count]
