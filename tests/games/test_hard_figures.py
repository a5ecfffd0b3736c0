"""Figures that are easy to get wrong, each worked out by hand from the game's rules."""

import json
from pathlib import Path

import pytest

from designer import Document
from tests.conftest import ROOT
from tests.support.ships import BASTION, DRIVER, LANCER, PETREL, SLOOP, Checked, fleet_of

WREN = SLOOP | {"name": "Wren", "mass": 10, "hull": 3, "thrust": 8}
WREN["systems"] = ["beam-1", "fire-control"]
NEST = SLOOP | {"edition": "continuum", "mass": 20, "hull": 5, "thrust": 4}
NEST |= {"systems": ["fighter-bay"], "loadout": ["fighters"]}


def test_a_cards_cpv_counts_the_craft_that_its_points_do(hullbox, write):
    # ftShipBuilder gives this ship 87 and 80. A standard group is 18 of the one, 48 of the other.
    empty = Checked(NEST)["figures"]["cpv"]
    ships = Checked(fleet_of(NEST, {}, {"loadout": []})).json["fleets"][0]["ships"]
    assert [(ship["cost"], ship["figures"]["cpv"]) for ship in ships] == [(87, 80), (69, empty)]
    assert empty == 80 - 48
    hullbox("export", write("a.yaml", NEST), "-o", "out")
    assert "CPV 80" in next(Path("out").glob("*.svg")).read_text()


