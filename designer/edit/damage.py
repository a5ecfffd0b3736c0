"""Writes ships' damage into their fleet's file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from designer.edit.ship_entries import Entries, OpenFleet
from designer.files.document import Document
from designer.files.edits import Edit, edits_between
from designer.files.splicing import Steps
from designer.files.tree import Map, as_list, plain
from designer.fleet import boxes, damage_records
from designer.fleet.damage import Account, Damage, Section
from designer.fleet.ship import Ship


def record_damage(opened: OpenFleet, damage: Mapping[Ship, Damage]) -> Document:
    """Write each ship's new damage. Ships go on sharing an entry only while they are alike."""
    changed = {ship: new for ship, new in damage.items() if not new.same_as(ship.damage)}
    if not changed:
        return opened.document
    entries = Entries.of(opened)
    to_split = {ship.entry for ship in changed if not _can_keep_entry(ship, changed, entries)}
    entries = entries.split(to_split)
    by_entry = {entries.positions[ship]: ship for ship in changed}
    edits = [
        list(_damage_edits(entries.document, index, ship, changed[ship]))
        for index, ship in by_entry.items()
    ]
    document = entries.document.edited(*edits)
    return replace(entries, document=document).finish() if to_split else document


def _can_keep_entry(ship: Ship, changed: Mapping[Ship, Damage], entries: Entries) -> bool:
    """Return whether a ship's entry is a mapping, and all of its ships get the same damage."""
    has_keys = isinstance(entries.document.get(["ships", ship.entry]), Map)
    return has_keys and all(
        isinstance(sister, Ship) and changed.get(sister) == changed[ship]
        for sister in entries.ships[ship.entry]
    )


def _damage_edits(document: Document, index: int, ship: Ship, damage: Damage) -> Iterator[Edit]:
    """Yield edits for only what differs, keeping the names that the player wrote."""
    path: Steps = ["ships", index, "damage"]
    node, after = document.get(path), replace(ship, damage=damage)
    new = damage_records.damage_data(after)
    if not new or not isinstance(node, Map) or not node:
        yield from edits_between(path, node, new or None)
        return
    old_marks, new_marks = ship.damage.all_marks(), damage.all_marks()
    changed = [
        account
        for account in old_marks | new_marks
        if old_marks.get(account) != new_marks.get(account)
    ]
    sections = {account.section for account in changed}
    edits = list(_count_edits(path, node, after, "track", changed))
    if new.get("spent") and isinstance(node.get("spent"), Map) and node["spent"]:
        edits += _count_edits([*path, "spent"], node["spent"], after, "spent", changed)
    elif "spent" in sections:
        edits += edits_between([*path, "spent"], node.get("spent"), new.get("spent"))
    if "out" in sections:
        edits += edits_between([*path, "out"], node.get("out"), _out_list(node, after) or None)
    if damage.destroyed != ship.damage.destroyed:
        edits += edits_between([*path, "destroyed"], node.get("destroyed"), new.get("destroyed"))
    # Deletions go last, so that a mapping is never left empty on the way.
    yield from sorted(edits, key=lambda edit: edit.action == "delete")


def _count_edits(
    path: Steps, node: Map, ship: Ship, section: Section, changed: Sequence[Account]
) -> Iterator[Edit]:
    counts = damage_records.counts_in(node, boxes.box_counts(ship, section), ship.appraisal)
    written = {count.name: count.path for count in counts}
    accounts = [account for account in changed if account.section == section]
    # A list of boxes may hold both ends of a track, which are written apart.
    for track, store in ship.appraisal.survey.far_ends.items():
        if section == "track" and Account("spent", store) in changed and track in written:
            accounts.append(Account("track", track))
    for account in dict.fromkeys(accounts):
        where = [*path, *written.get(account.name, [damage_records.damage_key(ship, account)])]
        if ship.damage.marks(*account):
            yield Edit("set", where, damage_records.marks_data(ship, account))
        elif account.name in written:
            yield Edit("delete", where)


def _out_list(node: Map, ship: Ship) -> list[object]:
    """Return the new `out` list, keeping the order and wording of the items already there."""
    design = ship.appraisal
    to_add: list[str] = []
    for name in dict.fromkeys(ship.damage.out):
        to_add += damage_records.out_data(ship, name)
    kept = []
    for item in as_list(node.get("out")):
        name, box = damage_records.out_item(item, design)
        same = [text for text in to_add if damage_records.out_item(text, design) == (name, box)]
        if same:
            to_add.remove(same[0])
        # A system that is no longer aboard is left for the player to remove.
        if same or name not in design.survey.outs:
            kept.append(plain(item))
    return [*kept, *to_add]
