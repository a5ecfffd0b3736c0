"""Delta Vector's three ways to resolve fire: rolled, and as exact odds."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from designer.files.spelling import plural, quoted, suggestion
from designer.files.tree import place_of
from designer.findings import unreadable
from designer.fleet.combat import Attack, Forecast, Outcome, faces, unarmed
from designer.games.delta_vector.model import RESOLUTIONS, GameRules, Weight, rule_of
from designer.rules.dice import NOTHING, Dice, Handful
from designer.rules.model import named
from designer.rules.systems import Spec

T = TypeVar("T")
_Attack = Attack[GameRules]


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
    return named(rules.weights, spec.options["weight"], "weight", place_of(rules.name))


def gun(spec: Spec, rules: GameRules) -> Gun | None:
    rule, weight = rule_of(spec), weight_of(spec, rules)
    if not (rule.family and rule.hit and rule.damage):
        return None

    def at_weight(values: Sequence[T]) -> T:
        return values[min(list(rules.weights).index(spec.options["weight"]), len(values) - 1)]

    dice = at_weight(rule.hit), at_weight(rule.damage)
    return Gun(
        rule.family,
        *dice,
        at_weight(rule.range or (0,)),
        rule.radius,
        at_weight(rule.step or (1,)),
        weight,
    )


def step_dice(step: int, rules: GameRules) -> Handful:
    return rules.steps[min(max(step, 1), len(rules.steps)) - 1]


class _Shot(NamedTuple):
    """`first` is rolled against `bar`.

    Each point over it is a chart roll, or a hit if there is a `second`.
    """

    first: Handful
    bar: int | Handful
    second: Handful | None
    defence: int
    times: int


def _shot(attack: _Attack) -> _Shot:
    rules, target, weapon = attack.rules, attack.target, gun(attack.weapon, attack.rules)
    if weapon is None:
        raise unarmed(attack.weapon)
    resolution, family = attack.resolution or "standard", rules.families[weapon.family]
    if resolution not in RESOLUTIONS:
        raise unreadable(
            "bad-option",
            f"there is no resolution {quoted(resolution)}. {suggestion(resolution, RESOLUTIONS)}",
        )
    if (attack.swarm or attack.pushed) and resolution != "steps":
        raise unreadable(
            "bad-option", "--swarm and --pushed belong to step dice. Add --resolution steps."
        )
    if attack.swarm and not (family.swarms and attack.count <= rules.swarm_ships):
        raise unreadable(
            "bad-option",
            f"a swarm is at most {rules.swarm_ships} laser or kinetic weapons. "
            "Fire the others apart.",
        )
    count = attack.count * (attack.range <= weapon.range + weapon.radius)
    fade = family.fades * (2 * attack.range > weapon.range)
    defence = target.get("defence", rules.yardstick.defence)
    if resolution == "steps":
        step = (
            weapon.step * (count if attack.swarm else 1) + rules.pushed_steps * attack.pushed - fade
        )
        bar = step_dice(defence + target.get("shields"), rules)
        return _Shot(step_dice(step, rules), bar, None, 0, min(count, 1) if attack.swarm else count)
    if resolution == "margin":
        return _Shot(weapon.hit, defence + fade - weapon.weight.margin, None, 0, count)
    dodge = min(target.get("speed") // rules.inches_a_point, weapon.weight.tracking)
    return _Shot(
        weapon.hit,
        target.get("evasion", rules.yardstick.evasion) + dodge,
        weapon.damage,
        defence + fade,
        count,
    )


def fire(attack: _Attack, dice: Dice) -> Outcome:
    shot, outcome, name = _shot(attack), Outcome.among(attack), attack.target.name
    outcome.steps += [f"{name} is out of range."] * (not shot.times)
    for _ in range(shot.times):
        roll = shot.first.roll(dice, "the attack")
        bar = shot.bar if isinstance(shot.bar, int) else shot.bar.roll(dice, "the defence")
        over = max(0, roll - bar)
        step = f"Rolled {roll} on {shot.first.text} against {bar}"
        if shot.second:
            rolls = [
                shot.second.roll(dice, "damage") for _ in range(min(over, attack.rules.most_hits))
            ]
            over = sum(max(0, each - shot.defence) for each in rolls)
            step += (
                f": {plural(len(rolls), 'hit')}"
                + f", rolling {faces(rolls)} against {shot.defence}" * bool(rolls)
            )
        outcome.steps.append(f"{step}: {plural(over, 'chart roll')}.")
        outcome.damage[name] += over
    return outcome


def forecast(attack: _Attack) -> Forecast:
    shot = _shot(attack)
    bar = NOTHING + shot.bar if isinstance(shot.bar, int) else shot.bar.odds()
    over = (shot.first.odds() + bar.then(lambda value: -value)).then(lambda margin: max(0, margin))
    if shot.second:
        wounds = shot.second.odds().then(lambda roll: max(0, roll - shot.defence))
        over = over.then(lambda hits: wounds.times(min(hits, attack.rules.most_hits)))
    return Forecast.of(over.times(shot.times))
