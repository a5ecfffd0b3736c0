"""A Starmada weapon's attack, with its traits: rolled, and as exact odds."""

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Annotated, NamedTuple

from pydantic import Field

from designer import limits
from designer.arithmetic import ceil_div
from designer.files.model import About, Count, between
from designer.files.spelling import Number, plural, slug
from designer.findings import unreadable
from designer.games.combat import Aim, Attack, Firepower, Forecast, Outcome, Target, too_many_dice
from designer.games.starmada.batteries import armament, traits_of
from designer.games.starmada.model import BANDS, SLOW, GameRules, Trait, Vessel, Weapon, rule_of
from designer.games.wounds import UPKEEP, Events
from designer.rules.dice import NOTHING, Dice, Odds
from designer.rules.model import Option, SystemRule

REPEATS = 40  # where odds cut off a die that goes on hitting
_FIGURES = ("range", "rof", "acc", "imp", "dmg")


class RatedTarget(Target):
    """A ship's shield rating, and whatever makes it easier or harder to hit."""

    shields: Annotated[Count, About("Its shield rating")] = 0
    modifier: Annotated[int, between(-99, limits.SIZE), About("Added to each attack die")] = 0
    fighters: Annotated[Count | None, About("It is a flight, of so many")] = None


class RatedAim(Aim):
    """An attack on a ship with a shield rating."""

    target: Annotated[RatedTarget, About("The ship that is fired at")] = Field(
        default_factory=RatedTarget.model_construct
    )


class Armament(SystemRule):
    """A weapon as something to name in an attack, with its figures as options."""

    weapon: Weapon


_Attack = Attack[GameRules, RatedAim]


def armoury(rules: GameRules) -> Mapping[str, SystemRule]:
    """The weapons of a rules file, `fighters`, and `weapon`, whose figures are given with it."""

    def entry(weapon: Weapon) -> SystemRule:
        options = {key: Option(getattr(weapon, key)) for key in _FIGURES}
        return Armament.model_construct(name=weapon.name, options=options, weapon=weapon)

    flight = rules.fighter.model_copy(update={"rof": rules.fighter.rof * rules.flight})
    weapons = {"weapon": Weapon(), "fighters": flight, **rules.weapons}
    return {slug(name): entry(weapon) for name, weapon in weapons.items()}


class Volley(NamedTuple):
    """The three stages of an attack: dice to hit, impact dice for each hit, and damage for each."""

    name: str
    dice: int
    needed: Number
    worth: int  # the hits that one die stands for
    impact: int
    stopped: Number  # the highest impact die that shields stop; below 0 if none are rolled
    damage: int
    traits: Mapping[str, Trait]

    def hits(self, face: int) -> bool:
        """A natural 1 always misses."""
        return face > 1 and face >= self.needed

    def has(self, flag: str) -> bool:
        """Whether any of its traits has this flag."""
        return any(getattr(trait, flag) for trait in self.traits.values())

    @property
    def left(self) -> list[str]:
        """What its traits leave to the players."""
        return [f"{self.name} is {name}. {t.left}" for name, t in self.traits.items() if t.left]


def volley(
    weapon: Weapon, count: int, distance: Number, target: RatedTarget, rules: GameRules
) -> Volley:
    """So many of a weapon, at a range and a target."""
    assert weapon.range
    traits = {name: rules.traits[name] for name in traits_of(weapon, rules)}
    every, band = traits.values(), min(2, max(0, ceil_div(3 * distance, weapon.range) - 1))
    can_fire = distance <= weapon.range and not any(BANDS[band] in t.not_at for t in every)
    modifier = rules.range_modifiers[band] * math.prod(t.modifiers_times for t in every)
    linked = any(trait.linked for trait in every)
    impact = next((t.impact[min(band, len(t.impact) - 1)] for t in every if t.impact), weapon.imp)
    stopped = target.shields - sum(trait.pierces for trait in every)
    shielded = (target.shields or stopped > 0) and not any(t.ignores_shields for t in every)
    found = Volley(
        name=str(weapon.name or "Weapon"),
        dice=weapon.rof * (1 if linked else count) if can_fire else 0,
        needed=weapon.acc - modifier - target.modifier,
        worth=count if linked else 1,
        impact=impact,
        stopped=max(stopped, 0) if shielded else -1,
        damage=weapon.dmg,
        traits=traits,
    )
    if found.dice * found.worth * found.impact > limits.DICE:
        raise too_many_dice()
    if target.fighters is None:
        return found
    return found._replace(
        needed=found.needed - rules.to_hit_fighters, impact=1, stopped=-1, damage=1
    )


