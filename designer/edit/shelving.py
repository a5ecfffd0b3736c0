"""What some files hold, as classes for the player's library."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from designer.files.naming import FileNames
from designer.files.spelling import shown
from designer.files.tree import plain, tree_at
from designer.findings import NOWHERE, Finding, Place, as_warnings, unreadable
from designer.reading.foreign import Posts
from designer.reading.inputs import read
from designer.rules.appraisal import Appraisal
from designer.views import portable
from designer.workspace.library import SUFFIX, Shelved, classes_in
from designer.workspace.workspace import Workspace

_NOT_WORTH_SAYING = ("unused-mass", "duplicate-id")


class Source(NamedTuple):
    """A source for the library, with a warning for whatever was wrong in it."""

    name: str
    classes: list[Shelved]
    warnings: list[Finding]


def source_at(path: Path, workspace: Workspace, name: str = "") -> Source:
    """Every class in a file or folder that can be read. Raises HullboxError if none can."""
    stem = path.name.removesuffix(SUFFIX) if path.name.endswith(SUFFIX) else path.stem
    name = FileNames().claim(name or stem or "classes")
    if path.name.endswith(SUFFIX):
        return Source(name, classes_in(workspace.data(path), name, Place(str(path))), [])
    reading, classes = read([path], workspace, Posts()), dict[int, Shelved]()
    for held in reading.inputs:
        navies = [(design, design.faction) for design in held.designs]
        navies += [(design, fleet.name) for fleet in held.fleets for design in fleet.designs]
        classes |= {id(d.node): _shelved(d, navy) for d, navy in navies if d.complete}
    if not classes:
        reading.require_readable()
        raise unreadable("no-ship", "there is no class of ship in this.", Place(str(path)))
    findings = (
        f for f in reading.findings if f.severity != "note" and f.rule not in _NOT_WORTH_SAYING
    )
    warnings = [
        replace(f, message=f"{f.message} It was left out.", unreadable=False) if f.unreadable else f
        for f in findings
    ]
    return Source(name, list(classes.values()), as_warnings(warnings))


def _shelved(design: Appraisal, navy: str) -> Shelved:
    keys = portable.standalone(design, None) | design.game.spelt_out(design)
    return Shelved(
        name=str(design.design.name),
        type=str(design.design.type),
        navy=navy,
        game=design.game.name,
        cost=shown(design.loaded_cost),
        design=plain(tree_at(keys, NOWHERE)),
    )
