"""Paint a hull, lit from port, and keep its deck clear under the symbols."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise

from designer.layout import shapes
from designer.layout.frame import Artwork, Coat, Path, Style
from designer.layout.ship.hull import RIM, Hull
from designer.layout.ship.parts import Fixture
from designer.layout.ship.positions import SymbolPosition
from designer.rules.silhouette import FILLED


def _port_and_starboard(style: Style, shadow: float = 0.09) -> tuple[Style, Style]:
    """Return a style for port, and a darker one for starboard."""
    return style, style._replace(tone=round(style.tone + shadow, 2))


_TONES = dict(zip(FILLED, (0.0, 0.07, 0.26, 0.34, 0.5), strict=True))
_FILLS = {
    kind: _port_and_starboard(Style(0, "hull", "ink", 0.14, tone)) for kind, tone in _TONES.items()
}
_FILLS["trim"] = _port_and_starboard(Style(0, "hull", "hair", 0.1, _TONES["trim"]))
_DECK = _port_and_starboard(Style(0, "hull", tone=0.04), 0.05)
_RIM = _port_and_starboard(Style(0, None, "hull", 2 * RIM, 0.2), 0.14)
_RIM_EDGE = Style(0, None, "seam", 2 * RIM + 0.2)
_HEAVY = Style(0, None, "ink", 0.5)
_OUTLINE = Style(0, None, "ink", 0.38)
_LINES = {"line": Style(0, None, "seam", 0.11), "spar": Style(0, None, "ink", 0.2)}
_PLANKS = Style(0, None, "hair", 0.08, tone=0.6)
_PLANK_WIDTH, _MIN_SEAM_PITCH = 1.4, 2.0


@lru_cache(maxsize=32)
def paint_hull(hull: Hull) -> tuple[Artwork, ...]:
    """Return three artworks: the hull and what lies under it, the deck's details, the outline."""
    side = shapes.curve(hull.edge)
    outline = shapes.curve(shapes.both_sides(hull.edge), closed=True)
    under = [(fixture, _paths(fixture)) for fixture in hull.under]
    solid = [paths for fixture, paths in under if fixture.kind in FILLED]
    below = _on_both_sides(tuple(chain.from_iterable(solid)), _HEAVY)
    for fixture, paths in under:
        below += _coats(fixture.kind, paths)
    below += _on_both_sides((side,), *_DECK)
    above = _planks(hull) if hull.family.file.planks else []
    for fixture in hull.deck:
        above += _coats(fixture.kind, _paths(fixture))
    above += _rim(side, hull)
    clip = shapes.join_paths(outline, *map(_hole, hull.positions))
    return (
        Artwork(tuple(below)),
        Artwork(tuple(above), clip),
        Artwork((Coat((outline,), _OUTLINE),)),
    )


def _paths(fixture: Fixture) -> tuple[Path, ...]:
    """Return a fixture's paths. One with both ends on the centre line stays open for its mirror."""
    is_filled = fixture.kind in FILLED
    paths = []
    for nodes in fixture.outlines:
        meets_mirror = nodes[0][0] == nodes[-1][0] == 0
        paths.append(shapes.curve(nodes, closed=is_filled and not meets_mirror))
    return tuple(paths)


def _on_both_sides(
    paths: tuple[Path, ...], port: Style, starboard: Style | None = None
) -> list[Coat]:
    return [Coat(paths, port, mirrored=True), Coat(paths, starboard or port)] if paths else []


def _coats(kind: str, paths: tuple[Path, ...]) -> list[Coat]:
    if kind in _LINES:
        return _on_both_sides(paths, _LINES[kind])
    coats = []
    for path in paths:  # one at a time, as each may overlap the last
        coats += _on_both_sides((path,), *_FILLS[kind])
    return coats


def _planks(hull: Hull) -> list[Coat]:
    top, bottom = min(y for _, y in hull.profile), max(y for _, y in hull.profile)
    count = int(max(x for x, _ in hull.profile) / _PLANK_WIDTH) + 1
    across = ((index + 0.5) * _PLANK_WIDTH for index in range(count))
    return _on_both_sides(tuple(shapes.polyline((x, top), (x, bottom)) for x in across), _PLANKS)


def _rim(side: Path, hull: Hull) -> Iterator[Coat]:
    """Yield a band inside the edge. The clip hides the outer half of each of these lines."""
    yield from _on_both_sides((side,), _RIM_EDGE)
    yield from _on_both_sides((side,), *_RIM)
    if hull.family.file.seams:
        seams = _seams(hull.profile, pitch=max(hull.family.file.seams, _MIN_SEAM_PITCH))
        yield from _on_both_sides((seams,), _LINES["line"])


def _seams(profile: Sequence[shapes.Point], pitch: float) -> Path:
    """Return short lines across the rim, `pitch` apart."""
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


def _hole(position: SymbolPosition) -> Path:
    """Return a symbol's outline, wound against the hull's so that the clip leaves it out."""
    left, right = position.x - position.width / 2 - 0.2, position.x + position.width / 2 + 0.2
    top, bottom, cut = position.top - 0.2, position.bottom + 0.2, 0.58 * position.corner
    corners: Sequence[shapes.Point] = (left, bottom), (right, bottom), (right, top), (left, top)
    if cut:
        corners = (
            *corners[:2],
            (right, top + cut),
            (right - cut, top),
            (left + cut, top),
            (left, top + cut),
        )
    return shapes.polygon(*corners)
