"""Faults that were once seen on paper, each with the other inputs of its kind."""

import io
import re
import struct
import zlib
from base64 import b64decode
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops

import designer
from designer import limits
from designer.files.shipped import FLEETS
from tests.support.ships import ARMED_SLOOP, EXAMPLES, SLOOP, drawn, fleet_of, words

MM = 72 / 25.4
WREN = SLOOP | {"name": "Wren", "mass": 10, "hull": 3, "thrust": 8}
WREN |= {"systems": ["beam-1", "fire-control"]}
KESTREL = {"game": "delta-vector", "name": "Kestrel", "thrust": 4, "evasion": 4, "defence": 4}
KESTREL |= {"systems": ["2x cannon medium", "pulse-laser", "missile"]}


@pytest.fixture
def printed(write, tmp_path):
    """Prints a design or a fleet, and returns the PDF's bytes and what was found."""

    def run(content, **options):
        source = tmp_path / write("a.yaml", content)
        written = designer.print_pdf(source, tmp_path / "a.pdf", **{"paper": "a4"} | options)
        found = [each for each in written.findings if each.rule != "unused-mass"]
        return written.files[0].read_bytes(), found

    return run


def texts(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def first_page(pdf):
    """At four pixels to the millimetre."""
    return pypdfium2.PdfDocument(pdf)[0].render(4 / MM).to_pil().convert("RGB")


# Backs


def badges(page):
    """For each card, by its id of one letter: its middle, and the way that its top points."""
    cards = [c for c in page.curves if c["fill"] and min(c["width"], c["height"]) > 50 * MM]
    found = {}
    for letter in (each for each in page.chars if each["text"] in "ΞΨ"):
        (card,) = (
            c
            for c in cards
            if c["x0"] < letter["x0"] < c["x1"] and c["top"] < letter["top"] < c["bottom"]
        )
        middle = (card["x0"] + card["x1"]) / 2 / MM, (card["top"] + card["bottom"]) / 2 / MM
        found[letter["text"]] = middle, tuple((n > 0) - (n < 0) for n in letter["matrix"][2:4])
    return found


@pytest.mark.parametrize("card", ["auto", "poker", "88x63"])
@pytest.mark.parametrize(
    ("paper", "flip", "hinge"),
    [
        ((210, 297), "long", "side"),
        ((210, 297), "short", "top"),
        ((297, 210), "long", "top"),
        ((297, 210), "short", "side"),
    ],
)
def test_each_back_is_behind_its_own_card_and_the_same_way_up(printed, card, paper, flip, hinge):
    fleet = fleet_of(WREN, {"id": "Ξ"}, {"id": "Ψ"})
    pdf, _ = printed(fleet, only="cards", backs=True, card=card, paper=paper, flip=flip)
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        fronts, backs = map(badges, document.pages)
    assert len(fronts) == 2
    for badge, ((x, y), (right, up)) in fronts.items():
        behind = (paper[0] - x, y) if hinge == "side" else (x, paper[1] - y)
        assert backs[badge][0] == pytest.approx(behind, abs=0.05)
        assert backs[badge][1] == ((-right, up) if hinge == "side" else (right, -up))
    assert f"/Duplex /DuplexFlip{flip.title()}Edge".encode() in pdf


@pytest.mark.parametrize(
    ("options", "edge"),
    [
        ({}, []),
        ({"test_page": True}, []),
        ({"backs": True, "bleed": True, "card": "poker"}, [b"Long"]),
        ({"backs": True, "bleed": True, "card": "88x63"}, [b"Short"]),
    ],
)
def test_only_a_file_that_is_all_two_sided_asks_for_duplex(printed, options, edge):
    assert re.findall(rb"/DuplexFlip(\w+)Edge", printed(WREN, **options)[0]) == edge


def test_the_test_page_alone_asks_for_duplex(hullbox):
    hullbox("print", "--test-page", "--flip", "short", "-o", "a.pdf")
    assert b"/DuplexFlipShortEdge" in Path("a.pdf").read_bytes()


# The footer


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("name", ["Nine", "Very long name " * 13])
def test_nine_poker_cards_on_letter_keep_the_bar_and_the_flip_note(printed, flip, name):
    fleet = fleet_of(WREN, {"count": 9}, name=name.strip())
    pdf, _ = printed(fleet, only="cards", backs=True, card="poker", paper="letter", flip=flip)
    assert [("50 mm" in t, f"flip on the {flip} edge" in t) for t in texts(pdf)] == [
        (True,) * 2
    ] * 2
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        page = document.pages[0]
        (bar,) = (each for each in page.lines if abs(each["height"] / MM - 50) < 0.01)
    assert 6.35 < bar["x0"] / MM < (215.9 - 3 * 63) / 2 - 2.5  # between margin and cut marks
    assert ImageChops.invert(first_page(pdf)).getbbox()[0] / 4 >= 6


@pytest.mark.parametrize("options", [{"paper": "105x148"}, {"backs": True, "flip": "short"}])
def test_narrow_paper_and_backs_at_the_foot_keep_the_bar(printed, options):
    pdf, _ = printed(fleet_of(WREN, {"count": 3}), only="cards", **options)
    assert all("50 mm" in text for text in texts(pdf))


def test_a_page_with_no_room_on_any_edge_says_so(printed):
    _, found = printed(fleet_of(WREN, {"count": 4}), only="cards", card="a6", margin=0)
    assert [each.rule for each in found] == ["no-footer"]


# Full Thrust's tables

SCREENS = "SCREEN 4 5 6 none 1 1 2 1 – 1 2 2 – 1 1"


@pytest.mark.parametrize(
    ("weapons", "true", "untrue"),
    [
        (["needle-beam F"], ["HITS 5 6 Needle beam 1 1"], ["SCREEN 4", "rolls again, past"]),
        (["submunition F"], ["HITS 4 5 6 Submunition pack 1 1 2", "Each 6"], ["SCREEN 4"]),
        (["pulse-torpedo F"], ["TO HIT"], ["SCREEN 4", "HITS"]),
        (["beam-1"], [SCREENS, "Each 6"], ["HITS"]),
        (
            ["beam-1", "needle-beam F", "submunition F"],
            [
                SCREENS,
                "PAST SCREENS 4 5 6 Submunition pack 1 1 2 Needle beam – 1 1",
                "Beam, Submunition pack: each 6",
            ],
            [f"Submunition pack 3 2 1 {SCREENS}"],
        ),
    ],
)
def test_a_ship_gets_only_the_tables_that_are_true_of_its_weapons(printed, weapons, true, untrue):
    ship = SLOOP | {"systems": [*weapons, "fire-control"]}
    for text in (words(*drawn(ship)), *texts(printed(ship, only="reference")[0])):
        assert [each for each in true if each not in text] == [], text
        assert [each for each in untrue if each in text] == []


# Delta Vector


@pytest.mark.parametrize(
    ("resolutions", "fade"),
    [
        (["standard"], "−1 damage."),
        (["margin"], "−1 to the roll."),
        (["steps"], "−1 to the step."),
        (["steps", "standard"], "−1 to the step (steps) or −1 damage (standard)."),
    ],
)
def test_the_reference_has_the_resolutions_in_force(printed, resolutions, fade):
    designs = [KESTREL | {"name": name, "resolution": name} for name in resolutions]
    fleet = fleet_of(designs[0], *({"design": name} for name in resolutions), designs=designs)
    (text,) = texts(printed(fleet, only="reference")[0])
    standard = "standard" in resolutions
    assert ("Roll the hit die" in text, "adds 1 to its evasion" in text) == (standard, standard)
    assert ("Both sides roll" in text) == ("steps" in resolutions)
    assert ("One roll" in text) == ("margin" in resolutions)
    assert fade in text
    assert "A hit on a full row" in text


@pytest.mark.parametrize(
    ("keys", "headings"),
    [
        ({"chart": "odds-evens"}, "First hit,Second hit,Third hit"),
        ({"chart": "odds-evens", "extra_boxes": {"weapons": 2}}, "First,Next,Last"),
        ({"columns": 3, "boxes": 4}, "First,Next,Last"),
        ({"columns": 3, "boxes": 2}, "First,Last"),
        ({}, "First,Last"),
        ({"boxes": 1}, "Last"),
    ],
)
def test_a_charts_columns_are_headed_in_order(keys, headings):
    table = words(*drawn(KESTREL | keys, theme="classic")).partition("last effect")[2]
    assert ",".join(re.findall(r"\w+ hit|\w+(?= effect)", table)) == headings
    beside_regions = re.findall(r"FIRST|SECOND|THIRD|NEXT|LAST", words(*drawn(KESTREL | keys)))
    assert set(beside_regions) == set(headings.upper().replace(" HIT", "").split(","))


@pytest.mark.parametrize(
    ("chart", "rows"),
    [
        ("batteries", ["Primary: 2 × Cannon", "Secondary: Pulse laser", "Secondary: Missile"]),
        ("standard", ["Turrets: 2 × Cannon", "Turrets: Pulse laser", "Weapon bay: Missile"]),
    ],
)
def test_each_weapon_names_its_row(chart, rows):
    text = words(*drawn(KESTREL | {"chart": chart}))
    assert [row for row in rows if row not in text] == []


def test_a_card_loses_the_names_of_rows_sooner_than_be_refused(printed):
    ship = KESTREL | {"chart": "batteries", "systems": ["cannon heavy", "beam-laser heavy", "mine"]}
    height = 88
    while "Primary: " in texts((result := printed(ship, only="cards", card=(63, height)))[0])[0]:
        height -= 1
    assert "labels were left off the card of Kestrel: Weapons" in result[1][-1].message


# What gave way


def picture(mode="RGB", colour="crimson", kind="PNG", **options):
    buffer = io.BytesIO()
    Image.new(mode, (60, 20), colour).save(buffer, kind, **options)
    return buffer.getvalue()


def test_each_kind_of_loss_is_one_warning_that_names_its_ships(printed, write, cruiser):
    design = cruiser | {"art": write("art.png", picture())}
    fleet = fleet_of(design, {"name": "Ash"}, {"name": "Elm"})
    pdf, found = printed(fleet, only="cards", card="56x70", large=True)
    assert {(each.rule, each.severity) for each in found} == {("gave-way", "warning")}
    assert all("cards of Ash and Elm" in each.message for each in found)
    type_, boxes, outline, art, tables, notes = (each.message for each in found)
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        page = document.pages[0]
        size = page.search("Ash")[0]["chars"][0]["size"] / 1.6  # as a title is larger
        assert not page.images
    assert float(re.search(r"12 pt to ([\d.]+) pt", type_)[1]) == pytest.approx(size, abs=0.2)
    assert ("boxes shrank from 5 mm" in boxes, "picture" in art) == (True, True)
    assert ("outline" in outline, "notes" in notes) == (True, True)
    assert ("Elm: Screen." in tables, "SCREEN" in texts(pdf)[0]) == (True, False)


@pytest.mark.parametrize("game", EXAMPLES)
def test_every_game_warns_of_a_loss_and_of_nothing_else(printed, game):
    assert printed(EXAMPLES[game], card="a5", backs=True)[1] == []
    assert printed(EXAMPLES[game])[1] == []
    _, found = printed(EXAMPLES[game], card="80x110", large=True)
    assert {each.rule for each in found} == {"gave-way"}


def test_a_card_with_no_tables_does_not_claim_to_have_lost_them(printed):
    _, found = printed(SLOOP | {"systems": ["12x pds"]}, card="poker", large=True)
    assert found
    assert not any("tables" in each.message for each in found)


def test_a_back_that_is_cut_short_says_so(printed):
    pdf, found = printed(EXAMPLES["talon"], only="cards", card="poker", backs=True)
    assert "AT RANGE" in texts(pdf)[1] and "by power and by speed" not in texts(pdf)[1]
    assert any("reference was left off the back of Lancer" in each.message for each in found)


@pytest.mark.parametrize("to", ["svg", "png", "html", "tts"])
def test_an_export_says_once_what_gave_way(hullbox, write, cruiser, to):
    write("a.yaml", fleet_of(cruiser, {"count": 2}))
    result = hullbox("export", "a.yaml", "--to", to, "--card", "poker", "--large", "--dpi", 30)
    assert (result.status, result.err.count("type shrank")) == (0, 1)


# Fonts


def font(path, flavor=None, name="Trial", without=None):
    """A font whose one letter is 大."""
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
    if name:
        builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2()
    builder.setupPost()
    if without:
        del builder.font[without]
    builder.font.flavor = flavor
    builder.save(path)
    return path


@pytest.mark.parametrize("keys", [{"flavor": "woff"}, {"name": "FiraSansCondensed-Regular"}])
def test_a_web_font_or_a_namesake_prints_as_a_plain_one_does(printed, tmp_path, keys):
    ship = WREN | {"name": "大"}
    plain, _ = printed(ship, font=font(tmp_path / "a.ttf"))
    other, found = printed(ship, font=font(tmp_path / "b", **keys))
    assert (first_page(other) == first_page(plain), found) == (True, [])


@pytest.mark.parametrize("command", [["print"], ["export", "--to", "png"]])
@pytest.mark.parametrize("keys", [{"without": "post"}, {"name": ""}])
def test_a_font_that_a_pdf_cannot_hold_is_a_finding(hullbox, write, command, keys):
    result = hullbox(*command, write("a.yaml", WREN | {"name": "大"}), "--font", font("f", **keys))
    assert (result.status, "[bad-font]" in result.err) == (2, True)


@pytest.mark.parametrize("flavor", [None, "woff"])
def test_no_damage_to_a_font_is_a_traceback(hullbox, write, flavor):
    whole = Path(font("f", flavor)).read_bytes()
    write("a.yaml", WREN | {"name": "大"})
    for at in range(0, len(whole), 24):
        write("f", whole[:at] + b"\x7f" * 6 + whole[at + 6 :])
        for command in (["print", "--only", "cards"], ["export"]):
            result = hullbox(*command, "a.yaml", "--font", "f")
            assert result.status == 0 or re.search(r"\[(bad-font|too-large)]", result.err), at


def test_a_font_has_a_limit(hullbox, write, monkeypatch):
    monkeypatch.setattr(limits, "FONT_BYTES", 100)
    result = hullbox("print", write("a.yaml", WREN), "--font", font("f"))
    assert (result.status, "[too-large]" in result.err) == (2, True)


# Pictures


def png(depth, colour_type, pixel, **chunks):
    """A PNG of one colour, made without Pillow."""
    parts = {"IHDR": struct.pack(">IIBBBBB", 60, 20, depth, colour_type, 0, 0, 0), **chunks}
    parts |= {"IDAT": zlib.compress((b"\0" + pixel * 60) * 20), "IEND": b""}
    named = (name.encode() + data for name, data in parts.items())
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in named
    )


