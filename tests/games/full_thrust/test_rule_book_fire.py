"""Attacks by the Continuum rule book. Numbers in comments are its sections."""

import pytest

from tests.games.full_thrust.ships import attack, continuum, continuum_battle, fire, odds, said
from tests.support.table import refused
from tests.support.worked import examples


def shoot(weapon, distance, dice, target="", rules="continuum", **flags):
    """What the target and the firer each lose."""
    damage = dict(fire(weapon, distance, dice, target, rules=rules, **flags).damage)
    return damage.pop("T"), sum(damage.values())


@pytest.mark.parametrize(
    ("rules", "weapon"),
    [("continuum", "2x beam-2"), ("fleet-book", "2x beam-2"), ("second-edition", "2x b-battery")],
)
@pytest.mark.parametrize(
    ("roll", "taken", "back"), [(1, 4, 0), (2, 2, 0), (3, 0, 0), (4, 0, 0), (5, 0, 2), (6, 0, 4)]
)
def test_a_reflex_field(rules, weapon, roll, taken, back):
    assert shoot(weapon, 6, f"4 4 4 4 {roll}", "reflex: yes", rules) == (taken, back)


@examples("""
weapon                 | range | target                   | dice                    | kills
# 8.15: heavy fighters give class-1 guns no further -1
beam-1                 | 6     | fighters: 6, type: heavy | 5                       | 1
k-gun-1                | 6     | fighters: 6, type: heavy | 5                       | 1
k-gun-1                | 6     | fighters: 6, type: heavy | 4                       | 0
# 8.6: any gun in range rolls one die, and needs a 6
phaser-3               | 20    | fighters: 6              | 6                       | 1
beam-1                 | 9     | fighters: 6              | 6                       | 1
beam-1                 | 9     | fighters: 6              | 5                       | 0
beam-1                 | 13    | fighters: 6              |                         | 0
gatling-battery        | 9     | fighters: 6              | 6                       | 1
k-gun-1                | 20    | fighters: 6              | 6                       | 1
# 9.1: each of the squadron's twelve guns has a die
gunboats beam=6        | 6     | fighters: 6              | 6 6 5 5 4 4 1 1 1 1 1 1 | 2
# 8.15: shuttles are at -2, and the last six dice are the reply
fighters type=assault  | 3     | fighters: 6              | 4 4 5 5 1 1 1 1 1 1 1 1 | 0
# 8.15: one more of light fighters
scattergun             | 6     | fighters: 8, type: light | 3                       | 4
# 5.23: all its dice, as at a ship
spinal-beam            | 10    | fighters: 6              | 4 4 5 1 1 1 1 1 1 1 1 1 | 3
# 6.8: 1D6 for each die of the bolt
plasma-bolt-launcher-1 | 10    | fighters: 6              | 4                       | 4
plasma-bolt-launcher-2 | 10    | fighters: 6              | 2 3                     | 5
# 5.4: as a class-1 beam
emp-projector-1        | 6     | fighters: 6              | 5                       | 1
emp-projector-1        | 6     | fighters: 6              | 4                       | 0
# 5.16: its class in PDS dice, at -1
k-gun-3 flak           | 18    | fighters: 6              | 4 5 5                   | 2
""")
def test_fire_at_fighters(row):
    assert shoot(row.weapon, row.range, row.dice, row.target) == (row.kills, 0)


@pytest.mark.parametrize(
    ("protection", "roll", "kills"), [("none", 4, 1), ("heavy", 4, 0), ("heavy", 5, 1)]
)
def test_a_scattergun_is_at_minus_one_against_heavy_gunboats(protection, roll, kills):
    boats = f"fighters: 6, type: gunboats beam=6 protection={protection}"
    assert shoot("scattergun", 5, roll, boats) == (kills, 0)


