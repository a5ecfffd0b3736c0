"""FullThrustFleetManager's files, made here to match a description of them."""

import json

import pytest
import yaml

from designer.files.zips import zipped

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
    write("all.FTBackup", zipped((name, json.dumps(data).encode()) for name, data in files.items()))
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
