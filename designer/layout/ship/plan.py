"""Frames in their berths, in the hull that was grown round them."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from designer.layout.frame import Frame, Placed, Unpainted, require
from designer.layout.look import Look
from designer.layout.shapes import Point
from designer.layout.ship.hull import Hull, Lines, bounds, grow
from designer.layout.ship.packing import Berth
from designer.layout.ship.painting import painted

_INK = 0.25  # half of the heaviest line
_STEPS = 8


class Plan(NamedTuple):
    """A ship that is ready to be put on a card. Its `outlines` are of the starboard side."""

    items: tuple[Placed, ...]
    outlines: Sequence[Sequence[Point]]
    top: float
    foot: float
    half: float
    hull: Hull | None

    @property
    def length(self) -> float:
        """From the tip of its bow to the end of its stern."""
        return self.foot - self.top

    def clear_of(self, x: float, y: float, radius: float) -> bool:
        """Whether no outline comes into this circle."""
        return not any(
            _distance((x, y), a, b) < radius
            for outline in self.outlines
            for a, b in pairwise(outline)
            if max(a[0], b[0]) > x - radius and min(a[1], b[1]) < y + radius
        )

    def framed(self, width: float, above: float = 0) -> Frame:
        """The ship in the middle of a width, with so much room over its bow."""
        ship = width / 2, above - self.top, Frame(0, 0, self.items)
        return Frame(width, above + self.length, (ship,))


def plan_of(
    frames: Sequence[Frame], berths: tuple[Berth, ...], lines: Lines, width: float, look: Look
) -> Plan:
    """The frames in their berths, with as much hull as the look has. Raises TooNarrowError."""
    items: list[Placed] = [
        (berth.x - frame.width / 2, berth.top, frame)
        for frame, berth in zip(frames, berths, strict=True)
    ]
    if look.hull == "none":
        outlines = [_side(berth) for berth in berths] or [[(0.0, 0.0)]]
        plan = Plan(tuple(items), outlines, *bounds(outlines), None)
    else:
        room = round(width / 2 - _INK - 0.05, 1)
        hull = grow(lines, berths, room, ornaments=look.hull == "full", stout=look.girth > 1)
        top, foot, half = hull.bounds
        paint = 0, 0, Unpainted(partial(painted, hull))
        plan = Plan((*items, paint), hull.outlines, top - _INK, foot + _INK, half + _INK, hull)
    require(2 * plan.half, width)
    return plan


def _side(berth: Berth) -> list[Point]:
    """Half of a berth's border, with points along it as a curved hull has."""
    across = [berth.reach * step / _STEPS for step in range(_STEPS + 1)]
    down = [berth.top + (berth.foot - berth.top) * step / _STEPS for step in range(1, _STEPS)]
    return [
        *((x, berth.top) for x in across),
        *((berth.reach, y) for y in down),
        *((x, berth.foot) for x in reversed(across)),
    ]


def _distance(point: Point, a: Point, b: Point) -> float:
    """From a point to the nearest part of a line."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(max(along, 0), 1)
    return math.dist(point, (a[0] + along * dx, a[1] + along * dy))
