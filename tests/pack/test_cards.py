"""What a card shows of arcs, numbers and old damage; rows of cards; and the fleet book."""

import io
import math
import re
from itertools import pairwise

import pdfplumber
import pytest

import designer
from designer.layout.frame import flatten
from designer.layout.look import Look
from designer.pack.forces import forces_in
from designer.pack.options import PrintOptions
from designer.pack.pages import Printer
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace
from tests.conftest import ROOT
from tests.layout.test_geometry import centres, laid_out, problems, run_of, text_of
from tests.layout.test_hulls import ship_on
from tests.support.geometry import faults
from tests.support.ships import ARMED_SLOOP, EXAMPLES, LANCER, drawn, fleet_of, saved
from tests.support.shipyard import random_design

SAMPLES = [path for path in sorted(ROOT.glob("fleets/*/*.yaml")) if path.with_suffix("").is_dir()]
MIXED = {
    "game": "full-thrust",
    "name": "Mixed",
    "ships": [
        "zenith",
        "sextant",
        "caldera",
        "equinox",
        "lodestar",
        "sextant",
        "azimuth",
        "crucible",
    ],
}


def pages_of(content, **options):
    run = run_of(content)
    return list(
        Printer(PrintOptions(**{"paper": "a4"} | options), run.workspace).pages(
            forces_in(run.inputs)
        )
    )


def cards_on(page):
    return [each for each in page.placements if flatten(each.frame).artworks]


def page_texts(path, tmp_path, **options):
    (file,) = designer.print_pdf(path, tmp_path / "a.pdf", paper="a4", **options).files
    with pdfplumber.open(io.BytesIO(file.read_bytes())) as pdf:
        return [page.extract_text() for page in pdf.pages]


def wedges(design, fill="wedge", **look):
    """The bearing of each solid wedge, from the middle of the weapon that it belongs to."""
    shapes = flatten(laid_out(design, **look)[1][0]).shapes
    paths = [
        path
        for style, placed in shapes.items()
        if style.fill == fill and style.layer < 4
        for _, _, path in placed
    ]
    ends = ((path.steps[0][1], path.steps[1][1][-2:]) for path in paths)
    return sorted(round(math.degrees(math.atan2(a[0] + b[0], -a[1] - b[1]))) % 360 for a, b in ends)


@pytest.mark.parametrize(
    ("design", "bearings"),
    [
        (ARMED_SLOOP | {"systems": ["beam-3 F FS AS"]}, [0, 60, 120]),
        (ARMED_SLOOP | {"systems": ["beam-1"]}, [0, 60, 120, 180, 240, 300]),
        (LANCER | {"systems": ["phaser L F"]}, [0, 270]),
        (EXAMPLES["starmada"] | {"batteries": [{"range": 6, "banks": ["AD"]}]}, [90, 330]),
        (EXAMPLES["starmada"] | {"batteries": [{"range": 6, "banks": ["HL"]}]}, [180, 300]),
        (EXAMPLES["starmada"] | {"batteries": [{"range": 6, "banks": ["BG"]}]}, [15, 45, 345]),
        (EXAMPLES["sky-galleons"] | {"systems": ["maxim S A"]}, [90, 180]),
    ],
)
def test_solid_wedges_are_the_arcs_that_fire(design, bearings):
    assert wedges(design) == bearings


def test_the_classic_theme_has_no_hull_and_blacks_out_blocked_arcs():
    design = ARMED_SLOOP | {"systems": ["beam-3 F FS AS"]}
    assert wedges(design, theme="classic") == []
    assert wedges(design, "ink", theme="classic") == [180, 240, 300]
    assert ship_on(laid_out(design, theme="classic")[1][0]) is None


@pytest.mark.parametrize("game", EXAMPLES)
def test_the_classic_theme_loses_nothing(game):
    for seed in range(5):
        assert problems(*laid_out(random_design(game, seed), theme="classic")) == []


@pytest.mark.parametrize(("look", "colour"), [({}, "#1c4e9c"), ({"mono": True}, "#787878")])
def test_wedges_are_the_factions_colour_or_mid_grey(look, colour):
    assert f'fill="{colour}" stroke="#ffffff"' in drawn(ARMED_SLOOP, **look)[0]


def test_a_colour_too_pale_to_read_is_darkened():
    (svg,) = drawn(fleet_of(ARMED_SLOOP, colour="#ffff66"))
    colours = set(re.findall(r'<g transform=[^>]*fill="#(\w+)"', svg)) - {"ffffff"}
    assert max(sum(bytes.fromhex(colour)) for colour in colours) < 350


