import io
from xml.etree import ElementTree

import pdfplumber
import pypdfium2
import pytest
from PIL import Image, ImageChops

from tests.support.ships import ARMED_SLOOP, EXAMPLES, SLOOP, boxes, drawn, fleet_of, words

MM = 72 / 25.4
SKIFF = SLOOP | {"name": "Skiff", "mass": 10, "hull": 4, "thrust": 6, "systems": ["2x beam-1"]}
GIANT = SLOOP | {"mass": 280, "hull": 130, "systems": ["12x beam-3 FP F FS", "20x pds"]}


@pytest.fixture
def printed(hullbox, write, tmp_path):
    """Prints a design or a fleet, and returns the PDF's bytes."""

    def run(content, options=""):
        paper = () if "--paper" in options else ("--paper", "a4")
        result = hullbox("print", write("a.yaml", content), "-o", "a.pdf", *paper, *options.split())
        assert result.status == 0, result.err
        return (tmp_path / "a.pdf").read_bytes()

    return run


def texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def bookmarks(pdf):
    return [each.get_title() for each in pypdfium2.PdfDocument(pdf).get_toc()]


def pixels(pdf):
    """The first page, at four pixels to the millimetre."""
    return pypdfium2.PdfDocument(pdf)[0].render(4 / MM).to_pil().convert("RGB")


def outlines(pdf):
    """On each page, the left, top, right and foot of each card, in millimetres."""
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [
            [
                tuple(curve[side] / MM for side in ("x0", "top", "x1", "bottom"))
                for curve in page.curves
                if curve["fill"] and min(curve["width"], curve["height"]) > 50 * MM
            ]
            for page in document.pages
        ]


def picture(kind):
    buffer = io.BytesIO()
    Image.new("RGB", (60, 20), "crimson").save(buffer, kind)
    return buffer.getvalue()


@pytest.mark.parametrize("game", EXAMPLES)
def test_a_pack_has_its_parts_and_an_orders_grid_where_moves_are_plotted(printed, game):
    pdf = printed(fleet_of(EXAMPLES[game], {"name": "Ash", "id": "Q7"}))
    parts = bookmarks(pdf)
    assert {"Patrol", "Roster", "Q7 Ash", "Reference"} <= set(parts)
    assert ("Orders" in parts) == (game in ("full-thrust", "starmada"))
    assert len(texts(pdf)) <= 2
    assert all("50 mm" in text for text in texts(pdf))


def test_only_picks_parts_and_the_reference_is_cut_to_the_ships(printed):
    pdf = printed(fleet_of(ARMED_SLOOP), "--only roster,reference")
    text = " ".join(texts(pdf)).lower()
    assert bookmarks(pdf) == ["Patrol", "Roster", "Reference"]
    assert ("pulse torpedo" in text, "salvo launcher" in text) == (True, False)


def test_the_file_is_the_same_each_time_and_asks_not_to_be_scaled(printed):
    first = printed(fleet_of(ARMED_SLOOP))
    printed(GIANT | {"name": "Ωμέγα"})
    assert printed(fleet_of(ARMED_SLOOP)) == first
    assert pypdfium2.PdfDocument(first).get_metadata_dict()["Title"] == "Patrol"
    assert b"/PrintScaling /None" in first
    assert b"/FontFile2" in first


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("card", "count"), [("auto", 6), ("poker", 9), ("tarot", 4)])
def test_how_many_cruisers_a_page_holds(printed, cruiser, paper, card, count):
    fleet = fleet_of(cruiser, {"count": count})
    assert len(texts(printed(fleet, f"--only cards --paper {paper} --card {card}"))) == 1


def test_cards_are_turned_if_more_fit_that_way(printed):
    (page,) = outlines(printed(fleet_of(SKIFF, {"count": 2}), "--only cards --card 130x180"))
    assert [right - left > foot - top for left, top, right, foot in page] == [True, True]


@pytest.mark.parametrize(("locale", "width"), [("en_US.UTF-8", 215.9), ("de_DE.UTF-8", 210)])
def test_the_paper_follows_the_locale(hullbox, write, tmp_path, monkeypatch, locale, width):
    monkeypatch.setenv("LC_ALL", locale)
    hullbox("print", write("skiff.yaml", SKIFF))
    page = pypdfium2.PdfDocument((tmp_path / "output/skiff.pdf").read_bytes())[0]
    assert page.get_width() / MM == pytest.approx(width, abs=0.01)


