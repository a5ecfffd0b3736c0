"""A digest of the installed program, which shows whether an earlier run could draw differently."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from designer.files.shipped import PACKAGE, TEMPLATES


@cache
def installation_digest() -> str:
    """Return a digest of Hullbox's files, and of the versions of Python and every library.

    It reads the files themselves, since a checkout changes while its version number does not.
    """
    libraries = []
    for folder in sys.path:
        with suppress(OSError):
            libraries += [name for name in os.listdir(folder) if name.endswith(".dist-info")]
    parts = sys.version, sorted(set(libraries)), folder_digest(PACKAGE), folder_digest(TEMPLATES)
    return sha256(repr(parts).encode()).hexdigest()


@cache
def folder_digest(folder: Path) -> str:
    """Return a digest of the names and bytes of the files in a folder, at any depth."""
    digest = sha256()
    for path in _files_in(str(folder)):
        digest.update(os.fsencode(path.removeprefix(str(folder))))
        with open(path, "rb", buffering=0) as file:
            digest.update(sha256(file.read()).digest())
    return digest.hexdigest()


def _files_in(folder: str) -> Iterator[str]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_file():
            yield entry.path
        elif entry.is_dir() and entry.name != "__pycache__" and not entry.name.startswith("."):
            yield from _files_in(entry.path)
