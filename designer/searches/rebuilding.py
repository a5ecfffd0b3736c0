"""Makes a new design from an old one: strips what does least, and spends that on what does most.

Each alteration is rated once, on the old design, and their effects are then taken to add up.
That is rough, so many recipes are tried, and battles decide among the results.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from designer.analysis.gunnery import weapons_of
from designer.arithmetic import Number
from designer.combat.moves import Motion
from designer.combat.rules import combat_of
from designer.findings import Finding, HullboxError
from designer.fleet.ship import Ship, ship_of_design
from designer.rules import formula_budget
from designer.rules.appraisal import Appraisal
from designer.searches.alterations import Alteration, Fit, Keys, drafted, fitted
from designer.searches.ratings import STANCES, Rater, Rating
from designer.trials.results import has_a_part

_DEPTHS = (0.12, 0.3, 0.6)  # the shares of a design's price that a recipe may strip
_MOST_FAVOURITES = 5
_MOST_CHANGES = 150  # that one recipe tries
_WEAR = 0.93  # each time that an alteration is repeated, it is taken to do this much as well
_NEGLIGIBLE = 1e-6


class Bench(NamedTuple):
    """The design that is being rebuilt."""

    design: Appraisal
    keys: Keys
    budget: Number
    rater: Rater
    rating: Rating


class Effect(NamedTuple):
    """What an alteration does to the old design."""

    alteration: Alteration
    price: float  # its share of the budget, and of the mass
    fire: dict[str, float]  # what it adds, for each stance
    endurance: float
    is_tactical: bool  # it changes speed or fire controls, whose worth only a battle can show

    def gain(self, fire: float, endurance: float, stance: str) -> float:
        """Return how much it adds to the strength of a ship that has this fire and endurance."""
        return self.fire[stance] / fire + self.endurance / endurance


class Recipe(NamedTuple):
    """One way to rebuild a design."""

    stance: str
    depth: float
    start: tuple[Alteration, ...] = ()  # tactical changes, which are made first
    weapons: frozenset[str] | None = None  # the only kinds that may be added, if not all


def effect_of(bench: Bench, alteration: Alteration) -> Effect | None:
    """Return what an alteration does, or None if it is illegal or no trial could judge it."""
    old = ship_of_design(drafted(bench.design, bench.keys) or bench.design)
    keys = alteration.applied_to(bench.keys)
    draft = drafted(bench.design, keys) if keys else None
    if draft is None or any(finding.rule == "not-allowed" for finding in _new(draft, bench)):
        return None
    ship = ship_of_design(draft)
    try:
        with formula_budget.fresh_allowance():
            rating, is_tactical = bench.rater.rate(ship), _tactics(ship) != _tactics(old)
    except HullboxError:  # such as a weapon that cannot fire without a player's choices
        return None
    price = float((ship.worth - old.worth) / bench.budget)
    price += float((draft.mass - old.appraisal.mass) / (draft.survey.limit or math.inf))
    fire = {stance: rating.fire[stance] - bench.rating.fire[stance] for stance in STANCES}
    effect = Effect(alteration, price, fire, rating.endurance - bench.rating.endurance, is_tactical)
    does_something = max(map(abs, (*fire.values(), effect.endurance))) > _NEGLIGIBLE
    if isinstance(alteration, Fit) and alteration.by < 0:
        return effect if _can_go(alteration, old) else None
    return effect if does_something or is_tactical else None


def _tactics(ship: Ship) -> tuple[float, ...]:
    table = combat_of(ship.game).table
    speed = table.starting_speed(ship, pace=1)
    handling = table.handling(ship, {}, Motion(0j, 1 + 0j, speed), phase=0)
    return speed, handling.acceleration, handling.turning, table.controls(ship)


def _can_go(removal: Fit, ship: Ship) -> bool:
    """What a trial cannot use would seem worthless, and so stays. So does what fires a loadout."""
    roles = {weapon.key: weapon.role for weapon in weapons_of(ship)}
    for key, spec, _ in ship.appraisal.systems:
        if str(spec) not in removal.entries:
            continue
        if key not in roles:
            return has_a_part(ship, spec)
        needs_a_load = roles[key].is_limited and key not in ship.appraisal.survey.one_shots
        return not (needs_a_load and ship.loadout)
    return False


def _new(draft: Appraisal, bench: Bench) -> list[Finding]:
    """Return a draft's errors, and any kinds of warning that the old design did not have."""
    known = {each.rule for each in bench.design.findings} | {"unused-mass"}
    return [
        each
        for each in draft.findings
        if each.severity == "error" or (each.severity == "warning" and each.rule not in known)
    ]


