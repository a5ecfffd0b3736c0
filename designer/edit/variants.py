"""Variants: moves a class's edits into a new class, and restores the old one."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from string import ascii_uppercase

from designer.edit.fleets import with_classes
from designer.edit.operation import Operation
from designer.edit.ship_entries import OpenFleet, open_fleet_with_faults
from designer.files.document import Document
from designer.files.file_names import FileNames
from designer.files.shipped import is_installed
from designer.files.source import decode
from designer.files.splicing import Steps
from designer.files.tree import Map, Node, as_list, plain
from designer.findings import HullboxError, input_error
from designer.fleet.ship import Ship
from designer.fleet.versions import COSMETIC_KEYS, comparable_content, without_looks
from designer.reading.dependants import dependants_of
from designer.reading.free_paths import free_path, is_free
from designer.workspace.workspace import Workspace


def earlier_class(ship: Ship) -> Map | None:
    """Return the keys of the class that a ship awaiting refit paid for, unless it changed class."""
    if ship.refit and ship.version and ship.version.reference == ship.refit.version.reference:
        return ship.version.node
    return None


def variant_for(opened: OpenFleet, ship: Ship) -> Operation:
    """Cancel a pending refit: make the edited class a variant, and restore the paid-for one."""
    assert ship.refit and ship.version
    old, place = earlier_class(ship), ship.refit.design.node.place
    if old is None:
        message = (
            f"{ship.name} has been given another class, so there is none to put back. "
            f'Refit it, or change its design back to "{ship.version.reference}".'
        )
        raise input_error("cannot-edit", message, ship.place)
    if place.file == opened.fleet.file:
        return _variant_in_fleet(opened, place.key, old)
    return variant_of_file(Path(place.file), old, opened.workspace)


def variant_of_file(path: Path, old: Map, workspace: Workspace) -> Operation:
    """Make a variant of a design file. Only ships that paid for the edited class move to it."""
    if is_installed(path):
        raise input_error("cannot-edit", "this class is one of Hullbox's own. Refit its ships.")
    current = workspace.open(path)
    restored = _last_saved_version(current, old, workspace) or _with_keys_of(old, current, ())
    name = _variant_name(current.tree, restored.tree, partial(has_free_file, path, workspace))
    new_path = free_path(name, path.parent, workspace, path.suffix)
    variant = workspace.document(new_path, current.set(["name"], name).source)
    fleets = [user.path for user in dependants_of(path, workspace) if user.kind == "fleet"]
    moved = []
    for fleet in fleets:
        with suppress(HullboxError):  # one that cannot be read has its note, and loses nothing
            opened = open_fleet_with_faults(workspace.open(fleet), workspace)
            reference = workspace.reference(new_path, workspace.folder_of(fleet))
            ships = _ships_paid_for(opened, workspace.tree(path))
            if ships:
                moved.append(with_classes(opened, dict.fromkeys(ships, reference)))
    return Operation(
        f"Made the variant {name}", [variant, restored, *moved], also_in_history=fleets
    )


def _variant_in_fleet(opened: OpenFleet, key: Steps, old: Map) -> Operation:
    current = opened.document.get(key)
    taken = [str(design["name"]) for design in as_list(opened.document.get(["designs"]))]
    name = _variant_name(current, old, lambda name: name not in taken)
    # The ships that stay may have been following the class by its new name.
    staying = [
        ship for ship in opened.fleet.ships if ship.refit and ship.refit.design.node is current
    ]
    references = dict.fromkeys(staying, str(old["name"]))
    document = with_classes(
        opened, references | dict.fromkeys(_ships_paid_for(opened, current), name)
    )
    document = _with_keys_of(old, document, key).append(
        ["designs"], [plain(current) | {"name": name}]
    )
    return opened.operation(f"Made the variant {name}", document)


def _ships_paid_for(opened: OpenFleet, design: Node) -> Sequence[Ship]:
    """Return the ships that a fleet with funds has paid for at this design's current version."""
    if opened.fleet.funds is None:
        return []
    return [ship for ship in opened.fleet.ships if ship.appraisal.node is design]


def _last_saved_version(current: Document, old: Map, workspace: Workspace) -> Document | None:
    """Return the last saved file that matches `old`, with its comments, notes and places."""
    for data in workspace.saved_versions(current.path):
        with suppress(HullboxError):
            earlier = workspace.document(
                current.path, decode(data, str(current.path)), saved=current.saved
            )
            if comparable_content(earlier.tree) == comparable_content(old):
                return earlier
    return None


def _with_keys_of(old: Map, document: Document, key: Steps) -> Document:
    """Restore a design's earlier keys, keeping its current appearance."""
    for name in list(document.get(key)):
        if name not in COSMETIC_KEYS and name not in old:
            document = document.delete([*key, name])
    for name, value in without_looks(old).items():
        document = document.set([*key, name], value)
    return document


def has_free_file(beside: Path, workspace: Workspace, name: str) -> bool:
    """Return whether a design of this name could have a file of its own, beside another."""
    return is_free(beside.with_name(FileNames().claim(name) + beside.suffix), workspace)


def _variant_name(current: Map, old: Map, is_available: Callable[[str], bool]) -> str:
    """Return the design's new name if it was renamed, or else the old one with a free letter."""
    if current["name"] != old["name"]:
        return str(current["name"])
    return lettered_name(str(old["name"]), is_available)


def lettered_name(name: str, is_available: Callable[[str], bool]) -> str:
    """Return a name with the first letter that is available, from B on."""
    stem = re.sub(r" [B-Z]$", "", name)
    names = [f"{stem} {letter}" for letter in ascii_uppercase[1:] if f"{stem} {letter}" != name]
    return next(filter(is_available, names), names[-1])
