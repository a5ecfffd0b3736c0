"""A battle's file, read against fleets that may have changed since, and in its older format."""

import json
from fractions import Fraction

import pytest

from designer import Document
from designer.battle import actions
from designer.battle.file import BattleFile
from designer.battle.loading import load_battle, new_battle
from designer.battle.orders import read_attack
from designer.combat.options import Firing
from designer.dice.roller import Dice
from tests.support.table import fleet_of, refused

SHIP = {"mass": 60, "hull": 12, "armour": 4, "systems": ["beam-3 F", "fire-control", "2x pds"]}
WRECK = SHIP | {"damage": {"hull": 12}}
HEAD = {"format": 1, "kind": "battle", "game": "full-thrust", "name": "B", "fleets": ["a", "b"]}


def fleet(**ships):
    return fleet_of("full-thrust", 0, ships, {})


def sisters(*names):
    ships = [{"name": name, "design": "Type"} for name in names]
    data = {"game": "full-thrust", "name": "F", "designs": [SHIP | {"name": "Type"}]}
    return Document(json.dumps(data | {"ships": ships}), name="f.yaml")._read().fleets[0]


def begin(own):
    return new_battle({"a": own, "b": fleet(Blue=SHIP)})


def play(loaded, *steps):
    for step in steps:
        loaded, _ = loaded.play(step, Dice([]), "dice")
    return loaded


def reload(loaded, own):
    return load_battle(BattleFile.read(loaded.file.encoded(), "b"), [own, loaded.fleets[1]])


def format_1(own, **parts):
    file = BattleFile.read(json.dumps(HEAD | parts).encode(), "b")
    return load_battle(file, [own, fleet(Blue=SHIP)])


def rules(loaded):
    return [finding.rule for finding in loaded.findings]


def test_a_battle_has_up_to_sixteen_sides():
    fleets = dict.fromkeys("abcdefghijklmnop", fleet(Red=SHIP))
    assert len(new_battle(fleets).state.ships) == 16
    with refused("from 2 to 16"):
        new_battle(fleets | {"q": fleets["a"]})


def test_a_fleet_of_wrecks_cannot_fight():
    with refused("no ship to fight with"):
        begin(fleet(Red=WRECK))


def test_an_old_wreck_takes_no_part():
    own = fleet(Red=SHIP, Hulk=WRECK)
    with refused("it is a wreck"):
        begin(own).key_of(own.ships[1])


def test_a_ship_that_is_wrecked_elsewhere_stays_but_is_not_this_battles_loss():
    loaded = play(begin(fleet(Red=SHIP)), actions.MarkBox("1/Red", "armour-1"))
    loaded = reload(loaded, fleet(Red=WRECK))
    assert (loaded.state.ship("1/Red").damage.on("armour"), loaded.state.losses()) == (1, [])
    with refused("wreck in its own fleet"):
        play(loaded, actions.SetLost("1/Red", is_lost=False))


def test_a_class_that_no_longer_holds_its_damage_is_a_fault():
    loaded = play(begin(fleet(Red=SHIP)), actions.MarkBox("1/Red", "armour-4"))
    (fault,) = reload(loaded, fleet(Red=SHIP | {"armour": 2})).findings
    assert fault.rule == "over-damage" and "too small for its damage" in fault.message


@pytest.mark.parametrize(
    ("step", "warnings"),
    [(actions.MarkBox("1/Rose", "hull-1"), 1), (actions.WriteOrder("1/Rose", "+0"), 0)],
)
def test_a_ship_that_leaves_is_missed_only_if_it_has_damage(step, warnings):
    loaded = play(begin(fleet(Red=SHIP, Rose=SHIP)), actions.MarkBox("1/Red", "hull-1"), step)
    loaded = reload(loaded, fleet(Red=SHIP))
    assert [finding.severity for finding in loaded.findings] == ["warning"] * warnings
    with refused(": Rose is no longer in this battle"):
        play(loaded, step)


