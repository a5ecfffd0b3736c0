"""A ship inside its numbered shields: a straight bank of boxes, turned to each facing."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, pairwise
from typing import NamedTuple

from designer.layout import shapes
from designer.layout.blocks import Beside, Flow, Section
from designer.layout.box_groups import box_grid
from designer.layout.field import Field
from designer.layout.frame import (
    Frame,
    Placed,
    Shape,
    Style,
    TooNarrowError,
    column,
    flatten,
    per_row,
    row,
)
from designer.layout.look import Block, Look
from designer.layout.shapes import Point
from designer.layout.shields import shortest_layout
from designer.layout.ship.hull_options import HullOptions
from designer.layout.ship.plan import Plan
from designer.layout.text import POINT, centre_at, text_line
from designer.layout.tracks import Run

_TRAY = Style(2, "shade")
_DISC = Style(3, "accent")
_BORDER = 0.6  # of a tray, round its boxes
_CLEARANCE = 1.2  # between a bank and the hull, or another bank
_NUMBER_GAP = 0.6  # between a bank and its number
_ACROSS_END, _ACROSS_SIDE, _ACROSS_UPRIGHT = 10, 8, 6  # the most boxes in a line
_TRACE_STEP = 1.5  # between the points of an outline that a bank must clear
_ELBOW_ROOM = 10  # beyond the least that a ship needs, so that its rows are not squeezed
_STOUTEST = 1.01  # a girth that shortens the ends of a hull, and does not widen it
_PULL = 0.25  # the width that a bank would give, to be a millimetre nearer its natural place


class _Bank(NamedTuple):
    """A facing's tray of boxes, not yet turned, and its number."""

    bearing: float
    tray: Frame
    number: Frame

    @property
    def is_square_on(self) -> bool:
        """Whether it faces ahead, astern or abeam. Its number is then at its end, to save room."""
        return self.bearing % 90 == 0

    @property
    def half_length(self) -> float:
        """Half of the length that it needs, with any number at its end."""
        number = self.number.width + _NUMBER_GAP if self.is_square_on else 0
        return self.tray.width / 2 + number


class _Berth(NamedTuple):
    """Where the middle of a bank's inner edge is: `out` on its bearing, and `along` clockwise."""

    bearing: float
    out: float
    along: float

    def point(self, along: float, out: float) -> Point:
        """Return a point, from its distances along the bank and out from its inner edge."""
        x, y = shapes.polar(1, self.bearing)
        along, out = self.along + along, self.out + out
        return out * x - along * y, out * y + along * x

    def corners(self, half_length: float, depth: float) -> list[Point]:
        """Return the corners of a bank of this size, in order round it."""
        ends = (-half_length, 0), (half_length, 0), (half_length, depth), (-half_length, depth)
        return [self.point(*end) for end in ends]

    def mirrored(self) -> "_Berth":
        """Return the same berth on the other side of the ship."""
        return _Berth(360 - self.bearing, self.out, -self.along)


