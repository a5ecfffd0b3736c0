"""Changes several files together or not at all, even if the process is killed between them.

A save goes in this order:

1. The whole step is written to the journal.
2. Each file's new bytes are written to a draft beside it.
3. If every file still holds what was read from it, each is given its new bytes.
4. The journal is cleared.

So whoever finds an entry can tell how far its save got, and recover it. An entry says what to write
and where, so it is kept only in the home: one among a player's files could come with a download.
"""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from designer.files.disk import write_error
from designer.findings import HullboxError
from designer.workspace import drafts
from designer.workspace.drafts import Write
from designer.workspace.real_paths import Identity, identity
from designer.workspace.steps import Change, Step


@dataclass(frozen=True)
class JournalEntry:
    """A save that has begun. Its folders are keyed by the paths that they had at that time."""

    step: Step
    undone: bool
    identities: dict[str, Identity]  # of its folders and their ancestors
    last_seen: dict[str, str] = field(default_factory=dict)  # where its folders were since found

    def writes_by_folder(self) -> dict[str, list[Write]]:
        """Return `writes()`, grouped by folder."""
        folders: dict[str, list[Write]] = {}
        for write in self.writes():
            folders.setdefault(write.folder, []).append(write)
        return folders

    def writes(self) -> list[Write]:
        """Return the writes that alter a file, in the order in which they are made."""
        changes = self.step.to_write(self.undone)
        return [Write.of(change, self.step.id) for change in changes if change.old != change.new]


class Journal:
    """The current save, and any that wait for a missing folder. Writing needs the home lock."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "journal.json"
        self._waiting_folder = folder / "waiting"

    def write(self, step: Step, undone: bool) -> None:
        """Journal a step, and write its files. The caller must `clear` the entry afterwards."""
        try:
            _write_entry(JournalEntry(step, undone, _folder_identities(step)), self.path)
        except OSError as error:
            self.clear()
            raise write_error(self.path, error) from None
        writes = [Write.of(change, step.id) for change in step.to_write(undone)]
        completed: list[Write] = []
        try:
            drafts.write_all(writes, completed.append)
        except HullboxError:
            # If this fails too the entry stays, and the next run recovers it.
            with suppress(HullboxError):
                drafts.clean_up(writes)
                drafts.roll_back(completed)
                self.clear()
            raise

    def clear(self) -> None:
        """Delete the current save's entry."""
        self.path.unlink(missing_ok=True)

    def waiting(self) -> dict[Path, JournalEntry]:
        """Return the entries that have been set aside, keyed by their paths."""
        entries = {}
        with suppress(OSError):  # the folder is made only when the first has to wait
            for name in sorted(os.listdir(self._waiting_folder)):
                path = self._waiting_folder / name
                entry = read_entry(path) if path.suffix == ".json" else None
                if entry:
                    entries[path] = entry
        return entries

    def set_aside(self, path: Path, entry: JournalEntry) -> None:
        """Rewrite the entry at `path`, and move it to the waiting folder if it is not there."""
        draft = self._waiting_folder / "draft"
        try:
            self._waiting_folder.mkdir(exist_ok=True)
            _write_entry(entry, draft)
            os.replace(draft, path)
            if path == self.path:
                os.replace(path, self._waiting_folder / f"{os.urandom(8).hex()}.json")
        except OSError as error:
            raise write_error(path, error) from None
        drafts.sync_folder(self._waiting_folder)


def read_entry(path: Path) -> JournalEntry | None:
    """Return the entry in a file, or None. A truncated entry's save had changed nothing yet."""
    try:
        data = json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return None
    changes = [Change(file, _to_bytes(old), _to_bytes(new)) for file, old, new in data["changes"]]
    identities = data.get("identities", {})  # which earlier versions did not record
    return JournalEntry(
        step=Step(data["title"], tuple(changes), data["id"]),
        undone=data["undone"],
        identities={folder: (device, inode) for folder, (device, inode) in identities.items()},
        last_seen=data.get("last_seen", {}),
    )


def _write_entry(entry: JournalEntry, path: Path) -> None:
    data = {
        "id": entry.step.id,
        "title": entry.step.title,
        "undone": entry.undone,
        "changes": [(file, _to_text(old), _to_text(new)) for file, old, new in entry.step.changes],
        "identities": entry.identities,
        "last_seen": entry.last_seen,
    }
    with open(path, "wb") as file:
        drafts.write_durably(file, json.dumps(data).encode())
    drafts.sync_folder(path.parent)


def _folder_identities(step: Step) -> dict[str, Identity]:
    folders: set[str] = set()
    for change in step.changes:
        folders.update(map(str, Path(change.file).parents))
    identities = {}
    for folder in sorted(folders):
        folder_id = identity(folder)
        if folder_id:
            identities[folder] = folder_id
    return identities


def _to_text(data: bytes | None) -> str | None:
    return None if data is None else data.decode("latin-1")  # it maps every byte to a character


def _to_bytes(text: str | None) -> bytes | None:
    return None if text is None else text.encode("latin-1")
