"""The files in a folder that Hullbox reads."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from designer import formats, limits
from designer.findings import HullboxError
from designer.workspace.store import Store

_SUFFIXES = (".yaml", ".yml", ".json")


def files_in(folder: Path, store: Store, also: Sequence[str] = ()) -> Iterator[Path]:
    """Those that Hullbox reads, and any with these endings."""
    suffixes, every = (*_SUFFIXES, *also), every_file_in(folder, store)
    return (p for p in every if p.suffix.lower() in suffixes or _is_another_tools(p, store))


def every_file_in(folder: Path, store: Store) -> Iterator[Path]:
    """To any depth in name order, without hidden files, and without following a link twice."""
    seen: set[str] = set()

    def walk(directory: Path) -> Iterator[Path]:
        if (real := store.real(directory)) in seen:
            return
        seen.add(real)
        names = sorted(store.names_in(directory), key=lambda name: (name.casefold(), name))
        for path in (directory / name for name in names if not name.startswith(".")):
            if store.is_folder(path):
                yield from walk(path)
            else:
                yield path

    return walk(folder)


def _is_another_tools(path: Path, store: Store) -> bool:
    try:
        detectors = formats.detectors(path.suffix.lower())
        return any(detect(store.read(path, limits.FILE_BYTES, None)) for detect in detectors)
    except HullboxError:
        return False
