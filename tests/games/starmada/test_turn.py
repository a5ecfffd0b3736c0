"""A Starmada turn, worked by hand. Gunfire is simultaneous, and fighters strike at once.

At range 5 a lance hits on 4+. A location of 1 to 3 is the hull, 4 the engines, 5 the weapons and
6 the shields.
"""

import pytest

from tests.support.table import Asked, Table, refused

LANCE = {"name": "Lance", "range": 9, "acc": "4+", "banks": ["2G"]}
LASER = {"name": "Laser", "range": 3, "acc": "4+", "banks": ["4F"]}
# Its weapons track is 2-1, so each box costs it one lance.
SHIP = {"hull": 4, "engines": 4, "batteries": [LANCE]}
CARRIER = SHIP | {"systems": ["carrier"]}
ONE_FIGHTER_HITS = "5 1 1 1 1 1"


def battle(red=SHIP, blue=SHIP):
    return Table("starmada", {"Red": red, "Rose": SHIP}, {"Blue": blue, "Navy": SHIP})


def with_trait(trait):
    return SHIP | {"batteries": [LANCE | {"traits": [trait]}]}


def test_order_and_speed_are_kept_but_no_move_is_judged():
    table = battle()
    assert table.dials("Red") == {"speed": 0}
    table.set_dial("Red", "speed", 5)
    table.order("Red", "2P3")
    assert (table.order_of("Red"), table.order_is_legal("Red")) == ("2P3", True)
    table.next_turn(dice="")
    assert (table.order_of("Red"), table.dials("Red")) == ("", {"speed": 5})


def test_each_mount_fires_once_a_turn_at_any_target():
    table = battle()
    table.attack("Red", "Blue", 5, "lance#1", dice="4 1")
    with refused("has fired"):
        table.attack("Red", "Navy", 5, "lance#1")
    table.attack("Red", "Navy", 5, dice="4 4")
    assert (table.damage("Blue"), table.damage("Navy")) == ({"hull": 1}, {"engines": 1})
    assert table.firing("Red", "Blue", 5) == []
    table.next_turn()
    assert table.firing("Red", "Blue", 5) == ["lance", "lance#2"]


def test_a_slow_mount_cannot_fire_in_two_turns_running():
    table = battle(with_trait("slow"))
    table.attack("Red", "Blue", 5, "lance#1", dice="1")
    assert "has fired" in table.held("Red", "Blue", 5)["lance"]
    table.next_turn()
    assert table.firing("Red", "Blue", 5) == ["lance#2"]
    with refused("reloading"):
        table.attack("Red", "Blue", 5, "lance#1")
    table.next_turn()
    assert table.firing("Red", "Blue", 5) == ["lance", "lance#2"]


def test_an_expendable_mount_fires_once_a_battle():
    table = battle(with_trait("expendable"))
    table.attack("Red", "Blue", 5, "lance#1", dice="1")
    for _ in range(2):
        table.next_turn()
        assert table.firing("Red", "Blue", 5) == ["lance#2"]


def lose_a_lance(table, firer="Red"):
    table.attack(firer, "Blue", 5, "lance#1")
    table.roll("4 5")
    table.choose("lance")


def test_a_weapon_lost_to_gunfire_fires_until_the_turn_ends():
    table = battle()
    lose_a_lance(table)
    assert table.damage("Blue") == {"weapons": 1, "out": ["lance"]}
    table.attack("Blue", "Red", 5, dice="4 4  1 1")
    assert table.damage("Red") == {"hull": 2}
    assert table.damage("Blue") == {"weapons": 1, "out": ["lance"]}
    table.next_turn()
    assert table.firing("Blue", "Red", 5) == ["lance#2"]


def test_a_second_hit_does_not_bring_the_first_into_effect():
    table = battle()
    lose_a_lance(table)
    table.attack("Rose", "Blue", 5, dice="4 1  1")
    assert table.damage("Blue") == {"hull": 1, "weapons": 1, "out": ["lance"]}
    assert table.firing("Blue", "Red", 5) == ["lance", "lance#2"]


def test_an_earlier_turns_damage_stays_in_effect():
    table = battle()
    lose_a_lance(table)
    table.next_turn()
    table.attack("Red", "Blue", 5, dice="4 1  1")
    assert table.firing("Blue", "Red", 5) == ["lance#2"]


def test_damage_that_is_entered_by_hand_waits_too():
    table = battle()
    table.mark("Blue", "lance-1")
    table.hit("Navy", 4, dice="1 1 1 1")
    for name in ("Blue", "Navy"):
        assert table.firing(name, "Red", 5) == ["lance", "lance#2"]


def test_a_ship_that_is_taken_out_of_the_fight_is_out_at_once():
    table = battle()
    table.set_lost("Blue")
    with refused("destroyed"):
        table.attack("Blue", "Red", 5)


def test_a_damaged_ship_that_was_taken_out_by_mistake_can_be_put_back():
    table = battle()
    table.mark("Blue", "lance-1")
    table.set_lost("Blue")
    table.set_lost("Blue", False)
    assert table.firing("Blue", "Red", 5) == ["lance", "lance#2"]


def test_a_box_that_is_cleared_counts_at_once():
    table = battle(blue=SHIP | {"damage": {"out": ["lance"]}})
    table.hit("Blue", 1, dice="1")
    table.clear("Blue", "lance-1")
    assert table.firing("Blue", "Red", 5) == ["lance", "lance#2"]


def test_a_track_that_is_partly_cleared_counts_at_once():
    table = battle(blue=SHIP | {"shields": 4, "damage": {"shields": 2}})  # its track is 4-2
    table.hit("Blue", 1, dice="1")
    table.clear("Blue", "shields-2")
    table.attack("Red", "Blue", 5, "lance#1", dice="4 2")
    assert table.damage("Blue") == {"hull": 1, "shields": 1}


