"""Marks and clears the boxes of a ship's card, by their names."""

from collections.abc import Sequence
from dataclasses import replace

from designer.findings import bad_argument
from designer.fleet import boxes
from designer.fleet.damage import Account, Damage
from designer.fleet.part_names import boxes_called, resolve_name
from designer.fleet.ship import Ship
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted


def with_boxes(ship: Ship, mark: Sequence[str] = (), clear: Sequence[str] = ()) -> Ship:
    """Return the ship with some boxes of its card cleared, and then others marked.

    Where a track fills in order, marking a box marks those before it, and clearing one clears
    those after it.
    """
    for name in clear:
        cleared = _clear_box(ship, _find_box(ship, name, "clear"))
        ship = replace(ship, damage=without_ended_effects(ship, cleared))
    wanted: dict[Account, set[int]] = {}
    for name in mark:
        account, number = _find_box(ship, name, "mark")
        wanted.setdefault(account, set()).add(number)
    damage = ship.damage
    for account, numbers in wanted.items():
        old_marks = damage.marks(*account)
        damage = boxes.split_far_end_marks(damage.with_marks(*account, old_marks | numbers), ship)
        marks = damage.marks(*account)
        earlier: set[int] = set()
        for box in marks - old_marks:
            earlier.update(n for n in boxes.segment_of(ship, account, box) if n < box)
        damage = damage.with_marks(*account, marks | earlier)
    return replace(ship, damage=damage)


def _clear_box(ship: Ship, box_id: boxes.BoxId) -> Damage:
    account, box = box_id
    damage, survey = ship.damage, ship.appraisal.survey
    if account.name in survey.far_ends and box not in damage.marks(*account):
        store = survey.far_ends[account.name]
        boxes_beyond = survey.tracks[account.name].boxes - box
        still_spent = [n for n in damage.marks("spent", store) if n <= boxes_beyond]
        return damage.with_marks("spent", store, still_spent)
    if account.section == "out" and account.name in survey.one_shots:
        store, number = survey.one_shots[account.name]
        damage = damage.with_marks("spent", store, damage.marks("spent", store) - {number})
    after = {n for n in boxes.segment_of(ship, account, box) if n >= box}
    return damage.with_marks(*account, damage.marks(*account) - after)


def _find_box(ship: Ship, typed: str, argument: str) -> boxes.BoxId:
    """Return a box by its name. A system with only one box needs no number."""
    named = boxes_called(typed, ship)
    if named:
        account, numbers = named
        if len(numbers) == 1:
            return boxes.BoxId(account, numbers[0])
    by_name = boxes.boxes_by_name(ship)
    stems = {name.rpartition("-")[0] for name in by_name}
    stem, _, number = slug(typed).rpartition("-")
    whole = resolve_name(typed, stems, ship.appraisal)
    names = [slug(typed), f"{resolve_name(stem, stems, ship.appraisal)}-{number}"]
    if f"{whole}-2" not in by_name:
        names.insert(1, f"{whole}-1")
    for name in names:
        if name in by_name:
            return by_name[name]
    same_stem = [name for name in by_name if name.rpartition("-")[0] in (stem, whole)]
    if same_stem:
        advice = f'The last of those is "{same_stem[-1]}".'
    else:
        advice = suggestion(typed, [name for name in by_name if name.endswith("-1")])
    raise bad_argument(argument, f"{ship.title} has no box called {quoted(typed)}. {advice}")


def without_ended_effects(before: Ship, damage: Damage) -> Damage:
    """Return the record without any effect whose tracks have just been cleared."""
    for effect, tracks in before.appraisal.survey.follows.items():
        if any(map(before.damage.on, tracks)) and not any(map(damage.on, tracks)):
            damage = damage.with_marks("out", effect, ())
    return damage
