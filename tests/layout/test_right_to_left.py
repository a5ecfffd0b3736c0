"""Hebrew and Arabic are drawn in the order that they are read, and Arabic is joined."""

import re
import unicodedata
from pathlib import Path

import pdfplumber
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops, ImageFilter

from designer.layout.fonts.bidi import visual_order
from designer.layout.fonts.joining import join_letters
from tests.support import svg_readers
from tests.support.ships import SLOOP, words

HEBREW = range(0x5D0, 0x5EB)
ARABIC = range(0x621, 0x6D4)
ARABIC_FORMS = range(0xFE80, 0xFEFD)
SYRIAC = range(0x710, 0x730)
AS_HEBREW = str.maketrans("ABCDEF", "אבגדהו")
SALAAM = "\u0633\u0644\u0627\u0645"


def font(*blocks):
    """Writes a font in which neighbouring letters differ in width and height."""
    names = {code: f"u{code:x}" for block in blocks for code in block}
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (500, 0)}
    for code, name in names.items():
        width, height = 300 + code % 5 * 100, 200 + code % 4 * 150
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        pen.lineTo((0, height))
        pen.lineTo((width, 0))
        pen.closePath()
        glyphs[name], metrics[name] = pen.glyph(), (width, 0)
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Trial", "styleName": "Regular", "psName": "Trial"})
    builder.setupOS2()
    builder.setupPost()
    builder.save("trial.ttf")
    return "trial.ttf"


@pytest.mark.parametrize(
    ("written", "drawn"),
    [
        ("ABC DEF", "FED CBA"),
        ("ABC 12", "12 CBA"),
        ("ABC 1,250.5", "1,250.5 CBA"),
        ("ABC 50%", "50% CBA"),
        ("ABC!", "!CBA"),
        ("ABC (DE)", "(ED) CBA"),
        ("ABC (iv) DE", "ED (iv) CBA"),
        ("ABC iv", "iv CBA"),
        ("ABC-class cruiser", "CBA-class cruiser"),
        ("the ABC DE (2)", "the (2) ED CBA"),
        ("ABC · 250 points · DE", "CBA · 250 points · ED"),
        ("plain (words) 1-2", "plain (words) 1-2"),
    ],
)
def test_the_order_of_a_line(written, drawn):
    """Capitals stand for Hebrew letters, so that no editor reorders the cases."""
    assert visual_order(written.translate(AS_HEBREW)) == drawn.translate(AS_HEBREW)


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("\u0628\u064a\u062a", ["initial", "medial", "final"]),
        ("\u062f\u0627\u0631", ["", "", ""]),  # none of these joins what follows it
        (SALAAM, ["initial", "final", ""]),  # lam and alef are one form
        ("\u0628\u064e\u0628", ["initial", "", "final"]),  # a vowel mark does not part them
        ("\u0628\u200c\u0628", ["", "", ""]),  # Persian's non-joiner does
    ],
)
def test_the_forms_of_an_arabic_word(word, forms):
    decompositions = map(unicodedata.decomposition, join_letters(word))
    assert ["".join(re.findall(r"<(\w+)>", each)) for each in decompositions] == forms
    assert unicodedata.normalize("NFKC", join_letters(word)) == word


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("ABC 12".translate(AS_HEBREW), "12 CBA".translate(AS_HEBREW)),
        (f"{SALAAM} 12", "12 \u0645\ufefc\ufeb3"),
        ("Sloop \u062f\u0628 x", "Sloop \u0628\u062f x"),
    ],
    ids=["hebrew", "arabic", "mixed"],
)
def test_a_name_is_drawn_alike_in_pdf_png_and_svg(hullbox, write, name, drawn):
    ship = write("a.yaml", SLOOP | {"name": name}), "--font", font(HEBREW, ARABIC, ARABIC_FORMS)
    hullbox("print", *ship, "-o", "a.pdf")
    with pdfplumber.open("a.pdf") as pdf:
        assert drawn in "".join(letter["text"] for letter in pdf.pages[0].chars)
    for to in ("svg", "png"):
        hullbox("export", *ship, "--to", to, "--dpi", 200, "-o", to)
    (svg,), (png,) = Path("svg").glob("*.svg"), Path("png").glob("*.png")
    assert name in words(svg.read_text("utf-8"))
    with Image.open(png) as wanted:
        pictures = wanted, svg_readers.resvg(svg).resize(wanted.size)
        blurred = [each.convert("L").filter(ImageFilter.BoxBlur(2)) for each in pictures]
    assert sum(ImageChops.difference(*blurred).histogram()[100:]) == 0


@pytest.mark.parametrize("command", [["print"], ["export"], ["export", "--to", "png"]])
@pytest.mark.parametrize("name", [SALAAM, "\u0712\u0713"], ids=["arabic", "syriac"])
def test_letters_that_cannot_be_joined_are_refused(hullbox, write, command, name):
    ship = write("a.yaml", SLOOP | {"name": name})
    result = hullbox(*command, ship, "--font", font(ARABIC, SYRIAC))
    assert (result.status, "install DejaVu Sans" in result.err) == (2, True)
