"""Pack symbols in rows: each where it points, port mirroring starboard, and the bow narrow."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import chain, product, zip_longest
from operator import attrgetter
from typing import NamedTuple

from designer.layout.frame import TooNarrowError, require_width
from designer.layout.shapes import Point
from designer.layout.ship.outboard import Waist, place_outboard, waist_for
from designer.layout.ship.positions import GAP_ACROSS, GAP_DOWN, Packing, SymbolPosition

ALL_ROUND = 80.0  # all-round mounts sit aft of the bow quarters, and ahead of the broadsides
INTERNAL = 200.0  # what has no arcs sits aft of every weapon
STERN = 300.0  # each of these is the middle of one of the last rows
_SAME_ROW = 60  # the most that the stations of a row's weapons may differ
_SAME_SIZE = 2.6  # items whose heights differ by less than this may pair off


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
    is_outboard: bool = False  # it lies alongside the rows, on its own side
    is_group: bool = False  # of boxes. It points nowhere, and so may leave the centre line


class _Unit:
    """One item for the centre line, or a port and a starboard one. Either of those may be None."""

    __slots__ = ("height", "is_group", "kind", "members", "outward", "span", "station", "width")

    def __init__(self, items: Sequence[Item], *members: int | None) -> None:
        present = [items[index] for index in members if index is not None]
        one, other = present[0], present[-1]
        self.members, self.kind = members, items[members[0] or 0].kind
        self.is_group = one.is_group
        self.station = station = min(one.station, other.station)
        self.width, self.height = max(one.width, other.width), max(one.height, other.height)
        self.span = len(members) * (self.width + GAP_ACROSS)  # what it adds to the width of a row
        # A sort key: broadsides go outermost, then other weapons, and internal systems innermost.
        self.outward = math.sin(math.radians(station)) + 1 if one.side else station < INTERNAL


class _Row:
    """A row that is being filled: at most one unit on the centre line, and pairs outside it."""

    def __init__(self, limit: float, *units: _Unit) -> None:
        self.limit = limit  # how wide it should be
        self.centre: _Unit | None = None
        self.pairs: list[_Unit] = []
        self.spare = limit + GAP_ACROSS  # the width that is left for more
        self.height = 0.0
        for unit in units:
            self.add(unit)

    @property
    def units(self) -> list[_Unit]:
        """Every unit in the row, the centre one first."""
        return [self.centre, *self.pairs] if self.centre else self.pairs

    def add(self, unit: _Unit) -> None:
        """Put a unit in the middle, or on both sides."""
        if len(unit.members) == 1:
            self.centre = unit
        else:
            self.pairs.append(unit)
        self.spare -= unit.span
        self.height = max(self.height, unit.height)


class Packer:
    """Packs one ship's items. It caches its results, since a card tries several widths."""

    def __init__(self, items: tuple[Item, ...]) -> None:
        self.items, self._pinned = items, _pinned_positions(items)
        self._outboard = {
            index: item for index, item in enumerate(items) if item.is_outboard and not item.place
        }
        self._widest = max([item.width for item in items], default=0)
        area = sum([(item.width + GAP_ACROSS) * (item.height + GAP_DOWN) for item in items])
        self.ideal_beam = max(0.88 * math.sqrt(area), self._widest)  # about half of its length
        self._units: dict[tuple[float, bool], list[_Unit]] = {}
        self._packings: dict[tuple[float, float, float], Packing] = {}

    def pack(self, beam: float, room: float, taper: float) -> Packing:
        """Position every item, in rows about as wide as `beam` and never wider than `room`.

        The first row's width is `taper` times the beam. A higher taper also fills the stern rows
        more.
        """
        # Room for any pair changes nothing in the rows, so one packing serves every such width.
        is_roomy = 2 * self._widest + GAP_ACROSS <= room and not (self._pinned or self._outboard)
        key = beam, math.inf if is_roomy else room, taper
        if key not in self._packings:
            self._packings[key] = Packing(self._place_items(*key))
        require_width(2 * self._packings[key].reach, room)
        return self._packings[key]

    def _place_items(self, beam: float, room: float, taper: float) -> list[SymbolPosition]:
        items, pinned = self.items, self._pinned
        any_side = taper > 0.6
        free = [n for n in range(len(items)) if n not in pinned and n not in self._outboard]
        waist = waist_for(self._outboard.values(), beam, room)
        if (room, any_side) not in self._units:
            self._units[room, any_side] = _group_into_units(items, free, room, any_side)
        rows = _build_rows(items, self._units[room, any_side], beam, taper, waist)
        positions, obstacles = dict(pinned), list(pinned.values())
        top = 0.0
        for row in rows:
            if row is rows[-1] and row.units[0].station >= STERN:
                top = max([top, *(position.bottom - row.height for position in obstacles)])
            while True:
                placed = _place_row(row, items, top, obstacles, room)
                if placed is not None:
                    break
                top += 0.5
            positions |= placed
            top += row.height + GAP_DOWN
        positions |= place_outboard(self._outboard, list(positions.values()), list(pinned.values()))
        return in_reading_order(items, positions, free)


