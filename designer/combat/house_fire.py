"""Lays a weapon's house rules over the stages that its game gives it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from designer import limits
from designer.combat.attack import WeaponGroup
from designer.combat.events import EventCode
from designer.combat.foreign_defences import (
    FOREIGN_DEFENCE,
    FiguresOf,
    RulesOf,
    foreign_defence,
    rules_of_system,
)
from designer.combat.leaps import Leap, Neighbour, Striker
from designer.combat.repeats import repeated, repeating_results
from designer.combat.stages import Blow, Outcome, Roll, Stage, Total
from designer.fleet.system_totals import own_figures
from designer.rules.formula import Scope
from designer.rules.house_rules import FIRER, TARGET, HouseFire, blank_figures
from designer.rules.systems import Spec

_Group = WeaponGroup[Any, Any, Any]
_NO_RULE = HouseFire()


class _Event(EventCode):
    DAMAGE_CHANGED = "told", "a hit of {was} does {amount} to this target"


def with_house_fire(
    stages: list[Stage],
    group: _Group,
    rules: Sequence[HouseFire],
    rules_of: RulesOf = rules_of_system,
) -> list[Stage]:
    """Return a group's stages under these rules. The rolls among `stages` are its attack dice."""
    defence = foreign_defence(group, rules_of=rules_of)
    if defence:
        stages = _HitChanger(_NO_RULE, {FOREIGN_DEFENCE: defence}).change_all(stages)
    for rule in rules:
        scope = house_scope(group)
        stages = _with_repeats(_HitChanger(rule, scope).change_all(stages), rule, scope)
    return stages


def house_hit(points: int, strike: Striker, rule: HouseFire, scope: Scope) -> list[Stage]:
    """Return what a hit of so many points does, with a rule's extra damage and its leap."""
    stages: list[Stage] = []
    extra = rule.extra_damage.whole(scope, high=limits.BOXES) if rule.extra_damage else 0
    extra += scope.get(FOREIGN_DEFENCE, 0)
    if points and extra:
        was, points = points, max(points + extra, 0)
        stages.append(_Event.DAMAGE_CHANGED(was=was, amount=points))
    if points:
        stages += strike(points)
    if points and rule.leaps:
        stages.append(Leap(rule.leaps, scope, strike).of(points))
    return stages


def neighbours(group: _Group, figures_of: FiguresOf = own_figures) -> list[Neighbour]:
    """Return the ships near a group's target, whether they have records or are stand-ins."""
    ships = [(ship.title, figures_of(ship)) for ship in group.near]
    ships = ships or [(each.name, each.figures) for each in group.aim.near]
    blank = blank_figures(group.rules)
    return [
        Neighbour(name, {**blank, **figures}, group._replace(keys=(), leapt_to=place))
        for place, (name, figures) in enumerate(ships)
    ]


def house_scope(group: _Group, figures_of: FiguresOf = own_figures) -> Scope:
    """Return what the formulas of a group's house rules can read."""
    blank = blank_figures(group.rules)
    recorded = figures_of(group.target) if group.target else blank
    return {
        **(group.weapon.scope if isinstance(group.weapon, Spec) else {}),
        TARGET: {**recorded, **group.aim.target.figures},
        FIRER: figures_of(group.firer) if group.firer else blank,
    }


def _with_repeats(stages: list[Stage], rule: HouseFire, scope: Scope) -> list[Stage]:
    again = rule.again
    if not again:
        return stages

    @cache  # like dice must stay one stage, to be pooled
    def repeating(roll: Roll) -> Roll:
        if any(roll.outcome(result).again for result in roll.dice.odds().weights):
            raise again.fault("this weapon's dice roll again by another rule. Remove one")
        return repeated(roll, repeating_results(again, roll.dice, scope))

    def is_die(stage: Stage) -> bool:
        return isinstance(stage, Roll) and bool(stage.dice.sides)

    return [repeating(stage) if is_die(stage) else stage for stage in stages]


class _HitChanger:
    """Copies stages, with a rule's extra damage and its leap on every blow that they lead to."""

    def __init__(self, rule: HouseFire, scope: Scope) -> None:
        self._rule = rule
        self._scope = scope
        self._copies: dict[Roll, Roll] = {}

    def change_all(self, stages: Sequence[Stage]) -> list[Stage]:
        changed: list[Stage] = []
        for stage in stages:
            if isinstance(stage, Blow) and stage.points:
                changed += self._change_blow(stage)
            elif isinstance(stage, Roll):
                changed.append(self._change_roll(stage))
            elif isinstance(stage, Total):
                changed.append(self._change_total(stage))
            else:
                changed.append(stage)
        return changed

    def _change_total(self, total: Total) -> Total:
        """The blows inside a total are only counted, and so stay as they are."""
        return Total(total.stages, lambda points: self.change_all(total.then(points)))

    def _change_roll(self, roll: Roll) -> Roll:
        def outcome(result: int) -> Outcome:
            score, then, again = roll.outcome(result)
            return Outcome(score, self.change_all(then), again and self._change_roll(again))

        if roll not in self._copies:
            self._copies[roll] = Roll(roll.step, outcome, roll.dice, roll.most_repeats)
        return self._copies[roll]

    def _change_blow(self, blow: Blow) -> list[Stage]:
        def strike(points: int) -> list[Stage]:
            return [blow._replace(points=points)]

        return house_hit(blow.points, strike, self._rule, self._scope)