GREY, RUST, WHITE = (64, 64, 64), (192, 64, 32), (255, 255, 255)
BAD_EXIF = [b"not a TIFF header", b"II*\0\x08\0\0\0\xff\xff\x12\x01", b"MM\0*"]
PICTURES = {
    "16-bit grey": (png(16, 0, b"\x40\x40"), GREY),
    "16-bit grey with alpha": (png(16, 4, b"\x40\x40\xff\xff"), GREY),
    "16-bit grey that is clear": (png(16, 0, b"\x40\x40", tRNS=b"\x40\x40"), WHITE),
    "16-bit colour": (png(16, 2, b"\xc0\0\x40\0\x20\0"), RUST),
    "16-bit colour that is clear": (png(16, 2, b"\x40\0" * 3, tRNS=b"\x40\0" * 3), WHITE),
    "grey that is clear": (png(8, 0, b"\x40", tRNS=b"\0\x40"), WHITE),
    "colour beside a clear one": (png(8, 2, bytes(RUST), tRNS=bytes(6)), RUST),
    "half-clear palette": (png(8, 3, b"\0", PLTE=bytes(3), tRNS=b"\x80"), (127, 127, 127)),
    "CMYK": (picture("CMYK", (63, 191, 223, 0), "JPEG"), RUST),
    **{f"PNG EXIF {n}": (png(8, 2, bytes(RUST), eXIf=e), RUST) for n, e in enumerate(BAD_EXIF)},
    **{
        f"JPEG EXIF {n}": (picture("RGB", RUST, "JPEG", exif=b"Exif\0\0" + e), RUST)
        for n, e in enumerate(BAD_EXIF)
    },
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_prints_in_its_own_colour(printed, write, name):
    data, colour = PICTURES[name]
    ship = WREN | {"art": write("art", data)}
    pdf, found = printed(ship, only="cards")
    spot = 4 * 40, 4 * 35  # a little under the header of the first card
    assert (first_page(pdf).getpixel(spot), found) == (pytest.approx(colour, abs=3), [])
    grey = 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]
    mono, _ = printed(ship, only="cards", mono=True)
    assert first_page(mono).getpixel(spot) == pytest.approx((grey,) * 3, abs=3)


