"""A ship's kills: written once, and kept through all that happens to it."""

from datetime import date

import pytest

import designer
from tests.support.club import rewrite
from tests.support.player import Player

BATTLE = "b.battle.json"
JACKAL = {"ship": "Jackal", "fleet": "Raiders", "date": date.today().isoformat()}


@pytest.fixture
def sink(hullbox, fleets):
    """Has a ship of Home fire on Jackal, which has one hull box left, with dice that kill it."""
    hull = hullbox("check", "raiders.yaml", "--json").json["designs"][0]["tracks"]["hull"]["rows"]
    hullbox("damage", "raiders.yaml", "Jackal", "--set", f"hull={sum(hull) - 1}")

    def attack(firer, *where):
        ships = "home.yaml", firer, "raiders.yaml", "Jackal"
        dice = ",".join("5" * 12)
        result = hullbox("attack", *ships, "--range", 1, "--dice", dice, "--json", *where)
        assert result.json["destroyed"] == ["Jackal"]

    return attack


def kills(ships):
    return {name: ship["kills"] for name, ship in ships.items() if ship["kills"]}


def test_an_attack_credits_one_sister_and_undo_takes_that_back(hullbox, sink, ships):
    sink("Birch 2")
    assert kills(ships("home.yaml")) == {"Birch 2": [JACKAL]}
    assert not kills(ships("raiders.yaml"))
    assert "1 kill (Jackal)" in hullbox("show", "home.yaml").out
    hullbox("undo", "home.yaml")
    assert not kills(ships("home.yaml"))


def test_a_battle_credits_it_once_when_it_ends(hullbox, fleets, sink, ships):
    hullbox("battle", "new", *fleets, "-o", BATTLE)
    sink("Birch 1", "--battle", BATTLE)
    hullbox("damage", "home.yaml", "Birch 2", "--set", "hull=1", "--battle", BATTLE)
    hullbox("fleet", "set", "home.yaml", "Birch 1", "name=Elm", "reserve=yes")
    assert not kills(ships("home.yaml"))
    hullbox("battle", "end", BATTLE)
    assert hullbox("battle", "end", BATTLE).status
    hullbox("undo", BATTLE)
    hullbox("battle", "end", BATTLE)
    assert kills(ships("home.yaml")) == {"Elm": [JACKAL]}


def test_a_ship_that_two_battles_destroy_is_one_kill(hullbox, fleets, sink, ships):
    for firer, battle in (("Alder", BATTLE), ("Birch 1", "c.battle.json")):
        hullbox("battle", "new", *fleets, "-o", battle)
        sink(firer, "--battle", battle)
    hullbox("battle", "end", BATTLE)
    hullbox("battle", "end", "c.battle.json")
    assert kills(ships("home.yaml")) == {"Alder": [JACKAL]}


def test_a_kill_that_is_not_yet_written_is_not_lost(hullbox, fleets, sink, write, ships):
    write("third.yaml", {"game": "full-thrust", "name": "Third", "ships": []})
    hullbox("battle", "new", *fleets, "-o", BATTLE)
    sink("Alder", "--battle", BATTLE)
    assert (
        "would lose the kills" in hullbox("fleet", "move", "home.yaml", "third.yaml", "Alder").err
    )
    rewrite("home.yaml", "name: Alder}", "name: Oak, id: X9}")
    assert "which-ship" in hullbox("battle", "end", BATTLE).err
    hullbox("battle", "match", BATTLE, "Alder", "Oak")
    hullbox("battle", "end", BATTLE)
    assert kills(ships("home.yaml")) == {"Oak": [JACKAL]}


def test_kills_follow_the_ship_and_are_published_with_it(hullbox, fleets, sink, ships):
    sink("Alder")
    hullbox("fleet", "set", "home.yaml", "Alder", "name=Oak", "design=sextant")
    hullbox("fleet", "move", *fleets, "Oak")
    hullbox("export", "raiders.yaml", "--to", "yaml", "-o", "copy")
    assert kills(ships("copy/raiders.yaml")) == {"Oak": [JACKAL]}
    assert designer.check("raiders.yaml").fleets[0].ships[-1].kills == [JACKAL]


def test_destroying_a_ship_of_ones_own_is_no_kill(hullbox, fleets, ships):
    hullbox("battle", "record", *fleets, "--ship", "Birch 1: destroyed by Alder")
    assert ships("home.yaml")["Birch 1"]["destroyed"]
    assert not kills(ships("home.yaml"))


def test_a_kill_written_by_hand_may_be_a_bare_name(hullbox, sink, ships):
    rewrite("home.yaml", "name: Alder}", "name: Alder, kills: Wasp}")
    sink("Alder")
    assert kills(ships("home.yaml")) == {
        "Alder": [{"ship": "Wasp", "fleet": None, "date": None}, JACKAL]
    }
    assert "3 kills (A, B, C)" in hullbox("fleet", "set", "home.yaml", "H1", "kills=A, B, C").out
    assert hullbox("fleet", "set", "home.yaml", "H1", "kills=[{fleet: X}]").status == 2


def test_the_ships_panel_adds_and_removes_kills(fleets, tmp_path, ships):
    player = Player(tmp_path)
    player.go("fleet", file="home.yaml", ship="H3")
    player.press("add-kill", victim="Wasp", enemy="Red", date="Week 2")
    player.press("add-kill", victim="Gnat", enemy="", date="")
    assert "Wasp Red · Week 2" in player.page.text and "2 kills" in player.page.text
    first = player.controls("remove-kill")[0]
    player.press(first)
    assert player.try_control(first), "a second press took off another kill"
    assert kills(ships("home.yaml")) == {"Birch 2": [{"ship": "Gnat", "fleet": None, "date": None}]}
    player.press(player.controls("remove-kill")[0])
    assert "kills" not in player.saved()["ships"][2]
