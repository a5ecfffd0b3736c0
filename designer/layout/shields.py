"""A ship inside its shields or its armour: a crescent of boxes on each of its sides."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from designer.layout import shapes
from designer.layout.blocks import Beside, Section
from designer.layout.field import Field
from designer.layout.frame import (
    HEAVY_BOX,
    Box,
    Frame,
    Label,
    Path,
    Placed,
    Shape,
    Style,
    TooNarrowError,
    Turn,
    column,
    per_row,
)
from designer.layout.look import Block, Look
from designer.layout.ship.hull_options import HullOptions
from designer.layout.ship.plan import Plan
from designer.layout.text import NO_BREAK, POINT, measure, text_line, wrap
from designer.layout.tracks import Rows, Run, box_outline
from designer.text.translation import (
    tr,
)

_CRESCENT = Style(2, "hull", "seam", 0.14, 0.22)
_SPAN, _BEND = 0.66, 0.17  # of the oval: half of a shield's length, and how far its ends curl in
_SPACE, _BORDER = 0.45, 0.6  # between boxes, and round them
_TIP = 2.5  # how far a crescent runs on beyond its boxes
_NAME_GAP = 0.5  # between a crescent and its name
_TURNS: dict[float, Turn] = {0: 0, 90: 90, 180: 0, 270: 270}  # a name's, by its side's bearing


class _Arc(NamedTuple):
    """One shield's inner edge: part of a circle, whose middle is `apex` from the ship's centre."""

    bearing: float
    apex: float
    half_length: float
    radius: float

    def point(self, along: float, out: float) -> shapes.Point:
        """Return the point `along` the shield from its middle, and `out` from its inner edge."""
        x, y = shapes.polar(self.radius + out, self.turn(along))
        dx, dy = shapes.polar(self.apex - self.radius, self.bearing)
        return x + dx, y + dy

    def turn(self, along: float) -> float:
        """Return the bearing that the shield faces, at a distance along it."""
        return self.bearing + math.degrees(along / self.radius)


@dataclass(frozen=True)
class Shielded:
    """A ship's plan, with runs of boxes on each side.

    The sides go clockwise from the bow, and each side's runs from the outermost in.
    """

    field: Field
    sides: Mapping[str, Sequence[Run]]
    titles: Sequence[str] = ("Shields",)  # of each side's runs

    @property
    def blocks(self) -> tuple[Field]:
        """The nested blocks, for `blocks_among`."""
        return (self.field,)

    def with_hull_options(self, options: HullOptions) -> "Shielded":
        """Return a copy whose field has these hull options."""
        return replace(self, field=self.field.with_hull_options(options))

    def least(self, look: Look) -> float:
        if look.cramped:
            return self.field.least(look) + 8 * look.box
        inside = max(self.field.least(look) - 3, 22)
        if self._is_oval:
            return inside + 2 * _depth(len(self.titles), look)
        length = self.field.plan(inside + 6, look).length
        radius = max(inside / 2, length / 2 + 1.5, self._min_radius(look))
        across = [radius + _depth(len(self.titles), look)]
        for name, arc in zip(self._names, self._circle(radius), strict=True):
            corners = _corners(_horizontal_name(name, len(self.titles), arc, look))
            across += [abs(x) for x, _ in corners]
        return 2 * max(across)

    @property
    def _names(self) -> list[str]:
        """Each side's label: its name, and how many boxes it has."""
        names = []
        for side, runs in self.sides.items():
            counts = " + ".join(str(run.boxes) for run in runs).replace(" ", NO_BREAK)
            names.append(f"{tr(side).upper()} {counts}")
        return names

    def _min_radius(self, look: Look) -> float:
        """Return the smallest radius that fits two boxes a side, and keeps the labels apart."""
        angle = math.pi / len(self.sides)  # half of a side's share
        for_boxes = (look.box + _SPACE + _TIP + 0.3) / angle
        widest = max(_name_block(name, look).width for name in self._names)
        for_names = (widest + 1) / (2 * math.sin(angle)) - _thickness(1, look)
        return max(for_boxes, for_names)

    def _circle(self, radius: float) -> list[_Arc]:
        """Return the sides as equal arcs of a circle, with their tips clear of one another."""
        count = len(self.sides)
        share = math.pi * radius / count
        half = min(0.74 * share, share - _TIP - 0.2)
        return [_Arc(360 * side / count, radius, half, radius) for side in range(count)]

    @property
    def _is_oval(self) -> bool:
        """Whether every side faces the bow, stern or a flank, so that they can form an oval."""
        return len(self.sides) in (1, 2, 4)

    def set(self, width: float, look: Look) -> list[Frame]:
        if not look.cramped:
            widest = min(width - 2 * _depth(len(self.titles), look), self.field.least(look) + 6)
            for reduction in (0, 2, 4, 8, 12, 16):
                with suppress(TooNarrowError):
                    frame = self._with_crescents(
                        self.field.plan(widest - reduction, look), width, look
                    )
                    if frame and frame.height <= look.tallest:
                        return [frame]
            if look.tallest == math.inf:
                raise TooNarrowError
        # There is no room for crescents, so the shields become plain rows of boxes.
        sections = []
        for layer, title in enumerate(self.titles):
            rows = [
                (runs[layer], f"{tr(name)} {runs[layer].boxes}")
                for name, runs in self.sides.items()
            ]
            may_wrap = any(run.boxes > 10 for run, _ in rows)
            sections.append(Section(tr(title), Rows(rows, loose=may_wrap)))
        tracks = Section("", *sections)
        arrangements: list[Block] = [
            Beside(self.field, tracks, leads=True),
            Beside(self.field, tracks),
            Section("", self.field, tracks),  # long tracks are shortest across the whole width
        ]
        return shortest_layout(arrangements, width, look)

    def _arcs(self, plan: Plan, width: float, look: Look) -> list[_Arc]:
        """Return the arc of each side's crescent."""
        pitch, middle = look.box + _SPACE, (plan.top + plan.bottom) / 2
        boxes = [max(run.boxes for run in runs) for runs in self.sides.values()]
        bearings = [360 * side / len(boxes) for side in range(len(boxes))]
        points = [(abs(x), y - middle) for x, y, *_ in chain.from_iterable(plan.outlines)]
        max_radius = width / 2 - _depth(len(self.titles), look)
        if not self._is_oval:
            share = 0.74 * math.pi / len(boxes)  # of the radius: half of a crescent's length
            needed = min(max_radius, min(max(boxes), 6) * pitch / 2 / share + 0.1)
            clearance = max(math.hypot(*point) for point in points or [(0, 8)]) + 1
            return self._circle(max(needed, clearance, self._min_radius(look)))
        ends, flanks = (max(boxes[::2]), max(boxes[1::2])) if len(boxes) == 4 else (max(boxes), 0)
        across = min(max_radius, max(plan.half_width + 1, min(ends, 9) * pitch / 2 / _SPAN + 1))
        along = max(plan.length / 2, across, min(flanks, 10) * pitch / 2 / _SPAN + 1)
        return [
            _oval_arc(bearing, across, along, boxes_length=count * pitch, points=points)
            for bearing, count in zip(bearings, boxes, strict=True)
        ]

    def _with_crescents(self, plan: Plan, width: float, look: Look) -> Frame | None:
        """Draw the ship inside its crescents. Return None if they do not fit the width."""
        middle = (plan.top + plan.bottom) / 2
        items: list[Placed] = [(0, -middle, Frame(0, 0, plan.items))]
        extremes = [(0.0, -plan.length / 2), (0.0, plan.length / 2)]
        name_bounds: list[list[shapes.Point]] = []
        arcs = self._arcs(plan, width, look)
        for name, runs, arc in zip(self._names, self.sides.values(), arcs, strict=True):
            lines = []
            for run in runs:
                lines += _split_into_lines(run, arc, pitch=look.box + _SPACE)
            items += _draw_shield(lines, arc, look)
            if self._is_oval:
                items.append(_turned_name(name, len(lines), arc, look))
                stops = [0.0]
            else:
                placed = _horizontal_name(name, len(lines), arc, look)
                items.append(placed)
                name_bounds.append(_corners(placed))
                extremes += _corners(placed)
                stops = [share * arc.half_length for share in (-1, -0.5, 0, 0.5, 1)]
            extremes += [arc.point(along, _depth(len(lines), look) - 0.8) for along in stops]
        if 2 * max(abs(x) for x, _ in extremes) > width + 1e-6:
            return None
        ahead, astern = -min(y for _, y in extremes), max(y for _, y in extremes)
        content: list[Placed] = [(width / 2, ahead, Frame(0, 0, tuple(items)))]
        top_left = -width / 2, -ahead
        for layout in self.field.compasses():
            compass = layout(look)
            touches_name = any(_touches_name(compass, top_left, name) for name in name_bounds)
            if not touches_name and _clears_ship(compass, top_left, items, plan, middle):
                content.append((0.0, 0.0, compass))
        return Frame(width, ahead + astern, tuple(content))


