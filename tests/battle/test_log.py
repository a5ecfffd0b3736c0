"""What a battle's log says of each step. Most examples are Full Thrust's.

A beam die scores 1 on a 4 or 5, and 2 and a re-roll on a 6.
"""

import pytest

from designer.battle.file import BattleFile
from designer.battle.log_entries import in_words
from tests.support.table import Table, fleet_of
from tests.support.worked import examples

# Four rows of three boxes, with a crew star in boxes 4, 8 and 12.
SHIP = {
    "mass": 60,
    "hull": 12,
    "thrust": 4,
    "systems": ["beam-3 FP F FS", "fire-control", "pds"],
}
LANCE = {"name": "Lance", "range": 9, "acc": "4+", "banks": ["2G"]}
STARMADA = {"hull": 4, "engines": 4, "batteries": [LANCE]}
TALON = {
    "hull": 9,
    "shields": {"front": 5, "left": 3, "right": 3, "rear": 2},
    "curve": ["1-4-2", "2-3-2"],
    "systems": ["torpedo F", "battery"],
}
DUEL = """
kind: game
game: duel
name: Duel
systems:
  emp: {name: EMP gun, cost: 1, fire: {range: 10, to_hit: 4, hit: 1}}
tracks:
  hull: {boxes: 4, destroys: yes, marks: {crit: [1]}}
charts:
  crit:
    rows:
      - {rolls: 1-6, marks: hull}
"""


def battle(red=SHIP, blue=SHIP, game="full-thrust"):
    return Table(game, {"Red": red}, {"Blue": blue, "Navy": blue})


def armed(*systems, **design):
    return SHIP | {"systems": [*systems, "fire-control"]} | design


def titles(table):
    return [entry.title for entry in table.log]


@examples("""
weapon        | hull | at  | dice            | title
beam-3 F      | 0    |     | 4 5 1           | Red hit Blue for 2
beam-3 F      | 2    |     | 4 1 1 1 1 6 1 1 | Red hit Blue for 1
beam-3 F      | 0    |     | 1 2 3           | Red did nothing to Blue
beam-3 F      | 11   |     | 4 1 1           | Red destroyed Blue
needle-beam F | 0    | pds | 1               | Red fired on the point defence of Blue
""")
def test_an_attack_is_titled_by_what_came_of_it(row):
    table = battle(armed(row.weapon), SHIP | {"damage": {"hull": row.hull}})
    table.attack("Red", "Blue", 6, row.weapon, row.dice, at=row.at)
    assert titles(table) == [row.title]


def test_damage_to_a_ship_nearby_is_not_counted_as_the_targets():
    table = battle(armed("alc-1", rules=["arc-lightning"]))
    table.attack("Red", "Blue", 6, near="Navy", dice="6 4")
    assert (titles(table), table.damage("Navy")) == (["Red hit Blue for 2"], {"hull": 1})


def test_an_attack_gives_its_damage_and_the_boxes_that_are_left():
    table = battle(STARMADA, STARMADA | {"damage": {"hull": 1}}, "starmada")
    table.attack("Red", "Blue", 5, dice="4 1  1")
    assert titles(table) == ["Red hit Blue for 1"]
    assert "hull loses 1 box, 2 left" in table.log[0].lines[-1]


@pytest.mark.parametrize(
    ("points", "title"), [(2, "Blue took 2 points"), (12, "Blue was destroyed")]
)
def test_a_hit_is_titled_by_its_points_unless_it_kills(points, title):
    table = battle()
    table.hit("Blue", points, dice="")
    assert titles(table) == [title]
    assert ("Blue is destroyed" in table.log[0].lines[-1]) == (points == 12)


@examples("""
failed                            | title
                                  | The check on Blue
pds                               | Blue lost point defence
pds drive                         | Blue lost point defence and drive
beam-3 fire-control pds drive     | Blue lost beam 3, fire control, point defence and drive
beam-3 fire-control pds drive ftl | The check on Blue
""")
def test_a_check_is_titled_by_up_to_four_losses(row):
    table = battle()
    table.mark("Blue", "hull-3")
    table.finish_checks(*row.failed.split())
    assert titles(table)[-1] == row.title


