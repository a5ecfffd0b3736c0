"""Saves are whole, never lose another's edit, and can be undone."""

import errno
import json
import os
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer import HullboxError
from designer.cli import main
from designer.edit.operation import Operation
from designer.saving.steps import save
from designer.saving.undoing import undo_or_redo
from designer.workspace import drafts, undoing
from designer.workspace.disk import DiskStore
from designer.workspace.memory import MemoryStore
from designer.workspace.steps import Change, Step
from designer.workspace.workspace import Workspace, editing

WREN = "game: full-thrust  # mine\r\nname: Wren\r\nmass: 20\r\nhull: 6\r\nsystems: [pds]\r\n"
MOVE = ("fleet", "move", "f.yaml", "away/g.yaml", "Two")


def go(direction, store, path):
    undo_or_redo(undoing.next_step_of_file(store, path, direction), direction, Workspace(store))


@pytest.fixture
def fleets(hullbox, write):
    """Two fleets in different folders. Returns a function that lists the ships of each."""
    write("wren.yaml", WREN)
    ships = [{"design": "wren.yaml", "name": name} for name in ("One", "Two", "Three", "Four")]
    write("f.yaml", {"game": "full-thrust", "name": "Home", "ships": ships})
    write("away/g.yaml", {"game": "full-thrust", "name": "Reserve", "ships": []})

    def names():
        found = hullbox("check", "f.yaml", "away/g.yaml", "--json").json["fleets"]
        return [[ship["name"] for ship in fleet["ships"]] for fleet in found]

    return names


BEFORE = [["One", "Two", "Three", "Four"], []]
AFTER = [["One", "Three", "Four"], ["Two"]]


def files_here():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def killed_at(moment, *arguments):
    """Run a command that dies just before its nth act on the disk. Returns whether it died."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 9
    acts = iter(range(1000))

    def fatal(act):
        return lambda *given, **named: os._exit(9) if next(acts) == moment else act(*given, **named)

    try:
        os.replace, os.fsync, os.unlink = map(fatal, (os.replace, os.fsync, os.unlink))
        main(list(arguments))
    finally:
        os._exit(0)


def killed_between_the_files(*arguments):
    if child := os.fork():
        return os.waitpid(child, 0)
    replace = os.replace
    try:
        os.replace = lambda old, new: (replace(old, new), os._exit(9))
        main(list(arguments))
    finally:
        os._exit(0)


def killed_while_overwriting(name, share, *arguments):
    """Run a command that dies when it has written this share of a file's bytes in place."""
    if child := os.fork():
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 9
        return
    write_durably = drafts.write_durably

    def fatal(file, data):
        if Path(file.name).name != name:
            return write_durably(file, data)
        file.write(data[: int(len(data) * share)])
        file.flush()
        os._exit(9)

    try:
        drafts.write_durably = fatal
        main(list(arguments))
    finally:
        os._exit(0)


def link_both():
    """Give each fleet a second name, so that it has to be saved in place."""
    os.link("f.yaml", "f.link")
    os.link("away/g.yaml", "away/g.link")


def edit_by_hand(name):
    Path(name).write_text("# by hand\n" + Path(name).read_text())


def told(store=None):
    """The warnings that a run would give, as one text."""
    return " ".join(notice.message for notice in (store or DiskStore()).notices())


forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


def test_edits_at_the_same_moment_are_all_kept(hullbox, fleets):
    commands = [
        *(("damage", "f.yaml", name, "--set", "hull=2") for name in ("One", "Three")),
        ("fleet", "set", "f.yaml", "Four", "name=Fourth"),
        ("fleet", "add", "away/g.yaml", "wren.yaml", "--name", "New"),
        MOVE,
    ]
    started = [subprocess.Popen([sys.executable, "-m", "designer", *each]) for each in commands]
    assert [process.wait() for process in started] == [0] * len(commands)
    home, away = fleets()
    assert (home, sorted(away)) == (["One", "Three", "Fourth"], ["New", "Two"])
    ships = hullbox("check", "f.yaml", "--json").json["fleets"][0]["ships"]
    assert [ship["damage"] for ship in ships] == [{"hull": 2}, {"hull": 2}, {}]


