"""A ship inside its shields or its armour: a crescent of boxes on each of its sides."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from designer.arithmetic import ceil_div
from designer.layout import shapes
from designer.layout.blocks import Beside, Section
from designer.layout.field import Field
from designer.layout.frame import (
    BOX,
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
)
from designer.layout.look import Block, Look
from designer.layout.ship.hull_options import HullOptions
from designer.layout.ship.plan import Plan
from designer.layout.text import NO_BREAK, POINT, measure, word, wrap
from designer.layout.tracks import Rows, Run, outline

_CRESCENT = Style(2, "hull", "seam", 0.14, 0.22)
_SPAN, _BEND = 0.66, 0.17  # of the oval: half of a shield's length, and how far its ends curl in
_SPACE, _BORDER = 0.45, 0.6  # between boxes, and round them
_TIP = 2.5  # how far a crescent runs on beyond its boxes
_NAME_GAP = 0.5  # between a crescent and its name
_TURNS: dict[float, Turn] = {0: 0, 90: 90, 180: 0, 270: 270}  # a name's, by its side's bearing


class _Arc(NamedTuple):
    """Where one shield lies: its inner edge is part of a circle, `apex` from the ship's middle."""

    bearing: float
    apex: float
    half: float  # of its length
    radius: float

    def point(self, along: float, out: float) -> shapes.Point:
        """The place that is so far along the shield from its middle, and so far out from it."""
        x, y = shapes.polar(self.radius + out, self.turn(along))
        dx, dy = shapes.polar(self.apex - self.radius, self.bearing)
        return x + dx, y + dy

    def turn(self, along: float) -> float:
        """The way that it faces there."""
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
        """What it holds."""
        return (self.field,)

    def rigged(self, rig: HullOptions) -> "Shielded":
        """The block as it is for this ship."""
        return replace(self, field=self.field.rigged(rig))

    def least(self, look: Look) -> float:
        if look.cramped:
            return self.field.least(look) + 8 * look.box
        inside = max(self.field.least(look) - 3, 22)
        if self._is_oval:
            return inside + 2 * _depth(len(self.titles), look)
        length = self.field.plan(inside + 6, look).length
        radius = max(inside / 2, length / 2 + 1.5, self._least_radius(look))
        across = [radius + _depth(len(self.titles), look)]
        for name, arc in zip(self._names, self._circle(radius), strict=True):
            corners = _corners(_level_name(name, len(self.titles), arc, look))
            across += [abs(x) for x, _ in corners]
        return 2 * max(across)

    @property
    def _names(self) -> list[str]:
        """What is written by each side: its name, and how many boxes it has."""
        names = []
        for side, runs in self.sides.items():
            counts = " + ".join(str(run.boxes) for run in runs).replace(" ", NO_BREAK)
            names.append(f"{side.upper()} {counts}")
        return names

    def _least_radius(self, look: Look) -> float:
        """The smallest circle that has two boxes to a side, and keeps the sides' names apart."""
        angle = math.pi / len(self.sides)  # half of a side's share
        for_boxes = (look.box + _SPACE + _TIP + 0.3) / angle
        widest = max(_name_block(name, look).width for name in self._names)
        for_names = (widest + 1) / (2 * math.sin(angle)) - _thickness(1, look)
        return max(for_boxes, for_names)

    def _circle(self, radius: float) -> list[_Arc]:
        """The sides as equal parts of a circle, with their tips clear of one another."""
        count = len(self.sides)
        share = math.pi * radius / count
        half = min(0.74 * share, share - _TIP - 0.2)
        return [_Arc(360 * side / count, radius, half, radius) for side in range(count)]

    @property
    def _is_oval(self) -> bool:
        """Whether its sides all lie square to the ship, and so can follow its shape."""
        return len(self.sides) in (1, 2, 4)

    def set(self, width: float, look: Look) -> list[Frame]:
        if not look.cramped:
            widest = min(width - 2 * _depth(len(self.titles), look), self.field.least(look) + 6)
            for less in (0, 2, 4, 8, 12, 16):
                with suppress(TooNarrowError):
                    frame = self._ringed(self.field.plan(widest - less, look), width, look)
                    if frame and frame.height <= look.tallest:
                        return [frame]
            if look.tallest == math.inf:
                raise TooNarrowError
        sections = []
        for layer, title in enumerate(self.titles):
            rows = [
                (runs[layer], f"{name} {runs[layer].boxes}") for name, runs in self.sides.items()
            ]
            sections.append(Section(title, Rows(rows, loose=any(r.boxes > 10 for r, _ in rows))))
        tracks = Section("", *sections)
        ways: list[Block] = [
            Beside(self.field, tracks, leads=True),
            Beside(self.field, tracks),
            Section("", self.field, tracks),  # long tracks are shortest across the whole width
        ]
        return _shortest(ways, width, look)

    def _arcs(self, plan: Plan, width: float, look: Look) -> list[_Arc]:
        """Where each side's crescent lies."""
        pitch, middle = look.box + _SPACE, (plan.top + plan.foot) / 2
        boxes = [max(run.boxes for run in runs) for runs in self.sides.values()]
        bearings = [360 * side / len(boxes) for side in range(len(boxes))]
        points = [(abs(x), y - middle) for line in plan.outlines for x, y, *_ in line]
        widest = width / 2 - _depth(len(self.titles), look)
        if not self._is_oval:
            share = 0.74 * math.pi / len(boxes)  # of the radius: half of a crescent's length
            needed = min(widest, min(max(boxes), 6) * pitch / 2 / share + 0.1)
            clear = max(math.hypot(*each) for each in points or [(0, 8)]) + 1
            return self._circle(max(needed, clear, self._least_radius(look)))
        ends, flanks = (max(boxes[::2]), max(boxes[1::2])) if len(boxes) == 4 else (max(boxes), 0)
        across = min(widest, max(plan.half + 1, min(ends, 9) * pitch / 2 / _SPAN + 1))
        along = max(plan.length / 2, across, min(flanks, 10) * pitch / 2 / _SPAN + 1)
        return [
            _arc(bearing, across, along, count * pitch, points)
            for bearing, count in zip(bearings, boxes, strict=True)
        ]

    def _ringed(self, plan: Plan, width: float, look: Look) -> Frame | None:
        """The ship in its crescents, or None if they are too deep for the width."""
        middle = (plan.top + plan.foot) / 2
        items: list[Placed] = [(0, -middle, Frame(0, 0, plan.items))]
        far = [(0.0, -plan.length / 2), (0.0, plan.length / 2)]
        level_names: list[list[shapes.Point]] = []
        arcs = self._arcs(plan, width, look)
        for name, runs, arc in zip(self._names, self.sides.values(), arcs, strict=True):
            lines = [line for run in runs for line in _lines(run, arc, look.box + _SPACE)]
            items += _shield(lines, arc, look)
            if self._is_oval:
                items.append(_square_name(name, len(lines), arc, look))
            else:
                placed = _level_name(name, len(lines), arc, look)
                items.append(placed)
                level_names.append(_corners(placed))
                far += _corners(placed)
            ends = (0,) if self._is_oval else (-arc.half, -arc.half / 2, 0, arc.half / 2, arc.half)
            far += [arc.point(along, _depth(len(lines), look) - 0.8) for along in ends]
        if 2 * max(abs(x) for x, _ in far) > width + 1e-6:
            return None
        ahead, astern = -min(y for _, y in far), max(y for _, y in far)
        whole = width / 2, ahead, Frame(0, 0, tuple(items))
        keys = [rose(look) for rose in self.field.compasses()]
        corner = [
            (0.0, 0.0, key)
            for key in keys
            if _clear(key, (-width / 2, -ahead), items, plan, middle)
            and not any(_meets(key, (-width / 2, -ahead), name) for name in level_names)
        ]
        return Frame(width, ahead + astern, (whole, *corner))


