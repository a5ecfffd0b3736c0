"""Saves an operation as one step, with all that follows from it."""

from pathlib import Path
from typing import NamedTuple

from designer.edit.operation import Operation
from designer.edit.validation import require_understood
from designer.findings import Finding
from designer.reading.inputs import Reading
from designer.reading.refits import UNSETTLED
from designer.saving import battles, classes, paths, symbol_positions
from designer.saving.planned_step import PlannedStep
from designer.workspace.steps import Change, Step, random_id
from designer.workspace.workspace import Workspace


class Saved(NamedTuple):
    """A step, unless nothing changed; what its operation's documents now hold; and warnings."""

    step: Step | None
    readings: list[Reading]
    findings: list[Finding]
    workspace: Workspace  # which sees the files as they now are


def save(operation: Operation, workspace: Workspace, step_id: str = "") -> Saved:
    """Save all of an operation or none of it, as one step that can be undone."""
    proposal = prepare(operation, workspace)
    readings = [proposal.reading_after(each.path) for each in operation.documents]
    changes, store = proposal.changes(), workspace.store
    changed = {change.file for change in changes}
    for real in dict.fromkeys(map(store.real, operation.also_in_history)):
        if real not in changed:
            changes.append(Change(real, store.held_in(real), store.held_in(real)))
    step = Step(operation.title, tuple(changes), step_id or random_id()) if changes else None
    if step:
        store.commit(step)
    return Saved(step, readings, [*proposal.findings, *workspace.notices], proposal.after)


def prepare(operation: Operation, workspace: Workspace) -> PlannedStep:
    """An operation with all that follows from it. Raises HullboxError if it must be refused."""
    proposal = PlannedStep(operation, workspace)
    for document in operation.documents:
        require_understood(document, proposal.reading_after(document.path), workspace)
    paths.check_new_files(proposal, operation.restores)
    paths.check_deleted_files(proposal)
    symbol_positions.follow(proposal)
    fleets = proposal.fleets_touched()
    if operation.is_typed:
        for path in filter(proposal.has, fleets):
            classes.note_if_changed_by_typing(proposal, path)
    # Of a fleet that is saved whole, as typed or sent in, nothing says which ship became which.
    # Its battles find their ships again as they do after any edit by hand.
    whole = [path for path, data in operation.files.items() if data is not None]
    _follow(proposal, [path for path in fleets if path not in whole], operation.is_typed)
    return proposal


def _follow(proposal: PlannedStep, fleets: list[Path], is_typed: bool) -> None:
    """Fleets go first, since a ship that waits for its refit is no trouble to its battle."""
    under_way = battles.under_way(proposal, fleets)
    misfits = [each for battle in under_way for each in battles.misfits(proposal, battle)]
    for path in filter(proposal.after.is_file, fleets):
        own = [index for file, index in misfits if proposal.real(file) == proposal.real(path)]
        is_bystander = not proposal.has(path)
        if own or classes.needs_following(proposal, path):
            classes.follow(proposal, path, must_wait=own)
            if is_bystander:
                proposal.findings += _refits_now_due(proposal, path)
    for battle in under_way:
        is_half_typed = is_typed and not battles.will_open(proposal, battle)
        if not is_half_typed:
            battles.follow(proposal, battle)


def _refits_now_due(proposal: PlannedStep, path: Path) -> list[Finding]:
    fleet = proposal.fleet_after(path)
    return [each for each in fleet.findings if each.rule == UNSETTLED] if fleet else []