def shortest_layout(blocks: Sequence[Block], width: float, look: Look) -> list[Frame]:
    """Return the strips of the block that is least tall. Raises TooNarrowError if none fits."""
    layouts = []
    for block in blocks:
        with suppress(TooNarrowError):
            layouts.append(block.set(width, look))
    if not layouts:
        raise TooNarrowError
    return min(layouts, key=lambda strips: column(strips).height)


def _clears_ship(
    compass: Frame, corner: shapes.Point, items: list[Placed], plan: Plan, middle: float
) -> bool:
    """Whether a compass in this corner would keep off the ship and its crescents."""
    radius = compass.width / 2
    x, y = corner[0] + radius, corner[1] + radius
    ends = chain.from_iterable(item.path.ends for _, _, item in items if isinstance(item, Shape))
    is_near = any(math.dist((x, y), end) < radius + 0.5 for end in ends)
    return not is_near and not plan.headroom(-x, y + middle, radius, most=1)


def _touches_name(compass: Frame, corner: shapes.Point, name: Sequence[shapes.Point]) -> bool:
    """Whether a compass in this corner would touch the name that has these corners."""
    (left, top), _ = name
    return left < corner[0] + compass.width + 0.5 and top < corner[1] + compass.height + 0.5


def _depth(lines: int, look: Look) -> float:
    """Return the distance from the hull to the far side of a shield's name."""
    return 0.8 + _thickness(lines, look) + _NAME_GAP + look.caption * POINT * 0.72


