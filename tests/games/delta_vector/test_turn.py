"""A Delta Vector turn, worked by hand.

A light cannon rolls a d10 over evasion 4 for hits, and a d6 over defence 4 for chart rolls. The
chart is thrusters, turrets, weapon bay, hull, power and sensors, with two boxes each.
"""

import pytest

from tests.support.table import Asked, Table, refused
from tests.support.worked import examples, keys

SHIP = {"thrust": 6, "evasion": 4, "defence": 4, "shields": 2, "systems": ["2x cannon", "missile"]}


def battle(blue=SHIP):
    return Table("delta-vector", {"Red": SHIP}, {"Blue": blue, "Navy": SHIP})


def test_each_roll_is_asked_for_on_its_own_die():
    table = battle()
    table.attack("Red", "Blue", 9, "cannon#1")
    assert table.asked == Asked("1d10")
    table.roll("6 3")  # two hits, and the first does nothing
    assert table.asked == Asked("1d6")
    table.roll("6  1 6")
    assert (table.damage("Blue"), table.pending) == ({"thrusters": 1, "sensors": 1}, [])


def test_each_weapon_fires_once_a_turn_at_any_target():
    table = battle()
    table.attack("Red", "Blue", 9, "cannon#1", dice="1")
    assert table.firing("Red", "Navy", 9) == ["cannon#2", "missile"]
    with refused("has fired"):
        table.attack("Red", "Navy", 9, "cannon#1")
    table.next_turn(dice="")
    assert table.firing("Red", "Navy", 9) == ["cannon", "cannon#2", "missile"]


@examples("""
own | target | given    | dice  | after      | why
0   | 2      |          | 5 5 6 | sensors: 1 | Under 3 inches adds nothing
0   | 3      |          | 5     |            | 3 inches add 1 to evasion
9   | 0      |          | 5 5 6 | sensors: 1 | The firer's speed does not count
0   | 3      | speed: 0 | 5 5 6 | sensors: 1 | What the player says comes first
""")
def test_the_targets_speed_counts(row):
    table = battle()
    assert table.dials("Blue") == {"speed": 0}
    table.set_dial("Red", "speed", row.own)
    table.set_dial("Blue", "speed", row.target)
    table.next_turn()  # and it carries over
    table.attack("Red", "Blue", 9, "cannon#1", row.dice, given={"target": keys(row.given)})
    assert table.damage("Blue") == keys(row.after)


@examples("""
dice  | firing          | why
2     | cannon missile  | Half fire holds half the guns
2 2 1 | missile         | No fire holds them all
3 3 1 | cannon cannon#2 | The weapon bay holds the missiles
""")
def test_damage_holds_weapons_at_once(row):
    table = battle()
    table.hit("Blue", 1 if row.dice == 2 else 2, row.dice)
    assert table.firing("Blue", "Red", 9) == row.firing.split()


@examples("""
box         | dice | lost | why
thrusters-2 |      |      | No thrust, and nothing to roll
turrets-1   |      |      | The first effect cannot explode
turrets-2   | 5    |      | The last can, but not on a 5
turrets-2   | 6    | Blue | It does on a 6
hull-2      |      | Blue | A full hull row is the end
""")
def test_a_stage_marked_by_hand(row):
    table = battle()
    table.mark("Blue", row.box)
    table.roll(row.dice)
    assert (table.losses, table.pending) == (row.lost.split(), [])


@pytest.mark.parametrize(("choice", "figures"), [("thrust", [3, 2]), ("shields", [6, 1])])
@pytest.mark.parametrize("by_hand", [True, False])
def test_the_owner_chooses_what_a_power_hit_halves(choice, figures, by_hand):
    table = battle()
    if by_hand:
        table.mark("Blue", "power-1")
    else:
        table.hit("Blue", 1)
        table.roll("5")
    assert table.asked == Asked(options=("thrust", "shields"))
    table.choose(choice)
    assert [table.figure("Blue", name) for name in ("thrust", "shields")] == figures
    table.mark("Blue", "power-2")
    assert [table.figure("Blue", name) for name in ("thrust", "shields")] == [1, 0]
    assert table.pending == []


def test_only_the_box_that_reaches_a_stage_asks():
    table = battle(SHIP | {"boxes": 4})
    table.mark("Blue", "power-1")
    assert table.pending == []
    table.mark("Blue", "power-2")
    table.call_off()
    table.mark("Blue", "power-3")
    assert table.pending == []


def test_an_explosion_is_the_firers_kill():
    table = battle(SHIP | {"damage": {"turrets": 1}, "list_price": 70})
    table.attack("Red", "Blue", 9, "cannon#1", dice="5 5 2 6")
    assert (table.killer("Blue"), table.scores) == ("Red", [70, 0])


def test_half_fire_holds_over_the_whole_turn():
    table = battle(SHIP | {"damage": {"turrets": 1}})
    table.attack("Blue", "Red", 9, "cannon#2", dice="1")
    assert table.firing("Blue", "Red", 9) == ["missile"]
    with refused("half fire"):
        table.attack("Blue", "Red", 9, "cannon#1")
