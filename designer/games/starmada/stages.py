"""A Starmada weapon's three stages: dice to hit, impact dice for each hit, and damage for each."""

import math
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from designer import limits
from designer.arithmetic import Number, ceil_div
from designer.combat.attack import WeaponGroup, require_few_dice
from designer.combat.events import UPKEEP, Common, Event, EventCode
from designer.combat.house_fire import with_house_fire
from designer.combat.options import FiguredTarget, LeapingAim
from designer.combat.stages import MISS, Blow, Effect, Outcome, Roll, Stage, Step, afterwards
from designer.files.model import About, Count, between
from designer.games.starmada.batteries import Gun
from designer.games.starmada.model import BANDS, SLOW, GameRules, Trait

MOST_HITS = 40  # where odds cut off a die that goes on hitting
SPARES_HULL = "spares hull"  # the kind of a blow that cannot harm the hull
NATURAL_ONE = Effect("natural one")  # on an attack die's first roll, for anti-fighter batteries


class _Event(EventCode):
    OUT_OF_RANGE = "held", "{name} cannot fire at this range"
    FIRED = "rolled", "{weapon}: rolled {dice:dice}, needing {needed}: {amount:hit}"
    IMPACT_ROLLED = "rolled", "impact dice {dice:dice}, needing over {stopped}: {amount} through"


class RatedTarget(FiguredTarget):
    """A ship's shield rating, and whatever makes it easier or harder to hit."""

    shields: Annotated[Count, About("Its shield rating")] = 0
    modifier: Annotated[int, between(-99, limits.SIZE), About("Added to each attack die")] = 0
    fighters: Annotated[Count | None, About("It is a flight, of so many")] = None


class RatedAim(LeapingAim):
    """An attack on a ship with a shield rating."""

    target: Annotated[RatedTarget, About("The ship that is fired at")] = Field(
        default_factory=RatedTarget.model_construct
    )


Group = WeaponGroup[GameRules, Gun, RatedAim]


def traits_in(gun: Gun, rules: GameRules) -> list[Trait]:
    """Return the rules of a gun's traits."""
    return [rules.traits[name] for name in dict.fromkeys(gun.traits)]


def house_traits(gun: Gun, rules: GameRules) -> list[Trait]:
    """Return those of a gun's traits that have house rules."""
    traits = (rules.traits.get(name) for name in gun.traits)  # an enemy's rules may lack some
    return [trait for trait in traits if trait and trait.is_house_rule]


def can_reach(gun: Gun, distance: Number, rules: GameRules) -> bool:
    """Return whether a gun can fire at this range."""
    band = BANDS[_band(gun, distance)]
    is_barred = any(band in trait.not_at for trait in traits_in(gun, rules))
    return distance <= gun.range and not is_barred


def reminders(gun: Gun, rules: GameRules) -> Iterator[Event]:
    """Return a reminder for each of a gun's traits that is left to the players."""
    for name in dict.fromkeys(gun.traits):
        if rules.traits[name].left:
            text = f"{gun.name} is {name}. {rules.traits[name].left}"
            yield Common.LEFT_TO_PLAYERS(name=UPKEEP if name == SLOW else "", text=text)


def stages_of(group: Group) -> list[Stage]:
    """Return the stages of some like guns."""
    gun = group.weapon
    if not can_reach(gun, group.range, group.rules):
        return [_Event.OUT_OF_RANGE(name=gun.name)]
    traits = traits_in(gun, group.rules)
    # Linked guns share their dice, and each die that hits is a hit for all of them.
    is_linked = any(trait.linked for trait in traits)
    dice = gun.weapon.rof if is_linked else gun.weapon.rof * group.count
    hits_for_each = group.count if is_linked else 1
    require_few_dice(dice * hits_for_each * _impact_dice(group))
    hit = _hit(group) * hits_for_each
    needed = max(_roll_needed(group), 2)  # a natural 1 always misses
    step = Step((1,), f"the attack by {gun.name}", _Event.FIRED(weapon=gun.name, needed=needed))
    repeats = any(trait.repeats for trait in traits)

    def outcome(face: int) -> Outcome:
        if face < needed:
            return MISS
        return Outcome(hits_for_each, then=hit, again=repeat if repeats else None)

    def first_outcome(face: int) -> Outcome:
        return Outcome(then=[NATURAL_ONE]) if face == 1 else outcome(face)

    repeat = Roll(step, outcome)
    first = Roll(step, first_outcome, most_repeats=MOST_HITS - 1)
    stages: list[Stage] = [*[first] * dice, afterwards(*reminders(gun, group.rules))]
    return with_house_fire(stages, group, house_traits(gun, group.rules), rules_of=house_traits)


def _band(gun: Gun, distance: Number) -> int:
    """Return 0, 1 or 2, for short, medium or long range."""
    return min(max(ceil_div(3 * distance, gun.range) - 1, 0), 2)


def _roll_needed(group: Group) -> Number:
    rules = group.rules
    target = group.aim.target
    factor = math.prod(trait.modifiers_times for trait in traits_in(group.weapon, rules))
    modifier = rules.range_modifiers[_band(group.weapon, group.range)] * factor + target.modifier
    if target.fighters is not None:
        modifier += rules.to_hit_fighters
    return group.weapon.weapon.acc - modifier


def _impact_dice(group: Group) -> int:
    band = _band(group.weapon, group.range)
    for trait in traits_in(group.weapon, group.rules):
        if trait.impact:
            return trait.impact[min(band, len(trait.impact) - 1)]
    return group.weapon.weapon.imp


def _hit(group: Group) -> list[Stage]:
    """Return what one hit leads to. Impact dice are rolled only if there are shields to beat."""
    target = group.aim.target
    traits = traits_in(group.weapon, group.rules)
    if target.fighters is not None:
        return [Blow(1)]
    spares_hull = any(trait.spares_hull for trait in traits)
    blow = Blow(group.weapon.weapon.dmg, kind=SPARES_HULL if spares_hull else None)
    stopped = max(target.shields - sum(trait.pierces for trait in traits), 0)
    if not (target.shields or stopped) or any(trait.ignores_shields for trait in traits):
        return [blow] * _impact_dice(group)
    step = Step((2,), "impact", _Event.IMPACT_ROLLED(stopped=stopped))
    impact = Roll(step, lambda face: Outcome(1, then=[blow]) if face > stopped else MISS)
    return [impact] * _impact_dice(group)
