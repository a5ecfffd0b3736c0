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
        """A file's bytes, if there are no more than `most`."""

    def is_file(self, path: Path) -> bool:
        """Whether there is a file here."""

    def is_folder(self, path: Path) -> bool:
        """Whether there is a folder here."""

    def names_in(self, folder: Path) -> Sequence[str]:
        """The names of a folder's files and folders."""

    def real(self, path: Path | str) -> str:
        """The one name of a file, by whatever path or link it is reached."""

    def held_in(self, file: str) -> bytes | None:
        """What a file holds now, or None if there is no such file."""

    def search(self, word: str, near: Path) -> Sequence[Path]:
        """The player's files that have a word, given in lower case. Those `near` are all found."""

    def shelf(self) -> tuple["Store", Path]:
        """The store and the folder in which the player's library is kept."""

    def locked(self) -> AbstractContextManager["History"]:
        """Keeps every other editor waiting, and gives the history. It may be nested."""

    def commit(self, step: Step, undone: bool = False) -> None:
        """Put a step in force, or undo it, in all its files or none; and note that in the history.

        It refuses if any of the files does not hold what the step expects.
        """

    def notices(self) -> Sequence[Finding]:
        """Settle any save that was cut short, and hand over the warnings not yet told."""
