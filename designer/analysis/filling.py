"""How many of each design bring a fleet closest to its limit."""

import math
import random
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from designer import limits
from designer.arithmetic import Number
from designer.findings import Place, input_error
from designer.fleet.conditions import excesses
from designer.fleet.fleet import Fleet, fleet_scope, ship_scope
from designer.fleet.ship import Ship
from designer.rules import formula_budget
from designer.rules.formula import Scope
from designer.text.words import quoted

Counts = tuple[int, ...]
_SECONDS = 3.0
_MOST_STEPS = 20_000_000  # points of room, in the finest unit that the costs need


class Fill(NamedTuple):
    """How many of each design to add, and whether that is known to be the best."""

    counts: Counts | None  # None if nothing that was tried meets the requirements
    proven: bool = True


class FillRules:
    """What a fleet's rules say of adding so many of each of some ships."""

    def __init__(self, fleet: Fleet, offered: Sequence[Ship]) -> None:
        if fleet.limit is None:
            message = "this fleet has no limit to fill. Set its limit first."
            raise input_error("missing-key", message, Place(fleet.file, key=("limit",)))
        for ship in offered:
            if ship.cost <= 0:
                problem = f"{quoted(ship.title)} costs nothing, so any number would fit."
                raise input_error("bad-option", f"{problem} Leave it out.")
        self.room = max(0, fleet.limit - fleet.cost)
        self._limit = fleet.limit
        self._rules = fleet.book.rules
        self._present = list(map(ship_scope, fleet.fielded_ships))
        self._offered = list(map(ship_scope, offered))

    def allow(self, counts: Counts) -> bool:
        """Return whether the fleet would be legal with these."""
        filled = self._scope(counts)
        required = (rule.that for rule in self._rules.require_of_fleet if rule.severity == "error")
        return all(holds(filled) for holds in required) and not self._exceeds_a_cap(filled)

    def is_over_a_cap(self, counts: Counts) -> bool:
        """Return whether these are more of some kind than a fleet may have."""
        return bool(self._rules.most) and self._exceeds_a_cap(self._scope(counts))

    def _exceeds_a_cap(self, filled: Scope) -> bool:
        return any(any(excesses(cap, filled, "")) for cap in self._rules.most)

    def _scope(self, counts: Counts) -> Scope:
        formula_budget.begin_run()  # a search has limits of its own
        ships = list(self._present)
        for scope, count in zip(self._offered, counts, strict=True):
            ships += [scope] * count
        return fleet_scope(self._limit, ships)


def fill_fleet(fleet: Fleet, offered: Sequence[Ship]) -> Fill:
    """Find how many of each ship bring the fleet closest to its limit, within its rules."""
    rules = FillRules(fleet, offered)
    return fill([ship.cost for ship in offered], rules.room, rules.allow)


def fill(prices: Sequence[Number], room: Number, allowed: Callable[[Counts], bool]) -> Fill:
    """Find the counts whose prices come closest to `room`, among those that are `allowed`."""
    scale = math.lcm(*(price.denominator for price in prices))
    unit = math.gcd(*(int(price * scale) for price in prices))
    # Work in whole multiples of that unit, so that a set of totals can be the bits of an integer.
    costs = [int(price * scale) // unit for price in prices]
    budget = int(room * scale // unit)
    if budget > min(_MOST_STEPS, limits.SHIPS * max(costs)):
        message = f"that would take over {limits.SHIPS:,} ships. Lower the limit."
        raise input_error("too-large", message)
    reachable = _reachable_totals(costs, budget)
    best_total = reachable[0].bit_length() - 1
    best = _most_varied(costs, best_total, reachable[0])
    return Fill(best) if allowed(best) else _search(costs, budget, reachable, allowed)


def _reachable_totals(costs: Sequence[int], budget: int) -> list[int]:
    """Return a bit set for each design: the totals that it and those after it can make."""
    mask, reachable = (2 << budget) - 1, [1]
    for cost in reversed(costs):
        totals = reachable[0]
        while cost <= budget:
            totals |= (totals << cost) & mask
            cost *= 2
        reachable.insert(0, totals)
    return reachable


def _most_varied(costs: Sequence[int], total: int, reachable: int) -> Counts:
    """Make this total from as many different designs as possible, and then as evenly."""
    bits = f"{reachable:b}"[::-1]  # bits[n] is "1" if n can be made
    completable = int(bits[: total + 1], 2)  # bit n is set if the total less n can be made
    mask = (2 << total) - 1
    sums = [[1]]  # sums[i][k]: the totals of one ship each from k of the first i designs
    for cost in costs:
        row = [*sums[-1], 0]
        for k, totals in enumerate(sums[-1], start=1):
            row[k] |= (totals << cost) & mask
        sums.append(row)
    kinds = max(k for k, totals in enumerate(sums[-1]) if totals & completable)
    subtotal = (sums[-1][kinds] & completable).bit_length() - 1
    counts, left = [0] * len(costs), total - subtotal
    # Walk back through the table, to find which designs made that subtotal.
    for index in reversed(range(len(costs))):
        if kinds > index or not sums[index][kinds] >> subtotal & 1:
            counts[index] = 1
            kinds -= 1
            subtotal -= costs[index]
    # Spend the rest on whichever design has the fewest ships so far.
    while left:
        fitting = (i for i, cost in enumerate(costs) if cost <= left and bits[left - cost] == "1")
        index = min(fitting, key=lambda i: (counts[i], -costs[i]))
        counts[index] += 1
        left -= costs[index]
    return tuple(counts)


def _search(
    costs: Sequence[int], budget: int, reachable: Sequence[int], allowed: Callable[[Counts], bool]
) -> Fill:
    """Try random fleets to get one to beat, and then every better total, highest first."""

    def rank(counts: Counts) -> tuple[int, int]:
        return sum(n * cost for n, cost in zip(counts, costs, strict=True)), sum(map(bool, counts))

    deadline, rng = time.monotonic() + _SECONDS, random.Random(0)
    best: Counts | None = None
    for _ in range(3000):
        guess = _random_counts(costs, budget, rng)
        if (best is None or rank(guess) > rank(best)) and allowed(guess):
            best = guess
        if time.monotonic() > deadline - _SECONDS / 2:
            break
    for total in range(budget, rank(best)[0] if best else -1, -1):
        for counts in _counts_for_total(costs, total, reachable):
            if (best is None or rank(counts) > rank(best)) and allowed(counts):
                best = counts
            if time.monotonic() > deadline:
                return Fill(best, proven=best is not None and rank(best)[0] == total)
        if best and rank(best)[0] == total:
            break
    return Fill(best)


def _random_counts(costs: Sequence[int], budget: int, rng: random.Random) -> Counts:
    counts = [0] * len(costs)
    order = rng.sample(range(len(costs)), rng.randint(1, len(costs)))
    for index in order:
        fits = budget // costs[index]
        counts[index] = fits if index == order[-1] and rng.random() < 0.8 else rng.randint(0, fits)
        budget -= counts[index] * costs[index]
    return tuple(counts)


def _counts_for_total(
    costs: Sequence[int], total: int, reachable: Sequence[int]
) -> Iterator[Counts]:
    """Yield every way to make exactly this total."""
    if not reachable[0] >> total & 1:
        return
    if not costs:
        yield ()
        return
    for count in range(total // costs[0] + 1):
        for rest in _counts_for_total(costs[1:], total - count * costs[0], reachable[1:]):
            yield count, *rest
