"""Improve, and filling a fleet against an enemy, in the app."""

import pytest
import yaml

from designer.searches import racing
from tests.app.test_workshop import finish
from tests.support.player import Player, files_in

HULL = {"mass": 40, "hull": 12, "thrust": 4}
DUD = {
    "game": "full-thrust",
    "name": "Dud",
    **HULL,
    "systems": ["14x pds", "beam-1", "fire-control"],
}
GUNS = DUD | {"name": "Guns", "systems": ["6x beam-2 FP F FS", "3x beam-1", "fire-control"]}


@pytest.fixture
def designer(folder, monkeypatch):
    monkeypatch.setattr(racing, "WORK", 30_000)
    fleet = {"game": "full-thrust", "name": "Home", "limit": 280}
    for name, data in {"dud": DUD, "guns": GUNS, "home": fleet}.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(data), encoding="utf-8")
    return Player(folder)


@pytest.mark.long
def test_a_proposal_opens_as_a_variant_and_the_design_is_left_alone(designer, folder):
    before = files_in(folder)
    designer.go("improve", file="dud.yaml", against="guns.yaml")
    finish(designer)
    assert "better than Dud against Guns" in designer.page.text
    assert files_in(folder) == before
    assert "Dud" in designer.part("card-1").text
    result = designer.address
    for name in ("dud-b.yaml", "dud-c.yaml"):
        designer.go(result)
        designer.press("open-1")
        assert designer.address == f"design?file={name}" and "Not legal" not in designer.page.text
    assert files_in(folder)["dud.yaml"] == before["dud.yaml"]


def test_an_enemy_that_has_gone_is_named_and_another_can_be_chosen(designer, folder):
    (folder / "guns.yaml").unlink()
    page = designer.go("improve", file="dud.yaml", against="guns.yaml")
    assert "does not exist" in page.text and not page.having("data-poll")
    assert designer.view(against="").having("data-poll")


def test_a_fleet_is_filled_with_what_wins_and_not_with_what_fits(designer):
    designer.go("fleet", file="home.yaml", fill="dud.yaml\nguns.yaml", enemy="guns.yaml")
    assert not designer.has("accept")
    finish(designer)
    assert "Against Guns" in designer.page.text
    designer.press("accept")
    assert [ship["design"] for ship in designer.saved()["ships"]] == ["guns.yaml"] * 2
