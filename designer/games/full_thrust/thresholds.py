"""Damage to a Full Thrust ship: armour, hull, and threshold checks."""

from fractions import Fraction
from typing import Annotated

from designer.files.model import About, Count
from designer.files.spelling import at_least
from designer.findings import bad_argument
from designer.games.combat import Hits, countdown
from designer.games.full_thrust.condition import threshold
from designer.games.full_thrust.model import GameRules, ShipDesign, Vessel
from designer.games.wounds import Wounds
from designer.rules.dice import Check, Dice

_Wounds = Wounds[ShipDesign, GameRules]


class PiercingHits(Hits):
    """Damage, some of which may go straight to the hull."""

    pierce: Annotated[Count, About("How much of the damage skips armour")] = 0


def damage(wounds: _Wounds, hits: PiercingHits, dice: Dice) -> None:
    """Mark armour and then hull, and make a threshold check if a row is finished."""
    if hits.pierce > hits.points:
        message = f"what pierces is part of the damage, so it cannot be over {hits.points}."
        raise bad_argument("pierce", message)
    stopped = wounds.mark("armour", hits.points - hits.pierce)
    hole(wounds, hits.points - stopped, dice)


def hole(wounds: _Wounds, points: int, dice: Dice) -> None:
    """Mark the hull, and make one threshold check for any rows that this finishes."""
    first = wounds.damage.on("hull") + 1
    marked = wounds.mark("hull", points)
    if wounds.left("hull"):
        follow(wounds, "hull", range(first, first + marked), dice)
    else:
        wounds.destroy("the last hull box is gone")


def follow(wounds: _Wounds, track: str, boxes: range, dice: Dice) -> None:
    """Make the threshold check for any rows of the hull that these boxes finish."""
    before, after = (wounds.tracks["hull"].rows_lost(n - 1) for n in (boxes.start, boxes.stop))
    if track == "hull" and after > before:
        # Several rows at once make one check, for the last of them, with 1 added for each other.
        fails = threshold(wounds.before, after) - (after - before - 1)
        wounds.tell(f"row {after} is finished: systems fail on {at_least(max(fails, 1))}")
        check_systems(wounds, fails, dice)


def working(ship: Vessel) -> list[tuple[str, int]]:
    """Each part that can fail: in the design's order, then the drive, the FTL and the core."""
    outs, core = ship.appraisal.survey.outs, ship.rules.core_systems
    parts = [(name, n + 1) for name in outs for n in range(outs[name])]
    parts = [(name, n) for name, n in parts if n not in ship.damage.marks("out", name)]
    systems = [part for part in parts if part[0] != "ftl" and part[0] not in core]
    drive = [] if ship.finished("drive") else [("drive", 1)]
    return [*systems, *drive, *parts[len(systems) :]]


def knock_out(wounds: _Wounds, name: str, part: int | None = None, text: str = "") -> None:
    """Lose a system, or one step of the drive."""
    if name == "drive":
        wounds.mark("drive")
    else:
        wounds.lose(name, text, part)


def check_systems(wounds: _Wounds, fails: int, dice: Dice) -> None:
    """Roll for every working system. A core system fails on one more."""
    core = wounds.before.rules.core_systems
    needs = ((Check(name, fails + (name in core)), part) for name, part in working(wounds.ship))
    at_risk = [(check, part) for check, part in needs if check.needed <= 6]
    results = dice.checks([check for check, _ in at_risk], "the threshold check")
    for ((name, _), part), (has_failed, roll) in zip(at_risk, results, strict=True):
        verb = "fails" if has_failed else "holds"
        text = f"rolled {roll} for {name}: it {verb}" if roll else f"{name} {verb}"
        if roll and (not has_failed or name == "drive"):
            wounds.events.rolled([roll], text)
        if has_failed:
            knock_out(wounds, name, part, text)


def survival(ship: Vessel) -> list[Fraction]:
    """It lives until its armour and hull are both gone."""
    tracks = ship.appraisal.survey.tracks
    return countdown(
        sum(tracks[name].boxes - len(ship.struck(name)) for name in ("armour", "hull"))
    )
