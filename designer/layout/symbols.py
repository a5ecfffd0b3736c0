"""A system's symbol: a body to cross off, in wedges that show its arcs, with its number."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from designer.layout import shapes
from designer.layout.fonts import CAP_HEIGHT
from designer.layout.frame import BOX, OUTLINE, WEDGE, Box, Frame, Path, Placed, Shape, Style, row
from designer.layout.glyphs import FRAMING_GLYPHS, bodies, glyphs
from designer.layout.look import SMALLEST_TYPE, Look
from designer.layout.text import POINT, centre_at, measure, text_line, wrapped_text
from designer.rules.arcs import Compass
from designer.rules.systems import name_and_number

_RING, _FULL_RING = 1.85, 1.58  # the ring's radius, in radii of the body
_BROAD_BODIES = ("house", "triangle", "square", "shield")  # their corners need a wider ring
_LOW_BODIES = {"triangle": 0.4, "house": 0.22}  # their middles are below the origin
_BLOCKED = Style(3, "ink", "ink", 0.2)
_NUMBER_RING = Style(3, "paper", "muted", 0.12)
_NUMBER_RIM = 0.75  # between a number and its ring, both sides together
_CLEARANCE = 0.14  # between a label and the middle of a line of its symbol
_PICTURE_OFFSET = 0.38  # in radii: how far a picture moves left, and its label right
_MAX_GROWTH = 1.35  # of a symbol, to hold its label at the smallest size of type


class Ring(NamedTuple):
    """Equal arcs clockwise from the bow, and those of them that a weapon bears on."""

    arcs: int
    held: frozenset[int]
    turn: float = 0

    @classmethod
    def of(cls, compass: Compass, arcs: Iterable[str]) -> "Ring":
        """Return the ring of a weapon that bears on these arcs of a compass."""
        return cls(len(compass.names), compass.indexes(arcs), compass.turn)

    def spans(self) -> list[tuple[float, float]]:
        """Return the start and end bearings of each arc that the weapon fires into."""
        step = 360 / self.arcs
        return [
            (self.turn + (i - 0.5) * step, self.turn + (i + 0.5) * step) for i in sorted(self.held)
        ]


class Symbol(NamedTuple):
    """A system's symbol. `form` is a body and glyphs, as in `circle bolt`, or empty for a box."""

    form: str
    label: str = ""
    ring: Ring | None = None
    scale: float = 1


class Mount(NamedTuple):
    """A symbol that stands for one box, such as `beam-2#2-1`. With no box it is an illustration."""

    symbol: Symbol
    box: str = ""
    struck: bool = False
    number: int = 0  # printed beside it, to tell it from others of the same name

    def __call__(self, look: Look) -> Frame:
        return _draw_mount(self, look)


class _SymbolDrawing(NamedTuple):
    """A symbol's ring, glyphs and label as a frame, with its body and where that goes."""

    frame: Frame
    x: float
    y: float
    body: Path


def system_numbers(keys: Iterable[str]) -> dict[str, int]:
    """Map each system's key to the number that commands use, or to 0 if its name is unique."""
    parts = {
        key: name_and_number(key) if key.partition("#")[2].isdigit() else (key, 1) for key in keys
    }
    repeated = {name for name, number in parts.values() if number > 1}
    return {key: number if name in repeated else 0 for key, (name, number) in parts.items()}


def form_parts() -> list[str]:
    """Return the name of every body and glyph that a symbol's form can use."""
    return [*bodies(), *glyphs()]


@lru_cache(maxsize=4096)
def _draw_mount(mount: Mount, look: Look) -> Frame:
    drawing = _draw_symbol(mount.symbol, look)
    body = (
        Box(drawing.body, BOX, mount.box, mount.struck) if mount.box else Shape(drawing.body, BOX)
    )
    frame = drawing.frame._replace(items=((drawing.x, drawing.y, body), *drawing.frame.items))
    ring = mount.symbol.ring if frame.corner else None
    if ring and not look.open_arcs and _is_blind_aft(ring):
        return _trim_aft(frame, ring, mount.number, drawing.y + _extent(drawing.body)[1], look)
    return with_number(frame, mount.number, look, evenly=bool(ring))


def _is_blind_aft(ring: Ring) -> bool:
    """Whether no arc covers any bearing within 24 degrees of dead astern."""
    return not any((start - 204) % 360 + end - start > 312 for start, end in ring.spans())


