"""Draw a location chart's rows as regions of a hull, with their effects alongside."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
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
    column,
    pad_to,
    require_width,
    row,
    wrap_into_rows,
)
from designer.layout.look import Look
from designer.layout.ship.hull import RIM, HullDesign, beam_at
from designer.layout.ship.plan import build_plan
from designer.layout.ship.positions import Packing, SymbolPosition
from designer.layout.text import text_line, wrapped_text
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


def draw_regions(regions: Sequence[Region], ship: HullDesign, width: float, look: Look) -> Frame:
    """Draw the regions from bow to stern, in a hull. Raises TooNarrowError."""
    contents = [_region_content(region, look) for region in regions]
    has_effects = any(region.effects for region in regions)
    beam = width
    if has_effects:
        beam = max(content.width for content in contents) + (15 if look.hull == "full" else 6.5)
    left = beam + look.gap * 0.6
    texts = _effects(regions, width - left, look) if has_effects else [Frame(0, 0)] * len(regions)
    sizes = tuple(
        (content.width, max(content.height, text.height))
        for content, text in zip(contents, texts, strict=True)
    )
    packing = _pack_in_line(sizes)
    frames = [pad_to(content, *size) for content, size in zip(contents, sizes, strict=True)]
    plan = build_plan(frames, packing, ship, beam, look)
    assert plan.hull
    items: list[Placed] = []
    for index, (position, text) in enumerate(zip(packing.positions, texts, strict=True)):
        spot = Spot(regions[index].key, position.width, position.height)
        items.append((-position.width / 2, position.top, spot))
        items.append((0, 0, Shape(_panel(plan.hull.profile, position), _PANELS[index % 2])))
        if has_effects:
            top, depth = position.top - _BULKHEAD / 2, position.height + _BULKHEAD
            stripe = shapes.rectangle(width - beam / 2, depth)
            items += [
                (left - beam / 2, top + (depth - text.height) / 2, text),
                (0, top, Shape(stripe, TINT._replace(tone=1 - index % 2))),
                (left - beam / 2, top + depth, Shape(shapes.line(width - left), HAIRLINE)),
            ]
    frame = plan._replace(items=(*plan.items, *items)).framed(beam)
    return frame._replace(width=width)


@lru_cache(maxsize=32)  # hulls are cached by their packing's identity, so sister ships share one
def _pack_in_line(sizes: tuple[tuple[float, float], ...]) -> Packing:
    """Place rectangles of these sizes on the centre line, from bow to stern."""
    positions, top = [], 0.0
    for width, height in sizes:
        positions.append(SymbolPosition(0, top, width, height, corner=1.5))
        top = positions[-1].bottom + _BULKHEAD
    return Packing(positions)


def _region_content(region: Region, look: Look) -> Frame:
    """Draw a region's roll and name over its boxes."""
    rolls = text_line(region.rolls, look.type * 1.25, look, bold=True, colour="accent")
    title = wrapped_text(region.title, 2.6 * look.type, look.type * 1.05, look, bold=True)
    heading = row((pad_to(rolls, rolls.width, title.height), title), 0.9)
    runs = []
    for run in region.runs:
        runs += [part(look) for part in run.split(_BOXES_ACROSS)]
    widest = max([heading.width, _BOXES_ACROSS * (look.box + 0.8), *(run.width for run in runs)])
    boxes = (row(part, 1.3) for part in wrap_into_rows(runs, widest, 1.3))
    content = column((heading, *boxes), gap=0.3, align=0.5)
    return pad_to(content, content.width + 0.6, content.height + 1.1, y=0.35)


def _effects(regions: Sequence[Region], width: float, look: Look) -> list[Frame]:
    """Draw the text beside each region: its roll, and a line for each effect."""
    rolls = [
        text_line(region.rolls, look.type * 1.4, look, bold=True, colour="accent")
        for region in regions
    ]
    names = {
        name: text_line(name.upper(), look.caption, look, bold=True, colour="accent")
        for name, _ in chain.from_iterable(region.effects for region in regions)
    }
    roll_width = max(roll.width for roll in rolls) + 1.6
    indent = max(name.width for name in names.values()) + 1
    require_width(roll_width + indent + 2.4 * look.type, width)
    texts = []
    for region, roll in zip(regions, rolls, strict=True):
        stages = []
        for name, effect in region.effects:
            words = wrapped_text(effect, width - roll_width - indent - 0.5, look.type, look)
            label = pad_to(names[name], indent, text_line("", look.type, look).height, x=0)
            stages.append(row((label, words), align=0))
        texts.append(row((pad_to(roll, roll_width, roll.height, x=0.3), column(stages))))
    return texts


def _panel(profile: Sequence[shapes.Point], position: SymbolPosition) -> Path:
    """Return the outline of the deck between two bulkheads, out to the rim on either side."""
    # Sample just before and after each point of the profile, since the edge may step there.
    turns = [y - 0.01 for _, y in profile] + [y + 0.01 for _, y in profile]
    levels = sorted(
        {position.top, position.bottom, *(y for y in turns if position.top < y < position.bottom)}
    )
    wall = [(beam_at(profile, y) - RIM - 0.15, y) for y in levels]
    return shapes.polygon(*wall, *((-x, y) for x, y in reversed(wall)))
