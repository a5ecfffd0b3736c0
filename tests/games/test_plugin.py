"""A sixth game, found through an entry point by a fresh Python, as an installed one would be."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib

import pdfplumber
import pytest

from designer import kit
from tests.conftest import ROOT

PLUGIN = ROOT / "tests/plugin"
PAGE = ROOT / "docs/contributing/kit.md"


@pytest.fixture
def installed(tmp_path):
    """Runs the command with the plugin on the path, and the metadata that pip would write."""
    project = tomllib.loads((PLUGIN / "pyproject.toml").read_text())["project"]
    site = tmp_path / "site"
    shutil.copytree(PLUGIN / "ironclads", site / "ironclads")
    shutil.copy(PLUGIN / "thunderer.yaml", tmp_path)
    info = site / "ironclads-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: ironclads\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "".join(
            f"[{group}]\n{name} = {target}\n"
            for group, points in project["entry-points"].items()
            for name, target in points.items()
        )
    )

    def run(*arguments, status=0):
        done = subprocess.run(
            [sys.executable, "-m", "designer", *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": f"{site}{os.pathsep}{ROOT}", "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == status, done.stderr
        return done.stdout

    return run


def test_the_game_is_unknown_until_it_is_installed(hullbox):
    assert hullbox("check", PLUGIN / "thunderer.yaml", "--json").rules == ["unknown-game"]


def test_a_design_is_priced_by_the_plugins_rules(installed):
    (design,) = json.loads(installed("check", "thunderer.yaml", "--json"))["designs"]
    assert design["cost"] == 50 + 30 + 2 * 11 + 2 * 5 + 6
    assert design["mass"] == {"used": 10, "limit": 10}


def test_rules_files_work_on_it(installed, write):
    write("club.yaml", {"kind": "rules", "game": "ironclads", "systems": {"ram": {"mass": 2}}})
    answer = installed("check", "thunderer.yaml", "--rules", "club.yaml", "--json", status=1)
    assert [finding["rule"] for finding in json.loads(answer)["findings"]] == ["over-mass"]


def test_its_fleet_prints_and_exports_with_damage(installed, write, tmp_path):
    ship = {"design": "thunderer.yaml", "name": "Anvil", "damage": {"hull": 3, "out": ["ram"]}}
    write("fleet.yaml", {"game": "ironclads", "name": "Channel Fleet", "ships": [ship]})
    installed("print", "fleet.yaml", "-o", "fleet.pdf")
    with pdfplumber.open(tmp_path / "fleet.pdf") as pdf:
        assert "Anvil" in pdf.pages[0].extract_text()
    installed("export", "fleet.yaml", "-o", "cards")
    svg = (tmp_path / "cards" / "anvil.svg").read_text(encoding="utf-8")
    struck = [tag for tag in re.findall(r"<[^>]* data-box=[^>]*>", svg) if "data-struck" in tag]
    boxes = {re.search('data-box="(.*?)"', tag)[1] for tag in struck}
    assert boxes == {"hull-1", "hull-2", "hull-3", "ram-1"}


def test_it_needs_only_the_kit():
    tree = ast.parse((PLUGIN / "ironclads" / "__init__.py").read_text())
    imports = [ast.unparse(node) for node in tree.body if "import " in ast.unparse(node)]
    assert [line for line in imports if "designer" in line] == ["from designer import kit"]


@pytest.mark.parametrize(
    "name",
    [
        "pyproject.toml",
        "ironclads/game.yaml",
        "ironclads/__init__.py",
        "thunderer.yaml",
        "ironclads/starter.yaml",
    ],
)
def test_the_manual_quotes_it_whole(name):
    assert (PLUGIN / name).read_text() in PAGE.read_text(encoding="utf-8")


def test_the_manual_describes_every_name_in_the_kit():
    words = set(re.findall(r"\w+", PAGE.read_text(encoding="utf-8")))
    assert [name for name in kit.__all__ if name not in words] == []


def test_it_starts_a_design_and_fights(installed, write):
    installed("new", "ironclads", "Pioneer")
    ships = [{"design": "pioneer.yaml", "name": name} for name in "AB"]
    ships[1]["damage"] = {"hull": 4}
    write("f.yaml", {"game": "ironclads", "name": "F", "ships": ships})
    attack = "attack", "f.yaml", "A", "f.yaml", "B", "--range", "4", "--json"
    odds = json.loads(installed(*attack, "--odds"))
    assert (odds["mean"], odds["destroyed"]) == pytest.approx(
        (4 / 3, (4 / 6 * 5 / 6) ** 2), abs=1e-4
    )
    installed(*attack, "--dice", "3,6,6,1")
    assert json.loads(installed("check", "f.yaml", "--json"))["fleets"][0]["ships"][1][
        "damage"
    ] == {"hull": 5}
