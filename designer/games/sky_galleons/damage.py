"""Damage to a flyer: a roll for the location of each hit."""

from collections.abc import Sequence
from typing import Annotated

from designer.combat.choices import least_valuable
from designer.combat.damage_rules import DamageRules, RolledVolleys, blows_in, points_in
from designer.combat.events import Common, Event, EventCode
from designer.combat.options import DamageOptions
from designer.combat.stages import Blow
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice
from designer.files.model import About, Line, Several
from designer.fleet.damage import Account
from designer.games.sky_galleons.construction import POSTS
from designer.games.sky_galleons.model import GameRules, ShipDesign, Vessel
from designer.games.sky_galleons.weapons import ArmourAim, FlyerAttack
from designer.text.words import join_words

_Wounds = Wounds[ShipDesign, GameRules]


class _Event(EventCode):
    HITS_TAKEN = "hit", "{ship} takes {hits:hit}"
    GUN_HIT = "told", "{cause}a gun is hit"
    NOTHING_TO_HIT = "told", "{cause}there is no {location} left to hit"
    CRITICAL_HIT = (
        "yours",
        "{cause}a critical hit. Roll on the game's own table, and record {criticals} as out",
    )
    CEILING_FELL = "told", "the ceiling falls to {ceiling}"
    CRASH = "told", "the last row is full, and it crashes"


class GunDamage(DamageOptions):
    """Hits on a flyer, and the guns that its owner would rather lose."""

    lose: Annotated[Several[Line], About("Guns to lose, in place of the cheapest")] = ()


class GalleonDamage(DamageRules[ShipDesign, GameRules, ArmourAim, GunDamage]):
    """All the points of one hit fall in one location."""

    options_model = GunDamage

    def take(self, wounds: _Wounds, blows: Sequence[Blow], dice: Dice) -> None:
        for blow in blows:
            if wounds.damage.destroyed:
                return
            if isinstance(blow.kind, tuple):
                _kill_crew(wounds, blow.points, posts=blow.kind)
            elif blow.points:
                _roll_location(wounds, blow, dice)

    def deal(self, wounds: _Wounds, options: GunDamage, dice: Dice) -> None:
        self.take(wounds, [Blow(1)] * options.points, dice)

    def resolve(self, attack: FlyerAttack, rolled: RolledVolleys, dice: Dice) -> None:
        blows = blows_in(rolled)
        attack.target.report(_Event.HITS_TAKEN, amount=points_in(rolled), hits=len(blows))
        self.take(attack.target, blows, dice)

    def vital_accounts(self, ship: Vessel) -> list[Account]:
        return [Account("track", "hull")]


def _roll_location(wounds: _Wounds, blow: Blow, dice: Dice) -> None:
    ship = wounds.before
    assert ship.chart
    roll = sum(dice.rolls(ship.chart.dice, "the hit location", ship.chart.die))
    location = ship.chart.row(roll).system
    cause = Common.LOCATION_ROLLED(roll=roll)
    if location == "hull":
        _damage_hull(wounds, blow.points, cause)
    elif location == "crew" and any(map(wounds.left, POSTS)):
        _kill_crew(wounds, blow.points, POSTS, cause)
    elif location == "gun" and _guns_at_risk(wounds, blow.side):
        guns = _guns_at_risk(wounds, blow.side)
        wounds.report(_Event.GUN_HIT, cause=cause)
        wounds.lose(wounds.choose("the gun to lose", guns) or least_valuable(guns, ship))
    elif location == "critical":
        wounds.report(_Event.CRITICAL_HIT, cause=cause, criticals=join_words(ship.rules.criticals))
    else:
        wounds.report(_Event.NOTHING_TO_HIT, cause=cause, location=location)


def _guns_at_risk(wounds: _Wounds, side: str) -> list[str]:
    """Return the working guns. If the side that is struck is known, only those on it."""
    guns = []
    for key, spec, _ in wounds.before.appraisal.systems:
        is_exposed = side in spec.arcs if side else bool(spec.arcs)
        if is_exposed and key not in wounds.damage.out:
            guns.append(key)
    return guns


def _damage_hull(wounds: _Wounds, points: int, cause: Event) -> None:
    old_ceiling = wounds.ship.status.figures["ceiling"]
    wounds.mark("hull", points, cause)
    ceiling = wounds.ship.status.figures["ceiling"]
    if not wounds.left("hull"):
        wounds.destroy(_Event.CRASH())
    elif ceiling != old_ceiling:
        wounds.report(_Event.CEILING_FELL, ceiling=ceiling)


def _kill_crew(wounds: _Wounds, men: int, posts: Sequence[str], cause: Event | str = "") -> None:
    for post in posts:
        men -= wounds.mark(post, men, cause)
