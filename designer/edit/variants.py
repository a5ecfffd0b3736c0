"""Variants: the edits to a class moved into a class of their own, and the old one put back."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from string import ascii_uppercase

from designer.edit.fleets import with_classes
from designer.edit.operation import Operation
from designer.edit.ship_entries import OpenFleet, open_to_mend
from designer.files.document import Document
from designer.files.file_names import FileNames
from designer.files.shipped import is_installed
from designer.files.source import decode
from designer.files.splicing import Steps
from designer.files.tree import Map, Node, as_list, plain
from designer.findings import HullboxError, input_error
from designer.fleet.ship import Ship
from designer.fleet.versions import LOOKS, without_cosmetics, without_looks
from designer.reading.dependants import dependants_of
from designer.reading.free_paths import free_path, is_free
from designer.workspace.workspace import Workspace


def earlier_class(ship: Ship) -> Map | None:
    """The keys that a waiting ship's class had, unless it is the ship that was given another."""
    if ship.refit and ship.version and ship.version.reference == ship.refit.version.reference:
        return ship.version.node
    return None


def variant_for(opened: OpenFleet, ship: Ship) -> Operation:
    """Settle a ship's refit the other way: its class goes back to what was paid for."""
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
    """Ships that were paid for as the class now is go with the variant, and the rest stay."""
    if is_installed(path):
        raise input_error("cannot-edit", "this class is one of Hullbox's own. Refit its ships.")
    now = workspace.open(path)
    restored = _as_last_saved(now, old, workspace) or _with_keys_of(old, now, ())
    name = _variant_name(now.tree, restored.tree, partial(_has_free_file, path, workspace))
    new_path = free_path(name, path.parent, workspace, path.suffix)
    variant = workspace.document(new_path, now.set(["name"], name).source)
    fleets = [each.path for each in dependants_of(path, workspace) if each.kind == "fleet"]
    moved = []
    for fleet in fleets:
        with suppress(HullboxError):  # one that cannot be read has its note, and loses nothing
            opened = open_to_mend(workspace.open(fleet), workspace)
            reference = workspace.reference(new_path, workspace.folder_of(fleet))
            ships = _paid_for_as_now(opened, workspace.tree(path))
            moved += [with_classes(opened, dict.fromkeys(ships, reference))] if ships else []
    return Operation(
        f"Made the variant {name}", [variant, restored, *moved], also_in_history=fleets
    )


def _variant_in_fleet(opened: OpenFleet, key: Steps, old: Map) -> Operation:
    now = opened.document.get(key)
    taken = [str(each["name"]) for each in as_list(opened.document.get(["designs"]))]
    name = _variant_name(now, old, lambda name: name not in taken)
    # The ships that stay may have been following the class by its new name.
    staying = [ship for ship in opened.fleet.ships if ship.refit and ship.refit.design.node is now]
    references = dict.fromkeys(staying, str(old["name"]))
    document = with_classes(opened, references | dict.fromkeys(_paid_for_as_now(opened, now), name))
    document = _with_keys_of(old, document, key).append(["designs"], [plain(now) | {"name": name}])
    return opened.operation(f"Made the variant {name}", document)


def _paid_for_as_now(opened: OpenFleet, design: Node) -> Sequence[Ship]:
    if opened.fleet.funds is None:
        return []
    return [ship for ship in opened.fleet.ships if ship.appraisal.node is design]


def _as_last_saved(now: Document, old: Map, workspace: Workspace) -> Document | None:
    """The file just as it was before the edits, with its comments, notes and places."""
    for data in workspace.saved_versions(now.path):
        with suppress(HullboxError):
            earlier = workspace.document(now.path, decode(data, str(now.path)), saved=now.saved)
            if without_cosmetics(earlier.tree) == without_cosmetics(old):
                return earlier
    return None


def _with_keys_of(old: Map, document: Document, key: Steps) -> Document:
    """A design with its earlier keys, and the looks that it has."""
    for name in list(document.get(key)):
        if name not in LOOKS and name not in old:
            document = document.delete([*key, name])
    for name, value in without_looks(old).items():
        document = document.set([*key, name], value)
    return document


def _has_free_file(beside: Path, workspace: Workspace, name: str) -> bool:
    return is_free(beside.with_name(FileNames().claim(name) + beside.suffix), workspace)


def _variant_name(now: Map, old: Map, is_available: Callable[[str], bool]) -> str:
    """The name that the player has given it, or else the old one with a letter."""
    if now["name"] != old["name"]:
        return str(now["name"])
    names = [f"{old['name']} {letter}" for letter in ascii_uppercase[1:]]
    return next(filter(is_available, names), names[-1])
