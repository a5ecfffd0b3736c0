"""What a card must get right: its facings, its room, its size, its words and its spent boxes."""

import json
import math
import re

import pytest

import designer
from designer.exports.printing import preview_pack
from designer.layout.frame import BOX, SOLID, flatten
from designer.layout.glyphs import glyphs
from designer.layout.look import Look
from designer.layout.symbols import Mount, Symbol
from designer.pack.options import PrintOptions
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace
from tests.support.geometry import crossings, faults
from tests.support.ships import EXAMPLES, SLOOP, fleet_of
from tests.support.shipyard import random_design

HULL = {"hull": {"boxes": 20, "destroys": True}}
SKIFF = SLOOP | {"name": "Skiff"}
LARGE = SLOOP | {
    "name": "Alp",
    "mass": 410,
    "hull": 160,
    "systems": ["24x beam-3 FP F FS", "20x pds"],
}
HUGE = SLOOP | {"name": "Tor", "mass": 900, "hull": 400, "systems": ["60x beam-1"]}


@pytest.fixture
def saved(write, tmp_path):
    """Saves a design or a fleet, with a game of its own if it is given one."""

    def save(content, game=None):
        if game:
            write("g.yaml", {"kind": "game", "game": "g", "name": "G", "tracks": HULL} | game)
            content = {"game": "g.yaml", "name": "Ship"} | content
        return tmp_path / write("a.yaml", content)

    return save


def laid_out(path, only=("cards",), **options):
    options = PrintOptions(paper="a4", only=only, **options)
    return preview_pack(read([path], Workspace()), options)


def cards_in(preview):
    frames = [each.frame for page in preview.pages for each in page.placements]
    return [frame for frame in frames if flatten(frame).boxes]


def text_of(frames):
    return " ".join(label.text for frame in frames for _, _, label in flatten(frame).labels)


def boxes_in(frames):
    return [box.name for frame in frames for _, _, box in flatten(frame).boxes]


def shielded(sides, boxes):
    shields = {"boxes": boxes, "each_facing": True, "absorbs": True}
    return {"arcs": list("ABCDEFGHIJKL"[:sides]), "tracks": {"shields": shields} | HULL}


# Facings


@pytest.mark.parametrize("sides", range(1, 13))
def test_any_number_of_facings_is_whole_and_clear(saved, tmp_path, sides):
    for boxes, card in ((1, "auto"), (14, "auto"), (4, "poker")):
        path = saved({}, shielded(sides, boxes))
        preview = laid_out(path, card=card)
        (frame,) = cards_in(preview)
        assert sum(name.startswith("shields") for name in boxes_in([frame])) == sides * boxes
        assert [*faults(frame), *crossings(preview.pages[0])] == []
    designer.print_pdf(path, tmp_path / "a.pdf", only="cards")


@pytest.mark.parametrize("sides", [3, 5, 6, 8])
def test_long_names_of_facings_keep_clear(saved, sides):
    names = [f"starboard{letter}" for letter in "abcdefgh"[:sides]]
    preview = laid_out(saved({}, shielded(sides, 6) | {"facings": names}))
    (frame,) = cards_in(preview)
    assert [*faults(frame), *crossings(preview.pages[0])] == []
    assert all(name.upper() in text_of([frame]) for name in names)


# Empty room


@pytest.mark.parametrize(("sides", "kinds"), [(6, 8), (6, 14), (4, 20), (4, 26)])
def test_an_a5_card_gives_up_its_empty_room_before_its_weapons(saved, sides, kinds):
    fire = {"band": 4, "to_hit": [2, 3, 4, 5, 6, 6], "hit": "d6", "rerolls": True}
    gun = {"arcs": 1, "symbol": "circle bolt", "fire": fire}
    names = [f"gun{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"[:kinds]]
    game = shielded(sides, 24) | {"systems": dict.fromkeys(names, gun)}
    ship = {"systems": [f"{name} {'ABCD'[index % 4]}" for index, name in enumerate(names)]}
    text = text_of(cards_in(laid_out(saved(ship, game), card="a5")))
    assert text.count("4/8/12/16/20/24") == kinds


@pytest.mark.parametrize("game", EXAMPLES)
def test_a_card_that_left_off_a_rule_has_no_place_for_notes(saved, game):
    for seed in range(3):
        for options in ({"card": "tarot,a6"}, {"card": "a5", "large": True}):
            preview = laid_out(saved(random_design(game, seed)), **options)
            warnings = " ".join(each.message for each in preview.warnings)
            if re.search("(tables|rules|notes) were left off", warnings):
                assert "Notes" not in text_of(cards_in(preview))


# A ship that is too large


def mixed_fleet(large):
    return fleet_of(SKIFF, {}, {"design": large["name"]}, {}, designs=[SKIFF, large])


