"""Functions that build outlines. Bearings are degrees clockwise from the bow, at the top."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise, product

from designer.layout.frame import Path
from designer.rules.silhouette import Node

Point = tuple[float, float]

_CLOSE = Path("Z", ())


def polar(radius: float, bearing: float) -> Point:
    """Return the point at a distance and a bearing from the origin."""
    angle = math.radians(bearing)
    return radius * math.sin(angle), -radius * math.cos(angle)


def polyline(*points: Point) -> Path:
    """Return an open path through the points."""
    return Path("M" + "L" * (len(points) - 1), chain.from_iterable(points))


def polygon(*points: Point) -> Path:
    """Return a closed path through the points."""
    return Path("M" + "L" * (len(points) - 1) + "Z", chain.from_iterable(points))


def curve(nodes: Sequence[Node], closed: bool = False) -> Path:
    """Return a path of lines and curves through the nodes.

    A node that `pulls` is a quadratic control point. As in TrueType, the curve passes midway
    between two of those in a row.
    """
    verbs, numbers, after_control = "", list[float](), False
    for x, y, pulls in nodes:
        if after_control:  # replace the quadratic control point with two cubic ones
            ax, ay, pull_x, pull_y = numbers[-4:]
            bx, by = ((pull_x + x) / 2, (pull_y + y) / 2) if pulls else (x, y)
            numbers[-2:] = (ax + 2 * pull_x) / 3, (ay + 2 * pull_y) / 3
            numbers += (bx + 2 * pull_x) / 3, (by + 2 * pull_y) / 3, bx, by
        if pulls or not after_control:
            verbs += "C" if pulls else "L"
            numbers += x, y
        after_control = pulls
    return Path("M" + verbs[1:] + ("Z" if closed else ""), numbers)


def trace_nodes(nodes: Sequence[Node], steps: int = 5) -> list[Point]:
    """Return points along the outline through the nodes, with `steps` of them to each curve."""
    points, control = list[Point](), None
    for x, y, pulls in nodes:
        if control:
            (ax, ay), (cx, cy) = points[-1], control
            bx, by = ((cx + x) / 2, (cy + y) / 2) if pulls else (x, y)
            points += [
                (a * ax + c * cx + b * bx, a * ay + c * cy + b * by)
                for a, c, b in _quadratic_weights(steps)
            ]
            points.append((bx, by))
        elif not pulls:
            points.append((x, y))
        control = (x, y) if pulls else None
    return points


@cache
def _quadratic_weights(steps: int) -> list[tuple[float, float, float]]:
    """Return the weights of a quadratic curve's start, control and end at each inner step."""
    shares = [step / steps for step in range(1, steps)]
    return [((1 - t) ** 2, 2 * t * (1 - t), t * t) for t in shares]


def sample_path(path: Path, steps: int) -> list[Point]:
    """Return points along a path, with `steps` of them to each line and curve."""
    points: list[complex] = []
    start = 0j
    for verb, numbers in path.steps:
        step_points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if verb == "M":
            start = step_points[0]
            points.append(start)
        else:
            controls = [points[-1], *(step_points or [start])]
            points += [_bezier_point(controls, step / steps) for step in range(1, steps + 1)]
    return [(point.real, point.imag) for point in points]


def _bezier_point(controls: Sequence[complex], share: float) -> complex:
    """Return the point a share of the way along a line or Bézier curve (de Casteljau's method)."""
    while len(controls) > 1:
        controls = [a + (b - a) * share for a, b in pairwise(controls)]
    return controls[0]


def both_sides(half: Sequence[Node]) -> list[Node]:
    """Return a starboard half from bow to stern, followed by its mirror image back to the bow."""
    return [*half, *[(-x, y, pulls) for x, y, pulls in reversed(half)]]


@lru_cache(maxsize=512)
def line(dx: float, dy: float = 0) -> Path:
    """Return a straight line from the origin."""
    return polyline((0, 0), (dx, dy))


def join_paths(*paths: Path) -> Path:
    """Concatenate paths."""
    numbers = chain.from_iterable([path.numbers for path in paths])
    return Path("".join([path.verbs for path in paths]), numbers)


