"""A store that is confined to one folder on disk, plus Hullbox's shipped files and the library."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Protocol

from designer.files import disk
from designer.files.shipped import FLEETS, TEMPLATES
from designer.findings import Finding, HullboxError, Place
from designer.workspace.disk import DiskStore
from designer.workspace.history import History
from designer.workspace.real_paths import real_path
from designer.workspace.reference_search import SUFFIXES, has_any, text_on_disk
from designer.workspace.steps import Step
from designer.workspace.store import Store

_OUTSIDE = "is outside the folder that the app has open. Copy it into that folder."
_IGNORED_FOLDERS = ("node_modules", "__pycache__")


class Folder(Store, Protocol):
    """A store that can list all its files. Their paths are relative to its root."""

    name: str

    def versions(self) -> Mapping[str, str]:
        """Map each file that is not hidden to a version string that changes when it does."""

    def can_save(self, file: str) -> bool:
        """Return whether a real path is inside this folder, or in the player's library."""

    def take_warnings(self) -> Sequence[Finding]:
        """Return and clear the pending warnings. `notices` leaves them for a screen to show."""


class DiskFolder:
    """A `Folder` on the disk. It refuses any path or link that leads out of it."""

    def __init__(self, root: Path) -> None:
        self._root = Path(real_path(root))
        self._disk = DiskStore()
        self._shipped = [Path(real_path(folder)) for folder in (FLEETS, TEMPLATES)]
        self._texts: dict[tuple[str, str], str] = {}  # for `search`, by file name and version
        self._warnings: list[Finding] = []
        self.name = self._root.name

    def versions(self) -> Mapping[str, str]:
        return dict(self._versions_in(str(self._root), ""))

    def _versions_in(self, folder: str, prefix: str) -> Iterator[tuple[str, str]]:
        with suppress(OSError), os.scandir(folder) as entries:  # just deleted, or not readable
            for entry in entries:
                if entry.name.startswith("."):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    if entry.name not in _IGNORED_FOLDERS:
                        yield from self._versions_in(entry.path, f"{prefix}{entry.name}/")
                elif not entry.is_symlink() or self._is_inside(self.real(entry.path)):
                    with suppress(OSError):
                        if not entry.is_dir():
                            status = entry.stat()
                            version = f"{status.st_mtime_ns}-{status.st_size}-{status.st_ino}"
                            yield prefix + entry.name, version

    def read(self, path: Path, most: int, named_at: Place | None) -> bytes:
        real = self.real(path)
        if not self._can_read(real):
            raise disk.read_error("outside-folder", _OUTSIDE, path, named_at)
        if not os.path.lexists(real):
            siblings = self.names_in(path.parent) if self.is_folder(path.parent) else ()
            raise disk.missing_file_error(path, siblings, named_at)
        return self._disk.read(Path(real), most, named_at)

    def is_file(self, path: Path) -> bool:
        real = self.real(path)
        return self._can_read(real) and os.path.isfile(real)

    def is_folder(self, path: Path) -> bool:
        real = self.real(path)
        return self._can_read(real) and os.path.isdir(real)

    def names_in(self, folder: Path) -> Sequence[str]:
        real = self.real(folder)
        if not self._can_read(real):
            raise _outside_error(folder)
        return self._disk.names_in(Path(real))

    def real(self, path: Path | str) -> str:
        return self._disk.real(os.path.join(self._root, path))

    def current_bytes(self, file: str) -> bytes | None:
        if not self.can_save(file):
            raise _outside_error(Path(os.path.basename(file)))
        return self._disk.current_bytes(file)

    def search(self, words: Sequence[str], near: Path) -> Sequence[Path]:
        texts = {}
        for name, version in self.versions().items():
            if name.lower().endswith(SUFFIXES):
                cached = self._texts.get((name, version))
                texts[name, version] = text_on_disk(self.real(name)) if cached is None else cached
        self._texts = texts
        return sorted(Path(name) for (name, _), text in texts.items() if has_any(text, words))

    def library_location(self) -> tuple[Store, Path]:
        return self._disk.library_location()

    def locked(self) -> AbstractContextManager[History]:
        return self._disk.locked()

    def commit(self, step: Step, undone: bool = False) -> None:
        for change in step.changes:
            if not self.can_save(self.real(change.file)):
                raise _outside_error(Path(os.path.basename(change.file)))
        self._disk.commit(step, undone)

    def notices(self) -> Sequence[Finding]:
        self._warnings += self._disk.notices()
        return ()

    def take_warnings(self) -> Sequence[Finding]:
        warnings, self._warnings = [*self._warnings, *self._disk.notices()], []
        return warnings

    def can_save(self, file: str) -> bool:
        return self._is_inside(file) or os.path.dirname(file) == self._disk.real(
            self.library_location()[1]
        )

    def _is_inside(self, real: str) -> bool:
        return "\0" not in real and Path(real).is_relative_to(self._root)

    def _can_read(self, real: str) -> bool:
        roots = [self._root, *self._shipped]
        return "\0" not in real and any(map(Path(real).is_relative_to, roots))


def _outside_error(path: Path) -> HullboxError:
    return disk.read_error("outside-folder", _OUTSIDE, path, None)
