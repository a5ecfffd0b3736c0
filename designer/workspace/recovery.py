"""Recovers an interrupted save: finishes it, rolls it back, or leaves it waiting."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from designer.findings import HullboxError
from designer.text.words import join_words, quoted
from designer.workspace import drafts, moved_folders
from designer.workspace.drafts import Write
from designer.workspace.journal import Journal, read_entry
from designer.workspace.locks import FolderLocks
from designer.workspace.steps import Step, short_path

Resolution = Literal["finished", "dropped", "stuck", "unknown"]
_Progress = Literal["made", "not made", "unknown"]

_RESOLUTION_TEXTS: dict[Resolution, str] = {
    "finished": "It is now complete.",
    "dropped": "None of it was kept, so make it again if you want it.",
    "stuck": "It reached only some of them, and could be neither finished nor taken back. "
    "Check them by hand.",
    "unknown": "Later changes hide how much of it was kept, so all is left as it is. "
    "Check it by hand.",
}


class Outcome(NamedTuple):
    """The result of recovering an entry. The step has the paths that its files have now."""

    step: Step
    undone: bool
    resolution: Resolution | None  # None while it waits
    warning: str


def recover(journal: Journal, path: Path, near: str, locks: FolderLocks) -> Outcome | None:
    """Resolve the journal entry at `path` if possible, or else set it aside to wait.

    The caller records and deletes a resolved entry. Moved folders are looked for around `near`.
    """
    entry = read_entry(path)
    if entry is None:
        return None
    places = moved_folders.search(entry, near)
    locks.lock(places.values())
    step = _relocate(entry.step, places)
    missing = [folder for folder in entry.writes_by_folder() if folder not in places]
    writes = [
        write.moved_to(places[write.folder]) for write in entry.writes() if write.folder in places
    ]
    resolution = None
    try:
        for write in writes:  # even if others must wait, since these may be read meanwhile
            drafts.repair(write)
        if missing:
            detail = _describe_missing(missing)
        else:
            resolution = _finish_or_roll_back(writes)
            detail = _RESOLUTION_TEXTS[resolution]
    except HullboxError as error:  # the entry may have the only whole copy of a file
        finding = error.findings[0]
        detail = f"It is waiting, since {finding.place.file} {finding.message}"
    if resolution is None:
        journal.set_aside(path, replace(entry, last_seen=places))
    return Outcome(
        step, entry.undone, resolution, f"{_describe_interruption(step, entry.undone)} {detail}"
    )


def _finish_or_roll_back(writes: Sequence[Write]) -> Resolution:
    """Finish a save, or else roll it back. A file that was edited since is left alone."""
    progress = {write: _progress(writes, index) for index, write in enumerate(writes)}
    drafts.clean_up(writes)
    if "unknown" in progress.values():
        return "unknown"
    completed = [write for write in writes if progress[write] == "made"]
    if not completed:
        return "dropped"
    with suppress(HullboxError):
        drafts.write_all([write for write in writes if write not in completed], completed.append)
        return "finished"
    drafts.clean_up(writes)
    with suppress(HullboxError):
        drafts.roll_back(completed)
        return "dropped"
    drafts.clean_up(writes)
    return "stuck"


def _progress(writes: Sequence[Write], index: int) -> _Progress:
    """Return whether one write was made, though the player may have edited its file since."""
    write = writes[index]
    current = drafts.read_if_exists(write.file)
    if current == write.new:
        return "made"
    if current == write.old:
        return "not made"
    if os.path.exists(write.marker):
        return "unknown"
    # The drafts are all written first, and are then used up in order.
    has_draft = [os.path.exists(other.draft) for other in writes]
    if any(has_draft[: index + 1]):
        return "not made"
    return "made" if any(has_draft) else "unknown"


def _relocate(step: Step, places: Mapping[str, str]) -> Step:
    changes = []
    for change in step.changes:
        folder, name = os.path.split(change.file)
        changes.append(change._replace(file=os.path.join(places.get(folder, folder), name)))
    return replace(step, changes=tuple(changes))


def _describe_interruption(step: Step, undone: bool) -> str:
    what = f"the undoing of {quoted(step.title)}" if undone else quoted(step.title)
    altered = [change for change in step.changes if change.old != change.new]
    files = join_words((short_path(change.file) for change in altered or step.changes), "and")
    return f"{what} was cut short while saving {files}."


def _describe_missing(folders: Sequence[str]) -> str:
    names = join_words(map(short_path, folders), "and")
    return (
        f"It may be half done, and is waiting, since {names} cannot be found. "
        "If you moved a folder, open a file in it or put it back."
    )
