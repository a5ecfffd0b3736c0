"""What lets a pack be played with no models: a counter for each ship, and a gauge of its arcs."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from designer.fleet.ship import Ship
from designer.games.game import full_game
from designer.layout import shapes
from designer.layout.blocks import Flow
from designer.layout.field import Field
from designer.layout.frame import TINT, Frame, Placed, Shape, Style
from designer.layout.look import SMALLEST_TYPE, Look, Piece, blocks_among
from designer.layout.ship.compass import ArcLayout
from designer.layout.ship.portrait import Portrait
from designer.layout.text import centre_at, text_line, wrapped_text
from designer.pack.forces import Force
from designer.pack.panels import Panel
from designer.text.translation import tr

# In millimetres. A counter has a flat side ahead, and fits a hex of an inch and a quarter.
_COUNTER_ACROSS_FLATS = 31.0
_GAUGE_RADIUS, _ARCS_RADIUS, _HOLE_RADIUS = 43.0, 33.0, 19.0
_LONGEST_SHIP, _SHORTEST_SHIP, _WIDEST_SHIP = 16.5, 9.0, 12.0

_CUT = Style(3, None, "ink", 0.2)
_CUT_INSIDE = Style(3, "paper", "ink", 0.2, dash=(1.2, 0.8))
_TICK = Style(3, None, "accent", 0.35)
_BOW = Style(3, "accent")
_ARC = Style(1, "tint", "paper", 0.6)
_BOW_ARC = Style(2, "shade", "paper", 0.6)


def ship_counters(force: Force, portraits: Sequence[Portrait | None]) -> Panel:
    """Return a counter for each ship, given each one's portrait. They keep their relative sizes."""
    ships = force.fielded_ships
    dearest = float(max((ship.price for ship in ships), default=0)) or 1
    pieces = []
    for ship, portrait in zip(ships, portraits, strict=True):
        share = math.sqrt(max(ship.price, 0) / dearest)
        length = _SHORTEST_SHIP + (_LONGEST_SHIP - _SHORTEST_SHIP) * share
        pieces.append(partial(_counter, ship, portrait, length))
    return Panel(tr("Ship counters"), force.owner, [Flow(pieces, level=0)])


def _counter(ship: Ship, portrait: Portrait | None, length: float, look: Look) -> Frame:
    apothem = _COUNTER_ACROSS_FLATS / 2
    radius = apothem / math.cos(math.pi / 6)
    hexagon = shapes.regular_polygon(6, radius, first=30)
    bow = shapes.polygon((0, -apothem + 0.6), (1.8, -apothem + 3.4), (-1.8, -apothem + 3.4))
    items: list[Placed] = [(0, 0, Shape(hexagon, TINT)), (0, 0, Shape(hexagon, _CUT))]
    items += [(0, 0, Shape(bow, _BOW)), *_course_ticks(full_game(ship.game).courses, apothem)]
    if portrait:
        scale = min(length / portrait.length, _WIDEST_SHIP / (2 * portrait.half_width))
        items.append(centre_at(portrait.scaled(scale), 0, -2.6))
    badge = wrapped_text(ship.id, 9, look.type * 1.15, look, bold=True, colour="accent")
    items.append(centre_at(badge, -11.2 if portrait else 0, 0))
    name = _name_within(ship.title, 19, look)
    items.append(centre_at(name, 0, apothem - 6.4))
    return Frame(2 * radius, 2 * apothem, ((radius, apothem, Frame(0, 0, tuple(items))),))


def _name_within(name: str, width: float, look: Look) -> Frame:
    """A long name has two lines, and loses whatever is left over."""
    lines = wrapped_text(name, width, SMALLEST_TYPE + 0.5, look)
    whole = [line for _, _, line in lines.items if isinstance(line, Frame)][:2] or [lines]
    tops = [(index - (len(whole) - 1) / 2) * whole[0].height * 0.9 for index in range(len(whole))]
    return Frame(
        0, 0, tuple(centre_at(line, 0, top) for line, top in zip(whole, tops, strict=True))
    )


def _course_ticks(courses: int, apothem: float) -> Iterator[Placed]:
    """Yield a tick on the counter's edge for each course but dead ahead."""
    for course in range(1, courses):
        bearing = 360 * course / courses
        edge = apothem / math.cos(math.radians((bearing + 30) % 60 - 30))
        ends = shapes.polar(edge, bearing), shapes.polar(edge - 2, bearing)
        yield 0, 0, Shape(shapes.polyline(*ends), _TICK)


def gauges(force: Force) -> Panel:
    """Return a gauge for each game and each set of arcs. A counter fits in its hole."""
    kinds = dict.fromkeys(
        (_course_names(ship), layout)
        for ship in force.fielded_ships
        for layout in _arc_layouts(ship) or [None]
    )
    pieces: list[Piece] = [partial(_gauge, courses, layout) for courses, layout in kinds]
    return Panel(tr("Gauge"), force.owner, [Flow(pieces, level=0)])


def _course_names(ship: Ship) -> tuple[str, ...]:
    """Return the number of each course, clockwise from dead ahead."""
    game = full_game(ship.game)
    as_a_clock = game.courses, *range(1, game.courses)
    return tuple(game.course_names or map(str, as_a_clock))


def _arc_layouts(ship: Ship) -> tuple[ArcLayout, ...]:
    blocks = (part.block for part in full_game(ship.game).face(ship).parts)
    for field in blocks_among(blocks, Field):
        if field.roses:
            return tuple(field.roses)
    return (ArcLayout.of(ship.compass),) if len(ship.compass.names) > 1 else ()


def _gauge(courses: Sequence[str], arcs: ArcLayout | None, look: Look) -> Frame:
    items: list[Placed] = [(0, 0, Shape(shapes.circle(_GAUGE_RADIUS), _CUT))]
    for index, course in enumerate(courses):
        bearing = 360 * index / len(courses)
        ends = shapes.polar(_GAUGE_RADIUS, bearing), shapes.polar(_GAUGE_RADIUS - 2.2, bearing)
        items.append((0, 0, Shape(shapes.polyline(*ends), _CUT)))
        number = text_line(course, look.type * 1.3, look, bold=True)
        items.append(centre_at(number, *shapes.polar(_GAUGE_RADIUS - 5.8, bearing)))
    for index, name in enumerate(arcs.names if arcs else ()):
        assert arcs
        step = 360 / len(arcs.names)
        middle = arcs.turn + index * step
        wedge = shapes.sector(_HOLE_RADIUS, _ARCS_RADIUS, middle - step / 2, middle + step / 2)
        items.append((0, 0, Shape(wedge, _ARC if middle % 360 else _BOW_ARC)))
        label = text_line(name, look.type * 1.4, look, bold=True, colour="accent")
        items.append(centre_at(label, *shapes.polar((_HOLE_RADIUS + _ARCS_RADIUS) / 2, middle)))
    items.append((0, 0, Shape(shapes.circle(_HOLE_RADIUS), _CUT_INSIDE)))
    items.append(centre_at(text_line(tr("cut out"), look.type, look, colour="muted")))
    side = 2 * _GAUGE_RADIUS
    return Frame(side, side, ((_GAUGE_RADIUS, _GAUGE_RADIUS, Frame(0, 0, tuple(items))),))