@pytest.mark.parametrize(
    ("options", "margin"),
    [("--no-cut-marks", 10), ("", 6.35), ("--card poker", 6.35), ("--margin 18", 18)],
)
def test_no_ink_is_in_the_margin(printed, options, margin):
    page = pixels(printed(fleet_of(SKIFF, {"count": 12}), f"--only cards {options}"))
    left, top, right, foot = ImageChops.invert(page).getbbox()
    assert min(left, top, page.width - right, page.height - foot) / 4 >= margin - 0.5


@pytest.mark.parametrize("card", ["auto", "poker", "130x180"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_back_lies_behind_its_front(printed, card, flip):
    options = f"--only cards --backs --card {card} --flip {flip} --offset 1.5,-1"
    pdf = printed(fleet_of(ARMED_SLOOP, {"count": 2}), options)
    fronts, backs = outlines(pdf)
    assert len(fronts) == 2
    for (left, top, right, foot), back in zip(fronts, backs, strict=True):
        across = (210 - right, 210 - left) if flip == "long" else (left, right)
        down = (top, foot) if flip == "long" else (297 - foot, 297 - top)
        expected = across[0] + 1.5, down[0] - 1, across[1] + 1.5, down[1] - 1
        assert back == pytest.approx(expected, abs=0.05)
    assert f"{flip} edge" in texts(pdf)[0]


@pytest.mark.parametrize("options", [(), ("--backs",)])
def test_fleets_share_no_sheet_and_get_an_umpires_list(hullbox, write, tmp_path, options):
    for name in ("Red", "Blue"):
        write(f"in/{name}.yaml", fleet_of(SKIFF, name=f"{name} Flotilla"))
    assert hullbox("print", "in", "-o", "a.pdf", *options).status == 0
    pages, step = texts((tmp_path / "a.pdf").read_bytes()), 1 + len(options)
    umpire, *sheets = ("".join(pages[n : n + step]) for n in range(0, len(pages), step))
    assert "Red Flotilla" in umpire
    assert "Blue Flotilla" in umpire
    assert all(("Red Flotilla" in sheet) != ("Blue Flotilla" in sheet) for sheet in sheets)


def test_bleed_gives_a_card_a_page_with_its_trim_box(printed):
    pages = pypdfium2.PdfDocument(
        printed(fleet_of(SKIFF, {"count": 2}), "--card poker --bleed --backs")
    )
    assert len(pages) == 4
    for page in pages:
        assert [side / MM for side in page.get_mediabox()] == pytest.approx(
            [0, 0, 69, 94], abs=0.01
        )
        assert [side / MM for side in page.get_trimbox()] == pytest.approx([3, 3, 66, 91], abs=0.01)


def test_undersize_leaves_room_for_a_sleeve(printed):
    def width(options):
        (((left, _, right, _),),) = outlines(printed(SKIFF, f"--only cards --card poker {options}"))
        return right - left

    assert width("") - width("--undersize 2") == pytest.approx(2, abs=0.01)


def test_the_test_page_needs_no_ships(hullbox, tmp_path):
    assert hullbox("print", "--test-page", "-o", "a.pdf").status == 0
    assert len(texts((tmp_path / "a.pdf").read_bytes())) == 2


def test_mono_has_no_colour_even_in_art(printed, write):
    ship = EXAMPLES["talon"] | {"art": write("art.png", picture("PNG"))}
    for options, coloured in (("", True), ("--mono", False)):
        red, _, blue = pixels(printed(ship, options)).split()
        assert bool(ImageChops.difference(red, blue).getbbox()) == coloured


def test_a_user_has_their_own_theme_and_size(write, tmp_path):
    write("theme.yaml", {"kind": "theme", "ink": "#102030"})
    write("size.yaml", {"kind": "size", "width": 80, "height": 100})
    (card,) = drawn(SKIFF, theme=str(tmp_path / "theme.yaml"), card=str(tmp_path / "size.yaml"))
    assert "#102030" in card
    assert ElementTree.fromstring(card).get("width") == "78mm"


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_art_is_embedded_once(printed, write, kind):
    pdf = printed(fleet_of(SKIFF | {"art": write("art.img", picture(kind))}, {"count": 3}))
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        assert sum(len(page.images) for page in document.pages) == 3
    assert pdf.count(b"/Subtype /Image") == 1


@pytest.mark.parametrize(
    ("design", "options", "status", "said"),
    [
        (SKIFF | {"armour": 1}, "", 1, "over-mass"),
        (GIANT, "--card 40x50", 1, "--card"),
        (SKIFF | {"art": "gone.png"}, "", 2, "gone.png"),
        (SKIFF | {"art": "cut.png"}, "--force", 2, "cut.png"),
        (SKIFF, "--paper a44", 2, "a4"),
        (SKIFF, "--pen crayon", 2, "pencil"),
        (SKIFF, "--only card", 2, "cards"),
        (SKIFF, "--margin nan", 2, "--margin"),
        (SKIFF, "--offset 1", 2, "--offset"),
        (SKIFF, "--card 0x0", 2, "width"),
    ],
)
def test_a_failed_run_says_why_and_keeps_the_old_file(
    hullbox, write, tmp_path, design, options, status, said
):
    write("cut.png", picture("PNG")[:50])
    result = hullbox(
        "print", write("a.yaml", design), "-o", write("a.pdf", "old"), *options.split()
    )
    assert (result.status, said in result.err) == (status, True), result.err
    assert (tmp_path / "a.pdf").read_text() == "old"


def test_a_forced_card_is_marked_and_its_legal_neighbour_is_not():
    designs = [SKIFF | {"name": "Overladen", "armour": 1}, SKIFF]
    fleet = fleet_of(SKIFF, {"design": "Overladen"}, {}, designs=designs)
    assert ["NOT LEGAL" in words(card) for card in drawn(fleet, force=True)] == [True, False]


def test_names_are_searchable_and_a_letter_that_the_font_lacks_is_reported(printed, hullbox, write):
    name = "Ørn – Ястреб"
    assert name in texts(printed(SKIFF | {"name": name}))[0]
    result = hullbox("print", write("b.yaml", SKIFF | {"name": "鷹"}))
    assert (result.status, "[missing-glyph]" in result.err) == (0, True)


def test_damage_is_struck_on_that_ship_alone_unless_clean():
    fleet = fleet_of(ARMED_SLOOP, {"damage": {"hull": 2, "out": ["pds#2"]}}, {})

    def struck(**options):
        return [
            {name for name, hit in boxes(card).items() if hit} for card in drawn(fleet, **options)
        ]

    assert struck() == [{"hull-1", "hull-2", "pds#2-1"}, set()]
    assert struck(clean=True) == [set(), set()]


def test_awkward_names_make_safe_files_and_ids(hullbox, write, tmp_path):
    names = ["../up", 'A & "B" <c>', "CON", "a/b", "A:B"]
    fleet = fleet_of(SKIFF, *({"name": name, "damage": {"hull": 1}} for name in names))
    assert hullbox("export", write("f.yaml", fleet), "-o", "out").status == 0
    files = list(tmp_path.rglob("*.svg"))
    roots = [ElementTree.parse(file).getroot() for file in files]
    ids = [each.get("id") for root in roots for each in root.iterfind(".//*[@id]")]
    assert [file.parent.name for file in files] == ["out"] * 5
    assert "con" not in [file.stem for file in files]
    assert all(any(name in root.findtext("{*}title") for root in roots) for name in names)
    assert len(ids) == len(set(ids))


def test_watch_prints_again_after_an_error(hullbox, write, tmp_path, monkeypatch):
    edits = [SKIFF | {"armour": 1}, SKIFF | {"name": "Mended at last"}]

    def watch(*_, **__):
        if edits:
            write("a.yaml", edits.pop(0))
            yield set()

    monkeypatch.setattr("watchfiles.watch", watch)
    result = hullbox("print", write("a.yaml", SKIFF), "-o", "a.pdf", "--watch")
    assert (result.status, "over-mass" in result.err) == (0, True)
    assert "Mended at last" in texts((tmp_path / "a.pdf").read_bytes())[0]


def test_a_book_does_not_take_the_packs_name(hullbox, write, cruiser, tmp_path):
    for flags in ([], ["--book"]):
        hullbox("print", write("trial.yaml", cruiser), *flags)
    assert {path.name for path in tmp_path.glob("output/*.pdf")} == {"trial.pdf", "trial-book.pdf"}
