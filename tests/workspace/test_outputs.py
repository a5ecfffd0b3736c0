"""An export replaces only what Hullbox wrote, clears what is stale, and hides nothing in it."""

import errno
import json
import os
import shutil
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

import pypdfium2
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import designer
from designer.app.files import share_links
from designer.app.site import build
from designer.files.output import Output
from designer.reading.inputs import read
from designer.workspace import outputs
from designer.workspace.manifest import MANIFEST_NAME, digest_of, read_manifest
from designer.workspace.outputs import write_folder
from designer.workspace.workspace import Workspace
from tests.support.player import files_in

SKIFF = {"name": "Skiff", "mass": 6, "hull": 2, "thrust": 2}
CAMPAIGN = {
    "funds": 7319,
    "log": [{"date": "2031-02-03", "text": "Ambush at Vega"}, {"text": "Fled"}],
    "designs": [SKIFF, SKIFF | {"name": "Prototype"}],
}
SECRETS = ("7319", "Ambush at Vega", "Prototype")

needs_links = pytest.mark.skipif(os.name != "posix", reason="links need privileges elsewhere")


@pytest.fixture
def fleet(write):
    """Writes a fleet that is called after its file."""

    def save(file, *afloat, wrecks=(), **more):
        ships = [{"design": "Skiff", "name": name} for name in afloat]
        ships += [{"design": "Skiff", "name": n, "damage": {"destroyed": True}} for n in wrecks]
        keys = {"game": "full-thrust", "name": Path(file).stem, "designs": [SKIFF], "ships": ships}
        return write(file, keys | more)

    return save


def names_in(folder):
    return sorted(name for name in files_in(Path(folder)) if name != MANIFEST_NAME)


@contextmanager
def open_elsewhere(*names):
    """These files can be neither replaced nor removed, as on Windows when they are in use."""

    def refusing(call):
        def attempt(*paths):
            if os.path.basename(paths[-1]) in names:
                raise PermissionError(errno.EACCES, "Access is denied")
            return call(*paths)

        return attempt

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "replace", refusing(os.replace))
        patch.setattr(os, "unlink", refusing(os.unlink))
        yield


# A file that is open in another program


@pytest.mark.parametrize("held", [["ash.svg"], ["elm.svg", "oak.svg"], ["yew.svg"], ["fir.svg"]])
def test_each_file_that_stays_old_is_named_and_the_list_is_true(hullbox, fleet, held):
    hullbox("export", fleet("blue.yaml", "Ash", "Elm", "Oak", "Yew"), "-o", "out")
    old = files_in(Path("out"))
    with open_elsewhere(*held):
        result = hullbox(
            "export", fleet("blue.yaml", "Ash", "Elm", "Oak", "Fir"), "-o", "out", "--mono"
        )
    new = files_in(Path("out"))
    names = sorted({*old, *new, *held} - {MANIFEST_NAME})
    assert (result.status, "[partly-written]" in result.err) == (2, True)
    assert [name for name in names if name in result.err] == held
    assert [name for name in names if old.get(name) == new.get(name)] == held
    listed = {name: entry.digest for name, entry in read_manifest(Path("out")).files.items()}
    assert listed == {name: digest_of(new[name]) for name in names_in("out")}
    assert hullbox("export", "blue.yaml", "-o", "out", "--pen", "fine").status == 0
    assert names_in("out") == ["ash.svg", "elm.svg", "fir.svg", "oak.svg"]


def test_a_list_that_is_open_is_named_and_the_same_export_mends_it(hullbox, fleet):
    hullbox("export", fleet("blue.yaml", "Ash"), "-o", "out")
    with open_elsewhere(MANIFEST_NAME):
        assert MANIFEST_NAME in hullbox("export", "blue.yaml", "-o", "out", "--mono").err
    assert hullbox("export", "blue.yaml", "-o", "out", "--mono").status == 0
    assert hullbox("export", "blue.yaml", "-o", "out").status == 0


def test_what_was_overwritten_beside_an_open_file_can_be_undone(hullbox, fleet, write):
    fleets = fleet("blue.yaml", "Ash"), fleet("red.yaml", "Elm")
    write("out/blue.yaml", "mine")
    write("out/red.yaml", "mine too")
    with open_elsewhere("blue.yaml"):
        assert hullbox("export", *fleets, "--to", "yaml", "-o", "out", "--overwrite").status == 2
    assert hullbox("undo", "out/red.yaml").status == 0
    assert [Path("out", name).read_text() for name in fleets] == ["mine", "mine too"]


