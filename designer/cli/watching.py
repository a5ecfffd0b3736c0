"""`--watch`: repeats a command whenever a file that it read has changed."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import watchfiles

from designer.findings import HullboxError
from designer.reading.folders import files_in
from designer.workspace.disk import DiskStore
from designer.workspace.workspace import Workspace

_Stamp = tuple[int, int] | None  # a file's modification time and size, if it exists


def watch_rounds(given: Sequence[Path], rules: Sequence[str]) -> Iterator[Workspace]:
    """Yield a new workspace now, and again whenever a file read through the last changes."""
    known: list[Path] = []
    while True:
        workspace = Workspace(rules=rules)
        before = _stamps(known, given)
        yield workspace
        known = list(workspace.files_read)
        # Stamps from before the round are preferred, so that a change during it starts another.
        seen = {path: before.get(path, stamp) for path, stamp in _stamps(known, given).items()}
        folders = {*map(_nearest_folder, seen), *filter(Path.is_dir, given)}
        # Editors save by renaming, so folders are watched. The timeout catches what slips between.
        for _ in watchfiles.watch(
            *folders,
            recursive=False,
            rust_timeout=500,
            yield_on_timeout=True,
            raise_interrupt=False,
            ignore_permission_denied=True,
        ):
            if _stamps(known, given) != seen:
                break
        else:  # Ctrl-C ended the watch
            return


def _nearest_folder(path: Path) -> Path:
    return next(filter(Path.is_dir, path.absolute().parents))


def _stamps(files: Sequence[Path], given: Sequence[Path]) -> dict[Path, _Stamp]:
    paths = [*files, *(path for path in given if not path.is_dir())]
    for folder in filter(Path.is_dir, given):
        with suppress(HullboxError):
            paths += files_in(folder, DiskStore())
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> _Stamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
