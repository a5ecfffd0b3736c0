"""Updates a fleet when a step changes it, or changes the class of any of its ships.

A fleet with funds keeps a note of the version of each class that it paid for, and its ships stay
at that version until they are refitted. In any other fleet, ships change with their class unless
that would invalidate their damage.
"""

from collections.abc import Collection, Mapping
from pathlib import Path

from designer.campaign.renaming import is_only_renamed, renamed_mounts
from designer.edit import paid_versions
from designer.edit.refits import with_damage_kept
from designer.files.edits import content_of
from designer.files.tree import Map, as_list
from designer.findings import errors_among
from designer.fleet.fleet import Fleet, Listed
from designer.fleet.identity import pair_after_edit
from designer.fleet.ship import Ship
from designer.fleet.versions import NOTE_KEY, are_the_same, comparable_content, note_in
from designer.games.game import full_game
from designer.reading.design_comparison import is_same_ship
from designer.reading.inputs import read
from designer.saving.planned_step import PlannedStep

_MAX_SAVES_SEARCHED = 50  # for the last one that was a complete fleet


def note_if_changed_by_typing(plan: PlannedStep, path: Path) -> None:
    """Add the first paid-for note to a fleet with funds, if the typed text changes a class."""
    tree = plan.tree_after(path)
    if tree is None or "funds" not in tree or note_in(tree):
        return
    before = _last_complete_version(plan, path)
    if before is None or before.funds is None or note_in(before.node):
        return
    as_typed = plan.open(path)
    versions = [ship.version for ship in before.roster]
    plan.put(paid_versions.with_note(as_typed, before, versions))
    noted = plan.fleet_after(path)
    if not (noted and noted.awaiting_refit):  # then the text is left just as it was typed
        plan.put(as_typed)


def _last_complete_version(plan: PlannedStep, path: Path) -> Fleet | None:
    """Return the last saved fleet that was fully readable. The editor saves half-typed text."""
    workspace = plan.before
    for data in [workspace.data(path), *workspace.saved_versions(path)[:_MAX_SAVES_SEARCHED]]:
        fleets = read([path], workspace.with_files({path: data})).fleets
        if fleets and fleets[0].complete:
            return fleets[0]
    return None


def needs_update(plan: PlannedStep, path: Path) -> bool:
    """Return whether a fleet may need updating, judged from its tree because reading it is slow."""
    node = plan.tree_after(path)
    if node is None:
        return False
    if plan.has(path):
        return "funds" in node or bool(note_in(node)) or _has_changed_designs(plan, path, node)
    if "funds" in node:
        changed = plan.changed_classes()
        return not all(_is_already_outdated(plan, design, path, node) for design in changed)
    return any(isinstance(ship, Map) and ship.get("damage") for ship in as_list(node.get("ships")))


def _has_changed_designs(plan: PlannedStep, path: Path, node: Map) -> bool:
    before = plan.fleet_before(path) if "designs" in node else None
    if before is None:
        return False
    return content_of(before.node.get("designs")) != content_of(node["designs"])


def _is_already_outdated(plan: PlannedStep, design: Path, path: Path, fleet: Map) -> bool:
    """Return whether every version that a fleet noted of a class was outdated before this step."""
    before = plan.tree_before(design)
    if before is None:
        return True
    reference = plan.before.reference(design, plan.before.folder_of(path))
    entries = [entry for entry in as_list(note_in(fleet)) if isinstance(entry, Map)]
    versions = [entry.get("class") for entry in entries if entry.get("design") == reference]
    return bool(versions) and all(
        isinstance(version, Map) and comparable_content(version) != comparable_content(before)
        for version in versions
    )


