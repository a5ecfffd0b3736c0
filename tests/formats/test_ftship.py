"""ftShipBuilder's ships, fleets, presets and share codes, in and out."""

import json
from pathlib import Path

import pytest
import yaml

from designer.formats.ftship import names, share_codes
from tests.support.lz_packing import packed

DRIVES = [{"name": "drive", "thrust": 2, "id": "d"}, {"name": "ftl", "id": "f"}]
BARE = 100 + 40 + 20 + 20  # basic hull, 20 boxes, thrust 2 and FTL


def theirs(*systems, **keys):
    hull = {"points": 20, "rows": 4, "stealth": "0", "streamlining": "none"}
    ship = {"name": "Petrel", "class": "Cruiser", "mass": 100, "hull": hull, "armour": []}
    return ship | {"systems": [*DRIVES, *systems]} | keys


def ours(*systems, **keys):
    design = {"game": "full-thrust", "name": "Petrel", "mass": 100, "hull": 20, "thrust": 2}
    return design | {"systems": list(systems)} | keys


def weapon(name, left, arcs, **keys):
    return {"name": name, "leftArc": left, "numArcs": arcs, **keys}


def figures(result):
    return [
        (d["cost"], d["loaded_cost"], d["mass"]["used"], d["figures"])
        for d in result.json["designs"]
    ]


def said(result, rule):
    return [f["message"] for f in result.json["findings"] if f["rule"] == rule]


@pytest.fixture
def check(hullbox, write):
    return lambda data: hullbox("check", write("in.json", json.dumps(data, indent=1)), "--json")


@pytest.fixture
def as_yaml(hullbox, write):
    def convert(data):
        done = hullbox("export", write("in.json", json.dumps(data)), "--to", "yaml", "-o", "y")
        assert done.status == 0, done.err
        return yaml.safe_load(Path("y/in.yaml").read_text("utf-8"))

    return convert


@pytest.fixture
def export(hullbox, write):
    return lambda data: hullbox("export", write("a.yaml", data), "--to", "ftship", "-o", "out")


def exported():
    return json.loads(Path("out/a.json").read_text("utf-8"))


def test_a_ship_becomes_a_tidy_design(as_yaml):
    ship = theirs(
        {"name": "fireControl", "id": "a"},
        {"name": "fireControl", "advanced": False, "id": "b"},
        {"name": "sensors", "advanced": True},
        {"name": "magazine", "capacity": 2, "modifier": "er", "id": "m"},
        armour=[[3, 0], [1, 2]],
        weapons=[
            weapon("beam", "F", 6, **{"class": 1}),
            weapon("graser", "AP", 3, heavy=True, highIntensity=True, **{"class": 1}),
            {"name": "mkp"},
        ],
        ordnance=[weapon("salvoLauncher", "F", 3, magazine="m"), {"name": "salvo"}],
        notes="Built for the long watch.",
        uuid="0",
        layout={"blocks": {}},
    )
    assert as_yaml(ship) == {
        "format": 1,
        "game": "full-thrust",
        "name": "Petrel",
        "edition": "continuum",
        "type": "Cruiser",
        "mass": 100,
        "hull": 20,
        "armour": [3, 1],
        "regenerating": [0, 2],
        "thrust": 2,
        "notes": "Built for the long watch.",
        "systems": [
            "2x fire-control",
            "sensors-2",
            "magazine mass=6 er",
            "beam-1",
            "heavy-graser-1 AP FP F high-intensity",
            "mkp F",
            "salvo-launcher F FS AS",
            "salvo-rack FP F FS",
        ],
    }


def test_a_ship_without_drives_has_none(as_yaml):
    design = as_yaml(theirs(systems=[]))
    assert design["ftl"] in (False, "no")
    assert "thrust" not in design


def test_ids_join_launchers_to_magazines_and_weapons_to_turrets(as_yaml):
    ship = theirs(
        {"name": "magazine", "capacity": 1, "id": "m1"},
        {"name": "magazine", "capacity": 2, "id": "m2"},
        weapon("turret", "F", 2, weapons=[]),
        weapon("turret", "AP", 5, weapons=["w"]),
        weapons=[weapon("fusion", "F", 1, id="w")],
        ordnance=[weapon("salvoLauncher", "FP", 3, magazine="m2")],
    )
    assert as_yaml(ship)["systems"][-2:] == [
        "fusion-array F turret=2",
        "salvo-launcher FP F FS magazine=2",
    ]


def test_ids_that_lead_nowhere_are_reported(check):
    result = check(
        theirs(
            {"name": "magazine", "capacity": 1, "id": "m"},
            weapon("turret", "F", 2, weapons=["gone"]),
            ordnance=[weapon("salvoLauncher", "FP", 3, magazine="lost")],
        )
    )
    assert result.status == 1
    assert {"no-magazine", "no-weapon"} <= set(result.rules)


