"""Orders, simultaneous fire and its one threshold check, by the Continuum rule book (2.6, 3, 4.11).

A cruiser's rows are of three boxes. Its check rolls for its systems and its drive, and from the
second row for three core systems too.
"""

import pytest

from tests.games.full_thrust.ships import attack, battle, continuum, continuum_battle, cruiser
from tests.support.table import Asked, refused
from tests.support.worked import examples

GUNNER = cruiser("beam-3 FP F FS", "fire-control")
LAUNCHER = cruiser("missile", "beam-3 FP F FS", "fire-control")
TARGET = cruiser("pds")


def check_on(roll, *systems):
    core = [(name, roll + 1) for name in ("bridge", "life-support", "power-core") if roll < 6]
    return Asked(checks=(*((name, roll) for name in (*systems, "drive")), *core))


@examples("""
order      | thrust | legal | course | velocity
# 3.5: spaced as the book writes it
8P2+2: 10  | 4      | yes   | 10     | 10
8 P2 +2:10 | 4      | yes   | 10     | 10
8S1-3: 5   | 4      | yes   | 1      | 5
8P2+2: 11  | 4      | no    | 12     | 8
# 3.2: opposite turns are both paid for
P2 S2 +4   | 4      | no    | 12     | 8
P2 S2 +4   | 7      | no    | 12     | 8
P2 S2 +4   | 8      | yes   | 12     | 12
P1 S1 +2   | 4      | yes   | 12     | 10
P2 S1      | 4      | no    | 12     | 8
# Velocity is never negative
-8         | 9      | yes   | 12     | 0
-9         | 9      | no    | 12     | 8
# 16.2: a roll takes a point of turning
Roll P1 +2 | 4      | yes   | 11     | 10
Roll P2    | 4      | no    | 12     | 8
""")
def test_an_order_from_velocity_eight(row):
    table = continuum_battle(cruiser(thrust=row.thrust))
    table.set_dial("Red", "velocity", 8)
    table.order("Red", row.order)
    assert table.order_is_legal("Red") == (row.legal == "yes")
    table.next_turn(dice="")
    dials = table.dials("Red")
    assert (dials["course"], dials["velocity"]) == (row.course, row.velocity)


@pytest.mark.parametrize(("thrust", "courses"), [(1, [11, 11, 10]), (2, [11, 10, 9])])
def test_thrust_one_cannot_turn_in_two_turns_running(thrust, courses):
    table = continuum_battle(cruiser(thrust=thrust))
    for course in courses:
        table.order("Red", "P1")
        table.next_turn(dice="")
        assert table.dials("Red")["course"] == course


def test_a_roll_swaps_port_and_starboard_until_it_is_done_again():
    table = continuum_battle(cruiser("beam-3 FP", "fire-control"))

    def bearing():
        return [arc for arc in ("FP", "F", "FS") if table.firing("Red", "Blue", 6, arc=arc)]

    table.order("Red", "Roll")
    assert bearing() == ["FS"]  # ships move before they fire
    table.next_turn(dice="")
    assert bearing() == ["FS"]
    table.order("Red", "Roll")
    table.next_turn(dice="")
    assert bearing() == ["FP"]


def test_a_ship_that_gunfire_kills_still_fires_in_that_turn():
    table = continuum_battle(GUNNER, GUNNER | {"damage": {"hull": 11}})
    table.attack("Red", "Blue", 30, dice="4")
    with refused("destroyed"):
        table.attack("Rose", "Blue", 30)
    table.attack("Blue", "Red", 30, dice="4")
    assert (table.losses, table.damage("Red")) == (["Blue"], {"hull": 1})


@pytest.mark.parametrize("step", ["end_fire", "next_turn"])
def test_a_wreck_makes_no_check_and_cannot_fire_once_fire_is_over(step):
    table = continuum_battle(GUNNER, GUNNER)
    table.hit("Blue", 3, dice="")
    table.hit("Blue", 9, dice="")
    getattr(table, step)(dice="")
    with refused("destroyed"):
        table.attack("Blue", "Red", 30)


def test_a_ship_that_missiles_kill_does_not_fire():
    table = continuum_battle(LAUNCHER, GUNNER)
    table.attack("Red", "Blue", 20, "missile", "4 4 4")
    with refused("destroyed"):
        table.attack("Blue", "Red", 20)


@pytest.mark.parametrize("more_damage", [1, 11])
def test_a_ship_that_was_taken_out_by_mistake_can_be_put_back_and_fire(more_damage):
    table = continuum_battle(GUNNER, GUNNER)
    table.attack("Red", "Blue", 30, dice="4")
    table.set_lost("Blue")
    table.set_lost("Blue", False)
    table.hit("Blue", more_damage, dice="")
    table.attack("Blue", "Red", 30, dice="4")
    assert table.damage("Red") == {"hull": 1}


@pytest.mark.parametrize(("hits", "roll"), [([3], 6), ([2, 1, 2], 6), ([3, 3], 4), ([3, 3, 3], 2)])
def test_all_of_a_turns_gunfire_brings_one_check(hits, roll):
    """It is on the last row's number, with 1 more for each further row."""
    table = continuum_battle(GUNNER, TARGET)
    for points in hits:
        table.hit("Blue", points, dice="")
    table.end_fire()
    assert (table.pending, table.asked) == ([("checks", "Blue")], check_on(roll, "pds"))
    table.finish_checks("pds")
    table.next_turn(dice="")
    assert (table.turn, table.damage("Blue")) == (2, {"hull": sum(hits), "out": ["pds"]})


