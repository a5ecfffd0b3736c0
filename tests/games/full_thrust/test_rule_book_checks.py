"""Threshold checks, repairs and explosions by the Continuum rule book."""

from fractions import Fraction

import pytest

import designer
from tests.games.full_thrust.ships import continuum, continuum_battle, cruiser, ship
from tests.support.table import Table, refused
from tests.support.worked import Referee, examples


@pytest.fixture
def game(hullbox, write):
    return Referee(hullbox, write, "full-thrust")


@examples("""
system             | before  | hit          | dice      | after
# 13.13: sensors roll at +1
sensors-2          |         | 3            | 5 1       | hull: 3, out: [sensors-2]
sensors-2          |         | 3            | 4 1       | hull: 3
# 7.9: a charge rolls at -1, so the only die is the drive's
suicide-charge     |         | 3            | 1         | hull: 3
suicide-charge     | hull: 3 | 3            | 5 1 1 1 1 | hull: 6
suicide-charge     | hull: 3 | 3            | 6 1 1 1 1 | hull: 6, out: [suicide-charge]
# 6.6: it does 1D6 to its own hull, past the armour
antimatter-missile |         | 3 --pierce 3 | 6 1 2     | hull: 5, out: [antimatter-missile]
antimatter-missile |         | 3 --pierce 3 | 5 1       | hull: 3
""")
def test_a_system_with_a_rule_of_its_own(game, row):
    game.assert_damage(cruiser(row.system, armour=2 * ("pierce" in str(row.hit))), row)


def test_an_antimatter_missile_that_has_been_fired_does_not_explode():
    table = continuum_battle(cruiser("antimatter-missile", "fire-control"))
    table.attack("Red", "Blue", 10, "antimatter-missile", "1 1 1")
    table.hit("Red", 3, missiles=True)
    table.finish_checks(*(name for name, _ in table.asked.checks if "antimatter" in name))
    assert (table.damage("Red")["hull"], table.pending) == (3, [])


@examples("""
mass | before  | hit | dice      | after
# 13.13: the flaw's die is the last
60   |         | 3   | 1 6       | hull: 3, destroyed: yes
60   |         | 3   | 1 5       | hull: 3
90   | hull: 3 | 3   | 1 1 1 1 5 | hull: 6, destroyed: yes
# Above mass 90 it is at -1, as a core system is
91   |         | 3   | 1         | hull: 3
91   | hull: 3 | 3   | 1 1 1 1 5 | hull: 6
91   | hull: 3 | 3   | 1 1 1 1 6 | hull: 6, destroyed: yes
""")
def test_a_flaw_that_fails_destroys_the_ship(game, row):
    game.assert_damage(cruiser(mass=row.mass, flawed=True), row)


def test_the_odds_of_a_kill_count_the_flaw():
    """The needle finishes a row on 4+, and then the flaw fails on a 6."""
    red = ship("Red", continuum("needle-beam F", "fire-control"))
    blue = ship("Blue", cruiser(flawed=True, damage={"hull": 2}))
    assert designer.attack_odds(red, blue, 6, weapons="needle-beam").destroyed == Fraction(1, 12)


def test_each_box_of_a_cloaking_field_is_rolled_for():
    table = continuum_battle(cruiser("cloaking-field"))
    table.hit("Red", 3, missiles=True)
    assert table.asked.checks == (("cloaking-field", 6), ("cloaking-field", 6), ("drive", 6))
    table.answer("6 1 1")
    table.hit("Red", 3, missiles=True)
    assert table.asked.checks[:2] == (("cloaking-field", 5), ("drive", 5))


@pytest.mark.parametrize(("roll", "mendable"), [(5, ["sensors-2"]), (6, [])])
def test_sensors_that_fail_on_a_natural_six_are_beyond_repair(roll, mendable):
    table = continuum_battle(cruiser("sensors-2"))
    table.hit("Red", 3, f"{roll} 1", missiles=True)
    table.next_turn(dice="")
    assert (table.damage("Red")["out"], table.mendable("Red")) == (["sensors-2"], mendable)


@pytest.mark.parametrize("people", ["marines", "damage-control"])
def test_people_cannot_be_mended(game, people):
    game.launch(cruiser(people), f"out: [{people}]")
    result = game.hullbox("repair", "f.yaml", "Ship", "--control", f"{people}=1", "--dice", "1")
    assert (result.status, game.state()["damage"]) == (2, {"out": [people]})
    assert "lost for good" in result.err


