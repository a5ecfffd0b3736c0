"""`price`: what a system is worth beside a weapon, found by fighting."""

import pytest

from designer.searches import pricing
from tests.support.player import files_in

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
        (["rey-2"], "no system called"),
        (["41x", "spark"], "40 on a ship at most"),
        (["2x", "rod", "--against", "spark"], "no number of Spark would match Rod"),
    ],
)
def test_a_question_with_no_answer_is_refused(price, words, phrase):
    result = price(*words)
    assert result.status and phrase in result.err
