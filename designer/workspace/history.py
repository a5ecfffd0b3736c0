"""The saves that can be undone and redone, each with the bytes of every file that it touched."""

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
CREATE INDEX IF NOT EXISTS by_file ON changes (file, number);
CREATE INDEX IF NOT EXISTS by_step ON changes (number);
"""
_OF_FILE = "SELECT number FROM steps JOIN changes USING (number) WHERE file = ? AND undone = ?"
_OF_DEVICE = "SELECT number FROM steps WHERE id GLOB ? || '.*' AND undone = ?"


class Summary(NamedTuple):
    """A step without its files' bytes. A later step has a higher number."""

    number: int
    id: str
    title: str
    files: list[str]


class History:
    """A SQLite database of steps, in a file or, by default, in memory."""

    def __init__(self, database: str = ":memory:", image: bytes = b"", most: int = 0) -> None:
        """One in memory may start from an `image`, and keep at `most` so many steps in all."""
        self._database, self._most = sqlite3.connect(database), most
        try:
            if image:
                self._database.deserialize(image)
            self._database.execute("PRAGMA foreign_keys = ON")
            self._database.executescript(_TABLES)
        except sqlite3.Error:
            self.close()
            raise

    def close(self) -> None:
        """Let go of the database."""
        self._database.close()

    def image(self) -> bytes:
        """The whole database."""
        return self._database.serialize()

    def to_undo(self, file: str) -> Step | None:
        """The newest step in force that touched this file."""
        numbers = self._numbers(os.fsencode(file), undone=False)
        return self._step(numbers[-1]) if numbers else None

    def to_redo(self, file: str) -> Step | None:
        """The step that was undone last, of those that touched this file."""
        numbers = self._numbers(os.fsencode(file), undone=True)
        return self._step(numbers[0]) if numbers else None

    def step(self, step_id: str, undone: bool) -> Step | None:
        """The step with this id, if it is undone, or in force, as asked."""
        query = "SELECT number FROM steps WHERE id = ? AND undone = ?"
        row = self._database.execute(query, (step_id, undone)).fetchone()
        return self._step(row[0]) if row else None

    def has(self, step_id: str) -> bool:
        """Whether this step was ever made, even if it is now undone."""
        query = "SELECT 1 FROM steps WHERE id = ?"
        return self._database.execute(query, (step_id,)).fetchone() is not None

    def of_file(self, file: str, undone: bool = False) -> Iterator[Summary]:
        """The steps that touched a file, in the order in which they would be undone or redone."""
        return self._summaries(self._numbers(os.fsencode(file), undone), undone)

    def of_device(self, device: str, undone: bool) -> Iterator[Summary]:
        """The same, of the steps that were made in the app on one device."""
        return self._summaries(self._numbers_of_device(device, undone), undone)

    def change(self, step: Summary, file: str) -> Change:
        """What a step did to one of its files."""
        query = "SELECT old, new FROM changes WHERE number = ? AND file = ?"
        old, new = self._database.execute(query, (step.number, os.fsencode(file))).fetchone()
        return self._unpacked(step.number, file, old, new)

    def edits_leading_to(
        self, file: str, data: bytes | None
    ) -> Iterator[tuple[Summary, bytes | None]]:
        """The steps that brought a file to these bytes, each with what it held before that step.

        The latest is first. They go back to its making, or to the last time it was changed by hand.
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
        """Every file that some step has touched."""
        rows = self._database.execute("SELECT DISTINCT file FROM changes")
        return [os.fsdecode(file) for (file,) in rows]

    def record(self, step: Step, undone: bool) -> None:
        """Note that a step is now in force, or undone. To say so twice does no harm."""
        with self._database as database:
            known = database.execute("UPDATE steps SET undone = ? WHERE id = ?", (undone, step.id))
            if known.rowcount:
                return
            files = [os.fsencode(change.file) for change in step.changes]
            for file in files:
                self._forget_undone(file, after=0)
            if origin := Origin.of(step.id):
                self._forget_undone_on(origin.device)
            number = database.execute(
                "INSERT INTO steps (id, title, undone) VALUES (?, ?, ?)",
                (step.id, step.title.encode(errors="replace"), undone),
            ).lastrowid
            for file, change in zip(files, step.changes, strict=True):
                row = number, file, _packed(change.old), _packed(change.new)
                database.execute("INSERT INTO changes VALUES (?, ?, ?, ?)", row)
            for file in files:
                self._forget_oldest(file)
            database.execute(
                "DELETE FROM steps WHERE number <= ? - ?", (number, self._most or STEPS_IN_ALL)
            )

    def _numbers(self, file: bytes, undone: bool) -> list[int]:
        rows = self._database.execute(f"{_OF_FILE} ORDER BY number", (file, undone))
        return [number for (number,) in rows]

    def _numbers_of_device(self, device: str, undone: bool) -> list[int]:
        rows = self._database.execute(f"{_OF_DEVICE} ORDER BY number", (device, undone))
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

    def _step(self, number: int) -> Step:
        query = self._database.execute
        step_id, title = query("SELECT id, title FROM steps WHERE number = ?", (number,)).fetchone()
        rows = query(
            "SELECT file, old, new FROM changes WHERE number = ? ORDER BY rowid", (number,)
        )
        changes = (self._unpacked(number, os.fsdecode(f), *data) for f, *data in rows.fetchall())
        return Step(title.decode(errors="replace"), tuple(changes), step_id)

    def _unpacked(self, number: int, file: str, old: bytes | None, new: bytes | None) -> Change:
        """A step that is damaged is dropped, so that it is in nobody's way a second time."""
        try:
            old, new = (None if data is None else zlib.decompress(data) for data in (old, new))
        except (zlib.error, TypeError):
            with self._database:
                self._forget(number)
            message = (
                "the history's copy of one edit to this file was damaged, so that edit and those "
                "before it cannot be undone. The file itself is as it was."
            )
            raise input_error("bad-history", message, Place(file)) from None
        return Change(file, old, new)

    def _forget(self, number: int) -> None:
        self._database.execute("DELETE FROM steps WHERE number = ?", (number,))

    def _forget_undone(self, file: bytes, after: int) -> None:
        """A new edit ends the way forward, and with it whatever followed in other files."""
        for number in self._numbers(file, undone=True):
            if number > after:
                others = self._files(number)
                self._forget(number)
                for other in others:
                    self._forget_undone(other, after=number)

    def _forget_undone_on(self, device: str) -> None:
        """A player's new step ends their own way forward too, in whatever files that lay."""
        for number in self._numbers_of_device(device, undone=True):
            for file in self._files(number):
                self._forget_undone(file, after=number - 1)

    def _forget_oldest(self, file: bytes) -> None:
        """A step goes once it is too old for every file that it touched."""
        for number in self._numbers(file, undone=False)[:-STEPS_PER_FILE]:
            others = (other for other in self._files(number) if other != file)
            if all(number in self._numbers(o, undone=False)[:-STEPS_PER_FILE] for o in others):
                self._forget(number)


def _packed(data: bytes | None) -> bytes | None:
    return None if data is None else zlib.compress(data)