# What is replaced


def test_the_players_files_are_all_named_and_nothing_is_written(hullbox, fleet, write):
    fleet("blue.yaml", "Ash", "Elm", "Oak")
    write("out/ash.svg", "mine")
    write("out/oak.svg", "mine too")
    result = hullbox("export", "blue.yaml", "-o", "out")
    assert result.status == 2
    assert all(word in result.err for word in ("ash.svg", "oak.svg", "--overwrite"))
    assert files_in(Path("out")) == {"ash.svg": b"mine", "oak.svg": b"mine too"}
    assert hullbox("export", "blue.yaml", "-o", "out", "--overwrite").status == 0
    assert hullbox("export", "blue.yaml", "-o", "out", "--mono").status == 0


def test_an_export_that_the_player_has_changed_is_theirs(hullbox, fleet, write):
    hullbox("export", fleet("blue.yaml", "Ash"), "-o", "out")
    write("out/ash.svg", "touched up")
    assert "changed since" in hullbox("export", "blue.yaml", "-o", "out").err
    assert Path("out/ash.svg").read_text() == "touched up"


def test_an_unlisted_file_with_the_new_bytes_is_taken_on(hullbox, fleet):
    hullbox("export", fleet("blue.yaml", "Ash"), "-o", "out")
    Path("out", MANIFEST_NAME).unlink()
    assert hullbox("export", "blue.yaml", "-o", "out").status == 0
    assert hullbox("export", "blue.yaml", "-o", "out", "--mono").status == 0


def test_an_input_is_not_replaced_even_when_told_to(hullbox, fleet):
    before = Path(fleet("blue.yaml", "Ash")).read_bytes()
    result = hullbox("export", "blue.yaml", "--to", "yaml", "-o", ".", "--overwrite")
    assert (result.status, files_in(Path())) == (2, {"blue.yaml": before})


def test_a_stale_file_that_is_now_an_input_stays(hullbox, fleet):
    hullbox("export", fleet("blue.yaml", "Ash"), "--to", "yaml", "-o", "out")
    reading = read(["out/blue.yaml"], Workspace())
    write_folder(Path("out"), [], reading.workspace, kind="yaml", inputs=[Path("blue.yaml")])
    assert names_in("out") == ["blue.yaml"]


@pytest.mark.parametrize(("to", "file"), [("yaml", "out/blue.yaml"), ("ftship", "out/blue.json")])
def test_an_overwritten_design_or_fleet_comes_back_by_undo(hullbox, fleet, write, to, file):
    fleet("blue.yaml", "Ash")
    write(file, '{"name": "Mine"}')
    assert hullbox("export", "blue.yaml", "--to", to, "-o", "out", "--overwrite").status == 0
    assert hullbox("undo", file).status == 0
    assert Path(file).read_text() == '{"name": "Mine"}'
    assert hullbox("export", "blue.yaml", "--to", to, "-o", "out").status == 2


# The list


def test_the_list_names_no_input_and_no_folder(hullbox, fleet, tmp_path):
    fleet("secret-plans/hidden-name.yaml", "Ash")
    hullbox("export", tmp_path / "secret-plans", "-o", "out")
    text = Path("out", MANIFEST_NAME).read_text()
    assert not any(word in text for word in ("secret", "hidden", tmp_path.name, ".."))


@pytest.mark.parametrize(
    "text",
    [
        b"",
        b"\xff\xfe\x00",
        b"[" * 100_000,
        b"[]",
        b'{"format": 2, "files": {}, "folders": {}}',
        b'{"format": 1, "files": {"ash.svg": 3}, "folders": {}}',
        b'{"format": 1, "files": {}, "folders": {"a": [[]]}}',
    ],
    ids=lambda text: repr(text[:40]),
)
def test_a_damaged_list_vouches_for_nothing(hullbox, fleet, write, text):
    hullbox("export", fleet("blue.yaml", "Ash"), "-o", "out")
    write(f"out/{MANIFEST_NAME}", text)
    refused = hullbox("export", "blue.yaml", "-o", "out", "--mono")
    assert refused.status == 2 and "bad-export-list" in refused.err
    assert hullbox("export", "blue.yaml", "-o", "out").status == 0
    assert hullbox("export", "blue.yaml", "-o", "out", "--mono").status == 0


