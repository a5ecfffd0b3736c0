"""The classes that a fleet can be given. One from the library is copied into the fleet."""

from pathlib import Path
from typing import Any, NamedTuple

from designer.edit.ship_entries import OpenFleet
from designer.files import shipped
from designer.files.document import Document
from designer.files.tree import Map, as_list, plain, text_at, tree_at
from designer.findings import HullboxError
from designer.reading.classes import unknown_class
from designer.reading.designs import require_complete
from designer.reading.fleet_classes import FleetClasses
from designer.rules.appraisal import Appraisal
from designer.text.spelling import free_name, key_name, slug
from designer.views import portable
from designer.workspace.library import matching_classes, only_match


class FoundDesign(NamedTuple):
    """A design under a fleet's rules, and how the fleet's file can have it."""

    reference: str
    design: Appraisal
    copy: dict[str, Any] | None = None  # its keys, if the file must hold it


def find_design(opened: OpenFleet, wanted: str) -> FoundDesign:
    """`wanted` is a design in the fleet, a path, an event's stock, a sample, or in the library."""
    document, workspace = opened.document, opened.workspace
    reader, reference = FleetClasses(document.tree, workspace), wanted.replace("\\", "/")
    path = next(filter(workspace.is_file, (Path(wanted), Path(f"{wanted}.yaml"))), None)
    if slug(wanted) not in reader.inline:
        if path:
            reference = workspace.reference(path, workspace.folder_of(document.path))
        elif copy := _to_copy(opened, reader, text_at(reference, document.place)):
            return _found(reader, reader.appraised(tree_at(copy, document.place)), wanted, copy)
    typed = text_at(reference, document.place)
    design = reader.design(typed)
    is_own = slug(wanted) in reader.inline
    return _found(reader, design, reference if is_own else reader.version(typed).reference)


def find_designs(opened: OpenFleet, wanted: str) -> list[FoundDesign]:
    """The same, except that words such as a navy's name stand for all the classes that they fit."""
    classes = matching_classes(opened.workspace.library.classes(opened.fleet.game.name), wanted)
    try:
        return [find_design(opened, wanted)]
    except HullboxError:
        if len({slug(each.name) for each in classes}) < 2:
            raise
    return [find_design(opened, each.reference) for each in classes]


def _found(
    reader: FleetClasses,
    design: Appraisal | None,
    reference: str,
    copy: dict[str, Any] | None = None,
) -> FoundDesign:
    if design is None:
        raise HullboxError(reader.faults)
    return FoundDesign(reference, require_complete(design), copy)


def _to_copy(opened: OpenFleet, reader: FleetClasses, wanted: str) -> dict[str, Any] | None:
    """The keys of a class that is stock or in the library, as this fleet should hold them."""
    game, workspace, fleet = reader.game, opened.workspace, opened.document
    if node := reader.stock_design(wanted):
        keys = portable.stock_data(node, game, workspace)
    elif _is_a_file(reader, wanted):
        return None
    elif found := only_match(workspace.library.classes(game.name), wanted, fleet.place):
        keys = {key: value for key, value in found.design.items() if key not in ("format", "game")}
    elif Path(wanted).suffix or "/" in wanted or not workspace.library.names():
        return None  # the fleet's reader says what is missing
    else:
        others = (
            *(str(each["name"]) for each in reader.inline.values()),
            *shipped.samples(game.name),
        )
        raise unknown_class(wanted, others, workspace, game)
    usual = {"faction": game.faction, "edition": game.edition}
    return keys | {
        key: name for key, name in usual.items() if name and key not in keys and fleet.get([key])
    }


def _is_a_file(reader: FleetClasses, wanted: str) -> bool:
    try:
        return reader.workspace.is_file(reader.path_of(wanted))
    except HullboxError:
        return False


def with_design(document: Document, data: dict[str, Any]) -> tuple[Document, str]:
    """The fleet with this design, under a name that hides nothing that its ships use."""
    held = [plain(node) for node in as_list(document.get(["designs"]))]
    content = plain(tree_at(data | {"name": ""}, document.place))
    for other in held:
        same_name = slug(other["name"]).partition("-(")[0] == slug(data["name"])
        if same_name and {key_name(k): v for k, v in other.items()} | {"name": ""} == content:
            return document, other["name"]
    entries = as_list(document.get(["ships"]))
    taken = [entry.get("design") if isinstance(entry, Map) else entry for entry in entries]
    taken += [other["name"] for other in held]
    name = free_name(data["name"], {slug(str(each)) for each in taken})
    return document.append(["designs"], [data | {"name": name}]), name


def holding(document: Document, found: FoundDesign) -> tuple[Document, str]:
    """The fleet, ready for a ship of this design, and how that ship should refer to it."""
    return with_design(document, found.copy) if found.copy else (document, found.reference)
