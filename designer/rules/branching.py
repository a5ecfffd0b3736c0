"""Exact odds of a procedure, found by playing it out along every way that its dice can fall."""

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import cache
from math import lcm
from typing import Any, Generic, TypeVar

from designer import limits
from designer.findings import HullboxError, unreadable
from designer.rules.dice import Spread, certain

T = TypeVar("T", bound=Hashable)
S = TypeVar("S", bound=Hashable)
B = TypeVar("B", bound=Hashable)

Pick = Callable[[Spread[Any]], Any]  # gives one of some outcomes
NEGLIGIBLE = Fraction(1, 10_000)  # where a survival curve that never reaches nothing is cut off


class Explorer:
    """Plays procedures out, within one allowance of work."""

    def __init__(self) -> None:
        self._left = limits.BRANCHES

    def spend(self, branches: int) -> None:
        """Count some work. Raises HullboxError once there has been too much."""
        self._left -= branches
        if self._left < 0:
            message = "there are too many ways for this ship to be hurt to work out its odds."
            raise unreadable("too-large", f"{message} Fire fewer weapons, or roll the attack.")

    def outcomes(self, play: Callable[[Pick], T]) -> Spread[T]:
        """All that a procedure may give. It must make every choice by the function it is handed."""
        chances: dict[T, Fraction] = {}
        waiting: list[tuple[list[object], Fraction]] = [([], Fraction(1))]
        while waiting:
            self.spend(10)
            path = _Path(*waiting.pop())
            outcome = play(path.pick)
            chances[outcome] = chances.get(outcome, 0) + path.chance
            waiting += path.others
        common = lcm(*(chance.denominator for chance in chances.values()))
        return Spread({outcome: int(chance * common) for outcome, chance in chances.items()})


class _Path:
    """Repeats some choices, then takes the first of each that follows and notes the others."""

    def __init__(self, choices: list[object], chance: Fraction) -> None:
        self.choices, self.chance, self._made = choices, chance, 0
        self.others: list[tuple[list[object], Fraction]] = []

    def pick(self, spread: Spread[Any]) -> Any:
        if self._made == len(self.choices):
            share = self.chance / spread.total
            (first, weight), *rest = spread.weights.items()
            self.others += [([*self.choices, other], share * own) for other, own in rest]
            self.choices, self.chance = [*self.choices, first], share * weight
        self._made += 1
        return self.choices[self._made - 1]


class Decline(Generic[S, B]):
    """A ship's chances under blows. Its state is None once it is destroyed."""

    def __init__(self, start: S, suffer: Callable[[S, B, Pick], S | None]) -> None:
        self._start, self._suffer, self._explorer = start, suffer, Explorer()
        self._after = cache(self._outcomes)

    def _outcomes(self, state: S | None, blow: B | None) -> Spread[S | None]:
        if state is None or blow is None:
            return certain(state)
        return self._explorer.outcomes(lambda pick: self._suffer(state, blow, pick))

    def _step(self, states: Spread[S | None], blows: Spread[B | None]) -> Spread[S | None]:
        self._explorer.spend(len(states.weights) * len(blows.weights))
        return states.branch(lambda state: blows.branch(lambda blow: self._after(state, blow)))

    def destroyed_by(self, blows: Iterable[Spread[B | None]]) -> Fraction | None:
        """The chance that these, each of which may miss, end it; or None if that is too hard."""
        states: Spread[S | None] = certain(self._start)
        try:
            for each in blows:
                states = self._step(states, each)
        except HullboxError as error:
            if error.findings[0].rule != "too-large":
                raise
            return None
        return states.chance(lambda state: state is None)

    def survival(self, blow: B) -> list[Fraction]:
        """The chance of life after 0, 1, 2... such blows."""
        states: Spread[S | None] = certain(self._start)
        alive = [Fraction(1)]
        while alive[-1] >= NEGLIGIBLE and len(alive) <= limits.DICE:
            states = self._step(states, certain(blow))
            alive.append(states.chance(lambda state: state is not None))
        return alive
