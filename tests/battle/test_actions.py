"""What every game shares: dice and checks as they are answered, boxes marked by hand, the score.

The examples are Full Thrust's. A beam die scores 1 on a 4 or 5, and 2 and a re-roll on a 6.
"""

import pytest

from tests.support.table import Asked, Table, refused
from tests.support.worked import examples

# Four rows of three boxes. After the first, five systems fail on a 6, and no core system can.
SHIP = {
    "mass": 60,
    "hull": 12,
    "thrust": 4,
    "systems": ["beam-3 FP F FS", "fire-control", "pds"],
}
SYSTEMS = ("beam-3", "fire-control", "pds", "drive", "ftl")
CORE = ("bridge", "life-support", "power-core")


def check_on(roll):
    """A core system needs one more, and so is safe from a check on 6."""
    core = [(name, roll + 1) for name in CORE if roll < 6]
    return Asked(checks=(*((name, roll) for name in SYSTEMS), *core))


@pytest.fixture
def table():
    return Table("full-thrust", {"Red": SHIP, "Rose": SHIP}, {"Blue": SHIP, "Navy": SHIP})


def test_a_battle_starts_from_the_fleets_own_damage():
    worn = SHIP | {"damage": {"hull": 1, "out": ["pds"]}}
    table = Table("full-thrust", {"Red": SHIP}, {"Blue": worn})
    assert (table.turn, table.pending, table.scores) == (1, [], [0, 0])
    table.hit("Blue", 1, dice="")
    assert table.damage("Blue") == {"hull": 2, "out": ["pds"]}
    assert table.damage("Red") == {}


def test_dice_come_a_few_at_a_time_and_nothing_counts_until_the_last(table):
    table.attack("Red", "Blue", 6)
    assert (table.pending, table.asked) == ([("attack", "Red")], Asked("3d6"))
    table.answer("1 6")
    assert table.asked == Asked("1d6")
    table.answer("2")
    assert table.asked == Asked("1d6")  # the 6 rolls again
    assert (table.damage("Blue"), table.firing("Red", "Blue", 6)) == ({}, ["beam-3"])
    table.answer("3")
    assert (table.damage("Blue"), table.firing("Red", "Blue", 6)) == ({"hull": 2}, [])
    assert (table.pending, table.logged_dice) == ([], [(1, [1, 6, 2, 3])])


def test_spare_dice_are_not_used(table):
    table.attack("Red", "Blue", 6)
    table.answer("4 1 1 5 5")
    assert table.damage("Blue") == {"hull": 1}
    assert (table.pending, table.logged_dice) == ([], [(1, [4, 1, 1])])


@pytest.mark.parametrize("face", [0, 7])
def test_a_die_must_have_that_face(table, face):
    table.attack("Red", "Blue", 6)
    with refused():
        table.answer(face)
    assert table.asked == Asked("3d6")


def test_the_rest_may_be_rolled_for_the_player(table):
    table.attack("Red", "Blue", 6)
    table.answer("4 5")
    table.roll_for_me()
    assert table.pending == []
    assert table.logged_dice[0][1][:2] == [4, 5]
    assert table.damage("Blue")["hull"] >= 2


def test_an_attack_that_is_called_off_never_happened(table):
    table.attack("Red", "Blue", 6)
    table.answer("5 5")
    table.call_off()
    assert (table.pending, table.damage("Blue")) == ([], {})
    table.attack("Red", "Navy", 6, dice="4 1 1")
    assert table.damage("Navy") == {"hull": 1}


def test_a_miss_uses_the_weapon(table):
    table.attack("Red", "Blue", 6, dice="1 2 3")
    assert "has fired" in table.held("Red", "Blue", 6)["beam-3"]


@pytest.mark.parametrize(("firer", "target"), [("Red", "Navy"), ("Rose", "Blue"), ("Blue", "Rose")])
def test_a_ship_with_dice_to_roll_joins_no_other_attack(table, firer, target):
    table.attack("Red", "Blue", 6)
    with refused("dice to roll"):
        table.attack(firer, target, 6)


def test_other_ships_need_not_wait_for_those_dice(table):
    table.attack("Red", "Blue", 6)
    with refused("dice to roll"):
        table.hit("Blue", 1)
    table.attack("Rose", "Navy", 6)
    assert table.pending == [("attack", "Red"), ("attack", "Rose")]
    table.roll("4 1 1")
    assert table.pending == [("attack", "Rose")]
    table.roll("4 4 1")
    assert (table.damage("Blue"), table.damage("Navy")) == ({"hull": 1}, {"hull": 2})


