"""Editors lock one another out of a folder, and a file has one name however it is typed."""

import builtins
import errno
import io
import os
import threading
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from designer import HullboxError
from designer.cli import main
from designer.files.shipped import FLEETS
from designer.workspace import locks
from designer.workspace.disk import DiskStore
from designer.workspace.steps import Change, Step

fcntl = pytest.importorskip("fcntl")

WREN = "game: full-thrust\nname: Wren\nmass: 20\nhull: 6\n"
FLEET = {"game": "full-thrust", "name": "Home", "ships": [{"design": "wren.yaml", "name": "One"}]}


@pytest.fixture
def new_store(hullbox, tmp_path_factory, monkeypatch):
    """Makes a store that has a home of its own."""

    def make():
        with monkeypatch.context() as patch:
            patch.setenv("HULLBOX_HOME", str(tmp_path_factory.mktemp("home")))
            return DiskStore()

    return make


@pytest.fixture(params=["flock", "lock files"])
def either_lock(request, monkeypatch, tmp_path_factory):
    monkeypatch.setattr(locks, "HAS_FLOCK", request.param == "flock")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path_factory.mktemp("temporary")))


@contextmanager
def locked_by_another(folder):
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)


def is_locked(folder):
    with suppress(BlockingIOError), locked_by_another(folder):
        return False
    return True


def read(store, name):
    return store.read(Path(name), 100_000, None)


def save(store, name, old, new):
    store.commit(Step("Edit", (Change(store.real(name), old, new),)))


def append_to(store, name):
    with store.locked():
        old = read(store, name)
        save(store, name, old, old + b"x")


def test_twenty_commands_with_different_homes_are_all_kept(hullbox, write, home):
    write("wren.yaml", WREN)
    write("f.yaml", FLEET)
    assert hullbox("log", "f.yaml", "First").status == 0
    children = []
    for number in range(20):
        if child := os.fork():
            children.append(child)
            continue
        status = 1
        try:
            os.environ["HULLBOX_HOME"] = str(home / str(number))
            main(["log", "f.yaml", f"Entry {number}."])
        except SystemExit as stop:
            status = stop.code or 0
        finally:
            os._exit(status)
    assert [os.waitpid(child, 0)[1] for child in children] == [0] * 20
    text = Path("f.yaml").read_text()
    assert [number for number in range(20) if f"Entry {number}." not in text] == []
    assert sorted(os.listdir()) == ["f.yaml", "wren.yaml"]


def test_a_folder_is_locked_from_its_first_use_until_the_edit_ends(hullbox, write):
    for folder in ("read", "saved", "scanned", "target"):
        write(f"{folder}/a", "")
    Path("link").symlink_to("target/a")
    store, sample = DiskStore(), next(FLEETS.glob("*/*.yaml"))
    read(store, "read/a")
    assert not is_locked("read")
    with store.locked():
        with store.locked():
            for name in ("read/a", "link", sample):
                read(store, name)
            store.current_bytes(store.real("scanned/a"))
            save(store, "saved/a", b"", b"1")
            save(store, "made/a", None, b"1")
        assert all(map(is_locked, ["read", "target", "saved", "made"]))
        assert not any(map(is_locked, ["scanned", sample.parent, "."]))
    assert not any(map(is_locked, os.listdir()))


