"""The undo history: each saved step, with the old and new bytes of every file that it touched."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from designer.findings import HullboxError, Place, input_error
from designer.workspace.steps import Change, Origin, Step

STEPS_PER_FILE = 200
STEPS_IN_ALL = 20_000  # so that the files of years ago do not stay for ever

_TABLES = """
CREATE TABLE IF NOT EXISTS steps (
    number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT UNIQUE, title BLOB, undone INTEGER);
CREATE TABLE IF NOT EXISTS changes (
    number INTEGER REFERENCES steps ON DELETE CASCADE, file BLOB, old BLOB, new BLOB);
CREATE TABLE IF NOT EXISTS undoings (
    sequence INTEGER PRIMARY KEY, number INTEGER UNIQUE REFERENCES steps ON DELETE CASCADE);
CREATE INDEX IF NOT EXISTS by_file ON changes (file, number);
CREATE INDEX IF NOT EXISTS by_step ON changes (number);
"""
_STEPS_OF_FILE = (
    "SELECT number FROM steps JOIN changes USING (number) WHERE file = ? AND undone = ?"
)
_STEPS_IN_FOLDER = (
    "SELECT number FROM steps JOIN changes USING (number) LEFT JOIN undoings USING (number) "
    "WHERE substr(file, 1, ?) = ? AND undone = ?"
)
_STEPS_OF_DEVICE = "SELECT number FROM steps WHERE id GLOB ? || '.*' AND undone = ?"


class Summary(NamedTuple):
    """A step without its files' bytes. A later step has a higher number."""

    number: int
    id: str
    title: str
    files: list[str]


