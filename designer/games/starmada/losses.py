"""Starmada's damage rolls, and the weapons that go with them."""

from collections.abc import Iterable
from typing import Annotated

from designer.files.model import About, Line, Several
from designer.files.spelling import plural
from designer.games.combat import Hits, least_worth
from designer.games.starmada.batteries import armament
from designer.games.starmada.construction import equipment
from designer.games.starmada.model import GameRules, ShipDesign
from designer.games.wounds import Wounds
from designer.rules.dice import Dice

_Wounds = Wounds[ShipDesign, GameRules]


class WeaponHits(Hits):
    """Damage rolls, and the weapons that the owner would rather lose."""

    lose: Annotated[Several[Line], About("Weapons to lose, in place of those of least worth")] = ()


def damage(wounds: _Wounds, hits: WeaponHits, dice: Dice) -> None:
    """Roll a track for each point."""
    take_damage(wounds, [False] * hits.points, dice)


def take_damage(wounds: _Wounds, points: Iterable[bool], dice: Dice) -> None:
    """Roll a track for each point, and then lose as many weapons as the weapons track fell by.

    A point is true if it cannot harm the hull.
    """
    chart, track = wounds.before.chart, wounds.tracks["weapons"]
    assert chart
    before = track.in_force(wounds.damage.on("weapons"))
    for spares_hull in points:
        roll = sum(dice.rolls(chart.dice, "the damage location", chart.die))
        name = chart.row(roll).system
        if spares_hull and name == "hull":
            wounds.tell(f"rolled {roll}: the hull, which this weapon cannot harm")
        elif not wounds.mark(name, 1, f"rolled {roll}: "):
            wounds.tell(f"rolled {roll}: the {name} track is empty")
        if not wounds.left("hull"):
            wounds.destroy("the last hull box is gone")
            return
    _lose_weapons(wounds, before - track.in_force(wounds.damage.on("weapons")))


def follow(wounds: _Wounds, track: str, boxes: range, _: Dice) -> None:
    """Lose as many weapons as these boxes take from the weapons track."""
    if track == "weapons":
        before, after = (wounds.tracks[track].in_force(n - 1) for n in (boxes.start, boxes.stop))
        _lose_weapons(wounds, before - after)


def _lose_weapons(wounds: _Wounds, count: int) -> None:
    for _ in range(count):
        if allowed := _may_be_lost(wounds):
            choice = wounds.choose("the weapon to lose", allowed)
            wounds.lose(choice or least_worth(allowed, wounds.before))
    if kept := wounds.choices.left:
        wounds.tell(f"only {plural(count, 'weapon')} had to go, so it keeps {', '.join(kept)}")


def _may_be_lost(wounds: _Wounds) -> list[str]:
    """What still works in the batteries that are under their loss limits, or else in any."""
    ship = wounds.before
    groups = [[key for key, _ in gun.mounts] for gun in armament(ship)]
    groups.append([system.key for system in equipment(ship.appraisal.systems)])
    working: list[str] = []
    under_limit: list[str] = []
    for group, limit in zip(groups, ship.appraisal.survey.figures["loss_limits"], strict=False):
        left = [key for key in group if key not in wounds.damage.out]
        working += left
        if len(group) - len(left) < limit:
            under_limit += left
    return under_limit or working
