"""One card of each game, as it is meant to look. `pytest --update` rewrites the files."""

import io
import re
from pathlib import Path

import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter
from ships import EXAMPLES, drawn, fleet_of, saved

import designer
from designer.layout.fonts import FACES

GOLDEN = Path(__file__).parent / "golden"
PIXELS = 8  # to the millimetre


def veteran(game):
    """The game's example, named and with damage from an earlier battle."""
    damage = {"sensors" if game == "delta-vector" else "hull": 1}
    return fleet_of(EXAMPLES[game], {"name": "Fulmar", "id": "A1", "damage": damage})


@pytest.mark.parametrize("game", EXAMPLES)
def test_a_card_is_as_it_was(game, request):
    (card,) = drawn(veteran(game))
    card = re.sub(r"<style>.*</style>\n", "", card)  # the fonts would dwarf the drawing
    path = GOLDEN / f"{game}.svg"
    if request.config.getoption("--update"):
        path.write_bytes(card.encode())
    same = card == path.read_text("utf-8")
    assert same, f"{path.name} has changed. Run pytest --update, and look at it."


def from_svg(svg, size):
    # resvg reads no web font, so it is given the same typeface as files.
    fonts = [str(file) for file in FACES.values()]
    png = resvg_py.svg_to_bytes(
        svg_string=svg,
        dpi=25.4 * PIXELS,
        background="white",
        font_files=fonts,
        skip_system_fonts=True,
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGB").resize(size)


def from_pdf(content):
    with saved(content) as path:
        (file,) = designer.print_pdf(path, path.with_suffix(".pdf"), card="a6", bleed=True).files
        page = pypdfium2.PdfDocument(file.read_bytes())[0]
    image, edge = page.render(PIXELS * 25.4 / 72).to_pil().convert("RGB"), 4 * PIXELS
    return image.resize((111 * PIXELS, 154 * PIXELS)).crop((edge, edge, 107 * PIXELS, 150 * PIXELS))


def unlike(one, other):
    """How many pixels differ by more than smoothing of edges can explain."""
    difference = ImageChops.difference(
        *(each.filter(ImageFilter.BoxBlur(2)) for each in (one, other))
    )
    return sum(sum(band.histogram()[80:]) for band in difference.split())


@pytest.mark.parametrize("game", EXAMPLES)
def test_svg_and_pdf_draw_the_same_card(game):
    pdf = from_pdf(veteran(game))
    for outlines in (False, True):
        (svg,) = drawn(veteran(game), card="a6", outlines=outlines)
        assert unlike(from_svg(svg, pdf.size), pdf) == 0


def test_the_comparison_sees_one_changed_digit():
    pdf = from_pdf(veteran("talon"))
    (svg,) = drawn(veteran("talon"), card="a6")
    assert unlike(from_svg(svg.replace(">A1<", ">A7<"), pdf.size), pdf) > 0
