"""`price`: what a system is worth beside a weapon, found by fighting."""

import pytest

from designer.searches import pricing
from designer.searches.price_questions import question_of
from designer.views.prices import starter_for_prices
from designer.workspace.workspace import Workspace
from tests.support.player import files_in

pytestmark = pytest.mark.long

BEAM = {"band": 12, "bands": "size", "six": "reroll"}
CLUB = {
    "kind": "rules",
    "game": "full-thrust",
    "proving_hulls": {"plain": {"armour": [], "systems": ["2x fire-control"]}},
    "systems": {
        "ray": {"like": "beam"},
        "twin": {"like": "beam", "fire": BEAM | {"dice": "2 * (size - band)"}},
        "zap": {"like": "beam", "fire": {"band": 24, "to_hit": [3], "hit": 2}},
        "spark": {
            "mass": 2,
            "cost": 6,
            "fire": {"band": 24, "to_hit": [3], "hit": 2, "extra_damage": "-target.rods"},
        },
        "jammer": {"mass": 1, "cost": 3, "fire": {"band": 12, "hit": 0, "tests": 6}},
        "dud": {"mass": 4, "cost": 6, "fire": {"band": 12, "to_hit": [6], "hit": 1}},
        "rod": {"mass": 1, "cost": 3, "gives": {"rods": 1}},
    },
}


@pytest.fixture
def price(hullbox, write):
    write("club.yaml", CLUB)

    def run(*words):
        return hullbox(
            "price", *words, "--game", "full-thrust", "--rules", "club.yaml", "--seed", 1
        )

    return run


def test_a_renamed_beam_is_worth_a_beam_and_its_price_is_fair(price, tmp_path):
    before = files_in(tmp_path)
    found = price("ray-2", "--against", "beam-2", "--json").json
    assert 0.85 <= found["ratio"] <= 1.18
    assert found["interval"][0] <= found["cost"] == 6 <= found["interval"][1]
    assert files_in(tmp_path) == before


def test_twice_the_dice_are_worth_about_two_and_must_pay_for_the_mass_that_they_save(price):
    found = price("twin-2", "--against", "beam-2", "--json").json
    assert 1.7 <= found["ratio"] <= 2.3
    assert found["fair_cost"] > found["ratio"] * 6


def test_a_defence_is_measured_by_the_weapon_that_it_stops(price):
    """It halves the damage, so the enemy needs about twice the five weapons that each ship has."""
    found = price("rod", "--json").json
    assert found["against"] == "spark"
    assert 3.5 <= found["ratio"] <= 6.5


def test_the_same_seed_gives_the_same_price_on_any_number_of_cores(price, monkeypatch):
    monkeypatch.setattr(pricing, "_BATTLES", 4)
    answers = []
    for cores in "12":
        monkeypatch.setenv("HULLBOX_CORES", cores)
        answers.append(price("zap-1").out)
    assert answers[0] == answers[1]
    assert "A fair cost is" in answers[0]


@pytest.mark.parametrize(
    ("words", "phrase"),
    [
        (["fire-control"], "neither harms a ship by itself nor stops a weapon"),
        (["ray-2", "--against", "screen-1"], "so it is no measure"),
        (["needle-beam"], "Needle beam puts systems out"),
        (["jammer"], "Jammer puts systems out"),
        (["stinger"], "Stinger draws on a living ship's power"),
        (["pod-launcher"], "draws on a living ship's power"),
        (["screen-node"], "draws on a living ship's power"),
        (["ray-2", "--against", "needle-beam"], "cannot be priced itself"),
        (["ray-2", "--against", "stinger"], "cannot be priced itself"),
        (["rey-2"], "no system called"),
        (["41x", "spark"], "40 on a ship at most"),
        (["2x", "rod", "--against", "spark"], "no number of Spark would match Rod"),
    ],
)
def test_a_question_with_no_answer_is_refused(price, words, phrase):
    result = price(*words)
    assert result.status and phrase in result.err


@pytest.mark.parametrize("words", ["pulse-torpedo", "3x pulse-torpedo", "Pulse Torpedo", "1x PT"])
def test_a_weapon_with_no_arcs_points_ahead_however_it_is_written(words):
    workspace = Workspace()
    starter = starter_for_prices(workspace.rulebooks.book(workspace.game("full-thrust")))
    question = question_of(starter, words, against=words)
    for fitting in (question.system, question.reference):
        assert (fitting.entry, fitting.mass, fitting.cost) == ("pulse-torpedo F", 4, 12)
        assert not words[0].isdigit() or fitting.number == int(words[0])


@pytest.mark.parametrize("keys", [{"thrsut": 8}, {"systems": ["scren-2"]}])
def test_a_misspelt_proving_hull_is_reported(price, write, keys):
    write("club.yaml", CLUB | {"proving_hulls": {"odd": keys}})
    result = price("ray-2")
    assert result.status and "Did you mean" in result.err


def test_a_starmada_battery_is_priced_by_the_mount(hullbox, monkeypatch):
    monkeypatch.setattr(pricing, "_BATTLES", 3)
    twin = "battery Twin range=9 rof=2 acc=4 imp=2 dmg=1"
    found = hullbox("price", twin, "--game", "starmada", "--seed", 1, "--json").json
    assert 1.5 <= found["ratio"] <= 2.7


def question(game, system):
    workspace = Workspace()
    starter = starter_for_prices(workspace.rulebooks.book(workspace.game(game)))
    return question_of(starter, system, against=None)


@pytest.mark.parametrize("system", ["screen-1", "screen-2", "beam-1", "pulse-torpedo"])
def test_the_usual_weapon_is_the_measure_wherever_it_will_do(system):
    assert question("full-thrust", system).reference.title == "Beam 2"


@pytest.mark.parametrize(
    ("game", "system"), [("sky-galleons", "long-gun-6"), ("delta-vector", "torpedo")]
)
def test_the_measure_can_harm_every_hull_that_the_weapon_can(game, system):
    asked = question(game, system)
    assert asked.reference.title != asked.system.title
    for hull in asked.hulls:
        assert hull.harm_from(asked.system.entry) <= 8 * hull.harm_from(asked.reference.entry)


def test_no_fair_cost_is_below_nothing(price, monkeypatch):
    monkeypatch.setattr(pricing, "_BATTLES", 2)
    found = price("dud", "--json").json
    assert (found["fair_cost"], found["interval"]) == (0, [0, 0])
