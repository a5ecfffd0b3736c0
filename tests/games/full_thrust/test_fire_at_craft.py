"""Point defence, dogfights and morale."""

import pytest

from designer import limits
from tests.games.full_thrust.ships import attack, battle, design, fire, odds, said
from tests.support.table import refused
from tests.support.worked import examples

CARRIER = design("fighter-bay", loadout=["fighters"])
TWO_GROUPS = design("2x fighter-bay", loadout=["fighters", "fighters"])
LAUNCHER = design("salvo-rack FP F FS", "fire-control")


@examples("""
weapon                  | target                             | rules     | dice      | kills
# Interceptors add 1
interceptors strength=1 | fighters: 1                        |           | 3 1       | 1
# But not to a re-roll
interceptors strength=1 | fighters: 3                        |           | 6 3 1 1 1 | 2
# A re-rolled 4 kills a heavy fighter
pds                     | fighters: 6, type: heavy           |           | 6 4       | 3
pds                     | fighters: 6, type: gunboats beam=6 | continuum | 5         | 0
pds                     | fighters: 6                        | continuum | 5         | 1
# A main gun needs a 6, whatever the type
beam-2                  | fighters: 6, type: heavy           | continuum | 6         | 1
beam-2                  | fighters: 8, type: light           | continuum | 5         | 0
""")
def test_kills(row):
    assert (
        fire(row.weapon, 3, row.dice, row.target, rules=row.rules.split()).damage["T"] == row.kills
    )


@pytest.mark.parametrize(("roll", "destroyed"), [(2, ()), (3, ("T",)), (4, ("T",))])
def test_a_group_is_destroyed_with_its_last_craft(roll, destroyed):
    result = fire("scattergun", 3, roll, "fighters: 3")
    assert (result.damage["T"], result.destroyed) == (min(roll, 3), destroyed)


@pytest.mark.parametrize(("weapon", "rules"), [("beam-2", []), ("salvo-rack", ["continuum"])])
def test_what_cannot_fire_at_craft(weapon, rules):
    with refused("cannot fire at fighters"):
        fire(weapon, 3, "6", "fighters: 6", rules=rules)


def test_craft_beyond_point_defence_are_out_of_range():
    (line,) = said(fire("pds", 7, "", "fighters: 6"), "held")
    assert "out of range" in line
    table = battle(design("pds"), CARRIER)
    assert table.held("Red", "Blue", 7, at="fighters") == {"pds": "is out of range"}


def test_only_free_point_defence_fires_at_craft_unasked_and_it_may_fire_astern():
    red = design("pds", "beam-1", "fire-control", "fighter-bay", loadout=["fighters"])
    assert battle(red, CARRIER).firing("Red", "Blue", 6, at="fighters", arc="A") == ["pds"]


def test_a_launcher_may_fire_astern():
    table = battle(design("salvo-rack AS A AP", "fire-control"))
    table.attack("Red", "Blue", 6, "salvo-rack", dice="1 3", arc="A")
    assert table.damage("Blue") == {"hull": 3}


def test_a_scattergun_is_used_up_on_craft():
    table = battle(design("scattergun", faction="kravak"), CARRIER)
    table.attack("Red", "Blue", 6, "scattergun", dice="1", at="fighters")
    table.next_turn(dice="")
    assert table.held("Red", "Blue", 6, at="fighters") == {"scattergun": "is used up"}


def test_fire_at_fighters_falls_on_one_group():
    result = attack(design("pds"), TWO_GROUPS, 6, "6 1", at="fighters")
    assert [event.amount for event in result.events if event.kind == "spent"] == [2]


@pytest.mark.parametrize(("reply", "losses"), [("4 4 4 1 1 1", [2, 1]), ("4 4 4 4 1 1", [2, 2])])
def test_groups_share_their_losses_in_a_dogfight_evenly(reply, losses):
    dice = "1 " * 12 + reply
    result = attack(TWO_GROUPS, CARRIER, 0, dice, weapons="fighters", at="fighters")
    assert [event.amount for event in result.events if event.kind == "spent"] == losses


def test_a_group_uses_endurance_to_defend_but_not_to_be_shot_at():
    table = battle(design("salvo-rack FP F FS", "fire-control", "pds"), CARRIER)
    table.attack("Red", "Blue", 6, "pds", dice="1", at="fighters")
    table.next_turn(dice="")
    assert table.dials("Blue")["fighters endurance"] == 6
    table.attack("Red", "Blue", 6, "salvo-rack", dice="1 " * 8, defenders=["fighters"])
    table.next_turn(dice="")
    assert table.dials("Blue")["fighters endurance"] == 5


