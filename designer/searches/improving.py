"""Better legal designs near one, at no more than its cost.

Exact odds rate each single change, and recipes combine those into whole designs. The most
promising are raced against the enemy, and the winners are measured again beside the old design.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, zip_longest
from typing import NamedTuple

from designer.findings import input_error
from designer.fleet.fleet import Fleet
from designer.fleet.ship import ship_of_design
from designer.rules import formula_budget
from designer.rules.appraisal import Appraisal
from designer.searches import racing
from designer.searches.alterations import Keys, alterations_of, drafted, keys_of_design
from designer.searches.differences import Difference, differences
from designer.searches.opponents import Opponent
from designer.searches.racing import Course, Measure
from designer.searches.ratings import Rater
from designer.searches.rebuilding import Bench, Recipe, effect_of, rebuild, recipes_for
from designer.searches.rounds import Round, Search
from designer.trials.sides import Entrant

MOST_SYSTEMS = 150

_MOST_RACED = 18
_MOST_OF_A_FAMILY = 5  # in the first heat
_MOST_PROPOSALS = 3


class Proposal(NamedTuple):
    """A design that did better than the old one."""

    design: Appraisal
    differences: Sequence[Difference]
    measure: Measure


@dataclass(frozen=True)
class Improvement:
    """What a search found. The best proposal is first, and there may be none."""

    design: Appraisal
    opponent: Opponent
    seed: int
    tried: int  # how many other designs were fought
    measure: Measure  # of the old design
    proposals: Sequence[Proposal]


def require_design(entrant: Entrant) -> Appraisal:
    """Return a design, or raise HullboxError if it is a fleet."""
    if isinstance(entrant, Fleet):
        message = "this is a fleet. Name one design, or choose its ships with fleet fill."
        raise input_error("not-a-design", message, entrant.node.place)
    return entrant


def improve(design: Appraisal, opponent: Opponent, seed: int) -> Search[Improvement]:
    """Search for designs that do better against an opponent."""
    bench = _bench_for(design, opponent)
    alterations = alterations_of(design, bench.keys)
    rated = yield Round("Rating each change", partial(effect_of, bench), alterations, 12)
    effects = list(filter(None, rated))
    recipes = list(recipes_for(bench, effects))
    built = yield Round("Drafting designs", partial(rebuild, bench, effects), recipes, 13)
    drafts = _most_promising(design, recipes, built)

    course = Course(opponent.side, seed, opponent.share)
    course = yield from racing.warm_up(opponent.side_for(design), course, progress=2)
    sides = list(map(opponent.side_for, drafts))
    families = [_family(design, draft) for draft in drafts]
    ranking = yield from racing.heats(sides, families, course, progress=40)
    best_of_family: dict[str, Appraisal] = {}
    for index in ranking:
        best_of_family.setdefault(families[index], drafts[index])
    finalists = list(best_of_family.values())[:_MOST_PROPOSALS]
    sides = list(map(opponent.side_for, [design, *finalists]))
    baseline, *measures = yield from racing.final(sides, course, progress=33)

    proposals = [
        Proposal(draft, differences(design, draft), measure)
        for draft, measure in zip(finalists, measures, strict=True)
        if measure.beats(baseline)
    ]
    proposals.sort(key=lambda each: (each.measure.chance, each.measure.margin), reverse=True)
    return Improvement(design, opponent, seed, len(drafts), baseline, proposals)


def _bench_for(design: Appraisal, opponent: Opponent) -> Bench:
    if len(design.systems) > MOST_SYSTEMS:
        problem = f"a design of over {MOST_SYSTEMS} systems would take too long to improve."
        raise input_error("too-large", f"{problem} Compare your own variants with trial.")
    rater = Rater(opponent.side.ships)
    with formula_budget.fresh_allowance():
        keys = keys_of_design(design)
        rating = rater.rate(ship_of_design(drafted(design, keys) or design))
    if not rater.can_harm(ship_of_design(design)):
        problem = f"{opponent.side.name} has no weapon that could harm {design.design.name}."
        raise input_error("cannot-fight", f"{problem} Choose another enemy.")
    return Bench(design, keys, design.loaded_cost, rater, rating)


def _most_promising(
    design: Appraisal, recipes: Sequence[Recipe], built: Sequence[tuple[Keys, float] | None]
) -> list[Appraisal]:
    """Take the strongest of each kind of recipe in turn, since ratings cannot compare the kinds."""
    by_kind: dict[Hashable, list[tuple[Keys, float]]] = defaultdict(list)
    for recipe, result in zip(recipes, built, strict=True):
        if result:
            by_kind[recipe._replace(depth=0)].append(result)
    queues = [sorted(each, key=lambda result: -result[1]) for each in by_kind.values()]
    drafts: dict[Hashable, Appraisal] = {}
    families: Counter[str] = Counter()
    for keys, _ in filter(None, chain.from_iterable(zip_longest(*queues))):
        draft = drafted(design, keys)
        assert draft
        changes, family = frozenset(differences(design, draft)), _family(design, draft)
        if changes and changes not in drafts and families[family] < _MOST_OF_A_FAMILY:
            drafts[changes] = draft
            families[family] += 1
    return list(drafts.values())[:_MOST_RACED]


def _family(design: Appraisal, draft: Appraisal) -> str:
    """Return the kind of system that a draft has most more of; or else, a figure that it raises."""
    extra: Counter[str] = Counter()
    for sign, each in ((1, draft), (-1, design)):
        for key, spec, _ in each.systems:
            charge = each.system_prices.get(key)
            extra[spec.kind] += sign * (1 + math.ceil(charge.cost + charge.mass) if charge else 1)
    kinds = [kind for kind, _ in (+extra).most_common(1)]
    raised = [each.subject for each in differences(design, draft) if each.is_more]
    return (kinds or raised or [""])[-1]