packer_of = lru_cache(maxsize=32)(Packer)  # sister ships share one


def _pinned_positions(items: Sequence[Item]) -> dict[int, SymbolPosition]:
    """Position the items that were placed by hand. One that touches an earlier one moves aft."""
    pinned: dict[int, SymbolPosition] = {}
    for index, item in enumerate(items):
        if not item.place:
            continue
        x, y = item.place
        top = y - item.height / 2
        while index not in pinned:
            position = SymbolPosition(x, top, item.width, item.height, item.corner)
            touched = [other for other in pinned.values() if position.touches(other)]
            if touched:
                top = touched[0].bottom + GAP_DOWN
            else:
                pinned[index] = position
    return pinned


def _group_into_units(
    items: Sequence[Item], free: Sequence[int], room: float, any_side: bool
) -> list[_Unit]:
    """Group the `free` items into singles and pairs, from bow to stern.

    With `any_side`, an item that is too wide for its own side goes on the centre line.
    """
    stations: dict[float, dict[Hashable, list[list[int]]]] = defaultdict(dict)
    for index in sorted(free, key=lambda index: (items[index].station, items[index].rank)):
        item = items[index]
        side = item.side
        if 2 * item.width + GAP_ACROSS > room:
            require_width(item.width, room)
            side = 0 if any_side else side
        by_side = stations[item.station].setdefault(item.kind, [[], [], []])
        by_side[side + 1].append(index)
    units = []
    for station, kinds in stations.items():
        odd_port, odd_starboard = list[int](), list[int]()
        for port, middle, starboard in kinds.values():
            if middle:
                is_wide = 2 * max([items[index].width for index in middle]) + GAP_ACROSS > room
                singles = len(middle) if station >= STERN or is_wide else len(middle) % 2
                units += [_Unit(items, index) for index in middle[:singles]]
                for first in range(singles, len(middle), 2):
                    units.append(_Unit(items, *middle[first : first + 2]))
            units += [_Unit(items, *pair) for pair in zip(port, starboard, strict=False)]
            odd_port += port[len(starboard) :]
            odd_starboard += starboard[len(port) :]
        units += [_Unit(items, *pair) for pair in zip_longest(odd_port, odd_starboard)]
    return units


def _build_rows(
    items: Sequence[Item], units: Sequence[_Unit], beam: float, taper: float, waist: Waist
) -> list[_Row]:
    """Build rows of weapons, then of other systems, then the stern. Small units fill gaps."""
    weapons = [unit for unit in units if unit.station < INTERNAL]
    others = [unit for unit in units if INTERNAL <= unit.station < STERN]
    stern_units = [unit for unit in units if unit.station >= STERN]
    aft = [_Row(beam, unit) for unit in stern_units]
    if taper > 0.6 and len(stern_units) == 2:
        pair = _Unit(items, *stern_units[0].members, *stern_units[1].members)
        if pair.span < beam:
            aft = [_Row(beam, pair)]
    total_area = _area(units)
    fore: list[_Row] = []

    def add_row(queue: list[_Unit]) -> None:
        """Fill a new row from the queue. Rows widen with the area ahead of them, up to the beam."""
        if fore and fore[-1].limit == beam:
            row = _Row(beam)
        else:
            area_ahead = _area(chain.from_iterable(row.units for row in fore))
            row = _Row(beam * min(1, taper + (0.25 if fore else 0) + 2.2 * area_ahead / total_area))
        first = queue[0]
        if first.station >= waist.station:
            row = _Row(min(row.limit, waist.beam))
        if not fore:  # the bow looks best with a single symbol
            foremost = (unit for unit in queue if unit.station == first.station)
            first = min(foremost, key=lambda unit: (unit.span > row.limit, len(unit.members)))
        queue.remove(first)
        row.add(first)
        _fill(row, queue, items, tallest=math.inf)
        fore.append(row)

    while weapons:
        add_row(weapons)
    if aft and taper >= 0.4:
        _flank(aft[-1], others, items)
    for row in fore:
        candidates = others[:3]  # what comes later in the queue belongs near the stern
        _fill(row, candidates, items, tallest=row.height)
        others[:3] = candidates
    for row in reversed(aft if taper > 0.5 else aft[:-1]):
        _flank(row, others, items)
    while others:
        add_row(others)
    return fore + aft


def _area(units: Iterable[_Unit]) -> float:
    return sum(unit.span * unit.height for unit in units)


