"""What follows in a fleet when a step changes it, or a class that it has ships of.

A fleet with funds notes what it has paid for, and its ships stay so until they are refitted. The
ships of any other fleet change with their class, unless that would spoil a record.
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
from designer.fleet.versions import NOTE_KEY, are_the_same, note_in, without_cosmetics
from designer.games.game import full_game
from designer.reading.design_comparison import is_same_ship
from designer.reading.inputs import read
from designer.saving.planned_step import PlannedStep

_MOST_HALF_TYPED = 50  # saves in a row that are looked back over


def note_if_changed_by_typing(proposal: PlannedStep, path: Path) -> None:
    """Give a fleet with funds its first note, if what was typed changes a ship's class."""
    tree = proposal.tree_after(path)
    if tree is None or "funds" not in tree or note_in(tree):
        return
    before = _last_whole_version(proposal, path)
    if before is None or before.funds is None or note_in(before.node):
        return
    as_typed = proposal.open(path)
    proposal.put(
        paid_versions.with_note(as_typed, before, [ship.version for ship in before.roster])
    )
    noted = proposal.fleet_after(path)
    if not (noted and noted.awaiting_refit):  # then the text is left just as it was typed
        proposal.put(as_typed)


def _last_whole_version(proposal: PlannedStep, path: Path) -> Fleet | None:
    """A text is saved every few letters, so the last save may not have been a fleet at all."""
    workspace = proposal.before
    for data in [workspace.data(path), *workspace.saved_versions(path)[:_MOST_HALF_TYPED]]:
        fleets = read([path], workspace.with_files({path: data})).fleets
        if fleets and fleets[0].complete:
            return fleets[0]
    return None


def needs_following(proposal: PlannedStep, path: Path) -> bool:
    """Whether anything could follow in a fleet, judged without the slow work of reading it."""
    node = proposal.tree_after(path)
    if node is None:
        return False
    if proposal.has(path):
        return "funds" in node or bool(note_in(node)) or _has_changed_designs(proposal, path, node)
    if "funds" in node:
        changed = proposal.changed_classes()
        return not all(_already_waits_for(proposal, each, path, node) for each in changed)
    return any(isinstance(each, Map) and each.get("damage") for each in as_list(node.get("ships")))


def _has_changed_designs(proposal: PlannedStep, path: Path, node: Map) -> bool:
    before = proposal.fleet_before(path) if "designs" in node else None
    return before is not None and content_of(before.node.get("designs")) != content_of(
        node["designs"]
    )


def _already_waits_for(proposal: PlannedStep, design: Path, path: Path, fleet: Map) -> bool:
    """Whether all that a fleet has noted of a class was out of date before this step too."""
    before = proposal.tree_before(design)
    if before is None:
        return True
    reference = proposal.before.reference(design, proposal.before.folder_of(path))
    entries = (each for each in as_list(note_in(fleet)) if isinstance(each, Map))
    noted = [each.get("class") for each in entries if each.get("design") == reference]
    is_behind = [
        isinstance(each, Map) and without_cosmetics(each) != without_cosmetics(before)
        for each in noted
    ]
    return bool(noted) and all(is_behind)


def follow(proposal: PlannedStep, path: Path, must_wait: Collection[int]) -> None:
    """Bring one fleet's note and records up to the step.

    `must_wait` has the indexes, on its old roster, of ships that a battle needs as they were.
    """
    after = proposal.fleet_after(path)
    if after is None or _has_faulty_note(proposal, path):
        return
    before = proposal.fleet_before(path) if proposal.before.is_file(path) else None
    pairs = pair_after_edit(before.roster, after.roster) if before else {}
    versions = [paid_versions.latest_version(ship) for ship in after.roster]
    if before and content_of(note_in(before.node)) != content_of(note_in(after.node)):
        # Only an operation that pays for a refit or a ship writes the note, and it knows best.
        versions = [ship.version for ship in after.roster]
    elif before:
        latest = _as_latest(proposal, path, after)
        for old_index, index in pairs.items():
            old, new = before.roster[old_index], latest.roster[index]
            if old_index in must_wait or _waits(old, new, after):
                versions[index] = old.version or versions[index]
    proposal.put(paid_versions.with_note(proposal.open(path), after, versions))
    if before and full_game(before.game).assemblies:
        _rename_losses(proposal, path, before, pairs)


def _has_faulty_note(proposal: PlannedStep, path: Path) -> bool:
    """One that was spoilt by hand is the player's to mend, and is not written over."""
    errors = errors_among(proposal.reading_after(path).findings)
    return any(each.key[:1] == (NOTE_KEY,) for each in errors)


def _as_latest(proposal: PlannedStep, path: Path, fleet: Fleet) -> Fleet:
    """The fleet as it would be if every ship were as its class now is."""
    if not fleet.awaiting_refit:
        return fleet
    document = proposal.open(path).delete([NOTE_KEY])
    return read([path], proposal.after.aside().including(document)).fleets[0]


def _waits(old: Listed, new: Listed, fleet: Fleet) -> bool:
    """Whether a ship stays as it was, though its class may have changed."""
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
    return old.destroyed != new.destroyed or _record_faults(new) > _record_faults(old)


def _is_only_reworded(old: Ship, new: Ship) -> bool:
    """Whether the two are one ship, in other words or with other names for its batteries."""
    if is_same_ship(old.appraisal, new.appraisal):
        return True
    assemblies = full_game(old.game).assemblies
    if not (assemblies and is_only_renamed(old.appraisal, new.appraisal)):
        return False
    before, after = (
        without_cosmetics(each.appraisal.node) | {assemblies.key: None} for each in (old, new)
    )
    return before == after


def _record_faults(ship: Ship) -> int:
    return sum("damage" in each.key for each in errors_among(ship.findings))


def _rename_losses(
    proposal: PlannedStep, path: Path, before: Fleet, pairs: Mapping[int, int]
) -> None:
    """A lost mount stays lost under its battery's new name."""
    after = proposal.fleet_after(path)
    if after is None:
        return
    document = proposal.open(path)
    for old_index, index in pairs.items():
        old, new = before.roster[old_index], after.roster[index]
        if not (isinstance(old, Ship) and isinstance(new, Ship) and old.damage.out):
            continue
        is_renamed = renamed_mounts(old.appraisal, new.appraisal).keys() & set(old.damage.out)
        # An operation that has rewritten the record has used the new names already.
        if is_renamed and _written_record(before, old) == _written_record(after, new):
            document, dropped = with_damage_kept(document, old, new)
            proposal.findings += dropped
    proposal.put(document)


def _written_record(fleet: Fleet, ship: Ship) -> object:
    entry = fleet.entry_of(ship)
    return content_of(entry.get("damage")) if isinstance(entry, Map) else None
