"""What a game file's charts, thresholds and effects do to a ship, and what its players are told."""

import json

import pytest

from tests.support.table import Table, refused
from tests.support.worked import Referee, keys

HULL = {"boxes": 4, "destroys": True}
GAME = {
    "kind": "game",
    "game": "boats",
    "name": "Boats",
    "arcs": ["F", "S", "A", "P"],
    "keys": {"size": {"range": "1-9", "default": 4}},
    "charges": {"size": {"cost": "ship.size"}},
    "systems": {
        "gun": {"arcs": 1, "cost": 2, "fire": {"range": 9}},
        "mortar": {"cost": 3, "fire": {"range": 9, "dice": 2}},
        "pump": {"cost": 1},
    },
    "tracks": {"hull": HULL, "crew": {"boxes": 3}, "oars": {"boxes": 2}},
    "effects": {"leak": {"boxes": 2}},
}


def tracks(**changes):
    return {"tracks": GAME["tracks"] | changes}


def always(row, **chart):
    """A chart with one row."""
    return {"rows": [{"rolls": "1-6"} | keys(row)]} | chart


def battle(damage="", systems=("gun F", "gun A", "pump"), **changes):
    ship = {"systems": list(systems), "damage": keys(damage)}
    files = {"boats.yaml": json.dumps(GAME | changes)}
    return Table("boats.yaml", {"Red": {"systems": ["mortar"]}}, {"Blue": ship}, files=files)


def told(table):
    return " ".join(line for entry in table.log for line in entry.lines)


@pytest.mark.parametrize(
    ("row", "before", "after"),
    [
        ("marks: crew", "", "crew: 3"),
        ("marks: crew, boxes: 2", "", "crew: 2"),
        ("marks: crew, boxes: damage - 3", "", ""),
        ("marks: leak", "", "out: [leak]"),
        ("marks: leak, boxes: 2", "", "out: [leak, leak]"),
        ("marks: leak, boxes: 2", "out: [leak]", "out: [leak, leak]"),
        ("marks: leak, then: hull", "out: [leak, leak]", "hull: 3, out: [leak, leak]"),
        ("marks: gun, then: hull", "out: [gun]", "out: [gun, gun#2]"),
        ("marks: weapon", "out: [gun]", "out: [gun, gun#2]"),
        ("marks: crew", "crew: 3", "crew: 3"),
    ],
)
def test_a_chart_that_is_rolled_per_hit_takes_three_points_on_one_roll(row, before, after):
    table = battle(before, chart=always(row, per="hit"))
    table.hit("Blue", 3, dice="1")
    assert table.damage("Blue") == keys(after)


@pytest.mark.parametrize(("before", "after"), [(1, "oars: 2, crew: 2"), (2, "oars: 2, crew: 3")])
def test_a_tracks_own_overflow_comes_before_the_rows(before, after):
    chart = always("marks: oars, then: hull", per="hit")
    table = battle(f"oars: {before}", chart=chart, **tracks(oars={"boxes": 2, "then": "crew"}))
    table.hit("Blue", 3, dice="1")
    assert table.damage("Blue") == keys(after)


@pytest.mark.parametrize(("before", "is_told"), [("crew: 2", False), ("crew: 3", True)])
def test_players_are_told_when_nothing_is_left_to_mark(before, is_told):
    table = battle(before, chart=always("marks: crew"))
    table.hit("Blue", 1, dice="1")
    assert ("No crew is left" in told(table)) == is_told


def test_a_row_hits_any_side_unless_it_says_otherwise():
    table = battle(systems=["gun A"], chart=always("marks: gun"))
    table.hit("Blue", 1, dice="1", side="F")
    assert table.damage("Blue") == {"out": ["gun"]}


EIGHT = "N NE E SE S SW W NW"


@pytest.mark.parametrize(
    ("arcs", "facings", "side", "bearing"),
    [
        (EIGHT, "bow right stern left", "bow", "NW N NE"),
        (EIGHT, "bow right stern left", "right", "NE E SE"),
        (EIGHT, "bow right stern left", "left", "SW W NW"),
        (EIGHT, "bow right left", "left", "S SW W"),
        (EIGHT, "bow stern", "stern", "E SE S SW W"),
        ("F S A P", "bow beam stern back", "b", None),
        ("F S A P", "bow beam stern back", "s", "A"),
    ],
)
def test_this_side_hits_what_bears_on_the_facing_or_all_round(arcs, facings, side, bearing):
    arcs = arcs.split()
    systems = ["mortar", *(f"gun {arc}" for arc in arcs)]
    chart = always("marks: weapon, this_side: yes")
    table = battle(systems=systems, arcs=arcs, facings=facings.split(), chart=chart)
    if bearing is None:  # three facings share that initial
        with refused("side"):
            table.hit("Blue", 1, side=side)
        return
    table.hit("Blue", 1, side=side)
    table.roll("1")
    guns = {f"gun#{arcs.index(arc) + 1}".removesuffix("#1") for arc in bearing.split()}
    assert set(table.asked.options) == {"mortar", *guns}


def test_with_no_side_struck_any_system_is_on_this_side():
    each_turn = keys("marks: gun, this_side: yes")
    table = battle("out: [leak]", ["gun A"], effects={"leak": {"each_turn": each_turn}})
    table.next_turn(dice="")
    assert table.damage("Blue") == {"out": ["gun", "leak"]}


