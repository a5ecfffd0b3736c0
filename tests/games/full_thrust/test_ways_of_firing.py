"""How weapons fire and meet armour, their odds, and what is said of them beforehand."""

import json
import re
from fractions import Fraction

import pytest

import designer
from tests.games.full_thrust.ships import (
    BIG,
    attack,
    battle,
    design,
    fire,
    living,
    odds,
    said,
    ship,
)
from tests.support.table import Table, refused
from tests.support.worked import Referee, examples, numbers

ARCS = "arc-lightning"


@pytest.fixture
def game(hullbox, write):
    return Referee(hullbox, write, "full-thrust")


class Form(Table):
    """What the attack form offers for Red's weapons."""

    def __init__(self, red):
        super().__init__("full-thrust", {"Red": red}, {"Blue": BIG})
        self.plan = self._plan("Red", "Blue", 6)


@examples("""
weapon        | dice | pierce | why
beam-1        | 6 4  | 1      | The re-roll
pulse-torpedo | 2 5  | 2      | The smaller half
k-gun-3       | 2 6  | 2      | All but 1
needle-beam   | 5    | 1      | All of it
""")
def test_how_much_skips_armour(game, row):
    assert game.fire(row.weapon, 6, row.dice)["pierce"] == {"T": row.pierce}


@examples("""
weapon                 | dice | armour | why
pulse-torpedo          | 2 6  | 3 2 1  | Each layer takes half of what reaches it
plasma-bolt-launcher-1 | 4    | 4 0 0  | But only from weapons that are half on armour
""")
def test_layers_in_cross_dimensions(game, row):
    result = game.fire(row.weapon, 3, row.dice, "armour=5/5/5", "--rules cross-dimensions")
    assert result["lost"]["T"] == {"armour": numbers(row.armour), "hull": 0}


def test_a_reroll_says_whether_it_met_armour():
    opening, first, second = said(fire("beam-1", 6, "6 6 4", "armour: 5/5"), "rolled")
    assert opening.startswith("Beam 1 at T")
    assert "a layer deeper" in first and "past screens and armour" in second


@examples("""
weapon        | target               | chance | why
k-gun-3       | hull: 3              | 5/6    | Any hit
pulse-torpedo | hull: 1, armour: 0/2 | 25/36  | A hit of 2 or more, as an empty layer is no layer
""")
def test_the_chance_of_a_kill(row):
    assert odds(row.weapon, 6, row.target).destroyed == Fraction(row.chance)


def test_with_no_hull_and_no_neighbours_the_odds_leave_those_out():
    result = odds("beam-1", 6)
    assert (result.destroyed, result.nearby_mean) == (None, None)


@examples("""
weapon                 | target      | has_note
beam-1 + pulse-torpedo |             | 1
pulse-torpedo          |             | 0
beam-1                 | hull: 0     | 0
beam-1                 | fighters: 6 | 0
""")
def test_odds_note_their_cut_off_only_if_6s_roll_again_at_a_ship(row):
    assert ("6s" in odds(row.weapon, 6, row.target).note) == row.has_note


def test_the_deal_of_arc_dice_goes_on_from_weapon_to_weapon():
    # Three dice make at least one, two or three arcs in 91, 16 and 1 of 216 ways.
    # Those go to A, B and A.
    near = [{"name": "A"}, {"name": "B", "screens": 2}]
    mean = Fraction(91 * 4 + 16 * 2 + 1 * 4, 216 * 6)
    assert odds("alc-1 + alc-2", 6, near=near, rules=ARCS).nearby_mean == mean


def test_a_neighbour_is_told_what_arc_dice_do_to_it():
    red = design("alc-1", "fire-control", rules=[ARCS])
    result = attack(red, BIG, 6, "6 4", near=[ship("Navy", BIG)])
    assert [event.amount for event in result.events if event.kind == "hit"] == [2, 1]


def test_ships_in_one_attack_need_different_names():
    with refused("same name"):
        odds("alc-1", 6, near=[{"name": "T"}], rules=ARCS)


@examples("""
weapon               | range | reason
beam-1               | 13    | out of range
nova-cannon          | 5     | out of range
pod-launcher power=3 | 25    | out of range
stinger power=4      | 73    | out of range
fighters             | 7     | out of range
stinger power=1      | 13    | more power
""")
def test_why_no_dice_are_rolled(row):
    (line,) = said(fire(row.weapon, row.range, ""), "held")
    assert row.reason in line


@examples("""
weapon               | reason
ortillery            | rtillery
beam-1 mode=leech    | Leave it out
pod-launcher mode=er | lance or leech
""")
def test_what_cannot_be_fired(row):
    with refused(row.reason):
        fire(row.weapon, 6, "")