@pytest.mark.parametrize(("strength", "dice"), [(2, "4 4"), (6, "4 4 4 4")])
def test_a_group_attacks_with_no_more_than_are_named_or_left(strength, dice):
    red = CARRIER | {"damage": {"spent": {"fighters": 2}}}
    result = attack(red, design(), 6, dice, weapons=f"fighters strength={strength}")
    assert result.damage == min(strength, 4)


def test_a_group_defends_with_the_craft_that_it_has_left():
    blue = CARRIER | {"damage": {"spent": {"fighters": 4}}}
    assert attack(LAUNCHER, blue, 6, "1 1 1 3", defend="fighters").damage == 3
    assert fire("salvo-rack", 6, "1 1 1 3", "guns: fighters strength=2").damage["T"] == 3


@pytest.mark.parametrize("guns", ["pulse-torpedo", "fighters strength=few"])
def test_what_cannot_defend_a_described_target(guns):
    with refused("cannot defend"):
        fire("salvo-rack", 6, "1 3", f"guns: {guns}")


@pytest.mark.parametrize("name", ["pds", "pulse-torpedo", "scattergun"])
def test_only_working_point_defence_can_be_named_to_defend(name):
    blue = design("pds", "pulse-torpedo F", damage={"out": ["pds"]})
    with refused("cannot defend"):
        attack(LAUNCHER, blue, 6, "1 3", defend=name)


def test_a_spicule_defends_its_ship():
    blue = {"faction": "savasku", "mass": 60, "hull": 20}
    blue["systems"] = ["power-generators mass=4", "spicule"]
    assert attack(LAUNCHER, blue, 6, "1 4").damage == 0


def test_point_defence_is_offered_if_it_can_meet_any_of_the_threats():
    red = design("salvo-rack FP F FS", "missile", "beam-1", "fire-control")
    table = battle(red, design("k-gun-1", faction="kravak"))
    assert table.may_defend("Red", "Blue", 6, "salvo-rack, missile") == ["k-gun-1"]
    assert table.may_defend("Red", "Blue", 6, "missile") == []
    assert table.may_defend("Red", "Blue", 6, "beam-1") == []


def test_no_point_defence_fires_into_a_dogfight():
    table = battle(CARRIER, design("pds", "fighter-bay", loadout=["fighters"]))
    assert table.may_defend("Red", "Blue", 0, "fighters", "fighters") == []


@pytest.mark.parametrize(
    ("weapons", "name"), [("2x beam-1", "Beam"), ("beam-1 + scattergun", "Point defence")]
)
def test_defensive_dice_are_named_for_their_weapon_if_they_have_but_one(weapons, name):
    (line,) = said(fire(weapons, 3, "2 2", "fighters: 6"), "rolled")
    assert line.startswith(name)


def test_too_many_defensive_dice_are_refused():
    with refused("dice"):
        odds(f"{limits.DICE // 6 + 1}x fighters", 3, "fighters: 6")


@examples("""
weapon              | pds | dice        | damage | why
fighters            | 0   | 4 1 1 1 1 1 | 1      | A whole group
fighters strength=1 | 1   | 4           | 0      | A group that is wiped out
""")
def test_what_takes_no_morale_test(row):
    result = fire(row.weapon, 6, row.dice, f"morale: yes, pds: {row.pds}")
    assert result.damage["T"] == row.damage


def test_a_group_that_is_wiped_out_is_owed_no_reminder():
    assert not said(fire("fighters strength=1", 6, "4", "pds: 1"), "yours")


def test_like_groups_roll_their_attack_dice_together():
    first, *_ = fire("2x fighters strength=1", 6, "6 1 4").events
    assert list(first.dice) == [6, 1]


def test_a_missile_that_is_shot_down_is_not_a_lost_craft():
    assert fire("missile", 6, "6", "pds: 1").damage == {"T": 0}


def test_defensive_rerolls_come_after_all_the_first_dice():
    first, second = fire("2x pds", 3, "6 1 4", "fighters: 6").events[:2]
    assert (list(first.dice), list(second.dice)) == ([6, 1], [4])


def test_attack_fighters_add_1_to_their_first_dice_only():
    assert fire("attack fighters strength=3", 6, "3 3 6 3").damage == {"T": 4}


def test_a_magazine_is_not_listed_among_what_might_fire_at_craft():
    table = battle(design("pds", "magazine mass=2"), CARRIER)
    assert table.held("Red", "Blue", 6, at="fighters") == {}
