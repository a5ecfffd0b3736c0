"""A game file's weapons: their bands, the order of their dice, and their firepower."""

import json
import pickle

import pytest

from designer.games.authored.saves import SaveFormula
from tests.support.table import Table, refused
from tests.support.worked import Referee, by_range, keys

GAME = {
    "kind": "game",
    "game": "boats",
    "name": "Boats",
    "arcs": ["F", "S", "A", "P"],
    "keys": {
        "size": {"range": "1-9", "default": 4},
        "rig": {"choices": ["square", "fore-and-aft"], "default": "square"},
    },
    "charges": {"size": {"cost": "ship.size"}},
    "tracks": {"hull": {"boxes": 20, "destroys": True}},
}
GUN = {"systems": ["gun"]}


def rules(fire, **gun):
    return GAME | {"systems": {"gun": {"cost": 1, "fire": keys(fire)} | gun, "pump": {"cost": 1}}}


def battle(fire, red=GUN, blue=GUN, **gun):
    files = {"boats.yaml": json.dumps(rules(fire, **gun))}
    return Table("boats.yaml", {"Red": red}, {"Blue": blue}, files=files)


@pytest.fixture
def game(hullbox, write):
    return lambda fire, **gun: Referee(hullbox, write, write("boats.yaml", rules(fire, **gun)))


@pytest.mark.parametrize(
    ("fire", "step", "means"),
    [
        ("range: 6", 6, "1"),
        ("range: 1", 1, "1"),
        ("range: 4, dice: [2, 1]", 1, "2 2 1 1"),
        ("band: 3, dice: [2, 1]", 3, "2 1"),
        ("band: 1, dice: [2, 1]", 1, "2 1"),
        ("band: 4, range: 10, dice: 3 - band", 2, "3 3 2 2 1"),
        ("band: 1, range: 40", 1, "1 " * 40),
        ("ranges: [3, 9], dice: [2, 1]", 3, "2 1 1"),
        ("ranges: [1, 2], dice: [2, 1]", 1, "2 1"),
        ("range: ship.size", 1, "1 1 1"),
        ("range: 2, dice: ship.size + target.size", 2, "6"),
    ],
)
def test_firepower_is_given_at_steps_that_meet_the_end_of_every_band(game, fire, step, means):
    assert game(fire).profile(GUN | {"size": 3})["best_firepower"] == by_range(step, means)


def test_firepower_counts_each_working_weapon_in_its_own_arcs(game):
    design = {"systems": ["2x gun F", "gun A", "gun P", "pump"]}
    firepower = game("range: 5", arcs=1).profile(design, "out: [gun#4]")["firepower"]
    assert firepower == {"F": {"5": 2}, "S": {"5": 0}, "A": {"5": 1}, "P": {"5": 0}}


def test_firepower_follows_a_damaged_ships_dice_and_is_all_round_with_no_arcs(game):
    firepower = game("range: 5, dice: left.hull // 5").profile(GUN, "hull: 10")["firepower"]
    assert firepower == {arc: {"5": 2} for arc in "FSAP"}


def test_a_game_with_no_weapons_has_no_firepower(hullbox, write):
    referee = Referee(hullbox, write, write("boats.yaml", GAME))
    assert referee.profile({})["best_firepower"] == {"1": 0}


@pytest.mark.parametrize(
    ("fire", "reason"),
    [
        ("ranges: [6, 3]", "longer than the last"),
        ("ranges: [3, 3]", "longer than the last"),
        ("ranges: [-1, 3]", "above 0"),
        ("ranges: [0]", "above 0"),
        ("range: 3 - ship.size", "under 0"),
        ("band: 0", "longer than 0"),
        ("band: 1, range: 41", "over 40 bands"),
        ("range: 9, reload: 100", "0 to 99"),
        ("range: 9, dice: 5000", "dice"),
    ],
)
def test_impossible_figures_are_refused(fire, reason):
    with refused(reason):
        battle(fire).attack("Red", "Blue", 1)


def test_a_range_of_0_is_no_weapon(game):
    assert battle("range: 4 - ship.size").held("Red", "Blue", 0) == {}
    assert battle("range: 4 - ship.size").firing("Red", "Blue", 0) == []
    assert game("range: 9").attack("fire", "pump", 1).status == 2


@pytest.mark.parametrize(
    ("fire", "distance", "reason"),
    [
        ("range: 6", 7, "out of range"),
        ("band: 4, range: 10", 11, "out of range"),
        ("band: 2, range: 8, dice: 1 - band", 3, "no dice"),
        ("band: 2, range: 8, dice: 1 - band", 5, "no dice"),
    ],
)
def test_a_weapon_with_nothing_to_roll_is_held(game, fire, distance, reason):
    assert reason in battle(fire).held("Red", "Blue", distance)["gun"]
    result = game(fire).fire("gun", distance, "")
    assert (result["damage"], len(result["events"])) == ({"T": 0}, 1)


