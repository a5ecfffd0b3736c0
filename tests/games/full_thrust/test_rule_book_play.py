"""A Continuum battle through the command, the app and Python, and the reference for it.

Each ship costs 103 and has rows of three boxes. Its first check is for its beam, its fire control,
its missile and its drive.
"""

import json
from pathlib import Path

import pytest

from designer import Battle
from tests.games.full_thrust.ships import cruiser
from tests.pack.test_reference import words
from tests.support.player import Player

SHIP = cruiser("beam-3 FP F FS", "fire-control", "antimatter-missile", list_price=103)
FILE = "war.battle.json"
BEAM_OUT = {"hull": 3, "out": ["beam-3"]}


@pytest.fixture
def war(hullbox, write):
    """Runs a command that must succeed, on a battle of Red and Rose against Blue and Navy."""
    for names in (("Red", "Rose"), ("Blue", "Navy")):
        ships = [{"design": "Trial", "name": name} for name in names]
        fleet = {"game": "full-thrust", "name": names[0], "designs": [SHIP | {"name": "Trial"}]}
        write(f"{names[0].lower()}.yaml", fleet | {"ships": ships})

    def run(line):
        result = hullbox(*line.split(), *(() if line.startswith("battle") else ("--battle", FILE)))
        assert result.status == 0, result.err
        return result

    run(f"battle new red.yaml blue.yaml -o {FILE}")
    return run


@pytest.fixture
def tab(war, tmp_path):
    player = Player(tmp_path)
    player.go("battle", file=FILE, ship="1/Red", target="2/Blue", range="6")
    return player


def shown(war):
    report = war(f"battle show {FILE} --json").json
    ships = {ship["name"]: ship["damage"] for fleet in report["fleets"] for ship in fleet["ships"]}
    return ships | {"turn": report["turn"], "scores": [each["score"] for each in report["fleets"]]}


def test_the_command_makes_one_check_as_the_turn_ends(war):
    for firer in ("Red", "Rose"):
        war(f"attack red.yaml {firer} blue.yaml Blue --range 6 --with beam-3 --dice 4,4,4")
    assert "Threshold checks wait" in war(f"battle show {FILE}").out
    assert (shown(war)["Blue"], shown(war)["scores"]) == ({"hull": 6}, [51, 0])
    assert "spare" not in war(f"battle next {FILE} --dice 4,3,3,3,4,4,4").err
    assert (shown(war)["Blue"], shown(war)["turn"]) == (BEAM_OUT | {"hull": 6}, 2)
    assert "Threshold checks wait" not in war(f"battle show {FILE}").out


def test_the_command_lets_a_ship_fire_in_the_turn_that_it_dies(war, hullbox):
    war("damage red.yaml Red 12")
    reply = "attack red.yaml Red blue.yaml Blue --range 30 --dice 4"
    war(reply)
    assert (shown(war)["Blue"], shown(war)["scores"]) == ({"hull": 1}, [25, 103])
    war(f"battle next {FILE}")
    assert hullbox(*reply.split(), "--battle", FILE).status == 2


def test_damage_from_missiles_is_checked_at_once(war):
    war("damage blue.yaml Blue 3 --missiles --dice 6,1,1,1")
    assert shown(war)["Blue"] == BEAM_OUT
    assert "Threshold checks wait" not in war(f"battle show {FILE}").out


def test_ending_the_battle_makes_the_checks_that_wait_and_keeps_the_score(war, hullbox):
    war("damage blue.yaml Blue 3")
    war(f"battle end {FILE} --as-marked --dice 6,1,1,1")
    assert hullbox("check", "blue.yaml", "--json").json["fleets"][0]["ships"][0]["damage"] == (
        BEAM_OUT
    )
    assert shown(war)["scores"] == [51, 0]  # it has no lasting weapon left


def test_a_check_that_waits_is_saved_with_the_battle(war):
    battle = Battle.open(FILE)
    assert any("when all fire is over" in event.text for event in battle.damage("Blue", 3))
    battle.save()
    battle = Battle.open(FILE)
    battle.end_fire(dice=[6, 1, 1, 1])
    battle.save()
    assert (shown(war)["Blue"], shown(war)["turn"], battle.scores) == (BEAM_OUT, 1, (51, 0))
    assert Battle.open(FILE).end_fire(dice=[]) == []


