"""A player's picture as a hull: how large to draw it, and where on it each symbol stands."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from designer.layout.frame import Picture
from designer.layout.shapes import Point
from designer.layout.ship.packing import Item, in_reading_order
from designer.layout.ship.positions import Packing, SymbolPosition

_OFF_THE_HULL = 26.0  # mm that a symbol would go, to be wholly on the picture and not wholly off it
_OFF_CENTRE = 12.0  # and that one would go, to stay on the centre line
_SIDEWAYS = 0.55  # what a millimetre across counts for, beside one fore or aft
_GRID = 0.8  # mm between the places that are tried


@dataclass(frozen=True, eq=False)
class HullPicture:
    """A picture with its bow up. `mask` is a coarse grid, with a 1 wherever the ship is."""

    picture: Picture
    mask: Sequence[bytes]

    @property
    def slenderness(self) -> float:
        """Its length over its width."""
        return self.picture.height / self.picture.width

    @cached_property
    def _sums(self) -> list[list[int]]:
        """For each corner of the grid, how many cells above and to the left of it are solid."""
        sums = [[0] * (len(self.mask[0]) + 1)]
        for row in self.mask:
            along = accumulate(row, initial=0)
            sums.append([above + own for above, own in zip(sums[-1], along, strict=True)])
        return sums

    def width_for(self, area: float) -> float:
        """Return the width at which the ship itself covers this area."""
        fill = self._sums[-1][-1] / (len(self.mask) * len(self.mask[0]))
        return math.sqrt(area / max(fill, 0.3) / self.slenderness)

    def cover(self, width: float, symbol: SymbolPosition) -> float:
        """Return the share of a symbol that lies on the ship, when that is drawn at this width."""
        columns, rows = len(self.mask[0]), len(self.mask)
        across, down = columns / width, rows / (width * self.slenderness)
        left = round((width / 2 + symbol.x - symbol.width / 2) * across)
        right = max(left + 1, round((width / 2 + symbol.x + symbol.width / 2) * across))
        top = round(symbol.top * down)
        bottom = max(top + 1, round(symbol.bottom * down))
        x0, x1 = (min(max(x, 0), columns) for x in (left, right))
        above, below = (self._sums[min(max(y, 0), rows)] for y in (top, bottom))
        solid = below[x1] - below[x0] - above[x1] + above[x0]
        return solid / ((right - left) * (bottom - top))

    def outline(self, width: float) -> list[Point]:
        """Return points down its starboard side, or its port side wherever that stands out more."""
        columns, pitch = len(self.mask[0]), width * self.slenderness / len(self.mask)
        points = [(0.0, 0.0)]
        for index, row in enumerate(self.mask):
            margin = min(row.find(1), columns - 1 - row.rfind(1)) if 1 in row else columns / 2
            reach = width * (0.5 - margin / columns)
            points += [(reach, index * pitch), (reach, (index + 1) * pitch)]
        return [*points, (0.0, width * self.slenderness)]


class _Group(NamedTuple):
    """One symbol, or a port and a starboard one, with where the usual packing has them."""

    members: Sequence[int]  # the starboard one last
    x: float
    y: float


@lru_cache(maxsize=64)
def place_on(
    hull: HullPicture, items: tuple[Item, ...], rows: Packing, width: float, room: float
) -> Packing:
    """Move symbols from their `rows` to the nearest clear places on a picture of this width.

    So each still sits where it points. Items that were placed by hand stay where they are.
    """
    pinned = [index for index, item in enumerate(items) if item.place]
    positions = {index: rows.positions[index] for index in pinned}
    groups = list(_groups(items, rows, width, width * hull.slenderness))
    # The large go first, since the small can fill what is left. Of one size, pairs go first.
    groups.sort(key=lambda group: (-items[group.members[0]].height, -len(group.members)))
    for group in groups:
        for spot in _spots(hull, items, group, width, room):
            if not any(a.touches(b) for a, b in product(spot, positions.values())):
                positions |= zip(group.members, spot, strict=True)
                break
    free = [index for index in range(len(items)) if index not in pinned]
    return Packing(in_reading_order(items, positions, free))


def _groups(items: Sequence[Item], rows: Packing, width: float, length: float) -> Iterator[_Group]:
    """Yield the free symbols, with their places in the rows stretched over the picture."""
    free = {index: rows.positions[index] for index, item in enumerate(items) if not item.place}
    if not free:
        return
    first = min(position.top for position in free.values())
    depth = max(position.bottom for position in free.values()) - first
    spread = max(1, 0.7 * width / (2 * rows.reach))
    by_place: dict[tuple[float, float], list[int]] = {}
    for index in sorted(free, key=lambda index: free[index].x):
        position = free[index]
        middle = position.top + position.height / 2 - first
        by_place.setdefault((round(abs(position.x), 1), round(middle, 1)), []).append(index)
    for (x, middle), members in by_place.items():
        side = math.copysign(1, free[members[-1]].x)
        yield _Group(members, side * x * spread, length * (0.06 + 0.88 * middle / depth))


def _spots(
    hull: HullPicture, items: Sequence[Item], group: _Group, width: float, room: float
) -> Iterator[list[SymbolPosition]]:
    """Yield every place for a group, the best first. Those astern of the picture have no end."""
    sizes = [items[index] for index in group.members]
    widest, tallest = max(item.width for item in sizes), max(item.height for item in sizes)
    is_pair = len(sizes) == 2
    nearest = widest / 2 + 0.4 if is_pair else 0
    farthest = max(min(room, width + widest) / 2 - widest / 2, nearest)
    xs = [nearest + step * _GRID for step in range(int((farthest - nearest) / _GRID) + 1)]

    def spot(x: float, y: float) -> list[SymbolPosition]:
        across = (-x, x) if is_pair else (math.copysign(x, group.x),)
        return [
            SymbolPosition(own, y - item.height / 2, item.width, item.height, item.corner)
            for own, item in zip(across, sizes, strict=True)
        ]

    def cost(place: Point) -> float:
        x, y = place
        cover = min(hull.cover(width, each) for each in spot(x, y))
        distance = math.hypot(_SIDEWAYS * (x - abs(group.x)), y - group.y)
        is_lopsided = bool(x) and not group.x
        return distance + _OFF_THE_HULL * (1 - cover) + _OFF_CENTRE * is_lopsided

    rows = max(1, int((width * hull.slenderness - tallest) / _GRID) + 1)
    ys = [tallest / 2 + step * _GRID for step in range(rows)]
    for place in sorted(product(xs, ys), key=cost):
        yield spot(*place)
    y = ys[-1]
    while True:
        y += _GRID
        yield from (spot(x, y) for x in xs)
