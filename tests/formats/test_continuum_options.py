"""Continuum's rarer systems and options, on their way to ftShipBuilder and from FleetManager."""

import json

import pytest
import yaml

SHIP = {"game": "full-thrust", "edition": "continuum", "name": "T", "mass": 100, "hull": 30}
BARE_COST = 100 + 60 + 20
AHEAD = {"arcs": ["F"]}


def carrying(group, **keys):
    return {"systems": ["fighter-bay"], "loadout": [group], **keys}


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        (carrying("fighters cannon"), "no place for cannon"),
        (carrying("fighters type=light-missile"), "no place for light-missile"),
        (carrying("fighters kinetic", edition="cross-dimensions"), "no place for kinetic"),
        ({"systems": ["pulse-torpedo-2 F"], "edition": "cross-dimensions"}, "no place for class 2"),
        ({"systems": ["k-gun-2 F flak"]}, "no place for flak"),
        ({"systems": ["pulse-torpedo F overload"]}, "no place for overload"),
        ({"systems": ["pulse-torpedo F range=variable"]}, "no place for variable"),
        ({"systems": ["beam-5 F"]}, '"beam-5 F"'),
        ({"systems": ["gravitic-gun-4 F"]}, '"gravitic-gun-4 F"'),
        ({"systems": ["tuffley-cloak"]}, "the tuffley-cloak"),
        ({"systems": ["dummy-marker"]}, "the dummy-marker"),
        ({"systems": ["shipyard mass=5"]}, "the shipyard"),
        ({"systems": ["jump-gate moves=20"]}, "the jump-gate"),
    ],
)
def test_what_ftshipbuilder_lacks_is_refused_by_name(hullbox, write, keys, named):
    result = hullbox("export", write("t.yaml", SHIP | {"thrust": 0} | keys), "--to", "ftship")
    assert result.status == 2
    assert named in result.err
    assert "continuum" not in result.err.lower()


@pytest.mark.parametrize(
    ("system", "entry", "points"),
    [
        ({"type": "kgun", "class": 2, "flak": "yes", **AHEAD}, "k-gun-2 F flak", 14),
        ({"type": "kgun", "class": 1, "flak": "yes"}, "k-gun-1", 8),
        ({"type": "pulse_torpedo", "range": "variable", **AHEAD}, "pulse-torpedo F variable", 40),
        ({"type": "cloak"}, "tuffley-cloak", 100),
    ],
)
def test_fleet_managers_options_need_no_house_rule(hullbox, write, tmp_path, system, entry, points):
    design = {"ruleset": "ftpc", "name": "Tern", "tmf": 100, "hull_boxes": 30, "ftl": True}
    design["systems"] = [{"uid": "s1", **system}]
    write("a.FTDesign", json.dumps({"schema_version": 2, "kind": "FTDesign", "design": design}))
    (file,) = hullbox("import", "a.FTDesign", "-o", "out", "--json").json["files"]
    keys = yaml.safe_load((tmp_path / file["file"]).read_text("utf-8"))
    assert (keys["systems"], keys.get("rules")) == ([entry], None)
    assert hullbox("check", "out", "--json").json["designs"][0]["cost"] == BARE_COST + points


def test_a_design_with_the_house_rules_of_an_earlier_import_keeps_its_price(hullbox, write):
    systems = {
        "k-gun": {"options": {"flak": False}, "cost": "mass * 4 + (2 if flak and size > 1 else 0)"},
        "pulse-torpedo": {
            "options": {"range": ["standard", "short", "long", "variable"], "overload": False},
            "mass": '2 + (arcs > 1) if range == "short" '
            'else 3 + arcs if range == "standard" else 6 + 2 * arcs',
            "cost": 'mass * (5 if range == "variable" else 3 + overload)',
        },
        "tuffley-cloak": {"mass": "max(1, round(ship.mass * 0.1))", "cost": "mass * 10"},
    }
    rules = [{"name": kind, "systems": {kind: rule}} for kind, rule in systems.items()]
    fitted = [
        "k-gun-2 F flak",
        "pulse-torpedo F variable",
        "pulse-torpedo F overload",
        "tuffley-cloak",
    ]
    keys = SHIP | {"thrust": 0, "rules": rules, "systems": fitted}
    result = hullbox("check", write("t.yaml", keys), "--json")
    assert result.status == 0
    assert result.json["designs"][0]["cost"] == BARE_COST + 14 + 40 + 16 + 100
