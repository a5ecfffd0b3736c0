import pytest

from tests.support.ships import PETREL, Checked, drawn, words

GALLEY = {
    "game": "sky-galleons",
    "name": "Sandpiper",
    "faction": "martian",
    "hull": 5,
    "propulsion": "galley",
    "engine": 20,
}


@pytest.mark.parametrize(
    ("ship", "price"),
    [
        (PETREL, (80 + 80 + 60 + 20 + 60, 40_000 + 800 + 4_000 + 160 + 910)),
        (PETREL | {"propulsion": "forced-draught"}, (260, 49_870)),
        (GALLEY, (200, 27_000)),
        (GALLEY | {"systems": ["ram"]}, (250, 32_000)),
        (GALLEY | {"systems": ["lob-gun F", "rod-gun A"]}, (430, 29_800)),
        (GALLEY | {"propulsion": "kite", "engine": None}, (50, 28_000)),
    ],
)
def test_weight_and_price(ship, price):
    result = Checked(ship)
    assert (result.errors, result.price) == (set(), price)
    assert result["mass"]["limit"] == 160 * ship["hull"]


@pytest.mark.parametrize(
    ("ship", "engine", "speed"),
    [(GALLEY, 14, 2), (GALLEY, 20, 4), (GALLEY, 29, 4), (GALLEY, 40, 6), (PETREL, 5, 7)],
)
def test_speed_rounds_down(ship, engine, speed):
    assert Checked(ship, engine=engine)["figures"]["speed"] == speed


@pytest.mark.parametrize(
    ("cranks", "ceiling", "rows"),
    [
        (50, "Very High", 5),
        (51, "High", 4),
        (60, "High", 4),
        (61, "Medium", 3),
        (75, "Medium", 3),
        (76, "Low", 2),
    ],
)
def test_weight_sets_the_ceiling_and_the_hull_rows(cranks, ceiling, rows):
    ship = Checked(GALLEY, hull=6, engine=cranks)
    assert (ship["figures"]["ceiling"], ship["tracks"]["hull"]["rows"]) == (ceiling, [6] * rows)


def test_a_stated_ceiling_sets_the_rows():
    ship = Checked(GALLEY, engine=60, stated={"ceiling": "Very High"})
    assert ship["tracks"]["hull"]["rows"] == [5] * 5


def test_the_crew_is_bridge_deck_engine_guns_and_marines():
    assert Checked(PETREL)["figures"]["crew"] == 4 + 4 + 4 + 5 + 8


def test_the_phase_chart_spreads_each_speed_evenly():
    phases = Checked(PETREL, engine=10)["figures"]["phases"]
    assert [sum(row) for row in phases] == [*range(16)]
    assert all(first == last and abs(first - middle) <= 1 for first, middle, last in phases)


@pytest.mark.parametrize(
    ("changes", "errors"),
    [
        ({"engine": 80}, set()),
        ({"engine": 81}, {"over-mass"}),
        ({"marines": 25}, set()),
        ({"marines": 26}, {"too-many-marines"}),
        ({"systems": ["heavy-gun P", "2x light-gun S"]}, set()),
        ({"systems": ["heavy-gun P F S"]}, set()),
        ({"systems": ["heavy-gun P F"]}, {"unbalanced"}),
        ({"systems": ["heavy-gun P", "light-gun S"]}, {"unbalanced"}),
        ({"systems": ["maxim F"]}, {"not-allowed"}),
        ({"propulsion": "steam", "engine": 3}, {"not-allowed"}),
    ],
    ids=str,
)
def test_construction_limits(changes, errors):
    assert Checked(GALLEY, **changes).errors == errors


def test_the_card_has_a_place_for_each_critical():
    text = words(drawn(PETREL)[0]).lower()
    assert [each for each in ("trim", "boiler", "rudder", "lifters") if each not in text] == []
