"""Files on the disk, saved under locks and through a journal."""

import os
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from designer.files.disk import cause, read_bytes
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
    """What this thread has locked. All its stores share it, or one would wait for another."""

    def __init__(self) -> None:
        self.histories: dict[str, History] = {}  # by their folders, each open while it is locked
        self.folders: FolderLocks | None = None


_held = _ThreadLocks()


class DiskStore:
    """A `Store` on the disk.

    Outside `locked`, reading takes no lock. The exception is a read that finds the folder for
    which a save is waiting: it first settles that save.
    """

    def __init__(self) -> None:
        self._folder = history_folder()
        self._journal = Journal(self._folder)
        self._waiting: dict[Path, JournalEntry] | None = None  # None until it is read again
        self._looked_near: set[str] = set()  # for the folders of those that wait
        self._notices: list[Finding] = []

    def read(self, path: Path, most: int, named_at: Place | None) -> bytes:
        if _held.folders or self._waiting_saves():
            file = self.real(path)
            self._settle_waiting(near=os.path.dirname(file))
            if _held.folders:
                _held.folders.lock_to_read(file)
        return read_bytes(path, most, named_at)

    def is_file(self, path: Path) -> bool:
        return os.path.isfile(path)

    def is_folder(self, path: Path) -> bool:
        return os.path.isdir(path)

    def names_in(self, folder: Path) -> Sequence[str]:
        try:
            return os.listdir(folder)
        except OSError as error:
            message = f"this folder cannot be read: {cause(error)}."
            raise input_error("bad-file", message, Place(str(folder))) from None

    def real(self, path: Path | str) -> str:
        return real_path(path)

    def held_in(self, file: str) -> bytes | None:
        return drafts.read_if_exists(file)

    def search(self, word: str, near: Path) -> Sequence[Path]:
        with self.locked() as history:
            return search_near(self.real(near), word, history.files())

    def shelf(self) -> tuple["DiskStore", Path]:
        return self, data_folder() / "library"

    @contextmanager
    def locked(self) -> Iterator["History"]:
        home = real_path(self._folder)
        if home in _held.histories:
            yield _held.histories[home]
            return
        with home_lock(self._folder), _folder_locks():
            try:
                with closing(self._open_history()) as history:
                    _held.histories[home] = history
                    self._settle_all()
                    yield history
            except sqlite3.Error as error:
                message = f"the history of edits cannot be used: {error}. Delete it, or make room."
                raise input_error("bad-history", message, Place(str(self._folder))) from None
            finally:
                _held.histories.pop(home, None)

    def commit(self, step: Step, undone: bool = False) -> None:
        with self.locked() as history, _folder_locks() as locks:
            self._settle_all()  # a save that failed under this same lock may have left its entry
            for change in step.to_write(undone):
                self._settle_waiting(near=os.path.dirname(change.file))
                if change.old is None and change.new is not None:
                    drafts.make_folder_of(change.file)  # so that it can be locked and identified
            locks.lock_to_save(change.file for change in step.changes)
            self._journal.write(step, undone)
            self._record(history, step, undone)
            self._journal.clear()

    def notices(self) -> Sequence[Finding]:
        self._settle_all()
        told, self._notices = self._notices, []
        return told

    def _open_history(self) -> "History":
        """The history. One that is damaged is started afresh, so that editing can go on."""
        path = self._folder / "steps.sqlite"
        try:
            return History(str(path))
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.OperationalError):  # the disk is at fault, not the file
                raise
        os.replace(path, path.with_suffix(".damaged"))
        self._warn("bad-history", "the history was damaged, so earlier edits cannot be undone.")
        return History(str(path))

    def _record(self, history: "History", step: Step, undone: bool) -> None:
        """The files are saved by now, so a failure here is only a warning."""
        try:
            history.record(step, undone)
        except sqlite3.Error as error:
            self._warn("bad-history", f"this was saved, but cannot be undone: {error}.")

    def _waiting_saves(self) -> dict[Path, JournalEntry]:
        waiting = self._waiting
        if waiting is None:
            waiting = self._waiting = self._journal.waiting()
        return waiting

    def _settle_all(self) -> None:
        """Settle every save that was cut short, as far as its folders can be found from here."""
        self._waiting = None
        self._looked_near.clear()
        if os.path.exists(self._journal.path):
            self._settle(self._journal.path, near=self._current_folder())
        if self._waiting_saves():
            self._settle_waiting(near=self._current_folder())

    def _settle_waiting(self, near: str) -> None:
        """Take the lock only if this folder brings a waiting save nearer to being settled."""
        if not self._waiting_saves() or near in self._looked_near:
            return
        self._looked_near.add(near)
        for path, entry in self._waiting_saves().items():
            places = locate(entry, near)
            has_news = not places.items() <= entry.last_seen.items()
            if has_news or places.keys() == entry.writes_by_folder().keys():
                self._settle(path, near)

    def _settle(self, path: Path, near: str) -> None:
        """Settle the entry in this file, unless its save ends while the lock is waited for."""
        with self.locked() as history, _folder_locks() as locks:
            outcome = recover(self._journal, path, near, locks)
            self._waiting = None
            if outcome and outcome.settlement is None:
                if path == self._journal.path:  # it has only now begun to wait
                    self._warn("interrupted-save", outcome.warning)
                return
            if outcome:
                if outcome.settlement == "finished":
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
def _folder_locks() -> Iterator["FolderLocks"]:
    """This thread's locks on folders, which last until its outermost use of them ends."""
    if _held.folders:
        yield _held.folders
        return
    locks = _held.folders = FolderLocks()
    try:
        yield locks
    finally:
        _held.folders = None
        locks.release()
