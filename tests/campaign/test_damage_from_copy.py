"""Damage that was marked on a copy of a fleet comes home, and nothing else there changes."""

from pathlib import Path

import pytest
import yaml

from designer.files.shipped import FLEETS
from designer.fleet.boxes import boxes_by_name
from designer.reading.inputs import read
from designer.workspace.workspace import editing
from tests.support.player import FLEET_OF, GAMES, Player

ALDER = {"design": "sample azimuth", "name": "Alder", "id": "H1"}
BIRCH = {"design": "sample lodestar", "name": "Birch", "id": "H2"}
WARNINGS = {
    "unmatched-ship": "no sure match for H",
    "renamed-ship": "H1 Ash was matched by its id with Alder",
    "damage-does-not-fit": "the class of H1 Alder differs",
    "damage-kept": "H1 Alder kept damage",
    "damage-in-both": "boxes of H1 Alder that both files had marked",
    "matched-by-order": "took damage by order among sisters",
}


@pytest.fixture
def take(hullbox, write):
    """Writes a fleet and its copy with these ships, and takes the copy's damage, twice."""

    def run(own, copied):
        keys = {"game": "full-thrust", "name": "Home"}
        write("home.yaml", keys | {"funds": 100, "ships": own})
        write("copy.yaml", keys | {"ships": copied})
        first = hullbox("damage", "home.yaml", "--from", "copy.yaml", "--json")
        assert first.status == 0, first.out
        saved = Path("home.yaml").read_bytes()
        assert "no new damage" in hullbox("damage", "home.yaml", "--from", "copy.yaml").out
        assert Path("home.yaml").read_bytes() == saved
        damage = [ship.get("damage") for ship in yaml.safe_load(saved)["ships"]]
        return damage, [
            rule for rule, words in WARNINGS.items() if words in " ".join(first.err.split())
        ]

    return run


def hurt(ship, **damage):
    return ship | {"damage": damage}


def first_ship(file):
    with editing() as workspace:
        return read([Path(file)], workspace).fleets[0].ships[0]


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_box_comes_home_from_an_export(hullbox, game):
    assert hullbox("export", FLEETS / FLEET_OF[game], "--to", "yaml", "-o", "out").status == 0
    (copy,) = Path("out").glob("*.yaml")
    Path("home.yaml").write_bytes(copy.read_bytes())
    ship = first_ship(copy)
    boxes = [name for name, box in boxes_by_name(ship).items() if box.number == 1]
    assert hullbox("damage", copy, ship.id, "--mark", ",".join(boxes)).status == 0
    assert hullbox("damage", "home.yaml", "--from", copy).status == 0
    assert first_ship(copy).damage.total()
    assert first_ship("home.yaml").damage.same_as(first_ship(copy).damage)


def test_funds_and_comments_stay_a_loss_is_logged_and_one_undo_takes_all_back(hullbox, fleets, log):
    before = Path("home.yaml").read_text("utf-8")
    Path("copy.yaml").write_text(before.replace("funds: 100\n", ""), "utf-8")
    hullbox("damage", "copy.yaml", "H1", "--set", "hull=2")
    hullbox("damage", "copy.yaml", "H3", "--set", "destroyed=yes")
    assert hullbox("damage", "home.yaml", "--from", "copy.yaml").status == 0
    after = Path("home.yaml").read_text("utf-8")
    assert "funds: 100" in after and "# the flagship" in after and "hull: 2" in after
    (line,) = log("home.yaml")
    assert line.endswith("was destroyed")
    hullbox("undo", "home.yaml")
    assert Path("home.yaml").read_text("utf-8") == before


@pytest.mark.parametrize(
    ("own", "copied", "merged", "warnings"),
    [
        ({}, {"hull": 3}, {"hull": 3}, []),
        ({"hull": 3}, {"hull": 3}, {"hull": 3}, []),
        ({"hull": 1}, {"hull": 3}, {"hull": 3}, ["damage-in-both"]),
        ({"hull": 3}, {"hull": 1}, {"hull": 3}, ["damage-kept"]),
        ({"out": ["ftl"]}, {"hull": 1}, {"out": ["ftl"], "hull": 1}, ["damage-kept"]),
        ({"destroyed": True}, {}, {"destroyed": True}, ["damage-kept"]),
    ],
)
def test_the_fleets_own_damage_is_never_wiped(take, own, copied, merged, warnings):
    assert take([hurt(ALDER, **own)], [hurt(ALDER, **copied)]) == ([merged], warnings)


@pytest.mark.parametrize(
    ("own", "damage", "warnings"),
    [
        ([BIRCH, ALDER], [{"hull": 1}, {"hull": 9}], []),
        ([BIRCH], [{"hull": 1}], ["unmatched-ship"]),
        (
            [ALDER, BIRCH, BIRCH | {"name": "Cedar", "id": "H3"}],
            [{"hull": 9}, {"hull": 1}, None],
            ["unmatched-ship"],
        ),
        ([ALDER | {"name": "Ash"}, BIRCH], [{"hull": 9}, {"hull": 1}], ["renamed-ship"]),
        (
            [ALDER | {"design": "sample sextant"}, BIRCH],
            [None, {"hull": 1}],
            ["damage-does-not-fit"],
        ),
    ],
    ids=["reordered", "sold", "bought", "renamed", "refitted"],
)
def test_a_roster_that_has_changed_is_followed_or_reported(take, own, damage, warnings):
    assert take(own, [hurt(ALDER, hull=9), hurt(BIRCH, hull=1)]) == (damage, warnings)


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["--from", "home.yaml"],
        ["--from", "raiders.yaml"],
        ["--from", "nowhere.yaml"],
        ["--from", FLEETS / FLEET_OF["talon"]],
        ["--from", "copy.yaml", "H1"],
        ["--from", "copy.yaml", "--set", "hull=1"],
    ],
)
def test_what_is_not_a_copy_alone_is_refused(hullbox, fleets, arguments):
    before = Path("home.yaml").read_bytes()
    Path("copy.yaml").write_bytes(before)
    assert hullbox("damage", "home.yaml", *arguments).status != 0
    assert Path("home.yaml").read_bytes() == before


def test_the_app_offers_a_dropped_copy_and_reports_every_ship(folder):
    def fleet(name, ships):
        return yaml.safe_dump({"game": "full-thrust", "name": name, "ships": ships}).encode()

    (folder / "home.yaml").write_bytes(fleet("Home", [ALDER]))
    (folder / "other.yaml").write_bytes(fleet("Other", [ALDER]))
    player = Player(folder)
    player.go("fleet", file="home.yaml", tab="campaign")
    assert not player.has("copies")
    assert not player.drop({"home.yaml": fleet("Home", [hurt(ALDER, hull=2), BIRCH])})
    player.go("fleet", file="home.yaml", tab="campaign")
    (button,) = player.controls("take-damage")
    player.press(button)
    assert player.saved()["ships"] == [hurt(ALDER, hull=2)]
    assert "no sure match for H2 Birch" in player.answer["notice"]
    assert player.answer["undo"]


def test_sisters_that_only_their_order_tells_apart_are_pointed_out(take):
    green, veteran = ({"design": "sample azimuth", "notes": each} for each in ("green", "veteran"))
    _, warnings = take([green, veteran], [hurt(veteran, hull=2), green])
    assert warnings == ["matched-by-order"]
