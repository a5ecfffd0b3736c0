from dataclasses import replace
from pathlib import Path
from statistics import mean

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer import games
from designer.battle.apply import apply
from designer.battle.orders import read_damage
from designer.battle.state import Battle
from designer.combat.engine import attack_odds, roll_stand_ins
from designer.combat.stand_ins import read_groups
from designer.dice.distribution import Odds
from designer.dice.roller import Dice
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace

TALON = {
    "game": "talon",
    "faction": "talon",
    "hull": 8,
    "shields": {"front": 5, "left": 3, "right": 3, "rear": 2},
    "curve": ["1-4-2", "3-2-1"],
    "systems": ["disruptor F", "missile F"],
}
STARMADA = {
    "game": "starmada",
    "hull": 4,
    "engines": 3,
    "batteries": [
        {"name": "Big", "range": 9, "dmg": 2, "banks": ["2A"]},
        {"name": "Small", "range": 3, "banks": ["4B"]},
    ],
}
VECTOR = {"game": "delta-vector", "size": "destroyer", "thrust": 4, "evasion": 3, "defence": 4}
MODULES = ["thrusters", "cannon medium", "hull fragile", "sensors", "hull", "weak-spot"]
MODULAR = VECTOR | {"chart": "modular", "systems": MODULES}
GALLEON = {
    "game": "sky-galleons",
    "hull": 2,
    "propulsion": "steam",
    "engine": 2,
    "systems": ["maxim F", "long-gun-4 A"],
}


@pytest.fixture
def launch(hullbox, write):
    """Saves two sisters of a design, and returns a function that reads the first one's state."""

    def save(design):
        ships = [{"design": "Trial", "count": 2}]
        designs = [design | {"name": "Trial"}]
        write("f.yaml", {"game": design["game"], "name": "F", "designs": designs, "ships": ships})

        def state():
            first, sister = hullbox("check", "f.yaml", "--json").json["fleets"][0]["ships"]
            assert sister["damage"] == {}
            return first

        return state

    return save


def test_full_thrust_rolls_a_threshold_for_each_system(hullbox, launch, cruiser):
    state = launch(cruiser)
    dice = "6," + "5," * 10 + "6,1"  # the screen, ten more systems, the drive and the FTL
    assert hullbox("damage", "f.yaml", "F1", 9, "--dice", dice).err == ""
    assert state()["damage"] == {"armour": 4, "hull": 5, "drive": 1, "out": ["screen-1"]}
    assert state()["figures"]["thrust"] == 2
    hullbox("repair", "f.yaml", "--only", "armour")
    hullbox("repair", "f.yaml", "--after-battle")
    assert state()["damage"] == {"hull": 5}


def test_two_rows_at_once_make_one_harder_check(hullbox, launch, cruiser):
    launch(cruiser)
    assert "fail on 4+" in hullbox("damage", "f.yaml", "F1", 14, "--seed", 1).out


def test_talon_criticals_interrupt_and_chain(hullbox, launch):
    state = launch(TALON)
    hullbox("damage", "f.yaml", "F1", 7, "--side", "rear", "--dice", "4,6,2,3,2")
    assert state()["damage"] == {"shield-rear": 2, "hull": 6, "out": ["ftl-out", "missile"]}
    hullbox("repair", "f.yaml", "F1", "--after-battle")
    assert state()["damage"] == {"hull": 6, "out": ["missile"]}


def test_starmada_loses_weapons_within_their_limits(hullbox, launch):
    state = launch(STARMADA)
    greedy = hullbox("damage", "f.yaml", "F1", 1, "--dice", 5, "--lose", "big", "--lose", "big")
    assert (greedy.status, state()["damage"]) == (2, {})
    hullbox("damage", "f.yaml", "F1", 1, "--dice", 5)
    assert state()["damage"] == {"weapons": 1, "out": ["small", "small#2", "big"]}


