"""Bringing a spreadsheet into the app."""

import pytest
from playwright.sync_api import expect

from tests.formats.test_spreadsheets import SAVED
from tests.support.player import LEAGUE, Player, files_in
from tests.support.serving import settled

SHEET = b'Name,Mass,Hull,Oomph,Systems,Points\nAvocet,10,3,8,"beam-1, FC",35\n'


def test_a_column_is_explained_and_the_classes_are_one_step(player, folder):
    assert not player.drop({"navy.csv": SHEET})
    assert 'The column "Oomph" was not used' in player.page.text
    assert "Fire control 35 25" in player.page.text
    player.view(**{player.page["column-4"]["data-view"]: "Thrust"})
    assert "Fire control 35 33" in player.page.text

    restarted = Player(folder)
    restarted.go("spreadsheet", **player.query)
    restarted.press("add-classes")
    assert restarted.saved("navy-classes/avocet.yaml")["thrust"] == 8
    assert "Avocet" in restarted.page.text
    restarted.do("undo")
    assert files_in(folder) == {"navy.csv": SHEET}


def test_adding_the_classes_twice_makes_no_second_copy(player, folder):
    for _ in range(2):
        player.drop({"navy.xlsx": SAVED["a workbook"]})
        player.press("add-classes")
    wanted = ["navy-classes/avocet.yaml", "navy-classes/bittern.yaml", "navy.xlsx"]
    assert sorted(files_in(folder)) == wanted


def test_pasted_cells_with_unknown_headings_can_be_explained(player):
    player.do("take-text", value="Boat\tBulk\tGuts\nAvocet\t10\t3\n")
    assert not player.has("add-classes")
    player.view(**{"column:Bulk": "Mass", "column:Guts": "Hull", "game": "full-thrust"})
    player.press("add-classes")
    assert player.saved("pasted-classes/avocet.yaml")["hull"] == 3


def test_every_choice_for_a_column_means_itself(player):
    player.drop({"navy.csv": SHEET})
    for game in ("talon", "starmada", "sky-galleons", "delta-vector", "full-thrust"):
        html = player.view(game=game, **{"column:Oomph": "skip"}) and player.answer["html"]
        menu = html.partition('id="column-4"')[2].partition("</select>")[0]
        choices = [part.partition("<")[0] for part in menu.split("<option>")[1:]]
        assert len(choices) > 15
        for choice in choices:
            player.view(**{"column:Oomph": choice})
            assert "cannot be" not in player.page.text, (game, choice)


def test_a_file_that_is_no_workbook_is_refused_and_not_kept(player, folder):
    assert "not an Excel workbook" in player.drop({"navy.xlsx": b"Name,Mass\n"})
    assert not files_in(folder)


def test_a_sheet_that_is_deleted_meanwhile_adds_nothing(player, folder):
    player.drop({"navy.csv": SHEET})
    (folder / "navy.csv").unlink()
    assert player.attempt("add-classes")
    assert not files_in(folder)


def test_a_fleet_downloads_as_two_spreadsheets(player, samples):
    reply = player.download(f"export?files={LEAGUE}&to=csv")
    assert b"meridian-league-classes.csv" in reply.body and b"meridian-league.csv" in reply.body


@pytest.mark.browser
def test_cells_that_come_with_a_picture_of_themselves_are_pasted_as_cells(app):
    page = app()
    paste = """(text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      clipboardData.items.add(new File(["x"], "image.png", { type: "image/png" }));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }"""
    page.evaluate(paste, "Name\tMass\tHull\tOomph\nAvocet\t10\t3\t8\n")
    page.get_by_label("Oomph").select_option("Thrust")
    expect(settled(page).locator("#classes-read")).to_contain_text("26")
    page.get_by_role("button", name="Add 1 class").click()
    expect(page.get_by_role("link", name="Avocet")).to_be_visible()
