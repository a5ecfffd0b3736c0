"""A Delta Vector weapon's figures, and its stages of dice under the three ways to resolve fire."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field

from designer.combat.attack import WeaponGroup, cannot_fire_error
from designer.combat.foreign_defences import FOREIGN_DEFENCE
from designer.combat.house_fire import house_hit
from designer.combat.options import FiguredTarget, LeapingAim
from designer.combat.repeats import repeated, repeating_results
from designer.combat.stages import Blow, Effect, Outcome, Roll, Stage, Step
from designer.dice.expression import DiceExpression
from designer.files.model import About, Count, Flag, one_of
from designer.files.tree import place_of
from designer.findings import bad_argument
from designer.games.delta_vector.model import RESOLUTIONS, GameRules, Weight, rule_of
from designer.rules.formula import Scope
from designer.rules.model import look_up_name
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec

T = TypeVar("T")

# The kinds of effect by which a shot says what it rolled, so that it can be reported as one event.
HIT_ROLL = "hit roll"
DEFENCE_ROLL = "defence roll"
DAMAGE_ROLL = "damage roll"
SCORED = "scored"  # the chart rolls of one hit, before any house rule changes them


class MovingTarget(FiguredTarget):
    """A ship's ratings. Where they are not given, it has those of the rules' yardstick."""

    evasion: Annotated[Count | None, About("Its evasion")] = None
    defence: Annotated[Count | None, About("Its defence against this family of weapon")] = None
    speed: Annotated[Count, About("Its speed, in inches")] = 0
    shields: Annotated[Count, About("Shield points that it adds to its defence step")] = 0


class VectorAim(LeapingAim):
    """The way that fire is resolved, and the choices that step dice allow."""

    target: Annotated[MovingTarget, About("The ship that is fired at")] = Field(
        default_factory=MovingTarget.model_construct
    )
    resolution: Annotated[str, one_of(*RESOLUTIONS), About("How the dice are read")] = "standard"
    swarm: Annotated[Flag, About("Add the weapons' steps into one attack")] = False
    pushed: Annotated[Flag, About("The firer has pushed its reactor")] = False


Group = WeaponGroup[GameRules, Spec, VectorAim]


class Gun(NamedTuple):
    """A weapon's figures at its weight."""

    family: str
    hit: DiceExpression
    damage: DiceExpression
    range: int
    radius: int
    step: int
    weight: Weight

    @property
    def reach(self) -> int:
        """The longest range at which it can harm a ship."""
        return self.range + self.radius


def weight_of(spec: Spec, rules: GameRules) -> Weight:
    """Return what a module's weight gives it."""
    return look_up_name(rules.weights, spec.options["weight"], "weight", place_of(rules.name))


def gun(spec: Spec, rules: GameRules) -> Gun | None:
    """Return a system's figures as a weapon, or None if it is not one."""
    rule = rule_of(spec)
    weight = weight_of(spec, rules)
    if not (rule.family and rule.hit and rule.damage):
        return None
    weight_index = list(rules.weights).index(spec.options["weight"])

    def at_weight(values: Sequence[T]) -> T:
        return values[min(weight_index, len(values) - 1)]

    return Gun(
        family=rule.family,
        hit=at_weight(rule.hit),
        damage=at_weight(rule.damage),
        range=at_weight(rule.range or (0,)),
        radius=rule.radius,
        step=at_weight(rule.step or (1,)),
        weight=weight,
    )


@lru_cache(maxsize=256)  # each shot asks for it
def _gun_in(book: Rulebook[GameRules], spec: Spec) -> Gun | None:
    return gun(spec, book.rules)


def range_in_words(spec: Spec, rules: GameRules) -> str:
    """Return how far a system fires, for a catalogue."""
    weapon = gun(spec, rules)
    return str(weapon.range) if weapon else ""


def step_dice(step: int, rules: GameRules) -> DiceExpression:
    """Return the dice of a step. Steps past either end of the table count as that end."""
    return rules.steps[min(max(step, 1), len(rules.steps)) - 1]


class Shot(NamedTuple):
    """`hit` is rolled against `to_beat`, so many `times`.

    Each point that it is over is a roll on the target's chart. But if there are `damage` dice,
    each point is a hit that rolls those against `defence`.
    """

    hit: DiceExpression
    to_beat: int | DiceExpression
    times: int
    damage: DiceExpression | None = None
    defence: int = 0

    def dice_rolled(self, hits: int) -> int:
        """Return how many dice both sides roll for one attack roll that makes so many hits."""
        rolls = [self.hit, self.to_beat, *[self.damage] * hits]
        return sum(len(each.sides) for each in rolls if isinstance(each, DiceExpression))