@needs_links
def test_a_hand_made_list_reaches_nothing_outside_the_folder(hullbox, fleet, write, tmp_path):
    hullbox("export", fleet("blue.yaml", "Ash"), "-o", "out")
    diary = tmp_path / write("home/diary.txt", "mine")
    Path("out/link.svg").symlink_to(diary)
    Path("out/elm.svg").symlink_to(diary)
    Path("out/door").symlink_to(diary.parent)
    listed = json.loads(Path("out", MANIFEST_NAME).read_text())
    entry = listed["files"]["ash.svg"] | {"digest": sha256(b"mine").hexdigest()}
    names = ["../home/diary.txt", str(diary), "link.svg", "elm.svg", "door/diary.txt"]
    names += ["", ".", "./ash.svg", "a\0b", "\ud800", "x" * 5000]
    listed["files"] |= dict.fromkeys(names, entry)
    write(f"out/{MANIFEST_NAME}", json.dumps(listed))
    assert hullbox("export", fleet("blue.yaml", "Elm"), "-o", "out").status == 2
    assert hullbox("export", fleet("blue.yaml", "Ash"), "-o", "out").status == 0
    assert diary.read_text() == "mine" and Path("out/link.svg").is_symlink()


@needs_links
def test_a_list_that_is_a_link_is_not_written_through(hullbox, fleet, write, tmp_path):
    Path("out").mkdir()
    Path("out", MANIFEST_NAME).symlink_to(tmp_path / write("diary.txt", "mine"))
    assert hullbox("export", fleet("blue.yaml", "Ash"), "-o", "out").status == 0
    assert Path("diary.txt").read_text() == "mine"


def test_two_exports_at_once_keep_each_others_entries(tmp_path, monkeypatch):
    def read_and_dawdle(folder):
        manifest = read_manifest(folder)
        with suppress(threading.BrokenBarrierError):  # they meet only if nothing keeps them apart
            both_have_read.wait(timeout=0.3)
        return manifest

    def export(name):
        made = [Output(name, b"card", [tmp_path / name])]
        write_folder(tmp_path / "out", made, Workspace(), kind="svg", inputs=[tmp_path / name])

    read_manifest, both_have_read = outputs.read_manifest, threading.Barrier(2)
    monkeypatch.setattr(outputs, "read_manifest", read_and_dawdle)
    with ThreadPoolExecutor() as pool:
        list(pool.map(export, "ab"))
    assert sorted(read_manifest(tmp_path / "out").files) == ["a", "b"]


# What is stale


def test_the_cards_of_a_wreck_and_of_an_old_name_are_removed_and_named(hullbox, fleet):
    hullbox("export", fleet("blue.yaml", "Ash", "Elm", "Oak"), "-o", "out")
    result = hullbox("export", fleet("blue.yaml", "Ash", "Yew", wrecks=["Oak"]), "-o", "out")
    assert names_in("out") == ["ash.svg", "yew.svg"]
    assert "elm.svg" in result.out and "oak.svg" in result.out


def test_the_last_ships_card_goes_too(hullbox, fleet):
    hullbox("export", fleet("blue.yaml", "Ash"), "-o", "out")
    result = hullbox("export", fleet("blue.yaml", wrecks=["Ash"]), "-o", "out")
    assert (result.status, names_in("out")) == (0, []) and "ash.svg" in result.out
    assert "nothing-to-export" in hullbox("export", "blue.yaml", "-o", "out").err


def test_a_site_loses_a_wrecks_card_and_a_renamed_fleets_pdf(hullbox, fleet):
    hullbox("export", fleet("blue.yaml", "Ash"), "--to", "html", "-o", "out")
    hullbox("export", fleet("blue.yaml", wrecks=["Ash"], name="Navy"), "--to", "html", "-o", "out")
    assert sorted(os.listdir("out")) == [MANIFEST_NAME, "index.html", "navy.pdf"]


def test_another_kind_another_fleet_and_a_changed_file_stay(hullbox, fleet, write):
    hullbox("export", fleet("red.yaml", "Wasp"), "-o", "out")
    hullbox("export", fleet("blue.yaml", "Ash", "Elm"), "-o", "out")
    hullbox("export", "blue.yaml", "--to", "png", "--dpi", 10, "-o", "out")
    write("out/elm.svg", "touched up")
    result = hullbox("export", fleet("blue.yaml", "Ash"), "-o", "out")
    assert names_in("out") == ["ash.png", "ash.svg", "elm.png", "elm.svg", "wasp.svg"]
    assert result.status == 0 and "stale-file" in result.err


