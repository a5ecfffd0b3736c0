"""A Sky Galleons turn, worked by hand: shots, reloading, altitude and speed.

A close shot hits on 3+. A location of 1 or 2 is the hull, 3 or 4 the crew, and 5 a gun.
"""

import pytest

from tests.support.table import Asked, Table, refused

# 115 tons lift to Very High, so there are five rows of two boxes. Its speed is 6 × 2 / 2.
SHIP = {
    "hull": 2,
    "propulsion": "steam",
    "engine": 2,
    "systems": ["heavy-gun F", "hotchkiss-6 F A", "ram"],
}


def battle(red=SHIP):
    return Table("sky-galleons", {"Red": red}, {"Blue": SHIP, "Navy": SHIP})


def test_a_ship_starts_at_rest_at_its_ceiling():
    table = battle()
    assert table.dials("Red") == {"altitude": 4, "speed": 0}
    table.set_dial("Red", "speed", 6)
    table.set_dial("Red", "altitude", 0)
    table.next_turn(dice="")
    assert table.dials("Red") == {"altitude": 0, "speed": 6}


@pytest.mark.parametrize(("dial", "value"), [("speed", 7), ("altitude", 5), ("altitude", -1)])
def test_a_dial_has_limits(dial, value):
    with refused():
        battle().set_dial("Red", dial, value)


def test_a_kites_speed_is_the_winds():
    table = battle({"hull": 2, "propulsion": "kite"})
    table.set_dial("Red", "speed", 12)
    assert table.dials("Red")["speed"] == 12


@pytest.mark.parametrize(
    ("flying", "box", "now"), [(4, 1, 4), (4, 2, 3), (3, 4, 2), (1, 4, 1), (4, 9, 0)]
)
def test_a_full_row_lowers_the_ceiling_and_asks_nothing(flying, box, now):
    table = battle()
    table.set_dial("Red", "altitude", flying)
    table.mark("Red", f"hull-{box}")
    assert (table.dials("Red")["altitude"], table.pending) == (now, [])


def test_the_last_row_crashes_the_ship():
    table = battle()
    table.mark("Red", "hull-10")
    table.next_turn(dice="")
    assert table.losses == ["Red"]


def test_a_gun_fires_its_whole_rate_once_a_turn():
    table = battle()
    table.attack("Red", "Blue", 2, "hotchkiss-6", dice="3 2 1  1")
    assert table.damage("Blue") == {"hull": 1}
    assert table.firing("Red", "Navy", 2) == ["heavy-gun"]
    with refused():
        table.attack("Red", "Navy", 2, "hotchkiss-6 shots=1")
    table.next_turn()
    assert table.firing("Red", "Navy", 2) == ["heavy-gun", "hotchkiss-6"]


def test_shots_may_be_split_among_phases_and_targets():
    table = battle()
    table.attack("Red", "Blue", 2, "hotchkiss-6 shots=1", dice="1")
    with refused():
        table.attack("Red", "Navy", 2, "hotchkiss-6 shots=3")
    table.attack("Red", "Navy", 2, "hotchkiss-6", dice="1 1")
    assert "no shots left" in table.held("Red", "Blue", 2)["hotchkiss-6"]
    table.next_turn(dice="")
    assert table.damage("Red") == {}
    table.attack("Red", "Blue", 2, "hotchkiss-6")
    assert table.asked == Asked("3d6")


def test_shots_are_not_saved_for_the_next_turn():
    table = battle()
    table.attack("Red", "Blue", 2, "hotchkiss-6 shots=1", dice="1")
    table.next_turn(dice="")
    table.attack("Red", "Blue", 2, "hotchkiss-6", dice="1 1 1")


@pytest.mark.parametrize("gun", ["rod-gun", "rogue-gun", "lob-gun", "long-gun-8"])
def test_a_great_gun_fires_every_other_turn(gun):
    table = battle(SHIP | {"hull": 6, "systems": [f"{gun} F"]})
    table.attack("Red", "Blue", 2, dice="1")
    assert table.firing("Red", "Blue", 2) == []
    table.next_turn()
    assert "reloading" in table.held("Red", "Blue", 2)[gun]
    table.next_turn()
    assert table.firing("Red", "Blue", 2) == [gun]


def test_the_owner_chooses_the_gun_to_lose_and_it_stops_at_once():
    table = battle()
    table.attack("Red", "Blue", 2, "heavy-gun")
    table.roll("3 5")
    assert table.asked == Asked(options=("heavy-gun", "hotchkiss-6"))
    table.choose("heavy-gun")
    assert table.firing("Blue", "Red", 2) == ["hotchkiss-6"]


def test_dice_that_were_handed_over_are_still_rolled_after_a_choice():
    table = battle()
    table.attack("Red", "Blue", 2, "hotchkiss-6")
    table.roll("3 3 1  5")
    table.roll_for_me()
    table.choose("heavy-gun")
    assert (table.pending, len(table.logged_dice[0][1])) == ([], 5)


def test_the_only_gun_that_bears_is_lost_unasked():
    table = battle()
    table.attack("Red", "Blue", 2, "heavy-gun", side="A", dice="3 5")
    assert table.damage("Blue") == {"out": ["hotchkiss-6"]}


def test_a_gun_fires_until_its_last_gunner_is_lost():
    table = battle()
    table.mark("Red", "gunners-1")
    assert table.firing("Red", "Blue", 2) == ["heavy-gun", "hotchkiss-6"]
    table.mark("Red", "gunners-2")
    assert table.firing("Red", "Blue", 2) == ["hotchkiss-6"]


def test_a_turn_mends_nothing():
    table = battle()
    table.mark("Red", "hull-1", "fire-1", "deck-1")
    with refused():
        table.send_parties("Red", "fire", 1)
    table.attack("Red", "Blue", 2, "hotchkiss-6 shots=1", dice="1")
    table.next_turn(dice="")
    assert table.damage("Red") == {"hull": 1, "deck": 1, "out": ["fire"]}
