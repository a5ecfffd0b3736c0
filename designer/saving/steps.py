"""Saves an operation as one step, and undoes or redoes a step whole."""

from pathlib import Path
from typing import NamedTuple

from designer.edit.battles import OpenBattle
from designer.edit.operation import Operation
from designer.edit.review import require_understood
from designer.files.spelling import quoted
from designer.findings import Finding, HullboxError
from designer.fleet.battle import Battle
from designer.play.mustering import muster
from designer.reading.inputs import Reading
from designer.reading.refits import UNSETTLED
from designer.saving import battles, classes, paths
from designer.saving.draft import Draft
from designer.workspace import undoing
from designer.workspace.steps import Change, Step, random_id
from designer.workspace.workspace import Workspace


class Saved(NamedTuple):
    """A step, unless nothing changed; what its operation's documents now hold; and warnings."""

    step: Step | None
    readings: list[Reading]
    findings: list[Finding]
    workspace: Workspace  # which sees the files as they now are


def prepare(operation: Operation, workspace: Workspace) -> Draft:
    """An operation with all that follows from it. Raises HullboxError if it must be refused."""
    draft = Draft(operation, workspace)
    for document in operation.documents:
        require_understood(document, draft.reading_after(document.path), workspace)
    paths.check_new_files(draft, operation.restores)
    classes.keep_places(draft)
    designs, fleets = classes.changed_classes(draft), _fleets_touched(draft)
    # A text is saved as it is typed, so it is taken as an edit by hand, and nothing is refused.
    typed = [path for path in fleets if path in operation.files and draft.after.is_file(path)]
    for path in typed:
        classes.note_before_typing(draft, path)
    fleets = [path for path in fleets if path not in typed]
    under_way = battles.under_way(draft, fleets)
    misfits = [each for battle in under_way for each in battles.misfits(draft, battle)]
    for path in (each for each in fleets if draft.after.is_file(each)):
        places = [place for file, place in misfits if draft.real(file) == draft.real(path)]
        is_named = draft.has(path)
        if places or classes.needs_following(draft, path, designs):
            classes.follow(draft, path, places)
            draft.findings += [] if is_named else _refits_now_due(draft, path)
    is_typing = any(data is not None for data in operation.files.values())
    for battle in under_way:
        if not (is_typing and battles.fleets_after(draft, battle) is None):
            battles.follow(draft, battle)
    paths.check_deleted_files(draft)
    return draft


def _fleets_touched(draft: Draft) -> list[Path]:
    """The fleets in the step, and those that use a class it changes or a file it deletes."""
    trees = {path: draft.tree_before(path) for path in draft.deleted()}
    deleted = [path for path, tree in trees.items() if tree is not None]
    made = [path for path in draft.created() if draft.real(path) in draft.documents]
    own = [*draft.edited("fleet"), *(path for path in (*made, *deleted) if draft.is_fleet(path))]
    used = [*classes.changed_classes(draft), *deleted]
    users = [each.path for each in draft.dependants(used, "fleet") if not draft.has(each.path)]
    return [*own, *users]


def _refits_now_due(draft: Draft, path: Path) -> list[Finding]:
    fleet = draft.fleet_after(path)
    return [each for each in fleet.findings if each.rule == UNSETTLED] if fleet else []


def save(operation: Operation, workspace: Workspace, step_id: str = "") -> Saved:
    """Save all of an operation or none of it, as one step that can be undone."""
    draft = prepare(operation, workspace)
    readings = [draft.reading_after(each.path) for each in operation.documents]
    changes, store = draft.changes(), workspace.store
    changed = {change.file for change in changes}
    for real in dict.fromkeys(map(store.real, operation.confirms)):
        if real not in changed:
            changes.append(Change(real, store.held_in(real), store.held_in(real)))
    step = Step(operation.title, tuple(changes), step_id or random_id()) if changes else None
    if step:
        store.commit(step)
    return Saved(step, readings, [*draft.findings, *workspace.notices], draft.after)


def travel(step: Step, direction: undoing.Direction, workspace: Workspace) -> list[Finding]:
    """Undo or redo a step, unless what has been done since in any file depends on it."""
    store, is_undo = workspace.store, direction == "undo"
    with store.locked():
        undoing.require_clear_way(store, step, direction)
        files = {Path(workspace.shown(c.file)): c.new for c in step.to_write(is_undo)}
        draft = Draft(Operation(step.title, files=files), workspace)
        paths.check_new_files(draft, restored=files)
        fleets = _fleets_touched(draft)
        for battle in battles.under_way(draft, fleets):
            _require_battle_kept(draft, battle)
        for path in (each for each in fleets if not draft.has(each)):
            _require_records_kept(draft, path, f"to {direction} {quoted(step.title)}")
        paths.check_deleted_files(draft)
        store.commit(step, is_undo)
    return draft.findings


def _require_battle_kept(draft: Draft, battle: OpenBattle) -> None:
    """Bytes are put back just as they were, so the battle must find its ships again by itself."""
    fight, fleets = battle.fight, battles.fleets_after(draft, battle)
    if fleets is None:
        raise battles.refusal(battle, "that would take away a fleet or a class that is")
    stored = Battle.read(draft.before.data(battle.path), str(battle.path))
    after = muster(stored, fleets)
    for key, ship in battles.paired(fight, fleets).items():
        if fight.record.has_changed(key):
            is_kept = ship is not None and after.enlisted.get(key) is ship
            if not is_kept or len(after.findings) > len(fight.findings):
                raise battles.refusal(
                    battle, f"that would lose damage that {fight.name_of(key)} has"
                )


def _require_records_kept(draft: Draft, path: Path, what: str) -> None:
    before, after = draft.fleet_before(path), draft.fleet_after(path)
    if not (before and after and after.complete):
        return
    for old, new in zip(before.ships, after.ships, strict=False):
        is_spoilt = old.destroyed != new.destroyed or new.damage.total() < old.damage.total()
        if before.complete and is_spoilt:
            message = (
                f"{what} would spoil the damage that {old.name} of {before.name} has taken since. "
                "Change the class again instead, and then refit. Nothing was changed."
            )
            raise HullboxError([Finding("over-damage", message, old.place)])