def _shortest(blocks: Sequence[Block], width: float, look: Look) -> list[Frame]:
    """The strips of whichever block takes least height. Raises TooNarrowError if none fits."""
    settings = []
    for block in blocks:
        with suppress(TooNarrowError):
            settings.append(block.set(width, look))
    if not settings:
        raise TooNarrowError
    return min(settings, key=lambda strips: column(strips).height)


def _clear(
    key: Frame, corner: shapes.Point, items: list[Placed], plan: Plan, middle: float
) -> bool:
    """Whether a compass in this corner would keep off the ship and its crescents."""
    radius = key.width / 2
    x, y = corner[0] + radius, corner[1] + radius
    ends = (end for _, _, item in items if isinstance(item, Shape) for end in item.path.ends)
    near = any(math.dist((x, y), end) < radius + 0.5 for end in ends)
    return not near and not plan.headroom(-x, y + middle, radius, most=1)


def _meets(key: Frame, corner: shapes.Point, name: Sequence[shapes.Point]) -> bool:
    """Whether a compass in this corner would touch the name that has these corners."""
    (left, top), _ = name
    return left < corner[0] + key.width + 0.5 and top < corner[1] + key.height + 0.5


def _depth(lines: int, look: Look) -> float:
    """What a shield takes, from the hull to the far side of its name."""
    return 0.8 + _thickness(lines, look) + _NAME_GAP + look.caption * POINT * 0.72


def _thickness(lines: int, look: Look) -> float:
    return max(lines, 1) * (look.box + _SPACE) - _SPACE + 2 * _BORDER


