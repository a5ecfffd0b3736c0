"""Stretch one of a family's drawings over a length of ship."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from designer.layout.shapes import Point, trace_nodes
from designer.rules.silhouette import Drawing, Family, Node, Stroke

_FULL = 10  # in a drawing's units, its symbols span 0 to this, in both x and y
_NEAR = 2  # within this many units of its symbols, a drawing keeps at least _MIN_NEAR_SCALE
_MIN_NEAR_SCALE = 0.85
_MAX_TILES = 60


class Fixture(NamedTuple):
    """A stroke as placed on the starboard side. A repeated stroke has several outlines."""

    kind: str
    outlines: Sequence[Sequence[Node]]
    is_curved: bool


# A node as weights, so that placing it is one weighted sum. For x, they multiply a part's half
# width and its outboard scale. For y, they multiply its length, its near scale and its end scale.
# The last item is whether the node is a control point.
_Weights = tuple[float, float, float, float, float, bool]
_PreparedStroke = tuple[Stroke, list[_Weights], bool]


def _weights(node: Node) -> _Weights:
    x, y, pulls = node
    across, down = min(x, _FULL), min(max(y, 0), _FULL)
    near = min(max(y - down, -_NEAR), _NEAR)
    return across / _FULL, x - across, down / _FULL, near, y - down - near, pulls


class Pattern:
    """A drawing, with everything precomputed that does not depend on the ship."""

    def __init__(self, drawing: Drawing) -> None:
        self.edge = list(map(_weights, drawing.edge))
        self.under = list(map(_prepare, drawing.under))
        self.deck = list(map(_prepare, drawing.deck))
        outboard = (stroke for stroke in drawing.under if stroke.mode not in ("at", "across"))
        widths = (max(stroke.nodes)[0] + _taper_allowance(stroke) for stroke in outboard)
        self.overhang = max(widths, default=0) - _FULL  # in the drawing's own units
        plain = [node for stroke in drawing.under if not stroke.mode for node in stroke.nodes]
        self.ends = {False: _ends(drawing.edge), True: _ends([*drawing.edge, *plain])}


@lru_cache(maxsize=256)
def pattern_of(family: Family, slot: str, choice: int) -> Pattern:
    """Return one of a family's drawings for a slot, such as the bow."""
    return Pattern(family.drawings[slot][choice])


def _prepare(stroke: Stroke) -> _PreparedStroke:
    """Return the stroke, the weights of the points that it needs placed, and whether it curves."""
    _, nodes, mode, sizes = stroke
    points = list(nodes)
    if mode == "along":
        points += [(0, y, False) for y in sizes[1:]]
    elif mode == "at":
        points = [(sizes[0], sizes[1], False)]
    is_curved = mode == "taper" or any(pulls for _, _, pulls in nodes)
    return stroke, list(map(_weights, points)), is_curved


def _ends(nodes: Sequence[Node]) -> list[_Weights]:
    """Return the least and greatest y that an outline must reach, ignoring control points."""
    ys = [y for _, y, pulls in nodes if not pulls]
    return [_weights((0, y, False)) for y in (min(ys), max(ys))] if ys else []


@dataclass
class Part:
    """A drawing that stretches where it holds symbols, and only scales beyond them."""

    pattern: Pattern
    top: float
    bottom: float
    half_width: float
    scale: float
    end_scale: float  # for what lies fore and aft of its symbols
    outboard_scale: float  # for what lies outboard of them

    def _place(self, nodes: Sequence[_Weights], outboard: float) -> list[Node]:
        half_width, top, length = self.half_width, self.top, self.bottom - self.top
        near, end = max(self.scale, _MIN_NEAR_SCALE), self.end_scale
        return [
            (a * half_width + b * outboard, top + c * length + d * near + e * end, pulls)
            for a, b, c, d, e, pulls in nodes
        ]

    def edge(self) -> list[Node]:
        """Return its stretch of the hull's starboard side."""
        return self._place(self.pattern.edge, min(self.scale, self.end_scale))

    def ends_at(self, ornaments: bool) -> list[float]:
        """Return the least and greatest y that it is sure to reach."""
        return [y for _, y, _ in self._place(self.pattern.ends[ornaments], 0)]

    def fixtures(self, strokes: Sequence[_PreparedStroke]) -> list[Fixture]:
        """Place these strokes of its pattern on the ship."""
        return [
            Fixture(
                stroke.kind,
                self._outlines(stroke, self._place(weights, self.outboard_scale)),
                curved,
            )
            for stroke, weights, curved in strokes
        ]

    def _outlines(self, stroke: Stroke, placed: list[Node]) -> list[list[Node]]:
        _, nodes, mode, sizes = stroke
        if not mode:
            return [placed]
        if mode == "taper":
            return [_tapered(trace_nodes(placed, 6), sizes[0] * self.scale)]
        if mode == "at":
            left, top, _ = placed[0]
            return [[(left + x * self.scale, top + y * self.scale, pulls) for x, y, pulls in nodes]]
        if mode == "along":
            *placed, (_, start, _), (_, end, _) = placed
            tile = [(x, y, pulls) for (x, _, _), (_, y, pulls) in zip(placed, nodes, strict=True)]
            return [
                [(x, middle + y * step, pulls) for x, y, pulls in tile]
                for middle, step in self._tiles(start, end, sizes[0])
            ]
        # The mode is "across".
        start, end = (size / _FULL * self.half_width for size in sizes[1:])
        tile = [(x, y, pulls) for (x, _, _), (_, y, pulls) in zip(nodes, placed, strict=True)]
        return [
            [(middle + x * step, y, pulls) for x, y, pulls in tile]
            for middle, step in self._tiles(start, end, sizes[0])
            if middle > -0.01  # the mirror image supplies the rest
        ]

    def _tiles(self, start: float, end: float, pitch: float) -> list[tuple[float, float]]:
        """Return the middle and length of each tile, last first, so that each overlaps the next."""
        count = min(max(1, round(abs(end - start) / pitch / self.scale)), _MAX_TILES)
        step = (end - start) / count
        return [(start + step * (index + 0.5), step) for index in reversed(range(count))]


def _taper_allowance(stroke: Stroke) -> float:
    return stroke.sizes[0] / 3 if stroke.mode == "taper" else 0


def _tapered(spine: Sequence[Point], root: float) -> list[Node]:
    """Return the outline of a tendril along `spine`, which narrows from `root` wide to a point."""
    distances = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(spine))]
    left, right = [], []
    for ((x, y), (next_x, next_y)), distance in zip(pairwise(spine), distances, strict=False):
        length = math.hypot(next_x - x, next_y - y) or 1
        half = root / 2 * (1 - distance / (distances[-1] or 1)) ** 0.85 / length
        dx, dy = (next_y - y) * half, (x - next_x) * half
        left.append((x + dx, y + dy, distance > 0))
        right.append((x - dx, y - dy, distance > 0))
    return [*left, (*spine[-1], False), *reversed(right)]
