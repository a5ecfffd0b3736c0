"""Long items, such as a pair of drives, which lie alongside a ship's rows of symbols."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from designer.layout.ship.positions import GAP_ACROSS, GAP_DOWN, SymbolPosition

_ASTERN = 160  # the station from which an item ends level with the last row
_SHARE_OF_BEAM = 0.6  # of the outboard items' width, by which the rows narrow for them
_REACH_FORWARD = 75  # in stations: how far ahead of its own an item is likely to lie
_STEP = 0.5  # by which an item moves out, to clear one that was placed by hand


class Outboard(Protocol):
    """What matters here of an item to pack."""

    @property
    def width(self) -> float: ...
    @property
    def height(self) -> float: ...
    @property
    def station(self) -> float: ...
    @property
    def side(self) -> int: ...


class Waist(NamedTuple):
    """How wide the rows may be, from a station aft, so as to leave room for outboard items."""

    station: float = math.inf
    beam: float = math.inf


def waist_for(items: Collection[Outboard], beam: float, room: float) -> Waist:
    """Return the waist that these items need. Where room is short, every row keeps to it."""
    if not items:
        return Waist()
    span = 2 * max(item.width + GAP_ACROSS for item in items)
    foremost = min(item.station for item in items) - _REACH_FORWARD
    narrowed = max(min(beam - _SHARE_OF_BEAM * span, room - span), 1)
    return Waist(0 if beam + span > room else foremost, narrowed)


def place_outboard(
    items: Mapping[int, Outboard],
    taken: Sequence[SymbolPosition],
    by_hand: Sequence[SymbolPosition],
) -> dict[int, SymbolPosition]:
    """Put each item just outside the rows that it is abreast of, by its index."""
    if not items:
        return {}
    rows = [position for position in taken if position not in by_hand]
    first = min((position.top for position in rows), default=0)
    last = max((position.bottom for position in rows), default=0)
    placed: dict[int, SymbolPosition] = {}
    for index, item in items.items():
        spare = max(last - first - item.height, 0)
        top = first + spare * min(item.station / _ASTERN, 1)
        bottom = top + item.height
        # Both sides count, so that port mirrors starboard.
        abreast = [p for p in rows if p.top < bottom + GAP_DOWN and p.bottom > top - GAP_DOWN]
        edge = max((position.reach for position in abreast), default=0)
        position = SymbolPosition(
            item.side * (edge + GAP_ACROSS + item.width / 2), top, item.width, item.height
        )
        while any(map(position.touches, (*by_hand, *placed.values()))):
            position = SymbolPosition(position.x + item.side * _STEP, top, item.width, item.height)
        placed[index] = position
    return placed
