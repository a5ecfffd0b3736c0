"""One of a family's drawings, stretched over a length of ship."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from designer.layout.shapes import Point, traced
from designer.rules.silhouette import Drawing, Family, Node, Stroke

_FULL = 10  # a drawing's units over the symbols that it holds
_NEAR, _LEAST_SCALE = 2, 0.85  # so near its symbols, a drawing shrinks no further than this
_MOST_TILES = 60


class Fixture(NamedTuple):
    """A shape of one kind on the starboard side, or several that a stroke was repeated into."""

    kind: str
    outlines: Sequence[Sequence[Node]]
    is_curved: bool


# Where a node falls, as shares: of a part's half width and its reach; and of its length, and the
# scales just beyond it and at its ends. Then whether it pulls.
_Shares = tuple[float, float, float, float, float, bool]
_Prepared = tuple[Stroke, list[_Shares], bool]


def _shares(node: Node) -> _Shares:
    x, y, pulls = node
    across, down = min(x, _FULL), min(max(y, 0), _FULL)
    near = min(max(y - down, -_NEAR), _NEAR)
    return across / _FULL, x - across, down / _FULL, near, y - down - near, pulls


class Pattern:
    """A drawing with all that can be worked out about it before it is put on a ship."""

    def __init__(self, drawing: Drawing) -> None:
        self.edge = list(map(_shares, drawing.edge))
        self.under = list(map(_prepared, drawing.under))
        self.deck = list(map(_prepared, drawing.deck))
        outboard = (stroke for stroke in drawing.under if stroke.mode not in ("at", "across"))
        widths = (max(stroke.nodes)[0] + _girth(stroke) for stroke in outboard)
        self.overhang = max(widths, default=0) - _FULL  # in the drawing's own units
        plain = [node for stroke in drawing.under if not stroke.mode for node in stroke.nodes]
        self.ends = {False: _ends(drawing.edge), True: _ends([*drawing.edge, *plain])}


@lru_cache(maxsize=256)
def pattern_of(family: Family, slot: str, choice: int) -> Pattern:
    """One of a family's drawings for a part of a ship."""
    return Pattern(family.drawings[slot][choice])


def _prepared(stroke: Stroke) -> _Prepared:
    """A stroke; its nodes and then the points that its sizes name; and whether it has curves."""
    _, nodes, mode, sizes = stroke
    points = [*nodes, *((0, y, False) for y in sizes[1:] if mode == "along")]
    if mode == "at":
        points = [(sizes[0], sizes[1], False)]
    return stroke, list(map(_shares, points)), mode == "taper" or any(p for _, _, p in nodes)


def _ends(nodes: Sequence[Node]) -> list[_Shares]:
    """The first and last points of the ship's length that an outline surely comes to."""
    down = [y for _, y, pulls in nodes if not pulls]
    return [_shares((0, y, False)) for y in (min(down), max(down))] if down else []


@dataclass
class Part:
    """A drawing that stretches where it holds symbols, and only scales beyond them."""

    pattern: Pattern
    top: float
    foot: float
    half: float  # the width of its starboard half
    scale: float
    ends: float  # the scale of what lies fore and aft of it
    reach: float  # the scale of what lies outboard of it

    def _placed(self, nodes: Sequence[_Shares], reach: float) -> list[Node]:
        half, top, length = self.half, self.top, self.foot - self.top
        near, ends = max(self.scale, _LEAST_SCALE), self.ends
        return [
            (a * half + b * reach, top + c * length + d * near + e * ends, pulls)
            for a, b, c, d, e, pulls in nodes
        ]

    def edge(self) -> list[Node]:
        """Its stretch of the hull's starboard side."""
        return self._placed(self.pattern.edge, min(self.scale, self.ends))

    def ends_at(self, ornaments: bool) -> list[float]:
        """Points of the ship's length that it surely comes to, fore and aft."""
        return [y for _, y, _ in self._placed(self.pattern.ends[ornaments], 0)]

    def fixtures(self, strokes: Sequence[_Prepared]) -> list[Fixture]:
        """These strokes of its pattern, as they fall on the ship."""
        return [
            Fixture(stroke.kind, self._outlines(stroke, self._placed(shares, self.reach)), curved)
            for stroke, shares, curved in strokes
        ]

    def _outlines(self, stroke: Stroke, placed: list[Node]) -> list[list[Node]]:
        _, nodes, mode, sizes = stroke
        if not mode:
            return [placed]
        if mode == "taper":
            return [_tapered(traced(placed, 6), sizes[0] * self.scale)]
        if mode == "at":
            (left, top, _), scale = placed[0], self.scale
            return [[(left + x * scale, top + y * scale, pulls) for x, y, pulls in nodes]]
        if mode == "along":
            *placed, (_, start, _), (_, end, _) = placed
            tile = [(x, y, pulls) for (x, _, _), (_, y, pulls) in zip(placed, nodes, strict=True)]
            return [
                [(x, at + y * step, pulls) for x, y, pulls in tile]
                for at, step in self._tiles(start, end, sizes[0])
            ]
        start, end = (size / _FULL * self.half for size in sizes[1:])
        tile = [(x, y, pulls) for (x, _, _), (_, y, pulls) in zip(nodes, placed, strict=True)]
        return [
            [(at + x * step, y, pulls) for x, y, pulls in tile]
            for at, step in self._tiles(start, end, sizes[0])
            if at > -0.01  # the rest are the mirror's
        ]

    def _tiles(self, start: float, end: float, pitch: float) -> list[tuple[float, float]]:
        """The middle and length of each tile, last first, so that each overlaps the next."""
        count = min(max(1, round(abs(end - start) / pitch / self.scale)), _MOST_TILES)
        step = (end - start) / count
        return [(start + step * (index + 0.5), step) for index in reversed(range(count))]


def _girth(stroke: Stroke) -> float:
    return stroke.sizes[0] / 3 if stroke.mode == "taper" else 0


def _tapered(spine: Sequence[Point], root: float) -> list[Node]:
    """A tendril: a line that is thick at its root, and drawn out to a point."""
    run = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(spine))]
    left, right = [], []
    for ((x, y), (next_x, next_y)), gone in zip(pairwise(spine), run, strict=False):
        length = math.hypot(next_x - x, next_y - y) or 1
        half = root / 2 * (1 - gone / (run[-1] or 1)) ** 0.85 / length
        dx, dy = (next_y - y) * half, (x - next_x) * half
        left.append((x + dx, y + dy, gone > 0))
        right.append((x - dx, y - dy, gone > 0))
    return [*left, (*spine[-1], False), *reversed(right)]
