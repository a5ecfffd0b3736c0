"""Read TrueType files: letters as outlines, and a fallback font's widths."""

import io
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from designer import limits
from designer.files.disk import too_large_error
from designer.layout.fonts import Fonts
from designer.layout.shapes import Point
from designer.render.font_faults import bad_font, report_font_errors
from designer.render.svg_paths import EM, shorten_path_data
from designer.text.words import quoted


def with_fallback(file: Path, data: bytes) -> Fonts:
    """Return the shipped fonts, with this one as the fallback for letters that they lack."""
    with report_font_errors(file, "this is not a whole TrueType font"):
        if data.startswith((b"wOFF", b"wOF2")):
            data = _web_font_to_truetype(data, file)
        font = _parse_font(data)
        if "glyf" not in font:
            raise bad_font(file, "this font has no TrueType outlines")
        scale = 1000 / font["head"].unitsPerEm
        widths = {
            chr(code): font["hmtx"][name][0] * scale for code, name in font.getBestCmap().items()
        }
    return Fonts(file, widths, data)


def _web_font_to_truetype(data: bytes, file: Path) -> bytes:
    """Convert a web font to plain TrueType, which is all that a PDF can embed."""
    if int.from_bytes(data[16:20]) > limits.FONT_BYTES:  # its header's totalSfntSize
        raise too_large_error(file, limits.FONT_BYTES, None)
    try:
        font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
    except ImportError:
        raise bad_font(file, "a WOFF2 font cannot be read without the brotli package") from None
    font.flavor, buffer = None, io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()


@lru_cache(maxsize=4)
def _parse_font(data: bytes) -> Any:
    return TTFont(io.BytesIO(data), fontNumber=0)


class _Pen(BasePen):  # type: ignore[misc]  # fontTools has no types
    """Writes relative SVG path data. It keeps TrueType's quadratic curves, which are short."""

    def __init__(self, glyphs: Any, scale: float) -> None:
        super().__init__(glyphs)
        self.data = ""
        self._scale = scale
        self._position: Point = (0, 0)
        self._start: Point = (0, 0)

    def _to_units(self, point: Point) -> Point:
        """Scale a point to even units, so that the midpoint of two points is a whole number too."""
        x, y = point
        return 2 * round(x * self._scale / 2), 2 * round(-y * self._scale / 2)

    def _add(self, verb: str, *points: Point) -> None:
        left, top = self._position
        self.data += verb + " ".join(f"{x - left:g} {y - top:g}" for x, y in points)
        self._position = points[-1]

    def _moveTo(self, point: Point) -> None:  # noqa: N802 - the pen protocol's names
        self._start = self._to_units(point)
        self._add("m", self._start)

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self._add("l", self._to_units(point))

    def _curveToOne(self, *points: Point) -> None:  # noqa: N802
        self._add("c", *map(self._to_units, points))

    def qCurveTo(self, *points: Any) -> None:  # noqa: N802
        """Add curves that meet midway between their control points, as SVG's `t` curves do."""
        *raw_controls, last = points
        controls = [self._to_units(point) for point in raw_controls]
        ends = [_midpoint(one, other) for one, other in pairwise(controls)]
        if last is None:  # a whole contour, with no point on the curve
            self._start = _midpoint(controls[-1], controls[0])
            self._add("m", self._start)
            ends.append(self._start)
        else:
            ends.append(self._to_units(last))
        self._add("q", controls[0], ends[0])
        for end in ends[1:]:
            self._add("t", end)

    def _closePath(self) -> None:  # noqa: N802
        self.data += "z"
        self._position = self._start


def _midpoint(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


@lru_cache(maxsize=1024)
def letter_outline(letter: str, file: Path, fonts: Fonts) -> str:
    """Return a letter of one of the fonts as SVG path data, with `EM` units to the em."""
    with report_font_errors(
        fonts.if_fallback(file), f"this font's letter {quoted(letter)} is damaged"
    ):
        font = _parse_font(fonts.data(file))
        glyphs = font.getGlyphSet()
        pen = _Pen(glyphs, scale=EM / font["head"].unitsPerEm)
        glyphs[font.getBestCmap().get(ord(letter), font.getGlyphName(0))].draw(pen)
    return shorten_path_data(pen.data)