def test_a_turn_ends_for_a_ship_that_is_away_too():
    both = fleet(Red=SHIP, Rose=SHIP)
    loaded = play(begin(both), actions.WriteOrder("1/Rose", "+0"))
    loaded = play(reload(loaded, fleet(Red=SHIP)), actions.NextTurn())
    assert reload(loaded, both).state.state("1/Rose").order == ""


def test_a_ship_goes_by_its_latest_name():
    file = reload(begin(sisters("Red")), sisters("Ruby")).file
    assert (file.name_of("1/Red"), file.name_of("1/Never Listed")) == ("Ruby", "Never Listed")


def test_sisters_of_one_name_are_numbered_in_order():
    keys = list(begin(sisters("Red", "Red", "Red")).state.ships)
    assert keys == ["1/Red", "1/Red (2)", "1/Red (3)", "2/Blue"]


@pytest.mark.parametrize(
    ("text", "where"), [("{", "its text"), (json.dumps(HEAD | {"due": [7]}), "due.0")]
)
def test_a_damaged_file_says_where(text, where):
    with refused(f"because of {where}:"):
        BattleFile.read(text.encode(), "b")


def test_a_pending_attack_is_read_back_as_it_was():
    own = fleet(Red=SHIP)
    loaded = begin(own)
    given = {"target": {"rear": True}}
    aim = ("1/Red", "2/Blue", Fraction(25, 2))
    loaded = play(loaded, read_attack(loaded.state, *aim, weapons=["beam-3"], given=given))
    saved = json.loads(loaded.file.encoded())["due"][0]["action"]
    assert (saved["range"], saved["aim"], saved["weapons"]) == ("25/2", given, {"beam-3": {}})
    order = reload(loaded, own).state.pending[0].action
    assert (order.range, order.aim.target.rear) == (12.5, True)


def test_format_1_asks_which_ship_a_missing_one_is():
    own = sisters("Red", "Red", "Ruby")
    ships = {key: {"damage": {"hull": 1}} for key in ("1/Red", "1/Red (2)", "1/Rose")}
    loaded = format_1(own, ships=ships)
    assert (rules(loaded), loaded.doubts) == (["which-ship"], {"1/Rose": [own.ships[2]]})
    assert list(loaded.state.ships) == ["1/Red", "1/Red (2)", "2/Blue"]
    with refused("not yet known which ship"):
        loaded.key_of(own.ships[2])


@pytest.mark.parametrize(("is_over", "hull"), [(False, 3), (True, 1)])
def test_format_1_takes_in_later_damage_until_it_is_over(is_over, hull):
    own = fleet(Red=SHIP | {"damage": {"hull": 3}})
    loaded = format_1(own, ships={"1/Red": {"damage": {"hull": 1}}}, is_over=is_over)
    assert loaded.state.ship("1/Red").damage.on("hull") == hull


@pytest.mark.parametrize(
    ("what", "action", "fields"),
    [
        ("marks", actions.FollowMarks, {"track": "hull", "first": 1, "last": 3}),
        ("repairs", actions.EndShipTurn, {"parties": {"pds": 2}}),
    ],
)
def test_format_1_keeps_what_was_pending_in_the_present_turn(what, action, fields):
    due = [{"what": what, "ship": "1/Red"} | fields]
    (waiting,) = format_1(fleet(Red=SHIP), turn=4, due=due).state.pending
    assert (waiting.action, waiting.turn) == (action(ship="1/Red", lose=[], **fields), 4)


@pytest.mark.parametrize(
    ("old", "new"), [(None, None), (["none"], []), (["pds#1", "pds#2"], ["pds", "pds#2"])]
)
def test_format_1_keeps_an_attacks_weapons_and_defenders(old, new):
    attack = {"what": "attack", "ship": "1/Red", "target": "2/Blue", "range": "6"}
    due = [attack | {"weapons": ["beam-3#1 mode=er"], "defenders": old}]
    order = format_1(fleet(Red=SHIP), due=due).state.pending[0].action
    assert (order.weapons, order.defenders) == ({"beam-3": Firing(mode="er")}, new)