class History:
    """A SQLite database of steps, in a file or, by default, in memory."""

    def __init__(
        self, database: str = ":memory:", image: bytes = b"", max_steps: int = STEPS_IN_ALL
    ) -> None:
        """Open the database. One in memory may start from the bytes that `image()` returned."""
        self._database = sqlite3.connect(database)
        self._max_steps = max_steps
        try:
            if image:
                self._database.deserialize(image)
            self._database.execute("PRAGMA foreign_keys = ON")
            self._database.executescript(_TABLES)
        except sqlite3.Error:
            self.close()
            raise

    def close(self) -> None:
        """Close the database."""
        self._database.close()

    def image(self) -> bytes:
        """Return the whole database as bytes."""
        return self._database.serialize()

    def next_step(self, file: str, undone: bool) -> Step | None:
        """Return a file's next step to undo or, with `undone`, to redo."""
        numbers = self._numbers_of_file(os.fsencode(file), undone)
        if not numbers:
            return None
        return self._load_step(numbers[0] if undone else numbers[-1])

    def next_step_in_folder(self, folder: str, undone: bool) -> Step | None:
        """Return the last step made anywhere in a folder or, with `undone`, the last undone."""
        prefix = os.fsencode(folder.rstrip(os.sep) + os.sep)
        # Steps of different files can be undone in any order, which their numbers do not show.
        order = "sequence DESC, number" if undone else "number DESC"
        query = f"{_STEPS_IN_FOLDER} ORDER BY {order} LIMIT 1"
        row = self._database.execute(query, (len(prefix), prefix, undone)).fetchone()
        return self._load_step(row[0]) if row else None

    def step(self, step_id: str, undone: bool) -> Step | None:
        """Return the step with this id, or None if there is none whose state matches `undone`."""
        query = "SELECT number FROM steps WHERE id = ? AND undone = ?"
        row = self._database.execute(query, (step_id, undone)).fetchone()
        return self._load_step(row[0]) if row else None

    def has(self, step_id: str) -> bool:
        """Return whether this step is in the history, undone or not."""
        query = "SELECT 1 FROM steps WHERE id = ?"
        return self._database.execute(query, (step_id,)).fetchone() is not None

    def of_file(self, file: str, undone: bool = False) -> Iterator[Summary]:
        """Yield a file's steps, in the order in which they would be undone or redone."""
        return self._summaries(self._numbers_of_file(os.fsencode(file), undone), undone)

    def of_device(self, device: str, undone: bool) -> Iterator[Summary]:
        """Yield one device's steps, in the order in which they would be undone or redone."""
        return self._summaries(self._numbers_of_device(device, undone), undone)

    def change(self, step: Summary, file: str) -> Change:
        """Return what a step did to one of its files."""
        query = "SELECT old, new FROM changes WHERE number = ? AND file = ?"
        old, new = self._database.execute(query, (step.number, os.fsencode(file))).fetchone()
        return self._decompress_change(step.number, file, old, new)

    def edits_leading_to(
        self, file: str, data: bytes | None
    ) -> Iterator[tuple[Summary, bytes | None]]:
        """Yield the steps that brought a file to `data`, each with the file's earlier bytes.

        The latest is first. They go back to the file's creation, or to its last change by hand.
        """
        for step in self.of_file(file):
            try:
                change = self.change(step, file)
            except HullboxError:  # nothing before a damaged step can be known
                return
            if data is None or change.new != data:
                return
            data = change.old
            yield step, data

    def files(self) -> list[str]:
        """Return every file that some step has touched."""
        rows = self._database.execute("SELECT DISTINCT file FROM changes")
        return [os.fsdecode(file) for (file,) in rows]

    def record(self, step: Step, undone: bool) -> None:
        """Add a step, or update whether it is undone. Recording it twice is harmless."""
        with self._database as database:
            updated = database.execute(
                "UPDATE steps SET undone = ? WHERE id = ?", (undone, step.id)
            )
            if updated.rowcount:
                if undone:
                    self._note_undoing(step.id)
                return
            files = [os.fsencode(change.file) for change in step.changes]
            for file in files:
                self._delete_undone(file, after=0)
            origin = Origin.of(step.id)
            if origin:
                self._delete_undone_on(origin.device)
            number = database.execute(
                "INSERT INTO steps (id, title, undone) VALUES (?, ?, ?)",
                (step.id, step.title.encode(errors="replace"), undone),
            ).lastrowid
            for file, change in zip(files, step.changes, strict=True):
                row = number, file, _compress(change.old), _compress(change.new)
                database.execute("INSERT INTO changes VALUES (?, ?, ?, ?)", row)
            for file in files:
                self._delete_oldest(file)
            database.execute("DELETE FROM steps WHERE number <= ? - ?", (number, self._max_steps))

    def _note_undoing(self, step_id: str) -> None:
        query = "REPLACE INTO undoings (number) SELECT number FROM steps WHERE id = ?"
        self._database.execute(query, (step_id,))

    def _numbers_of_file(self, file: bytes, undone: bool) -> list[int]:
        rows = self._database.execute(f"{_STEPS_OF_FILE} ORDER BY number", (file, undone))
        return [number for (number,) in rows]

    def _numbers_of_device(self, device: str, undone: bool) -> list[int]:
        rows = self._database.execute(f"{_STEPS_OF_DEVICE} ORDER BY number", (device, undone))
        return [number for (number,) in rows]

    def _summaries(self, numbers: list[int], undone: bool) -> Iterator[Summary]:
        query = "SELECT id, title FROM steps WHERE number = ?"
        for number in numbers if undone else reversed(numbers):
            step_id, title = self._database.execute(query, (number,)).fetchone()
            files = [os.fsdecode(file) for file in self._files(number)]
            yield Summary(number, step_id, title.decode(errors="replace"), files)

    def _files(self, number: int) -> list[bytes]:
        rows = self._database.execute("SELECT file FROM changes WHERE number = ?", (number,))
        return [file for (file,) in rows]

    def _load_step(self, number: int) -> Step:
        query = "SELECT id, title FROM steps WHERE number = ?"
        step_id, title = self._database.execute(query, (number,)).fetchone()
        query = "SELECT file, old, new FROM changes WHERE number = ? ORDER BY rowid"
        rows = self._database.execute(query, (number,)).fetchall()
        changes = [
            self._decompress_change(number, os.fsdecode(file), old, new) for file, old, new in rows
        ]
        return Step(title.decode(errors="replace"), tuple(changes), step_id)

    def _decompress_change(
        self, number: int, file: str, old: bytes | None, new: bytes | None
    ) -> Change:
        """Return a stored change. If it is damaged, delete its step, so that it fails once."""
        try:
            old, new = (None if data is None else zlib.decompress(data) for data in (old, new))
        except (zlib.error, TypeError):
            with self._database:
                self._delete(number)
            message = (
                "the history's copy of one edit to this file was damaged, so that edit and those "
                "before it cannot be undone. The file itself is as it was."
            )
            raise input_error("bad-history", message, Place(file)) from None
        return Change(file, old, new)

    def _delete(self, number: int) -> None:
        self._database.execute("DELETE FROM steps WHERE number = ?", (number,))

    def _delete_undone(self, file: bytes, after: int) -> None:
        """Delete a file's redo steps, and the later redo steps of other files they touched."""
        for number in self._numbers_of_file(file, undone=True):
            if number > after:
                others = self._files(number)
                self._delete(number)
                for other in others:
                    self._delete_undone(other, after=number)

    def _delete_undone_on(self, device: str) -> None:
        """Delete a device's redo steps, whatever files they touched."""
        for number in self._numbers_of_device(device, undone=True):
            for file in self._files(number):
                self._delete_undone(file, after=number - 1)

    def _delete_oldest(self, file: bytes) -> None:
        """Delete a file's steps that are past `STEPS_PER_FILE` for every file they touched."""
        for number in self._numbers_past_limit(file):
            others = [other for other in self._files(number) if other != file]
            if all(number in self._numbers_past_limit(other) for other in others):
                self._delete(number)

    def _numbers_past_limit(self, file: bytes) -> list[int]:
        return self._numbers_of_file(file, undone=False)[:-STEPS_PER_FILE]


def _compress(data: bytes | None) -> bytes | None:
    return None if data is None else zlib.compress(data)
