"""Each key and system is described once, and the schema, the catalogue and `set` follow that."""

import json
from functools import cache
from pathlib import Path

import jsonschema
import pytest
import yaml

from designer import Document, games
from designer.fleet.keys import fleet_keys
from designer.reading.templates import TEMPLATE_MODELS
from designer.rules.keys import keys_of
from designer.views.schema import schema
from tests.conftest import ROOT

GAMES = games.names()
SHIPPED = sorted(
    path
    for folder in ("fleets", "templates", "designer/games", "tests/released/format-1")
    for path in (ROOT / folder).rglob("*.yaml")
)


@cache
def validator():
    return jsonschema.Draft202012Validator(json.loads(json.dumps(schema())))


def as_an_editor_reads(text):
    """With JSON's types, and YAML's keys as text."""
    return json.loads(json.dumps(yaml.safe_load(text)))


def starter(game):
    return Document(games.load(game).starter())


def every_key(keys, path=()):
    for key in keys:
        yield (*path, key.name), key
        yield from every_key((*key.parts, *(key.item.parts if key.item else ())), (*path, key.name))


def described(document):
    return {key["key"]: key for key in document.catalogue()["keys"]}


@pytest.mark.parametrize("name", GAMES)
def test_every_key_has_a_line_of_help(name):
    game = games.load(name)
    models = (
        game.rules,
        game.combat_rules.damage.options_model,
        game.combat_rules.weapons.aim_model,
        *TEMPLATE_MODELS.values(),
    )
    keys = [*fleet_keys(game), *(key for model in models for key in keys_of(model))]
    assert [path for path, key in every_key(keys) if not key.help] == []


@pytest.mark.parametrize("name", GAMES)
def test_every_system_and_option_has_help_and_each_example_can_be_read(hullbox, name):
    game = games.load(name)
    stacks = [(role, each) for role in ("faction", "edition") for each in game.shipped(role)]
    stacks += [("rules", each) for each in game.shipped("rule pack")]
    for key, value in stacks or [("type", "Any")]:
        ship = starter(name).set("systems", []).set(key, value)
        offer = ship.catalogue()
        for section in ("systems", "loadout"):
            helps = {each["system"]: [each, *each["option_keys"]] for each in offer[section]}
            assert [n for n, parts in helps.items() if not all(p["help"] for p in parts)] == []
            examples = [form["example"] for each in offer[section] for form in each["forms"]]
            faults = ship.set(section, examples).check().findings
            assert [f for f in faults if f.unreadable or f.rule == "bad-arcs"] == []


def test_keys_are_described_under_the_rules_in_force():
    ship = starter("full-thrust")
    rows = described(ship)["hull_rows"]
    assert (rows["kind"], rows["low"], rows["high"], rows["default"]) == ("whole", 3, 6, 4)
    assert described(ship)["hull"]["choices"] == ["fragile", "weak", "average", "strong", "super"]
    assert not described(ship)["stealth"]["allowed"]
    assert described(ship.set("edition", "continuum"))["stealth"]["allowed"]
    martian = described(starter("sky-galleons").set("faction", "martian"))
    assert (martian["material"]["default"], martian["propulsion"]["required"]) == ("wood", True)
    assert "forced-draught" not in martian["propulsion"]["choices"]
    bigger = starter("starmada").set("rules", [{"most_hull": 50}])
    assert [described(each)["hull"]["high"] for each in (starter("starmada"), bigger)] == [35, 50]


def test_a_house_system_is_described_like_any_other():
    lance = {
        "about": "A long gun",
        "sizes": "1-2",
        "arcs": {"1": "1-3", "2": 1},
        "options": {"rounds": "required", "tip": ["blunt", "sharp"]},
        "about_options": {"rounds": "Shots"},
    }
    ship = starter("full-thrust").set("rules", [{"systems": {"lance": lance}, "forbid": ["pds"]}])
    systems = {each["system"]: each for each in ship.catalogue()["systems"]}
    assert "pds" not in systems
    assert systems["lance"]["help"] == "A long gun"
    assert [(f["size"], f["arcs"]) for f in systems["lance"]["forms"]] == [(1, [1, 2, 3]), (2, [1])]
    rounds, tip = systems["lance"]["option_keys"]
    assert (rounds["kind"], rounds["required"], rounds["help"]) == ("number", True, "Shots")
    assert (tip["choices"], tip["default"]) == (["blunt", "sharp"], "blunt")


