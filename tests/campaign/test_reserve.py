"""Ships in reserve, and the price that they and wrecks keep."""

from pathlib import Path

import pdfplumber
import pytest
import yaml

import designer
from tests.support.player import FLEET_OF, GAMES, Player

BATTLE = "b.battle.json"


def test_a_ship_in_reserve_keeps_its_price_and_counts_nothing(hullbox, fleets, ships):
    hullbox("set", "home.yaml", "limit=200", "side=Blue")
    assert hullbox("check", "home.yaml").status == 1
    roster = hullbox("fleet", "set", "home.yaml", "H3", "reserve=yes").out
    report = hullbox("check", "home.yaml", "--json")
    assert (report.status, report.json["fleets"][0]["cost"]) == (0, 113 + 73)
    assert report.json["sides"][0]["ships"] == 2
    seen = [(each["cost"], each["price"], each["reserve"]) for each in ships("home.yaml").values()]
    assert seen == [(113, 113, False), (73, 73, False), (0, 73, True)]
    assert "(73)  in reserve" in roster
    assert "# the flagship" in Path("home.yaml").read_text("utf-8")


def test_a_wreck_keeps_its_price(hullbox, fleets, ships):
    hullbox("damage", "home.yaml", "Alder", "--set", "destroyed=yes")
    assert (ships("home.yaml")["Alder"]["cost"], ships("home.yaml")["Alder"]["price"]) == (0, 113)
    assert "(113)  destroyed" in hullbox("show", "home.yaml").out
    alder = designer.check("home.yaml").fleets[0].ships[0]
    assert (alder.cost, alder.price, alder.reserve) == (0, 113, False)


def test_the_reserve_is_paid_for_repaired_and_moved(hullbox, fleets, ships, log):
    hullbox("fleet", "add", "home.yaml", "sextant", "--name", "Cedar", "--reserve")
    assert log("home.yaml") == ["Bought Cedar for 34, leaving 66"]
    hullbox("damage", "home.yaml", "Cedar", "--set", "hull=1")
    hullbox("repair", "home.yaml")
    assert log("home.yaml")[-1].startswith("Repaired Cedar for")
    hullbox("fleet", "move", *fleets, "Cedar")
    assert ships("raiders.yaml")["Cedar"]["reserve"]


def test_filling_spends_what_the_reserve_leaves_free(hullbox, fleets, ships):
    hullbox("set", "raiders.yaml", "limit=110")
    hullbox("fleet", "set", "raiders.yaml", "Hyena", "reserve=yes")
    hullbox("fleet", "fill", "raiders.yaml", "sextant")
    assert [each["cost"] for each in ships("raiders.yaml").values()] == [34, 0, 34, 34]


@pytest.mark.parametrize("game", GAMES)
def test_it_is_on_the_roster_and_nowhere_else_in_the_pack(hullbox, samples, game):
    file = samples / FLEET_OF[game]
    first = designer.check(file).fleets[0].ships[0]
    hullbox("fleet", "set", file, first.id, "name=Homebody", "reserve=yes")
    parts = "roster,cards,orders,tracks,labels,ships"
    assert hullbox("print", file, "--only", parts, "-o", "pack.pdf").status == 0
    with pdfplumber.open("pack.pdf") as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
    assert text.casefold().count("homebody") == 1
    assert "in reserve" in text and "A price in brackets is not counted." in text
    hullbox("export", file, "-o", "cards")
    assert not list(Path("cards").glob("homebody*"))


def test_its_class_stays_in_the_book_and_a_copy_keeps_it_in_reserve(hullbox, fleets, ships):
    hullbox("fleet", "set", "raiders.yaml", "Jackal", "reserve=yes")
    hullbox("print", "raiders.yaml", "--book", "-o", "book.pdf")
    with pdfplumber.open("book.pdf") as pdf:
        assert " ".join(page.extract_text() for page in pdf.pages).count("Jackal") == 2
    hullbox("export", "raiders.yaml", "--to", "yaml", "-o", "copy")
    assert ships("copy/raiders.yaml")["Jackal"]["reserve"]


@pytest.mark.parametrize(
    "condition",
    [
        {"most": [{"class": "Azimuth", "ships": 0}]},
        {"stock": "sextant.yaml"},
        {"forbid": ["beam-2"]},
    ],
)
def test_an_event_does_not_judge_the_reserve(hullbox, fleets, write, condition):
    hullbox("new", "full-thrust", "Sextant", "--from", "sextant", "-o", "sextant.yaml")
    write("open.yaml", {"kind": "rules", "game": "full-thrust", "limit": 500, **condition})
    assert hullbox("check", "raiders.yaml", "--rules", "open.yaml").status == 1
    hullbox("fleet", "set", "raiders.yaml", "Hyena", "reserve=yes")
    assert hullbox("check", "raiders.yaml", "--rules", "open.yaml").status == 0