@examples("""
weapon                      | dice        | damage | why
fusion-array                | 4           | 1      | A flare needs no roll to hit within 6
gunboats beam=1 plasma=1    | 4 4 5       | 5      | Every kind of boat fires
2x gunboats beam=1 plasma=1 | 1 1 5 4 1 1 | 4      | One squadron after another
2x antimatter-missile       | 1 1 1 2 2 2 | 9      | Each has its own blast
""")
def test_continuum_weapons(row):
    assert fire(row.weapon, 6, row.dice, rules="continuum").damage == {"T": row.damage}


@pytest.mark.parametrize(
    ("weapon", "dice", "reminders"),
    [("beam-1", "1", 0), ("fighters strength=1", "1", 1), ("wave-gun", "1 1 1 1", 1)],
)
def test_what_an_attack_leaves_to_the_players(weapon, dice, reminders):
    assert len(said(fire(weapon, 6, dice), "yours")) == reminders


def test_a_launcher_uses_the_round_that_is_chosen():
    systems = ("salvo-launcher FP F FS", "magazine mass=5", "fire-control")
    table = battle(design(*systems, loadout=["salvo", "salvo er"]))
    table.attack("Red", "Blue", 6, "salvo-launcher mode=er", dice="1 1")
    table.next_turn(dice="")
    with refused("out of range"):
        table.attack("Red", "Blue", 30, "salvo-launcher")
    assert not table.held("Red", "Blue", 6, "salvo-launcher")


def test_the_form_offers_power_for_stingers_and_modes_for_pods():
    stinger, pod = Form(living(4, "stinger FP F FS", "pod-launcher F")).plan.weapons
    assert (stinger.amount_key, list(stinger.modes)) == ("power", [])
    assert (pod.amount_key, list(pod.modes)) == ("", ["lance", "leech"])


def test_the_form_offers_nothing_for_a_pulser_that_is_set():
    (pulser,) = Form(design("pulser F setting=c", "fire-control", faction="phalon")).plan.weapons
    assert (pulser.amount_key, list(pulser.modes)) == ("", [])


@pytest.mark.parametrize(("weapon", "asks"), [("alc-1", True), ("beam-1", False)])
def test_the_form_asks_for_neighbours_if_any_weapon_arcs(weapon, asks):
    assert Form(design(weapon, "beam-1", "fire-control", rules=[ARCS])).plan.reaches_others == asks


def test_the_catalogue_gives_each_weapons_usual_reach(hullbox):
    systems = hullbox("catalogue", "full-thrust", "--json").json["systems"]
    reach = {each["system"]: each["forms"][0]["range"] for each in systems if each["forms"]}
    expected = {"pulser": "36", "salvo-launcher": "24", "nova-cannon": "72", "pulse-torpedo": "30"}
    assert {name: reach[name] for name in expected} == expected


@examples("""
systems               | out         | left_out
beam-1, pds, turret F |             | 0
minelayer mines=2     |             | 1
nova-cannon           | nova-cannon | 0
grapeshot             |             | 1
gravitic-gun-1        |             | 1
""")
def test_what_firepower_leaves_out(game, row):
    plan = design(*row.systems.split(", "), "fire-control", edition="continuum")
    assert len(game.profile(plan, f"out: [{row.out}]")["left_out"]) == row.left_out


def house_gun(game, **rule):
    gun = {"mass": 1, "cost": 1, "arcs": 1} | rule
    return game.rules(systems={"gun": gun})


@pytest.mark.parametrize(("hit", "status"), [(0, 0), (100, 0), (101, 2)])
def test_a_hit_does_0_to_100(game, hit, status):
    flags = house_gun(game, fire={"band": 6, "hit": hit})
    assert game.attack("fire", "gun", 6, "", flags, "--dice", "4").status == status


def test_a_hit_with_no_damage_dice_does_nothing(game):
    flags = house_gun(game, fire={"band": 6, "hit": "d6", "hit_dice": 0, "damage": "roll + 1"})
    assert game.fire("gun", 6, "4", "", flags)["damage"] == {"T": 0}


def test_a_gun_whose_fire_is_not_known_is_left_out_of_firepower(game):
    house_gun(game)
    assert game.profile(design("gun F", rules=["house.yaml"]))["left_out"] == ["gun"]


@examples("""
weapon          | cells
beam-4 F        | 4, 3, 2, 1
stinger FP F FS | 1p, 2p, 4p
pulse-torpedo F | 2+, 3+, 4+, 5+, 6
rocket-pod      | 2 × 2+, 2 × 3+, 2 × 4+
wave-gun        | 4D6, 3D6, 2D6
fusion-array F  | 1+/1, 2+/2, 3+/3
""")
def test_a_weapons_row_on_the_card(row):
    plan = {"game": "full-thrust", "name": "Trial"} | design(row.weapon, edition="continuum")
    (svg,) = designer.Document(json.dumps(plan)).draw().values()
    texts = re.findall(r">([^<>]+)</text>", svg)
    assert f", {row.cells}," in ", ".join(texts) + ","
