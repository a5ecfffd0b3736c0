"""Designs against an enemy, and weapons side by side. Every figure is worked out by hand.

A beam die scores 1 on a 4 or 5, and 2 and a re-roll on a 6: a mean of 4/5. A screen takes away
the 4 of the first roll, which leaves 4/5 - 1/6 = 19/30.
"""

from pathlib import Path

import pytest
from pytest import approx

DIE, SCREENED_DIE = 4 / 5, 19 / 30
CONTROL = "fire-control"
TALON = {
    "game": "talon",
    "faction": "terran",
    "hull": 6,
    "shields": {"front": 6, "left": 5, "right": 5, "rear": 4},
    "curve": ["1-3-2"],
    "start_speed": 3,
}
STARMADA = {"game": "starmada", "hull": 10, "engines": 5, "shields": 0}
LANCE = {"name": "Lance", "range": 9, "rof": 1, "acc": "4+", "imp": 1, "dmg": 2, "banks": ["AB"]}


def warship(*systems, hull=12):
    return {"game": "full-thrust", "mass": 80, "hull": hull, "thrust": 2, "systems": list(systems)}


@pytest.fixture
def duel(hullbox, write):
    def run(design, enemy, *flags):
        ours = write("a.yaml", design | {"name": "Ours"})
        theirs = write("b.yaml", enemy | {"name": "Theirs"})
        result = hullbox("odds", ours, "--against", theirs, *flags)
        assert result.status == 0, result.err
        return result

    return run


@pytest.fixture
def dealt(duel):
    return lambda design, enemy: duel(design, enemy, "--json").json["designs"][0]["dealt"]


def test_a_screen_cuts_the_damage_taken_and_not_that_dealt(duel):
    plain = warship(CONTROL, "beam-2 F FS FP")
    screened = warship(CONTROL, "beam-2 F FS FP", "screen-1")
    (design,) = duel(screened, plain, "--json").json["designs"]
    assert design["dealt"]["guns"]["12"] == approx(2 * DIE)
    assert design["dealt"]["guns"]["13"] == approx(DIE)
    assert design["taken"]["guns"]["12"] == approx(2 * SCREENED_DIE)
    assert design["dealt"]["turns_to_destroy"]["12"] == approx(12 / (2 * DIE))
    assert design["taken"]["turns_to_destroy"]["12"] == approx(12 / (2 * SCREENED_DIE))


def test_a_one_shot_weapon_is_apart_and_fires_once(dealt):
    fire = dealt(warship(CONTROL, "beam-1", "submunition F"), warship())
    assert (fire["guns"]["6"], fire["limited"]["6"]) == approx((DIE, 3 * DIE))
    assert fire["turns_to_destroy"]["6"] == approx((12 - 3 * DIE) / DIE)
    assert [(each["kind"], each["shots"]) for each in fire["weapons"]] == [
        ("guns", None),
        ("limited", 1),
    ]


def test_a_ship_that_runs_out_never_destroys_its_enemy(dealt):
    assert dealt(warship(CONTROL, "submunition F"), warship())["turns_to_destroy"]["6"] is None


def test_point_defence_cuts_a_salvo_and_is_shared_among_several(dealt):
    def mean(racks, *defences):
        firer = warship(CONTROL, *["salvo-rack F FS FP"] * racks)
        return dealt(firer, warship(*defences))["limited"]["12"]

    whole = 3.5 * 3.5  # d6 missiles of d6 damage
    assert mean(1) == approx(whole)
    assert mean(1, "pds") < whole
    assert mean(2, "pds") == approx(mean(1, "pds") + whole)


def test_launchers_share_the_rounds_of_their_magazine(hullbox):
    (design,) = hullbox("odds", "Crucible", "--json").json["designs"]
    assert [each["shots"] for each in design["weapons"] if each["kind"] == "limited"] == [3, 2]


@pytest.mark.parametrize(("controls", "mean"), [(0, 0), (1, 35 / 12), (2, 35 / 12 + DIE)])
def test_fire_controls_go_to_the_best_weapons(dealt, controls, mean):
    # At 6 a torpedo hits on 2+ for d6, and needs a control of its own.
    firer = warship("beam-1", "pulse-torpedo F", *[CONTROL] * controls)
    assert dealt(firer, warship())["guns"].get("6", 0) == approx(mean)


def test_weapons_in_other_arcs_are_not_added(dealt):
    firer = warship(CONTROL, "beam-3 FP", "beam-3 FS")
    assert dealt(firer, warship())["guns"]["12"] == approx(3 * DIE)


def test_craft_are_apart_and_have_their_endurance(dealt):
    fire = dealt(warship("fighter-bay") | {"loadout": ["fighters"]}, warship())
    assert fire["guns"]["6"] == 0
    assert fire["craft"]["6"] == approx(6 * DIE)
    assert fire["weapons"][0]["shots"] == 6


def test_starmada_shields_count_and_a_slow_gun_fires_every_other_turn(dealt):
    # At medium range half its shots hit, and half of those pass shields of 3, for 2 damage.
    firer = STARMADA | {"batteries": [LANCE | {"traits": ["slow"]}]}
    assert dealt(firer, STARMADA | {"shields": 3})["reloading"]["6"] == approx(1 / 2)
    fire = dealt(firer, STARMADA)
    assert (fire["guns"]["6"], fire["reloading"]["6"]) == (0, 1)
    assert fire["weapons"][0]["fires_every"] == 2
    # Half of all damage is to the hull, so it takes 20 shots, of which the last is in turn 39.
    assert fire["turns_to_destroy"]["6"] == approx(39, abs=0.001)


