"""Hulls: each holds its symbols, and follows from its family and its class's name."""

import math
import re
from itertools import combinations, pairwise

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import designer
from designer.layout.frame import Frame, Unpainted, flatten
from tests.conftest import ROOT
from tests.layout.test_geometry import centres, laid_out, problems
from tests.support.geometry import inks_of
from tests.support.ships import ARMED_SLOOP, EXAMPLES, LANCER, fleet_of
from tests.support.shipyard import random_design

FAMILIES = ("naval", "raider", "shell", "organic", "flyer", "galley")
ARCS = ("F", "FS", "AS", "A", "AP", "FP")
BARGE = yaml.safe_load(
    re.search(
        r"# barge.yaml\n(.*?)```", (ROOT / "docs/reference/hulls.md").read_text("utf-8"), re.S
    )[1]
)


def ship_on(frame):
    """The part of a card that is the ship, or None."""
    if any(isinstance(item, Unpainted) for _, _, item in frame.items):
        return frame
    inner = (ship_on(item) for _, _, item in frame.items if isinstance(item, Frame))
    return next(filter(None, inner), None)


def outline_of(ship):
    """Points round the hull, as it is drawn."""
    (path,) = flatten(ship).artworks[-1][2].coats[0].paths
    points = []
    for verb, numbers in path.steps:
        if verb == "C":
            xs, ys = (points[-1][0], *numbers[::2]), (points[-1][1], *numbers[1::2])
            for t in (step / 8 for step in range(1, 9)):
                weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                points.append(
                    tuple(
                        sum(w * n for w, n in zip(weights, each, strict=True)) for each in (xs, ys)
                    )
                )
        elif numbers:
            points.append(numbers)
    return points


def depth_inside(point, outline):
    """How far a point is inside an outline. It is negative outside."""
    (x, y), crossings, nearest = point, 0, math.inf
    for (ax, ay), (bx, by) in pairwise([*outline, outline[0]]):
        crossings += (ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay)
        along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / (
            math.dist((ax, ay), (bx, by)) ** 2 or 1
        )
        along = min(1, max(0, along))
        nearest = min(nearest, math.dist(point, (ax + along * (bx - ax), ay + along * (by - ay))))
    return nearest if crossings % 2 else -nearest


def strays(frame):
    """Each symbol that comes on to its hull's rim, or within half a millimetre of another."""
    ship = ship_on(frame)
    outline = outline_of(ship)
    symbols = [
        [point for each in inks_of(Frame(0, 0, (placed,))) for point in each.points]
        for placed in ship.items
        if isinstance(placed[2], Frame) and flatten(placed[2]).boxes
    ]
    spans = [
        (min(xs), min(ys), max(xs), max(ys))
        for xs, ys in (zip(*each, strict=True) for each in symbols)
    ]
    for points in symbols:
        corners = {
            max(points, key=lambda p, a=a: p[0] * math.cos(a) + p[1] * math.sin(a))
            for a in (n * math.pi / 6 for n in range(12))
        }
        if (depth := min(depth_inside(point, outline) for point in corners)) < 0.8:
            yield f"a symbol at {points[0]} is {depth:.2f} mm inside the hull"
    for one, other in combinations(spans, 2):
        if max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3]) < 0.5:
            yield f"the symbols at {one} and {other} touch"


def size_of(frame):
    across, down = zip(*outline_of(ship_on(frame)), strict=True)
    return 2 * max(across), max(down) - min(down)


def hull_of(design, **look):
    """Everything that is painted of a design's hull."""
    marks = flatten(ship_on(laid_out(design, **look)[1][0]))
    return tuple(
        path.steps for _, _, art in marks.artworks for coat in art.coats for path in coat.paths
    )


@st.composite
def weapon(draw):
    first, count = draw(st.integers(0, 5)), draw(st.sampled_from((1, 3, 6)))
    kind = draw(st.sampled_from(("beam-3", "beam-4", "pulse-torpedo", "salvo-rack")))
    return " ".join([kind, *(ARCS[(first + n) % 6] for n in range(count))])


OTHERS = st.sampled_from(
    ("pds", "fire-control", "screen-1", "fighter-bay", "cargo mass=9", "beam-1")
)
LOADS = st.lists(st.tuples(st.integers(1, 7), weapon() | OTHERS), min_size=1, max_size=14)
NAMES = st.text("abcdefgh", min_size=1, max_size=6)


def loaded_with(load, name="Trial", family="naval"):
    systems = [f"{count}x {system}" for count, system in load]
    return ARMED_SLOOP | {"name": name, "silhouette": family, "systems": systems}


