"""What Hullbox says of an entry, a rules file or a battle is true, and agrees with itself."""

import re
import sqlite3
from pathlib import Path

import pytest

from designer import games, limits
from designer.workspace.workspace import Workspace
from tests.support.club import data_in

WREN = {"name": "Wren", "mass": 10, "hull": 3, "thrust": 8, "systems": ["beam-1", "fire-control"]}
WRECK = {"design": "Wren", "damage": {"hull": 3}}
BATTLE = "a.battle.json"
IN_BATTLE = ("--battle", BATTLE)


def entry(name, player, ships=1, **more):
    fleet = {"game": "full-thrust", "name": name, "player": player, "prefix": name[:2].upper()}
    return fleet | {"designs": [WREN], "ships": ["Wren"] * ships} | more


def event(limit):
    return {"kind": "rules", "game": "full-thrust", "name": "Open", "limit": limit}


@pytest.mark.parametrize(
    ("second", "faults"),
    [
        (entry("Second", "north"), ["bad-limit"]),
        (entry("Second", "South"), []),
        (entry("Second", "South", ships=0), ["no-ships"]),
        (entry("Second", "South") | {"ships": [WRECK]}, ["no-ships"]),
    ],
)
def test_under_one_limit_each_player_has_one_fleet_with_ships(hullbox, write, second, faults):
    write("in/a.yaml", entry("First", "North"))
    write("in/b.yaml", second)
    result = hullbox("check", "in", "--rules", write("e.yaml", event(100)), "--json")
    assert result.faults == faults
    assert all(each["legal"] for each in result.json["players"]) == (not faults)


def test_one_player_may_have_two_fleets_on_a_side_or_in_two_events(hullbox, write):
    write("in/a.yaml", entry("First", "North", side="Allies"))
    write("in/b.yaml", entry("Second", "North", side="Allies"))
    assert hullbox("check", "in", "--rules", write("e.yaml", event(100))).status == 0
    write("f.yaml", event(100) | {"name": "Autumn"})
    write("in/a.yaml", entry("First", "North", rules="../e.yaml"))
    write("in/b.yaml", entry("Second", "North", rules="../f.yaml"))
    assert hullbox("check", "in").status == 0


def test_the_legal_packs_are_those_of_the_entrants_who_can_play(hullbox, write):
    for name, player, limit, ships in [
        ("Alpha", "East", 100, 1),
        ("Bravo", "East", 70, 1),
        ("Charlie", "North", 100, 1),  # who has no fleet at 70
        ("Delta", "South", 100, 1),
        ("Echo", "South", 70, 3),  # which is over its limit
    ]:
        write(f"in/{name}.yaml", entry(name, player, ships, limit=limit))
    rules = ("--rules", write("e.yaml", event([100, 70])))
    assert "1 of 3 entrants can play" in hullbox("check", "in", *rules).out
    printed = hullbox("print", "in", *rules, "--legal-only", "--split", "-o", "packs")
    assert [path.name for path in Path("packs").glob("*.pdf")] == ["east.pdf"]
    assert all(f"{name} " in printed.err for name in ("Charlie", "Delta", "Echo"))


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("full-thrust", "systems: {zap: {like: beam, fire: {band: 6, damage: roll - nonsense}}}"),
        (
            "full-thrust",
            "systems: {zap: {like: beam, fire: {band: 6, dice: 1 if 1 else nonsense}}}",
        ),
        ("full-thrust", "systems: {zap: {like: pds, defence: {kills: face > nonsense}}}"),
        ("full-thrust", "systems: {zap: {gives: {controls: nonsense}}}"),
        ("full-thrust", "loadout: {fighters: {endurance: nonsense}}"),
        ("full-thrust", "structure: {ftl: {cost: nonsense}}"),
        ("full-thrust", "patterns: {mends: face <= nonsense}"),
        ("full-thrust", "require: {that: nonsense}"),
        ("full-thrust", "require: {that: ship.mass < 500 or ship.nonsense}"),
        ("talon", "patterns: {power_loss: nonsense}"),
        ("talon", "yard: {repair: new * nonsense}"),
        ("starmada", "patterns: {loss_limit: nonsense}"),
        ("starmada", "traits: {accurate: {needs: nonsense}}"),
        ("delta-vector", "structure: {thrust: {cost: nonsense}}"),
        ("sky-galleons", "through_armour: damage - nonsense"),
    ],
)
def test_an_unknown_name_in_any_formula_is_an_error_at_its_line(hullbox, write, game, rules):
    result = hullbox("check", write("r.yaml", f"kind: rules\ngame: {game}\n{rules}\n"), "--json")
    (finding,) = result.json["findings"]
    assert (finding["rule"], finding["line"]) == ("bad-formula", 3)
    assert '"nonsense"' in finding["message"]


