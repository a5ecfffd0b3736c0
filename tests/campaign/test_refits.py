"""A changed class is known from the files alone, and its refit is paid for exactly once."""

from pathlib import Path

import pytest

import designer
from tests.support.club import data_in, rewrite, ship
from tests.support.player import Player, files_in

BEAM = 3  # the price of a beam-1: mass 1, at 3 points


def add_by_form(player, _):
    player.go("design", file="warden.yaml")
    player.do("add", entry="beam-1")


def add_by_text(player, _):
    player.go("text", file="warden.yaml")
    text = Path("warden.yaml").read_text("utf-8")
    player.do("write-text", value=f"{text}  - [", base=text)  # as it is while half typed
    player.do("write-text", value=f"{text}  - beam-1\n", base=f"{text}  - [")


def add_by_command(_, hullbox):
    hullbox("add", "warden.yaml", "beam-1")


def add_by_editor(_, hullbox):
    hullbox("log", "blue.yaml", "Commissioned")
    rewrite("warden.yaml", "  - 2x pds", "  - 2x pds\n  - beam-1")


def funds():
    return data_in("blue.yaml")["funds"]


def is_unsettled(hullbox, fleet="blue.yaml"):
    return "unsettled-refit" in hullbox("check", fleet, "--json").rules


@pytest.mark.parametrize("route", [add_by_form, add_by_text, add_by_command, add_by_editor])
@pytest.mark.parametrize("face", ["command", "app"])
def test_a_refit_is_paid_once_by_any_route(clubhouse, hullbox, route, face, monkeypatch):
    price = ship("blue.yaml", "Alder").price
    route(clubhouse, hullbox)
    monkeypatch.setenv("HULLBOX_HOME", str(Path("../no-history").resolve()))
    assert is_unsettled(hullbox) and ship("blue.yaml", "Alder").price == price
    restarted = Player(clubhouse.folder)
    assert "refit them for 6" in restarted.go("fleet", file="blue.yaml").text
    restarted.press("refit-1") if face == "app" else hullbox("fleet", "refit", "blue.yaml")
    assert hullbox("fleet", "refit", "blue.yaml", "--json").json["paid"] == 0
    assert funds() == 2000 - 2 * BEAM and ship("blue.yaml", "Alder").price == price + BEAM
    assert data_in("blue.yaml")["log"][-1]["text"] == "Refitted Alder and Birch for 6, leaving 1994"
    assert not is_unsettled(hullbox)


def test_a_class_written_in_the_fleet_is_no_different(clubhouse, hullbox):
    clubhouse.go("fleet", file="red.yaml", tab="yaml")
    text = Path("red.yaml").read_text("utf-8")
    clubhouse.do("write-text", value=text.replace("[beam-1", "[2x beam-1"), base=text)
    clubhouse.press("refit-1")
    assert data_in("red.yaml")["funds"] == 300 - 2 * BEAM


def test_a_weapon_that_the_fleet_defines_is_part_of_its_classes(hullbox, write):
    design = {
        "name": "Pike",
        "hull": 4,
        "engines": 4,
        "batteries": [{"use": "gun", "banks": ["AB"]}],
    }
    fleet = {"game": "starmada", "name": "F", "funds": 100, "weapons": {"gun": {"range": 6}}}
    write("f.yaml", fleet | {"designs": [design], "ships": ["Pike"]})
    price = ship("f.yaml", "F1").price
    hullbox("set", "f.yaml", "weapons.gun.range=18")
    assert is_unsettled(hullbox, "f.yaml") and ship("f.yaml", "F1").price == price
    hullbox("fleet", "refit", "f.yaml")
    assert 100 - data_in("f.yaml")["funds"] == ship("f.yaml", "F1").price - price > 0


def test_a_ship_given_another_class_by_hand_waits_too(clubhouse, hullbox):
    hullbox("log", "blue.yaml", "Commissioned")
    price = ship("blue.yaml", "Cedar").price
    rewrite("blue.yaml", "design: classes/picket.yaml, name", "design: warden.yaml, name")
    assert is_unsettled(hullbox) and ship("blue.yaml", "Cedar").price == price
    hullbox("fleet", "refit", "blue.yaml")
    assert funds() <= 2000 - (ship("blue.yaml", "Cedar").price - price) < 2000


