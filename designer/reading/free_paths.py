"""Chooses a path for a new file, so that no existing reference changes its meaning."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from designer.files.file_names import FileNames
from designer.findings import HullboxError
from designer.reading.dependants import Dependant, dependants_of_each
from designer.reading.fleet_classes import FleetClasses
from designer.reading.references import design_references
from designer.text.spelling import slug
from designer.workspace.workspace import Workspace


def is_free(path: Path, workspace: Workspace, ignoring: Path | None = None) -> bool:
    """Return whether nothing is at a path, and no file refers to it.

    `ignoring` is a file whose reference is meant to find the new file.
    """
    return bool(free_among([path], workspace, ignoring))


def free_among(
    paths: Iterable[Path], workspace: Workspace, ignoring: Path | None = None
) -> set[Path]:
    """Return those of the paths that are free."""
    store = workspace.store
    empty = [path for path in paths if not (workspace.is_file(path) or store.is_folder(path))]
    ignored = ignoring and store.real(ignoring)
    return {
        path
        for path, users in dependants_of_each(empty, workspace).items()
        if all(store.real(user.path) == ignored for user in users)
    }


def free_path(
    name: str,
    folder: Path,
    workspace: Workspace,
    suffix: str = ".yaml",
    ignoring: Path | None = None,
) -> Path:
    """Return a free path for a new file, based on this name."""
    names = FileNames()
    while True:
        path = folder / f"{names.claim(name)}{suffix}"
        if is_free(path, workspace, ignoring):
            return path


def is_in_the_way(path: Path, data: bytes, workspace: Workspace) -> bool:
    """Return whether a path is blocked by a folder, a different file, or a file as its parent."""
    store = workspace.store
    if store.is_folder(path) or any(map(store.is_file, path.parents)):
        return True
    return store.is_file(path) and store.current_bytes(store.real(path)) != data


def is_missing(path: Path, user: Dependant, workspace: Workspace) -> bool:
    """Return whether a file's reference to this path is broken: it finds no sample or stock."""
    references = design_references(user.node.get("ships"))
    references += design_references(user.node.get("grant"))
    for reference in references:
        if isinstance(reference, str) and slug(reference) == slug(path.stem):
            with suppress(HullboxError):
                return FleetClasses(user.node, workspace.scratch_copy()).design(reference) is None
    return True