def ringed_number(number: int, look: Look) -> Frame:
    """Draw a small number in a ring of its own, so that it is not taken for a weapon's class."""
    text = text_line(str(number), look.small, look)
    height = look.small * POINT * CAP_HEIGHT + _NUMBER_RIM
    width = max(height, text.width + _NUMBER_RIM)
    is_round = width == height
    ring = (
        shapes.circle(height / 2)
        if is_round
        else shapes.centred_rectangle(width, height, height / 2)
    )
    middle = width / 2, height / 2
    return Frame(width, height, ((*middle, Shape(ring, _NUMBER_RING)), centre_at(text, *middle)))


def _trim_aft(frame: Frame, ring: Ring, number: int, stern: float, look: Look) -> Frame:
    """Trim the empty room behind a weapon that cannot fire aft, and put any number there."""
    ends = (shapes.polar(frame.corner, bearing)[1] for bearing in chain.from_iterable(ring.spans()))
    bottom = max(stern + 0.1, frame.corner + max(ends, default=0))
    if not number:
        return frame._replace(height=bottom)
    figure, top = ringed_number(number, look), stern + 0.4
    items = *frame.items, ((frame.width - figure.width) / 2, top, figure)
    return frame._replace(height=max(bottom, top + figure.height), items=items)


def with_number(frame: Frame, number: int, look: Look, evenly: bool = False) -> Frame:
    """Add a number at a frame's bottom right. `evenly` pads the left to keep it centred."""
    if not number:
        return frame
    figure, half = ringed_number(number, look), frame.width / 2
    top = max(frame.height + 0.1 - figure.height, 0)
    left = half + 0.15
    if frame.corner == half:
        left = math.sqrt(max(half**2 - max(top - half, 0) ** 2, 0)) - 0.1
    extra = max(left + figure.width - half, 0)
    shift = extra if evenly else 0
    items = (shift, 0, frame), (shift + half + left, top, figure)
    return Frame(frame.width + extra + shift, top + figure.height, items, frame.corner)


def _extent(path: Path) -> tuple[float, float]:
    """Return how far an outline reaches from the origin: along either axis, and aft."""
    ends = path.ends
    return max(max(abs(x), abs(y)) for x, y in ends), max(y for _, y in ends)


def _ring_marks(ring: Ring, inner: float, outer: float, look: Look) -> list[Shape]:
    """Return a solid wedge for each arc that fires. With `open_arcs`, blocked ones are black."""
    if not look.open_arcs:
        return [Shape(shapes.sector(inner, outer, *span), WEDGE) for span in ring.spans()]
    blocked = ring._replace(held=frozenset(range(ring.arcs)) - ring.held)
    marks = []
    for arcs, style in ((ring, OUTLINE), (blocked, _BLOCKED)):
        marks += [
            Shape(shapes.sector(inner / 3, outer - 0.1, *span), style) for span in arcs.spans()
        ]
    return marks


def _draw_label(symbol: Symbol, body: str, radius: float, look: Look) -> Frame:
    """Draw a symbol's label, as large as its body allows."""
    size = min(look.type * 1.25 * symbol.scale, radius * 1.5 / POINT)
    if body == "triangle":
        room = radius * 0.95
    elif len(symbol.form.split()) == 1:
        room = radius * 1.62
    else:
        room = radius * 1.25
    natural = text_line(symbol.label, size, look, bold=True).width
    size *= min(1, room / (natural or 1))
    size = max(SMALLEST_TYPE, round(min(size, _max_label_size(symbol, body, radius, look)), 2))
    return text_line(symbol.label, size, look, bold=True)


def _max_label_size(symbol: Symbol, body: str, radius: float, look: Look) -> float:
    """Return the largest type size at which a symbol's label touches none of its lines."""
    if not symbol.label:
        return math.inf
    half_width = measure(symbol.label, 1, bold=True, fonts=look.fonts) / 2
    half_height = POINT * CAP_HEIGHT / 2
    return min(
        max((x * radius - _CLEARANCE) / (half_width or 1), (y * radius - _CLEARANCE) / half_height)
        for x, y in _label_obstacles(symbol.form, body)
    )


