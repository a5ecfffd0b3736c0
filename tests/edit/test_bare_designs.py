"""Designs that start bare, batteries edited as systems are, and what the catalogue tells."""

import pytest
import yaml

from designer import games

EVERY_START = [
    (game.name, faction, edition)
    for game in games.each()
    for faction in game.shipped("faction") or [None]
    for edition in game.shipped("edition") or [None]
    if edition != "second-edition" or faction == "human"
]


@pytest.fixture
def has_schema(write):
    """`new` takes far longer in a folder that has no schema for editors yet."""
    write(".hullbox-schema.json", "{}")


@pytest.mark.usefixtures("has_schema")
@pytest.mark.parametrize("blank", [[], ["--blank"]], ids=["starter", "blank"])
@pytest.mark.parametrize(("game", "faction", "edition"), EVERY_START)
def test_every_start_is_legal(hullbox, game, faction, edition, blank):
    options = [
        *(["--faction", faction] if faction else []),
        *(["--edition", edition] if edition else []),
    ]
    assert hullbox("new", game, "A", "-o", "a.yaml", *options, *blank).status == 0
    result = hullbox("check", "a.yaml")
    assert result.status == 0, result.err


@pytest.mark.parametrize("option", ["--faction", "--edition", "--from"])
def test_an_unknown_start_writes_nothing(hullbox, tmp_path, option):
    assert hullbox("new", "full-thrust", "A", option, "nonesuch").status == 2
    assert list(tmp_path.iterdir()) == []


def test_a_faction_file_is_referred_to_from_the_new_file(hullbox, write, tmp_path):
    write("rules/mine.yaml", {"kind": "rules", "game": "full-thrust", "forbid": ["screen"]})
    hullbox("new", "full-thrust", "A", "--faction", "rules/mine.yaml", "-o", "ships/a.yaml")
    made = yaml.safe_load((tmp_path / "ships/a.yaml").read_text("utf-8"))
    assert (made["faction"], "screen-1" in made["systems"]) == ("../rules/mine.yaml", False)


@pytest.fixture
def edited(hullbox, tmp_path, has_schema):
    hullbox("new", "starmada", "A", "--blank")
    hullbox("add", "a.yaml", "battery Heavy Lance range=12 acc=3 dmg=2 slow 2AB")

    def run(command, *words):
        status = hullbox(command, "a.yaml", *words).status
        return status, yaml.safe_load((tmp_path / "a.yaml").read_text("utf-8"))["batteries"]

    return run


LANCE = {
    "name": "Heavy Lance",
    "range": 12,
    "acc": "3+",
    "dmg": 2,
    "traits": ["slow"],
    "banks": ["2AB"],
}
GUN = {"name": "Gun", "range": 6, "banks": ["AC", "BD"]}


@pytest.mark.parametrize(
    ("words", "batteries"),
    [
        (["add", "heavy lance CE df"], [LANCE | {"banks": ["2AB", "CE", "DF"]}]),
        (["add", "battery", "Gun", "range=6", "AC", "BD", "hyperdrive"], [LANCE, GUN]),
        (["set", "batteries.Heavy Lance.range=15"], [LANCE | {"range": 15}]),
        (
            ["set", "batteries.heavy-lance.traits=guided,slow"],
            [LANCE | {"traits": ["guided", "slow"]}],
        ),
        (["remove", "Heavy Lance BA"], [LANCE | {"banks": ["AB"]}]),
        (["remove", "Heavy Lance 2AB"], []),
        (["remove", "battery Heavy Lance"], []),
    ],
)
def test_a_battery_is_edited_by_name(edited, words, batteries):
    assert edited(*words) == (0, batteries)


@pytest.mark.parametrize(
    "words",
    [
        ["add", "battery Gun range=6"],
        ["add", "battery Gun AB"],
        ["add", "battery Gun range=6 sticky AB"],
        ["add", "battery Gun rang=6 AB"],
        ["add", "battery Heavy Lance range=9 AB"],
        ["remove", "Heavy Lance CE"],
        ["remove", "battery Pike"],
        ["set", "batteries.Pike.range=3"],
    ],
)
def test_a_wrong_edit_of_a_battery_changes_nothing(edited, words):
    assert edited(*words) == (2, [LANCE])


@pytest.mark.parametrize(
    ("game", "system", "size", "figures"),
    [
        ("full-thrust", "beam", 3, (4, 12, "36")),
        ("full-thrust", "screen", 1, (3, 9, "")),
        ("talon", "phaser", 2, (0, 18, "3")),
        ("starmada", "marines", 1, (10, None, "")),
    ],
)
def test_the_catalogue_gives_masses_prices_and_ranges(hullbox, game, system, size, figures):
    kind = next(
        e for e in hullbox("catalogue", game, "--json").json["systems"] if e["system"] == system
    )
    form = next(each for each in kind["forms"] if each["size"] == size)
    assert (form["mass"], figures[1] and form["cost"], form["range"]) == figures


def test_a_sky_galleons_launch_is_smaller_than_one(hullbox, write):
    launch = {
        "game": "sky-galleons",
        "name": "Gig",
        "hull": 0.5,
        "propulsion": "steam",
        "engine": 1,
    }
    (design,) = hullbox("check", write("s.yaml", launch), "--json").json["designs"]
    assert (design["cost"], design["mass"]["limit"]) == (5000 + 1000, 80)
    assert (design["tracks"]["hull"]["rows"], design["figures"]["speed"]) == ([1] * 5, 12)
    assert hullbox("print", "s.yaml", "-o", "s.pdf").status == 0
    assert "hull=0.2" in hullbox("fit", "s.yaml").out  # 20 tons need 0.125
    assert hullbox("check", write("s.yaml", launch | {"hull": 1.5})).status == 2
