"""What a Sa'Vasku ship pays, in power and biomass, to fire and to heal."""

import pytest

from tests.games.full_thrust.ships import BIG, attack, battle, design, fire, living, said

STINGER, POD = "stinger FP F FS", "pod-launcher F"


def test_a_stinger_die_costs_1_at_close_range():
    assert fire("stinger power=3", 12, "4 4 4").damage == {"T": 3}


def test_a_stinger_gets_what_a_pod_leaves():
    result = attack(
        living(8, STINGER, POD), BIG, 6, "4 4 4 4 4 1", weapons=["stinger", "pod-launcher"]
    )
    assert result.damage == 5


def test_a_stinger_gets_what_another_with_a_set_power_leaves():
    weapons = ["stinger#1", "stinger#2 power=1"]
    assert attack(living(4, STINGER, STINGER), BIG, 6, "4 4 4 4", weapons=weapons).damage == 4


def test_a_living_ships_other_guns_take_no_power():
    red = living(4, "beam-1", STINGER, edition="continuum")
    assert attack(red, BIG, 6, "4 4 4 4 4").damage == 5


@pytest.mark.parametrize(
    ("weapon", "dice", "reminders"),
    [("stinger", "1 1 1 1", 1), ("stinger power=1", "1", 0), ("pod-launcher", "1", 0)],
)
def test_players_are_told_when_stingers_took_all_the_power(weapon, dice, reminders):
    result = attack(living(4, STINGER, POD), BIG, 6, dice, weapons=weapon)
    assert len(said(result, "yours")) == reminders


def test_a_pod_with_no_power_uses_no_biomass():
    result = attack(living(4, POD, POD), BIG, 6, "1", weapons="pod-launcher")
    assert result.firer.damage == {"spent": {"biomass": 1}}


@pytest.mark.parametrize("spent", [0, 1, 18, 19])
def test_each_pod_uses_one_biomass_and_the_last_kills_the_ship(spent):
    table = battle(living(4, POD, damage={"spent": {"biomass": spent}}))
    table.attack("Red", "Blue", 6, "pod-launcher", dice="1")
    assert table.damage("Red") == {"spent": {"biomass": spent + 1}}
    is_last = spent == 19
    assert table.losses == (["Red"] if is_last else [])
    assert any("last of its biomass" in line for line in table.log[-1].lines) == is_last


def test_biomass_is_used_from_its_first_box():
    table = battle(living(4, POD))
    table.attack("Red", "Blue", 6, "pod-launcher", dice="1")
    table.clear("Red", "hull-20")
    assert table.damage("Red") == {}


def test_regrowth_may_take_all_the_power_which_players_must_note():
    table = battle(living(2, STINGER, damage={"out": ["stinger"]}))
    table.next_turn(dice="")
    assert not any(entry.reminders for entry in table.log)
    table.send_parties("Red", "stinger", 1)
    table.next_turn(dice="4")
    assert table.damage("Red") == {"spent": {"biomass": 1}}
    assert any(entry.reminders for entry in table.log)


def test_a_ship_that_is_not_alive_has_no_biomass_to_spend():
    red = design(POD, "fire-control", edition="continuum")
    assert attack(red, BIG, 6, "1", weapons="pod-launcher").firer.damage == {}
