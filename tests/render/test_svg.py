"""An SVG card looks like the PDF in every reader, and its words can still be found."""

import re
from typing import NamedTuple
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

import designer
from designer.files.shipped import sample_fleets
from designer.layout.fonts import SHIPPED, common_outlines
from designer.render.outlines import letter_outline
from designer.render.svg import font_faces
from designer.render.svg_paths import shorten_path_data
from tests.support import svg_readers
from tests.support.ships import EXAMPLES, drawn, fleet_of, saved, words
from tests.support.svg_readers import DPI, PIXELS

WIDTH, HEIGHT = 103 * PIXELS, 146 * PIXELS  # of an A6 card, within its safe edge
BLEED = 4 * PIXELS
SNAPPED = 100  # the tolerance for WebKit, which moves each letter of a font to a whole pixel


class Card(NamedTuple):
    """One card as each thing that Hullbox makes of it."""

    pdf: Image.Image
    file: str
    outlined: str
    inline: str  # as the site and the app have it


def from_pdf(content):
    with saved(content) as path:
        (file,) = designer.print_pdf(path, path.with_suffix(".pdf"), card="a6", bleed=True).files
        page = pypdfium2.PdfDocument(file.read_bytes())[0]
    image = page.render(DPI / 72).to_pil().convert("RGB")
    image = image.resize((WIDTH + 2 * BLEED, HEIGHT + 2 * BLEED))
    return image.crop((BLEED, BLEED, BLEED + WIDTH, BLEED + HEIGHT))


def from_site(content):
    with saved(content) as path:
        designer.export(path, path.parent / "site", to="html", card="a6")
        page = (path.parent / "site/index.html").read_text("utf-8")
    return re.search(r"<svg aria-labelledby.*?</svg>", page, re.DOTALL)[0]


@pytest.fixture(scope="module", params=EXAMPLES)
def card(request):
    """A game's example, with old damage and letters of several scripts in its name."""
    game = request.param
    damage = {"sensors" if game == "delta-vector" else "hull": 1}
    fleet = fleet_of(EXAMPLES[game], {"name": "Éider Ωж", "id": "A1", "damage": damage})
    (file,) = drawn(fleet, card="a6")
    (outlined,) = drawn(fleet, card="a6", outlines=True)
    return Card(from_pdf(fleet), file, outlined, from_site(fleet))


@pytest.fixture(scope="module")
def webkit():
    with svg_readers.webkit() as window:
        yield window


def unlike(one, other, tolerance=80):
    """How many pixels differ by more than smoothing of edges can explain."""
    blurred = [each.resize((WIDTH, HEIGHT)).filter(ImageFilter.BoxBlur(2)) for each in (one, other)]
    difference = ImageChops.difference(*blurred)
    return sum(sum(band.histogram()[tolerance:]) for band in difference.split())


def pages_showing(card, folder):
    """HTML files with the card in their corner: as an image, pasted in, and as the site has it."""
    (folder / "card.svg").write_text(card.file, "utf-8")
    size = f"width:{WIDTH}px;height:{HEIGHT}px"
    head = f"<!doctype html><meta charset=utf-8><style>img,svg{{position:fixed;inset:0;{size}}}"
    bodies = {
        "image": '</style><img src="card.svg">',
        "pasted": f"</style>{card.file}",
        "site": f"{font_faces()}</style>{card.inline}",
    }
    for name, body in bodies.items():
        page = folder / f"{name}.html"
        page.write_text(head + body, "utf-8")
        yield page


@pytest.mark.parametrize("reader", [svg_readers.resvg, svg_readers.librsvg, svg_readers.inkscape])
def test_a_reader_of_files_draws_what_the_pdf_has(card, reader, tmp_path):
    for svg in (card.file, card.outlined):
        (tmp_path / "card.svg").write_text(svg, "utf-8")
        assert unlike(reader(tmp_path / "card.svg"), card.pdf) == 0


@pytest.mark.browser
def test_webkit_draws_what_the_pdf_has(card, webkit, tmp_path):
    for page in pages_showing(card, tmp_path):
        picture = webkit.picture(page).crop((0, 0, WIDTH, HEIGHT))
        assert unlike(picture, card.pdf, SNAPPED) == 0, page.name
        assert page.stem == "image" or webkit.run("return window.find('Éider')"), page.name


def test_chromium_draws_what_the_pdf_has(card, browser, tmp_path):
    with browser.new_context(viewport={"width": WIDTH, "height": HEIGHT}) as context:
        tab = context.new_page()
        for page in pages_showing(card, tmp_path):
            tab.goto(page.as_uri())
            tab.screenshot(path=tmp_path / "shown.png")
            with Image.open(tmp_path / "shown.png") as picture:
                assert unlike(picture.convert("RGB"), card.pdf) == 0, page.name
            assert page.stem == "image" or tab.evaluate("window.find('Éider')"), page.name


def test_the_comparison_sees_one_changed_digit(tmp_path):
    first, second = (fleet_of(EXAMPLES["talon"], {"name": "A", "id": n}) for n in ("A1", "A7"))
    (tmp_path / "card.svg").write_text(drawn(second, card="a6")[0], "utf-8")
    assert unlike(svg_readers.resvg(tmp_path / "card.svg"), from_pdf(first), SNAPPED) > 0


def test_a_file_has_every_word_as_text_that_is_not_painted(card):
    assert words(card.file) == words(card.inline)
    texts = ElementTree.fromstring(card.file).iterfind(".//{*}text")
    assert {text.get("fill") for text in texts} == {"none"}
    assert words(card.outlined) == ""


def test_a_line_with_a_letter_that_no_font_has_is_left_to_the_readers_fonts():
    (svg,) = drawn(fleet_of(EXAMPLES["talon"], {"name": "大和"}))
    texts = ElementTree.fromstring(svg).iterfind(".//{*}text")
    assert [text.text for text in texts if text.get("fill") != "none"] == ["大和"]


def test_every_sample_cruiser_is_under_80_kb(tmp_path):
    sizes = {}
    for file in designer.export(list(sample_fleets().values()), tmp_path).files:
        description = ElementTree.parse(file).findtext("{*}desc")
        if "cruiser" in description.lower():
            sizes[file.name] = file.stat().st_size
    assert len(sizes) > 20
    over = {name: size for name, size in sizes.items() if size >= 80_000}
    # These two have half a page of tables, and the manual says that they miss the figure.
    assert set(over) <= {"hms-assiduous.svg", "long-patience.svg"}
    assert max(sizes.values()) < 85_000


def test_the_prepared_outlines_are_those_of_the_shipped_fonts():
    for file, outlines in common_outlines().items():
        assert outlines == {letter: letter_outline(letter, file, SHIPPED) for letter in outlines}


@pytest.mark.parametrize(
    ("data", "short"),
    [
        ("l0 10.5l-20 0z", "v10.5h-20z"),
        ("l10 0.5l0.5 0l0.25 0.5", "l10 .5h.5l.25.5"),
        ("c0 -0.5 0.5 -100.05 1 0", "c0-.5.5-100.05 1 0"),
    ],
)
def test_path_data_is_shortened_to_the_same_path(data, short):
    assert shorten_path_data(data) == short
