"""Write a frame's labels as SVG elements.

Editors and converters ignore a font that is inside a file, so a file's letters are outlines. Each
is defined once and used wherever it stands, and the words lie over them as unpainted text.
"""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from hashlib import sha256
from html import escape
from pathlib import Path
from string import ascii_letters
from typing import NamedTuple

from designer.layout.fonts import FACES, SHIPPED, Fonts, common_outlines
from designer.layout.frame import SLANT, Label
from designer.layout.text import POINT
from designer.layout.theme import Palette
from designer.render.svg_paths import EM

FAMILY = "Hullbox Sans"

_FAMILIES = f"'{FAMILY}','Fira Sans Condensed',sans-serif"
_PREFIX_LENGTH = 4  # every letter on a card repeats it, so it is short
_FEW_LETTERS = 4  # which take much the same room in any font


class Lettering(Enum):
    """How the words of a drawing are shown."""

    OUTLINES = auto()
    SEARCHABLE = auto()  # outlines, and unpainted text
    PAGE_FONT = auto()  # text, in the font that the page around it has loaded


class _Glyph(NamedTuple):
    file: Path
    letter: str


class Typesetter:
    """Writes the labels of one drawing. `name` must be unique on its page."""

    def __init__(self, name: str, palette: Palette, fonts: Fonts, lettering: Lettering) -> None:
        self._name = name
        self._palette = palette
        self._fonts = fonts
        self._lettering = lettering
        self._ids: dict[_Glyph, str] = {}

    def elements(self, labels: Iterable[tuple[float, float, Label]]) -> Iterator[str]:
        """Yield a group of the labels, and then the definitions of the letters that they use."""
        yield _opening_tag(self._palette.ink)
        for x, y, label in labels:
            yield self._label(x, y, label)
        yield "</g>"
        if self._ids:
            yield "<defs>"
            for glyph, name in self._ids.items():
                yield f'<path id="{name}" d="{_outline(glyph, self._fonts)}"/>'
            yield "</defs>"

    def _label(self, x: float, y: float, label: Label) -> str:
        attributes = _transform(x, y, label)
        if label.colour != "ink":
            attributes += f' fill="{self._palette.resolve(label.colour)}"'
        if self._is_plain_text(label.text):
            if label.bold:
                attributes += ' font-weight="700"'
            return f"<text {attributes}>{escape(label.text, quote=False)}</text>"
        content = self._letters(label)
        if self._lettering is not Lettering.OUTLINES:
            content += _unpainted_text(label.text, label.bold, self._fonts)
        return f"<g {attributes}>{content}</g>"

    def _is_plain_text(self, text: str) -> bool:
        if self._lettering is Lettering.OUTLINES:
            return False
        if text.isascii():
            return self._lettering is Lettering.PAGE_FONT
        if self._fonts.missing(text):  # it would be an empty box, and the reader may have a font
            return True
        return self._lettering is Lettering.PAGE_FONT and not SHIPPED.missing(text)

    def _letters(self, label: Label) -> str:
        uses = []
        for glyph, position in _placed_glyphs(label.text, label.bold, self._fonts):
            if glyph not in self._ids:
                self._ids[glyph] = _glyph_id(self._name, glyph)
            # Inkscape 1.2 knows no plain `href`.
            uses.append(f'<use xlink:href="#{self._ids[glyph]}"{position}/>')
        return "".join(uses)


def _opening_tag(ink: str) -> str:
    # `all` shuts out what a host page would hand down, bar `direction`. It also overrides the
    # attributes, which serve editors and pages that forbid inline style.
    return (
        f'<g fill="{ink}" font-family="{_FAMILIES}" font-size="{EM}" font-style="normal" '
        'letter-spacing="0" word-spacing="0" text-rendering="geometricPrecision" direction="ltr" '
        f'style="all:initial;fill:{ink};font-family:{_FAMILIES};font-size:{EM}px;'
        "text-rendering:geometricPrecision;pointer-events:inherit;visibility:inherit;"
        'color-scheme:inherit;forced-color-adjust:inherit">'
    )


def _transform(x: float, y: float, label: Label) -> str:
    """Return the attribute that moves and scales a label from font units into place.

    Text is set large and scaled down too: WebKitGTK rounds each letter's width to whole units.
    """
    turn = f"rotate({label.turn}) " if label.turn else ""
    slant = f"skewX({-SLANT}) " if label.italic else ""
    scale = f"{label.size * POINT / EM:.6f}".removeprefix("0")
    return f'transform="translate({round(x, 2):g} {round(y, 2):g}) {turn}{slant}scale({scale})"'


@lru_cache(maxsize=4096)
def _placed_glyphs(text: str, bold: bool, fonts: Fonts) -> list[tuple[_Glyph, str]]:
    """Return each visible letter, with the attribute that moves it along the line."""
    placed = []
    x = 0.0
    for file, letters in fonts.runs(text, bold):
        for letter in letters:
            if letter != " ":
                position = f' x="{x:.0f}"' if x else ""
                placed.append((_Glyph(file, letter), position))
            x += _width(letter, bold, fonts)
    return placed


def _unpainted_text(text: str, bold: bool, fonts: Fonts) -> str:
    """Return invisible text for searching and screen readers, stretched over its outlines."""
    length = ""
    if len(text) > _FEW_LETTERS:
        length = f' textLength="{_width(text, bold, fonts):.0f}"'
    return f'<text fill="none"{length}>{escape(text, quote=False)}</text>'


def _width(text: str, bold: bool, fonts: Fonts) -> float:
    return fonts.width(text, bold) * EM / 1000


def _glyph_id(drawing: str, glyph: _Glyph) -> str:
    """Return an id that ends with the letter, so that a clash between cards never swaps letters."""
    prefix = _id_prefix(drawing, is_bold=glyph.file == FACES[True])
    if glyph.letter.isascii() and glyph.letter.isalnum():
        return prefix + glyph.letter
    return f"{prefix}{ord(glyph.letter):02x}"


@lru_cache(maxsize=2)
def _id_prefix(drawing: str, is_bold: bool) -> str:
    digest = sha256(f"{drawing} {is_bold}".encode()).digest()
    return "".join(ascii_letters[byte % len(ascii_letters)] for byte in digest[:_PREFIX_LENGTH])


def _outline(glyph: _Glyph, fonts: Fonts) -> str:
    prepared = common_outlines().get(glyph.file, {})
    if glyph.letter in prepared:
        return prepared[glyph.letter]
    from designer.render.outlines import letter_outline  # fontTools is slow to import

    return letter_outline(glyph.letter, glyph.file, fonts)
