"""Draw one turn of a battle: the table, trails, shots, ships, tokens and their labels."""

import math
from collections.abc import Iterator

from designer.exports.trial_parts import map_marks
from designer.exports.trial_parts.labels import Bounds, FreeSpace, centred_on, places_around
from designer.exports.trial_parts.map_view import View, view_of
from designer.exports.trial_parts.style import LOOK, Paints
from designer.layout.frame import Artwork, Coat, Frame, Path, Placed, Shape, Style
from designer.layout.shapes import polygon, polyline, rectangle, transform
from designer.layout.text import centre_at, text_line
from designer.views.trial_maps import BattleMap, MapShip, MapShot, TurnMap

_GRID = Style(1, None, "hair", 0.1, tone=0.6)
_LEADER = Style(4, None, "muted", 0.12)
_SCALE_BAR = Style(6, None, "ink", 0.25)
_LABEL_REACH = 12.0  # mm from a ship, beyond which its label is left out
_NEEDS_LEADER = 2.0  # mm between a ship and its label
_DAMAGE_SHARES = (0.6, 0.5, 0.7, 0.4, 0.8, 0.3, 0.2)  # of the way along a shot, the best first


def draw_map(
    battle: BattleMap, turn: TurnMap, paints: Paints, width: float, height: float
) -> tuple[Frame, Frame]:
    """Return the map, and a bar that gives its scale."""
    view = view_of(turn, battle.size, width, height)
    edge = rectangle(width, height)
    # Only the table and the trails can run out of view, and an artwork is clipped.
    ground = Artwork((*_table(battle, view), *_trails(turn, view, paints)), clip=edge)
    items = (
        (0, 0, ground),
        *_shots(turn, view),
        *_ships(turn, view, paints),
        *_tokens(turn, view, paints),
        *_labels(turn, view, paints, Bounds(0.5, 0.5, width - 0.5, height - 0.5)),
    )
    return Frame(width, height, items), _scale_bar(battle, view)


def _table(battle: BattleMap, view: View) -> Iterator[Coat]:
    length, depth = battle.size.real, battle.size.imag
    step, _ = battle.scale
    corners = 0, length, battle.size, depth * 1j
    yield Coat((polygon(*map(view.xy, corners)),), map_marks.TABLE)
    down = [(x, complex(x, depth)) for x in range(step, math.ceil(length), step)]
    across = [(y * 1j, complex(length, y)) for y in range(step, math.ceil(depth), step)]
    lines = tuple(polyline(view.xy(start), view.xy(end)) for start, end in (*down, *across))
    if lines:
        yield Coat(lines, _GRID)


def _trails(turn: TurnMap, view: View, paints: Paints) -> Iterator[Coat]:
    for side, points, stops in turn.trails:
        yield Coat((polyline(*map(view.xy, points)),), paints[side].trail())
        dot = map_marks.stop(paints[side])
        dots = tuple(transform(dot.path, dx=x, dy=y) for x, y in map(view.xy, stops))
        yield Coat(dots, dot.style)


def _shots(turn: TurnMap, view: View) -> Iterator[Placed]:
    for shot in turn.shots:
        path = polyline(view.xy(shot.start), view.xy(shot.end))
        yield 0, 0, Shape(path, map_marks.HIT if shot.damage else map_marks.MISS)
        yield *view.xy(shot.start), map_marks.MUZZLE


def _ships(turn: TurnMap, view: View, paints: Paints) -> Iterator[Placed]:
    for ship in turn.ships:
        style = paints[ship.side].body(map_marks.SHIP_LAYER)
        if not ship.is_alive:
            # The cross must show on it, so a wreck is pale on either side.
            style = style._replace(weight=0.12, tone=min(style.tone, 0.35))
            yield *view.xy(ship.position), map_marks.cross(is_new=ship.label_at is not None)
        yield 0, 0, Shape(_hull(ship, view), style)


def _hull(ship: MapShip, view: View) -> Path:
    return polygon(*((point.real, point.imag) for point in view.outline(ship)))


def _tokens(turn: TurnMap, view: View, paints: Paints) -> Iterator[Placed]:
    for side, position, craft in turn.tokens:
        yield *view.xy(position), map_marks.token(paints[side], is_craft=craft > 0)


def _labels(turn: TurnMap, view: View, paints: Paints, area: Bounds) -> Iterator[Placed]:
    """Label the ships, and then the hardest hits. In a crowd, what has no room is left out."""
    space = FreeSpace(area)
    for ship in turn.ships:
        space.reserve(_ship_bounds(ship, view))
    for token in turn.tokens:
        size = map_marks.TOKEN_SIZE
        space.reserve(Bounds.centred(view.at(token.position), size, size))
    for ship in turn.ships:
        yield from _ship_label(ship, view, paints, space)
    for shot in sorted(turn.shots, key=lambda shot: -shot.damage):
        yield from _damage_label(shot, view, space)


def _ship_bounds(ship: MapShip, view: View) -> Bounds:
    centre = view.at(ship.position)
    cross = () if ship.is_alive else (centre - 1.5 - 1.5j, centre + 1.5 + 1.5j)
    return Bounds.around((*view.outline(ship), *cross))


def _ship_label(ship: MapShip, view: View, paints: Paints, space: FreeSpace) -> Iterator[Placed]:
    if ship.label_at is None:
        return
    label = map_marks.id_label(ship.id, paints[ship.side])
    position = view.at(ship.position)
    places = places_around(position, ship.label_at - ship.position, _LABEL_REACH)
    centre = space.claim(label, places)
    if centre is None:
        return
    yield centred_on(label, centre)
    surround = Bounds.centred(centre, label.width + _NEEDS_LEADER, label.height + _NEEDS_LEADER)
    if not surround.overlaps(_ship_bounds(ship, view)):
        yield 0, 0, _leader(position, centre)


def _damage_label(shot: MapShot, view: View, space: FreeSpace) -> Iterator[Placed]:
    """Put the damage on its shot's line; or if that is crowded, beside it with a leader."""
    if not shot.damage:
        return
    label = map_marks.damage_label(shot.damage)
    start, end = view.at(shot.start), view.at(shot.end)
    along = [start + (end - start) * share for share in _DAMAGE_SHARES]
    beside = places_around(along[0], (end - start) * 1j, _LABEL_REACH / 2)
    centre = space.claim(label, [*along, *beside])
    if centre is None:
        return
    yield centred_on(label, centre)
    if centre not in along:
        yield 0, 0, _leader(along[0], centre)


def _leader(mark: complex, label: complex) -> Shape:
    return Shape(polyline((mark.real, mark.imag), (label.real, label.imag)), _LEADER)


def _scale_bar(battle: BattleMap, view: View) -> Frame:
    distance, words = battle.scale
    length = distance * view.scale
    label = text_line(words, LOOK.small, LOOK)
    bar = Shape(polyline((0, -1.2), (0, 0), (length, 0), (length, -1.2)), _SCALE_BAR)
    items = (0, 2.2, bar), centre_at(label, length + 1.2 + label.width / 2, label.height / 2)
    return Frame(length + 1.2 + label.width, label.height, items)
