"""A home-made defence works against an enemy who has never heard of it."""

import pytest

from tests.support.pages import printed
from tests.support.ships import BASTION, DRIVER, EXAMPLES, fleet_of

ROD = {"mass": 0, "cost": 1, "gives": {"rods": 50}}
STOPPED = {"extra_damage": "-target.rods"}
GUARDS = {
    "full-thrust": ("beam-2 FP F FS", {"systems": {"beam": {"fire": {"band": 12, **STOPPED}}}}),
    "talon": ("phaser F", {"systems": {"phaser": STOPPED}}),
    "delta-vector": ("pulse-laser", {"systems": {"pulse-laser": STOPPED}}),
    "sky-galleons": ("long-gun-6 F", {"systems": {"long-gun-6": STOPPED}}),
    "starmada": ("", {"traits": {"guided": STOPPED}}),
}


@pytest.mark.parametrize("game", GUARDS)
def test_it_stops_one_of_the_games_weapons_whoever_fires_it(hullbox, write, game):
    weapon, changes = GUARDS[game]
    design = EXAMPLES[game]
    armed = design | {"systems": [weapon, *(["fire-control"] if game == "full-thrust" else [])]}
    if game == "starmada":
        armed = BASTION | {"batteries": [DRIVER | {"traits": ["guided"], "banks": ["AB"]}]}
    write("red.yaml", fleet_of(armed, {"name": "Red"}))
    rules = {"kind": "rules", "game": game, **changes}
    rules["systems"] = {**rules.get("systems", {}), "rod": ROD}
    means = []
    for systems in ([], ["rod"]):
        guarded = design | {"rules": rules, "systems": [*design.get("systems", ()), *systems]}
        write("blue.yaml", fleet_of(guarded, {"name": "Blue"}))
        odds = hullbox(
            "attack", "red.yaml", "Red", "blue.yaml", "Blue", "--range=1", "--odds", "--json"
        )
        assert odds.status == 0, odds.err
        means.append(odds.json["mean"])
    assert means[0] > 0 == means[1]


def test_damage_that_comes_to_a_fraction_is_rounded_down_on_the_card_too(hullbox, write):
    fire = {"band": 8, "to_hit": [1], "hit": 7, "leaps": {"within": 6, "damage": "damage / 2"}}
    write("club.yaml", {"kind": "rules", "game": "full-thrust", "systems": {"zap": {"fire": fire}}})
    rules = "--game", "full-thrust", "--rules", "club.yaml", "--range", 6
    fired = hullbox("fire", "zap", *rules, "--target", "T", "--near", "A", "--near", "B")
    assert "leaps to A, for 3" in fired.out and "leaps to B, for 1" in fired.out
    design = EXAMPLES["full-thrust"] | {"rules": "club.yaml", "systems": ["zap"]}
    assert "half as much (rounded down)" in printed(write("d.yaml", design), "cards")
