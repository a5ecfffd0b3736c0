"""Outlines. Bearings are degrees clockwise from the bow, which is at the top."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise

from designer.layout.frame import Path
from designer.rules.silhouette import Node

Point = tuple[float, float]

_CLOSE = Path("Z", ())


def polar(radius: float, bearing: float) -> Point:
    """The point at a distance and a bearing from the origin."""
    angle = math.radians(bearing)
    return radius * math.sin(angle), -radius * math.cos(angle)


def polyline(*points: Point) -> Path:
    """An open path through the points."""
    return Path("M" + "L" * (len(points) - 1), chain.from_iterable(points))


def polygon(*points: Point) -> Path:
    """A closed path through the points."""
    return Path("M" + "L" * (len(points) - 1) + "Z", chain.from_iterable(points))


def curve(nodes: Sequence[Node], closed: bool = False) -> Path:
    """A path of lines and curves. Midway between two nodes that pull lies a point of the curve."""
    verbs, numbers, pulled = "", list[float](), False
    for x, y, pulls in nodes:
        if pulled:
            ax, ay, pull_x, pull_y = numbers[-4:]
            bx, by = ((pull_x + x) / 2, (pull_y + y) / 2) if pulls else (x, y)
            numbers[-2:] = (ax + 2 * pull_x) / 3, (ay + 2 * pull_y) / 3
            numbers += (bx + 2 * pull_x) / 3, (by + 2 * pull_y) / 3, bx, by
        if pulls or not pulled:
            verbs += "C" if pulls else "L"
            numbers += x, y
        pulled = pulls
    return Path(f"M{verbs[1:]}{'Z' * closed}", numbers)


def traced(nodes: Sequence[Node], steps: int = 5) -> list[Point]:
    """Points along the line through the nodes, with so many to each curve."""
    points, pull = list[Point](), None
    for x, y, pulls in nodes:
        if pull:
            (ax, ay), (cx, cy) = points[-1], pull
            bx, by = ((cx + x) / 2, (cy + y) / 2) if pulls else (x, y)
            points += [
                (a * ax + c * cx + b * bx, a * ay + c * cy + b * by) for a, c, b in _blends(steps)
            ]
            points.append((bx, by))
        elif not pulls:
            points.append((x, y))
        pull = (x, y) if pulls else None
    return points


@cache
def _blends(steps: int) -> list[tuple[float, float, float]]:
    """How much of a curve's start, pull and end there is in each point along it."""
    return [((1 - t) ** 2, 2 * t * (1 - t), t * t) for t in (n / steps for n in range(1, steps))]


def sampled(path: Path, steps: int) -> list[Point]:
    """Points along an outline, with so many to each of its lines and curves."""
    points: list[complex] = []
    start = 0j
    for verb, numbers in path.steps:
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if verb == "M":
            start = given[0]
            points.append(start)
        else:
            controls = [points[-1], *(given or [start])]
            points += [_along(controls, step / steps) for step in range(1, steps + 1)]
    return [(point.real, point.imag) for point in points]


def _along(controls: Sequence[complex], share: float) -> complex:
    """The point so far along a line or a Bézier curve, by de Casteljau's method."""
    while len(controls) > 1:
        controls = [a + (b - a) * share for a, b in pairwise(controls)]
    return controls[0]


def both_sides(half: Sequence[Node]) -> list[Node]:
    """A starboard half from bow to stern, and then its port twin back again."""
    return [*half, *[(-x, y, pulls) for x, y, pulls in reversed(half)]]


@lru_cache(maxsize=512)
def line(dx: float, dy: float = 0) -> Path:
    """A straight line from the origin."""
    return polyline((0, 0), (dx, dy))


def joined(*paths: Path) -> Path:
    """Several paths as one."""
    numbers = chain.from_iterable([path.numbers for path in paths])
    return Path("".join([path.verbs for path in paths]), numbers)


