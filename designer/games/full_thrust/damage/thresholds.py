"""Damage to the hull, and the threshold checks that put systems out."""

from designer.combat.events import Common
from designer.dice.roller import Check, Dice
from designer.games.full_thrust.events import DamageEvent, ShipWounds
from designer.games.full_thrust.model import Vessel
from designer.games.full_thrust.status import threshold

DRIVE = "drive"  # a track, which is checked as a system is


def damage_hull(wounds: ShipWounds, points: int, dice: Dice) -> None:
    """Mark the hull, and make one threshold check for any rows that this finishes."""
    first_box = wounds.damage.on("hull") + 1
    marked = wounds.mark("hull", points)
    if not wounds.left("hull"):
        wounds.destroy(Common.HULL_GONE())
    elif marked:
        check_finished_rows(wounds, range(first_box, first_box + marked), dice)


def check_finished_rows(wounds: ShipWounds, boxes: range, dice: Dice) -> None:
    """Make the threshold check for any rows of the hull that these boxes finish."""
    hull = wounds.tracks["hull"]
    last_row = hull.rows_lost(boxes.stop - 1)
    rows = last_row - hull.rows_lost(boxes.start - 1)
    if rows > 0:
        # Several rows at once make one check, for the last of them, with 1 added for each other.
        fails_on = threshold(wounds.before, last_row) - (rows - 1)
        wounds.report(DamageEvent.ROW_FINISHED, row=last_row, needed=max(fails_on, 1))
        check_systems(wounds, fails_on, dice)


def check_systems(wounds: ShipWounds, fails_on: int, dice: Dice) -> None:
    """Roll for every working system. A core system fails on one more."""
    core_systems = wounds.before.rules.core_systems
    checks = []
    parts = []
    for name, part in working_parts(wounds.ship):
        needed = fails_on + 1 if name in core_systems else fails_on
        if needed <= 6:
            checks.append(Check(name, needed))
            parts.append(part)
    results = dice.checks(checks, "the threshold check")
    for (name, _), part, (has_failed, roll) in zip(checks, parts, results, strict=True):
        if not has_failed:
            if roll:
                wounds.events.append(DamageEvent.CHECK_PASSED(dice=(roll,), system=name))
        elif name == DRIVE:
            if roll:
                wounds.events.append(DamageEvent.DRIVE_CHECK_FAILED(dice=(roll,), system=name))
            wounds.mark(DRIVE)
        else:
            code = DamageEvent.CHECK_FAILED if roll else DamageEvent.SYSTEM_FAILED
            wounds.lose(name, code, part, roll=roll)


def working_parts(ship: Vessel) -> list[tuple[str, int]]:
    """Return each part that can fail, by its system's key and its own number.

    They come in the design's order, and then the drive, the FTL drive and the core systems.
    """
    systems = []
    last = []
    for name, count in ship.appraisal.survey.outs.items():
        lost = ship.damage.marks("out", name)
        parts = [(name, part) for part in range(1, count + 1) if part not in lost]
        if name == "ftl" or name in ship.rules.core_systems:
            last += parts
        else:
            systems += parts
    if not ship.finished(DRIVE):
        systems.append((DRIVE, 1))
    return systems + last


def knock_out(wounds: ShipWounds, name: str) -> None:
    """Lose a system, or one step of the drive, unless it is gone already."""
    if name not in dict(working_parts(wounds.ship)):
        return
    if name == DRIVE:
        wounds.mark(DRIVE)
    else:
        wounds.lose(name)
