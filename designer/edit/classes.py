"""Finds the class to give a fleet's ship. A stock or library class is copied into the fleet."""

from pathlib import Path
from typing import Any, NamedTuple

from designer.edit.ship_entries import OpenFleet
from designer.files import shipped
from designer.files.document import Document
from designer.files.tree import as_list, plain, text_at, tree_at
from designer.findings import HullboxError
from designer.reading.classes import unknown_class
from designer.reading.designs import require_complete
from designer.reading.fleet_classes import FleetClasses
from designer.reading.references import design_file, design_references
from designer.rules.appraisal import Appraisal
from designer.text.spelling import free_name, key_name, slug
from designer.views import portable
from designer.workspace.library import matching_classes, only_match


class FoundDesign(NamedTuple):
    """A design appraised under a fleet's rules, and how the fleet's file can refer to it."""

    reference: str
    design: Appraisal
    copy: dict[str, Any] | None = None  # its keys, if it must be copied into the file


def find_design(opened: OpenFleet, wanted: str) -> FoundDesign:
    """Find a design in the fleet, at a path, in an event's stock, the samples or the library."""
    document, workspace = opened.document, opened.workspace
    fleet_classes = FleetClasses(document.tree, workspace)
    reference = wanted.replace("\\", "/")
    path = design_file(wanted, workspace)
    is_inline = slug(wanted) in fleet_classes.inline
    if path and not is_inline:
        reference = workspace.reference(path, workspace.folder_of(document.path))
    elif not is_inline:
        copy = _keys_to_copy(opened, fleet_classes, text_at(reference, document.place))
        if copy:
            return _require_found(
                fleet_classes, fleet_classes.appraised(tree_at(copy, document.place)), wanted, copy
            )
    typed = text_at(reference, document.place)
    design = fleet_classes.design(typed)
    return _require_found(
        fleet_classes, design, reference if is_inline else fleet_classes.version(typed).reference
    )


def find_designs(opened: OpenFleet, wanted: str) -> list[FoundDesign]:
    """Like `find_design`, but a name such as a navy's finds every library class that it matches."""
    matches = matching_classes(opened.workspace.library.classes(opened.fleet.game.name), wanted)
    try:
        return [find_design(opened, wanted)]
    except HullboxError:
        if len({slug(match.name) for match in matches}) < 2:
            raise
    return [find_design(opened, match.reference) for match in matches]


def _require_found(
    fleet_classes: FleetClasses,
    design: Appraisal | None,
    reference: str,
    copy: dict[str, Any] | None = None,
) -> FoundDesign:
    if design is None:
        raise HullboxError(fleet_classes.faults)
    return FoundDesign(reference, require_complete(design), copy)


def _keys_to_copy(
    opened: OpenFleet, fleet_classes: FleetClasses, wanted: str
) -> dict[str, Any] | None:
    """Return the keys to copy into the fleet for a stock or library class, or else None."""
    game, workspace, fleet = fleet_classes.game, opened.workspace, opened.document
    node = fleet_classes.stock_design(wanted)
    if node:
        keys = dict(portable.stock_data(node, game, workspace))
    elif _is_a_file(fleet_classes, wanted):
        return None
    else:
        match = only_match(workspace.library.classes(game.name), wanted, fleet.place)
        if not match:
            if Path(wanted).suffix or "/" in wanted or not workspace.library.names():
                return None  # reading the fleet will report what is missing
            inline = [str(design["name"]) for design in fleet_classes.inline.values()]
            raise unknown_class(wanted, [*inline, *shipped.samples(game.name)], workspace, game)
        keys = {key: value for key, value in match.design.items() if key not in ("format", "game")}
    # State the game's defaults, or the copy would inherit the fleet's faction and edition.
    for key, default in (("faction", game.faction), ("edition", game.edition)):
        if default and fleet.get([key]):
            keys.setdefault(key, default)
    return keys


def _is_a_file(fleet_classes: FleetClasses, wanted: str) -> bool:
    try:
        return fleet_classes.workspace.is_file(fleet_classes.path_of(wanted))
    except HullboxError:
        return False


def with_design(document: Document, data: dict[str, Any]) -> tuple[Document, str]:
    """Add a design to a fleet unless it is there already, and return the document and its name.

    The name is changed if it would hide another design that the fleet uses.
    """
    existing = [plain(node) for node in as_list(document.get(["designs"]))]
    content = plain(tree_at(data | {"name": ""}, document.place))
    for other in existing:
        same_name = slug(other["name"]).partition("-(")[0] == slug(data["name"])
        other_content = {key_name(key): value for key, value in other.items()} | {"name": ""}
        if same_name and other_content == content:
            return document, other["name"]
    taken = design_references(document.get(["ships"])) + [other["name"] for other in existing]
    name = free_name(data["name"], {slug(str(reference)) for reference in taken})
    return document.append(["designs"], [data | {"name": name}]), name


def ensure_design(document: Document, found: FoundDesign) -> tuple[Document, str]:
    """Copy a design into a fleet if needed. Return the document, and the reference to use."""
    return with_design(document, found.copy) if found.copy else (document, found.reference)
