"""What every card has round its parts: the border, the header and the footer."""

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
    require,
    row,
)
from designer.layout.look import SMALLEST_TYPE, Look
from designer.layout.text import Paragraph, centred, lines, word
from designer.rules.silhouette import Node

_CHAMFER, _INSET = 2.3, 0.15
_BORDER = Style(7, None, "ink", 0.3)
_BADGE, _EMPTY_BADGE = Style(2, "accent"), Style(2, "paper", "accent", 0.3)
_SHIELD = ((0, -4.2, False), (4.3, -4.2, False), (4.3, 2.2, False), (0, 4.6, False))


def edge(look: Look) -> float:
    """From a card's border to what is on it."""
    return 1.2 + look.gap * 0.85


def border(width: float, height: float) -> Frame:
    """White paper with its corners cut, and a line round it."""
    outline = shapes.polygon(*_top(width), *((x, height - y) for x, y in reversed(_top(width))))
    return Frame(width, height, ((0, 0, Shape(outline, PAPER)), (0, 0, Shape(outline, _BORDER))))


def _top(width: float) -> list[shapes.Point]:
    near, far = _INSET, _INSET + _CHAMFER
    return [(near, far), (far, near), (width - far, near), (width - near, far)]


def header(card: Card, width: float, look: Look) -> Frame:
    """The top of a card, from side to side: badge, title, subtitle and cost, and any warning."""
    margin, big, small = edge(look), look.type * 1.6, max(look.small, look.type - 1)
    cost = word(card.cost, big, look, bold=True, colour="accent")
    unit = word(card.unit, small, look)
    badge = (
        badge_of(card.badge, card.shield, look) if card.badge or card.unnamed else Frame(-1.6, 0)
    )
    left, right = margin + badge.width + 1.6, width - margin
    room = right - left - cost.width - 1.5
    require(1.8 * look.type, room)
    natural = word(card.title, big, look, bold=True).width
    size = max(look.type * 1.1, math.floor(big * min(1, room / (natural or 1)) * 4) / 4)
    title = lines(card.title, room, size, look, bold=True)
    subtitle = lines(card.subtitle, right - left - unit.width - 1.2, small, look)
    top = look.gap * 0.95
    level = top + max(title.height, cost.height) - 0.5
    band = max(level + subtitle.height + look.gap * 0.65, badge.height + 2.8)
    rule = ACCENT._replace(weight=0.6)
    items: list[Placed] = [
        (0, 0, Shape(shapes.polygon(*_top(width), (width - _INSET, band), (_INSET, band)), TINT)),
        (_INSET, band, Shape(shapes.line(width - 2 * _INSET), rule)),
        (margin, (band - badge.height) / 2, badge),
        (left, level + 0.5 - title.height - (big - size) * 0.08, title),
        (left, level, subtitle),
        (right - cost.width, top, cost),
        (right - unit.width, top + cost.height - 0.5, unit),
    ]
    y = band + 0.3
    if card.unnamed:
        prompt = word("Name", look.small, look, colour="accent")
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


def badge_of(text: str, shield: Sequence[Node], look: Look) -> Frame:
    """A ship's id on its family's shield, which is left empty if it has no id."""
    mark = lines(text, 2 * look.type, look.type * 1.25, look, bold=True, colour="paper")
    width = max(look.type * 1.08, mark.width + look.type * 0.4)
    height = max(look.type * 1.1, mark.height + look.type * 0.5)
    shape = Shape(
        _shield(tuple(shield or _SHIELD), width, height), _BADGE if text else _EMPTY_BADGE
    )
    return Frame(width, height, ((width / 2, 0, shape), centred(mark, width / 2, height * 0.48)))


@lru_cache(maxsize=64)
def _shield(half: tuple[Node, ...], width: float, height: float) -> Path:
    across, down = zip(*shapes.traced(half), strict=True)
    wide, tall = width / 2 / max(across), height / (max(down) - min(down))
    nodes = [(x * wide, (y - min(down)) * tall, pulls) for x, y, pulls in half]
    return shapes.curve(shapes.both_sides(nodes), closed=True)


def footer(card: Card, width: float, look: Look) -> Frame:
    """Whose the ship is and under what rules, and at the far end its lesser figures."""
    size = max(SMALLEST_TYPE, look.small - 0.5)
    owner = lines(card.owner, width, size, look, bold=True)
    joint = "· " if card.owner and card.rules else ""
    rules = word(joint + " · ".join(card.rules), size, look)
    facts = word(" · ".join(card.facts), size, look)
    left = row((owner, rules), size * 0.08 if joint else 0)
    if left.width + 2 + facts.width <= width:
        return Frame(width, left.height, ((0, 0, left), (width - facts.width, 0, facts)))
    rest = " · ".join((*card.rules, *card.facts))
    if not card.owner:
        return lines(rest, width, size, look)
    if left.width <= width:
        return column((left, lines(" · ".join(card.facts), width, size, look)))
    return column((owner, lines(rest, width, size, look)))