def test_what_a_needle_destroys_cannot_be_mended_in_that_battle():
    table = continuum_battle(continuum("needle-beam F", "fire-control"), continuum("2x pds"))
    table.attack("Red", "Blue", 6, "needle-beam", "6", at="pds")
    table.mark("Blue", "pds#2-1")
    table.next_turn(dice="")
    assert (table.damage("Blue")["out"], table.mendable("Blue")) == (["pds", "pds#2"], ["pds#2"])
    with refused("lost for good"):
        table.send_parties("Blue", "pds", 1)


def with_core_out():
    table = continuum_battle(continuum(), cruiser())
    table.mark("Blue", "power-core-1")
    return table


@pytest.mark.parametrize(("roll", "losses"), [(4, []), (5, ["Blue"]), (6, ["Blue"])])
def test_a_damaged_power_core_explodes_on_five_as_the_turn_ends(roll, losses):
    table = with_core_out()
    table.next_turn(dice=roll)
    assert table.losses == losses


def test_a_power_core_is_mended_before_it_is_rolled_for():
    table = with_core_out()
    table.send_parties("Blue", "power-core", 1)
    table.next_turn(dice="1")
    assert (table.damage("Blue"), table.losses) == ({}, [])


def test_a_ship_that_dumps_its_core_is_safe_but_drifts():
    table = with_core_out()
    table.set_dial("Blue", "core dumped", 1)
    table.next_turn(dice="")
    table.order("Blue", "+1")
    assert (table.losses, table.order_is_legal("Blue")) == ([], False)


def with_charge_out():
    blue = continuum("suicide-charge", armour=5, damage={"out": ["suicide-charge"]})
    return Table("full-thrust", {"Red": continuum()}, {"Blue": blue})


@pytest.mark.parametrize(("dice", "hull"), [("4", None), ("5 2 3 4", 9)])
def test_a_damaged_suicide_charge_goes_off_on_five_as_the_turn_ends(dice, hull):
    table = with_charge_out()
    table.next_turn(dice=dice)
    assert (table.damage("Blue").get("hull"), table.damage("Blue").get("armour")) == (hull, None)
    table.next_turn(dice="" if hull else "1")  # it goes off only once


def test_a_damaged_suicide_charge_can_be_mended():
    table = with_charge_out()
    table.send_parties("Blue", "suicide-charge", 1)
    table.next_turn(dice="1")
    assert table.damage("Blue") == {}


@pytest.mark.parametrize(("distance", "dice"), [(1, "2 2 2"), (2, "2 2"), (3, "2")])
def test_a_suicide_charge_strikes_by_distance_and_its_own_hull_takes_three_dice(distance, dice):
    table = continuum_battle(continuum("suicide-charge", armour=5))
    table.attack("Red", "Blue", distance, "suicide-charge", f"{dice} 1 2 4")
    assert table.damage("Blue") == {"hull": 2 * len(dice.split())}
    assert (table.damage("Red")["hull"], table.damage("Red").get("armour")) == (7, None)


@pytest.mark.parametrize(
    ("systems", "out", "left"),
    [
        (["sensors"], "sensors", []),
        (["2x sensors"], "sensors", ["sensors-1#2"]),
        (["2x sensors"], "sensors#2", ["sensors-1"]),
        (["sensors-2", "sensors"], "sensors", ["sensors-2"]),
        (["sensors-2", "2x sensors"], "sensors#2", ["sensors-1", "sensors-2"]),
    ],
)
def test_a_record_that_calls_enhanced_sensors_by_no_size_opens_whole(game, systems, out, left):
    game.launch(cruiser(*systems), f"hull: 3, out: ['{out}']")
    assert game.hullbox("check", "f.yaml", "--json").faults == ["unused-mass"]
    assert game.state()["damage"] == {"hull": 3, "out": [out.replace("sensors", "sensors-1")]}
    blue = cruiser(*systems, damage={"out": [out]})
    table = continuum_battle(continuum("needle-beam F", "fire-control"), blue)
    assert table.aims("Red", "Blue", 6) == ["drive", *left]
