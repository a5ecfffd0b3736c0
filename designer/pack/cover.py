"""A fleet book's title page: the fleet's name, over its classes flying in formation."""

from collections.abc import Sequence

from designer.layout import card_border, shapes
from designer.layout.frame import ACCENT, Frame, Placed, Shape, column
from designer.layout.look import Look
from designer.layout.paper import Size
from designer.layout.ship.compass import ArcLayout, bezel
from designer.layout.ship.portrait import Portrait
from designer.layout.text import centred, measure, word, wrap
from designer.pack.forces import Force
from designer.text.words import plural
from designer.views.roster import total

MOST_SHIPS = 7
_ESCORTS = 0.5  # their scale, against the flagship's


def cover(force: Force, ships: Sequence[Portrait], room: Size, look: Look) -> Frame:
    """The title page, with the first few of these ships."""
    width, inner = room.width, room.width * 0.86
    games = " · ".join(dict.fromkeys(ship.game.title for ship in force.ships))
    size = min(40, max(14, 40 * inner / (measure(force.name, 40, True, look.fonts) or 1) * 1.5))
    head = column(
        (
            _centred(f"{games} · Fleet book".strip(" ·").upper(), inner, 11, look, accent=True),
            _centred(force.name, inner, size, look, bold=True),
            Frame(
                inner / 4, 4, ((0, 2, Shape(shapes.line(inner / 4), ACCENT._replace(weight=0.9))),)
            ),
        ),
        1.5,
        0.5,
    )
    fleet = force.fleet
    facts = (fleet.side, total(fleet)) if fleet else (plural(len(force.ships), "design"),)
    foot = column(
        (
            _centred(" · ".join(filter(None, facts)), inner, 12, look, bold=True),
            _centred(" · ".join(force.rules_in_force()[:6]), inner, 9, look),
        ),
        1,
        0.5,
    )
    top, bottom = room.height * 0.06 + head.height, room.height * 0.95 - foot.height
    items: list[Placed] = [
        (0, 0, card_border.border(width, room.height)),
        ((width - head.width) / 2, top - head.height, head),
        ((width - foot.width) / 2, bottom, foot),
    ]
    if ships and (height := bottom - top - 14) > 20:
        items.append(
            (
                width / 2,
                top + 7 + height / 2,
                _formation(ships[:MOST_SHIPS], inner * 1.06, height),
            )
        )
    return Frame(width, room.height, tuple(items))


def _centred(
    text: str, width: float, size: float, look: Look, bold: bool = False, accent: bool = False
) -> Frame:
    bold = bold or accent
    parts = wrap(text, width, lambda part: measure(part, size, bold, look.fonts))
    return column(
        (word(part, size, look, bold, "accent" if accent else "ink") for part in parts), 0, 0.5
    )


def _formation(ships: Sequence[Portrait], width: float, height: float) -> Frame:
    """The first ship in the middle, and the others in a file on either beam, about the origin."""
    flagship, *escorts = ships
    scale = min(
        height * 0.92 / flagship.length, width * (0.25 if escorts else 0.42) / flagship.half, 3
    )
    ring = bezel(ArcLayout(("",) * 6), int(min(width, height) / 2))
    items: list[Placed] = [(0, 0, ring), centred(flagship.scaled(scale))]
    files = escorts[::2], escorts[1::2]
    lane = width / 2 - flagship.half * scale
    if escorts:
        longest = max(sum(each.length + 6 for each in file) for file in files)
        small = min(
            scale * _ESCORTS,
            lane * 0.46 / max(each.half for each in escorts),
            height * 0.9 / longest,
        )
        for side, file in zip((-1, 1), files, strict=True):
            for index, escort in enumerate(file):
                y = (index + 0.5 - len(file) / 2) * height * 0.9 / len(file)
                items.append(centred(escort.scaled(small), side * (width - lane) / 2, y))
    return Frame(0, 0, tuple(items))
