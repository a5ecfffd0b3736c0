"""`improve` and `fleet fill --against`: better designs and fleets, found by fighting."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import designer
from designer.files.shipped import FLEETS
from designer.reading.inputs import read
from designer.searches import racing
from designer.searches.alterations import alterations_of, drafted, keys_of_design
from designer.searches.differences import differences
from designer.workspace.workspace import Workspace
from tests.app.test_improve_screen import DUD, GUNS
from tests.support.player import files_in

pytestmark = pytest.mark.long

SAMPLES = [
    "full-thrust/cinder-reach/firebrand",
    "full-thrust/old-admiralty/capstan",
    "full-thrust/savasku-brood/nymph",
    "talon/terran-watch/estuary",
    "delta-vector/orbital-patrol/hohmann",
    "starmada/veil-reavers/stiletto",
    "sky-galleons/canal-squadron/pipit",
    "ironclads/estuary-flotilla/mudlark",
]


@pytest.fixture(autouse=True)
def short_races(monkeypatch, write):
    monkeypatch.setattr(racing, "WORK", 30_000)
    write("dud.yaml", DUD)
    write("guns.yaml", GUNS)


def test_a_bad_ship_is_bettered_by_legal_ships_that_cost_no_more(hullbox, tmp_path):
    before = files_in(tmp_path)
    found = hullbox(
        "improve", "dud.yaml", "--against", "guns.yaml", "--seed", 1, "-o", "b.yaml", "--json"
    ).json
    assert found["chance"] < 0.1 and len(found["proposals"]) > 1
    assert all(each["cost"] <= found["cost"] for each in found["proposals"])
    assert len({str(each["changes"]) for each in found["proposals"]}) == len(found["proposals"])
    checked = hullbox("check", "b.yaml", "--json")
    assert (
        checked.status == 0 and checked.json["designs"][0]["cost"] == found["proposals"][0]["cost"]
    )
    assert files_in(tmp_path).items() > before.items()
    again = hullbox("trial", "b.yaml", "guns.yaml", "--battles", 40, "--seed", 2, "--json").json
    assert again["chance"] > 0.35
    assert hullbox("undo", "b.yaml").status == 0 and files_in(tmp_path) == before


def test_a_seed_gives_one_answer_on_any_number_of_cores_and_in_python(hullbox, monkeypatch):
    monkeypatch.setenv("HULLBOX_CORES", "2")
    data = hullbox("improve", "dud.yaml", "--against", "guns.yaml", "--seed", 3, "--json").json
    found = designer.improve("dud.yaml", against="guns.yaml", seed=3)
    assert found.data["proposals"] == data["proposals"]
    assert designer.Document(found.proposals[0].text).check().ok


def test_what_a_trial_cannot_judge_stays_aboard_and_house_rules_go_along(hullbox, write, tmp_path):
    write(
        "rules/club.yaml",
        {"kind": "rules", "game": "full-thrust", "only": ["beam", "pds", "fire-control", "cargo"]},
    )
    systems = ["10x pds", "cargo mass=4", "beam-1", "fire-control"]
    write("dud.yaml", DUD | {"rules": ["rules/club.yaml"], "systems": systems, "list_price": 130})
    hullbox("improve", "dud.yaml", "--against", "guns.yaml", "--seed", 1, "-o", "new/b.yaml")
    better = yaml.safe_load((tmp_path / "new/b.yaml").read_bytes())
    assert "cargo mass=4" in better["systems"] and better.get("ftl", True)
    checked = hullbox("check", "new/b.yaml", "--json")
    assert checked.status == 0 and checked.json["designs"][0]["cost"] <= 130
    assert "list_price" not in better and better["rules"] == ["../rules/club.yaml"]


def test_a_ship_that_cannot_be_bettered_gets_an_honest_answer_and_no_file(hullbox, write, tmp_path):
    fixed = "ship.hull == 12 and ship.thrust == 4 and ship.mass == 40 and count('beam') == 9"
    rules = {"only": ["beam", "fire-control"], "forbid": ["beam-3"], "require": [{"that": fixed}]}
    write("guns.yaml", GUNS | {"rules": [rules]})
    result = hullbox("improve", "guns.yaml", "--against", "dud.yaml", "--seed", 1, "-o", "b.yaml")
    assert result.status == 0 and "Nothing better than Guns was found" in result.out
    assert not (tmp_path / "b.yaml").exists()


@pytest.mark.parametrize(
    ("words", "phrase"),
    [
        (["dud.yaml", "-o", "dud.yaml", "--overwrite"], "cannot also write it"),
        (["dud.yaml", "--against", "guns.yaml", "-o", "guns.yaml", "--overwrite"], "cannot also"),
        (["dud.yaml", "-o", "guns.yaml"], "already there"),
        (["dud.yaml", "-o", "fleet.yaml", "--overwrite"], "already there"),
        (["fleet.yaml"], "this is a fleet"),
        (["dud.yaml", "--against", "estuary"], "Choose two of one game"),
        (["dud.yaml", "--against", "unarmed.yaml"], "no weapon that could harm"),
    ],
)
def test_a_search_that_could_not_end_well_is_refused_at_once(
    hullbox, write, tmp_path, words, phrase
):
    write("fleet.yaml", {"game": "full-thrust", "name": "F", "ships": ["dud.yaml"]})
    write("unarmed.yaml", DUD | {"name": "Unarmed", "systems": []})
    before = files_in(tmp_path)
    result = hullbox("improve", *words)
    assert result.status and phrase in result.err
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_game_can_be_searched(sample, monkeypatch):
    monkeypatch.setattr(racing, "WORK", 1)
    monkeypatch.setattr(racing, "_FEWEST_IN_THE_FINAL", 2)
    monkeypatch.setattr(racing, "_FEWEST_IN_A_HEAT", 1)
    monkeypatch.setattr(racing, "_HEATS", 1)
    design = FLEETS / f"{sample}.yaml"
    against = None if sample.startswith(("talon", "ironclads")) else design  # samples are slower
    assert designer.improve(design, against=against, seed=1).data["tried"] >= 3


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_draft_differs_from_its_design_only_once_it_is_altered(sample):
    (design,) = read([FLEETS / f"{sample}.yaml"], Workspace()).designs
    keys = keys_of_design(design)
    same = drafted(design, keys)
    assert (same.computed_cost, same.mass) == (design.computed_cost, design.mass)
    assert not differences(design, same)
    alterations = alterations_of(design, keys)

    @settings(max_examples=10)
    @given(st.sampled_from(alterations))
    def check(alteration):
        draft = drafted(design, alteration.applied_to(keys))
        assert draft is None or differences(design, draft)

    check()


def test_a_fleet_is_filled_with_what_wins_within_its_rules(hullbox, write):
    cap = {"most": [{"class": "Guns", "ships": 3}]}
    write("home.yaml", {"game": "full-thrust", "name": "Home", "limit": 560, "rules": [cap]})
    command = "fleet", "fill", "home.yaml", "dud.yaml", "guns.yaml", "--against", "guns.yaml"
    found = hullbox(*command, "--seed", 1, "--json").json
    assert found["added"] == [{"design": "Dud", "count": 1}, {"design": "Guns", "count": 3}]
    assert found["chance"] > found["by_points"]["chance"]
    assert hullbox("check", "home.yaml").status == 0
    assert "Nothing can be added" in hullbox(*command).out


def test_a_fleet_that_changes_during_the_search_is_not_overwritten(
    hullbox, write, monkeypatch, tmp_path
):
    home = {"game": "full-thrust", "name": "Home", "limit": 280}
    write("home.yaml", home)
    final = racing.final

    def meddling(*arguments, **keywords):
        write("home.yaml", home | {"notes": "Mine"})
        return final(*arguments, **keywords)

    monkeypatch.setattr(racing, "final", meddling)
    result = hullbox("fleet", "fill", "home.yaml", "guns.yaml", "--against", "dud.yaml")
    assert result.status and "changed" in result.err
    assert yaml.safe_load((tmp_path / "home.yaml").read_bytes()) == home | {"notes": "Mine"}


def test_a_fleet_is_never_filled_with_a_class_that_is_not_legal(hullbox, write):
    hull = {"game": "full-thrust", "mass": 20, "hull": 6, "thrust": 2}
    write("good.yaml", hull | {"name": "Good"})
    write("bad.yaml", hull | {"name": "Bad", "systems": ["beam-4 F", "beam-4 F"]})
    write("f.yaml", {"game": "full-thrust", "name": "F", "limit": 500, "ships": []})
    assert "none of those classes is legal" in hullbox("fleet", "fill", "f.yaml", "bad.yaml").err
    assert hullbox("fleet", "fill", "f.yaml", "bad.yaml", "good.yaml").status == 0
    assert hullbox("check", "f.yaml").status == 0
