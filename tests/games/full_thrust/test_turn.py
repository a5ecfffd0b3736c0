"""A Full Thrust turn, worked by hand: orders, fire, craft and missiles, and damage control."""

import pytest

from tests.support.table import Asked, Table, refused
from tests.support.worked import examples, keys

# Its rows have 20 boxes, so no attack here leads to a threshold check.
BIG = {"mass": 200, "hull": 80, "thrust": 4}
CONTINUUM = {"edition": "continuum"}


def ship(*systems, **design):
    return BIG | {"systems": list(systems)} | design


def carrier(*groups, systems=(), **design):
    return ship(f"{len(groups)}x fighter-bay", *systems, loadout=list(groups), **design)


def battle(red, blue=BIG):
    return Table("full-thrust", {"Red": red}, {"Blue": blue, "Navy": BIG, "Teal": BIG})


def heading(table):
    dials = table.dials("Red")
    return dials["course"], dials["velocity"]


def test_a_ship_starts_at_rest_on_course_12():
    assert battle(BIG).dials("Red") == {"velocity": 0, "course": 12, "gone": 0}


@examples("""
order       | course | speed | to_course | to_speed | why
P3          | 3      | 10    | 12        | 10       | Port is anticlockwise
S1 +5       | 7      | 6     | 8         | 11       | Starboard is clockwise
P2 +4       | 6      | 8     | 4         | 12       | A turn and a burn
8 P2 +4: 12 | 6      | 8     | 4         | 12       | As the book writes it
-3          | 6      | 8     | 6         | 5        | Slower
−3          | 6      | 8     | 6         | 5        | With a true minus
p1 - 2      | 6      | 8     | 5         | 6        | Small letters and spaces
+1 s 2      | 6      | 8     | 8         | 9        | In either order
S1          | 12     | 0     | 1         | 0        | Past 12 is 1
S1          | 11     | 0     | 12        | 0        | There is no course 0
P3          | 1      | 0     | 10        | 0        | Back past 12
-2          | 6      | 0     | 6         | 0        | There is no reverse
            | 6      | 8     | 6         | 8        | No order is straight on
""")
def test_an_order_is_carried_out_once_as_the_turn_ends(row):
    table = battle(ship(thrust=6))
    table.set_dial("Red", "course", row.course)
    table.set_dial("Red", "velocity", row.speed)
    table.order("Red", row.order)
    assert heading(table) == (row.course, row.speed)
    for _ in range(2):
        table.next_turn(dice="")
        assert heading(table) == (row.to_course, row.to_speed)
    assert table.dials("Blue") == {"velocity": 0, "course": 12, "gone": 0}


@examples("""
order  | design                             | course | speed | why
+4     |                                    | 12     | 9     | All its thrust
+5     |                                    |        |       | More than its thrust
-5     |                                    |        |       | Slowing takes thrust too
S2 +2  |                                    | 2      | 7     | Half on turning
S2 +3  |                                    |        |       | Both together are too much
P2 -3  |                                    |        |       | Port and slower do not cancel out
S3     |                                    |        |       | Over half on turning
P3     |                                    |        |       | To port too
S3     | thrust: 5                          |        |       | Half rounds down
S3     | thrust: 5, edition: second-edition | 3      | 5     | Or up, in the second edition
S1     | thrust: 1                          | 1      | 5     | Thrust 1 may turn
S4     | faction: kravak                    | 4      | 5     | An advanced drive turns with it all
S5     | faction: kravak                    |        |       | But no more
S4     | thrust: 4A, edition: continuum     | 4      | 5     | Continuum's too
+2     | damage: {drive: 1}                 | 12     | 7     | A drive hit halves thrust
+3     | damage: {drive: 1}                 |        |       | So this is too much
+1     | damage: {drive: 2}                 |        |       | A second stops it
+1     | damage: {out: [bridge]}            |        |       | No bridge
+1 ram |                                    |        |       | Not an order
""")
def test_an_illegal_order_holds_course_and_speed(row):
    table = battle(BIG | keys(row.design))
    table.set_dial("Red", "velocity", 5)
    table.order("Red", row.order)
    assert table.order_is_legal("Red") == bool(row.course)
    table.next_turn()
    assert heading(table) == (row.course or 12, row.speed or 5)
    assert table.order_is_legal("Red")


