"""The exact odds that a Delta Vector ship lives through so many hits."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from designer.combat.chain import NEGLIGIBLE
from designer.games.delta_vector.model import Vessel
from designer.games.delta_vector.status import chart_of_ship, fatal_sets


class _Slot(NamedTuple):
    """A row of the chart, as the odds see it."""

    key: str
    weight: int  # how many of the chart's rolls hit it
    room: int  # its unmarked boxes
    fresh: bool  # it has not been hit before
    holds: int  # the chance in six that it does not explode on filling


class _State(NamedTuple):
    """How hits have fallen on the rows so far."""

    hits: int
    spill: int  # hits that pass on to the next row
    doomed: frozenset[frozenset[str]]  # the fatal sets in which no row has been spared
    unhit: bool  # some row is untouched, where that keeps the ship alive


def survival(ship: Vessel, until: int | None = None) -> list[Fraction]:
    """Return the chance of surviving 0, 1, 2... hits, up to `until` or until it is negligible."""
    chart = chart_of_ship(ship)
    rolls = chart.odds().weights
    slots = []
    for row in chart.rows:
        if not row.boxes:
            continue
        lost, explodes = ship.damage.on(row.system), row.stages[-1].explodes
        slots.append(
            _Slot(
                key=row.system,
                weight=sum(rolls.get(face, 0) for face in row.rolls),
                room=row.boxes - lost,
                fresh=not lost,
                holds=explodes - 1 if explodes and lost < row.boxes else 6,
            )
        )
    landed, total = sum(slot.weight for slot in slots), sum(rolls.values())
    if not landed:
        return [Fraction(1)] * ((until or 0) + 1)
    most_hits = sum(slot.room for slot in slots) - 1
    if until is not None:
        most_hits = min(most_hits, until)
    frail = ship.design.destroyed_when == "all-damaged"
    weights_by_hits = _surviving_weights(
        tuple(slots), frozenset(fatal_sets(ship)), frail, most_hits
    )
    alive = [Fraction(1)]
    # Of n hits, k land on rows with boxes, and the rest are superficial.
    while (alive[-1] >= NEGLIGIBLE) if until is None else (len(alive) <= until):
        n = len(alive)
        weight = sum(
            math.comb(n, k) * surviving * (total - landed) ** (n - k)
            for k, surviving in weights_by_hits.items()
            if k <= n
        )
        alive.append(Fraction(weight, total**n * 6 ** len(slots)))
    return alive


@lru_cache(maxsize=32)
def _surviving_weights(
    slots: tuple[_Slot, ...], fatal: frozenset[frozenset[str]], frail: bool, most: int
) -> Mapping[int, int]:
    """Return, for up to `most` hits, the total weight of the outcomes that the ship survives.

    Hits spill from full rows to the next, and end up in the same boxes whatever their order. So
    it is enough to count the hits on each row, going once round the chart from just after its
    first row that is not full, where nothing spills over.
    """
    weights: dict[int, int] = defaultdict(int)
    for first_unfilled in range(len(slots)):
        states = {_State(0, 0, fatal, unhit=False): 1}
        room = sum(slot.room for slot in slots)  # in the rows that are still to come
        for index in [*range(first_unfilled + 1, len(slots)), *range(first_unfilled + 1)]:
            must_fill = None if index > first_unfilled else index < first_unfilled
            following: dict[_State, int] = defaultdict(int)
            for state, count in states.items():
                more = min(most - state.hits, room - 1 - state.spill)
                for after, weight in _next_states(slots[index], state, more, must_fill, frail):
                    following[after] += count * weight
            states, room = following, room - slots[index].room
        for state, count in states.items():
            if not state.doomed and (state.unhit or not frail):
                weights[state.hits] += count
    return weights


def _next_states(
    slot: _Slot, state: _State, more: int, must_fill: bool | None, frail: bool
) -> Iterator[tuple[_State, int]]:
    """Yield the state and its weight for each number of hits that can land on one more row."""
    spared = frozenset(keys for keys in state.doomed if slot.key not in keys)
    for hits in range(more + 1):
        arriving = hits + state.spill
        full = arriving >= slot.room
        if must_fill in (None, full):
            after = _State(
                hits=state.hits + hits,
                spill=max(0, arriving - slot.room),
                doomed=state.doomed if full else spared,
                unhit=frail and (state.unhit or (slot.fresh and not arriving)),
            )
            orders = math.comb(after.hits, hits)
            yield after, orders * slot.weight**hits * (slot.holds if full else 6)
