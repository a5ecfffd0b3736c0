"""Damage to a Full Thrust ship: armour, hull, and threshold checks."""

from fractions import Fraction

from designer.files.spelling import at_least
from designer.findings import unreadable
from designer.fleet.combat import Hits, Wounds, countdown
from designer.fleet.damage import Damage
from designer.games.full_thrust.model import GameRules, ShipDesign, Vessel
from designer.rules.dice import Dice

_Wounds = Wounds[ShipDesign, GameRules]


def damage(wounds: _Wounds, hits: Hits, dice: Dice) -> None:
    if hits.pierce > hits.points:
        raise unreadable(
            "bad-option", f"--pierce is part of the damage, so it cannot be over {hits.points}."
        )
    hull = wounds.tracks["hull"]
    before = hull.rows_lost(wounds.boxes["hull"])
    stopped = wounds.mark("armour", hits.points - hits.pierce)
    wounds.mark("hull", hits.points - stopped)
    after = hull.rows_lost(wounds.boxes["hull"])
    if not wounds.left("hull"):
        wounds.destroy("the last hull box is gone")
    elif after > before:
        # Several rows at once make one check, for the last of them, with 1 added for each other.
        _threshold(
            wounds, wounds.before.rules.thresholds[after - 1] - (after - before - 1), after, dice
        )


def _threshold(wounds: _Wounds, fails: int, row: int, dice: Dice) -> None:
    """Dice are taken in the design's order, then for the drive, the FTL and the core systems."""
    ship = wounds.before
    outs, core = ship.appraisal.survey.outs, ship.rules.core_systems
    wounds.tell(f"row {row} is finished: systems fail on {at_least(max(fails, 1))}")
    systems = [name for name in outs if name != "ftl" and name not in core]
    working = [name for name in systems for _ in range(outs[name] - wounds.out.count(name))]
    working += ["drive"] * bool(wounds.left("drive"))
    working += [name for name in outs if name not in systems and name not in wounds.out]
    for name in working:
        needed = fails + (name in core)
        if needed > 6:
            continue
        roll = dice.roll(f"the threshold check on {name}")
        wounds.tell(f"rolled {roll} for {name}: it {'fails' if roll >= needed else 'holds'}")
        if roll >= needed and name == "drive":
            wounds.mark("drive")
        elif roll >= needed:
            wounds.out.append(name)


def survival(ship: Vessel) -> list[Fraction]:
    tracks = ship.appraisal.survey.tracks
    return countdown(sum(tracks[name].boxes - ship.damage.on(name) for name in ("armour", "hull")))


def after_battle(ship: Vessel) -> Damage:
    """Damage control has time for every system. Hull, armour and ammunition need a yard."""
    boxes = {name: count for name, count in ship.damage.boxes.items() if name != "drive"}
    return Damage(boxes, (), ship.damage.spent, ship.damage.destroyed)
