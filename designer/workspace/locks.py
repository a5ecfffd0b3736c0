"""The locks of an edit: its home's, and then those of the folders that it reads and saves in.

The home's lock guards the history and the journal. A folder's lock keeps out editors that have
another home, such as other users.
"""

import os
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from designer.files.disk import os_reason
from designer.files.shipped import FLEETS, TEMPLATES
from designer.findings import HullboxError, Place, input_error
from designer.workspace.real_paths import Identity, identity, real_path
from designer.workspace.steps import file_changed_error, short_path

with suppress(ImportError):  # Windows and browsers lack it, and never use it
    import fcntl

if TYPE_CHECKING:
    from filelock import BaseFileLock

PATIENCE = 120.0  # seconds to wait for another edit to end
DEADLOCK_SECONDS = 5.0  # a longer wait for a lock out of order is taken for a deadlock
MOST_FOLDERS_READ = 100  # each lock is an open file, and macOS allows a process 256
HAS_FLOCK = os.name == "posix"

_POLL_SECONDS = 0.01
_SHIPPED = tuple(os.path.join(real_path(folder), "") for folder in (FLEETS, TEMPLATES))


@contextmanager
def home_lock(folder: Path) -> Iterator[None]:
    """Keep out every other edit that has its history in this folder."""
    lock = _file_lock(folder / "lock")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(timeout=PATIENCE)
    except TimeoutError:
        raise _busy_error(folder) from None
    except OSError as error:
        message = (
            f"the history of edits cannot be kept here: {os_reason(error)}. "
            "Set HULLBOX_HOME to a folder that you can write in."
        )
        raise input_error("cannot-write", message, Place(str(folder))) from None
    try:
        yield
    finally:
        lock.release()


def _file_lock(path: Path) -> "BaseFileLock":
    # filelock is slow to import, a browser lacks it, and a command that only reads needs no lock.
    from filelock import FileLock

    return FileLock(path)


class FolderLocks:
    """The folders that one edit has locked. Every path given is a real one.

    An edit learns of its folders one at a time, so two edits can each hold what the other wants.
    Folders are therefore ranked by identity. An edit that waits long for one releases those that
    rank after it, and acquires them all again in rank order, which breaks any deadlock.
    """

    def __init__(self) -> None:
        self._held: dict[Identity, _Lock] = {}
        self._files_read: set[str] = set()
        # Readers turn errors into findings and go on, so these are kept to be raised at the save.
        self._timeout_error: HullboxError | None = None
        self._stale_file: str | None = None

    def lock_to_read(self, file: str) -> None:
        """Lock the folder of a file that is about to be read."""
        self._files_read.add(file)
        if len(self._held) < MOST_FOLDERS_READ:
            self.lock([os.path.dirname(file)])

    def lock_to_save(self, files: Iterable[str]) -> None:
        """Lock these files' folders. Raises if a file that was read changed while unlocked."""
        self.lock(map(os.path.dirname, files))
        if self._stale_file:
            raise file_changed_error(self._stale_file)

    def lock(self, folders: Iterable[str]) -> None:
        """Lock each of these folders that exists and is not shipped with Hullbox."""
        if self._timeout_error:
            raise self._timeout_error
        wanted: dict[Identity, str] = {}
        for folder in folders:
            rank = identity(folder)
            is_shipped = os.path.join(folder, "").startswith(_SHIPPED)
            if rank is not None and rank not in self._held and not is_shipped:
                wanted[rank] = folder
        for rank, folder in sorted(wanted.items()):
            self._acquire(rank, _FlockLock(folder) if HAS_FLOCK else _FileLock(folder, rank))

    def close(self) -> None:
        """Release every lock, newest first, so that the next edit finds its later ones free."""
        while self._held:
            _, lock = self._held.popitem()
            lock.release()

    def _acquire(self, rank: Identity, lock: "_Lock") -> None:
        later_ranks = sorted(other for other in self._held if other > rank)
        if not later_ranks:
            self._wait_for(rank, lock)
        elif _acquire_within(lock, DEADLOCK_SECONDS):
            self._held[rank] = lock
        else:
            self._relock_in_order(rank, lock, later_ranks)

    def _relock_in_order(self, rank: Identity, lock: "_Lock", later_ranks: list[Identity]) -> None:
        versions = {file: _version(file) for file in self._files_read}
        in_order = {rank: lock}
        for later in later_ranks:
            in_order[later] = self._held.pop(later)
            in_order[later].release()
        for next_rank, next_lock in in_order.items():
            self._wait_for(next_rank, next_lock)
        for file, version in versions.items():
            if _version(file) != version:
                self._stale_file = file

    def _wait_for(self, rank: Identity, lock: "_Lock") -> None:
        if not _acquire_within(lock, PATIENCE):
            self._timeout_error = _busy_error(lock.folder)
            raise self._timeout_error
        self._held[rank] = lock


class _Lock(Protocol):
    folder: str

    def try_acquire(self) -> bool:
        """Acquire it if it is free, and return whether it was. OSError means no locks here."""

    def release(self) -> None:
        """Release it, if it was acquired."""


class _FlockLock:
    """A lock on the directory itself, which leaves no file in it and holds between users."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self._descriptor: int | None = None

    def try_acquire(self) -> bool:
        descriptor = os.open(self.folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self._descriptor = descriptor
        except BlockingIOError:
            return False
        finally:
            if self._descriptor is None:
                os.close(descriptor)
        return True

    def release(self) -> None:
        if self._descriptor is None:
            return
        with suppress(OSError):  # closing is not enough if a forked process shares the descriptor
            fcntl.flock(self._descriptor, fcntl.LOCK_UN)
        os.close(self._descriptor)
        self._descriptor = None


class _FileLock:
    """A lock on a temporary file that stands for the folder, since Windows cannot lock one."""

    def __init__(self, folder: str, rank: Identity) -> None:
        self.folder = folder
        device, inode = rank
        name = f"hullbox-{device:x}-{inode:x}.lock"
        self._lock = _file_lock(Path(tempfile.gettempdir(), name))

    def try_acquire(self) -> bool:
        try:
            self._lock.acquire(blocking=False)
        except TimeoutError:
            return False
        return True

    def release(self) -> None:
        self._lock.release()


def _acquire_within(lock: _Lock, seconds: float) -> bool:
    """Try to acquire a lock, and return False if the time runs out.

    A disk that cannot lock counts as success: a save still compares each file before replacing it.
    """
    deadline = time.monotonic() + seconds
    with suppress(OSError):
        while not lock.try_acquire():
            if time.monotonic() >= deadline:
                return False
            time.sleep(_POLL_SECONDS)
    return True


def _version(file: str) -> tuple[int, int, int] | None:
    try:
        status = os.stat(file)
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _busy_error(folder: Path | str) -> HullboxError:
    message = f"another Hullbox has been editing for {PATIENCE:g} seconds. End it, or wait."
    return input_error("busy", message, Place(short_path(str(folder))))
