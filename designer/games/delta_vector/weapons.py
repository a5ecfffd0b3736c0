"""Delta Vector's three ways to resolve fire: rolled, and as exact odds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field

from designer.files.model import About, Count, Flag, one_of
from designer.files.spelling import plural
from designer.files.tree import place_of
from designer.findings import bad_argument
from designer.games.combat import Aim, Attack, Forecast, Outcome, Target, summed, unarmed
from designer.games.delta_vector.model import RESOLUTIONS, GameRules, Weight, rule_of
from designer.games.wounds import Events, faces
from designer.rules.dice import NOTHING, Dice, Handful, Odds
from designer.rules.model import named
from designer.rules.systems import Spec

T = TypeVar("T")


class MovingTarget(Target):
    """A ship's ratings. Where they are not given, it has those of the rules' yardstick."""

    evasion: Annotated[Count | None, About("Its evasion")] = None
    defence: Annotated[Count | None, About("Its defence against this family of weapon")] = None
    speed: Annotated[Count, About("Its speed, in inches")] = 0
    shields: Annotated[Count, About("Shield points that it adds to its defence step")] = 0


class Manner(Aim):
    """The way that fire is resolved, and the choices that step dice allow."""

    target: Annotated[MovingTarget, About("The ship that is fired at")] = Field(
        default_factory=MovingTarget.model_construct
    )
    resolution: Annotated[str, one_of(*RESOLUTIONS), About("How the dice are read")] = "standard"
    swarm: Annotated[Flag, About("Add the weapons' steps into one attack")] = False
    pushed: Annotated[Flag, About("The firer has pushed its reactor")] = False


_Attack = Attack[GameRules, Manner]
AT_THE_YARDSTICK = Manner.model_construct()


class Gun(NamedTuple):
    """A weapon's figures at its weight."""

    family: str
    hit: Handful
    damage: Handful
    range: int
    radius: int
    step: int
    weight: Weight


def weight_of(spec: Spec, rules: GameRules) -> Weight:
    """What a module's weight gives it."""
    return named(rules.weights, spec.options["weight"], "weight", place_of(rules.name))


def gun(spec: Spec, rules: GameRules) -> Gun | None:
    """A system's figures as a weapon, or None if it is not one."""
    rule, weight = rule_of(spec), weight_of(spec, rules)
    if not (rule.family and rule.hit and rule.damage):
        return None

    def at_weight(values: Sequence[T]) -> T:
        return values[min(list(rules.weights).index(spec.options["weight"]), len(values) - 1)]

    return Gun(
        family=rule.family,
        hit=at_weight(rule.hit),
        damage=at_weight(rule.damage),
        range=at_weight(rule.range or (0,)),
        radius=rule.radius,
        step=at_weight(rule.step or (1,)),
        weight=weight,
    )


def step_dice(step: int, rules: GameRules) -> Handful:
    """The dice of a step, which stops at either end of the table."""
    return rules.steps[min(max(step, 1), len(rules.steps)) - 1]


class _Shot(NamedTuple):
    """`first` is rolled against `bar`, so many `times`.

    Each point over is a chart roll; or, if there is a `second`, a hit that rolls it against
    `defence`.
    """

    first: Handful
    bar: int | Handful
    times: int
    second: Handful | None = None
    defence: int = 0


