"""Whatever the app offers, works: each way to a new ship, each option, and each stepper."""

import json
from pathlib import Path

import pytest

from designer import games
from designer.findings import errors_among
from designer.reading.inputs import read
from designer.views.systems import systems_of
from designer.workspace.workspace import Workspace
from tests.support.club import data_in
from tests.support.player import GAMES, LEAGUE, Player, hold_an_event


def design_in(player):
    (design,) = read([player.folder / player.query["file"]], Workspace()).designs
    return design


def start(player, game, **more):
    player.go("new-ship", game=game)
    player.do("new-ship", game=game, start="starter", name="Own", **more)


def chips(player, name):
    values = (json.loads(each["data-set"]) for each in player.page.having("data-set"))
    return [each[name] for each in values if each.keys() == {name}] or [""]


@pytest.mark.parametrize("game", GAMES)
def test_each_choice_in_new_ship_makes_a_legal_one(player, game):
    player.go("new-ship", game=game)
    for edition in chips(player, "edition"):
        player.go("new-ship", game=game, edition=edition)
        for faction in chips(player, "faction"):
            for kind in ("starter", "bare"):
                player.go("new-ship", game=game, edition=edition, faction=faction)
                player.press("start", start=kind)
                assert not errors_among(design_in(player).findings), (edition, faction, kind)


def test_a_faction_that_an_edition_lacks_is_not_offered(player, hullbox):
    player.go("new-ship", game="full-thrust", faction="kravak", edition="second-edition")
    assert chips(player, "faction") == ["human"]
    assert json.loads(player.page["start"]["data-with"])["faction"] == "human"
    result = hullbox(
        "new", "full-thrust", "A", "--faction", "phalon", "--edition", "second-edition"
    )
    assert (result.status, Path("a.yaml").exists()) == (2, False)


EDITIONS = list(games.load("full-thrust").shipped("edition"))


@pytest.mark.parametrize("first", EDITIONS)
def test_a_starter_can_change_to_any_edition(player, first):
    start(player, "full-thrust", edition=first)
    player.do("set", path=["name"], value="Renamed")
    for edition in (*EDITIONS, first):
        player.do("set", path=["edition"], value=edition)
        design = design_in(player)
        assert (design.book.shipped_as("edition"), design.design.name) == (edition, "Renamed")
        assert not errors_among(design.findings)


@pytest.mark.parametrize(
    ("old", "arcs", "new", "becomes"),
    [
        ("fleet-book", "FP F FS", "second-edition", "P F S"),
        ("fleet-book", "AP FP F", "second-edition", "P F"),
        ("fleet-book", "FS", "second-edition", "S"),
        ("second-edition", "P F", "fleet-book", "AP FP F"),
        ("second-edition", "F", "continuum", "F"),
    ],
)
def test_a_players_own_design_keeps_its_bearings(hullbox, write, old, arcs, new, becomes):
    design = {"game": "full-thrust", "edition": old, "name": "Own", "mass": 30, "hull": 15}
    write("own.yaml", design | {"thrust": 4, "systems": [f"2x pulse-torpedo {arcs}"]})
    assert hullbox("set", "own.yaml", f"edition={new}").status != 2
    assert data_in("own.yaml")["systems"] == [f"2x pulse-torpedo {becomes}"]


def test_a_fleets_own_designs_follow_its_edition(hullbox, write):
    design = {"name": "A", "mass": 30, "hull": 15, "thrust": 4, "systems": ["pulse-torpedo FP F"]}
    write("f.yaml", {"game": "full-thrust", "name": "F", "designs": [design], "ships": ["A"]})
    assert hullbox("set", "f.yaml", "edition=second-edition").status != 2
    assert data_in("f.yaml")["designs"][0]["systems"] == ["pulse-torpedo P F"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "edition"), [*((game, "") for game in GAMES), ("full-thrust", "continuum")]
)
def test_each_option_of_each_system_can_be_changed(player, game, edition):
    start(player, game, edition=edition)
    file, book = player.query["file"], design_in(player).book
    blank = (player.folder / file).read_bytes()
    for kind in (kind for kind in systems_of(book, "systems") if kind.options):
        (player.folder / file).write_bytes(blank)
        player.go("design", file=file)
        player.do("add", entry=kind.forms[0].example)
        for key in kind.options:
            controls = player.controls("change", part="option", name=key.name)
            value = {"flag": "yes", "choice": key.choices[-1:] and key.choices[-1]}.get(key.kind)
            control = controls[-1]  # of a stepper, that is its plus
            refusal = player.try_control(control, **({"value": value} if value else {}))
            assert not refusal, (kind.name, key.name)
        assert "idle-option" not in [each.rule for each in design_in(player).findings]


def test_only_a_ships_weapons_are_offered_a_turret(hullbox, write):
    book = Workspace().rulebooks.book(games.load("full-thrust"), edition="continuum")
    offered = {
        kind.name.lower()
        for section in ("systems", "loadout")
        for kind in systems_of(book, section)
        if "turret" in [key.name for key in kind.options]
    }
    assert {"beam", "pulse torpedo"} <= offered
    assert not offered & {"fighters", "salvo", "screen", "fire control", "turret"}
    design = {"game": "full-thrust", "edition": "continuum", "name": "A", "mass": 50, "hull": 9}
    write("a.yaml", design | {"thrust": 2, "systems": ["hangar"], "loadout": ["fighters turret=1"]})
    assert "idle-option" in hullbox("check", "a.yaml", "--json").faults


