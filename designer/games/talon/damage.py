"""Damage to a Talon ship: through one shield, then the hull, with a roll at each critical box."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

from designer.combat.damage_rules import (
    PointByPointDamage,
    RolledVolleys,
    Volleys,
    blows_in,
    points_in,
    stages_in,
)
from designer.combat.events import UPKEEP, Common, EventCode, Events
from designer.combat.odds import total_odds
from designer.combat.options import DamageOptions
from designer.combat.results import Tally
from designer.combat.stages import Blow
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice
from designer.files.model import About, Line, Several, one_of
from designer.findings import bad_argument
from designer.fleet.damage import Account
from designer.games.talon.model import SIDE_ALIASES, SIDES, GameRules, ShipDesign, Vessel
from designer.games.talon.weapons import ShieldAim, TalonAttack
from designer.text.words import join_words

_Wounds = Wounds[ShipDesign, GameRules]


class _Event(EventCode):
    SHIELD_STRUCK = "hit", "{ship} takes {amount} on its {side} shield"
    SHIELDS_DOWN = "told", "the shields are down"
    CRITICAL_ROLLED = "rolled", "critical hit, rolled {dice:dice}: {result}"
    CRITICAL_RECORDED = "lost", "{name} is recorded"
    EXPLOSION = "told", "it blows up"
    EMPTY_THE_BARS = "yours", "left to you: Empty the bar of each group that fired"


class ShieldDamage(DamageOptions):
    """Damage that arrives through one shield."""

    side: Annotated[
        Annotated[str, one_of(*SIDES, **SIDE_ALIASES)] | None, About("The shield that is hit")
    ] = None
    lose: Annotated[Several[Line], About("Weapon groups to lose, in place of a roll")] = ()


class TalonDamage(PointByPointDamage[ShipDesign, GameRules, ShieldAim, ShieldDamage]):
    """All the damage of one attack strikes the same shield."""

    options_model = ShieldDamage

    def take(self, wounds: _Wounds, blows: Sequence[Blow], dice: Dice) -> None:
        points = sum(blow.points for blow in blows)
        if any(name in wounds.damage.out for name in _shield_criticals(wounds.before)):
            wounds.report(_Event.SHIELDS_DOWN)
        else:
            points -= wounds.mark(f"shield-{blows[0].side}", points)
        _damage_hull(wounds, points, dice)

    def deal(self, wounds: _Wounds, options: ShieldDamage, dice: Dice) -> None:
        if options.side is None:
            raise bad_argument("side", f"say which shield is hit: {join_words(SIDES)}.")
        self.take(wounds, [Blow(options.points, options.side)], dice)

    def resolve(self, attack: TalonAttack, rolled: RolledVolleys, dice: Dice) -> None:
        points = points_in(rolled)
        attack.target.report(_Event.SHIELD_STRUCK, amount=points, side=attack.side)
        if points:
            self.take(attack.target, blows_in(rolled), dice)
        attack.target.events.add_once(_Event.EMPTY_THE_BARS(name=UPKEEP))

    def follow_marks(self, wounds: _Wounds, track: str, boxes: range, dice: Dice) -> None:
        if track != "hull":
            return
        for box in wounds.tracks["hull"].marks["crit"]:
            if box in boxes and not wounds.damage.destroyed:
                extra_points = _roll_critical(wounds, dice)
                _damage_hull(wounds, extra_points, dice)

    def tally(self, rolled: RolledVolleys, dice: Dice, events: Events) -> Tally:
        tally = super().tally(rolled, dice, events)
        target = rolled[0].group.aim.target
        if target.hull and points_in(rolled) >= target.shields + target.hull:
            tally.destroyed.append(target.name)
        return tally

    def kill_chance(self, volleys: Volleys) -> Fraction | None:
        """A stand-in has one too, if the player has given its hull."""
        target = volleys[0].group.aim.target
        if not target.hull:
            return super().kill_chance(volleys)
        damage = total_odds(stages_in(volleys))
        return damage.chance(lambda points: points >= target.shields + target.hull)

    def vital_accounts(self, ship: Vessel) -> list[Account]:
        tracks = [Account("track", name) for name in ship.appraisal.survey.tracks]
        return tracks + [Account("out", name) for name in _shield_criticals(ship)]


def _shield_criticals(ship: Vessel) -> list[str]:
    """Return the critical hits that bring the shields down."""
    return [name for name, row in ship.rules.criticals.rows.items() if row.drops_shields]


def _damage_hull(wounds: _Wounds, points: int, dice: Dice) -> None:
    """Mark the hull as far as each critical box, and roll for that before going on."""
    for critical_box in wounds.tracks["hull"].marks["crit"]:
        boxes_to_it = critical_box - wounds.damage.on("hull")
        if 0 < boxes_to_it <= points and critical_box < wounds.tracks["hull"].boxes:
            if wounds.damage.destroyed:
                return
            points -= wounds.mark("hull", boxes_to_it)
            points += _roll_critical(wounds, dice)
    if points and not wounds.damage.destroyed:
        wounds.mark("hull", points)
        if not wounds.left("hull"):
            wounds.destroy(Common.HULL_GONE())


def _roll_critical(wounds: _Wounds, dice: Dice) -> int:
    """Roll a critical hit, record it, and return the extra hull damage that it does."""
    ship = wounds.before
    assert ship.chart
    rolls = dice.rolls(ship.chart.dice, "a critical hit", ship.chart.die)
    row = ship.chart.row(sum(rolls))
    critical = ship.rules.criticals.rows[row.system]
    wounds.events.append(_Event.CRITICAL_ROLLED(dice=tuple(rolls), result=row.title))
    if critical.explodes:
        wounds.destroy(_Event.EXPLOSION())
    if critical.lasts != "no" and wounds.damage.out.count(row.system) < critical.stacks:
        wounds.lose(row.system, _Event.CRITICAL_RECORDED)
    if critical.weapon:
        _lose_weapon_group(wounds, dice)
    return critical.hull


def _lose_weapon_group(wounds: _Wounds, dice: Dice) -> None:
    """Lose a group at random, unless the player has said which."""
    systems = wounds.before.appraisal.systems
    working = [key for key, spec, _ in systems if spec.arcs and key not in wounds.damage.out]
    if not working:
        return
    if wounds.choices.left:
        lost = wounds.choose("the group to lose", working) or working[0]
    elif len(working) == 1:
        lost = working[0]
    else:
        lost = working[dice.roll("the weapon group that is lost", len(working)) - 1]
    wounds.lose(lost)
