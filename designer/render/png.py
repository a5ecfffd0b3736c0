"""Render frames as PNG, by way of the PDF, so that a picture and a print cannot differ."""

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

_COMPRESSION_LEVEL = 3  # a higher one saves a twentieth of the size, and takes twice the time
WEIGHT = 6  # one PNG takes as long as this many SVG cards


def png(frame: Frame, palette: Palette, dpi: float, fonts: Fonts) -> bytes:
    """Return a frame as the bytes of a PNG file, at this resolution."""
    page = Page(Size(frame.width, frame.height), [Placement(0, 0, frame, palette)])
    return page_png(page, dpi, fonts)


def page_png(page: Page, dpi: float, fonts: Fonts) -> bytes:
    """Return a page as the bytes of a PNG file, at this resolution."""
    document = pypdfium2.PdfDocument(pdf([page], title="", fonts=fonts, compressed=False))
    try:
        bitmap = document[0].render(
            scale=dpi / 72, rev_byteorder=True, force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR
        )
        raw, stride, width = memoryview(bitmap.buffer), bitmap.stride, bitmap.width
        rows = [raw[start : start + 3 * width] for start in range(0, len(raw), stride)]
        return _encode_png(rows, width, dpi)
    finally:
        document.close()


def _encode_png(rows: Sequence[memoryview], width: int, dpi: float) -> bytes:
    """Encode rows of RGB pixels as a PNG file.

    Pillow would search for the best filter for each row. Flat colour is smaller with none, and
    is written in half the time.
    """
    compressor = zlib.compressobj(_COMPRESSION_LEVEL)
    chunks = [*(compressor.compress(b"\0" + row) for row in rows), compressor.flush()]
    per_metre = round(dpi / 0.0254)
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    for kind, data in (
        (b"IHDR", struct.pack(">IIBBBBB", width, len(rows), 8, 2, 0, 0, 0)),  # 8 bits of R, G and B
        (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        (b"IDAT", b"".join(chunks)),
        (b"IEND", b""),
    ):
        checksum = zlib.crc32(data, zlib.crc32(kind))
        file.write(len(data).to_bytes(4) + kind + data + checksum.to_bytes(4))
    return file.getvalue()