def test_it_cannot_attack_or_be_attacked(hullbox, fleets):
    hullbox("fleet", "set", "home.yaml", "Alder", "reserve=yes")
    hullbox("battle", "new", *fleets, "-o", BATTLE)
    ours, theirs = ("home.yaml", "Alder"), ("raiders.yaml", "Jackal")
    for pair in ((*ours, *theirs), (*theirs, *ours)):
        for where in ((), ("--battle", BATTLE)):
            refused = hullbox("attack", *pair, "--range", 3, *where)
            assert refused.status and "in reserve" in refused.err
    with pytest.raises(designer.HullboxError, match="in reserve"):
        designer.Battle(fleets).ship("Alder")


def test_a_fleet_that_is_all_in_reserve_cannot_fight(hullbox, fleets):
    for ship in ("Jackal", "Hyena"):
        hullbox("fleet", "set", "raiders.yaml", ship, "reserve=yes")
    for command in (("battle", "new"), ("battle", "record"), ("trial",)):
        assert "but its reserve" in hullbox(*command, *fleets).err
    assert hullbox("print", "raiders.yaml", "-o", "pack.pdf").status == 0


def in_battle():
    return [ship.name for ship in designer.Battle.open(BATTLE).sides[0]]


def test_a_running_battle_follows_the_reserve_until_a_ship_has_fought(hullbox, fleets, ships):
    hullbox("battle", "new", *fleets, "-o", BATTLE)
    assert not hullbox("fleet", "set", "home.yaml", "Alder", "reserve=yes").err
    assert in_battle() == ["Birch 1", "Birch 2"]
    hullbox("fleet", "set", "home.yaml", "Alder", "reserve=no")
    assert in_battle() == ["Alder", "Birch 1", "Birch 2"]

    hullbox("damage", "home.yaml", "Alder", "--set", "hull=2", "--battle", BATTLE)
    assert "stays in that" in hullbox("fleet", "set", "home.yaml", "Alder", "reserve=yes").err
    assert "Alder" in in_battle()
    hullbox("battle", "end", BATTLE, "--as-marked")
    alder = ships("home.yaml")["Alder"]
    assert (alder["damage"], alder["reserve"]) == ({"hull": 2}, True)


def test_the_app_has_switches_for_the_reserve_and_a_field_for_the_background(fleets, tmp_path):
    player = Player(tmp_path)
    player.go("fleet", file="home.yaml", ship="H2")
    player.press("reserve", value="yes")
    assert "In reserve (73)" in player.page.text
    player.view(ship="")
    player.press("to-reserve")
    player.do("add", **{"class": "sextant"})
    assert [ship.get("reserve") for ship in player.saved()["ships"]] == [None, True, None, True]
    assert player.saved()["funds"] == 66
    player.view(tab="settings")
    (field,) = player.controls("set", path=["background"])
    player.press(field, value="## Vega\n\nThey left.")
    assert (field["tag"], player.saved()["background"]) == ("textarea", "## Vega\n\nThey left.\n")


def test_a_document_adds_ships_to_the_reserve():
    fleet = designer.Document("{game: full-thrust, name: F, ships: []}")
    fleet = fleet.add_ship("sextant", reserve=True)
    assert yaml.safe_load(fleet.text)["ships"][0]["reserve"] is True
    assert fleet.set_ship("F1", "reserve", None).check().fleets[0].cost == 34


def test_a_post_and_a_site_keep_the_reserve_and_the_kills(hullbox, fleets, ships):
    kills = "kills=[{ship: Wasp, fleet: 'Red, White', date: Week 2}, Gnat]"
    hullbox("fleet", "set", "raiders.yaml", "Jackal", "reserve=yes", kills)
    hullbox("export", "raiders.yaml", "--to", "text", "-o", "post")
    assert hullbox("import", "post/raiders.txt", "-o", "back").status == 0
    assert ships("back/raiders.yaml")["Jackal"] == ships("raiders.yaml")["Jackal"]
    hullbox("export", "raiders.yaml", "--to", "html", "-o", "site")
    page = Path("site/index.html").read_text("utf-8")
    assert "<small>in reserve</small>" in page and "(34)" in page
