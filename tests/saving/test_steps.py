"""One act is one step, Undo is the player's own last, and a request says what it is about."""

import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer.files.merging import merge_texts
from designer.workspace.history import History
from tests.support import club
from tests.support.club import data_in, rewrite, ship
from tests.support.player import Player, files_in


@pytest.fixture
def phone(clubhouse):
    return Player(clubhouse.folder, clubhouse.app, "phone")


def test_undo_goes_back_through_the_players_steps_whatever_their_files(clubhouse, tmp_path):
    states = [files_in(tmp_path)]
    for action, file in [
        ("delete", "lancer.yaml"),
        ("delete", "gold.yaml"),
        ("duplicate", "red.yaml"),
    ]:
        clubhouse.do(action, file=file)
        states.append(files_in(tmp_path))
    restarted = Player(clubhouse.folder)
    restarted.go("home")
    for verb, wanted in [
        *(("undo", s) for s in states[-2::-1]),
        *(("redo", s) for s in states[1:]),
    ]:
        restarted.press(verb)
        assert files_in(tmp_path) == wanted


def test_undo_after_a_withdrawal_brings_back_the_entry_and_no_more(clubhouse, tmp_path):
    clubhouse.go("event", file="open.yaml")
    clubhouse.drop({"fleet.yaml": club.entry("North", "Patrol", 1)})
    clubhouse.do("set", path=["strict"], value="yes")
    before = files_in(tmp_path)
    clubhouse.press(clubhouse.controls("withdraw")[0])
    clubhouse.press("undo")
    assert files_in(tmp_path) == before


def test_no_undo_takes_back_another_devices_step(clubhouse, phone):
    clubhouse.go("fleet", file="blue.yaml")
    clubhouse.do("remove", ship="B3")
    step = clubhouse.answer["undo"]
    phone.go("fleet", file="blue.yaml")
    phone.do("log", text="Mine")
    for form in ({"step": step}, {}):
        assert "in the way" in clubhouse.attempt("undo", **form)
    phone.press("undo")
    clubhouse.do("undo", step=step)
    assert "undone already" in clubhouse.attempt("undo", step=step)
    assert Path("blue.yaml").read_text("utf-8") == club.FILES["blue.yaml"]


def test_undo_does_not_reach_into_another_folder(clubhouse, folder):
    clubhouse.do("duplicate", file="red.yaml")
    assert "nothing to undo" in Player(folder).attempt("undo")


def test_an_undo_that_would_spoil_later_damage_is_refused(clubhouse, hullbox, write):
    write("solo.yaml", {"game": "starmada", "name": "Solo", "ships": ["lancer.yaml"]})
    hullbox("set", "lancer.yaml", "hull=9")
    hullbox("damage", "solo.yaml", "S1", "--set", "hull=7")
    assert "would spoil" in hullbox("undo", "lancer.yaml").err


SAME_ACTS = [
    ("damage blue.yaml Alder --set destroyed=yes", "destroy", {"ship": "B1", "value": "yes"}),
    ("damage blue.yaml Alder --mark hull-20", "mark", {"ship": "B1", "box": "hull-20", "on": True}),
    ("fleet add blue.yaml equinox", "add", {"class": "equinox"}),
    ("fleet remove blue.yaml B2", "remove", {"ship": "B2"}),
    ("fleet move blue.yaml red.yaml B2", "hand-over", {"ship": "B2", "value": "red.yaml"}),
    ("set blue.yaml funds=+5", "earn", {"amount": "5"}),
    ("log blue.yaml Held", "log", {"text": "Held"}),
]


@pytest.mark.parametrize(("words", "action", "form"), SAME_ACTS)
def test_both_faces_save_the_same_bytes(clubhouse, hullbox, tmp_path, words, action, form):
    hullbox(*words.split())
    by_command = files_in(tmp_path)
    assert hullbox("undo", "blue.yaml").status == 0
    clubhouse.go("fleet", file="blue.yaml")
    clubhouse.do(action, **form)
    assert files_in(tmp_path) == by_command


