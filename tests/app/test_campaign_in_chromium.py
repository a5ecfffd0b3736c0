"""A campaign's evening in Chromium: the reserve, a battle from paper, and the umpire's round."""

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.serving import DESKTOP, PHONE, enter, go, press, settled, tap

SHIPS = {
    "Home": [{"design": "azimuth", "name": "Alder"}, {"design": "lodestar", "name": "Birch"}],
    "Raiders": [{"design": "sextant", "name": "Jackal"}, {"design": "azimuth", "name": "Hyena"}],
}


def fits(page):
    return page.evaluate(
        "[...document.querySelectorAll('html, main')].every((e) => e.scrollWidth <= e.clientWidth)"
    )


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_an_evening(app, folder, device):
    for name, ships in SHIPS.items():
        fleet = {"game": "full-thrust", "name": name, "funds": 0, "ships": ships}
        (folder / f"{name.lower()}.yaml").write_text(yaml.safe_dump(fleet), encoding="utf-8")
    page = app("fleet?file=home.yaml", device)
    press(page, "Open Birch")
    page.get_by_role("switch", name="In reserve").click()
    expect(settled(page).locator("#cost")).to_have_text("113")

    press(page, "Play", "link")
    page.locator("[id='pick-raiders.yaml']").click()
    press(settled(page), "Record one fought on paper")
    expect(page.get_by_text("Birch")).to_have_count(0)
    page.locator("[id='open-1/Alder']").click()
    tap(settled(page), "hull-5")
    page.get_by_label("What became of Jackal").select_option(label="Destroyed by H1 Alder")
    expect(settled(page).locator("#outcome")).to_have_text("Home wins, 34 to 28.")
    assert fits(page)
    # A score that is still being typed goes with the press.
    page.get_by_label("Score of Home").fill("50")
    press(page, "Write it to the fleets")

    go(page, "campaign")
    page.get_by_label("Repairs").select_option("full")
    settled(page).locator("[id='tick-raiders.yaml']").click()
    settled(page).get_by_label("Income").fill("100")
    enter(page, "For the log", "Week 2")
    expect(page.get_by_label("Income")).to_have_value("")
    expect(page.get_by_label("Repairs")).to_have_value("")
    assert fits(page)

    home = yaml.safe_load((folder / "home.yaml").read_bytes())
    assert [line["text"] for line in home["log"]] == [
        "Battle with Raiders: won, 50 to 28",
        "Alder destroyed Jackal",
        "Gained 100, leaving 100",
        "Repaired Alder for 10, leaving 90",
        "Week 2",
    ]
    assert home["ships"][0]["kills"][0]["ship"] == "Jackal"
    assert yaml.safe_load((folder / "raiders.yaml").read_bytes())["funds"] == 0
