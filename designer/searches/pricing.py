"""What a system is worth: how many of a reference weapon make an even fight against it.

Like hulls carry the system on one side, and more or fewer of the reference on the other. A defence
cannot fight alone, so its side has some of the reference too, and it is worth the difference.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

from designer.findings import bad_argument
from designer.searches.price_questions import MOST_ON_A_SHIP, SHIPS_A_SIDE, Question
from designer.searches.proving import ProvingHull
from designer.searches.rounds import WHOLE, Round, Search
from designer.trials import balance
from designer.trials.estimates import Estimate
from designer.trials.sides import side_of
from designer.trials.trial import Plan, Trial

_SPREADS = (2.0, 1.4, 1.25, 1.2)  # of each round, around the best guess so far
_LEVELS = 5  # numbers of the reference that each round tries
_BATTLES = 12  # at each of those
_MOST_ON_A_SIDE = SHIPS_A_SIDE * MOST_ON_A_SHIP
_NO_WORTH = Estimate(0, 0, 0)


@dataclass(frozen=True)
class Price:
    """`ratios` has how many of the reference it is worth on each kind of hull, by its title."""

    question: Question
    seed: int
    ratios: Mapping[str, Estimate | None]  # None if no number of the reference is a match
    battles: int = 0

    @property
    def ratio(self) -> Estimate:
        """The mean over all the kinds that have a figure, which are measured apart."""
        each = [ratio for ratio in self.ratios.values() if ratio]
        mean = fmean(ratio.value for ratio in each)
        spread = math.hypot(*((ratio.high - ratio.low) / 2 for ratio in each)) / len(each)
        return Estimate(mean, mean - spread, mean + spread)

    @property
    def is_at_least(self) -> bool:
        """Whether it is beyond price against some enemy, and so worth more than `ratio`."""
        return not all(self.ratios.values())

    @property
    def fair_cost(self) -> Estimate:
        """It is 0 for a system that is not worth its mass."""
        return Estimate(*(max(self.question.cost_for(ratio), 0) for ratio in self.ratio))


class _Level(NamedTuple):
    """Some battles on one kind of hull, against so many of the reference in all."""

    hull: ProvingHull
    weapons: int
    seed: int


def find_price(question: Question, seed: int) -> Search[Price]:
    """Measure the system on each kind of hull. Each round comes nearer to an even fight."""
    price, guesses = _first_guesses(question, seed)
    hulls = [hull for hull in question.hulls if hull.title in guesses]
    samples: dict[str, list[balance.Sample]] = defaultdict(list)
    for spread in _SPREADS if hulls else ():
        levels: list[_Level] = []
        for hull in hulls:
            for weapons in _numbers_around(guesses[hull.title], spread):
                levels.append(_Level(hull, weapons, seed * 10_000 + price.battles + len(levels)))
        so_far = price if price.battles and any(price.ratios.values()) else None
        job, progress = partial(_fight, question), WHOLE / len(_SPREADS)
        results = yield Round("Seeking an even fight", job, levels, progress, so_far)
        for level, own in zip(levels, results, strict=True):
            samples[level.hull.title] += [(level.weapons, result) for result in own]
        ratios = dict(price.ratios)
        for title, own in samples.items():
            even = balance.fit(own, now=guesses[title]).crossing
            guesses[title] = min(even.value, _MOST_ON_A_SIDE)
            ratios[title] = _ratio(question, even) if even.value < _MOST_ON_A_SIDE else None
        price = replace(price, ratios=ratios, battles=price.battles + _BATTLES * len(levels))
    if not any(price.ratios.values()):
        names = f"{question.reference.title} would match {question.system.title}"
        raise bad_argument("against", f"no number of {names}. Measure it by another weapon.")
    return price


def _first_guesses(question: Question, seed: int) -> tuple[Price, dict[str, float]]:
    """Return what exact odds can settle; and for each other hull, a number that might be even."""
    ratios: dict[str, Estimate | None] = {}
    guesses = {}
    for hull in question.hulls:
        own_harm = sum(map(hull.harm_from, question.own_fit))
        other_harm = hull.harm_from(question.reference.entry, defences=question.own_fit)
        if own_harm and other_harm:
            guesses[hull.title] = min(SHIPS_A_SIDE * own_harm / other_harm, _MOST_ON_A_SIDE)
        if own_harm or other_harm:  # where neither can harm the other, there is nothing to compare
            ratios[hull.title] = None if own_harm else _NO_WORTH
    return Price(question, seed, ratios), guesses


def _ratio(question: Question, even: Estimate) -> Estimate:
    beyond = Estimate(*(min(number, _MOST_ON_A_SIDE) - question.own_weapons for number in even))
    return beyond.times(1 / (SHIPS_A_SIDE * question.system.number))


def _numbers_around(centre: float, spread: float) -> Iterator[int]:
    for step in range(_LEVELS):
        number = round(centre * spread ** (2 * step / (_LEVELS - 1) - 1))
        yield min(max(number, 1), _MOST_ON_A_SIDE)


def _fight(question: Question, level: _Level) -> Sequence[float]:
    """Return the result of each of a level's battles, for the system's side."""
    hull, reference = level.hull, question.reference.entry
    each, odd = divmod(level.weapons, SHIPS_A_SIDE)
    numbers = [each + (place < odd) for place in range(SHIPS_A_SIDE)]
    fits = {number: hull.carrying([reference] * number) for number in set(numbers)}
    first = side_of("System", [hull.carrying(question.own_fit)] * SHIPS_A_SIDE)
    second = side_of("Reference", [fits[number] for number in numbers], against=first)
    trial = Trial((first, second), level.seed)
    return [trial.fight(Plan(number)).result for number in range(_BATTLES)]
