"""Files on the disk, saved under one lock and through a journal."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from designer.files.disk import cause, read_bytes
from designer.files.spelling import listed, quoted
from designer.findings import Finding, Place, unreadable
from designer.workspace import journal
from designer.workspace.home import data_folder, history_folder
from designer.workspace.searching import search_near
from designer.workspace.steps import Step, short_path

if TYPE_CHECKING:
    from designer.workspace.history import History

PATIENCE = 120  # seconds to wait for another edit to end

_SETTLED: dict[journal.Settlement, str] = {
    "finished": "It is now complete.",
    "dropped": "None of it was kept, so make it again if you want it.",
    "stuck": "It reached only some of them, and could be neither finished nor taken back. "
    "Check them by hand.",
}


class DiskStore:
    """A `Store` on the disk. Reading takes no lock, and loads none of what saving needs."""

    def __init__(self) -> None:
        self._folder = history_folder()
        self._journal = journal.Journal(self._folder / "journal.json")
        self._history: History | None = None  # open while the lock is held
        self._notices: list[Finding] = []

    def read(self, path: Path, most: int, named_at: Place | None) -> bytes:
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
            raise unreadable("bad-file", message, Place(str(folder))) from None

    def real(self, path: Path | str) -> str:
        try:
            return os.path.realpath(path)
        except ValueError:  # a name that the system refuses, which reading it will report
            return os.fspath(path)

    def held_in(self, file: str) -> bytes | None:
        return journal.held_in(file)

    def search(self, word: str, near: Path) -> Sequence[Path]:
        with self.locked() as history:
            return search_near(self.real(near), word, history.files())

    def shelf(self) -> tuple["DiskStore", Path]:
        return self, data_folder() / "library"

    @contextmanager
    def locked(self) -> Iterator["History"]:
        if self._history:
            yield self._history
            return
        import sqlite3

        with self._lock():
            try:
                with closing(self._open_history()) as self._history:
                    self._settle(self._history)
                    yield self._history
            except sqlite3.Error as error:
                message = f"the history of edits cannot be used: {error}. Delete it, or make room."
                raise unreadable("bad-history", message, Place(str(self._folder))) from None
            finally:
                self._history = None

    def commit(self, step: Step, undone: bool = False) -> None:
        with self.locked() as history:
            self._journal.write(step, undone)
            self._record(history, step, undone)
            self._journal.clear()

    def notices(self) -> Sequence[Finding]:
        if os.path.exists(self._journal.path):
            with self.locked():  # which waits for a save that is under way, or settles a dead one
                pass
        told, self._notices = self._notices, []
        return told

    @contextmanager
    def _lock(self) -> Iterator[None]:
        import filelock

        lock = filelock.FileLock(self._folder / "lock", timeout=PATIENCE)
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock.acquire()
        except filelock.Timeout:
            message = f"another Hullbox has been editing for {PATIENCE} seconds. End it, or wait."
            raise unreadable("busy", message) from None
        except OSError as error:
            message = (
                f"the history of edits cannot be kept here: {cause(error)}. "
                "Set HULLBOX_HOME to a folder that you can write in."
            )
            raise unreadable("cannot-write", message, Place(str(self._folder))) from None
        try:
            yield
        finally:
            lock.release()

    def _open_history(self) -> "History":
        """The history. One that is damaged is started afresh, so that editing can go on."""
        import sqlite3

        from designer.workspace.history import History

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
        import sqlite3

        try:
            history.record(step, undone)
        except sqlite3.Error as error:
            self._warn("bad-history", f"this was saved, but cannot be undone: {error}.")

    def _settle(self, history: "History") -> None:
        if unfinished := self._journal.unfinished():
            step, undone = unfinished
            settlement = journal.settle(step, undone)
            if settlement == "finished":
                self._record(history, step, undone)
            what = f"the undoing of {quoted(step.title)}" if undone else quoted(step.title)
            files = listed((short_path(change.file) for change in step.changes), "and")
            message = f"{what} was cut short while saving {files}. {_SETTLED[settlement]}"
            self._warn("interrupted-save", message)
        self._journal.clear()

    def _warn(self, rule: str, message: str) -> None:
        self._notices.append(Finding(rule, message, severity="warning"))
