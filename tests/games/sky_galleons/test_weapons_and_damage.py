"""Sky Galleons' fire and damage, worked by hand. A shot hits on 3+ when close, and 5+ when long."""

import pytest
from icepool import Die

from tests.support.worked import Referee, assert_wears_down, by_range, chances, examples, keys


@pytest.fixture
def game(hullbox, write):
    return Referee(hullbox, write, "sky-galleons")


@examples("""
gun         | close | long | shots | damage | why
sweeper     | 0     | 1    | 2     | 1      | Kills one man a hit
light-gun   | 1     | 2    | 1     | 1      | From the gun table
heavy-gun   | 2     | 4    | 1     | 2      | From the gun table
rod-gun     | 3     | 6    | 1     | 1      | One shot, when it is loaded
rogue-gun   | 3     | 6    | 1     | 3      | One shot, when it is loaded
nordenfelt  | 1     | 2    | 5     | 1      | Kills one man a hit
maxim       | 1     | 2    | 6     | 1      | Kills one man a hit
hotchkiss-1 | 2     | 4    | 3     | 1      | From the gun table
hotchkiss-3 | 2     | 4    | 3     | 1      | From the gun table
hotchkiss-6 | 2     | 5    | 3     | 1      | From the gun table
short-gun-4 | 3     | 6    | 1     | 2      | From the gun table
long-gun-4  | 4     | 8    | 1     | 2      | From the gun table
long-gun-6  | 5     | 10   | 1     | 6      | From the gun table
long-gun-8  | 6     | 12   | 1     | 8      | One shot, when it is loaded
""")
def test_guns(game, row):
    def damage(distance, dice):
        return game.fire(row.gun, distance, dice)["damage"]["T"]

    assert damage(row.close, "3 " * row.shots) == row.shots * row.damage
    assert damage(row.close + 1, "4 " * row.shots) == 0
    assert damage(row.long, "5 " * row.shots) == row.shots * row.damage
    assert damage(row.long + 1, "") == 0


@examples("""
gun            | range | dice        | damage | why
maxim          | 1     | 1 2 3 4 5 6 | 4      | Close: 3 and up
maxim          | 2     | 1 2 3 4 5 6 | 2      | Long: 5 and up
2x hotchkiss-6 | 2     | 2 3 2 6 1 1 | 2      | Three shots from each
2x lob-gun     | 1     | 4 5         | 4      | It has no close range
lob-gun        | 3     | 5           | 4      | Its long range is 3
lob-gun        | 4     |             | 0      | Too far
""")
def test_shots(game, row):
    assert game.fire(row.gun, row.range, row.dice)["damage"] == {"T": row.damage}


@pytest.mark.parametrize(
    ("gun", "distance", "die"),
    [
        ("2x heavy-gun", 2, 2 @ Die([0, 0, 2, 2, 2, 2])),
        ("hotchkiss-6", 3, 3 @ Die([0, 0, 0, 0, 1, 1])),
        ("hotchkiss-6", 6, Die([0])),
    ],
)
def test_distributions(game, gun, distance, die):
    assert game.odds(gun, distance)["distribution"] == chances(die)


# 115 tons lift to Very High, so there are five rows of two boxes. The crew is 13: four on the
# bridge, two deckhands, two engineers, three gunners and two marines.
SHIP = {
    "hull": 2,
    "propulsion": "steam",
    "engine": 2,
    "marines": 2,
    "systems": ["ram", "heavy-gun F", "hotchkiss-1 F A"],
}


@examples("""
before             | hit                | dice  | after
# 1 and 2 are the hull, and each point has its own die
                   | 3                  | 1 2 1 | hull: 3
# 3 and 4 are the crew
                   | 2                  | 3 4   | deck: 2
# 5 is a gun: the lighter, unless the player chooses
                   | 1                  | 5     | out: [hotchkiss-1]
# The player chooses
                   | 1 --lose heavy-gun | 5     | out: [heavy-gun]
# The choice is for one hit only
                   | 2 --lose heavy-gun | 5 5   | out: [heavy-gun, hotchkiss-1]
# A gun is lost once, and a ram is not a gun
out: [hotchkiss-1] | 3                  | 5 5 1 | hull: 1, out: [heavy-gun, hotchkiss-1]
# 6 is a critical, which is left to the players
                   | 2                  | 6 1   | hull: 1
# One box keeps it flying
hull: 8            | 1                  | 1     | hull: 9
# The last row crashes it, and no more dice are rolled
hull: 9            | 3                  | 2     | hull: 10, destroyed: yes
""")
def test_hits(game, row):
    game.assert_damage(SHIP, row)


def test_locations_are_rolled_on_the_rules_own_die(game):
    locations = {"die": 8, "rows": {"hull": {"rolls": [1, 2, 7, 8]}}}
    game.launch(SHIP | {"rules": [{"locations": locations}]})
    game.damage(1, 8)
    assert game.state()["damage"] == {"hull": 1}


@examples("""
hits | after
# Hullbox's own order is deckhands, then marines
3    | deck: 2, marines: 1
# Then engineers
5    | deck: 2, marines: 2, manoeuvre: 1
# Then gunners
7    | deck: 2, marines: 2, manoeuvre: 2, gunners: 1
# The bridge is last, and a hit with nobody left does nothing
14   | deck: 2, marines: 2, manoeuvre: 2, gunners: 3, bridge: 4
""")
def test_crew_losses(game, row):
    game.launch(SHIP)
    game.damage(row.hits, "3 " * row.hits)
    assert game.state()["damage"] == keys(row.after)


@examples("""
before           | hit                | dice | why
out: [heavy-gun] | 1 --lose heavy-gun | 5    | That gun is already lost
                 | 1                  | 7    | The location is a d6
""")
def test_refused_damage(game, row):
    game.assert_refused(SHIP, row)


@examples("""
damage             | figures                          | why
hull: 1            | ceiling: Very High, crew: 13     | The first row is not full
hull: 2            | ceiling: High                    | A full row lowers the ceiling
hull: 9            | ceiling: Very Low                | Four rows are full
hull: 10           | ceiling: Crashed, destroyed: yes | All five are
deck: 2, bridge: 1 | crew: 10                         | Three men are lost
""")
def test_figures(game, row):
    game.assert_figures(SHIP, row)


@examples("""
damage  | figures         | why
hull: 1 | ceiling: Medium | 235 tons on hull 2 is a lift of 0.85
hull: 2 | ceiling: Low    | So its first row is Medium
""")
def test_figures_of_a_heavy_ship(game, row):
    game.assert_figures(SHIP | {"armour": 6}, row)


def test_one_point_in_three_hits_the_hull(game):
    assert_wears_down(game.profile(SHIP), 10, 1 / 3)
    assert_wears_down(game.profile(SHIP, "hull: 8"), 2, 1 / 3)


def test_firepower_by_arc(game):
    firepower = game.profile(SHIP)["firepower"]
    assert firepower["A"] == by_range(1, "2 2 1 1")  # three shots of 1
    assert firepower["F"] == by_range(1, "10/3 10/3 5/3 5/3")  # and one of 2
    assert game.profile(SHIP, "out: [heavy-gun]")["firepower"]["F"] == by_range(1, "2 2 1 1")
    lobber = SHIP | {"systems": ["lob-gun F"]}  # 5+ for 4, at any range
    assert game.profile(lobber)["firepower"]["F"] == by_range(1, "4/3 4/3 4/3")