@pytest.mark.parametrize("game", EXAMPLES)
def test_like_systems_carry_their_numbers_and_lone_ones_do_not(game):
    for seed in range(5):
        ship, (frame,) = laid_out(random_design(game, seed))
        symbols = [item for _, _, item in ship_on(frame).items if hasattr(item, "items")]
        for symbol in symbols:
            marks = flatten(symbol)
            keys = [
                box.name[:-2]
                for _, _, box in marks.boxes
                if box.name[:-2] in ship.appraisal.survey.outs
            ]
            words = text_of([symbol]).split()
            for key in keys * (game != "delta-vector"):
                if f"{key}#2" in ship.appraisal.survey.outs or "#" in key:
                    assert (key.partition("#")[2] or "1") in words, key
    lone = laid_out(ARMED_SLOOP | {"systems": ["pds"]})[1][0]
    assert "1" not in text_of([ship_on(lone)]).split()


def test_each_fighter_group_is_named_with_its_number():
    keys = {
        "mass": 200,
        "systems": ["3x fighter-bay"],
        "loadout": ["2x fighters", "fighters heavy"],
    }
    text = text_of(laid_out(ARMED_SLOOP | keys)[1])
    assert re.search("Fighters 1 Fighters 2 Fighters 3, heavy", text)


def test_old_damage_shows_on_a_solid_symbol():
    def solids(damage):
        fleet = fleet_of(ARMED_SLOOP | {"systems": ["pds"]}, {"damage": damage})
        shapes = flatten(ship_on(laid_out(fleet)[1][0])).shapes
        return sum(len(placed) for style, placed in shapes.items() if style.fill == "ink")

    assert (solids({"hull": 1}), solids({"out": ["pds"]})) == (1, 0)


@pytest.mark.parametrize("game", EXAMPLES)
def test_figures_that_are_read_in_play_are_8_point(game):
    for seed in range(5):
        frame = laid_out(random_design(game, seed))[1][0]
        in_symbols = {
            id(label)
            for _, _, label in flatten(ship_on(frame)).labels
            if len(label.text) > 1 or label.size == Look().small  # which tells like systems apart
        }
        figures = [
            label
            for _, _, label in flatten(frame).labels
            if re.fullmatch(r"[−\d+/–½]+", label.text)
        ]
        small = {label.text for label in figures if label.size < 8 and id(label) not in in_symbols}
        assert small <= (
            set(map(str, range(1, 11))) if game == "starmada" else set()
        )  # the turns' boxes


def test_the_drives_are_in_the_stern():
    at = centres(ship_on(laid_out(ARMED_SLOOP)[1][0]))
    weapons = [y for name, (_, y) in at.items() if name.startswith("beam")]
    assert max(weapons) < at["bridge-1"][1] < at["drive-1"][1] == max(y for _, y in at.values())


@pytest.mark.parametrize(
    "boxes", [(0, 0, 0, 0), (1, 2, 3, 4), (9, 9, 9, 9), (20, 14, 3, 12), (30, 30, 30, 30)]
)
def test_shields_of_any_depth_ring_the_hull(boxes):
    sides = dict(zip(("front", "left", "right", "rear"), boxes, strict=True))
    ship, frames = laid_out(LANCER | {"shields": sides})
    assert problems(ship, frames) == []
    at = centres(frames[0])
    x, y = at["torpedo-1"]
    for name, (across, down) in at.items():
        side = name.removeprefix("shield-").partition("-")[0]
        assert {"front": down < y, "rear": down > y, "left": across < x, "right": across > x}.get(
            side, True
        )


@pytest.mark.parametrize("chart", ["standard", "batteries", "odds-evens"])
def test_a_charts_rows_are_regions_with_the_thrusters_aft(chart):
    ship, (frame,) = laid_out(EXAMPLES["delta-vector"] | {"chart": chart})
    at = centres(ship_on(frame))
    levels = [at[f"{row.system}-1"][1] for row in ship.chart.rows]
    assert levels in (sorted(levels), sorted(levels, reverse=True))
    assert at["thrusters-1"][1] == max(levels)


def test_a_flyer_has_a_box_for_this_turns_speed():
    assert re.search("THIS TURN Speed", text_of(laid_out(EXAMPLES["sky-galleons"])[1]))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("game", "design", "count"),
    [
        ("full-thrust", "equinox", 6),
        ("full-thrust", "whelk", 6),
        ("talon", "headland", 4),
        ("talon", "goshawk", 4),
    ],
)
def test_a_page_holds_six_cruisers_or_four_talon_ships(game, design, count, paper):
    fleet = {"game": game, "name": "Watch", "ships": [{"design": design, "count": count}]}
    (page,) = pages_of(fleet, only=["cards"], paper=paper)
    assert len(cards_on(page)) == count


