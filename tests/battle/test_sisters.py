"""Sisters with no `id`, whose fleet is edited by hand during a battle."""

from pathlib import Path

import pytest
import yaml

BATTLE = "b.battle.json"
DESIGN = {
    "name": "Type",
    "mass": 60,
    "hull": 12,
    "thrust": 2,
    "systems": ["fighter-bay", "fire-control"],
}
RED = {"design": "Type", "name": "Red"}


def worn(hull):
    return RED | {"damage": {"hull": hull}}


@pytest.fixture
def muster(write):
    def muster(*ships, name="own"):
        entries = [dict(ship) for ship in ships]  # or YAML would write a repeat as an alias
        fleet = {"game": "full-thrust", "name": name, "designs": [DESIGN], "ships": entries}
        write(f"{name}.yaml", fleet)

    return muster


@pytest.fixture
def fight(hullbox, muster):
    def fight(*ships, points=(1,)):
        """Start a battle, and deal these points to the first ships."""
        muster(*ships)
        muster(RED, name="enemy")
        assert hullbox("battle", "new", "own.yaml", "enemy.yaml", "-o", BATTLE).status == 0
        for number, each in enumerate(points, start=1):
            assert hullbox("damage", "own.yaml", f"O{number}", each, "--battle", BATTLE).status == 0

    return fight


@pytest.fixture
def hulls_at_the_end(hullbox):
    def end():
        assert hullbox("battle", "end", BATTLE).status == 0
        assert "by hand" not in hullbox("battle", "show", BATTLE).err
        ships = yaml.safe_load(Path("own.yaml").read_text("utf-8"))["ships"]
        return [ship.get("damage", {}).get("hull", 0) for ship in ships]

    return end


@pytest.mark.parametrize("plain", [RED, {"design": "Type"}], ids=["one name", "no name"])
@pytest.mark.parametrize(
    ("difference", "hull"),
    [
        ({"notes": "Flagship"}, 1),
        ({"loadout": ["fighters heavy"]}, 1),
        ({"free": True}, 1),
        ({"damage": {"hull": 1}}, 2),
    ],
)
def test_damage_follows_a_sister_that_differs(
    fight, muster, hulls_at_the_end, plain, difference, hull
):
    fight(plain | difference, plain)
    muster(plain, plain | difference)
    assert hulls_at_the_end() == [0, hull]


def test_a_removed_sister_leaves_her_damage_to_no_other(fight, muster, hulls_at_the_end):
    fight(worn(1), RED)
    muster(RED)
    assert hulls_at_the_end() == [0]


@pytest.mark.parametrize("first", [RED, RED | {"notes": "Flagship"}])
def test_sisters_that_are_edited_in_place_keep_their_own(fight, muster, hulls_at_the_end, first):
    fight(worn(1), RED | {"free": True})
    muster(first, RED)
    assert hulls_at_the_end() == [1, 0]


def test_the_end_of_a_battle_is_not_taken_for_a_move(fight, hulls_at_the_end):
    fight(RED, worn(1), points=(1, 1))
    assert hulls_at_the_end() == [1, 2]


@pytest.mark.parametrize(("answer", "hulls"), [("O1", [2, 4]), ("O2", [3, 3])])
def test_a_move_that_may_be_an_edit_is_asked_about(
    hullbox, fight, muster, hulls_at_the_end, answer, hulls
):
    fight(RED, worn(1), points=(1, 1))
    assert hullbox("damage", "own.yaml", "O2", "--set", "hull=3", "--battle", BATTLE).status == 0
    muster(worn(1), worn(2))
    assert "which-ship" in hullbox("battle", "end", BATTLE).err
    assert hullbox("battle", "match", BATTLE, "O1", answer).status == 0
    assert hulls_at_the_end() == hulls