def test_a_turn_cannot_end_while_dice_are_due(table):
    table.attack("Red", "Blue", 6)
    with refused("dice to roll"):
        table.next_turn()
    table.call_off()
    table.next_turn(dice="")
    assert table.turn == 2


@pytest.mark.parametrize(("target", "distance"), [("Red", 6), ("Blue", -1), ("Blue", 37)])
def test_attacks_that_cannot_be_made(table, target, distance):
    with refused():
        table.attack("Red", target, distance)


def test_an_attack_ends_in_the_targets_threshold_check(table):
    table.attack("Red", "Blue", 6)
    table.roll("4 4 5")
    assert (table.asked, table.damage("Blue")) == (check_on(6), {})
    table.finish_checks("pds")
    assert table.damage("Blue") == {"hull": 3, "out": ["pds"]}


def test_a_tick_can_be_taken_back(table):
    table.hit("Blue", 3)
    table.tick("beam-3")
    table.tick("pds")
    table.tick("beam-3", has_failed=False)
    assert table.damage("Blue") == {}
    table.finish_checks("drive")
    assert table.damage("Blue") == {"hull": 3, "drive": 1, "out": ["pds"]}


def test_a_check_may_be_part_rolled_and_part_ticked(table):
    table.hit("Blue", 3)
    table.roll("6 5")
    assert table.asked == Asked(checks=(("pds", 6), ("drive", 6), ("ftl", 6)))
    table.finish_checks("ftl")
    assert table.damage("Blue") == {"hull": 3, "out": ["beam-3", "ftl"]}


def test_a_tick_does_not_slip_to_another_system_when_a_die_is_given(table):
    table.hit("Blue", 3)
    table.tick("pds")
    table.roll("1")
    table.finish_checks("pds")
    assert table.damage("Blue") == {"hull": 3, "out": ["pds"]}


def test_the_command_keeps_what_was_ticked_and_rolls_the_rest(table):
    table.hit("Blue", 3)
    table.tick("fire-control")
    table.play_pending("1 6 1 1")
    assert table.damage("Blue") == {"hull": 3, "out": ["fire-control", "pds"]}


def test_a_box_takes_those_before_it_and_clears_those_after(table):
    table.mark("Blue", "hull-2")
    assert (table.damage("Blue"), table.pending) == ({"hull": 2}, [])
    table.clear("Blue", "hull-1")
    assert table.damage("Blue") == {}


def test_armour_has_no_threshold():
    table = Table("full-thrust", {"Red": SHIP}, {"Blue": SHIP | {"armour": 4}})
    table.mark("Blue", "armour-4")
    assert (table.damage("Blue"), table.pending) == ({"armour": 4}, [])


def test_a_system_is_marked_and_cleared_by_hand(table):
    table.mark("Red", "beam-3-1")
    assert (table.damage("Red"), table.pending) == ({"out": ["beam-3"]}, [])
    assert "is out" in table.held("Red", "Blue", 6)["beam-3"]
    table.clear("Red", "beam-3-1")
    assert table.firing("Red", "Blue", 6) == ["beam-3"]
    with refused():
        table.mark("Red", "hull-13")


@examples("""
taps  | fails | why
3     | 6     | The end of the first row
1 2 3 | 6     | Box by box
3 4   | 6     | A further box is the same blow
6     | 4     | Two rows at once: the second's 5, and 1 for the other
3 6   | 4     | Two rows, a tap for each
3 6 9 | 2     | Three rows: the third's 4, and 2 for the others
""")
def test_taps_before_the_check_are_one_blow(table, row):
    table.mark("Blue", *(f"hull-{box}" for box in str(row.taps).split()))
    assert (table.pending, table.asked) == ([("marks", "Blue")], check_on(row.fails))


def test_taps_after_the_check_are_a_new_blow(table):
    table.mark("Blue", "hull-3")
    table.finish_checks()
    table.mark("Blue", "hull-3", "hull-4")
    assert table.pending == []
    table.mark("Blue", "hull-6")
    assert table.asked == check_on(5)


def test_blows_on_other_ships_and_tracks_are_not_merged(table):
    table.mark("Blue", "hull-3", "drive-1")
    table.mark("Navy", "hull-6")
    assert (table.pending, table.asked) == ([("marks", "Blue"), ("marks", "Navy")], check_on(6))
    table.finish_checks()
    assert table.asked == check_on(4)


def test_clearing_boxes_takes_back_their_check(table):
    table.mark("Blue", "hull-6")
    table.clear("Blue", "hull-6")
    assert (table.damage("Blue"), table.asked) == ({"hull": 5}, check_on(6))
    table.clear("Blue", "hull-3")
    assert (table.damage("Blue"), table.pending) == ({"hull": 2}, [])