def update_fleet(plan: PlannedStep, path: Path, must_wait: Collection[int]) -> None:
    """Add the changes to one fleet's paid-for note and damage records to the step.

    `must_wait` has the indexes, on its old roster, of ships that a battle needs as they were.
    """
    after = plan.fleet_after(path)
    if after is None or _has_faulty_note(plan, path):
        return
    before = plan.fleet_before(path) if plan.before.is_file(path) else None
    pairs = pair_after_edit(before.roster, after.roster) if before else {}
    versions = [paid_versions.latest_version(ship) for ship in after.roster]
    if before and content_of(note_in(before.node)) != content_of(note_in(after.node)):
        # The operation paid for a refit or a ship, and wrote the note itself. Keep its versions.
        versions = [ship.version for ship in after.roster]
    elif before:
        latest = _as_latest(plan, path, after)
        for old_index, index in pairs.items():
            old, new = before.roster[old_index], latest.roster[index]
            if old_index in must_wait or _keeps_old_version(old, new, after):
                versions[index] = old.version or versions[index]
    plan.put(paid_versions.with_note(plan.open(path), after, versions))
    if before and full_game(before.game).assemblies:
        _rename_losses(plan, path, before, pairs)


def _has_faulty_note(plan: PlannedStep, path: Path) -> bool:
    """Return whether the note has errors. Such a note is left for the player to correct."""
    errors = errors_among(plan.reading_after(path).findings)
    return any(error.key[:1] == (NOTE_KEY,) for error in errors)


def _as_latest(plan: PlannedStep, path: Path, fleet: Fleet) -> Fleet:
    """Return the fleet as it would be if every ship had the latest version of its class."""
    if not fleet.awaiting_refit:
        return fleet
    document = plan.open(path).delete([NOTE_KEY])
    return read([path], plan.after.scratch_copy().including(document)).fleets[0]


def _keeps_old_version(old: Listed, new: Listed, fleet: Fleet) -> bool:
    """Return whether a ship stays at its old version of its class until it is refitted."""
    if not (isinstance(old, Ship) and isinstance(new, Ship)):
        return True  # its class cannot be read, and may come back as another ship
    has_funds, is_damaged = fleet.funds is not None, bool(old.damage.as_data())
    if old.refit:
        return True
    if not new.complete:
        return has_funds or is_damaged
    if are_the_same(old.version, new.version) or _is_only_reworded(old, new):
        return False
    if has_funds:
        return True
    if old.version and new.version and old.version.reference != new.version.reference:
        return False  # it was given another class, and its record was carried over then
    return old.destroyed != new.destroyed or _count_damage_errors(new) > _count_damage_errors(old)


def _is_only_reworded(old: Ship, new: Ship) -> bool:
    """Return whether two ships differ only in wording, or in the names of their batteries."""
    if is_same_ship(old.appraisal, new.appraisal):
        return True
    assemblies = full_game(old.game).assemblies
    if not (assemblies and is_only_renamed(old.appraisal, new.appraisal)):
        return False
    no_assemblies = {assemblies.key: None}
    before = comparable_content(old.appraisal.node) | no_assemblies
    after = comparable_content(new.appraisal.node) | no_assemblies
    return before == after


def _count_damage_errors(ship: Ship) -> int:
    return sum("damage" in error.key for error in errors_among(ship.findings))


def _rename_losses(plan: PlannedStep, path: Path, before: Fleet, pairs: Mapping[int, int]) -> None:
    """Rewrite damage records so that a lost mount stays lost under its battery's new name."""
    after = plan.fleet_after(path)
    if after is None:
        return
    document = plan.open(path)
    for old_index, index in pairs.items():
        old, new = before.roster[old_index], after.roster[index]
        if not (isinstance(old, Ship) and isinstance(new, Ship) and old.damage.out):
            continue
        is_renamed = renamed_mounts(old.appraisal, new.appraisal).keys() & set(old.damage.out)
        # An operation that has rewritten the record has used the new names already.
        if is_renamed and _written_record(before, old) == _written_record(after, new):
            document, dropped = with_damage_kept(document, old, new)
            plan.findings += dropped
    plan.put(document)


def _written_record(fleet: Fleet, ship: Ship) -> object:
    entry = fleet.entry_of(ship)
    return content_of(entry.get("damage")) if isinstance(entry, Map) else None
