"""Finds the folders of a save that was cut short, though they have been renamed or moved since."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from designer.findings import HullboxError
from designer.workspace.drafts import Write, read_if_exists
from designer.workspace.journal import JournalEntry
from designer.workspace.real_paths import Identity, identity, real_path

MOST_FOLDERS_SEARCHED = 1000  # under each starting point

_Paths = dict[Identity | None, str]


def locate(entry: JournalEntry, near: str) -> dict[str, str]:
    """Where those of an entry's folders are that can be found without listing any folder.

    It tries where they were, and where they would be if `near` or an ancestor is one of theirs.
    """
    return _locate(entry, _landmarks(entry, near))


def search(entry: JournalEntry, near: str) -> dict[str, str]:
    """As `locate`, but it also looks through the folders around their old places, and in `near`."""
    landmarks = _landmarks(entry, near)
    found = _locate(entry, landmarks)
    missing = entry.writes_by_folder().keys() - found.keys()
    for folder in sorted(missing & entry.identities.keys()):
        device, _ = entry.identities[folder]
        for start in dict.fromkeys([_surviving_ancestor(entry, folder), near]):
            landmarks += islice(_folders_under(start, device), MOST_FOLDERS_SEARCHED)
    return _locate(entry, landmarks)


def _landmarks(entry: JournalEntry, near: str) -> list[str]:
    starts = [near, *entry.last_seen.values()]
    return [ancestor for start in starts for ancestor in _lineage(start)]


def _locate(entry: JournalEntry, landmarks: Iterable[str]) -> dict[str, str]:
    paths = {identity(landmark): landmark for landmark in dict.fromkeys(landmarks)}
    found = {}
    for folder, writes in entry.writes_by_folder().items():
        if place := _place_of(entry, folder, writes, paths):
            found[folder] = real_path(place)
    return found


def _place_of(entry: JournalEntry, folder: str, writes: list[Write], paths: _Paths) -> str | None:
    recorded = entry.identities.get(folder)
    if recorded is None:  # an earlier version's entry, whose save may not have made the folder
        is_new = all(write.old is None for write in writes)
        return folder if is_new or os.path.isdir(folder) else None
    if identity(folder) == recorded:
        return folder
    if place := _new_place(entry, folder, writes, paths):
        return place
    return folder if _has_new_identity(folder, recorded, writes) else None


def _new_place(entry: JournalEntry, folder: str, writes: list[Write], paths: _Paths) -> str | None:
    """Where a folder has gone, if it or an ancestor that took it along is among these paths."""
    for ancestor in _lineage(folder):
        recorded = entry.identities.get(ancestor)
        if recorded is None or recorded not in paths:
            continue
        place = os.path.join(paths[recorded], os.path.relpath(folder, ancestor))
        if identity(place) == entry.identities[folder] and _has_its_files(place, writes):
            return place
    return None


def _has_its_files(place: str, writes: list[Write]) -> bool:
    """A deleted folder's inode is soon given to another, so the identity alone is no proof."""
    expected = [write for write in writes if write.old is not None and write.new is not None]
    return not expected or any(os.path.exists(write.moved_to(place).file) for write in expected)


def _has_new_identity(folder: str, recorded: Identity, writes: list[Write]) -> bool:
    """Whether what is at the old path is the folder after all, and not a newcomer of its name.

    A disk that is mounted again may have another device number, and on FAT other inodes too.
    """
    found = identity(folder)
    if found is None:
        return False
    if found[1] == recorded[1] and _has_its_files(folder, writes):
        return True
    return any(map(_has_left_a_trace, writes))


def _has_left_a_trace(write: Write) -> bool:
    if os.path.exists(write.draft) or os.path.exists(write.marker):
        return True
    try:
        return write.new is not None and read_if_exists(write.file) == write.new
    except HullboxError:
        return False


def _surviving_ancestor(entry: JournalEntry, folder: str) -> str:
    """The nearest that has not moved, or else the folder, under which nothing will be found."""
    for ancestor in _lineage(folder):
        if ancestor in entry.identities and identity(ancestor) == entry.identities[ancestor]:
            return ancestor
    return folder


def _folders_under(start: str, device: int) -> Iterator[str]:
    """The nearest first, and only on one disk, since a folder cannot keep its inode on another."""
    queue = deque([start])
    while queue:
        for folder in _subfolders(queue.popleft()):
            found = identity(folder)
            if found and found[0] == device:
                queue.append(folder)
                yield folder


def _subfolders(folder: str) -> Iterator[str]:
    """Hidden ones are left out, and with them the rubbish bin."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.name.startswith(".") and entry.is_dir(follow_symlinks=False):
                yield entry.path


def _lineage(folder: str) -> list[str]:
    """A folder and its ancestors, the nearest first."""
    return [folder, *map(str, Path(folder).parents)]
