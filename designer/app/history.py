"""Undo and redo in the app. They go by the player's own steps, in whatever files those were."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from designer.app.visit import Visit
from designer.findings import HullboxError, unreadable
from designer.saving.undoing import undo_or_redo
from designer.workspace import undoing
from designer.workspace.history import History, Summary
from designer.workspace.steps import Origin
from designer.workspace.undoing import Direction

_DIRECTIONS: tuple[Direction, ...] = "undo", "redo"


def titles(visit: Visit) -> dict[str, str]:
    """What Undo and Redo would now take back and make again, if anything."""
    found = dict.fromkeys(map(str, _DIRECTIONS), "")
    with suppress(HullboxError), visit.folder.locked() as history:
        for direction in _DIRECTIONS:
            step = _next_step(visit, history, direction)
            found[direction] = step.title if step else ""
    return found


def _next_step(visit: Visit, history: History, direction: Direction) -> Summary | None:
    """This device's last step in this folder, or a later one of the command's to the file shown."""
    undone = direction == "redo"
    on_device = history.of_device(visit.device, undone)
    own = (step for step in on_device if all(map(visit.folder.can_save, step.files)))
    steps = list(filter(None, (next(own, None), next(_by_command(visit, history, undone), None))))
    latest_first = sorted(steps, key=lambda step: step.number, reverse=not undone)
    return next(iter(latest_first), None)


def _by_command(visit: Visit, history: History, undone: bool) -> Iterator[Summary]:
    with suppress(HullboxError):  # the screen is of no file
        steps = history.of_file(visit.folder.real(visit.file), undone)
        yield from (step for step in steps if Origin.of(step.id) is None)


def deletion_of(visit: Visit, path: Path) -> str:
    """The id of the step that deleted a file, if it is gone and can be brought back."""
    with suppress(HullboxError), visit.folder.locked() as history:
        step = next(history.of_file(visit.folder.real(path)), None)
        if step and not visit.folder.is_file(path):
            return step.id
    return ""


def _travel(direction: Direction, visit: Visit) -> None:
    """A notice names its own step. The buttons and the keys mean the player's last."""
    step_id = visit.text("step", "")
    if not step_id:
        with visit.folder.locked() as history:
            last = _next_step(visit, history, direction)
        if last is None:
            raise unreadable(f"nothing-to-{direction}", f"there is nothing to {direction}.")
        step_id = last.id
    step = undoing.named(visit.folder, step_id, direction)
    visit.warnings += undo_or_redo(step, direction, visit.workspace)
    visit.refresh()
    files = [visit.workspace.shown(change.file) for change in step.changes]
    is_elsewhere = "file" in visit.query and visit.query["file"] not in files
    where = f", in {Path(files[0]).name}" if is_elsewhere else ""
    visit.tell(f"{'Undid' if direction == 'undo' else 'Redid'}: {step.title}{where}.")
    if "file" in visit.query and not visit.workspace.is_file(visit.file):
        visit.go("home")


ACTIONS = {str(direction): partial(_travel, direction) for direction in _DIRECTIONS}
