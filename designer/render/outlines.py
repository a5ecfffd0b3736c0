"""What Hullbox reads from TrueType files: letters as outlines, and a fallback font's widths."""

import io
from functools import lru_cache
from pathlib import Path as FilePath
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from designer import limits
from designer.files.disk import too_large
from designer.files.spelling import quoted
from designer.layout.fonts import Fonts
from designer.layout.frame import Path
from designer.layout.shapes import Point, joined, moved
from designer.layout.text import POINT, measure
from designer.render.font_faults import bad_font, blamed_on


def with_fallback(file: FilePath, data: bytes) -> Fonts:
    """The shipped fonts, and this one for the letters that they lack."""
    with blamed_on(file, "this is not a whole TrueType font"):
        if data.startswith((b"wOFF", b"wOF2")):
            data = _unpacked(data, file)
        font = _font(data)
        if "glyf" not in font:
            raise bad_font(file, "this font has no TrueType outlines")
        scale = 1000 / font["head"].unitsPerEm
        widths = {
            chr(code): font["hmtx"][name][0] * scale for code, name in font.getBestCmap().items()
        }
    return Fonts(file, widths, data)


def _unpacked(data: bytes, file: FilePath) -> bytes:
    """A web font as plain TrueType, which is all that a PDF can hold."""
    if int.from_bytes(data[16:20]) > limits.FONT_BYTES:  # its header's totalSfntSize
        raise too_large(file, limits.FONT_BYTES, None)
    try:
        font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    except ImportError:
        raise bad_font(file, "a WOFF2 font cannot be read without the brotli package") from None
    font.flavor, buffer = None, io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()


@lru_cache(maxsize=4)
def _font(data: bytes) -> Any:
    return TTFont(io.BytesIO(data), fontNumber=0)


class _Pen(BasePen):  # type: ignore[misc]  # fontTools has no types
    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.verbs, self.numbers = "", list[float]()

    def _add(self, verb: str, *points: Point) -> None:
        self.verbs += verb
        self.numbers += (n for x, y in points for n in (x, -y))

    def _moveTo(self, point: Point) -> None:  # noqa: N802 - the pen protocol's names
        self._add("M", point)

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self._add("L", point)

    def _curveToOne(self, *points: Point) -> None:  # noqa: N802
        self._add("C", *points)

    def _closePath(self) -> None:  # noqa: N802
        self._add("Z")


@lru_cache(maxsize=1024)
def _letter(data: bytes, letter: str) -> Path:
    """A letter's outline, one em high."""
    font = _font(data)
    glyphs = font.getGlyphSet()
    pen = _Pen(glyphs)
    glyphs[font.getBestCmap().get(ord(letter), font.getGlyphName(0))].draw(pen)
    return moved(Path(pen.verbs, pen.numbers), 1 / font["head"].unitsPerEm)


@lru_cache(maxsize=1024)
def lettering(text: str, size: float, bold: bool, fonts: Fonts) -> Path:
    """A line of text as one outline, which needs no font to be shown."""
    letters, x = [], 0.0
    for file, run in fonts.runs(text, bold):
        for letter in run:
            with blamed_on(fonts.players(file), f"this font's letter {quoted(letter)} is damaged"):
                outline = _letter(fonts.data(file), letter)
            letters.append(moved(outline, size * POINT, x))
            x += measure(letter, size, bold, fonts)
    return joined(*letters)
