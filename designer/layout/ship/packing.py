"""Symbols packed in rows: each where it points, port mirroring starboard, and the bow narrow."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import zip_longest
from operator import attrgetter
from typing import NamedTuple

from designer.layout.frame import TooNarrowError, require
from designer.layout.shapes import Point
from designer.layout.ship.positions import ACROSS, DOWN, Packing, SymbolPosition

ALL_ROUND = 80.0  # all-round mounts sit aft of the bow quarters, and ahead of the broadsides
INTERNAL = 200.0  # what has no arcs sits aft of every weapon
STERN = 300.0  # each of these is the middle of one of the last rows
_SAME_ROW = 60  # the most that the stations of a row's weapons may differ
_SAME_SIZE = 2.6


class Item(NamedTuple):
    """Something to pack. Its `station` is how far aft it belongs, as a bearing from the bow."""

    width: float
    height: float
    corner: float
    kind: Hashable  # items of a kind pair off
    station: float
    side: int  # -1 port, 0 the centre line, 1 starboard
    rank: float  # the lower go first within a station
    place: Point | None = None  # where its middle was put by hand


class _Unit:
    """One item for the centre line, or a port and a starboard one. Either of those may be None."""

    __slots__ = ("height", "kind", "members", "outward", "span", "station", "width")

    def __init__(self, items: Sequence[Item], *members: int | None) -> None:
        held = [items[index] for index in members if index is not None]
        one, other = held[0], held[-1]
        self.members, self.kind = members, items[members[0] or 0].kind
        self.station = station = min(one.station, other.station)
        self.width, self.height = max(one.width, other.width), max(one.height, other.height)
        self.span = len(members) * (self.width + ACROSS)  # what it adds to the width of a row
        # The greater go further from the centre line.
        self.outward = math.sin(math.radians(station)) + 1 if one.side else station < INTERNAL


class _Row:
    def __init__(self, limit: float, *units: _Unit) -> None:
        self.limit = limit  # how wide it should be
        self.centre: _Unit | None = None
        self.pairs: list[_Unit] = []
        self.spare = limit + ACROSS  # the width that is left for more
        self.height = 0.0
        for unit in units:
            self.add(unit)

    @property
    def units(self) -> list[_Unit]:
        """All that is in it."""
        return [self.centre, *self.pairs] if self.centre else self.pairs

    def add(self, unit: _Unit) -> None:
        """Put a unit in the middle, or on both sides."""
        if len(unit.members) == 1:
            self.centre = unit
        else:
            self.pairs.append(unit)
        self.spare -= unit.span
        self.height = max(self.height, unit.height)

    def take_centre(self) -> None:
        """Empty its middle."""
        self.spare += self.centre.span if self.centre else 0
        self.centre = None


class Packer:
    """Packs one ship's items, which a card asks for at several widths and more than once."""

    def __init__(self, items: tuple[Item, ...]) -> None:
        self._items, self._pinned = items, _pinned(items)
        self._widest = max([item.width for item in items], default=0)
        area = sum([(item.width + ACROSS) * (item.height + DOWN) for item in items])
        self.handsome_beam = max(0.88 * math.sqrt(area), self._widest)  # about half of its length
        self._units: dict[tuple[float, bool], list[_Unit]] = {}
        self._packed: dict[tuple[float, float, float], Packing] = {}

    def pack(self, beam: float, room: float, taper: float) -> Packing:
        """A berth for each item, in rows about as wide as `beam` and never wider than `room`.

        The first row is `taper` of the beam. The more that is, the more share the last.
        """
        # Room for any pair changes nothing in the rows, so one packing serves every such width.
        is_roomy = 2 * self._widest + ACROSS <= room and not self._pinned
        key = beam, math.inf if is_roomy else room, taper
        if key not in self._packed:
            self._packed[key] = Packing(self._berths(*key))
        require(2 * self._packed[key].reach, room)
        return self._packed[key]

    def _berths(self, beam: float, room: float, taper: float) -> list[SymbolPosition]:
        items, pinned, any_side = self._items, self._pinned, taper > 0.6
        free = [index for index in range(len(items)) if index not in pinned]
        if (room, any_side) not in self._units:
            self._units[room, any_side] = _units(items, free, room, any_side)
        rows = _rows(items, self._units[room, any_side], beam, taper)
        berths, top, held = dict(pinned), 0.0, list(pinned.values())
        for row in rows:
            if row is rows[-1] and row.units[0].station >= STERN:
                top = max([top, *(berth.foot - row.height for berth in held)])
            while (placed := _berths(row, items, top, held, room)) is None:
                top += 0.5
            berths |= placed
            top += row.height + DOWN
        return _in_reading_order(items, berths, free)