def test_an_order_is_judged_when_it_is_written():
    table = battle(BIG)
    table.order("Red", "+4")
    table.mark("Red", "drive-1")
    table.next_turn()
    assert heading(table) == (12, 4)
    table.order("Red", "+4")
    table.clear("Red", "drive-1")
    table.next_turn()
    assert heading(table) == (12, 4)


def test_a_new_order_replaces_the_old():
    table = battle(BIG)
    table.order("Red", "S1 +9")
    table.order("Red", "+1")
    table.next_turn()
    assert heading(table) == (12, 1)


def test_a_wreck_carries_out_no_order():
    table = battle(BIG)
    table.order("Red", "S1 +1")
    table.set_lost("Red")
    table.next_turn()
    assert heading(table) == (12, 0)


@pytest.mark.parametrize(
    ("dial", "value"), [("course", 0), ("course", 13), ("velocity", -1), ("altitude", 1)]
)
def test_a_dial_has_limits(dial, value):
    with refused():
        battle(BIG).set_dial("Red", dial, value)


@examples("""
order | hull | why
      | 0    | Velocity 5 is under 6
+1    | 1    | Ships move before they fire, so it is 6
+9    | 0    | An illegal order changes nothing
""")
def test_a_gravitic_gun_goes_by_the_targets_new_velocity(row):
    table = battle(ship("gravitic-gun-1", "fire-control", **CONTINUUM))
    table.set_dial("Blue", "velocity", 5)
    table.order("Blue", row.order)
    table.attack("Red", "Blue", 6, dice="4")
    assert table.damage("Blue").get("hull", 0) == row.hull


def test_each_weapon_fires_once_a_turn():
    table = battle(ship("3x beam-1", "fire-control"))
    table.attack("Red", "Blue", 6, "beam-1#2", dice="4")
    assert table.firing("Red", "Blue", 6) == ["beam-1", "beam-1#3"]
    with refused("has fired"):
        table.attack("Red", "Blue", 6, "beam-1#2")
    table.attack("Red", "Blue", 6, dice="4 5")
    with refused("has fired"):
        table.attack("Red", "Blue", 6)
    table.next_turn()
    table.attack("Red", "Blue", 6, dice="4 4 4")
    assert table.damage("Blue") == {"hull": 6}


@examples("""
range | arc | out          | firing        | why
12    | F   |              | beam-1 beam-2 | Both bear and reach
13    | F   |              | beam-2        | A class 1 reaches 12
25    | F   |              |               | And a class 2 reaches 24
6     | AS  |              | beam-1        | The class 2 does not bear
6     | A   |              |               | No gun fires astern
6     | F   | beam-1       | beam-2        | One is out
6     | F   | fire-control |               | There is no fire control
6     | F   | bridge       |               | There is no bridge
6     | F   | life-support | beam-1 beam-2 | Another core system does not matter
""")
def test_what_can_fire(row):
    red = ship("beam-1", "beam-2 FP F FS", "fire-control", damage={"out": row.out.split()})
    assert battle(red).firing("Red", "Blue", row.range, arc=row.arc) == row.firing.split()


def test_a_ship_with_no_bridge_neither_fires_nor_defends_but_its_fighters_fly():
    red = carrier("fighters", systems=["beam-1", "pds", "salvo-rack FP F FS", "fire-control"])
    table = battle(red, carrier("fighters"))
    table.mark("Red", "bridge-1")
    for weapon in ("beam-1", "salvo-rack"):
        with refused("bridge"):
            table.attack("Red", "Blue", 6, weapon)
    assert table.defending("Blue", "Red", 6, "fighters") == []
    table.attack("Red", "Blue", 6, "fighters", dice="4 1 1 1 1 1")
    table.clear("Red", "bridge-1")
    assert table.firing("Red", "Blue", 6) == ["beam-1"]


