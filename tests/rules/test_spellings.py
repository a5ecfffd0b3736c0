"""Other ways to write a thing give the same design."""

import pytest

VECTOR = {"game": "delta-vector", "size": "cruiser", "thrust": 1, "evasion": 3, "defence": 4}
GALLEON = {"game": "sky-galleons", "hull": 2, "propulsion": "kite"}
TALON = {"game": "talon", "hull": 4, "shields": {"front": 2, "left": 2, "right": 2, "rear": 1}}
KRAVAK = {"game": "full-thrust", "faction": "kravak", "mass": 20, "hull": 6}
CONTINUUM = {"game": "full-thrust", "edition": "continuum", "mass": 20, "hull": 6}
FACINGS = {"front": 3, "port": 2, "starboard": 2, "aft": 1}


@pytest.mark.parametrize(
    ("design", "usual", "other"),
    [
        (VECTOR, {"systems": "cannon heavy"}, {"systems": {"system": "cannon", "heavy": True}}),
        (VECTOR, {"systems": "cannon heavy"}, {"systems": {"system": "cannon", "size": "heavy"}}),
        (
            GALLEON,
            {"systems": "long-gun-4 F"},
            {"systems": {"system": "long-gun", "size": 4, "arcs": "F"}},
        ),
        (GALLEON, {"list_price": 46800}, {"list_price": "£46,800"}),
        (TALON, {"curve": "2-5-1"}, {"curve": {"speed": 5, "power": 2, "turn": 1}}),
        (KRAVAK, {"thrust": 4}, {"thrust": "4A"}),
        (CONTINUUM, {"thrust": 4, "advanced_drive": True}, {"thrust": "4A"}),
        ({"game": "starmada", "hull": 6}, {"shields": FACINGS}, {"shields": "3/2/2/1"}),
    ],
)
def test_both_forms_are_one_design(hullbox, write, design, usual, other):
    first, second = (
        hullbox("check", write("a.yaml", design | {"name": "A"} | keys), "--json")
        for keys in (usual, other)
    )
    assert (first.status, second.status) == (0, 0)
    assert first.json["designs"] == second.json["designs"]


@pytest.mark.parametrize(
    ("design", "setting", "holds"),
    [
        (VECTOR, "defence.laser=6", "ship.defense == 6 == ship.defence.kinetic + ship.boxes"),
        ({"game": "starmada", "hull": 6, "shields": 3}, "shields.aft=2", "ship.shields.aft == 2"),
        (CONTINUUM, "armour=2,1", "ship.armor == 3"),
    ],
)
def test_a_key_with_parts_can_be_set_and_required_whole_or_in_part(
    hullbox, write, design, setting, holds
):
    write("a.yaml", design | {"name": "A"})
    write("r.yaml", {"kind": "rules", "game": design["game"], "require": {"that": holds}})
    assert hullbox("check", "a.yaml", "--rules", "r.yaml").status == 1
    hullbox("set", "a.yaml", setting)
    assert hullbox("check", "a.yaml", "--rules", "r.yaml").status == 0


def test_a_rules_file_cannot_hide_one_size_of_a_system(hullbox, write, cruiser):
    write("r.yaml", {"kind": "rules", "game": "full-thrust", "systems": {"beam-3": {"cost": 20}}})
    result = hullbox("check", write("a.yaml", cruiser), "--rules", "r.yaml")
    assert result.status == 2
    assert result.err.startswith("r.yaml:4:")


def test_an_attack_takes_its_mode_as_a_design_would_write_it(hullbox):
    def mean(weapon, game, *more):
        return hullbox("odds", weapon, "--game", game, "--range", 5, *more, "--json").json["mean"]

    assert [mean(f"pulser {mode}", "full-thrust") for mode in "LMC"] == [0.8, 1.6, 4.8]
    assert mean("cannon", "delta-vector", "--target", "X:resolution=margin,defence=4") == 2.1


@pytest.mark.parametrize("track", ["engines", "weapons", "shields"])
def test_a_stated_starmada_figure_starts_its_track(hullbox, write, track):
    design = {"game": "starmada", "name": "A", "hull": 8, "engines": 2, "stated": {track: 4}}
    (found,) = hullbox("check", write("a.yaml", design), "--json").json["designs"]
    assert (found["figures"][track], found["tracks"][track]["labels"]) == (4, [4, 3, 2, 1])
