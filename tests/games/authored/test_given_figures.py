"""The figures that a player gives for a target, in a game that is written as a file."""

import pytest

GAME = """
kind: game
game: skirmish
name: Skirmish
keys:
  hard-cover: {range: 0-3, default: 0}
systems:
  gun: {cost: 1, fire: {range: 10, to_hit: 3 + target.hard_cover, hit: 1}}
tracks:
  hull: {boxes: 6, destroys: yes}
"""
FLEET = {
    "game": "skirmish.yaml",
    "name": "F",
    "designs": [{"name": "Boat", "systems": ["gun"]}],
    "ships": [{"name": "Red", "design": "Boat"}, {"name": "Blue", "design": "Boat"}],
}


@pytest.fixture
def attack(hullbox, write):
    write("skirmish.yaml", GAME)
    ships = write("f.yaml", FLEET), "Red", "f.yaml", "Blue"
    return lambda given: hullbox("attack", *ships, "--range", 1, "--dice", 4, "--given", given)


def test_a_figure_that_no_ship_has_is_refused(attack):
    result = attack("nosuch=3")
    assert result.status == 2
    assert 'a target has no "nosuch"' in result.err


@pytest.mark.parametrize("name", ["hard-cover", "hard_cover"])
def test_a_figure_replaces_the_records_however_it_is_spelt(attack, name):
    assert "needing 5+" in attack(f"{name}=2").out