@pytest.mark.parametrize(
    ("row", "cause"), [("name: Magazine", "Magazine"), ("text: Boom", "That is the end")]
)
def test_a_row_that_destroys_gives_its_name_and_marks_no_more(row, cause):
    table = battle(chart=always(f"{row}, destroys: yes, marks: [leak, crew], then: pump"))
    table.hit("Blue", 2, dice="1")
    assert (table.losses, table.damage("Blue")) == (["Blue"], {})
    assert f"{cause}: " in table.log[-1].lines[-1]


def test_a_wreck_takes_no_further_hits():
    table = battle(chart=always("destroys: yes"))
    table.attack("Red", "Blue", 1, dice="1 1  1")
    assert table.losses == ["Blue"]


def test_a_wreck_sets_off_nothing_more():
    thresholds = {"breach": keys("at: 1, destroys: yes"), "list": keys("at: 2, text: She lists.")}
    hull = HULL | {"then": "crew"}
    table = battle(thresholds=thresholds, **tracks(hull=hull))
    table.hit("Blue", 6, dice="")
    assert table.damage("Blue") == {"hull": 4}
    assert "She lists" not in told(table)
    assert told(table).count("is destroyed") == 1


@pytest.mark.parametrize(
    ("row", "result"),
    [
        ("name: Raked, marks: crew", "Raked"),
        ("marks: [crew, oars]", "Crew, oars"),
        ("marks: crew, roll: luck", "Crew, luck"),
        ("destroys: yes", "Destroyed"),
        ("text: A splash", "A splash"),
        ("", "No effect"),
    ],
)
def test_a_roll_is_told_by_its_rows_name_or_else_by_what_it_does(row, result):
    table = battle(chart=always(row), charts={"luck": always("")})
    table.hit("Blue", 1, dice="2 3" if "luck" in row else "2")
    assert f"Damage: rolled 2: {result}." in table.log[-1].lines


@pytest.mark.parametrize(
    ("changes", "dice", "after", "words"),
    [
        ({"thresholds": {"holed": keys("at: 1, marks: crew, text: Bail")}}, "", 1, "Holed: Bail"),
        ({"charts": {"star": always("marks: crew")}}, "5", 1, "Star: rolled 5"),
        ({}, "", 0, "marked as star"),
    ],
)
def test_a_special_box_is_told_and_counts_as_one_point(changes, dice, after, words):
    table = battle(**changes, **tracks(hull=HULL | {"marks": {"star": [2]}}))
    table.hit("Blue", 3, dice=dice)
    assert table.damage("Blue").get("crew", 0) == after
    assert words in told(table)


@pytest.mark.parametrize(
    ("effect", "dice", "lines"),
    [
        ("each_turn: {text: Bail}", "", ["The leak goes on: Bail."]),
        ("ends_on: 5", "4", ["Rolled 4: the leak goes on."]),
        ("text: It drips", "", []),
    ],
)
def test_an_effect_that_acts_or_may_end_is_told_each_turn(effect, dice, lines):
    table = battle("out: [leak]", effects={"leak": keys(effect)})
    table.next_turn(dice=dice)
    assert [line for entry in table.log for line in entry.lines] == lines


def test_the_last_boxes_are_the_first_to_clear():
    oars = {"boxes": 2, "recovers": 1}
    table = battle(
        "oars: 2, out: [leak, leak]",
        effects={"leak": {"boxes": 2, "ends_on": 5}},
        **tracks(oars=oars),
    )
    table.next_turn(dice="6 1")
    assert table.damage("Blue") == {"oars": 1, "out": ["leak"]}
    table.clear("Blue", "leak-1")
    assert table.damage("Blue") == {"oars": 1}
    assert table._state("Blue").ship.struck("oars") == {1}


def test_a_dial_with_nothing_to_count_stays_at_0():
    table = battle("oars: 2", dials={"speed": {"most": "left.oars - 1", "start": 1}})
    assert table.dials("Blue") == {"speed": 0}


@pytest.fixture
def game(hullbox, write):
    def referee(**changes):
        return Referee(hullbox, write, write("boats.yaml", GAME | changes))

    return referee


def test_a_track_that_mends_is_cleared_after_a_battle(game):
    referee = game(**tracks(oars={"boxes": 2, "mends": True, "each_facing": True}))
    assert referee.after_battle({}, "oars-f: 1, oars-a: 2, crew: 1") == {"crew": 1}


DOOM = {"doom": always("destroys: yes")}


@pytest.mark.parametrize(
    ("row", "changes", "points"),
    [
        ("marks: leak, then: hull", {}, 2 + 4),
        ("marks: gun, then: hull", {}, 3 + 4),
        ("marks: oars", tracks(oars={"boxes": 2, "then": "hull"}), 2 + 4),
        ("marks: oars", {"thresholds": {"end": keys("track: oars, at: 2, destroys: yes")}}, 2),
        (
            "marks: oars",
            {"thresholds": {"end": keys("track: oars, at: 2, marks: hull, boxes: 4")}},
            2,
        ),
        (
            "marks: oars",
            {"thresholds": {"end": keys("track: oars, at: 2, roll: doom")}, "charts": DOOM},
            2,
        ),
    ],
)
def test_survival_counts_all_that_stands_between_a_ship_and_its_end(game, row, changes, points):
    profile = game(chart=always(row), **changes).profile({"systems": ["3x gun F"]})
    assert profile["survival"] == [1] * points + [0]