@pytest.mark.parametrize("options", [{}, {"paper": "letter"}, {"backs": True}, {"pen": "fine"}])
def test_cards_stand_in_level_rows_in_the_rosters_order(options):
    ids = []
    for page in pages_of(MIXED, only=["cards"], **options):
        cards = sorted(cards_on(page), key=lambda card: (card.y, card.x))
        ids += [text_of([card.frame]).split()[0] for card in cards]
        spans = sorted({(card.y, round(card.y + card.size.height, 3)) for card in cards})
        assert all(above[1] < below[0] for above, below in pairwise(spans))
        assert [fault for card in cards for fault in faults(card.frame)] == []
    assert ids == [f"M{number}" for number in range(1, 9)]


def test_spare_height_is_for_notes():
    carrier, scout, *_ = cards_on(pages_of(MIXED, only=["cards"])[0])
    assert carrier.size.height == scout.size.height
    assert "Notes" in text_of([scout.frame])


@pytest.mark.parametrize("card", ["auto", "tarot"])
def test_cut_marks_can_be_left_off(card):
    marked, plain = (
        pages_of(MIXED, only=["cards"], card=card, cut_marks=marks)[0] for marks in (True, False)
    )
    assert [each.size == marked.size for each in marked.placements].count(True) == 1
    assert len(plain.placements) == len(marked.placements) - 1


@pytest.mark.parametrize("count", [1, 3, 6, 7, 12])
def test_what_is_handed_over_keeps_off_the_reference_if_that_costs_no_paper(count):
    fleet = {
        "game": "full-thrust",
        "name": "Watch",
        "ships": [{"design": "equinox", "count": count}],
    }
    sheets = [{title for _, title in page.bookmarks} for page in pages_of(fleet)]
    apart = len(pages_of(fleet, only=["roster,labels"])) + len(
        pages_of(fleet, only=["cards,orders,tracks,reference"])
    )
    assert len(sheets) <= apart
    if len(sheets) == apart:
        assert not any(
            {"Roster", "Base labels"} & each and {"Orders", "Reference"} & each for each in sheets
        )


@pytest.mark.parametrize("fleet", SAMPLES, ids=lambda path: path.stem)
def test_a_books_contents_lead_to_each_class(fleet):
    run = read([fleet], Workspace())
    pages = list(
        Printer(PrintOptions(paper="letter", book=True), run.workspace).pages(forces_in(run.inputs))
    )
    texts = [text_of(each.frame for each in page.placements) for page in pages]
    assert run.fleets[0].name in texts[0]
    for design in run.fleets[0].designs:
        number = int(re.search(rf"{design.design.name} \D+\d+ [\d,]+ (\d+)", texts[1])[1])
        assert f"{design.design.name} class" in texts[number - 1]
        entry = " ".join(texts[number - 1 : number + 1])
        assert [line.title for line in design.ledger if line.title.split()[0] not in entry] == []
    assert [
        fault for page in pages for each in page.placements for fault in faults(each.frame)
    ] == []


def test_a_book_shows_a_class_with_its_notes_and_no_damage(tmp_path):
    design = ARMED_SLOOP | {"notes": "Built in a hurry."}
    fleet = fleet_of(design, {"name": "Ash", "damage": {"hull": 2}})
    assert not any(
        box.struck
        for page in pages_of(fleet, book=True)[:3]
        for each in page.placements
        for _, _, box in flatten(each.frame).boxes
        if box.name.startswith("hull")
    )
    with saved(fleet) as path:
        entry = page_texts(path, tmp_path, book=True)[2]
    assert (entry.count("Built in a hurry."), "Ash" in entry) == (1, True)


@pytest.mark.parametrize("content", [ARMED_SLOOP, {"game": "talon", "name": "Empty", "ships": []}])
@pytest.mark.parametrize(
    "options", [{}, {"large": True}, {"theme": "classic"}, {"card": "tarot", "mono": True}]
)
def test_any_force_makes_a_book(content, options, tmp_path):
    with saved(content) as path:
        assert "Contents" in page_texts(path, tmp_path, book=True, **options)[1]


@pytest.mark.parametrize("flag", ["--backs", "--bleed", "--only=cards"])
def test_a_book_is_not_cut_up(flag, hullbox, write):
    result = hullbox("print", write("a.yaml", ARMED_SLOOP), "--book", flag)
    assert (result.status, flag.partition("=")[0] in result.err) == (2, True)


@pytest.mark.parametrize("name", ["Roster One", "Orders", "Home Fleet"])
def test_a_fleets_name_does_not_change_the_bookmarks_of_its_parts(name):
    pages = pages_of(fleet_of(ARMED_SLOOP, name=name), only=["roster", "orders", "reference"])
    titles = [title for page in pages for level, title in page.bookmarks if level]
    assert sorted(titles) == ["Orders", "Reference", "Roster"]
