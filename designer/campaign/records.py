"""A ship's record, as a player enters it from the table, by its counts."""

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

_CHANGE = re.compile(r"[+\-−][0-9]{1,6}")


def with_entries(ship: Ship, entries: Iterable[tuple[Sequence[str | int], object]]) -> Ship:
    """The ship with parts of its record changed. Each entry is a path in `damage` and a value.

    A number with a sign is added to what is there. Several lists of what is `out` make one.
    """
    before = ship
    out: list[object] | None = None
    for path, value in entries:
        match [str(step) for step in path]:
            case ["out"]:
                items = value if isinstance(value, list) else filter(None, [value])
                out = [*(out or ()), *(name for item in items for name in _so_many(item, ship))]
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
    ship = ship if out is None else _with_section(ship, "out", out)
    return replace(ship, damage=without_ended_effects(before, ship.damage))


def _so_many(item: object, ship: Ship) -> list[object]:
    """`2x pds` is two of them."""
    entry = ship.appraisal.book.systems.read_or_none(item)
    keys = (
        matching_keys(str(item), ship.appraisal.survey.outs, ship) if entry and entry[0] > 1 else []
    )
    return [*keys] or [item]


def _read(data: object, ship: Ship) -> Damage:
    """What a player types must be of this ship, though a saved file may outlast its design."""
    damage, faults = read_damage(tree_at(data, Place(ship.place.file)), ship)
    if faults:
        raise HullboxError(_as_typed(fault, ship) for fault in faults)
    return damage


def _as_typed(fault: Finding, ship: Ship) -> Finding:
    if fault.rule != GONE:
        return fault
    what = fault.subject
    advice = suggestion(what, ship.stores if "spent" in fault.key else ship.appraisal.survey.outs)
    message = f"this ship has no {quoted(what)} to lose. {advice}"
    return input_error("unknown-system", message, fault.place).findings[0]


def _with_section(ship: Ship, key: str, value: object) -> Ship:
    given, damage = _read({key: value}, ship), ship.damage
    if key == "destroyed":
        return replace(ship, damage=replace(damage, destroyed=given.destroyed))
    damage = damage.keeping([account for account in damage.all_marks() if account.section != key])
    for account, marks in given.all_marks().items():
        damage = damage.with_marks(*account, marks)
    return replace(ship, damage=damage)


def _with_count(ship: Ship, section: Section, typed: str, value: object) -> Ship:
    sizes = boxes.box_counts(ship, section)
    if section == "spent" and (called := boxes_called(typed, ship)):
        return _with_count_among(ship, called[0].name, called[1], value)
    account = Account(section, resolve_name(typed, sizes, ship.appraisal))
    marks = ship.damage.marks(*account)
    is_change = _CHANGE.fullmatch(str(value))
    if is_change:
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
    given = _read(entry if section == "track" else {"spent": entry}, ship)
    damage = ship.damage.with_marks(*account, ())
    for each, numbers in given.all_marks().items():
        damage = damage.with_marks(*each, numbers)
    if account in ship.damage.which and given.marks(*account) and not isinstance(value, list):
        free = (n for n in range(1, sizes[account.name] + 1) if n not in marks)
        damage = damage.with_marks(*account, [*sorted(marks), *free][: len(given.marks(*account))])
    elif not isinstance(value, list):
        damage = replace(damage, which={a: w for a, w in damage.which.items() if a != account})
    return replace(ship, damage=damage)


def _with_count_among(ship: Ship, store: str, among: list[int], value: object) -> Ship:
    marks, text = ship.damage.marks("spent", store), str(value or 0).replace("−", "-")
    had = len(marks.intersection(among)) if _CHANGE.fullmatch(text) else 0
    if not (re.fullmatch("[+-]?[0-9]{1,6}", text) and 0 <= had + int(text) <= len(among)):
        raise bad_argument(
            "set", f"it has {len(among)} of those, so that cannot be {quoted(value)}."
        )
    chosen = sorted(among, key=lambda box: box not in marks)[: had + int(text)]
    damage = ship.damage.with_marks("spent", store, marks.difference(among).union(chosen))
    return replace(ship, damage=damage)


def mended(before: Ship, after: Ship) -> list[str]:
    """What was out, and no longer is."""
    was, now = before.damage.out, after.damage.out
    return [name for name in dict.fromkeys(was) if now.count(name) < was.count(name)]
