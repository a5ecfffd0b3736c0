"""Undoes or redoes a step whole, unless what has been done since in other files depends on it."""

from pathlib import Path

from designer.battle.loading import load_battle
from designer.edit.battles import OpenBattle
from designer.edit.operation import Operation
from designer.findings import Finding, HullboxError
from designer.saving import battles, paths
from designer.saving.planned_step import PlannedStep
from designer.text.words import quoted
from designer.workspace.steps import Step
from designer.workspace.undoing import Direction, require_clear_way
from designer.workspace.workspace import Workspace


def undo_or_redo(step: Step, direction: Direction, workspace: Workspace) -> list[Finding]:
    """Put back every byte of a step's files, and give any warnings. No other file is changed."""
    store, is_undo = workspace.store, direction == "undo"
    with store.locked():
        require_clear_way(store, step, direction)
        files = {Path(workspace.shown(each.file)): each.new for each in step.to_write(is_undo)}
        proposal = PlannedStep(Operation(step.title, files=files), workspace)
        paths.check_new_files(proposal, restored=files)
        fleets = proposal.fleets_touched()
        for battle in battles.under_way(proposal, fleets):
            _require_battle_kept(proposal, battle)
        for path in fleets:
            if not proposal.has(path):
                _require_records_kept(proposal, path, f"to {direction} {quoted(step.title)}")
        paths.check_deleted_files(proposal)
        store.commit(step, is_undo)
    return proposal.findings


def _require_battle_kept(proposal: PlannedStep, battle: OpenBattle) -> None:
    """The battle's file stays as it is, so it must find its ships again by itself."""
    loaded, fleets = battle.loaded, battles.fleets_after(proposal, battle)
    after = load_battle(proposal.battle_before(battle.path), fleets)
    for key, ship in battles.paired(loaded, fleets).items():
        is_found = ship is not None and after.fleet_ships.get(key) is ship
        is_kept = is_found and len(after.findings) <= len(loaded.findings)
        if loaded.file.has_changed(key) and not is_kept:
            reason = f"its damage to {loaded.file.name_of(key)} would be lost"
            raise battles.refusal(loaded.file, battle.path, reason)


def _require_records_kept(proposal: PlannedStep, path: Path, what: str) -> None:
    before, after = proposal.fleet_before(path), proposal.fleet_after(path)
    if not (before and after and before.complete and after.complete):
        return
    for old, new in zip(before.ships, after.ships, strict=True):
        if old.destroyed != new.destroyed or new.damage.total() < old.damage.total():
            message = (
                f"{what} would spoil the damage that {old.name} of {before.name} has taken since. "
                "Change the class again instead, and then refit. Nothing was changed."
            )
            raise HullboxError([Finding("over-damage", message, old.place)])
