"""The exact odds of any procedure, found by playing it along every way that its dice can fall."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import TypeVar

from designer.dice.distribution import Distribution, Odds
from designer.dice.roller import Dice
from designer.findings import HullboxError, input_error

T = TypeVar("T", bound=Hashable)

_WORK_OF_ONE_PLAY = 10


class TooMuchWorkError(HullboxError):
    """Some exact odds would take too long."""

    def __init__(self) -> None:
        message = (
            "there are too many ways for this ship to be hurt to work out its odds. "
            "Fire fewer weapons, or roll the attack."
        )
        super().__init__(input_error("too-large", message).findings)


class WorkLimit:
    """Counts steps of work and not seconds, so that every machine gives the same answer."""

    def __init__(self, steps: int) -> None:
        self._left = steps

    def spend(self, steps: int) -> None:
        """Count some work. Raises TooMuchWorkError once the limit is passed."""
        self._left -= steps
        if self._left < 0:
            raise TooMuchWorkError


class BranchDice(Dice):
    """Dice that follow one branch of a procedure, and note the branches that they pass.

    They repeat the results in `path`. After those, each roll gives its first possible result.
    """

    def __init__(self, path: list[int], chance: Fraction) -> None:
        self.given = None
        self.used = []
        self.path = path
        self.chance = chance
        self.other_branches: list[BranchDice] = []

    def rolls(self, count: int, purpose: str, sides: int = 6) -> list[int]:
        return [self.pick(Odds.die(sides)) for _ in range(count)]

    def pick(self, results: Distribution[int]) -> int:
        """Return one of some results. It makes fewer branches than rolling the dice behind them."""
        if len(self.used) == len(self.path):
            unit = self.chance / results.total
            (first, first_weight), *others = results.weights.items()
            for result, weight in others:
                self.other_branches.append(BranchDice([*self.path, result], unit * weight))
            self.path.append(first)
            self.chance = unit * first_weight
        self.used.append(self.path[len(self.used)])
        return self.used[-1]


def enumerate_outcomes(play: Callable[[BranchDice], T], work: WorkLimit) -> Distribution[T]:
    """Return the distribution of what `play` returns. All its chance must come from its dice."""
    chances: dict[T, Fraction] = defaultdict(Fraction)
    branches = [BranchDice(path=[], chance=Fraction(1))]
    while branches:
        work.spend(_WORK_OF_ONE_PLAY)
        dice = branches.pop()
        outcome = play(dice)
        chances[outcome] += dice.chance
        branches += dice.other_branches
    denominator = math.lcm(*(chance.denominator for chance in chances.values()))
    return Distribution({outcome: int(chance * denominator) for outcome, chance in chances.items()})
