"""Finds the plain background of a picture, which may be unevenly lit, and takes it off."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from designer.reading.pixels import Pixels

_RUN = re.compile(b"\x01+")
_OPAQUE = 128
_TOLERANCE = 28  # of each channel, which allows for a JPEG's noise and a scan's paper
_MOST_SHADING = 90  # between the corners of one sheet of paper
_PLAIN_SHARE = 0.6  # of the border, that must fit for there to be a background
_STRIPS = 8  # of a row, in each of which the background is taken to be of one colour
_WIDEST_PIXEL_ART = 128


class _Background(NamedTuple):
    """Its colour at each corner. Between those it changes evenly."""

    top_left: bytes
    top_right: bytes
    bottom_left: bytes
    bottom_right: bytes

    def at(self, across: float, down: float) -> bytes:
        """Return its colour at these shares of the width and the height."""
        top = _blend(self.top_left, self.top_right, across)
        return _blend(top, _blend(self.bottom_left, self.bottom_right, across), down)


def without_background(pixels: Pixels) -> Pixels:
    """Clear the colour that surrounds the ship. The same colour inside its outline stays."""
    background = _background_of(pixels)
    if background is None:
        return pixels
    rows = [_like_background(pixels, y, background) for y in range(pixels.height)]
    data = bytearray(pixels.data)
    # The pixels along the ship's edge are partly background, and go with it; but not in pixel art.
    fringe = 1 if pixels.width > _WIDEST_PIXEL_ART else 0
    for y, start, end in _runs_joined_to_the_border(rows):
        start, end = max(start - fringe, 0), min(end + fringe, pixels.width)
        row = 4 * y * pixels.width
        data[row + 4 * start : row + 4 * end] = bytes(4 * (end - start))
    return pixels._replace(data=bytes(data))


def _background_of(pixels: Pixels) -> _Background | None:
    """Return what fits most of the border, unless that is varied or is see-through already."""
    right, bottom = pixels.width - 1, pixels.height - 1
    places = [(x, y) for x in range(pixels.width) for y in (0, bottom)]
    places += [(x, y) for x in (0, right) for y in range(pixels.height)]
    if any(pixels.at(x, y)[3] < _OPAQUE for x, y in places):
        return None
    border = {place: pixels.at(*place)[:3] for place in places}
    corners = _Background(*(border[x, y] for y in (0, bottom) for x in (0, right)))
    spread = max(_distance(one, other) for one in corners for other in corners)
    ((commonest, _),) = Counter(border.values()).most_common(1)
    if spread <= _TOLERANCE < _distance(corners.top_left, commonest):
        return corners  # it is cropped so closely that most of its border is the ship

    def share_that_fits(background: _Background) -> float:
        expected = (background.at(x / pixels.width, y / pixels.height) for x, y in border)
        distances = map(_distance, border.values(), expected)
        return sum(distance <= _TOLERANCE for distance in distances) / len(border)

    even = _Background(*[commonest] * 4)
    best = max([corners, even] if spread <= _MOST_SHADING else [even], key=share_that_fits)
    return best if share_that_fits(best) >= _PLAIN_SHARE else None


def _like_background(pixels: Pixels, y: int, background: _Background) -> bytes:
    """Return a row with a 1 for each pixel that has the background's colour at its place."""
    width, strips = pixels.width, []
    for start, end in pairwise(width * strip // _STRIPS for strip in range(_STRIPS + 1)):
        strip = pixels.data[4 * (y * width + start) : 4 * (y * width + end)]
        colour = background.at((start + end) / 2 / width, y / pixels.height)
        # Each channel gives a 0 or a 1 for each pixel. As long integers, & joins them all at once.
        red, green, blue = (
            int.from_bytes(strip[channel::4].translate(_levels_near(level)))
            for channel, level in enumerate(colour)
        )
        strips.append((red & green & blue).to_bytes(end - start))
    return b"".join(strips)


@cache
def _levels_near(level: int) -> bytes:
    return bytes(abs(each - level) <= _TOLERANCE for each in range(256))


def _blend(one: bytes, other: bytes, share: float) -> bytes:
    if one == other:
        return one
    return bytes(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def _distance(one: bytes, other: bytes) -> int:
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


def _runs_joined_to_the_border(rows: Sequence[bytes]) -> Iterator[tuple[int, int, int]]:
    """Yield the row, start and end of each run of 1s that a flood from the border would reach."""
    unreached = [bytearray(row) for row in rows]
    width, last = len(rows[0]), len(rows) - 1
    waiting = [(0, 0, width), (last, 0, width)]
    waiting += [(y, x, x + 1) for y in range(len(rows)) for x in (0, width - 1)]
    while waiting:
        y, left, right = waiting.pop()
        row = unreached[y]
        found = row.find(1, left, right)
        while found >= 0:
            start = row.rfind(0, 0, found) + 1
            run = _RUN.match(row, found)
            assert run
            end = run.end()
            row[start:end] = bytes(end - start)
            yield y, start, end
            waiting += [(other, start, end) for other in (y - 1, y + 1) if 0 <= other <= last]
            found = row.find(1, end, right)
