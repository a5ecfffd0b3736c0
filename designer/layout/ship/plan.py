"""Frames in their berths, in the hull that was grown round them."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from designer.layout.frame import Frame, Placed, Unpainted, require
from designer.layout.look import Look
from designer.layout.shapes import Point
from designer.layout.ship.hull import Hull, Lines, Trace, bounds, grow
from designer.layout.ship.painting import paint_hull
from designer.layout.ship.positions import Packing, SymbolPosition
from designer.rules.silhouette import Node

_INK = 0.25  # half of the heaviest line
_STEPS = 8


class Plan(NamedTuple):
    """A ship that is ready to be put on a card. Its `outlines` are of the starboard side."""

    items: tuple[Placed, ...]
    outlines: Sequence[Trace]
    top: float
    foot: float
    half: float
    hull: Hull | None

    @property
    def length(self) -> float:
        """From the tip of its bow to the end of its stern."""
        return self.foot - self.top

    def headroom(self, x: float, y: float, radius: float, most: float) -> int:
        """How many millimetres a circle must go forward to clear the ship. It stops at `most`."""
        left, foot, moved = x - radius, y + radius, 0
        if left >= self.half:
            return 0
        near = [
            (a, b)
            for outline in self.outlines
            for a, b in pairwise(outline)
            if (a[1] < foot or b[1] < foot) and (a[0] > left or b[0] > left)
        ]
        while moved < most and any(_distance(x, y - moved, a, b) < radius for a, b in near):
            moved += 1
        return moved

    def framed(self, width: float, above: float = 0) -> Frame:
        """The ship in the middle of a width, with so much room over its bow."""
        ship = width / 2, above - self.top, Frame(0, 0, self.items)
        return Frame(width, above + self.length, (ship,))


def plan_of(
    frames: Sequence[Frame], packing: Packing, lines: Lines, width: float, look: Look
) -> Plan:
    """The frames in their berths, with as much hull as the look has. Raises TooNarrowError."""
    items: list[Placed] = [
        (berth.x - frame.width / 2, berth.top, frame)
        for frame, berth in zip(frames, packing.berths, strict=True)
    ]
    if look.hull == "none":
        outlines = [_side(berth) for berth in packing.berths] or [[(0.0, 0.0)]]
        plan = Plan(tuple(items), outlines, *bounds(outlines), None)
    else:
        room = round(width / 2 - _INK - 0.05, 1)
        hull = grow(lines, packing, room, ornaments=look.hull == "full", stout=look.girth > 1)
        top, foot, half = hull.bounds
        paint = 0, 0, Unpainted(partial(paint_hull, hull))
        plan = Plan((*items, paint), hull.outlines, top - _INK, foot + _INK, half + _INK, hull)
    require(2 * plan.half, width)
    return plan


def _side(berth: SymbolPosition) -> list[Point]:
    """Half of a berth's border, with points along it as a curved hull has."""
    across = [berth.reach * step / _STEPS for step in range(_STEPS + 1)]
    down = [berth.top + (berth.foot - berth.top) * step / _STEPS for step in range(1, _STEPS)]
    return [
        *((x, berth.top) for x in across),
        *((berth.reach, y) for y in down),
        *((x, berth.foot) for x in reversed(across)),
    ]


def _distance(x: float, y: float, a: Point | Node, b: Point | Node) -> float:
    """From a point to the nearest part of a line."""
    x, y, dx, dy = x - a[0], y - a[1], b[0] - a[0], b[1] - a[1]
    along = min(max((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0), 1)
    return math.hypot(x - along * dx, y - along * dy)
