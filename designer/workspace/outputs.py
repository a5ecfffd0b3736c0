"""Writes what Hullbox makes, such as cards, to the disk, and never over a player's own work.

An output replaces a file only if Hullbox wrote it and nobody has changed it since. The folder's
manifest says which files those are, and which of them an export has made stale.
"""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from designer import limits
from designer.files.disk import Drafts, PartlyCommittedError, is_writable, read_bytes, write_files
from designer.files.output import Output
from designer.findings import Argument, Finding, HullboxError, Place, input_error
from designer.text.words import plural
from designer.workspace.locks import FolderLocks
from designer.workspace.manifest import (
    MANIFEST_NAME,
    Manifest,
    ManifestEntry,
    digest_of,
    digest_on_disk,
    input_key,
    read_manifest,
)
from designer.workspace.real_paths import Identity, identity
from designer.workspace.steps import Change, Step
from designer.workspace.store import Store
from designer.workspace.workspace import Workspace

_YAML_SUFFIXES = (".yaml", ".yml")
_SOURCE_SUFFIXES = (*_YAML_SUFFIXES, ".json")
_PDF_SIGNATURE = b"%PDF"
_PDF_METADATA = (b"/Creator (Hullbox)", b"/Producer (ReportLab")
_PDF_END = re.compile(rb"startxref\s+\d+\s+%%EOF")
_MAX_PDF_BYTES = 500_000_000


@dataclass(frozen=True)
class Written:
    """The files that were written, any warnings, and the stale files that were removed."""

    files: tuple[Path, ...]
    findings: tuple[Finding, ...] = ()
    removed: tuple[Path, ...] = ()
    unchanged: tuple[Path, ...] = ()  # those of the `files` that were right already

    @property
    def changed(self) -> list[Path]:
        """Those of the `files` that were not right already."""
        unchanged = set(self.unchanged)
        return [path for path in self.files if path not in unchanged]


def write_folder(
    folder: Path,
    outputs: Iterable[Output],
    workspace: Workspace,
    *,
    kind: str,
    inputs: Sequence[Path],
    overwrite: bool = False,
) -> Written:
    """Write all the outputs or none, and remove what they make stale.

    That is what an earlier export of this `kind` wrote from these `inputs`, files or folders, and
    this one does not. A file that is right already keeps its date, unless `needs_new_date` is set.

    Only a file that cannot be replaced at the last moment, as when another program has it open,
    leaves the folder part new and part old. The error then names each such file.
    """
    with Drafts() as drafts:
        export = _FolderExport(folder, kind, workspace, drafts)
        for output in outputs:
            export.add(output)
            del output  # which may be large, and would be held while the next is made
        if not os.path.isdir(folder):  # there was nothing to write, and is nothing to remove
            return Written(())
        if overwrite:
            _require_history(workspace.store)
        try:
            # This keeps other exports and edits out. No other lock may be taken while it is held.
            with closing(FolderLocks()) as locks:
                locks.lock([workspace.store.real(folder)])
                return export.commit(inputs, overwrite)
        finally:
            _record_for_undo(export.changes, workspace.store)


def write_file(path: Path, data: bytes, workspace: Workspace, overwrite: bool = False) -> Written:
    """Write one file that the player has named. It makes no other file stale."""
    if not data.startswith(_PDF_SIGNATURE):
        # Each name is a kind of its own, so that writing one never clears away another.
        outputs = [Output(path.name, data)]
        return write_folder(
            path.parent, outputs, workspace, kind=path.name, inputs=(), overwrite=overwrite
        )
    if path.suffix.lower() in _SOURCE_SUFFIXES:
        raise _bad_output_error("a PDF cannot have the name of a design or a fleet.", path)
    _require_no_input([path], workspace)
    if os.path.isfile(path) and not (overwrite or _is_replaceable_pdf(path)):
        message = "this is not a PDF as Hullbox made it, so it is not replaced."
        raise HullboxError([_in_the_way_finding(message, path)])
    write_files([(path, data)])
    return Written((path,))