@pytest.mark.parametrize(
    ("orientation", "corner"),
    [(2, (2, 0)), (3, (2, 1)), (4, (0, 1)), (5, (0, 0)), (6, (1, 0)), (7, (1, 2)), (8, (0, 2))],
)
def test_a_photograph_is_turned_upright(orientation, corner):
    image, exif, buffer = Image.new("L", (3, 2)), Image.Exif(), io.BytesIO()
    image.putpixel((0, 0), 255)
    exif[0x0112] = orientation
    image.save(buffer, "PNG", exif=exif)
    ship = designer.Document(str(WREN | {"art": "a.png"}), files={"a.png": buffer.getvalue()})
    embedded = b64decode(re.search(r'image/png;base64,([^"]+)', ship.draw()["wren.svg"])[1])
    upright = Image.open(io.BytesIO(embedded))
    assert (upright.getpixel(corner)[0], dict(upright.getexif())) == (255, {})


@pytest.mark.parametrize("game", EXAMPLES)
@pytest.mark.parametrize(
    ("data", "rule"),
    [(None, "missing-file"), (picture()[:50], "bad-art"), (picture("F", 0.5, "TIFF"), "bad-art")],
    ids=["missing", "cut", "float"],
)
def test_check_warns_of_a_picture_that_cannot_be_read(hullbox, write, game, data, rule):
    if data:
        write("art.png", data)
    design = EXAMPLES[game] | {"art": "art.png"}
    for content in (design, fleet_of(design, {"count": 3})):
        result = hullbox("check", write("a.yaml", content), "--json")
        found = [each for each in result.json["findings"] if "art.png" in each["message"]]
        assert [(each["rule"], each["severity"]) for each in found] == [(rule, "warning")]
        assert result.status == 0