def shot_of(group: Group) -> Shot:
    """Return what a group rolls, under the aim's way of resolving fire."""
    rules, aim, target = group.rules, group.aim, group.aim.target
    weapon = _gun_in(group.book, group.weapon)
    if weapon is None:
        raise cannot_fire_error(group.weapon)
    _check_step_options(group, weapon)
    count = group.count if group.range <= weapon.reach else 0
    fade = rules.families[weapon.family].fades if 2 * group.range > weapon.range else 0
    defence = rules.yardstick.defence if target.defence is None else target.defence
    if aim.resolution == "steps":
        step = weapon.step
        if aim.swarm:
            step *= count
            count = min(count, 1)
        if aim.pushed:
            step += rules.pushed_steps
        defence_dice = step_dice(defence + target.shields, rules)
        return Shot(step_dice(step - fade, rules), to_beat=defence_dice, times=count)
    if aim.resolution == "margin":
        return Shot(weapon.hit, to_beat=defence + fade - weapon.weight.margin, times=count)
    evasion = rules.yardstick.evasion if target.evasion is None else target.evasion
    evasion += min(target.speed // rules.inches_a_point, weapon.weight.tracking)
    return Shot(weapon.hit, evasion, times=count, damage=weapon.damage, defence=defence + fade)


def _check_step_options(group: Group, weapon: Gun) -> None:
    aim, rules = group.aim, group.rules
    if (aim.swarm or aim.pushed) and aim.resolution != "steps":
        message = "swarms and pushed reactors belong to step dice."
        raise bad_argument("resolution", message, "steps")
    can_swarm = rules.families[weapon.family].swarms and group.count <= rules.swarm_ships
    if aim.swarm and not can_swarm:
        message = f"a swarm is at most {rules.swarm_ships} laser or kinetic weapons."
        raise bad_argument("swarm", f"{message} Fire the others apart.")


def stages_of(group: Group, scope_of: Callable[[Group], Scope], defence: int = 0) -> list[Stage]:
    """Return a stage for each of a group's shots. `scope_of` is asked only for house rules.

    `defence` is added to each hit, by rules that only the target has.
    """
    shot = shot_of(group)
    if not (rule_of(group.weapon).is_house_rule or defence):
        return [_plain_roll(group.weapon, group.book, shot)] * shot.times
    scope = {**scope_of(group), FOREIGN_DEFENCE: defence}
    attack_roll = partial(_attack_roll, group.weapon, group.rules, shot, scope)
    results = repeating_results(rule_of(group.weapon).again, shot.hit, scope)
    return [repeated(attack_roll(0), results, reroll=attack_roll)] * shot.times


@lru_cache(maxsize=1024)  # a roll remembers its outcomes, and the odds remember its mean
def _plain_roll(weapon: Spec, book: Rulebook[GameRules], shot: Shot) -> Roll:
    return _attack_roll(weapon, book.rules, shot, scope={}, repeats=0)


def _attack_roll(weapon: Spec, rules: GameRules, shot: Shot, scope: Scope, repeats: int) -> Roll:
    """Return a shot's attack roll. All that it leads to is rolled before any repeat of it."""

    def against(hit_roll: int, to_beat: int) -> Outcome:
        rolls = [Effect(HIT_ROLL, hit_roll), Effect(DEFENCE_ROLL, to_beat)]
        margin = max(0, hit_roll - to_beat)
        if not shot.damage:
            return Outcome(then=[*rolls, *hit(hit_roll, margin)])
        die = Roll(Step((repeats, 3), "damage"), partial(damage_outcome, hit_roll), shot.damage)
        return Outcome(then=[*rolls, *[die] * min(margin, rules.most_hits)])

    def damage_outcome(hit_roll: int, roll: int) -> Outcome:
        stages = hit(hit_roll, max(0, roll - shot.defence))
        return Outcome(then=[Effect(DAMAGE_ROLL, roll), *stages])

    def hit(hit_roll: int, points: int) -> list[Stage]:
        strike = partial(_chart_rolls, hit_roll)
        return [Effect(SCORED, points), *house_hit(points, strike, rule_of(weapon), scope)]

    def hit_outcome(roll: int) -> Outcome:
        if isinstance(shot.to_beat, int):
            return against(roll, shot.to_beat)
        step = Step((repeats, 2), "the defence")
        return Outcome(then=[Roll(step, partial(against, roll), shot.to_beat)])

    return Roll(Step((repeats, 1), f"the attack by {weapon.title}"), hit_outcome, shot.hit)


def _chart_rolls(hit_roll: int, count: int) -> list[Stage]:
    """Each blow is one roll on the chart. Its `kind` is the to-hit roll, which some charts use."""
    return [Blow(1, kind=hit_roll)] * count
