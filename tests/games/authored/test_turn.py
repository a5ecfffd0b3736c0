"""A turn of a game that is written as a file, worked by hand."""

import pytest

from tests.support.table import Asked, Table, refused
from tests.support.worked import examples, keys

GAME = """
kind: game
game: skirmish
name: Skirmish
arcs: [F, S, A, P]
keys:
  size: {range: 4-12, default: 8}
charges:
  size: {name: Hull, cost: 10 * ship.size}
systems:
  gun: {cost: 1, fire: {range: 10, to_hit: 4, hit: 1}}
  mortar: {cost: 2, fire: {range: 10, to_hit: 4, hit: 1, reload: 2}}
  rocket: {cost: 3, fire: {range: 10, to_hit: 4, hit: 1, shots: 2}}
tracks:
  screen: {boxes: 3, absorbs: yes, recovers: 2}
  hull: {boxes: ship.size, destroys: yes, marks: {crit: [3]}}
  motors: {boxes: 4}
thresholds:
  breach: {track: hull, at: 6, marks: weapon}
effects:
  blaze: {boxes: 2, ends_on: 5, each_turn: {marks: hull}}
  leak: {each_turn: {marks: motors}}
  smoke: {ends_on: 4}
  dent: {text: It shows.}
figures:
  top: left.motors
charts:
  crit:
    rows:
      - {rolls: 1-3, marks: dent}
      - {rolls: 4-5, marks: blaze}
      - {rolls: 6, destroys: yes}
dials:
  speed: {most: top, start: 1}
  power: {most: 5, start: 0, gain: 2}
  fuel: {most: 3, start: 9, gain: -2}
"""
SHIP = {"systems": ["gun", "mortar", "rocket"]}


def battle(damage=""):
    red = SHIP | {"damage": keys(damage)}
    return Table("skirmish.yaml", {"Red": red}, {"Blue": SHIP}, files={"skirmish.yaml": GAME})


def test_dials_start_and_gain_within_their_limits():
    table = battle()
    for expected in ([1, 0, 3], [1, 2, 1], [1, 4, 0], [1, 5, 0]):
        dials = table.dials("Red")
        assert [dials["speed"], dials["power"], dials["fuel"]] == expected
        table.next_turn(dice="")


def test_a_dials_limit_follows_the_ships_damage():
    table = battle()
    table.set_dial("Red", "speed", 4)
    table.mark("Red", "motors-2")
    assert table.dials("Red")["speed"] == 2
    with refused():
        table.set_dial("Red", "speed", 3)


def test_weapons_fire_once_a_turn_and_reload_and_run_out():
    table = battle()
    for firing in ("gun mortar rocket", "gun rocket", "gun", "gun mortar", "gun"):
        assert table.firing("Red", "Blue", 5) == firing.split()
        table.attack("Red", "Blue", 5, dice="1 " * len(firing.split()))
        assert table.firing("Red", "Blue", 5) == []
        table.next_turn(dice="")
    held = table.held("Red", "Blue", 5)
    assert "reloading" in held["mortar"] and "no shots left" in held["rocket"]


def test_a_wait_may_be_cut_short_by_hand():
    table = battle()
    table.attack("Red", "Blue", 5, "mortar", dice="1")
    table.next_turn()
    assert table.dials("Red")["mortar wait"] == 2
    table.set_dial("Red", "mortar wait", 0)
    assert "mortar" in table.firing("Red", "Blue", 5)


@examples("""
before                | dice | after                        | why
screen: 3             |      | screen: 1                    | Two boxes recover
screen: 1, hull: 1    |      | hull: 1                      | And only on that track
out: [dent]           |      | out: [dent]                  | A plain effect stays
out: [smoke]          | 3    | out: [smoke]                 | It needs a 4 to end
out: [smoke]          | 4    |                              | And ends on one
out: [leak]           |      | motors: 1, out: [leak]       | It does its harm with no roll
out: [blaze]          | 4    | hull: 1, out: [blaze]        | It goes on, and does its harm
out: [blaze]          | 5    |                              | It ends before it does any
out: [blaze, blaze]   | 1 1  | hull: 2, out: [blaze, blaze] | Each box rolls and harms
out: [blaze, blaze]   | 6 1  | hull: 1, out: [blaze]        | One ends, and one does not
hull: 2, out: [blaze] | 1 2  | hull: 3, out: [blaze, dent]  | Its harm sets off a chart
hull: 2, out: [blaze] | 1 4  | hull: 3, out: [blaze, blaze] | A new box waits a turn
""")
def test_the_end_of_a_turn(row):
    table = battle(row.before)
    table.next_turn(dice=row.dice)
    assert (table.damage("Red"), table.damage("Blue")) == (keys(row.after), {})


@pytest.mark.parametrize("out", ["blaze", "blaze, blaze, smoke"])
def test_a_ship_that_burns_out_rolls_and_recovers_no_more(out):
    table = battle(f"screen: 3, hull: 7, out: [{out}]")
    table.next_turn(dice="1")
    assert (table.losses, table.killer("Red"), table.scores) == (["Red"], None, [0, 86])
    table.next_turn(dice="")
    assert table.damage("Red")["screen"] == 3


def test_there_are_no_parties():
    with refused():
        battle("out: [blaze]").send_parties("Red", "blaze", 1)


@pytest.mark.parametrize(("roll", "out", "lost"), [(3, ["dent"], []), (6, [], ["Blue"])])
def test_a_box_that_leads_to_a_chart(roll, out, lost):
    table = battle()
    table.mark("Blue", "screen-3", "hull-2")
    assert table.pending == []
    table.mark("Blue", "hull-4")
    assert table.asked == Asked("1d6")
    table.roll(roll)
    assert (table.damage("Blue").get("out", []), table.losses) == (out, lost)


def test_one_blow_sets_off_each_box_in_order_and_a_loss_counts_at_once():
    table = battle()
    table.mark("Blue", "hull-3", "hull-6")
    table.roll("1")
    assert sorted(table.asked.options) == ["gun", "mortar", "rocket"]
    table.choose("rocket")
    assert table.damage("Blue") == {"hull": 6, "out": ["dent", "rocket"]}
    assert table.firing("Blue", "Red", 5) == ["gun", "mortar"]


def test_a_hit_goes_through_what_absorbs_it():
    table = battle()
    table.hit("Blue", 2, dice="")
    table.attack("Red", "Blue", 5, dice="4 4 3")
    assert table.damage("Blue") == {"screen": 3, "hull": 1}