@pytest.mark.parametrize("name", GAMES)
def test_what_a_description_offers_is_understood_and_what_it_rules_out_is_not(name):
    ship = starter(name)
    for key in described(ship).values():
        if key["key"] in ("faction", "edition", "format"):
            continue
        for value in [*key["choices"], key["default"]]:
            if value is not None:
                ship.set(key["key"], value)
        if key["kind"] == "whole":
            data = yaml.safe_load(ship.text)
            for value, refused in ((key["low"], False), (key["low"] - 1, True), (10**6, True)):
                text = yaml.safe_dump(data | {key["key"]: value})
                assert any(f.unreadable for f in Document(text).check().findings) == refused, text
                assert validator().is_valid(as_an_editor_reads(text)) != refused, text


def test_the_catalogue_gives_keys_systems_and_help_and_can_be_narrowed(hullbox):
    whole = hullbox("catalogue", "full-thrust").out
    narrow = hullbox("catalogue", "full-thrust", "--faction", "kravak").out
    assert all(
        word in whole for word in ("hull_rows", "3 to 6", "Rows of hull", "stealth", "beam-1")
    )
    assert ("k-gun-1" in narrow, "beam-1" in narrow, "stealth" in narrow) == (True, False, False)
    assert hullbox("catalogue", "full-thrust", "--edition", "nope").status == 2


@pytest.mark.parametrize(
    ("game", "setting", "key", "value"),
    [
        ("full-thrust", "notes=yes, [really]", "notes", "yes, [really]"),
        ("full-thrust", "FTL=off", "ftl", False),
        ("full-thrust", "Armor=1,2", "armour", [1, 2]),
        ("full-thrust", "budget=1,500", "budget", "1,500"),
        ("full-thrust", "waive=low-hull", "waive", ["low-hull"]),
        ("talon", "curve=2-4-2, 3-2-1", "curve", ["2-4-2", "3-2-1"]),
        ("delta-vector", "extra boxes={hull: 1}", "extra_boxes", {"hull": 1}),
        ("starmada", "systems=none", "systems", []),
    ],
)
def test_set_reads_a_value_as_its_key_is_described(hullbox, write, game, setting, key, value):
    assert hullbox("set", write("a.yaml", starter(game).text), setting).status == 0
    assert yaml.safe_load(Path("a.yaml").read_text("utf-8"))[key] == value


def test_set_reaches_into_a_list(hullbox, write):
    hullbox("set", write("a.yaml", starter("starmada").text), "batteries.0.Range=18")
    assert yaml.safe_load(Path("a.yaml").read_text("utf-8"))["batteries"][0]["range"] == 18


def test_the_schema_is_a_schema_that_offers_systems_with_their_help():
    jsonschema.Draft202012Validator.check_schema(validator().schema)
    offered = validator().schema["$defs"]["talon.systems-entry"]["anyOf"]
    assert all(each["description"] for each in offered if "const" in each)
    assert "phaser F" in [each.get("const") for each in offered]


def test_the_schema_accepts_every_shipped_and_released_file():
    refused = [p for p in SHIPPED if not validator().is_valid(as_an_editor_reads(p.read_bytes()))]
    assert refused == []


HEAD = "game: full-thrust\nname: A\nmass: 20\nhull: 6\n"


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "armor: 2",
        HEAD + "notes: 1701",
        HEAD + "Hull Rows: '5'",
        HEAD + "streamlining: no",
        HEAD + "streamlining: Full",
        HEAD + "thrust: 4A\nftl: Off\narmour:",
        HEAD + "systems: pds",
        HEAD + "systems: [{system: beam, size: 1}]",
        HEAD + "armuor: 2",
        HEAD + "hull_rows: 7",
        HEAD + "streamlining: some",
        HEAD + "ftl: maybe",
        HEAD + "curve: [1-2-3]",
        HEAD + "notes: {a: b}",
        HEAD + "systems: [{size: 1}]",
        HEAD + "format: 2",
        HEAD.replace("mass: 20\n", ""),
        HEAD.replace("full-thrust", "Full Thrust").replace("game", "Game"),
        HEAD.replace("full-thrust", "chess"),
        "game: talon\nname: F\nlimit: 1,500\nships: [{design: shrike, damage: {hull: 1, out: []}}]",
        "game: talon\nname: F\nships: [{design: shrike, cuont: 2}]",
        "game: talon\nname: F\nships: [{name: No design}]",
        "game: starmada\nname: F\nships: []\nweapons: [{name: Lance, range: 6}]",
        "game: talon\nname: F\nships: []\nweapons: {Lance: {range: 6}}",
        "kind: rules\ngame: talon\nstructure: {hull: {cost: 3}}",
        "kind: rules\ngame: talon\nstructure: {keel: {cost: 3}}",
        "kind: theme\nink: '#123'",
        "kind: theme\nink: blue",
        "kind: size\nwidth: 50",
    ],
)
def test_the_schema_accepts_just_what_hullbox_understands(text):
    understood = not any(finding.unreadable for finding in Document(text).check().findings)
    assert validator().is_valid(as_an_editor_reads(text)) == understood
