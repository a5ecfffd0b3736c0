"""Saves an operation as one step, together with the changes it causes in other files."""

from pathlib import Path
from typing import NamedTuple

from designer.edit.operation import Operation
from designer.edit.validation import require_understood
from designer.findings import Finding
from designer.reading.inputs import Reading
from designer.reading.refits import PENDING_REFIT
from designer.saving import battles, classes, paths, symbol_positions
from designer.saving.planned_step import PlannedStep
from designer.workspace.steps import Change, Step, random_id
from designer.workspace.workspace import Workspace


class Saved(NamedTuple):
    """The result of saving an operation."""

    step: Step | None  # None if nothing changed
    readings: list[Reading]  # of the operation's documents, as saved
    findings: list[Finding]
    workspace: Workspace  # sees the files as saved


def save(operation: Operation, workspace: Workspace, step_id: str = "") -> Saved:
    """Save all of an operation or none of it, as one step that can be undone."""
    plan = prepare(operation, workspace)
    readings = [plan.reading_after(document.path) for document in operation.documents]
    changes, store = plan.changes(), workspace.store
    changed = {change.file for change in changes}
    for real in dict.fromkeys(map(store.real, operation.also_in_history)):
        if real not in changed:
            changes.append(Change(real, store.current_bytes(real), store.current_bytes(real)))
    step = Step(operation.title, tuple(changes), step_id or random_id()) if changes else None
    if step:
        store.commit(step)
    return Saved(step, readings, [*plan.findings, *workspace.notices], plan.after)


def prepare(operation: Operation, workspace: Workspace) -> PlannedStep:
    """Return an operation's step, with changes to dependent files. Raises if it is refused."""
    plan = PlannedStep(operation, workspace)
    for document in operation.documents:
        require_understood(document, plan.reading_after(document.path), workspace)
    paths.check_new_files(plan, operation.restores)
    paths.check_deleted_files(plan)
    symbol_positions.update_places(plan)
    fleets = plan.fleets_touched()
    if operation.is_typed:
        for path in filter(plan.has, fleets):
            classes.note_if_changed_by_typing(plan, path)
    # When a fleet is replaced whole, typed or uploaded, nothing says which ship became which.
    # Its battles match their ships up again when they next open, as after any edit by hand.
    replaced = [path for path, data in operation.files.items() if data is not None]
    edited = [path for path in fleets if path not in replaced]
    _update_dependants(plan, edited, is_typed=operation.is_typed)
    return plan


def _update_dependants(plan: PlannedStep, fleets: list[Path], is_typed: bool) -> None:
    """Update fleets and then their battles. A ship kept at its old class still fits its battle."""
    open_battles = battles.unfinished_battles(plan, fleets)
    waiting: list[tuple[Path, int]] = []
    for battle in open_battles:
        waiting += battles.ships_that_must_wait(plan, battle)
    for path in filter(plan.after.is_file, fleets):
        must_wait = [index for file, index in waiting if plan.real(file) == plan.real(path)]
        is_bystander = not plan.has(path)
        if must_wait or classes.needs_update(plan, path):
            classes.update_fleet(plan, path, must_wait)
            if is_bystander:
                plan.findings += _refits_now_due(plan, path)
    for battle in open_battles:
        is_half_typed = is_typed and not battles.will_open(plan, battle)
        if not is_half_typed:
            battles.update_battle(plan, battle)


def _refits_now_due(plan: PlannedStep, path: Path) -> list[Finding]:
    fleet = plan.fleet_after(path)
    return [finding for finding in fleet.findings if finding.rule == PENDING_REFIT] if fleet else []
