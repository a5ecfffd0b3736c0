"""A battle that was fought on paper, recorded in one sitting with its score."""

import io
from pathlib import Path

import pytest

import designer
from designer.files.shipped import FLEETS
from tests.support.player import ENEMY_OF, FLEET_OF, GAMES, Player, files_in

RESULTS = (
    *("--ship", "Alder: hull=1; out=fire-control"),
    *("--ship", "Jackal: destroyed by Birch 2"),
    *("--ship", "R2: left"),
)


def require_recorded(ships, log, raiders_score=28):
    """Home scores all of Jackal and Hyena, 34 + 113. Raiders score a quarter of Alder's 113."""
    home = ships("home.yaml")
    assert home["Alder"]["damage"] == {"hull": 1}
    assert home["Birch 2"]["kills"] == [{"ship": "Jackal", "fleet": "Raiders", "date": "Week 3"}]
    assert [ship["destroyed"] for ship in ships("raiders.yaml").values()] == [True, False]
    assert log("home.yaml") == [
        f"Battle with Raiders: won, 147 to {raiders_score}",
        "Birch 2 destroyed Jackal",
    ]
    assert log("raiders.yaml") == [
        f"Battle with Home: lost, {raiders_score} to 147",
        "Jackal was destroyed by Birch 2",
        "Hyena left the battle",
    ]


def test_one_command_writes_damage_kills_and_score(hullbox, fleets, ships, log, tmp_path):
    before = files_in(tmp_path)
    results = [each.replace("fire-control", "pds") for each in RESULTS]
    assert (
        "Home wins, 147 to 28." in hullbox("battle", "record", *fleets, *results, "--dry-run").out
    )
    assert files_in(tmp_path) == before
    assert hullbox("battle", "record", *fleets, *results, "--date", "Week 3").status == 0
    require_recorded(ships, log)
    shown = hullbox("battle", "show", "home-v-raiders.battle.json", "--json").json
    assert (shown["over"], [fleet["score"] for fleet in shown["fleets"]]) == (True, [147, 28])
    hullbox("undo", "home.yaml")
    assert files_in(tmp_path) == before


def test_the_players_own_score_decides_and_repairs_can_be_left_out(hullbox, fleets, ships, log):
    scores = "--score", "home=2.5", "--score", "raiders.yaml=3"
    result = hullbox(
        "battle", "record", *fleets, *RESULTS, *scores, "--as-marked", "-o", "x/b.battle.json"
    )
    assert "Raiders wins, 3 to 2.5." in result.out
    assert log("home.yaml")[0] == "Battle with Raiders: lost, 2.5 to 3"
    assert ships("home.yaml")["Alder"]["damage"]["out"]
    assert "Home · score 2.5" in hullbox("battle", "show", "x/b.battle.json").out


def test_at_a_terminal_it_asks_until_it_understands(hullbox, fleets, ships, log, monkeypatch):
    answers = ["hull=99", "hull=1", "", "", "destroyed by H3", "left", "", "lots", "30"]
    typed = io.StringIO("\n".join(answers) + "\n")
    typed.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", typed)
    result = hullbox("battle", "record", *fleets, "--date", "Week 3")
    assert "Score of Raiders [28]" in result.out
    require_recorded(ships, log, raiders_score=30)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ((), "give the results"),
        (("--ship", "Alder"), "a colon"),
        (("--ship", "Aldr: left"), 'Did you mean "Alder"'),
        (("--ship", "Alder: hull=1 out=pds"), "semicolons"),
        (("--ship", "Alder: left; destroyed"), "said once"),
        (("--ship", "Alder: destroyed by Alder"), "its own kill"),
        (("--ship", "Alder: mark sail-1"), "sail-1"),
        (("--score", "Pirates=3"), "no fleet of this battle"),
        (("--score", "Home=many"), "should be a number"),
        (("--score", "Home=1", "--date", "x" * 500), "the date"),
        (("--score", "Home=1", "-o", "home.yaml"), "home.yaml"),
    ],
)
def test_a_mistake_saves_nothing(hullbox, fleets, tmp_path, flags, words):
    before = files_in(tmp_path)
    refused = hullbox("battle", "record", *fleets, *flags)
    assert refused.status and words in refused.err
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("game", GAMES)
def test_every_game_takes_kills_and_departures(hullbox, samples, log, game):
    files = samples / FLEET_OF[game], samples / ENEMY_OF[game]
    ours, theirs = (fleet.ships for fleet in designer.check(files).fleets)
    battle = designer.Battle.on_paper(files)
    battle.record(theirs[0].name, by=ours[0].name)
    battle.record(theirs[1].name, left=True)
    left_scores = theirs[1].price if game == "full-thrust" else 0
    assert battle.scores == (theirs[0].price + left_scores, 0)
    battle.end("b.battle.json")
    assert designer.check(files[0]).fleets[0].ships[0].kills[0]["ship"] == theirs[0].name
    assert log(files[1])[-1] == f"{theirs[1].name} left the battle"