@lru_cache(maxsize=256)
def _label_obstacles(form: str, body: str) -> list[shapes.Point]:
    """Return the x and y distances from a label's middle to points on the lines round it."""
    points = shapes.sample_path(bodies()[body], 24)
    for glyph in _glyphs_in(form, has_label=True):
        points += shapes.sample_path(glyph.path, 12)
    middle_x, middle_y = _label_middle(form, body)
    return [(abs(x - middle_x), abs(y - middle_y)) for x, y in points]


def _is_picture(name: str) -> bool:
    """Whether this part of a form is a glyph that fills the middle of its body."""
    return name in glyphs() and name not in FRAMING_GLYPHS


def _glyphs_in(form: str, has_label: bool) -> list[Shape]:
    """Return a form's glyphs. A picture shrinks and moves left to make room for a label."""
    marks = []
    for name in form.split():
        for path, style in glyphs().get(name, ()):
            if has_label and _is_picture(name):
                marks.append(Shape(shapes.transform(path, scale=0.52, dx=-_PICTURE_OFFSET), style))
            else:
                marks.append(Shape(path, style))
    return marks


def _label_middle(form: str, body: str) -> shapes.Point:
    """Return where a label's middle goes, in radii from the origin."""
    across = _PICTURE_OFFSET if any(map(_is_picture, form.split())) else 0
    return across, _LOW_BODIES.get(body, 0)


def _radius_for_label(symbol: Symbol, body: str, radius: float, look: Look) -> float | None:
    """Grow the radius until the label is legible. Return None if it would grow too much."""
    grown = radius
    while _max_label_size(symbol, body, grown, look) < SMALLEST_TYPE:
        grown += 0.05
        if grown > radius * _MAX_GROWTH:
            return None
    return grown


@lru_cache(maxsize=2048)
def _draw_symbol(symbol: Symbol, look: Look) -> _SymbolDrawing:
    names = symbol.form.split()
    radius = look.symbol * symbol.scale / 2
    named_bodies = [name for name in names if name in bodies()]
    body = named_bodies[0] if named_bodies else "circle"
    is_too_long = text_line(symbol.label, SMALLEST_TYPE, look, bold=True).width > radius * 1.9
    grown = _radius_for_label(symbol, body, radius, look) if names and not is_too_long else None
    if grown is None:
        return _labelled_box(symbol, radius, look)
    radius = grown
    label = _draw_label(symbol, body, radius, look)
    outline = shapes.transform(bodies()[body], scale=radius)
    reach, marks = _extent(outline)[0], []
    ring = symbol.ring
    if ring:
        is_slim = len(ring.held) == ring.arcs or look.open_arcs
        reach = radius * (_FULL_RING if is_slim else _RING) * (1.1 if body in _BROAD_BODIES else 1)
        body_radius = radius * 0.86 if body == "disc" else radius
        marks = _ring_marks(ring, inner=body_radius + 0.15, outer=reach, look=look)
    for glyph in _glyphs_in(symbol.form, has_label=bool(symbol.label)):
        marks.append(Shape(shapes.transform(glyph.path, scale=radius), glyph.style))
    items: list[Placed] = [(reach, reach, mark) for mark in marks]
    across, down = _label_middle(symbol.form, body)
    items.append(centre_at(label, reach + radius * across, reach + radius * down))
    corner = reach if ring or body in ("circle", "disc") else 0
    frame = Frame(2 * reach, 2 * reach, tuple(items), corner)
    return _SymbolDrawing(frame, x=reach, y=reach, body=outline)


def _labelled_box(symbol: Symbol, radius: float, look: Look) -> _SymbolDrawing:
    """Draw a symbol as a plain box round its label, with any ring beside it."""
    content = wrapped_text(symbol.label, 2.6 * look.type, look.type, look, bold=True)
    width, height = max(content.width + 1.6, 1.7 * radius), max(content.height + 0.6, 1.7 * radius)
    parts = [Frame(width, height, (centre_at(content, width / 2, height / 2),))]
    if symbol.ring:
        reach = radius * 1.3
        marks = [
            *_ring_marks(symbol.ring, radius * 0.45, reach, look),
            Shape(shapes.circle(radius * 0.36), BOX),
        ]
        parts.append(Frame(2 * reach, 2 * reach, tuple((reach, reach, mark) for mark in marks)))
    frame = row(parts, 0.4)
    return _SymbolDrawing(
        frame, x=width / 2, y=frame.height / 2, body=shapes.centred_rectangle(width, height, 0.6)
    )
