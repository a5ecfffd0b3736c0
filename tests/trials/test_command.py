"""`hullbox trial` and `designer.trial`, as a player uses them."""

import pytest
import yaml

import designer
from designer.cli import cores
from designer.files.shipped import FLEETS
from designer.trials.sides import sides_of
from designer.trials.trial import Plan
from designer.views.trial_maps import battle_map
from tests.trials.fleets import BIG, SMALL, fleet, fleet_data, sample, trial_of

UNARMED = "{mass: 40, hull: 12, thrust: 4, systems: [pds]}"
BLIND = "{mass: 40, hull: 12, thrust: 4, systems: [beam-2 all]}"
MEETINGS = [
    ("full-thrust/meridian-league", "full-thrust/cinder-reach"),
    ("full-thrust/kravak-hunt", "full-thrust/phalon-shoal"),
    ("full-thrust/savasku-brood", "full-thrust/storm-wardens"),
    ("full-thrust/farside-combine", "full-thrust/lattice-union"),
    ("full-thrust/old-admiralty", "full-thrust/farside-combine"),  # fighters that cannot hit boats
    ("full-thrust/cinder-reach", "full-thrust/farside-combine"),
    ("talon/terran-watch", "talon/talon-wing"),
    ("talon/drift-clans", "talon/terran-watch"),
    ("delta-vector/orbital-patrol", "delta-vector/trojan-militia"),
    ("starmada/regency-navy", "starmada/veil-reavers"),
    ("sky-galleons/canal-squadron", "sky-galleons/ochre-armada"),
    ("broadsides/salt-brethren", "broadsides/trade-wind-squadron"),
    ("ironclads/estuary-flotilla", "ironclads/estuary-flotilla"),
]


@pytest.fixture
def files(write):
    write("big.yaml", fleet_data(BIG, 1, "Big"))
    write("two.yaml", fleet_data(SMALL, 2, "Two"))
    write("one.yaml", {"game": "full-thrust", "name": "One", **yaml.safe_load(SMALL)})


def trial(hullbox, *words):
    return hullbox("trial", *words, "--battles", "8", "--seed", "3", "--json")


@pytest.mark.long
@pytest.mark.parametrize(("first", "second"), MEETINGS)
def test_every_sample_fleet_meets_another_and_can_be_watched(first, second):
    meeting = trial_of(sample(first), sample(second))
    outcome = meeting.fight(Plan(0))
    names = [[ship.name for ship in side.ships] for side in meeting.sides]
    harm = {fate.name: fate.harm_done for fate in outcome.fates}
    assert all(sum(harm[name] for name in side) > 0 for side in names)
    assert not outcome.refusals
    assert len(battle_map(meeting, Plan(0)).turns) == outcome.turns


def test_the_figures_add_up_and_no_file_changes(hullbox, files, tmp_path):
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    data = trial(hullbox, "big.yaml", "two.yaml").json
    wins = [side["wins"] for side in data["sides"]]
    assert sum(wins) + data["draws"] == data["battles"] == 8
    assert data["chance"] == (wins[0] + data["draws"] / 2) / 8
    assert data["interval"][0] < data["chance"] <= data["interval"][1]
    earned = sum(each["earns"] * each["points"] for each in data["classes"])
    assert earned == pytest.approx(548 + 274, abs=1)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


@pytest.mark.long
def test_a_seed_gives_one_answer_on_any_number_of_cores_and_in_python(hullbox, files, monkeypatch):
    answers = []
    for count, method in (("1", "fork"), ("2", "fork"), ("2", "spawn")):
        monkeypatch.setenv("HULLBOX_CORES", count)
        monkeypatch.setattr(cores, "START_METHOD", method)
        monkeypatch.setitem(cores.LEAST_WORK, "spawn", 40)
        answers.append(trial(hullbox, "two.yaml", "one.yaml").json)
    assert answers[0] == answers[1] == answers[2]
    in_python = designer.trial("two.yaml", "one.yaml", battles=8, seed=3)
    assert in_python.data["classes"] == answers[0]["classes"]


def test_a_design_stands_for_as_many_as_the_other_side_buys(hullbox, files, write):
    write("d.yaml", {"game": "full-thrust", "name": "D", **yaml.safe_load(BIG)})
    for first, second, counts in (
        ("one", "big", [4, 1]),
        ("d", "one", [1, 4]),
        ("d", "two", [1, 2]),
    ):
        data = trial(hullbox, f"{first}.yaml", f"{second}.yaml").json
        assert [side["ships"] for side in data["sides"]] == counts