@pytest.mark.parametrize("options", [(), ("--split",), ("--book",)])
def test_an_entrants_lost_picture_does_not_stop_the_legal_packs(hullbox, write, options):
    fleet = write("a.yaml", fleet_of(WREN | {"art": "art.png"}, {"count": 2}))
    assert hullbox("print", fleet, *options).status == 2
    result = hullbox("print", fleet, "--legal-only", *options)
    assert (result.status, result.err.count("left off the card")) == (0, 1)
    assert "Wrote" in result.out + result.err


@pytest.mark.parametrize("words", ["print", "print --split", "export", "export --to png"])
def test_one_run_names_every_class_that_is_too_big(hullbox, write, words):
    for name in ("Ash", "Elm", "Oak"):
        write(f"all/{name}.yaml", fleet_of(WREN | {"name": name}, {"count": 2}) | {"player": name})
    command, *options = words.split()
    result = hullbox(command, "all", "--card", "30x30", *options)
    assert (result.status, result.err.count("[card-too-small]")) == (1, 3), result.err


def test_a_png_of_too_many_pixels_names_a_resolution_that_will_do(hullbox, write):
    options = "--to", "png", "--dpi", 1200, "--card", "2000x2000"
    result = hullbox("export", write("a.yaml", WREN), *options)
    # The root of 150 million is 12,247, and the card's 1998 mm are 78.66 inches.
    assert (result.status, "Try --dpi 155." in result.err) == (2, True)