@pytest.mark.parametrize(
    ("begin", "what"),
    [
        (lambda t: t.attack("Red", "Blue", 6), "Red attacks Blue"),
        (lambda t: t.hit("Blue", 3), "Blue takes 3 points"),
        (lambda t: t.mark("Blue", "hull-3"), "The check on Blue"),
        (lambda t: (t.send_parties("Red", "pds", 1), t.next_turn()), "Repairs on Red"),
    ],
)
def test_the_log_says_what_was_called_off(begin, what):
    table = battle(SHIP | {"damage": {"out": ["pds"]}})
    begin(table)
    table.call_off()
    assert (table.log[-1].turn, table.log[-1].title) == (1, f"Called off: {what}")


def test_a_check_is_not_titled_by_more_boxes_of_its_own_track():
    table = Table("duel.yaml", {"Red": {}}, {"Blue": {}}, files={"duel.yaml": DUEL})
    table.mark("Blue", "hull-1")
    table.roll("1")
    assert (table.damage("Blue"), titles(table)[-1]) == ({"hull": 2}, "The check on Blue")


def test_spare_dice_are_listed():
    table = battle()
    table.attack("Red", "Blue", 6)
    table.answer("1 1 1 5 2")
    assert table.log[0].lines[-1] == "Spare dice, which were not used: 5 2."


def test_weapons_that_did_not_fire_are_left_out():
    table = battle(armed("beam-3 F", "beam-1", "2x beam-2 AP A AS"))
    table.attack("Red", "Blue", 30, dice="1")
    words = " ".join(table.log[0].lines).lower()
    assert "beam 3" in words and "beam 1" not in words and "beam 2" not in words


@pytest.mark.parametrize(("trait", "count"), [("slow", 0), ("deadly", 1)])
def test_a_reminder_is_noted_unless_the_battle_keeps_that_itself(trait, count):
    red = STARMADA | {"batteries": [LANCE | {"traits": [trait]}]}
    table = battle(red, STARMADA, "starmada")
    table.attack("Red", "Blue", 5, "lance#1", dice="1")
    lines = table.log[0].lines
    left = [index for index, line in enumerate(lines) if line.startswith("Left to you")]
    assert (len(left), table.log[0].reminders) == (count, left)


@examples("""
before | step  | box     | title
0      | mark  | hull-1  | Blue: marked hull box 1
0      | mark  | hull-2  | Blue: marked 2 hull boxes
1      | mark  | hull-2  | Blue: marked hull box 2
2      | clear | hull-1  | Blue: cleared 2 hull boxes
0      | mark  | pds-1   | Blue: marked point defence
0      | mark  | drive-1 | Blue: marked drive box 1
0      | mark  | hull-12 | Blue was destroyed
""")
def test_a_box_by_hand_is_titled_by_what_it_changed(row):
    table = battle(blue=SHIP | {"damage": {"hull": row.before}})
    getattr(table, row.step)("Blue", row.box)
    assert titles(table) == [row.title]


def test_a_wreck_is_not_destroyed_a_second_time():
    table = battle()
    table.mark("Blue", "hull-12", "pds-1")
    assert titles(table) == ["Blue was destroyed", "Blue: marked point defence"]


@pytest.mark.parametrize(("box", "lines"), [("drive-1", ["Thrust now 2."]), ("hull-12", [])])
def test_a_mark_lists_the_figures_that_it_changes_on_a_ship_that_lives(box, lines):
    table = battle()
    table.mark("Blue", box)
    assert table.log[0].lines == lines


def test_a_step_that_changes_nothing_is_not_logged():
    table = battle()
    table.clear("Blue", "hull-1")
    table.set_lost("Blue", False)
    table.set_dial("Blue", "course", 12)
    assert table.log == []