@pytest.mark.parametrize("edit", ["name=Guardian", "notes=Old", "type=Cruiser", "ftl=yes"])
def test_what_does_not_change_the_ship_is_no_refit(clubhouse, hullbox, edit):
    hullbox("log", "blue.yaml", "Commissioned")
    assert hullbox("set", "warden.yaml", edit).status == 0
    assert not is_unsettled(hullbox)


def test_a_change_that_is_taken_back_is_no_refit(clubhouse, hullbox):
    hullbox("add", "warden.yaml", "beam-1")
    hullbox("remove", "warden.yaml", "beam-1")
    assert not is_unsettled(hullbox)


@pytest.mark.parametrize("answer", ["refit", "variant"])
def test_a_ship_bought_meanwhile_is_what_it_paid_for(clubhouse, hullbox, answer):
    old = ship("blue.yaml", "Alder").price
    add_by_form(clubhouse, hullbox)
    hullbox("fleet", "add", "blue.yaml", "warden.yaml", "--name", "Elm")
    hullbox("fleet", "refit", "blue.yaml", *["--variant"] * (answer == "variant"))
    refitted = BEAM * (answer == "refit")
    assert [ship("blue.yaml", name).price for name in ("Alder", "Elm")] == [
        old + refitted,
        old + BEAM,
    ]
    assert funds() == 2000 - (old + BEAM) - 2 * refitted
    assert not is_unsettled(hullbox)


def test_one_ship_can_be_refitted_before_its_sister(clubhouse, hullbox):
    hullbox("add", "warden.yaml", "beam-1")
    hullbox("fleet", "refit", "blue.yaml", "Birch")
    hullbox("fleet", "set", "blue.yaml", "Alder", "name=Birch")
    assert funds() == 2000 - BEAM
    assert ship("blue.yaml", "B2").price - ship("blue.yaml", "B1").price == BEAM


@pytest.mark.parametrize("refitted", ["Alder", "Birch"])
def test_a_ship_renamed_by_hand_owes_what_it_owed(clubhouse, hullbox, refitted):
    hullbox("add", "warden.yaml", "beam-1")
    hullbox("fleet", "refit", "blue.yaml", refitted)
    rewrite("blue.yaml", "name: Birch", "name: Elm")
    assert hullbox("fleet", "refit", "blue.yaml", "--json").json["paid"] == BEAM


@pytest.mark.parametrize(
    "slip", [("fire-control", "fire-contrl"), ("names: [Alder", "nams: [Alder")]
)
def test_a_spoilt_note_is_told_of_and_is_not_written_over(clubhouse, hullbox, slip):
    hullbox("add", "warden.yaml", "beam-1")
    rewrite("blue.yaml", *slip)
    hullbox("log", "blue.yaml", "Held")
    assert hullbox("check", "blue.yaml").status == 2
    rewrite("blue.yaml", *reversed(slip))
    assert hullbox("fleet", "refit", "blue.yaml", "--json").json["paid"] == 2 * BEAM


@pytest.mark.parametrize("half_typed", ["zen", "[", ""])
def test_a_class_changed_letter_by_letter_is_not_free(clubhouse, hullbox, half_typed):
    clubhouse.go("fleet", file="blue.yaml", tab="yaml")
    text = Path("blue.yaml").read_text("utf-8")
    for typed in (half_typed, "zenith"):
        clubhouse.do("write-text", value=text.replace("classes/picket.yaml", typed))
    assert is_unsettled(hullbox)


def test_a_refit_is_not_escaped_by_changing_fleets(clubhouse, hullbox):
    hullbox("add", "warden.yaml", "beam-1")
    assert "Settle that refit" in hullbox("fleet", "move", "blue.yaml", "green.yaml", "Alder").err


@pytest.mark.parametrize("fleet", ["blue.yaml", "green.yaml"])
def test_a_variant_leaves_the_old_class_all_that_it_had(clubhouse, hullbox, fleet):
    clubhouse.go("design", file="warden.yaml")
    clubhouse.do("set", path=["notes"], value="Saved long before")
    clubhouse.do("place", key="fire-control", x=4, y=9)
    old = Path("warden.yaml").read_bytes()
    clubhouse.do("add", entry="beam-1")
    restarted = Player(clubhouse.folder)
    restarted.go("fleet", file=fleet)
    restarted.press("variant-1")
    assert Path("warden.yaml").read_bytes() == old
    assert "beam-1" in data_in("warden-b.yaml")["systems"]
    assert "a refit?" not in restarted.go("design", file="warden.yaml").text


