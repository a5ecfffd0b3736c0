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
    """The ship with boxes of its card cleared, and then others marked.

    Where a track fills in order, a box takes with it those before it, or clears those after it.
    """
    for name in clear:
        cleared = _cleared(ship, _entry(ship, name, "clear"))
        ship = replace(ship, damage=without_ended_effects(ship, cleared))
    wanted: dict[Account, set[int]] = {}
    for account, number in (_entry(ship, name, "mark") for name in mark):
        wanted.setdefault(account, set()).add(number)
    damage = ship.damage
    for account, numbers in wanted.items():
        had = damage.marks(*account)
        damage = boxes.with_far_ends_told_apart(damage.with_marks(*account, had | numbers), ship)
        marks = damage.marks(*account)
        before = (
            n for box in marks - had for n in boxes.in_order_with(ship, account, box) if n < box
        )
        damage = damage.with_marks(*account, marks.union(before))
    return replace(ship, damage=damage)


def _cleared(ship: Ship, entry: boxes.BoxId) -> Damage:
    (account, box), damage, survey = entry, ship.damage, ship.appraisal.survey
    if account.name in survey.far_ends and box not in damage.marks(*account):
        store, beyond = survey.far_ends[account.name], survey.tracks[account.name].boxes - box
        return damage.with_marks(
            "spent", store, [n for n in damage.marks("spent", store) if n <= beyond]
        )
    if account.section == "out" and account.name in survey.one_shots:
        store, number = survey.one_shots[account.name]
        damage = damage.with_marks("spent", store, damage.marks("spent", store) - {number})
    after = {n for n in boxes.in_order_with(ship, account, box) if n >= box}
    return damage.with_marks(*account, damage.marks(*account) - after)


def _entry(ship: Ship, typed: str, argument: str) -> boxes.BoxId:
    """A box by its name. A system with only one box needs no number."""
    if (called := boxes_called(typed, ship)) and len(called[1]) == 1:
        return boxes.BoxId(called[0], called[1][0])
    entries = boxes.boxes_by_name(ship)
    stems = {name.rpartition("-")[0] for name in entries}
    stem, _, number = slug(typed).rpartition("-")
    whole = resolve_name(typed, stems, ship.appraisal)
    names = [slug(typed), f"{resolve_name(stem, stems, ship.appraisal)}-{number}"]
    if f"{whole}-2" not in entries:
        names.insert(1, f"{whole}-1")
    for name in names:
        if name in entries:
            return entries[name]
    last = [name for name in entries if name.rpartition("-")[0] in (stem, whole)]
    advice = (
        f'The last of those is "{last[-1]}".'
        if last
        else suggestion(typed, [name for name in entries if name.endswith("-1")])
    )
    raise bad_argument(argument, f"{ship.title} has no box called {quoted(typed)}. {advice}")


def without_ended_effects(before: Ship, damage: Damage) -> Damage:
    """The record less any effect whose tracks have just been cleared."""
    for effect, tracks in before.appraisal.survey.follows.items():
        if any(map(before.damage.on, tracks)) and not any(map(damage.on, tracks)):
            damage = damage.with_marks("out", effect, ())
    return damage
