"""ftGameViewer's saved games, and keys of ftShipBuilder's files at every depth."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer.files.parsing import parse
from designer.formats.ftship.designs import DesignConverter


def ship(name, mass):
    """It costs its mass, 2 for each of 4 hull boxes, and 2 for each of a tenth of its mass."""
    hull = {"points": 4, "rows": 4, "stealth": "0", "streamlining": "none"}
    return {"name": name, "mass": mass, "hull": hull, "systems": [{"name": "drive", "thrust": 2}]}


def placed(owner, name, mass):
    return {"name": "placeShip", "id": name, "owner": owner, "object": ship(name, mass)}


ON_THE_TABLE = {"objType": "ship", "id": "a", "owner": "Red", "object": ship("Tern", 20)}
ORDERS = [placed("Blue", "Skua", 30), {"name": "moveShip", "id": "a"}, placed("Red", "Auk", 40)]


@pytest.mark.parametrize(
    ("saved", "fleets"),
    [
        (
            {"name": "Raid", "initialState": {"objects": [ON_THE_TABLE]}, "commands": ORDERS},
            {"Red": 32 + 56, "Blue": 44},
        ),
        ({"gameName": "Raid", "commands": ORDERS}, {"Blue": 44, "Red": 56}),
        ({"map": {}, "objects": [ON_THE_TABLE, {"objType": "fighters"}]}, {"Red": 32}),
    ],
    ids=["game", "orders", "position"],
)
def test_each_player_has_a_fleet(hullbox, write, saved, fleets):
    result = hullbox("import", write("raid.ftgame.json", json.dumps(saved)), "-o", "out")
    assert (result.status, "ftGameViewer" in result.err) == (0, True)
    found = hullbox("check", "out", "--json").json["fleets"]
    assert {each["name"]: each["cost"] for each in found} == fleets


def test_a_game_with_no_ships_says_so(hullbox, write):
    saved = {"name": "Raid", "initialState": {"objects": []}, "commands": []}
    result = hullbox("import", write("raid.json", json.dumps(saved)))
    assert (result.status, "ftGameViewer" in result.err) == (2, True)


@given(st.data())
def test_a_strange_key_anywhere_in_a_ship_is_named(data):
    theirs = ship("Tern", 40)
    theirs["weapons"] = [{"name": "beam", "class": 1, "leftArc": "F", "numArcs": 6}]
    theirs["fighters"] = [{"type": "attack"}]
    theirs["gunboatSquadrons"] = [{"boats": [{"type": "beam"}]}]
    (squadron,) = theirs["gunboatSquadrons"]
    objects = [theirs, theirs["hull"], squadron, *squadron["boats"]]
    objects += [*theirs["systems"], *theirs["weapons"], *theirs["fighters"]]
    data.draw(st.sampled_from(objects))["zest"] = data.draw(st.sampled_from([1, "x", [1], True]))
    findings = DesignConverter(parse(json.dumps(theirs), "a.json")).findings
    assert ['"zest"' in each.message for each in findings] == [True]


def test_a_strange_key_of_a_fleet_is_named(hullbox, write):
    fleet = {"name": "Van", "admiral": "Byng", "ships": [ship("Tern", 20)]}
    result = hullbox("check", write("a.json", json.dumps(fleet)), "--json")
    assert "ignored-key" in result.faults
