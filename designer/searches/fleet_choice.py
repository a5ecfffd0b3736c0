"""The best way to fill a fleet from some classes, against one enemy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, zip_longest

from designer.analysis.filling import Counts, FillRules
from designer.findings import input_error
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.rules import formula_budget
from designer.searches import racing
from designer.searches.racing import Course, Measure
from designer.searches.ratings import STANCES, Rater, Rating
from designer.searches.rounds import Round, Search
from designer.trials.sides import Entrant, Side, enemy_of, side_of

_MOST_RACED = 10
_MOST_MIXED = 6  # classes, of which every pair and every three are tried


@dataclass(frozen=True)
class FleetChoice:
    """How many of each class to add. If no other choice did better, it is `by_points`."""

    counts: Counts
    measure: Measure
    by_points: Measure  # of the choice that comes closest to the limit
    enemy: Side
    seed: int
    tried: int

    @property
    def is_better(self) -> bool:
        """Whether the battles found a better choice than points alone would."""
        return self.measure is not self.by_points


def choose_fleet(
    fleet: Fleet, offered: Sequence[Ship], by_points: Counts, enemy: Entrant, seed: int
) -> Search[FleetChoice]:
    """Search for the choice of these ships that does best, with those that the fleet has."""
    other = enemy_of(_ships_of(fleet, offered, by_points), fleet, enemy)
    rater = Rater(other.ships)
    if not any(map(rater.can_harm, offered)):
        problem = f"{other.name} has no weapon that could harm these ships."
        raise input_error("cannot-fight", f"{problem} Choose another enemy.")
    ratings = yield Round("Rating each class", partial(_rate, rater), offered, 2)
    choices = _most_promising(fleet, offered, ratings, by_points)

    def side(counts: Counts) -> Side:
        return side_of(fleet.name, _ships_of(fleet, offered, counts), against=other)

    course = yield from racing.warm_up(side(by_points), Course(other, seed), progress=3)
    ranking = yield from racing.heats(list(map(side, choices)), choices, course, progress=52)
    finalists = [by_points, *(choices[index] for index in ranking[:1])]
    baseline, *rivals = yield from racing.final(list(map(side, finalists)), course, progress=43)
    counts, measure = by_points, baseline
    if rivals and rivals[0].beats(baseline):
        counts, measure = finalists[1], rivals[0]
    return FleetChoice(counts, measure, baseline, other, seed, len(choices) + 1)


def _ships_of(fleet: Fleet, offered: Sequence[Ship], counts: Counts) -> list[Ship]:
    added = (ship for ship, count in zip(offered, counts, strict=True) for _ in range(count))
    return [*fleet.fielded_ships, *added]


def _rate(rater: Rater, ship: Ship) -> Rating:
    with formula_budget.fresh_allowance():
        return rater.rate(ship)


def _most_promising(
    fleet: Fleet, offered: Sequence[Ship], ratings: Sequence[Rating], by_points: Counts
) -> list[Counts]:
    """Return a fleet of mostly each good class, and the mixtures that exact odds like best."""

    def strength(counts: Counts, stance: str) -> float:
        pairs = list(zip(counts, ratings, strict=True))
        fire = sum(count * rating.fire[stance] for count, rating in pairs)
        return fire * sum(count * rating.endurance for count, rating in pairs)

    def value(index: int) -> float:
        return ratings[index].strength("any") / float(offered[index].cost) ** 2

    best_first = sorted(range(len(offered)), key=value, reverse=True)
    plain = list(_fills(fleet, offered, best_first, classes=1))
    mixed = [counts for n in (2, 3) for counts in _fills(fleet, offered, best_first, classes=n)]
    queues = [sorted(mixed, key=partial(strength, stance=each), reverse=True) for each in STANCES]
    in_turn = [counts for row in zip_longest(*queues) for counts in row]
    choices = dict.fromkeys([*plain, *in_turn])
    return [each for each in choices if each != by_points][:_MOST_RACED]


def _fills(
    fleet: Fleet, offered: Sequence[Ship], best_first: Sequence[int], classes: int
) -> Iterator[Counts]:
    """Yield fleets that share their points among so many classes, and top up with any."""
    rules = FillRules(fleet, offered)
    for chosen in combinations(best_first[:_MOST_MIXED], classes):
        counts, room = [0] * len(offered), rules.room
        shares = [(index, room / classes) for index in chosen]
        for index, share in [*shares, *((index, room) for index in (*chosen, *best_first))]:
            while offered[index].cost <= min(share, room):
                counts[index] += 1
                if rules.is_over_a_cap(tuple(counts)):
                    counts[index] -= 1
                    break
                share -= offered[index].cost
                room -= offered[index].cost
        if rules.allow(tuple(counts)):
            yield tuple(counts)
