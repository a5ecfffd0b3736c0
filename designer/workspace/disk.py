"""Files on the disk, saved under locks and through a journal."""

import os
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from designer.files.disk import os_reason, read_bytes
from designer.findings import Finding, Place, input_error
from designer.workspace import drafts
from designer.workspace.history import History
from designer.workspace.home import data_folder, history_folder
from designer.workspace.journal import Journal, JournalEntry
from designer.workspace.locks import FolderLocks, home_lock
from designer.workspace.moved_folders import locate
from designer.workspace.real_paths import real_path
from designer.workspace.recovery import recover
from designer.workspace.reference_search import search_near
from designer.workspace.steps import Step


class _ThreadLocks(threading.local):
    """The locks that this thread holds. Its stores share them, or they would block each other."""

    def __init__(self) -> None:
        self.histories: dict[str, History] = {}  # open while locked, keyed by their folder
        self.folders: FolderLocks | None = None


_thread_locks = _ThreadLocks()


class DiskStore:
    """A `Store` on the disk.

    Outside `locked`, reading takes no lock. The exception is a read that finds the missing folder
    of an interrupted save: it first recovers that save.
    """

    def __init__(self) -> None:
        self._folder = history_folder()
        self._journal = Journal(self._folder)
        self._waiting: dict[Path, JournalEntry] | None = None  # None means not loaded
        self._searched_folders: set[str] = set()  # for waiting saves' missing folders
        self._notices: list[Finding] = []

    def read(self, path: Path, most: int, named_at: Place | None) -> bytes:
        if _thread_locks.folders or self._waiting_saves():
            file = self.real(path)
            self._recover_waiting(near=os.path.dirname(file))
            if _thread_locks.folders:
                _thread_locks.folders.lock_to_read(file)
        return read_bytes(path, most, named_at)

    def is_file(self, path: Path) -> bool:
        return os.path.isfile(path)

    def is_folder(self, path: Path) -> bool:
        return os.path.isdir(path)

    def names_in(self, folder: Path) -> Sequence[str]:
        try:
            return os.listdir(folder)
        except OSError as error:
            message = f"this folder cannot be read: {os_reason(error)}."
            raise input_error("bad-file", message, Place(str(folder))) from None

    def real(self, path: Path | str) -> str:
        return real_path(path)

    def current_bytes(self, file: str) -> bytes | None:
        return drafts.read_if_exists(file)

    def search(self, words: Sequence[str], near: Path) -> Sequence[Path]:
        with self.locked() as history:
            return search_near(self.real(near), words, history.files())

    def library_location(self) -> tuple["DiskStore", Path]:
        return self, data_folder() / "library"

    @contextmanager
    def locked(self) -> Iterator[History]:
        home = real_path(self._folder)
        if home in _thread_locks.histories:
            yield _thread_locks.histories[home]
            return
        with home_lock(self._folder), _folder_locks():
            try:
                with closing(self._open_history()) as history:
                    _thread_locks.histories[home] = history
                    self._recover_all()
                    yield history
            except sqlite3.Error as error:
                message = f"the history of edits cannot be used: {error}. Delete it, or make room."
                raise input_error("bad-history", message, Place(str(self._folder))) from None
            finally:
                _thread_locks.histories.pop(home, None)

    def commit(self, step: Step, undone: bool = False) -> None:
        with self.locked() as history, _folder_locks() as locks:
            self._recover_all()  # a save that failed under this same lock may have left its entry
            for change in step.to_write(undone):
                self._recover_waiting(near=os.path.dirname(change.file))
                if change.old is None and change.new is not None:
                    drafts.make_folder_of(change.file)  # so that it can be locked and identified
            locks.lock_to_save(change.file for change in step.changes)
            self._journal.write(step, undone)
            self._record(history, step, undone)
            self._journal.clear()

    def notices(self) -> Sequence[Finding]:
        self._recover_all()
        notices, self._notices = self._notices, []
        return notices

    def _open_history(self) -> History:
        """Open the history. A damaged one is replaced, so that editing can go on."""
        path = self._folder / "steps.sqlite"
        try:
            return History(str(path))
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.OperationalError):  # the disk is at fault, not the file
                raise
        os.replace(path, path.with_suffix(".damaged"))
        self._warn("bad-history", "the history was damaged, so earlier edits cannot be undone.")
        return History(str(path))

    def _record(self, history: History, step: Step, undone: bool) -> None:
        """Add a step to the history. The files are saved by now, so a failure only warns."""
        try:
            history.record(step, undone)
        except sqlite3.Error as error:
            self._warn("bad-history", f"this was saved, but cannot be undone: {error}.")

    def _waiting_saves(self) -> dict[Path, JournalEntry]:
        waiting = self._waiting
        if waiting is None:
            waiting = self._waiting = self._journal.waiting()
        return waiting

    def _recover_all(self) -> None:
        """Recover every interrupted save whose folders can be found from here."""
        self._waiting = None
        self._searched_folders.clear()
        if os.path.exists(self._journal.path):
            self._recover_entry(self._journal.path, near=self._current_folder())
        if self._waiting_saves():
            self._recover_waiting(near=self._current_folder())

    def _recover_waiting(self, near: str) -> None:
        """Retry the waiting saves that looking from `near` helps. The rest take no lock."""
        if not self._waiting_saves() or near in self._searched_folders:
            return
        self._searched_folders.add(near)
        for path, entry in self._waiting_saves().items():
            places = locate(entry, near)
            found_new_place = not places.items() <= entry.last_seen.items()
            found_all = places.keys() == entry.writes_by_folder().keys()
            if found_new_place or found_all:
                self._recover_entry(path, near)

    def _recover_entry(self, path: Path, near: str) -> None:
        """Recover the journal entry at `path`, unless its save ends before we get the lock."""
        with self.locked() as history, _folder_locks() as locks:
            outcome = recover(self._journal, path, near, locks)
            self._waiting = None
            if outcome and outcome.resolution is None:
                if path == self._journal.path:  # warn only when it first has to wait
                    self._warn("interrupted-save", outcome.warning)
                return
            if outcome:
                if outcome.resolution == "finished":
                    self._record(history, outcome.step, outcome.undone)
                self._warn("interrupted-save", outcome.warning)
            path.unlink(missing_ok=True)

    def _current_folder(self) -> str:
        try:
            return real_path(os.curdir)
        except OSError:  # it has been deleted, so any other will do
            return str(self._folder)

    def _warn(self, rule: str, message: str) -> None:
        self._notices.append(Finding(rule, message, severity="warning"))


@contextmanager
def _folder_locks() -> Iterator[FolderLocks]:
    """Yield this thread's folder locks, and release them when the outermost block ends."""
    if _thread_locks.folders:
        yield _thread_locks.folders
        return
    locks = _thread_locks.folders = FolderLocks()
    try:
        yield locks
    finally:
        _thread_locks.folders = None
        locks.close()
