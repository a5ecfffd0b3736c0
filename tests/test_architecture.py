"""Lines that import-linter cannot see, since they are about words and not imports."""

import ast
import re
import subprocess
import sys

import pytest
import typer.main

from designer import games
from designer.cli.app import build
from tests.conftest import ROOT

PACKAGE = ROOT / "designer"


def strings_outside(*folders):
    """Each string in the source that is not a docstring, with its file."""
    for path in sorted(PACKAGE.rglob("*.py")):
        if path.relative_to(PACKAGE).parts[0] not in folders:
            nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            for node in nodes:
                if isinstance(node, ast.Constant) and node not in docstrings:
                    yield path.name, str(node.value)


def test_only_the_command_knows_a_flag_or_a_command():
    flag = re.compile(r"(^|\s)--[a-z]|\bhullbox [a-z]")
    found = {file for file, string in strings_outside("cli") if flag.search(string)}
    assert found == {"dependencies.py"}  # its flags are those of pip and npm


def test_nothing_outside_the_games_and_formats_names_one_or_a_system_of_one():
    names = {name for game in games.each() for name in (game.name, game.title.lower())}
    for game in games.each():
        names |= {name for name in game.base_rules.node["systems"] if "-" in name}
    named = re.compile("|".join(rf"\b{name}\b" for name in names), re.IGNORECASE)
    assert [each for each in strings_outside("games", "formats") if named.search(each[1])] == []


def test_the_tour_of_the_source_has_every_folder():
    tour = (ROOT / "docs/contributing/source.md").read_text("utf-8")
    folders = [path.parent.name for path in PACKAGE.glob("*/__init__.py")]
    assert [name for name in folders if f"| `{name}/` |" not in tour] == []


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("check", {"reportlab", "svgwrite", "filelock", "designer.games.talon"}),
        ("export", {"designer.combat.engine", "filelock", "multiprocessing"}),
        ("export", {"reportlab", "jinja2", "designer.edit"}),
        (
            "fit",
            {
                "reportlab",
                "svgwrite",
                "designer.pack",
                "designer.layout.ship",
                "designer.games.starmada",
            },
        ),
    ],
)
def test_a_command_loads_only_what_it_uses(write, cruiser, tmp_path, command, unwanted):
    code = (
        "import atexit, sys; from designer.cli import main; "
        "atexit.register(lambda: print(*sys.modules)); main()"
    )
    arguments = [sys.executable, "-c", code, command, write("a.yaml", cruiser)]
    loaded = subprocess.check_output(arguments, cwd=tmp_path, text=True).split()
    assert "designer.games.full_thrust" in loaded
    assert unwanted.intersection(loaded) == set()


def test_help_lists_every_command_once_under_its_task(hullbox):
    listed = re.findall(r"^  ([a-z]+)  ", hullbox("--help").out, re.MULTILINE)
    assert sorted(listed) == sorted(typer.main.get_command(build(None)).commands)
    assert all(hullbox(name, "--help").status == 0 for name in listed)


def test_the_registry_calls_each_game_what_it_calls_itself():
    assert [games.title(game.name) for game in games.each()] == [g.title for g in games.each()]
