"""Finds the folders of an interrupted save, even if they have been renamed or moved since."""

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

_PathsByIdentity = dict[Identity | None, str]


def locate(entry: JournalEntry, near: str) -> dict[str, str]:
    """Map an entry's folders to their current paths, where that needs no directory listing.

    It tries where they were, and where they would be if `near` or an ancestor is one of theirs.
    """
    return _locate(entry, _landmarks(entry, near))


def search(entry: JournalEntry, near: str) -> dict[str, str]:
    """Like `locate`, but also walk the folders around their old paths, and under `near`."""
    landmarks = _landmarks(entry, near)
    located = _locate(entry, landmarks)
    missing = entry.writes_by_folder().keys() - located.keys()
    for folder in sorted(missing & entry.identities.keys()):
        device, _ = entry.identities[folder]
        for start in dict.fromkeys([_surviving_ancestor(entry, folder), near]):
            landmarks += islice(_folders_under(start, device), MOST_FOLDERS_SEARCHED)
    return _locate(entry, landmarks)


def _landmarks(entry: JournalEntry, near: str) -> list[str]:
    """Return the folders worth checking first: `near`, the last seen, and their ancestors."""
    landmarks = _with_ancestors(near)
    for folder in entry.last_seen.values():
        landmarks += _with_ancestors(folder)
    return landmarks


def _locate(entry: JournalEntry, landmarks: Iterable[str]) -> dict[str, str]:
    paths = {identity(landmark): landmark for landmark in dict.fromkeys(landmarks)}
    located = {}
    for folder, writes in entry.writes_by_folder().items():
        place = _current_path(entry, folder, writes, paths)
        if place:
            located[folder] = real_path(place)
    return located


def _current_path(
    entry: JournalEntry, folder: str, writes: list[Write], paths: _PathsByIdentity
) -> str | None:
    recorded = entry.identities.get(folder)
    if recorded is None:  # an earlier version's entry, whose save may not have made the folder
        is_new = all(write.old is None for write in writes)
        return folder if is_new or os.path.isdir(folder) else None
    if identity(folder) == recorded:
        return folder
    place = _moved_path(entry, folder, writes, paths)
    if place:
        return place
    return folder if _is_remounted(folder, recorded, writes) else None


def _moved_path(
    entry: JournalEntry, folder: str, writes: list[Write], paths: _PathsByIdentity
) -> str | None:
    """Return a folder's new path, if it or an ancestor that moved with it is among `paths`."""
    for ancestor in _with_ancestors(folder):
        recorded = entry.identities.get(ancestor)
        if recorded is None or recorded not in paths:
            continue
        place = os.path.join(paths[recorded], os.path.relpath(folder, ancestor))
        if identity(place) == entry.identities[folder] and _has_its_files(place, writes):
            return place
    return None


def _has_its_files(place: str, writes: list[Write]) -> bool:
    """Check for the save's files, since a deleted folder's inode is soon reused."""
    expected = [write for write in writes if write.old is not None and write.new is not None]
    return not expected or any(os.path.exists(write.moved_to(place).file) for write in expected)


def _is_remounted(folder: str, recorded: Identity, writes: list[Write]) -> bool:
    """Return whether the old path is still the same folder, though its identity has changed.

    A disk that is mounted again may have another device number, and on FAT other inodes too.
    """
    current = identity(folder)
    if current is None:
        return False
    if current[1] == recorded[1] and _has_its_files(folder, writes):
        return True
    return any(map(_has_started, writes))


def _has_started(write: Write) -> bool:
    if os.path.exists(write.draft) or os.path.exists(write.marker):
        return True
    try:
        return write.new is not None and read_if_exists(write.file) == write.new
    except HullboxError:
        return False


def _surviving_ancestor(entry: JournalEntry, folder: str) -> str:
    """Return the nearest ancestor that has not moved, or else the missing folder itself."""
    for ancestor in _with_ancestors(folder):
        if ancestor in entry.identities and identity(ancestor) == entry.identities[ancestor]:
            return ancestor
    return folder


def _folders_under(start: str, device: int) -> Iterator[str]:
    """Yield subfolders breadth first, on one device only: no inode survives a move off it."""
    queue = deque([start])
    while queue:
        for folder in _subfolders(queue.popleft()):
            folder_id = identity(folder)
            if folder_id and folder_id[0] == device:
                queue.append(folder)
                yield folder


def _subfolders(folder: str) -> Iterator[str]:
    """Yield a folder's subfolders, skipping hidden ones such as the rubbish bin."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.name.startswith(".") and entry.is_dir(follow_symlinks=False):
                yield entry.path


def _with_ancestors(folder: str) -> list[str]:
    """Return a folder and its ancestors, the nearest first."""
    return [folder, *map(str, Path(folder).parents)]
