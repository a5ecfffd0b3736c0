"""Lay out a card's parts in one look, on one card or with continuation cards."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from designer.layout import card_border
from designer.layout.arrangement import arrange
from designer.layout.blocks import join_with_gaps, notes_box
from designer.layout.card import Card, Part
from designer.layout.frame import Frame, Placed, TooNarrowError, column
from designer.layout.look import WRITING_ROOM, Look
from designer.text.translation import tr


@dataclass(frozen=True)
class CardLayout:
    """A card's parts, laid out at one width in one look. It can be drawn at any greater height."""

    width: float
    look: Look
    header: Frame
    footer: Frame
    bands: Sequence[Sequence[Frame]]
    parts: Sequence[Part] = ()  # what the bands were made of
    has_gap: bool = False  # whether a column of a band ends well short
    takes_notes: bool = True  # a card that left something off has no place for notes

    @property
    def height(self) -> float:
        """The minimum height that holds the content."""
        gap = self.look.gap
        body = sum(gap + sum(strip.height for strip in band) for band in self.bands)
        return self.header.height + body + gap * 0.6 + self.footer.height + self._bottom_margin

    @property
    def _bottom_margin(self) -> float:
        return card_border.inner_margin(self.look) * 0.55

    def has_empty_room(self, height: float) -> bool:
        """Whether a card of this height would have enough unused room to write in."""
        return self.has_gap or self._has_room_below(height)

    def _has_room_below(self, height: float) -> bool:
        return height - self.height >= WRITING_ROOM + 1 + self.look.gap

    def frame(self, height: float = 0) -> Frame:
        """Draw the card. If the height allows, its ship is centred with nothing beside it."""
        floats = [index for index, part in enumerate(self.parts) if part.floats]
        if len(floats) > 1 and height > self.height + WRITING_ROOM:
            parts = list(self.parts)
            parts[floats[0]] = parts[floats[0]]._replace(floats=False)
            with suppress(TooNarrowError):
                inner = self.width - 2 * card_border.inner_margin(self.look)
                bands = arrange(parts, inner, self.look, self.takes_notes).bands
                centred_layout = replace(self, bands=bands)
                if centred_layout.height <= height:
                    return centred_layout._draw(height)
        return self._draw(height)

    def _draw(self, height: float) -> Frame:
        """Draw the bands as they are. Spare height widens the gaps, and the rest is for notes."""
        margin, gap = card_border.inner_margin(self.look), self.look.gap
        height = max(height, self.height)
        spare = height - self.height
        bands = [list(band) for band in self.bands]
        extra_gap = min(spare / (len(bands) + 1), (1.5 if self.takes_notes else 3) * gap)
        if self.takes_notes and self._has_room_below(height):
            extra_gap = min((spare - WRITING_ROOM - 1 - gap) / (len(bands) + 1), 0.3 * gap)
            notes_height = spare - gap - extra_gap * (len(bands) + 1)
            bands.append([notes_box(self.width - 2 * margin, notes_height, self.look)])
        items: tuple[Placed, ...] = (
            (0, 0, card_border.border(self.width, height)),
            (0, 0, self.header),
            (
                margin,
                self.header.height + gap + extra_gap,
                column(join_with_gaps(bands, gap + extra_gap)),
            ),
            (margin, height - self._bottom_margin - self.footer.height, self.footer),
        )
        return Frame(self.width, height, items)


class Fit(NamedTuple):
    """A fitted card: its layouts, with any continuations, its look, and what was dropped."""

    layouts: Sequence[CardLayout]
    look: Look
    cuts: Mapping[int, int]  # by a part's index, the first of its blocks that was left off
    height: float = 0  # the fixed height that it must fill, or 0
    bare: bool = False  # whether parts were set with fewer labels

    @property
    def is_fixed(self) -> bool:
        """Whether it is of a fixed size, and not one that fits its content."""
        return bool(self.height)

    @property
    def frames(self) -> list[Frame]:
        """The frame of each card."""
        return [layout.frame(self.height) for layout in self.layouts]

    def dropped(self, card: Card) -> list[Part]:
        """Return the parts, or the ends of parts, that were dropped."""
        parts = card.parts
        return [parts[index].cut(start, parts[index].length) for index, start in self.cuts.items()]

    def kept(self, card: Card) -> list[Part]:
        """Return the parts, or the starts of parts, that are shown."""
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
    """Lay out these parts at a width. Return None if one of them is too wide."""
    inner = width - 2 * card_border.inner_margin(look)
    try:
        header = card_border.header(card, width, look)
        footer = card_border.footer(card, inner, look)
        if look.tallest < math.inf:
            body = look.tallest - header.height - footer.height
            look = look._replace(tallest=math.floor(body / 10) * 10 - 10)
        bands, has_gap = arrange(parts, inner, look, notes)
    except TooNarrowError:
        return None
    return CardLayout(width, look, header, footer, bands, parts, has_gap=has_gap, takes_notes=notes)


def lay_out_within(
    card: Card, parts: Sequence[Part], room: Room, look: Look, notes: bool = True
) -> list[CardLayout]:
    """Lay out these parts on as many cards as `room` allows. Return [] if they do not fit."""
    if room.cards > 1:
        look = look._replace(wrap=True, tallest=room.height)
        layouts = lay_out_continued(card, parts, room.width, look, notes)
        return layouts if len(layouts) <= room.cards else []
    variants = [parts]
    if look.cramped:  # with no hull, a ship and its shields may be shorter across the whole card
        variants.append([part._replace(floats=False) for part in parts])
    for variant in variants:
        layout = lay_out(card, variant, room.width, look, notes)
        if layout and layout.height <= room.height + 1e-6:
            return [layout]
    return []


def lay_out_continued(
    card: Card, parts: Sequence[Part], width: float, look: Look, notes: bool = True
) -> list[CardLayout]:
    """Lay out these parts on cards no taller than `look.tallest`. Return [] if one cannot fit."""
    later = replace(card, subtitle=tr("Continued"), parts=(), unnamed=False)
    first = lay_out(card, parts, width, look, notes)
    rest = lay_out(later, (), width, look, notes)
    return _paginate(first, rest, look.tallest) if first and rest else []


def _paginate(first: CardLayout, rest: CardLayout, height: float) -> list[CardLayout]:
    """Share the bands of `first` between it and copies of the empty continuation card `rest`."""
    empty_height = max(replace(layout, bands=[]).height for layout in (first, rest))
    gap = first.look.gap
    room = height - empty_height - gap
    strips = join_with_gaps(map(list, first.bands), gap)
    if any(strip.height > room for strip in strips):
        return []
    bands = [
        [column(band)] if column(band).height + gap <= room else list(band) for band in first.bands
    ]
    # A band, such as a hull's rows, is broken only if that saves a card.
    pages = min(_fill_pages(join_with_gaps(bands, gap), room), _fill_pages(strips, room), key=len)
    return [
        replace(rest if index else first, bands=[strips], parts=())
        for index, strips in enumerate(pages)
    ]


def _fill_pages(strips: Sequence[Frame], room: float) -> list[list[Frame]]:
    pages: list[list[Frame]] = [[]]
    used = 0.0
    for strip in strips:
        if used + strip.height > room:
            pages.append([])
            used = 0
        pages[-1].append(strip)
        used += strip.height
    return pages
