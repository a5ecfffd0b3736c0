"""The app's partial repairs, which must leave a fleet just as the command's do."""

import json
import shutil

import pytest
import yaml

from tests.support.player import FLEET_OF, GAMES, Player

CONVOY = {
    "game": "full-thrust",
    "name": "Convoy",
    "funds": 7,
    "designs": [
        {
            "name": "Warden",
            "mass": 70,
            "hull": 20,
            "thrust": 2,
            "systems": ["2x pds", "fire-control", "salvo-launcher FP F FS", "magazine mass=9"],
            "loadout": ["salvo er", "3x salvo"],
        }
    ],
    "ships": [
        {
            "design": "Warden",
            "name": "Steadfast",
            "damage": {"hull": 7, "out": ["pds", "pds#2"], "spent": {"salvo": 3}},
        },
        {"design": "Warden", "name": "Patience", "damage": {"hull": 2}},
    ],
}


@pytest.fixture
def yard(folder, player):
    """A player on the Campaign tab of a fleet that cannot pay for all its repairs."""
    (folder / "convoy.yaml").write_text(yaml.safe_dump(CONVOY), encoding="utf-8")
    player.go("fleet", file="convoy.yaml", tab="campaign")
    return player


def damage(player, position=0):
    return player.saved()["ships"][position].get("damage", {})


def parts_offered(player):
    elements = player.page.elements
    after = elements[elements.index(player.page["part"]) + 1 :]
    end = next(n for n, each in enumerate(after) if each["tag"] != "option")
    return [each["value"] for each in after[:end]]


def test_a_fleet_that_is_told_to_ask_for_less_can(yard):
    assert "Ask for less" in yard.attempt("repair", how="full", ship="C1")
    yard.view(ship="C1")
    yard.press("repair-part")
    assert "Repair this for 14" in yard.page.text
    assert "Repair this for 6" in yard.view(boxes="3").text
    yard.press("repair-chosen")
    assert (damage(yard)["hull"], damage(yard, 1)["hull"], yard.saved()["funds"]) == (4, 2, 1)


def test_so_many_boxes_of_every_ship(yard):
    yard.view(part="hull", boxes="1")
    yard.press("repair-chosen")
    assert (damage(yard)["hull"], damage(yard, 1)["hull"], yard.saved()["funds"]) == (6, 1, 3)


@pytest.mark.parametrize(
    ("part", "key", "left"),
    [
        ("pds#1", "out", ["pds#2"]),
        ("pds#2", "out", ["pds"]),
        ("pds", "out", None),
        ("er salvo", "spent", {"salvo": ["standard 1-2"]}),
        ("standard salvo", "spent", {"salvo": ["er 1"]}),
    ],
)
def test_one_system_or_its_kind_or_one_type_of_ammunition(yard, part, key, left):
    yard.view(mend="C1", part=part)
    assert part in parts_offered(yard)
    yard.press("repair-chosen")
    assert damage(yard).get(key) == left
    assert damage(yard)["hull"] == 7


def test_a_second_press_does_not_pay_for_the_next_part(yard):
    button = yard.view(mend="C2")["repair-chosen"]
    yard.press(button)
    assert "no longer" in yard.try_control(button)
    assert damage(yard)["hull"] == 7


def test_boxes_that_are_no_number_are_refused(yard):
    page = yard.view(mend="C1", boxes="a few")
    assert "from 1 to 7" in yard.try_control(page["repair-chosen"])
    assert damage(yard)["hull"] == 7


def test_damage_control_takes_the_players_dice_and_is_free(yard):
    form = yard.view(mend="C1")["end-turn"]
    jobs = {yard.page["job-1"]["name"]: "1", yard.page["job-2"]["name"]: "1"}
    assert "Too few dice" in yard.try_control(form, **jobs, dice="6")
    assert "as a number" in yard.try_control(form, **jobs, dice="six")
    yard.press(form, **jobs, dice="6, 1")
    assert "no luck" in yard.answer["notice"]
    assert (len(damage(yard)["out"]), yard.saved()["funds"]) == (1, 7)


def test_a_wreck_is_brought_back_and_named(yard):
    yard.do("earn", amount="1000")
    yard.do("destroy", ship="C2", value="yes")
    yard.view(mend="C2", part="destroyed")
    yard.press("repair-chosen")
    assert "No longer destroyed: Patience" in yard.answer["notice"]
    assert damage(yard, 1) == {"hull": 2}


def test_the_end_of_a_whole_fleets_turn_says_when_nothing_comes_of_it(yard):
    before = yard.saved()
    yard.press("end-turn")
    assert (yard.answer["notice"], yard.saved()) == (
        "Nothing changes at the end of this turn.",
        before,
    )


@pytest.mark.parametrize("game", GAMES)
def test_each_part_on_offer_is_mended_as_the_command_mends_it(game, samples, hullbox, tmp_path):
    file, player = FLEET_OF[game], Player(samples)
    (samples / file).write_text((samples / file).read_text() + "funds: 9999\n")
    player.go("fleet", file=file)
    handle = json.loads(player.controls("set-ship", key="name")[0]["data-with"])["ship"]
    player.view(ship=handle)
    steppers = player.controls("count-losses", by=1)
    for more in steppers[:2] + steppers[-3:]:  # tracks come first, and systems and stores last
        player.press(more, by=1)
    player.press("repair-part")
    hurt = (samples / file).read_bytes()
    copy = shutil.copytree(samples, tmp_path / "copy") / file
    parts = parts_offered(player)
    assert len(parts) > 1
    for part in parts:
        for each in (samples / file, copy):
            each.write_bytes(hurt)
        player.view(part=part, boxes="1")
        player.press("repair-chosen")
        assert hullbox("repair", copy, handle, "--only", part, "--boxes", 1).status == 0
        assert hurt != (samples / file).read_bytes() == copy.read_bytes(), part
