"""What Talon's players are told and reminded of, and the odds against a stand-in."""

import pytest

from tests.support.table import Table, refused
from tests.support.worked import Referee, keys

# Power penalties are 0 0 1 1 1 2 2 2 3, and box 5 is critical.
SHIP = {
    "hull": 9,
    "shields": {"front": 5, "left": 3, "right": 3, "rear": 2},
    "curve": ["1-4-2", "3-2-1"],
    "systems": ["phaser-2 F L", "torpedo F"],
}


@pytest.fixture
def game(hullbox, write):
    return Referee(hullbox, write, "talon")


def battle(damage="", **design):
    return Table("talon", {"Red": SHIP}, {"Blue": SHIP | design | {"damage": keys(damage)}})


@pytest.mark.parametrize(
    ("weapon", "target", "chance"),
    [
        ("torpedo", "hull=4", 5 / 6),
        ("torpedo", "hull=5", 0),
        ("torpedo", "shields=3,hull=1", 5 / 6),
        ("2x torpedo", "shields=3,hull=2", 25 / 36),
        ("missile-2", "hull=4", 1),
        ("torpedo", "shields=1", None),
    ],
)
def test_a_stand_in_has_a_chance_of_a_kill_if_its_hull_is_given(game, weapon, target, chance):
    assert game.odds(weapon, 2, target)["destroyed"] == pytest.approx(chance)


@pytest.mark.parametrize(
    ("before", "dice", "words"),
    [
        ("", "2", "takes 4 on its rear shield"),
        ("out: [shields-down]", "2", "The shields are down"),
        ("hull: 3", "2  3 4", "rolled 3 4: No effect"),
        ("hull: 7", "2", "The last hull box is gone"),
    ],
)
def test_a_torpedos_damage_is_told(before, dice, words):
    table = battle(before)
    table.attack("Red", "Blue", 2, "torpedo", side="rear", dice=dice)
    assert words in " ".join(table.log[-1].lines)


def test_any_critical_that_drops_shields_is_enough(game):
    house = {"criticals": {"rows": {"helm-down": {"drops_shields": True}}}}
    game.launch(SHIP | {"rules": [house]}, "out: [helm-down]")
    game.damage("2 --side front", "")
    assert game.state()["damage"] == keys("hull: 2, out: [helm-down]")


def test_the_last_box_needs_no_critical_roll():
    table = battle(hull=["0", "0", "1c"])
    table.hit("Blue", 5, side="rear", dice="")
    assert table.losses == ["Blue"]


@pytest.mark.parametrize(
    ("damage", "reminders"),
    [
        ("out: [helm-down]", ["roll a die for helm down"]),
        ("out: [thrusters, ftl-out, torpedo]", []),
        ("hull: 2", []),
        ("hull: 2, out: [power-relay]", ["power is below zero"]),
    ],
)
def test_the_end_of_a_round_reminds_of_repair_rolls_and_lack_of_power(damage, reminders):
    table = battle(damage)
    table.next_turn(dice="")
    lines = [entry.lines[index] for entry in table.log for index in entry.reminders]
    assert len(lines) == len(reminders)
    assert all(words in line for words, line in zip(reminders, lines, strict=True))


def test_the_curve_shows_the_penalties_of_damage():
    state = battle("hull: 2, out: [thrusters]")._state("Blue")
    curve = next(dial for dial in state.turn_rules.dials(state.ship) if dial.key == "curve")
    assert curve.labels == ("Power 0, speed 4, turn 3", "Power 2, speed 2, turn 2")


def test_a_charge_has_just_its_own_boxes():
    table = battle()
    table.clear("Red", "torpedo-red-2")
    assert table.dials("Red")["torpedo red"] == 1
    table.clear("Red", "torpedo-red-1")
    assert table.dials("Red")["torpedo red"] == 0
    with refused():
        table.mark("Red", "torpedo-red-3")


def test_a_battery_is_no_weapon(game):
    result = game.attack("fire", "battery", 1)
    assert result.status == 2
