"""What Delta Vector's players are told and asked, and what a row at half fire has left."""

import pytest

from tests.support.table import Table
from tests.support.worked import Referee, by_range, keys

SHIP = {"thrust": 6, "evasion": 4, "defence": 4, "shields": 2, "systems": ["2x cannon"]}
MODULAR = SHIP | {"chart": "modular", "size": "destroyer"}


@pytest.fixture
def game(hullbox, write):
    return Referee(hullbox, write, "delta-vector")


def battle(damage="", design=SHIP):
    return Table("delta-vector", {"Red": design | {"damage": keys(damage)}}, {"Blue": SHIP})


def told(table):
    return " ".join(table.log[-1].lines)


@pytest.mark.parametrize(
    ("flags", "dice", "account"),
    [
        ("", "6 3 6", "6 on d10 against 4: 2 hits, rolling 3 6 against 4: 2 chart rolls."),
        ("", "4", "4 on d10 against 4: 0 hits: 0 chart rolls."),
        ("--resolution margin", "7", "7 on d10 against 4: 3 chart rolls."),
    ],
)
def test_a_shot_is_told_with_all_its_dice(game, flags, dice, account):
    (event,) = game.fire("cannon", 9, dice, "", flags)["events"]
    assert event["text"] == f"Cannon: rolled {account}"


def test_a_shot_that_is_out_of_range_rolls_nothing(game):
    (event,) = game.fire("cannon", 19, "")["events"]
    assert "out of range" in event["text"]


@pytest.mark.parametrize(
    ("design", "before", "dice", "words"),
    [
        (MODULAR | {"systems": ["thrusters", "hull"]}, "", "8", "Rolled 8: superficial"),
        (SHIP, "", "6", "Rolled 6: sensors loses 1 box"),
        (SHIP, "sensors: 2", "6", "Rolled 6: sensors is full, so thrusters loses 1 box"),
        (SHIP, "turrets: 1", "2 5", "Rolled 5: no explosion"),
    ],
)
def test_each_roll_on_the_chart_is_told(design, before, dice, words):
    table = battle(before, design)
    table.hit("Red", 1, dice=dice)
    assert words in told(table)


@pytest.mark.parametrize(
    ("choice", "words"), [("thrust", "thrust is halved"), ("shields", "shields are halved")]
)
def test_the_owner_is_told_what_was_halved(choice, words):
    table = battle()
    table.hit("Red", 1)
    table.roll("5")
    table.choose(choice)
    assert words in told(table)


def test_only_one_thing_is_ever_halved():
    table = battle("power: 1, out: [half-thrust]")
    table.hit("Red", 1, dice="6")
    assert table.damage("Red") == {"power": 1, "sensors": 1, "out": ["half-thrust"]}


@pytest.mark.parametrize(
    ("damage", "distance", "firing"),
    [("", 18, ["cannon", "cannon#2"]), ("", 19, []), ("turrets: 1", 18, ["cannon"])],
)
def test_a_cannon_reaches_just_18(damage, distance, firing):
    assert battle(damage).firing("Red", "Blue", distance) == firing


def test_half_fire_is_half_of_the_weapons_that_are_in_range():
    table = battle("turrets: 1", SHIP | {"systems": ["2x cannon", "2x shotgun"]})
    assert table.firing("Red", "Blue", 12) == ["cannon"]


def test_a_module_that_is_knocked_out_is_no_part_of_half_fire():
    design = MODULAR | {"systems": ["3x cannon", "thrusters", "hull"]}
    table = battle("cannon: 1, cannon#2: 1, cannon#3: 2", design)
    assert table.firing("Red", "Blue", 9) == ["cannon"]


def test_the_catalogue_gives_a_weapons_range(hullbox):
    lines = hullbox("catalogue", "delta-vector").out.splitlines()
    assert "18" in next(line for line in lines if line.startswith("  cannon ")).split()


@pytest.mark.parametrize(
    ("design", "damage", "mean"),
    [
        (SHIP, "", "1.5"),
        (SHIP, "turrets: 1", "0.75"),
        (SHIP, "weapon-bay: 1", "1.5"),
        (SHIP | {"chart": "odds-evens"}, "weapons: 1", "0.75"),
        (SHIP | {"chart": "batteries"}, "primary: 1", "0.75"),
        (MODULAR | {"systems": ["2x cannon", "hull"]}, "cannon: 1, cannon#2: 1", "0.75"),
    ],
)
def test_firepower_counts_half_of_a_row_at_half_fire(game, design, damage, mean):
    # A light cannon makes 1.5 hits, of 1/2 a roll each, out to 18.
    assert game.profile(design, damage)["best_firepower"] == by_range(6, f"{mean} " * 3)


RAM = {"family": "kinetic", "hit": "d10", "damage": "d6"}


@pytest.mark.parametrize("missing", RAM)
def test_a_weapon_needs_a_family_and_both_its_dice(game, missing):
    house = game.rules(systems={"ram": {key: RAM[key] for key in RAM if key != missing}})
    assert game.attack("odds", "ram", 0, "", house).status == 2


def test_a_weapon_that_must_touch_is_priced_by_its_fire_there(game):
    rules = [{"systems": {"ram": {"like": "cannon", "range": [0]}}}]
    unarmed, armed = (
        game.profile(SHIP | {"rules": rules, "systems": systems})["cost"]
        for systems in ([], ["ram"])
    )
    assert armed - unarmed == 12 * 0.75
