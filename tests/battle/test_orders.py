"""Orders as the engine takes them: what it refuses, what it plans, and what it leaves pending."""

from dataclasses import replace

import pytest

from designer import limits
from designer.battle import actions
from designer.battle.apply import apply
from designer.battle.attacks import attack_odds, set_up
from designer.battle.loading import new_battle
from designer.battle.orders import read_attack, read_damage
from designer.battle.planning import first_dice, plan_attack
from designer.battle.state import Battle
from designer.combat.choices import Choices
from designer.combat.events import Events
from designer.combat.options import Firing
from designer.combat.stand_ins import read_groups
from designer.dice.roller import Dice
from designer.fleet.damage import Damage
from tests.support.table import Table, fleet_of, refused
from tests.support.worked import examples, keys

GAME = """
kind: game
game: skirmish
name: Skirmish
keys:
  size: {range: 4-12, default: 8}
systems:
  gun: {cost: 1, fire: {range: 10, to_hit: 4, hit: 1}}
  mortar: {cost: 2, fire: {range: 10, to_hit: 4, hit: 1, reload: 2}}
  sniper: {cost: 2, fire: {range: 10, to_hit: target.size - 4, hit: 1}}
tracks:
  hull: {boxes: ship.size, destroys: yes, marks: {crit: [3]}}
charts:
  crit:
    rows:
      - {rolls: 1-5, marks: hull}
      - {rolls: 6, destroys: yes}
"""
FILES = {"skirmish.yaml": GAME}
LANCE = {"name": "Lance", "range": 9, "acc": "4+", "banks": ["2G"]}
SHIPS = {
    "full-thrust": {"mass": 60, "hull": 12, "systems": ["beam-3 F", "fire-control", "pds"]},
    "starmada": {"hull": 4, "engines": 4, "batteries": [LANCE]},
    "delta-vector": {"thrust": 6, "evasion": 4, "defence": 4, "systems": ["cannon"]},
    "skirmish.yaml": {"systems": ["gun", "mortar", "sniper"]},
}
RED, BLUE, NAVY = "1/Red", "2/Blue", "2/Navy"


def loaded(game="full-thrust", **red):
    ship = SHIPS[game]
    sides = {"a": {"Red": ship | red}, "b": {"Blue": ship, "Navy": ship}}
    return new_battle({path: fleet_of(game, 0, side, FILES) for path, side in sides.items()})


def battle(game="full-thrust", **red):
    return loaded(game, **red).state


def table(game, **blue):
    ship = SHIPS[game]
    return Table(
        game, {"Red": ship, "Rose": ship}, {"Blue": ship | blue, "Navy": ship}, files=FILES
    )


def order(distance=5, **fields):
    return actions.AttackOrder(ship=RED, target=BLUE, range=distance, **fields)


def play(state, *steps):
    for step in steps:
        state = apply(state, step, Dice([]), "dice").battle
    return state


def fault(step, *arguments, **options):
    with refused() as caught:
        step(*arguments, **options)
    return caught.value.findings[0]


# Refusals


@pytest.mark.parametrize(
    ("options", "word", "argument"),
    [
        ({"defenders": ["cannon"]}, "defend", "defend"),
        ({"weapons": ["cannon power=2"]}, "power", "with"),
        ({"given": {"weather": 2}}, "weather", "weather"),
    ],
)
def test_an_option_that_the_game_has_no_use_for_is_refused(options, word, argument):
    found = fault(read_attack, battle("delta-vector"), RED, BLUE, 5, **options)
    assert f"no use for {word}." in found.message
    assert found.argument.name == argument


def test_a_choice_of_losses_is_refused_where_the_rules_give_none():
    with refused("no use for lose"):
        read_damage(battle(), BLUE, 1, {}, lose=["pds"])


def test_a_bad_figure_is_laid_to_its_option():
    found = fault(read_damage, battle(), BLUE, -1, {})
    assert (found.rule, found.argument.name) == ("bad-option", "points")
    found = fault(read_attack, battle(), RED, BLUE, 5, given={"target": {"screens": "many"}})
    assert (found.rule, found.argument.name) == ("bad-target", "target")


def test_a_range_is_not_below_zero():
    with refused("below 0"):
        read_attack(battle(), RED, BLUE, -1)
    with refused("below 0"):
        read_groups(battle().ship(RED).appraisal.book, ["beam-1"], -1, {})


