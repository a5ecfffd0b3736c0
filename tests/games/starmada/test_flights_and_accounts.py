"""Starmada's flights, and what its players are told. At range 5 a lance hits on 4+."""

from pathlib import Path

import pytest
import yaml

from designer.games.starmada.weapons import StarmadaWeapons
from tests.support.table import Asked, Table, refused
from tests.support.worked import Referee, by_range, keys

LANCE = {"name": "Lance", "range": 9, "acc": "4+", "banks": ["2G"]}
SHIP = {"hull": 4, "engines": 4, "batteries": [LANCE]}
CARRIER = SHIP | {"systems": ["2x carrier"]}


@pytest.fixture
def game(hullbox, write):
    return Referee(hullbox, write, "starmada")


def battle(red=SHIP, blue=SHIP):
    return Table("starmada", {"Red": red}, {"Blue": blue})


def with_traits(*traits):
    return SHIP | {"batteries": [LANCE | {"traits": list(traits)}]}


def damaged(design, damage):
    return design | {"damage": keys(damage)}


def told(table):
    return " ".join(table.log[-1].lines)


@pytest.mark.parametrize(
    ("lost", "flight", "dice"),
    [
        (0, "carrier#1 strength=2", "2d6"),
        (3, "carrier#1 strength=2", "2d6"),
        (3, "carrier#1 strength=5", "3d6"),
        (3, "carrier#2", "6d6"),
        (7, "carrier#2", "5d6"),
    ],
)
def test_a_flight_attacks_at_the_strength_given_up_to_what_it_has(lost, flight, dice):
    table = battle(damaged(CARRIER, f"spent: {{carrier: {lost}}}"))
    table.attack("Red", "Blue", 1, flight)
    assert table.asked == Asked(dice)


def test_a_flight_of_no_strength_is_not_taken_for_a_whole_one():
    table = battle(CARRIER)
    table.attack("Red", "Blue", 1, "carrier#1 strength=0", dice="")
    assert table.damage("Blue") == {}


@pytest.mark.parametrize("strength", [0, 1])
def test_a_battery_has_no_strength(strength):
    with refused("only a flight has a strength"):
        battle().attack("Red", "Blue", 5, f"lance strength={strength}")


@pytest.mark.parametrize("weapon", ["lance", "lance#2", "carrier#1"])
def test_a_ships_own_weapon_takes_no_further_traits(weapon):
    with refused("own traits"):
        battle(CARRIER).attack("Red", "Blue", 1, f"{weapon} traits=repeating")


@pytest.mark.parametrize(("dice", "destroyed"), [("6 1 1", []), ("6 6 1", ["T"]), ("6 6 6", ["T"])])
def test_a_stand_in_flight_is_destroyed_with_its_last_fighter(game, dice, destroyed):
    assert game.fire("weapon range=3 rof=3", 1, dice, "fighters=2")["destroyed"] == destroyed


def test_a_stand_in_flights_odds_agree(game):
    odds = game.odds("weapon range=3 rof=3", 1, "fighters=2")  # two or three of three, on 4+
    assert odds["destroyed"] == pytest.approx(1 / 2)


def test_a_whole_flight_has_a_die_for_each_fighter(game):
    assert game.odds("fighters", 1, "", game.rules(flight=3))["mean"] == pytest.approx(1)
    assert game.odds("fighters", 1)["mean"] == pytest.approx(2)


def test_a_flight_with_no_fighters_is_held():
    table = battle(damaged(CARRIER, "spent: {carrier: 6}"))
    assert table.held("Red", "Blue", 1) == {"carrier": "has no fighters left"}


def test_the_command_fires_no_flight_unless_it_is_named(hullbox, write):
    ships = [{"design": "Trial", "name": name} for name in "AB"]
    designs = [{"name": "Trial"} | CARRIER]
    write("f.yaml", {"game": "starmada", "name": "F", "designs": designs, "ships": ships})
    odds = hullbox("attack", "f.yaml", "A", "f.yaml", "B", "--range=1", "--odds", "--json")
    assert odds.json["mean"] == pytest.approx(2 * 4 / 6)