@dataclass(frozen=True)
class Banked:
    """A ship's plan, with runs of boxes on each facing.

    The facings go clockwise from the bow, and each one's runs from the outermost in.
    """

    field: Field
    sides: Mapping[str, Sequence[Run]]
    title: str  # for a card that has no room to put them round the ship

    @property
    def blocks(self) -> tuple[Field]:
        """The nested blocks, for `blocks_among`."""
        return (self.field,)

    def with_hull_options(self, options: HullOptions) -> "Banked":
        """Return a copy whose field has these hull options."""
        return replace(self, field=self.field.with_hull_options(options))

    def least(self, look: Look) -> float:
        drawings = () if look.cramped else self._drawings(look)
        usual = next(iter(drawings), None)
        return usual.width if usual else max(self.field.least(look), self._listed.least(look))

    def set(self, width: float, look: Look) -> list[Frame]:
        if not look.cramped:
            for drawing in self._drawings(look):
                if drawing.width <= width + 1e-6 and drawing.height <= look.tallest:
                    return [self._with_compass(drawing, width, look)]
            if look.tallest == math.inf:
                raise TooNarrowError
        stacked = Section("", self.field, self._listed)
        beside = Beside(self.field, self._listed)
        return shortest_layout([beside, stacked], width, look)

    @property
    def _listed(self) -> Block:
        """The banks upright and in order, apart from the ship."""
        pieces = [partial(_upright_bank, name, runs) for name, runs in self.sides.items()]
        return Section(self.title, Flow(pieces, level=0))

    @cached_property
    def _cache(self) -> dict[tuple[Look, float], Frame | None]:
        return {}

    def _drawings(self, look: Look) -> Iterator[Frame]:
        """Yield the ship inside its banks: at its usual beam, and then ever narrower."""
        if look.hull == "full":  # the banks make it broad enough
            look = look._replace(girth=min(look.girth, _STOUTEST))
        usual = self.field.least(look) + _ELBOW_ROOM
        for share in (1, 0.88, 0.76, 0.64):
            if (look, share) not in self._cache:
                self._cache[look, share] = None
                with suppress(TooNarrowError):
                    self._cache[look, share] = self._draw(
                        self.field.plan(usual * share, look), look
                    )
            drawing = self._cache[look, share]
            if drawing:
                yield drawing

    def _draw(self, plan: Plan, look: Look) -> Frame:
        banks = []
        for index, (name, runs) in enumerate(self.sides.items()):
            bearing = 360 * index / len(self.sides)
            across = _ACROSS_SIDE if bearing % 90 else _ACROSS_END
            banks.append(_Bank(bearing, _tray(runs, across, look), _number(name, look)))
        items: list[Placed] = [(0, 0, Frame(0, 0, plan.items))]
        extremes = [(plan.half_width, plan.top), (0.0, plan.bottom)]
        for bank, berth in zip(banks, _berths(banks, plan), strict=True):
            x, y = _number_place(bank, berth)
            items += [*_turned_tray(bank, berth), centre_at(bank.number, x, y)]
            radius = bank.number.width / 2
            extremes += berth.corners(bank.tray.width / 2, bank.tray.height)
            extremes += [(abs(x) + radius, y - radius), (x, y + radius)]
        reach = max(abs(x) for x, _ in extremes)
        top, bottom = min(y for _, y in extremes), max(y for _, y in extremes)
        return Frame(2 * reach, bottom - top, ((reach, -top, Frame(0, 0, tuple(items))),))

    def _with_compass(self, drawing: Frame, width: float, look: Look) -> Frame:
        """Centre a drawing in a width, with the compass in a corner if that is clear."""
        left = (width - drawing.width) / 2
        items: list[Placed] = [(left, 0, drawing)]
        for layout in self.field.compasses()[:1]:
            compass = layout(look)
            radius = compass.width / 2
            # The hull is inside the banks, and so only they and their numbers could be in the way.
            boxes, discs = _obstacles(drawing)
            for y in (radius, drawing.height - radius):
                middle = radius - left, y
                if all(math.dist(middle, point) > radius + look.box for point in (*boxes, *discs)):
                    items.append(centre_at(compass, radius, y))
                    break
        return Frame(width, drawing.height, tuple(items))


def _obstacles(drawing: Frame) -> tuple[list[Point], list[Point]]:
    """Return the middles of a drawing's boxes, and of its numbers."""
    ((left, top, content),) = drawing.items
    assert isinstance(content, Frame)
    _, *banks = content.items
    marks = flatten(Frame(0, 0, tuple(banks)))
    boxes = [(left + x, top + y) for x, y, _ in marks.boxes]
    return boxes, [(left + x, top + y) for x, y, _ in marks.shapes[_DISC]]


def _number(name: str, look: Look) -> Frame:
    """Draw a facing's number on a solid disc, which no mount's number has."""
    text = text_line(name, look.type, look, bold=True, colour="paper")
    radius = max(look.type * POINT * 0.72, text.width / 2 + 0.6)
    disc = radius, radius, Shape(shapes.circle(radius), _DISC)
    return Frame(2 * radius, 2 * radius, (disc, centre_at(text, radius, radius)))


def _tray(runs: Sequence[Run], most_across: int, look: Look) -> Frame:
    """Draw a facing's boxes on a tint, the outermost run at the top."""
    boxes = max(run.boxes for run in runs)
    across = per_row(boxes, max(most_across, math.isqrt(2 * boxes)))
    grids = column((box_grid(run, across, look) for run in runs if run.boxes), gap=0.5, align=0.5)
    width, height = grids.width + 2 * _BORDER, grids.height + 2 * _BORDER
    tint = Shape(shapes.rectangle(width, height, 1), _TRAY)
    return Frame(width, height, ((0, 0, tint), (_BORDER, _BORDER, grids)))


def _upright_bank(name: str, runs: Sequence[Run], look: Look) -> Frame:
    return row((_number(name, look), _tray(runs, _ACROSS_UPRIGHT, look)), _NUMBER_GAP, align=0)


