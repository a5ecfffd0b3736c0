"""Adds the classes in some files to the player's library, and removes them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from designer.edit.operation import Operation
from designer.files.file_names import FileNames
from designer.files.tree import plain, tree_at
from designer.findings import NOWHERE, Finding, Place, as_warnings, input_error
from designer.reading.foreign import Importing
from designer.reading.inputs import read
from designer.rules.appraisal import Appraisal
from designer.text.words import format_value, join_words
from designer.views import portable
from designer.workspace.library import SUFFIX, LibraryClass, encode_source, parse_source
from designer.workspace.workspace import Workspace

_IGNORED_RULES = ("unused-mass", "duplicate-id")


class LibrarySource(NamedTuple):
    """A source for the library, with a warning for whatever was wrong in it."""

    name: str
    classes: list[LibraryClass]
    warnings: list[Finding]


def add_to_library(
    sources: Sequence[LibrarySource], workspace: Workspace, as_named: bool = False
) -> Operation:
    """Put sources in the library. Each replaces only an earlier version of itself.

    With `as_named`, the player chose the names, so any source with the same name is replaced.
    """
    files: dict[Path, bytes | None] = {}
    names = []
    for source in sources:
        library = workspace.with_files(files).library
        name = source.name if as_named else library.name_for(source.name, source.classes)
        files[library.path_of(name)] = encode_source(source.classes)
        names.append(name)
    warnings = [warning for source in sources for warning in source.warnings]
    return Operation(
        f"Added {join_words(names, 'and')} to the library", files=files, findings=warnings
    )


def remove_from_library(wanted: str, workspace: Workspace) -> Operation:
    """Take a source out of the library."""
    name = workspace.library.find(wanted)
    files = {workspace.library.path_of(name): None}
    return Operation(f"Removed {name} from the library", files=files)


def read_library_source(path: Path, workspace: Workspace, name: str = "") -> LibrarySource:
    """Read every usable class in a file or folder. Raises HullboxError if there is none."""
    stem = path.name.removesuffix(SUFFIX) if path.name.endswith(SUFFIX) else path.stem
    name = FileNames().claim(name or stem or "classes")
    if path.name.endswith(SUFFIX):
        return LibrarySource(name, parse_source(workspace.data(path), name, Place(str(path))), [])
    reading = read([path], workspace, Importing())
    classes = {}
    for contents in reading.inputs:
        navies = [(design, design.faction) for design in contents.designs]
        for fleet in contents.fleets:
            navies += [(design, fleet.name) for design in fleet.designs]
        for design, navy in navies:
            if design.complete:
                classes[id(design.node)] = _library_class(design, navy)
    if not classes:
        reading.require_readable()
        raise input_error("no-ship", "there is no class of ship in this.", Place(str(path)))
    warnings = []
    for finding in reading.findings:
        if finding.severity == "note" or finding.rule in _IGNORED_RULES:
            continue
        if finding.unreadable:
            message = f"{finding.message} It was left out."
            finding = replace(finding, message=message, unreadable=False)
        warnings.append(finding)
    return LibrarySource(name, list(classes.values()), as_warnings(warnings))


def _library_class(design: Appraisal, navy: str) -> LibraryClass:
    keys = portable.design_file_data(design, None) | design.game.spelt_out(design)
    return LibraryClass(
        name=str(design.design.name),
        type=str(design.design.type),
        navy=navy,
        game=design.game.name,
        cost=format_value(design.loaded_cost),
        design=plain(tree_at(keys, NOWHERE)),
    )
