"""The library, in the command and the app. Downloads come from a server of the test's own."""

import contextlib
import json
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import yaml

from designer import limits
from designer.app.application import App
from designer.app.site.in_browser import InBrowser
from designer.cli.arguments import complete_class
from designer.workspace.download import download
from designer.workspace.folder import DiskFolder
from tests.support.player import Player

PILOT = {"name": "Pilot", "type": "Scout", "mass": 10, "hull": 3, "thrust": 8}
PILOT["systems"] = ["beam-1", "fire-control"]  # 10 + 6 + 8 + 2 + 3 + 4 = 33 points
WARDEN = {"name": "Warden", "type": "Light Cruiser", "mass": 20, "hull": 6, "thrust": 6}
WARDEN["systems"] = ["6x pds"]  # 20 + 12 + 12 + 4 + 18 = 66 points
BOARD = {
    "game": "full-thrust",
    "name": "Harbour Board (HB)",
    "designs": [PILOT, WARDEN],
    "ships": [],
}
GUILD = BOARD | {"name": "River Guild", "designs": [PILOT | {"thrust": 6}]}  # 31 points


@pytest.fixture
def shelved(hullbox, write):
    assert hullbox("library", "add", write("harbour.yaml", BOARD)).status == 0
    assert hullbox("fleet", "new", "f.yaml", "--game", "full-thrust", "--limit", 165).status == 0


def costs(hullbox):
    return [
        ship["cost"] for ship in hullbox("check", "f.yaml", "--json").json["fleets"][0]["ships"]
    ]


@pytest.mark.parametrize(
    "words",
    ["Warden", "wardens", "HB Warden", "Warden class", "harbour light cruiser", "HB cruiser"],
)
def test_a_class_is_found_by_name_navy_or_type(hullbox, shelved, words):
    assert hullbox("fleet", "add", "f.yaml", words).status == 0
    assert costs(hullbox) == [66]


def test_a_fleet_holds_one_copy_and_needs_no_library(hullbox, shelved, tmp_path):
    for words in ("Warden", "HB Warden", "Warden"):
        hullbox("fleet", "add", "f.yaml", words)
    assert hullbox("library", "remove", "harbour").status == 0
    assert costs(hullbox) == [66] * 3
    assert len(yaml.safe_load((tmp_path / "f.yaml").read_text("utf-8"))["designs"]) == 1


def test_a_class_keeps_its_own_edition_in_a_fleet_of_another(hullbox, shelved):
    hullbox("set", "f.yaml", "edition=second-edition")
    hullbox("fleet", "add", "f.yaml", "Pilot")
    assert costs(hullbox) == [33]


def test_a_name_in_two_navies_is_asked_about(hullbox, write, shelved, monkeypatch):
    hullbox("library", "add", write("river.yaml", GUILD))
    refused = hullbox("fleet", "add", "f.yaml", "Pilot")
    assert (refused.status, costs(hullbox)) == (2, [])
    assert '"HB Pilot" or "River Guild Pilot"' in refused.err
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True, raising=False)
    monkeypatch.setattr("typer.prompt", lambda *_, **__: 2)
    hullbox("fleet", "add", "f.yaml", "Pilot")
    hullbox("fleet", "add", "f.yaml", "HB Pilot")
    assert costs(hullbox) == [31, 33]


def test_fill_takes_a_whole_navy(hullbox, shelved):
    assert hullbox("fleet", "fill", "f.yaml", "HB").status == 0
    assert (sum(costs(hullbox)), set(costs(hullbox))) == (165, {33, 66})


def test_a_variant_odds_a_refit_and_completion(hullbox, shelved):
    hullbox("new", "full-thrust", "Mark II", "--from", "Warden", "-o", "v.yaml")
    (design,) = hullbox("check", "v.yaml", "--json").json["designs"]
    assert (design["name"], design["cost"]) == ("Mark II", 66)
    compared = hullbox("odds", "v.yaml", "Pilot", "--json").json["designs"]
    assert [each["name"] for each in compared] == ["Mark II", "Pilot"]
    hullbox("fleet", "add", "f.yaml", "v.yaml")
    hullbox("fleet", "set", "f.yaml", "F1", "design=Pilot")
    assert (costs(hullbox), complete_class("wa")) == ([33], ["Warden"])
    assert 'Did you mean "Warden"?' in hullbox("fleet", "add", "f.yaml", "Wardne").err


def test_list_searches_and_a_source_added_again_is_replaced(hullbox, write, shelved):
    found = hullbox("library", "list", "hb", "cruis", "--json").json["classes"]
    assert [(each["name"], each["cost"], each["source"]) for each in found] == [
        ("Warden", 66, "harbour")
    ]
    assert "Replaced" in hullbox("library", "add", "harbour.yaml").out
    again = hullbox("library", "add", write("guild.yaml", GUILD), "--name", "harbour")
    assert "Replaced" in again.out
    assert len(hullbox("library", "list", "--json").json["classes"]) == 1


