"""The border, header and footer that every card has."""

import math
from collections.abc import Sequence
from functools import lru_cache

from designer.layout import shapes
from designer.layout.card import Card
from designer.layout.frame import (
    ACCENT,
    HAIRLINE,
    PAPER,
    TINT,
    Frame,
    Path,
    Placed,
    Shape,
    Style,
    column,
    require_width,
    row,
)
from designer.layout.look import SMALLEST_TYPE, Look
from designer.layout.text import Paragraph, centre_at, text_line, wrapped_text
from designer.rules.silhouette import Node
from designer.text.translation import tr

_CHAMFER, _INSET = 2.3, 0.15
_BORDER = Style(7, None, "ink", 0.3)
_BADGE, _EMPTY_BADGE = Style(2, "accent"), Style(2, "paper", "accent", 0.3)
_SHIELD = ((0, -4.2, False), (4.3, -4.2, False), (4.3, 2.2, False), (0, 4.6, False))


def inner_margin(look: Look) -> float:
    """Return the margin between a card's border and its content."""
    return 1.2 + look.gap * 0.85


def border(width: float, height: float) -> Frame:
    """Draw a white card with chamfered corners and an outline."""
    top = _top_corners(width)
    outline = shapes.polygon(*top, *((x, height - y) for x, y in reversed(top)))
    return Frame(width, height, ((0, 0, Shape(outline, PAPER)), (0, 0, Shape(outline, _BORDER))))


def _top_corners(width: float) -> list[shapes.Point]:
    near, far = _INSET, _INSET + _CHAMFER
    return [(near, far), (far, near), (width - far, near), (width - near, far)]


def header(card: Card, width: float, look: Look) -> Frame:
    """Draw a card's full-width header: badge, title, subtitle, cost and any warning."""
    margin = inner_margin(look)
    big, small = look.type * 1.6, max(look.small, look.type - 1)
    cost = text_line(card.cost, big, look, bold=True, colour="accent")
    unit = text_line(card.unit, small, look)
    badge = Frame(-1.6, 0)  # cancels the gap that follows a badge
    if card.badge or card.unnamed:
        badge = _badge(card.badge, card.shield, look)
    left, right = margin + badge.width + 1.6, width - margin
    room = right - left - cost.width - 1.5
    require_width(1.8 * look.type, room)
    natural_width = text_line(card.title, big, look, bold=True).width
    size = max(look.type * 1.1, math.floor(big * min(1, room / (natural_width or 1)) * 4) / 4)
    title = wrapped_text(card.title, room, size, look, bold=True)
    subtitle = wrapped_text(card.subtitle, right - left - unit.width - 1.2, small, look)
    top = look.gap * 0.95
    subtitle_top = top + max(title.height, cost.height) - 0.5
    band_height = max(subtitle_top + subtitle.height + look.gap * 0.65, badge.height + 2.8)
    band_corners = *_top_corners(width), (width - _INSET, band_height), (_INSET, band_height)
    rule = ACCENT._replace(weight=0.6)
    items: list[Placed] = [
        (0, 0, Shape(shapes.polygon(*band_corners), TINT)),
        (_INSET, band_height, Shape(shapes.line(width - 2 * _INSET), rule)),
        (margin, (band_height - badge.height) / 2, badge),
        (left, subtitle_top + 0.5 - title.height - (big - size) * 0.08, title),
        (left, subtitle_top, subtitle),
        (right - cost.width, top, cost),
        (right - unit.width, top + cost.height - 0.5, unit),
    ]
    y = band_height + 0.3
    if card.unnamed:
        prompt = text_line(tr("Name"), look.small, look, colour="accent")
        y += 2 + prompt.height
        blank = Shape(
            shapes.line(right - margin - prompt.width - 1), HAIRLINE._replace(stroke="seam")
        )
        items += [(margin, y - prompt.height, prompt), (margin + prompt.width + 1, y - 0.5, blank)]
    if card.warning:
        notice = column(Paragraph("", card.warning, colour="red").set(right - margin, look))
        items.append((margin, y + 0.8, notice))
        y += 0.4 + notice.height
    return Frame(width, y, tuple(items))


def _badge(text: str, shield: Sequence[Node], look: Look) -> Frame:
    """Draw a ship's id on its family's shield. With no id, the shield is left blank."""
    mark = wrapped_text(text, 2 * look.type, look.type * 1.25, look, bold=True, colour="paper")
    width = max(look.type * 1.08, mark.width + look.type * 0.4)
    height = max(look.type * 1.1, mark.height + look.type * 0.5)
    path = _shield(tuple(shield or _SHIELD), width, height)
    shape = Shape(path, _BADGE if text else _EMPTY_BADGE)
    return Frame(width, height, ((width / 2, 0, shape), centre_at(mark, width / 2, height * 0.48)))


@lru_cache(maxsize=64)
def _shield(half: tuple[Node, ...], width: float, height: float) -> Path:
    xs, ys = zip(*shapes.trace_nodes(half), strict=True)
    x_scale, y_scale = width / 2 / max(xs), height / (max(ys) - min(ys))
    nodes = [(x * x_scale, (y - min(ys)) * y_scale, pulls) for x, y, pulls in half]
    return shapes.curve(shapes.both_sides(nodes), closed=True)


def footer(card: Card, width: float, look: Look) -> Frame:
    """Draw the owner and rules on the left and the facts on the right, wrapping if need be."""
    size = max(SMALLEST_TYPE, look.small - 0.5)
    owner = wrapped_text(card.owner, width, size, look, bold=True)
    separator = "· " if card.owner and card.rules else ""
    rules = text_line(separator + " · ".join(card.rules), size, look)
    facts = text_line(" · ".join(card.facts), size, look)
    left = row((owner, rules), size * 0.08 if separator else 0)
    if left.width + 2 + facts.width <= width:
        return Frame(width, left.height, ((0, 0, left), (width - facts.width, 0, facts)))
    rest = " · ".join((*card.rules, *card.facts))
    if not card.owner:
        return wrapped_text(rest, width, size, look)
    if left.width <= width:
        return column((left, wrapped_text(" · ".join(card.facts), width, size, look)))
    return column((owner, wrapped_text(rest, width, size, look)))
