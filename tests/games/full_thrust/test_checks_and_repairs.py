"""Threshold checks and damage control, and what players are told of them."""

import pytest

from tests.games.full_thrust.ships import BIG, attack, battle, design, said
from tests.support.table import refused
from tests.support.worked import Referee

SMALL = design("pds", mass=20, hull=8)
GUNNER = design("2x beam-1", "fire-control")


@pytest.fixture
def game(hullbox, write):
    return Referee(hullbox, write, "full-thrust")


def lines(table):
    return [line for entry in table.log for line in entry.lines]


def test_each_die_of_a_threshold_check_is_reported():
    events = attack(GUNNER, SMALL, 6, "4 4 6 6 2").events
    assert [event.text for event in events if " for " in event.text] == [
        "Rolled 6 for pds: it fails.",
        "Rolled 6 for drive: it fails.",
        "Rolled 2 for ftl: it holds.",
    ]


def test_checks_that_were_ticked_report_no_dice():
    table = battle(SMALL)
    table.hit("Red", 2)
    table.finish_checks("pds", "drive")
    assert table.damage("Red") == {"hull": 2, "drive": 1, "out": ["pds"]}
    assert not any("olled" in line for line in lines(table))


def test_the_last_hull_box_is_reported_as_a_kill():
    result = attack(GUNNER, SMALL | {"damage": {"hull": 7}}, 6, "4 1")
    assert len(said(result, "destroyed")) == 1


def test_five_rows_at_once_fail_every_system():
    table = battle(design(mass=20, hull=6, hull_rows=6))
    table.hit("Red", 5)
    table.roll_for_me()
    assert any("fail on 1+" in line for line in lines(table))


def test_a_lost_core_system_is_recalled_at_the_end_of_a_turn():
    table = battle(design(damage={"out": ["life-support"]}))
    table.next_turn(dice="")
    assert any("life support out" in line for line in lines(table))


@pytest.mark.parametrize(("weapon", "at"), [("beam-1", None), ("pds", "fighters")])
@pytest.mark.parametrize("out", [[], ["bridge"]])
def test_outside_a_battle_a_lost_bridge_is_recalled(weapon, at, out):
    red = design("beam-1", "pds", "fire-control", damage={"out": out})
    result = attack(red, design("fighter-bay", loadout=["fighters"]), 6, "1", weapons=weapon, at=at)
    assert sum("bridge" in text for text in said(result, "yours")) == len(out)


@pytest.mark.parametrize(("out", "status"), [("pds", 0), ("pds, damage-control", 2)])
def test_a_hired_party_works_unless_it_is_lost(game, hullbox, out, status):
    game.launch(
        design("pds", "damage-control", mass=20, hull=8, edition="continuum"), f"out: [{out}]"
    )
    assert hullbox("repair", "f.yaml", "Ship", "--control", "pds=2", "--dice", "1").status == status


def test_no_job_takes_four_parties(game, hullbox):
    game.launch(design("pds"), "out: [pds, ftl]")
    jobs = ("--control", "pds=1", "--control", "ftl=4")
    result = hullbox("repair", "f.yaml", "Ship", *jobs, "--dice", "1,1")
    assert result.status == 2 and "1 to 3" in result.err


@pytest.mark.parametrize(("roll", "verdict"), [(5, "no luck"), (6, "success")])
def test_a_repair_roll_is_reported(roll, verdict):
    table = battle(design("pds", damage={"out": ["pds"]}))
    table.send_parties("Red", "pds", 1)
    table.next_turn(dice=roll)
    assert any(f"{roll} for point defence: {verdict}" in line for line in lines(table))


@pytest.mark.parametrize(
    ("system", "damage", "first_box"),
    [("drive", {"drive": 2}, "drive-1"), ("screen-2", {"out": ["screen-2"] * 2}, "screen-2-1")],
)
def test_a_repair_clears_the_last_mark(system, damage, first_box):
    table = battle(design("screen-2", damage=damage))
    table.send_parties("Red", system, 1)
    table.next_turn(dice="6")
    table.clear("Red", first_box)
    assert table.damage("Red") == {}


def test_a_regeneration_roll_is_reported_and_a_1_is_final():
    table = battle(design(regenerating=1, edition="continuum", damage={"armour": 1}))
    table.next_turn(dice="1")
    assert any("1 for armour box 1" in line for line in lines(table))
    table.next_turn(dice="")


def test_a_house_rule_may_leave_no_turning_and_no_limit_of_endurance():
    house = """{kind: rules, game: full-thrust, name: House,
        patterns: {turning: 0}, loadout: {fighters: {endurance: 0}}}"""
    red = design("fighter-bay", loadout=["fighters"], rules=["house.yaml"])
    table = battle(red, BIG, files={"house.yaml": house})
    table.order("Red", "P1")
    assert not table.order_is_legal("Red")
    assert set(table.dials("Red")) == {"velocity", "course", "gone"}


def test_a_launcher_with_no_magazine_has_no_ammunition():
    with refused("no ammunition"):
        battle(design("salvo-launcher FP F FS", "fire-control")).attack(
            "Red", "Blue", 6, "salvo-launcher"
        )
