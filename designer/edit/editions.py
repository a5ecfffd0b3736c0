"""Moves a design from one edition of its game to another."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from designer.edit import designs, systems
from designer.files.document import Document
from designer.files.edits import content_of
from designer.files.tree import Map, as_list, plain
from designer.findings import HullboxError
from designer.reading.designs import game_of, kind_of
from designer.rules.systems import format_entry
from designer.workspace.workspace import Workspace


def convert_edition(before: Document, after: Document, workspace: Workspace) -> Document:
    """Convert a design or fleet whose `edition` has just changed.

    A starter that the player has not touched becomes the new edition's starter. Any other design
    keeps its systems, and their arcs are given in the new edition's terms.
    """
    with suppress(HullboxError):  # not every edition has a starter for every faction
        if kind_of(before.tree) == "design" and _is_starter(before, workspace):
            return _as_starter(after, workspace)
    with suppress(HullboxError):  # if either edition is unknown, reading the design will say so
        return _with_arcs_converted(before, after, workspace)
    return after


def _starter_like(document: Document, workspace: Workspace) -> Document:
    """Return a fresh starter with this design's name, faction, edition and look."""
    name, faction, edition = (document.get([key]) for key in ("name", "faction", "edition"))
    game, path = game_of(document), document.path
    starter = designs.new_design(
        game, str(name), path, workspace.with_files({path: None}), faction, edition
    )
    look = document.get(["look"])
    return starter.set(["look"], str(look)) if look else starter


def _is_starter(document: Document, workspace: Workspace) -> bool:
    return content_of(document.tree) == content_of(_starter_like(document, workspace).tree)


def _as_starter(document: Document, workspace: Workspace) -> Document:
    """Turn a design into the starter key by key, so that the player's comments are kept."""
    starter = _starter_like(document, workspace)
    for key in [key for key in document.tree if key not in starter.tree]:
        document = document.delete([key])
    for key, value in starter.tree.items():
        if content_of(document.get([key])) != content_of(value):
            document = document.set([key], plain(value))
    return document


def _with_arcs_converted(before: Document, after: Document, workspace: Workspace) -> Document:
    old = systems.catalogue_for(before, workspace)
    new = systems.catalogue_for(after, workspace)
    if old.compass == new.compass:
        return after
    for path in _lists_of_systems(before):
        for position, count, spec in systems.entries_in(before.get(path), old):
            if spec.written_arcs:
                arcs = new.compass.convert_from(spec.arcs, old.compass)
                after = after.set([*path, position], format_entry(count, replace(spec, arcs=arcs)))
    return after


def _lists_of_systems(document: Document) -> Iterator[list[str | int]]:
    """Yield the key path of a design's systems, or of each inline design with no edition."""
    yield ["systems"]
    for number, design in enumerate(as_list(document.get(["designs"]))):
        if isinstance(design, Map) and "edition" not in design:
            yield ["designs", number, "systems"]