CARRIER = theirs(
    {"name": "hangar", "id": "h"},
    {"name": "gunboatRack", "id": "r"},
    fighters=[{"type": "multiRole", "mods": ["longRange", "robot"], "hangar": "h"}],
    gunboatSquadrons=[
        {"rack": "r", "boats": [{"type": "kGun"}] * 2, "protection": "heavy", "ecm": 2},
        {"boats": ["pointDefense"], "mods": ["ftl"]},
    ],
)
CRAFT = (30 + 6 - 6) + (24 + 12 + 6) + (9 + 6)


def test_fighters_and_gunboats_are_loadout(check):
    assert figures(check(CARRIER))[0][:2] == (BARE + 27, BARE + 27 + CRAFT)


@pytest.mark.parametrize("stored", [BARE + 27, BARE + 27 + CRAFT])
def test_the_stored_price_may_count_the_craft_or_not(check, stored):
    assert "stated-cost" not in check(CARRIER | {"points": stored}).rules


def test_any_other_stored_price_is_a_warning_with_both_figures(check):
    result = check(theirs(points=177))
    (message,) = said(result, "stated-cost")
    assert result.status == 0
    assert "177" in message
    assert str(BARE) in message


def test_every_unknown_system_is_named_in_one_run(hullbox, write):
    first = theirs({"name": "warpSail"}, weapons=[{"name": "bean"}], fighters=[{"type": "ghost"}])
    text = json.dumps({"name": "Odd", "ships": [first, theirs({"name": "kite"})]}, indent=1)
    result = hullbox("check", write("in.json", text))
    output, lines = result.out + result.err, text.splitlines()
    assert result.status == 2
    assert 'Did you mean "beam"?' in output
    for name in ("warpSail", "bean", "ghost", "kite"):
        line = next(n for n, each in enumerate(lines, start=1) if name in each)
        assert f'"{name}"' in output
        assert f"in.json:{line}:" in output


def test_a_key_with_no_rule_is_a_warning(check):
    result = check(theirs({"name": "holofield", "overcharged": True, "x": 4, "spare": False}))
    (message,) = said(result, "ignored-key")
    assert '"overcharged" of holofield' in message


def test_illegal_arc_counts_are_reported_and_not_mended(check):
    result = check(theirs(weapons=[weapon("beam", "F", 4, **{"class": 2})]))
    assert result.status == 1
    assert "4 arcs" in said(result, "bad-arcs")[0]


@pytest.mark.parametrize(
    ("ship", "word"),
    [
        (theirs(7), "object"),
        (theirs({"name": ["pds"]}), "a list"),
        (theirs({"id": "x"}), "name"),
        (theirs({"name": "drive", "thrust": 1}), "second"),
        (theirs({"name": "bay", "type": "brig", "capacity": 1}), "brig"),
        (theirs({"name": "bay", "type": "cargo"}), "capacity"),
        (theirs({"name": "magazine", "capacity": -1}), "capacity"),
        (theirs({"name": "screen", "area": "perhaps"}), "perhaps"),
        (theirs(weapon("fusion", "UP", 1)), "UP"),
        (theirs(weapon("fusion", "F", 7)), "numArcs"),
        (theirs({"name": "fusion", "leftArc": "F"}), "numArcs"),
        (theirs(weapon("beam", "F", 1, **{"class": 9})), "size 9"),
        (theirs(armour=[[1, 2, 3]]), "pair"),
        (theirs(armour=[["thick", 0]]), "thick"),
        (theirs(hull=4), "hull"),
        (theirs(mass=None), "mass"),
        (theirs(fighters=[{"mods": ["shiny"]}]), "shiny"),
        (theirs(gunboatSquadrons=[{"boats": [{"type": "oar"}]}]), "oar"),
        (theirs(*[{"name": "pds"}] * 1000), "1,000"),
        ({"name": "Odd", "ships": [theirs(), "raft"]}, "raft"),
    ],
)
def test_a_malformed_ship_is_explained(check, ship, word):
    result = check(ship)
    assert result.status == 2
    assert any(word in finding["message"] for finding in result.json["findings"])


def test_repeated_and_missing_names_are_told_apart(as_yaml):
    ships = [theirs(), theirs(name="PETREL"), theirs(name=""), theirs(name=None, **{"class": None})]
    fleet = as_yaml({"ships": ships})
    assert fleet["name"] == "in"
    assert [ship["name"] for ship in fleet["ships"]] == ["Petrel", "PETREL (2)", "Cruiser", "Ship"]


