"""A ship's exact chances under fire, found by following every state that its damage can reach."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from fractions import Fraction
from typing import Generic, TypeVar

from designer import limits
from designer.combat.odds import Solver, total_odds
from designer.combat.stages import Blow, Roll, Stage, Total
from designer.combat.wounds import Wounds
from designer.dice.distribution import Distribution, certain
from designer.dice.enumeration import BranchDice, WorkLimit, enumerate_outcomes
from designer.dice.roller import Dice
from designer.fleet.damage import UNHURT, Account, Damage
from designer.fleet.ship import Ship

S = TypeVar("S", bound=Hashable)  # a ship's state. It is None once the ship is destroyed
V = TypeVar("V", bound=Hashable)  # the damage that comes of one roll, all together

NEGLIGIBLE = Fraction(1, 10_000)  # where a survival curve that never reaches 0 is cut off


class DamageChain(ABC, Generic[S, V]):
    """A Markov chain over the states of one ship."""

    def __init__(self, start: S, solver: Solver[V]) -> None:
        self._start: Distribution[S | None] = certain(start)
        self._solver = solver

    @abstractmethod
    def strike(
        self, states: Distribution[S | None], damage: Distribution[V]
    ) -> Distribution[S | None]:
        """Return the states after the damage of one roll. Raises TooMuchWorkError at a limit."""

    def begin_volley(self, states: Distribution[S | None]) -> Distribution[S | None]:
        """Return the states as a volley finds them."""
        return states

    def kill_chance(self, volleys: Iterable[Sequence[Stage]]) -> Fraction:
        """Return the chance that these volleys destroy the ship."""
        states = self._start
        for stages in volleys:
            states = self._follow(self.begin_volley(states), stages, shared=None)
        return self.chance_destroyed(states)

    def chance_destroyed(self, states: Distribution[S | None]) -> Fraction:
        """Return the chance of a kill, given the states that an attack's damage leads to."""
        return states.chance(lambda state: state is None)

    def survival(self, blow: Blow, until: int | None = None) -> list[Fraction]:
        """Return the chance of being alive after 0, 1, 2... such blows.

        The list ends when that chance is slight. With `until`, it ends only there, or at 0.
        """
        damage = self._solver.solve(blow)
        states = self._start
        alive = [Fraction(1)]
        cutoff = NEGLIGIBLE if until is None else 0
        most = limits.DICE if until is None else until
        while alive[-1] and alive[-1] >= cutoff and len(alive) <= most:
            states = self.strike(states, damage)
            alive.append(states.chance(lambda state: state is not None))
        return alive

    def _follow(
        self,
        states: Distribution[S | None],
        stages: Sequence[Stage],
        shared: dict[object, Distribution[S | None]] | None,
    ) -> Distribution[S | None]:
        """Return the states after these stages.

        The branches of a total mostly begin alike, as 3 hits begin with 2. So they keep the steps
        that they take in `shared`.
        """
        for stage in stages:
            steps = {} if shared is None else shared
            if isinstance(stage, Total):
                states = self._follow_total(states, stage, steps)
            elif isinstance(stage, Roll | Blow):
                states = self._step(states, stage, steps)
        return states

    def _follow_total(
        self,
        states: Distribution[S | None],
        total: Total,
        shared: dict[object, Distribution[S | None]],
    ) -> Distribution[S | None]:
        totals = total_odds(total.stages)
        return totals.branch(lambda points: self._follow(states, total.then(points), shared))

    def _step(
        self,
        states: Distribution[S | None],
        stage: Roll | Blow,
        shared: dict[object, Distribution[S | None]],
    ) -> Distribution[S | None]:
        if (states, stage) not in shared:
            shared[states, stage] = self.strike(states, self._solver.solve(stage))
        return shared[states, stage]


_Blows = tuple[Blow, ...]


def _blows_in(stage: Stage) -> _Blows:
    return (stage,) if isinstance(stage, Blow) and stage.points else ()


class PlayedChain(DamageChain[S, _Blows]):
    """A chain that learns what a blow does by playing it, along every way that dice can fall."""

    def __init__(
        self,
        start: S,
        play: Callable[[S, Blow, BranchDice], S | None],
        most_work: int | None = None,
    ) -> None:
        super().__init__(start, Solver(_blows_in, operator.add, zero=()))
        self._play = play
        self._work = WorkLimit(most_work or limits.BRANCHES)
        self._known: dict[tuple[S, _Blows], Distribution[S | None]] = {}

    def strike(
        self, states: Distribution[S | None], damage: Distribution[_Blows]
    ) -> Distribution[S | None]:
        self._work.spend(len(states.weights) * len(damage.weights))
        return damage.branch(lambda blows: states.branch(lambda state: self._after(state, blows)))

    def _after(self, state: S | None, blows: _Blows) -> Distribution[S | None]:
        if state is None or not blows:
            return certain(state)
        if (state, blows) in self._known:
            return self._known[state, blows]
        if len(blows) == 1:
            result = enumerate_outcomes(lambda dice: self._play(state, blows[0], dice), self._work)
        else:
            half = len(blows) // 2
            midway = self._after(state, blows[:half])
            result = midway.branch(lambda each: self._after(each, blows[half:]))
        self._known[state, blows] = result
        return result


_Marks = frozenset[tuple[Account, frozenset[int]]]


def record_chain(
    ship: Ship,
    take: Callable[[Wounds, Blow, Dice], None],
    vital: Collection[Account] | None = None,
) -> PlayedChain[_Marks]:
    """Return the chain that plays a game's own damage rule, `take`, on the ship's record.

    Only the marks of `vital` accounts are kept, if they are given. The others cannot bear on the
    ship's life, and would multiply its states.
    """

    def marks_of(damage: Damage) -> _Marks:
        marks = damage.all_marks().items()
        return frozenset(each for each in marks if vital is None or each[0] in vital)

    def play(marks: _Marks, blow: Blow, dice: Dice) -> _Marks | None:
        damage = UNHURT
        for account, boxes in marks:
            damage = damage.with_marks(*account, boxes)
        wounds = Wounds(ship.with_damage(damage))
        take(wounds, blow, dice)
        return None if wounds.ship.destroyed else marks_of(wounds.damage)

    return PlayedChain(marks_of(ship.damage), play)