# Options in Python


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ({"offset": "1,2"}, {"offset": (1, 2)}),
        ({"offset": ["1", 2.0]}, {"offset": (1, 2)}),
        ({"margin": "5"}, {"margin": 5}),
        ({"card": (63, 88), "undersize": "1"}, {"card": "poker", "undersize": 1}),
        ({"paper": [215.9, 279.4]}, {"paper": "letter"}),
        ({"mono": "no", "theme": None, "only": None}, {}),
    ],
)
def test_an_option_may_come_in_any_plain_form(given, meant):
    ship = designer.Document(str(WREN))
    assert ship.pdf(backs=True, **given) == ship.pdf(backs=True, **meant)


def test_a_theme_and_a_size_may_be_paths(write, tmp_path):
    theme = tmp_path / write("theme.yaml", {"kind": "theme", "ink": "#102030"})
    size = tmp_path / write("size.yaml", {"kind": "size", "width": 80, "height": 100})
    (card,) = drawn(ARMED_SLOOP, theme=theme, card=size)
    assert ("#102030" in card, 'width="78mm"' in card) == (True, True)


@pytest.mark.parametrize("value", [object(), b"x", [[1]], "?", (1, 2, 3), 10**400, float("nan")])
@pytest.mark.parametrize(
    "name",
    [
        "card",
        "pen",
        "theme",
        "font",
        "paper",
        "margin",
        "only",
        "flip",
        "offset",
        "undersize",
        "to",
        "dpi",
        "colour",
    ],
)
def test_an_option_of_the_wrong_type_is_a_finding(name, value):
    ship = designer.Document(str(WREN))
    with pytest.raises(designer.HullboxError):
        (ship.draw if name in ("to", "dpi") else ship.pdf)(**{name: value})


