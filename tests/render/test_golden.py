"""One card of each game, as it is meant to look. `pytest --update` rewrites the files."""

import re

import pytest

from tests.conftest import ROOT
from tests.support.ships import EXAMPLES, drawn, fleet_of

GOLDEN = ROOT / "tests/golden"


def veteran(game):
    """The game's example, named and with damage from an earlier battle."""
    damage = {"sensors" if game == "delta-vector" else "hull": 1}
    return fleet_of(EXAMPLES[game], {"name": "Fulmar", "id": "A1", "damage": damage})


@pytest.mark.parametrize("game", EXAMPLES)
def test_a_card_is_as_it_was(game, request):
    (card,) = drawn(veteran(game))
    card = re.sub(
        r'<use xlink:href="[^"]*"( x="\d+")?/>|<path id="\w+" .*\n', "", card
    )  # the letters
    path = GOLDEN / f"{game}.svg"
    if request.config.getoption("--update"):
        path.write_bytes(card.encode())
    same = card == path.read_text("utf-8")
    assert same, f"{path.name} has changed. Run pytest --update, and look at it."
