"""A game in Python that says only what it must of its combat: `shot` and `reach`."""

from dataclasses import replace

import pytest

from designer import games, kit
from tests.plugin import ironclads
from tests.support.table import Table, refused

SHIP = {"hull": 3, "systems": ["gun-2 F"]}


@pytest.fixture
def table(monkeypatch):
    combat = kit.Shooting(ironclads.shot, ironclads.reach).combat()
    game = replace(ironclads.GAME, name="ironclads", combat=combat)
    monkeypatch.setattr(games, "_import_paths", lambda: {"ironclads": ""})
    monkeypatch.setattr(games, "_import_game", lambda _: game)
    return Table("ironclads", {"Red": SHIP}, {"Blue": SHIP})


def test_each_point_marks_the_hull_until_the_ship_can_take_no_more(table):
    table.attack("Red", "Blue", 6, dice="3 3")
    assert (table.damage("Blue"), table.losses) == ({"hull": 2}, [])
    table.next_turn()
    table.attack("Red", "Blue", 6, dice="3 3")
    assert (table.damage("Blue"), table.losses) == ({"hull": 3}, ["Blue"])
    assert "can take no more" in table.log[-1].lines[-1]


def test_a_game_with_no_sides_has_no_use_for_one(table):
    table.hit("Blue", 1, dice="")
    assert table.damage("Blue") == {"hull": 1}
    with refused("side"):
        table.attack("Red", "Blue", 6, side="aft")
