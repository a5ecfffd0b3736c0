"""Share links and backups, and the engine as a browser's worker drives it."""

import io
import json
import zipfile
import zlib
from base64 import urlsafe_b64encode
from datetime import date, timedelta

import pytest

from designer import limits
from designer.app.site.in_browser import InBrowser
from designer.files.shipped import FLEETS
from tests.support.player import EQUINOX, FLEET_OF, LEAGUE, Page, Player, files_in


@pytest.fixture
def friend(tmp_path):
    (tmp_path / "theirs").mkdir()
    return Player(tmp_path / "theirs")


def link_to(player, file):
    return player.go("share", file=file)["link"]["data-link"]


def prices(hullbox, path):
    return [
        (each["name"], each["cost"]) for each in hullbox("check", path, "--json").json["designs"]
    ]


@pytest.mark.parametrize(
    "file", [*FLEET_OF.values(), "talon/drift-clans.yaml", "talon/drift-clans/magpie.yaml"]
)
def test_a_link_holds_the_whole_of_it_with_its_house_rules(file, samples, player, friend, hullbox):
    assert "Shared with you" in friend.go(link_to(player, file)).text
    assert files_in(friend.folder) == {}
    friend.press("take")
    assert prices(hullbox, friend.folder / friend.query["file"]) == prices(hullbox, samples / file)


def test_a_background_keeps_its_paragraphs_through_a_link(samples, player, friend):
    player.go("design", file=EQUINOX)
    player.do("set", path=["background"], value="# One\n\nTwo")
    friend.go(link_to(player, EQUINOX))
    friend.press("take")
    saved = (friend.folder / friend.query["file"]).read_text("utf-8")
    assert "background: |\n  # One\n\n  Two\n" in saved


def test_a_pasted_link_overwrites_nothing(samples, player, friend, write):
    write("theirs/equinox.yaml", "mine")
    friend.go("home")
    friend.do("take-text", value=f"https://club.test/hullbox/#{link_to(player, EQUINOX)}\n")
    friend.press("take")
    assert friend.query["file"] == "equinox-2.yaml"
    assert (friend.folder / "equinox.yaml").read_text() == "mine"


def packed(data):
    return "shared?data=" + urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def test_a_link_that_is_cut_short_too_large_or_no_ship_is_refused(samples, player):
    link = link_to(player, LEAGUE)
    for cut in range(1, 6):
        assert "not whole" in player.go(link[: -cut * 7]).text
    assert "holds too much" in player.go(packed(b" " * (limits.LINK_BYTES + 1))).text
    assert "too long" in player.go("shared", data="A" * (limits.LINK_LETTERS + 1)).text
    assert "cannot be opened" in player.go(packed(b"kind: theme")).text
    fleet = f"game: full-thrust\nname: F\nships: [{EQUINOX}]"  # it cannot reach the folder's files
    assert "does not exist" in player.go(packed(fleet.encode())).text


def test_a_backup_is_the_folders_files_and_comes_back_without_overwriting(samples, player, friend):
    backup = player.download("backup").body
    with zipfile.ZipFile(io.BytesIO(backup)) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files_in(samples)
    assert not friend.drop({"backup.zip": backup})
    assert files_in(friend.folder) == files_in(samples)
    (friend.folder / LEAGUE).write_text("newer")
    assert not friend.drop({"backup.zip": backup})
    assert (friend.folder / LEAGUE).read_text() == "newer"
    assert files_in(friend.folder / "added") == files_in(samples)


def zip_of(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def test_a_zip_is_bounded_and_stays_in_the_folder(player, folder, monkeypatch):
    monkeypatch.setattr(limits, "ZIP_BYTES", 1000)
    monkeypatch.setattr(limits, "ZIP_FILES", 4)
    assert "holds over" in player.drop({"a.zip": zip_of({"a.yaml": " " * 1001})})
    assert "holds over" in player.drop({"a.zip": zip_of({f"{n}.yaml": "" for n in range(5)})})
    assert "damaged" in player.drop({"a.zip": zip_of({"a.yaml": "a: 1"})[:-9]})
    assert files_in(folder) == {}
    assert not player.drop(
        {"a.zip": zip_of({"../up.yaml": "a", "/b.yaml": "b", ".git/c.yaml": "", "d.exe": ""})}
    )
    assert set(files_in(folder)) == {"up.yaml", "b.yaml"} and "d.exe" in player.answer["notice"]


class Storage(dict):
    """What a worker does: it starts the engine on what is stored, and stores what changes."""

    def ask(self, address="home", club={}, **form):  # noqa: B006 - it is never changed
        engine = InBrowser(self, club)
        reply = engine.respond(address, json.dumps(form) if form else None)
        for name, data in engine.changes().items():
            self.pop(name, None)
            self.update({} if data is None else {name: data})
        return reply if reply.name else json.loads(reply.body)


def test_a_browsers_files_and_their_history_outlast_the_engine():
    storage = Storage()
    answer = storage.ask(do="new-ship", game="talon", start="starter", name="A")
    first = storage["a.yaml"]
    answer = storage.ask(
        "design?file=a.yaml", do="set", path=["name"], value="B", version=answer["version"]
    )
    assert b"name: B" in storage["a.yaml"]
    storage.ask("design?file=a.yaml", do="undo", version=answer["version"])
    assert storage["a.yaml"] == first
    assert (
        storage.ask(do="delete", file=str(FLEETS / EQUINOX))["refusal"]
        or (FLEETS / EQUINOX).exists()
    )
    storage[".history"] = b"spoilt"
    assert not storage.ask(do="delete", file="a.yaml")["refusal"] and "a.yaml" not in storage


def test_a_backup_is_asked_for_after_many_edits_or_a_week():
    def is_asked():
        return "warn" in Page(storage.ask()["html"])["reminder"]["class"]

    storage = Storage({"a.yaml": b"game: talon", ".keeping": b'{"edits": 19}'})
    assert not is_asked()
    storage.ask(do="duplicate", file="a.yaml")
    assert is_asked()
    storage.ask("backup")
    assert not is_asked() and "Your last backup was today" in storage.ask()["html"]
    storage[".keeping"] = json.dumps(
        {"edits": 1, "backed_up": str(date.today() - timedelta(7))}
    ).encode()
    assert is_asked()


def test_a_clubs_new_files_replace_only_copies_that_were_left_alone():
    storage = Storage({"own.yaml": b"mine"})
    names = ("kept.yaml", "changed.yaml", "deleted.yaml", "own.yaml")
    storage.ask(club=dict.fromkeys(names, b"old"))
    storage["changed.yaml"] = b"mine"
    del storage["deleted.yaml"]
    storage.ask(club=dict.fromkeys((*names, "new.yaml"), b"new"))
    files = {name: data for name, data in storage.items() if name[0] != "."}
    assert files == {
        "kept.yaml": b"new",
        "changed.yaml": b"mine",
        "own.yaml": b"mine",
        "new.yaml": b"new",
    }
