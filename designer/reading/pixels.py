"""Makes a hull of a picture's pixels: takes off a plain background, trims it, and turns it bow up.

It works on plain bytes, since a static site has only a stand-in for Pillow, which decodes.
"""

import re
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_SOLID = bytes(alpha >= 128 for alpha in range(256))
_VISIBLE = bytes(alpha >= 16 for alpha in range(256))
_RUN = re.compile(b"\x01+")
_TOLERANCE = 28  # of each channel, which allows for a JPEG's noise and a scan's paper
_PLAIN_SHARE = 0.6  # of the border, that must be of one colour for that to be a background
_WIDEST_PIXEL_ART = 128
_MORE_SYMMETRIC = 0.08  # by which one axis must beat the other, to be taken for the keel
_QUARTER_TURNS = {"top": 0, "left": 1, "bottom": 2, "right": 3}  # clockwise, by where the bow is


class Pixels(NamedTuple):
    """Rows from the top, with four bytes to a pixel: red, green, blue and alpha."""

    width: int
    height: int
    data: bytes

    def rows_of(self, plane: bytes) -> list[bytes]:
        """Cut a plane, which has one byte for each pixel, into rows."""
        return [plane[start : start + self.width] for start in range(0, len(plane), self.width)]

    @property
    def solid(self) -> list[bytes]:
        """Rows with a 1 for each pixel that is mostly opaque."""
        return self.rows_of(self.data[3::4].translate(_SOLID))


def without_background(pixels: Pixels) -> Pixels:
    """Clear the colour that surrounds the ship. The same colour inside its outline stays."""
    background = _border_colour(pixels)
    if background is None:
        return pixels
    # Each channel gives a byte of 0 or 1 for each pixel. As one long integer, & joins them all.
    near_mask = -1
    for channel, level in enumerate(background):
        table = bytes(abs(each - level) <= _TOLERANCE for each in range(256))
        near_mask &= int.from_bytes(pixels.data[channel::4].translate(table))
    rows = pixels.rows_of(near_mask.to_bytes(pixels.width * pixels.height))
    data = bytearray(pixels.data)
    # The pixels along the ship's edge are partly background, and go with it; but not in pixel art.
    fringe = 1 if pixels.width > _WIDEST_PIXEL_ART else 0
    for y, start, end in _runs_joined_to_the_border(rows):
        start, end = max(start - fringe, 0), min(end + fringe, pixels.width)
        row = 4 * y * pixels.width
        data[row + 4 * start : row + 4 * end] = bytes(4 * (end - start))
    return pixels._replace(data=bytes(data))


def _border_colour(pixels: Pixels) -> bytes | None:
    """Return the colour of most of the border, unless it is varied or is see-through already."""
    width, every = pixels.width, array("I", pixels.data)
    edges = every[:width] + every[-width:] + every[::width] + every[width - 1 :: width]
    raw = edges.tobytes()
    border = [raw[start : start + 4] for start in range(0, len(raw), 4)]
    if not all(_SOLID[pixel[3]] for pixel in border):
        return None
    ((commonest, _),) = Counter(pixel[:3] for pixel in border).most_common(1)

    corner, *others = (
        every[at : at + 1].tobytes() for at in (0, width - 1, len(every) - width, len(every) - 1)
    )
    if not _is_near(corner, commonest) and all(_is_near(other, corner) for other in others):
        return corner[:3]  # it is cropped so closely that most of its border is the ship
    plain = sum(_is_near(pixel, commonest) for pixel in border)
    return commonest if plain >= _PLAIN_SHARE * len(border) else None


def _is_near(pixel: bytes, colour: bytes) -> bool:
    return all(abs(a - b) <= _TOLERANCE for a, b in zip(pixel, colour, strict=False))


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


def trimmed(pixels: Pixels) -> Pixels | None:
    """Return the picture without its empty margins, or None if it is all empty."""
    rows = pixels.rows_of(pixels.data[3::4].translate(_VISIBLE))
    used = [y for y, row in enumerate(rows) if 1 in row]
    if not used:
        return None
    left = min(rows[y].find(1) for y in used)
    right = max(rows[y].rfind(1) for y in used) + 1
    starts = range(used[0] * pixels.width, (used[-1] + 1) * pixels.width, pixels.width)
    data = b"".join(pixels.data[4 * (start + left) : 4 * (start + right)] for start in starts)
    return Pixels(right - left, len(starts), data)


def bow_up(pixels: Pixels, bow: str | None) -> Pixels:
    """Turn a picture whose bow is at this side. With none, one that lies on its side is guessed."""
    for _ in range(_QUARTER_TURNS[bow or likely_bow(pixels)]):
        pixels = _turned_clockwise(pixels)
    return pixels


def _turned_clockwise(pixels: Pixels) -> Pixels:
    every = array("I", pixels.data)
    columns = (every[x :: pixels.width][::-1].tobytes() for x in range(pixels.width))
    return Pixels(pixels.height, pixels.width, b"".join(columns))


def likely_bow(pixels: Pixels) -> str:
    """A ship is symmetric about its keel, and is usually narrower at the bow than at the stern."""
    upright, lying = pixels.solid, _turned_clockwise(pixels).solid
    is_long_across = pixels.width > 1.3 * pixels.height
    lead = _symmetry(lying) - _symmetry(upright)
    if lead < (-_MORE_SYMMETRIC if is_long_across else _MORE_SYMMETRIC):
        return "top"
    third = max(1, len(lying) // 3)
    left, right = (sum(row.count(1) for row in rows) for rows in (lying[:third], lying[-third:]))
    return "left" if left < right else "right"


def _symmetry(rows: Sequence[bytes]) -> float:
    """Return the share of the solid pixels whose mirror images, left to right, are solid too."""
    plain = int.from_bytes(b"".join(rows))
    mirrored = int.from_bytes(b"".join(row[::-1] for row in rows))
    return (plain & mirrored).bit_count() / max(plain.bit_count(), 1)
