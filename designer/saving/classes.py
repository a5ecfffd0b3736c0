"""What follows in a fleet when a step changes it, or a class that it has ships of.

A fleet with funds notes what it has paid for, and its ships stay so until they are refitted. The
ships of any other fleet change with their class, unless that would spoil a record.
"""

from collections.abc import Collection
from pathlib import Path

from designer.edit import paid
from designer.edit.refits import with_damage_kept
from designer.files.document import Document
from designer.files.edits import content
from designer.files.tree import Map, as_list
from designer.findings import Finding, errors_among
from designer.fleet.fleet import Fleet
from designer.fleet.identity import pair_after_edit
from designer.fleet.names import lasting_name, own_name
from designer.fleet.ship import Ship
from designer.fleet.versions import NOTE_KEY, ClassVersion, note_in, substance
from designer.play.renaming import is_only_renamed, renamed_mounts
from designer.reading.inputs import read
from designer.reading.likeness import is_same_ship
from designer.rules.appraisal import Appraisal
from designer.saving.draft import Draft


def changed_classes(draft: Draft) -> list[Path]:
    """The designs' files in which the step changes more than the looks."""
    changed = []
    for path in draft.edited("design"):
        before, after = draft.tree_before(path), draft.tree_after(path)
        if before is None or after is None or substance(before) != substance(after):
            changed.append(path)
    return changed


def keep_places(draft: Draft) -> None:
    """Symbols that were placed by hand keep their places when their battery is renamed."""
    for document in list(draft.documents.values()):
        if "places" not in document.source.text or not draft.before.is_file(document.path):
            continue
        designs = [each for each in _designs_in(draft, document.path) if each.game.assemblies]
        before = read([document.path], draft.before.aside()).designs if designs else ()
        for new in designs:
            for old in (each for each in before if _is_at(each, new)):
                document = _with_places_renamed(document, old, new)
        draft.put(document)


def _designs_in(draft: Draft, path: Path) -> list[Appraisal]:
    designs = draft.reading_after(path).designs
    return [each for each in designs if each.node.place.file == str(path) and each.design.places]


def _is_at(one: Appraisal, other: Appraisal) -> bool:
    here, there = one.node.place, other.node.place
    return bool(here.line and there.line) and (here.file, here.key) == (there.file, there.key)


def _with_places_renamed(document: Document, old: Appraisal, new: Appraisal) -> Document:
    renamed = renamed_mounts(old, new)
    path = [*new.node.place.key, "places"]
    places = document.get(path)
    if not renamed or content(places) != content(old.node.get("places")):
        return document
    moved = {}
    for name, place in places.items():
        written = str(places.written[name])
        key = own_name(written, old.survey.outs, old)
        moved[lasting_name(renamed[key], new) if key in renamed else written] = list(
            map(str, as_list(place))
        )
    return document.set(path, moved)


def note_before_typing(draft: Draft, path: Path) -> None:
    """A fleet that is saved as text gets its first note, if the text changes a ship's class."""
    tree = draft.tree_before(path)
    if tree is None or "funds" not in tree or note_in(tree):
        return
    before, after = draft.fleet_before(path), draft.fleet_after(path)
    if before and after and after.funds is not None and not note_in(after.node):
        unnoted = draft.open(path)
        draft.put(paid.with_note(unnoted, before, [ship.version for ship in before.roster]))
        noted = draft.fleet_after(path)
        if not (noted and noted.awaiting_refit):
            draft.put(unnoted)


def needs_following(draft: Draft, path: Path, classes: Collection[Path]) -> bool:
    """Whether anything could follow in a fleet, judged without the slow work of reading it."""
    node = draft.tree_after(path)
    if node is None:
        return False
    if draft.has(path):
        return "funds" in node or bool(note_in(node)) or _has_changed_designs(draft, path, node)
    if "funds" in node:
        return not all(_is_noted(draft, path, node, each) for each in classes)
    return any(isinstance(each, Map) and each.get("damage") for each in as_list(node.get("ships")))


def _has_changed_designs(draft: Draft, path: Path, node: Map) -> bool:
    if "designs" not in node:
        return False
    before = draft.fleet_before(path)
    return before is not None and content(before.node.get("designs")) != content(node["designs"])