def _turned_tray(bank: _Bank, berth: _Berth) -> Iterator[Placed]:
    """Yield a bank's tray and boxes, turned to its facing. Its first line is the outermost."""
    tray = bank.tray
    direction = (
        -1 if 135 <= bank.bearing < 315 else 1
    )  # so that each reads from the left or the top
    tint = shapes.centred_rectangle(tray.width, tray.height, 1)
    yield *berth.point(0, tray.height / 2), Shape(shapes.transform(tint, turn=bank.bearing), _TRAY)
    turned = {}  # boxes share their outlines, which makes for smaller files
    for x, y, box in flatten(tray).boxes:
        if box.path not in turned:
            turned[box.path] = shapes.transform(box.path, turn=bank.bearing)
        place = berth.point(direction * (x - tray.width / 2), tray.height - y)
        yield *place, box._replace(path=turned[box.path])


def _number_place(bank: _Bank, berth: _Berth) -> Point:
    beyond = _NUMBER_GAP + bank.number.width / 2
    if not bank.is_square_on:
        return berth.point(0, bank.tray.height + beyond)
    end = 1 if bank.bearing == 270 else -1
    return berth.point(end * (bank.tray.width / 2 + beyond), bank.tray.height / 2)


def _berths(banks: Sequence[_Bank], plan: Plan) -> list[_Berth]:
    """Return where each bank lies. The ends go first, and then each pair, port as starboard."""
    obstacles = list(chain.from_iterable(map(_traced, plan.outlines)))
    obstacles += [(0.0, plan.top), (0.0, plan.bottom)]
    obstacles += [(-x, y) for x, y in obstacles]
    berths: dict[int, _Berth] = {}
    starboard = range(len(banks) // 2 + 1)
    for index in sorted(starboard, key=lambda index: banks[index].bearing % 180 != 0):
        twin = -index % len(banks)
        pair = banks[index], banks[twin]
        half_length = max(bank.half_length for bank in pair)
        depth = max(max(bank.tray.height, bank.number.height) for bank in pair)
        berth = _best_berth(banks[index].bearing, half_length, depth, obstacles, plan)
        berths[twin] = berth.mirrored()
        berths[index] = berth
        corners = berth.corners(half_length, depth)
        outline = _traced([*corners, corners[0]])
        obstacles += [*outline, *((-x, y) for x, y in outline)]
    return [berths[index] for index in range(len(banks))]


def _best_berth(
    bearing: float, half_length: float, depth: float, obstacles: Sequence[Point], plan: Plan
) -> _Berth:
    """Slide a bank along its facing, to where it adds least to the size of the drawing."""
    out_x, out_y = shapes.polar(1, bearing)
    seen = [(y * out_x - x * out_y, x * out_x + y * out_y) for x, y in obstacles]
    # Its natural place is where it would touch an ellipse round the ship.
    beam, length = plan.half_width, plan.length / 2
    scale = math.hypot(beam * out_x, length * out_y) or 1
    touch_x = beam**2 * out_x / scale
    touch_y = plan.top + length + length**2 * out_y / scale
    natural = touch_y * out_x - touch_x * out_y
    top, bottom = min(y for _, y in obstacles), max(y for _, y in obstacles)

    def berth_at(along: float) -> _Berth:
        facing = [out for at, out in seen if abs(at - along) < half_length + _CLEARANCE]
        out = max(facing or [out for _, out in seen])
        return _Berth(bearing, out + _CLEARANCE, along)

    def cost(berth: _Berth) -> float:
        xs, ys = zip(*berth.corners(half_length, depth), strict=True)
        overhang = max(top - min(ys), 0) + max(max(ys) - bottom, 0)
        crosses_keel = min(xs) < _CLEARANCE  # and so would meet its twin
        detour = _PULL * abs(berth.along - natural)
        return float(max(xs) + overhang + detour + 1000 * crosses_keel)

    if bearing % 90 == 0:
        return berth_at(natural)
    return min((berth_at(natural + shift) for shift in range(-24, 25, 2)), key=cost)


def _traced(outline: Sequence[Sequence[float]]) -> list[Point]:
    """Return points along an outline, close enough that no bank could lie between two."""
    points = []
    for start, end in pairwise(outline):
        dx, dy = end[0] - start[0], end[1] - start[1]
        steps = math.ceil(math.hypot(dx, dy) / _TRACE_STEP)
        points += [(start[0] + dx * n / steps, start[1] + dy * n / steps) for n in range(steps)]
    return points
