"""Reflex fields, screens, holofields, cloaks and stealth."""

import pytest

import designer
from tests.games.full_thrust.ships import BIG, attack, design, fire, odds, said, ship
from tests.support.table import refused
from tests.support.worked import examples

REFLEX = "reflex: yes"


@pytest.mark.parametrize(
    ("roll", "taken", "back"), [(1, 5, 0), (2, 3, 0), (3, 0, 0), (4, 0, 0), (6, 0, 5)]
)
def test_a_reflex_field_shares_out_beam_damage(roll, taken, back):
    result = fire("5x beam-1", 6, f"4 4 4 4 4 {roll}", REFLEX)
    assert (result.damage["T"], result.damage.get("Attacker", 0)) == (taken, back)
    assert list(result.events[1].dice) == [roll]


def test_on_a_5_half_goes_back_rounded_up():
    assert fire("5x beam-1", 6, "4 4 4 4 4 5", REFLEX).damage["Attacker"] == 3


def test_a_reroll_that_passes_a_reflex_field_still_passes_armour():
    red, blue = design("beam-1", "fire-control"), design(armour=5)
    result = attack(red, blue, 6, "6 4 1", given={"reflex": True})
    assert result.target.damage == {"armour": 2, "hull": 1}


def test_reflected_damage_is_marked_on_the_firer():
    red = design("2x beam-1", "fire-control", armour=1)
    result = attack(red, BIG, 6, "4 4 6", given={"reflex": True})
    assert (result.firer.damage, result.target.damage) == ({"armour": 1, "hull": 1}, {})
    assert any(text.startswith("Red takes 2") for text in said(result, "hit"))


def test_the_firer_is_told_apart_from_a_target_called_attacker():
    damage = fire("beam-1", 6, "4 6", "name: Attacker, reflex: yes").damage
    assert damage == {"Attacker": 0, "The other Attacker": 1}


@examples("""
weapon        | target                   | dice  | damage
beam-1        | reflex: yes              | 1     | 0
pulse-torpedo | reflex: yes              | 2 3   | 3
mkp           | reflex: yes              | 4     | 4
submunition   | reflex: yes              | 4 1 1 | 1
beam-1        | reflex: yes, fighters: 6 | 5     | 1
""")
def test_a_reflex_field_rolls_only_for_beam_damage_to_its_ship(row):
    assert fire(row.weapon, 6, row.dice, row.target).damage == {"T": row.damage}


def test_odds_are_refused_if_any_weapon_meets_a_reflex_field():
    with refused("reflex"):
        odds("pulse-torpedo + beam-1", 6, REFLEX)
    assert odds("pulse-torpedo", 6, REFLEX) == odds("pulse-torpedo", 6)


@examples("""
weapon             | range | target                                | dice    | damage
# A level-3 screen stops re-rolls
beam-1             | 6     | screens: 3                            | 6       | 1
# Only advanced screens count against submunitions
submunition        | 18    | screens: 1                            | 4       | 1
submunition        | 18    | screens: 1, advanced: yes             | 4       | 0
# And none against a singularity
spinal-singularity | 6     | screens: 1, advanced: yes, mass: 50   | 4 1 3   | 3
# A holofield works only beyond 6
beam-1             | 6     | holofield: yes                        | 4       | 1
beam-1             | 7     | holofield: yes                        | 4       | 0
pulse-torpedo      | 6     | holofield: yes                        | 2 3     | 3
# It adds 12 to a torpedo's range
pulse-torpedo      | 7     | holofield: yes                        | 4       | 0
pulse-torpedo      | 7     | holofield: yes                        | 5 3     | 3
# It takes 1 from a plasma die, and adds no range
plasma-cannon-1    | 12    | holofield: yes                        | 5       | 2
# Needles fail
needle-beam-2      | 7     | holofield: yes                        |         | 0
# It is no help against a gravitic gun
gravitic-gun-1     | 12    | holofield: yes, velocity: 6           | 4       | 1
# Nothing locks on to a cloaked ship
salvo-rack         | 6     | cloak: yes                            |         | 0
# A cloak is no help against a template
wave-gun           | 12    | cloak: yes                            | 1 1 1 1 | 4
# A cloaked ship has no screens of any kind
pulse-torpedo      | 3     | cloak: yes, screens: 2, advanced: yes | 4 5     | 5
# Bands are 10 at stealth 1, and never under 8
beam-1             | 10    | stealth: 1                            | 4       | 1
beam-1             | 11    | stealth: 1                            |         | 0
beam-1             | 8     | stealth: 3                            | 4       | 1
# Stealth does not shorten a launch
salvo-rack         | 24    | stealth: 2                            | 1 3     | 3
""")
def test_continuum_defences(row):
    result = fire(row.weapon, row.range, row.dice, row.target, rules="continuum")
    assert result.damage == {"T": row.damage}


def test_a_stealth_hull_shortens_the_bands():
    red = design("beam-2 FP F FS", "fire-control", edition="continuum")
    assert attack(red, design(stealth=2, edition="continuum"), 9, "4").damage == 1


def test_nothing_fires_out_of_a_shroud():
    assert fire("salvo-rack", 6, "1 3", "shroud: yes, pds: 1").damage == {"T": 3}


def test_reflected_damage_is_not_counted_against_a_target_of_the_same_name():
    twins = ship("Twin", design("beam-1", "fire-control")), ship("Twin", BIG)
    assert designer.attack(*twins, 6, dice=[4, 6], given={"reflex": True}).damage == 0