def test_a_file_that_changed_since_it_was_read_is_not_overwritten(fleets):
    with editing() as workspace:
        opened = [workspace.open(Path(name)) for name in ("away/g.yaml", "f.yaml")]
        Path("f.yaml").write_text("# by hand\n" + Path("f.yaml").read_text())
        before = files_here()
        with pytest.raises(HullboxError, match=r"f\.yaml.*changed-file"):
            save(Operation("Both", [each.set(["side"], "red") for each in opened]), workspace)
    assert files_here() == before


def test_a_file_that_appeared_since_is_not_overwritten(fleets):
    with editing() as workspace:
        document = workspace.create(Path("new.yaml"), WREN)
        Path("new.yaml").write_text("theirs")
        with pytest.raises(HullboxError, match="changed-file"):
            save(Operation("New", [document]), workspace)
    assert Path("new.yaml").read_text() == "theirs"


@pytest.mark.parametrize("refused", ["f.yaml", "g.yaml"])
def test_a_move_that_fails_in_either_file_changes_neither(hullbox, fleets, monkeypatch, refused):
    before, replace = files_here(), os.replace

    def in_use(old, new):
        if Path(new).name == refused:
            raise PermissionError(13, "Permission denied")
        replace(old, new)

    monkeypatch.setattr(os, "replace", in_use)
    result = hullbox(*MOVE)
    assert (result.status, refused in result.err, files_here()) == (2, True, before)
    assert hullbox("undo", "f.yaml").status == 2


@pytest.mark.long
@forks
@pytest.mark.parametrize("linked", [False, True])
def test_a_move_that_is_killed_at_any_moment_happens_to_both_or_neither(hullbox, fleets, linked):
    if linked:
        link_both()
    before, seen = files_here(), []
    for moment in range(100):
        if not killed_at(moment, *MOVE):
            break
        assert "Two" in Path("f.yaml").read_text() + Path("away/g.yaml").read_text()
        seen.append(fleets())
        if seen[-1] == AFTER:
            assert hullbox("undo", "f.yaml").status == 0
        assert files_here() == before
    assert fleets() == AFTER
    assert {str(each) for each in seen} == {str(BEFORE), str(AFTER)}


@forks
def test_an_undo_that_is_killed_is_finished_and_told_of_once(hullbox, fleets):
    hullbox(*MOVE)
    killed_between_the_files("undo", "f.yaml")
    assert "interrupted-save" in hullbox("check", "f.yaml", "--json").rules
    assert "interrupted-save" not in hullbox("check", "f.yaml", "--json").rules
    assert fleets() == BEFORE
    hullbox("redo", "away/g.yaml")
    assert fleets() == AFTER


@forks
@pytest.mark.parametrize(("edited", "ships"), [("f.yaml", BEFORE), ("away/g.yaml", AFTER)])
def test_an_edit_by_hand_after_a_kill_is_kept(fleets, edited, ships):
    killed_between_the_files(*MOVE)
    edit_by_hand(edited)
    assert fleets() == ships
    assert Path(edited).read_text().startswith("# by hand")


@forks
def test_an_edit_by_hand_that_hides_how_far_a_save_got_loses_no_ship(fleets, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(DiskStore, "_record", lambda *_: os._exit(9))
        assert killed_at(None, *MOVE)
    edit_by_hand("f.yaml")
    assert "by hand" in told()
    assert fleets() == AFTER


@pytest.mark.parametrize("name", ["f.yaml", "away/g.yaml"])
def test_hard_links_outlast_an_edit_and_its_undoing(hullbox, fleets, name):
    os.link(name, "link")
    before = files_here()
    assert (hullbox(*MOVE).status, fleets()) == (0, AFTER)
    assert os.path.samefile(name, "link")
    assert (hullbox("undo", name).status, files_here()) == (0, before)
    assert os.path.samefile(name, "link")


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="gives a file away")
@pytest.mark.parametrize("chown", ["works", "is refused", "is ignored"])
def test_a_file_keeps_its_owner_group_and_mode(hullbox, fleets, monkeypatch, chown):
    def refuse(*_):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    os.chown("f.yaml", 1234, 5678)
    os.chmod("f.yaml", 0o664)
    inode = os.stat("f.yaml").st_ino
    if chown != "works":
        monkeypatch.setattr(os, "fchown", refuse if chown == "is refused" else lambda *_: None)
    assert (hullbox(*MOVE).status, fleets()) == (0, AFTER)
    status = os.stat("f.yaml")
    assert (status.st_uid, status.st_gid, status.st_mode & 0o7777) == (1234, 5678, 0o664)
    assert (status.st_ino != inode) == (chown == "works")


