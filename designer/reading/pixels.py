"""A picture's pixels, and how they are trimmed and turned bow up.

It works on plain bytes, since a static site has only a stand-in for Pillow, which decodes.
"""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

_SOLID = bytes(alpha >= 128 for alpha in range(256))
_VISIBLE = bytes(alpha >= 16 for alpha in range(256))
_MORE_SYMMETRIC = 0.08  # by which one axis must beat the other, to be taken for the keel
_QUARTER_TURNS = {"top": 0, "left": 1, "bottom": 2, "right": 3}  # clockwise, by where the bow is


class Pixels(NamedTuple):
    """Rows from the top, with four bytes to a pixel: red, green, blue and alpha."""

    width: int
    height: int
    data: bytes

    def at(self, x: int, y: int) -> bytes:
        """Return one pixel."""
        start = 4 * (y * self.width + x)
        return self.data[start : start + 4]

    def rows_of(self, plane: bytes) -> list[bytes]:
        """Cut a plane, which has one byte for each pixel, into rows."""
        return [plane[start : start + self.width] for start in range(0, len(plane), self.width)]

    @property
    def solid(self) -> list[bytes]:
        """Rows with a 1 for each pixel that is mostly opaque."""
        return self.rows_of(self.data[3::4].translate(_SOLID))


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