def test_delta_vector_spills_over_and_pushed_hits_go_to_the_last_effect(hullbox, launch):
    state = launch(VECTOR)
    hullbox("damage", "f.yaml", "F1", 1, "--dice", 1, "--pushed")
    hullbox("damage", "f.yaml", "F1", 1, "--dice", 1)
    assert state()["damage"] == {"thrusters": 2, "turrets": 1}
    assert state()["figures"]["thrust"] == 0
    hullbox("damage", "f.yaml", "F1", 1, "--dice", "2,6")
    assert state()["destroyed"]


def test_a_galleon_loses_height_crew_and_guns(hullbox, launch):
    state = launch(GALLEON)
    hullbox("damage", "f.yaml", "F1", 4, "--dice", "1,2,3,5")
    assert state()["damage"] == {"hull": 2, "deck": 1, "out": ["maxim"]}
    assert state()["figures"]["ceiling"] == "High"


@pytest.mark.parametrize(
    "arguments",
    [
        ("F1", 9, "--dice", "1,2"),
        ("F1", 9, "--dice", "7"),
        ("F9", 1),
        ("F1", 1, "--side", "front"),
        ("F1", "--set", "hull=19"),
        ("F1", "--set", "keel=1"),
        ("F1", "--set", "out=nova-cannon"),
        ("F1",),
    ],
)
def test_a_refused_hit_leaves_the_file_as_it_was(hullbox, launch, cruiser, arguments):
    launch(cruiser)
    before = Path("f.yaml").read_bytes()
    result = hullbox("damage", "f.yaml", *arguments)
    assert result.status > 0
    assert "error" in result.err
    assert Path("f.yaml").read_bytes() == before


def test_a_result_can_be_corrected(hullbox, launch, cruiser):
    state = launch(cruiser)
    hullbox("damage", "f.yaml", "F1", 30)
    assert state()["destroyed"]
    hullbox("damage", "f.yaml", "F1", "--set", "hull=3", "out=pds,ftl")
    assert not state()["destroyed"]
    assert state()["damage"] == {"armour": 4, "hull": 3, "out": ["pds", "ftl"]}


def test_arc_dice_are_shared_screened_and_never_chain(hullbox):
    attack = ("5x alc-1", "--game", "full-thrust", "--rules", "arc-lightning", "--range", 5)
    ships = ("--target", "A:hull=3", "--near", "B:screens=2", "--near", "C:hull=0", "--near", "D")
    result = hullbox("fire", *attack, *ships, "--dice", "6,6,6,1,4,6,4,6,1", "--json")
    assert result.json["damage"] == {"A": 7, "B": 1, "C": 0, "D": 2}
    assert result.json["arc_dice"] == {"A": 0, "B": 2, "C": 0, "D": 1}
    assert result.json["destroyed"] == ["A"]
    assert "spare" in result.err


@given(st.dictionaries(st.integers(-3, 9), st.integers(1, 5), min_size=1), st.integers(1, 6))
def test_sums_of_dice_agree_with_icepool(weights, count):
    oracle = count @ icepool.Die(weights)
    assert Odds(weights).times(count).chances() == {n: oracle.probability(n) for n in oracle}


def test_beam_odds_agree_with_icepool(hullbox):
    reroll = icepool.Die([0, 0, 0, 1, 1, 2]).explode([2], depth=9)
    oracle = 2 @ icepool.Die([0, 0, 0, 0, 1, 2 + reroll])
    target = ("--target", "T:screens=1")
    odds = hullbox("odds", "beam-3", "--game", "full-thrust", "--range", 13, *target, "--json").json
    assert odds["distribution"] == pytest.approx({str(n): oracle.probability(n) for n in oracle})
    assert odds["mean"] == pytest.approx(19 / 15)


