"""What some files hold, as classes for the player's library."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from designer.edit.operation import Operation
from designer.files.file_names import FileNames
from designer.files.tree import plain, tree_at
from designer.findings import NOWHERE, Finding, Place, as_warnings, input_error
from designer.reading.foreign import Posts
from designer.reading.inputs import read
from designer.rules.appraisal import Appraisal
from designer.text.words import format_value, join_words
from designer.views import portable
from designer.workspace.library import SUFFIX, LibraryClass, classes_in, encoded
from designer.workspace.workspace import Workspace

_NOT_WORTH_SAYING = ("unused-mass", "duplicate-id")


class LibrarySource(NamedTuple):
    """A source for the library, with a warning for whatever was wrong in it."""

    name: str
    classes: list[LibraryClass]
    warnings: list[Finding]


def add_to_library(
    sources: Sequence[LibrarySource], workspace: Workspace, as_named: bool = False
) -> Operation:
    """Put sources in the library. Each replaces only an earlier version of itself.

    If they are `as_named`, the player has chosen the names, and so means whatever has them.
    """
    files: dict[Path, bytes | None] = {}
    told = []
    for source in sources:
        shelf = workspace.with_files(files).library
        name = source.name if as_named else shelf.name_for(source.name, source.classes)
        files[shelf.path_of(name)] = encoded(source.classes)
        told.append(name)
    warnings = [each for source in sources for each in source.warnings]
    return Operation(
        f"Added {join_words(told, 'and')} to the library", files=files, findings=warnings
    )


def remove_from_library(wanted: str, workspace: Workspace) -> Operation:
    """Take a source out of the library."""
    name = workspace.library.find(wanted)
    files = {workspace.library.path_of(name): None}
    return Operation(f"Removed {name} from the library", files=files)


def source_at(path: Path, workspace: Workspace, name: str = "") -> LibrarySource:
    """Every class in a file or folder that can be read. Raises HullboxError if none can."""
    stem = path.name.removesuffix(SUFFIX) if path.name.endswith(SUFFIX) else path.stem
    name = FileNames().claim(name or stem or "classes")
    if path.name.endswith(SUFFIX):
        return LibrarySource(name, classes_in(workspace.data(path), name, Place(str(path))), [])
    reading, classes = read([path], workspace, Posts()), dict[int, LibraryClass]()
    for held in reading.inputs:
        navies = [(design, design.faction) for design in held.designs]
        navies += [(design, fleet.name) for fleet in held.fleets for design in fleet.designs]
        classes |= {id(d.node): _shelved(d, navy) for d, navy in navies if d.complete}
    if not classes:
        reading.require_readable()
        raise input_error("no-ship", "there is no class of ship in this.", Place(str(path)))
    findings = (
        f for f in reading.findings if f.severity != "note" and f.rule not in _NOT_WORTH_SAYING
    )
    warnings = [
        replace(f, message=f"{f.message} It was left out.", unreadable=False) if f.unreadable else f
        for f in findings
    ]
    return LibrarySource(name, list(classes.values()), as_warnings(warnings))


def _shelved(design: Appraisal, navy: str) -> LibraryClass:
    keys = portable.standalone(design, None) | design.game.spelt_out(design)
    return LibraryClass(
        name=str(design.design.name),
        type=str(design.design.type),
        navy=navy,
        game=design.game.name,
        cost=format_value(design.loaded_cost),
        design=plain(tree_at(keys, NOWHERE)),
    )