@pytest.fixture
def attack_with_a_wreck(hullbox, write):
    """Has one of two carriers attack the other. A is a wreck, and B is whole."""
    designs = [{"name": "Trial"} | CARRIER]
    for name, damage in (("A", {"destroyed": True}), ("B", {})):
        ships = [{"design": "Trial", "name": name, "damage": damage}]
        fleet = {"game": "starmada", "name": f"Fleet {name}", "designs": designs, "ships": ships}
        write(f"{name}.yaml", fleet)

    def attack(firer, target, *words):
        ships = f"{firer}.yaml", firer, f"{target}.yaml", target
        return hullbox("attack", *ships, "--range=1", *words)

    return attack


def saved_fleet(name):
    return yaml.safe_load(Path(f"{name}.yaml").read_text("utf-8"))


@pytest.mark.parametrize("flight", ["carrier#2", "1x carrier"])
def test_a_wreck_whose_fighters_attack_is_not_logged_as_destroyed_again(
    attack_with_a_wreck, flight
):
    assert attack_with_a_wreck("A", "B", "--with", flight, "--dice", "1 1 1 1 1 1").status == 0
    logs = [[line["text"] for line in saved_fleet(name)["log"]] for name in "AB"]
    assert logs == [["Battle with Fleet B"], ["Battle with Fleet A"]]


@pytest.mark.parametrize("weapons", [[], ["--with", "lance"]])
def test_a_wrecks_fighters_can_be_fired_at(attack_with_a_wreck, weapons):
    assert attack_with_a_wreck("B", "A", "--at=carrier", *weapons, "--dice", "6 6").status == 0
    assert saved_fleet("A")["ships"][0]["damage"]["spent"] == {"carrier": 2}
    assert "kills" not in saved_fleet("B")["ships"][0]


@pytest.mark.parametrize(
    "words",
    [
        "A B",
        "A B --with lance",
        "A B --with lance --with carrier#2",
        "A B --at carrier#2",
        "B A",
        "B A --with carrier#2",
    ],
)
def test_the_wreck_itself_neither_fires_nor_is_fired_at(attack_with_a_wreck, words):
    result = attack_with_a_wreck(*words.split())
    assert result.status and "A is already destroyed" in result.err


def test_fire_at_a_flight_is_told_and_may_give_its_strength():
    table = battle(blue=CARRIER)
    table.attack("Red", "Blue", 5, at="carrier#2", dice="5 6", given={"target": {"fighters": 6}})
    assert "loses 2 fighters" in told(table)


@pytest.mark.parametrize("at", ["lance", "carrier#1 carrier#2"])
def test_only_one_flight_can_be_aimed_at(at):
    with refused("one flight"):
        battle(blue=CARRIER).attack("Red", "Blue", 5, at=at)


@pytest.mark.parametrize(
    ("systems", "at", "after"),
    [
        (["carrier"], "", ""),
        (["carrier", "anti-fighter-batteries"], "", "spent: {carrier: 2}"),
        (["carrier", "anti-fighter-batteries"], "carrier", ""),
    ],
)
def test_anti_fighter_batteries_guard_only_their_ship(systems, at, after):
    table = battle(CARRIER, SHIP | {"systems": systems})
    table.attack("Red", "Blue", 1, "carrier#1", at=at, dice="1 1 2 2 2 2")
    assert table.damage("Red") == keys(after)


@pytest.mark.parametrize(
    ("red", "blue", "dice", "words"),
    [
        (SHIP, damaged(SHIP, "hull: 3"), "4 1  1", "The last hull box is gone"),
        (with_traits("incapacitating"), SHIP, "4 1  2", "Rolled 2: the hull, which this weapon"),
        (SHIP, SHIP, "4 1  6", "Rolled 6: the shields track is empty"),
        (SHIP, SHIP | {"shields": 2}, "4 4  2 3  1", "2 3, needing over 2: 1 through"),
    ],
)
def test_each_roll_is_told(red, blue, dice, words):
    table = battle(red, blue)
    table.attack("Red", "Blue", 5, dice=dice)
    assert words in told(table)


