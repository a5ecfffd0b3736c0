"""A card's parts one under another, and side by side wherever that makes the card shorter."""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from designer.layout.blocks import notes_box, spaced
from designer.layout.card import Part
from designer.layout.frame import Frame, TooNarrowError, column
from designer.layout.look import Look

_WORTH = 0.7  # a part stands beside another if no more than this share of it hangs below
_FILLED = 0.45  # and those that do must come to this share of its height
_LEAST_NOTES = 13.0


class Arrangement(NamedTuple):
    """The strips of each band of a card, from the top."""

    bands: Sequence[Sequence[Frame]]
    has_gap: bool = False  # whether a column ends short enough to leave room for notes


class _Column:
    """Parts one under another, at one width."""

    def __init__(self, width: float, look: Look) -> None:
        self.width, self.look = width, look
        self.frames: list[Frame] = []

    @property
    def foot(self) -> float:
        """Where the last part ends."""
        return sum(frame.height + self.look.gap for frame in self.frames) - self.look.gap

    def has_gap(self, height: float) -> bool:
        """Whether there is room for notes between its last part and this depth."""
        return height - self.foot - self.look.gap >= _LEAST_NOTES

    def take(self, part: Part, depth: float) -> bool:
        """Add a part, if it fits the width and most of it comes above this depth."""
        if depth - self.foot > 2 * self.look.gap:
            with suppress(TooNarrowError):
                frame = column(part.block.set(self.width, self.look))
                if self.foot + self.look.gap + frame.height * (1 - _WORTH) <= depth:
                    self.frames.append(frame)
                    return True
        return False


def arranged(parts: Sequence[Part], width: float, look: Look, notes: bool = True) -> Arrangement:
    """The parts in bands, with a place for `notes` in any gap. Raises TooNarrowError."""
    waiting = [(part, least) for part in parts if (least := part.block.least(look))]
    bands, has_gap = [], False
    while waiting:
        part, least = waiting.pop(0)
        if part.floats and (columns := _floated(part, least, waiting, width, look)):
            left, right = columns
            height = max(left.foot, right.foot)
            items = (
                (0, 0, _filled(left, height, notes)),
                (width - right.width, 0, _filled(right, height, notes)),
            )
            bands.append([Frame(width, height, items)])
            has_gap = has_gap or left.has_gap(height) or right.has_gap(height)
        elif strips := part.block.set(width, look):
            bands.append(strips)
    return Arrangement(bands, has_gap)


def _floated(
    lead: Part, least: float, waiting: list[tuple[Part, float]], width: float, look: Look
) -> tuple[_Column, _Column] | None:
    """A part with others beside it, which are taken from those waiting; or None if none will go."""
    gutter = look.gap * 1.3
    room = width - least - gutter
    needs = list(takewhile(lambda need: need <= room, (need for _, need in waiting)))
    if not needs:
        return None
    spare = room - max(needs)
    for more in (spare * 0.55, room - needs[0]):
        left, right = _Column(least + more, look), _Column(room - more, look)
        if left.take(lead, math.inf):
            break
    else:
        return None
    others = []
    for part, need in waiting:
        short, tall = sorted((right, left), key=lambda each: each.foot)
        if need > short.width or not short.take(part, tall.foot):
            others.append((part, need))
    height = max(left.foot, right.foot)
    if right.foot < min(_FILLED * left.foot, 36) or height > look.tallest:
        return None
    waiting[:] = others
    return left, right


def _filled(held: _Column, height: float, notes: bool) -> Frame:
    """A column brought to a height: with a place for notes, or with its parts further apart."""
    gap, spare = held.look.gap, height - held.foot
    frames = held.frames
    if notes and held.has_gap(height):
        frames = [*frames, notes_box(held.width, spare - gap, held.look)]
    elif len(frames) > 1:
        gap += min(spare / (len(frames) - 1), gap)
    return column(spaced(([frame] for frame in frames), gap))
