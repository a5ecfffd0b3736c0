"""A Talon round, worked by hand: the power curve, charge bars, batteries and criticals."""

import pytest

from tests.support.table import Asked, Table, refused
from tests.support.worked import examples, keys

# Box 5 is critical.
SHIP = {
    "hull": 9,
    "shields": {"front": 5, "left": 3, "right": 3, "rear": 2},
    "curve": ["1-4-2", "2-3-2", "3-2-1"],
    "systems": ["phaser-2 F L", "torpedo F", "battery"],
}
# Boxes 5 and 7 are critical.
TALON = SHIP | {"faction": "talon", "systems": ["missile-2 F", "disruptor F"]}


def battle(red=SHIP, blue=SHIP):
    return Table("talon", {"Red": red}, {"Blue": blue})


def charge(table, group):
    dials = table.dials("Red")
    return dials[f"{group} red"], dials.get(f"{group} yellow", 0)


@examples("""
group           | faction | red | yellow
phaser          | terran  | 1   | 1
phaser-3        | terran  | 1   | 3
torpedo-2       | terran  | 2   | 4
wave-motion-gun | terran  | 2   | 5
disruptor-2     | talon   | 1   | 4
missile-2       | talon   | 2   | 0
fusion-cannon   | talon   | 3   | 3
""")
def test_a_group_starts_with_its_bar_full(row):
    table = battle(SHIP | {"faction": row.faction, "systems": [f"{row.group} F"]})
    table.next_turn(dice="")  # and it fills no further
    assert charge(table, row.group) == (row.red, row.yellow)


def test_the_row_of_the_curve_is_the_players_to_pick():
    table = battle(SHIP | {"start_speed": 3})
    assert (table.dials("Red")["curve"], table.dials("Blue")["curve"]) == (1, 0)
    table.set_dial("Red", "curve", 2)
    table.next_turn()
    assert table.dials("Red")["curve"] == 2
    with refused():
        table.set_dial("Red", "curve", 3)


def test_firing_empties_the_bar_of_just_that_group():
    table = battle()
    table.attack("Red", "Blue", 2, "torpedo", dice="1")
    assert (charge(table, "torpedo"), charge(table, "phaser-2")) == ((0, 0), (1, 2))
    assert table.firing("Red", "Blue", 2) == ["phaser-2"]
    with refused("charged"):
        table.attack("Red", "Blue", 2, "torpedo")


def test_a_round_fills_one_red_box_and_no_yellow():
    table = battle()
    table.attack("Red", "Blue", 2, dice="1 1 1")
    for red in (1, 2, 2):
        table.next_turn()
        assert (charge(table, "torpedo"), charge(table, "phaser-2")) == ((red, 0), (1, 0))
        assert table.firing("Red", "Blue", 2) == []


@pytest.mark.parametrize(
    ("red", "yellow", "fires"), [(2, 2, True), (1, 2, False), (2, 1, False), (0, 0, False)]
)
def test_only_a_full_bar_fires(red, yellow, fires):
    table = battle()
    table.set_dial("Red", "torpedo red", red)
    table.set_dial("Red", "torpedo yellow", yellow)
    assert ("torpedo" in table.firing("Red", "Blue", 2)) == fires


def test_a_group_that_is_charged_again_fires_again_in_the_same_round():
    table = battle()
    table.attack("Red", "Blue", 2, "phaser-2", dice="1 1")
    table.mark("Red", "phaser-2-red-1", "phaser-2-yellow-2")
    table.attack("Red", "Blue", 2, "phaser-2", dice="1 4")
    assert table.damage("Blue") == {"shield-front": 5}


def test_charges_and_batteries_are_tapped_and_are_no_damage():
    table = battle()
    assert table.dials("Red")["battery stored"] == 0
    table.mark("Red", "battery-1")
    table.clear("Red", "torpedo-yellow-2")
    table.next_turn()
    assert (table.dials("Red")["battery stored"], charge(table, "torpedo")) == (1, (2, 1))
    assert table.damage("Red") == {}
    with refused():
        table.set_dial("Red", "battery stored", 2)
    table.clear("Red", "battery-1")
    assert table.dials("Red")["battery stored"] == 0


def test_missiles_strike_when_named_and_take_two_rounds_to_reload():
    table = battle(TALON)
    assert table.firing("Red", "Blue", 2) == ["disruptor"]
    table.attack("Red", "Blue", 2, "missile-2", side="rear", dice="")
    assert table.damage("Blue") == {"shield-rear": 2, "hull": 2}
    table.next_turn()
    assert "charged" in table.held("Red", "Blue", 2)["missile-2"]
    table.next_turn()
    assert table.held("Red", "Blue", 2) == {}


def test_a_lost_group_stops_at_once_and_shields_do_not_come_back():
    table = battle()
    # 2 + 2 + 4 leaves 6 after the rear shield. The critical is 5, and a die picks the group.
    table.attack("Red", "Blue", 2, side="rear", dice="4 4 2  2 3  2")
    assert table.firing("Blue", "Red", 2) == ["phaser-2"]
    assert not any("torpedo" in dial for dial in table.dials("Blue"))
    table.next_turn(dice="")
    assert table.damage("Blue") == {"shield-rear": 2, "hull": 6, "out": ["torpedo"]}


@examples("""
box            | dice  | after                     | why
hull-4         |       | hull: 4                   | Short of the critical box
shield-front-5 |       | shield-front: 5           | A shield has none
hull-5         | 3 4   | hull: 5                   | 7 is nothing
hull-6         | 2 2   | hull: 6, out: [helm-down] | A box beyond it takes it too
hull-5         | 1 1   | hull: 8                   | 2 is three more hull
hull-5         | 4 5 1 | hull: 5, out: [phaser-2]  | 9 is a group, which a die picks
""")
def test_a_critical_box_marked_by_hand(row):
    table = battle()
    table.mark("Blue", row.box)
    table.roll(row.dice)
    assert (table.damage("Blue"), table.pending) == (keys(row.after), [])


@examples("""
box    | dice     | after                                  | why
hull-7 | 2 2  4 4 | hull: 7, out: [helm-down, power-relay] | Each has its roll
hull-5 | 1 1  3 3 | hull: 8, out: [thrusters]              | Extra damage marks the second
hull-7 | 6 6      | hull: 7                                | After an explosion, no more
""")
def test_two_critical_boxes(row):
    table = battle(blue=TALON)
    table.mark("Blue", row.box)
    assert table.asked == Asked("2d6")
    table.roll(row.dice)
    assert (table.damage("Blue"), table.pending) == (keys(row.after), [])
    assert table.losses == (["Blue"] if row.dice == "6 6" else [])


def test_a_critical_box_is_rolled_for_once():
    table = battle(blue=SHIP | {"damage": {"hull": 5}})
    table.mark("Blue", "hull-6")
    assert table.pending == []


def test_a_repairable_critical_is_left_to_the_players():
    table = battle(SHIP | {"damage": {"out": ["helm-down"]}})
    table.next_turn(dice="")
    assert table.damage("Red") == {"out": ["helm-down"]}