def test_a_card_belongs_to_its_own_fleet_whatever_it_was_exported_with(hullbox, fleet):
    hullbox("export", fleet("blue.yaml", "Ash", "Elm", "Oak"), "-o", "out")
    hullbox("export", fleet("blue.yaml", "Ash", "Elm"), fleet("red.yaml", "Wasp"), "-o", "out")
    assert names_in("out") == ["ash.svg", "elm.svg", "wasp.svg"]
    hullbox("export", fleet("blue.yaml", "Ash"), "-o", "out")
    assert names_in("out") == ["ash.svg", "wasp.svg"]


def test_an_input_is_known_by_any_spelling_and_after_the_project_moves(hullbox, fleet, tmp_path):
    hullbox("export", fleet("old/blue.yaml", "Ash", "Elm"), "-o", "old/out")
    shutil.move("old", "new")
    fleet("new/blue.yaml", "Ash")
    hullbox("export", tmp_path / "new/out/../blue.yaml", "-o", "./new/out/")
    assert names_in("new/out") == ["ash.svg"]


def test_a_folder_answers_for_its_files_even_when_they_are_gone(hullbox, fleet):
    hullbox("export", fleet("in/tan.yaml", "Moth"), "-o", "out")
    fleet("in/tan.yaml", wrecks=["Moth"])
    fleet("in/blue.yaml", "Ash")
    fleet("in/red.yaml", "Wasp")
    hullbox("export", "in", "-o", "out")
    hullbox("export", "in/red.yaml", "-o", "out")
    assert names_in("out") == ["ash.svg", "wasp.svg"]
    Path("in/red.yaml").unlink()
    hullbox("export", "in", "-o", "out")
    assert names_in("out") == ["ash.svg"]


NAMES = st.sampled_from(["a", "b", "c", "cards/d"])
TEXTS = st.sampled_from([b"one", b"two", b"three"])
EXPORTS = st.tuples(
    st.sampled_from(["svg", "png"]),
    st.sampled_from(["blue", "red"]),
    st.dictionaries(NAMES, TEXTS),
    st.booleans(),
)
EDITS = st.tuples(NAMES, st.none() | TEXTS)


@settings(max_examples=150)
@given(st.lists(EXPORTS | EDITS, min_size=4, max_size=12))
def test_any_run_of_exports_and_edits_loses_only_what_it_should(steps):
    on_disk, written = {}, {}  # by name: the bytes; and the kind, input and bytes as exported
    with tempfile.TemporaryDirectory() as temporary:
        out = Path(temporary, "out")
        for step in steps:
            if len(step) == 2:
                edit_by_hand(out, *step, on_disk, written)
            else:
                export_to(out, *step, on_disk, written)
            assert {name: (out / name).read_bytes() for name in names_in(out)} == on_disk


def edit_by_hand(out, name, text, on_disk, written):
    if text is None:
        (out / name).unlink(missing_ok=True)
        on_disk.pop(name, None)
        return
    if name not in on_disk:
        text = b"by hand"  # whether a file that is put back counts as Hullbox's is left open
        written.pop(name, None)
    (out / name).parent.mkdir(parents=True, exist_ok=True)
    (out / name).write_bytes(text)
    on_disk[name] = text


def export_to(out, kind, source, files, overwrite, on_disk, written):
    def export():
        made = [Output(name, data, inputs) for name, data in files.items()]
        return write_folder(out, made, Workspace(), kind=kind, inputs=inputs, overwrite=overwrite)

    inputs = [out.parent / source]
    ours = {name for name in on_disk if name in written and written[name][2] == on_disk[name]}
    differing = {name for name in files if on_disk.get(name, files[name]) != files[name]}
    if differing - ours and not overwrite:
        with pytest.raises(designer.HullboxError):
            export()
        return
    stale = {name for name in ours - files.keys() if written[name][:2] == (kind, source)}
    assert set(export().removed) == {out / name for name in stale}
    for name in stale:
        del on_disk[name]
    on_disk.update(files)
    written.update({name: (kind, source, data) for name, data in files.items()})


# The other commands


