"""Damage to the hull, and the threshold checks that put systems out."""

from fractions import Fraction

from designer.combat.events import Common
from designer.dice.roller import Check, Dice
from designer.games.full_thrust.events import DamageEvent, ShipWounds
from designer.games.full_thrust.model import Failure, Vessel, rule_of
from designer.games.full_thrust.status import threshold

DRIVE = "drive"  # a track, which is checked as a system is
FLAW = "flaw"  # checked as a system is, after them all
ROWS_CHECKED = "rows checked"  # the deferred note of how many rows of the hull need no check

_USUAL = Failure.model_construct()
_CORE = Failure.model_construct(modifier=-1, aimable=False)


def failure_of(ship: Vessel, name: str) -> Failure:
    """Return how one of a ship's systems or drives fails."""
    if name in ship.specs:
        return rule_of(ship.specs[name]).failure
    return _CORE if name in ship.rules.core_systems else _USUAL


def damage_hull(wounds: ShipWounds, points: int, dice: Dice) -> None:
    """Mark the hull, and make one threshold check for any rows that this finishes."""
    first_box = wounds.damage.on("hull") + 1
    marked = wounds.mark("hull", points)
    if not wounds.left("hull"):
        wounds.destroy(Common.HULL_GONE())
    elif marked:
        check_finished_rows(wounds, range(first_box, first_box + marked), dice)


def check_finished_rows(wounds: ShipWounds, boxes: range, dice: Dice) -> None:
    """Make the threshold check for any rows that these boxes finish, unless it has to wait."""
    hull = wounds.tracks["hull"]
    rows_before = hull.rows_lost(boxes.start - 1)
    last_row = hull.rows_lost(boxes.stop - 1)
    if last_row <= rows_before:
        return
    if wounds.waits:
        earlier = wounds.deferred.get(ROWS_CHECKED, rows_before)
        wounds.deferred[ROWS_CHECKED] = min(earlier, rows_before)
        wounds.report(DamageEvent.ROW_AWAITS_CHECK, row=last_row)
        return
    if ROWS_CHECKED in wounds.deferred:  # the check that waits will not be for these rows
        wounds.deferred[ROWS_CHECKED] += last_row - rows_before
    check_rows(wounds, rows_before, last_row, dice)


def check_rows(wounds: ShipWounds, rows_before: int, last_row: int, dice: Dice) -> None:
    """Make one threshold check, for the rows after `rows_before` up to `last_row`."""
    fails_on = _fails_on(wounds.before, rows_before, last_row)
    wounds.report(DamageEvent.ROW_FINISHED, row=last_row, needed=max(fails_on, 1))
    check_systems(wounds, fails_on, dice, with_flaw=wounds.before.design.flawed)


def _fails_on(ship: Vessel, rows_before: int, last_row: int) -> int:
    """Several rows at once make one check, for the last of them, with 1 added for each other."""
    return threshold(ship, last_row) - (last_row - rows_before - 1)


def _flaw_fails_on(ship: Vessel, fails_on: int) -> int:
    return fails_on - ship.rules.patterns.flaw_modifier.whole(ship.appraisal.scope, -6)


def chance_flaw_holds(ship: Vessel, marked_before: int, marked_after: int) -> Fraction:
    """Return the chance that no flaw destroys a ship, as one blow marks these hull boxes."""
    hull = ship.appraisal.survey.tracks["hull"]
    rows_before, last_row = hull.rows_lost(marked_before), hull.rows_lost(marked_after)
    if not ship.design.flawed or last_row == rows_before:
        return Fraction(1)
    needed = _flaw_fails_on(ship, _fails_on(ship, rows_before, last_row))
    return Fraction(min(max(needed - 1, 0), 6), 6)


def check_systems(wounds: ShipWounds, fails_on: int, dice: Dice, with_flaw: bool = False) -> None:
    """Roll for every working system, and then play whatever follows from those that fail."""
    ship = wounds.before
    rolled_for = []
    for name, part in working_parts(wounds.ship):
        if wounds.ship.used_up(name):  # it is crossed out already
            continue
        needed = fails_on - int(failure_of(ship, name).modifier)
        rolled_for.append((Check(name, needed), part))
    if with_flaw:
        rolled_for.append((Check(FLAW, _flaw_fails_on(ship, fails_on)), 1))
    rolled_for = [(check, part) for check, part in rolled_for if check.needed <= 6]
    results = dice.checks([check for check, _ in rolled_for], "the threshold check")
    failed = []
    for ((name, _), part), (has_failed, roll) in zip(rolled_for, results, strict=True):
        if has_failed:
            _fail(wounds, name, part, roll)
            failed.append(name)
        elif roll:
            wounds.events.append(DamageEvent.CHECK_PASSED(dice=(roll,), system=name))
    for name in failed:
        explosion = failure_of(ship, name).explodes
        if explosion and not ship.used_up(name):
            explode(wounds, name, explosion, dice)


def _fail(wounds: ShipWounds, name: str, part: int, roll: int | None) -> None:
    """Record a failed check. There is no roll if a player has only said that it failed."""
    if name in (DRIVE, FLAW) and roll:
        wounds.events.append(DamageEvent.FAILURE_ROLLED(dice=(roll,), system=name))
    if name == FLAW:
        wounds.destroy(DamageEvent.FLAW_TELLS())
    elif name == DRIVE:
        wounds.mark(DRIVE)
    else:
        code = DamageEvent.CHECK_FAILED if roll else DamageEvent.SYSTEM_FAILED
        wounds.lose(name, code, part, roll=roll)
    ruined_on = failure_of(wounds.before, name).ruined_on
    if ruined_on and not roll:
        wounds.report(DamageEvent.MAY_BE_RUINED, name, needed=ruined_on)
    elif ruined_on and roll and roll >= ruined_on:
        ruin(wounds, name)


def ruin(wounds: ShipWounds, name: str) -> None:
    """Put a system that is out beyond repair, for the rest of the battle."""
    wounds.ruined.append(name)
    wounds.report(DamageEvent.SYSTEM_RUINED, name)


def explode(wounds: ShipWounds, name: str, count: int, dice: Dice, is_fired: bool = False) -> None:
    """Have a system do so many dice of damage to its own ship's hull."""
    if wounds.damage.destroyed:
        return
    rolls = [dice.roll(f"the blast of {name}") for _ in range(count)]
    wounds.report(DamageEvent.EXPLOSION, name, sum(rolls), rolls=rolls, is_on_firer=is_fired)
    if not is_fired:  # an attack names the ships that are near
        wounds.report(DamageEvent.BLAST_NEARBY, name)
    damage_hull(wounds, sum(rolls), dice)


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
