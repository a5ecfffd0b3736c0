"""The second edition and Cross Dimensions. Each expected figure is worked out in its comment."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import designer

SECOND = {"game": "full-thrust", "edition": "second-edition", "name": "Old"}
CROSS = {"game": "full-thrust", "edition": "cross-dimensions", "name": "New"}


@pytest.fixture
def checked(hullbox, write):
    def run(rules, **keys):
        result = hullbox("check", write("s.yaml", rules | keys), "--json")
        return result.json["designs"][0] | {"faults": result.faults}

    return run


@pytest.fixture
def duel(hullbox, write):
    """A fleet's first ship attacks its second."""

    def run(firer, target, *options):
        designs = [firer | {"name": "Firer"}, target | {"name": "Target"}]
        fleet = {"game": "full-thrust", "name": "F", "designs": designs}
        write("f.yaml", fleet | {"ships": ["Firer", "Target"]})
        result = hullbox("attack", "f.yaml", "F1", "f.yaml", "F2", *options)
        assert result.status == 0, result.err
        return hullbox("check", "f.yaml", "--json").json["fleets"][0]["ships"][1]["damage"]

    return run


@pytest.mark.parametrize(
    ("keys", "cost", "room", "rows"),
    [
        ({"mass": 18, "thrust": 5}, 36 + 18 + 23, 9, [4, 5]),  # a drive of 22.5 goes up
        ({"mass": 19, "thrust": 5}, 38 + 19 + 48, 10, [3, 3, 4]),
        ({"mass": 37, "thrust": 3}, 74 + 37 + 111, 19, [4, 5, 5, 5]),
        ({"mass": 14, "thrust": 2, "ftl": False}, 28 + 7, 11, [3, 4]),
        ({"mass": 45, "thrust": 1, "civilian": True}, 68 + 45 + 45, 5, [3, 3, 3, 3]),
        ({"mass": 101, "thrust": 1}, 202 + 101 + 202, 51, [10, 10, 10, 10, 11]),
        ({"mass": 20, "civilian": True, "systems": ["tug"]}, 30 + 60, 2, [1, 2, 2]),
    ],
)
def test_the_second_editions_hulls_and_drives(checked, keys, cost, room, rows):
    design = checked(SECOND, **keys)
    assert (design["cost"], design["mass"]["limit"], design["faults"]) == (cost, room, [])
    assert design["tracks"]["hull"]["rows"] == rows


@pytest.mark.parametrize(("mass", "free"), [(18, 1), (19, 2), (37, 3), (149, 3), (150, 4)])
def test_free_fire_controls_are_on_the_card_and_a_listed_one_is_extra(mass, free):
    def controls(*systems):
        text = json.dumps(SECOND | {"mass": mass, "systems": systems})
        (card,) = designer.Document(text).draw().values()
        return card.count('data-box="fire-control')

    assert (controls(), controls("fire-control")) == (free, free + 1)


def test_a_bay_comes_with_fighters_and_a_loadout_pays_the_difference(checked, tmp_path):
    carrier = {"mass": 40, "systems": ["2x fighter-bay"]}
    assert checked(SECOND, **carrier)["loaded_cost"] == 80 + 40 + 2 * 20
    assert checked(SECOND, **carrier, loadout=["fighters torpedo"])["loaded_cost"] == 160 + 18
    (card,) = designer.Document((tmp_path / "s.yaml").read_text("utf-8")).draw().values()
    assert card.count('data-box="fighters-') == 12


@pytest.mark.parametrize(
    ("keys", "rule"),
    [
        ({"systems": ["a-battery S A"]}, "bad-arcs"),
        ({"systems": ["b-battery P S"]}, "bad-arcs"),
        ({"systems": ["pulse-torpedo P"]}, "bad-arcs"),
        ({"systems": ["fighter-bay"]}, "not-allowed"),
        ({"systems": ["beam-1"]}, "not-allowed"),
        ({"systems": ["6x a-battery F"]}, "over-mass"),
        ({"civilian": True, "systems": ["b-battery F"]}, "not-allowed"),
        ({"armour": 2}, "not-allowed"),
        ({"hull": 9}, "not-allowed"),
        ({"thrust": 9}, "bad-thrust"),
        ({"faction": "kravak"}, "not-allowed"),
    ],
)
def test_what_the_second_edition_forbids(checked, keys, rule):
    assert checked(SECOND, mass=30, **keys)["faults"] == [rule]


