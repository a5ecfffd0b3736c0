"""The sample fleets and starter designs are the first thing a user sees, so all must be clean."""

from collections import Counter

import pypdfium2
import pytest
import yaml

from designer.files import shipped
from designer.text.spelling import slug


def load(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def stem(path):
    return path.stem


GAMES = ["delta-vector", "full-thrust", "sky-galleons", "starmada", "talon"]
FLEETS = [path for path in sorted(shipped.FLEETS.glob("*/*.yaml")) if "ships" in load(path)]


def designs_of(fleet):
    return sorted(fleet.with_suffix("").glob("*.yaml"))


def clean_report(hullbox, *paths):
    result = hullbox("check", "--json", *paths)
    assert (result.status, set(result.rules) - {"idle-shields"}) == (0, set())
    return result.json


@pytest.mark.parametrize("game", GAMES)
def test_a_starter_is_legal_and_prints(hullbox, game):
    starter = shipped.TEMPLATES / "designs" / f"{game}.yaml"
    (design,) = clean_report(hullbox, starter)["designs"]
    assert (design["game"], design["name"]) == (game, "Starter")
    assert hullbox("print", starter, "-o", "starter.pdf").status == 0


@pytest.mark.parametrize("game", GAMES)
def test_each_design_is_legal_without_its_fleet(hullbox, game):
    paths = sorted((shipped.FLEETS / game).glob("*/*.yaml"))
    designs = clean_report(hullbox, *paths)["designs"]
    assert [slug(design["name"]) for design in designs] == [path.stem for path in paths]
    assert {design["game"] for design in designs} == {game}
    assert len(shipped.samples(game)) == len(paths), "two designs share a name"


@pytest.mark.parametrize("path", FLEETS, ids=stem)
def test_a_fleet_is_legal_and_close_to_its_limit(hullbox, path):
    (fleet,) = clean_report(hullbox, path)["fleets"]
    assert 0.95 * fleet["limit"] <= fleet["cost"] <= fleet["limit"]
    assert {slug(ship["design"]) for ship in fleet["ships"]} == set(map(stem, designs_of(path)))


@pytest.mark.parametrize("path", FLEETS, ids=stem)
def test_a_fleet_prints_a_card_for_every_ship(hullbox, tmp_path, path):
    result = hullbox("print", path, "--only", "cards", "--paper", "a4", "-o", "fleet.pdf")
    assert result.status == 0, result.err
    with pypdfium2.PdfDocument(tmp_path / "fleet.pdf") as pdf:
        text = " ".join(" ".join(page.get_textpage().get_text_bounded() for page in pdf).split())
    assert [ship["name"] for ship in load(path)["ships"] if ship["name"] not in text] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_two_sides_that_print_together(hullbox, game):
    assert sum(path.parent.name == game for path in FLEETS) >= 2
    result = hullbox("print", shipped.FLEETS / game, "--paper", "letter", "-o", "all.pdf")
    assert result.status == 0, result.err


def test_any_two_fleets_can_share_a_table():
    prefixes = Counter(load(path)["prefix"] for path in FLEETS)
    assert [prefix for prefix, fleets in prefixes.items() if fleets > 1] == []