def transform(path: Path, scale: float = 1, dx: float = 0, dy: float = 0, turn: float = 0) -> Path:
    """Scale a path, turn it clockwise about the origin, and then shift it."""
    cos, sin = math.cos(math.radians(turn)) * scale, math.sin(math.radians(turn)) * scale
    points = zip(path.numbers[::2], path.numbers[1::2], strict=True)
    turned = [(x * cos - y * sin + dx, x * sin + y * cos + dy) for x, y in points]
    return Path(path.verbs, chain.from_iterable(turned))


def _arc_curves(radius: float, start: float, end: float) -> Path:
    """Return the curves of an arc, without the move to its start."""
    pieces = max(1, math.ceil(abs(end - start) / 90 - 1e-9))
    sweep = (end - start) / pieces
    handle = 4 / 3 * math.tan(math.radians(sweep) / 4)
    numbers: list[float] = []
    for piece in range(pieces):
        ax, ay = polar(radius, start + piece * sweep)
        bx, by = polar(radius, start + (piece + 1) * sweep)
        numbers += ax - ay * handle, ay + ax * handle, bx + by * handle, by - bx * handle, bx, by
    return Path("C" * pieces, numbers)


def arc(radius: float, start: float, end: float) -> Path:
    """Return part of a circle about the origin, from one bearing to another."""
    return join_paths(Path("M", polar(radius, start)), _arc_curves(radius, start, end))


def circle(radius: float) -> Path:
    """Return a circle about the origin."""
    return join_paths(arc(radius, 0, 360), _CLOSE)


def sector(inner: float, outer: float, start: float, end: float) -> Path:
    """Return the part of a ring between two bearings, or a wedge if `inner` is 0."""
    back = [_arc_curves(inner, end, start)] if inner else []
    return join_paths(arc(outer, start, end), Path("L", polar(inner, end)), *back, _CLOSE)


def regular_polygon(sides: int, radius: float, first: float = 0) -> Path:
    """Return a regular polygon about the origin, with a corner at the bearing `first`."""
    return polygon(*(polar(radius, first + 360 * side / sides) for side in range(sides)))


@lru_cache(maxsize=64)
def star(points: int, outer: float, inner: float) -> Path:
    """Return a star about the origin, with one point towards the bow."""
    corners = range(2 * points)
    return polygon(*(polar(inner if i % 2 else outer, 180 * i / points) for i in corners))


def cog(teeth: int, outer: float, inner: float) -> Path:
    """Return a toothed wheel about the origin."""
    profile = ((inner, -0.3), (outer, -0.2), (outer, 0.2), (inner, 0.3))
    corners = (
        polar(radius, 360 * (tooth + offset) / teeth)
        for tooth, (radius, offset) in product(range(teeth), profile)
    )
    return polygon(*corners)


@lru_cache(maxsize=2048)
def rectangle(width: float, height: float, radius: float = 0) -> Path:
    """Return a rectangle with its top left at the origin, and corners rounded by `radius`."""
    if not radius:
        return polygon((0, 0), (width, 0), (width, height), (0, height))
    return _rounded_polygon(((0, 0), (width, 0), (width, height), (0, height)), radius)


def _rounded_polygon(points: tuple[Point, ...], radius: float) -> Path:
    """Return a polygon with each corner cut back by `radius` and curved."""

    def toward(a: Point, b: Point) -> tuple[Point, Point]:
        """Return where the curve at `a` meets the side that leads to `b`, and its handle."""
        share = min(radius / (math.dist(a, b) or 1), 0.5)
        handle = 0.45 * share
        x, y = a
        dx, dy = b[0] - x, b[1] - y
        return (x + dx * share, y + dy * share), (x + dx * handle, y + dy * handle)

    numbers: list[float] = []
    for index, corner in enumerate(points):
        before, after = points[index - 1], points[(index + 1) % len(points)]
        (start, first), (end, second) = toward(corner, before), toward(corner, after)
        numbers += *start, *first, *second, *end
    return Path("MC" + "LC" * (len(points) - 1) + "Z", numbers)


def centred_rectangle(width: float, height: float, radius: float = 0) -> Path:
    """Return a rectangle centred on the origin."""
    return transform(rectangle(width, height, radius), dx=-width / 2, dy=-height / 2)
