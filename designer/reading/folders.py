"""The files in a folder that Hullbox reads."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from designer.findings import Place, unreadable

_SUFFIXES = (".yaml", ".yml", ".json")
_SHARE_CODE = b"N4I"  # how LZ-String begins any JSON object


def files_in(folder: Path) -> Iterator[Path]:
    """To any depth in name order, without hidden files, and without following a link twice."""
    seen: set[str] = set()

    def walk(directory: Path) -> Iterator[Path]:
        if (real := os.path.realpath(directory)) in seen:
            return
        seen.add(real)
        try:
            names = sorted(os.listdir(directory), key=lambda name: (name.casefold(), name))
        except OSError as error:
            message = f"this folder cannot be read: {str(error.strerror).lower()}."
            raise unreadable("bad-file", message, Place(str(directory))) from None
        for path in (directory / name for name in names if not name.startswith(".")):
            if path.is_dir():
                yield from walk(path)
            elif path.suffix.lower() in _SUFFIXES or _holds_share_code(path):
                yield path

    return walk(folder)


def _holds_share_code(path: Path) -> bool:
    if path.suffix.lower() == ".txt" and path.is_file():
        with contextlib.suppress(OSError), path.open("rb") as file:
            return _SHARE_CODE in file.read(8).replace(b"\0", b"")
    return False
