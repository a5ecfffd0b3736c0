"""A fleet book's title page: the fleet's name, over its classes flying in formation."""

from collections.abc import Sequence

from designer.layout import card_border, shapes
from designer.layout.frame import ACCENT, Colour, Frame, Placed, Shape, column
from designer.layout.look import Look
from designer.layout.paper import Size
from designer.layout.ship.compass import ArcLayout, bezel
from designer.layout.ship.portrait import Portrait
from designer.layout.text import centre_at, measure, text_line, wrap
from designer.pack.forces import Force
from designer.text.translation import tr, tr_count
from designer.views.roster import total_line

MOST_SHIPS = 7
_ESCORT_SCALE = 0.5  # relative to the flagship


def cover(force: Force, ships: Sequence[Portrait], room: Size, look: Look) -> Frame:
    """Return the title page, showing the first few of these ships."""
    width, inner = room.width, room.width * 0.86
    games = " · ".join(dict.fromkeys(tr(ship.game.title) for ship in force.ships))
    size = min(40, max(14, 40 * inner / (measure(force.name, 40, True, look.fonts) or 1) * 1.5))
    overline = f"{games} · {tr('Fleet book')}".strip(" ·").upper()
    underline = Shape(shapes.line(inner / 4), ACCENT._replace(weight=0.9))
    head_rows = (
        _centred_text(overline, inner, 11, look, bold=True, colour="accent"),
        _centred_text(force.name, inner, size, look, bold=True),
        Frame(inner / 4, 4, ((0, 2, underline),)),
    )
    head = column(head_rows, gap=1.5, align=0.5)
    fleet = force.fleet
    facts = (fleet.side, total_line(fleet)) if fleet else (tr_count(len(force.ships), "design"),)
    foot_rows = (
        _centred_text(" · ".join(filter(None, facts)), inner, 12, look, bold=True),
        _centred_text(" · ".join(force.rules_in_force()[:6]), inner, 9, look),
    )
    foot = column(foot_rows, gap=1, align=0.5)
    top, bottom = room.height * 0.06 + head.height, room.height * 0.95 - foot.height
    items: list[Placed] = [
        (0, 0, card_border.border(width, room.height)),
        ((width - head.width) / 2, top - head.height, head),
        ((width - foot.width) / 2, bottom, foot),
    ]
    height = bottom - top - 14
    if ships and height > 20:
        formation = _formation(ships[:MOST_SHIPS], inner * 1.06, height)
        items.append((width / 2, top + 7 + height / 2, formation))
    return Frame(width, room.height, tuple(items))


def _centred_text(
    text: str, width: float, size: float, look: Look, bold: bool = False, colour: Colour = "ink"
) -> Frame:
    parts = wrap(text, width, lambda part: measure(part, size, bold, look.fonts))
    return column((text_line(part, size, look, bold, colour) for part in parts), align=0.5)


def _formation(ships: Sequence[Portrait], width: float, height: float) -> Frame:
    """Draw the first ship at the origin, and the others in a column on each side of it."""
    flagship, *escorts = ships
    scale = min(
        height * 0.92 / flagship.length,
        width * (0.25 if escorts else 0.42) / flagship.half_width,
        3,
    )
    ring = bezel(ArcLayout(("",) * 6), int(min(width, height) / 2))
    items: list[Placed] = [(0, 0, ring), centre_at(flagship.scaled(scale))]
    columns = escorts[::2], escorts[1::2]
    lane = width / 2 - flagship.half_width * scale
    if escorts:
        longest = max(
            sum(escort.length + 6 for escort in escorts_on_side) for escorts_on_side in columns
        )
        escort_scale = min(
            scale * _ESCORT_SCALE,
            lane * 0.46 / max(escort.half_width for escort in escorts),
            height * 0.9 / longest,
        )
        for side, escorts_on_side in zip((-1, 1), columns, strict=True):
            for index, escort in enumerate(escorts_on_side):
                y = (index + 0.5 - len(escorts_on_side) / 2) * height * 0.9 / len(escorts_on_side)
                items.append(centre_at(escort.scaled(escort_scale), side * (width - lane) / 2, y))
    return Frame(0, 0, tuple(items))
