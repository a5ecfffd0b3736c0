"""Undoes or redoes a whole step, unless later changes to other files depend on it."""

from pathlib import Path

from designer.battle.loading import load_battle
from designer.edit.battles import OpenBattle
from designer.edit.operation import Operation
from designer.findings import Finding, HullboxError
from designer.saving import battles, paths
from designer.saving.planned_step import PlannedStep
from designer.text.words import quoted
from designer.workspace.steps import Step
from designer.workspace.undoing import Direction, require_no_later_change
from designer.workspace.workspace import Workspace


def undo_or_redo(step: Step, direction: Direction, workspace: Workspace) -> list[Finding]:
    """Restore a step's files byte for byte, and return any warnings. No other file changes."""
    store, is_undo = workspace.store, direction == "undo"
    with store.locked():
        require_no_later_change(store, step, direction)
        files = {
            Path(workspace.short_path(change.file)): change.new for change in step.to_write(is_undo)
        }
        plan = PlannedStep(Operation(step.title, files=files), workspace)
        paths.check_new_files(plan, restored=files)
        fleets = plan.fleets_touched()
        for battle in battles.unfinished_battles(plan, fleets):
            _require_battle_kept(plan, battle)
        for path in fleets:
            if not plan.has(path):
                _require_records_kept(plan, path, f"to {direction} {quoted(step.title)}")
        paths.check_deleted_files(plan)
        store.commit(step, is_undo)
    return plan.findings


def _require_battle_kept(plan: PlannedStep, battle: OpenBattle) -> None:
    """Raise unless the battle, whose file is not updated, will still find its damaged ships."""
    loaded, fleets = battle.loaded, battles.fleets_after(plan, battle)
    after = load_battle(plan.battle_before(battle.path), fleets)
    for key, ship in battles.pair_ships(loaded, fleets).items():
        is_found = ship is not None and after.fleet_ships.get(key) is ship
        is_kept = is_found and len(after.findings) <= len(loaded.findings)
        if is_kept or not loaded.file.at_stake(key):
            continue
        name = loaded.file.name_of(key)
        reason = f"the kills of {name} there would be lost"
        if loaded.file.has_changed(key):
            reason = f"its damage to {name} would be lost"
        raise battles.refusal(loaded.file, battle.path, reason)


def _require_records_kept(plan: PlannedStep, path: Path, action: str) -> None:
    """Raise if the change of class would lose any ship's damage, or change which are wrecks."""
    before, after = plan.fleet_before(path), plan.fleet_after(path)
    if not (before and after and before.complete and after.complete):
        return
    for old, new in zip(before.ships, after.ships, strict=True):
        if old.destroyed != new.destroyed or new.damage.total() < old.damage.total():
            message = (
                f"{action} would spoil the damage that {old.name} of {before.name} has taken "
                "since. Change the class again instead, and then refit. Nothing was changed."
            )
            raise HullboxError([Finding("over-damage", message, old.place)])