@forks
@pytest.mark.parametrize("share", [0, 0.8, 1])
@pytest.mark.parametrize(("name", "ships"), [("g.yaml", BEFORE), ("f.yaml", AFTER)])
def test_a_file_that_is_left_half_written_is_repaired(fleets, name, ships, share):
    link_both()
    names = files_here().keys()
    killed_while_overwriting(name, share, *MOVE)
    assert ("complete" if ships == AFTER else "None of it") in told()
    assert (fleets(), files_here().keys()) == (ships, names)
    assert os.path.samefile("f.yaml", "f.link")


@forks
def test_a_half_written_file_that_was_then_edited_is_left_alone(fleets):
    link_both()
    killed_while_overwriting("f.yaml", 0.8, *MOVE)
    edit_by_hand("f.yaml")
    edited = Path("f.yaml").read_bytes()
    assert "by hand" in told()
    assert Path("f.yaml").read_bytes() == edited
    assert "Two" in Path("away/g.yaml").read_text()


@pytest.mark.parametrize("failures", [1, 100])
def test_a_write_in_place_that_fails_is_repaired_now_or_later(
    hullbox, fleets, monkeypatch, failures
):
    link_both()
    before, write_durably, failed = files_here(), drafts.write_durably, []

    def failing(file, data):
        if Path(file.name).name != "f.yaml" or len(failed) == failures:
            return write_durably(file, data)
        if not failed:
            file.write(data[:-20])
        failed.append(data)
        raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(drafts, "write_durably", failing)
        assert hullbox(*MOVE).status == 2
        if failures == 1:
            assert files_here() == before
        else:
            assert "is waiting" in told()
            assert hullbox("set", "wren.yaml", "thrust=2").status == 0
    assert fleets() == (BEFORE if failures == 1 else AFTER)
    assert files_here().keys() == before.keys()


@pytest.mark.parametrize("second", ["a", "link"])
def test_a_step_cannot_change_one_file_twice(hullbox, write, second):
    os.link(write("a", "old"), "link")
    store, before = DiskStore(), files_here()
    changes = [Change(store.real(name), b"old", name.encode()) for name in ("a", second)]
    with pytest.raises(HullboxError, match="the same file as a"):
        store.commit(Step("Both", tuple(changes)))
    assert (files_here(), told()) == (before, "")


def test_a_change_that_changes_nothing_is_checked_but_not_written(hullbox, write):
    store = DiskStore()
    same, absent, other = map(store.real, (write("same", "1"), "no/such", write("other", "1")))
    changes = Change(same, b"1", b"1"), Change(absent, None, None), Change(other, b"1", b"2")
    step, inode = Step("Some", changes, "abc123.def456.7"), os.stat(same).st_ino
    store.commit(step)
    assert (os.stat(same).st_ino, sorted(os.listdir())) == (inode, ["other", "same"])
    edit_by_hand(same)
    with pytest.raises(HullboxError, match="changed-file"):
        store.commit(step, undone=True)


@pytest.fixture
def club(fleets, tmp_path_factory, monkeypatch):
    """The fleets' folder, after a move was killed half way. The current folder is far from it."""
    if not hasattr(os, "fork"):
        pytest.skip("needs fork")
    folder = tmp_path_factory.mktemp("documents") / "games" / "club"
    shutil.copytree(Path.cwd(), folder)
    monkeypatch.chdir(folder)
    killed_between_the_files(*MOVE)
    monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))
    return folder