class _FolderExport:
    """One export into a folder.

    Its files are drafted as they are made, which takes long. The manifest is read only at the end,
    so that the folder is locked for a moment.
    """

    def __init__(self, folder: Path, kind: str, workspace: Workspace, drafts: Drafts) -> None:
        self._folder = folder
        self._kind = kind
        self._workspace = workspace
        self._drafts = drafts
        self._entries: dict[str, ManifestEntry] = {}
        self._sources: set[Path] = set()
        self._drafted: list[Path] = []
        self._unchanged: set[str] = set()
        self._input_key = cache(self._key_of)
        self._source_texts: dict[str, bytes] = {}  # of outputs that could be designs or fleets
        self._warnings: list[Finding] = []
        self.changes: list[Change] = []  # those that undo should be able to take back

    def add(self, output: Output) -> None:
        """Draft one file."""
        path = self._folder / output.name
        inputs = sorted({self._input_key(source) for source in output.sources})
        entry = ManifestEntry(digest_of(output.data), self._kind, inputs, output.recipe)
        self._entries[output.name] = entry
        self._sources.update(output.sources)
        if not output.needs_new_date and _holds(path, output.data):
            self._unchanged.add(output.name)
            return
        self._drafts.add(path, output.data)
        self._drafted.append(path)
        if path.suffix.lower() in _SOURCE_SUFFIXES:
            self._source_texts[output.name] = output.data

    def commit(self, inputs: Sequence[Path], overwrite: bool) -> Written:
        """Put the drafts in place, unless something is in their way. The caller holds the lock."""
        paths = tuple(self._folder / name for name in self._entries)
        _require_no_input(paths, self._workspace)
        manifest = self._read_manifest()
        foreign = self._foreign_files(manifest)
        if foreign and not overwrite:
            refusals = [self._foreign_file_finding(name, manifest) for name in foreign]
            raise HullboxError([*self._warnings, *refusals])
        stale = self._stale_files(manifest, inputs)
        if not self._entries and not stale:
            return Written((), tuple(self._warnings))

        self._warn_of_replaced_files(manifest)
        changes = self._undoable_changes(foreign, stale)
        old_entries = dict(manifest.files)
        self._update_manifest(manifest, inputs, stale)
        # The manifest goes last: a run that is killed leaves files unlisted, and so protected.
        self._drafts.add(self._folder / MANIFEST_NAME, manifest.encode(), follow_link=False)
        removed = tuple(self._folder / name for name in stale)
        try:
            self._drafts.commit(removed)
        except PartlyCommittedError as error:
            untouched = set(map(self._workspace.store.real, error.untouched))
            self.changes = [change for change in changes if change.file not in untouched]
            self._restore_entries(error.untouched, manifest, old_entries)
            raise HullboxError(
                [*self._warnings, *error.findings, *self._partly_written_warning(error)]
            ) from None
        self.changes = changes
        self._remove_emptied_folders(removed)
        unchanged = tuple(
            path for name, path in zip(self._entries, paths, strict=True) if name in self._unchanged
        )
        return Written(paths, tuple(self._warnings), removed, unchanged)

    def _restore_entries(
        self, untouched: frozenset[Path], manifest: Manifest, old_entries: dict[str, ManifestEntry]
    ) -> None:
        """Restore the manifest entries of files that a failed commit left as they were."""
        for name in {*manifest.files, *old_entries}:
            if self._folder / name not in untouched:
                continue
            if name in old_entries:
                manifest.files[name] = old_entries[name]
            else:
                del manifest.files[name]
        # If this fails too, those files count as the player's, which loses nothing.
        with suppress(HullboxError), Drafts() as drafts:
            drafts.add(self._folder / MANIFEST_NAME, manifest.encode(), follow_link=False)
            drafts.commit()

    def _partly_written_warning(self, error: PartlyCommittedError) -> list[Finding]:
        """Return a warning that the other files were written, if any were."""
        count = len(set(self._drafted) - error.untouched)
        if not count:
            return []
        message = f"Hullbox wrote {plural(count, 'other file')} here. Run it again to finish."
        return [Finding("partly-written", message, Place(str(self._folder)), "warning")]

    def _key_of(self, path: Path) -> str:
        """Return an input's key, which survives respelling it or moving it with the folder."""
        return input_key(self._workspace.reference(path, self._folder))

    def _read_manifest(self) -> Manifest:
        manifest = read_manifest(self._folder)
        if manifest.was_damaged:
            message = "this list of earlier exports cannot be read, so their files count as yours."
            self._warn("bad-export-list", message, self._folder / MANIFEST_NAME)
        return manifest

    def _foreign_files(self, manifest: Manifest) -> list[str]:
        """Return the outputs' names that would overwrite something Hullbox did not write."""
        names = []
        for name, entry in self._entries.items():
            if name in self._unchanged:
                continue
            path = self._folder / name
            harmless = {entry.digest}
            if name in manifest.files:
                harmless.add(manifest.files[name].digest)
            if os.path.lexists(path) and digest_on_disk(path) not in harmless:
                names.append(name)
        return names

    def _foreign_file_finding(self, name: str, manifest: Manifest) -> Finding:
        path = self._folder / name
        if os.path.isfile(path) and digest_on_disk(path) is None:
            reason = "this file cannot be read, as when another program has it open"
        elif name in manifest.files:
            reason = "this file has been changed since Hullbox wrote it"
        else:
            reason = "Hullbox has no record of writing this file"
        return _in_the_way_finding(f"{reason}, so nothing was written.", path)

    def _stale_files(self, manifest: Manifest, inputs: Sequence[Path]) -> list[str]:
        """Return the names of the files to remove. One that the player changed is kept."""
        keys = {self._input_key(path) for path in inputs}
        files_read = _input_identities(self._workspace)
        names = []
        for name in manifest.files_made_from(self._kind, keys):
            if name in self._entries:
                continue
            path = self._folder / name
            if identity(str(path)) in files_read:
                continue
            if digest_on_disk(path) == manifest.files[name].digest and is_writable(path):
                names.append(name)
            else:
                message = "this file is out of date, but is changed or read-only, so it is kept."
                self._warn("stale-file", message, path)
        return names

    def _warn_of_replaced_files(self, manifest: Manifest) -> None:
        """Warn if an output replaces another input's, as when two fleets share a ship name."""
        for name, entry in self._entries.items():
            old = manifest.files.get(name)
            if old is None or old.digest == entry.digest:
                continue
            if old.inputs and set(old.inputs).isdisjoint(entry.inputs):
                message = (
                    "this replaces what an earlier export made from another file. "
                    "To keep both, export them together, or to two folders."
                )
                self._warn("replaced-file", message, self._folder / name)

    def _undoable_changes(self, foreign: Sequence[str], stale: Sequence[str]) -> list[Change]:
        """Return the changes to possible designs and fleets: YAML, and non-exported JSON."""
        store = self._workspace.store
        changes = []
        for name in (*self._source_texts, *stale):
            path = self._folder / name
            is_source = path.suffix.lower() in _YAML_SUFFIXES or name in foreign
            # A file over the limit is not one that Hullbox could have read.
            if is_source and os.path.isfile(path) and path.stat().st_size <= limits.FILE_BYTES:
                file = store.real(path)
                changes.append(
                    Change(file, store.current_bytes(file), self._source_texts.get(name))
                )
        return [change for change in changes if change.old != change.new]

    def _update_manifest(
        self, manifest: Manifest, inputs: Sequence[Path], stale: Sequence[str]
    ) -> None:
        for name in stale:
            del manifest.files[name]
        manifest.files.update(self._entries)
        for folder in filter(os.path.isdir, inputs):
            inside = [source for source in self._sources if source.is_relative_to(folder)]
            manifest.add_folder(self._input_key(folder), map(self._input_key, inside))

    def _remove_emptied_folders(self, removed: Iterable[Path]) -> None:
        for folder in {path.parent for path in removed} - {self._folder}:
            with suppress(OSError):  # it still holds something
                folder.rmdir()

    def _warn(self, rule: str, message: str, path: Path) -> None:
        self._warnings.append(Finding(rule, message, Place(str(path)), "warning"))