def moved(path: Path, scale: float = 1, dx: float = 0, dy: float = 0, turn: float = 0) -> Path:
    """A path scaled, turned clockwise about the origin, and then shifted."""
    cos, sin = math.cos(math.radians(turn)) * scale, math.sin(math.radians(turn)) * scale
    points = zip(path.numbers[::2], path.numbers[1::2], strict=True)
    turned = [(x * cos - y * sin + dx, x * sin + y * cos + dy) for x, y in points]
    return Path(path.verbs, chain.from_iterable(turned))


def _curves(radius: float, start: float, end: float) -> Path:
    """The steps of an arc, for a pen that is already at its start."""
    pieces = max(1, math.ceil(abs(end - start) / 90 - 1e-9))
    sweep = (end - start) / pieces
    reach = 4 / 3 * math.tan(math.radians(sweep) / 4)
    numbers: list[float] = []
    for piece in range(pieces):
        ax, ay = polar(radius, start + piece * sweep)
        bx, by = polar(radius, start + (piece + 1) * sweep)
        numbers += ax - ay * reach, ay + ax * reach, bx + by * reach, by - bx * reach, bx, by
    return Path("C" * pieces, numbers)


def arc(radius: float, start: float, end: float) -> Path:
    """Part of a circle about the origin, from one bearing to another."""
    return joined(Path("M", polar(radius, start)), _curves(radius, start, end))


def circle(radius: float) -> Path:
    """A circle about the origin."""
    return joined(arc(radius, 0, 360), _CLOSE)


def sector(inner: float, outer: float, start: float, end: float) -> Path:
    """The part of a ring between two bearings, or a wedge if `inner` is 0."""
    back = [_curves(inner, end, start)] if inner else []
    return joined(arc(outer, start, end), Path("L", polar(inner, end)), *back, _CLOSE)


def regular(sides: int, radius: float, first: float = 0) -> Path:
    """A regular polygon about the origin, with a corner at the bearing `first`."""
    return polygon(*(polar(radius, first + 360 * side / sides) for side in range(sides)))


@lru_cache(maxsize=64)
def star(points: int, outer: float, inner: float) -> Path:
    """A star about the origin, with one point towards the bow."""
    corners = range(2 * points)
    return polygon(*(polar(inner if i % 2 else outer, 180 * i / points) for i in corners))


def cog(teeth: int, outer: float, inner: float) -> Path:
    """A toothed wheel about the origin."""
    profile = ((inner, -0.3), (outer, -0.2), (outer, 0.2), (inner, 0.3))
    corners = (polar(r, 360 * (i + part) / teeth) for i in range(teeth) for r, part in profile)
    return polygon(*corners)


@lru_cache(maxsize=2048)
def rectangle(width: float, height: float, radius: float = 0) -> Path:
    """A rectangle from its top left corner, with rounded corners."""
    if not radius:
        return polygon((0, 0), (width, 0), (width, height), (0, height))
    return rounded(((0, 0), (width, 0), (width, height), (0, height)), radius)


def rounded(points: tuple[Point, ...], radius: float) -> Path:
    """A polygon with each corner cut back by `radius` and curved."""

    def toward(a: Point, b: Point) -> tuple[Point, Point]:
        """Where the curve at `a` meets the side that leads to `b`, and its handle there."""
        part = min(radius / (math.dist(a, b) or 1), 0.5)
        (x, y), dx, dy, handle = a, b[0] - a[0], b[1] - a[1], 0.45 * part
        return (x + dx * part, y + dy * part), (x + dx * handle, y + dy * handle)

    numbers: list[float] = []
    for index, corner in enumerate(points):
        before, after = points[index - 1], points[(index + 1) % len(points)]
        (start, first), (end, second) = toward(corner, before), toward(corner, after)
        numbers += *start, *first, *second, *end
    return Path("MC" + "LC" * (len(points) - 1) + "Z", numbers)


def slab(width: float, height: float, radius: float = 0) -> Path:
    """A rectangle about the origin."""
    return moved(rectangle(width, height, radius), 1, -width / 2, -height / 2)
