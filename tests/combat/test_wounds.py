"""Each change to a ship's record is reported, with its numbers."""

import pytest

from designer.combat.choices import least_valuable
from designer.combat.events import Common
from designer.combat.wounds import Wounds
from tests.support.table import fleet_of

SHIP = {"mass": 60, "hull": 12, "systems": ["pds", "magazine mass=6"]}  # of three salvos


@pytest.fixture
def wounds():
    red = SHIP | {"damage": {"hull": 2, "spent": {"salvo": 1}}}
    return Wounds(fleet_of("full-thrust", 0, {"Red": red}, {}).ships[0])


def reported(wounds):
    return [(event.kind, event.name, event.amount) for event in wounds.events]


def test_a_track_that_the_ship_lacks_takes_nothing(wounds):
    assert (wounds.mark("shield", 2), wounds.events) == (0, [])


def test_marks_and_spending_say_how_much_is_left(wounds):
    wounds.mark("hull", 3)
    wounds.spend("salvo", [2])
    assert reported(wounds) == [("marked", "hull", 3), ("spent", "salvo", 1)]
    assert [event.fields["left"] for event in wounds.events] == [12 - 2 - 3, 3 - 1 - 1]


def test_a_loss_and_its_repair_are_each_of_one_box(wounds):
    wounds.lose("pds")
    wounds.mend("out", "pds", 1, Common.NO_LONGER_OUT, systems=["pds"])
    assert reported(wounds) == [("lost", "pds", 1), ("mended", "pds", 1)]
    assert wounds.damage.out == ()


def test_the_first_part_that_works_is_the_one_to_go(wounds):
    wounds.lose("array", part=3)
    wounds.lose("array")
    assert wounds.damage.marks("out", "array") == {1, 3}


def test_an_authors_words_are_passed_on(wounds):
    wounds.tell("the blaze goes on")
    assert [event.text for event in wounds.events] == ["The blaze goes on."]


def test_a_weapon_of_unknown_worth_is_kept_longest():
    lance = {"name": "Lance", "range": 9, "acc": "4+", "banks": ["G"]}
    red = {"hull": 4, "engines": 4, "batteries": [lance]}
    ship = fleet_of("starmada", 0, {"Red": red}, {}).ships[0]
    assert least_valuable(["relic", "lance"], ship) == "lance"
