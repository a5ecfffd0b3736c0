"""Writes what Hullbox makes, such as cards, to the disk, and never over a player's own work."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from designer.files.disk import write_files
from designer.files.naming import FileNames
from designer.files.parsing import parse
from designer.files.source import decode
from designer.files.spelling import slug
from designer.files.tree import Map
from designer.findings import Argument, Finding, HullboxError, Place, unreadable
from designer.workspace.steps import Change, Step
from designer.workspace.workspace import Workspace

_SOURCE_SUFFIXES = (".yaml", ".yml", ".json")
_PDF = b"%PDF"


@dataclass(frozen=True)
class Written:
    """The files that were written, and any warnings on the way."""

    files: tuple[Path, ...]
    findings: tuple[Finding, ...]


def write_outputs(files: Iterable[tuple[Path, bytes]], workspace: Workspace) -> tuple[Path, ...]:
    """Write all or none. A design or fleet that is replaced can be had back with undo."""
    replaced: list[Change] = []

    def checked() -> Iterator[tuple[Path, bytes]]:
        for path, data in files:
            if change := _replacement(path, data, workspace):
                replaced.append(change)
            yield path, data

    written = write_files(checked(), workspace.files_read)
    if replaced:
        with workspace.store.locked() as history:
            for change in replaced:
                history.record(Step("Exported over this file", (change,)), undone=False)
    return tuple(written)


def free_paths(
    files: Iterable[tuple[str, bytes]], folder: Path, workspace: Workspace
) -> list[Path]:
    """A path for each YAML file, called after its name, at which nothing else is kept."""
    names, store, paths = FileNames(), workspace.store, []
    for name, data in files:
        choices = (folder / f"{names.claim(name)}.yaml" for _ in count())
        files_only = (path for path in choices if not store.is_folder(path))
        paths.append(next(p for p in files_only if store.held_in(store.real(p)) in (None, data)))
    return paths


def _replacement(path: Path, data: bytes, workspace: Workspace) -> Change | None:
    """The change, if this output replaces an earlier copy of a design or fleet.

    Raises HullboxError if it would replace something of another kind.
    """
    store, is_source = workspace.store, path.suffix.lower() in _SOURCE_SUFFIXES
    if data.startswith(_PDF) and is_source:
        raise _refusal("a PDF cannot have the name of a design or a fleet.", path)
    if not (is_source or data.startswith(_PDF)) or not store.is_file(path):
        return None
    old = store.held_in(store.real(path))
    if not old or old == data:
        return None
    if data.startswith(_PDF):
        if not old.startswith(_PDF) and path.suffix.lower() != ".pdf":
            raise _refusal("this is not a PDF, so it is not replaced by one.", path)
        return None
    if (name := _name_in(old)) is None:
        return None
    if name != _name_in(data):
        raise _refusal("another design or fleet is in this file, so it is not replaced.", path)
    return Change(store.real(path), old, data)


def _name_in(data: bytes) -> str | None:
    """The name in a Hullbox file, or None if this is not one."""
    try:
        tree = parse(decode(data, "").text, "")
    except HullboxError:
        return None
    return slug(str(tree.get("name"))) if isinstance(tree, Map) and "game" in tree else None


def _refusal(message: str, path: Path) -> HullboxError:
    message += " Choose another place."
    return unreadable("cannot-write", message, Place(str(path)), argument=Argument("output"))