def test_damage_counts_at_once():
    table = battle(ship("beam-3 F", "fire-control"), ship("beam-1", "fire-control", hull=12))
    table.attack("Red", "Blue", 6, dice="4 4 4  6 1 1 1")
    assert "is out" in table.held("Blue", "Red", 6)["beam-1"]


@examples("""
controls              | design                        | targets | why
fire-control          |                               | 1       | One target for each
2x fire-control       |                               | 2       | So two for two
2x fire-control       | damage: {out: [fire-control]} | 1       | Only those that work
fire-control advanced | edition: continuum            | 2       | An advanced one counts twice
""")
def test_fire_controls_limit_a_turns_targets(row):
    table = battle(ship("4x beam-1", row.controls, **keys(row.design)))
    for number, target in enumerate(["Blue", "Navy"][: row.targets], start=1):
        table.attack("Red", target, 6, f"beam-1#{number}", dice="1")
    assert "fire control" in table.held("Red", "Teal", 6)["beam-1#4"]
    with refused("fire control"):
        table.attack("Red", "Teal", 6, "beam-1#4")
    table.attack("Red", "Blue", 6, "beam-1#3", dice="1")  # an old target needs no other
    table.next_turn()
    assert len(table.firing("Red", "Teal", 6)) == 4


@examples("""
first         | second          | design             | controls | why
beam-1        | pulse-torpedo   |                    | 2        | A torpedo needs its own
pulse-torpedo | beam-1          |                    | 2        | Which cannot direct beams
pulse-torpedo | pulse-torpedo#2 |                    | 1        | Torpedoes share one
beam-1        | pulse-torpedo   | edition: continuum | 1        | Continuum drops that rule
beam-1        | needle-beam     |                    | 2        | A needle needs its own
needle-beam   | needle-beam#2   |                    | 2        | For each system aimed at
""")
def test_fire_controls_of_their_own(row):
    weapons = "beam-1", "2x pulse-torpedo F", "2x needle-beam F"
    for controls in (1, 2):
        table = battle(ship(*weapons, f"{controls}x fire-control", **keys(row.design)))
        first = row.first + "#1"
        table.attack("Red", "Blue", 6, first, dice="1", at="ftl" if "needle" in first else "")
        second = row.second if "#" in row.second else row.second + "#1"
        at = "drive" if "needle" in second else ""
        if controls < row.controls:
            with refused("fire control"):
                table.attack("Red", "Blue", 6, second, at=at)
        else:
            table.attack("Red", "Blue", 6, second, dice="1", at=at)


def test_weapons_in_one_attack_share_out_the_fire_controls():
    table = battle(ship("2x beam-1", "pulse-torpedo F", "fire-control"))
    assert table.firing("Red", "Blue", 6) == ["beam-1", "beam-1#2"]


def test_a_nova_cannon_fires_alone():
    table = battle(ship("nova-cannon", "beam-1", "fire-control"))
    with refused("alone"):
        table.attack("Red", "Blue", 10, "nova-cannon, beam-1")


@pytest.mark.parametrize(
    ("weapon", "systems"), [("beam-1", []), ("needle-beam F", ["drive", "fighter-bay", "ftl"])]
)
def test_only_a_needle_aims_at_systems_and_never_at_the_core(weapon, systems):
    table = battle(ship(weapon, "fire-control"), carrier("fighters"))
    assert table.aims("Red", "Blue", 6) == sorted(["fighters", *systems])


def test_missiles_need_a_fire_control_but_leave_it_free():
    table = battle(ship("beam-1", "2x salvo-rack FP F FS", "fire-control"))
    assert table.firing("Red", "Blue", 6) == ["beam-1"]  # missiles have their own phase
    table.attack("Red", "Blue", 6, "salvo-rack#1", dice="1 3")
    table.attack("Red", "Navy", 6, dice="4")
    assert (table.damage("Blue"), table.damage("Navy")) == ({"hull": 3}, {"hull": 1})
    table.mark("Red", "fire-control-1")
    with refused("fire control"):
        table.attack("Red", "Blue", 6, "salvo-rack#2")