def _holds(path: Path, data: bytes) -> bool:
    """Return whether a file has exactly these bytes."""
    with suppress(HullboxError):
        return os.path.isfile(path) and read_bytes(path, len(data)) == data
    return False


def _require_history(store: Store) -> None:
    """Raise now, before anything is lost, if undo could not be offered afterwards."""
    with store.locked():
        pass


def _record_for_undo(changes: Sequence[Change], store: Store) -> None:
    if changes:
        with store.locked() as history:
            history.record(Step("Exported over this file", tuple(changes)), undone=False)


def _is_replaceable_pdf(path: Path) -> bool:
    """Return whether a file is empty, or is a Hullbox PDF that nothing has saved since.

    A reader that saves notes into a PDF either names itself as the producer, or adds a second end.
    """
    try:
        data = read_bytes(path, _MAX_PDF_BYTES)
    except HullboxError:
        return False
    if not data:
        return True
    is_ours = data.startswith(_PDF_SIGNATURE) and all(key in data for key in _PDF_METADATA)
    return is_ours and len(_PDF_END.findall(data)) == 1


def _input_identities(workspace: Workspace) -> set[Identity | None]:
    return {identity(str(path)) for path in workspace.files_read} - {None}


def _require_no_input(paths: Iterable[Path], workspace: Workspace) -> None:
    inputs = _input_identities(workspace)
    for path in paths:
        if identity(str(path)) in inputs:
            raise _bad_output_error("this output would replace one of the inputs.", path)


def _in_the_way_finding(message: str, path: Path) -> Finding:
    return Finding(
        "file-in-the-way",
        f"{message} Move it, choose another place, or overwrite it.",
        Place(str(path)),
        unreadable=True,
        argument=Argument("overwrite"),
    )


def _bad_output_error(message: str, path: Path) -> HullboxError:
    message += " Choose another place."
    return input_error("cannot-write", message, Place(str(path)), argument=Argument("output"))
