"""The ladder: a quarter of a damaged ship, half of a crippled one, all of a lost one."""

import pytest

from tests.games.full_thrust.ships import battle, continuum_battle, cruiser, design
from tests.support.table import Table
from tests.support.worked import examples

ARMED = ("beam-1", "beam-2 FP F FS", "missile", "pds", "2x fire-control")
PRIZE = cruiser(*ARMED, armour=2, list_price=103)


def score_for(boxes, blue=PRIZE):
    table = continuum_battle(cruiser(), blue)
    table.mark("Blue", *boxes.split())
    assert table.scores[1] == 0
    return table.scores[0]


@examples("""
boxes                           | score
                                | 0
# Armour does not count
armour-2                        | 0
# 25.75, rounded down
hull-1                          | 25
hull-5                          | 25
# Two rows: 51.5, rounded down
hull-6                          | 51
hull-11                         | 51
hull-12                         | 103
beam-1-1                        | 0
# Its missile is expendable, and its PDS is not offensive
beam-1-1 beam-2-1               | 51
fire-control-1                  | 0
fire-control-1 fire-control#2-1 | 51
drive-1                         | 0
drive-2                         | 51
hull-1 drive-2                  | 51
""")
def test_each_rung(row):
    assert score_for(row.boxes) == row.score


def test_a_ship_is_not_crippled_for_want_of_what_it_never_had():
    assert score_for("hull-1", cruiser(thrust=0, list_price=100)) == 25


def test_a_ship_with_no_thrust_left_is_crippled():
    """One hit stops a drive of thrust 1."""
    table = continuum_battle(cruiser(), cruiser(thrust=1, list_price=100))
    table.mark("Blue", "drive-1")
    assert (table.figure("Blue", "thrust"), table.scores) == (0, [50, 0])


def test_each_ship_is_rounded_down_by_itself():
    table = continuum_battle(cruiser(), PRIZE)
    table.mark("Blue", "hull-1")
    table.mark("Navy", "hull-1")
    assert table.scores == [50, 0]


def test_a_ship_that_has_left_counts_in_full():
    table = continuum_battle(cruiser(), PRIZE)
    table.set_dial("Blue", "gone", 1)
    table.next_turn(dice="")
    assert (table.scores, table.losses) == ([103, 0], [])
    table.set_dial("Blue", "gone", 0)
    assert table.scores == [0, 0]


@pytest.mark.parametrize(("box", "score"), [("hull-2", 0), ("hull-6", 26), ("hull-12", 78)])
def test_only_this_battles_harm_counts(box, score):
    assert score_for(box, PRIZE | {"damage": {"hull": 1}}) == score


def test_a_repair_in_battle_never_makes_a_score_negative():
    table = continuum_battle(cruiser(), PRIZE | {"damage": {"drive": 2}})
    table.send_parties("Blue", "drive", 1)
    table.next_turn(dice="1")
    assert (table.damage("Blue"), table.scores) == ({"drive": 1}, [0, 0])


def test_the_fleet_books_use_the_same_ladder():
    table = battle(design(list_price=103))
    table.hit("Red", 1, dice="")
    assert table.scores == [0, 25]


def test_a_side_scores_nothing_for_harm_to_its_own_ships():
    table = Table("full-thrust", {"Red": PRIZE}, {"Blue": PRIZE}, {"Green": PRIZE})
    table.mark("Blue", "hull-1")
    assert table.scores == [25, 0, 25]
