"""Attacks in any game: rolled, or as exact odds."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any

from designer.arithmetic import Number
from designer.combat.attack import Attack, RolledVolley, WeaponGroup
from designer.combat.damage_rules import Groups, RolledVolleys, blows_in, points_in, stages_in
from designer.combat.events import Events
from designer.combat.odds import mean_damage, total_odds
from designer.combat.results import AttackOdds, Tally
from designer.combat.rules import Combat, combat_of
from designer.dice.enumeration import TooMuchWorkError
from designer.dice.roller import Dice


def roll_attack(attack: Attack[Any, Any, Any], dice: Dice) -> None:
    """Roll an attack between ships, and apply it to their records."""
    combat = combat_of(attack.firer.before.game)
    groups = combat.weapons.groups(attack)
    attack.firer.used = dict.fromkeys(attack.weapons, 1)
    rolled = []
    for volley in _roll_volleys(combat, groups, dice, attack.firer.events):
        combat.weapons.spend_volley(attack, volley)
        rolled.append(volley)
    combat.weapons.spend_attack(attack, groups, rolled)
    combat.damage.resolve(attack, _leapt_to(None, rolled), dice)
    for place, wounds in enumerate(attack.near):
        leapt = _leapt_to(place, rolled)
        if leapt:
            wounds.report(combat.damage.taken, amount=points_in(leapt))
            combat.damage.take(wounds, blows_in(leapt), dice)


def roll_stand_ins(groups: Groups, dice: Dice) -> Tally:
    """Roll weapons that belong to no ship, at a target that has no record."""
    combat = combat_of(groups[0].book.game)
    events = Events()
    rolled = list(_roll_volleys(combat, groups, dice, events))
    tally = combat.damage.tally(_leapt_to(None, rolled), dice, events)
    for volley in rolled:
        if volley.group.leapt_to is not None:
            tally.damage[volley.group.aim.near[volley.group.leapt_to].name] += volley.points
    return tally


def _leapt_to(place: int | None, rolled: RolledVolleys) -> RolledVolleys:
    """Return the volleys that leapt to one near ship; or with None, all the others."""
    return [volley for volley in rolled if volley.group.leapt_to == place]


def _roll_volleys(
    combat: Combat, groups: Groups, dice: Dice, events: Events
) -> Iterator[RolledVolley[Any, Any, Any]]:
    """Roll each volley in turn, and then any that those set off."""
    weapons = combat.weapons
    rolled = []
    for volley in weapons.volleys(groups):
        rolled.append(weapons.roll(volley, dice, events))
        yield rolled[-1]
    for volley in weapons.further_volleys(rolled):
        yield weapons.roll(volley, dice, events)


def attack_odds(groups: Groups) -> AttackOdds:
    """Return the exact odds of an attack, between ships or between stand-ins."""
    combat = combat_of(groups[0].book.game)
    volleys = combat.weapons.volleys(groups)
    notes = combat.weapons.caveats(volleys)
    stages = stages_in(volleys)
    damage = total_odds(stages)
    craft = combat.weapons.craft_left(groups[0].aim)
    if craft is not None:
        kills = damage.apply(partial(min, craft))
        all_killed = kills.chance(lambda count: count == craft)
        return AttackOdds(kills, kills.mean, destroyed=all_killed, note=" ".join(notes))
    try:
        destroyed = combat.damage.kill_chance(volleys)
    except TooMuchWorkError:
        destroyed = None
        notes.append(combat.damage.too_large_note)
    return AttackOdds(
        damage=damage,
        mean=mean_damage(stages),
        nearby_mean=combat.weapons.nearby_mean(volleys),
        destroyed=destroyed,
        note=" ".join(notes),
    )


def mean_at_range(group: WeaponGroup[Any, Any, Any], distance: Number) -> Fraction:
    """Return a group's exact mean damage at a range."""
    weapons = combat_of(group.book.game).weapons
    return mean_damage(weapons.stages(group._replace(range=distance)))