def test_a_check_that_is_called_off_is_still_owed():
    table = continuum_battle(GUNNER, TARGET)
    table.hit("Blue", 3, dice="")
    table.end_fire()
    table.call_off()
    assert table.pending == []
    table.end_fire()
    assert (table.pending, table.asked) == ([("checks", "Blue")], check_on(6, "pds"))


def test_a_spent_missile_is_not_checked():
    table = continuum_battle(LAUNCHER, TARGET)
    table.attack("Red", "Blue", 20, "missile", "6")  # which the PDS shoots down
    table.hit("Red", 3, dice="")
    table.end_fire()
    assert table.asked == check_on(6, "beam-3", "fire-control")


def test_two_ships_fire_and_each_target_checks_once():
    table = continuum_battle(GUNNER, GUNNER)
    table.attack("Red", "Blue", 6, dice="4 4 4")
    table.attack("Rose", "Blue", 6, dice="4 4 4")
    table.attack("Blue", "Red", 6, dice="4 4 4")
    table.end_fire()
    assert table.pending == [("checks", "Red"), ("checks", "Blue")]
    table.finish_checks()
    assert table.asked == check_on(4, "beam-3", "fire-control")


def test_the_turn_does_not_end_before_its_checks_are_made():
    table = continuum_battle(GUNNER, TARGET)
    table.hit("Blue", 3, dice="")
    table.next_turn(dice="6 1")
    assert (table.turn, table.damage("Blue")) == (1, {"hull": 3, "out": ["pds"]})
    table.next_turn(dice="")
    assert table.turn == 2


def test_boxes_that_are_marked_by_hand_wait_too_and_clearing_them_takes_the_check_back():
    table = continuum_battle(GUNNER, TARGET)
    for name in ("Blue", "Navy"):
        table.mark(name, "hull-3")
        table.play_pending("")
    table.clear("Navy", "hull-3")
    table.end_fire()
    assert (table.pending, table.asked) == ([("checks", "Blue")], check_on(6, "pds"))


def test_a_missile_that_explodes_in_the_check_can_bring_another():
    table = continuum_battle(GUNNER, cruiser("antimatter-missile"))
    table.hit("Blue", 3, dice="")
    table.end_fire()
    table.roll("6 1  3")
    assert table.asked == check_on(5)


def test_a_screen_that_a_needle_destroys_works_until_fire_is_over():
    table = continuum_battle(
        cruiser("needle-beam F", "beam-1", "2x fire-control"), continuum("screen-1")
    )
    table.attack("Red", "Blue", 6, "needle-beam", "6", at="screen-1")
    table.attack("Rose", "Blue", 6, "beam-1", "4")
    assert table.damage("Blue")["hull"] == 1
    table.next_turn(dice="")
    table.attack("Rose", "Blue", 6, "beam-1", "4")
    assert table.damage("Blue")["hull"] == 2


def test_a_turns_emp_hits_are_totalled_and_tested_when_fire_is_over():
    """Two hits fail on 5+, and the row that is lost makes that 4+."""
    table = continuum_battle(cruiser("emp-projector-1", "fire-control"), cruiser("2x fire-control"))
    table.attack("Red", "Blue", 6, dice="4", at="fire-control#1")
    table.attack("Rose", "Blue", 6, dice="4", at="fire-control#2")
    table.hit("Blue", 3, dice="")
    table.end_fire(dice="3 4  1 1")
    assert table.damage("Blue") == {"hull": 3, "out": ["fire-control#2"]}


MISSILE, ITS_CHECK, BEAMS, THEIR_CHECK = "1 1 1", "5 5", "6 4 1", "5 4 1 1 1"


def test_missiles_have_their_check_at_once_and_gunfire_another():
    table = continuum_battle(LAUNCHER, TARGET)
    dice = f"{MISSILE} {ITS_CHECK} {BEAMS}"
    table.attack_unasked("Red", "Blue", 20, "beam-3, missile", dice, defenders=["none"])
    assert table.damage("Blue") == {"hull": 6}
    table.end_fire()
    assert table.asked == check_on(5, "pds")


def test_missiles_strike_first_outside_a_battle_too():
    dice = f"{MISSILE} {ITS_CHECK} {BEAMS} {THEIR_CHECK}"
    result = attack(LAUNCHER, TARGET, 20, dice, weapons=["missile", "beam-3"], defend="none")
    assert (result.damage, result.target.damage) == (6, {"hull": 6, "out": ["pds"]})


def test_a_gun_that_a_missiles_check_puts_out_does_not_fire():
    table = continuum_battle(LAUNCHER, GUNNER)
    table.attack("Red", "Blue", 20, "missile", f"{MISSILE} 6 1 1")
    assert table.firing("Blue", "Red", 20) == []


def test_fleet_book_damage_takes_effect_at_once():
    gunner = {key: value for key, value in GUNNER.items() if key != "edition"}
    table = battle(gunner, gunner)
    table.attack("Red", "Blue", 6, dice="4 4 4  6 1 1")
    assert table.firing("Blue", "Red", 6) == []
    table.hit("Blue", 9, dice="")
    with refused("destroyed"):
        table.attack("Blue", "Red", 6)
    table.next_turn(dice="")
    assert table.turn == 2
