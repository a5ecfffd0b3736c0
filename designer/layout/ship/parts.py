"""One of a family's drawings, stretched over a length of ship."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from designer.layout.shapes import Point, traced
from designer.rules.silhouette import Drawing, Node, Stroke

_FULL = 10  # a drawing's units over the symbols that it holds
_NEAR, _LEAST_SCALE = 2, 0.85  # so near its symbols, a drawing shrinks no further than this
_MOST_TILES = 60


class Fixture(NamedTuple):
    """A shape of one kind on the starboard side, or several that a stroke was repeated into."""

    kind: str
    outlines: tuple[Sequence[Node], ...]


@dataclass
class Part:
    """A drawing that stretches where it holds symbols, and only scales beyond them."""

    drawing: Drawing
    top: float
    foot: float
    half: float  # the width of its starboard half
    scale: float
    ends: float  # the scale of what lies fore and aft of it
    reach: float  # the scale of what lies outboard of it

    def x(self, across: float, reach: float) -> float:
        """Where a drawing's x falls."""
        if across <= _FULL:
            return across / _FULL * self.half
        return self.half + (across - _FULL) * reach

    def y(self, down: float) -> float:
        """Where a drawing's y falls."""
        if 0 <= down <= _FULL:
            return self.top + down / _FULL * (self.foot - self.top)
        beyond = max(-down, down - _FULL)
        near = min(beyond, _NEAR)
        length = near * max(self.scale, _LEAST_SCALE) + (beyond - near) * self.ends
        return self.top - length if down < 0 else self.foot + length

    def edge(self) -> list[Node]:
        """Its stretch of the hull's starboard side."""
        flare = min(self.scale, self.ends)
        return [Node(self.x(x, flare), self.y(y), pulls) for x, y, pulls in self.drawing.edge]

    def ends_at(self, ornaments: bool) -> tuple[float, ...]:
        """Points of the ship's length that it surely comes to, fore and aft."""
        strokes = [each.nodes for each in self.drawing.under if ornaments and not each.mode]
        down = [y for nodes in (self.drawing.edge, *strokes) for _, y, pulls in nodes if not pulls]
        return (self.y(min(down)), self.y(max(down))) if down else ()

    def overhang(self) -> float:
        """How far outboard of it the drawing goes, in the drawing's own units."""
        strokes = (stroke for stroke in self.drawing.under if stroke.mode not in ("at", "across"))
        widths = (max(node.x for node in stroke.nodes) + _girth(stroke) for stroke in strokes)
        return max(widths, default=0) - _FULL

    def fixtures(self, strokes: Sequence[Stroke]) -> Iterator[Fixture]:
        """These strokes of its drawing, as they fall on the ship."""
        for stroke in strokes:
            if stroke.mode == "taper":
                spine = traced(self._stretched(stroke.nodes), 6)
                yield Fixture(stroke.kind, (_tapered(spine, stroke.sizes[0] * self.scale),))
            else:
                yield Fixture(stroke.kind, tuple(self._copies(stroke)))

    def _stretched(self, nodes: Sequence[Node]) -> list[Node]:
        return [Node(self.x(x, self.reach), self.y(y), pulls) for x, y, pulls in nodes]

    def _copies(self, stroke: Stroke) -> Iterator[list[Node]]:
        _, nodes, mode, sizes = stroke
        if mode == "at":
            left, top = self.x(sizes[0], self.reach), self.y(sizes[1])
            yield [Node(left + x * self.scale, top + y * self.scale, p) for x, y, p in nodes]
        elif mode == "along":
            for at, step in self._tiles(self.y(sizes[1]), self.y(sizes[2]), sizes[0]):
                yield [Node(self.x(x, self.reach), at + y * step, p) for x, y, p in nodes]
        elif mode == "across":
            start, end = (size / _FULL * self.half for size in sizes[1:])
            for at, step in self._tiles(start, end, sizes[0]):
                if at > -0.01:  # the rest are the mirror's
                    yield [Node(at + x * step, self.y(y), p) for x, y, p in nodes]
        else:
            yield self._stretched(nodes)

    def _tiles(self, start: float, end: float, pitch: float) -> Iterator[tuple[float, float]]:
        """The middle and length of each tile, last first, so that each overlaps the next."""
        count = min(max(1, round(abs(end - start) / pitch / self.scale)), _MOST_TILES)
        step = (end - start) / count
        return ((start + step * (index + 0.5), step) for index in reversed(range(count)))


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
        left.append(Node(x + dx, y + dy, pulls=gone > 0))
        right.append(Node(x - dx, y - dy, pulls=gone > 0))
    return [*left, Node(*spine[-1]), *reversed(right)]
