"""Needles, EMP and surges, and the fire controls that direct a ship's weapons."""

from contextlib import nullcontext

import pytest

from tests.games.full_thrust.ships import BIG, attack, battle, design, fire, living, said
from tests.support.table import refused
from tests.support.worked import examples

EMP = design("emp-projector-1", "fire-control", edition="continuum")
VICTIM = design("pds", "fire-control", edition="continuum")


@pytest.mark.parametrize(
    ("dice", "at", "reminders"), [("6 1", None, 1), ("5 1", None, 0), ("6 1", "pds", 0)]
)
def test_players_record_what_an_unaimed_needle_knocks_out(dice, at, reminders):
    red = design("2x needle-beam F", "2x fire-control")
    result = attack(red, design("pds"), 6, dice, at=at)
    assert sum("aimed at" in text for text in said(result, "yours")) == reminders


def test_needles_at_one_system_share_a_fire_control_and_work_beside_other_guns():
    red = design("2x needle-beam F", "beam-1", "2x fire-control")
    assert attack(red, design("pds"), 6, "1 6 4", at="pds").target.damage["out"] == ["pds"]


@examples("""
weapon                    | dice    | rules     | lost | why
needle-beam-2             | 1 6     | continuum | 1    | A gun's best die counts
2x needle-beam            | 6 6     |           | 2    | Each gun counts
gunboats needle=2         | 6 6     | continuum | 2    | Each boat has a needle of its own
2x missile warhead=needle | 4 4 1 1 |           | 2    | And so has each missile
emp-projector-1           | 4 6     | continuum | 1    | One test fails on 6
""")
def test_the_systems_that_a_described_target_loses(row):
    result = fire(row.weapon, 6, row.dice, rules=row.rules.split())
    assert [event.amount for event in result.events if event.kind == "lost"] == [row.lost]


@pytest.mark.parametrize(("roll", "verdict"), [(5, "holds"), (6, "fails")])
def test_an_emp_test_is_reported(roll, verdict):
    *_, line = said(fire("emp-projector-1", 6, f"4 {roll}", rules="continuum"), "rolled")
    assert "system 1" in line and "needing 6" in line and verdict in line


@pytest.mark.parametrize(("at", "out"), [(None, "fire-control"), ("ftl", "ftl")])
def test_an_emp_test_goes_where_it_is_aimed(at, out):
    assert attack(EMP, VICTIM, 6, "4 6", at=at).target.damage == {"out": [out]}


def test_a_system_that_fails_two_tests_is_lost_once():
    red = design("2x emp-projector-1", "fire-control", edition="continuum")
    result = attack(red, VICTIM, 6, "4 4 5 5", at="ftl")
    assert result.target.damage == {"out": ["ftl"]}
    assert len(said(result, "lost")) == 1


@pytest.mark.parametrize(("roll", "out"), [(4, []), (5, ["fire-control"])])
def test_an_emp_test_adds_1_for_each_row_that_the_attack_finishes(roll, out):
    red = design("emp-projector-1", "beam-2 FP F FS", "fire-control", edition="continuum")
    blue = design("fire-control", edition="continuum", mass=40, hull=8, damage={"hull": 2})
    checks = "1 " * (6 - len(out))  # the fire control, drive, FTL and three core systems
    assert attack(red, blue, 6, f"4 4 4 {roll} {checks}").target.damage.get("out", []) == out


@pytest.mark.parametrize(("roll", "fails_on"), [(3, "5+"), (5, "4+")])
def test_a_surge_says_what_systems_fail_on(roll, fails_on):
    red = design("missile warhead=emp", "fire-control")
    on_ship = attack(red, BIG, 6, f"{roll} 1 1 1 1 1")  # the drive, FTL and three core systems
    assert any(fails_on in text for text in said(on_ship, "told"))
    assert any(fails_on in text for text in said(fire("missile warhead=emp", 6, roll), "yours"))


def test_an_emp_projector_is_offered_the_targets_systems():
    assert "fire-control" in battle(EMP, VICTIM).aims("Red", "Blue", 6)


@examples("""
systems                             | out          | fires
fire-control advanced               |              | 1
fire-control                        |              | 0
fire-control, adfc advanced         |              | 0
fire-control advanced, fire-control | fire-control | 0
""")
def test_a_phaser_is_a_needle_only_with_a_working_advanced_fire_control(row):
    systems = ["phaser-1 FP F FS", *row.systems.split(", ")]
    red = design(*systems, edition="continuum", damage={"out": row.out.split()})
    with nullcontext() if row.fires else refused("needs an advanced fire control"):
        assert attack(red, VICTIM, 6, "4", weapons="phaser mode=needle").damage == 1


def test_a_launch_does_not_need_a_free_fire_control():
    table = battle(design("beam-1", "salvo-rack FP F FS", "fire-control"))
    table.attack("Red", "Navy", 6, "beam-1", dice="1")
    table.attack("Red", "Blue", 6, "salvo-rack", dice="1 3")
    assert table.damage("Blue") == {"hull": 3}


def test_a_gun_that_has_fired_claims_no_second_fire_control():
    table = battle(design("beam-1", "pulse-torpedo F", "2x fire-control"))
    table.attack("Red", "Navy", 6, "beam-1", dice="1")
    table.attack("Red", "Blue", 6, dice="2 3")
    assert table.damage("Blue") == {"hull": 3}


def test_a_spicule_fires_at_craft_and_leaves_the_cortex_free():
    table = battle(
        living(4, "spicule", "stinger FP F FS"), design("fighter-bay", loadout=["fighters"])
    )
    table.attack("Red", "Blue", 6, at="fighters", dice="4")
    table.attack("Red", "Navy", 6, "stinger power=1", dice="4")
    assert table.damage("Blue") == {"spent": {"fighters": 1}}
    assert table.damage("Navy") == {"hull": 1}


@pytest.mark.parametrize("turn", [("fighters", "nova-cannon"), ("nova-cannon", "fighters")])
def test_a_nova_cannon_does_not_stop_its_ships_fighters(turn):
    table = battle(design("nova-cannon", "fighter-bay", loadout=["fighters"]))
    for weapon in turn:
        table.attack("Red", "Blue", 6, weapon, dice="1 1 1 1 1 1")
    assert table.damage("Blue") == {"hull": 6}


def test_a_gravitic_gun_needs_the_velocity_of_a_ship_but_not_of_craft():
    with refused("Give it as .velocity="):
        fire("gravitic-gun-1", 6, "4", rules="continuum")
    red = design("gravitic-gun-1", "beam-1", "fire-control", edition="continuum")
    blue = design("fighter-bay", loadout=["fighters"], edition="continuum")
    (held,) = said(attack(red, blue, 6, "4"), "held")
    assert "velocity" in held
    result = attack(red, blue, 6, "6", weapons="gravitic-gun", at="fighters")
    assert result.target.damage == {"spent": {"fighters": 1}}


def test_torpedoes_share_a_fire_control_whatever_needles_aim_at():
    red = design("pulse-torpedo F", "needle-beam F", "pulse-torpedo F FS", "2x fire-control")
    assert not said(attack(red, design("pds"), 6, "1 1 1", at=["pds", "ftl"]), "held")
