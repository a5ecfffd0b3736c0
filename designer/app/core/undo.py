"""Undo and redo. They follow the player's own steps, whichever files those changed."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from designer.app.core.context import RequestContext
from designer.findings import HullboxError, input_error
from designer.saving.undoing import undo_or_redo
from designer.workspace import undoing
from designer.workspace.history import History, Summary
from designer.workspace.steps import Origin
from designer.workspace.undoing import Direction

_DIRECTIONS: tuple[Direction, ...] = "undo", "redo"


def button_titles(context: RequestContext) -> dict[Direction, str]:
    """Return the titles of the steps that Undo and Redo would act on, or "" for none."""
    titles = dict.fromkeys(_DIRECTIONS, "")
    with suppress(HullboxError), context.folder.locked() as history:
        for direction in _DIRECTIONS:
            step = _next_step(context, history, direction)
            titles[direction] = step.title if step else ""
    return titles


def _next_step(context: RequestContext, history: History, direction: Direction) -> Summary | None:
    """Return the step to undo or redo: this device's, or the command's on the screen's file."""
    is_redo = direction == "redo"
    candidates = []
    for step in history.of_device(context.origin.device, undone=is_redo):
        if all(context.folder.can_save(file) for file in step.files):
            candidates.append(step)
            break
    with suppress(HullboxError):  # the screen has no file
        for step in history.of_file(context.folder.real(context.file), undone=is_redo):
            if Origin.of(step.id) is None:  # only the app's steps have an origin
                candidates.append(step)
                break
    pick = min if is_redo else max
    return pick(candidates, key=lambda step: step.number, default=None)


def step_that_deleted(context: RequestContext, path: Path) -> str:
    """Return the id of the step that deleted a file, or "" if there is none to undo."""
    with suppress(HullboxError), context.folder.locked() as history:
        last_step = next(history.of_file(context.folder.real(path)), None)
        if last_step and not context.folder.is_file(path):
            return last_step.id
    return ""


def _undo_or_redo(direction: Direction, context: RequestContext) -> None:
    """Act on the step that a notice names in the form, or else on the player's last."""
    step_id = context.form_text("step", "")
    if not step_id:
        with context.folder.locked() as history:
            last = _next_step(context, history, direction)
        if last is None:
            raise input_error(f"nothing-to-{direction}", f"there is nothing to {direction}.")
        step_id = last.id
    step = undoing.step_by_id(context.folder, step_id, direction)
    context.warnings += undo_or_redo(step, direction, context.workspace)
    context.reload()
    files = [context.workspace.short_path(change.file) for change in step.changes]
    is_elsewhere = "file" in context.query and context.query["file"] not in files
    verb = "Undid" if direction == "undo" else "Redid"
    where = f", in {Path(files[0]).name}" if is_elsewhere else ""
    context.notify(f"{verb}: {step.title}{where}.")
    if "file" in context.query and not context.workspace.is_file(context.file):
        context.redirect("home")


ACTIONS = {"undo": partial(_undo_or_redo, "undo"), "redo": partial(_undo_or_redo, "redo")}
