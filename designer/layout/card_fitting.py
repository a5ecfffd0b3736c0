"""Fit a card to a size, by trying ever denser looks and dropping its least needed parts."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product

from designer.layout.card import Card, Need
from designer.layout.card_layout import (
    CardLayout,
    Fit,
    Room,
    lay_out,
    lay_out_continued,
    lay_out_within,
)
from designer.layout.chart import LocationChart
from designer.layout.densities import (
    plainer_looks,
    plainest_looks,
    roomiest_looks,
    tight_gap,
    tighter_looks,
)
from designer.layout.field import Field
from designer.layout.frame import TooNarrowError, column
from designer.layout.height_bounds import HeightBounds
from designer.layout.look import Look, blocks_among
from designer.layout.paper import GUTTER
from designer.layout.restoring import restore_dropped_parts
from designer.layout.ship.portrait import Portrait, extract_portrait

# The shares of the page's (width, height) that an auto-sized card may take, tried in order.
_SHARES = (
    (1 / 3, 1 / 2),
    (1 / 2, 1 / 2),
    (2 / 3, 1 / 2),
    (1 / 2, 0.8),
    (2 / 3, 0.75),
    (1 / 2, 1),
    (1, 1),
)
_HALVES = ((1 / 2, 1 / 2), (1 / 2, 0.7), (1, 1 / 2), (1 / 2, 1), (1, 1))  # if no card is a third
_ROOM_FOR_A_PORTRAIT = 30.0  # mm, beyond the least that its ship needs
_MILD_STEPS = 3  # this many of the tighter looks keep 8 pt type above 7 pt


def _drop_levels(card: Card, look: Look) -> list[Need]:
    """Return the levels worth trying: the lowest, and each that changes what the card shows."""
    present = {part.need for part in card.parts if part.block.least(look)}
    if any(part.stand_in for part in card.parts):
        present.add(Need.TABLES)
    return [need for need in Need if need == Need.ART or need - 1 in present]


def _attempts(card: Card, look: Look) -> Iterator[tuple[Need, Look]]:
    """Yield each level and look to try on a card of a fixed size, the best first."""
    for scale in (1.4, 1.2):
        yield Need.ART, look._replace(symbol=round(look.symbol * scale, 2))
    looks = *roomiest_looks(card, look), *plainer_looks(card, look)
    yield from product(_drop_levels(card, look), looks)
    shrunk = list(tighter_looks(look))
    wrapping = [step._replace(wrap=True) for step in (look, *shrunk)]
    for step in (*shrunk, *wrapping):
        for candidate in plainest_looks(card, step):
            yield Need.ALWAYS, candidate


def fit_to_size(card: Card, width: float, height: float, look: Look, cards: int = 1) -> Fit | None:
    """Fit the card to exactly this size. Return None if even the densest layout is too large.

    If `cards` is more than 1, it may run on to continuation cards.
    """
    room = Room(width, height, cards)
    for need, candidate in _attempts(card, look):
        parts = card.parts_at(need)
        layouts = lay_out_within(card, parts, room, candidate)
        if not layouts:
            continue
        if need == Need.ART:
            return Fit(layouts, candidate, cuts={}, height=height)
        is_roomy = any(layout.has_empty_room(height) for layout in layouts)
        smaller = _slightly_smaller(card, look) if is_roomy and candidate.type == look.type else []
        return restore_dropped_parts(card, need, room, candidate, smaller)._replace(height=height)
    if any(part.bare for part in card.parts):
        parts = [part._replace(block=part.bare or part.block, bare=None) for part in card.parts]
        fit = fit_to_size(replace(card, parts=parts), width, height, look, cards)
        if fit:
            return fit._replace(bare=True)
    return None


def _slightly_smaller(card: Card, look: Look) -> list[Look]:
    """Return the looks that a card with unused room may shrink to, to keep its weapon tables."""
    looks = []
    for step in islice(tighter_looks(look), _MILD_STEPS):
        looks += plainest_looks(card, step)
    return looks


def fit_to_content(card: Card, width: float, height: float, look: Look) -> Fit:
    """Fit the card to the smallest share of a page that holds it, or else to several pages."""
    layouts: dict[tuple[float, Look, Need], CardLayout | None] = {}
    bounds = HeightBounds(card, width, look)
    for across, down in _SHARES if card.narrowest <= 1 / 3 else _HALVES:
        if across < card.narrowest:
            continue
        card_width = _share_of(width, across)
        max_height = (height + GUTTER) * down - GUTTER
        is_whole_page = across == down == 1
        for need, candidate in _attempts_at_share(card, look, across, down):
            if not is_whole_page and bounds.least_height(card_width, candidate) > max_height:
                continue
            key = across, candidate, need
            if key not in layouts:
                layouts[key] = lay_out(card, card.parts_at(need), card_width, candidate)
            layout = layouts[key]
            if layout and layout.height <= max_height:
                if need == Need.ART:
                    return Fit([layout], candidate, cuts={})
                return restore_dropped_parts(card, need, Room(card_width, max_height), candidate)
    return _fit_to_pages(card, width, look._replace(wrap=True, tallest=height))


def _share_of(width: float, share: float) -> float:
    return math.floor(((width + GUTTER) * share - GUTTER) * 100) / 100


def wider_fits(card: Card, fit: Fit, width: float) -> list[Fit]:
    """Return the shorter shapes that a whole card can take, with type and boxes as large."""
    (usual,) = fit.layouts
    look = fit.look._replace(girth=1)
    looks = [each._replace(gap=tight_gap(look)) for each in roomiest_looks(card, look)]
    fits, height = [], usual.height
    for card_width in (_share_of(width, share) for share in (1 / 3, 1 / 2, 2 / 3, 1)):
        if card_width < usual.width or fit.cuts:
            continue
        layouts = (lay_out(card, card.parts_at(Need.ART), card_width, each) for each in looks)
        best = min(filter(None, layouts), key=lambda layout: layout.height, default=None)
        if best and best.height < height:
            fits.append(Fit([best], best.look, cuts={}))
            height = best.height
    return fits


def _attempts_at_share(
    card: Card, look: Look, across: float, down: float
) -> Iterable[tuple[Need, Look]]:
    """Return each level and look to try on this share of a page. Only a whole page drops parts."""
    looks = roomiest_looks(card, look)
    if across == down == 1:
        wrapping = [plain._replace(wrap=True) for plain in (*looks, *plainer_looks(card, look))]
        return product(_drop_levels(card, look), wrapping)
    if (across, down) == _HALVES[0] and card.narrowest >= across:
        looks.append(looks[-1]._replace(gap=tight_gap(look)))  # to get four to a page, and not two
    return [(Need.ART, candidate) for candidate in looks]


def _fit_to_pages(card: Card, width: float, look: Look) -> Fit:
    parts = card.parts_at(Need.NOTES)
    dropped_art = {index: 0 for index, part in enumerate(card.parts) if part.need == Need.ART}
    for candidate in (look, *tighter_looks(look)):
        layouts = lay_out_continued(card, parts, width, candidate)
        if layouts:
            return Fit(layouts, candidate, cuts=dropped_art)
    raise TooNarrowError


def portrait_of(card: Card, look: Look) -> Portrait | None:
    """Return a card's ship with its whole hull, however small the card itself would be."""
    for part in card.parts:
        if any(any(blocks_among([part.block], kind)) for kind in (Field, LocationChart)):
            for times in (1, 2, 4):  # a chart that is drawn as a hull needs more than its table
                width = part.block.least(look) + times * _ROOM_FOR_A_PORTRAIT
                with suppress(TooNarrowError):
                    return extract_portrait(column(part.block.set(width, look)))
    return None
