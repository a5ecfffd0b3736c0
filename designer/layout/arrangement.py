"""Stack a card's parts, and put them side by side wherever that makes the card shorter."""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from designer.layout.blocks import join_with_gaps, notes_box
from designer.layout.card import Part
from designer.layout.frame import Frame, TooNarrowError, column
from designer.layout.look import Look

_MAX_OVERHANG = 0.7  # the share of a part that may hang below the other column
_MIN_FILL = 0.45  # the right column must reach this share of the left one's height
_MIN_NOTES_HEIGHT = 13.0


class Arrangement(NamedTuple):
    """A card's body as horizontal bands, from the top. Each band is a list of strips."""

    bands: Sequence[Sequence[Frame]]
    has_gap: bool = False  # whether a column ends short enough to leave room for notes


class _Column:
    """Parts one under another, at one width."""

    def __init__(self, width: float, look: Look) -> None:
        self.width, self.look = width, look
        self.frames: list[Frame] = []

    @property
    def bottom(self) -> float:
        """The y at which the last part ends."""
        return sum(frame.height + self.look.gap for frame in self.frames) - self.look.gap

    def has_gap(self, height: float) -> bool:
        """Whether a notes box fits between the last part and `height`."""
        return height - self.bottom - self.look.gap >= _MIN_NOTES_HEIGHT

    def try_add(self, part: Part, depth: float) -> bool:
        """Add a part if it fits the width and enough is above `depth`. Return whether it did."""
        if depth - self.bottom > 2 * self.look.gap:
            with suppress(TooNarrowError):
                frame = column(part.block.set(self.width, self.look))
                if self.bottom + self.look.gap + frame.height * (1 - _MAX_OVERHANG) <= depth:
                    self.frames.append(frame)
                    return True
        return False


def arrange(parts: Sequence[Part], width: float, look: Look, notes: bool = True) -> Arrangement:
    """Arrange parts in bands. With `notes`, a gap gets a notes box. Raises TooNarrowError."""
    measured = [(part, part.block.least(look)) for part in parts]
    waiting = [(part, min_width) for part, min_width in measured if min_width]
    bands, has_gap = [], False
    while waiting:
        part, min_width = waiting.pop(0)
        columns = _two_columns(part, min_width, waiting, width, look) if part.floats else None
        if columns:
            left, right = columns
            height = max(left.bottom, right.bottom)
            items = (
                (0, 0, _stretch(left, height, notes)),
                (width - right.width, 0, _stretch(right, height, notes)),
            )
            bands.append([Frame(width, height, items)])
            has_gap = has_gap or left.has_gap(height) or right.has_gap(height)
        else:
            strips = part.block.set(width, look)
            if strips:
                bands.append(strips)
    return Arrangement(bands, has_gap)


def _two_columns(
    lead: Part, lead_width: float, waiting: list[tuple[Part, float]], width: float, look: Look
) -> tuple[_Column, _Column] | None:
    """Return two columns headed by `lead`, or None if too little fits beside it.

    `waiting` has the later parts with their minimum widths. Those that are used are removed.
    """
    gutter = look.gap * 1.3
    room = width - lead_width - gutter
    widths = [min_width for _, min_width in waiting]
    fitting_widths = list(takewhile(lambda min_width: min_width <= room, widths))
    if not fitting_widths:
        return None
    spare = room - max(fitting_widths)
    for extra in (spare * 0.55, room - fitting_widths[0]):
        left, right = _Column(lead_width + extra, look), _Column(room - extra, look)
        if left.try_add(lead, math.inf):
            break
    else:
        return None
    unplaced = []
    for part, min_width in waiting:
        short, tall = sorted((right, left), key=lambda side: side.bottom)
        if min_width > short.width or not short.try_add(part, tall.bottom):
            unplaced.append((part, min_width))
    height = max(left.bottom, right.bottom)
    if right.bottom < min(_MIN_FILL * left.bottom, 36) or height > look.tallest:
        return None
    waiting[:] = unplaced
    return left, right


def _stretch(side: _Column, height: float, notes: bool) -> Frame:
    """Stretch a column to a height, by adding a notes box or by spreading its parts."""
    gap, spare = side.look.gap, height - side.bottom
    frames = side.frames
    if notes and side.has_gap(height):
        frames = [*frames, notes_box(side.width, spare - gap, side.look)]
    elif len(frames) > 1:
        gap += min(spare / (len(frames) - 1), gap)
    return column(join_with_gaps(([frame] for frame in frames), gap))
