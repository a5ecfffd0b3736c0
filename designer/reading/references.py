"""How one file refers to a design: by a path, or by the name of a design written inside it."""

from pathlib import Path

from designer.files.tree import Map, as_list
from designer.findings import Place
from designer.text.spelling import slug
from designer.workspace.workspace import Workspace

CLASS_KEYS = ("design", "ships")  # keys under which a file may be named without its suffix


def design_file(reference: str, workspace: Workspace, place: Place | None = None) -> Path | None:
    """Return the file that a reference names, with or without its `.yaml`, if there is one.

    The path starts from the file of `place`, or else from the current folder.
    """
    for name in (reference, f"{reference}.yaml"):
        path = Path(name) if place is None else workspace.beside(place, name)
        if workspace.is_file(path):
            return path
    return None


def design_references(entries: object) -> list[object]:
    """Return the `design` of each entry in `ships` or `grant`. An entry may be a bare reference."""
    return [entry.get("design") if isinstance(entry, Map) else entry for entry in as_list(entries)]


def inline_design_names(file: Map) -> set[str]:
    """Return the names, as slugs, of the designs that are written inside a file."""
    designs = as_list(file.get("designs"))
    return {slug(str(design.get("name"))) for design in designs if isinstance(design, Map)}
