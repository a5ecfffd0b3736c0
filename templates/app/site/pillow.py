"""Stands in for `PIL.Image` in a browser, which has no Pillow.

It knows just enough of a JPEG for a card, since both SVG and PDF take one as it is. The page makes
a JPEG of any picture that is dropped on it.
"""

import struct
from typing import IO

_FRAMES = (0xC0, 0xC1, 0xC2)  # the markers whose segments give a picture's size
_MODES = {1: "L", 3: "RGB"}
_DROP_IT = "is of a kind that this site cannot use. Drop it on the page, and choose the copy."


class DecompressionBombError(Exception):
    """Never raised, as nothing is unpacked."""


class Exif:
    """A picture from the page is already upright."""


class Transpose:
    """And so is never turned."""


class Image:
    """A JPEG's size and bytes."""

    format = "JPEG"

    def __init__(self, data: bytes, width: int, height: int, mode: str) -> None:
        self._data, self.width, self.height, self.mode = data, width, height, mode
        self.size, self.info = (width, height), dict[str, object]()

    def load(self) -> None:
        """There is nothing to unpack."""

    def getexif(self) -> dict[int, int]:
        """It has no turn."""
        return {}

    def tobytes(self) -> bytes:
        """ReportLab wants these only to tell one picture from another."""
        return self._data

    def convert(self, mode: str) -> "Image":
        """Its colours cannot be changed."""
        raise NotImplementedError("cannot be made grey here. Print in colour, or take it off.")


def open(file: IO[bytes], formats: object = None) -> Image:
    """Raises NotImplementedError for any picture but a plain JPEG."""
    data, at = file.read(), 2
    while data.startswith(b"\xff\xd8") and at + 10 < len(data):
        marker, length, _, height, width, channels = struct.unpack_from(">xBHBHHB", data, at)
        if marker in _FRAMES and channels in _MODES:
            return Image(data, width, height, _MODES[channels])
        at += 2 + length
    raise NotImplementedError(_DROP_IT)
