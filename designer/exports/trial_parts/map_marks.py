"""The marks on a battle's map, which its key also shows. Each is drawn about the origin."""

from designer.exports.trial_parts.labels import on_plate
from designer.exports.trial_parts.names import shortened
from designer.exports.trial_parts.style import LOOK, SidePaint
from designer.layout.frame import FixedColour, Frame, Shape, Style
from designer.layout.shapes import circle, join_paths, polyline, regular_polygon, star, transform
from designer.layout.text import text_line

_FIRE = FixedColour("#bf7600")

TABLE = Style(1, "tint", "hair", 0.3, tone=0.5)
HIT = Style(4, None, _FIRE, 0.5)
MISS = Style(3, None, _FIRE, 0.2, dash=(0.3, 0.6))
MUZZLE = Shape(circle(0.6), Style(4, _FIRE))  # where a shot came from, since its ship may move on
TOKEN_SIZE = 2.6
SHIP_LAYER = 6

_ID_LETTERS = 9
_ID_PLATE = Style(5, "tint", tone=TABLE.tone)
_DAMAGE_PLATE = Style(9, "paper", _FIRE, 0.25)
_CROSS = join_paths(polyline((-1, -1), (1, 1)), polyline((-1, 1), (1, -1)))
_MARKER = star(4, 1.4, 0.5)
_CRAFT = join_paths(
    *(
        transform(regular_polygon(3, 0.62), dx=x, dy=y)
        for x, y in ((0, -0.6), (-0.75, 0.7), (0.75, 0.7))
    )
)
_STOP = circle(0.35)


def token(paint: SidePaint, is_craft: bool) -> Shape:
    """Return a group of craft, or a marker."""
    return Shape(_CRAFT if is_craft else _MARKER, paint.body(7)._replace(weight=0.2))


def stop(paint: SidePaint) -> Shape:
    """Return the dot on a trail at which a turn ended."""
    return Shape(_STOP, Style(2, paint.colour, tone=0.55))


def cross(is_new: bool = True) -> Shape:
    """Return the cross over a lost ship. That of an earlier turn is fainter."""
    if is_new:
        return Shape(transform(_CROSS, 1.4), Style(8, None, "ink", 0.4))
    return Shape(_CROSS, Style(SHIP_LAYER + 1, None, "muted", 0.25))


def short_id(text: str) -> str:
    """Return a ship's id as the map shows it."""
    return shortened(text, _ID_LETTERS)


def id_label(text: str, paint: SidePaint) -> Frame:
    """Draw a ship's id."""
    words = text_line(short_id(text), LOOK.small, LOOK, bold=True, colour=paint.colour)
    return on_plate(words, _ID_PLATE, padding=0.25)


def damage_label(damage: int) -> Frame:
    """Draw a shot's damage in a rounded badge."""
    words = text_line(str(damage), LOOK.small, LOOK, bold=True)
    padding = max(0.7, (words.height - words.width) / 2)
    return on_plate(words, _DAMAGE_PLATE, padding, radius=words.height / 2)