@pytest.fixture
def far(tmp_path_factory):
    """A folder that no search for the club comes to."""
    return tmp_path_factory.mktemp("far")


def is_moved(home_fleet, away_fleet):
    """Whether the ship is in the second fleet alone, with no draft left behind."""
    assert not list(home_fleet.parent.glob(".*"))
    return "Two" not in home_fleet.read_text() and "Two" in away_fleet.read_text()


@forks
@pytest.mark.parametrize(
    ("old", "new", "home_fleet", "away_fleet"),
    [
        ("games/club", "games/guild", "games/guild/f.yaml", "games/guild/away/g.yaml"),
        ("games/club/away", "games/club/out", "games/club/f.yaml", "games/club/out/g.yaml"),
        ("games", "play", "play/club/f.yaml", "play/club/away/g.yaml"),
        ("games/club", "games/a/b", "games/a/b/f.yaml", "games/a/b/away/g.yaml"),
    ],
)
@pytest.mark.parametrize("newcomer", [False, True])
def test_a_killed_save_follows_a_renamed_folder(club, old, new, home_fleet, away_fleet, newcomer):
    top = club.parent.parent
    os.renames(top / old, top / new)
    if newcomer:
        (top / old).mkdir()
    warning = told()
    assert "complete" in warning and str(top / away_fleet) in warning
    assert is_moved(top / home_fleet, top / away_fleet)
    go("undo", DiskStore(), top / away_fleet)
    assert "Two" in (top / home_fleet).read_text()


@pytest.mark.parametrize("found_by", ["reading", "saving", "the current folder", "its return"])
def test_a_killed_save_waits_for_a_folder_that_is_lost(hullbox, club, far, monkeypatch, found_by):
    place = club.rename(far / "guild")
    warning = told()
    assert "is waiting" in warning and "kept" not in warning
    assert hullbox("fleet", "new", "h.yaml", "--game", "talon").status == 0
    with monkeypatch.context() as patch:
        patch.setattr(DiskStore, "locked", lambda _: pytest.fail("reading took a lock"))
        assert "interrupted-save" not in hullbox("check", "h.yaml", "--json").rules

    store = DiskStore()
    if found_by == "reading":
        assert b"Two" not in store.read(place / "f.yaml", 10_000, None)
    elif found_by == "saving":
        store.commit(Step("New", (Change(store.real(place / "new"), None, b""),)))
    elif found_by == "the current folder":
        monkeypatch.chdir(place / "away")
    else:
        place = place.rename(club)
    assert "complete" in told(store)
    assert is_moved(place / "f.yaml", place / "away/g.yaml")
    assert told() == ""


def test_folders_that_were_moved_apart_are_found_one_by_one(club, far, tmp_path):
    away = (club / "away").rename(tmp_path / "out")
    place = club.rename(far / "guild")
    assert "is waiting" in told()
    for file, warning in ((away / "g.yaml", ""), (place / "f.yaml", "complete")):
        store = DiskStore()
        store.read(file, 10_000, None)
        said = told(store)
        assert warning in said and "is waiting" not in said
    assert is_moved(place / "f.yaml", away / "g.yaml")


def rewrite_journal(home, change):
    path = home / "history/journal.json"
    note = json.loads(path.read_text())
    change(note)
    path.write_text(json.dumps(note))


@pytest.mark.parametrize("identity", [lambda d, i: [d + 1, i], lambda d, i: [d + 1, i + 10**12]])
def test_a_disk_that_is_mounted_again_is_the_same_disk(club, home, identity):
    def remount(note):
        note["identities"] = {path: identity(*old) for path, old in note["identities"].items()}

    rewrite_journal(home, remount)
    assert "complete" in told()