def test_a_choice_beyond_the_loss_is_told(game):
    game.launch(SHIP)
    assert "keeps lance#2" in game.damage("1 --lose lance#1 --lose lance#2", 5).out
    game.launch(SHIP)
    assert "keeps" not in game.damage("1 --lose lance#1", 5).out


def test_a_battle_keeps_a_slow_weapons_wait_and_leaves_other_traits_to_the_players():
    table = battle(with_traits("slow", "deadly"))
    table.attack("Red", "Blue", 5, dice="1 1")
    assert ("is deadly" in told(table), "is slow" in told(table)) == (True, False)


@pytest.mark.parametrize(
    ("traits", "is_noted"), [("repeating+piercing-1", True), ("piercing-1", False)]
)
def test_odds_say_where_they_cut_off_a_repeating_die(game, traits, is_noted):
    odds = game.odds(f"weapon range=9 acc=2 traits={traits}", 5)
    assert ("40 hits" in (odds.get("note") or "")) == is_noted
    assert max(map(int, odds["distribution"])) == (40 if is_noted else 1)


def test_odds_name_the_systems_that_are_not_played(hullbox, write):
    designs = [{"name": "Trial", "systems": ["stealth"]} | SHIP]
    ships = [{"design": "Trial", "name": name} for name in "AB"]
    write("f.yaml", {"game": "starmada", "name": "F", "designs": designs, "ships": ships})
    odds = hullbox("attack", "f.yaml", "A", "f.yaml", "B", "--range=1", "--odds", "--json")
    assert "stealth" in odds.json["note"].lower()


def test_a_traits_last_impact_figure_serves_for_further_bands(game):
    house = game.rules(traits={"scatter": {"impact": [3, 2]}})
    assert game.fire("weapon range=9 traits=scatter", 9, "6", "", house)["damage"] == {"T": 2}


def test_a_facing_has_no_shield_once_the_track_is_empty():
    shields = {"front": 3, "port": 2, "starboard": 2, "aft": 1}
    table = battle(blue=damaged(SHIP | {"shields": shields}, "shields: 2"))
    table.attack("Red", "Blue", 5, dice="4 1  1")
    assert table.damage("Blue") == {"shields": 2, "hull": 1}


def test_even_shields_follow_a_printed_track():
    blue = SHIP | {"shields": 4, "tracks": {"shields": "4-1"}}
    table = battle(blue=damaged(blue, "shields: 1"))
    table.attack("Red", "Blue", 5, dice="4 1  2  1")
    assert table.damage("Blue") == {"shields": 1, "hull": 1}


def test_firepower_leaves_out_a_mount_that_is_used_up(hullbox, write):
    designs = [{"name": "Trial"} | with_traits("expendable")]
    ships = [{"design": "Trial", "name": name} for name in "AB"]
    write("f.yaml", {"game": "starmada", "name": "F", "designs": designs, "ships": ships})
    hullbox("attack", "f.yaml", "A", "f.yaml", "B", "--range=1", "--with=lance#1", "--dice=1")
    spent, whole = hullbox("odds", "f.yaml", "--json").json["designs"]
    assert spent["best_firepower"] == by_range(3, "2/3 1/2 1/3")
    assert whole["best_firepower"] == by_range(3, "4/3 1 2/3")


def test_firepower_names_what_it_leaves_out(game):
    design = SHIP | {"systems": ["carrier", "marines", "hyperdrive"]}
    assert game.profile(design)["left_out"] == ["fighters", "marines"]


def test_impact_dice_are_rolled_against_a_shield_that_piercing_cancels(game):
    assert game.fire("weapon range=9 traits=piercing-1", 5, "4 1", "shields=1")["damage"]["T"] == 1


def test_the_form_offers_each_pair_of_arcs_clockwise_from_the_bow():
    pairs, first_bearing = StarmadaWeapons.arc_layout
    assert (" ".join(pairs), first_bearing) == ("BG BI DI DK FK FL EL EJ CJ CH AH AG", 15)