def test_point_defence_and_fighters_take_no_fire_control():
    red = carrier("fighters", systems=["beam-1", "pds", "fire-control"])
    table = battle(red, carrier("fighters"))
    table.attack("Red", "Blue", 3, "pds", at="fighters", dice="4")
    table.attack("Red", "Teal", 3, "fighters", dice="1 1 1 1 1 1")
    assert table.damage("Blue") == {"spent": {"fighters": 1}}
    assert table.firing("Red", "Navy", 6) == ["beam-1"]


def test_a_launcher_fires_a_salvo_a_turn_until_its_magazine_is_empty():
    table = battle(ship("salvo-launcher FP F FS", "magazine mass=4", "fire-control"))
    for spent in (1, 2):
        table.attack("Red", "Blue", 12, "salvo-launcher", dice="1 1")
        assert table.damage("Red") == {"spent": {"salvo": spent}}
        with refused():
            table.attack("Red", "Blue", 12, "salvo-launcher")
        table.next_turn()
    assert "ammunition" in table.held("Red", "Blue", 12)["salvo-launcher"]


def test_a_one_shot_weapon_does_not_come_back():
    table = battle(ship("submunition F", "fire-control"))
    table.attack("Red", "Blue", 6, dice="4 4 1")
    table.next_turn()
    assert "used up" in table.held("Red", "Blue", 6)["submunition"]


@examples("""
weapon        | rear | dice        | after              | why
beam-1        | no   | 5           | armour: 1          | Armour takes a beam
beam-1        | yes  | 5           | hull: 1            | But not from astern
pulse-torpedo | no   | 2 5         | armour: 3, hull: 2 | It takes half of a torpedo
pulse-torpedo | yes  | 2 5         | hull: 5            | But not from astern
salvo-rack    | yes  | 2 5 4       | armour: 5, hull: 4 | A salvo is no gun: half of each hit
missile       | yes  | 3 4         | armour: 7          | Nor is a missile
fighters      | yes  | 4 5 1 1 1 1 | armour: 2          | Nor are fighters
""")
def test_only_guns_skip_armour_from_astern(row):
    weapons = ["beam-1", "pulse-torpedo F", "salvo-rack FP F FS", "missile", "fire-control"]
    table = battle(carrier("fighters", systems=weapons), ship(armour=10))
    table.attack("Red", "Blue", 6, row.weapon, row.dice, given={"target": {"rear": row.rear}})
    assert table.damage("Blue") == keys(row.after)


def test_an_arc_die_can_make_a_kill():
    red = ship("alc-1", "fire-control", rules=["arc-lightning"])
    table = battle(red, ship(damage={"hull": 79}))
    table.attack("Red", "Navy", 6, near="Blue", dice="6 4")
    assert (table.damage("Navy"), table.losses) == ({"hull": 2}, ["Blue"])
    assert (table.killer("Blue"), table.killer("Navy")) == ("Red", None)


@examples("""
group                    | design             | start | left | dice            | why
fighters                 |                    | 6     | 5    | 1 1 1 1 1 1     | 1 for an attack
fighters type=long-range |                    | 9     | 8    | 1 1 1 1 1 1     | It has more
fighters type=light      | edition: continuum | 4     | 3    | 1 1 1 1 1 1 1 1 | It has less
fighters type=graser     | edition: continuum | 6     | 4    | 1 1 1 1 1 1     | 2 for an attack
""")
def test_endurance(row):
    table = battle(carrier(row.group, **keys(row.design)))
    assert table.dials("Red")["fighters endurance"] == row.start
    with refused():
        table.set_dial("Red", "fighters endurance", row.start + 1)
    table.attack("Red", "Blue", 6, "fighters", dice=row.dice)
    with refused("has fired"):
        table.attack("Red", "Navy", 6, "fighters")
    table.next_turn()
    assert table.dials("Red")["fighters endurance"] == row.left