@examples("""
weapon                      | range | target              | dice                  | damage | lost
# 9.2: both packs may fire at once
gunboats submunition=1      | 6     |                     | 4 4 4 4 4 4           | 6      | 0
gunboats mkp=1              | 6     |                     | 4 4                   | 8      | 0
gunboats scatterpack=1      | 6     |                     | 4 4                   | 2      | 0
gunboats plasma-bomber=1    | 6     |                     | 3 4                   | 7      | 0
# 9.1: each hit from a ship's gun kills a boat
gunboats beam=6             | 10    | guns: beam-1        | 4 4 4 4 4 4 4 4 4 4 4 | 10     | 1
gunboats beam=3             | 10    | guns: beam-2        | 4 5 4 4               | 2      | 2
# 9.2: four lock on, and the PDS kills one of those
gunboats missile=1          | 12    | pds: 1              | 5 4 1 1 1             | 3      | 0
# 8.15: four lock on, and the PDS kills two of those
fighters type=missile       | 12    | pds: 1              | 4 6 1 1 1             | 2      | 0
fighters type=missile       | 12    | pds: 1              | 2 3 1 1               | 2      | 0
# 8.15: fire at a light fighter's missile is at +1
fighters type=light-missile | 12    | pds: 1              | 2 3 1                 | 1      | 0
# 8.15: no re-roll, and no standard screens
fighters cannon             | 6     | screens: 2          | 4 5 6 1 1 1           | 4      | 0
# 8.17: robots never test morale
fighters robot              | 6     | pds: 1, morale: yes | 4 4 4 4 4 4           | 5      | 1
fighters                    | 6     | pds: 1, morale: yes | 4 6                   | 0      | 1
# 7.25: on 5 or 6 each fighter that scored dies
fighters                    | 6     | reflex: yes         | 5 5 1 1 1 1 1         | 2      | 0
fighters                    | 6     | reflex: yes         | 5 5 1 1 1 1 2         | 1      | 0
fighters                    | 6     | reflex: yes         | 5 5 1 1 1 1 4         | 0      | 0
fighters                    | 6     | reflex: yes         | 5 5 1 1 1 1 5         | 0      | 2
fighters                    | 6     | reflex: yes         | 5 5 1 1 1 1 6         | 0      | 2
fighters                    | 6     | reflex: yes         | 6 1 1 1 1 1 4 6       | 0      | 1
""")
def test_craft_at_a_ship(row):
    assert shoot(row.weapon, row.range, row.dice, row.target) == (row.damage, row.lost)


@pytest.mark.parametrize("kind", ["missile", "mkp"])
def test_fighters_with_one_shot_also_have_guns_at_minus_two(kind):
    assert shoot(f"fighters type={kind} mode=guns", 6, "6 5 5 5 4 4 1") == (1, 0)


@examples("""
weapon                               | range | target                 | dice  | damage
# 7.14: a scattergun scores 1D6 hits on any missile
missile                              | 10    | guns: scattergun       | 1     | 0
antimatter-missile                   | 10    | guns: scattergun       | 3     | 0
antimatter-missile                   | 10    | guns: scattergun       | 1 2 3 | 5
# 7.12: a field of any kind stops a PDS
pds                                  | 6     |                        | 6     | 1
pds                                  | 6     | holofield: yes         | 6     | 0
pds                                  | 6     | stealth_field: yes     | 6     | 0
# 7.20: stealth does not count while cloaked
beam-1                               | 6     | cloak: yes, stealth: 2 | 6 1   | 1
# 6.6: the marker goes 16 to 24 a turn, for two turns
missile two-stage                    | 5     |                        |       | 0
missile two-stage                    | 16    |                        | 1 2 3 | 6
missile two-stage                    | 48    |                        | 1 2 3 | 6
missile two-stage                    | 60    |                        |       | 0
# 5.14: the next shorter table, for 1D6+2
pulse-torpedo overload mode=overload | 6     |                        | 3 4   | 6
pulse-torpedo overload mode=overload | 6     |                        | 2     | 0
pulse-torpedo variable mode=long     | 9     |                        | 2 6   | 3
pulse-torpedo variable mode=short    | 4     |                        | 2 6   | 8
""")
def test_fire_at_a_ship(row):
    assert shoot(row.weapon, row.range, row.dice, row.target) == (row.damage, 0)