# Paper by locale, and Tabletop Simulator

LETTER = """English_United States,French_Canada,Spanish_Mexico,Filipino_Philippines,Spanish_Chile,
Spanish_Colombia,Spanish_Costa Rica,Spanish_Guatemala,Spanish_Panama,Spanish_Puerto Rico,
Spanish_El Salvador,Spanish_Venezuela,Spanish_Nicaragua,English_Belize,es-CL,
English_Republic of the Philippines,Spanish_Bolivarian Republic of Venezuela""".replace("\n", "")
A4 = "English_United Kingdom,Spanish_Spain,Spanish_Peru,ca_ES,C"


@pytest.mark.parametrize("name", f"{LETTER},{A4}".split(","))
def test_the_paper_follows_a_windows_locale(monkeypatch, name):
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("locale.setlocale", lambda *_: f"{name}.1252")
    page = pypdfium2.PdfDocument(designer.Document(str(WREN)).pdf(only="cards"))[0]
    assert page.get_width() / MM == pytest.approx(210 if name in A4.split(",") else 215.9, abs=0.01)


def test_a_decks_settings_mention_the_cloud(hullbox, write):
    hullbox("export", write("a.yaml", WREN), "--to", "tts")
    assert "choose Cloud" in Path("output/wren.txt").read_text("utf-8")


def test_a_ship_that_keeps_its_table_is_not_said_to_have_lost_it(hullbox):
    fleet = FLEETS / "sky-galleons/ochre-armada.yaml"
    told = hullbox("print", fleet, "--card", "poker", "-o", "a.pdf").err.splitlines()
    (guns,) = (line for line in told if "Guns" in line)
    assert "Two Moons Rising" in guns
    assert "Wrath of the Dry Sea" not in guns
