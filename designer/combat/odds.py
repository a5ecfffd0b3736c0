"""The exact odds of stages of dice."""

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Generic, TypeVar

from designer.combat.stages import Blow, Outcome, Roll, Stage, Total
from designer.dice.distribution import Distribution, Odds, certain

V = TypeVar("V", bound=Hashable)
_Measure = Callable[[Stage], Fraction | int]


def points_of(stage: Stage) -> int:
    """Return the damage of a blow, or 0 for an effect or an event."""
    return stage.points if isinstance(stage, Blow) else 0


class Solver(Generic[V]):
    """Gives the distribution of any sum over what stages lead to.

    `measure` gives the value of a blow, an effect or an event, and `add` adds two values.
    """

    def __init__(self, measure: Callable[[Stage], V], add: Callable[[V, V], V], zero: V) -> None:
        self._measure = measure
        self._add = add
        self._zero = zero
        self._solved: dict[tuple[Roll | Total, int | None], Distribution[V]] = {}

    def sum_of(self, stages: Sequence[Stage]) -> Distribution[V]:
        """Return the distribution of the sum over all these stages."""
        result = certain(self._zero)
        for stage in stages:
            result = result.combine(self.solve(stage), self._add)
        return result

    def solve(self, stage: Stage, repeats: int | None = None) -> Distribution[V]:
        """Return the distribution for one stage. `repeats` is how many are left to a roll."""
        if not isinstance(stage, Roll | Total):
            return certain(self._measure(stage))
        if (stage, repeats) not in self._solved:
            if isinstance(stage, Total):
                result = total_odds(stage.stages).branch(lambda n: self.sum_of(stage.then(n)))
            else:
                result = self._solve_roll(stage, stage.most_repeats if repeats is None else repeats)
            self._solved[stage, repeats] = result.reduced()
        return self._solved[stage, repeats]

    def _solve_roll(self, roll: Roll, repeats: int) -> Distribution[V]:
        def after(result: int) -> Distribution[V]:
            outcome = roll.outcome(result)
            own = self.sum_of(outcome.then)
            if outcome.again and repeats:
                return own.combine(self.solve(outcome.again, repeats - 1), self._add)
            return own

        return roll.dice.odds().branch(after)


class _NumberSolver(Solver[int]):
    """Whole numbers can be added in any order. So like dice are pooled, which is far quicker."""

    def sum_of(self, stages: Sequence[Stage]) -> Odds:
        if not any(isinstance(stage, Roll | Total) for stage in stages):
            return Odds({sum(map(self._measure, stages)): 1})
        pools = Counter(frozenset(self.solve(stage).weights.items()) for stage in stages)
        return Odds.sum(Odds(dict(weights)).times(count) for weights, count in pools.items())


def total_odds(stages: Sequence[Stage], measure: Callable[[Stage], int] = points_of) -> Odds:
    """Return the distribution of the damage of these stages, or of some other count."""
    return _NumberSolver(measure, operator.add, zero=0).sum_of(stages)


def mean_damage(stages: Sequence[Stage]) -> Fraction:
    """Return the exact mean damage of these stages. A roll that repeats is followed without end."""
    return mean_of(stages, points_of)


def mean_of(stages: Sequence[Stage], measure: _Measure) -> Fraction:
    """Return the exact mean of any sum over what stages lead to. A roll itself must measure 0."""
    rolls = Counter(stage for stage in stages if isinstance(stage, Roll | Total))
    mean = Fraction(sum(map(measure, stages)))
    for stage, count in rolls.items():
        if isinstance(stage, Total):
            mean += count * _mean_of_total(stage, measure)
        else:
            mean += count * _mean_of_roll(stage, measure)
    return mean


def _mean_of_total(total: Total, measure: _Measure) -> Fraction:
    mean = Fraction(0)
    for points, chance in total_odds(total.stages).chances().items():
        mean += chance * mean_of(total.then(points), measure)
    return mean


@lru_cache(maxsize=4096)  # every branch of a total has the same few rolls
def _mean_of_roll(roll: Roll, measure: _Measure) -> Fraction:
    mean = Fraction(0)
    for outcome, chance in _outcomes(roll):
        mean += chance * mean_of(outcome.then, measure)
        if outcome.again:
            mean += chance * _mean_of_repeats(outcome.again, measure)
    return mean


def _mean_of_repeats(roll: Roll, measure: _Measure) -> Fraction:
    """Sum the geometric series of a roll whose repeats all score as it does."""
    once = Fraction(0)
    chance_of_repeat = Fraction(0)
    for outcome, chance in _outcomes(roll):
        once += chance * mean_of(outcome.then, measure)
        if outcome.again:
            chance_of_repeat += chance
    return once / (1 - chance_of_repeat)


def _outcomes(roll: Roll) -> list[tuple[Outcome, Fraction]]:
    chances = roll.dice.odds().chances()
    return [(roll.outcome(result), chance) for result, chance in chances.items()]
