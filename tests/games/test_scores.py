"""A game with no ladder scores only wrecks, and a game file may give its own `score`."""

import json

import pytest

from tests.games.authored.test_charts import GAME
from tests.support.ships import EXAMPLES
from tests.support.table import Table, refused


@pytest.mark.parametrize("game", sorted(EXAMPLES.keys() - {"full-thrust"}))
def test_only_a_wreck_scores(game):
    ship = {key: value for key, value in EXAMPLES[game].items() if key not in ("game", "name")}
    ship["list_price"] = 103
    table = Table(game, {"Red": ship}, {"Blue": ship})
    table.mark("Blue", "thrusters-1" if game == "delta-vector" else "hull-1")
    assert table.scores == [0, 0]
    table.set_lost("Blue")
    assert table.scores == [103, 0]


def boats(marked=0, **changes):
    """Blue costs 9, and has four hull boxes."""
    blue = {"size": 9, "damage": {"hull": marked}}
    files = {"boats.yaml": json.dumps(GAME | changes)}
    return Table("boats.yaml", {"Red": {}}, {"Blue": blue}, files=files)


BY_THE_BOX = {"score": "2 * price if destroyed else lost.hull"}


@pytest.mark.parametrize(
    ("changes", "marked", "box", "score"),
    [
        ({}, 0, "hull-3", 0),
        ({}, 0, "hull-4", 9),
        (BY_THE_BOX, 0, "hull-3", 3),
        (BY_THE_BOX, 0, "hull-4", 18),
        (BY_THE_BOX, 1, "hull-3", 2),  # only this battle's harm counts
    ],
)
def test_a_game_files_score(changes, marked, box, score):
    table = boats(marked, **changes)
    table.mark("Blue", box)
    assert table.scores == [score, 0]


def test_a_score_that_uses_an_unknown_name_is_refused():
    with refused("prize"):
        boats(score="prize / 2")
