"""Lists the files in a folder."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from designer import formats, limits
from designer.findings import HullboxError
from designer.workspace.reference_search import SUFFIXES
from designer.workspace.store import Store

ENTRIES_ENDING = "-entries"  # of the folder beside an event that holds its entries


def event_containing(file: Path, exists: Callable[[str], bool]) -> Path | None:
    """Return the event that has this file in its folder of entries, if any does."""
    for folder in file.parents:
        if folder.name.endswith(ENTRIES_ENDING):
            for suffix in SUFFIXES:
                event = folder.as_posix().removesuffix(ENTRIES_ENDING) + suffix
                if exists(event):
                    return Path(event)
    return None


def files_in(folder: Path, store: Store, also: Sequence[str] = ()) -> Iterator[Path]:
    """Yield the files that Hullbox can read, and any with the suffixes in `also`."""
    for path in every_file_in(folder, store):
        if path.suffix.lower() in (*SUFFIXES, *also) or _is_foreign(path, store):
            yield path


def every_file_in(folder: Path, store: Store) -> Iterator[Path]:
    """Yield files at any depth in name order, skipping hidden ones and any folder seen before."""
    seen: set[str] = set()

    def walk(directory: Path) -> Iterator[Path]:
        real = store.real(directory)
        if real in seen:
            return
        seen.add(real)
        names = sorted(store.names_in(directory), key=lambda name: (name.casefold(), name))
        for name in names:
            if name.startswith("."):
                continue
            path = directory / name
            if store.is_folder(path):
                yield from walk(path)
            else:
                yield path

    return walk(folder)


def _is_foreign(path: Path, store: Store) -> bool:
    try:
        detectors = formats.detectors(path.suffix.lower())
        return any(detect(store.read(path, limits.FILE_BYTES, None)) for detect in detectors)
    except HullboxError:
        return False
