"""An in-memory folder for the static site, whose caller copies each change to browser storage."""

import os
import sqlite3
import zlib
from collections.abc import Mapping, Sequence
from functools import cached_property

from designer.findings import Finding, Place, input_error
from designer.workspace.history import History
from designer.workspace.memory import MemoryStore
from designer.workspace.steps import Step

_MAX_HISTORY_STEPS = 400  # kept small, since the whole history is stored again with each save


class BrowserFolder(MemoryStore):
    """A `Folder` in memory. `unstored` collects changed files until the caller empties it."""

    name = "this browser"

    def __init__(self, files: Mapping[str, bytes], history: bytes) -> None:
        super().__init__(files)
        self.unstored: dict[str, bytes | None] = {}
        self._stored_history = history
        self._versions = {name: _version_of(data) for name, data in self.files.items()}

    def versions(self) -> Mapping[str, str]:
        return self._versions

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
                del self._versions[file]
            else:
                self._versions[file] = _version_of(new)

    def history(self) -> bytes:
        """Return the edit history as bytes, for the caller to store."""
        return self._history.image()

    @cached_property
    def _history(self) -> History:
        try:
            return History(image=self._stored_history, max_steps=_MAX_HISTORY_STEPS)
        except sqlite3.Error:  # a damaged history must not keep the files from opening
            return History(max_steps=_MAX_HISTORY_STEPS)


def _version_of(data: bytes) -> str:
    return f"{len(data)}-{zlib.crc32(data)}"