def test_steps_by_hand_are_logged_but_an_order_stays_secret():
    table = battle(SHIP | {"damage": {"out": ["pds"]}})
    table.set_lost("Blue")
    table.set_lost("Blue", False)
    table.order("Red", "P1")
    table.send_parties("Red", "pds", 2)
    table.set_dial("Red", "velocity", 7)
    assert titles(table) == [
        "Blue was lost",
        "Blue was not lost",
        "Red has its orders",
        "Red: 2 parties on point defence",
        "Red: velocity is 7",
    ]


@examples("""
dial           | title
curve          | Red: power curve is power 2, speed 3, turn 2
torpedo red    | Red: red charge of torpedo is 1
battery stored | Red: AP in battery is 1
""")
def test_a_dial_is_logged_with_its_weapon_and_its_label(row):
    table = battle(TALON, TALON, "talon")
    table.set_dial("Red", row.dial, 1)
    assert titles(table) == [row.title]


@examples("""
order | line
+3    | Red: its order was +3, for velocity 3.
S1    | Red: its order was S1, for course 1.
+0    | Red: its order was +0.
+5    | Red: its order, +5, could not be carried out.
""")
def test_the_turns_end_reveals_each_order_and_what_came_of_it(row):
    table = battle()
    table.order("Red", row.order)
    table.next_turn()
    assert (table.log[-1].title, table.log[-1].lines) == ("Turn 1 ended", [row.line])


def test_a_ship_with_no_order_has_none_that_fails():
    table = battle(SHIP | {"damage": {"out": ["bridge"]}})
    table.order("Red", "+1")
    table.order("Red", "")
    assert table.order_is_legal("Red")


def test_a_game_with_no_repairs_just_ends_its_turn():
    table = battle(STARMADA, STARMADA, "starmada")
    table.next_turn()
    assert [(entry.title, entry.lines) for entry in table.log] == [("Turn 1 ended", [])]


def test_the_log_says_why_parties_did_not_roll():
    table = battle(SHIP | {"damage": {"out": ["pds"]}})
    table.send_parties("Red", "pds", 3)
    table.mark("Red", "hull-4")
    table.finish_checks()
    table.next_turn(dice="")
    assert table.log[-1].title == "No repairs on Red"
    assert "2 parties" in table.log[-1].lines[0]


@examples("""
text                   | words                         | why
it loses beam-2        | it loses beam 2               | The first of its kind has no number
it loses beam-2#2      | it loses beam 2 no. 2         | The others have
Fire-control is out    | Fire control is out           | A capital is kept
Pds fires its pds      | Pds fires its point defence   | A ship's name stays as it was written
""")
def test_keys_are_put_into_a_players_words(row):
    fleet = fleet_of("full-thrust", 0, {"Pds": armed("2x beam-2 FP F FS", "2x pds")}, {})
    assert in_words(row.text, fleet.ships) == row.words


def test_initials_keep_their_capitals():
    fleet = fleet_of("duel.yaml", 0, {"Red": {"systems": ["emp"]}}, {"duel.yaml": DUEL})
    assert in_words("it loses emp", fleet.ships) == "it loses EMP gun"


@examples("""
turn | steps   | over | fought | why
1    |         | 0    | 1      | There is always one
3    | 1 2     | 0    | 2      | The third has only just begun
3    | 1 2 3   | 0    | 3      | Something has happened in it
3    | 1 2 3   | 1    | 2      | The battle's end is not part of a turn
3    | 1 2 3 3 | 1    | 3      | But the step before it is
""")
def test_a_turn_counts_as_fought_once_something_happens_in_it(row):
    log = [{"turn": turn, "title": "A step"} for turn in row.steps.split()]
    head = {"format": 2, "kind": "battle", "game": "talon", "name": "B", "fleets": ["a", "b"]}
    file = BattleFile(**head, turn=row.turn, is_over=row.over, log=log)
    assert file.turns_fought == row.fought