def test_a_pack_goes_when_its_player_has_none_but_not_for_the_organisers_sheets(hullbox, fleet):
    def print_packs(*more):
        return hullbox("print", "in", "--split", "--legal-only", "-o", "packs", *more)

    fleet("in/north.yaml", "Ash")
    fleet("in/south.yaml", "Wasp")
    print_packs()
    print_packs("--only", "Umpire,scores")
    assert names_in("packs") == ["north.pdf", "organiser.pdf", "south.pdf"]
    fleet("in/south.yaml", "Wasp", limit=1)
    result = print_packs()
    assert "south.pdf" in result.out and "1 pack did not change" in result.out
    assert names_in("packs") == ["north.pdf", "organiser.pdf"]
    fleet("in/north.yaml", "Ash", limit=1)
    assert (print_packs().status, names_in("packs")) == (1, ["organiser.pdf"])


def test_a_letter_is_kept_once_edited_and_goes_with_its_entry(hullbox, fleet, write):
    fleet("in/north.yaml", "Ash")
    fleet("in/south.yaml", "Wasp")
    hullbox("check", "in", "--letters", "mail")
    write("mail/north.txt", "Dear North, and bring dice.")
    Path("in/south.yaml").unlink()
    assert hullbox("check", "in", "--letters", "mail").status == 2
    result = hullbox("check", "in", "--letters", "mail", "--overwrite", "--json")
    assert result.json["removed"] == [str(Path("mail/south.txt"))]


def test_a_built_app_keeps_off_a_home_page_and_clears_its_old_files(hullbox, write, monkeypatch):
    files = {"index.html": b"app", "old.js": b"old"}
    monkeypatch.setattr(build, "build_site", lambda club: files)
    write("site/index.html", "my home page")
    assert hullbox("app", "--build", "site").status == 2
    assert hullbox("app", "site", "--build", "site", "--overwrite").status == 2
    assert hullbox("app", "--build", "site", "--overwrite").status == 0
    del files["old.js"]
    assert "old.js" in hullbox("app", "--build", "site").out
    assert names_in("site") == ["index.html"]


@pytest.mark.parametrize("suffix", [".svg", ".pdf"])
def test_a_chart_replaces_only_a_chart_and_removes_no_other(hullbox, write, cruiser, suffix):
    def chart(name, *more):
        return hullbox("odds", "a.yaml", "-o", f"out/{name}{suffix}", *more).status

    write("a.yaml", cruiser)
    write(f"out/one{suffix}", "mine")
    assert (chart("one"), chart("one", "--overwrite"), chart("two")) == (2, 0, 0)
    write("a.yaml", cruiser | {"name": "Other"})
    assert (chart("one"), len(names_in("out"))) == (0, 2)


def test_a_lone_pdf_is_known_by_its_metadata(hullbox, fleet):
    hullbox("print", fleet("blue.yaml", "Ash"), "-o", "out/a.pdf")
    assert hullbox("print", "blue.yaml", "--mono", "-o", "out/a.pdf").status == 0
    assert os.listdir("out") == ["a.pdf"]


@pytest.mark.parametrize("whose", ["another program's", "annotated"])
def test_anyone_elses_pdf_is_not_replaced(hullbox, fleet, whose):
    fleet("blue.yaml", "Ash")
    if whose == "annotated":
        hullbox("print", "blue.yaml", "-o", "a.pdf")
        with open("a.pdf", "ab") as file:
            file.write(b"99 0 obj << /Type /Annot >> endobj\nstartxref\n1\n%%EOF\n")
    else:
        document = pypdfium2.PdfDocument.new()
        document.new_page(100, 100)
        document.save("a.pdf")
    before = Path("a.pdf").read_bytes()
    assert "--overwrite" in hullbox("print", "blue.yaml", "-o", "a.pdf").err
    with pytest.raises(designer.HullboxError):
        designer.print_pdf("blue.yaml", "a.pdf", overwrite="no")
    assert Path("a.pdf").read_bytes() == before
    assert designer.print_pdf("blue.yaml", "a.pdf", overwrite=True).files == (Path("a.pdf"),)


def test_python_is_told_the_way_out_and_what_was_removed(hullbox, fleet, write):
    write("out/ash.svg", "mine")
    with pytest.raises(designer.HullboxError) as refusal:
        designer.export(fleet("blue.yaml", "Ash", "Elm"), "out")
    assert [each.argument.name for each in refusal.value.findings] == ["overwrite"]
    designer.export("blue.yaml", "out", overwrite=True)
    written = designer.export(iter([fleet("blue.yaml", "Ash")]), "out")
    assert (written.files, written.removed) == ((Path("out/ash.svg"),), (Path("out/elm.svg"),))


