"""Changes to a ship's damage record that a player types in, as counts or names."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from designer.files.tree import tree_at
from designer.findings import Finding, HullboxError, Place, bad_argument, input_error
from designer.fleet import boxes
from designer.fleet.damage import SECTIONS, Account, Damage, Section
from designer.fleet.damage_records import GONE, read_damage
from designer.fleet.marking import without_ended_effects
from designer.fleet.part_names import boxes_called, matching_keys, resolve_name
from designer.fleet.ship import Ship
from designer.text.parsing import is_number
from designer.text.suggestions import suggestion
from designer.text.words import quoted

_SIGNED_NUMBER = re.compile(r"[+\-−][0-9]{1,6}")


def with_entries(ship: Ship, entries: Iterable[tuple[Sequence[str | int], object]]) -> Ship:
    """Return the ship with its damage changed. Each entry is a path in `damage` and a value.

    A number with a sign is added to what is there. Several lists of what is `out` make one.
    """
    before = ship
    out: list[object] | None = None
    for path, value in entries:
        match [str(step) for step in path]:
            case ["out"]:
                out = out or []
                for item in value if isinstance(value, list) else filter(None, [value]):
                    out += _expand_count(item, ship)
            case ["spent", store]:
                ship = _with_count(ship, "spent", store, value)
            case [key] if key in SECTIONS:
                ship = _with_section(ship, key, value)
            case [key]:
                ship = _with_count(ship, "track", key, value)
            case [group, part]:
                ship = _with_count(ship, "track", f"{group.removesuffix('s')}-{part}", value)
            case _:
                raise bad_argument("set", f"{path[0]} has no such part.")
    if out is not None:
        ship = _with_section(ship, "out", out)
    return replace(ship, damage=without_ended_effects(before, ship.damage))


def _expand_count(item: object, ship: Ship) -> list[object]:
    """Expand an item such as `2x pds` into that many system keys. Any other is left as it is."""
    entry = ship.appraisal.book.systems.read_or_none(item)
    if entry is None or entry[0] <= 1:
        return [item]
    return [*matching_keys(str(item), ship.appraisal.survey.outs, ship)] or [item]


def _parse_damage(data: object, ship: Ship) -> Damage:
    """Parse typed damage. Unlike a saved record, it may not name a system that the ship lacks."""
    damage, faults = read_damage(tree_at(data, Place(ship.place.file)), ship)
    if faults:
        raise HullboxError(_as_input_error(fault, ship) for fault in faults)
    return damage


def _as_input_error(fault: Finding, ship: Ship) -> Finding:
    """Turn the warning about a system that is no longer aboard into an error."""
    if fault.rule != GONE:
        return fault
    what = fault.subject
    advice = suggestion(what, ship.stores if "spent" in fault.key else ship.appraisal.survey.outs)
    message = f"this ship has no {quoted(what)} to lose. {advice}"
    return input_error("unknown-system", message, fault.place).findings[0]


def _with_section(ship: Ship, key: str, value: object) -> Ship:
    """Return the ship with one whole section of its record replaced."""
    given, damage = _parse_damage({key: value}, ship), ship.damage
    if key == "destroyed":
        return replace(ship, damage=replace(damage, destroyed=given.destroyed))
    damage = damage.with_only([account for account in damage.all_marks() if account.section != key])
    for account, marks in given.all_marks().items():
        damage = damage.with_marks(*account, marks)
    return replace(ship, damage=damage)


def _with_count(ship: Ship, section: Section, typed: str, value: object) -> Ship:
    """Return the ship with one track or store set to a count, a signed change or named boxes."""
    sizes = boxes.box_counts(ship, section)
    named = boxes_called(typed, ship) if section == "spent" else None
    if named:
        store, among = named
        return _with_count_among(ship, store.name, among, value)
    account = Account(section, resolve_name(typed, sizes, ship.appraisal))
    marks = ship.damage.marks(*account)
    if _SIGNED_NUMBER.fullmatch(str(value)):
        value = len(marks) + int(str(value).replace("−", "-"))
        if value < 0:
            message = f"{account.name} has lost only {len(marks)}, so it cannot get back more."
            raise bad_argument("set", message)
    elif (
        isinstance(value, str)
        and not is_number(value)
        and ("," in value or boxes_called(value, ship))
    ):
        value = [part.strip() for part in value.split(",")]
    entry = {typed: value}
    given = _parse_damage(entry if section == "track" else {"spent": entry}, ship)
    damage = ship.damage.with_marks(*account, ())
    for given_account, numbers in given.all_marks().items():
        damage = damage.with_marks(*given_account, numbers)
    if isinstance(value, list):
        return replace(ship, damage=damage)
    count = len(given.marks(*account))
    if count and account in ship.damage.which:
        # The record says which boxes are marked, so keep those before marking any others.
        unmarked = [box for box in range(1, sizes[account.name] + 1) if box not in marks]
        damage = damage.with_marks(*account, [*sorted(marks), *unmarked][:count])
    else:
        which = {other: marked for other, marked in damage.which.items() if other != account}
        damage = replace(damage, which=which)
    return replace(ship, damage=damage)


def _with_count_among(ship: Ship, store: str, among: list[int], value: object) -> Ship:
    """Return the ship with a count of spent boxes set, among only these boxes of a store."""
    marks, text = ship.damage.marks("spent", store), str(value or 0).replace("−", "-")
    base = len(marks.intersection(among)) if _SIGNED_NUMBER.fullmatch(text) else 0
    if not (re.fullmatch("[+-]?[0-9]{1,6}", text) and 0 <= base + int(text) <= len(among)):
        raise bad_argument(
            "set", f"it has {len(among)} of those, so that cannot be {quoted(value)}."
        )
    chosen = sorted(among, key=lambda box: box not in marks)[: base + int(text)]
    damage = ship.damage.with_marks("spent", store, marks.difference(among).union(chosen))
    return replace(ship, damage=damage)


def repaired_systems(before: Ship, after: Ship) -> list[str]:
    """Return the names of the systems that were out before, and have been repaired."""
    was, now = before.damage.out, after.damage.out
    return [name for name in dict.fromkeys(was) if now.count(name) < was.count(name)]