@pytest.mark.parametrize(("extra", "status"), [(0, 0), (1, 2)])
def test_a_chain_of_rules_files_stops_at_its_limit(hullbox, write, extra, status):
    count = limits.RULES_FILES + extra
    for number in range(count):
        below = {"extends": f"r{number - 1}.yaml"} if number else {}
        write(f"r{number}.yaml", {"kind": "rules", "game": "full-thrust", **below})
    assert hullbox("check", f"r{count - 1}.yaml").status == status


@pytest.fixture
def duel(hullbox, write):
    """Begins a battle between A1 and two targets, B1 and B2."""

    def begin(systems):
        design = {"name": "Gun", "mass": 200, "hull": 90, "thrust": 2, "systems": systems}
        for name, count in (("A", 1), ("B", 2)):
            fleet = {"game": "full-thrust", "name": name, "designs": [design]}
            write(f"{name}.yaml", fleet | {"ships": [{"design": "Gun", "count": count}]})
        assert hullbox("battle", "new", "A.yaml", "B.yaml", "-o", BATTLE).status == 0

    return begin


def fire(hullbox, target, *weapons):
    named = [word for weapon in weapons for word in ("--with", weapon)]
    ships = ("A.yaml", "A1", "B.yaml", target)
    return hullbox("attack", *ships, "--range", 3, "--seed", 1, *named, *IN_BATTLE)


@pytest.mark.parametrize(
    ("controls", "shots", "can_fire"),
    [
        (1, [("B1", "pulse-torpedo"), ("B1", "beam-2")], False),
        (1, [("B1", "beam-2"), ("B1", "pulse-torpedo")], False),
        (1, [("B1", "beam-2"), ("B1", "beam-3")], True),
        (1, [("B1", "beam-2"), ("B2", "beam-3")], False),
        (2, [("B1", "pulse-torpedo"), ("B2", "beam-2")], True),
        (2, [("B1", "pulse-torpedo"), ("B1", "beam-2"), ("B2", "beam-3")], False),
    ],
)
def test_fire_controls_are_shared_over_a_whole_turn(hullbox, duel, controls, shots, can_fire):
    duel(["pulse-torpedo F", "beam-2 FP F FS", "beam-3 F", f"{controls}x fire-control"])
    *earlier, last = shots
    assert all(fire(hullbox, *shot).status == 0 for shot in earlier)
    result = fire(hullbox, *last)
    assert (result.status == 0) == can_fire
    assert can_fire or "needs a fire control" in result.err
    assert hullbox("battle", "next", BATTLE, "--seed", 1).status == 0
    assert fire(hullbox, *last).status == 0


def test_a_needle_keeps_its_fire_control_for_the_system_that_it_was_aimed_at(hullbox, duel):
    duel(["2x needle-beam F", "fire-control"])
    attack = ("attack", "A.yaml", "A1", "B.yaml", "B1", "--range", 3, "--seed", 1, *IN_BATTLE)
    assert hullbox(*attack, "--with", "needle-beam#1", "--at", "ftl").status == 0
    assert (
        "needs a fire control" in hullbox(*attack, "--with", "needle-beam#2", "--at", "drive").err
    )


