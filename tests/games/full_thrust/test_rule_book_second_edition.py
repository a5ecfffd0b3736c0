"""What More Thrust adds to the second edition."""

import pytest

from tests.games.full_thrust.ships import fire
from tests.support.ships import Checked
from tests.support.table import Table, refused
from tests.support.worked import examples

SECOND = {"edition": "second-edition", "mass": 60, "thrust": 4}


def ship(*systems, **more):
    return SECOND | {"systems": list(systems)} | more


def battle(red, blue=SECOND):
    return Table("full-thrust", {"Red": red}, {"Blue": blue})


def checked(*systems, **more):
    return Checked({"game": "full-thrust", "name": "Old"} | ship(*systems, **more))


@examples("""
weapon     | range | target          | dice    | damage
# Four dice to 18, three to 36 and two to 54, scored as beams are
aa-battery | 18    |                 | 3 4 5 6 | 4
aa-battery | 19    |                 | 4 5 6   | 4
aa-battery | 36    |                 | 4 5 6   | 4
aa-battery | 37    |                 | 4 6     | 3
aa-battery | 54    |                 | 4 6     | 3
aa-battery | 55    |                 |         | 0
aa-battery | 18    | screens: 1      | 3 4 5 6 | 3
# Within 6, 5+ kills one fighter
c-battery  | 6     | fighters: 6     | 4       | 0
c-battery  | 6     | fighters: 6     | 5       | 1
c-battery  | 6     | fighters: 6     | 6       | 1
c-battery  | 7     | fighters: 6     |         | 0
# And a 6 kills a missile
missile    | 6     | guns: c-battery | 6       | 0
missile    | 6     | guns: c-battery | 5 2 3   | 5
""")
def test_fire(row):
    result = fire(row.weapon, row.range, row.dice, row.target, rules="second-edition")
    assert result.damage["T"] == row.damage


@pytest.mark.parametrize(
    ("dice", "out"),
    [
        ("1 4 2 2  1 2 2 2", None),
        ("1 4 1 2  2 2 2 2", ["aa-battery"]),
        ("2 4 2 2  1 1 1 2", ["aa-battery#2"]),
    ],
)
def test_two_ones_in_a_shot_burn_out_an_aa_battery_for_the_game(dice, out):
    table = battle(ship("2x aa-battery F"))
    table.attack("Red", "Blue", 10, dice=dice)
    assert table.damage("Blue") == {"hull": 1}
    assert (table.damage("Red").get("out"), table.mendable("Red")) == (out, [])


CARRIER = ship("fighter-bay")


def test_one_fire_control_serves_every_c_battery_at_fighters_in_place_of_other_fire():
    table = battle(ship("3x c-battery F", mass=18), CARRIER)
    table.attack("Red", "Blue", 6, "c-battery", "5 6 4", at="fighters")
    assert table.damage("Blue") == {"spent": {"fighters": 2}}
    assert table.firing("Red", "Blue", 6) == []


def test_a_c_battery_with_no_fire_control_cannot_fire_at_fighters():
    table = battle(ship("c-battery F", mass=18, damage={"out": ["fire-control"]}), CARRIER)
    with refused("no fire control"):
        table.attack("Red", "Blue", 6, "c-battery", at="fighters")
    assert table.may_defend("Blue", "Red", 6, "fighters") == []


@pytest.mark.parametrize(("mass", "free"), [(4, 0), (6, 1), (18, 1), (19, 2), (36, 2), (37, 3)])
def test_free_parties_and_as_many_again_at_ten_points(mass, free):
    table = battle(ship("pdaf", mass=mass, damage={"out": ["pdaf"]}))
    table.send_parties("Red", "pdaf", free)
    with refused():
        table.send_parties("Red", "pdaf", free + 1)
    doubled = checked(*["damage-control"] * free, mass=mass)
    assert (doubled.errors, doubled.over(checked(mass=mass))) == (set(), (0, 10 * free))
    assert checked(*["damage-control"] * (free + 1), mass=mass).errors == {"too-many-crew"}


@pytest.mark.parametrize(("dice", "out"), [("5 5 5", ["pdaf"]), ("1 2 6", None), ("6", None)])
def test_each_party_rolls_its_own_die_and_needs_a_six(dice, out):
    table = battle(ship("pdaf", damage={"out": ["pdaf"]}))
    table.send_parties("Red", "pdaf", 3)
    table.next_turn(dice=dice)
    assert table.damage("Red").get("out") == out


def test_a_drive_comes_back_by_halves():
    table = battle(ship(damage={"drive": 2}))
    for thrust in (2, 4):
        table.send_parties("Red", "drive", 1)
        table.next_turn(dice="6")
        assert table.figure("Red", "thrust") == thrust


def test_needle_kills_and_lost_parties_are_for_good():
    blue = ship("pdaf", "damage-control", damage={"out": ["damage-control"]})
    table = battle(ship("needle-beam F"), blue)
    table.attack("Red", "Blue", 6, "needle-beam", "6", at="pdaf")
    assert (table.damage("Blue")["out"], table.mendable("Blue")) == (["damage-control", "pdaf"], [])


@pytest.mark.parametrize(("group", "turns"), [("fighters", 3), ("fighters long-range", 5)])
def test_fighters_have_three_turns_of_combat_or_five(group, turns):
    table = battle(CARRIER | {"loadout": [group]})
    table.attack("Red", "Blue", 6, "fighters", "1 1 1 1 1 1")
    assert table.dials("Red")["fighters endurance"] == turns - 1


@pytest.mark.parametrize(("streamlining", "cost"), [("partial", 30), ("full", 60)])
def test_streamlining_is_a_share_of_the_hulls_120_points(streamlining, cost):
    assert checked(streamlining=streamlining).over(checked()) == (0, cost)
