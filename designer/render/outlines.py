"""What Hullbox reads from TrueType files: letters as outlines, and a fallback font's widths."""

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
from designer.render.font_faults import bad_font, blamed_on
from designer.render.svg_paths import EM, shortened
from designer.text.words import quoted


def with_fallback(file: Path, data: bytes) -> Fonts:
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


def _unpacked(data: bytes, file: Path) -> bytes:
    """A web font as plain TrueType, which is all that a PDF can hold."""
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
def _font(data: bytes) -> Any:
    return TTFont(io.BytesIO(data), fontNumber=0)


class _Pen(BasePen):  # type: ignore[misc]  # fontTools has no types
    """Writes relative SVG path data. It keeps TrueType's quadratic curves, which are short."""

    def __init__(self, glyphs: Any, scale: float) -> None:
        super().__init__(glyphs)
        self.data = ""
        self._scale = scale
        self._position: Point = (0, 0)
        self._start: Point = (0, 0)

    def _placed(self, point: Point) -> Point:
        """In even units, so that the point midway between two others is whole as well."""
        x, y = point
        return 2 * round(x * self._scale / 2), 2 * round(-y * self._scale / 2)

    def _add(self, verb: str, *points: Point) -> None:
        left, top = self._position
        self.data += verb + " ".join(f"{x - left:g} {y - top:g}" for x, y in points)
        self._position = points[-1]

    def _moveTo(self, point: Point) -> None:  # noqa: N802 - the pen protocol's names
        self._start = self._placed(point)
        self._add("m", self._start)

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self._add("l", self._placed(point))

    def _curveToOne(self, *points: Point) -> None:  # noqa: N802
        self._add("c", *map(self._placed, points))

    def qCurveTo(self, *points: Any) -> None:  # noqa: N802
        """A run of curves, which meet midway between their control points, as those of `t` do."""
        *unplaced, last = points
        controls = [self._placed(point) for point in unplaced]
        ends = [_midpoint(one, other) for one, other in pairwise(controls)]
        if last is None:  # a whole contour, with no point on the curve
            self._start = _midpoint(controls[-1], controls[0])
            self._add("m", self._start)
            ends.append(self._start)
        else:
            ends.append(self._placed(last))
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
    """A letter of one of these fonts as SVG path data, with `EM` units to the em."""
    with blamed_on(fonts.players(file), f"this font's letter {quoted(letter)} is damaged"):
        font = _font(fonts.data(file))
        glyphs = font.getGlyphSet()
        pen = _Pen(glyphs, scale=EM / font["head"].unitsPerEm)
        glyphs[font.getBestCmap().get(ord(letter), font.getGlyphName(0))].draw(pen)
    return shortened(pen.data)