def _thickness(lines: int, look: Look) -> float:
    return max(lines, 1) * (look.box + _SPACE) - _SPACE + 2 * _BORDER


def _oval_arc(
    bearing: float, across: float, along: float, boxes_length: float, points: list[shapes.Point]
) -> _Arc:
    """Return one side of the oval, moved out far enough to clear the ship's outline `points`."""
    is_end = bearing % 180 == 0
    side = across if is_end else along
    half_length = min(max(_SPAN * side, boxes_length / 2 + 0.1), (0.8 if is_end else 0.7) * side)
    curl = _BEND * min(across, along)
    radius = (half_length**2 + curl**2) / (2 * curl)
    apex = along if is_end else across
    if is_end:
        points = [(y if bearing else -y, x) for x, y in points]
    clearances = (
        out + radius - math.sqrt(radius**2 - min(abs(offset), half_length) ** 2) + 0.7
        for out, offset in points
        if abs(offset) < half_length + 1.5
    )
    return _Arc(bearing, max([apex, *clearances]), half_length, radius)


def _split_into_lines(run: Run, arc: _Arc, pitch: float) -> list[Run]:
    """Split a shield's boxes into as few lines as will hold them, the outermost first."""
    most = max(2, int(2 * arc.half_length / pitch))
    return run.split(per_row(run.boxes, most))


