"""A card set at a size, and the order in which things give way on a full one."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from designer.layout import chrome
from designer.layout.arrangement import arranged
from designer.layout.blocks import notes_box, spaced
from designer.layout.card import Card, Need, Part
from designer.layout.forecast import Forecast
from designer.layout.frame import Frame, Placed, TooNarrowError, column
from designer.layout.look import ANY_GIRTH, SMALLEST_BOX, SMALLEST_TYPE, WRITING_ROOM, Look

GUTTER = 2.0  # between cards that fit their content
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
_STOUT = 1.25  # a girth
_PLAIN_GIRTHS = (1.1, 1.6, 2.2)
_TIGHT = 1.1  # a gap


@dataclass(frozen=True)
class Setting:
    """A card's parts, set at one width in one look. It can be framed at any greater height."""

    width: float
    look: Look
    head: Frame
    foot: Frame
    bands: Sequence[Sequence[Frame]]
    parts: Sequence[Part] = ()  # what the bands were made of

    @property
    def height(self) -> float:
        """The least that holds it."""
        gap = self.look.gap
        body = sum(gap + sum(strip.height for strip in band) for band in self.bands)
        return self.head.height + body + gap * 0.6 + self.foot.height + self._sill

    @property
    def _sill(self) -> float:
        return chrome.edge(self.look) * 0.55

    def frame(self, height: float = 0) -> Frame:
        """The card. Given the height, its ship stands alone in the middle, and not to one side."""
        floats = [index for index, part in enumerate(self.parts) if part.floats]
        if len(floats) > 1 and height > self.height + WRITING_ROOM:
            parts = list(self.parts)
            parts[floats[0]] = parts[floats[0]]._replace(floats=False)
            with suppress(TooNarrowError):
                inner = self.width - 2 * chrome.edge(self.look)
                if (
                    centred := replace(self, bands=arranged(parts, inner, self.look))
                ).height <= height:
                    return centred._drawn(height)
        return self._drawn(height)

    def _drawn(self, height: float) -> Frame:
        """Room to spare loosens the bands a little, and the rest is for notes."""
        edge, gap = chrome.edge(self.look), self.look.gap
        height = max(height, self.height)
        spare, bands = height - self.height, [list(band) for band in self.bands]
        more = min(spare / (len(bands) + 1), 1.5 * gap)
        if spare >= WRITING_ROOM + 1 + gap:
            more = min((spare - WRITING_ROOM - 1 - gap) / (len(bands) + 1), 0.3 * gap)
            room = spare - gap - more * (len(bands) + 1)
            bands.append([notes_box(self.width - 2 * edge, room, self.look)])
        items: tuple[Placed, ...] = (
            (0, 0, chrome.border(self.width, height)),
            (0, 0, self.head),
            (edge, self.head.height + gap + more, column(spaced(bands, gap + more))),
            (edge, height - self._sill - self.foot.height, self.foot),
        )
        return Frame(self.width, height, items)


class Fit(NamedTuple):
    """A card with any continuations, its look, and the level of need that it keeps."""

    settings: Sequence[Setting]
    look: Look
    need: Need
    height: float = 0  # what it was made to fill, if anything
    bare: bool = False  # whether parts were set with fewer labels

    @property
    def frames(self) -> list[Frame]:
        """Each of its cards, drawn."""
        return [setting.frame(self.height) for setting in self.settings]

    def dropped(self, card: Card) -> list[Part]:
        """The parts of the card that had something to show, and were left off."""
        return [
            part
            for part in card.parts
            if not part.stand_in and not part.shown_at(self.need) and part.block.least(self.look)
        ]


def _set(card: Card, width: float, look: Look, need: Need) -> Setting | None:
    inner = width - 2 * chrome.edge(look)
    try:
        head, foot = chrome.header(card, width, look), chrome.footer(card, inner, look)
        if look.tallest < math.inf:
            body = look.tallest - head.height - foot.height
            look = look._replace(tallest=math.floor(body / 10) * 10 - 10)
        parts = [part for part in card.parts if part.shown_at(need)]
        bands = arranged(parts, inner, look)
    except TooNarrowError:
        return None
    return Setting(width, look, head, foot, bands, parts)


def _needs(card: Card, look: Look) -> list[Need]:
    """The levels of need at which the card shows less than it did at the one before."""
    held = {part.need for part in card.parts if part.block.least(look)}
    held |= {Need.TABLES for part in card.parts if part.stand_in}
    return [need for need in Need if need == Need.ART or need - 1 in held]


def _handsome(card: Card, look: Look) -> list[Look]:
    """The look as it was asked for, and then with a stouter ship."""
    return [look, look._replace(girth=_STOUT)] if card.has_ship else [look]


def _tight(look: Look) -> float:
    return min(look.gap, _TIGHT * look.type / Look().type)