def test_a_battle_that_calls_enhanced_sensors_by_no_size_opens_whole(war, write):
    design = SHIP | {"name": "Trial", "systems": ["2x sensors"]}
    ships = [{"design": "Trial", "name": "Blue", "damage": {"out": ["sensors"]}}]
    write("blue.yaml", {"game": "full-thrust", "name": "Blue", "designs": [design], "ships": ships})
    war("damage blue.yaml Blue --mark sensors#2")
    write(FILE, Path(FILE).read_text("utf-8").replace("sensors-1", "sensors"))
    assert war(f"battle show {FILE} --json").faults == []
    assert shown(war)["Blue"] == {"out": ["sensors-1", "sensors-1#2"]}


def fire(tab, dice):
    tab.press("enter-dice")
    for face in dice.split():
        tab.press(f"face-{face}")
    assert not tab.has("asking")


def fire_only(tab, weapon, **view):
    tab.view(**view)
    for box in [each for each in tab.page.having("data-toggle") if "checked" in each]:
        if box["data-toggle"] == "switched" and box["value"] != weapon:
            tab.press(box)
    (box,) = (each for each in tab.page.having("data-toggle") if each["value"] == weapon)
    if "checked" not in box:
        tab.press(box)


def test_the_app_offers_the_checks_in_place_of_the_next_turn(war, tab):
    assert not tab.has("end-fire")
    fire(tab, "4 4 4")
    assert not tab.controls("next-turn")
    assert "tap any that roll 6" in tab.press("end-fire").text
    tab.press(tab.controls("tick")[0])
    tab.press("checked")
    assert not tab.has("end-fire")
    tab.press(tab.controls("next-turn")[0])
    assert (shown(war)["Blue"], shown(war)["turn"]) == (BEAM_OUT, 2)


def test_the_app_offers_an_attack_to_a_ship_that_was_killed_in_this_turn(war, tab):
    war("damage red.yaml Red 12")
    tab.view(range="30")
    fire(tab, "4")
    assert shown(war)["Blue"] == {"hull": 1}


def test_the_app_shows_the_score(tab):
    assert not tab.has("score")
    fire(tab, "4 1 1")
    assert "Score: Red 25 , Blue 0" in tab.page.text
    text = tab.go("aftermath", file=FILE).text
    assert "Red scores 25" in text and "Blue scores 0" in text


def test_the_app_takes_an_order_as_the_book_writes_it(tab):
    tab.do("order", ship="1/Red", value="8P2+2: 10")
    tab.press(tab.controls("next-turn")[0])
    dials = json.loads(Path(FILE).read_bytes())["ships"]["1/Red"]["dials"]
    assert (dials["velocity"], dials["course"]) == (10, 10)


def test_the_app_asks_how_far_each_ship_is_from_a_blast(war, tab):
    fire_only(tab, "antimatter-missile")
    assert not tab.has("apart-2/Navy")
    tab.view(near="1/Rose\n2/Navy")
    assert tab.has("apart-1/Rose") and tab.has("apart-2/Navy")
    tab.view(**{"apart 1/Rose": "3", "apart 2/Navy": "2"})
    fire(tab, "4 4 4  1  1 1")
    after = shown(war)
    assert (after["Rose"], after["Navy"], after["scores"]) == ({"hull": 1}, {"hull": 2}, [128, 25])


@pytest.mark.parametrize("typed", ["far", "-1", "1/2/3"])
def test_a_distance_that_is_no_number_is_no_traceback(tab, typed):
    fire_only(tab, "antimatter-missile")
    tab.view(near="2/Navy", **{"apart 2/Navy": typed})
    assert tab.has("turn")


@pytest.mark.parametrize(
    ("edition", "phrases"),
    [
        (
            "continuum",
            [
                "Setting up: The table is 72 by 48",
                "Winning: After 6 to 12 turns",
                "a quarter of the points",
                "Boarding: Parties arrive by transporter",
                "one party kills it on 6, two on 5+, and three on 4+",
                "Flaws: A flawed ship rolls for its flaw",
                "two boxes",
                "on 5, none, and half goes back",
            ],
        ),
        ("fleet-book", ["Setting up:", "72 by 48", "Winning:", "on 5, none, and half"]),
    ],
)
def test_the_reference_has_what_a_game_needs(hullbox, write, edition, phrases):
    systems = ["reflex-field", "cloaking-field"]
    design = cruiser(*systems, game="full-thrust", name="Trial") | {"edition": edition}
    if edition == "continuum":
        design |= {"flawed": True, "systems": [*systems, "marines"]}
    result = hullbox("print", write("a.yaml", design), "--only", "reference", "-o", "r.pdf")
    assert result.status == 0, result.err
    text = words(Path("r.pdf").read_bytes()).replace(" ", "")
    assert [phrase for phrase in phrases if phrase.replace(" ", "") not in text] == []