def test_a_large_ship_runs_on_to_a_second_card_with_every_box(saved):
    path = saved(mixed_fleet(LARGE))
    preview = laid_out(path, card="poker")
    cards = cards_in(preview)
    assert [(each.width, each.height) for each in cards] == [(61, 86)] * 4
    assert sorted(boxes_in(cards)) == sorted(boxes_in(cards_in(laid_out(path))))
    assert [fault for each in cards for fault in faults(each)] == []
    (offer,) = (each for each in preview.warnings if "continuation" in each.message)
    assert len(cards_in(laid_out(path, card=offer.argument.value))) == 3


@pytest.mark.parametrize("options", [{}, {"backs": True}, {"undersize": 2}, {"bleed": True}])
def test_the_size_that_is_offered_prints_and_leaves_the_others_as_they_were(saved, options):
    path = saved(mixed_fleet(HUGE))
    with pytest.raises(designer.HullboxError) as refusal:
        laid_out(path, card="poker", **options)
    (finding,) = refusal.value.findings
    cards = cards_in(laid_out(path, card=finding.argument.value, **options))
    widths = sorted(each.width for each in cards if "hull-1" in boxes_in([each]))
    poker = 61 - options.get("undersize", 0)
    assert (widths[:2], len(widths)) == ([poker, poker], 3)


def test_the_print_screen_offers_the_larger_card(player, folder):
    (folder / "red.yaml").write_text(json.dumps(mixed_fleet(HUGE)))
    player.go("print", files="red.yaml", card="poker")
    (offer,) = player.part("preview").having("data-set")
    player.view(**json.loads(offer["data-set"]))
    assert player.part("preview").having("data-load")


# Words


@pytest.mark.parametrize(
    "fire",
    [
        {"to_hit": "4 if beam else target.hull"},
        {"to_hit": "target.hull"},
        {"dice": "1 + range // 6"},
        {"hit": "1 if d6 >= target.hull else 0"},
        {"times": "target.hull"},
        {"save": "target.hull"},
    ],
)
def test_an_authors_words_stand_for_any_formula(saved, fire):
    gun = {"options": {"beam": False}, "fire": {"range": 12, "says": "Ask the umpire."} | fire}
    game = {"keys": {"hull": {"range": "3-6"}}, "systems": {"gun": gun}}
    preview = laid_out(saved({"hull": 4, "systems": ["gun"]}, game), only=["cards", "reference"])
    text = text_of(each.frame for page in preview.pages for each in page.placements)
    assert text.count("Ask the umpire.") == 2
    assert not re.search("its hull| if .* else |//", text)


@pytest.mark.parametrize(
    ("system", "cell"),
    [("gun", "12 1 below 1 Gun: To hit: the target’s hull."), ("gun beam", "12 1 4+ 1")],
)
def test_a_formula_shows_only_the_branch_that_the_weapon_takes(saved, system, cell):
    gun = {
        "options": {"beam": False},
        "fire": {"range": 12, "to_hit": "4 if beam else target.hull"},
    }
    game = {"keys": {"hull": {"range": "3-6"}}, "systems": {"gun": gun}}
    assert cell in text_of(cards_in(laid_out(saved({"hull": 4, "systems": [system]}, game))))


@pytest.mark.parametrize(
    ("weapons", "rule"),
    [
        (["beam-1", "submunition F"], "Each 6 rolls again"),
        (["beam-1", "pulse-torpedo F"], "Beam: each 6 rolls again"),
        (["beam-1", "needle-beam F"], "Beam: each 6 rolls again"),
        (["graser-1 F", "graser-1 F no-rerolls", "pulse-torpedo F"], "Graser 1: each 6"),
    ],
)
def test_the_rule_for_a_6_names_the_weapons_that_it_is_true_of(saved, weapons, rule):
    ship = SLOOP | {"mass": 60, "hull": 18, "systems": [*weapons, "fire-control"]}
    assert rule in text_of(cards_in(laid_out(saved(ship))))


# Spent boxes


def filled_over_boxes(frame):
    return [style for style in flatten(frame).shapes if style.fill and style.layer > BOX.layer]


@pytest.mark.parametrize("glyph", glyphs())
def test_nothing_solid_hides_the_hatching_of_a_lost_symbol(glyph):
    assert filled_over_boxes(Mount(Symbol(f"circle {glyph}"), "a-1", struck=True)(Look())) == []


@pytest.mark.parametrize(("spent", "hearts"), [([], 2), (["er 1"], 1), (["er 1-2"], 0)])
def test_a_spent_salvo_of_any_type_is_hollow(saved, spent, hearts):
    design = SLOOP | {"ftl": False, "systems": ["salvo-launcher FP F FS", "magazine mass=6"]}
    design |= {"loadout": ["2x salvo er"]}
    fleet = fleet_of(design, {"damage": {"spent": {"salvo": spent}}})
    (card,) = cards_in(laid_out(saved(fleet), force=True))
    marks = flatten(card)
    salvoes = [(x, y) for x, y, box in marks.boxes if box.name in ("salvo-1", "salvo-2")]
    solids = [(x, y) for x, y, _ in marks.shapes[SOLID]]
    assert sum(math.dist(a, b) < 1 for a in salvoes for b in solids) == hearts
