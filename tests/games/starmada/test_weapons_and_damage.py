"""Starmada's fire and damage, worked by hand. Attack dice are at +1, 0 and -1 by range."""

import pytest
from icepool import Die

from tests.support.worked import (
    Referee,
    assert_wears_down,
    by_range,
    chances,
    examples,
    keys,
    numbers,
)


@pytest.fixture
def game(hullbox, write):
    return Referee(hullbox, write, "starmada")


@examples("""
weapon            | target      | dice        | damage | why
rof=3 acc=4       |             | 3 4 5       | 2      | ROF dice, each needing ACC
rof=2 acc=6       |             | 5 6         | 1      | ACC 6+
rof=2 acc=2       |             | 1 2         | 1      | ACC 2+
acc=4 imp=2 dmg=3 |             | 4           | 6      | No shields, so no impact dice
acc=4 imp=3 dmg=2 | shields=3   | 4 2 3 4     | 2      | An impact die must beat the shields
rof=2 acc=4 imp=2 | shields=1   | 4 5 1 2 2 6 | 3      | IMP dice for each hit
acc=4 imp=2       | shields=2   | 3           | 0      | A miss rolls no impact dice
rof=3 acc=4       | modifier=1  | 2 3 4       | 2      | +1 on each die
rof=2 acc=2       | modifier=1  | 1 2         | 1      | A natural 1 misses
rof=3 acc=4       | modifier=-1 | 3 4 5       | 1      | -1 on each die
""")
def test_shots(game, row):
    result = game.fire(f"weapon range=9 {row.weapon}", 5, row.dice, row.target)
    assert result["damage"] == {"T": row.damage}


@examples("""
range | hits | why
0     | 4    | Short is +1, so a 3 hits
4     | 4    | The last hex of short range
5     | 3    | Medium is as printed
8     | 3    | The last hex of medium range
9     | 2    | Long is -1, so it needs a 5
12    | 2    | The last hex of long range
13    | 0    | Out of range
""")
def test_range_modifiers(game, row):
    weapon = "2x weapon range=12 rof=3 acc=4"
    dice = "1 2 3 4 5 6" if row.hits else ""
    assert game.fire(weapon, row.range, dice)["damage"] == {"T": row.hits}
    assert game.odds(weapon, row.range)["mean"] == pytest.approx(row.hits)


@examples("""
weapon                              | target     | dice        | damage | why
weapon range=1 traits=repeating+Pr1 | shields=3  | 5 6 4 2 3   | 1      | Traits are joined by +
fighters strength=4                 |            | 1 4 5 6     | 2      | A die each, on 5+
weapon range=3 rof=4 imp=2 dmg=2    | fighters=2 | 3 4 5 6     | 2      | No more than the flight
""")
def test_traits_and_fighters(game, row):
    assert game.fire(row.weapon, 1, row.dice, row.target)["damage"] == {"T": row.damage}


def test_a_named_weapon_fires_by_its_figures(game):
    lance = {"range": 9, "rof": 2, "acc": "5+", "imp": 2, "dmg": 3}
    house = game.rules(weapons={"Long Lance": lance})
    # One hit, and one of its two impact dice through.
    assert game.fire("long-lance", 5, "4 5 2 3", "shields=2", house)["damage"] == {"T": 3}


@pytest.mark.parametrize(
    ("target", "die"),
    [
        ("", 4 @ Die([0, 0, 0, 0, 6, 6])),
        ("shields=4,modifier=1", (4 @ Die([0, 0, 0, 1, 1, 1])) @ (2 @ Die([0, 0, 0, 0, 3, 3]))),
    ],
)
def test_distributions(game, target, die):
    odds = game.odds("2x weapon range=9 rof=2 acc=5 imp=2 dmg=3", 5, target)
    assert odds["distribution"] == chances(die)


@examples("""
weapon                           | status | why
weapon range=99                  | 0      | The longest range
weapon range=100                 | 2      | Too long
weapon range=9 rof=0             | 2      | No dice
weapon range=9 dmg=1.5           | 2      | Not a whole number
10x weapon range=9 rof=10 imp=10 | 0      | 1,000 impact dice at most
11x weapon range=9 rof=10 imp=10 | 2      | Too many
""")
def test_limits(game, row):
    assert game.attack("fire", row.weapon, 5, "", "--seed 1").status == row.status


# The tracks are engines 5-4-2, weapons 6-4-2 and shields 3-2-1. The loss limits are one lance and
# two lasers, and the laser is the lesser weapon in every way.
LANCE = {"name": "Lance", "range": 9, "rof": 2, "acc": "3+", "imp": 2, "dmg": 3, "banks": ["2A"]}
LASER = {"name": "Laser", "range": 3, "acc": "4+", "banks": ["4F"]}
SHIP = {"hull": 6, "engines": 5, "shields": 3, "batteries": [LANCE, LASER]}