@pytest.mark.parametrize(("dice", "out"), [("1 1", ["pulse-torpedo"]), ("1 2", None)])
def test_two_ones_wreck_an_overloaded_tube(dice, out):
    table = continuum_battle(continuum("pulse-torpedo F overload", "fire-control"))
    table.attack("Red", "Blue", 4, "pulse-torpedo mode=overload", dice)
    assert (table.damage("Red").get("out"), table.mendable("Red")) == (out, [])


@pytest.mark.parametrize(("risk", "spent"), [(6, {"fighters": 1}), (5, None)])
def test_a_fighter_that_kills_a_missile_may_die_with_it(risk, spent):
    launcher = continuum("salvo-rack FP F FS", "fire-control")
    table = continuum_battle(launcher, continuum("fighter-bay", loadout=["fighters"]))
    dice = f"3  5 1 1 1 1 1  {risk}  1 1"
    table.attack_unasked("Red", "Blue", 10, "salvo-rack", dice, defenders=["fighters"])
    assert (table.damage("Blue")["hull"], table.damage("Blue").get("spent")) == (2, spent)


@pytest.mark.parametrize(("pick", "last_dice", "damage"), [(1, "6 1", 4), (2, "6 1 1", 2)])
def test_the_boat_that_is_lost_is_picked_at_random(pick, last_dice, damage):
    """The plasma boat's 6 does 4. The beam boat has two dice, and its 6 does 2."""
    dice = f"4 {pick} {last_dice}"
    assert shoot("gunboats beam=1 plasma=1", 6, dice, "guns: beam-1") == (damage, 1)


@examples("""
sensors    | range | dice        | damage
# 13.13: superior sensors are at -1
sensors-2  | 10    | 4 5 6 1 1   | 2
sensors-2  | 36    | 4 5         | 1
2x sensors | 36    | 4 5         | 1
# Enhanced ones hit only on 6. A re-rolled 4 does nothing, and a 5 does 1
sensors    | 10    | 4 5 6 6 4 5 | 5
# A re-rolled 6 does 2
sensors    | 24    | 5 5 6 6 1   | 4
""")
def test_sensors_let_guns_fire_astern(row):
    red = continuum("beam-4 A", "fire-control", row.sensors)
    assert attack(red, continuum(), row.range, row.dice, arc="A").damage == row.damage


@pytest.mark.parametrize(("sensors", "distance"), [("pds", 1), ("sensors", 25), ("sensors-2", 37)])
def test_fire_astern_reaches_no_farther_than_the_sensors(sensors, distance):
    table = continuum_battle(continuum("beam-4 A", "fire-control", sensors))
    assert "cannot fire astern" in table.held("Red", "Blue", distance, arc="A")["beam-4"]


@pytest.mark.parametrize(
    ("target", "reach"), [("", 6), ("stealth: 1", 5), ("stealth: 2", 4), ("stealth: 2, ecm: 2", 2)]
)
def test_players_are_told_how_near_a_marker_must_end(target, reach):
    result = fire("missile", 10, "1 1 1", target, rules="continuum")
    assert any(f"must end within {reach} " in line for line in said(result, "yours"))


@pytest.mark.parametrize(
    ("apart", "dice", "damage"), [(1, "2 2 2", 6), (2, "2 2", 4), (3, "2", 2), (4, "", 0)]
)
def test_an_antimatter_blast_loses_a_die_for_each_step_out(apart, dice, damage):
    near = {"name": "N"}
    target = f"apart: {apart}"
    result = fire("antimatter-missile", 10, f"1 1 1 {dice}", target, rules="continuum", near=near)
    assert dict(result.damage) == {"T": 3, "N": damage}
    chances = odds("antimatter-missile", 10, target, rules="continuum", near=near)
    assert chances.nearby_mean == 3.5 * len(dice.split())


@pytest.mark.parametrize("people", ["marines", "damage-control"])
def test_a_needle_cannot_be_aimed_at_people(people):
    table = continuum_battle(continuum("needle-beam F", "fire-control"), continuum(people, "pds"))
    assert table.aims("Red", "Blue", 6) == ["drive", "ftl", "pds"]
    with refused():
        table.attack("Red", "Blue", 6, "needle-beam", at=people)