def test_a_fleet_book_ship_still_needs_its_hull(hullbox, write):
    result = hullbox("check", write("s.yaml", {"game": "full-thrust", "name": "A", "mass": 9}))
    assert (result.status, '"hull" is missing' in result.err) == (2, True)


GUNSHIP = SECOND | {"mass": 20, "systems": ["a-battery P F S"]}


@pytest.mark.parametrize(("screen", "lost"), [(0, 1 + 1 + 2), (1, 1 + 2), (2, 1 + 1), (3, 1)])
def test_second_edition_beams_meet_three_levels_of_screen_and_never_reroll(duel, screen, lost):
    target = SECOND | {"mass": 60, "systems": [f"screen-{screen}"] if screen else []}
    assert duel(GUNSHIP, target, "--range", 12, "--dice", "4,5,6")["hull"] == lost


def test_an_escort_fails_on_4_after_its_first_row(duel):
    escort = SECOND | {"mass": 10, "thrust": 4, "systems": ["2x pdaf"]}  # rows of 2 and 3
    damage = duel(GUNSHIP, escort, "--range", 30, "--arc", "port", "--dice", "6,4,3,1,1,1")
    assert (damage["hull"], damage["out"]) == (2, ["pdaf"])


@pytest.mark.parametrize(
    ("system", "mass", "cost"),
    [
        ("beam-2 FS AS AP FP", 3, 9),
        ("beam-3 FS AS AP FP", 6, 18),  # as three arcs
        ("graser-1 FS AS AP FP", 4, 16),
        ("graser-4 F FS", 84, 336),
        ("pulse-torpedo F", 4, 12),
        ("pulse-torpedo-3 FS AS AP FP", 24, 72),  # (3 + 3) x 4
        ("missile er", 3, 9),
        ("salvo-rack FP F FS two-stage", 6, 24),
        ("screen-2 advanced", 30, 120),  # 15% of 200
        ("sensors-2", 4, 16),
        ("ecm-2", 6, 24),
        ("tug tows=41", 9, 18),
        ("jump-gate moves=95", 10, 20),
    ],
)
def test_the_prices_of_cross_dimensions(checked, system, mass, cost):
    design = checked(CROSS, mass=200, hull=20, systems=[system, "fire-control"])
    assert design["faults"] == []
    assert (design["mass"]["used"], design["cost"]) == (
        20 + 20 + 1 + mass,
        200 + 40 + 40 + 4 + cost,
    )


@pytest.mark.parametrize(
    ("keys", "rule"),
    [
        ({"mass": 41}, "bad-mass"),
        ({"systems": ["pds", "scattergun"]}, "not-allowed"),
        ({"systems": ["screen-1", "screen-1 advanced"]}, "not-allowed"),
        ({"systems": ["beam-2 AP FP F FS"]}, "bad-arcs"),
        ({"mass": 90, "systems": ["nova-cannon"]}, "not-allowed"),
        ({"hull_rows": 5}, "bad-rows"),
    ],
)
def test_what_cross_dimensions_forbids(checked, keys, rule):
    assert checked(CROSS, **{"mass": 40, "hull": 12} | keys)["faults"] == [rule]


def test_each_layer_of_armour_takes_half_of_what_reaches_it(duel):
    firer = CROSS | {"mass": 60, "hull": 12, "systems": ["pulse-torpedo-2 F", "fire-control"]}
    target = CROSS | {"mass": 100, "hull": 40, "armour": [8, 8]}
    damage = duel(firer, target, "--range", 5, "--dice", "2,6,5")  # of 11: 6, then 3, and 2 left
    assert damage["hull"] == 2


@given(st.integers(2, 400), st.booleans())
def test_second_edition_rows_share_the_boxes_with_the_longer_last(mass, has_ftl):
    text = json.dumps(SECOND | {"mass": mass, "ftl": has_ftl})
    rows = designer.Document(text).check().as_json()["designs"][0]["tracks"]["hull"]["rows"]
    assert (sum(rows), rows) == ((mass + 1) // 2, sorted(rows))
    assert rows[-1] - rows[0] <= 1
