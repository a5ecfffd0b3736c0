import pytest

from tests.support.ships import LANCER, Checked, boxes, drawn, words


def shields(*sides):
    return dict(zip(("front", "left", "right", "rear"), sides, strict=True))


RAIDER = LANCER | {
    "faction": "talon",
    "shields": shields(8, 5, 5, 3),
    "systems": ["disruptor-2 F", "missile F L R", "afterburner"],
}


@pytest.mark.parametrize(
    ("ship", "size", "penalties", "criticals"),
    [
        (LANCER, 2, "00", []),
        (LANCER, 5, "00111", [3]),
        (LANCER, 8, "00111222", [5]),
        (LANCER, 12, "001112223334", [5]),
        (RAIDER, 2, "00", [2]),
        (RAIDER, 6, "001122", [3, 5]),
        (RAIDER, 9, "001122233", [5, 7]),
        (RAIDER, 14, "00112223334445", [8, 10]),
    ],
)
def test_the_factions_formula_lays_out_the_hull(ship, size, penalties, criticals):
    hull = Checked(ship, hull=size)["tracks"]["hull"]
    assert hull["labels"] == [int(each) for each in penalties]
    assert list(hull["marks"].get("crit", [])) == criticals


def test_a_hull_that_is_written_out_equals_the_formulas():
    written, counted = Checked(LANCER, hull="0 0 1 1 1c 2 2 2"), Checked(LANCER)
    assert written.findings == []
    assert (written["tracks"], written["cost"]) == (counted["tracks"], counted["cost"])


def test_a_wrong_hull_is_told_what_the_formula_expects():
    (finding,) = Checked(LANCER, hull="0 0 1c 1 1 2 2 2").findings
    assert finding["rule"] == "crit-pattern"
    assert "5" in finding["message"]


@pytest.mark.parametrize(
    ("ship", "changes", "rule"),
    [
        (LANCER, {"hull": "0 0 0 1 1c 2 2 2"}, "power-pattern"),
        (RAIDER, {"hull": "0 0 1 1c 2 2"}, "crit-pattern"),
        (LANCER, {"shields": shields(6, 5, 4, 3)}, "shield-pattern"),
        (LANCER, {"shields": shields(4, 5, 5, 3)}, "shield-pattern"),
        (LANCER, {"shields": shields(6, 4, 4, 5)}, "shield-pattern"),
        (LANCER, {"curve": ["3-3-2", "2-2-1", "4-1-1"]}, "power-curve"),
        (LANCER, {"curve": ["1-3-1", "2-2-2", "3-1-1"]}, "power-curve"),
        (LANCER, {"curve": ["5-3-2", "6-2-1", "7-1-1"]}, "power-curve"),
        (LANCER, {"systems": ["phaser F L R A"]}, "bad-arcs"),
        (LANCER, {"systems": ["torpedo"]}, "bad-arcs"),
        (LANCER, {"systems": ["afterburner"]}, "not-allowed"),
        (RAIDER, {"systems": ["wave-motion-gun F"]}, "not-allowed"),
    ],
)
def test_a_broken_rule_is_named(ship, changes, rule):
    assert Checked(ship, **changes).errors == {rule}


@pytest.mark.parametrize(
    ("ship", "sides", "odd"),
    [
        (LANCER, (6, 4, 4, 4), False),
        (LANCER, (7, 4, 4, 4), True),
        (LANCER, (6, 6, 6, 2), True),
        (RAIDER, (6, 5, 5, 4), False),
        (RAIDER, (6, 5, 5, 5), True),
        (RAIDER, (5, 5, 5, 1), True),
    ],
)
def test_shield_shape_is_only_a_warning(ship, sides, odd):
    result = Checked(ship, shields=shields(*sides))
    assert (result.errors, result.warnings) == (set(), {"shield-shape"} if odd else set())


@pytest.mark.parametrize(
    "better",
    [
        {"hull": 10},
        {"hull": "0 0 1 1 1 2 2 2"},
        {"hull": "0 0 0 0 0c 1 1 1"},
        {"shields": shields(7, 6, 6, 4)},
        {"curve": ["2-4-2", "3-3-2", "4-2-1", "5-1-1"]},
        {"curve": ["1-4-1", "2-3-1", "3-2-0", "4-1-0"]},
        {"systems": ["phaser-3 F L", "phaser-2 F R", "torpedo F", "battery"]},
        {"systems": ["phaser-2 F L", "phaser-2 F R", "torpedo F L R", "battery"]},
        {"systems": [*LANCER["systems"], "battery"]},
    ],
    ids=str,
)
def test_anything_better_costs_more(better):
    assert Checked(LANCER, **better)["cost"] > Checked(LANCER)["cost"]


def test_the_ledger_has_the_pattern_and_turning_but_no_mass():
    ship = Checked(LANCER)
    items = " ".join(line["item"] for line in ship["ledger"]).lower()
    assert ship["mass"] is None
    assert "pattern" in items
    assert "turning" in items


def test_each_side_has_its_own_shield_boxes():
    (card,) = drawn(LANCER | {"shields": shields(7, 5, 4, 2)}, force=True)
    tracks = [name.rpartition("-")[0] for name in boxes(card)]
    assert [tracks.count(f"shield-{side}") for side in LANCER["shields"]] == [7, 5, 4, 2]


def test_a_card_has_the_tables_of_its_own_weapons_alone():
    text = words(drawn(LANCER)[0]).lower()
    assert [each in text for each in ("phaser", "helm", "disruptor")] == [True, True, False]
