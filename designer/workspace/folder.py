"""One folder of the disk, as a store that reaches nothing outside it but Hullbox's own files."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from designer.files import disk
from designer.files.shipped import FLEETS, TEMPLATES
from designer.findings import Finding, HullboxError, Place
from designer.workspace.disk import DiskStore
from designer.workspace.real_paths import real_path
from designer.workspace.reference_search import SUFFIXES, text_on_disk
from designer.workspace.steps import Step
from designer.workspace.store import Store

if TYPE_CHECKING:
    from designer.workspace.history import History

_OUTSIDE = "is outside the folder that the app has open. Copy it into that folder."
_NOT_A_PLAYERS = ("node_modules", "__pycache__")


class Folder(Store, Protocol):
    """A store that can list all its files. Their paths start from its top."""

    name: str

    def marks(self) -> Mapping[str, str]:
        """Each file that is not hidden, with a mark that changes whenever the file does."""

    def can_save(self, file: str) -> bool:
        """Whether a real path is among its own files, or in the player's library."""

    def take_warnings(self) -> Sequence[Finding]:
        """Hand over the warnings not yet told. `notices` leaves them here, for a screen to show."""


class DiskFolder:
    """A `Folder` on the disk. A path or a link that leads out of it leads nowhere."""

    def __init__(self, top: Path) -> None:
        self._top, self._disk = Path(real_path(os.fspath(top))), DiskStore()
        self._shipped = [Path(real_path(os.fspath(each))) for each in (FLEETS, TEMPLATES)]
        self._texts: dict[tuple[str, str], str] = {}  # for searching, by name and mark
        self._warnings: list[Finding] = []
        self.name = self._top.name

    def marks(self) -> Mapping[str, str]:
        return dict(self._marks_in(str(self._top), ""))

    def _marks_in(self, folder: str, start: str) -> Iterator[tuple[str, str]]:
        with suppress(OSError), os.scandir(folder) as entries:  # it has just gone, or is not ours
            for entry in (entry for entry in entries if entry.name[0] != "."):
                if entry.is_dir(follow_symlinks=False):
                    if entry.name not in _NOT_A_PLAYERS:
                        yield from self._marks_in(entry.path, f"{start}{entry.name}/")
                elif not entry.is_symlink() or self._is_own(self.real(entry.path)):
                    with suppress(OSError):
                        if not entry.is_dir():
                            status = entry.stat()
                            mark = f"{status.st_mtime_ns}-{status.st_size}-{status.st_ino}"
                            yield start + entry.name, mark

    def read(self, path: Path, most: int, named_at: Place | None) -> bytes:
        real = self.real(path)
        if not self._can_read(real):
            raise disk.refusal("outside-folder", _OUTSIDE, path, named_at)
        if not os.path.lexists(real):
            raise disk.missing(
                path, self.names_in(path.parent) if self.is_folder(path.parent) else (), named_at
            )
        return self._disk.read(Path(real), most, named_at)

    def is_file(self, path: Path) -> bool:
        return self._can_read(real := self.real(path)) and os.path.isfile(real)

    def is_folder(self, path: Path) -> bool:
        return self._can_read(real := self.real(path)) and os.path.isdir(real)

    def names_in(self, folder: Path) -> Sequence[str]:
        if not self._can_read(real := self.real(folder)):
            raise _outside(folder)
        return self._disk.names_in(Path(real))

    def real(self, path: Path | str) -> str:
        return self._disk.real(os.path.join(self._top, path))

    def held_in(self, file: str) -> bytes | None:
        if not self.can_save(file):
            raise _outside(Path(os.path.basename(file)))
        return self._disk.held_in(file)

    def search(self, word: str, near: Path) -> Sequence[Path]:
        texts = {}
        for name, mark in self.marks().items():
            if name.lower().endswith(SUFFIXES):
                known = self._texts.get((name, mark))
                texts[name, mark] = text_on_disk(self.real(name)) if known is None else known
        self._texts = texts
        return sorted(Path(name) for (name, _), text in texts.items() if word in text)

    def shelf(self) -> tuple[Store, Path]:
        return self._disk.shelf()

    def locked(self) -> AbstractContextManager["History"]:
        return self._disk.locked()

    def commit(self, step: Step, undone: bool = False) -> None:
        for change in step.changes:
            if not self.can_save(self.real(change.file)):
                raise _outside(Path(os.path.basename(change.file)))
        self._disk.commit(step, undone)

    def notices(self) -> Sequence[Finding]:
        self._warnings += self._disk.notices()
        return ()

    def take_warnings(self) -> Sequence[Finding]:
        told, self._warnings = [*self._warnings, *self._disk.notices()], []
        return told

    def can_save(self, file: str) -> bool:
        return self._is_own(file) or os.path.dirname(file) == self._disk.real(self.shelf()[1])

    def _is_own(self, real: str) -> bool:
        return "\0" not in real and Path(real).is_relative_to(self._top)

    def _can_read(self, real: str) -> bool:
        return self._is_own(real) or (
            "\0" not in real and any(map(Path(real).is_relative_to, self._shipped))
        )


def _outside(path: Path) -> HullboxError:
    return disk.refusal("outside-folder", _OUTSIDE, path, None)