def test_fighters_with_no_endurance_cannot_attack():
    table = battle(carrier("fighters", "fighters"))
    table.set_dial("Red", "fighters endurance", 1)
    table.attack("Red", "Blue", 6, "fighters#1", dice="4 1 1 1 1 1")
    table.next_turn()
    assert list(table.held("Red", "Blue", 6)) == ["fighters"]
    with refused("endurance"):
        table.attack("Red", "Blue", 6, "fighters#1")
    dials = table.dials("Red")
    assert (dials["fighters endurance"], dials["fighters#2 endurance"]) == (0, 6)


def test_a_group_that_is_wiped_out_neither_attacks_nor_is_aimed_at():
    table = battle(carrier("fighters", damage={"spent": {"fighters": 6}}))
    with refused("no craft"):
        table.attack("Red", "Blue", 6, "fighters")
    assert table.aims("Blue", "Red", 6) == []


def test_a_dogfight_costs_both_groups_their_turn_and_an_endurance():
    table = battle(carrier("fighters"), carrier("fighters"))
    table.attack("Red", "Blue", 1, "fighters", at="fighters", dice="4 5 1 1 1 1  1 1 1 1 1 4")
    assert table.damage("Blue") == {"spent": {"fighters": 2}}
    assert table.damage("Red") == {"spent": {"fighters": 1}}  # all six fired back
    assert [table.dials(name)["fighters endurance"] for name in ("Red", "Blue")] == [5, 5]
    with refused("has fired"):
        table.attack("Blue", "Red", 6, "fighters")
    table.next_turn()
    table.attack("Blue", "Red", 6, "fighters")
    assert table.asked == Asked("4d6")


def test_a_group_fires_back_in_only_one_dogfight_a_turn():
    table = battle(carrier("fighters", "fighters"), carrier("fighters"))
    table.attack("Red", "Blue", 1, "fighters#1", at="fighters", dice="1 " * 12)
    table.attack("Red", "Blue", 1, "fighters#2", at="fighters", dice="4 1 1 1 1 1")
    assert (table.damage("Red"), table.damage("Blue")) == ({}, {"spent": {"fighters": 1}})
    assert table.dials("Blue")["fighters endurance"] == 5


def test_a_group_that_holds_off_has_had_its_turn_and_keeps_its_endurance():
    table = battle(carrier("fighters", damage={"spent": {"fighters": 3}}))
    table.attack("Red", "Blue", 6, "fighters", given={"target": {"morale": True}}, dice="4")
    assert table.dials("Red")["fighters endurance"] == 6
    assert table.held("Red", "Blue", 6) == {"fighters": "has fired this turn"}


def test_a_nova_cannon_is_all_that_its_ship_fires_in_a_turn():
    table = battle(ship("nova-cannon", "beam-1", "fire-control"))
    table.attack("Red", "Blue", 9, "nova-cannon", dice="1 " * 6)
    assert "same turn" in table.held("Red", "Navy", 9)["beam-1"]
    table.next_turn()
    table.attack("Red", "Blue", 9, "beam-1", dice="1")
    assert table.held("Red", "Navy", 9)["nova-cannon"] == "fires alone"


def test_point_defence_that_has_fired_cannot_be_named_again():
    table = battle(carrier("fighters", "fighters"), ship("pds"))
    table.attack("Red", "Blue", 6, "fighters#1", dice="1 " * 7)
    with refused("has fired"):
        table.attack("Red", "Blue", 6, "fighters#2", defenders=["pds"])


def test_point_defence_fires_once_a_turn():
    table = battle(carrier("fighters", "fighters"), ship("2x pds"))
    assert table.defending("Red", "Blue", 6, "fighters#1") == ["pds", "pds#2"]
    table.attack("Red", "Blue", 6, "fighters#1", dice="4 5  4 4 1 1")
    assert (table.damage("Red"), table.damage("Blue")) == ({"spent": {"fighters": 2}}, {"hull": 2})
    with refused("has fired"):
        table.attack("Blue", "Red", 3, "pds", at="fighters#2")
    with refused("has fired"):
        table.attack_unasked("Red", "Blue", 6, "fighters#2", "1 " * 8, defenders=["pds"])
    table.attack("Red", "Blue", 6, "fighters#2", dice="4 1 1 1 1 1")
    table.next_turn()
    assert table.defending("Red", "Blue", 6, "fighters#2") == ["pds", "pds#2"]


