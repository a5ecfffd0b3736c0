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
from designer.text.words import quoted

Counts = tuple[int, ...]
_SECONDS = 3.0
_MOST_STEPS = 20_000_000  # points of room, in the finest unit that the costs need


class Fill(NamedTuple):
    """How many of each design to add, and whether that is known to be the best."""

    counts: Counts | None  # None if nothing that was tried meets the requirements
    proven: bool = True


def fill_fleet(fleet: Fleet, offered: Sequence[Ship]) -> Fill:
    """How many of each ship bring the fleet closest to its limit, within its requirements."""
    if fleet.limit is None:
        message = "this fleet has no limit to fill. Set its limit first."
        raise input_error("missing-key", message, Place(fleet.file, key=("limit",)))
    for ship in offered:
        if ship.cost <= 0:
            message = f"{quoted(ship.title)} costs nothing, so any number would fit. Leave it out."
            raise input_error("bad-option", message)
    required = [each.that for each in fleet.book.rules.require_of_fleet if each.severity == "error"]
    present, scopes = list(map(ship_scope, fleet.afloat)), list(map(ship_scope, offered))

    def allowed(counts: Counts) -> bool:
        formula_budget.begin_run()  # the search is bounded by the clock
        added = [scope for scope, count in zip(scopes, counts, strict=True) for _ in range(count)]
        whole = fleet_scope(fleet.limit, present + added)
        passed = (any(excesses(most, whole, "")) for most in fleet.book.rules.most)
        return all(requirement(whole) for requirement in required) and not any(passed)

    return fill([ship.cost for ship in offered], max(0, fleet.limit - fleet.cost), allowed)


def fill(prices: Sequence[Number], room: Number, allowed: Callable[[Counts], bool]) -> Fill:
    """The counts whose prices come closest to `room`, among those that are `allowed`."""
    scale = math.lcm(*(price.denominator for price in prices))
    unit = math.gcd(*(int(price * scale) for price in prices))
    costs, most = [int(price * scale) // unit for price in prices], int(room * scale // unit)
    if most > min(_MOST_STEPS, limits.SHIPS * max(costs)):
        message = f"that would take over {limits.SHIPS:,} ships. Lower the limit."
        raise input_error("too-large", message)
    reach = _reachable(costs, most)
    best = _mixed(costs, reach[0].bit_length() - 1, reach[0])
    return Fill(best) if allowed(best) else _searched(costs, most, reach, allowed)


def _reachable(costs: Sequence[int], most: int) -> list[int]:
    """For each design, a bit for every total that it and those after it can make."""
    mask, reach = (2 << most) - 1, [1]
    for cost in reversed(costs):
        totals = reach[0]
        while cost <= most:
            totals |= (totals << cost) & mask
            cost *= 2
        reach.insert(0, totals)
    return reach


def _mixed(costs: Sequence[int], total: int, reach: int) -> Counts:
    """This total from as many different designs as can be, and then as evenly as can be."""
    bits = f"{reach:b}"[::-1]
    rest_reachable = int(bits[: total + 1], 2)  # bit n: the total less n can be made
    mask = (2 << total) - 1
    sums = [[1]]  # sums[i][k]: what one each of k of the first i designs can make
    for cost in costs:
        last = [*sums[-1], 0]
        sums.append([own | (last[k - 1] << cost & mask if k else 0) for k, own in enumerate(last)])
    kinds = max(k for k, made in enumerate(sums[-1]) if made & rest_reachable)
    made = (sums[-1][kinds] & rest_reachable).bit_length() - 1
    counts, left = [0] * len(costs), total - made
    for index in reversed(range(len(costs))):
        if kinds > index or not sums[index][kinds] >> made & 1:
            counts[index], kinds, made = 1, kinds - 1, made - costs[index]
    while left:
        fitting = (i for i, cost in enumerate(costs) if cost <= left and bits[left - cost] == "1")
        index = min(fitting, key=lambda i: (counts[i], -costs[i]))
        counts[index] += 1
        left -= costs[index]
    return tuple(counts)


def _searched(
    costs: Sequence[int], most: int, reach: Sequence[int], allowed: Callable[[Counts], bool]
) -> Fill:
    """Random fleets give something to beat, and then every better total is tried from the top."""

    def rank(counts: Counts) -> tuple[int, int]:
        return sum(n * cost for n, cost in zip(counts, costs, strict=True)), sum(map(bool, counts))

    deadline, dice = time.monotonic() + _SECONDS, random.Random(0)
    best: Counts | None = None
    for _ in range(3000):
        guess = _guess(costs, most, dice)
        if (best is None or rank(guess) > rank(best)) and allowed(guess):
            best = guess
        if time.monotonic() > deadline - _SECONDS / 2:
            break
    for total in range(most, rank(best)[0] if best else -1, -1):
        for counts in _ways(costs, total, reach):
            if (best is None or rank(counts) > rank(best)) and allowed(counts):
                best = counts
            if time.monotonic() > deadline:
                return Fill(best, best is not None and rank(best)[0] == total)
        if best and rank(best)[0] == total:
            break
    return Fill(best)


def _guess(costs: Sequence[int], most: int, dice: random.Random) -> Counts:
    counts = [0] * len(costs)
    order = dice.sample(range(len(costs)), dice.randint(1, len(costs)))
    for index in order:
        fits = most // costs[index]
        counts[index] = (
            fits if index == order[-1] and dice.random() < 0.8 else dice.randint(0, fits)
        )
        most -= counts[index] * costs[index]
    return tuple(counts)


def _ways(costs: Sequence[int], total: int, reach: Sequence[int]) -> Iterator[Counts]:
    if not reach[0] >> total & 1:
        return
    if not costs:
        yield ()
        return
    for count in range(total // costs[0] + 1):
        for rest in _ways(costs[1:], total - count * costs[0], reach[1:]):
            yield count, *rest
