"""What a system is worth: how many of a reference weapon make an even fight against it.

Like hulls carry the system on one side, and more or fewer of the reference on the other. A defence
cannot fight alone, so its side has some of the reference too, and it is worth the difference.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

from designer.analysis.fitting import price_on, spare_mass
from designer.analysis.gunnery import weapons_of
from designer.arithmetic import Number
from designer.findings import HullboxError, bad_argument, input_error
from designer.fleet.ship import Ship, ship_of_design
from designer.jobs import SINGLE_PROCESS, JobRunner
from designer.rules.appraisal import Appraisal
from designer.rules.house_rules import gifts_of
from designer.rules.price_design import variant
from designer.rules.systems import Spec
from designer.trials import balance
from designer.trials.estimates import Estimate, Z
from designer.trials.proving import ProvingHull, proving_hulls
from designer.trials.sides import Side
from designer.trials.trial import Plan, Trial

SHIPS_A_SIDE = 3

_SPREADS = (2.0, 1.4, 1.25, 1.2)  # of each round, around the best guess so far
_LEVELS = 5  # numbers of the reference that each round tries
_BATTLES = 12  # at each of those
_MOST_ON_A_SHIP = 40
_VAGUEST = 1.8  # the top of an interval over its figure, beyond which it tells nothing
_JOB_WEIGHT = 24


class Fitting(NamedTuple):
    """A system as the proving hulls carry it, with its price on the starter design."""

    spec: Spec
    number: int  # on each ship
    mass: Number
    cost: Number


@dataclass(frozen=True)
class Question:
    """What is one system worth, beside a reference weapon?"""

    system: Fitting
    reference: Fitting
    is_defence: bool
    hulls: Sequence[ProvingHull]
    overhead: float  # the points of hull, drive and fire control that each unit of mass needs

    @property
    def battles(self) -> int:
        """How many it takes to answer it."""
        return len(self.hulls) * len(_SPREADS) * _LEVELS * _BATTLES

    @property
    def own_weapons(self) -> int:
        """How many of the reference the system's whole side has."""
        return SHIPS_A_SIDE * self.reference.number if self.is_defence else 0

    @property
    def own_fit(self) -> list[str]:
        """What each ship of the system's side carries."""
        weapons = [str(self.reference.spec)] * (self.own_weapons // SHIPS_A_SIDE)
        return [str(self.system.spec)] * self.system.number + weapons

    def cost_for(self, ratio: float) -> float:
        """Return the system's fair cost, if it is worth so many of the reference."""
        worth = ratio * float(self.reference.cost + self.overhead * self.reference.mass)
        return worth - self.overhead * float(self.system.mass)


@dataclass(frozen=True)
class Price:
    """`ratios` has how many of the reference it is worth on each kind of hull, by its title."""

    question: Question
    seed: int
    ratios: dict[str, Estimate | None]  # None if no number of the reference is a match

    @property
    def ratio(self) -> Estimate:
        """The mean over all the kinds, which are measured apart from one another."""
        each = [ratio for ratio in self.ratios.values() if ratio]
        mean = fmean(ratio.value for ratio in each)
        spread = math.hypot(*((ratio.high - ratio.low) / 2 for ratio in each)) / len(each)
        return Estimate(mean, mean - spread, mean + spread)

    @property
    def fair_cost(self) -> Estimate:
        """It is below 0 for a system that is not worth its mass."""
        return Estimate(*map(self.question.cost_for, self.ratio))


def question_of(starter: Appraisal, system: str, against: str | None) -> Question:
    """Return the question that a player's words ask. Raises HullboxError if it has no answer."""
    hulls = proving_hulls(starter)
    fitting = _fitting(starter, system)
    is_defence = not hulls[0].is_harmed_by(str(fitting.spec))
    if against is None:
        against = _most_stopped(hulls[0], fitting.spec) if is_defence else _usual_weapon(starter)
    reference = _fitting(starter, against)
    if not hulls[0].is_harmed_by(str(reference.spec)):
        problem = f"{reference.spec.title} can harm no ship by itself, so it is no measure."
        raise bad_argument("against", f"{problem} Name a weapon.")
    if is_defence:
        reference = _as_armament(reference, starter)
    else:
        fitting = _as_armament(fitting, starter)
    return Question(fitting, reference, is_defence, hulls, _overhead(starter))


def _fitting(starter: Appraisal, entry: str) -> Fitting:
    """A weapon that is named without its arcs has the simplest that point ahead."""
    catalogue = starter.book.systems
    examples = {each.split()[0]: each for each in _examples(starter)}
    number, spec = catalogue.read(examples.get(entry, entry))
    if number > _MOST_ON_A_SHIP:
        raise input_error(
            "too-large", f"a price is found with {_MOST_ON_A_SHIP} on a ship at most."
        )
    return Fitting(spec, number, *price_on(starter, "systems", spec))


def _examples(design: Appraisal) -> Iterator[str]:
    for kind in design.rules.systems:
        yield from design.book.systems.examples(kind)


def _starters_weapons(starter: Appraisal) -> list[str]:
    keys = {weapon.key for weapon in weapons_of(ship_of_design(starter))}
    return [key for key, _, _ in starter.systems if key in keys]


def _usual_weapon(starter: Appraisal) -> str:
    specs = ship_of_design(starter).specs
    names = Counter(specs[key].name for key in _starters_weapons(starter))
    if not names:
        raise bad_argument("against", "the game has no usual weapon among its systems. Name one.")
    return names.most_common(1)[0][0]


def _most_stopped(hull: ProvingHull, defence: Spec) -> str:
    """Return the weapon that a defence does most against."""
    shares = {}
    for kind in hull.design.rules.systems:
        entry = next(hull.design.book.systems.examples(kind))
        try:
            if hull.allows(entry):
                shares[entry] = round(hull.share_stopped(entry, str(defence)), 2)
        except HullboxError:  # it cannot be fitted to this hull, or fired without a player
            continue
    if not any(shares.values()):
        problem = f"{defence.title} neither harms a ship by itself nor stops a weapon in a trial."
        raise input_error(
            "cannot-fight", f"{problem} Put it on a design with all that it needs, and use trial."
        )
    return max(shares, key=shares.__getitem__)


def _as_armament(weapon: Fitting, starter: Appraisal) -> Fitting:
    """Unless a player has said how many, a ship has about the starter's points in weapons."""
    if weapon.number > 1:
        return weapon
    specs = ship_of_design(starter).specs
    keys = _starters_weapons(starter)
    points = sum(price_on(starter, "systems", specs[key])[1] for key in keys)
    number = round(points / weapon.cost) if weapon.cost > 0 else 1
    return weapon._replace(number=max(min(number, len(keys)), 1))


def _overhead(starter: Appraisal) -> float:
    """Return what a larger hull asks for each unit of room, with a share of the fire controls."""
    key = starter.game.sizes[0] if starter.game.sizes else ""
    size = getattr(starter.design, key, None)
    larger = variant(starter, key, 2 * size) if isinstance(size, int) else None
    room = spare_mass(larger) - spare_mass(starter) if larger else 0
    if not larger or room <= 0:
        return 0
    for_room = float((larger.cost - starter.cost) / room)
    for_controls = payload = 0.0
    for system in starter.systems:
        mass, cost = price_on(starter, "systems", system.spec)
        if "controls" in gifts_of(system.spec.rule):
            for_controls += cost + for_room * mass
        else:
            payload += mass
    return for_room + (for_controls / payload if payload else 0)


class _Level(NamedTuple):
    """Some battles on one kind of hull, against so many of the reference in all."""

    hull: ProvingHull
    weapons: int
    seed: int


def find_price(question: Question, seed: int, runner: JobRunner = SINGLE_PROCESS) -> Price:
    """Measure the system on each kind of hull. Raises HullboxError if none gives an answer."""
    ratios: dict[str, Estimate | None] = {}
    contested = []
    for hull in question.hulls:
        ratios[hull.title] = None
        if not hull.is_harmed_by(str(question.reference.spec), defences=question.own_fit):
            continue
        if any(map(hull.is_harmed_by, set(question.own_fit))):
            contested.append(hull)
        else:
            ratios[hull.title] = Estimate(0, 0, 0)
    for hull, even in zip(contested, _even_numbers(question, contested, seed, runner), strict=True):
        if even.high <= _VAGUEST * even.value:
            beyond = Estimate(*(number - question.own_weapons for number in even))
            ratios[hull.title] = beyond.times(1 / (SHIPS_A_SIDE * question.system.number))
    if not any(ratios.values()):
        names = f"{question.reference.spec.title} would match {question.system.spec.title}"
        raise bad_argument("against", f"no number of {names}. Measure it by another weapon.")
    return Price(question, seed, ratios)


def _even_numbers(
    question: Question, hulls: Sequence[ProvingHull], seed: int, runner: JobRunner
) -> list[Estimate]:
    """Return how many of the reference are even on each hull. Each round comes nearer to that."""
    start = SHIPS_A_SIDE * _first_guess(question)
    evens = [Estimate(start, 0, math.inf)] * len(hulls)
    samples: dict[str, list[balance.Sample]] = defaultdict(list)
    levels: list[_Level] = []
    for spread in _SPREADS:
        fought = len(levels)
        for hull, even in zip(hulls, evens, strict=True):
            for weapons in _numbers_around(even.value, spread):
                levels.append(_Level(hull, weapons, seed * 1000 + len(levels)))
        results = runner.map(partial(_fight, question), levels[fought:], weight=_JOB_WEIGHT)
        for level, own in zip(levels[fought:], results, strict=True):
            samples[level.hull.title] += [(level.weapons, result) for result in own]
            runner.advance(len(own))
        pairs = zip(hulls, evens, strict=True)
        evens = [_even_number(samples[hull.title], near=even.value) for hull, even in pairs]
    return evens


def _first_guess(question: Question) -> float:
    """Return how many of the reference one ship would need, if the prices were fair."""
    system, reference = question.system, question.reference
    has_prices = system.cost > 0 and reference.cost > 0
    alike = system.number * (float(system.cost / reference.cost) if has_prices else 1)
    return alike + question.own_weapons / SHIPS_A_SIDE


def _numbers_around(centre: float, spread: float) -> Iterator[int]:
    for step in range(_LEVELS):
        number = round(centre * spread ** (2 * step / (_LEVELS - 1) - 1))
        yield min(max(number, 1), SHIPS_A_SIDE * _MOST_ON_A_SHIP)


def _even_number(samples: Sequence[balance.Sample], near: float) -> Estimate:
    curve = balance.fit(samples, near)
    number = min(near * curve.factor, SHIPS_A_SIDE * _MOST_ON_A_SHIP)
    spread = math.exp(min(Z * curve.factor_error, 5))
    return Estimate(number, number / spread, number * spread)


def _fight(question: Question, level: _Level) -> list[float]:
    """Return the result of each of a level's battles, for the system's side."""
    hull, reference = level.hull, str(question.reference.spec)
    each, odd = divmod(level.weapons, SHIPS_A_SIDE)
    numbers = [each + (place < odd) for place in range(SHIPS_A_SIDE)]
    fits = {number: hull.carrying([reference] * number) for number in set(numbers)}
    first = _side("System", [hull.carrying(question.own_fit)] * SHIPS_A_SIDE)
    second = _side("Reference", [fits[number] for number in numbers])
    trial = Trial((first, second), level.seed)
    return [trial.fight(Plan(number)).result for number in range(_BATTLES)]


def _side(name: str, ships: Sequence[Ship]) -> Side:
    names = (f"{name} {number}" for number in range(len(ships)))
    return Side(name, [replace(ship, name=n, id=n) for n, ship in zip(names, ships, strict=True)])