def _arc(
    bearing: float, across: float, along: float, wanted: float, points: list[shapes.Point]
) -> _Arc:
    """A side of the oval, moved out as far as it must be to clear the ship."""
    is_end = bearing % 180 == 0
    side = across if is_end else along
    half = min(max(_SPAN * side, wanted / 2 + 0.1), (0.8 if is_end else 0.7) * side)
    curl = _BEND * min(across, along)
    radius, apex = (half**2 + curl**2) / (2 * curl), along if is_end else across
    if is_end:
        points = [(y if bearing else -y, x) for x, y in points]
    needs = (
        out + radius - math.sqrt(radius**2 - min(abs(off), half) ** 2) + 0.7
        for out, off in points
        if abs(off) < half + 1.5
    )
    return _Arc(bearing, max([apex, *needs]), half, radius)


def _lines(run: Run, arc: _Arc, pitch: float) -> list[Run]:
    """A shield's boxes in as few lines as will hold them, the outermost first."""
    most = max(2, int(2 * arc.half / pitch))
    return run.split(ceil_div(run.boxes, ceil_div(run.boxes, most))) if run.boxes else []


def _shield(lines: list[Run], arc: _Arc, look: Look) -> Iterator[Placed]:
    pitch, thickness = look.box + _SPACE, _thickness(len(lines), look)
    longest = max((line.boxes for line in lines), default=0) * pitch / 2
    yield 0, 0, Shape(_crescent(arc, longest, thickness if lines else 1.2), _CRESCENT)
    onward = -1 if 135 <= arc.bearing < 315 else 1  # so that each reads from the left or the top
    for depth, line in enumerate(reversed(lines)):
        struck = range(line.struck + 1) if isinstance(line.struck, int) else line.struck
        out = _BORDER + look.box / 2 + depth * pitch
        step = (pitch + look.box**2 / 2 / arc.radius) * arc.radius / (arc.radius + out)
        for index in range(line.boxes):
            along, number = onward * (index - (line.boxes - 1) / 2) * step, line.first + index
            path = _turned(line.shape, look.box, round(arc.turn(along)) % 90)
            style = HEAVY_BOX if number in line.heavy or number in line.bursts else BOX
            box = Box(path, style, f"{line.track}-{number}", number in struck)
            yield *arc.point(along, out), box


def _square_name(name: str, lines: int, arc: _Arc, look: Look) -> Placed:
    """The name of a side that lies square to the ship, written along it."""
    text, turn = name.replace(NO_BREAK, " "), _TURNS[arc.bearing]
    out = _thickness(lines, look) + _NAME_GAP
    if arc.bearing == 180:  # it hangs from the crescent, and the others stand on theirs
        out += look.caption * POINT * 0.7
    x, y = arc.point(0, out)
    dx, dy = shapes.polar(measure(text, look.caption, bold=True, fonts=look.fonts) / 2, turn - 90)
    return x + dx, y + dy, Label(text, look.caption, bold=True, colour="accent", turn=turn)


def _level_name(name: str, lines: int, arc: _Arc, look: Look) -> tuple[float, float, Frame]:
    """The name of a part of a circle. It stays level, however its side slants."""
    block = _name_block(name, look)
    across, down = shapes.polar(1, arc.bearing)
    to_middle = (abs(across) * block.width + abs(down) * block.height) / 2
    x, y = arc.point(0, _thickness(lines, look) + _NAME_GAP + to_middle)
    return x - block.width / 2, y - block.height / 2, block


def _name_block(name: str, look: Look) -> Frame:
    """A name in short lines, to fit the corner that a circle leaves. No word is broken."""
    span = partial(measure, size=look.caption, bold=True, fonts=look.fonts)
    width = max(1.9 * look.caption, *map(span, name.split(" ")))
    parts = wrap(name, width, span)
    words = [word(part, look.caption, look, bold=True, colour="accent") for part in parts]
    return column(words, gap=-0.3, align=0.5)


def _corners(placed: tuple[float, float, Frame]) -> list[shapes.Point]:
    """The top left and the bottom right of a frame."""
    x, y, frame = placed
    return [(x, y), (x + frame.width, y + frame.height)]


def _turned(shape: str, side: float, turn: int) -> Path:
    return shapes.moved(outline(shape, side), turn=turn if shape in ("square", "pill") else 0)


def _crescent(arc: _Arc, held: float, thickness: float) -> Path:
    """A band that is full where it holds boxes, and drawn out to a point at either end."""
    tip = max(arc.half * 1.12, held + _TIP)
    fading = [(held + (tip - held) * step / 4, 1 - (step / 4) ** 1.4) for step in range(5)]
    half = [(0.0, 1.0), (held / 3, 1.0), (held * 2 / 3, 1.0), *fading]
    stops = [*((-along, share) for along, share in reversed(half[1:])), *half]
    outer = (arc.point(along, thickness * (0.3 + 0.7 * share)) for along, share in stops)
    inner = (arc.point(along, thickness * 0.3 * (1 - share)) for along, share in reversed(stops))
    return shapes.polygon(*outer, *inner)
