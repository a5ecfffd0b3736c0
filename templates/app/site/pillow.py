"""Stands in for `PIL.Image` in a browser, which has no Pillow. It does only what cards need.

The browser decodes the pictures. Python cannot wait for it, so a picture that has not been decoded
raises `NotYetDecoded`. The worker then has it decoded, and makes the same request again.
"""

import struct
import zlib
from hashlib import sha256
from typing import IO

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)  # the markers whose segments give a picture's size
_JPEG_MODES = {1: "L", 3: "RGB"}
_CHANNELS = {"L": (0,), "RGB": (0, 1, 2), "RGBA": (0, 1, 2, 3)}  # of an RGBA pixel

# By the hash of a file: its width, height and RGBA pixels; or None if it cannot be decoded.
_decoded: dict[bytes, tuple[int, int, bytes] | None] = {}


class NotYetDecoded(BaseException):  # so that no handler of bad pictures takes it for one
    """Its argument is the bytes of the picture."""


class DecompressionBombError(Exception):
    """Never raised: a picture's size is checked before it is decoded."""


class Exif:
    """The browser turns a picture upright."""


class Transpose:
    """And so none is turned here."""


def remember(data: bytes, pixels: tuple[int, int, bytes] | None) -> None:
    """Keep what the browser made of a picture."""
    _decoded[sha256(data).digest()] = pixels


def decoded(data: bytes) -> "Image":
    """Return a picture's pixels. Raises ValueError if the browser could not decode it."""
    key = sha256(data).digest()
    if key not in _decoded:
        raise NotYetDecoded(data)
    pixels = _decoded[key]
    if pixels is None:
        raise ValueError("the browser cannot show it")
    return Image("RGBA", pixels[:2], pixels[2])


class Image:
    """Pixels, with four bytes for each whatever the `mode`; or a file that is not yet decoded."""

    def __init__(
        self, mode: str, size: tuple[int, int], pixels: bytes = b"", file: bytes = b""
    ) -> None:
        self.mode, self.size, self.info = mode, size, dict[str, object]()
        self.width, self.height = size
        self.format = "JPEG" if file and not file.startswith(_PNG) else "PNG"
        self._pixels, self._file = pixels, file

    def load(self) -> None:
        """A JPEG goes into an SVG or a PDF as it is, so only a PNG is decoded now."""
        if self.format == "PNG" and not self._pixels:
            vars(self).update(vars(decoded(self._file)))

    def getexif(self) -> dict[int, int]:
        """It has no turn."""
        return {}

    def thumbnail(self, size: tuple[int, int]) -> None:
        """The browser has made it small enough."""

    def convert(self, mode: str) -> "Image":
        """Return it in another mode. `LA` makes it grey."""
        source = self if self._pixels else decoded(self._file)
        pixels = bytearray(source._pixels)
        if mode == "LA":
            colours = zip(pixels[0::4], pixels[1::4], pixels[2::4], strict=True)
            grey = bytes((77 * red + 150 * green + 29 * blue) >> 8 for red, green, blue in colours)
            pixels[0::4] = pixels[1::4] = pixels[2::4] = grey
        return Image(mode, source.size, bytes(pixels))

    def split(self) -> list["Image"]:
        """Return a grey picture of each channel."""
        pixels = self.convert("RGBA")._pixels
        return [Image("L", self.size, pixels[channel:] + bytes(channel)) for channel in range(4)]

    def tobytes(self) -> bytes:
        """Return its pixels. ReportLab wants a JPEG's only to tell one picture from another."""
        if self.format == "JPEG":
            return self._file
        pixels, channels = self.convert("RGBA")._pixels, _CHANNELS[self.mode]
        data = bytearray(len(pixels) // 4 * len(channels))
        for channel in channels:
            data[channel :: len(channels)] = pixels[channel::4]
        return bytes(data)

    def save(self, file: IO[bytes], format: str) -> None:
        """Write it as a PNG."""
        stride = 4 * self.width
        starts = range(0, len(self._pixels), stride)
        rows = b"".join(b"\0" + self._pixels[start : start + stride] for start in starts)
        data = _PNG
        for kind, body in (
            (b"IHDR", struct.pack(">IIBBBBB", *self.size, 8, 6, 0, 0, 0)),
            (b"IDAT", zlib.compress(rows, 3)),
            (b"IEND", b""),
        ):
            data += len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)
        remember(data, (*self.size, self._pixels))
        file.write(data)


def frombytes(mode: str, size: tuple[int, int], data: bytes) -> Image:
    """Return a picture of these RGBA pixels."""
    return Image(mode, size, data)


def open(file: IO[bytes], formats: object = None) -> Image:
    """Read a picture's size. Raises ValueError for any but a PNG or a JPEG."""
    data, at = file.read(), 2
    if data.startswith(_PNG):
        return Image("RGBA", struct.unpack_from(">II", data, 16), file=data)
    while data.startswith(b"\xff\xd8") and at + 10 < len(data):
        marker, length, _, height, width, channels = struct.unpack_from(">xBHBHHB", data, at)
        if marker in _JPEG_FRAMES and channels in _JPEG_MODES:
            return Image(_JPEG_MODES[channels], (width, height), file=data)
        at += 2 + length
    raise ValueError("not a picture")