def test_a_folder_that_has_only_the_inode_of_a_deleted_one_is_not_taken_for_it(club, home):
    stranger = club / "stranger"
    stranger.mkdir()
    shutil.rmtree(club / "away")
    reused = {str(club / "away"): [stranger.stat().st_dev, stranger.stat().st_ino]}
    rewrite_journal(home, lambda note: note["identities"].update(reused))
    assert "is waiting" in told()
    assert "Two" in (club / "f.yaml").read_text()


@pytest.mark.parametrize("is_away", [False, True])
def test_a_journal_without_identities_is_settled(hullbox, write, home, is_away):
    first, second = (os.path.realpath(write(f"club/{name}", "old")) for name in "ab")
    changes = [[first, "old", "new"], [second, "old", "new"]]
    (home / "history").mkdir()
    note = {"id": "00ff", "title": "Both", "undone": False, "changes": changes}
    (home / "history/journal.json").write_text(json.dumps(note))
    write("club/a", "new by hand")
    write(f"club/.hullbox-00ff-{zlib.crc32(os.fsencode(second)):08x}", "new")
    if is_away:
        os.rename("club", "guild")
        assert "is waiting" in told()
        os.rename("guild", "club")
    assert "complete" in told()
    assert sorted(files_here().values()) == [b"new", b"new by hand"]


@pytest.mark.parametrize(
    "command",
    [
        ("add", "wren.yaml", "beam-1"),
        ("remove", "wren.yaml", "pds"),
        ("set", "wren.yaml", "thrust=6"),
        ("fit", "wren.yaml"),
        ("fleet", "new", "h.yaml", "--game", "talon"),
        ("fleet", "add", "f.yaml", "wren.yaml"),
        ("fleet", "set", "f.yaml", "One", "name=Ace"),
        ("fleet", "remove", "f.yaml", "One"),
        ("damage", "f.yaml", "One", 1),
        MOVE,
    ],
    ids=lambda command: " ".join(command[:2]),
)
def test_undo_and_redo_give_back_the_same_bytes(hullbox, fleets, command):
    file = next(word for word in command if word.endswith(".yaml"))
    before = files_here()
    assert hullbox(*command).status == 0
    after = files_here()
    assert after != before
    assert (hullbox("undo", file).status, files_here()) == (0, before)
    assert (hullbox("redo", file).status, files_here()) == (0, after)
    assert (hullbox("redo", file).status, files_here()) == (2, after)


def test_undo_says_what_it_took_back_and_where(hullbox, fleets):
    hullbox(*MOVE)
    answer = hullbox("undo", "away/g.yaml", "--json").json
    assert sorted(map(Path, answer["files"])) == [Path("away/g.yaml"), Path("f.yaml")]
    assert answer["edit"] in hullbox("redo", "f.yaml").out


@pytest.mark.parametrize("edited", ["f.yaml", "away/g.yaml"])
@pytest.mark.parametrize("steps", [["undo"], ["undo", "redo"]])
def test_neither_goes_over_a_change_by_hand(hullbox, fleets, edited, steps):
    hullbox(*MOVE)
    for earlier in steps[:-1]:
        hullbox(earlier, "f.yaml")
    edit_by_hand(edited)
    before, result = files_here(), hullbox(steps[-1], "f.yaml")
    assert (result.status, "by hand" in result.err, files_here()) == (2, True, before)


def test_a_later_edit_of_the_other_file_is_undone_first(hullbox, fleets):
    hullbox(*MOVE)
    hullbox("set", "away/g.yaml", "side=red")
    assert "side=red" in hullbox("undo", "f.yaml").err
    assert hullbox("undo", "away/g.yaml").status == hullbox("undo", "f.yaml").status == 0
    assert fleets() == BEFORE


def test_an_edit_that_changes_nothing_is_no_step(hullbox, fleets):
    hullbox("set", "wren.yaml", "thrust=2")
    hullbox("set", "wren.yaml", "thrust=2")
    hullbox("undo", "wren.yaml")
    assert Path("wren.yaml").read_bytes() == WREN.encode()


