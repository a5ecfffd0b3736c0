"""A hull in paint: lit from port, with its deck kept clear under the symbols."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from designer.layout import shapes
from designer.layout.frame import Artwork, Coat, Path, Style
from designer.layout.ship.hull import RIM, Hull
from designer.layout.ship.parts import Fixture
from designer.layout.ship.positions import SymbolPosition
from designer.rules.silhouette import FILLED


def _lit(style: Style, shadow: float = 0.09) -> tuple[Style, Style]:
    """A style for port, and one that is so much deeper for starboard."""
    return style, style._replace(tone=round(style.tone + shadow, 2))


_TONES = dict(zip(FILLED, (0.0, 0.07, 0.26, 0.34, 0.5), strict=True))
_FILLS = {kind: _lit(Style(0, "hull", "ink", 0.14, tone)) for kind, tone in _TONES.items()}
_FILLS["trim"] = _lit(Style(0, "hull", "hair", 0.1, _TONES["trim"]))
_DECK = _lit(Style(0, "hull", tone=0.04), 0.05)
_RIM = _lit(Style(0, None, "hull", 2 * RIM, 0.2), 0.14)
_RIM_EDGE = Style(0, None, "seam", 2 * RIM + 0.2)
_HEAVY = Style(0, None, "ink", 0.5)
_OUTLINE = Style(0, None, "ink", 0.38)
_LINES = {"line": Style(0, None, "seam", 0.11), "spar": Style(0, None, "ink", 0.2)}
_PLANKS = Style(0, None, "hair", 0.08, tone=0.6)
_PLANK, _LEAST_PITCH = 1.4, 2.0


@lru_cache(maxsize=32)
def paint_hull(hull: Hull) -> tuple[Artwork, ...]:
    """What lies under the hull and its deck, then all on deck, then its outline."""
    side, whole = shapes.curve(hull.edge), shapes.curve(shapes.both_sides(hull.edge), closed=True)
    under = [(fixture, _paths(fixture)) for fixture in hull.under]
    solid = tuple(path for fixture, paths in under if fixture.kind in FILLED for path in paths)
    below = _both(solid, _HEAVY)
    for fixture, paths in under:
        below += _coats(fixture.kind, paths)
    below += _both((side,), *_DECK)
    above = _planks(hull) if hull.family.file.planks else []
    for fixture in hull.deck:
        above += _coats(fixture.kind, _paths(fixture))
    above += _rim(side, hull)
    clip = shapes.joined(whole, *map(_hole, hull.berths))
    return Artwork(tuple(below)), Artwork(tuple(above), clip), Artwork((Coat((whole,), _OUTLINE),))


def _paths(fixture: Fixture) -> tuple[Path, ...]:
    """A shape that starts and ends on the centre line is left open, to meet its mirror image."""
    is_filled = fixture.kind in FILLED
    return tuple(
        [shapes.curve(n, is_filled and bool(n[0][0] or n[-1][0])) for n in fixture.outlines]
    )


def _both(paths: tuple[Path, ...], port: Style, starboard: Style | None = None) -> list[Coat]:
    return [Coat(paths, port, mirrored=True), Coat(paths, starboard or port)] if paths else []


def _coats(kind: str, paths: tuple[Path, ...]) -> list[Coat]:
    if kind in _LINES:
        return _both(paths, _LINES[kind])
    # One at a time, as each may overlap the last.
    return [coat for path in paths for coat in _both((path,), *_FILLS[kind])]


def _planks(hull: Hull) -> list[Coat]:
    top, foot = min(y for _, y in hull.profile), max(y for _, y in hull.profile)
    count = int(max(x for x, _ in hull.profile) / _PLANK) + 1
    across = ((index + 0.5) * _PLANK for index in range(count))
    return _both(tuple(shapes.polyline((x, top), (x, foot)) for x in across), _PLANKS)


def _rim(side: Path, hull: Hull) -> Iterator[Coat]:
    """A band inside the edge: the clip hides the outer half of each of these lines."""
    yield from _both((side,), _RIM_EDGE)
    yield from _both((side,), *_RIM)
    if pitch := hull.family.file.seams:
        seams = _seams(hull.profile, max(pitch, _LEAST_PITCH))
        yield from _both((seams,), _LINES["line"])


def _seams(profile: Sequence[shapes.Point], pitch: float) -> Path:
    """A short line across the rim, every so far along it."""
    along, numbers = pitch / 2, list[float]()
    for (x, y), (end_x, end_y) in pairwise(profile):
        length = math.hypot(end_x - x, end_y - y)
        while along < length:
            dx, dy = (end_x - x) / length, (end_y - y) / length
            at_x, at_y = x + dx * along, y + dy * along
            numbers += at_x, at_y, at_x - dy * RIM, at_y + dx * RIM
            along += pitch
        along -= length
    return Path("ML" * (len(numbers) // 4), numbers)


def _hole(berth: SymbolPosition) -> Path:
    """Drawn against the way of the hull's outline, so that a clip leaves it out."""
    left, right = berth.x - berth.width / 2 - 0.2, berth.x + berth.width / 2 + 0.2
    top, foot, cut = berth.top - 0.2, berth.foot + 0.2, 0.58 * berth.corner
    corners: Sequence[shapes.Point] = (left, foot), (right, foot), (right, top), (left, top)
    if cut:
        corners = (
            *corners[:2],
            (right, top + cut),
            (right - cut, top),
            (left + cut, top),
            (left, top + cut),
        )
    return shapes.polygon(*corners)