def test_a_program_records_it_as_one_step(hullbox, fleets, ships, log, tmp_path):
    before = files_in(tmp_path)
    battle = designer.Battle.on_paper(fleets, date="Week 3")
    battle.record("Alder", {"hull": 1, "out": ["pds"]})
    battle.record("Jackal", by="Birch 2")
    with pytest.raises(designer.HullboxError):
        battle.record("Hyena", {"hull": 1}, by="Hyena")
    battle.record("Hyena", left=True)
    battle.set_score("Raiders", 30)
    assert battle.scores == (147, 30) and not battle.ship("Hyena").damage
    battle.end("b.battle.json")
    require_recorded(ships, log, raiders_score=30)
    hullbox("undo", "home.yaml")
    assert files_in(tmp_path) == before


def test_changes_to_a_fleet_while_the_results_are_entered_are_kept(hullbox, fleets, ships):
    battle = designer.Battle.on_paper(fleets)
    battle.record("Alder", {"hull": 1})
    hullbox("damage", "home.yaml", "Alder", "--set", "hull=2")
    battle.end("b.battle.json")
    assert ships("home.yaml")["Alder"]["damage"] == {"hull": 3}


@pytest.fixture
def recorder(fleets, tmp_path):
    player = Player(tmp_path)
    player.go("new-battle", fleets="\n".join(fleets))
    player.press("record")
    return player


def test_the_app_records_it_on_one_screen(recorder, ships, log):
    before = Path("home.yaml").read_bytes()
    recorder.press("open-1/Alder")
    recorder.do("mark", ship="1/Alder", box="hull-1", on=True)
    recorder.press("fate-2/Jackal", value="destroyed by 1/Birch 2")
    recorder.press("fate-2/Hyena", value="left")
    recorder.press("date", value="Week 3")
    recorder.press("score-1", value="5")
    assert "Raiders wins, 28 to 5." in recorder.page.text
    recorder.press("score-1", value="")
    recorder.press("score-2", value="30")
    assert Path("home.yaml").read_bytes() == before
    recorder.go("battle", file=recorder.query["file"])
    recorder.press("end")
    require_recorded(ships, log, raiders_score=30)
    recorder.do("undo")
    assert recorder.has("end") and Path("home.yaml").read_bytes() == before


def test_a_whole_row_of_hull_asks_for_no_dice(recorder, hullbox):
    recorder.do("count-losses", ship="1/Alder", section="track", name="hull", value="7")
    assert not hullbox("battle", "show", recorder.query["file"], "--json").json["due"]


def test_a_fate_can_be_taken_back_unless_the_boxes_say_otherwise(recorder):
    for fate in ("destroyed by 1/Alder", "left", "fought"):
        recorder.press("fate-2/Jackal", value=fate)
    assert "It is a draw, 0 to 0." in recorder.page.text
    recorder.press("open-2/Jackal")
    for _ in range(9):
        recorder.press(recorder.controls("count-losses", name="hull", by=1)[0])
    assert "damage off first" in recorder.attempt("fate", ship="2/Jackal", value="fought")


def test_what_another_device_has_entered_is_seen_before_it_is_written(recorder, tmp_path):
    phone = Player(tmp_path, recorder.app, "phone")
    phone.go("record", file=recorder.query["file"])
    phone.press("fate-1/Alder", value="destroyed")
    assert recorder.attempt("end")
    assert not recorder.attempt("end")


def test_a_fate_that_the_menu_does_not_offer_is_refused(recorder):
    assert recorder.attempt("fate", ship="2/Jackal", value="1/Alder")