@pytest.mark.parametrize(("kind", "faults"), [("Batleship", ["unknown-class"]), ("Tug", [])])
def test_a_cap_on_a_misspelt_class_is_pointed_out(hullbox, write, kind, faults):
    write("a.yaml", entry("First", "North", designs=[WREN | {"type": "Battleship"}]))
    rules = write("e.yaml", event(100) | {"most": [{"class": kind, "ships": 1}]})
    assert hullbox("check", "a.yaml", "--rules", rules, "--json").faults == faults


def test_a_weapon_that_is_held_is_told_of_in_both_faces(hullbox, duel, clubhouse):
    duel(["pulse-torpedo F", "beam-2 FP F FS", "fire-control"])
    page = clubhouse.go("battle", file=BATTLE, range="3", arc="F")
    assert "needs a fire control" in page.text
    assert "needs a fire control" in fire(hullbox, "B1").out


def test_the_log_names_systems_as_players_do(hullbox, duel):
    duel(["2x beam-2 FP F FS", "2x pds", "fire-control"])
    fire(hullbox, "B1")
    hullbox("damage", "A.yaml", "A1", "--set", "out=beam-2#2,fire-control", *IN_BATTLE)
    hullbox("damage", "A.yaml", "A1", 30, "--dice", "6,6,6,6,6,6,6,6,6,6", *IN_BATTLE)
    log = " ".join(
        text for step in data_in(BATTLE)["log"] for text in (step["title"], *step.get("lines", ()))
    )
    assert "point defence no. 2" in log
    assert not re.search("beam-2|fire-control|#", log, re.IGNORECASE)


@pytest.mark.parametrize(("turns_ended", "is_fought_on", "words"), [
    (0, False, "1 turn"), (1, False, "1 turn"), (1, True, "2 turns"), (3, False, "3 turns"),
])  # fmt: skip
def test_a_turn_that_has_only_just_begun_is_not_logged(
    hullbox, duel, turns_ended, is_fought_on, words
):
    duel(["beam-3 F", "fire-control"])
    for _ in range(turns_ended):
        hullbox("battle", "next", BATTLE)
    if is_fought_on:
        fire(hullbox, "B1")
    hullbox("battle", "end", BATTLE)
    assert f"over {words}" in Path("A.yaml").read_text("utf-8")


def test_a_cards_label_tells_of_the_battles_damage(hullbox, duel, clubhouse):
    duel(["beam-3 F", "fire-control"])
    hullbox("damage", "A.yaml", "A1", "--set", "hull=4", *IN_BATTLE)
    (holder,) = clubhouse.go("battle", file=BATTLE).having("data-marks")
    assert "hull 86 of 90" in holder["aria-label"]
    assert "90 of 90" not in str(clubhouse.load(holder["data-load"]).text)


@pytest.mark.parametrize(
    ("game", "box", "damage"),
    [("talon", "battery-1", None), ("sky-galleons", "rudder-1", {"out": ["rudder"]})],
)
def test_a_tap_does_what_a_pencil_would(hullbox, write, clubhouse, game, box, damage):
    hullbox("new", game, "Own", "-o", "own.yaml")
    for name in "AB":
        write(f"{name}.yaml", {"game": game, "name": name, "ships": ["own.yaml"]})
    hullbox("battle", "new", "A.yaml", "B.yaml", "-o", BATTLE)
    (holder,) = clubhouse.go("battle", file=BATTLE).having("data-marks")
    assert box in [
        each["data-box"] for each in clubhouse.load(holder["data-load"]).having("data-box")
    ]
    clubhouse.press({"data-do": "mark", "data-with": holder["data-marks"]}, box=box, on=True)
    (holder,) = clubhouse.page.having("data-marks")
    assert box in holder["data-marked" if damage else "data-filled"]
    hullbox("battle", "end", BATTLE, "--as-marked")
    ship = data_in("A.yaml")["ships"][0]
    assert (ship.get("damage") if isinstance(ship, dict) else None) == damage


