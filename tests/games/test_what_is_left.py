"""In every game, firepower, a group's strength and a stand-in's end go by what is left."""

import pytest

from tests.support.table import Asked, Table, refused
from tests.support.worked import Referee

CRUISER = {"mass": 60, "hull": 18, "thrust": 4}
FLYER = {"hull": 2, "propulsion": "steam", "engine": 2, "systems": ["2x heavy-gun F"]}
VECTOR = {"thrust": 6, "evasion": 4, "defence": 4, "systems": ["2x cannon"]}
STARMADA = {"hull": 4, "batteries": [{"name": "Lance", "range": 9, "banks": ["2G"]}]}
TALON = {
    "hull": 9,
    "shields": {"front": 5, "left": 3, "right": 3, "rear": 2},
    "curve": ["1-4-2"],
    "systems": ["2x phaser F"],
}


@pytest.mark.parametrize(
    ("game", "design", "damage"),
    [
        ("full-thrust", CRUISER | {"systems": ["fire-control", "2x beam-1"]}, "out: [beam-1]"),
        (
            "full-thrust",
            CRUISER | {"systems": ["fire-control", "2x submunition-pack F"]},
            "spent: {submunition-pack: 1}",
        ),
        ("sky-galleons", FLYER, "out: [heavy-gun]"),
        ("sky-galleons", FLYER, "gunners: 2"),
        ("delta-vector", VECTOR, "turrets: 1"),
        ("starmada", STARMADA, "out: [lance]"),
        ("talon", TALON, "out: [phaser]"),
    ],
)
def test_half_the_weapons_are_half_the_firepower(hullbox, write, game, design, damage):
    referee = Referee(hullbox, write, game)
    whole = referee.profile(design)["best_firepower"]
    assert any(whole.values())
    half = {distance: mean / 2 for distance, mean in whole.items()}
    assert referee.profile(design, damage)["best_firepower"] == pytest.approx(half)


@pytest.mark.parametrize(
    ("game", "design", "group"),
    [
        (
            "full-thrust",
            CRUISER | {"systems": ["fighter-bay"], "loadout": ["fighters"]},
            "fighters",
        ),
        ("starmada", STARMADA | {"systems": ["carrier"]}, "carrier"),
    ],
)
def test_a_group_attacks_at_the_strength_given(game, design, group):
    table = Table(game, {"Red": design}, {"Blue": design})
    table.attack("Red", "Blue", 1, f"{group} strength=2")
    assert table.asked == Asked("2d6")


@pytest.mark.parametrize(
    ("game", "design", "weapon"),
    [
        ("full-thrust", CRUISER | {"systems": ["fire-control", "beam-1"]}, "beam-1"),
        ("sky-galleons", FLYER, "heavy-gun"),
        ("delta-vector", VECTOR, "cannon"),
        ("starmada", STARMADA, "lance"),
        ("talon", TALON, "phaser"),
    ],
)
def test_no_ships_weapon_can_be_given_traits(game, design, weapon):
    with refused("traits"):
        Table(game, {"Red": design}, {"Blue": design}).attack(
            "Red", "Blue", 1, f"{weapon} traits=repeating"
        )


@pytest.mark.parametrize(
    ("game", "weapon", "target", "kill", "miss", "chance"),
    [
        ("full-thrust", "beam-1", "hull=1", 4, 3, 1 / 2),
        ("full-thrust", "pds", "fighters=1", 4, 3, 1 / 2),
        ("starmada", "weapon range=3", "fighters=1", 4, 3, 1 / 2),
        ("talon", "phaser", "hull=2", 2, 1, 5 / 6),
    ],
)
def test_a_stand_in_with_nothing_left_is_destroyed_in_play_and_in_the_odds(
    hullbox, write, game, weapon, target, kill, miss, chance
):
    referee = Referee(hullbox, write, game)
    assert referee.fire(weapon, 1, kill, target)["destroyed"] == ["T"]
    assert referee.fire(weapon, 1, miss, target)["destroyed"] == []
    assert referee.odds(weapon, 1, target)["destroyed"] == pytest.approx(chance)