@pytest.mark.parametrize(("power", "rounds"), [(1, 5), (5, 2)])
def test_a_talon_ship_with_more_power_recharges_sooner(dealt, power, rounds):
    # Power fills the gun's 5 yellow boxes, and its 2 red ones take a round each.
    firer = TALON | {"systems": ["wave-motion-gun F"], "curve": [f"{power}-3-2"]}
    fire = dealt(firer, TALON)
    shots = fire["mean_damage_to_destroy"] / fire["reloading"]["4"]
    assert fire["turns_to_destroy"]["4"] == approx(int(shots) * rounds + shots % 1)


def test_a_game_files_weapon_has_its_shots_and_its_reload(hullbox, samples):
    ship = samples / "broadsides/trade-wind-squadron/loud-report.yaml"
    assert "has mortar (4 shots, every 2 turns)." in hullbox("odds", ship, "--against", ship).out


def test_an_unarmed_ship_is_told_so(duel):
    text = duel(warship("pds", "salvo-launcher F FS FP"), warship("beam-1"), "-o", "o.svg").out
    assert "Ours has no weapon that can fire." in text
    assert "Left out for Ours: salvo-launcher." in text  # which has no magazine
    assert "Theirs has too few fire controls" in text


def test_an_empty_launcher_is_not_taken_for_a_gun(hullbox, write):
    file = write("a.yaml", warship(CONTROL, "salvo-launcher F FS FP") | {"name": "Ours"})
    assert hullbox("odds", file, "--json").json["designs"][0]["firepower_by_kind"] == {}


def test_with_no_enemy_one_shot_weapons_are_still_apart(hullbox, write):
    file = write("a.yaml", warship(CONTROL, "beam-1", "submunition F") | {"name": "Ours"})
    (design,) = hullbox("odds", file, "--json").json["designs"]
    assert design["best_firepower"]["6"] == approx(4 * DIE)
    by_kind = {kind: means["6"] for kind, means in design["best_firepower_by_kind"].items()}
    assert by_kind == approx({"guns": DIE, "limited": 3 * DIE})
    text = hullbox("odds", file).out
    assert "Ours has submunition (1 shot)." in text
    assert "only with --against" in text


def test_weapons_are_set_side_by_side(hullbox):
    names = "beam-2", "3x beam-1", "pulse-torpedo", "submunition"
    flags = "--compare", "--game", "full-thrust", "--target", "T:screens=1", "--json"
    beam, beams, torpedo, pack = hullbox("odds", *names, *flags).json["weapons"]
    assert (beam["mean"]["12"], beam["mean"]["25"]) == approx((2 * SCREENED_DIE, 0))
    assert (beams["mass"], beams["cost"]) == (3, 9)
    assert beams["mean_per_point"]["12"] == approx(3 * SCREENED_DIE / 9)
    assert torpedo["mean_per_mass"]["12"] == approx(4 / 6 * 3.5 / 4)
    assert (beam["kind"], pack["kind"], pack["shots"]) == ("guns", "limited", 1)


def test_a_weapon_with_no_arcs_is_priced_with_the_fewest(hullbox):
    (phaser,) = hullbox("odds", "phaser", "--compare", "--game", "talon", "--json").json["weapons"]
    assert (phaser["cost"], phaser["kind"]) == (8 + 1, "reloading")


def test_a_weapon_that_has_no_price_by_itself_is_not_divided(hullbox):
    text = hullbox("odds", "fighters", "weapon range=12", "--compare", "--game", "starmada").out
    assert "no price apart from a ship" in text
    assert "For each point" not in text


@pytest.mark.parametrize("name", ["odds.svg", "odds.pdf"])
@pytest.mark.parametrize(
    "words", ["Equinox Zenith --against Tinder", "beam-1 beam-2 --compare --game full-thrust"]
)
def test_comparisons_are_charted(hullbox, words, name):
    assert hullbox("odds", *words.split(), "-o", name).status == 0
    assert Path(name).read_bytes().startswith((b"<svg", b"%PDF"))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("beam-1 beam-2 --compare", "--compare needs --game"),
        ("beam-1 --compare --game full-thrust --range 6", "Leave out --range"),
        ("beam-1 beem-2 --compare --game full-thrust", "beem"),
        ("beam-1 screen-1 --compare --game full-thrust", "no way to fire"),
        ("beam-1 " * 13 + "--compare --game full-thrust", "12 weapons at most"),
        ("Azimuth --against Squall --range 6", "--against is for designs"),
        ("Azimuth --against Shrike", "Name a Full Thrust enemy"),
        ("Azimuth Shrike --against Squall", "of one game"),
        ("Azimuth --against Nobody", "no design or file called"),
        ("Azimuth --against missing.yaml", "missing.yaml"),
        ("Azimuth --against broken.yaml", "broken.yaml"),
        ("Azimuth --against mine/full-thrust/storm-wardens.yaml", "takes one design"),
    ],
)
def test_bad_input_is_explained(hullbox, write, samples, words, message):
    write("broken.yaml", "game: [")
    result = hullbox("odds", *words.split())
    assert result.status == 2
    assert message in result.err
