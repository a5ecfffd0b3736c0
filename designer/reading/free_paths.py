"""Where a new file can go, so that it changes the meaning of no reference."""

from contextlib import suppress
from pathlib import Path

from designer.files.file_names import FileNames
from designer.files.tree import Map, as_list
from designer.findings import HullboxError
from designer.reading.dependants import Dependant, dependants_of
from designer.reading.fleet_classes import FleetClasses
from designer.text.spelling import slug
from designer.workspace.workspace import Workspace


def is_free(path: Path, workspace: Workspace, ignoring: Path | None = None) -> bool:
    """Whether a new file can go here: nothing is there, and nothing would take it for another.

    `ignoring` is a file that is meant to find it.
    """
    if workspace.is_file(path) or workspace.store.is_folder(path):
        return False
    ignored = ignoring and workspace.store.real(ignoring)
    return all(
        workspace.store.real(each.path) == ignored for each in dependants_of(path, workspace)
    )


def free_path(
    name: str,
    folder: Path,
    workspace: Workspace,
    suffix: str = ".yaml",
    ignoring: Path | None = None,
) -> Path:
    """A path for a new file that is called after this name."""
    names = FileNames()
    while True:
        path = folder / f"{names.claim(name)}{suffix}"
        if is_free(path, workspace, ignoring):
            return path


def is_in_the_way(path: Path, data: bytes, workspace: Workspace) -> bool:
    """Whether something other than these very bytes is at a path, or a file where its folder is."""
    store = workspace.store
    if store.is_folder(path) or any(map(store.is_file, path.parents)):
        return True
    return store.is_file(path) and store.held_in(store.real(path)) != data


def is_missing(path: Path, user: Dependant, workspace: Workspace) -> bool:
    """Whether a file that names this path has nothing by that name: no sample, no stock class."""
    entries = [*as_list(user.node.get("ships")), *as_list(user.node.get("grant"))]
    references = (each.get("design") if isinstance(each, Map) else each for each in entries)
    for reference in references:
        if isinstance(reference, str) and slug(reference) == slug(path.stem):
            with suppress(HullboxError):
                return FleetClasses(user.node, workspace.aside()).design(reference) is None
    return True
