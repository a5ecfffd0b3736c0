"""Tells which file a path means, whatever its links, its case or its Unicode form."""

import os
import unicodedata
from functools import lru_cache

Identity = tuple[int, int]  # a device and an inode

# Folders whose whole path has one spelling only. Most disks then cost one probe for each path.
_exact_folders: set[str] = set()


def identity(path: str) -> Identity | None:
    """Return a path's device and inode, which survive a rename, or None if it is missing."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def real_path(path: str | os.PathLike[str]) -> str:
    """Resolve links, and spell the path as the disk does. Missing parts stay as typed."""
    try:
        folder, name = os.path.split(os.path.realpath(path))
    except ValueError:  # a name that the system refuses, which reading it will report
        return os.fspath(path)
    return _stored_path(_stored_folder(folder), name)


def _stored_folder(folder: str) -> str:
    if folder in _exact_folders:
        return folder
    parent, name = os.path.split(folder)
    if not name:
        _exact_folders.add(folder)
        return folder
    stored_parent = _stored_folder(parent)
    if parent in _exact_folders and _is_only_spelling(parent, name) and os.path.isdir(folder):
        _exact_folders.add(folder)
        return folder
    return _stored_path(stored_parent, name)


def _stored_path(folder: str, name: str) -> str:
    typed = os.path.join(folder, name)
    if _is_only_spelling(folder, name) or not os.path.lexists(typed):
        return typed
    try:
        spellings = _spellings(folder, name)
    except OSError:  # a folder that may be entered, but not listed
        return typed
    if name in spellings:
        return typed
    paths = [os.path.join(folder, spelling) for spelling in spellings]
    if len(paths) > 1:  # a disk that tells cases apart may still ignore Unicode forms
        paths = [path for path in paths if identity(path) == identity(typed)]
    return paths[0] if paths else typed


def _is_only_spelling(folder: str, name: str) -> bool:
    """Return whether it is certain, without listing the folder, that the spelling is right."""
    if not name.isascii():
        return False
    other_case = name.swapcase()
    return other_case == name or not os.path.lexists(os.path.join(folder, other_case))


def _spellings(folder: str, name: str) -> list[str]:
    """Return the names in a folder that equal this one, ignoring case and Unicode form."""
    status = os.stat(folder)
    version = status.st_ino, status.st_mtime_ns, status.st_ctime_ns
    folded = _fold(name)
    if folded not in _listing(folder, version):
        # The file is there, so it came within one tick of the disk's clock.
        _listing.cache_clear()
    return _listing(folder, version).get(folded, [])


@lru_cache(maxsize=256)
def _listing(folder: str, version: tuple[int, int, int]) -> dict[str, list[str]]:
    """Group a folder's names by folded form. `version` makes a changed folder miss the cache."""
    names: dict[str, list[str]] = {}
    for name in os.listdir(folder):
        names.setdefault(_fold(name), []).append(name)
    return names


def _fold(name: str) -> str:
    """Return Unicode's canonical caseless form."""
    decomposed = unicodedata.normalize("NFD", name)
    return unicodedata.normalize("NFD", decomposed.casefold())