@pytest.mark.parametrize(
    ("defenders", "dice", "left"), [(["pds#2"], "1", ["pds"]), (["none"], "", ["pds", "pds#2"])]
)
def test_point_defence_may_be_kept_back(defenders, dice, left):
    table = battle(carrier("fighters", "fighters"), ship("2x pds"))
    table.attack("Red", "Blue", 6, "fighters#1", f"{dice} 1 1 1 1 1 1", defenders=defenders)
    assert table.defending("Red", "Blue", 6, "fighters#2") == left


def test_only_what_works_defends():
    table = battle(carrier("fighters"), ship("2x pds", damage={"out": ["pds"]}))
    assert table.defending("Red", "Blue", 6, "fighters") == ["pds#2"]


def test_a_beam_may_defend_against_fighters_but_not_a_plasma_bolt():
    systems = ["plasma-bolt-launcher-1 FP F FS", "fire-control"]
    table = battle(carrier("fighters", systems=systems, faction="phalon"), ship("pds", "beam-1"))
    assert table.may_defend("Red", "Blue", 6, "fighters") == ["pds", "beam-1"]
    assert table.may_defend("Red", "Blue", 6, "plasma-bolt-launcher-1") == ["pds"]


def test_gunfire_does_not_use_up_point_defence():
    table = battle(carrier("fighters", systems=["beam-1", "fire-control"]), ship("pds"))
    table.attack("Red", "Blue", 6, dice="4")
    assert table.defending("Red", "Blue", 6, "fighters") == ["pds"]


def test_a_beam_that_defends_cannot_also_attack_and_takes_no_fire_control():
    table = battle(carrier("fighters"), ship("2x beam-1", "fire-control"))
    assert table.defending("Red", "Blue", 6, "fighters") == []
    table.attack("Red", "Blue", 6, "fighters", "5  1 1 1 1 1", defenders=["beam-1#1"])
    assert table.firing("Blue", "Red", 6) == ["beam-1#2"]


def crippled(*out, **design):
    """Mass 80 has four crew stars, in boxes 5, 10, 15 and 20."""
    systems = "beam-1", "pds", "fire-control", "submunition F", "magazine mass=2"
    damage = {"out": list(out)} | design.pop("damage", {})
    return ship(*systems, mass=80, hull=20, damage=damage, **design)


@examples("""
parties | fails | mends | design             | why
1       | 5     | 6     |                    | One party needs a 6
2       | 4     | 5     |                    | Two need 5
3       | 3     | 4     |                    | Three need 4
1       | 2     | 1     | edition: continuum | Continuum rolls low
3       | 4     | 3     | edition: continuum | Up to the number of parties
""")
def test_parties_roll_as_the_turn_ends(row):
    table = battle(crippled("beam-1", **keys(row.design)))
    for roll, after in ((row.fails, {"out": ["beam-1"]}), (row.mends, {})):
        table.send_parties("Red", "beam-1", row.parties)
        assert table.pending == []
        table.next_turn()
        assert (table.pending, table.asked) == ([("repairs", "Red")], Asked("1d6"))
        table.roll(roll)
        assert (table.damage("Red"), table.parties("Red")) == (after, {})
    assert table.firing("Red", "Blue", 6, arc="FS") == ["beam-1"]


def test_each_job_has_a_die_and_a_success_undoes_one_drive_hit():
    table = battle(crippled("pds", "bridge", damage={"drive": 2}))
    for system, count in (("drive", 2), ("pds", 1), ("bridge", 1)):
        table.send_parties("Red", system, count)
    table.next_turn(dice="5 5 6")
    assert (table.damage("Red"), table.figure("Red", "thrust")) == ({"drive": 1, "out": ["pds"]}, 2)


