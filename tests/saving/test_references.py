"""What names a class, a ship, a battery, an entry, a source or a game goes on meaning that one."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from designer.app.site.in_browser import InBrowser
from designer.files.shipped import FLEETS
from designer.files.zips import zip_files
from designer.reading.inputs import read
from designer.workspace.reference_search import has_any
from designer.workspace.workspace import Workspace
from tests.support import club
from tests.support.club import data_in, look_at, rewrite
from tests.support.player import files_in

EQUINOX = 290  # its price, as the sample fleet's roster prints it
SCOUT = "{game: full-thrust, name: %s, mass: 8, hull: 2, thrust: 6}"


def prices(file):
    return [each.price for each in look_at(file)[0]]


NEWCOMERS = {
    "new": lambda hullbox, _, name: hullbox("new", "full-thrust", name),
    "import": lambda hullbox, _, name: hullbox("import", "../elsewhere.yaml"),
    "paste": lambda _, player, name: player.attempt("take-text", value=SCOUT % name),
    "drop": lambda _, player, name: player.drop({f"{name.lower()}.yaml": (SCOUT % name).encode()}),
    "new ship": lambda _, player, name: player.do(
        "new-ship", start="starter", game="full-thrust", name=name
    ),
}


@pytest.mark.parametrize("route", NEWCOMERS)
def test_no_newcomer_takes_over_a_sample(clubhouse, hullbox, route):
    Path("../elsewhere.yaml").write_text(SCOUT % "Equinox")
    NEWCOMERS[route](hullbox, clubhouse, "Equinox")
    assert prices("green.yaml")[2] == EQUINOX


@pytest.mark.parametrize("route", NEWCOMERS)
def test_no_newcomer_takes_a_deleted_classs_place(clubhouse, hullbox, route):
    Path("../elsewhere.yaml").write_text(SCOUT % "Warden")
    clubhouse.do("delete", file="warden.yaml")
    assert all(name in clubhouse.answer["notice"] for name in ("Blue", "Red", "Green"))
    NEWCOMERS[route](hullbox, clubhouse, "Warden")
    assert prices("green.yaml")[0] is prices("red.yaml")[0] is None


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_class_that_is_dropped_back_has_its_place_again(clubhouse, by_hand):
    before, data = prices("blue.yaml"), Path("warden.yaml").read_bytes()
    Path("warden.yaml").unlink() if by_hand else clubhouse.do("delete", file="warden.yaml")
    clubhouse.drop({"warden.yaml": data})
    assert prices("blue.yaml") == before


def test_one_fleets_copy_of_a_sample_is_not_anothers(clubhouse, hullbox, write):
    write("other.yaml", {"game": "full-thrust", "name": "Other", "ships": ["equinox"]})
    clubhouse.go("fleet", file="other.yaml")
    clubhouse.do("edit-class", ship="O1")
    clubhouse.press("key-armour-more")
    assert prices("other.yaml")[0] > prices("green.yaml")[2] == EQUINOX


def test_a_sample_that_hullbox_adds_outlasts_a_file_made_by_hand(clubhouse, hullbox, write):
    hullbox("fleet", "add", "blue.yaml", "equinox")
    write("equinox.yaml", SCOUT % "Equinox")
    assert prices("blue.yaml")[3] == EQUINOX
    assert "which-class" in hullbox("check", "green.yaml", "--json").rules


def test_ids_stay_when_a_ship_is_added_while_a_class_is_missing(clubhouse):
    before = look_at("green.yaml")[0]
    Path("classes/picket.yaml").rename("aside")
    rewrite("green.yaml", "  - equinox\n", "")
    clubhouse.go("fleet", file="green.yaml")
    clubhouse.do("add", **{"class": "warden.yaml"})
    Path("aside").rename("classes/picket.yaml")
    assert look_at("green.yaml")[0][:2] == before[:2]
    assert look_at("green.yaml")[0][2].id == "G3"


def test_ids_stay_when_a_fleet_is_renamed(clubhouse, hullbox):
    hullbox("set", "green.yaml", "name=Olive")
    assert [each.id for each in look_at("green.yaml")[0]] == ["G1", "G2", "G3"]


@pytest.mark.parametrize("fleet", ["gold.yaml", "grey.yaml"])
def test_a_renamed_battery_keeps_its_losses_and_its_places(clubhouse, hullbox, fleet):
    hullbox("set", "lancer.yaml", "places.lance#2=4,9")
    lost = data_in(fleet)["ships"][0]["damage"]["out"][0].split()[0]
    for position, name in [(0, "Spear"), (1, "Lance"), (0, "Dart")]:  # so they end up swapped
        assert hullbox("set", "lancer.yaml", f"batteries.{position}.name={name}").status == 0
    report = hullbox("check", fleet, "--json")
    assert not report.faults
    swapped = {"Lance": "dart", "Dart": "lance"}[lost]
    assert report.json["fleets"][0]["ships"][0]["damage"] == {"out": [swapped]}
    assert list(data_in("lancer.yaml")["places"]) == ["dart AB#2"]
    assert data_in("gold.yaml")["funds"] == 500


def test_a_battery_renamed_by_hand_is_followed_by_the_refit(clubhouse, hullbox):
    hullbox("log", "gold.yaml", "Commissioned")
    rewrite("lancer.yaml", "Lance,", "Spear,")
    hullbox("fleet", "refit", "gold.yaml")
    fleet = data_in("gold.yaml")
    assert (fleet["ships"][0]["damage"], fleet["funds"]) == ({"out": ["spear AB"]}, 500)


def send(player, *files):
    player.go("event", file="open.yaml")
    sent = [{"name": name, "data": b64encode(data).decode()} for name, data in files]
    player.do("take-files", files=sent)
    return sorted(data for data in files_in(Path("open-entries")).values())


def own_entry(player, mass):
    """A fleet with its own class beside it."""
    fleet = f"{{game: full-thrust, name: Patrol, player: {player}, ships: [ship.yaml]}}"
    design = f"{{game: full-thrust, name: Ship, mass: {mass}, hull: 2, thrust: 2}}"
    return [("fleet.yaml", fleet.encode()), ("ship.yaml", design.encode())]


@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.parametrize("is_zipped", [False, True])
def test_entries_with_the_same_file_names_are_all_kept(clubhouse, hullbox, at_once, is_zipped):
    parcels = [own_entry("North", 10), own_entry("South", 20)]
    if is_zipped:
        parcels = [[("entry.zip", zip_files(each))] for each in parcels]
    for files in [parcels[0] + parcels[1]] if at_once else parcels:
        send(clubhouse, *files)
    fleets = hullbox("check", "open-entries", "--json").json["fleets"]
    costs = {each["player"]: each["cost"] for each in fleets}
    assert len(fleets) == 2 and costs["North"] < costs["South"]


NORTH, BROKEN = club.entry("North", "Patrol", 1), b"name: Patrol\nplayer: North\nships: [\n"
NOBODYS = b"game: full-thrust\nname: Patrol\nships: [Raider]\n"


@pytest.mark.parametrize(
    ("first", "second", "is_replaced"),
    [
        (BROKEN, NORTH, True),
        (BROKEN, club.entry("South", "Patrol", 1), False),
        (b"ships: [\n", NORTH, False),
        (NORTH, BROKEN, False),
        (NORTH, club.entry("North", "Patrol", 2), True),
        (NORTH, club.entry("North", "Picket", 1), False),
        (NOBODYS, NOBODYS.replace(b"[Raider]", b"[Raider, Raider]"), True),
        (NOBODYS, NORTH, True),
        (NOBODYS.replace(b"[", b"[zenith, "), NORTH + b"- sextant\n", False),
        (
            NOBODYS.replace(b"Patrol", b"Fleet"),
            NOBODYS.replace(b"Patrol", b"Fleet").replace(b"[", b"[zenith, "),
            False,
        ),
        (NOBODYS, NOBODYS.replace(b"Raider", b"Warden"), False),
    ],
)
def test_an_entry_replaces_only_the_same_players_same_fleet(clubhouse, first, second, is_replaced):
    send(clubhouse, ("fleet.yaml", first))
    kept = send(clubhouse, ("fleet.yaml", second))
    assert kept == ([second] if is_replaced else sorted([first, second]))


def test_an_entry_never_gets_another_players_class(clubhouse, hullbox):
    fleet, design = own_entry("North", 10)
    send(clubhouse, fleet)
    send(clubhouse, *own_entry("South", 20))
    send(clubhouse, design)
    fleets = hullbox("check", "open-entries", "--json").json["fleets"]
    costs = {each["player"]: each["cost"] for each in fleets}
    assert costs["North"] < costs["South"]


@pytest.mark.parametrize("name", ["...", "???", "", "/"])
def test_a_dropped_file_with_no_name_gets_a_message(clubhouse, name):
    assert "is not a ship" in clubhouse.drop({name: b"nothing"})


def test_each_source_of_one_name_replaces_only_itself(hullbox, write):
    for navy in ("Harbour", "Reach", "Reach", "Harbour"):
        hullbox("library", "add", write("fleet.yaml", club.source(navy)))
    classes = hullbox("library", "list", "--json").json["classes"]
    assert {each["source"]: each["navy"] for each in classes} == {
        "fleet": "Harbour",
        "fleet-2": "Reach",
    }


def test_two_games_of_one_name_are_two_games(player, folder):
    for start in ("ironclads", "broadsides"):
        player.go("new-game")
        player.do("new-game", name="", start=start)
    player.do("duplicate", file="new-game.yaml")
    assert len({data_in(each)["game"] for each in folder.glob("*.yaml")}) == 3


def test_new_ship_builds_for_the_file_chosen_though_two_have_one_word(player, folder):
    for name in ("ironclads", "broadsides"):
        text = (FLEETS / name / f"{name}.yaml").read_text("utf-8")
        (folder / f"{name}.yaml").write_text(
            text.replace(f"game: {name}", "game: new-game"), "utf-8"
        )
    for name in ("ironclads", "broadsides"):
        player.go("new-ship")
        player.press(f"game-{name}.yaml")
        player.press("start", start="starter", name="Punt")
        assert player.saved()["game"] == f"{name}.yaml"


def test_what_an_event_or_a_battle_needs_is_not_deleted(clubhouse, hullbox, tmp_path):
    hullbox("battle", "new", "blue.yaml", "green.yaml")
    before = files_in(tmp_path)
    for file, user in [
        ("red.yaml", "Open"),
        ("blue.yaml", "Blue v Green"),
        ("warden.yaml", "Blue v"),
    ]:
        assert user in clubhouse.attempt("delete", file=file)
    assert files_in(tmp_path) == before


def test_a_source_that_is_an_events_stock_is_not_removed(clubhouse, hullbox, write):
    hullbox("library", "add", write("navy.yaml", club.source("Harbour")), "--name", "shelf")
    rewrite("open.yaml", "red.yaml", "shelf")
    assert "the event Open" in hullbox("library", "remove", "shelf").err
    clubhouse.go("library")
    assert "The event Open" in clubhouse.attempt("remove-source", source="shelf")
    assert hullbox("check", "open.yaml").status == 0


def test_an_event_whose_stock_has_gone_says_so_and_keeps_its_entries(clubhouse):
    send(clubhouse, ("fleet.yaml", NORTH))
    Path("red.yaml").unlink()
    text = clubhouse.view().text
    assert "does not exist" in text and "No entries yet" not in text


def test_undoing_a_samples_copy_names_what_it_strands(clubhouse, hullbox):
    clubhouse.do("copy-sample", sample=str(FLEETS / "full-thrust/meridian-league.yaml"))
    step = clubhouse.answer["undo"]
    hullbox("fleet", "add", "green.yaml", "meridian-league/sextant.yaml")
    hullbox("battle", "new", "meridian-league.yaml", "blue.yaml", "-o", "a.battle.json")
    assert "is under way" in clubhouse.attempt("undo", step=step)
    hullbox("undo", "a.battle.json")
    clubhouse.do("undo", step=step)
    assert "Green" in clubhouse.answer["notice"]


def test_a_backup_takes_the_place_of_a_clubs_untouched_files():
    clubs = {name: text.encode() for name, text in club.FILES.items()}
    backup = clubs | {"blue.yaml": clubs["blue.yaml"] + b"notes: Mine\n"}
    browser = InBrowser({}, clubs)
    stored = browser.changes()
    sent = [{"name": "backup.zip", "data": b64encode(zip_files(backup.items())).decode()}]
    browser.respond("home", json.dumps({"do": "take-files", "files": sent}))
    stored |= browser.changes()
    assert {name: data for name, data in stored.items() if name[0] != "."} == backup


def test_an_entry_that_lacks_its_class_does_not_get_anothers(clubhouse):
    send(clubhouse, *own_entry("Ann", 20))
    send(clubhouse, own_entry("Carl", 30)[0])
    reading = read(["open-entries"], Workspace())
    assert {each.player: each.complete for each in reading.fleets} == {"Ann": True, "Carl": False}


@pytest.mark.parametrize(
    ("text", "is_found"),
    [("design: ca", True), ('["x/ca.yaml"]', True), ("a carrier", False), ("replica", False)],
)
def test_a_short_name_is_sought_as_a_whole_word(text, is_found):
    assert has_any(text, ["dd", "ca"]) == is_found
