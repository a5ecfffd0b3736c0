"""Which battles a trial fights, and in what order.

First each side tries every doctrine against the usual one. Then the best two meet, to measure the
chance. Last, if it is wanted, the second side is made larger and smaller, to find an even fight.
"""

import math
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev

from designer import limits
from designer.jobs import SINGLE_PROCESS, JobRunner
from designer.trials import balance
from designer.trials.captains import CAPTAINS, USUAL, Captain
from designer.trials.fighting import SIDES, Outcome
from designer.trials.trial import Plan, Trial

USUAL_BATTLES = 400

_FIRST_LOOK = 4  # battles that give an answer before the doctrines are chosen
_DOCTRINE_WORK = 120  # ships times battles, for each doctrine of each side
_FEWEST_FOR_A_DOCTRINE, _MOST_FOR_A_DOCTRINE = 4, 24
_BALANCE_SPREADS = (2.0, 1.4, 1.25)  # of each round, around the best guess so far
_BALANCE_BATTLES = 48  # in each round
_LARGEST_FACTOR = 8


class Schedule:
    """The battles of a trial that have been fought, and those that are still wanted."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.outcomes: dict[Plan, Outcome] = {}
        ships = sum(len(side.ships) for side in trial.sides)
        pairs = round(_DOCTRINE_WORK / ships / 2)
        self._tries = min(max(2 * pairs, _FEWEST_FOR_A_DOCTRINE), _MOST_FOR_A_DOCTRINE)

    def size(self, battles: int, finds_even: bool) -> int:
        """Return how many battles will be fought in all."""
        balancing = len(_BALANCE_SPREADS) * _BALANCE_BATTLES if finds_even else 0
        return len(SIDES) * len(CAPTAINS) * self._tries + battles + balancing

    def wanted(self, battles: int, finds_even: bool, looks_first: bool = False) -> list[Plan]:
        """Return the next battles to fight, of which none depends on another; or none, if done."""
        for plans in self._rounds(battles, finds_even, looks_first):
            missing = [plan for plan in plans if plan not in self.outcomes]
            if missing:
                return missing
        return []

    def _rounds(self, battles: int, finds_even: bool, looks_first: bool) -> Iterator[list[Plan]]:
        """Yield each round. It must have been fought before the next is asked for."""
        if looks_first:
            yield _first_look(battles)
        yield self._doctrine_round()
        captains = self.captains()
        assert captains
        yield [Plan(number, captains) for number in range(battles)]
        if finds_even:
            yield from self._balance_rounds(captains)

    def run(self, battles: int, finds_even: bool, runner: JobRunner = SINGLE_PROCESS) -> None:
        """Fight all that is wanted."""
        weight = sum(len(side.ships) for side in self.trial.sides)
        plans = self.wanted(battles, finds_even)
        while plans:
            outcomes = runner.map(self.trial.fight, plans, weight=max(1, weight // 3))
            for plan, outcome in zip(plans, outcomes, strict=True):
                self.outcomes[plan] = outcome
                runner.advance()
            plans = self.wanted(battles, finds_even)

    # Doctrines

    def _doctrine_round(self) -> list[Plan]:
        plans = []
        for side in SIDES:
            for captain in CAPTAINS:
                plans += self._tries_of(side, captain)
        return plans

    def _tries_of(self, side: int, captain: Captain) -> list[Plan]:
        """Both sides have the same dice, so that a fleet and its twin choose alike."""
        numbers = range(self._tries)
        return [Plan(n, (captain, USUAL), "doctrine", is_reversed=side == 1) for n in numbers]

    def captains(self) -> tuple[Captain, Captain] | None:
        """Return each side's best captain, once they have all been tried."""
        if any(plan not in self.outcomes for plan in self._doctrine_round()):
            return None
        return self._best_captain(0), self._best_captain(1)

    def _best_captain(self, side: int) -> Captain:
        """A few battles prove little, so another doctrine must be well ahead of the usual one."""

        def merits(captain: Captain) -> list[float]:
            return [self.outcomes[plan].merit for plan in self._tries_of(side, captain)]

        def lead(captain: Captain) -> float:
            gains = [a - b for a, b in zip(merits(captain), merits(USUAL), strict=True)]
            return fmean(gains) - stdev(gains) / math.sqrt(len(gains))

        return max(CAPTAINS, key=lead)

    # Results

    def measured(self, battles: int) -> dict[Plan, Outcome]:
        """Return the battles that measure the chance, or until there are some, the first look."""
        first_look = _first_look(battles)
        captains = self.captains() or (USUAL, USUAL)
        plans = [Plan(number, captains) for number in range(battles)]
        if not all(plan in self.outcomes for plan in plans[: len(first_look)]):
            plans = first_look
        return {plan: self.outcomes[plan] for plan in plans if plan in self.outcomes}

    def _balance_rounds(self, captains: tuple[Captain, Captain]) -> Iterator[list[Plan]]:
        second = self.trial.sides[1]
        most = min(_LARGEST_FACTOR, max(1.5, limits.TRIAL_SHIPS / len(second.ships)))
        plans: list[Plan] = []
        centre = 1.0
        for spread in _BALANCE_SPREADS:
            for step in range(_BALANCE_BATTLES):
                factor = centre * spread ** (2 * step / (_BALANCE_BATTLES - 1) - 1)
                factor = min(max(factor, 1 / _LARGEST_FACTOR), most)
                plans.append(Plan(len(plans), captains, "balance", round(factor, 3)))
            yield plans
            centre = min(self._curve([self.outcomes[plan] for plan in plans]).factor, most)

    def curve(self, battles: int) -> balance.Curve | None:
        """Return the chance by the second side's points, once a round has varied those."""
        varied = [each for plan, each in self.outcomes.items() if plan.purpose == "balance"]
        if len(varied) < _BALANCE_BATTLES:
            return None
        return self._curve([*varied, *self.measured(battles).values()])

    def _curve(self, outcomes: Sequence[Outcome]) -> balance.Curve:
        samples = [(outcome.points[1], outcome.result) for outcome in outcomes]
        return balance.fit(samples, now=max(float(self.trial.sides[1].points), 1))


def _first_look(battles: int) -> list[Plan]:
    return [Plan(number) for number in range(min(battles, _FIRST_LOOK))]
