"""Settles a save that was cut short: finishes it, takes it back, or leaves it to wait."""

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

Settlement = Literal["finished", "dropped", "stuck", "unknown"]
_Progress = Literal["made", "not made", "unknown"]

_SETTLED: dict[Settlement, str] = {
    "finished": "It is now complete.",
    "dropped": "None of it was kept, so make it again if you want it.",
    "stuck": "It reached only some of them, and could be neither finished nor taken back. "
    "Check them by hand.",
    "unknown": "Later changes hide how much of it was kept, so all is left as it is. "
    "Check it by hand.",
}


class Outcome(NamedTuple):
    """What came of an entry. The step has the paths that its files have now."""

    step: Step
    undone: bool
    settlement: Settlement | None  # None while it waits
    warning: str


def recover(journal: Journal, path: Path, near: str, locks: FolderLocks) -> Outcome | None:
    """Settle the entry in a file if that can be done, or else set it aside.

    A settled entry stays, until the caller has recorded it. `near` is a folder to look around.
    """
    entry = read_entry(path)
    if entry is None:
        return None
    places = moved_folders.search(entry, near)
    locks.lock(places.values())
    step = _relocated(entry.step, places)
    missing = [folder for folder in entry.writes_by_folder() if folder not in places]
    writes = [w.moved_to(places[w.folder]) for w in entry.writes() if w.folder in places]
    settlement = None
    try:
        for write in writes:  # even if others must wait, since these may be read meanwhile
            drafts.repair(write)
        if missing:
            sequel = _waiting_for(missing)
        else:
            settlement = _settle(writes)
            sequel = _SETTLED[settlement]
    except HullboxError as error:  # the entry may have the only whole copy of a file
        finding = error.findings[0]
        sequel = f"It is waiting, since {finding.place.file} {finding.message}"
    if settlement is None:
        journal.set_aside(path, replace(entry, last_seen=places))
    return Outcome(step, entry.undone, settlement, f"{_cut_short(step, entry.undone)} {sequel}")


def _settle(writes: Sequence[Write]) -> Settlement:
    """Finish a save, or else take it back. A file that has been edited since is left alone."""
    progress = {write: _progress(writes, index) for index, write in enumerate(writes)}
    drafts.clean_up(writes)
    if "unknown" in progress.values():
        return "unknown"
    made = [write for write in writes if progress[write] == "made"]
    if not made:
        return "dropped"
    with suppress(HullboxError):
        drafts.write_all([write for write in writes if write not in made], made.append)
        return "finished"
    drafts.clean_up(writes)
    with suppress(HullboxError):
        drafts.roll_back(made)
        return "dropped"
    drafts.clean_up(writes)
    return "stuck"


def _progress(writes: Sequence[Write], index: int) -> _Progress:
    """Whether one of the writes was made, though the player may have edited its file since."""
    write = writes[index]
    held = drafts.read_if_exists(write.file)
    if held == write.new:
        return "made"
    if held == write.old:
        return "not made"
    if os.path.exists(write.marker):
        return "unknown"
    # The drafts are all written first, and are then used up in order.
    has_draft = [os.path.exists(each.draft) for each in writes]
    if any(has_draft[: index + 1]):
        return "not made"
    return "made" if any(has_draft) else "unknown"


def _relocated(step: Step, places: Mapping[str, str]) -> Step:
    changes = []
    for change in step.changes:
        folder, name = os.path.split(change.file)
        changes.append(change._replace(file=os.path.join(places.get(folder, folder), name)))
    return replace(step, changes=tuple(changes))


def _cut_short(step: Step, undone: bool) -> str:
    what = f"the undoing of {quoted(step.title)}" if undone else quoted(step.title)
    altered = [change for change in step.changes if change.old != change.new]
    files = join_words((short_path(change.file) for change in altered or step.changes), "and")
    return f"{what} was cut short while saving {files}."


def _waiting_for(folders: Sequence[str]) -> str:
    names = join_words(map(short_path, folders), "and")
    return (
        f"It may be half done, and is waiting, since {names} cannot be found. "
        "If you moved a folder, open a file in it or put it back."
    )
