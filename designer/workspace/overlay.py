"""A store as it would be after some changes, for looking at a step before it is saved."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from designer.files import disk
from designer.findings import Finding, Place
from designer.workspace.history import History
from designer.workspace.reference_search import SUFFIXES, has_any, searchable_text
from designer.workspace.steps import Step
from designer.workspace.store import Store


class Overlay:
    """A read-only `Store` over another. `files` maps real paths to bytes, or None if deleted."""

    def __init__(self, store: Store, files: Mapping[str, bytes | None]) -> None:
        self._store, self._files = store, files

    def read(self, path: Path, most: int, named_at: Place | None) -> bytes:
        real = self.real(path)
        if real not in self._files:
            return self._store.read(path, most, named_at)
        data = self._files[real]
        if data is None:
            raise disk.missing_file_error(path, (), named_at)
        if len(data) > most:
            raise disk.too_large_error(path, most, named_at)
        return data

    def is_file(self, path: Path) -> bool:
        real = self.real(path)
        if real in self._files:
            return self._files[real] is not None
        return self._store.is_file(path)

    def is_folder(self, path: Path) -> bool:
        return self._store.is_folder(path) or bool(self._new_names_in(path))

    def names_in(self, folder: Path) -> Sequence[str]:
        stored = self._store.names_in(folder) if self._store.is_folder(folder) else ()
        deleted = [Path(file) for file, data in self._files.items() if data is None]
        deleted_names = {file.name for file in deleted if file.parent == Path(self.real(folder))}
        names = dict.fromkeys([*stored, *self._new_names_in(folder)])
        return [name for name in names if name not in deleted_names]

    def _new_names_in(self, folder: Path) -> list[str]:
        real_folder = Path(self.real(folder))
        written = (Path(file) for file, data in self._files.items() if data is not None)
        inside = (file.relative_to(real_folder) for file in written if real_folder in file.parents)
        return [file.parts[0] for file in inside]

    def real(self, path: Path | str) -> str:
        return self._store.real(path)

    def current_bytes(self, file: str) -> bytes | None:
        return self._files[file] if file in self._files else self._store.current_bytes(file)

    def search(self, words: Sequence[str], near: Path) -> Sequence[Path]:
        stored = [
            path for path in self._store.search(words, near) if self.real(path) not in self._files
        ]
        written = (
            file
            for file, data in self._files.items()
            if data and has_any(searchable_text(data), words)
        )
        return [*stored, *(Path(file) for file in written if file.lower().endswith(SUFFIXES))]

    def library_location(self) -> tuple[Store, Path]:
        store, folder = self._store.library_location()
        return Overlay(store, self._files), folder

    def locked(self) -> AbstractContextManager[History]:
        return self._store.locked()

    def commit(self, step: Step, undone: bool = False) -> None:
        raise AssertionError("a step is saved to the store itself")

    def notices(self) -> Sequence[Finding]:
        return self._store.notices()
