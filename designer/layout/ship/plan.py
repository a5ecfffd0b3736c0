"""A laid-out ship: its symbols in position, and the hull that was grown round them."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple

from designer.layout.frame import Frame, Placed, Unpainted, require_width
from designer.layout.look import Look
from designer.layout.shapes import Point
from designer.layout.ship.hull import Hull, HullDesign, Trace, bounds, grow
from designer.layout.ship.painting import paint_hull
from designer.layout.ship.positions import Packing, SymbolPosition
from designer.rules.silhouette import Node

_STROKE_MARGIN = 0.25  # half of the heaviest line
_STEPS = 8  # points along each side of a symbol's outline


class Plan(NamedTuple):
    """A ship that is ready to be put on a card. Its `outlines` are of the starboard side."""

    items: tuple[Placed, ...]
    outlines: Sequence[Trace]
    top: float
    bottom: float
    half_width: float
    hull: Hull | None

    @property
    def length(self) -> float:
        """The distance from the tip of its bow to the end of its stern."""
        return self.bottom - self.top

    def headroom(self, x: float, y: float, radius: float, most: float) -> int:
        """Return how far forward a circle must move to clear the ship: whole mm, up to `most`."""
        left, bottom, shift = x - radius, y + radius, 0
        if left >= self.half_width:
            return 0
        segments = chain.from_iterable(map(pairwise, self.outlines))
        near = [
            (a, b)
            for a, b in segments
            if (a[1] < bottom or b[1] < bottom) and (a[0] > left or b[0] > left)
        ]
        while shift < most and any(_distance(x, y - shift, a, b) < radius for a, b in near):
            shift += 1
        return shift

    def framed(self, width: float, above: float = 0) -> Frame:
        """Centre the ship in a frame of this width, with the room `above` its bow."""
        ship = width / 2, above - self.top, Frame(0, 0, self.items)
        return Frame(width, above + self.length, (ship,))


def build_plan(
    frames: Sequence[Frame], packing: Packing, lines: HullDesign, width: float, look: Look
) -> Plan:
    """Place the frames, and grow whatever hull the look asks for. Raises TooNarrowError."""
    items: list[Placed] = [
        (position.x - frame.width / 2, position.top, frame)
        for frame, position in zip(frames, packing.positions, strict=True)
    ]
    if look.hull == "none":
        outlines = [half_outline(position) for position in packing.positions] or [[(0.0, 0.0)]]
        plan = Plan(tuple(items), outlines, *bounds(outlines), hull=None)
    else:
        room = round(width / 2 - _STROKE_MARGIN - 0.05, 1)
        hull = grow(lines, packing, room, ornaments=look.hull == "full", stout=look.girth > 1)
        top, bottom, half_width = hull.bounds
        paint = 0, 0, Unpainted(partial(paint_hull, hull))
        plan = Plan(
            items=(*items, paint),
            outlines=hull.outlines,
            top=top - _STROKE_MARGIN,
            bottom=bottom + _STROKE_MARGIN,
            half_width=half_width + _STROKE_MARGIN,
            hull=hull,
        )
    require_width(2 * plan.half_width, width)
    return plan


def half_outline(position: SymbolPosition) -> list[Point]:
    """Return points round the starboard half of a symbol's rectangle, to stand in for a hull."""
    xs = [position.reach * step / _STEPS for step in range(_STEPS + 1)]
    ys = [
        position.top + (position.bottom - position.top) * step / _STEPS for step in range(1, _STEPS)
    ]
    return [
        *((x, position.top) for x in xs),
        *((position.reach, y) for y in ys),
        *((x, position.bottom) for x in reversed(xs)),
    ]


def _distance(x: float, y: float, a: Point | Node, b: Point | Node) -> float:
    """Return the distance from a point to the line segment from `a` to `b`."""
    x, y, dx, dy = x - a[0], y - a[1], b[0] - a[0], b[1] - a[1]
    along = min(max((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0), 1)
    return math.hypot(x - along * dx, y - along * dy)
