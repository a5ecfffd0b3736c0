"""A battle holds changes, which its end applies to each ship's record as that then stands."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer.files.shipped import FLEETS
from designer.fleet import boxes
from designer.fleet.marking import with_boxes
from designer.fleet.merging import with_changes
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace
from tests.support.club import data_in, rewrite, ship
from tests.support.player import ENEMY_OF, FLEET_OF, GAMES, Player, files_in

BATTLE = "a.battle.json"
IN_BATTLE = ("--battle", BATTLE)


@pytest.fixture
def battle(clubhouse, hullbox):
    """Blue against Green, in which Alder has lost 3 armour."""
    hullbox("battle", "new", "blue.yaml", "green.yaml", "-o", BATTLE)
    assert hullbox("damage", "blue.yaml", "Alder", "--set", "armour=3", *IN_BATTLE).status == 0
    clubhouse.go("battle", file=BATTLE)
    return clubhouse


def end(hullbox, file=BATTLE):
    result = hullbox("battle", "end", file, "--as-marked")
    assert result.status == 0, result.err
    return result


def shown(hullbox, file=BATTLE):
    return hullbox("battle", "show", file, "--json").json


def sample_ship(game, number):
    ships = read([FLEETS / FLEET_OF[game]], Workspace()).fleets[0].ships
    return ships[number % len(ships)]


@pytest.mark.parametrize("game", GAMES)
@given(st.data())
def test_the_boxes_of_two_battles_add_up_as_far_as_there_are_boxes(game, data):
    fresh = sample_ship(game, data.draw(st.integers(0, 9)))
    fresh = replace(fresh, damage=fresh.damage.with_only(()))
    some = st.lists(st.sampled_from(sorted(boxes.boxes_by_name(fresh))), max_size=3)
    one, other = (with_boxes(fresh, data.draw(some)) for _ in range(2))
    both = with_changes(one, fresh.damage, other.damage)
    for account in one.damage.all_marks() | other.damage.all_marks():
        first, second, merged = (each.damage.marks(*account) for each in (one, other, both))
        assert first <= merged and max(len(first), len(second)) <= len(merged)
        assert len(merged) <= len(first) + len(second)
        if account.section == "track" and not fresh.appraisal.survey.tracks[account.name].names:
            size = boxes.box_counts(fresh, "track")[account.name]
            assert len(merged) == min(size, len(first) + len(second))
    assert both.destroyed or not (one.destroyed or other.destroyed)
    assert with_changes(one, other.damage, other.damage).damage.same_as(one.damage)


def test_marks_made_on_the_fleet_meanwhile_stay(battle, hullbox):
    hullbox("damage", "blue.yaml", "Alder", "--set", "armour=2", "--mark", "pds-1")
    end(hullbox)
    assert ship("blue.yaml", "Alder").marks == (5, 0, 1, False)


def test_a_ship_sunk_in_battle_is_not_raised_by_a_repair_of_older_damage(battle, hullbox):
    hullbox("damage", "blue.yaml", "Birch", "--set", "hull=15")
    hullbox("damage", "blue.yaml", "Birch", "--set", "hull=+5", *IN_BATTLE)
    hullbox("repair", "blue.yaml", "Birch")
    assert shown(hullbox)["fleets"][1]["score"] == ship("blue.yaml", "Birch").price
    end(hullbox)
    assert ship("blue.yaml", "Birch").is_wreck


def test_what_the_battle_mends_is_mended(battle, hullbox):
    hullbox("damage", "blue.yaml", "Birch", "--mark", "pds-1")
    hullbox("damage", "blue.yaml", "Birch", "--clear", "pds-1", *IN_BATTLE)
    hullbox("damage", "blue.yaml", "Birch", "--set", "hull=1")
    end(hullbox)
    assert ship("blue.yaml", "Birch").marks == (0, 1, 0, False)


@pytest.mark.parametrize(
    "edits",
    [
        [("B1", "name=Elm"), ("B2", "name=Alder")],
        [("B1", "name=Birch"), ("B2", "name=Alder")],
        [("B1", "id=X"), ("B2", "id=B1"), ("X", "id=B2", "name=Birch"), ("B1", "name=Alder")],
    ],
)
@pytest.mark.parametrize("home", ["the same", "another"])
def test_marks_follow_a_ship_through_any_renaming(battle, hullbox, edits, home, monkeypatch):
    if home == "another":
        monkeypatch.setenv("HULLBOX_HOME", str(Path("../another").resolve()))
    for edit in edits:
        assert hullbox("fleet", "set", "blue.yaml", *edit).status == 0
    end(hullbox)
    assert [each.get("damage") for each in data_in("blue.yaml")["ships"]] == [
        {"armour": 3},
        None,
        None,
    ]


def test_a_battle_kept_far_away_is_followed_too(clubhouse, hullbox):
    far = "a/b/c/far.json"
    hullbox("battle", "new", "blue.yaml", "green.yaml", "-o", far)
    hullbox("damage", "blue.yaml", "Alder", "--set", "armour=3", "--battle", far)
    hullbox("fleet", "set", "blue.yaml", "Alder", "name=Elm", "id=E9")
    end(hullbox, far)
    assert ship("blue.yaml", "Elm").armour == 3


def test_a_newcomer_with_a_removed_ships_name_and_id_has_none_of_its_damage(battle, hullbox):
    hullbox("damage", "blue.yaml", "Cedar", "--set", "armour=1", *IN_BATTLE)
    assert "will now not be written" in hullbox("fleet", "remove", "blue.yaml", "Cedar").err
    hullbox("fleet", "add", "blue.yaml", "classes/picket.yaml", "--name", "Cedar")
    assert "has left its fleet" in end(hullbox).err
    assert ship("blue.yaml", "B3").armour == 0


def test_a_marked_ship_cannot_leave_its_damage_behind(battle, hullbox, tmp_path):
    before = files_in(tmp_path)
    assert "End that battle" in hullbox("fleet", "move", "blue.yaml", "red.yaml", "Alder").err
    assert files_in(tmp_path) == before
    assert hullbox("fleet", "move", "blue.yaml", "red.yaml", "Birch").status == 0


@pytest.mark.parametrize("face", ["command", "app"])
def test_a_hand_edit_that_leaves_a_doubt_is_asked_about(battle, hullbox, face):
    rewrite("blue.yaml", "Alder", "Elm")
    rewrite("blue.yaml", "Birch", "Alder")
    refusal = hullbox("battle", "end", BATTLE)
    assert refusal.status == 1 and "B1 Elm" in refusal.err and "B2 Alder" in refusal.err
    if face == "command":
        assert hullbox("battle", "match", BATTLE, "Alder", "Elm").status == 0
    else:
        battle.view()
        battle.press(battle.controls("identify", ship="B1")[0])
    end(hullbox)
    assert (ship("blue.yaml", "Elm").armour, ship("blue.yaml", "Alder").armour) == (3, 0)


def test_namesakes_of_two_classes_keep_their_fates_when_reordered_by_hand(
    clubhouse, hullbox, write
):
    ships = [{"design": each, "name": "Twin"} for each in ("warden.yaml", "classes/picket.yaml")]
    write("twins.yaml", {"game": "full-thrust", "name": "Twins", "ships": ships})
    hullbox("battle", "new", "twins.yaml", "green.yaml", "-o", BATTLE)
    hullbox("damage", "twins.yaml", "T1", "--set", "destroyed=yes", *IN_BATTLE)
    write("twins.yaml", {"game": "full-thrust", "name": "Twins", "ships": ships[::-1]})
    end(hullbox)
    fates = {each["design"]: "damage" in each for each in data_in("twins.yaml")["ships"]}
    assert fates == {"warden.yaml": True, "classes/picket.yaml": False}


def test_a_refit_that_would_sink_a_marked_ship_is_refused_and_costs_nothing(battle, hullbox):
    hullbox("damage", "blue.yaml", "Alder", "--set", "hull=12", *IN_BATTLE)
    result = hullbox("fleet", "set", "blue.yaml", "Alder", "design=classes/picket.yaml")
    assert result.status == 1 and "End that battle" in result.err
    assert data_in("blue.yaml")["funds"] == 2000


def test_a_class_that_shrinks_during_a_battle_sinks_no_ship(battle, hullbox):
    hullbox("damage", "green.yaml", "Midge", "--set", "hull=12", *IN_BATTLE)
    hullbox("set", "warden.yaml", "hull=10")
    end(hullbox)
    assert ship("green.yaml", "Midge").marks == (0, 12, 0, False)


@pytest.mark.parametrize("hull", [10, 12])
def test_a_class_shrunk_by_hand_does_not_sink_a_ship_unasked(battle, hullbox, hull):
    hullbox("damage", "green.yaml", "Midge", "--set", "hull=12", *IN_BATTLE)
    rewrite("warden.yaml", "hull: 20", f"hull: {hull}")
    assert "too small" in hullbox("battle", "end", BATTLE).err
    assert not ship("green.yaml", "Midge").is_wreck


def test_a_class_enlarged_by_hand_raises_no_wreck(battle, hullbox):
    hullbox("damage", "green.yaml", "Midge", "--set", "hull=20", *IN_BATTLE)
    rewrite("warden.yaml", "hull: 20", "hull: 22")
    end(hullbox)
    assert ship("green.yaml", "Midge").is_wreck


@pytest.mark.parametrize("half_typed", ["hull: [", "hull: x", "hull:", "hull: 1"])
@pytest.mark.parametrize("where", [IN_BATTLE, ()])
def test_a_class_shrunk_by_typing_sinks_no_ship(battle, hullbox, half_typed, where):
    hullbox("damage", "green.yaml", "Midge", "--set", "hull=12", *where)
    text = Path("warden.yaml").read_text("utf-8")
    battle.go("text", file="warden.yaml")
    for typed in (half_typed, "hull: 12"):
        battle.do("write-text", value=text.replace("hull: 20", typed))
    end(hullbox)
    assert ship("green.yaml", "Midge").marks == (0, 12, 0, False)


def test_a_battle_that_does_not_open_still_keeps_its_ships(battle, hullbox):
    Path("green.yaml").rename("aside")
    assert hullbox("fleet", "move", "blue.yaml", "red.yaml", "Alder").status == 1
    assert hullbox("fleet", "set", "blue.yaml", "Birch", "name=Elm").status == 0
    Path("aside").rename("green.yaml")
    end(hullbox)
    assert ship("blue.yaml", "Alder").armour == 3


def test_a_mount_lost_in_battle_follows_its_batterys_name(clubhouse, hullbox):
    hullbox("battle", "new", "gold.yaml", "grey.yaml", "-o", BATTLE)
    hullbox("damage", "grey.yaml", "Slate", "--mark", "lance-1", *IN_BATTLE)
    hullbox("set", "lancer.yaml", "batteries.Lance.name=Spear")
    end(hullbox)
    assert sorted(map(str.lower, data_in("grey.yaml")["ships"][0]["damage"]["out"])) == [
        "dart ab",
        "spear ab",
    ]


def test_a_finished_battle_shows_what_it_ended_with_whatever_follows(battle, hullbox):
    ended = hullbox("battle", "end", BATTLE, "--json").json
    hullbox("repair", "blue.yaml")
    for file in ("green.yaml", "blue.yaml"):
        battle.go("home")
        battle.do("delete", file=file)
    assert shown(hullbox) == ended
    assert ended["over"] and ended["fleets"][0]["ships"][0]["damage"] == {"armour": 3}
    assert "Alder" in battle.go("battle", file=BATTLE).text
    assert "is over" in hullbox("battle", "end", BATTLE).err


def test_a_fleets_screen_and_play_offer_its_battle(battle, hullbox):
    for route, query in [("fleet", {"file": "blue.yaml"}), ("new-battle", {"fleets": "blue.yaml"})]:
        links = [each["href"] for each in battle.go(route, **query).having("href")]
        assert f"#battle?file={BATTLE}" in links
    end(hullbox)
    assert "Blue v Green" not in battle.go("fleet", file="blue.yaml").text


def test_a_battle_with_no_ship_left_can_still_be_ended(battle, hullbox, write):
    for file in ("blue.yaml", "green.yaml"):
        write(file, data_in(file) | {"ships": []})
    battle.view()
    battle.press("end")
    assert shown(hullbox)["over"]


def old_battle(write, file, ships, log=()):
    record = {"format": 1, "kind": "battle", "game": "full-thrust", "name": file}
    record |= {"fleets": ["blue.yaml", "green.yaml"], "log": list(log)}
    write(file, json.dumps(record | {"ships": {key: {"damage": d} for key, d in ships.items()}}))


def test_two_battles_of_format_1_add_up(clubhouse, hullbox, write):
    hullbox("damage", "blue.yaml", "Alder", "--set", "hull=1")
    old_battle(write, "a.battle.json", {"1/Alder": {"hull": 3}, "1/Birch": {"destroyed": True}})
    old_battle(write, "b.battle.json", {"1/Alder": {"hull": 2}, "1/Birch": {"armour": 1}})
    hullbox("fleet", "set", "blue.yaml", "Alder", "name=Elm")
    end(hullbox, "a.battle.json")
    end(hullbox, "b.battle.json")
    assert ship("blue.yaml", "Elm").hull == 1 + 2 + 1 and ship("blue.yaml", "Birch").is_wreck


@pytest.mark.parametrize(("log", "out"), [([], 1), (["Repairs on Alder"], 0)])
def test_format_1_erases_only_what_its_log_says_was_mended(clubhouse, hullbox, write, log, out):
    hullbox("damage", "blue.yaml", "Alder", "--mark", "pds-1")
    old_battle(write, BATTLE, {"1/Alder": {"hull": 3}}, [{"turn": 1, "title": t} for t in log])
    end(hullbox)
    assert ship("blue.yaml", "Alder").marks == (0, 3, out, False)


def test_the_command_plays_by_the_turns_rules(battle, hullbox, tmp_path):
    fleets = {name: data for name, data in files_in(tmp_path).items() if name != BATTLE}
    attack = ("attack", "blue.yaml", "Alder", "green.yaml", "Midge", "--range", "20", *IN_BATTLE)
    assert hullbox(*attack, "--with", "beam-2#1", "--dice", "4").status == 0
    assert "fired" in hullbox(*attack, "--with", "beam-2#1", "--dice", "4").err
    assert hullbox(*attack, "--dice", "5").status == 0  # the one that is left
    assert "cannot make this attack" in hullbox(*attack).err
    assert hullbox("battle", "next", BATTLE, "--json").json["turn"] == 2
    result = hullbox(*attack, "--dice", "4,1", "--json")
    assert result.json["ships"][1]["damage"] == {"armour": 3}
    assert {name: data for name, data in files_in(tmp_path).items() if name != BATTLE} == fleets
    assert battle.view().text.count("Alder hit Midge for 1") == 3


def test_the_command_rolls_what_the_app_left_due_only_when_asked(battle, hullbox):
    battle.do("mark", ship="1/Birch", box="hull-5", on=True)
    battle.press(battle.controls("tick")[0])
    assert Player(battle.folder).go("battle", file=BATTLE)["check-0"]["aria-pressed"] == "true"
    assert "--roll" in hullbox("battle", "next", BATTLE).err
    rolled = hullbox("battle", "next", BATTLE, "--roll", "--dice", "1,1,1,1,1,1,1,1", "--json").json
    assert (rolled["turn"], rolled["due"]) == (2, [])
    assert len(rolled["fleets"][0]["ships"][1]["damage"]["out"]) == 1, "the tick was lost"


@pytest.mark.parametrize("game", GAMES)
def test_a_battle_of_each_game_is_fought_from_the_command(game, samples, hullbox):
    ours, theirs = samples / FLEET_OF[game], samples / ENEMY_OF[game]
    begun = hullbox("battle", "new", ours, theirs, "-o", BATTLE, "--json").json
    firer, target = (each["ships"][0]["id"] for each in begun["fleets"])
    side = ["--side", "front"] * (game == "talon")
    attack = ("attack", ours, firer, theirs, target, "--range", "1", *side, *IN_BATTLE)
    assert hullbox(*attack, "--odds").status == 0
    for seed in (1, 2):
        result = hullbox(*attack, "--seed", seed)
        assert result.status == 0 or seed == 2, result.err
        assert hullbox("battle", "next", BATTLE, "--seed", seed).status == 0
    fought = [each["ships"] for each in shown(hullbox)["fleets"]]
    assert fought[1] != begun["fleets"][1]["ships"]
    end(hullbox)
    written = [each["ships"] for each in hullbox("check", ours, theirs, "--json").json["fleets"]]
    kills, written[0][0]["kills"] = written[0][0]["kills"], []
    assert [kill["ship"] for kill in kills] == [s["name"] for s in fought[1] if s["destroyed"]]
    assert written == fought


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("battle new blue.yaml", "from 2 to"),
        ("battle new blue.yaml ./blue.yaml", "cannot fight itself"),
        ("battle new blue.yaml gold.yaml", "one game"),
        ("battle new blue.yaml warden.yaml", "fleet files"),
        ("battle new blue.yaml red.yaml -o green.yaml", "already there"),
        ("battle show blue.yaml", "cannot be read"),
        (f"battle match {BATTLE} Alder Birch", "missing no"),
        (f"damage red.yaml Wasp 1 --battle {BATTLE}", "is not in Blue v Green"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(battle, hullbox, tmp_path, words, said):
    before = files_in(tmp_path)
    result = hullbox(*words.split())
    assert result.status == 2 and said in result.err
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("mark", ["hull=3", "out=fire-control"])
def test_what_both_have_mended_is_mended_once(clubhouse, hullbox, mark):
    hullbox("damage", "blue.yaml", "Alder", "--set", mark)
    hurt = data_in("blue.yaml")["ships"][0]["damage"]
    hullbox("battle", "new", "blue.yaml", "green.yaml", "-o", BATTLE)
    cleared = mark.partition("=")[0] + ("=0" if "hull" in mark else "=")
    assert hullbox("damage", "blue.yaml", "Alder", "--set", cleared, *IN_BATTLE).status == 0
    assert hullbox("repair", "blue.yaml", "Alder").status == 0
    hullbox("damage", "blue.yaml", "Alder", "--set", mark)
    end(hullbox)
    assert data_in("blue.yaml")["ships"][0]["damage"] == hurt


def test_a_wreck_stays_until_its_battle_has_counted_it(battle, hullbox):
    hullbox("damage", "blue.yaml", "Birch", "--set", "destroyed=yes", *IN_BATTLE)
    assert "counts in its score" in hullbox("fleet", "remove", "blue.yaml", "Birch").err
    end(hullbox)
    assert hullbox("fleet", "remove", "blue.yaml", "Birch").status == 0


def test_a_loss_that_a_hand_edit_has_hidden_stops_the_end(battle, hullbox):
    hullbox("damage", "green.yaml", "Midge", "--set", "out=beam-2", *IN_BATTLE)
    rewrite("warden.yaml", "2x beam-2 FP F FS", "beam-3 F")
    assert "no longer has something" in hullbox("battle", "end", BATTLE).err
    rewrite("warden.yaml", "beam-3 F", "2x beam-2 FP F FS")
    end(hullbox)
    assert data_in("green.yaml")["ships"][0]["damage"] == {"out": ["beam-2 FP F FS"]}


def test_the_command_too_tells_of_dice_that_were_never_rolled(battle, hullbox):
    (holder,) = battle.page.having("data-marks")
    battle.press({"data-do": "mark", "data-with": holder["data-marks"]}, box="hull-5", on=True)
    assert "dice to roll first" in hullbox("battle", "end", BATTLE).err


def test_a_fleet_that_was_renamed_by_hand_is_named(battle, hullbox):
    Path("green.yaml").rename("green-2.yaml")
    assert "the fleet green.yaml" in hullbox("battle", "show", BATTLE).err
    rewrite(BATTLE, "green.yaml", "green-2.yaml")
    end(hullbox)


def test_each_log_says_how_the_battle_came_out(battle, hullbox):
    hullbox("damage", "blue.yaml", "Alder", "--set", "destroyed=yes", *IN_BATTLE)
    price = shown(hullbox)["fleets"][1]["score"]
    end(hullbox)
    for file, result in (
        ("green.yaml", f"won, {price} to 0"),
        ("blue.yaml", f"lost, 0 to {price}"),
    ):
        assert any(line["text"].endswith(f"1 turn: {result}") for line in data_in(file)["log"])