def test_the_fleets_of_a_preset_list_share_no_ids(check, hullbox):
    titles = ("North Reach", "North Rim", "North Rim", "Nadir")
    result = check([{"name": title, "ships": [theirs()]} for title in titles])
    assert len(result.json["fleets"]) == 4
    assert "duplicate-id" not in result.rules
    assert hullbox("export", "in.json", "--to", "yaml", "-o", "y").status == 0
    assert figures(hullbox("check", "y", "--json")) == figures(result)


@pytest.mark.parametrize(
    "data", [{"name": "Mine", "mass": 20, "hull": 6, "systems": ["pds"]}, {"ships": ["a.yaml"]}]
)
def test_a_hullbox_file_without_its_game_is_not_taken_for_theirs(hullbox, write, data):
    assert "which game" in said(hullbox("check", write("a.yaml", data), "--json"), "missing-key")[0]


def test_editing_leaves_their_file_alone(hullbox, write):
    text = json.dumps(theirs())
    assert hullbox("add", write("in.json", text), "pds").status == 2
    assert Path("in.json").read_text("utf-8") == text


@pytest.mark.parametrize(
    "saved",
    [
        lambda code: code + "\n",
        lambda code: "\n".join(code[n : n + 60] for n in range(0, len(code), 60)),
        lambda code: code.replace("+", " "),
        lambda code: "https://example.org/?ship=" + code.replace("+", "%2B"),
    ],
)
def test_a_share_code_is_its_ship(hullbox, write, check, saved):
    ship = CARRIER | {"name": "Pétrel 🚀", "flawed": False}
    result = hullbox("check", write("code.txt", saved(packed(ship))), "--json")
    assert figures(result) == figures(check(ship))
    assert result.json["designs"][0]["name"] == "Pétrel 🚀"


@pytest.mark.parametrize(
    ("code", "rule"),
    [
        (packed(CARRIER)[:150], "bad-share-code"),
        ("N4" + "z$" * 40, "bad-share-code"),
        ("N4" + "A" * share_codes.CODE_LETTERS, "too-large"),
        ("Just some words", "bad-file"),
    ],
    ids=["cut off", "damaged", "too long", "no code"],
)
def test_a_bad_share_code_is_explained(hullbox, write, code, rule):
    result = hullbox("check", write("code.txt", code), "--json")
    assert (result.status, result.rules) == (2, [rule])


def test_a_share_code_may_not_unpack_without_bound(hullbox, write, monkeypatch):
    monkeypatch.setattr(share_codes, "JSON_LETTERS", 1000)
    code = packed(theirs(notes="a" * 2000))
    assert hullbox("check", write("code.txt", code), "--json").rules == ["too-large"]


def every_entry():
    """Each system in the table, once for each value of each of its keys."""
    counts = {"any": 3, "three": 3}
    for kind in names.KINDS:
        entry = {"name": kind.theirs, **kind.when}
        if kind.arcs in counts:
            entry |= {"leftArc": "AP", "numArcs": 1 if kind.ours == "k-gun" else 3}
        entry |= {k.key: 2 for k in kind.keys if isinstance(k, names.Quantity) and k.key != "ratio"}
        yield kind, entry
        for choice in (key for key in kind.keys if isinstance(key, names.Choice)):
            yield from ((kind, entry | {choice.key: v}) for v, word in choice.words.items() if word)


def test_every_system_and_option_survives_a_round_trip(hullbox, check):
    stores = [{"name": name, "capacity": 2} for name in ("magazine", "boardingTorpedoMagazine")]
    # The rule book lets only a heavy graser be high-intensity.
    entries = [(k, e) for k, e in every_entry() if e.get("heavy") or not e.get("highIntensity")]
    ships = [theirs(*stores, entry, name=f"S{n}", mass=200) for n, (_, entry) in enumerate(entries)]
    before = check({"name": "All", "ships": ships})
    assert set(before.faults) == {"unused-mass"}
    assert hullbox("export", "in.json", "--to", "yaml", "-o", "y").status == 0
    assert hullbox("export", "y/in.yaml", "--to", "ftship", "-o", "j").status == 0
    after = hullbox("check", "j/in.json", "--json")
    assert figures(after) == figures(before)
    assert set(after.faults) == {"unused-mass", "stated-cost"}
    assert all("departs from the rule book" in each for each in said(after, "stated-cost"))
    written = json.loads(Path("j/in.json").read_text("utf-8"))["ships"]
    for (kind, entry), ship in zip(entries, written, strict=True):
        assert entry.items() <= ship[kind.section][-1].items()


