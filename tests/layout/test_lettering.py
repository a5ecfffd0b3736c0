from pathlib import Path

import pdfplumber
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from designer.files import shipped
from designer.layout.fonts import SHIPPED
from tests.support.ships import BASTION, SLOOP

GUN = {"range": 6, "banks": ["A"]}


@pytest.mark.parametrize(
    "design",
    [
        {"name": "大"},
        {"notes": "大"},
        {"batteries": [GUN | {"name": "大"}]},
        {"rules": [{"name": "大"}]},
        {"rules": [{"reference": {"大": "A house rule."}}]},
    ],
)
def test_a_letter_that_the_font_lacks_is_reported_wherever_it_is(hullbox, write, design):
    write("a.yaml", {"game": "starmada", "name": "A", "hull": 3, "batteries": [GUN]} | design)
    result = hullbox("print", "a.yaml", "-o", "a.pdf")
    assert (result.status, result.err.count("missing-glyph")) == (0, 1)


@pytest.mark.parametrize("to", ["svg", "png", "html", "tts", "text", "yaml", "ftship", "drake"])
def test_only_an_export_that_uses_a_font_warns_of_one(hullbox, write, to):
    write("a.yaml", (BASTION if to == "drake" else SLOOP) | {"name": "大 נשר"})
    result = hullbox("export", "a.yaml", "--to", to, "--dpi", 10)
    assert result.status == 0
    assert ("font" in result.err) == (to in ("svg", "png", "html", "tts"))


def test_a_fallback_font_draws_what_the_shipped_one_lacks(hullbox, write, cruiser):
    pen, builder = TTGlyphPen(None), FontBuilder(1000)
    pen.moveTo((0, 0))
    pen.lineTo((400, 700))
    pen.lineTo((800, 0))
    pen.closePath()
    builder.setupGlyphOrder([".notdef", "big"])
    builder.setupCharacterMap({ord("大"): "big"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "big": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "big": (900, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Trial", "styleName": "Regular", "psName": "Trial"})
    builder.setupOS2()
    builder.setupPost()
    builder.save("trial.ttf")
    write("a.yaml", cruiser | {"name": "A大B"})
    assert hullbox("print", "a.yaml", "-o", "a.pdf", "--font", "trial.ttf").err == ""
    assert hullbox("export", "a.yaml", "--font", "trial.ttf").err == ""
    with pdfplumber.open("a.pdf") as pdf:
        assert {c["fontname"][-5:] for c in pdf.pages[0].chars if c["text"] == "大"} == {"Trial"}


def test_the_font_has_every_letter_of_the_shipped_rules():
    games = Path(shipped.__file__).parent.parent / "games"
    lines = (
        line for path in games.rglob("*.yaml") for line in path.read_text("utf-8").splitlines()
    )
    assert SHIPPED.missing("".join(line.partition("# ")[0] for line in lines)) == set()