def test_a_weapon_may_have_its_range_from_its_own_ship():
    table = battle("range: ship.size - 4", GUN | {"size": 6})
    assert table.firing("Red", "Blue", 2) == ["gun"]


@pytest.mark.parametrize(
    ("fire", "dice", "hull", "words"),
    [
        ("dice: 4, to_hit: 3, under: yes", "1 2 3 4", 3, "needing 3 or less: 3 hits"),
        ("dice: 3, to_hit: 4", "2 3 4", 1, "Gun: rolled 2 3 4, needing 4+: 1 hit"),
        ("to_hit: 4, times: 0", "4", 0, "1 hit"),
        ("to_hit: 4, hit: target.size", "4", 7, "1 hit"),
        ("dice: 3, to_hit: 4, save: 5", "4 4 4  4 5 1", 2, "2 not stopped"),
        # To hit, again, to save, and then for damage.
        (
            "dice: 3, to_hit: 4, rerolls: yes, save: 5, hit: d6",
            "4 1 1  2 6  1 2  3 5",
            8,
            "Gun, again: rolled 2 6, needing 4+: 1 hit. Saves: rolled 1 2, needing 5: "
            "2 not stopped. Damage: rolled 3 5.",
        ),
    ],
)
def test_a_shot_and_its_account(fire, dice, hull, words):
    table = battle(f"range: 9, {fire}", blue=GUN | {"size": 7})
    table.attack("Red", "Blue", 1, dice=dice)
    assert table.damage("Blue").get("hull", 0) == hull
    assert words in " ".join(table.log[-1].lines)


@pytest.mark.parametrize(
    ("save", "needed"),
    [
        # The target's size is 4. A bonus takes a save no lower than 1+.
        ("6 - target.size", 2),
        ("4 - target.size", 1),
        ("2 - target.size", 1),
        ("1 + 2 - target.size - 1", 1),
        ("2 + -target.size", 1),
        ("min(6, 2 - target.size)", 1),
        ("2 - target.size if target.size > 3 else 0", 1),
        ("(2 if target.size > 3 else 0) - target.size", 1),
        # What is 0 before any bonus is no save.
        ("0", None),
        ("2 - target.size if target.size > 4 else 0", None),
        ("(2 if target.size > 4 else 0) - target.size", None),
        ("4 * (target.size > 4)", None),
        ("0 - target.size + 1", None),
        ("target.size // 5", None),
        ("max(0, 2 - target.size)", None),
    ],
)
def test_a_bonus_never_takes_a_save_away(save, needed):
    table = battle(f'range: 9, to_hit: 4, save: "{save}"')
    table.attack("Red", "Blue", 1, dice=f"4 {needed or ''}")
    told = " ".join(table.log[-1].lines)
    assert table.damage("Blue").get("hull", 0) == (0 if needed else 1)
    assert f"needing {needed}:" in told if needed else "Saves" not in told


def test_a_save_keeps_its_rule_on_another_core():
    save = pickle.loads(pickle.dumps(SaveFormula("2 - cover")))
    assert save.whole({"cover": 2}) == 1


@pytest.mark.parametrize("last", ["save: 5", "hit: d6"])
def test_like_weapons_are_asked_together_for_each_kind_of_roll(last):
    table = battle(f"range: 9, to_hit: 4, rerolls: yes, {last}", {"systems": ["2x gun"]})
    table.attack("Red", "Blue", 1)
    for dice, faces in [("2d6", "1 4"), ("1d6", "4"), ("2d6", "1 1")]:
        assert table.asked.dice == dice
        table.answer(faces)


def test_like_weapons_whose_arcs_give_them_other_dice_roll_their_own():
    table = battle("range: 9, dice: arcs", {"systems": ["gun F", "gun F S"]}, {}, arcs="1-2")
    table.attack("Red", "Blue", 1, dice="1 1 1")
    assert table.damage("Blue") == {"hull": 3}


def test_a_stand_in_may_be_given_a_choice_by_its_word(game):
    referee = game("range: 9, dice: 2 if target.rig == 'fore-and-aft' else 1")
    assert referee.odds("gun", 1, "rig=Fore-and-Aft")["mean"] == 2


@pytest.mark.parametrize(("turns", "reminders"), [(0, []), (2, ["2 turns to reload"])])
def test_the_command_leaves_reloading_to_the_players(game, hullbox, write, turns, reminders):
    game(f"range: 9, reload: {turns}")
    ships = [{"design": "Boat", "name": name} for name in "AB"]
    fleet = {"game": "boats.yaml", "name": "F", "designs": [{"name": "Boat"} | GUN], "ships": ships}
    write("f.yaml", fleet)
    result = hullbox("attack", "f.yaml", "A", "f.yaml", "B", "--range=1", "--dice=1", "--json")
    left = [event["text"] for event in result.json["events"] if event["kind"] == "yours"]
    assert len(left) == len(reminders)
    assert all(words in text for words, text in zip(reminders, left, strict=True))


def test_a_range_may_be_under_1():
    assert battle("range: 1 / 2").firing("Red", "Blue", 0) == ["gun"]
