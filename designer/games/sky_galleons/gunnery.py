"""A gun's fire at a flyer: its shots, what gets through armour, and their exact odds."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from designer.files.model import About, Count
from designer.files.spelling import plural
from designer.findings import unreadable
from designer.games.combat import (
    Aim,
    Attack,
    Firepower,
    Forecast,
    Outcome,
    Target,
    band_means,
    summed,
    unarmed,
)
from designer.games.sky_galleons.model import GameRules, Vessel, rule_of
from designer.games.wounds import Events
from designer.rules.dice import Dice, Odds


class ArmouredTarget(Target):
    """A flyer, known by its armour."""

    armour: Annotated[Count, About("Its armour value")] = 0


class ArmourAim(Aim):
    """An attack on a flyer."""

    target: Annotated[ArmouredTarget, About("The ship that is fired at")] = Field(
        default_factory=ArmouredTarget.model_construct
    )


Salvo = Attack[GameRules, ArmourAim]


class Shots(NamedTuple):
    """Some guns' fire at one range."""

    dice: int
    needed: int
    damage: int  # of each hit, after armour
    crew_only: bool
    note: str  # what the rules here do not settle


def shots_of(attack: Salvo) -> Shots:
    """What some guns roll, and what each hit does."""
    gun, armour = rule_of(attack.weapon), attack.aim.target.armour
    if not gun.range:
        raise unarmed(attack.weapon)
    rate = gun.rof if attack.firing.shots is None else attack.firing.shots
    if not 1 <= rate <= gun.rof:
        message = f"{attack.weapon.name} has {plural(gun.rof, 'shot')} a turn. Fire 1 to {gun.rof}."
        raise unreadable("bad-system", message)
    close = len(gun.range) == 2 and attack.range <= gun.range[0]
    penetration = gun.penetration.split("/")[0 if close else -1].strip()
    damage, note = gun.damage or 1, ""
    if gun.damage and armour and penetration.isdecimal():
        values = {"damage": gun.damage, "armour": armour, "penetration": int(penetration)}
        damage = attack.rules.through_armour.whole(values, 0)
    elif gun.damage and armour:
        note = (
            f"The penetration of {attack.weapon.name} is not known, so armour is not allowed for."
        )
    dice = rate * attack.count if attack.range <= gun.range[-1] else 0
    return Shots(dice, attack.rules.to_hit[0 if close else 1], damage, not gun.damage, note)


def roll_hits(attack: Salvo, dice: Dice, events: Events) -> int:
    """Roll a die for each shot, and return the hits."""
    shots, gun = shots_of(attack), rule_of(attack.weapon)
    if not shots.dice:
        events.tell("the target is out of range")
        return 0
    rolls = dice.rolls(shots.dice, f"the attack by {attack.weapon.title}")
    hits = sum(roll >= shots.needed for roll in rolls)
    text = f"{attack.weapon.title}: rolled {{}}, needing {shots.needed}: {plural(hits, 'hit')}"
    events.rolled(rolls, text, hits)
    if hits and shots.crew_only:
        events.tell("this gun harms only crew")
    elif hits and shots.damage < gun.damage:
        events.tell(f"armour {attack.aim.target.armour} cuts each hit to {shots.damage}")
    if hits:
        events.leave(shots.note)
    return hits


def fire(attacks: Sequence[Salvo], dice: Dice) -> Outcome:
    """Roll each kind of gun in turn."""
    target = attacks[0].aim.target
    outcome = Outcome.among(target)
    for attack in attacks:
        hits = roll_hits(attack, dice, outcome.events)
        outcome.damage[target.name] += hits * shots_of(attack).damage
    return outcome


def one_shot(shots: Shots) -> Odds:
    """The damage of one die."""
    return Odds.die().then(lambda roll: shots.damage if roll >= shots.needed else 0)


def forecast(attacks: Sequence[Salvo]) -> Forecast:
    """The exact distribution of some attacks' damage."""
    every = list(map(shots_of, attacks))
    note = " ".join(dict.fromkeys(shots.note for shots in every if shots.note))
    return summed((one_shot(shots).times(shots.dice) for shots in every), note)


def firepower(ship: Vessel) -> list[Firepower]:
    """Each gun that works."""
    found = []
    for key, spec, _ in ship.appraisal.systems:
        if (ranges := rule_of(spec).range) and not ship.lost(key):
            attack = Attack(spec, 1, 0, ship.rules, ArmourAim.model_construct())
            found.append(Firepower(spec.arcs, band_means(forecast, attack), ranges[-1]))
    return found


def left_out(ship: Vessel) -> list[str]:
    """Rams, bombs and the like, which have no range."""
    systems = ship.appraisal.systems
    return [s.spec.noun.lower() for s in systems if not (rule_of(s.spec).range or ship.lost(s.key))]
