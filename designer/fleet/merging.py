"""Changes that were made to one copy of a ship's record, applied to the record as it now stands."""

from collections.abc import Sequence
from dataclasses import replace

from designer.fleet import boxes
from designer.fleet.damage import Account, Damage
from designer.fleet.ship import Ship


def with_changes(ship: Ship, before: Damage, after: Damage) -> Ship:
    """The ship with whatever was done between two records done to it too.

    Boxes add up, whatever has been mended meanwhile stays mended, and a wreck stays a wreck.
    """
    damage = after if ship.damage.same_as(before) else _merged(ship, before, after)
    was_sunk = replace(ship, damage=after).destroyed and not replace(ship, damage=before).destroyed
    if (was_sunk or ship.destroyed) and not replace(ship, damage=damage).destroyed:
        damage = replace(damage, destroyed=True)
    return replace(ship, damage=damage)


def _merged(ship: Ship, before: Damage, after: Damage) -> Damage:
    damage = ship.damage
    for account in before.all_marks() | after.all_marks():
        was, became = before.marks(*account), after.marks(*account)
        marks = set(damage.marks(*account))
        for box in was - became:
            # Where boxes fill in order, it is always the last that is cleared.
            in_order = marks.intersection(boxes.in_order_with(ship, account, box))
            marks.discard(max(in_order, default=box))
        for box in sorted(became - was):
            free = [each for each in _stand_ins(ship, account, box) if each not in marks]
            marks.update(free[:1])
        damage = damage.with_marks(*account, marks)
    return damage


def _stand_ins(ship: Ship, account: Account, box: int) -> list[int]:
    """The boxes that could take a mark that was meant for this one, the most fitting first."""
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
    return [*boxes.in_order_with(ship, account, box), *alike]