@examples("""
hull | first | second | allowed | why
0    | 3     | 1      | 1       | Four stars are four parties
0    | 3     | 2      | 0       | And not five
0    | 0     | 4      | 0       | Three at most on one system
4    | 3     | 1      | 1       | No star is marked yet
5    | 3     | 1      | 0       | A marked star is a party lost
5    | 2     | 1      | 1       | Which leaves three
""")
def test_how_many_parties(row):
    table = battle(crippled("beam-1", "pds", damage={"hull": row.hull}))
    table.send_parties("Red", "beam-1", row.first)
    if row.allowed:
        table.send_parties("Red", "pds", row.second)
        assert table.parties("Red") == {"beam-1": row.first, "pds": row.second}
    else:
        with refused():
            table.send_parties("Red", "pds", row.second)


@pytest.mark.parametrize("system", ["hull", "beam-1", "magazine", "submunition"])
def test_what_cannot_be_mended(system):
    table = battle(crippled("pds", "magazine", "submunition", damage={"hull": 1, "drive": 1}))
    assert table.mendable("Red") == ["drive", "pds"]
    with refused():
        table.send_parties("Red", system, 1)


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda t: t.send_parties("Red", "pds", 0), id="called back"),
        pytest.param(lambda t: t.clear("Red", "pds-1"), id="mended by hand"),
        pytest.param(lambda t: t.set_lost("Red"), id="wrecked"),
        pytest.param(lambda t: (t.mark("Red", "hull-19"), t.finish_checks()), id="crew lost"),
    ],
)
def test_a_job_that_lapses_rolls_nothing(change):
    table = battle(crippled("pds"))
    table.send_parties("Red", "pds", 3)
    change(table)
    table.next_turn(dice="")
    assert (table.turn, table.parties("Red")) == (2, {})


def test_the_other_jobs_go_on_when_one_lapses():
    table = battle(crippled("beam-1", "pds"))
    table.send_parties("Red", "pds", 1)
    table.send_parties("Red", "beam-1", 1)
    table.clear("Red", "pds-1")
    table.next_turn(dice="6")
    assert table.damage("Red") == {}


def test_a_hired_party_adds_to_the_crews_while_it_lives():
    table = battle(ship("pds", "2x damage-control", mass=20, hull=8, **CONTINUUM))
    table.mark("Red", "pds-1", "damage-control-1")
    table.send_parties("Red", "pds", 2)
    with refused():
        table.send_parties("Red", "pds", 3)


def test_every_ship_rolls_its_own_repairs():
    table = battle(crippled("pds"), crippled("pds"))
    for name in ("Red", "Blue"):
        table.send_parties(name, "pds", 1)
    table.next_turn(dice="1 6")
    assert (table.damage("Red"), table.damage("Blue")) == ({"out": ["pds"]}, {})


def test_regenerating_armour_rolls_for_each_lost_box():
    table = battle(ship(regenerating=4, **CONTINUUM))
    table.hit("Red", 3, dice="")
    table.next_turn(dice="5 4 1")  # one grows back, one may yet, and one is lost for the battle
    assert table.damage("Red")["armour"] == 2
    table.next_turn(dice="6")
    assert table.damage("Red")["armour"] == 1
    table.next_turn(dice="")


@pytest.mark.parametrize(("roll", "after"), [(3, "out: [stinger]"), (4, "spent: {biomass: 1}")])
def test_a_living_ship_regrows_a_system_for_biomass(roll, after):
    systems = ["power-generators mass=12", "stinger FP F FS", "cortex"]
    red = {"faction": "savasku", "mass": 60, "hull": 20, "systems": systems}
    table = battle(red | {"damage": {"out": ["stinger"]}})
    table.order("Red", "S3 +2")  # it buys its thrust with power, so it has no rating to pass
    table.send_parties("Red", "stinger", 1)
    table.next_turn(dice=roll)
    assert (table.damage("Red"), heading(table)) == (keys(after), (3, 2))


def test_regrowth_takes_power_equal_to_the_systems_mass():
    systems = ["power-generators mass=3", "2x stinger FP F FS", "cortex"]  # a stinger is mass 2
    red = {"faction": "savasku", "mass": 60, "hull": 20, "systems": systems}
    table = battle(red | {"damage": {"out": ["stinger", "stinger#2"]}})
    table.send_parties("Red", "stinger", 1)
    with refused("power"):
        table.send_parties("Red", "stinger#2", 1)
