"""Funds, the log, and the step that the commands and the app both play by."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from designer import games
from designer.battle.actions import Answer, AttackOrder
from designer.battle.apply import apply
from designer.battle.orders import read_damage
from designer.battle.pending import question
from designer.battle.state import Battle
from designer.dice.roller import Dice
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace
from tests.support.ships import BASTION, EXAMPLES, SLOOP, fleet_of

# 40 for mass, 20 hull, 8 armour, 8 drive, 8 FTL, 6 beam, 4 fire control, 27 bay, 6 missile: 127.
ROOST = SLOOP | {"name": "Roost", "mass": 40, "hull": 10, "armour": 4, "thrust": 2}
ROOST |= {"systems": ["beam-2 FP F FS", "fire-control", "fighter-bay", "missile"]}
ROOST |= {"loadout": ["fighters type=attack"]}  # 24 more


def funds(hullbox):
    return hullbox("check", "f.yaml", "--json").json["fleets"][0]["funds"]


def log(hullbox, file="f.yaml"):
    return [entry["text"] for entry in hullbox("log", file, "--json").json["log"]]


@pytest.mark.parametrize(
    ("damage", "flags", "price"),
    [
        ({"hull": 7}, ["--only", "hull", "--boxes", 3], 6),
        ({"hull": 2, "armour": 3, "drive": 1}, [], 4 + 6 + 4),
        ({"out": ["beam-2", "ftl", "bridge"]}, [], 6 + 8),
        ({"hull": 1, "spent": {"fighters": 2, "missile": 1}}, ["--resupply"], 8 + 6),
        ({"out": ["beam-2"], "hull": 1}, ["--after-battle"], 0),
        ({"destroyed": True}, [], 127 + 24),
    ],
)
def test_a_repair_costs_what_the_parts_cost_new(hullbox, write, damage, flags, price):
    write("f.yaml", fleet_of(ROOST, {"damage": damage}, funds=200))
    assert hullbox("repair", "f.yaml", *flags).status == 0
    assert funds(hullbox) == 200 - price


def test_a_rules_file_sets_the_yards_prices(hullbox, write):
    rules = [{"yard": {"repair": "new / 4", "ship": "2 * new"}}]
    write("f.yaml", fleet_of(ROOST, {"damage": {"hull": 5}}, funds=400, rules=rules))
    hullbox("repair", "f.yaml")
    hullbox("fleet", "add", "f.yaml", "Roost")
    assert log(hullbox) == [
        "Repaired Roost for 3, leaving 397",
        "Bought Roost 2 for 302, leaving 95",
    ]


def test_a_refit_pays_for_what_it_adds(hullbox, write):
    write("f.yaml", fleet_of(ROOST, {"id": "A"}, funds=50))
    write(
        "b.yaml", ROOST | {"systems": ["beam-2 AP FP F", "fire-control", "fighter-bay", "2x pds"]}
    )
    assert hullbox("fleet", "set", "f.yaml", "A", "design=b.yaml").status == 0
    assert funds(hullbox) == 50 - 6
    hullbox("fleet", "set", "f.yaml", "A", "name=Nest")
    assert funds(hullbox) == 44


@pytest.mark.parametrize(
    "command",
    [
        ["repair", "f.yaml"],
        ["fleet", "add", "f.yaml", "Roost"],
        ["fleet", "set", "f.yaml", "A", "loadout=fighters"],
    ],
)
def test_what_cannot_be_paid_for_is_refused(hullbox, write, command):
    write("f.yaml", fleet_of(ROOST, {"id": "A", "damage": {"hull": 3}}, funds=5))
    before = Path("f.yaml").read_bytes()
    result = hullbox(*command)
    assert (result.status, "over-funds" in result.err, Path("f.yaml").read_bytes()) == (
        1,
        True,
        before,
    )


@pytest.mark.parametrize("game", games.names())
def test_every_game_charges_for_its_hull_and_a_fleet_with_no_funds_pays_nothing(
    hullbox, write, game
):
    track = "thrusters" if game == "delta-vector" else "hull"
    write("f.yaml", fleet_of(EXAMPLES[game], {"damage": {track: 1}}, funds=100_000))
    hullbox("repair", "f.yaml")
    assert (
        0
        < 100_000 - funds(hullbox)
        < hullbox("check", "f.yaml", "--json").json["fleets"][0]["cost"] / 4
    )
    write("f.yaml", fleet_of(EXAMPLES[game], {"damage": {track: 1}}))
    hullbox("repair", "f.yaml")
    assert (funds(hullbox), log(hullbox)) == (None, [])


def test_a_battle_is_logged_once_and_a_kill_by_both_sides(hullbox, write):
    write("f.yaml", fleet_of(ROOST, {"name": "Kite"}, name="Red"))
    write(
        "g.yaml", fleet_of(ROOST, {"name": "Dove", "damage": {"hull": 9, "armour": 4}}, name="Blue")
    )
    for roll in (1, 4):
        arguments = "--range", 20, "--with", "beam-2", "--dice", roll
        assert hullbox("attack", "f.yaml", "Kite", "g.yaml", "Dove", *arguments).status == 0
    hullbox("log", "f.yaml", 'Held: "the gate" #2')
    assert log(hullbox) == ["Battle with Blue", "Kite destroyed Dove", 'Held: "the gate" #2']
    assert log(hullbox, "g.yaml") == ["Battle with Red", "Dove was destroyed by Kite"]
    assert date.today().isoformat() in hullbox("log", "g.yaml").out


def test_two_ships_of_one_fleet_can_fight(hullbox, write):
    write("f.yaml", fleet_of(ROOST, {"count": 2}))
    arguments = "--range", 30, "--dice", "2,2", "--json"
    result = hullbox("attack", "f.yaml", "P1", "f.yaml", "P2", *arguments).json
    assert [ship["marked"] for ship in result["ships"]] == [
        ["missile-1"],
        [f"armour-{n}" for n in (1, 2, 3, 4)],
    ]
    assert hullbox("check", "f.yaml", "--json").json["fleets"][0]["ships"] == result["ships"]
    assert hullbox("attack", "f.yaml", "P1", "f.yaml", "P1", "--range", 1).status == 2


def two_ships(write, design):
    write("f.yaml", fleet_of(design, {"name": "A"}, {"name": "B"}))
    return {ship.name: ship for ship in read(["f.yaml"], Workspace()).fleets[0].ships}


@pytest.mark.parametrize("game", games.names())
@pytest.mark.parametrize("seed", range(4))
def test_an_attack_that_is_asked_die_by_die_ends_as_one_rolled_at_once(hullbox, write, game, seed):
    ships, source = two_ships(write, EXAMPLES[game]), Dice(seed=seed)
    start, order = Battle.without_turns(ships), AttackOrder(ship="A", target="B", range=2)
    result, rolled, lose = apply(start, order, Dice(()), ask="dice"), [], []
    while result.battle.pending:
        (waiting,) = result.battle.pending
        asked = question(result.battle, waiting)
        if asked.options:
            lose.append(asked.options[-1])
            answer = Answer(waiting.number, lose=lose[-1:])
        else:
            rolled.append(source.roll(asked.purpose, asked.sides))
            answer = Answer(waiting.number, dice=rolled[-1:])
        result = apply(result.battle, answer, Dice(()), ask="dice")
    at_once = apply(start, replace(order, lose=lose), Dice(seed=seed))
    assert rolled
    assert result.events == at_once.events
    assert result.battle.ship("B").damage.same_as(at_once.battle.ship("B").damage)
    assert not ships["B"].damage.as_data()


def test_the_step_asks_which_weapon_to_lose(hullbox, write):
    start = Battle.without_turns(two_ships(write, BASTION))
    battle = apply(start, read_damage(start, "B", 2, {}), Dice([5, 5]), ask="choices").battle
    asked = question(battle, battle.pending[0])
    assert asked.options == ("driver", "driver#2", "driver#3", "driver#4", "driver#5")
    assert [event.kind for event in asked.events] == ["marked", "marked"]
    answered = apply(battle, Answer(battle.pending[0].number, lose=["driver GHI"]), Dice(()))
    assert answered.battle.ship("B").damage.out == ("driver#5",)


def test_funds_with_a_sign_are_added_to(hullbox, write):
    write("f.yaml", fleet_of(ROOST, funds=40))
    assert [hullbox("set", "f.yaml", f"funds={n}").status for n in ("+50", "-5", "-86")] == [
        0,
        0,
        1,
    ]
    assert log(hullbox) == ["Gained 50, leaving 90", "Spent 5, leaving 85"]


def test_a_wreck_costs_the_same_whether_it_is_mended_at_once_or_in_parts(hullbox, write):
    write("f.yaml", fleet_of(ROOST, {"damage": {"hull": 10}}, funds=200))
    hullbox("repair", "f.yaml", "--only", "hull", "--boxes", 1)
    hullbox("repair", "f.yaml")
    assert funds(hullbox) == 200 - 151


def test_fill_buys_no_more_than_the_funds_allow(hullbox, write):
    write("f.yaml", fleet_of(ROOST, funds=200, limit=1000))
    assert hullbox("fleet", "fill", "f.yaml", "Roost").status == 0
    assert funds(hullbox) == 200 - 151


@pytest.mark.parametrize(
    ("defence", "reach"), [("pds", 6), ("ecm", 5), ("holofield", 5), ("4x ecm", 3)]
)
def test_ecm_and_a_holofield_shorten_the_reach_of_fighters(hullbox, write, defence, reach):
    write("f.yaml", fleet_of(ROOST | {"edition": "continuum"}, {"id": "A"}))
    write("g.yaml", fleet_of(SLOOP | {"edition": "continuum", "systems": [defence]}, {"id": "B"}))
    attack = "attack", "f.yaml", "A", "g.yaml", "B", "--with", "fighters", "--odds", "--range"
    assert [hullbox(*attack, distance).status for distance in (reach, reach + 1)] == [0, 1]


@pytest.mark.parametrize(("dice", "row"), [("5,5", "weapons"), ("5,5,2", "thrusters")])
def test_an_odds_and_evens_chart_takes_a_further_die_if_it_is_given_one(hullbox, write, dice, row):
    design = {"game": "delta-vector", "name": "Mote", "size": "frigate", "chart": "odds-evens"}
    design |= {"thrust": 2, "evasion": 4, "defence": 4, "systems": ["cannon"]}
    write("f.yaml", fleet_of(design, {"count": 2}))
    result = hullbox(
        "attack", "f.yaml", "P1", "f.yaml", "P2", "--range", 2, "--dice", dice, "--json"
    )
    assert result.json["ships"][1]["damage"] == {row: 1}


@pytest.mark.parametrize("name", ["One", "Attacker"])
def test_ships_of_one_name_keep_their_own_losses_in_a_dogfight(hullbox, write, name):
    for file in ("f.yaml", "g.yaml"):
        write(file, fleet_of(ROOST | {"loadout": ["fighters"]}, {"name": name}))
    dice = "4,4,5,1,1,1,4,1,1,1,1,1"
    arguments = "--range", 0, "--with", "fighters", "--at", "fighters", "--dice", dice, "--json"
    ships = hullbox("attack", "f.yaml", name, "g.yaml", name, *arguments).json["ships"]
    assert [ship["damage"]["spent"]["fighters"] for ship in ships] == [1, 3]