def test_structure_and_craft_survive_a_round_trip(hullbox, export):
    design = ours(
        "fighter-bay",
        "gunboat-rack",
        "tug tows=15",
        "cargo capacity=5 ratio=0.5",
        "passengers mass=2",
        "turret F FS AS",
        "needle-beam F turret=1",
        edition="continuum",
        hull_rows=5,
        armour=[2, 1],
        regenerating=[0, 0, 1],
        stealth=1,
        streamlining="partial",
        orientation="beta",
        loadout=["fighters type=multi-role long-range", "gunboats rocket=2 ads=1 screened ecm=1"],
        **dict.fromkeys(("civilian", "advanced_drive", "advanced_ftl"), True),
    )
    assert export(design).status == 0
    before, after = (hullbox("check", name, "--json") for name in ("a.yaml", "out/a.json"))
    assert (figures(after), after.faults) == (figures(before), ["unused-mass"])
    ship, (_, loaded, _, stats) = exported(), figures(before)[0]
    assert ship["points"] == loaded
    assert ship["cpv"] == stats["cpv"] + (60 + 66 + 18)  # the wing as ftLibShip counts it
    assert ship["orientation"] == "beta"
    assert ship["fighters"][0]["hangar"] == ship["systems"][2]["id"]
    assert ship["gunboatSquadrons"][0]["rack"] == ship["systems"][3]["id"]


def test_a_fleet_book_ship_is_written_if_its_price_holds(hullbox, export):
    systems = ("graser-1 F", "graser-1 F no-rerolls", "missile", "screen-2", "fighter-bay")
    assert export(ours(*systems, loadout=["fighters type=fast"])).status == 0
    ship = exported()
    assert [(w["heavy"], w["highIntensity"]) for w in ship["weapons"]] == [(1, 1), (1, 0)]
    assert (ship["fighters"][0]["type"], ship["fighters"][0]["mods"]) == ("standard", ["fast"])
    before, after = (hullbox("check", name, "--json") for name in ("a.yaml", "out/a.json"))
    assert figures(after) == figures(before)


def test_a_kravak_drive_is_written_as_advanced(export):
    assert export(ours("k-gun-1", faction="kravak")).status == 0
    assert exported()["systems"][0]["advanced"] is True


def fleet_of(design, **entry):
    ships = [{"design": "Petrel", "name": "Shearwater", **entry}]
    return {"game": "full-thrust", "name": "Patrol", "designs": [design], "ships": ships}


def test_a_ship_is_written_with_its_own_name_and_salvoes(export):
    design = ours("salvo-launcher FP F FS", "magazine mass=6")
    assert export(fleet_of(design, loadout=["2x salvo er"])).status == 0
    (ship,) = exported()["ships"]
    assert (exported()["name"], ship["name"], ship["class"]) == ("Patrol", "Shearwater", "Petrel")
    assert {"capacity": 2, "modifier": "er"}.items() <= ship["systems"][-1].items()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (ours("labs mass=2"), ["labs"]),
        (ours("stinger FP F FS", faction="savasku", thrust=0), ["stinger", "drive node"]),
        (ours("alc-1", rules=["arc-lightning"]), ["alc-1"]),
        (ours("pds", rules=[{"name": "Club", "systems": {"pds": {"cost": 1}}}]), ["of Club"]),
        (ours("beam-3 F A"), ["beam-3", "gap"]),
        (ours("beam-5 F"), ["Make it 4 or less"]),
        (ours("screen-3"), ["screen-3"]),
        (ours("submunition F"), ["submunition"]),
        (ours("magazine mass=5"), ["magazine mass=5"]),
        (ours("magazine mass=5", loadout=["salvo", "salvo er"]), ["mixed"]),
        (ours("craft-bay carries=2", loadout=["small-craft mass=2"]), ["small-craft"]),
        (ours("craft-bay carries=2"), ["CPV"]),
        (ours("sensors-1"), ["from 195 to 188", "Sensors"]),
        (ours(streamlining="full"), ["from 220 to 180", "Streamlining"]),
        (ours("fighter-bay", loadout=["fighters heavy"]), ["Fighters"]),
        (ours(mass=400, hull=40), ["5 to 300"]),
        (ours(list_price=99, stated={"crew": 9}), ["list_price", "stated"]),
        (fleet_of(ours(), damage={"hull": 3}), ["damage to Shearwater"]),
        (fleet_of(ours(), free=True), ["Shearwater as a free ship"]),
    ],
)
def test_what_the_format_cannot_hold_is_refused_by_name(export, data, words):
    result = export(data)
    assert result.status == 2
    assert not Path("out/a.json").exists()
    for word in ("cannot-export", *words):
        assert word in " ".join(result.err.split())