def test_a_request_that_comes_again_after_a_restart_is_not_a_second_act(clubhouse, tmp_path):
    clubhouse.do("duplicate", file="red.yaml")
    once = files_in(tmp_path)
    clubhouse.app = Player(clubhouse.folder).app
    clubhouse.resend()
    assert files_in(tmp_path) == once


def test_presses_made_before_a_reply_count_unless_the_rows_have_moved(clubhouse, phone):
    clubhouse.go("design", file="lancer.yaml")
    seen = {"version": clubhouse.version}
    for _ in range(3):
        clubhouse.do("step", path=["batteries", 1, "range"], by=1, **seen)
    assert data_in("lancer.yaml")["batteries"][1]["range"] > 8
    clubhouse.do("remove-item", path=["batteries", 0], **seen)
    assert "moved" in clubhouse.attempt("remove-item", path=["batteries", 0], **seen)
    phone.go("design", file="lancer.yaml")
    assert "outside this page" in phone.attempt("step", path=["hull"], by=1, **seen)


def test_a_press_names_its_ship_though_the_pages_own_edit_has_moved_it(clubhouse):
    clubhouse.go("fleet", file="green.yaml")
    seen = {"version": clubhouse.version}
    clubhouse.do("remove", ship="G1", **seen)
    clubhouse.do("destroy", ship="G2", value="yes", **seen)
    assert ship("green.yaml", "G2").is_wreck and not ship("green.yaml", "G3").is_wreck


def test_typing_and_an_outside_edit_are_both_kept(clubhouse):
    clubhouse.go("design", file="warden.yaml", tab="yaml")
    base = Path("warden.yaml").read_text("utf-8")
    rewrite("warden.yaml", "hull: 20", "hull: 18")
    clubhouse.do("write-text", value=base.replace("thrust: 4", "thrust: 2"), base=base)
    assert [data_in("warden.yaml")[key] for key in ("hull", "thrust")] == [18, 2]
    clash = {"value": base.replace("hull: 20", "hull: 16"), "base": base}
    assert "same lines" in clubhouse.attempt("write-text", **clash)
    clubhouse.do("write-text", **clash, overrule=True)
    clubhouse.press("undo")
    assert data_in("warden.yaml")["hull"] == 18


@given(
    st.lists(st.sampled_from(["keep", "mine", "theirs", "both", "I cut", "they add"]), max_size=8)
)
def test_edits_to_separate_lines_merge(fates):
    def text(*who):
        lines = {
            "mine": ["mine {n}"] if "I" in who else ["line {n}"],
            "theirs": ["theirs {n}"] if "they" in who else ["line {n}"],
            "both": ["agreed {n}"] if who else ["line {n}"],
            "I cut": [] if "I" in who else ["line {n}"],
            "they add": ["line {n}", "new {n}"] if "they" in who else ["line {n}"],
            "keep": ["line {n}"],
        }
        own = (line.format(n=n) for n, fate in enumerate(fates) for line in (*lines[fate], "# {n}"))
        return "".join(f"{line}\n" for line in own)

    assert merge_texts(text(), text("I"), text("they")) == text("I", "they")


def test_a_late_answer_from_a_second_device_is_told(clubhouse, phone, hullbox):
    hullbox("battle", "new", "blue.yaml", "green.yaml", "-o", "a.battle.json")
    clubhouse.go("battle", file="a.battle.json")
    clubhouse.do("mark", ship="1/Alder", box="hull-5", on=True)
    phone.go("battle", file="a.battle.json")
    late = [phone.page[each] for each in ("check-0", "checked", "roll")]
    clubhouse.press("checked")
    assert all("answered already" in phone.try_control(control) for control in late)


def test_the_app_tells_of_a_save_that_was_cut_short(clubhouse, hullbox, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr(History, "record", lambda *_: sys.exit(9))
        hullbox("log", "blue.yaml", "Held")
    restarted = Player(clubhouse.folder)
    restarted.download("stamp")
    restarted.go("home")
    assert "cut short" in restarted.answer["notice"]
    restarted.go("home")
    assert not restarted.answer["notice"]
