"""Frames as pixels, by way of the PDF, so that a picture and a print cannot differ."""

import io
import struct
import zlib

import pypdfium2
from PIL import Image

from designer.layout.fonts import Fonts
from designer.layout.frame import Frame
from designer.layout.paper import Page, Placement, Size
from designer.layout.theme import Palette
from designer.render.pdf import pdf

_EFFORT = 3  # more buys a twentieth of the size, for twice the time
WEIGHT = 6  # the work of a picture, in SVG cards


def pixels(frame: Frame, palette: Palette, dpi: float, fonts: Fonts) -> Image.Image:
    """A frame as an image at this resolution."""
    page = Page(Size(frame.width, frame.height), [Placement(0, 0, frame, palette)])
    return page_pixels(page, dpi, fonts)


def page_pixels(page: Page, dpi: float, fonts: Fonts) -> Image.Image:
    """The same of a page."""
    document = pypdfium2.PdfDocument(pdf([page], "", fonts))
    try:
        image: Image.Image = document[0].render(scale=dpi / 72, rev_byteorder=True).to_pil()
    finally:
        document.close()
    return image if image.mode == "RGB" else image.convert("RGB")


def encoded(image: Image.Image, dpi: float) -> bytes:
    """The bytes of a PNG file of an RGB image.

    Pillow would search for the best filter for each row. Flat colour is smaller with none, and
    is written in half the time.
    """
    raw, stride, packer = memoryview(image.tobytes()), 3 * image.width, zlib.compressobj(_EFFORT)
    rows = (b"\0" + raw[start : start + stride] for start in range(0, len(raw), stride))
    per_metre = round(dpi / 0.0254)
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    for kind, data in (
        (b"IHDR", struct.pack(">IIBBBBB", *image.size, 8, 2, 0, 0, 0)),  # 8 bits of R, G and B
        (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        (b"IDAT", b"".join([*map(packer.compress, rows), packer.flush()])),
        (b"IEND", b""),
    ):
        checksum = zlib.crc32(data, zlib.crc32(kind))
        file.write(len(data).to_bytes(4) + kind + data + checksum.to_bytes(4))
    return file.getvalue()