# What is published


def secrets_in(text):
    return tuple(secret for secret in SECRETS if secret in text)


def all_text_in(folder):
    texts = []
    for name in names_in(folder):
        path = Path(folder, name)
        if path.suffix == ".pdf":
            texts += [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]
        else:
            texts.append(path.read_text("utf-8"))
    return "\n".join(texts)


@pytest.mark.parametrize("to", ["html", "text", "svg", "ftship"])
def test_a_published_format_holds_nothing_private(hullbox, fleet, to):
    hullbox("export", fleet("blue.yaml", "Ash", **CAMPAIGN), "--to", to, "-o", "out")
    assert "Ash" in all_text_in("out")
    assert secrets_in(all_text_in("out")) == ()


def test_a_site_says_what_its_download_lacks_unless_it_is_private(hullbox, fleet):
    def site(*more):
        hullbox("export", "blue.yaml", "--to", "html", "-o", "out", *more)
        return Path("out/index.html").read_text("utf-8")

    fleet("blue.yaml", "Ash", **CAMPAIGN)
    assert "The download leaves out the fleet’s log, funds and unused designs" in site()
    assert '"head": "# This copy leaves out' in site()
    assert secrets_in(site("--private")) == SECRETS
    assert "leaves out the fleet" not in site("--private")
    fleet("blue.yaml", "Ash")
    assert "leaves out the fleet" not in site()


def test_a_site_hides_no_notes_that_it_does_not_show(hullbox, fleet):
    ships = [
        {"design": "Skiff", "name": "Ash", "notes": "Flagship"},
        {"design": "Hulk", "notes": "Secret cargo", "damage": {"destroyed": True}},
    ]
    designs = [SKIFF, SKIFF | {"name": "Hulk", "notes": "Secret flaw"}]
    rules = [{"name": "Club", "notes": "Secret twist"}]
    fleet("blue.yaml", ships=ships, designs=designs, rules=rules)
    designer.export("blue.yaml", "out", to="html")
    assert "Flagship" in all_text_in("out") and "Secret" not in all_text_in("out")
    assert "unprinted notes" in all_text_in("out")
    designer.export("blue.yaml", "out", to="html", private=True)
    assert all_text_in("out").count("Secret") == 3


def test_yaml_is_the_players_complete_copy(hullbox, fleet):
    hullbox("export", fleet("blue.yaml", "Ash", **CAMPAIGN), "--to", "yaml", "-o", "out")
    copy = yaml.load(all_text_in("out"), yaml.BaseLoader)
    assert (copy["log"], copy["funds"], len(copy["designs"])) == (CAMPAIGN["log"], "7319", 2)


def test_one_switch_governs_a_share_link_and_its_file(player, fleet):
    def shared():
        link = player.page["link"]["data-link"]
        file = player.download(player.page["as-file"]["data-download"]).body.decode()
        assert share_links.decode_payload(share_links.find_payload(f"#{link}")).decode() == file
        return link, file

    fleet("mine/blue.yaml", "Ash", **CAMPAIGN)
    assert "Include its log, funds and unused designs" in player.go("share", file="blue.yaml").text
    link, file = shared()
    assert secrets_in(file) == () and file.startswith("# This copy leaves out")
    player.press("private")
    whole_link, file = shared()
    assert secrets_in(file) == SECRETS
    assert "were left out" in player.go(link).text
    assert "were left out" not in player.go(whole_link).text


def test_the_print_screen_includes_what_is_private_only_while_asked(player, fleet):
    def post():
        return player.download(player.page["export-text"]["data-download"]).body.decode()

    fleet("mine/blue.yaml", "Ash", **CAMPAIGN)
    player.go("print", files="blue.yaml")
    player.press("private")
    assert "7319" in post()
    player.go("print", files="blue.yaml")
    assert "7319" not in post()


def test_a_card_that_takes_the_place_of_another_fleets_is_named(hullbox, write):
    def export(name):
        ships = [{"design": "sample sextant", "name": "Scout"}]
        write(f"{name}.yaml", {"game": "full-thrust", "name": name, "ships": ships})
        return hullbox("export", f"{name}.yaml", "--to", "svg", "-o", "out").err

    assert "replaced-file" not in export("red")
    assert "scout.svg: warning: this replaces" in export("green")
    assert "replaced-file" not in export("green")