packer_of = lru_cache(maxsize=32)(Packer)  # sisters share one


def _pinned(items: Sequence[Item]) -> dict[int, SymbolPosition]:
    """The berths that were chosen by hand. One that would touch an earlier one moves aft."""
    pinned: dict[int, SymbolPosition] = {}
    for index, item in enumerate(items):
        if place := item.place:
            berth = SymbolPosition(place[0], place[1] - item.height / 2, *item[:3])
            while other := next(filter(berth.touches, pinned.values()), None):
                berth = SymbolPosition(place[0], other.foot + DOWN, *item[:3])
            pinned[index] = berth
    return pinned


def _units(items: Sequence[Item], free: Sequence[int], room: float, any_side: bool) -> list[_Unit]:
    """The items in ones and twos, from bow to stern.

    With `any_side`, one that is too wide for its own side goes on the centre line.
    """
    stations: dict[float, dict[Hashable, list[list[int]]]] = defaultdict(dict)
    for index in sorted(free, key=lambda index: (items[index].station, items[index].rank)):
        width, _, _, kind, station, side, _, _ = items[index]
        if 2 * width + ACROSS > room:
            require(width, room)
            side = 0 if any_side else side
        stations[station].setdefault(kind, [[], [], []])[side + 1].append(index)
    units = []
    for station, kinds in stations.items():
        odd_port, odd_starboard = list[int](), list[int]()
        for port, middle, starboard in kinds.values():
            if middle:
                is_wide = 2 * max([items[index].width for index in middle]) + ACROSS > room
                alone = len(middle) if station >= STERN or is_wide else len(middle) % 2
                units += [_Unit(items, index) for index in middle[:alone]]
                for first in range(alone, len(middle), 2):
                    units.append(_Unit(items, *middle[first : first + 2]))
            for pair in zip(port, starboard, strict=False):
                units.append(_Unit(items, *pair))
            odd_port += port[len(starboard) :]
            odd_starboard += starboard[len(port) :]
        units += [_Unit(items, *pair) for pair in zip_longest(odd_port, odd_starboard)]
    return units


def _rows(items: Sequence[Item], units: Sequence[_Unit], beam: float, taper: float) -> list[_Row]:
    """Rows of weapons, then of all else. What is small fills the gaps in both."""
    weapons = [unit for unit in units if unit.station < INTERNAL]
    others = [unit for unit in units if INTERNAL <= unit.station < STERN]
    last = [unit for unit in units if unit.station >= STERN]
    aft = [_Row(beam, unit) for unit in last]
    if (
        taper > 0.6
        and len(last) == 2
        and (pair := _Unit(items, *last[0].members, *last[1].members)).span < beam
    ):
        aft = [_Row(beam, pair)]
    whole = sum(unit.span * unit.height for unit in units)
    fore: list[_Row] = []

    def grow(queue: list[_Unit]) -> None:
        is_full = bool(fore) and fore[-1].limit == beam
        done = whole if is_full else sum(u.span * u.height for row in fore for u in row.units)
        row = _Row(beam * min(1, taper + (0.25 if fore else 0) + 2.2 * done / whole))
        first = queue[0]
        if not fore:  # the bow is best held by one symbol
            level = (unit for unit in queue if unit.station == first.station)
            first = min(level, key=lambda unit: (unit.span > row.limit, len(unit.members)))
        queue.remove(first)
        row.add(first)
        _fill(row, queue, items, math.inf)
        fore.append(row)

    while weapons:
        grow(weapons)
    if aft and taper >= 0.4:
        _flank(aft[-1], others, items)
    for row in fore:
        first = others[:3]  # what comes last in the queue belongs near the stern
        _fill(row, first, items, row.height)
        others[:3] = first
    for row in reversed(aft if taper > 0.5 else aft[:-1]):
        _flank(row, others, items)
    while others:
        grow(others)
    return fore + aft


