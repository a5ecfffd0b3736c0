from pathlib import Path

import pytest

import designer
from tests.support.ships import Checked

SAMPLES = Path(__file__).parents[3] / "fleets" / "delta-vector"
PACK = "tested-prices"
FRIGATE = {
    "game": "delta-vector",
    "name": "Tern",
    "rules": [PACK],
    "thrust": 5,
    "evasion": 4,
    "defence": 4,
    "shields": 1,
    "systems": ["pulse-laser medium", "missile"],
}
WEAPONS = "pulse-laser beam-laser cannon minigun shotgun missile swarm torpedo mine"


def costs(variations: list[dict[str, object]]) -> list[int]:
    return [Checked(FRIGATE | keys)["cost"] for keys in variations]


def test_the_pack_changes_a_price_only_when_it_is_asked_for() -> None:
    assert not Checked(FRIGATE).errors
    assert Checked(FRIGATE, rules=[])["cost"] == 127 != Checked(FRIGATE)["cost"]


@pytest.mark.parametrize("sample", sorted(SAMPLES.rglob("*.yaml")), ids=lambda path: path.stem)
def test_every_sample_is_still_legal(sample: Path) -> None:
    findings = designer.check(sample, rules=[PACK]).as_json()["findings"]
    assert [each for each in findings if each["severity"] != "note"] == []


def test_a_fixed_chart_worked_by_hand() -> None:
    # Its body is 12, so its ratings are charged on 18.
    frame, chart, thrust, evasion, defence, shields = 3, 12, 9, 12, 11, 5
    # Fire of 26 and 11, each times 8 / 5.
    weapons = 42 + 18
    assert (
        Checked(FRIGATE)["cost"] == frame + chart + thrust + evasion + defence + shields + weapons
    )


def test_a_modular_ship_with_margin_fire_worked_by_hand() -> None:
    ship = Checked(
        FRIGATE,
        size="destroyer",
        chart="modular",
        resolution="margin",
        destroyed_when="all-damaged",
        thrust=3,
        evasion=2,
        defence={"laser": 6, "kinetic": 5, "missile": 5},
        shields=0,
        systems=["thrusters", "sensors", "hull", "cannon medium"],
    )
    # Its body is 8, so its ratings are charged on 14.
    frame, chart, early_death, thrust, evasion, defence = 4, 8, -2, 5, 3, 15
    slots = 3
    # Fire of 3 × 24, times (2 + 16 / 3) / 5.
    cannon = 106
    assert not ship.errors
    assert ship["cost"] == frame + chart + early_death + thrust + evasion + defence + slots + cannon


@pytest.mark.parametrize("boxes", [1, 6])
@pytest.mark.parametrize("rating", ["thrust", "evasion", "defence", "shields"])
def test_more_of_a_rating_never_costs_less(rating: str, boxes: int) -> None:
    prices = costs([{rating: value, "boxes": boxes} for value in range(10)])
    assert prices == sorted(prices)
    assert prices[0] < prices[-1]


@pytest.mark.parametrize("resolution", ["standard", "margin"])
@pytest.mark.parametrize("weapon", WEAPONS.split())
def test_a_heavier_weapon_costs_more(weapon: str, resolution: str) -> None:
    fits = [[f"{weapon} {weight}"] for weight in ("light", "medium", "heavy")]
    light, medium, heavy = costs([{"systems": fit, "resolution": resolution} for fit in fits])
    assert light < medium < heavy
