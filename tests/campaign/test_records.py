"""What a player marks is what is saved, printed and shown, through refits and edits too."""

import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from designer import games
from tests.support.ships import BASTION, DRIVER, LANCER, MERLIN, PETREL, SLOOP, fleet_of
from tests.support.shipyard import random_design

CARRIER = SLOOP | {
    "systems": ["2x fighter-bay", "salvo-launcher FP F FS", "magazine mass=7", "cargo mass=7"],
    "loadout": ["fighters", "fighters type=interceptor", "salvo er", "2x salvo"],
}
BROADSIDE = SLOOP | {
    "systems": ["beam-2 AP FP F", "beam-2 F FS AS", "submunition F", "submunition A"]
}
ONE_GUN = MERLIN | {"systems": ["cannon", "sensors"]}
SHELLED = SLOOP | {"faction": "phalon", "armour": [3, 4]}
LIVING = SLOOP | {"faction": "savasku", "thrust": 0, "hull": 12}
LIVING["systems"] = ["power-generators mass=8", "cortex"]


@pytest.fixture
def ship(hullbox, write):
    class OneShip:
        def launch(self, design, **keys):
            write("design.yaml", design)
            entry = {"design": "design.yaml", "id": "A"} | keys
            write("f.yaml", {"game": design["game"], "name": "F", "ships": [entry]})

        def damage(self, *arguments):
            result = hullbox("damage", "f.yaml", "A", *arguments)
            assert result.status == 0, result.err
            return result.out

        def __getitem__(self, key):
            return hullbox("check", "f.yaml", "--json").json["fleets"][0]["ships"][0][key]

        def saved(self):
            return yaml.safe_load(Path("f.yaml").read_text())["ships"][0].get("damage")

        def boxes(self, struck=False):
            hullbox("export", "f.yaml", "--force", "-o", "out")
            tags = re.findall(
                r"<[^>]* data-box=[^>]*>", "".join(map(Path.read_text, Path("out").glob("*.svg")))
            )
            return {
                re.search('data-box="(.*?)"', t)[1]
                for t in tags
                if "data-struck" in t or not struck
            }

    return OneShip()


AIDS = re.compile(r"endurance-|.*-(red|yellow)-")
IN_ORDER = re.compile(
    r"(hull|armour|drive|shield-\w+|engines|weapons|shields|deck|marines|manoeuvre)-"
)


@pytest.mark.parametrize("game", games.names())
@settings(max_examples=6)
@given(seed=st.integers(0, 50), data=st.data())
def test_any_boxes_that_are_marked_come_back_the_same(ship, game, seed, data):
    for old in Path("out").glob("*.svg"):
        old.unlink()
    ship.launch(random_design(game, seed))
    boxes = sorted(name for name in ship.boxes() if not AIDS.match(name))
    chosen = data.draw(st.sets(st.sampled_from(boxes), min_size=1, max_size=6))
    ship.damage("--mark", ",".join(chosen))
    marked = set(ship["marked"])
    assert chosen <= marked
    for name in marked - chosen:  # only a box before a chosen one, on a track that fills in order
        track, _, number = name.rpartition("-")
        assert IN_ORDER.match(name) or game == "delta-vector"
        assert any(
            c.startswith(f"{track}-") and int(c.rpartition("-")[2]) > int(number) for c in chosen
        )
    if not ship["destroyed"]:
        assert ship.boxes(struck=True) == marked
    ship.damage("--clear", ",".join(marked))
    assert (ship["marked"], ship.saved()) == ([], None)


@pytest.mark.parametrize(
    ("design", "boxes", "saved", "also"),
    [
        (CARRIER, "fighters-7,fighters-8", {"spent": {"fighters": ["interceptor 1-2"]}}, ""),
        (CARRIER, "salvo-2", {"spent": {"salvo": ["standard 1"]}}, ""),
        (CARRIER, "cargo-3", {"out": ["cargo mass=7 box 3"]}, ""),
        (BROADSIDE, "beam-2#2-1", {"out": ["beam-2 F FS AS"]}, ""),
        (BROADSIDE, "submunition#2-1", {"spent": {"submunition": ["submunition A"]}}, ""),
        (SHELLED, "armour-6", {"armour": ["5-6"]}, "armour-5"),
        (LIVING, "hull-2,hull-11,hull-12", {"hull": 2, "spent": {"biomass": 2}}, "hull-1"),
        (PETREL, "bridge-2", {"bridge": ["helmsman"]}, ""),
        (PETREL, "gunners-4", {"gunners": ["hotchkiss-3 S gunner 1"]}, ""),
        (BASTION, "driver#3-1", {"out": ["driver BD"]}, ""),
    ],
)  # fmt: skip
def test_the_file_says_which_in_words_that_a_player_can_read(ship, design, boxes, saved, also):
    ship.launch(design)
    ship.damage("--mark", boxes)
    assert ship.saved() == saved
    assert ship.boxes(struck=True) == {*boxes.split(","), *also.split()}


