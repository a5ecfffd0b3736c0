"""Finds which of some sides does best against one enemy, and whether it beats a baseline.

The heats drop the losers early. The final is fought with fresh dice, so that a side which was
only lucky is found out. In any one battle, every side has the same set-up and the same seed.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import partial
from itertools import product
from statistics import fmean
from typing import NamedTuple

from designer.findings import HullboxError
from designer.searches.rounds import Round, Search
from designer.trials.estimates import Estimate, chance_of, mean_of
from designer.trials.fighting import Outcome
from designer.trials.sides import Side
from designer.trials.trial import Plan, Purpose, Trial

WORK = 600_000  # of a whole race. It comes to under a minute on one core

_HEATS = 3  # each of which drops half of the field
_SMALLEST_FIELD = 4
_MOST_OF_A_FAMILY = 2
_SHARE_OF_HEATS = 0.55  # of the work
_JOB_WORK = 8000  # a job must first work out its captains' odds, so it should not be tiny
_SHIP_WORK = 12  # for each turn. Each of its systems is one more
_WARM_UP = range(6)
_FEWEST_IN_A_HEAT = 4
_FEWEST_IN_THE_FINAL, _MOST_IN_THE_FINAL = 40, 400
_ROUT = Outcome(result=0, margin=-1, turns=0, points=(0, 0), fates=(), refusals=())


class Course(NamedTuple):
    """What every side must face."""

    enemy: Side
    seed: int
    share: float = 1  # of the enemy, in each battle
    turns: float = 6  # that a battle lasts, which decides how many can be afforded

    def work_for(self, side: Side) -> float:
        """Return the work of one battle. It is counted and not timed, so that a seed repeats."""
        own, theirs = (
            sum(_SHIP_WORK + len(ship.specs) for ship in each.ships) for each in (side, self.enemy)
        )
        return (own + self.share * theirs) * self.turns


class Measure(NamedTuple):
    """How a side did in the final."""

    outcomes: Sequence[Outcome]

    @property
    def chance(self) -> Estimate:
        """Its wins, and half its draws."""
        return chance_of([outcome.result for outcome in self.outcomes])

    @property
    def margin(self) -> Estimate:
        """The share of its points that the enemy lost, less its own."""
        return mean_of([outcome.margin for outcome in self.outcomes])

    def beats(self, other: "Measure") -> bool:
        """Return whether it did better by more than luck could explain."""
        gains = [a.merit - b.merit for a, b in zip(self.outcomes, other.outcomes, strict=True)]
        return mean_of(gains).low > 0 and self.chance.value >= other.chance.value


def warm_up(side: Side, course: Course, progress: float) -> Search[Course]:
    """Return the course, with how long its battles last for this side."""
    (outcomes,) = yield from _fight("Warming up", [side], course, "search", _WARM_UP, progress)
    return course._replace(turns=fmean(each.turns for each in outcomes)) if outcomes else course


def heats(
    sides: Sequence[Side], families: Sequence[Hashable], course: Course, progress: float
) -> Search[list[int]]:
    """Return the places in `sides` of those that lasted, best first.

    Sides of one family are much alike, so only its best few go on to the next heat.
    """
    outcomes: dict[int, list[Outcome]] = {index: [] for index in range(len(sides))}
    field = list(outcomes)
    for heat in range(_HEATS):
        if heat:
            field = _survivors(field, families)
        if len(field) < 2:
            break
        entered = [sides[index] for index in field]
        work = WORK * _SHARE_OF_HEATS / _HEATS
        fought = len(outcomes[field[0]])
        numbers = range(fought, fought + _battles(entered, course, work, _FEWEST_IN_A_HEAT))
        title = f"Racing the best {len(field)}"
        results = yield from _fight(title, entered, course, "search", numbers, progress / _HEATS)
        for index, own in zip(field, results, strict=True):
            outcomes[index] += own
        field = [index for index in field if outcomes[index]]
        field.sort(key=lambda index: -fmean(each.merit for each in outcomes[index]))
    return field


def _survivors(ranked: Sequence[int], families: Sequence[Hashable]) -> list[int]:
    seen: Counter[Hashable] = Counter()
    survivors = []
    for index in ranked:
        seen[families[index]] += 1
        if seen[families[index]] <= _MOST_OF_A_FAMILY:
            survivors.append(index)
    return survivors[: max(_SMALLEST_FIELD, (len(ranked) + 1) // 2)]


def final(sides: Sequence[Side], course: Course, progress: float) -> Search[list[Measure]]:
    """Measure each side afresh. One that cannot harm the enemy loses every battle."""
    work = WORK * (1 - _SHARE_OF_HEATS)
    numbers = range(_battles(sides, course, work, _FEWEST_IN_THE_FINAL))[:_MOST_IN_THE_FINAL]
    title = "Measuring again, with fresh dice"
    results = yield from _fight(title, sides, course, "chance", numbers, progress)
    return [Measure(outcomes or [_ROUT] * len(numbers)) for outcomes in results]


def _battles(sides: Sequence[Side], course: Course, work: float, fewest: int) -> int:
    """Return how many battles each side can fight. It is even, so that sides change ends."""
    return max(fewest, 2 * round(work / sum(map(course.work_for, sides)) / 2))


def _fight(
    title: str,
    sides: Sequence[Side],
    course: Course,
    purpose: Purpose,
    numbers: range,
    progress: float,
) -> Search[list[list[Outcome]]]:
    """Return each side's outcomes in the battles that have these numbers."""
    size = max(2, round(_JOB_WORK / course.work_for(sides[0])))
    chunks = [numbers[start : start + size] for start in range(0, len(numbers), size)]
    jobs = list(product(range(len(sides)), chunks))
    results = yield Round(title, partial(_outcomes, sides, course, purpose), jobs, progress)
    outcomes: list[list[Outcome]] = [[] for _ in sides]
    for (index, _), own in zip(jobs, results, strict=True):
        outcomes[index] += own
    return outcomes


def _outcomes(
    sides: Sequence[Side], course: Course, purpose: Purpose, job: tuple[int, range]
) -> list[Outcome]:
    index, numbers = job
    try:
        trial = Trial((sides[index], course.enemy), course.seed)
    except HullboxError as error:
        if error.findings[0].rule != "cannot-fight":
            raise
        return []
    return [trial.fight(Plan(n, purpose=purpose, factor=course.share)) for n in numbers]