def _named(attack: _Attack) -> Volley:
    """The volley of a weapon that a player has named, with any figures of their own."""
    figures, firing = dict(attack.weapon.options), attack.firing
    if not all(isinstance(figures[key], int) and 1 <= figures[key] <= 99 for key in _FIGURES):
        message = "range, rof, acc, imp and dmg are whole numbers from 1 to 99."
        raise unreadable("bad-system", message)
    weapon = attack.weapon.rule_as(Armament).weapon
    figures["traits"] = (*weapon.traits, *filter(None, map(slug, firing.traits.split("+"))))
    if firing.strength is not None:
        figures["rof"] = firing.strength * attack.rules.fighter.rof
    weapon = weapon.model_copy(update=figures)
    return volley(weapon, attack.count, attack.range, attack.aim.target, attack.rules)


def roll(shot: Volley, dice: Dice, events: Events) -> tuple[int, list[int]]:
    """Roll to hit, and then to get through any shields. Returns the damage and the attack dice."""
    if not shot.dice:
        events.tell(f"{shot.name} cannot fire at this range", "held", name=shot.name)
        return 0, []
    hits, again, first = 0, shot.dice, list[int]()
    while again:
        rolls = dice.rolls(again, f"the attack by {shot.name}")
        first, scored = first or rolls, sum(map(shot.hits, rolls))
        result = f"needing {max(shot.needed, 2)}: {plural(scored * shot.worth, 'hit')}"
        events.rolled(rolls, f"{shot.name}: rolled {{}}, {result}", scored * shot.worth)
        hits += scored * shot.worth
        again = scored if shot.has("repeats") else 0
    through = hits * shot.impact
    if hits and shot.stopped >= 0:
        rolls = dice.rolls(through, "impact")
        through = sum(roll > shot.stopped for roll in rolls)
        text = f"impact dice {{}}, needing over {shot.stopped}: {through} through"
        events.rolled(rolls, text, through)
    for text in shot.left:
        events.leave(text, UPKEEP if text.startswith(f"{shot.name} is {SLOW}.") else "")
    return through * shot.damage, first


def fire(attacks: Sequence[_Attack], dice: Dice) -> Outcome:
    """Roll each weapon in turn."""
    target = attacks[0].aim.target
    outcome = Outcome.among(target)
    points = sum(roll(_named(attack), dice, outcome.events)[0] for attack in attacks)
    outcome.damage[target.name] = (
        points if target.fighters is None else min(points, target.fighters)
    )
    return outcome


def _hit_odds(shot: Volley) -> Odds:
    through = Odds.die().then(lambda roll: shot.damage if roll > shot.stopped else 0)
    return through.times(shot.impact * shot.worth)


def odds(shot: Volley) -> Odds:
    """The distribution of a volley's damage."""
    hits = NOTHING
    for _ in range(REPEATS if shot.has("repeats") else 1):
        hits = Odds.of([hits + 1 if shot.hits(face) else 0 for face in range(1, 7)])
    return hits.then(_hit_odds(shot).times).times(shot.dice)


def mean(shot: Volley) -> Fraction:
    """A volley's exact mean damage, with a repeating die followed without end."""
    chance = Fraction(sum(map(shot.hits, range(1, 7))), 6)
    hits = chance / (1 - chance) if shot.has("repeats") else chance
    return shot.dice * hits * _hit_odds(shot).mean


def forecast_of(shots: Sequence[Volley], target: RatedTarget) -> Forecast:
    """The exact distribution of some volleys' damage, or of the fighters that they kill."""
    total, notes = sum(map(odds, shots), NOTHING), [text for shot in shots for text in shot.left]
    if any(shot.has("repeats") for shot in shots):
        notes.append(f"The distribution follows a repeating die for {REPEATS} hits.")
    note = " ".join(dict.fromkeys(notes))
    if target.fighters is not None:
        return Forecast.of(total.then(partial(min, target.fighters)))._replace(note=note)
    return Forecast(total, sum(map(mean, shots), Fraction(0)), note=note)


def forecast(attacks: Sequence[_Attack]) -> Forecast:
    """The exact odds of weapons that a player has named."""
    return forecast_of(list(map(_named, attacks)), attacks[0].aim.target)


def firepower(ship: Vessel) -> list[Firepower]:
    """Each mount that works."""

    def at_range(weapon: Weapon, barrels: int, distance: Number) -> Fraction:
        return mean(volley(weapon, barrels, distance, RatedTarget.model_construct(), ship.rules))

    return [
        Firepower(list(bank.arcs), partial(at_range, gun.weapon, bank.barrels), gun.range)
        for gun in armament(ship)
        for key, bank in gun.mounts
        if not (ship.lost(key) or ship.used_up(key))
    ]


def left_out(ship: Vessel) -> Iterator[str]:
    """Traits that are not played, and whatever else adds to the offensive rating."""
    traits = (trait for gun in armament(ship) for trait in gun.traits)
    yield from (f"the {name} trait" for name in traits if ship.rules.traits[name].left)
    for _, spec, _ in ship.appraisal.systems:
        if rule_of(spec).orat.number({**ship.appraisal.scope, **spec.scope}):
            yield "fighters" if rule_of(spec).kind == "flight" else spec.noun.lower()