def recipes_for(bench: Bench, effects: Sequence[Effect]) -> Iterator[Recipe]:
    """Yield recipes that lead to ships of many kinds."""
    aboard = frozenset(system.spec.kind for system in bench.design.systems)
    for stance in STANCES:
        for depth in _DEPTHS:
            yield Recipe(stance, depth)
            yield Recipe(stance, depth, weapons=aboard)
    weapons = [each for each in effects if each.fire["any"] > _NEGLIGIBLE and each.price > 0]
    weapons.sort(key=lambda each: -each.fire["any"] / each.price)
    kinds = dict.fromkeys(_kinds_added(each.alteration, bench) for each in weapons)
    for favourite in list(filter(None, kinds))[:_MOST_FAVOURITES]:
        yield Recipe("any", _DEPTHS[-1], weapons=favourite)
    for effect in effects:
        if effect.is_tactical:
            yield Recipe("any", _DEPTHS[0], (effect.alteration,), weapons=aboard)
            yield Recipe("any", _DEPTHS[1], (effect.alteration,))


def _kinds_added(alteration: Alteration, bench: Bench) -> frozenset[str]:
    if isinstance(alteration, Fit) and alteration.by > 0:
        return frozenset(bench.design.book.systems.read(e)[1].kind for e in alteration.entries)
    return frozenset()


def rebuild(bench: Bench, effects: Sequence[Effect], recipe: Recipe) -> tuple[Keys, float] | None:
    """Return the keys of a recipe's design and its strength, or None if it makes no legal one."""
    work = _Rebuilding(bench, recipe.stance)
    for alteration in recipe.start:
        work.keys = alteration.applied_to(work.keys) or work.keys
    usable = [each for each in effects if not each.is_tactical]
    work.strip([each for each in usable if each.price < 0], recipe.depth)
    additions = [each for each in usable if each.price > 0]
    if recipe.weapons is not None:
        allowed = recipe.weapons
        additions = [e for e in additions if _kinds_added(e.alteration, bench) <= allowed]
    work.fill(additions)
    keys, draft = fitted(bench.design, work.keys)
    if draft is None or not work.is_allowed(draft):
        return None
    with formula_budget.fresh_allowance():
        return keys, bench.rater.rate(ship_of_design(draft)).strength(recipe.stance)


class _Rebuilding:
    """A design on its way, with what its fire and endurance are thought to be."""

    def __init__(self, bench: Bench, stance: str) -> None:
        self.keys = bench.keys
        self._bench = bench
        self._stance = stance
        self._fire = bench.rating.fire[stance]
        self._endurance = bench.rating.endurance
        self._uses: Counter[Alteration] = Counter()

    def is_allowed(self, draft: Appraisal) -> bool:
        return not _new(draft, self._bench) and draft.loaded_cost <= self._bench.budget

    def strip(self, savings: Sequence[Effect], depth: float) -> None:
        """Make the savings that lose least, until they come to `depth`."""
        left, saved = list(savings), 0.0
        for _ in range(_MOST_CHANGES):
            if not left or saved >= depth:
                break
            effect = max(left, key=lambda each: self._gain(each) / -each.price)
            draft = self._draft_with(effect)
            if draft and not self._breaks_more_rules(draft):
                self._make(effect)
                saved += -effect.price / (2 if draft.survey.limit else 1)
            else:
                left.remove(effect)

    def fill(self, additions: Sequence[Effect]) -> None:
        """Make the additions that gain most for their price, until no more will fit."""
        left = list(additions)
        for _ in range(_MOST_CHANGES):
            left = [each for each in left if self._gain(each) > 0]
            if not left:
                break
            effect = max(left, key=lambda each: self._worn_gain(each) / each.price)
            draft = self._draft_with(effect)
            if draft and self.is_allowed(draft):
                self._make(effect)
            elif draft and draft.loaded_cost > self._bench.budget:
                left = [each for each in left if each.price < effect.price]
            else:
                left.remove(effect)

    def _gain(self, effect: Effect) -> float:
        fire, endurance = max(self._fire, _NEGLIGIBLE), max(self._endurance, _NEGLIGIBLE)
        return effect.gain(fire, endurance, self._stance)

    def _worn_gain(self, effect: Effect) -> float:
        return self._gain(effect) * _WEAR ** self._uses[effect.alteration]

    def _draft_with(self, effect: Effect) -> Appraisal | None:
        if self._uses[effect.alteration] >= effect.alteration.most_times:
            return None
        keys = effect.alteration.applied_to(self.keys)
        return fitted(self._bench.design, keys)[1] if keys else None

    def _breaks_more_rules(self, draft: Appraisal) -> bool:
        """An old design that is over its mass may take several savings to mend."""
        known = {each.rule for each in self._bench.design.findings} | {"over-mass"}
        return any(each.rule not in known for each in _new(draft, self._bench))

    def _make(self, effect: Effect) -> None:
        self.keys = effect.alteration.applied_to(self.keys) or self.keys
        self._fire += effect.fire[self._stance]
        self._endurance += effect.endurance
        self._uses[effect.alteration] += 1
