"""What Sky Galleons' players are told, and which guns count towards firepower."""

import pytest

from tests.support.table import Table
from tests.support.worked import Referee, by_range, keys

# Five rows of two boxes. The heavy gun has the first two gunners, and the Hotchkiss the third.
SHIP = {
    "hull": 2,
    "propulsion": "steam",
    "engine": 2,
    "systems": ["ram", "heavy-gun F", "hotchkiss-1 F A"],
}
NO_CREW = "bridge: 4, deck: 2, manoeuvre: 2, gunners: 3"


@pytest.fixture
def game(hullbox, write):
    return Referee(hullbox, write, "sky-galleons")


def battle(damage=""):
    return Table("sky-galleons", {"Red": SHIP}, {"Blue": SHIP | {"damage": keys(damage)}})


@pytest.mark.parametrize(
    ("before", "roll", "words"),
    [
        (NO_CREW, 3, "Rolled 3: there is no crew left"),
        ("out: [heavy-gun]", 5, "Rolled 5: a gun is hit"),
        ("out: [heavy-gun, hotchkiss-1]", 5, "Rolled 5: there is no gun left"),
        ("", 6, "Rolled 6: a critical hit"),
    ],
)
def test_each_location_is_told(before, roll, words):
    table = battle(before)
    table.hit("Blue", 1, dice=roll)
    assert words in table.log[-1].lines[0]


@pytest.mark.parametrize(("hull", "lines"), [(0, []), (1, ["The ceiling falls to High."])])
def test_a_fall_of_the_ceiling_is_told(hull, lines):
    table = battle(f"hull: {hull}")
    table.hit("Blue", 1, dice="1")
    assert table.log[-1].lines[1:] == lines


def test_an_attack_is_logged_with_its_hits_and_its_damage():
    table = battle()
    table.attack("Red", "Blue", 2, "heavy-gun", dice="3 1")
    entry = table.log[-1]
    assert entry.title.endswith("for 2")
    assert "needing 3: 1 hit" in entry.lines[0]
    assert "takes 1 hit" in entry.lines[1]


def test_the_end_of_a_turn_says_that_shots_are_back(game, hullbox):
    game.launch(SHIP, "spent: {hotchkiss-1-shot: 1}")
    assert "all their shots again" in hullbox("repair", "f.yaml", "--end-turn").out


def test_the_form_asks_for_shots_only_of_a_gun_that_has_several():
    red = SHIP | {"systems": ["heavy-gun F", "sweeper F"]}
    plan = Table("sky-galleons", {"Red": red}, {"Blue": SHIP})._plan("Red", "Blue", 1)
    assert {gun.key: gun.amount_key for gun in plan.weapons} == {
        "heavy-gun": "",
        "sweeper": "shots",
    }


@pytest.mark.parametrize("gun", ["ram", "hotchkiss-1 shots=0", "hotchkiss-1 shots=4"])
def test_a_gun_fires_from_one_shot_to_its_rate(game, gun):
    assert game.attack("fire", gun, 1, "", "--seed 1").status == 2


@pytest.mark.parametrize(
    ("figures", "armour", "damage", "words"),
    [
        ("damage: 4, penetration: '2'", 2, 4, ""),
        ("damage: 4, penetration: '2'", 3, 2, "cuts each hit to 2"),
        ("damage: 4", 0, 4, ""),
        ("damage: 4", 3, 4, "not known"),
        ("damage: 0", 3, 1, "only crew"),
    ],
)
def test_players_are_told_what_armour_does(game, figures, armour, damage, words):
    house = game.rules(systems={"bombard": keys(f"arcs: 1-4, range: [3], {figures}")})
    aim = f"armour={armour}", house
    result = game.fire("bombard", 1, "6", *aim)
    assert result["damage"] == {"T": damage}
    remarks = [event["text"] for event in result["events"][1:]]
    assert [words in remark for remark in remarks] == ([True] if words else [])
    assert bool(game.odds("bombard", 1, *aim).get("note")) == (words == "not known")


@pytest.mark.parametrize(
    ("damage", "means"),
    [
        ("gunners: 1", "10/3 10/3 5/3 5/3"),
        ("gunners: 2", "2 2 1 1"),
        ("gunners: 3", "0"),
    ],
)
def test_firepower_leaves_out_a_gun_with_no_gunners(game, damage, means):
    assert game.profile(SHIP, damage)["firepower"]["F"] == by_range(1, means)


def test_a_gun_that_needs_no_gunners_fires(game):
    design = SHIP | {"rules": [{"systems": {"heavy-gun": {"crew": 0}}}]}
    assert game.profile(design, "gunners: 1")["firepower"]["F"] == by_range(1, "4/3 4/3 2/3 2/3")


def test_firepower_names_the_ram_as_left_out(game):
    assert game.profile(SHIP)["left_out"] == ["ram"]