def test_the_odds_of_a_huge_attack_say_what_they_leave_out(hullbox, duel):
    duel(["2x beam-3 F", "fire-control"])
    ships = ("A.yaml", "A1", "B.yaml", "B1", "--range", 3, "--odds", "--json")
    small = hullbox("attack", *ships).json
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits, "KILL_WORK", 100)
        large = hullbox("attack", *ships)
    assert "too large for its chance of a kill" in large.out
    assert "too large" not in str(small)
    # Six dice, each worth 4/6 and a sixth of a re-roll that is worth 4/5.
    assert large.json["mean"] == small["mean"] == pytest.approx(6 * 0.8)


@pytest.mark.parametrize("funds", [100.5, 20.25, 7.1])
def test_funds_need_not_be_whole(hullbox, write, funds):
    ships = [{"design": "Wren", "name": "A", "damage": {"hull": 2}}]
    write("f.yaml", entry("Own", "North", funds=funds) | {"ships": ships})
    assert hullbox("repair", "f.yaml", "A").status == 0
    assert hullbox("set", "f.yaml", "funds=+0.5").status == 0
    assert data_in("f.yaml")["funds"] == pytest.approx(funds - 2 * 2 + 0.5)


def test_what_is_spent_is_told_by_its_type(hullbox, write):
    carrier = {"name": "Nest", "mass": 90, "hull": 20, "thrust": 2, "systems": ["3x fighter-bay"]}
    loadout = ["2x fighters", "fighters type=torpedo"]
    ship = {
        "design": "Nest",
        "loadout": loadout,
        "damage": {"spent": {"fighters": [8, "torpedo 2"]}},
    }
    write("f.yaml", {"game": "full-thrust", "name": "F", "designs": [carrier], "ships": [ship]})
    assert "fighters spent: 1 standard and 1 torpedo" in hullbox("show", "f.yaml").out


def test_a_file_name_that_is_not_text_gets_a_message(clubhouse, tmp_path):
    try:
        (tmp_path / "caf\udce9.yaml").write_text("game: talon\nname: A\n", encoding="utf-8")
    except OSError:
        pytest.skip("this disk has only names that are text")
    page = clubhouse.go("home")
    assert "af?.yaml is not shown" in page.text
    assert "Blue" in page.text


def test_a_damaged_step_is_named_and_dropped(clubhouse, hullbox, home):
    hullbox("set", "warden.yaml", "thrust=5")
    hullbox("set", "blue.yaml", "notes=Mine")
    with sqlite3.connect(next(home.rglob("steps.sqlite"))) as database:
        database.execute("UPDATE changes SET old = x'00ff', new = 'words'")
    database.close()
    before = Path("blue.yaml").read_bytes()
    result = hullbox("undo", "blue.yaml")
    assert (result.status, "damaged" in result.err) == (2, True)
    assert Path("blue.yaml").read_bytes() == before
    assert "3 ships" in clubhouse.go("fleet", file="blue.yaml").text
    assert "Warden" in clubhouse.go("design", file="warden.yaml").text
    assert hullbox("set", "blue.yaml", "notes=Ours").status == 0
    assert hullbox("undo", "blue.yaml").status == 0


@pytest.mark.parametrize("game", games.names())
def test_every_shipped_rules_file_uses_only_known_names(game):
    own, rulebooks = games.load(game), Workspace().rulebooks
    editions, factions = own.shipped("edition") or [None], own.shipped("faction") or [None]
    books = [rulebooks.book(own, faction, edition) for edition in editions for faction in factions]
    assert len(set(books)) == len(editions) * len(factions)


def test_words_straight_after_hullboxs_own_text_are_reported(hullbox, write):
    hullbox("new", "full-thrust", "Own", "-o", "own.yaml")
    hullbox("export", "own.yaml", "--to", "text", "-o", "out")
    text = Path("out/own.txt").read_text("utf-8").rstrip()
    result = hullbox("import", write("post.txt", f"{text}\nShe also has a cloak"), "-o", "in")
    assert "She also has a cloak" in result.err
