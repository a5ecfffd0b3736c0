"""What the engine needs of the place where files are kept."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from designer.findings import Finding, Place
from designer.workspace.history import History
from designer.workspace.steps import Step


class Store(Protocol):
    """Files, on a disk or only in memory. Each method reports a failure as a HullboxError."""

    def read(self, path: Path, most: int, named_at: Place | None) -> bytes:
        """Return a file's bytes. Raises if there are more than `most`."""

    def is_file(self, path: Path) -> bool:
        """Return whether there is a file here."""

    def is_folder(self, path: Path) -> bool:
        """Return whether there is a folder here."""

    def names_in(self, folder: Path) -> Sequence[str]:
        """Return the names of a folder's files and folders."""

    def real(self, path: Path | str) -> str:
        """Return a file's canonical path, whatever spelling or link it is reached by."""

    def current_bytes(self, file: str) -> bytes | None:
        """Return the current bytes at a real path, or None if there is no such file."""

    def search(self, words: Sequence[str], near: Path) -> Sequence[Path]:
        """Return the player's files with any of some lower-case words. None `near` is missed."""

    def library_location(self) -> tuple["Store", Path]:
        """Return the store and the folder in which the player's library is kept."""

    def locked(self) -> AbstractContextManager[History]:
        """Lock out every other editor, and yield the history. It may be nested."""

    def commit(self, step: Step, undone: bool = False) -> None:
        """Apply or undo a step, in all its files or none, and record that in the history.

        It refuses if any of the files does not hold what the step expects.
        """

    def notices(self) -> Sequence[Finding]:
        """Recover any interrupted save, then return and clear the pending warnings."""