def _flank(row: _Row, queue: list[_Unit], items: Sequence[Item]) -> None:
    """Move one pair from the end of the queue to a stern row, without splitting up a kind."""
    kinds = [unit.kind for unit in queue]
    candidates = [unit for unit in reversed(queue[-4:]) if kinds.count(unit.kind) == 1]
    unused = list(candidates)
    _fill(row, unused, items, tallest=row.height, max_pairs=len(row.pairs) + 1)
    queue[:] = [unit for unit in queue if unit in unused or unit not in candidates]


def _fill(
    row: _Row,
    queue: list[_Unit],
    items: Sequence[Item],
    tallest: float,
    max_pairs: float = math.inf,
) -> None:
    """Move the units that fit from the queue to the row. Two singles of similar size pair off."""
    last_station = row.units[0].station + _SAME_ROW
    unpaired = None
    for unit in list(queue):
        if last_station < unit.station < INTERNAL or row.spare < 2 or len(row.pairs) >= max_pairs:
            break
        if unit.height > tallest + 0.5 or unit.span > row.spare:
            continue
        if len(unit.members) == 2 or not row.centre:
            row.add(unit)
            queue.remove(unit)
        elif unpaired is None or not _similar_size(unpaired, unit):
            unpaired = unit if 2 * unit.span <= row.spare else unpaired
        else:
            pair = _Unit(items, *unpaired.members, *unit.members)
            if pair.span <= row.spare:
                row.add(pair)
                queue.remove(unpaired)
                queue.remove(unit)
                unpaired = None
    _pair_lone_centre(row, queue, items)


def _pair_lone_centre(row: _Row, queue: list[_Unit], items: Sequence[Item]) -> None:
    """If a row has only one internal system or group, pair it with the next of similar size."""
    centre = row.centre
    if not centre or row.pairs or not (centre.is_group or INTERNAL <= centre.station < STERN):
        return
    for unit in queue:
        if centre.is_group and not (unit.is_group and unit.station == centre.station):
            continue
        if len(unit.members) == 1 and _similar_size(unit, centre):
            pair = _Unit(items, *centre.members, *unit.members)
            if pair.span <= row.limit + GAP_ACROSS:
                row.centre = None
                row.spare += centre.span
                row.add(pair)
                queue.remove(unit)
            return


def _similar_size(one: _Unit, other: _Unit) -> bool:
    wider = max(one.width, other.width)
    return (
        abs(one.height - other.height) < _SAME_SIZE and abs(one.width - other.width) < wider / 2.5
    )


def _place_row(
    row: _Row, items: Sequence[Item], top: float, pinned: Sequence[SymbolPosition], room: float
) -> dict[int, SymbolPosition] | None:
    """Position a row's items round any pinned ones. Return None if the row must move aft."""
    height = row.height
    near = [
        other
        for other in pinned
        if other.top < top + height + GAP_DOWN and other.bottom > top - GAP_DOWN
    ]

    def place(unit: _Unit, x: float) -> dict[int, SymbolPosition]:
        positions = {}
        for centre_x, index in zip((-x, x), unit.members, strict=False):
            if index is not None:
                width, item_height, corner = items[index][:3]
                drop = max(height - max(item_height, 2 * corner), 0) / 2
                positions[index] = SymbolPosition(centre_x, top + drop, width, item_height, corner)
        return positions

    def is_blocked(positions: dict[int, SymbolPosition]) -> bool:
        return bool(near) and any(a.touches(b) for a, b in product(positions.values(), near))

    positions = place(row.centre, 0) if row.centre else {}
    if is_blocked(positions):
        return None
    edge = row.centre.width / 2 if row.centre else -GAP_ACROSS / 2
    for unit in sorted(row.pairs, key=attrgetter("outward")):
        x = edge + GAP_ACROSS + unit.width / 2
        pair = place(unit, x)
        while is_blocked(pair):
            x += 0.5
            pair = place(unit, x)
        positions |= pair
        edge = x + unit.width / 2
    if 2 * edge > room + 1e-6 and not near:
        raise TooNarrowError
    widest = min(room, max(row.limit - row.spare, 1.2 * row.limit))
    return None if near and 2 * edge > widest + 1e-6 else positions


def in_reading_order(
    items: Sequence[Item], positions: dict[int, SymbolPosition], free: Sequence[int]
) -> list[SymbolPosition]:
    """List the positions, swapping identical items so that their numbers run in reading order."""
    alike: dict[Item, list[int]] = defaultdict(list)
    for index in free:
        alike[items[index]].append(index)
    for indexes in alike.values():
        if len(indexes) > 1:
            ordered = sorted([positions[index] for index in indexes], key=attrgetter("top", "x"))
            positions |= zip(indexes, ordered, strict=True)
    return [positions[index] for index in range(len(items))]
