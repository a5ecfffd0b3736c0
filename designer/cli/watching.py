"""`--watch`: another round whenever a file that the last one read has changed."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import watchfiles

from designer.findings import HullboxError
from designer.reading.folders import files_in
from designer.workspace.disk import DiskStore
from designer.workspace.workspace import Workspace

_Stamp = tuple[int, int] | None


def watch_rounds(given: Sequence[Path], rules: Sequence[str]) -> Iterator[Workspace]:
    """A fresh workspace for each round. What the caller reads through it is then watched."""
    known: list[Path] = []
    while True:
        workspace, before = Workspace(rules=rules), _stamps(known, given)
        yield workspace
        known = list(workspace.files_read)
        seen = {path: before.get(path, stamp) for path, stamp in _stamps(known, given).items()}
        folders = {next(p for p in path.absolute().parents if p.is_dir()) for path in seen} | {
            p for p in given if p.is_dir()
        }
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
        else:
            return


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
