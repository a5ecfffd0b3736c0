"""Ships' damage written into their fleet's file."""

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
    """Give each of these ships its new record. Sisters share an entry while they are alike."""
    changed = {ship: new for ship, new in damage.items() if not new.same_as(ship.damage)}
    if not changed:
        return opened.document
    entries = Entries.of(opened)
    parting = {ship.entry for ship in changed if not _can_stay(ship, changed, entries)}
    entries = entries.stated(parting)
    by_entry = {entries.positions[ship]: ship for ship in changed}
    runs = (_edits(entries.document, at, ship, changed[ship]) for at, ship in by_entry.items())
    document = entries.document.edited(*map(list, runs))
    return replace(entries, document=document).settled() if parting else document


def _can_stay(ship: Ship, changed: Mapping[Ship, Damage], entries: Entries) -> bool:
    """Whether its entry has keys, and all the ships there get the same record."""
    has_keys = isinstance(entries.document.get(["ships", ship.entry]), Map)
    return has_keys and all(
        isinstance(each, Ship) and changed.get(each) == changed[ship]
        for each in entries.ships[ship.entry]
    )


def _edits(document: Document, index: int, ship: Ship, damage: Damage) -> Iterator[Edit]:
    """Only what differs is changed, under whatever names the player gave it."""
    path: Steps = ["ships", index, "damage"]
    node, after = document.get(path), replace(ship, damage=damage)
    new = damage_records.damage_data(after)
    if not new or not isinstance(node, Map) or not node:
        yield from edits_between(path, node, new or None)
        return
    old_marks, new_marks = ship.damage.all_marks(), damage.all_marks()
    changed = [a for a in old_marks | new_marks if old_marks.get(a) != new_marks.get(a)]
    sections = {account.section for account in changed}
    edits = list(_count_edits(path, node, after, "track", changed))
    if new.get("spent") and isinstance(node.get("spent"), Map) and node["spent"]:
        edits += _count_edits([*path, "spent"], node["spent"], after, "spent", changed)
    elif "spent" in sections:
        edits += edits_between([*path, "spent"], node.get("spent"), new.get("spent"))
    if "out" in sections:
        edits += edits_between([*path, "out"], node.get("out"), _as_written(node, after) or None)
    if damage.destroyed != ship.damage.destroyed:
        edits += edits_between([*path, "destroyed"], node.get("destroyed"), new.get("destroyed"))
    # Keys go last, so that a mapping is never left empty on the way.
    yield from sorted(edits, key=lambda edit: edit.action == "delete")


def _count_edits(
    path: Steps, node: Map, ship: Ship, section: Section, changed: Sequence[Account]
) -> Iterator[Edit]:
    counts = damage_records.counts_in(node, boxes.box_counts(ship, section), ship.appraisal)
    written = {each.name: each.path for each in counts}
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


def _as_written(node: Map, ship: Ship) -> list[object]:
    """What is now out, in the file's own order and words as far as it was there already."""
    design = ship.appraisal
    wanted = [
        text
        for name in dict.fromkeys(ship.damage.out)
        for text in damage_records.out_data(ship, name)
    ]
    kept = []
    for item in as_list(node.get("out")):
        meant = damage_records.out_item(item, design)
        same = next(
            (text for text in wanted if damage_records.out_item(text, design) == meant), None
        )
        if same:
            wanted.remove(same)
        if same or meant[0] not in design.survey.outs:  # one that is gone is the player's to remove
            kept.append(plain(item))
    return [*kept, *wanted]