def test_an_edit_that_waits_in_vain_saves_nothing_anywhere(hullbox, write, monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE", 0)
    store = DiskStore()
    write("theirs/a", "")
    with locked_by_another("theirs"):
        assert read(store, "theirs/a") == b""
        with store.locked():
            with pytest.raises(HullboxError, match="busy"):
                read(store, "theirs/a")
            with pytest.raises(HullboxError, match="busy"):
                save(store, "mine", None, b"")
    save(store, "mine", None, b"")


@pytest.mark.parametrize("sharing", ["a store", "a home", "nothing"])
def test_threads_take_turns(new_store, write, either_lock, sharing):
    write("a", "")
    shared = DiskStore()
    make = {"a store": lambda: shared, "a home": DiskStore, "nothing": new_store}[sharing]
    stores = [make() for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(append_to, stores, ["a"] * 8))
    assert (Path("a").read_text(), os.listdir()) == ("x" * 8, ["a"])


@pytest.mark.parametrize("same_home", [False, True])
def test_one_store_does_not_wait_for_another_in_its_thread(
    new_store, write, monkeypatch, same_home
):
    monkeypatch.setattr(locks, "PATIENCE", 0)
    outer, inner = DiskStore(), DiskStore() if same_home else new_store()
    with outer.locked():
        read(outer, write("a", ""))
        append_to(inner, "a")
        assert is_locked(".")
    assert Path("a").read_text() == "x"


@pytest.mark.parametrize("reads_the_others_file", [False, True])
def test_edits_that_want_two_folders_in_opposite_orders_both_end(
    new_store, write, monkeypatch, either_lock, reads_the_others_file
):
    monkeypatch.setattr(locks, "DEADLOCK_SECONDS", 0)
    for name in ("a/fleet", "a/class", "b/fleet", "b/class"):
        write(name, "")
    both_hold_one = threading.Barrier(2)

    def edit(store, first, second):
        with store.locked():
            read(store, f"{first}/class")
            both_hold_one.wait()
            read(store, f"{second}/class")
            try:
                append_to(store, f"{second}/class" if reads_the_others_file else f"{first}/fleet")
            except HullboxError as error:
                return error.findings[0].rule
        return "saved"

    with ThreadPoolExecutor(2) as pool:
        results = sorted(pool.map(edit, [new_store(), new_store()], "ab", "ba"))
    assert results == ["changed-file" if reads_the_others_file else "saved", "saved"]


@pytest.mark.parametrize("number", [errno.ENOLCK, errno.EBADF, errno.ENOTSUP])
def test_a_disk_that_cannot_lock_still_saves(hullbox, write, monkeypatch, number):
    flock = fcntl.flock

    def refuse_folders(descriptor, operation):
        if os.path.isdir(descriptor):
            raise OSError(number, os.strerror(number))
        flock(descriptor, operation)

    monkeypatch.setattr(fcntl, "flock", refuse_folders)
    append_to(DiskStore(), write("a", ""))
    assert Path("a").read_text() == "x"


def test_reading_in_many_folders_does_not_use_up_the_open_files(hullbox, write, monkeypatch):
    monkeypatch.setattr(locks, "MOST_FOLDERS_READ", 2)
    store = DiskStore()
    with store.locked():
        for folder in "abcd":
            read(store, write(f"{folder}/file", ""))
        append_to(store, "d/file")
        assert [folder for folder in "abcd" if is_locked(folder)] == ["a", "b", "d"]


@pytest.fixture
def caseless(hullbox, tmp_path, monkeypatch):
    """Makes the current folder like a Mac's: it keeps a name's case and form, and ignores them."""
    top, listdir = os.path.join(os.path.realpath(tmp_path), ""), os.listdir

    def folded(name):
        return unicodedata.normalize("NFD", name).lower()

    def stored(path):
        if isinstance(path, int) or not os.path.abspath(os.fsdecode(path)).startswith(top):
            return path
        found = top
        for part in Path(os.path.abspath(path).removeprefix(top)).parts:
            names = {}
            with suppress(OSError):
                names = {folded(name): name for name in listdir(found)}
            found = os.path.join(found, names.get(folded(part), part))
        return found

    def ignoring_case(call):
        return lambda path=".", *rest, **named: call(stored(path), *rest, **named)

    for name in ("stat", "lstat", "access", "listdir", "scandir", "open", "mkdir", "unlink"):
        monkeypatch.setattr(os, name, ignoring_case(getattr(os, name)))
    monkeypatch.setattr(os, "readlink", ignoring_case(os.readlink))
    monkeypatch.setattr(io, "open", ignoring_case(open))
    monkeypatch.setattr(builtins, "open", io.open)
    replace = os.replace
    monkeypatch.setattr(os, "replace", lambda old, new: replace(stored(old), stored(new)))


@pytest.mark.parametrize(
    "name", ["Club/Home.yaml", "Flotté/Étoile.yaml", "12/Флот", "Straße/e\u0301"]
)
def test_a_file_has_one_name_however_it_is_typed(caseless, write, tmp_path, name):
    write(name, "")
    cases = [name, name.lower(), name.title()]
    typed = [unicodedata.normalize(form, each) for each in cases for form in ("NFC", "NFD")]
    assert set(map(DiskStore().real, typed)) == {str(tmp_path / name)}


def test_a_name_is_as_typed_until_there_is_a_file(caseless, write, tmp_path):
    store = DiskStore()
    write("Club/Other", "")
    assert store.real("club/OTHER") == str(tmp_path / "Club/Other")
    assert store.real("club/New/a") == str(tmp_path / "Club/New/a")
    write("Club/NEW/A", "")
    assert store.real("club/New/a") == str(tmp_path / "Club/NEW/A")


def test_a_ship_is_not_moved_to_its_own_fleet_by_another_case(caseless, hullbox, write):
    write("wren.yaml", WREN)
    before = Path(write("home.yaml", FLEET)).read_bytes()
    assert "same fleet" in hullbox("fleet", "move", "home.yaml", "Home.yaml", "One").err
    assert hullbox("fleet", "remove", "Home.yaml", "One").status == 0
    assert hullbox("undo", "HOME.yaml").status == 0
    assert Path("home.yaml").read_bytes() == before
    assert sorted(os.listdir()) == ["home.yaml", "wren.yaml"]


def test_a_step_cannot_make_one_file_under_two_names(caseless):
    store = DiskStore()
    changes = [Change(store.real(name), None, name.encode()) for name in ("new", "New")]
    with pytest.raises(HullboxError, match="same-file"):
        store.commit(Step("Both", tuple(changes)))
    assert os.listdir() == []


def test_a_disk_that_tells_cases_apart_keeps_them_apart(hullbox, write, tmp_path):
    names = ["ab", "AB", "Ab", "é", "e\u0301"]
    for name in names:
        write(name, "")
    if len(os.listdir()) < len(names):
        pytest.skip("this disk ignores case or form")
    names.append("aB")
    assert list(map(DiskStore().real, names)) == [str(tmp_path / name) for name in names]


@pytest.mark.parametrize("ignores_case", [False, True])
def test_a_folder_is_not_listed_for_each_name(request, hullbox, write, monkeypatch, ignores_case):
    if ignores_case:
        request.getfixturevalue("caseless")
    store, names = DiskStore(), [write(f"club/Ship{number}", "") for number in range(20)]
    store.real(names[0])
    with monkeypatch.context() as patch:
        patch.setattr(os, "listdir", lambda folder: pytest.fail(f"{folder} was listed again"))
        assert len(set(map(store.real, names))) == len(names)
