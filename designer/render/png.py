"""Frames as pixels, by way of the PDF, so that a picture and a print cannot differ."""

import io
import struct
import zlib
from collections.abc import Sequence

import pypdfium2

from designer.layout.fonts import Fonts
from designer.layout.frame import Frame
from designer.layout.paper import Page, Placement, Size
from designer.layout.theme import Palette
from designer.render.pdf import pdf

_EFFORT = 3  # more buys a twentieth of the size, for twice the time
WEIGHT = 6  # the work of a picture, in SVG cards


def png(frame: Frame, palette: Palette, dpi: float, fonts: Fonts) -> bytes:
    """The bytes of a PNG file of a frame, at this resolution."""
    page = Page(Size(frame.width, frame.height), [Placement(0, 0, frame, palette)])
    return page_png(page, dpi, fonts)


def page_png(page: Page, dpi: float, fonts: Fonts) -> bytes:
    """The same of a page."""
    document = pypdfium2.PdfDocument(pdf([page], "", fonts, compressed=False))
    try:
        bitmap = document[0].render(
            scale=dpi / 72, rev_byteorder=True, force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR
        )
        raw, stride, width = memoryview(bitmap.buffer), bitmap.stride, bitmap.width
        rows = [raw[start : start + 3 * width] for start in range(0, len(raw), stride)]
        return _encoded(rows, width, dpi)
    finally:
        document.close()


def _encoded(rows: Sequence[memoryview], width: int, dpi: float) -> bytes:
    """Rows of RGB pixels as a file.

    Pillow would search for the best filter for each row. Flat colour is smaller with none, and
    is written in half the time.
    """
    packer = zlib.compressobj(_EFFORT)
    packed = [*(packer.compress(b"\0" + row) for row in rows), packer.flush()]
    per_metre = round(dpi / 0.0254)
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    for kind, data in (
        (b"IHDR", struct.pack(">IIBBBBB", width, len(rows), 8, 2, 0, 0, 0)),  # 8 bits of R, G and B
        (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        (b"IDAT", b"".join(packed)),
        (b"IEND", b""),
    ):
        checksum = zlib.crc32(data, zlib.crc32(kind))
        file.write(len(data).to_bytes(4) + kind + data + checksum.to_bytes(4))
    return file.getvalue()