def test_a_count_in_an_old_file_still_means_the_first_boxes(ship):
    ship.launch(CARRIER, damage={"spent": {"fighters": 2, "salvo": 1}, "out": ["fighter-bay#2"]})
    assert set(ship["marked"]) == {"fighters-1", "fighters-2", "salvo-1", "fighter-bay#2-1"}


def test_losses_can_be_entered_by_type_by_count_and_as_a_change(ship):
    ship.launch(CARRIER)
    ship.damage("--set", "spent.interceptors=2", "--set", "hull=3", "--set", "out=2x fighter-bay")
    ship.damage("--set", "spent.interceptors=+1", "--set", "hull=-1")
    spent, out = {"fighters": ["interceptor 1-3"]}, ["fighter-bay", "fighter-bay#2"]
    assert ship.saved() == {"spent": spent, "hull": 2, "out": out}


@pytest.mark.parametrize("typed", ["out=beam-2 A AS AP", "out=3x beam-2", "hull=-1", "thrust=2"])
def test_what_the_ship_cannot_have_lost_is_refused(ship, hullbox, typed):
    ship.launch(BROADSIDE)
    assert hullbox("damage", "f.yaml", "A", "--set", typed).status == 2
    assert ship.saved() is None


def test_used_differs_from_broken(ship, hullbox):
    ship.launch(LANCER | {"systems": ["2x afterburner"]})
    ship.damage("--mark", "afterburner#2-1", "--set", "out=afterburner")
    assert ship.boxes(struck=True) == {"afterburner-1", "afterburner#2-1"}
    hullbox("repair", "f.yaml", "--after-battle")
    assert ship["marked"] == ["afterburner-1"]


def test_spent_biomass_costs_no_power_and_kills_when_it_meets_damage(ship):
    ship.launch(LIVING)
    ship.damage("--set", "spent.biomass=10")
    assert (ship["figures"]["power"], ship["destroyed"]) == (8, False)
    ship.damage("2", "--seed", "1")
    assert ship["destroyed"]