@pytest.mark.long
@pytest.mark.parametrize("family", [*FAMILIES, BARGE], ids=[*FAMILIES, "barge"])
@given(load=LOADS, name=NAMES, look=st.sampled_from(({}, {}, {"pen": "fine"}, {"card": "200x300"})))
def test_no_symbol_leaves_its_hull_or_touches_another(family, load, name, look):
    ship, frames = laid_out(loaded_with(load, name, family), **look)
    assert problems(ship, frames) == []
    assert list(strays(frames[0])) == []


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("game", EXAMPLES)
def test_every_game_shows_a_ship_that_holds_its_boxes(game, seed):
    for family in FAMILIES[seed % 2 :: 2]:
        frame = laid_out(random_design(game, seed) | {"silhouette": family})[1][0]
        assert list(strays(frame)) == [], family


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize(
    "load",
    [
        [(1, "pds")],
        [(12, "beam-3 F")],
        [(9, "beam-3 FP")],
        [(100, "pds")],
        [(50, "beam-3 A"), (50, "beam-1")],
    ],
)
def test_an_awkward_load_still_makes_a_ship(load, family):
    width, length = size_of(laid_out(loaded_with(load, family=family))[1][0])
    assert 1 < length / width < 4.7


@pytest.mark.parametrize("family", FAMILIES)
def test_sisters_match_and_classes_differ(family):
    design = ARMED_SLOOP | {"silhouette": family}
    assert len({hull_of(design | {"name": f"Class {n}"}) for n in range(12)}) == 12
    fleet = fleet_of(design, {"design": design["name"], "name": "Other"})
    assert hull_of(fleet) == hull_of(design)


@pytest.mark.parametrize(
    ("fleet", "family"),
    [
        ("meridian-league", "naval"), ("kravak-hunt", "raider"), ("phalon-shoal", "shell"),
        ("savasku-brood", "organic"), ("terran-watch", "naval"), ("talon-wing", "raider"),
        ("orbital-patrol", "naval"), ("regency-navy", "shell"), ("canal-squadron", "flyer"),
        ("ochre-armada", "galley"),
    ],
)  # fmt: skip
def test_each_shipped_faction_has_its_family(fleet, family):
    design = yaml.safe_load(min(ROOT.glob(f"fleets/*/{fleet}/*.yaml")).read_text("utf-8"))
    other = FAMILIES[FAMILIES.index(family) - 1]
    assert hull_of(design) == hull_of(design | {"silhouette": family})
    assert hull_of(design) != hull_of(design | {"silhouette": other})


def drawn(path, tmp_path):
    """The paths of the first card that a file exports."""
    (file, *_) = sorted(
        designer.export(tmp_path / path, tmp_path / "out" / path.replace("/", "-")).files
    )
    groups = re.findall(r'<g transform="translate.*', file.read_text("utf-8"))
    return [each for each in groups if "<text" not in each][-1]


def test_a_copied_family_is_found_from_the_file_that_names_it(write, tmp_path):
    write("club/barge.yaml", BARGE)
    write("club/navy.yaml", {"kind": "rules", "game": "full-thrust", "silhouette": "barge.yaml"})
    designs = {
        "by-faction.yaml": {"faction": "club/navy.yaml"},
        "by-path.yaml": {"silhouette": "club/barge.yaml"},
        "in-place.yaml": {"silhouette": BARGE},
    }
    hulls = {
        drawn(write(name, ARMED_SLOOP | keys), tmp_path).partition(">")[2]
        for name, keys in designs.items()
    }
    assert len(hulls) == 1
    assert drawn(write("usual.yaml", ARMED_SLOOP), tmp_path).partition(">")[2] not in hulls


@pytest.mark.parametrize("keys", [{"faction": "club/navy.yaml"}, {"silhouette": "club/barge.yaml"}])
def test_a_family_goes_with_a_fleet_that_is_exported(keys, hullbox, write, tmp_path):
    write("club/barge.yaml", BARGE)
    write("club/navy.yaml", {"kind": "rules", "game": "full-thrust", "silhouette": "barge.yaml"})
    write("fleet.yaml", fleet_of(ARMED_SLOOP | keys))
    before = drawn("fleet.yaml", tmp_path)
    assert hullbox("export", "fleet.yaml", "--to", "yaml", "-o", "away").status == 0
    (tmp_path / "club" / "barge.yaml").unlink()
    (copy,) = (tmp_path / "away").glob("*.yaml")
    assert drawn(f"away/{copy.name}", tmp_path) == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bow": {"a": ["edge 1,-4 10,0 10,12"]}}, "start its edge on the centre line"),
        ({"stern": {"a": ["edge 10,-2 10,12"]}}, "end its edge on the centre line"),
        ({"mid": {"a": ["edge 10,0 10,10"]}}, "from -1.4"),
        ({"mid": {"a": ["edge 10,-2 0,5 10,12"]}}, "too near the centre line"),
        ({"mid": {"a": ["fin 1,1 2,2 3,1"]}}, "has no edge"),
        ({"mid": {"a": ["edge 10,-2 10,12", "edge 10,-2 10,12"]}}, "two edges"),
        ({"mid": {"a": ["fins 1,1 2,2"]}}, '"fin"'),
        ({"mid": {"a": ["fin 1,1 2;2"]}}, "points such as"),
        ({"mid": {"a": ["fin along 0 0 10 1,1 2,2"]}}, "0.8 or more"),
        ({"mid": {"a": ["fin along 1,1 2,2"]}}, "3 plain numbers"),
        ({"mid": {"a": ["fin 1,1 2,900"]}}, "from -30 to 40"),
        ({"mid": {"a": ["fin 1,1 2,2~"]}}, "pulls"),
        ({"keel": {"a": ["edge 0,-4 10,0 10,10 0,14"]}}, "which the keel gives"),
        ({"badge": "0,0 1,0"}, "three or more"),
    ],
)
def test_a_family_that_could_not_make_a_hull_is_refused_at_its_line(change, cause, hullbox, write):
    write("barge.yaml", BARGE | change)
    for file in ("barge.yaml", write("ship.yaml", ARMED_SLOOP | {"silhouette": "barge.yaml"})):
        result = hullbox("check", file)
        assert result.status == 2
        assert re.search(
            rf"barge.yaml:\d+:\d+: error: .*{re.escape(cause)}", result.out + result.err
        )