def _draw_shield(lines: list[Run], arc: _Arc, look: Look) -> Iterator[Placed]:
    """Yield a crescent and its boxes."""
    pitch, thickness = look.box + _SPACE, _thickness(len(lines), look)
    longest = max((line.boxes for line in lines), default=0) * pitch / 2
    yield 0, 0, Shape(_crescent(arc, longest, thickness if lines else 1.2), _CRESCENT)
    direction = -1 if 135 <= arc.bearing < 315 else 1  # so that each reads from the left or the top
    for depth, line in enumerate(reversed(lines)):
        struck = range(line.struck + 1) if isinstance(line.struck, int) else line.struck
        out = _BORDER + look.box / 2 + depth * pitch
        step = (pitch + look.box**2 / 2 / arc.radius) * arc.radius / (arc.radius + out)
        for index in range(line.boxes):
            along = direction * (index - (line.boxes - 1) / 2) * step
            number = line.first + index
            path = _turned_box(line.shape, look.box, round(arc.turn(along)) % 90)
            style = HEAVY_BOX if number in line.heavy or number in line.bursts else line.style
            box = Box(path, style, f"{line.track}-{number}", struck=number in struck)
            yield *arc.point(along, out), box


def _turned_name(name: str, lines: int, arc: _Arc, look: Look) -> Placed:
    """Place the name of one side of an oval, turned to run along it."""
    text, turn = name.replace(NO_BREAK, " "), _TURNS[arc.bearing]
    out = _thickness(lines, look) + _NAME_GAP
    if arc.bearing == 180:  # it hangs from the crescent, and the others stand on theirs
        out += look.caption * POINT * 0.7
    x, y = arc.point(0, out)
    dx, dy = shapes.polar(measure(text, look.caption, bold=True, fonts=look.fonts) / 2, turn - 90)
    return x + dx, y + dy, Label(text, look.caption, bold=True, colour="accent", turn=turn)


def _horizontal_name(name: str, lines: int, arc: _Arc, look: Look) -> tuple[float, float, Frame]:
    """Place the name of one arc of a circle. It stays horizontal, however the arc slants."""
    block = _name_block(name, look)
    across, down = shapes.polar(1, arc.bearing)
    to_middle = (abs(across) * block.width + abs(down) * block.height) / 2
    x, y = arc.point(0, _thickness(lines, look) + _NAME_GAP + to_middle)
    return x - block.width / 2, y - block.height / 2, block


def _name_block(name: str, look: Look) -> Frame:
    """Wrap a name into short lines, to fit the corner beside a circle. No word is split."""
    span = partial(measure, size=look.caption, bold=True, fonts=look.fonts)
    width = max(1.9 * look.caption, *map(span, name.split(" ")))
    parts = wrap(name, width, span)
    words = [text_line(part, look.caption, look, bold=True, colour="accent") for part in parts]
    return column(words, gap=-0.3, align=0.5)


def _corners(placed: tuple[float, float, Frame]) -> list[shapes.Point]:
    """Return the top left and the bottom right of a placed frame."""
    x, y, frame = placed
    return [(x, y), (x + frame.width, y + frame.height)]


def _turned_box(shape: str, side: float, turn: int) -> Path:
    return shapes.transform(
        box_outline(shape, side), turn=turn if shape in ("square", "pill") else 0
    )


def _crescent(arc: _Arc, boxes_reach: float, thickness: float) -> Path:
    """Return a band that is full thickness for `boxes_reach` each way, and then tapers."""
    tip = max(arc.half_length * 1.12, boxes_reach + _TIP)
    fading = [
        (boxes_reach + (tip - boxes_reach) * step / 4, 1 - (step / 4) ** 1.4) for step in range(5)
    ]
    half = [(0.0, 1.0), (boxes_reach / 3, 1.0), (boxes_reach * 2 / 3, 1.0), *fading]
    stops = [*((-along, share) for along, share in reversed(half[1:])), *half]
    outer = (arc.point(along, thickness * (0.3 + 0.7 * share)) for along, share in stops)
    inner = (arc.point(along, thickness * 0.3 * (1 - share)) for along, share in reversed(stops))
    return shapes.polygon(*outer, *inner)