@pytest.mark.parametrize(
    ("weapon", "game", "distance", "choices"),
    [
        ("2x beam-2", "full-thrust", 10, {"target": {"screens": 2}}),
        ("graser-2", "full-thrust", 20, {}),
        ("k-gun-3", "full-thrust", 10, {}),
        ("pulse-torpedo", "full-thrust", 13, {}),
        ("heavy-alc-3", "full-thrust", 9, {"near": [{"name": "B", "screens": 1}, {"name": "C"}]}),
        ("disruptor-2", "talon", 3, {}),
        ("cannon heavy", "delta-vector", 9, {"target": {"speed": 7}}),
        ("cannon", "delta-vector", 9, {"resolution": "margin"}),
        ("3x cannon", "delta-vector", 9, {"resolution": "steps", "swarm": True}),
        ("weapon range=9 rof=2 imp=2 dmg=2", "starmada", 4, {"target": {"shields": 2}}),
        ("hotchkiss-6", "sky-galleons", 4, {}),
    ],
)
def test_odds_agree_with_many_attacks(weapon, game, distance, choices):
    game = games.load(game)
    book = Workspace().rulebooks.book(game, more=game.shipped("rule pack"))
    groups = read_groups(book, [weapon], distance, choices)
    dice, forecast = Dice(seed=1), attack_odds(groups)
    results = [list(roll_stand_ins(groups, dice).damage.values()) for _ in range(4000)]
    assert forecast.mean > 0
    assert mean(r[0] for r in results) == pytest.approx(float(forecast.mean), rel=0.07)
    assert mean(sum(r[1:]) for r in results) == pytest.approx(
        float(forecast.nearby_mean or 0), rel=0.12
    )


@pytest.mark.parametrize(
    ("design", "points"),
    [
        (TALON, 11),
        (STARMADA, 7),
        (GALLEON, 28),
        (VECTOR, 6),
        (VECTOR | {"chart": "odds-evens"}, 4),
        (MODULAR, 5),
        (MODULAR | {"destroyed_when": "all-damaged", "systems": MODULES[:4]}, 5),
    ],
)
def test_survival_agrees_with_many_battles(launch, design, points):
    launch(design)
    ship = replace(read(["f.yaml"], Workspace()).fleets[0].ships[0], name="Any")
    dice, choices = Dice(seed=2), {"side": "front"} if design is TALON else {}
    start = Battle.without_turns({"it": ship})
    hit = read_damage(start, "it", points, choices)
    battles = [apply(start, hit, dice).battle.ship("it") for _ in range(700)]
    combat = ship.game.combat_rules
    chance = float(combat.damage.survival(ship, combat.weapons.default_side(ship))[points])
    assert 0.05 < chance < 0.95
    assert mean(not each.status.destroyed for each in battles) == pytest.approx(chance, abs=0.05)


@pytest.mark.parametrize("name", ["odds.svg", "odds.pdf"])
def test_designs_are_compared_and_charted(hullbox, write, cruiser, name):
    files = write("a.yaml", cruiser), write("b.yaml", cruiser | {"name": "Thin", "armour": 0})
    first, second = hullbox("odds", *files, "-o", name, "--json").json["designs"]
    assert (first["mean_damage_to_destroy"], second["mean_damage_to_destroy"]) == (22, 18)
    assert first["firepower"]["F"]["12"] == pytest.approx(9 * 0.8)
    assert Path(name).read_bytes().startswith((b"<svg", b"%PDF"))


@pytest.mark.parametrize("like", ["thrusters", "hull", "weak-spot", "cannon"])
def test_a_new_module_fills_its_mass_and_is_harmed_as_its_like(hullbox, launch, like):
    def after_two_hits(system):
        rules = [{"systems": {"own": {"like": like, "mass": 2}}}]
        state = launch(MODULAR | {"rules": rules, "systems": [system, "sensors", "power"]})
        hullbox("damage", "f.yaml", "F1", 2, "--dice", "1,2,1")
        return state()["chart"]["rows"][0]["rolls"], state()["figures"], state()["destroyed"]

    assert after_two_hits("own") == after_two_hits(f"{like} medium")
