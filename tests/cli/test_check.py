import json

import pytest

from tests.support.ships import EXAMPLES, LANCER, Checked, fleet_of


def test_a_legal_design_is_priced_and_its_ledger_adds_up(hullbox, write, cruiser):
    result = hullbox("check", write("a.yaml", cruiser), "--json")
    (design,) = result.json["designs"]
    assert (result.status, result.rules) == (0, [])
    assert design["mass"] == {"used": 60, "limit": 60}
    assert design["cost"] == sum(line["cost"] for line in design["ledger"]) == 202


@pytest.mark.parametrize("game", EXAMPLES)
def test_every_games_ledger_adds_up(game):
    ship = Checked(EXAMPLES[game])
    assert ship.errors == set()
    assert sum(line["cost"] for line in ship["ledger"]) == ship["computed_cost"]
    if ship["mass"]:
        assert sum(line["mass"] for line in ship["ledger"]) == ship["mass"]["used"]


@pytest.mark.parametrize(
    ("changes", "status", "rules"),
    [
        ({"budget": 202}, 0, []),
        ({"budget": 201}, 1, ["over-budget"]),
        ({"armour": 3}, 0, ["unused-mass"]),
        ({"armour": 5}, 1, ["over-mass"]),
        ({"armour": "thick"}, 2, ["bad-value"]),
    ],
)
def test_the_exit_status_says_how_bad_it_is(hullbox, write, cruiser, changes, status, rules):
    result = hullbox("check", write("a.yaml", cruiser | changes), "--json")
    assert (result.status, result.rules, result.json["ok"]) == (status, rules, status == 0)


def test_a_finding_has_its_place_rule_and_suggestion(hullbox, write, cruiser):
    cruiser["systems"][2] = "3x pdds"
    result = hullbox("check", write("a.yaml", cruiser))
    assert 'a.yaml:10:3: error: no system called "pdds". Did you mean "pds"?' in result.err
    assert "[unknown-system]" in result.err


def test_every_fault_in_a_folder_is_reported_in_one_run(hullbox, write, cruiser):
    write("in/a.yaml", "name: [")
    write("in/deep/b.yaml", cruiser | {"hull": 2, "systems": ["beam-2 F"], "budget": 1})
    write("in/z.json", json.dumps(cruiser | {"name": "Last"}))
    result = hullbox("check", "in", "--json")
    assert result.status == 2
    assert {"low-hull", "bad-arcs", "over-budget"} < set(result.rules)
    assert [design["name"] for design in result.json["designs"]] == ["Trial", "Last"]


@pytest.mark.parametrize(("limit", "rules"), [(404, []), (403, ["over-limit"])])
def test_a_fleet_may_cost_its_limit_and_free_ships_are_extra(hullbox, write, cruiser, limit, rules):
    fleet = fleet_of(cruiser, {"count": 2}, {"name": "Gift", "free": True}, limit=limit)
    result = hullbox("check", write("f.yaml", fleet), "--json")
    (fleet,) = result.json["fleets"]
    assert (result.rules, fleet["cost"]) == (rules, 404)
    assert [ship["name"] for ship in fleet["ships"]] == ["Trial 1", "Trial 2", "Gift"]
    assert len({ship["id"] for ship in fleet["ships"]}) == 3


def test_a_designs_path_starts_from_its_fleet(hullbox, write, cruiser):
    write("club/designs/a.yaml", cruiser)
    fleet = {"game": "full-thrust", "name": "F", "ships": [{"design": "../designs/a.yaml"}]}
    result = hullbox("check", write("club/fleets/f.yaml", fleet), "--json")
    assert result.json["fleets"][0]["cost"] == 202


@pytest.mark.parametrize(
    ("ships", "rule"),
    [
        ([{"id": "A1"}, {"id": "a1"}], "duplicate-id"),
        ([{"damage": {"hull": 19}}], "over-damage"),
    ],
)
def test_a_fleets_own_faults(cruiser, ships, rule):
    assert [each["rule"] for each in Checked(fleet_of(cruiser, *ships)).findings] == [rule]


def test_damage_belongs_to_one_ship(cruiser):
    fleet = fleet_of(cruiser, {"damage": {"drive": 1}}, {}, {"damage": {"hull": 18}})
    ships = Checked(fleet).json["fleets"][0]["ships"]
    assert [ship["figures"]["thrust"] for ship in ships[:2]] == [2, 4]
    assert [ship["destroyed"] for ship in ships] == [False, False, True]


def test_against_lists_only_the_prices_that_moved(hullbox, write, cruiser):
    files = write("a.yaml", cruiser), write("b.yaml", LANCER)
    write("old.json", hullbox("check", *files, "--json").out)
    write("a.yaml", cruiser | {"armour": 1})
    result = hullbox("check", *files, "--against", "old.json")
    (line,) = (line for line in result.out.splitlines() if "202" in line)
    assert "Trial" in line
    assert "196" in line


def test_show_gives_the_ledger_with_its_working(hullbox, write, cruiser):
    result = hullbox("show", write("a.yaml", cruiser))
    assert result.status == 0
    assert "60 × 4 × 0.05" in result.out
    assert "202" in result.out