@pytest.mark.parametrize(("loadout", "craft"), [([], 0), (["fighters type=torpedo"], 36)])
def test_a_flaw_takes_a_fifth_off_the_loaded_ship(loadout, craft):
    sound = Checked(NEST, mass=60, hull=12, loadout=loadout)
    flawed = Checked(NEST, mass=60, hull=12, loadout=loadout, flawed=True)
    assert sound["loaded_cost"] == sound["cost"] + craft
    assert flawed["loaded_cost"] == -(-sound["loaded_cost"] * 4 // 5)


@pytest.mark.parametrize(
    ("hull", "rows", "warned"), [(4, 6, True), (4, 5, True), (5, 5, False), (2, 4, False)]
)
def test_rows_with_no_boxes_are_warned_of(hull, rows, warned):
    assert ("empty-rows" in Checked(WREN, hull=hull, hull_rows=rows).warnings) == warned


@pytest.mark.parametrize("wreck", [{"destroyed": True}, {"hull": 3}])
def test_a_wreck_costs_nothing_gets_no_card_and_is_named_when_repaired(hullbox, write, wreck):
    write("f.yaml", fleet_of(WREN, {"name": "One"}, {"name": "Two", "damage": wreck}, limit=40))
    assert hullbox("check", "f.yaml", "--json").json["fleets"][0]["cost"] == 33
    assert hullbox("export", "f.yaml", "--clean", "-o", "out").status == 0
    assert len(list(Path("out").rglob("*.svg"))) == 1
    assert "No longer destroyed: Two." in hullbox("repair", "f.yaml").out


def test_ships_that_cannot_be_priced_stay_on_the_roster_and_can_be_mended(hullbox, write):
    write("f.yaml", fleet_of(WREN, {"name": "Able"}, {"name": "Baker", "design": "Wern"}))
    shown = hullbox("show", "f.yaml")
    assert (shown.status, "Able" in shown.out, "Baker" in shown.out) == (2, True, True)
    assert hullbox("export", "f.yaml", "--force", "-o", "out").status == 2
    assert len(list(Path("out").rglob("*.svg"))) == 1
    assert hullbox("fleet", "set", "f.yaml", "Baker", "design=Wren").status == 0
    assert hullbox("check", "f.yaml", "--json").json["fleets"][0]["cost"] == 66


def test_a_design_in_two_fleets_is_one_change(hullbox, write):
    write("d/wren.yaml", WREN)
    for name in "AB":
        write(f"d/{name}.yaml", {"game": "full-thrust", "name": name, "ships": ["wren.yaml"]})
    write("old.json", hullbox("check", "d", "--json").out)
    write("d/wren.yaml", WREN | {"systems": ["beam-1"]})
    changes = hullbox("check", "d", "--against", "old.json", "--json").json["changes"]
    assert [(c["was"], c["now"]) for c in changes if c["kind"] == "design"] == [(33, 29)]


def gunned(*banks, **figures):
    gun = {"name": "Gun", "range": 9, "rof": 2, "acc": "4+", "imp": 1, "dmg": 1} | figures
    return BASTION | {"batteries": [gun | {"banks": list(banks)}]}


@pytest.mark.parametrize(
    ("banks", "best"),
    [(["G", "AB"], 2), (["A", "B"], 1), (["A", "H", "G"], 2), (["G", "L"], 1), (["AG"], 1)],
)
def test_arcs_that_overlap_add_their_fire(hullbox, write, banks, best):
    # Each mount has two dice that hit on 4+, for 1 damage a turn.
    odds = hullbox("odds", write("a.yaml", gunned(*banks)), "--json").json
    assert odds["designs"][0]["best_firepower"]["6"] == best


@pytest.mark.parametrize(
    ("design", "left_out"),
    [
        (NEST, ["fighters"]),
        (gunned("A", traits=["slow"]) | {"systems": ["carrier"]}, ["the slow trait", "fighters"]),
        (PETREL | {"systems": ["ram"]}, ["ram"]),
        (WREN, []),
    ],
)
def test_odds_says_what_it_leaves_out(hullbox, write, design, left_out):
    write("a.yaml", design)
    found = hullbox("odds", "a.yaml", "--json").json["designs"][0]["left_out"]
    assert [name.partition(" group")[0].removesuffix("s") for name in found] == [
        name.removesuffix("s") for name in left_out
    ]
    assert ("Left out" in hullbox("odds", "a.yaml").out) == bool(left_out)


@pytest.mark.parametrize(
    ("written", "banks"),
    [
        ("[AC BD]", ["AC", "BD"]),
        ("[A] [B]", ["A", "B"]),
        ("[2AC][2BD][GHI]", ["2AC", "2BD", "GHI"]),
        ('"2 x AB, CE2"', ["2AB", "CE2"]),
        ("[3 AB]", ["3AB"]),
        ("[BCE 2]", ["BCE2"]),
    ],
)
def test_banks_are_parted_as_on_a_printed_card(written, banks):
    text = (
        "game: starmada\nname: A\nhull: 12\nengines: 4\nshields: 2\n"
        f"batteries:\n  - name: Gun\n    range: 9\n    banks: {written}\n"
    )
    ledger = Document(text).check().as_json()["designs"][0]["ledger"]
    assert [line["item"] for line in ledger if "Gun" in line["item"]] == [
        f"Gun ({bank})" for bank in banks
    ]


def test_a_starmada_post_has_the_weapons_figures(hullbox, write):
    hullbox("export", write("a.yaml", BASTION), "--to", "text", "-o", "out")
    text = next(Path("out").glob("*.txt")).read_text()
    assert "Driver: range 3/6/9, ROF 2, ACC 4+, IMP 1, DMG 2; banks 2AC 2BD GHI" in text
    assert "hull 12, engines 4, shields 2" in text


def test_a_fourth_power_relay_hit_counts(hullbox, write):
    write("f.yaml", fleet_of(LANCER, {"id": "A", "damage": {"out": ["power-relay"] * 3}}))
    crit = Checked(LANCER)["tracks"]["hull"]["marks"]["crit"][0]
    hullbox("damage", "f.yaml", "A", 3 + crit, "--side", "rear", "--dice", "4,4")
    ship = hullbox("check", "f.yaml", "--json").json["fleets"][0]["ships"][0]
    assert ship["damage"]["out"] == ["power-relay"] * 4
    hullbox("export", "f.yaml", "-o", "out")
    assert 'data-box="power-relay-4"' in next(Path("out").rglob("*.svg")).read_text()


def test_the_weapon_of_least_worth_is_lost(hullbox, write):
    # The lance is narrow, but accurate and kinetic: 3 × 0.43 of its dice against the laser's 0.15.
    lance = DRIVER | {"name": "Lance", "acc": "2+", "traits": ["kinetic"], "banks": ["G"]}
    laser = DRIVER | {"name": "Laser", "acc": "5+", "banks": ["AB"]}
    design = BASTION | {"hull": 4, "batteries": [lance, laser]}
    write("f.yaml", fleet_of(design, {"id": "A"}))
    rows = Checked(design)["chart"]["rows"]
    roll = next(row["rolls"][0] for row in rows if row["system"] == "weapons")
    hullbox("damage", "f.yaml", "A", 1, "--dice", roll)
    ship = hullbox("check", "f.yaml", "--json").json["fleets"][0]["ships"][0]
    assert ship["damage"]["out"] == ["laser"]


@pytest.mark.parametrize(
    ("formula", "value"), [("0 or 5", 5), ("3 or 5", 3), ("2 and 7", 7), ("0 and 7", 0)]
)
def test_and_and_or_give_one_of_their_sides(formula, value):
    rules = {"systems": {"pds": {"cost": formula}}}
    assert Checked(SLOOP, rules=[rules], systems=["pds"])["ledger"][-1]["cost"] == value


@pytest.mark.parametrize("path", sorted((ROOT / "fleets").glob("*/*.yaml")))
def test_working_has_no_code_in_it(hullbox, path):
    designs = hullbox("check", path, "--json").json["designs"]
    for working in (line["working"] for design in designs for line in design["ledger"]):
        assert not {"if", "in", ">", "<", "==", ">=", "<="} & set(working.split()), working


def test_fit_says_what_drove_a_large_hull(hullbox, write):
    design = SLOOP | {"mass": 40, "hull": 15, "thrust": 8, "systems": ["screen-2", "6x beam-3 F"]}
    result = hullbox("fit", write("a.yaml", design))
    assert "grows with the ship" in result.err
    assert "6 × Beam 3" in result.err
    assert "the hull still has 15 boxes" in result.err


@pytest.mark.parametrize(
    ("changes", "notes"),
    [
        ({"systems": ["beam-1"]}, ["no-fire-control"]),
        ({"systems": ["pds"]}, []),
        ({"systems": ["fighter-bay"]}, ["empty-bay"]),
        ({"systems": ["fighter-bay"], "loadout": ["fighters"]}, []),
    ],
)
def test_what_a_player_may_have_forgotten_is_noted_but_not_printed(changes, notes):
    assert "Note:" not in str(Document(json.dumps(SLOOP | changes)).draw())
    findings = Checked(SLOOP | changes).findings
    assert [finding["rule"] for finding in findings if finding["severity"] == "note"] == notes


def test_a_stated_figure_comes_with_the_computed_one(hullbox, write):
    write("a.yaml", PETREL | {"stated": {"ceiling": "Low"}})
    computed = Checked(PETREL)["figures"]["ceiling"]
    report = hullbox("check", "a.yaml", "--json").json
    assert report["designs"][0]["computed_figures"] == {"ceiling": computed}
    for kind in ("svg", "text"):
        hullbox("export", "a.yaml", "--to", kind, "-o", kind)
        assert f"computed {computed}" in next(Path(kind).glob("[!.]*")).read_text()


def test_a_loadout_is_not_reported_as_damage(hullbox, write):
    write("f.yaml", fleet_of(NEST, {"id": "A"}))
    assert "cpv" not in hullbox("damage", "f.yaml", "A", "--set", "hull=1").out


@pytest.mark.parametrize("edition", ["fleet-book", "continuum"])
@pytest.mark.parametrize(("kind", "cpv"), [("standard", 48), ("torpedo", 66), ("long-range", 66)])
def test_a_group_adds_its_own_cpv(edition, kind, cpv):
    fleet = fleet_of(
        NEST | {"edition": edition}, {"loadout": []}, {"loadout": [f"fighters {kind}"]}
    )
    empty, loaded = Checked(fleet).json["fleets"][0]["ships"]
    assert loaded["figures"]["cpv"] - empty["figures"]["cpv"] == cpv