def _shot(attack: _Attack) -> _Shot:
    rules, aim, weapon = attack.rules, attack.aim, gun(attack.weapon, attack.rules)
    if weapon is None:
        raise unarmed(attack.weapon)
    family, target = rules.families[weapon.family], aim.target
    if (aim.swarm or aim.pushed) and aim.resolution != "steps":
        message = "swarms and pushed reactors belong to step dice."
        raise bad_argument("resolution", message, "steps")
    if aim.swarm and not (family.swarms and attack.count <= rules.swarm_ships):
        message = f"a swarm is at most {rules.swarm_ships} laser or kinetic weapons."
        raise bad_argument("swarm", f"{message} Fire the others apart.")
    count = attack.count if attack.range <= weapon.range + weapon.radius else 0
    fade = family.fades if 2 * attack.range > weapon.range else 0
    defence = rules.yardstick.defence if target.defence is None else target.defence
    if aim.resolution == "steps":
        step, times = (weapon.step * count, min(count, 1)) if aim.swarm else (weapon.step, count)
        if aim.pushed:
            step += rules.pushed_steps
        bar = step_dice(defence + target.shields, rules)
        return _Shot(step_dice(step - fade, rules), bar, times)
    if aim.resolution == "margin":
        return _Shot(weapon.hit, defence + fade - weapon.weight.margin, count)
    evasion = rules.yardstick.evasion if target.evasion is None else target.evasion
    dodge = min(target.speed // rules.inches_a_point, weapon.weight.tracking)
    return _Shot(weapon.hit, evasion + dodge, count, second=weapon.damage, defence=defence + fade)


def fire(attacks: Sequence[_Attack], dice: Dice) -> Outcome:
    """Roll each weapon in turn. Its damage is a number of rolls on the target's chart."""
    target = attacks[0].aim.target
    outcome = Outcome.among(target)
    outcome.damage[target.name] = len(roll_hits(attacks, dice, outcome.events))
    return outcome


def roll_hits(attacks: Sequence[_Attack], dice: Dice, events: Events) -> list[int]:
    """Roll each weapon in turn, and return the to-hit roll behind each roll on the chart."""
    found = []
    for attack in attacks:
        shot = _shot(attack)
        if not shot.times:
            events.tell(f"{attack.aim.target.name} is out of range")
        for _ in range(shot.times):
            found += _roll(shot, attack, dice, events)
    return found


def _roll(shot: _Shot, attack: _Attack, dice: Dice, events: Events) -> list[int]:
    first = len(dice.used)
    roll = shot.first.roll(dice, f"the attack by {attack.weapon.title}")
    bar = shot.bar if isinstance(shot.bar, int) else shot.bar.roll(dice, "the defence")
    over = max(0, roll - bar)
    step = f"{attack.weapon.title}: rolled {roll} on {shot.first.text} against {bar}"
    if shot.second:
        hits = min(over, attack.rules.most_hits)
        rolls = [shot.second.roll(dice, "damage") for _ in range(hits)]
        over = sum(max(0, each - shot.defence) for each in rolls)
        step += f": {plural(hits, 'hit')}"
        if hits:
            step += f", rolling {faces(rolls)} against {shot.defence}"
    events.rolled(dice.used[first:], f"{step}: {plural(over, 'chart roll')}", over)
    return [roll] * over


def forecast(attacks: Sequence[_Attack]) -> Forecast:
    """The exact distribution of some attacks' chart rolls."""
    return summed(map(_chart_rolls, attacks))


def by_hit_roll(attacks: Sequence[_Attack]) -> Iterator[dict[tuple[int, int], Fraction]]:
    """For each shot, the chance of each to-hit roll together with each number of chart rolls."""
    for attack in attacks:
        shot = _shot(attack)
        chances = {
            (roll, count): chance * share
            for roll, chance in shot.first.odds().chances().items()
            for count, share in _following(NOTHING + roll, shot, attack).chances().items()
        }
        yield from [chances] * shot.times


def _chart_rolls(attack: _Attack) -> Odds:
    shot = _shot(attack)
    return _following(shot.first.odds(), shot, attack).times(shot.times)


def _following(first: Odds, shot: _Shot, attack: _Attack) -> Odds:
    """The chart rolls that come of one shot's first roll."""
    bar = NOTHING + shot.bar if isinstance(shot.bar, int) else shot.bar.odds()
    over = (first + bar.then(lambda value: -value)).then(lambda margin: max(0, margin))
    if shot.second:
        wounds = shot.second.odds().then(lambda roll: max(0, roll - shot.defence))
        over = over.then(lambda hits: wounds.times(min(hits, attack.rules.most_hits)))
    return over
