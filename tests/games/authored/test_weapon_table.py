"""A game file's card gives figures and words for its formulas, and never the formulas."""

import re

import pytest

from designer import HullboxError
from designer.files.shipped import FLEETS
from tests.support.pages import printed

GAME = {
    "kind": "game",
    "game": "odd",
    "facings": ["bow", "stern"],
    "keys": {
        "size": {"range": "1-6", "default": 2},
        "tons": {"range": "1+", "default": 50},
        "armour": {"range": "0-3", "default": 1},
        "belt": {"range": "0-4", "default": 1, "each_facing": True},
        "plating": {"choices": {"wood": {"hard": 0}, "iron": {"hard": 1}}, "default": "iron"},
        "traits": {"choices": ["stealthy", "huge"], "several": True},
        "cloaked": {"default": False},
    },
    "figures": {"speed": 4, "build": '"stout"'},
    "tracks": {"hull": {"boxes": 9, "destroys": True}},
}
FORMULA = re.compile(r"\b(target|firer|ship)\.\w|\b(min|max|ceil)\(| if .{1,30} else |//|[<>=*{\[]")


@pytest.fixture
def pages(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def pages(fire, **keys):
        systems = {
            "gun": {"fire": {"range": 12, "to_hit": 4} | fire},
            "rod": {"gives": {"rods": 1}},
        }
        write("odd.yaml", GAME | {"systems": systems} | keys)
        ship = write("ship.yaml", {"game": "odd.yaml", "name": "Tub", "systems": ["gun"]})
        return [printed(ship, page) for page in ("cards", "reference")]

    return pages


@pytest.mark.parametrize(
    ("fire", "row", "note"),
    [
        ({"to_hit": "4 + target.rods"}, "1 4+ 1", "−1 to hit for each rod on the target."),
        (
            {"to_hit": ["3 + target.speed // 2", "5 + target.speed // 2"]},
            "1 3+/5+ 1",
            "Gun: −1 to hit for every 2 points of the target’s speed.",
        ),
        ({"to_hit": [3, "4 + target.speed"]}, "1 3+/4+ 1", "At range 6–12: −1 to hit for each"),
        (
            {"to_hit": "9 - target.speed", "under": True, "die": "d20"},
            "d20 9 or less 1",
            "−1 to hit for each point of the target’s speed.",
        ),
        ({"to_hit": "target.size"}, "1 below 1", "To hit: the target’s size."),
        ({"to_hit": "1 + target.speed"}, "1 1+ 1", "−1 to hit for each point"),
        ({"to_hit": "8 - firer.speed"}, "1 4+ 1", ""),
        (
            {"to_hit": "4 + target.plating.hard"},
            "1 4+ 1",
            "−1 to hit if the target’s plating is iron",
        ),
        (
            {"to_hit": '4 - ("huge" in target.traits)'},
            "1 4+ 1",
            "+1 to hit if the target is marked huge",
        ),
        (
            {"to_hit": "4 + 2 * target.cloaked"},
            "1 4+ 1",
            "−2 to hit if the target is marked cloaked",
        ),
        ({"to_hit": '4 - (target.build == "stout")'}, "1 4+ 1", "the target’s build is stout."),
        ({"to_hit": '4 + target.count("gun")'}, "1 4+ 1", "−1 to hit for each gun on the target."),
        ({"to_hit": "4 - (target.tons > 900)"}, "1 4+ 1", "the target’s tons is 901 or more."),
        ({"to_hit": "4 + (range > 9)"}, "1 4+ 1", "−1 to hit at range 10–12."),
        ({"band": 6, "dice": "1 + (distance <= 6)"}, "2/1 4+ 1", ""),
        ({"dice": "6 // target.speed"}, "6 4+ 1", "speed — 2: −3; 3: −4; 4–6: −5; 7 or more: −6."),
        (
            {"hit": '2 if facing == "stern" else 1'},
            "1 4+ 1",
            "+1 to damage if the side struck is stern",
        ),
        (
            {"hit": "max(0, d6 - target.belt)"},
            "1 4+ d6",
            "each point of the target’s belt on that side",
        ),
        ({"hit": "5 - target.belt.bow"}, "1 4+ 5", "each point of the target’s bow belt."),
        ({"hit": "2 * d4"}, "1 4+ 2 × d4", ""),
        ({"hit": "roll - 1", "to_hit": 2}, "1 2+ the roll−1", ""),
        ({"hit": "d3 + (roll == 6)"}, "1 4+ d3", "+1 to damage if the roll to hit is 6."),
        (
            {"hit": "1 if d6 > 2 * target.armour else 0", "times": 3},
            "1 4+ below",
            "damage is rolled 3 times and added. Damage, by the target’s armour — "
            "0: 1; 1: 1 on a d6 of 3+; 2: 1 on a d6 of 5+; 3: 0.",
        ),
        ({"times": "1 + target.armour"}, "1 4+ 1", "+1 to how often damage is rolled for each"),
        (
            {"save": "max(1, 7 - 2 * target.armour)"},
            "1 4+ 1",
            "The target’s save, by the target’s armour — 0: none; 1: 5+; 2: 3+; 3: 1+.",
        ),
        (
            {"save": "4 - 2 * target.armour"},
            "1 4+ 1",
            "The target’s save, by the target’s armour — 0: 4+; 1: 2+; 2–3: 1+.",
        ),
        (
            {"dice": "target.armour * target.size * target.speed"},
            "below 4+ 1",
            "Dice depends on",
        ),
    ],
)
def test_a_weapon_has_its_usual_figures_and_words_for_what_changes_them(pages, fire, row, note):
    for text in pages(fire):
        assert re.search(rf"Gun (6/)?12 {re.escape(row)}", text)
        assert note in text
        assert ("Gun:" in text) == bool(note)
        assert not FORMULA.search(text)


@pytest.mark.parametrize(
    ("boxes", "words"),
    [
        ("damage", "the damage"),
        ("2 * damage", "2 for each point of the damage"),
        ("damage + 1", "1, +1 for each point of the damage"),
        ("ceil(damage / 2)", "1 for every 2 points of the damage, or part of that"),
        ("ship.size + 1", "3"),
    ],
)
def test_a_chart_says_how_many_boxes_are_marked(pages, boxes, words):
    chart = {"per": "hit", "rows": [{"rolls": "1-6", "marks": "hull", "boxes": boxes}]}
    assert all(f"Hull × {words}" in text for text in pages({}, chart=chart))


@pytest.mark.parametrize("key", ["dice", "to_hit", "hit", "save", "times"])
@pytest.mark.parametrize(
    "formula",
    ["target", "target.size.big", "target.plating", "target.belt.keel", "1 // (target.size * 0)"],
)
def test_a_formula_that_fails_for_every_target_is_reported_at_its_line(pages, key, formula):
    with pytest.raises(HullboxError, match=r"odd.yaml:\d+.*bad-formula"):
        pages({key: formula})


@pytest.mark.parametrize("fleet", ["broadsides/trade-wind-squadron", "ironclads/estuary-flotilla"])
def test_no_sample_prints_a_formula(fleet):
    assert not FORMULA.search(printed(FLEETS / f"{fleet}.yaml", "cards", "reference"))