def _is_noted(draft: Draft, path: Path, fleet: Map, design: Path) -> bool:
    """Whether the fleet's ships of a class wait for a refit already, so that it needs no more."""
    reference = draft.before.reference(design, draft.before.folder_of(path))
    entries = (each for each in as_list(note_in(fleet)) if isinstance(each, Map))
    noted = [each.get("class") for each in entries if each.get("design") == reference]
    before = draft.tree_before(design)
    if before is None:
        return True
    return bool(noted) and all(
        isinstance(each, Map) and substance(each) != substance(before) for each in noted
    )


def follow(draft: Draft, path: Path, in_battle: Collection[int] = ()) -> None:
    """Bring one fleet's note and records up to the step.

    `in_battle` are the places, on its old roster, of ships whose changes in a battle would not fit.
    """
    after = draft.fleet_after(path)
    before = draft.fleet_before(path) if draft.before.is_file(path) else None
    if after is None:
        return
    pairs = pair_after_edit(before.roster, after.roster) if before else {}
    versions = [paid.latest_version(ship) for ship in after.roster]
    if before and content(note_in(before.node)) != content(note_in(after.node)):
        versions = [ship.version for ship in after.roster]  # the operation has seen to it
    elif before:
        unnoted = _as_latest(draft, path, after)
        for old_place, place in pairs.items():
            old, new = before.roster[old_place], unnoted.roster[place]
            if not (isinstance(old, Ship) and isinstance(new, Ship)):
                versions[place] = old.version or versions[place]
            elif _must_wait(after, old, new) or old_place in in_battle:
                versions[place] = old.version
    draft.put(paid.with_note(draft.open(path), after, versions))
    if before:
        _rename_losses(draft, path, before, pairs)


def _as_latest(draft: Draft, path: Path, fleet: Fleet) -> Fleet:
    """The fleet as it would be if every ship were as its class now is."""
    if not fleet.awaiting_refit:
        return fleet
    document = draft.open(path).delete([NOTE_KEY])
    return read([path], draft.after.aside().including(document)).fleets[0]


def _must_wait(fleet: Fleet, old: Ship, new: Ship) -> bool:
    """Whether a ship stays as it was, though its class may have changed."""
    if old.refit or not new.complete:
        return old.refit is not None or fleet.funds is not None
    if _is_same_version(old.version, new.version) or _is_only_renamed(old, new):
        return False
    if fleet.funds is not None:
        return True
    was_refitted = old.version and new.version and old.version.reference != new.version.reference
    if was_refitted or not old.damage.as_data():
        return False
    return old.destroyed != new.destroyed or len(_faults(new)) > len(_faults(old))


def _is_same_version(old: ClassVersion | None, new: ClassVersion | None) -> bool:
    return old is not None and new is not None and old.says_the_same_as(new)


def _is_only_renamed(old: Ship, new: Ship) -> bool:
    """Whether the two are one ship, in other words or with other names for its batteries."""
    if is_same_ship(old.appraisal, new.appraisal):
        return True
    assemblies = old.game.assemblies
    if not (assemblies and is_only_renamed(old.appraisal, new.appraisal)):
        return False
    before, after = (substance(each.appraisal.node) | {assemblies.key: None} for each in (old, new))
    return before == after


def _faults(ship: Ship) -> list[Finding]:
    return [each for each in errors_among(ship.findings) if "damage" in each.key]


def _rename_losses(draft: Draft, path: Path, before: Fleet, pairs: dict[int, int]) -> None:
    """A lost mount stays lost under its battery's new name."""
    after = draft.fleet_after(path) if before.game.assemblies else None
    if after is None:
        return
    document = draft.open(path)
    for old_place, place in pairs.items():
        old, new = before.roster[old_place], after.roster[place]
        if isinstance(old, Ship) and isinstance(new, Ship) and old.damage.out:
            renamed = renamed_mounts(old.appraisal, new.appraisal)
            if renamed.keys() & set(old.damage.out) and _has_same_record(before, old, after, new):
                document, dropped = with_damage_kept(document, old, new)
                draft.findings += dropped
    draft.put(document)


def _has_same_record(before: Fleet, old: Ship, after: Fleet, new: Ship) -> bool:
    """Whether the operation has left its record as it was written."""
    entries = (as_list(before.node.get("ships")), as_list(after.node.get("ships")))
    return content(entries[0][old.entry].get("damage")) == content(
        entries[1][new.entry].get("damage")
    )
