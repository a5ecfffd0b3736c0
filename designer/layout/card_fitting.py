"""A card set at a size, and the order in which things give way on a full one."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from designer.layout.card import Card, Need
from designer.layout.card_layout import CardLayout, Fit, Room, continued, lay_out, lay_out_within
from designer.layout.densities import plainer, plainest, roomiest_look, tight_gap, tighter
from designer.layout.frame import TooNarrowError
from designer.layout.height_bounds import HeightBounds
from designer.layout.look import Look
from designer.layout.paper import GUTTER
from designer.layout.restoring import restore_dropped_parts

# Shares of the page that such a card may take, tried in order: (width, height).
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
_MILD_STEPS = 3  # so many of the tighter looks keep 8 pt type above 7


def _needs(card: Card, look: Look) -> list[Need]:
    """The levels of need at which the card shows less than it did at the one before."""
    held = {part.need for part in card.parts if part.block.least(look)}
    held |= {Need.TABLES for part in card.parts if part.stand_in}
    return [need for need in Need if need == Need.ART or need - 1 in held]


def _tries(card: Card, look: Look) -> Iterator[tuple[Look, Need]]:
    """Each way to set a card of a fixed size, the best first."""
    for scale in (1.4, 1.2):
        yield look._replace(symbol=round(look.symbol * scale, 2)), Need.ART
    for need in _needs(card, look):
        yield from ((each, need) for each in (*roomiest_look(card, look), *plainer(card, look)))
    shrunk = list(tighter(look))
    for each in (*shrunk, *(each._replace(wrap=True) for each in (look, *shrunk))):
        yield from ((plain, Need.ALWAYS) for plain in plainest(card, each))


def fit_to_size(card: Card, width: float, height: float, look: Look, cards: int = 1) -> Fit | None:
    """The card at exactly this size, or None if even the smallest layout does not fit.

    It runs on to a continuation if it is allowed several `cards`.
    """
    room = Room(width, height, cards)
    for each, need in _tries(card, look):
        parts = card.parts_at(need)
        settings = lay_out_within(card, parts, room, each)
        if not settings:
            continue
        if need == Need.ART:
            return Fit(settings, each, cuts={}, height=height)
        is_roomy = any(setting.has_empty_room(height) for setting in settings)
        smaller = _slightly_smaller(card, look) if is_roomy and each.type == look.type else []
        return restore_dropped_parts(card, need, room, each, smaller)._replace(height=height)
    if any(part.bare for part in card.parts):
        parts = [part._replace(block=part.bare or part.block, bare=None) for part in card.parts]
        if fit := fit_to_size(replace(card, parts=parts), width, height, look, cards):
            return fit._replace(bare=True)
    return None


def _slightly_smaller(card: Card, look: Look) -> list[Look]:
    """The looks that a card with room unused will shrink to, sooner than lose its weapons."""
    steps = islice(tighter(look), _MILD_STEPS)
    return [each for step in steps for each in plainest(card, step)]


def fit_to_content(card: Card, width: float, height: float, look: Look) -> Fit:
    """The smallest card that holds its content on a page of this size, with any continuations."""
    settings: dict[tuple[float, Look, Need], CardLayout | None] = {}
    forecast = HeightBounds(card, width, look)
    for across, down in _SHARES if card.narrowest <= 1 / 3 else _HALVES:
        if across < card.narrowest:
            continue
        card_width = math.floor(((width + GUTTER) * across - GUTTER) * 100) / 100
        tries = [(each, Need.ART) for each in roomiest_look(card, look)]
        if (across, down) == _HALVES[0] and card.narrowest >= across:  # four to a page, or two
            tries.append((tries[-1][0]._replace(gap=tight_gap(look)), Need.ART))
        if across == down == 1:
            looks = [*roomiest_look(card, look), *plainer(card, look)]
            tries = [
                (each._replace(wrap=True), need) for need in _needs(card, look) for each in looks
            ]
        tallest = (height + GUTTER) * down - GUTTER
        for each, need in tries:
            if (across, down) != (1, 1) and forecast.least_height(card_width, each) > tallest:
                continue
            if (across, each, need) not in settings:
                settings[across, each, need] = lay_out(card, card.parts_at(need), card_width, each)
            setting = settings[across, each, need]
            if setting and setting.height <= tallest:
                if need == Need.ART:
                    return Fit([setting], each, cuts={})
                return restore_dropped_parts(card, need, Room(card_width, tallest), each)
    return _on_several(card, width, look._replace(wrap=True, tallest=height))


def _on_several(card: Card, width: float, look: Look) -> Fit:
    parts = card.parts_at(Need.NOTES)
    pictures = {index: 0 for index, part in enumerate(card.parts) if part.need == Need.ART}
    for each in (look, *tighter(look)):
        if settings := continued(card, parts, width, each):
            return Fit(settings, each, cuts=pictures)
    raise TooNarrowError