@pytest.mark.parametrize(
    ("design", "box", "edit", "now"),
    [
        (BROADSIDE, "beam-2#2-1", {"systems": ["beam-2 F FS AS", "beam-2 FP F FS"]}, "beam-2-1"),
        (BROADSIDE, "beam-2-1", {"systems": ["beam-2 FP F FS", "beam-2 F FP AP"]}, "beam-2#2-1"),
        (BROADSIDE, "submunition#2-1", {"systems": ["submunition A"]}, "submunition-1"),
        (PETREL, "gunners-4", {"systems": ["hotchkiss-3 S", "hotchkiss-3 P"]}, "gunners-1"),
        (BASTION, "driver#5-1", {"batteries": [DRIVER | {"banks": ["GHI", "AC"]}]}, "driver-1"),
        (CARRIER, "fighters-8", {"loadout": ["interceptors", "fighters"]}, "fighters-2"),
        (CARRIER, "salvo-3", {"loadout": ["3x salvo"]}, "salvo-2"),
        (ONE_GUN, "cannon-1", {"systems": ["cannon heavy", "cannon"]}, "cannon#2-1"),
        (MERLIN, "cannon-1", {"systems": ["cannon", "cannon heavy"]}, "cannon#2-1"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("by_refit", [False, True])
def test_a_loss_stays_on_its_own_gun(ship, hullbox, write, design, box, edit, now, by_refit):
    ship.launch(design)
    ship.damage("--mark", box)
    file = write("refit.yaml" if by_refit else "design.yaml", design | edit)
    if by_refit:
        assert hullbox("fleet", "set", "f.yaml", "A", f"design={file}").status == 0
    assert ship["marked"] == [now]


def test_a_loss_in_an_old_file_follows_its_gun_through_a_refit(ship, hullbox, write):
    ship.launch(BROADSIDE, damage={"out": ["beam-2#2"]})
    write("refit.yaml", SLOOP | {"systems": ["beam-2 F FS AS", "beam-2 FP F FS"]})
    hullbox("fleet", "set", "f.yaml", "A", "design=refit.yaml")
    assert ship["marked"] == ["beam-2-1"]


def test_a_groups_losses_follow_it_when_the_loadout_changes(ship, hullbox):
    ship.launch(CARRIER)
    ship.damage("--mark", "fighters-8")
    hullbox("fleet", "set", "f.yaml", "A", "loadout=interceptors, fighters")
    assert ship["marked"] == ["fighters-2"]


@pytest.mark.parametrize("box", ["beam-2#2-1", "submunition#2-1"])
def test_a_gun_that_is_gone_is_a_warning_and_the_fleet_opens(ship, hullbox, write, box):
    ship.launch(BROADSIDE)
    ship.damage("--mark", f"{box},hull-1")
    write("design.yaml", SLOOP | {"systems": ["beam-2 AP FP F"]})
    report = hullbox("check", "f.yaml", "--json")
    assert (report.status, "gone" in report.rules, ship["marked"]) == (0, True, ["hull-1"])
    ship.damage("--set", "hull=+1")
    assert "gone" in hullbox("check", "f.yaml", "--json").rules


def test_a_refit_says_which_loss_it_drops(ship, hullbox, write):
    ship.launch(BROADSIDE)
    ship.damage("--mark", "beam-2#2-1")
    result = hullbox("fleet", "set", "f.yaml", "A", f"design={write('bare.yaml', SLOOP)}")
    assert "beam-2 F FS AS" in result.err
    assert ship.saved() is None


def test_a_portable_copy_and_a_move_keep_the_very_boxes(ship, hullbox, write):
    ship.launch(CARRIER)
    ship.damage("--mark", "fighters-9,salvo-3,cargo-2")
    write("other.yaml", fleet_of(SLOOP) | {"ships": []})
    hullbox("export", "f.yaml", "--to", "yaml", "-o", "copy")
    hullbox("fleet", "move", "f.yaml", "other.yaml", "A")
    for file in ("copy", "other.yaml"):
        marked = hullbox("check", file, "--json").json["fleets"][0]["ships"][0]["marked"]
        assert set(marked) == {"fighters-9", "salvo-3", "cargo-2"}


def test_a_new_total_keeps_the_marks_that_are_there(ship):
    ship.launch(CARRIER)
    ship.damage("--mark", "fighters-11,fighters-12")
    ship.damage("--set", "spent.fighters=3")
    assert ship["marked"] == ["fighters-1", "fighters-11", "fighters-12"]


@pytest.mark.parametrize(
    ("design", "boxes", "only", "left"),
    [
        (BROADSIDE, "beam-2#2,hull-1", "beam-2", ["hull-1"]),
        (BROADSIDE, "beam-2,beam-2#2", "Beam 2 (F FS AS)", ["beam-2-1"]),
        (CARRIER, "fighters-1,fighters-7", "interceptors", ["fighters-1"]),
        (PETREL, "captain,helmsman", "helmsman", ["bridge-1"]),
        (BASTION, "Driver (2BD),driver", "driver AC", ["driver#3-1"]),
        (MERLIN, "power-1,half-thrust", "power", []),
    ],
)
def test_a_repair_takes_the_names_that_a_loss_goes_by(ship, hullbox, design, boxes, only, left):
    ship.launch(design)
    ship.damage("--mark", boxes)
    assert hullbox("repair", "f.yaml", "--only", only).status == 0
    assert ship["marked"] == left


def test_a_refit_neither_raises_a_wreck_nor_sinks_a_ship(ship, hullbox, write):
    large, small = (
        write("large.yaml", SLOOP | {"hull": 40}),
        write("small.yaml", SLOOP | {"hull": 10}),
    )
    ship.launch(SLOOP, damage={"hull": 30})
    assert hullbox("fleet", "set", "f.yaml", "A", f"design={large}").status == 0
    assert ship["destroyed"]
    ship.launch(SLOOP, damage={"hull": 12})
    assert hullbox("fleet", "set", "f.yaml", "A", f"design={small}").status == 1
