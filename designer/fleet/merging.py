"""Applies changes that were made to an old copy of a ship's damage to its current damage."""

from collections.abc import Sequence
from dataclasses import replace

from designer.fleet import boxes
from designer.fleet.damage import Account, Damage
from designer.fleet.ship import Ship


def with_changes(ship: Ship, before: Damage, after: Damage) -> Ship:
    """Return the ship with the difference between two damage records applied to it.

    Boxes add up, whatever was repaired meanwhile stays repaired, and a destroyed ship stays so.
    """
    damage = after if ship.damage.same_as(before) else _merge(ship, before, after)
    was_sunk = replace(ship, damage=after).destroyed and not replace(ship, damage=before).destroyed
    if (was_sunk or ship.destroyed) and not replace(ship, damage=damage).destroyed:
        damage = replace(damage, destroyed=True)
    return replace(ship, damage=damage)


def _merge(ship: Ship, before: Damage, after: Damage) -> Damage:
    damage = ship.damage
    for account in before.all_marks() | after.all_marks():
        old_marks, new_marks = before.marks(*account), after.marks(*account)
        marks = set(damage.marks(*account))
        for box in old_marks - new_marks:
            # Where boxes fill in order, it is always the last that is cleared.
            in_order = marks.intersection(boxes.segment_of(ship, account, box))
            marks.discard(max(in_order, default=box))
        for box in sorted(new_marks - old_marks):
            free = [number for number in _substitutes(ship, account, box) if number not in marks]
            marks.update(free[:1])
        damage = damage.with_marks(*account, marks)
    return damage


def _substitutes(ship: Ship, account: Account, box: int) -> list[int]:
    """Return the boxes that could take a mark meant for this one, the best first."""
    survey = ship.appraisal.survey
    if account.section == "spent" and (account.name, box) in survey.one_shots.values():
        return [box]  # it is one weapon, which cannot be fired twice
    alike = list(range(1, boxes.box_counts(ship, account.section)[account.name] + 1))
    kinds: Sequence[str] = ()
    if account.section == "track":
        kinds = survey.tracks[account.name].names
    elif account.section == "spent":
        kinds = ship.box_kinds.get(account.name, ())
    if box <= len(kinds):
        alike = [number for number, kind in enumerate(kinds, start=1) if kind == kinds[box - 1]]
    return [*boxes.segment_of(ship, account, box), *alike]