def test_clearing_back_to_the_end_of_a_row_asks_nothing(table):
    table.mark("Blue", "hull-4")
    table.finish_checks()
    table.clear("Blue", "hull-4")
    assert (table.damage("Blue"), table.pending) == ({"hull": 3}, [])


def test_calling_off_a_check_keeps_marked_boxes_but_not_a_hits(table):
    table.mark("Blue", "hull-3")
    table.tick("pds")
    table.call_off()
    table.hit("Navy", 3)
    table.call_off()
    assert (table.damage("Blue"), table.damage("Navy"), table.pending) == ({"hull": 3}, {}, [])


@pytest.mark.parametrize(
    "destroy", [lambda t: t.mark("Blue", "hull-12"), lambda t: t.set_lost("Blue")]
)
def test_a_wreck_has_no_more_dice_to_roll(table, destroy):
    table.attack("Red", "Blue", 6)
    table.mark("Blue", "hull-3")
    table.mark("Navy", "hull-3")
    destroy(table)
    assert (table.losses, table.pending) == (["Blue"], [("marks", "Navy")])


def test_a_wreck_neither_fires_nor_is_hit(table):
    table.hit("Blue", 12, dice="")
    with refused("destroyed"):
        table.attack("Blue", "Red", 6)
    with refused("destroyed"):
        table.attack("Red", "Blue", 6)
    with refused("destroyed"):
        table.hit("Blue", 1)


@pytest.fixture
def melee():
    """Three sides. Each ship has its own price, and is crippled: half of that is left to score."""

    def ship(price):
        return SHIP | {"list_price": price, "damage": {"hull": 11}}

    wreck = SHIP | {"list_price": 5000, "damage": {"hull": 12}}
    blue = {"Blue": ship(20), "Navy": ship(300), "Hulk": wreck}
    return Table("full-thrust", {"Red": ship(1)}, blue, {"Green": ship(4000)})


def test_a_kill_scores_for_the_killers_side_alone(melee):
    assert (melee.losses, melee.scores) == ([], [0, 0, 0])  # the old wreck is nobody's
    melee.attack("Red", "Blue", 30, dice="4")
    assert (melee.killer("Blue"), melee.scores) == ("Red", [10, 0, 0])
    melee.attack("Green", "Navy", 30, dice="4")
    melee.next_turn()
    melee.attack("Red", "Green", 30, dice="4")
    assert (melee.losses, melee.scores) == (["Blue", "Green", "Navy"], [2010, 0, 150])
    assert [melee.killer(name) for name in ("Blue", "Navy", "Red")] == ["Red", "Green", None]


def test_a_ship_that_lives_has_no_killer(melee):
    melee.attack("Red", "Blue", 30, dice="3")
    assert (melee.killer("Blue"), melee.losses, melee.scores) == (None, [], [0, 0, 0])


def test_a_loss_with_no_killer_scores_for_every_other_side(melee):
    melee.hit("Blue", 1, dice="")
    melee.set_lost("Navy")
    assert (melee.killer("Blue"), melee.scores) == (None, [160, 0, 160])
    melee.set_lost("Navy", False)
    assert (melee.losses, melee.scores) == (["Blue"], [10, 0, 10])
    assert melee.damage("Navy") == {"hull": 11}


def test_a_side_scores_nothing_for_its_own_ship(melee):
    melee.attack("Navy", "Blue", 30, dice="4")
    assert (melee.losses, melee.scores[1]) == (["Blue"], 0)


def test_a_corrected_kill_is_forgotten(melee):
    melee.attack("Red", "Blue", 30, dice="4")
    melee.clear("Blue", "hull-12")
    assert (melee.killer("Blue"), melee.losses, melee.scores) == (None, [], [0, 0, 0])


def test_what_a_turn_clears_and_what_it_keeps(table):
    table.mark("Red", "pds-1")
    table.send_parties("Red", "pds", 1)
    table.order("Red", "+3")
    table.attack("Red", "Blue", 6, dice="4 1 1")
    table.next_turn(dice="1")
    assert (table.turn, table.order_of("Red"), table.parties("Red")) == (2, "", {})
    assert table.firing("Red", "Navy", 6) == ["beam-3"]
    assert (table.damage("Red"), table.damage("Blue")) == ({"out": ["pds"]}, {"hull": 1})
    table.next_turn(dice="")
    assert (table.turn, table.dials("Red")["velocity"]) == (3, 3)
    assert table.logged_dice == [(1, [4, 1, 1]), (1, [1])]  # repairs are of the turn that ended