def test_a_misspelt_family_is_given_its_fix(hullbox, write):
    result = hullbox("check", write("ship.yaml", ARMED_SLOOP | {"silhouette": "radier"}), "--json")
    (finding,) = (each for each in result.json["findings"] if each["severity"] == "error")
    assert (result.status, finding["rule"]) == (2, "bad-value")
    assert '"raider"' in finding["message"]


PLACES = st.tuples(st.integers(-22, 22), st.integers(-10, 70)).map(list)
KEYS = st.sampled_from(("pds", "pds#2", "pds#3", "beam-3", "beam-3#2", "ftl", "core", "drive"))
PINNED = ARMED_SLOOP | {"systems": ["3x pds", "2x beam-3 F", "beam-2 AP FP F", "2x fire-control"]}


@given(
    places=st.dictionaries(KEYS, PLACES, min_size=1), family=st.sampled_from(FAMILIES), name=NAMES
)
def test_the_hull_grows_round_symbols_wherever_they_are_put(places, family, name):
    ship, frames = laid_out(PINNED | {"places": places, "silhouette": family, "name": name})
    assert problems(ship, frames) == []
    assert list(strays(frames[0])) == []


@pytest.mark.parametrize(("look", "scale"), [({}, 1), ({"pen": "dry-erase"}, 7.2 / 4.7)])
def test_a_symbol_goes_where_it_is_put(look, scale):
    design = ARMED_SLOOP | {"systems": ["pds", "fire-control", "beam-3 F"]}
    places = {"PDS": [-12, 30], "fire control": "9, 5"}
    at = centres(laid_out(design | {"places": places}, **look)[1][0])
    middle = at["beam-3-1"][0]
    assert (at["pds-1"][0] - middle, at["fire-control-1"][0] - middle) == pytest.approx(
        (-12 * scale, 9 * scale)
    )
    assert at["pds-1"][1] - at["fire-control-1"][1] == pytest.approx(25 * scale)


@pytest.mark.parametrize(
    ("design", "key"),
    [(LANCER, "torpedo"), (EXAMPLES["sky-galleons"], "bridge"), (EXAMPLES["starmada"], None)],
)
def test_other_games_take_places(design, key):
    key = key or next(name for name in laid_out(design)[0].appraisal.survey.outs)
    left, right = (
        centres(ship_on(laid_out(design | {"places": {key: [x, 9]}})[1][0])) for x in (-8, 8)
    )
    assert right[f"{key}-1"][0] - left[f"{key}-1"][0] == pytest.approx(16)


@pytest.mark.parametrize(
    ("design", "places", "cause"),
    [
        (PINNED, {"pds#4": [0, 0]}, "no symbol"),
        (PINNED, {"pds": [0, 0], "pds#1": [9, 9]}, "has a place already"),
        (EXAMPLES["delta-vector"], {"hull": [0, 0]}, "no symbols to place"),
    ],
)
def test_a_place_that_is_not_used_is_warned_of(design, places, cause, hullbox, write):
    findings = hullbox("check", write("ship.yaml", design | {"places": places}), "--json").json[
        "findings"
    ]
    (stray,) = (each for each in findings if each["rule"] == "unknown-place")
    assert stray["severity"] == "warning"
    assert cause in stray["message"]


@pytest.mark.parametrize("place", [[1], [1, 2, 3], "bow", [0, 900], {"x": 1}, [[1], 2]])
def test_a_place_is_two_numbers(place, hullbox, write):
    result = hullbox("check", write("ship.yaml", PINNED | {"places": {"pds": place}}), "--json")
    assert result.status == 2
    assert "bad-value" in result.rules


def test_removing_a_system_keeps_the_others_in_their_places(hullbox, write, tmp_path):
    systems = ["beam-2 AP FP F", "beam-2 F FS AS", "beam-2 FP F FS", "pds"]
    places = {"beam-2": [-9, 9], "beam-2#2": [9, 9], "beam-2#3": [0, 0], "pds": [0, 20]}
    write("ship.yaml", ARMED_SLOOP | {"systems": systems, "places": places})
    hullbox("remove", "ship.yaml", "beam-2 AP FP F")
    left = yaml.safe_load((tmp_path / "ship.yaml").read_text("utf-8"))["places"]
    assert left == {"beam-2": [9, 9], "beam-2#2": [0, 0], "pds": [0, 20]}