def test_a_folder_gives_what_can_be_read_and_names_the_rest(hullbox, write):
    write("yard/a.yaml", PILOT | {"game": "full-thrust"})
    write("yard/b.yaml", WARDEN | {"game": "full-thrust", "systems": ["ray-gun"]})
    result = hullbox("library", "add", "yard")
    assert (result.status, "1 class" in result.out, "b.yaml" in result.err) == (0, True, True)
    assert hullbox("library", "add", "yard/b.yaml").status == 2


def test_a_damaged_source_is_named_and_can_be_removed(hullbox, shelved, home):
    (home / "library/harbour.library.json").write_text('{"classes": [3]}', "utf-8")
    assert '"harbour" is damaged' in hullbox("library", "list").err
    assert hullbox("library", "remove", "harbour").status == 0


@pytest.mark.parametrize("stock", ["HB", "harbour.yaml"])
def test_an_events_stock_may_be_a_navy_or_a_file(hullbox, write, shelved, stock):
    write("event.yaml", {"kind": "rules", "game": "full-thrust", "stock": stock})
    write("e.yaml", {"game": "full-thrust", "name": "E", "ships": ["Warden", "sextant"]})
    result = hullbox("check", "e.yaml", "--rules", "event.yaml", "--json")
    assert [(f["rule"], f["design"]) for f in result.json["findings"]] == [("stock", "Sextant")]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = yaml.safe_dump(BOARD).encode()
        elsewhere = {"/moved.yaml": "/harbour.yaml", "/local.yaml": "file:///harbour.yaml"}
        self.send_response(302 if self.path in elsewhere else 404 if "no" in self.path else 200)
        self.send_header("Location", elsewhere.get(self.path, ""))
        self.send_header("Content-Length", str(len(body) + ("short" in self.path)))
        self.end_headers()
        with contextlib.suppress(ConnectionError):  # the command may give up
            for start in range(0, len(body), 10):
                self.wfile.write(body[start : start + 10])
                time.sleep(0.1 if "slow" in self.path else 0)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("name", ["harbour", "moved"])
def test_a_source_is_downloaded(hullbox, site, name):
    assert f"Added {name}: 2 classes" in hullbox("library", "add", f"{site}/{name}.yaml").out


@pytest.mark.parametrize(
    ("name", "limit", "why"),
    [
        ("none", {}, "404"),
        ("short", {}, "cut short"),
        ("local", {}, "302"),
        ("harbour", {"FILE_BYTES": 50}, "over the limit"),
        ("slow", {"DOWNLOAD_SECONDS": 0.3}, "took over"),
    ],
)
def test_a_download_is_bounded(hullbox, site, monkeypatch, name, limit, why):
    for key, value in limit.items():
        monkeypatch.setattr(limits, key, value)
    result = hullbox("library", "add", f"{site}/{name}.yaml")
    assert (result.status, why in result.err) == (2, True), result.err
    assert hullbox("library", "list", "--json").json == {"classes": []}


def test_the_app_shares_the_commands_library(hullbox, folder, site):
    player = Player(folder, App(DiskFolder(folder), download=download))
    player.go("library")
    player.do("take-text", value=f"{site}/harbour.yaml")
    assert len(hullbox("library", "list", "--json").json["classes"]) == 2
    player.press("class-harbour: HB Warden")
    assert (player.saved()["name"], player.saved()["mass"]) == ("Warden", 20)
    player.go("new-fleet")
    player.do("new-fleet", name="Mine", limit="99", game="full-thrust")
    player.press(player.part("stock")["add-harbour: HB Pilot"])
    player.view(fill="harbour: HB")
    player.press("accept")
    assert hullbox("check", folder / "mine.yaml", "--json").json["fleets"][0]["cost"] == 99


def test_a_shared_app_fetches_nothing(folder, site):
    player = Player(folder)
    player.go("library")
    assert "fetches nothing" in player.attempt("take-text", value=f"{site}/harbour.yaml")


def test_in_a_browser_the_library_is_stored_and_backed_up(hullbox, folder):
    browser = InBrowser({}, {}, lambda _: yaml.safe_dump(BOARD).encode())
    form = {"do": "take-text", "value": "https://club.example/harbour.yaml"}
    browser.respond("library", json.dumps(form))
    stored = {name: data for name, data in browser.changes().items() if data}
    player = Player(folder)
    player.go("home")
    assert not player.drop({"backup.zip": InBrowser(stored, {}).respond("backup").body})
    assert len(hullbox("library", "list", "--json").json["classes"]) == 2


def test_a_pasted_post_is_accounted_for(folder):
    player = Player(folder)
    player.go("home")
    page = player.do("take-text", value="Tern class\nMass 20, hull 6, MD6, 70 pts\n6 PDS\nA sauna")
    assert all(each in page.text for each in ("The posted price is 4 more", "A sauna", "FTL"))
    assert player.saved("tern.yaml")["systems"] == ["6x pds"]
