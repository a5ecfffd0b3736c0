"""A card's parts set in one look: on one card, or running on to more."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from designer.layout import card_border
from designer.layout.arrangement import arranged
from designer.layout.blocks import notes_box, spaced
from designer.layout.card import Card, Part
from designer.layout.frame import Frame, Placed, TooNarrowError, column
from designer.layout.look import WRITING_ROOM, Look


@dataclass(frozen=True)
class CardLayout:
    """A card's parts, set at one width in one look. It can be framed at any greater height."""

    width: float
    look: Look
    head: Frame
    foot: Frame
    bands: Sequence[Sequence[Frame]]
    parts: Sequence[Part] = ()  # what the bands were made of
    has_gap: bool = False  # whether a column of a band ends well short
    takes_notes: bool = True  # a card that left something off has no place for notes

    @property
    def height(self) -> float:
        """The least that holds it."""
        gap = self.look.gap
        body = sum(gap + sum(strip.height for strip in band) for band in self.bands)
        return self.head.height + body + gap * 0.6 + self.foot.height + self._sill

    @property
    def _sill(self) -> float:
        return card_border.edge(self.look) * 0.55

    def has_empty_room(self, height: float) -> bool:
        """Whether a card of this height would have enough room unused to write in."""
        return self.has_gap or self._has_room_below(height)

    def _has_room_below(self, height: float) -> bool:
        return height - self.height >= WRITING_ROOM + 1 + self.look.gap

    def frame(self, height: float = 0) -> Frame:
        """The card. Given the height, its ship stands alone in the middle, and not to one side."""
        floats = [index for index, part in enumerate(self.parts) if part.floats]
        if len(floats) > 1 and height > self.height + WRITING_ROOM:
            parts = list(self.parts)
            parts[floats[0]] = parts[floats[0]]._replace(floats=False)
            with suppress(TooNarrowError):
                inner = self.width - 2 * card_border.edge(self.look)
                bands = arranged(parts, inner, self.look, self.takes_notes).bands
                centred = replace(self, bands=bands)
                if centred.height <= height:
                    return centred._drawn(height)
        return self._drawn(height)

    def _drawn(self, height: float) -> Frame:
        """Room to spare loosens the bands a little, and the rest is for notes."""
        edge, gap = card_border.edge(self.look), self.look.gap
        height = max(height, self.height)
        spare, bands = height - self.height, [list(band) for band in self.bands]
        more = min(spare / (len(bands) + 1), 1.5 * gap)
        if not self.takes_notes:
            more = min(spare / (len(bands) + 1), 3 * gap)
        elif self._has_room_below(height):
            more = min((spare - WRITING_ROOM - 1 - gap) / (len(bands) + 1), 0.3 * gap)
            room = spare - gap - more * (len(bands) + 1)
            bands.append([notes_box(self.width - 2 * edge, room, self.look)])
        items: tuple[Placed, ...] = (
            (0, 0, card_border.border(self.width, height)),
            (0, 0, self.head),
            (edge, self.head.height + gap + more, column(spaced(bands, gap + more))),
            (edge, height - self._sill - self.foot.height, self.foot),
        )
        return Frame(self.width, height, items)


class Fit(NamedTuple):
    """A card with any continuations, its look, and where its parts were cut short."""

    settings: Sequence[CardLayout]
    look: Look
    cuts: Mapping[int, int]  # by a part's index, the first of its blocks that was left off
    height: float = 0  # what it was made to fill, if anything
    bare: bool = False  # whether parts were set with fewer labels

    @property
    def frames(self) -> list[Frame]:
        """Each of its cards, drawn."""
        return [setting.frame(self.height) for setting in self.settings]

    def dropped(self, card: Card) -> list[Part]:
        """What the card had to show, and left off."""
        parts = card.parts
        return [parts[index].cut(start, parts[index].length) for index, start in self.cuts.items()]

    def kept(self, card: Card) -> list[Part]:
        """The rest of its parts."""
        ends = (self.cuts.get(index, part.length) for index, part in enumerate(card.parts))
        return [part.cut(0, end) for part, end in zip(card.parts, ends, strict=True) if end]


class Room(NamedTuple):
    """The size of a card, and how many of that size one ship may have."""

    width: float
    height: float
    cards: int = 1


def lay_out(
    card: Card, parts: Sequence[Part], width: float, look: Look, notes: bool = True
) -> CardLayout | None:
    """These parts of a card at a width, or None if one of them is too wide."""
    inner = width - 2 * card_border.edge(look)
    try:
        head, foot = card_border.header(card, width, look), card_border.footer(card, inner, look)
        if look.tallest < math.inf:
            body = look.tallest - head.height - foot.height
            look = look._replace(tallest=math.floor(body / 10) * 10 - 10)
        bands, has_gap = arranged(parts, inner, look, notes)
    except TooNarrowError:
        return None
    return CardLayout(width, look, head, foot, bands, parts, has_gap=has_gap, takes_notes=notes)


def lay_out_within(
    card: Card, parts: Sequence[Part], room: Room, look: Look, notes: bool = True
) -> list[CardLayout]:
    """These parts on as many cards as the room allows, or on none if they do not fit."""
    if room.cards > 1:
        look = look._replace(wrap=True, tallest=room.height)
        settings = continued(card, parts, room.width, look, notes)
        return settings if len(settings) <= room.cards else []
    ways = [parts]
    if look.cramped:  # with no hull, a ship and its shields may be shorter across the whole card
        ways.append([part._replace(floats=False) for part in parts])
    for way in ways:
        setting = lay_out(card, way, room.width, look, notes)
        if setting and setting.height <= room.height + 1e-6:
            return [setting]
    return []


def continued(
    card: Card, parts: Sequence[Part], width: float, look: Look, notes: bool = True
) -> list[CardLayout]:
    """These parts on cards no taller than the look's `tallest`, or on none if one will not go."""
    later = replace(card, subtitle="Continued", parts=(), unnamed=False)
    first, rest = lay_out(card, parts, width, look, notes), lay_out(later, (), width, look, notes)
    return _paged(first, rest, look.tallest) if first and rest else []


def _paged(first: CardLayout, rest: CardLayout, height: float) -> list[CardLayout]:
    empty = max(replace(each, bands=[]).height for each in (first, rest))
    room = height - empty - first.look.gap
    gap = first.look.gap
    strips = spaced(map(list, first.bands), gap)
    if any(strip.height > room for strip in strips):
        return []
    bands = [
        [column(band)] if column(band).height + gap <= room else list(band) for band in first.bands
    ]
    # A band, such as a hull's rows, is broken only if that saves a card.
    pages = min(_in_pages(spaced(bands, gap), room), _in_pages(strips, room), key=len)
    return [
        replace(rest if index else first, bands=[strips], parts=())
        for index, strips in enumerate(pages)
    ]


def _in_pages(strips: Sequence[Frame], room: float) -> list[list[Frame]]:
    pages: list[list[Frame]] = [[]]
    used = 0.0
    for strip in strips:
        if used + strip.height > room:
            pages.append([])
            used = 0
        pages[-1].append(strip)
        used += strip.height
    return pages