def test_a_file_has_one_history_by_any_path(hullbox, fleets, monkeypatch, tmp_path):
    Path("away/link.yaml").symlink_to("../wren.yaml")
    hullbox("set", "away/link.yaml", "thrust=2")
    assert Path("away/link.yaml").is_symlink()
    monkeypatch.chdir("away")
    assert hullbox("undo", "../wren.yaml").status == 0
    assert (tmp_path / "wren.yaml").read_bytes() == WREN.encode()


def test_a_read_only_file_is_left_alone_and_others_keep_their_mode(hullbox, fleets):
    Path("f.yaml").chmod(0o444)
    before = files_here()
    assert (hullbox(*MOVE).status, files_here()) == (2, before)
    Path("f.yaml").chmod(0o640)
    hullbox(*MOVE)
    assert Path("f.yaml").stat().st_mode & 0o777 == 0o640


def test_a_damaged_history_does_not_stop_an_edit(hullbox, fleets, home):
    hullbox("set", "wren.yaml", "thrust=2")
    for file in home.rglob("*.sqlite"):
        file.write_bytes(b"not a database" * 100)
    result = hullbox("set", "wren.yaml", "thrust=4")
    assert (result.status, "bad-history" in result.err) == (0, True)
    assert hullbox("undo", "wren.yaml").status == 0
    assert "thrust: 2" in Path("wren.yaml").read_text()


def test_a_user_with_no_home_can_still_edit_and_undo(hullbox, fleets, monkeypatch, home):
    monkeypatch.setenv("HULLBOX_HOME", "wren.yaml/home")
    monkeypatch.setattr("tempfile.tempdir", str(home))
    assert (
        hullbox("set", "wren.yaml", "thrust=2").status == hullbox("undo", "wren.yaml").status == 0
    )
    assert Path("wren.yaml").read_bytes() == WREN.encode()


def test_reading_writes_nothing_anywhere(hullbox, fleets, home):
    assert (hullbox("check", "f.yaml").status, list(home.iterdir())) == (0, [])


def stamp(store, value, *names):
    workspace = Workspace(store)
    edited = {Path(name): workspace.open(Path(name)).set(["n"], value).encoded() for name in names}
    save(Operation("Stamp", files=edited), workspace)


@pytest.mark.parametrize("on_disk", [False, True])
def test_a_hundred_steps_can_be_undone_however_busy_other_files_are(write, hullbox, on_disk):
    start = {write(name, "n: 0\n"): b"n: 0\n" for name in ("a.yaml", "b.yaml")}
    store = DiskStore() if on_disk else MemoryStore(start)
    with store.locked():
        for value in range(1, 101):
            stamp(store, value, "a.yaml")
        for value in range(1, 10 if on_disk else 500):
            stamp(store, value, "b.yaml")
        for _ in range(100):
            go("undo", store, Path("a.yaml"))
    assert store.current_bytes(store.real("a.yaml")) == b"n: 0\n"


@given(st.lists(st.sampled_from(["edit", "undo", "redo"]), max_size=30))
def test_the_history_of_a_file_is_a_pair_of_stacks(actions):
    store = MemoryStore({"a.yaml": b"n: 0\n"})
    past, now, future = [], 0, []
    for value, action in enumerate(actions, start=1):
        if action == "edit":
            stamp(store, value, "a.yaml")
            past, now, future = [*past, now], value, []
            continue
        source, sink = (past, future) if action == "undo" else (future, past)
        if source:
            go(action, store, Path("a.yaml"))
            sink.append(now)
            now = source.pop()
        else:
            with pytest.raises(HullboxError, match="nothing-to"):
                go(action, store, Path("a.yaml"))
        assert store.files["a.yaml"] == f"n: {now}\n".encode()


def test_a_new_edit_ends_the_way_forward_in_every_file_of_a_step():
    store = MemoryStore({"a.yaml": b"n: 0\n", "b.yaml": b"n: 0\n"})
    stamp(store, 1, "a.yaml", "b.yaml")
    stamp(store, 2, "b.yaml")
    for _ in range(2):
        go("undo", store, Path("b.yaml"))
    stamp(store, 3, "a.yaml")
    with pytest.raises(HullboxError, match="nothing-to-redo"):
        go("redo", store, Path("b.yaml"))
