"""Files that live in memory alone. Of the disk, only the shipped samples and templates are seen."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from designer.files import disk
from designer.files.shipped import is_shipped
from designer.findings import Finding, Place
from designer.workspace.history import History
from designer.workspace.reference_search import SUFFIXES, has_any, searchable_text
from designer.workspace.steps import Step, file_changed_error


class MemoryStore:
    """A `Store` whose files are the entries of a dictionary."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = {self.real(name): data for name, data in files.items()}

    def read(self, path: Path, most: int, named_at: Place | None) -> bytes:
        data = self.current_bytes(self.real(path))
        if data is None and is_shipped(path):
            return disk.read_bytes(Path(self.real(path)), most, named_at)
        if data is None:
            raise disk.missing_file_error(path, self.names_in(path.parent), named_at)
        if len(data) > most:
            raise disk.too_large_error(path, most, named_at)
        return data

    def is_file(self, path: Path) -> bool:
        return self.real(path) in self.files or (is_shipped(path) and os.path.isfile(path))

    def is_folder(self, path: Path) -> bool:
        return bool(self.names_in(path))

    def names_in(self, folder: Path) -> Sequence[str]:
        real = self.real(folder)
        prefix = "" if real == os.curdir else os.path.join(real, "")
        inside = [file.removeprefix(prefix) for file in self.files if file.startswith(prefix)]
        names = dict.fromkeys(file.partition(os.sep)[0] for file in inside)
        return [name for name in names if name]

    def real(self, path: Path | str) -> str:
        return os.path.normpath(path)

    def current_bytes(self, file: str) -> bytes | None:
        return self.files.get(file)

    def search(self, words: Sequence[str], near: Path) -> Sequence[Path]:
        candidates = (name for name in self.files if name.lower().endswith(SUFFIXES))
        return [
            Path(name) for name in candidates if has_any(searchable_text(self.files[name]), words)
        ]

    def library_location(self) -> tuple["MemoryStore", Path]:
        return self, Path("library")

    @cached_property
    def _history(self) -> History:
        return History()

    @contextmanager
    def locked(self) -> Iterator[History]:
        yield self._history

    def commit(self, step: Step, undone: bool = False) -> None:
        changes = step.to_write(undone)
        for change in changes:
            if self.current_bytes(change.file) != change.old:
                raise file_changed_error(change.file)
        for file, _, new in changes:
            if new is None:
                del self.files[file]
            else:
                self.files[file] = new
        self._history.record(step, undone)

    def notices(self) -> Sequence[Finding]:
        return ()
