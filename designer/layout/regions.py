"""A chart's rows as regions of the ship, each with its effects level with it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from designer.layout import shapes
from designer.layout.frame import (
    HAIRLINE,
    TINT,
    Frame,
    Path,
    Placed,
    Shape,
    Spot,
    Style,
    broken,
    column,
    padded,
    require,
    row,
)
from designer.layout.look import Look
from designer.layout.ship.hull import RIM, Lines, beam_at
from designer.layout.ship.plan import plan_of
from designer.layout.ship.positions import Packing, SymbolPosition
from designer.layout.text import lines, word
from designer.layout.tracks import Run

_PANELS = Style(3, "tint", "ink", 0.22), Style(3, "paper", "ink", 0.22)
_BOXES_ACROSS = 5
_BULKHEAD = 0.7  # between one region and the next


class Region(NamedTuple):
    """A part of the ship: the rolls that hit it, its boxes by stage, and each stage's effect."""

    key: str
    rolls: str
    title: str
    runs: Sequence[Run]
    effects: Sequence[tuple[str, str]]


def regions(rows: Sequence[Region], ship: Lines, width: float, look: Look) -> Frame:
    """The regions from bow to stern, in a hull. Raises TooNarrowError."""
    rooms = [_room(each, look) for each in rows]
    told = any(each.effects for each in rows)
    beam = max(each.width for each in rooms) + (15 if look.hull == "full" else 6.5)
    beam = beam if told else width
    left = beam + look.gap * 0.6
    texts = _effects(rows, width - left, look) if told else [Frame(0, 0)] * len(rows)
    sizes = ((r.width, max(r.height, text.height)) for r, text in zip(rooms, texts, strict=True))
    packing = _in_line(tuple(sizes))
    berths = packing.berths
    frames = [padded(room, room.width, b.height) for room, b in zip(rooms, berths, strict=True)]
    plan = plan_of(frames, packing, ship, beam, look)
    assert plan.hull
    items: list[Placed] = []
    for index, (berth, text) in enumerate(zip(berths, texts, strict=True)):
        items.append(
            (-berth.width / 2, berth.top, Spot(rows[index].key, berth.width, berth.height))
        )
        items.append((0, 0, Shape(_panel(plan.hull.profile, berth), _PANELS[index % 2])))
        if told:
            top, depth, span = berth.top - _BULKHEAD / 2, berth.height + _BULKHEAD, width - beam / 2
            items += [
                (left - beam / 2, top + (depth - text.height) / 2, text),
                (0, top, Shape(shapes.rectangle(span, depth), TINT._replace(tone=1 - index % 2))),
                (left - beam / 2, top + depth, Shape(shapes.line(width - left), HAIRLINE)),
            ]
    whole = plan._replace(items=(*plan.items, *items)).framed(beam)
    return whole._replace(width=width)


@lru_cache(maxsize=32)  # a hull is kept by its packing, so sisters must have the same one
def _in_line(sizes: tuple[tuple[float, float], ...]) -> Packing:
    """Berths of these widths and heights, from bow to stern."""
    berths, top = [], 0.0
    for width, height in sizes:
        berths.append(SymbolPosition(0, top, width, height, 1.5))
        top = berths[-1].foot + _BULKHEAD
    return Packing(berths)


def _room(region: Region, look: Look) -> Frame:
    """What is written inside a region: its roll and its name, over its boxes."""
    rolls = word(region.rolls, look.type * 1.25, look, bold=True, colour="accent")
    title = lines(region.title, 2.6 * look.type, look.type * 1.05, look, bold=True)
    heading = row((padded(rolls, rolls.width, title.height), title), 0.9)
    runs = [part(look) for run in region.runs for part in run.split(_BOXES_ACROSS)]
    widest = max([heading.width, _BOXES_ACROSS * (look.box + 0.8), *(run.width for run in runs)])
    boxes = (row(part, 1.3) for part in broken(runs, widest, 1.3))
    whole = column((heading, *boxes), 0.3, 0.5)
    return padded(whole, whole.width + 0.6, whole.height + 1.1, y=0.35)


def _effects(rows: Sequence[Region], width: float, look: Look) -> list[Frame]:
    """For each region, its roll again and a line for each effect."""
    rolls = [word(each.rolls, look.type * 1.4, look, bold=True, colour="accent") for each in rows]
    names = {
        name: word(name.upper(), look.caption, look, bold=True, colour="accent")
        for each in rows
        for name, _ in each.effects
    }
    lead = max(each.width for each in rolls) + 1.6
    indent = max(each.width for each in names.values()) + 1
    require(lead + indent + 2.4 * look.type, width)
    texts = []
    for region, roll in zip(rows, rolls, strict=True):
        stages = []
        for name, effect in region.effects:
            words = lines(effect, width - lead - indent - 0.5, look.type, look)
            level = padded(names[name], indent, word("", look.type, look).height, x=0)
            stages.append(row((level, words), align=0))
        texts.append(row((padded(roll, lead, roll.height, 0.3), column(stages))))
    return texts


def _panel(profile: Sequence[shapes.Point], berth: SymbolPosition) -> Path:
    """The deck between two bulkheads, out to the rim on either side."""
    turns = (y + nudge for _, y in profile for nudge in (-0.01, 0.01))
    levels = sorted({berth.top, berth.foot, *(y for y in turns if berth.top < y < berth.foot)})
    wall = [(beam_at(profile, y) - RIM - 0.15, y) for y in levels]
    return shapes.polygon(*wall, *((-x, y) for x, y in reversed(wall)))
