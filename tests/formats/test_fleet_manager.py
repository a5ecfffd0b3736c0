"""FullThrustFleetManager's files, made here to match what its source writes."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from designer.files.tree import plain
from designer.files.zips import zip_files
from designer.reading.foreign import open_foreign_file
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace

FORWARD = ["FS", "F", "FP"]


def design(*systems, **keys):
    numbered = [{"uid": f"s{n}", **each} for n, each in enumerate(systems, start=1)]
    usual = {"schema_version": 2, "id": "abc", "ruleset": "fb", "race": "human", "name": "Tern"}
    return (
        usual | {"tmf": 100, "hull_boxes": 30, "thrust": 2, "ftl": True, "systems": numbered} | keys
    )


def fleet(*ships, **keys):
    listed = [
        {"design_id": "abc", "name": "One", "table_id": f"T-{n}", **s} for n, s in enumerate(ships)
    ]
    return {"schema_version": 2, "ruleset": "fb", "name": "Van", "ships": listed} | keys


@pytest.fixture
def imported(hullbox, write, tmp_path):
    def run(kind, **keys):
        write(f"a.{kind}", json.dumps({"schema_version": 2, "kind": kind, **keys}))
        result = hullbox("import", f"a.{kind}", "-o", "out", "--json")
        files = [tmp_path / each["file"] for each in result.json["files"]]
        return result, *(yaml.safe_load(file.read_text("utf-8")) for file in files)

    return run


@pytest.mark.parametrize(
    ("rules", "system", "entry"),
    [
        ({}, {"type": "beam", "class": 3, "arcs": FORWARD}, "beam-3 FP F FS"),
        ({}, {"type": "sm_rack", "load": "er", "arcs": FORWARD}, "salvo-rack FP F FS er"),
        ({}, {"type": "screen", "level": 2}, "screen-2"),
        ({}, {"type": "hangar", "bays": 2}, "2x fighter-bay"),
        ({}, {"type": "hold", "kind": "troop", "mass": 8}, "troops mass=8"),
        ({}, {"type": "tug_drive", "tow_mass": 50}, "tug tows=50"),
        ({}, {"type": "tender_bay", "capacity": 6}, "craft-bay carries=6"),
        ({}, {"type": "submunition"}, "submunition F"),
        ({"race": "kravak"}, {"type": "kgun", "class": 3, "arcs": ["F"]}, "k-gun-3 F"),
        (
            {"race": "savasku", "thrust": 0},
            {"type": "power_generator", "capacity": 20},
            "power-generators mass=20",
        ),
        ({"ruleset": "ft2"}, {"type": "beam", "class": "B", "arcs": ["F", "P"]}, "b-battery P F"),
        ({"ruleset": "ft2"}, {"type": "fighter_group"}, "fighter-bay"),
        ({"ruleset": "ftcd"}, {"type": "advanced_screen", "level": 1}, "screen-1 advanced"),
        ({"ruleset": "ftcd"}, {"type": "heavy_missile", "stages": 2}, "missile two-stage"),
        ({"ruleset": "ftpc"}, {"type": "meson", "arcs": ["F"]}, "meson-projector F"),
    ],
)
def test_systems_of_each_rule_set(imported, rules, system, entry):
    result, made = imported("FTDesign", design=design(system, **rules))
    assert (made["systems"], set(result.faults) - {"unused-mass", "guessed"}) == ([entry], set())


def test_the_second_editions_free_fire_controls_are_not_charged(imported):
    controls = [{"type": "fire_control"}] * 4
    _, made = imported("FTDesign", design=design(*controls, ruleset="ft2", hull_boxes=0))
    assert (made["systems"], "hull" in made) == (["fire-control"], False)


def test_a_system_that_hullbox_lacks_is_named(imported):
    book = {"kind": "catalog", "npv_book": 300}
    result, made = imported("FTDesign", design=design({"type": "rocket_cannon"}, source=book))
    assert "unused" in result.faults
    assert (made["notes"], made["list_price"]) == ("Also has: rocket cannon.", 300)


def test_damage_and_loadouts_land_on_their_own_systems(imported, hullbox):
    carrier = design(
        *[{"type": "hangar"}] * 2,
        *[{"type": "sm_launcher", "arcs": FORWARD}] * 2,
        {"type": "sm_magazine", "capacity": 4, "feeds": ["s4"]},
        {"type": "sm_magazine", "capacity": 4, "feeds": ["s3"]},
        *[{"type": "pds"}] * 2,
        {"type": "submunition", "arcs": ["F"]},
        armour=3,
    )
    groups = [{"hangar": "s2", "type": "attack"}, {"hangar": "s1", "type": "standard"}]
    damage = {
        "hull": 2,
        "armour": 1,
        "drive_hits": 1,
        "systems_out": ["s8"],
        "one_shot_used": ["s9"],
    }
    damage |= {"fighters_lost": {"s2": 2}, "salvos_spent": {"s6": 1}}
    ships = {"loadout": {"fighters": groups}, "damage": damage}, {"status": "destroyed"}
    log = [{"week": 3, "text": "Ambush"}]
    _, made = imported("FTFleet", fleet=fleet(*ships, points_limit=900, log=log), designs=[carrier])
    assert made["designs"][0]["systems"][1:3] == [
        f"salvo-launcher FP F FS magazine={n}" for n in (2, 1)
    ]
    assert (made["limit"], made["log"]) == (900, [{"date": "Week 3", "text": "Ambush"}])
    hurt, wreck = hullbox("check", "out", "--json").json["fleets"][0]["ships"]
    assert set(hurt["marked"]) == {
        *("hull-1", "hull-2", "armour-1", "drive-1", "pds#2-1", "submunition-1"),
        *("fighters-7", "fighters-8", "salvo-3"),
    }
    assert (hurt["id"], wreck["cost"]) == ("T-0", 0)


def test_a_ship_that_sets_its_own_pulsers_gets_its_own_design(imported):
    phalon = design({"type": "pulser", "arcs": ["F"]}, race="phalon")
    ships = ({"loadout": {"pulsers": [{"pulser": "s1", "mode": mode}]}} for mode in "LCL")
    _, made = imported("FTFleet", fleet=fleet(*ships), designs=[phalon])
    assert [each["systems"] for each in made["designs"]] == [["pulser F l"], ["pulser F c"]]
    assert [each["design"] for each in made["ships"]] == ["Tern", "Tern (2)", "Tern"]


def test_a_book_ship_comes_from_the_library(imported, hullbox, write, cruiser):
    ships = fleet({"design_id": "fb:fb2:kv-to-rak", "damage": {"hull": 3, "systems_out": ["s1"]}})
    (refused,) = imported("FTFleet", fleet=ships)
    assert (refused.status, refused.rules) == (2, ["not-in-library"])
    hullbox("library", "add", write("book.yaml", cruiser | {"name": "To'Rak"}))
    result, made = imported("FTFleet", fleet=ships)
    assert (made["ships"][0]["design"], made["ships"][0]["damage"]) == ("To'Rak", {"hull": 3})
    assert result.faults == ["unused"]


def test_a_backup_gives_its_fleets_and_spare_designs(hullbox, write, tmp_path):
    files = {"designs/abc.json": design(), "designs/d.json": design(id="d", name="Spare")}
    files |= {"fleets/f.json": fleet({}), "campaigns/c.json": {"week": 1}, "settings.json": {}}
    write(
        "all.FTBackup", zip_files((name, json.dumps(data).encode()) for name, data in files.items())
    )
    assert "campaign" in hullbox("import", "all.FTBackup", "-o", "out").err
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["spare.yaml", "van.yaml"]


@pytest.mark.parametrize(
    "wrong",
    [
        {"schema_version": 3},
        {"ruleset": "ft9"},
        {"tmf": "big"},
        {"thrust": [1]},
        {"systems": [3]},
        {"default_loadout": {"fighters": "yes"}},
    ],
)
def test_a_faulty_file_is_refused_at_its_place(imported, wrong):
    (result,) = imported("FTDesign", design=design() | wrong)
    assert (result.status, result.json["findings"][0]["line"]) == (2, 1)


BARE_COST = 200  # of `design()`: 100 for its mass, 60 for its hull, and 20 for each drive
AHEAD = {"arcs": ["F"]}
TORPEDO = {"type": "pulse_torpedo", **AHEAD}
K_GUN = {"type": "kgun", "class": 3, **AHEAD}
TUBE = {"type": "launch_tube"}


@pytest.fixture
def priced(imported, hullbox):
    """What one ship costs beyond a bare hull, once it has been imported, and the warnings."""

    def run(*systems, ruleset="ftpc", options=None, **keys):
        theirs = design(*systems, ruleset=ruleset, **keys)
        van = fleet({}, ruleset=ruleset, options=options or {})
        result, _ = imported("FTFleet", fleet=van, designs=[theirs])
        cost = hullbox("check", "out", "--json").json["fleets"][0]["cost"]
        return cost - BARE_COST, unused_in(result)

    return run


def unused_in(result):
    return [each["message"] for each in result.json["findings"] if each["rule"] == "unused"]


@pytest.mark.parametrize(
    ("systems", "points"),  # each price is mass times rate, from FleetManager's tables
    [
        ([TORPEDO | {"range": "standard"}], 4 * 3),
        ([TORPEDO | {"range": "short"}], 2 * 3),
        ([TORPEDO | {"range": "long"}], 8 * 3),
        ([TORPEDO | {"range": "variable"}, TORPEDO], 8 * 5 + 4 * 3),
        ([K_GUN | {"range": "short", "flak": "no"}], 3 * 4),
        ([K_GUN | {"range": "long", "flak": "yes"}], 10 * 4 + 2),
        ([{"type": "spinal_mount", "kind": "beam", "size": "small"}], 8 * 4),
        ([{"type": "spinal_mount", "kind": "plasma", "size": "medium"}], 16 * 4),
        ([{"type": "spinal_mount", "kind": "psp", "size": "large"}], 32 * 5),
        ([{"type": "heavy_graser", "class": 2, "intensity": "high", **AHEAD}], 9 * 4),
        ([{"type": "heavy_missile", "load": "std", "stages": 2, "arcs": FORWARD}], 6 * 2),
        ([{"type": "sm_rack", "stages": 3, "arcs": FORWARD}], 12 * 4),
        ([{"type": "ecm", "level": 3}], 3 * 3),
        ([{"type": "area_ecm", "level": 2}], 4 * 3),
        ([{"type": "stealth_field", "level": 2}], 10 * 6),
        ([{"type": "cloak"}], 10 * 10),
        ([{"type": "marines", "count": 3}], 3 * 5),
        ([TUBE | {"catapult": "yes"}], 3 * 3 + 1),
    ],
)
def test_options_and_levels_have_their_prices(priced, systems, points):
    assert priced(*systems) == (points, [])


@pytest.mark.parametrize(
    ("systems", "mass"),
    [
        ([{"type": "hangar"}], 9),
        ([{"type": "hangar_bay"}, {"type": "hangar_bay"}, TUBE], 6 + 6 + 3),
        ([{"type": "hangar"}, {"type": "hangar_bay"}, TUBE], 9 + 6 + 3),
    ],
)
def test_hangars_with_and_without_a_tube(imported, hullbox, systems, mass):
    imported("FTDesign", design=design(*systems, ruleset="ftpc"))
    assert hullbox("check", "out", "--json").json["designs"][0]["cost"] == BARE_COST + mass * 3


@pytest.mark.parametrize(
    ("ruleset", "option", "keys", "points"),
    [
        ("ftcd", "rerolls", {"ftl_advanced": True}, 0),
        ("ftcd", "cd_advanced_ftl", {"ftl_advanced": True}, 10),
        ("ftpc", "rerolls", {"ftl_advanced": True}, 10),
        ("ftcd", "cd_cpv", {"tmf": 200}, 400 + 60 + 80 - BARE_COST),
        ("ftpc", "cd_cpv", {"tmf": 200}, 400 + 60 + 80 - BARE_COST),
        ("ftpc", "pc_overload_torpedoes", {"systems": [TORPEDO]}, 4 * 4),
        ("ftpc", "pc_adfc_no_mass", {"systems": [{"type": "adfc"}]}, 8),
    ],
)
def test_a_fleets_options_change_its_prices(imported, hullbox, ruleset, option, keys, points):
    van = fleet({}, ruleset=ruleset, options={option: True})
    result, _ = imported("FTFleet", fleet=van, designs=[design(ruleset=ruleset) | keys])
    assert unused_in(result) == []
    assert hullbox("check", "out", "--json").json["fleets"][0]["cost"] == BARE_COST + points


@pytest.mark.parametrize(
    ("ruleset", "group", "points"),
    [
        ("ftpc", {"type": "attack", "extras": ["light", "robot"]}, 24 - 6),
        ("ftcd", {"type": "standard", "swing": ["torpedo"]}, 36 + 18 // 2),
    ],
)
def test_fighters_keep_their_extras(priced, ruleset, group, points):
    loadout = {"fighters": [{"hangar": "s1", **group}]}
    assert priced({"type": "hangar"}, ruleset=ruleset, default_loadout=loadout) == (27 + points, [])


@pytest.mark.parametrize(
    "setting", [{"range": "long"}, {"range": "far"}, {"flak": "yes"}, {"size": "large"}, AHEAD]
)
def test_an_option_that_does_not_fit_is_named_and_its_system_stays(priced, setting):
    points, (warning,) = priced({"type": "pds", **setting})
    assert (points, next(iter(setting)) in warning) == (3, True)


def whole_file():
    """A file with every kind of object, and with each of its usual keys."""
    carrier = design(
        {"type": "hangar"},
        {"type": "sm_launcher", "arcs": FORWARD},
        {"type": "sm_magazine", "capacity": 4, "feeds": ["s2"]},
        {"type": "pulser", **AHEAD},
        {"type": "gunboat_rack"},
        TORPEDO | {"range": "long"},
        ruleset="ftpc",
        faction="f1",
        type_label="Carrier",
        type_code="CV",
        source={"kind": "variant", "of": "x"},
        ship_mass=0,
        default_loadout={
            "fighters": [{"hangar": "s1", "type": "attack", "extras": ["ftl"], "swing": []}],
            "magazines": [{"magazine": "s3", "salvos": ["std"], "stages": 1}],
            "pulsers": [{"pulser": "s4", "mode": "L"}],
            "gunboats": [{"carrier": "s5", "type": "pds", "types": [], "extras": [], "ecm": 0}],
        },
    )
    damage = {"hull": 1, "fighters_lost": {"s1": 1}, "salvos_spent": {"s3": 1}}
    van = fleet(
        {"uid": "u", "status": "damaged", "squadron": "q", "damage": damage},
        {"loadout": {"craft": [{"hangar": "s1", "mass": 2}]}},
        ruleset="ftpc",
        faction="f1",
        options={"core_systems": True, "vector_movement": False},
        squadrons=[{"id": "q", "name": "Main body"}],
        log=[{"week": 1, "text": "Sailed"}],
    )
    factions = [{"id": "f1", "name": "Hansa", "race": "human"}]
    envelope = {"schema_version": 2, "kind": "FTFleet"}
    return envelope | {"fleet": van, "designs": [carrier], "factions": factions}


def objects_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for child in value:
            yield from objects_in(child)


def reading_of(theirs):
    workspace = Workspace(MemoryStore({"a.FTFleet": json.dumps(theirs).encode()}))
    made = open_foreign_file(Path("a.FTFleet"), workspace)
    return plain(list(made.nodes)), [each.message for each in made.warnings]


def test_the_usual_keys_need_no_warning():
    (van,), remarks = reading_of(whole_file())
    assert (van["notes"], remarks) == ("Faction: Hansa.", [])


@pytest.mark.parametrize("position", range(len(list(objects_in(whole_file())))))
def test_a_strange_key_in_any_object_is_named(position):
    theirs = whole_file()
    list(objects_in(theirs))[position]["zest"] = 2
    assert any("zest" in each for each in reading_of(theirs)[1])


SETTINGS = [
    *[("range", "short"), ("size", "large"), ("intensity", "high"), ("flak", "yes")],
    *[("catapult", "yes"), ("stages", 2), ("stages", 4), ("load", "er"), ("level", 2)],
    *[("count", 2), ("mass", 7), ("capacity", 8), ("bays", 2), ("kind", "lab"), ("zest", [1])],
]


@given(st.integers(0, 5), st.sampled_from(SETTINGS))
def test_a_key_of_a_system_changes_the_ship_or_is_named(position, setting):
    key, value = setting
    theirs = whole_file()
    theirs["designs"][0]["systems"][position][key] = value
    nodes, remarks = reading_of(theirs)
    assert nodes != reading_of(whole_file())[0] or any(key in each for each in remarks)


def backup_of(files):
    texts = {name: v if isinstance(v, str) else json.dumps(v) for name, v in files.items()}
    return zip_files((name, text.encode()) for name, text in texts.items())


@pytest.mark.parametrize(
    ("stray", "files"),
    [
        ({"design_id": "gone", "placeholder": {"name": "Old", "points": 50}}, {}),
        ({"design_id": "fb:fb1:nac-unheard-of"}, {}),
        ({"damage": {"hull": "some"}}, {}),
        ({"design_id": "bad"}, {"designs/bad.json": design(id="bad", tmf="big")}),
        ({"design_id": "bad"}, {"designs/bad.json": design(id="bad", schema_version=3)}),
        ({"design_id": "bad"}, {"designs/bad.json": '{"tmf": ', "fleets/bad.json": "[]"}),
    ],
)
def test_a_backup_gives_all_but_the_ship_that_cannot_be_built(hullbox, write, player, stray, files):
    sound = {"designs/abc.json": design(), "fleets/f.json": fleet({}, {"name": "Stray", **stray})}
    data = backup_of(sound | files)
    result = hullbox("import", write("all.FTBackup", data), "-o", "out")
    assert (result.status, '"Stray"' in result.err) == (0, True)
    (van,) = hullbox("check", "out", "--json").json["fleets"]
    assert [each["name"] for each in van["ships"]] == ["One"]
    player.go("home")
    assert not player.drop({"all.FTBackup": data})
    assert "Stray" in player.page.text and "Stray" in player.saved("van.yaml")["notes"]


def test_a_lone_fleet_does_without_a_deleted_design_unless_it_has_no_other(imported):
    deleted = {"design_id": "gone", "placeholder": {"name": "Old"}}
    result, made = imported("FTFleet", fleet=fleet({}, deleted), designs=[design()])
    assert (len(made["ships"]), '"Old", was deleted' in unused_in(result)[0]) == (1, True)
    (refused,) = imported("FTFleet", fleet=fleet(deleted))
    assert (refused.status, refused.rules) == (2, ["unknown-design"])
