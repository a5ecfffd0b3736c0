"""Income, repairs and log lines for a whole folder, as one step."""

import pytest
import yaml

import designer
from designer.app.core.file_index import SHEET_SUFFIXES
from tests.support.player import Player, files_in

# A Cutter's hull line costs 2 a box, so each box costs 2 to mend.
CUTTER = {"game": "full-thrust", "name": "Cutter", "mass": 20, "hull": 6, "thrust": 2}
FLEETS = ("club/blue.yaml", "club/north/red.yaml", "club/wing.yaml")


@pytest.fixture
def club(hullbox, write, tmp_path):
    """Three fleets of two games, among files of every other kind."""

    def fleet(name, design, funds, hull):
        ships = [{"design": design, "name": f"{name} One", "damage": {"hull": hull}}]
        return {"game": "full-thrust", "name": name, "funds": funds, "ships": ships}

    write("club/cutter.yaml", CUTTER)
    write(FLEETS[0], fleet("Blue", "cutter.yaml", funds=50, hull=2))
    write(FLEETS[1], fleet("Red", "../cutter.yaml", funds=5, hull=3))
    write(FLEETS[2], {"game": "talon", "name": "Wing", "funds": 0, "ships": ["shrike"]})
    write("club/open.yaml", {"kind": "rules", "game": "full-thrust", "limit": 500})
    write("club/open-entries/east.yaml", {"game": "full-thrust", "name": "E", "ships": ["Stock"]})
    write("club/report.json", hullbox("check", FLEETS[0], "--json").out)
    write("club/notes.txt", "funds: 3")
    hullbox("battle", "new", *FLEETS[:2], "-o", "club/b.battle.json")
    return tmp_path / "club"


def saved(club, key):
    return [yaml.safe_load((club.parent / file).read_bytes()).get(key) for file in FLEETS]


def test_income_goes_to_every_fleet_and_one_undo_takes_it_back(hullbox, club):
    before = files_in(club)
    result = hullbox("set", "club", "funds=+20")
    assert saved(club, "funds") == [70, 25, 20]
    assert "Gained 20, leaving 25" in result.out
    changed = {name for name, data in files_in(club).items() if data != before[name]}
    assert changed == {"blue.yaml", "north/red.yaml", "wing.yaml"}
    assert hullbox("undo", FLEETS[2]).status == 0
    assert files_in(club) == before


def test_if_one_fleet_cannot_pay_none_changes(hullbox, club):
    before = files_in(club)
    refused = hullbox("repair", "club")
    assert refused.status == 1 and "costs 6, and Red has 5" in refused.err
    refused = hullbox("set", "club", "funds=-10")
    assert "in Red," in refused.err and "in Wing," in refused.err and "Blue" not in refused.err
    assert files_in(club) == before


def test_each_fleet_pays_for_its_own_repairs(hullbox, club):
    result = hullbox("repair", "club", "--only", "hull", "--boxes", 2, "--json")
    assert saved(club, "funds") == [46, 1, 0]
    assert [fleet["changed"] for fleet in result.json["fleets"]] == [True, True, False]
    assert [fleet["ships"][0]["damage"] for fleet in result.json["fleets"]] == [{}, {"hull": 1}, {}]


def test_a_part_need_only_be_in_one_of_the_games(hullbox, club):
    hullbox("set", FLEETS[2], "funds=50")
    hullbox("damage", FLEETS[2], "W1", "--set", "shield-front=1")
    assert hullbox("repair", "club", "--only", "shields", "--json").json["fleets"][2]["changed"]
    assert "unknown-track" in hullbox("repair", "club", "--only", "sails").err
    assert hullbox("repair", "club", "Blue One").status == 2


