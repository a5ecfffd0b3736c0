import pytest

from tests.support.ships import BASTION, DRIVER, Checked, boxes, drawn, fleet_of, words

UNARMED = BASTION | {"batteries": []}


def armed(banks=("AB",), **weapon):
    return {"batteries": [DRIVER | {"banks": list(banks)} | weapon]}


def test_space_and_combat_rating():
    # Engines 4 × 204, shields 2 × 144, and banks of 88, 88 and 59 at 14.6 a mount and arc.
    # The rating is the root of 235 × 13 / 9 times 36.
    ship = Checked(BASTION)
    assert (ship["mass"], ship["cost"]) == ({"used": 1339, "limit": 2520}, 111)


def test_tracks_fall_and_each_battery_has_a_loss_limit():
    ship = Checked(BASTION, systems=["hyperdrive", "stealth"])
    assert {name: track["labels"] for name, track in ship["tracks"].items()} == {
        "hull": [*range(12, 0, -1)],
        "engines": [4, 4, 3, 2, 2, 1],
        "weapons": [7, 6, 5, 4, 3, 2],
        "shields": [2, 2, 2, 1, 1, 1],
    }
    assert ship["figures"]["loss_limits"] == [3, 1]


def test_a_track_that_starts_at_nothing_is_left_off():
    (card,) = drawn(BASTION | {"shields": 0})
    assert ("engines-1" in boxes(card), "shields-1" in boxes(card)) == (True, False)


# The plain weapon is 14.625, and one mount in two arcs takes three times that, rounded.
@pytest.mark.parametrize(
    ("changes", "space"),
    [
        (armed(), 44),
        (armed(["AB2"]), 66),
        (armed(["3ABC"]), 176),
        (armed(acc="2+"), 76),
        (armed(traits=["piercing-1"]), 66),
        (armed(traits=["Pr1"]), 66),
        (armed(traits=["ballistic", "scatter"]), 49),
        (armed(seeking=True), 71),
        (armed(seeking=True, traits=["slow"]), 43),
        (armed(traits=["defensive"]), 57),
        (armed() | {"tech": {"weapons": 2}}, 22),
        (armed() | {"systems": ["fire-control"]}, 57),
        ({"systems": ["hyperdrive"]}, 204),
        ({"systems": ["cloaking-device"]}, 432),
        ({"systems": ["stutterdrive"]}, 408),
        ({"systems": ["shockwave"]}, 200),
        ({"systems": ["3x carrier", "2x mines"]}, 160),
        ({"tech": {"engines": -2}}, 816),
        ({"shields": {"front": 4, "port": 3, "starboard": 3, "aft": 5}}, 288),
    ],
)
def test_what_takes_space(changes, space):
    ship = Checked(UNARMED, **changes)
    assert (ship.errors, ship.over(Checked(UNARMED))[0]) == (set(), space)


@pytest.mark.parametrize(
    ("changes", "rating"),
    [
        ({"tech": 2}, 111),
        ({"systems": ["cloaking-device"]}, 157),
        ({"systems": ["2x carrier"]}, 217),
        ({"shields": 4}, 157),
    ],
)
def test_what_moves_the_rating(changes, rating):
    assert Checked(BASTION, **changes)["cost"] == rating


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"engines": 10}, "over-mass"),
        (armed(["AZ"]), "bad-arcs"),
        (armed(traits=["volatile"]), "bad-traits"),
        (armed(traits=["telescopic"], imp=2), "bad-traits"),
        (armed(traits=["diffuse", "guided"]), "bad-traits"),
        (armed(traits=["ballistic", "carronade", "focused"]), "bad-traits"),
        (armed(traits=["defensive"], seeking=True), "bad-traits"),
        (armed(traits=["slow", "expendable"]), "bad-traits"),
        (armed(traits=["piercing-2", "non-piercing"]), "bad-traits"),
    ],
)
def test_a_broken_rule_is_named(changes, rule):
    assert Checked(BASTION, **changes).errors == {rule}


def test_an_unarmed_ship_is_free_and_says_so():
    ship = Checked(UNARMED)
    assert (ship["cost"], ship.errors) == (0, set())
    assert "free-ship" in ship.warnings


def test_another_edition_is_refused_by_name():
    (finding,) = Checked(BASTION, edition="admiralty").findings
    assert "admiralty" in finding["message"]
    assert "unity" in finding["message"].lower()


def test_a_fleet_defines_a_weapon_once():
    design = BASTION | {"batteries": [{"use": "Driver", "banks": ["2AC", "2BD", "GHI"]}]}
    fleet = fleet_of(design, weapons=[DRIVER])
    assert Checked(fleet).price == Checked(BASTION).price
    assert "Driver" in words(drawn(fleet)[0])


def test_a_printed_ships_tracks_and_limits_can_be_stated():
    ship = Checked(BASTION, tracks={"engines": "4-3-1"}, loss_limits=[2])
    assert (ship["tracks"]["engines"]["labels"], ship["figures"]["loss_limits"]) == ([4, 3, 1], [2])
