"""Finds the files that may refer to another, by looking for its name in their text."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from designer import limits
from designer.files.disk import read_bytes
from designer.files.source import decode
from designer.findings import HullboxError
from designer.workspace.steps import short_path

SUFFIXES = (".yaml", ".yml", ".json")
_MAX_FOLDERS = 100  # so that an edit in a huge folder, such as a home, is still quick
_MAX_FILES = 3000  # in each folder


def searchable_text(data: bytes) -> str:
    """Decode and case-fold a file's bytes. The result is empty if they are not text."""
    with suppress(HullboxError):
        return decode(data, "").text.casefold()
    return ""


def text_on_disk(file: str) -> str:
    """Return a file's case-folded text, which is empty if it cannot be read."""
    with suppress(HullboxError):
        return searchable_text(read_bytes(Path(file), limits.FILE_BYTES))
    return ""


def has_any(text: str, words: Iterable[str]) -> bool:
    """Return whether a text has any of the words, other than inside a longer run of a to z."""
    found = (re.escape(word) for word in words if word in text)
    return any(re.search(rf"(?<![a-z]){word}(?![a-z])", text) for word in found)


def search_near(file: str, words: Sequence[str], known: Iterable[str]) -> list[Path]:
    """Return the files that have any of the words, among those near a file and the `known` ones.

    The command has no one folder, as the app has. So it looks in the file's folder and the current
    one, in the folders inside those, and in the folder above the file's.
    """
    parent, current = os.path.dirname(file), os.path.realpath(os.curdir)
    folders = [parent, os.path.dirname(parent), current]
    folders += _folders_in(parent) + _folders_in(current)
    nearby = chain.from_iterable(map(_files_in, dict.fromkeys(folders)))
    candidates = dict.fromkeys([*nearby, *known])
    return [Path(short_path(path)) for path in candidates if has_any(text_on_disk(path), words)]


def _visible_entries(folder: str) -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        yield from (entry for entry in islice(entries, _MAX_FILES) if entry.name[0] != ".")


def _folders_in(folder: str) -> list[str]:
    inside = (
        entry.path for entry in _visible_entries(folder) if entry.is_dir(follow_symlinks=False)
    )
    return sorted(inside)[:_MAX_FOLDERS]


def _files_in(folder: str) -> list[str]:
    return sorted(
        entry.path for entry in _visible_entries(folder) if entry.name.lower().endswith(SUFFIXES)
    )
