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