def test_a_variant_is_made_after_an_edit_by_hand_too(clubhouse, hullbox):
    old = data_in("warden.yaml")
    add_by_editor(clubhouse, hullbox)
    rewrite("warden.yaml", "thrust: 4", "thrust: 4\nnotes: Mine")
    hullbox("fleet", "refit", "blue.yaml", "--variant")
    assert data_in("warden.yaml") == old | {"notes": "Mine"}


def test_a_variant_of_a_class_in_the_fleet_stays_in_the_fleet(clubhouse, hullbox):
    old = data_in("red.yaml")["designs"][0]
    hullbox("set", "red.yaml", "designs.0.thrust=2")
    hullbox("fleet", "refit", "red.yaml", "--variant")
    assert data_in("red.yaml")["designs"] == [old, old | {"name": "Raider B", "thrust": 2}]
    assert not is_unsettled(hullbox, "red.yaml")


def test_undo_takes_back_a_refit_whole(clubhouse, hullbox, tmp_path):
    hullbox("damage", "blue.yaml", "Alder", "--mark", "pds#2-1")
    clubhouse.go("design", file="warden.yaml")
    clubhouse.do("change", position=2, kind="pds", part="count", value="1")
    clubhouse.do("add", entry="beam-1")
    before = files_in(tmp_path)
    clubhouse.press("refit-1")
    assert funds() < 2000 and ship("blue.yaml", "Alder").out == 0
    assert "a refit?" in clubhouse.press("undo").text
    assert files_in(tmp_path) == before


def test_a_price_that_has_changed_since_it_was_shown_is_not_charged(clubhouse, hullbox):
    hullbox("add", "warden.yaml", "beam-1")
    clubhouse.go("fleet", file="blue.yaml")
    hullbox("add", "warden.yaml", "beam-1")
    assert "now costs 12" in clubhouse.try_control(clubhouse.page["refit-1"])


CARRIER = {"game": "full-thrust", "name": "Hive", "mass": 90, "hull": 20, "thrust": 2}


@pytest.mark.parametrize("has_funds", [True, False])
@pytest.mark.parametrize(
    ("before", "after", "spent", "left"),
    [
        (["2x fighter-bay"], ["fighter-bay"], {"fighters": 9}, {"fighters": 6}),
        (
            ["salvo-launcher FP F FS", "magazine mass=8"],
            ["salvo-launcher FP F FS", "magazine mass=4"],
            {"salvo": 3},
            {"salvo": 2},
        ),
    ],
)
def test_smaller_stores_leave_a_record_that_opens(
    hullbox, write, before, after, spent, left, has_funds
):
    (store,) = spent
    write("hive.yaml", CARRIER | {"systems": before, "loadout": [f"{len(before) * 2}x {store}"]})
    ships = [{"design": "hive.yaml", "damage": {"spent": spent}}]
    write(
        "f.yaml",
        {"game": "full-thrust", "name": "F", "ships": ships} | ({"funds": 50} if has_funds else {}),
    )
    hullbox("set", "hive.yaml", f"systems=[{', '.join(after)}]", f"loadout={len(after)}x {store}")
    assert set(hullbox("check", "f.yaml", "--json").faults) == {"unused-mass", "unsettled-refit"}
    assert "taken off the record" in hullbox("fleet", "refit", "f.yaml").err
    report = hullbox("check", "f.yaml", "--json")
    assert report.faults == ["unused-mass"] and report.json["fleets"][0]["ships"][0]["damage"] == {
        "spent": left
    }
    assert has_funds or "paid_for" not in data_in("f.yaml")


def test_funds_that_are_set_are_logged(clubhouse, hullbox):
    hullbox("set", "blue.yaml", "funds=1500")
    assert [each["text"] for each in data_in("blue.yaml")["log"]] == ["Spent 500, leaving 1500"]


def test_a_program_gets_the_same_note(clubhouse):
    fleet = designer.Document(
        Path("red.yaml").read_text("utf-8"), files={"warden.yaml": Path("warden.yaml").read_bytes()}
    )
    changed = fleet.set("designs.0.thrust", 2)
    assert "unsettled-refit" in [each.rule for each in changed.check().findings]
    assert "unsettled-refit" not in [each.rule for each in changed.refit().check().findings]