def test_a_weapon_that_the_ship_lacks_is_refused_with_a_suggestion():
    with refused("has no .*canon.* to attack with.*cannon"):
        read_attack(battle("delta-vector"), RED, BLUE, 5, weapons=["canon"])


def test_an_attack_with_nothing_ticked_is_refused():
    with refused("nothing ticked"):
        play(battle(), order(weapons={}))


def test_a_refusal_tells_only_of_the_weapons_that_were_named():
    found = fault(play, battle("skirmish.yaml"), order(11, weapons={"gun": Firing()}))
    assert "gun" in found.message and "mortar" not in found.message
    assert found.argument is None


def test_a_ship_with_only_point_defence_is_told_to_name_it():
    state = Battle.without_turns(battle(systems=["pds"]).ships)
    found = fault(play, state, order())
    assert "unless it is named" in found.message and found.argument.name == "with"


def test_ships_of_two_games_cannot_fight():
    ships = {RED: battle().ship(RED), BLUE: battle("starmada").ship(BLUE)}
    assert fault(play, Battle.without_turns(ships), order()).rule == "wrong-game"


def test_a_box_that_the_battle_does_not_keep_is_refused():
    with refused('no box "notes-1" that a battle keeps'):
        table("full-thrust").mark("Red", "notes-1")


def test_a_ship_waits_for_its_own_dice_whatever_else_is_pending():
    game = table("full-thrust")
    game.attack("Red", "Blue", 6)
    game.attack("Rose", "Navy", 6)
    with refused("dice to roll"):
        game.hit("Navy", 1)


def test_a_mount_that_is_named_by_number_is_not_swapped_for_its_twin():
    game = table("starmada", hull=6, batteries=[LANCE | {"banks": ["6G"]}])
    game.mark("Blue", "weapons-1")
    game.choose("lance#1")
    assert "lance#2" in game.asked.options
    with refused("cannot be lost now"):
        game.choose("lance#1")


# What fires


@pytest.mark.parametrize(("count", "others"), [(1, ""), (3, "beam-1#2 and beam-1#3")])
def test_weapons_that_are_held_for_one_reason_are_told_of_together(count, others):
    state = battle(systems=["beam-3 F", f"{count}x beam-1", "fire-control"])
    _, (held,) = attack_odds(state, order(30))
    assert (held.kind, held.name, held.amount) == ("held", "beam-1", count)
    assert str(held).partition("(also ")[2].removesuffix(")") == others


def test_odds_that_are_too_much_work_say_so(monkeypatch):
    monkeypatch.setattr(limits, "BRANCHES", 0)
    odds, _ = attack_odds(battle("skirmish.yaml"), order())
    assert odds.destroyed is None and "too many ways" in odds.note


@pytest.mark.parametrize(("weapon", "near"), [("alc-1", [NAVY]), ("beam-1", [])])
def test_a_plan_keeps_ships_nearby_only_for_a_weapon_that_reaches_them(weapon, near):
    state = battle(systems=[weapon, "fire-control"], rules=["arc-lightning"])
    assert list(plan_attack(state, order(near=[NAVY])).order.near) == near


def test_a_plan_offers_nothing_that_its_game_lacks():
    plan = plan_attack(battle("delta-vector"), order())
    assert (plan.reaches_others, plan.order.defenders) == (False, None)


def test_a_plan_fires_a_weapon_in_the_way_that_is_asked():
    firings = {"lance": Firing(traits="slow")}
    plan = plan_attack(battle("starmada"), order(), firings=firings)
    assert plan.order.weapons == firings | {"lance#2": Firing()}


def test_a_weapons_first_dice_are_those_at_its_range():
    state = battle()
    assert first_dice(state, plan_attack(state, order(13)).order, "beam-3") == "2 d6"


def test_an_arc_means_nothing_in_a_game_without_arcs():
    assert read_attack(battle("skirmish.yaml"), RED, BLUE, 5, arc="F").arc == ""


@examples("""
given   | hull | why
        | 1    | Size 8 is hit on a 4
size: 9 |      | And size 9 on a 5
""")
def test_what_a_player_says_of_the_target_lasts_until_the_dice_are_in(row):
    game = table("skirmish.yaml")
    game.attack("Red", "Blue", 5, "sniper", dice="4", given={"target": keys(row.given)})
    assert game.damage("Blue").get("hull", "") == row.hull


# With no turns