def test_no_face_mends_earlier_damage(hullbox, fleets, ships, tmp_path):
    hullbox("damage", "home.yaml", "Alder", "--set", "hull=4")
    before = files_in(tmp_path)
    refused = hullbox("battle", "record", *fleets, "--ship", "Alder: hull=1")
    assert refused.status and '"hull=+1"' in refused.err and files_in(tmp_path) == before
    with pytest.raises(designer.HullboxError, match="came with 4"):
        designer.Battle.on_paper(fleets).record("Alder", {"hull": 1})
    player = Player(tmp_path)
    player.go("new-battle", fleets="\n".join(fleets))
    player.press("record")
    hull = {"ship": "1/Alder", "section": "track", "name": "hull"}
    assert "came with 4" in player.attempt("count-losses", **hull, value="1")
    assert "came with 4" in player.attempt("mark", ship="1/Alder", box="hull-4", on=False)
    for count in ("7", "4", "5"):  # a slip in this battle's own damage can be taken back
        player.do("count-losses", **hull, value=count)
    player.press("end")
    assert ships("home.yaml")["Alder"]["damage"] == {"hull": 5}


AZIMUTH = {"game": "full-thrust", "design": "sample azimuth"}
REGROWING = {
    "game": "full-thrust",
    "design": {"name": "R", "edition": "continuum", "mass": 20, "hull": 6, "thrust": 2}
    | {"armour": 1, "regenerating": 2},
}
SAILER = {
    "game": str(FLEETS / "broadsides/broadsides.yaml"),
    "design": {"name": "S", "hull": 16},
}
RERIGGED = SAILER | {
    "design": SAILER["design"] | {"rules": [{"tracks": {"rigging": {"recovers": 1}}}]}
}
SHRIKE = {"game": "talon", "design": "sample shrike"}


@pytest.mark.parametrize(
    ("ship", "earlier", "result", "is_allowed"),
    [
        (AZIMUTH, {"out": ["pds"]}, {"out": []}, True),
        (AZIMUTH, {"drive": 1}, {"drive": 0}, True),
        (AZIMUTH, {"hull": 2}, {"hull": "-1"}, False),
        (REGROWING, {"armour": 3}, {"armour": 1}, True),
        (REGROWING, {"armour": 3}, {"armour": 0}, False),
        (SAILER, {"out": ["fire"]}, {"out": []}, True),
        (SAILER, {"out": ["rudder"]}, {"out": ["fire"]}, False),
        (SAILER, {"rigging": 2}, {"rigging": 1}, False),
        (RERIGGED, {"rigging": 2}, {"rigging": 1}, True),
        (SHRIKE, {"shield-front": 2}, {"shield-front": 1}, False),
    ],
)
def test_only_what_a_battle_can_mend_may_be_cleared(
    write, tmp_path, ship, earlier, result, is_allowed
):
    design = ship["design"]
    if isinstance(design, dict):
        design = write("class.yaml", {"game": ship["game"]} | design)
    files = []
    for name in "AB":
        entry = {"design": design, "name": name, "damage": earlier}
        files.append(write(f"{name}.yaml", {"game": ship["game"], "name": name, "ships": [entry]}))
    battle = designer.Battle.on_paper([tmp_path / file for file in files])
    if is_allowed:
        battle.record("A", result)
        assert battle.ship("A").damage != battle.ship("B").damage
    else:
        with pytest.raises(designer.HullboxError, match="came with"):
            battle.record("A", result)


def test_the_same_command_is_not_applied_twice(hullbox, fleets, ships, tmp_path):
    command = "battle", "record", *fleets, "--ship", "Alder: hull=+1"
    assert hullbox(*command).status == 0
    before = files_in(tmp_path)
    assert "in their logs already" in hullbox(*command).err and files_in(tmp_path) == before
    assert "already" not in hullbox(*command, "--date", "Week 4").err
    named = hullbox(*command, "-o", "second.battle.json")
    assert "in their logs already" in named.out + named.err
    assert ships("home.yaml")["Alder"]["damage"] == {"hull": 3}


def test_the_app_warns_of_a_battle_that_is_recorded_already(hullbox, fleets, recorder):
    hullbox("battle", "record", *fleets, "--score", "Home=1")
    assert "in their logs already" in recorder.go("record", file=recorder.query["file"]).text
    recorder.press("date", value="Week 4")
    assert "in their logs already" not in recorder.page.text


def test_the_command_says_what_the_crews_mended(hullbox, fleets):
    record = "battle", "record", *fleets, "--ship", "Alder: hull=1; out=pds", "--dry-run"
    assert "Mended on Alder: " in hullbox(*record).out
    assert "Mended" not in hullbox(*record, "--as-marked").out
