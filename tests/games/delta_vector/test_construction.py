import pytest

from tests.support.ships import MERLIN, Checked, drawn, fleet_of, words

CORE = ["thrusters", "sensors", "power"]
FIXED = MERLIN | {"chart": "standard", "systems": ["cannon", "missile"]}


def column(ship, key):
    return [row[key] for row in ship["chart"]["rows"]]


@pytest.mark.parametrize(
    ("chart", "rows"),
    [
        ("standard", "thrusters turrets weapon-bay hull power sensors"),
        ("batteries", "thrusters shields primary secondary sensors crew"),
        ("odds-evens", "weapons thrusters"),
    ],
)
def test_a_fixed_chart_has_its_rows_and_a_track_for_each(chart, rows):
    ship = Checked(FIXED, chart=chart)
    assert column(ship, "system") == rows.split()
    assert set(rows.split()) <= ship["tracks"].keys()


@pytest.mark.parametrize(("boxes", "first"), [(2, 1), (3, 2), (4, 2), (6, 3)])
def test_the_first_effect_starts_at_half_the_boxes_rounded_up(boxes, first):
    ship = Checked(FIXED, boxes=boxes)
    assert (column(ship, "boxes"), column(ship, "first_at")) == ([boxes] * 6, [first] * 6)


def test_extra_boxes_go_to_one_row():
    assert column(Checked(FIXED, extra_boxes={"hull": 2}), "boxes") == [2, 2, 2, 4, 2, 2]


def test_a_row_of_one_box_has_only_its_last_effect():
    text = words(drawn(FIXED | {"boxes": 1})[0])
    assert ("No thrust" in text, "Half thrust" in text) == (True, False)


def test_modules_take_consecutive_faces_and_the_rest_are_superficial():
    ship = Checked(MERLIN)
    assert ship["mass"] == {"used": 8, "limit": 10}
    assert column(ship, "rolls") == [[1], [2], [3], [4, 5, 6], [7, 8], [9, 10]]
    assert column(ship, "system") == [*CORE, "cannon", "torpedo", "superficial"]
    assert column(ship, "boxes") == [2, 2, 2, 2, 2, 0]


@pytest.mark.parametrize(
    ("changes", "boxes"),
    [
        ({"boxes": "by-size"}, [1, 1, 1, 3, 2]),
        ({"boxes": 1}, [1, 1, 1, 1, 1]),
        (
            {"systems": ["thrusters fragile", "sensors reinforced", "hull boxes=6", "weak-spot"]},
            [1, 3, 6, 1],
        ),
    ],
)
def test_a_modules_boxes(changes, boxes):
    assert column(Checked(MERLIN, **changes), "boxes") == [*boxes, 0]


@pytest.mark.parametrize(
    ("size", "die", "thrust"),
    [
        ("corvette", 4, 6),
        ("frigate", 6, 5),
        ("destroyer", 8, 4),
        ("cruiser", 10, 3),
        ("carrier", 12, 2),
    ],
)
def test_size_sets_the_die_and_what_a_thruster_can_do(size, die, thrust):
    ship = MERLIN | {"size": size, "systems": CORE}
    assert Checked(ship)["chart"]["die"] == die
    assert Checked(ship, thrust=thrust).errors == set()
    assert Checked(ship, thrust=thrust + 1).errors == {"too-little-thrust"}
    assert Checked(ship, thrust=thrust + 2, systems=[*CORE, "thrusters"]).errors == set()


@pytest.mark.parametrize(
    ("systems", "errors"),
    [
        (["thrusters", "sensors", "hull"], set()),
        (["thrusters", "sensors"], {"missing-system"}),
        (["thrusters", "power"], {"missing-system"}),
        ([*CORE, "7x mine"], set()),
        ([*CORE, "4x mine medium"], {"over-mass"}),
    ],
)
def test_a_modular_ship_needs_its_core_within_its_slots(systems, errors):
    assert Checked(MERLIN, systems=systems).errors == errors


def test_a_spare_has_its_own_track():
    assert "thrusters#2" in Checked(MERLIN, systems=[*CORE, "thrusters"])["tracks"]


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        *(({key: 2}, {key: 3}) for key in ("thrust", "evasion", "defence", "shields", "boxes")),
        ({"columns": 1}, {"columns": 2}),
        ({"columns": 2}, {"columns": 3}),
        ({"destroyed_when": "all-damaged"}, {}),
        ({"systems": [*CORE, "weak-spot"]}, {"systems": CORE}),
        ({"systems": [*CORE, "swarm"]}, {"systems": [*CORE, "swarm medium"]}),
        ({"systems": [*CORE, "swarm"]}, {"systems": [*CORE, "swarm reinforced"]}),
    ],
    ids=str,
)
def test_anything_better_costs_more(worse, better):
    assert Checked(MERLIN, **worse)["cost"] < Checked(MERLIN, **better)["cost"]


def test_a_shuffled_chart_follows_the_ships_name_alone():
    def charts(*names):
        fleet = fleet_of(MERLIN | {"shuffle": True}, *({"name": name} for name in names))
        return {ship["name"]: ship for ship in Checked(fleet).json["fleets"][0]["ships"]}

    before, after = charts("Ash", "Elm"), charts("Oak", "Elm", "Ash")
    assert before["Ash"]["chart"] == after["Ash"]["chart"] != after["Elm"]["chart"]
    for ship in after.values():
        assert [roll for rolls in column(ship, "rolls") for roll in rolls] == [*range(1, 11)]
        assert set(column(ship, "system")) == set(column(Checked(MERLIN), "system"))


def test_steps_are_shown_as_dice():
    steps = {"resolution": "steps", "defence": {"laser": 11, "kinetic": 13, "missile": 15}}
    text = words(drawn(MERLIN | steps)[0])
    assert [dice for dice in ("d10+d8", "d12+d10", "d12+2d6") if dice not in text] == []


@pytest.mark.parametrize(("rolls", "face"), [("1-2", "3"), ("1-4", "4")])
def test_a_chart_must_cover_each_face_once(hullbox, write, rolls, face):
    rows = {"thrusters": {"rolls": rolls}, "hull": {"rolls": "4-6"}}
    charts = {"small": {"die": 6, "rows": rows}}
    write("r.yaml", {"kind": "rules", "game": "delta-vector", "charts": charts})
    result = hullbox("check", write("a.yaml", FIXED | {"chart": "small"}), "--rules", "r.yaml")
    assert result.status == 2
    assert "r.yaml:" in result.err
    assert face in result.err.partition("error:")[2]
