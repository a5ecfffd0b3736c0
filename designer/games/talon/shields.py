"""A Talon ship inside its shields: a crescent of boxes on each of its four sides."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from designer.arithmetic import ceil_div
from designer.layout import shapes
from designer.layout.blocks import Beside, Section
from designer.layout.field import Field
from designer.layout.frame import (
    BOX,
    Box,
    Frame,
    Label,
    Path,
    Placed,
    Shape,
    Style,
    TooNarrowError,
)
from designer.layout.look import Look
from designer.layout.ship.plan import Plan
from designer.layout.ship.rig import Rig
from designer.layout.text import POINT, measure
from designer.layout.tracks import Rows, Run, outline

BEARINGS = {"front": 0, "right": 90, "rear": 180, "left": 270}
_CRESCENT = Style(2, "hull", "seam", 0.14, 0.22)
_SPAN, _BEND = 0.66, 0.17  # of the oval: half of a shield's length, and how far its ends curl in
_SPACE, _BORDER = 0.45, 0.6  # between boxes, and round them


class _Arc(NamedTuple):
    """Where one shield lies: its inner edge is part of a circle, `apex` from the ship's middle."""

    bearing: int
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
    """A ship's plan, with the run of boxes of each of its shields."""

    field: Field
    runs: Mapping[str, Run]

    @property
    def blocks(self) -> tuple[Field]:
        """What it holds."""
        return (self.field,)

    def rigged(self, rig: Rig) -> "Shielded":
        """The block as it is for this ship."""
        return replace(self, field=self.field.rigged(rig))

    def least(self, look: Look) -> float:
        if look.cramped:
            return self.field.least(look) + 8 * look.box
        return max(self.field.least(look) - 3, 22) + 2 * _depth(1, look)

    def set(self, width: float, look: Look) -> list[Frame]:
        if not look.cramped:
            widest = min(width - 2 * _depth(1, look), self.field.least(look) + 6)
            for less in (0, 2, 4, 8, 12, 16):
                with suppress(TooNarrowError):
                    frame = self._ringed(self.field.plan(widest - less, look), width, look)
                    if frame and frame.height <= look.tallest:
                        return [frame]
            if look.tallest == math.inf:
                raise TooNarrowError
        rows = Rows(
            [(run, f"{side.capitalize()} {run.boxes}") for side, run in self.runs.items()],
            loose=any(run.boxes > 10 for run in self.runs.values()),
        )
        return Beside(self.field, Section("Shields", rows), leads=True).set(width, look)

    def _ringed(self, plan: Plan, width: float, look: Look) -> Frame | None:
        """The ship in its shields, or None if they are too deep for the width."""
        pitch, middle = look.box + _SPACE, (plan.top + plan.foot) / 2
        ends, flanks = (
            max(self.runs[side].boxes for side in pair)
            for pair in (("front", "rear"), ("left", "right"))
        )
        widest = width / 2 - _depth(1, look)
        across = min(widest, max(plan.half + 1, min(ends, 9) * pitch / 2 / _SPAN + 1))
        along = max(plan.length / 2, across, min(flanks, 10) * pitch / 2 / _SPAN + 1)
        points = [(abs(x), y - middle) for line in plan.outlines for x, y in line]
        items: list[Placed] = [(0, -middle, Frame(0, 0, plan.items))]
        reach = {}
        for side, run in self.runs.items():
            arc = _arc(BEARINGS[side], across, along, run.boxes * pitch, points)
            lines = _lines(run, arc, pitch)
            items += _shield(side, run, lines, arc, look)
            reach[side] = arc.apex + _depth(len(lines), look) - 0.8
        if 2 * max(reach["left"], reach["right"]) > width + 1e-6:
            return None
        whole = width / 2, reach["front"], Frame(0, 0, tuple(items))
        keys = [rose(look) for rose in self.field.compasses()]
        corner = [
            (0.0, 0.0, key)
            for key in keys
            if _clear(key, (-width / 2, -reach["front"]), items, plan, middle)
        ]
        return Frame(width, reach["front"] + reach["rear"], (whole, *corner))


def _clear(
    key: Frame, corner: shapes.Point, items: list[Placed], plan: Plan, middle: float
) -> bool:
    """Whether a compass in this corner would keep off the ship and its crescents."""
    radius = key.width / 2
    x, y = corner[0] + radius, corner[1] + radius
    steps = (step for _, _, item in items if isinstance(item, Shape) for step in item.path.steps)
    near = any(math.dist((x, y), point) < radius + 0.5 for _, point in steps if point)
    return not near and plan.clear_of(-x, y + middle, radius)


def _depth(lines: int, look: Look) -> float:
    """What a shield takes, from the hull to the far side of its name."""
    return 0.8 + _thickness(lines, look) + 0.5 + look.caption * POINT * 0.72


def _thickness(lines: int, look: Look) -> float:
    return max(lines, 1) * (look.box + _SPACE) - _SPACE + 2 * _BORDER


def _arc(
    bearing: int, across: float, along: float, wanted: float, points: list[shapes.Point]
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


def _shield(side: str, run: Run, lines: list[Run], arc: _Arc, look: Look) -> Iterator[Placed]:
    pitch, thickness = look.box + _SPACE, _thickness(len(lines), look)
    longest = max((line.boxes for line in lines), default=0) * pitch / 2
    yield 0, 0, Shape(_crescent(arc, longest, thickness if lines else 1.2), _CRESCENT)
    onward = -1 if side in ("rear", "left") else 1  # so that each reads from the left or the top
    struck = range(run.struck + 1) if isinstance(run.struck, int) else run.struck
    for depth, line in enumerate(reversed(lines)):
        out = _BORDER + look.box / 2 + depth * pitch
        step = (pitch + look.box**2 / 2 / arc.radius) * arc.radius / (arc.radius + out)
        for index in range(line.boxes):
            along, number = onward * (index - (line.boxes - 1) / 2) * step, line.first + index
            path = _turned(look.box, round(arc.turn(along)) % 90)
            yield *arc.point(along, out), Box(path, BOX, f"{run.track}-{number}", number in struck)
    text, turn = f"{side.upper()} {run.boxes}", arc.bearing % 180 and arc.bearing
    height = look.caption * POINT * 0.7 if side == "rear" else 0
    x, y = arc.point(0, thickness + 0.5 + height)
    dx, dy = shapes.polar(measure(text, look.caption, bold=True, fonts=look.fonts) / 2, turn - 90)
    yield x + dx, y + dy, Label(text, look.caption, bold=True, colour="accent", turn=turn)


@lru_cache(maxsize=256)
def _turned(side: float, turn: int) -> Path:
    return shapes.moved(outline("square", side), turn=turn)


def _crescent(arc: _Arc, held: float, thickness: float) -> Path:
    """A band that is full where it holds boxes, and drawn out to a point at either end."""
    tip = max(arc.half * 1.12, held + 2.5)
    fading = [(held + (tip - held) * step / 4, 1 - (step / 4) ** 1.4) for step in range(5)]
    half = [(0.0, 1.0), (held / 3, 1.0), (held * 2 / 3, 1.0), *fading]
    stops = [*((-along, share) for along, share in reversed(half[1:])), *half]
    outer = (arc.point(along, thickness * (0.3 + 0.7 * share)) for along, share in stops)
    inner = (arc.point(along, thickness * 0.3 * (1 - share)) for along, share in reversed(stops))
    return shapes.polygon(*outer, *inner)