def _plainer(card: Card, look: Look) -> list[Look]:
    """The look with less spacing and less of its hull: no ornaments, and then none at all."""
    if not card.has_ship:
        return []
    look = look._replace(gap=_tight(look))
    bare = look._replace(hull="none", girth=ANY_GIRTH)
    if look.hull == "none":
        return [bare]
    return [*(look._replace(hull="plain", girth=girth) for girth in _PLAIN_GIRTHS), bare]


def _tighter(look: Look, floor: float) -> Iterator[Look]:
    """Less spacing first, then smaller boxes and type, down to their floors."""
    yield look._replace(gap=_TIGHT)
    for step in (0.25, 0.5, 0.75, 1):

        def toward(value: float, least: float, step: float = step) -> float:
            return round(value + (min(least, value) - value) * step, 2)

        yield look._replace(
            gap=toward(_TIGHT, 0.8),
            box=toward(look.box, SMALLEST_BOX),
            symbol=toward(look.symbol, 3.3),
            type=toward(look.type, floor),
            small=toward(look.small, SMALLEST_TYPE),
        )


def _tries(card: Card, look: Look) -> Iterator[tuple[Look, Need]]:
    """Each way to set a card of a fixed size, the best first."""
    for scale in (1.4, 1.2):
        yield look._replace(symbol=round(look.symbol * scale, 2)), Need.ART
    for need in _needs(card, look):
        yield from ((each, need) for each in (*_handsome(card, look), *_plainer(card, look)))
    tighter = list(_tighter(look, SMALLEST_TYPE + 0.25))
    for each in (*tighter, *(each._replace(wrap=True) for each in (look, *tighter))):
        yield from ((plain, Need.ALWAYS) for plain in _plainer(card, each)[-2:] or [each])


def fixed(card: Card, width: float, height: float, look: Look) -> Fit | None:
    """The card at exactly this size, or None if even the smallest layout does not fit."""
    for each, need in _tries(card, look):
        setting = _set(card, width, each, need)
        if setting and setting.height <= height + 1e-6:
            return _refilled(card, Fit([setting], each, need, height))
    if any(part.bare for part in card.parts):
        parts = [part._replace(block=part.bare or part.block, bare=None) for part in card.parts]
        if fit := fixed(replace(card, parts=parts), width, height, look):
            return fit._replace(bare=True)
    return None


def _refilled(card: Card, fit: Fit) -> Fit:
    """A card that had to shrink, with as much put back as it now has room for."""
    if fit.need == Need.ALWAYS:
        for need in _needs(card, fit.look)[:-1]:
            setting = _set(card, fit.settings[0].width, fit.look, need)
            if setting and setting.height <= fit.height + 1e-6:
                return fit._replace(settings=[setting], need=need)
    return fit


def fitted(card: Card, width: float, height: float, look: Look) -> Fit:
    """The smallest card that holds its content on a page of this size, with any continuations."""
    settings: dict[tuple[float, Look, Need], Setting | None] = {}
    forecast = Forecast(card, width, look)
    for across, down in _SHARES if card.narrowest <= 1 / 3 else _HALVES:
        if across < card.narrowest:
            continue
        card_width = math.floor(((width + GUTTER) * across - GUTTER) * 100) / 100
        tries = [(each, Need.ART) for each in _handsome(card, look)]
        if (across, down) == _HALVES[0] and card.narrowest >= across:  # four to a page, or two
            tries.append((tries[-1][0]._replace(gap=_tight(look)), Need.ART))
        if across == down == 1:
            looks = [*_handsome(card, look), *_plainer(card, look)]
            tries = [
                (each._replace(wrap=True), need) for need in _needs(card, look) for each in looks
            ]
        tallest = (height + GUTTER) * down - GUTTER
        for each, need in tries:
            if (across, down) != (1, 1) and forecast.least_height(card_width, each) > tallest:
                continue
            if (across, each, need) not in settings:
                settings[across, each, need] = _set(card, card_width, each, need)
            setting = settings[across, each, need]
            if setting and setting.height <= tallest:
                return Fit([setting], each, need)
    return _continued(card, width, height, look._replace(wrap=True, tallest=height))


def _continued(card: Card, width: float, height: float, look: Look) -> Fit:
    later = replace(card, subtitle="Continued", parts=(), unnamed=False)
    for each in (look, *_tighter(look, SMALLEST_TYPE + 0.25)):
        first, rest = (_set(side, width, each, Need.NOTES) for side in (card, later))
        if first and rest and (settings := _paged(first, rest, height)):
            return Fit(settings, each, Need.NOTES)
    raise TooNarrowError


def _paged(first: Setting, rest: Setting, height: float) -> list[Setting]:
    empty = max(replace(each, bands=[]).height for each in (first, rest))
    room = height - empty - first.look.gap
    pages: list[list[Frame]] = [[]]
    used = 0.0
    for strip in spaced(map(list, first.bands), first.look.gap):
        if strip.height > room:
            return []
        if used + strip.height > room:
            pages.append([])
            used = 0
        pages[-1].append(strip)
        used += strip.height
    return [
        replace(rest if index else first, bands=[strips], parts=())
        for index, strips in enumerate(pages)
    ]