@pytest.mark.parametrize(
    "text", ["ships: [", "{name: Lost, ships: []}", "{game: talon, name: X, ships: [gone.yaml]}"]
)
def test_an_unreadable_file_is_named_and_nothing_changes(hullbox, club, write, text):
    write("club/zed.yaml", text)
    before = files_in(club)
    for command in (("set", "club", "funds=+1"), ("repair", "club"), ("log", "club", "Hello")):
        refused = hullbox(*command)
        assert refused.status == 2 and "zed.yaml cannot be read" in refused.err
    assert files_in(club) == before


def test_a_line_goes_in_every_log_and_the_logs_are_listed(hullbox, club):
    hullbox("log", "club", "The truce ends", "--date", "Week 4")
    assert saved(club, "log") == [[{"date": "Week 4", "text": "The truce ends"}]] * 3
    assert hullbox("log", "club").out.count("Week 4  The truce ends") == 3
    assert len(hullbox("log", "club", "--json").json["fleets"]) == 3


def test_a_folder_with_no_fleet_says_so(hullbox, write):
    write("yard/cutter.yaml", CUTTER)
    assert "no-files" in hullbox("set", "yard", "mass=30").err


def test_a_program_does_all_three_as_one_step(hullbox, club):
    before = files_in(club)
    with pytest.raises(designer.HullboxError, match="Red has 5"):
        designer.update_fleets("club", repair="full", log="Week 4")
    report = designer.update_fleets(
        ["club", FLEETS[0]], set={"limit": 900}, income=10, repair="full", log="Week 4"
    )
    assert saved(club, "funds") == [56, 9, 10]
    assert [fleet.limit for fleet in report.fleets] == [900] * 3
    hullbox("undo", FLEETS[0])
    assert files_in(club) == before


def test_the_umpires_screen_gives_to_the_ticked_fleets_as_one_step(club):
    player, before = Player(club), files_in(club)
    player.go("campaign", repair="full")
    assert "Repairs 4" in player.page.text and "Repairs 6" in player.page.text
    assert "Red has 5" in player.try_control(player.page["give"], amount="", text="Week 4")
    assert files_in(club) == before
    player.press("tick-wing.yaml")
    player.press("give", amount="10", text="Week 4", date="")
    assert saved(club, "funds") == [56, 9, 0]
    texts = [line["text"] for line in saved(club, "log")[1]]
    assert texts == ["Gained 10, leaving 15", "Repaired Red One for 6, leaving 9", "Week 4"]
    player.do("undo", step=player.answer["undo"])
    assert files_in(club) == before


def test_a_folder_is_undone_and_redone_a_step_at_a_time(hullbox, club, write):
    outside = write("club2/cutter.yaml", CUTTER)
    hullbox("set", "club", "funds=+50")
    hullbox("set", FLEETS[1], "funds=+1")
    hullbox("set", outside, "thrust=4")
    for command, funds in (
        ("undo", [100, 55, 50]),
        ("undo", [50, 5, 0]),
        ("redo", [100, 55, 50]),
        ("redo", [100, 56, 50]),
    ):
        assert hullbox(command, "club").status == 0
        assert saved(club, "funds") == funds
    assert "no edit of any file in this folder to redo" in hullbox("redo", "club").err


@pytest.mark.parametrize(("undone", "funds"), [((0, 2), [50, 5, 1]), ((2, 0), [51, 5, 0])])
def test_a_folder_redoes_what_was_last_undone(hullbox, club, undone, funds):
    for index in (0, 2):
        hullbox("set", FLEETS[index], "funds=+1")
    for index in undone:
        hullbox("undo", FLEETS[index])
    hullbox("redo", "club")
    assert saved(club, "funds") == funds


@pytest.mark.parametrize("suffix", SHEET_SUFFIXES)
def test_a_spreadsheet_is_no_fault_on_the_umpires_screen(club, write, suffix):
    write(f"club/scores{suffix}", "Name,Score\nBlue,3\n")
    write("club/zed.yaml", "ships: [")
    text = Player(club).go("campaign").text
    assert "zed.yaml" in text and f"scores{suffix}" not in text
