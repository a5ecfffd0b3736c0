"""A ship's plan on a player's picture, with paper behind each symbol so that it can be read."""

from collections.abc import Iterator, Sequence

from designer.layout import shapes
from designer.layout.frame import Box, Frame, Placed, Shape, Style, flatten, require_width
from designer.layout.look import Look
from designer.layout.ship.hull_picture import HullPicture, place_on
from designer.layout.ship.packing import Item
from designer.layout.ship.plan import Plan, half_outline
from designer.layout.ship.positions import Packing
from designer.layout.text import POINT, measure

HALO = Style(1.5, "paper", "paper", 0.9)  # over a picture, and under all that stands on it

# The ship's area over that of its symbols, for each kind of hull that a card may ask for.
_ROOMINESS = {"full": 2.5, "plain": 1.7, "none": 1.2}
_OVERHANG = 1.45  # its length over that of the symbols, where it lies behind them
_LEAST_AREA = 34.0  # in squares of a symbol's width
_WIDEST, _LONGEST = 1.9, 3.74  # times the side of a square that has the symbols' area
_MOST_SQUEEZED = 1.6  # how far a card that is short of height may reduce that ratio


def usual_width(hull: HullPicture, items: Sequence[Item], look: Look) -> float:
    """Return how wide a picture should be for these symbols, if the card has the room."""
    symbols = sum(item.width * item.height for item in items)
    roominess = _ROOMINESS[look.hull] / min(look.girth, _MOST_SQUEEZED)
    area = max(symbols, _LEAST_AREA * look.symbol**2 / _ROOMINESS["full"])
    side = area**0.5
    widest = min(_WIDEST * side, _LONGEST * side / hull.slenderness)
    return round(
        min(hull.width_for(roominess * area), widest * (roominess / _ROOMINESS["full"]) ** 0.5), 1
    )


def picture_plan(
    hull: HullPicture,
    frames: Sequence[Frame],
    items: tuple[Item, ...],
    rows: Packing,
    room: float,
    width: float,
    look: Look,
) -> tuple[Plan, Packing]:
    """Lay out a ship on a picture of this `width`. Raises TooNarrowError if it exceeds `room`."""
    packing, top = rows, 0.0
    if look.cramped and items:
        # The symbols keep their tight rows, and the picture lies behind them.
        top = min(position.top for position in rows.positions)
        depth = max(position.bottom for position in rows.positions) - top
        width = min(room, depth * (1 if look.hull == "none" else _OVERHANG) / hull.slenderness)
        top -= 0.75 * (width * hull.slenderness - depth)  # most of it shows at the bow
    else:
        packing = place_on(hull, items, rows, width, room)
    require_width(2 * packing.reach, room)
    length = width * hull.slenderness
    placed: list[Placed] = [(-width / 2, top, hull.picture._replace(width=width, height=length))]
    for frame, position in zip(frames, packing.positions, strict=True):
        placed.append((position.x - frame.width / 2, position.top, _with_halo(frame, look)))
    outline = [(x, y + top) for x, y in hull.outline(width)]
    plan = Plan(
        items=tuple(placed),
        outlines=[outline, *map(half_outline, packing.positions)],
        top=min([top, *(position.top for position in packing.positions)]),
        bottom=max([top + length, *(position.bottom for position in packing.positions)]),
        half_width=max(width / 2, packing.reach),
        hull=None,
    )
    return plan, packing


def _with_halo(frame: Frame, look: Look) -> Frame:
    return frame._replace(items=(*_halo(frame, look), *frame.items))


def _halo(frame: Frame, look: Look) -> Iterator[Placed]:
    """Yield paper behind each outline and word of a symbol, and behind all of a ring of arcs."""
    marks = flatten(frame)
    outlines: list[tuple[float, float, Box | Shape]] = list(marks.boxes)
    for style, paths in marks.shapes.items():
        outlines += [(x, y, Shape(path, style)) for x, y, path in paths]
    for x, y, outline in outlines:
        yield x, y, Shape(outline.path, HALO)
    if frame.corner and marks.boxes:
        x, y, _ = marks.boxes[0]
        yield x, y, Shape(shapes.circle(max(frame.corner - HALO.weight / 2, 0.1)), HALO)
    for x, y, label in marks.labels:
        height = label.size * POINT * 0.72
        width = measure(label.text, label.size, label.bold, look.fonts)
        yield x, y - height, Shape(shapes.rectangle(width, height), HALO)