def test_a_modules_boxes_show_as_on_the_card_and_step_from_there(player):
    start(player, "delta-vector")
    player.view(chosen="systems.0")
    key = design_in(player).systems[0].key
    field, _, plus = sorted(
        player.controls("change", name="boxes"), key=lambda each: each.get("value") is None
    )
    assert field["value"] == str(design_in(player).survey.tracks[key].boxes) == "2"
    player.press(plus)
    assert design_in(player).survey.tracks[key].boxes == 3


@pytest.mark.parametrize("written", ["0 0c 1 1c", [0, "0c", 1, "1c"]])
@pytest.mark.parametrize(("by", "hull"), [(1, "0 0c 1 1c 1"), (-1, "0 0c 1")])
def test_a_written_out_hull_keeps_its_pattern(player, written, by, hull):
    start(player, "talon")
    file = player.folder / player.query["file"]
    file.write_text(json.dumps(player.saved() | {"hull": written}), encoding="utf-8")
    player.view()
    player.do("step", path=["hull"], by=by)
    assert player.saved()["hull"] == hull


@pytest.mark.parametrize("game", GAMES)
def test_each_stepper_of_a_design_goes_up_and_comes_back(player, game):
    start(player, game)
    cost = design_in(player).cost
    paths = [json.loads(each["data-with"])["path"] for each in player.controls("step", by=1)]
    assert paths
    for path in paths:
        before = player.saved()
        player.do("step", path=path, by=1)
        if player.saved() != before:  # and it was not at its highest
            player.do("step", path=path, by=-1)
        assert design_in(player).cost == cost, path


@pytest.mark.parametrize("game", GAMES)
def test_an_empty_fleet_is_filled_from_one_navy(player, game):
    player.go("new-fleet", game=game)
    player.do("new-fleet", game=game, name="Own", limit="9000" if game != GAMES[-1] else "400000")
    player.view(fill="yes")
    (control,) = player.controls("accept")
    stems = [name.split()[-1] for name, _ in json.loads(control["data-with"])["orders"]]
    fleets = Path(games.__file__).parents[2] / "fleets" / game
    assert len({path.parent for stem in stems for path in fleets.glob(f"*/{stem}.yaml")}) == 1


def test_a_ship_is_not_handed_to_an_entrant(samples):
    hold_an_event(samples)
    page = Player(samples).go("fleet", file=LEAGUE, ship="M1")
    assert "Cinder Reach" in page.text
    assert "Dawn Patrol" not in page.text


def test_a_renamed_class_keeps_its_hull(hullbox):
    def outlines():
        assert hullbox("export", "own.yaml", "--to", "svg", "-o", "out").status == 0
        (card,) = Path("out").glob("*.svg")
        return max(card.read_text("utf-8").split(' d="'), key=lambda rest: rest.find('"')).split(
            '"'
        )[0]

    hullbox("new", "full-thrust", "Able", "-o", "own.yaml")
    before, text = outlines(), Path("own.yaml").read_text("utf-8")
    for name in ("Baker", "Cable"):
        hullbox("set", "own.yaml", f"name={name}")
        assert outlines() == before
    hullbox("set", "own.yaml", "name=Able")
    assert Path("own.yaml").read_text("utf-8") == text
    hullbox("set", "own.yaml", "look=Baker")
    assert outlines() != before


@pytest.mark.parametrize(("named", "masses"), [((), [10, 11]), (("b",), [50, 11])])
def test_the_designs_in_a_fleet_can_be_fitted(hullbox, write, named, masses):
    """Each has 9 or 10 of hull and a fire control, and no drives."""
    design = {"mass": 50, "thrust": 0, "ftl": False, "systems": ["fire-control"]}
    designs = [{"name": "A", "hull": 9, **design}, {"name": "B", "hull": 10, **design}]
    write(
        "f.yaml",
        json.dumps({"game": "full-thrust", "name": "F", "designs": designs, "ships": ["A"]}),
    )
    assert hullbox("fit", "f.yaml", *named).status == 0
    assert [each["mass"] for each in data_in("f.yaml")["designs"]] == masses
    assert hullbox("fit", "f.yaml", "Nobody").status == 2


@pytest.mark.parametrize("fleet", ["red.yaml", "own.yaml"])
def test_a_class_in_a_fleet_can_be_renamed(clubhouse, hullbox, write, fleet):
    write("own.yaml", {key: value for key, value in data_in("red.yaml").items() if key != "funds"})
    before = hullbox("check", fleet, "--json").json["fleets"][0]["cost"]
    assert hullbox("set", fleet, "designs.0.name=Gamma").status == 0
    assert [each["design"] for each in data_in(fleet)["ships"][1:]] == ["Gamma", "Gamma"]
    assert hullbox("check", fleet, "--json").json["fleets"][0]["cost"] == before
    assert data_in(fleet).get("funds", 300) == 300


def test_the_designer_offers_only_its_editions_factions(player):
    start(player, "full-thrust", edition="second-edition")
    assert "kravak" not in [each.get("value") for each in player.page.elements]


def test_boxes_that_go_by_size_step_up_from_the_usual_number(player):
    start(player, "delta-vector")
    player.do("set", path=["boxes"], value="by-size")
    player.do("step", path=["boxes"], by=1)
    assert player.saved()["boxes"] == 3