def test_what_has_no_part_is_named_with_its_points(hullbox, files, write):
    design = SMALL.replace("40", "60").replace("[", "[minesweeper, 2x ortillery, ")
    write("odd.yaml", fleet_data(design, 2, "Odd"))
    left_out = trial(hullbox, "odd.yaml", "two.yaml").json["left_out"]
    own = {
        each["name"]: (each["count"], each["points"]) for each in left_out if each["side"] == "Odd"
    }
    assert own == {"Ortillery": (4, 36), "Minesweeper": (2, 30), "FTL drive": (2, 24)}


def test_a_house_weapon_is_flown_as_the_weapon_that_it_copies(hullbox, files, write):
    write("r.yaml", {"kind": "rules", "game": "full-thrust", "systems": {"ray": {"like": "beam"}}})
    write("rays.yaml", fleet_data(SMALL.replace("beam-2", "ray-2"), 2, "Two", rules=["r.yaml"]))
    rays, beams = (trial(hullbox, name, "big.yaml").json for name in ("rays.yaml", "two.yaml"))
    assert rays["classes"] == beams["classes"]


def test_a_game_file_says_how_its_ships_move(hullbox, write):
    game = yaml.safe_load((FLEETS / "ironclads/ironclads.yaml").read_text())
    ship = yaml.safe_load(min((FLEETS / "ironclads/estuary-flotilla").iterdir()).read_text())
    write("a.yaml", ship | {"game": "g.yaml"})
    write("g.yaml", game | {"movement": {"table": [200, 20], "turns": 3, "speed": 1}})
    data = trial(hullbox, "a.yaml", "a.yaml").json
    assert (data["draws"], data["turns"], data["verdict"]) == (8, 3, "They never harm each other")
    write("g.yaml", game | {"movement": {"speed": "knots"}})
    assert "knots" in trial(hullbox, "a.yaml", "a.yaml").err


@pytest.mark.parametrize(
    ("data", "rule", "words"),
    [
        (fleet_data(UNARMED), "cannot-fight", "Red has no weapon"),
        (fleet_data(BLIND), "cannot-fight", "fire control"),
        (fleet_data(SMALL) | {"ships": []}, "bad-trial", "no ship"),
        (fleet_data(SMALL, rules=[{"movement": {"turns": 2}}]), "bad-trial", "different tables"),
        (fleet_data(SMALL, 101), "too-large", "101 ships"),
        ({"game": "talon", "name": "T", "ships": [{"design": "goshawk"}]}, "wrong-game", "Talon"),
        ({"kind": "rules", "game": "full-thrust"}, "bad-trial", "one fleet or one design"),
    ],
)
def test_a_side_that_cannot_fight_is_refused(hullbox, files, write, data, rule, words):
    write("bad.yaml", data)
    result = trial(hullbox, "bad.yaml", "two.yaml")
    assert result.status and f"[{rule}]" in result.err and words in result.err


@pytest.mark.parametrize("battles", ["0", "-1", "1000000"])
def test_too_many_battles_or_none_are_refused(hullbox, files, battles):
    result = hullbox("trial", "big.yaml", "two.yaml", "--battles", battles)
    assert result.status and "from 1 to 66,666 battles" in result.err


def test_two_designs_meet_at_nearly_equal_points(hullbox):
    sides = trial(hullbox, "Spark", "Sextant").json["sides"]
    # They cost 41 and 34, and these are the fewest that come within a twenty-fifth.
    assert [(side["ships"], side["points"]) for side in sides] == [(4, 164), (5, 170)]


def test_a_system_that_is_paid_for_in_a_rating_is_named_with_what_it_adds(hullbox):
    left_out = trial(hullbox, "Stiletto", "Herald").json["left_out"]
    assert next(each["points"] for each in left_out if each["name"] == "Stealth") > 0


@pytest.mark.parametrize("names", [("Border", "Brigands"), ("Border", ""), ("", "Alpha"), ("", "")])
def test_no_two_ships_in_a_trial_have_one_id(names):
    entrants = [fleet(SMALL, 3, name) if name else fleet(SMALL).designs[0] for name in names]
    ids = [ship.id for side in sides_of(*entrants) for ship in side.ships]
    assert all(ids)
    assert len(set(ids)) == len(ids)
