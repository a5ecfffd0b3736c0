"""A folder that is held in memory, and whose owner stores each change somewhere else."""

import os
import sqlite3
import zlib
from collections.abc import Mapping, Sequence
from functools import cached_property

from designer.findings import Finding, Place, input_error
from designer.workspace.history import History
from designer.workspace.memory import MemoryStore
from designer.workspace.steps import Step

_STEPS = 400  # in the history, all of which is stored again with each save


class BrowserFolder(MemoryStore):
    """A `Folder`. `unstored` has what has changed since its owner last emptied it."""

    name = "this browser"

    def __init__(self, files: Mapping[str, bytes], history: bytes) -> None:
        super().__init__(files)
        self.unstored: dict[str, bytes | None] = {}
        self._image = history
        self._marks = {name: _mark(data) for name, data in self.files.items()}

    def marks(self) -> Mapping[str, str]:
        return self._marks

    def can_save(self, file: str) -> bool:
        return not os.path.isabs(file) and file.partition(os.sep)[0] != os.pardir

    def take_warnings(self) -> Sequence[Finding]:
        return ()

    def commit(self, step: Step, undone: bool = False) -> None:
        for change in step.changes:
            if not self.can_save(change.file):
                message = "this is not one of your own files. Make a copy of it first."
                raise input_error("outside-folder", message, Place(os.path.basename(change.file)))
        super().commit(step, undone)
        for file, _, new in step.to_write(undone):
            self.unstored[file] = new
            if new is None:
                del self._marks[file]
            else:
                self._marks[file] = _mark(new)

    def history(self) -> bytes:
        """The history of edits, to be stored."""
        return self._history.image()

    @cached_property
    def _history(self) -> History:
        try:
            return History(image=self._image, most=_STEPS)
        except sqlite3.Error:  # the files matter, and can do without it
            return History(most=_STEPS)


def _mark(data: bytes) -> str:
    return f"{len(data)}-{zlib.crc32(data)}"