@examples("""
before     | hit | dice  | after
# 1 to 3 are the hull
           | 3   | 1 2 3 | hull: 3
# 4 is the engines, and 6 the shields
           | 3   | 4 6 4 | engines: 2, shields: 1
# A hit on an empty track does nothing
engines: 3 | 2   | 4 1   | engines: 3, hull: 1
# One box is enough to live on
hull: 4    | 1   | 1     | hull: 5
# The last destroys the ship, and no more dice are rolled
hull: 5    | 3   | 2     | hull: 6, destroyed: yes
""")
def test_hits(game, row):
    game.assert_damage(SHIP, row)


def test_locations_are_rolled_on_the_rules_own_die(game):
    locations = {"die": 8, "rows": {"shields": {"rolls": "6-8"}}}
    game.launch(SHIP | {"rules": [{"locations": locations}]})
    game.damage(1, 8)
    assert game.state()["damage"] == {"shields": 1}


@examples("""
before                            | choice            | dice  | lost
# 5 is the weapons: from 6 to 4 loses two, the lesser first
                                  |                   | 5     | laser laser
# The player may choose
                                  | lance             | 5     | lance laser
# A choice beyond the loss is not taken
                                  | laser laser lance | 5     | laser laser
# The lasers are at their limit, so a lance goes; then any weapon may
weapons: 1, out: [laser, laser#2] |                   | 5     | lance laser laser laser
# Two boxes at once lose four
                                  |                   | 5 5   | lance laser laser laser
# With every battery at its limit, the second lance may be chosen
weapons: 1, out: [lance, laser]   | laser lance       | 5     | lance lance laser laser
# The last box takes all that are left
                                  |                   | 5 5 5 | lance lance laser laser laser laser
""")
def test_weapon_losses(game, row):
    game.launch(SHIP, row.before)
    points, choices = len(numbers(row.dice)), (f"--lose {name}" for name in row.choice.split())
    assert game.damage(f"{points} {' '.join(choices)}", row.dice).status == 0
    damage = game.state()["damage"]
    assert damage["weapons"] == keys(row.before).get("weapons", 0) + points
    assert [mount.partition("#")[0] for mount in damage["out"]] == row.lost.split()


@examples("""
before | hit                         | dice | why
       | 1 --lose lance --lose lance | 5    | The lances' limit is one
       | 1 --lose cannon             | 5    | It has no such weapon
       | 1                           | 7    | The location is a d6
""")
def test_refused_damage(game, row):
    game.assert_refused(SHIP, row)


@pytest.mark.parametrize(
    "better",
    [{"range": 6}, {"rof": 2}, {"imp": 2}, {"dmg": 2}, {"banks": ["A2"]}, {"banks": ["AB"]}],
    ids=str,
)
def test_of_two_weapons_that_differ_in_one_way_the_lesser_goes(game, better):
    plain = {"name": "Plain", "range": 3, "banks": ["A"]}
    game.launch({"hull": 4, "batteries": [plain | {"name": "Better"} | better, plain]})
    game.damage(1, 5)  # the track is 2-1
    assert game.state()["damage"] == {"weapons": 1, "out": ["plain"]}


@examples("""
before | hit                 | dice  | after
# Equipment is one more battery, so the track is 3-2-1
       | 1 --lose hyperdrive | 5     | weapons: 1, out: [hyperdrive]
# The lasers' limit is one, so the second loss is the equipment
       | 2 --lose laser#2    | 5 5   | weapons: 2, out: [hyperdrive, laser#2]
# Both lasers and the equipment go with the last box
       | 3                   | 5 5 5 | weapons: 3, out: [hyperdrive, laser, laser#2]
""")
def test_equipment(game, row):
    design = {"hull": 6, "batteries": [LASER | {"banks": ["2F"]}], "systems": ["hyperdrive"]}
    game.assert_damage(design, row)


@examples("""
damage                             | figures
# The hull changes no rating
hull: 5                            | engines: 5, weapons: 6, shields: 3
# The first unmarked box is in force
engines: 2, weapons: 1, shields: 1 | engines: 2, weapons: 4, shields: 2
# An empty track is 0
engines: 3, shields: 3             | engines: 0, weapons: 6, shields: 0
# No hull is left
hull: 6                            | destroyed: yes
""")
def test_figures(game, row):
    game.assert_figures(SHIP, row)


def test_one_point_in_two_hits_the_hull(game):
    assert_wears_down(game.profile(SHIP), 6, 1 / 2)
    assert_wears_down(game.profile(SHIP, "hull: 5"), 1, 1 / 2)


def test_firepower(game):
    # A lance hit is worth 6, from two dice that need 2, 3 and 4. The lasers point the other way.
    design = SHIP | {"batteries": [LANCE | {"banks": ["A", "A2"]}, LASER]}
    assert game.profile(design)["best_firepower"] == by_range(3, "30 24 18")
    assert game.profile(design, "out: [lance]")["best_firepower"] == by_range(3, "20 16 12")
