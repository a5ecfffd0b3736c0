"""Finds the step to undo or redo, and checks that all of it still can be."""

from pathlib import Path
from typing import Literal

from designer.findings import Place, input_error
from designer.text.words import quoted
from designer.workspace.steps import Step, short_path
from designer.workspace.store import Store

Direction = Literal["undo", "redo"]


def next_step_of_file(store: Store, path: Path, direction: Direction) -> Step:
    """Return a file's last edit to undo, or its last undone edit to redo."""
    step = _next_step(store, store.real(path), direction)
    if step is None:
        advice = "" if store.is_file(path) else " There is no such file either: check the path."
        message = f"there is no edit of this file to {direction}.{advice}"
        raise input_error(f"nothing-to-{direction}", message, Place(str(path)))
    return step


def next_step_in_folder(store: Store, folder: Path, direction: Direction) -> Step:
    """Return the last edit of any file in a folder to undo, or the last undone one to redo."""
    with store.locked() as history:
        step = history.next_step_in_folder(store.real(folder), undone=direction == "redo")
    if step is None:
        message = f"there is no edit of any file in this folder to {direction}."
        raise input_error(f"nothing-to-{direction}", message, Place(str(folder)))
    return step


def step_by_id(store: Store, step_id: str, direction: Direction) -> Step:
    """Return the step with this id. Raises if it can no longer be undone or redone."""
    with store.locked() as history:
        step = history.step(step_id, undone=direction == "redo")
    if step is None:
        message = f"that has been {direction}ne already, or is too old to {direction}."
        raise input_error(f"nothing-to-{direction}", message)
    return step


def require_no_later_change(store: Store, step: Step, direction: Direction) -> None:
    """Raise if any of a step's files has been changed since, by another step or by hand."""
    for change in step.to_write(undone=direction == "undo"):
        place = Place(short_path(change.file))
        other = _next_step(store, change.file, direction)
        if other and other.id != step.id:
            message = (
                f"{quoted(step.title)} changed {Path(change.file).name}, and there "
                f"{quoted(other.title)} is in the way. {direction.capitalize()} that first."
            )
            raise input_error("changed-file", message, place)
        if store.current_bytes(change.file) != change.old:
            message = (
                f"{Path(change.file).name} has been changed by hand since, and to {direction} "
                f"{quoted(step.title)} would lose that. Take your change back first, or make this "
                "one by hand too."
            )
            raise input_error("changed-file", message, place)


def _next_step(store: Store, file: str, direction: Direction) -> Step | None:
    with store.locked() as history:
        return history.next_step(file, undone=direction == "redo")