def _flank(row: _Row, queue: list[_Unit], items: Sequence[Item]) -> None:
    """Give a row of the stern one pair from the end of the queue, if that parts no like systems."""
    kinds = [unit.kind for unit in queue]
    whole = [unit for unit in reversed(queue[-4:]) if kinds.count(unit.kind) == 1]
    left = list(whole)
    _fill(row, left, items, row.height, most=len(row.pairs) + 1)
    queue[:] = [unit for unit in queue if unit in left or unit not in whole]


def _fill(
    row: _Row, queue: list[_Unit], items: Sequence[Item], tallest: float, most: float = math.inf
) -> None:
    """Move what the row has room for out of the queue. Two odd ones of a size make a pair."""
    last = row.units[0].station + _SAME_ROW
    waiting = None
    for unit in list(queue):
        if last < unit.station < INTERNAL or row.spare < 2 or len(row.pairs) >= most:
            break
        if unit.height > tallest + 0.5 or unit.span > row.spare:
            continue
        if len(unit.members) == 2 or not row.centre:
            row.add(unit)
            queue.remove(unit)
        elif waiting is None or not _alike(waiting, unit):
            waiting = unit if 2 * unit.span <= row.spare else waiting
        elif (pair := _Unit(items, *waiting.members, *unit.members)).span <= row.spare:
            row.add(pair)
            queue.remove(waiting)
            queue.remove(unit)
            waiting = None
    if (centre := row.centre) and INTERNAL <= centre.station < STERN and not row.pairs:
        odd = next(
            (unit for unit in queue if len(unit.members) == 1 and _alike(unit, centre)), None
        )
        if odd and (pair := _Unit(items, *centre.members, *odd.members)).span <= row.limit + ACROSS:
            row.take_centre()
            row.add(pair)
            queue.remove(odd)


def _alike(one: _Unit, other: _Unit) -> bool:
    wider = max(one.width, other.width)
    return (
        abs(one.height - other.height) < _SAME_SIZE and abs(one.width - other.width) < wider / 2.5
    )


def _berths(
    row: _Row, items: Sequence[Item], top: float, pinned: Sequence[SymbolPosition], room: float
) -> dict[int, SymbolPosition] | None:
    """The row's berths, parted round any that are pinned; or None if it must go further aft."""
    height = row.height
    near = [each for each in pinned if each.top < top + height + DOWN and each.foot > top - DOWN]

    def placed(unit: _Unit, x: float) -> dict[int, SymbolPosition]:
        berths = {}
        for at, index in zip((-x, x), unit.members, strict=False):
            if index is not None:
                width, tall, corner = items[index][:3]
                drop = max(height - max(tall, 2 * corner), 0) / 2
                berths[index] = SymbolPosition(at, top + drop, width, tall, corner)
        return berths

    def blocked(berths: dict[int, SymbolPosition]) -> bool:
        return bool(near) and any(b.touches(other) for b in berths.values() for other in near)

    berths = placed(row.centre, 0) if row.centre else {}
    if blocked(berths):
        return None
    edge = row.centre.width / 2 if row.centre else -ACROSS / 2
    for unit in sorted(row.pairs, key=attrgetter("outward")):
        x = edge + ACROSS + unit.width / 2
        while blocked(pair := placed(unit, x)):
            x += 0.5
        berths |= pair
        edge = x + unit.width / 2
    if 2 * edge > room + 1e-6 and not near:
        raise TooNarrowError
    widest = min(room, max(row.limit - row.spare, 1.2 * row.limit))
    return None if near and 2 * edge > widest + 1e-6 else berths


def _in_reading_order(
    items: Sequence[Item], berths: dict[int, SymbolPosition], free: Sequence[int]
) -> list[SymbolPosition]:
    """The berths, swapped among items that are just alike so that their numbers run in order."""
    alike: dict[Item, list[int]] = defaultdict(list)
    for index in free:
        alike[items[index]].append(index)
    for indexes in alike.values():
        if len(indexes) > 1:
            ordered = sorted([berths[index] for index in indexes], key=attrgetter("top", "x"))
            berths |= zip(indexes, ordered, strict=True)
    return [berths[index] for index in range(len(items))]
