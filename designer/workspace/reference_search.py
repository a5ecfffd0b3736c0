"""Finds the files that may refer to another, by looking for its name in their text."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from designer import limits
from designer.files.disk import read_bytes
from designer.files.source import decode
from designer.findings import HullboxError
from designer.workspace.steps import short_path

SUFFIXES = (".yaml", ".yml", ".json")
_MOST_FOLDERS = 100  # so that an edit in a huge folder, such as a home, is still quick
_MOST_FILES = 3000  # in each folder


def searchable(data: bytes) -> str:
    """A file's text in lower case. One that is not text has none."""
    with suppress(HullboxError):
        return decode(data, "").text.casefold()
    return ""


def text_on_disk(file: str) -> str:
    """The same for a file on the disk. One that cannot be read has none."""
    with suppress(HullboxError):
        return searchable(read_bytes(Path(file), limits.FILE_BYTES))
    return ""


def search_near(file: str, word: str, known: Iterable[str]) -> list[Path]:
    """The files with a word in them, among those near a file and the `known` ones elsewhere.

    The command has no one folder, as the app has. So it looks in the file's folder and the current
    one, in the folders inside those, and in the folder above the file's.
    """
    own, current = os.path.dirname(file), os.path.realpath(os.curdir)
    folders = [own, os.path.dirname(own), current, *_folders_in(own), *_folders_in(current)]
    near = [path for folder in dict.fromkeys(folders) for path in _files_in(folder)]
    candidates = dict.fromkeys([*near, *known])
    return [Path(short_path(each)) for each in candidates if word in text_on_disk(each)]


def _entries(folder: str) -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        yield from (each for each in islice(entries, _MOST_FILES) if each.name[0] != ".")


def _folders_in(folder: str) -> list[str]:
    inside = (each.path for each in _entries(folder) if each.is_dir(follow_symlinks=False))
    return sorted(inside)[:_MOST_FOLDERS]


def _files_in(folder: str) -> list[str]:
    return sorted(each.path for each in _entries(folder) if each.name.lower().endswith(SUFFIXES))