def test_with_no_turns_gunfire_counts_at_once_and_uses_nothing_up():
    state = Battle.without_turns(battle("starmada").ships)
    for _ in range(2):
        state = apply(state, order(), Dice([4, 4, 1, 1])).battle
    assert (state.state(RED).fired, state.state(BLUE).killer) == ({}, "")
    with refused("destroyed"):
        play(state, replace(order(), ship=BLUE, target=RED))


def test_with_no_turns_a_lost_bridge_is_left_to_the_players():
    state = Battle.without_turns(battle(damage={"out": ["bridge"]}).ships)
    result = apply(state, order(), Dice([4, 1, 1]))
    assert result.battle.ship(BLUE).damage.on("hull") == 1
    assert any(event.kind == "yours" and "bridge" in event.text for event in result.events)


def test_with_no_turns_the_targets_speed_is_not_known():
    state = Battle.without_turns(battle("delta-vector").ships)
    assert set_up(state, order(), Events(), Choices()).target_dials == {}


def test_repairs_are_left_to_the_players_where_the_game_plays_none():
    result = apply(battle("starmada"), actions.EndShipTurn(ship=RED), Dice([]))
    assert [event.kind for event in result.events] == ["yours"]


# What lasts


def test_a_ship_that_was_not_lost_after_all_fires_at_once():
    game = table("starmada")
    game.set_lost("Blue")
    game.next_turn()
    game.set_lost("Blue", False)
    assert game.firing("Blue", "Red", 5) == ["lance", "lance#2"]


def test_gunfire_waits_only_until_the_turn_ends():
    game = table("starmada")
    game.mark("Blue", "lance-1")
    assert game.firing("Blue", "Red", 5) == ["lance", "lance#2"]
    game.next_turn()
    assert game.firing("Blue", "Red", 5) == ["lance#2"]


def test_a_wreck_keeps_its_killer_when_more_is_marked_on_it():
    game = table("starmada", damage={"hull": 3})
    game.attack("Red", "Blue", 5, dice="4 1  1")
    game.mark("Blue", "engines-1")
    assert game.killer("Blue") == "Red"


def test_a_wait_does_not_move_in_the_turn_of_the_shot():
    game = table("skirmish.yaml")
    game.attack("Red", "Blue", 5, "mortar", dice="1")
    game.set_dial("Red", "mortar wait", 1)
    game.next_turn()
    assert game.dials("Red")["mortar wait"] == 1


@pytest.mark.parametrize(("hull", "steps", "pending"), [(0, 0, 1), (1, 1, 1), (12, 1, 0)])
def test_a_copied_record_is_logged_if_new_and_ends_a_wrecks_dice(hull, steps, pending):
    copy = actions.CopyRecord(BLUE, Damage({"hull": hull} if hull else {}), "Copied")
    result = apply(play(battle(), order()), copy, Dice([]))
    assert (len(result.steps), len(result.battle.pending)) == (steps, pending)


# Answers


def test_the_command_finishes_a_pending_choice_in_the_usual_way():
    game = table("starmada")
    game.mark("Blue", "weapons-1")
    game.play_pending("")
    assert (game.pending, len(game.damage("Blue")["out"])) == ([], 1)


def test_the_command_refuses_too_few_dice_for_what_is_pending():
    game = table("full-thrust")
    game.attack("Red", "Blue", 6)
    with refused("too few dice"):
        game.play_pending("1 1")


def test_too_few_dice_for_the_repairs_do_not_end_the_turn():
    state = play(battle(damage={"out": ["pds"]}), actions.SendParties(RED, "pds", 1))
    with refused("too few dice"):
        apply(state, actions.NextTurn(), Dice([]))


def test_a_late_answer_is_not_taken_for_the_next_question():
    state = play(battle(damage={"out": ["pds"]}), actions.SendParties(RED, "pds", 1))
    numbers = []
    for step in (order(), order(), actions.MarkBox(BLUE, "hull-3"), actions.NextTurn()):
        state = play(state, step)
        for number in numbers:
            with refused("answered already"):
                play(state, actions.Answer(number, [1]))
        numbers.append(state.pending[0].number)
        state = play(state, actions.CallOff(numbers[-1]))


def test_a_check_is_a_new_question_once_another_box_joins_its_blow():
    check = actions.FollowMarks(ship=BLUE, track="hull", first=1, last=3)
    first, second = (actions.PendingAction(action=replace(check, last=n)) for n in (3, 6))
    assert first.stamp != second.stamp
