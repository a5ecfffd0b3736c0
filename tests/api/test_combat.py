"""Attacks, odds and battles from Python."""

import json
import shutil
from fractions import Fraction

import pytest

import designer
from designer import Battle, HullboxError
from designer.files.shipped import FLEETS

GUNNER = {"name": "Gunner", "mass": 23, "hull": 9, "thrust": 4}
GUNNER |= {"systems": ["2x beam-2 FP F FS", "beam-2 AS A AP", "fire-control"]}


@pytest.fixture
def fleets(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, ship in (("Red", "Hunter"), ("Blue", "Steadfast")):
        ships = [{"design": "Gunner", "name": ship}, {"design": "Gunner", "name": "Twin"}]
        fleet = {"game": "full-thrust", "name": name, "designs": [GUNNER], "ships": ships}
        write(f"{name.lower()}.yaml", fleet)
    return ["red.yaml", "blue.yaml"]


@pytest.fixture
def rivals(fleets):
    return [fleet.ships[0] for fleet in designer.load(fleets).fleets]


def test_an_attack_gives_new_ships_and_leaves_the_old(rivals):
    result = designer.attack(*rivals, 9, dice=[4, 5, 1, 1])
    assert (result.damage, result.target.damage, rivals[1].damage) == (2, {"hull": 2}, {})
    assert [event.kind for event in result.events] == ["held", "rolled", "hit", "marked"]
    again = designer.attack(result.firer, result.target, 20, weapons="beam-2#2", dice=[1])
    assert (again.damage, again.target.damage) == (0, {"hull": 2})


def test_a_seed_gives_what_the_command_gives(hullbox, rivals):
    words = "attack red.yaml Hunter blue.yaml Steadfast --range 9 --seed 5 --json"
    command, result = hullbox(*words.split()).json, designer.attack(*rivals, 9, seed=5)
    assert [event.text for event in result.events] == [each["text"] for each in command["events"]]
    assert result.target.damage == command["ships"][1]["damage"]


def test_odds_are_exact_fractions(rivals):
    assert designer.attack_odds(*rivals, 9).mean == 4 * Fraction(4, 5)
    assert designer.attack_odds(*rivals, 12.5, given={"screens": 2}).mean == 2 * Fraction(7, 15)
    torpedo = designer.fire_odds("pulse-torpedo", "full-thrust", 10, target={"hull": 6})
    assert torpedo.distribution == {0: Fraction(1, 3)} | dict.fromkeys(range(1, 7), Fraction(1, 9))
    assert torpedo.destroyed == Fraction(1, 9)


def test_weapons_with_no_ship_hit_the_targets_that_are_described():
    options = {"target": {"name": "T", "hull": 2}, "near": [{"name": "N"}], "dice": [6, 4]}
    fired = designer.fire("alc-1", "full-thrust", 3, rules="arc-lightning", **options)
    assert (fired.damage, fired.destroyed) == ({"T": 2, "N": 1}, ("T",))


@pytest.mark.parametrize(
    "options",
    [
        {"dice": [4]},
        {"dice": [1] * 9},
        {"dice": "4 5 1 1"},
        {"dice": [1] * 4, "seed": 1},
        {"arc": 3},
        {"weapon": "beam"},
        {"given": {"screens": "many"}},
        {"given": "screens=1"},
        {"near": ["Twin"]},
    ],
)
def test_a_bad_keyword_raises_the_apis_own_error(rivals, options):
    with pytest.raises(HullboxError):
        designer.attack(*rivals, 9, **options)


def test_a_game_files_ships_can_attack_without_end():
    """The formulas of all these attacks take more steps than one run of a command may."""
    fleet = designer.load(FLEETS / "ironclads/estuary-flotilla.yaml").fleets[0]
    attacks = [designer.attack(*fleet.ships[:2], 3, seed=seed) for seed in range(2500)]
    assert any(each.damage for each in attacks[-50:])


def test_a_battle_keeps_the_rules_of_a_turn(fleets):
    battle = Battle(fleets)
    battle.order("Hunter", "P2 +2")
    battle.attack("Hunter", "B1", 9, dice=[4, 5, 1, 1])
    with pytest.raises(HullboxError, match="does not bear"):
        battle.attack("Hunter", "B1", 9)
    battle.next_turn()
    assert (battle.turn, battle.dials("R1")) == (2, {"velocity": 2, "course": 10, "gone": 0})
    battle.damage("Steadfast", 7)
    assert (battle.ship("Steadfast").destroyed, battle.scores[1]) == (True, 0)
    assert battle.scores[0] == battle.sides[0][0].cost


def test_a_seeded_battle_repeats(fleets):
    def fight():
        battle = Battle(fleets, seed=7)
        events = battle.attack("R1", "B1", 3) + battle.attack("R2", "B2", 3)
        return [event.text for event in events]

    assert fight() == fight()


def test_an_action_that_raises_changes_nothing(fleets):
    battle = Battle(fleets)
    with pytest.raises(HullboxError, match="too few dice"):
        battle.attack("Hunter", "Steadfast", 9, dice=[5, 5, 5, 5])  # a threshold check is due
    assert battle.ship("Steadfast").damage == {}
    assert battle.odds("Hunter", "Steadfast", 9).mean


def test_a_name_that_two_ships_have_is_refused_with_the_way_out(fleets):
    with pytest.raises(HullboxError, match='"1/Twin" or "2/Twin"'):
        Battle(fleets).ship("twin")
    assert Battle(fleets).ship("2/Twin").id == "B2"


def test_a_battle_passes_between_a_program_and_the_command(hullbox, fleets, tmp_path):
    (tmp_path / "wars").mkdir()
    battle = Battle(fleets)
    battle.mark("Steadfast", "hull-1")
    battle.save("wars/v.battle.json")
    battle.next_turn()
    battle.save()
    assert hullbox("damage", "blue.yaml", "B1", 1, "--battle", "wars/v.battle.json").status == 0
    battle.mark("Hunter", "hull-1")
    with pytest.raises(HullboxError, match="changed since"):
        battle.save()
    reopened = Battle.open("wars/v.battle.json")
    assert (reopened.turn, reopened.ship("Steadfast").damage) == (2, {"hull": 2})
    reopened.end()
    assert designer.load("blue.yaml").fleets[0].ships[0].damage == {"hull": 2}
    with pytest.raises(HullboxError, match="over"):
        reopened.next_turn()
    assert hullbox("undo", "blue.yaml").status == 0
    assert designer.load("blue.yaml").fleets[0].ships[0].damage == {}


def test_saving_replaces_no_file(fleets, write):
    with pytest.raises(HullboxError):
        Battle(fleets).save(write("v.battle.json", "mine"))
    with open("v.battle.json") as file:
        assert file.read() == "mine"


def test_a_ship_renamed_before_the_first_save_keeps_its_damage(hullbox, fleets):
    battle = Battle(fleets)
    battle.mark("Steadfast", "hull-1")
    assert hullbox("fleet", "set", "blue.yaml", "Steadfast", "name=Stout").status == 0
    battle.save("v.battle.json")
    assert battle.ship("Stout").damage == {"hull": 1}


FORMAT_1_ATTACK = {
    "what": "attack",
    "ship": "1/Hunter",
    "number": 1,
    "turn": 1,
    "target": "2/Steadfast",
    "range": "12.5",
    "arc": "F",
    "weapons": ["beam-2#1", "beam-2#2"],
    "defenders": ["none"],
    "given": {"target": {"shroud": "yes", "velocity": 0}},
    "dice": [6],
}


@pytest.mark.parametrize(
    ("due", "dice", "damage"),
    [
        (FORMAT_1_ATTACK, [4, 1], {"hull": 1}),  # through a shroud a 6 scores 1, and a 4 nothing
        (
            {"what": "hit", "ship": "2/Steadfast", "points": 2, "given": {"pierce": "1"}},
            [],
            {"hull": 2},
        ),
        ({"what": "repairs", "ship": "2/Steadfast"}, [], {}),
    ],
)
def test_an_action_left_pending_in_format_1_is_finished(fleets, write, due, dice, damage):
    old = {"format": 1, "kind": "battle", "game": "full-thrust", "name": "V", "fleets": fleets}
    battle = Battle.open(write("v.battle.json", json.dumps(old | {"due": [due]})))
    battle.save()
    shutil.copy("v.battle.json", "saved.battle.json")
    for each in (battle, Battle.open("saved.battle.json")):
        each.roll_pending(dice=dice)
        assert each.ship("Steadfast").damage == damage