def test_shields_hold_at_their_old_rating_until_the_turn_ends():
    table = battle(blue=SHIP | {"shields": 4})  # its track is 4-2
    table.attack("Red", "Blue", 5, "lance#1", dice="4 5 6")
    table.attack("Rose", "Blue", 5, "lance#1", dice="4 3")
    assert table.damage("Blue") == {"shields": 1}
    table.next_turn()
    table.attack("Rose", "Blue", 5, "lance#1", dice="4 3 1")
    assert table.damage("Blue") == {"shields": 1, "hull": 1}


def test_a_wreck_fires_as_it_was_until_the_turn_ends():
    last_box = SHIP | {"damage": {"hull": 3}}
    table = battle(last_box | {"list_price": 30}, last_box | {"list_price": 50})
    table.attack("Red", "Blue", 5, dice="4 1  1")
    with refused("destroyed"):
        table.attack("Rose", "Blue", 5)
    table.attack("Blue", "Red", 5, "lance#1", dice="4 1")
    assert (table.losses, table.scores) == (["Blue", "Red"], [50, 30])
    assert (table.killer("Blue"), table.killer("Red")) == ("Red", "Blue")
    table.next_turn()
    with refused("destroyed"):
        table.attack("Blue", "Rose", 5)


def test_fighters_damage_counts_at_once():
    table = battle(CARRIER)
    table.attack("Red", "Blue", 1, "carrier")
    table.roll(f"{ONE_FIGHTER_HITS} 5")
    table.choose("lance")
    assert table.firing("Blue", "Red", 5) == ["lance#2"]
    table.attack("Red", "Blue", 5, dice="4 1  5")  # and later gunfire still waits
    assert table.damage("Blue") == {"weapons": 2, "out": ["lance", "lance#2"]}
    assert table.firing("Blue", "Red", 5) == ["lance#2"]


def test_guns_that_fire_along_with_fighters_still_wait():
    table = battle(CARRIER, SHIP | {"damage": {"hull": 3}})
    table.attack("Red", "Blue", 1, "lance#1, carrier", dice="4  1 1 1 1 1 1  1")
    assert (table.losses, table.firing("Blue", "Red", 5)) == (["Blue"], ["lance", "lance#2"])


def test_a_ship_that_fighters_destroy_does_not_fire():
    table = battle(CARRIER, SHIP | {"damage": {"hull": 3}})
    table.attack("Red", "Blue", 1, "carrier", dice=f"{ONE_FIGHTER_HITS} 1")
    with refused("destroyed"):
        table.attack("Blue", "Red", 5)


def test_a_flight_attacks_once_a_turn_when_named_and_beside_its_target():
    table = battle(CARRIER)
    assert table.firing("Red", "Blue", 1) == ["lance", "lance#2"]
    with refused():
        table.attack("Red", "Blue", 2, "carrier")
    table.attack("Red", "Blue", 1, "carrier", dice="4 4 4 4 4 4")
    with refused("has fired"):
        table.attack("Red", "Navy", 1, "carrier")
    table.next_turn()
    table.attack("Red", "Navy", 1, "carrier")
    assert table.asked == Asked("6d6")


def test_fighters_that_are_shot_down_are_gone_at_once():
    table = battle(blue=CARRIER)
    table.attack("Red", "Blue", 5, at="carrier", dice="4 5")  # at -1, so one kill
    table.attack("Blue", "Red", 1, "carrier")
    assert table.asked == Asked("5d6")


def test_anti_fighter_batteries_thin_the_flight_for_later_turns():
    table = battle(CARRIER, SHIP | {"systems": ["anti-fighter-batteries"]})
    table.attack("Red", "Blue", 1, "carrier", dice="1 1 2 2 2 2")
    table.next_turn()
    table.attack("Red", "Blue", 1, "carrier")
    assert table.asked == Asked("4d6")


@pytest.fixture
def gunship():
    """Its weapons track is 6-4-2, and its loss limits are one lance and two lasers."""
    return battle(blue={"hull": 6, "engines": 4, "batteries": [LANCE, LASER]})


LASERS = ("laser", "laser#2", "laser#3", "laser#4")


def test_the_owner_chooses_each_weapon_to_lose_within_the_limits(gunship):
    gunship.mark("Blue", "weapons-1")
    assert gunship.asked == Asked(options=("lance", "lance#2", *LASERS))
    gunship.choose("lance#2")
    assert gunship.asked == Asked(options=LASERS)
    with refused():
        gunship.choose("lance")
    gunship.choose("laser#3")
    assert gunship.damage("Blue") == {"weapons": 1, "out": ["lance#2", "laser#3"]}
    assert gunship.pending == []


def test_two_weapon_boxes_are_one_blow_and_other_tracks_ask_nothing(gunship):
    gunship.mark("Blue", "hull-2", "engines-1", "weapons-1", "weapons-2")
    assert gunship.pending == [("marks", "Blue")]
    gunship.choose("laser", "laser#2", "lance", "lance#2")
    assert gunship.damage("Blue")["out"] == ["lance", "lance#2", "laser", "laser#2"]
    assert gunship.pending == []


def test_a_choice_is_asked_even_when_the_dice_are_rolled_for_the_player(gunship):
    gunship.hit("Blue", 1)
    gunship.roll("5")
    gunship.roll_for_me()
    assert (gunship.pending, gunship.damage("Blue")) == ([("hit", "Blue")], {})


def test_the_command_loses_the_weapons_of_least_worth(gunship):
    gunship.attack_unasked("Red", "Blue", 5, dice="4 1  5")
    assert [key.partition("#")[0] for key in gunship.damage("Blue")["out"]] == ["laser", "laser"]
