import codecs
import itertools
import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from designer import games
from designer.analysis.filling import fill

TEXT = """\
# Kept at the top
game: full-thrust
name: Trial
mass: 40   # kept beside
hull: 12
thrust: 4
systems:
    - 2x pds   # kept too
    - beam-2 AP FP F
    - {system: beam, size: 2, arcs: [F, FS, AS], count: 2}
    - fire-control
# Kept at the foot
"""


def fleet(hullbox, name="f.yaml"):
    return hullbox("check", name, "--json").json["fleets"][0]


@pytest.mark.parametrize("game", games.names())
def test_a_few_commands_make_a_legal_fleet(hullbox, game):
    assert hullbox("new", game, "No: 1701", "-o", "ships/p.yaml").status == 0
    assert hullbox("fleet", "new", "club/f.yaml", "--game", game, "--name", "First").status == 0
    assert hullbox("fleet", "add", "club/f.yaml", "ships/p.yaml", "--count", 2).status == 0
    report = hullbox("check", "club/f.yaml", "--json")
    assert report.faults == []
    assert [(s["id"], s["name"]) for s in report.json["fleets"][0]["ships"]] == [
        ("F1", "No: 1701 1"),
        ("F2", "No: 1701 2"),
    ]
    assert "../ships/p.yaml" in Path("club/f.yaml").read_text()
    assert hullbox("show", "ships/p.yaml").status == hullbox("fit", "ships/p.yaml").status == 0
    assert hullbox("catalogue", game, "--json").json["systems"]


def test_an_edit_changes_its_own_line_alone(hullbox, write):
    write("a.yaml", TEXT)
    hullbox("add", "a.yaml", "beam-3", "FP", "F", "FS", "2x", "beam-1")
    hullbox("remove", "a.yaml", "pds", "beam-2#2")
    hullbox("set", "a.yaml", "mass=44", "Hull Rows=5")
    assert Path("a.yaml").read_text() == (
        TEXT.replace("2x pds", "pds")
        .replace("count: 2", "count: 1")
        .replace("mass: 40", "mass: 44")
        .replace("thrust: 4\n", "thrust: 4\nhull_rows: 5\n")
        .replace("control\n", "control\n    - beam-3 FP F FS\n    - 2x beam-1\n")
    )


@pytest.mark.parametrize(
    "form",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("top", "café").encode("cp1252"),
        lambda text: json.dumps(yaml.safe_load(text), indent=2).encode(),
        lambda text: yaml.safe_dump(yaml.safe_load(text), default_flow_style=True).encode(),
        lambda text: yaml.safe_dump(yaml.safe_load(text)).encode(),
    ],
)
def test_an_edit_and_its_undoing_leave_the_same_bytes(hullbox, write, form):
    write("a.yaml", form(TEXT))
    for step in (("add", "adfc"), ("set", "armour=2"), ("set", "armour="), ("remove", "adfc")):
        before = Path("a.yaml").read_bytes()
        assert hullbox(step[0], "a.yaml", step[1]).status == 0
        assert Path("a.yaml").read_bytes() != before
    assert Path("a.yaml").read_bytes() == form(TEXT)


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (("add", "pds", "beem-2"), "beam-2"),
        (("add", "alc-1"), "arc-lightning"),
        (("remove", "pds", "adfc"), "no"),
        (("remove", "3x pds"), "2 such"),
        (("set", "thurst=5"), "thrust"),
        (("set", "mass=heavy"), "number"),
        (("set", "mass"), "KEY=VALUE"),
        (("set", "faction=kravac"), "kravak"),
    ],
)
def test_an_edit_that_is_not_understood_changes_nothing(hullbox, write, arguments, hint):
    result = hullbox(arguments[0], write("a.yaml", TEXT), *arguments[1:])
    assert (result.status, Path("a.yaml").read_text()) == (2, TEXT)
    assert hint in result.err


def test_an_edit_that_breaks_a_rule_is_saved_with_a_warning(hullbox, write):
    result = hullbox("add", write("a.yaml", TEXT), "nova-cannon")
    assert result.status == 0
    assert "warning" in result.err
    assert "over-mass" in hullbox("check", "a.yaml", "--json").rules


def test_fit_finds_the_least_mass(hullbox, write):
    hullbox("fit", write("a.yaml", TEXT))
    mass = hullbox("check", "a.yaml", "--json").json["designs"][0]["mass"]["limit"]
    hullbox("set", "a.yaml", f"mass={mass - 1}")
    assert mass == 30
    assert "over-mass" in hullbox("check", "a.yaml", "--json").rules


def test_another_tools_file_is_never_edited(hullbox, write):
    text = '{"name": "X", "mass": 9, "hull": {"points": 2, "rows": 4}, "systems": []}'
    assert hullbox("set", write("a.json", text), "mass=10").status == 2
    assert Path("a.json").read_text() == text


def test_names_and_ids_never_shift(hullbox, write, cruiser):
    ships = ["Trial", {"design": "Trial", "count": 3, "damage": {"hull": 2}}]
    write("f.yaml", {"game": "full-thrust", "name": "Home", "designs": [cruiser], "ships": ships})
    before = fleet(hullbox)["ships"]
    hullbox("fleet", "remove", "f.yaml", "H2")
    assert fleet(hullbox)["ships"] == before[:1] + before[2:]
    hullbox("fleet", "set", "f.yaml", "h3", "name=Ace")
    hullbox("fleet", "add", "f.yaml", "Trial", "--name", "New")
    assert [s["id"] for s in fleet(hullbox)["ships"]] == ["H1", "H3", "H4", "H5"]
    assert fleet(hullbox)["ships"][1]["name"] == "Ace"


def test_a_moved_ship_takes_its_design_rules_and_damage(hullbox, write, cruiser):
    write("club.yaml", {"kind": "rules", "game": "full-thrust", "systems": {"pds": {"cost": 9}}})
    ships = [{"design": "Trial", "name": "Prize", "damage": {"hull": 3, "out": ["pds#2"]}}]
    own = {"rules": ["club.yaml"], "designs": [cruiser], "ships": ships}
    write("f.yaml", {"game": "full-thrust", "name": "Home", **own})
    before = fleet(hullbox)["ships"]
    hullbox("fleet", "new", "away/g.yaml", "--game", "full-thrust")
    assert hullbox("fleet", "move", "f.yaml", "away/g.yaml", "Prize").status == 0
    assert (fleet(hullbox)["ships"], fleet(hullbox, "away/g.yaml")["ships"]) == ([], before)


@given(st.lists(st.integers(3, 40), min_size=1, max_size=4), st.integers(0, 90), st.integers(0, 5))
def test_fill_agrees_with_trying_every_fleet(costs, room, most):
    def rank(counts):
        return sum(n * cost for n, cost in zip(counts, costs, strict=True)), sum(map(bool, counts))

    every = itertools.product(*(range(room // cost + 1) for cost in costs))
    within = [counts for counts in every if rank(counts)[0] <= room]
    assert rank(fill(costs, room, lambda _: True).counts) == max(map(rank, within))
    found = fill(costs, room, lambda counts: sum(counts) <= most)
    assert sum(found.counts) <= most
    assert rank(found.counts)[0] == max(rank(c)[0] for c in within if sum(c) <= most)


def test_fill_keeps_to_an_events_requirements(hullbox, write, cruiser):
    few = {"rule": "few", "that": "sum(s.cost for s in ships if s.mass > 50) <= limit / 4"}
    write("event.yaml", {"kind": "rules", "game": "full-thrust", "require_of_fleet": [few]})
    write("big.yaml", cruiser)
    write("small.yaml", TEXT)
    hullbox("fleet", "new", "f.yaml", "--game", "full-thrust", "--limit", 1010)
    hullbox("fleet", "fill", "f.yaml", "big.yaml", "small.yaml", "--rules", "event.yaml")
    report = hullbox("check", "f.yaml", "--rules", "event.yaml", "--json")
    assert report.status == 0
    assert report.json["fleets"][0]["cost"] > 900


def test_against_lists_what_changed(hullbox, write, cruiser):
    write("old.json", hullbox("check", write("a.yaml", cruiser), "--json").out)
    write("club.yaml", {"kind": "rules", "game": "full-thrust", "systems": {"pds": {"cost": 5}}})
    result = hullbox("check", "a.yaml", "--rules", "club.yaml", "--against", "old.json", "--json")
    assert result.json["changes"] == [{"kind": "design", "name": "Trial", "was": 202, "now": 208}]


def test_the_schema_knows_every_games_keys(hullbox):
    definitions = hullbox("schema").json["$defs"].values()
    keys = {key for each in definitions for key in each.get("properties", ())}
    assert keys >= {"hull_rows", "curve", "evasion", "batteries", "propulsion", "ships", "forbid"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [(f"```yaml\n{TEXT}```\n", "backticks"), (TEXT.replace("game: ", "game:\xa0"), "no-break")],
)
def test_text_pasted_from_a_web_page_is_refused_with_its_cause(hullbox, write, text, cause):
    assert cause in hullbox("add", write("a.yaml", text), "pds").err


def test_a_new_json_file_is_json(hullbox):
    hullbox("new", "starmada", "A", "-o", "a.json")
    hullbox("fleet", "new", "f.json", "--game", "starmada", "--limit", "1,000")
    hullbox("fleet", "add", "f.json", "a.json")
    hullbox("fleet", "set", "f.json", "A", "free=yes")
    saved = json.loads(Path("f.json").read_text())
    assert (saved["limit"], saved["ships"][0]["free"]) == (1000, True)
    assert json.loads(Path("a.json").read_text())["name"] == "A"


def test_a_report_in_the_checked_folder_is_not_read_as_a_design(hullbox, write, cruiser):
    write("a.yaml", cruiser)
    write("old.json", "")  # as a shell leaves it while the first check runs
    first = hullbox("check", ".", "--json")
    write("old.json", first.out)
    assert first.status == hullbox("check", ".", "--against", "old.json").status == 0


def test_a_moved_ship_takes_the_weapons_that_its_fleet_defined(hullbox, write):
    batteries = [{"use": "Lance", "banks": ["AB"]}]
    write("a.yaml", {"game": "starmada", "name": "A", "hull": 4, "batteries": batteries})
    for name, weapon, ships in (("f", "Lance", ["a.yaml"]), ("g", "Dart", [])):
        own = {"weapons": {weapon: {"range": 6}}, "ships": ships}
        write(f"{name}.yaml", {"game": "starmada", "name": name} | own)
    before = fleet(hullbox)["cost"]
    hullbox("fleet", "move", "f.yaml", "g.yaml", "A")
    assert fleet(hullbox, "g.yaml")["cost"] == before > 0


def test_a_ship_that_shares_a_value_by_alias_changes_alone(hullbox, write):
    write("a.yaml", TEXT)
    ships = "  - {design: a.yaml, damage: &d {hull: 1}}\n  - {design: a.yaml, damage: *d}\n"
    write("f.yaml", f"game: full-thrust\nname: F\nships:\n{ships}")
    assert hullbox("damage", "f.yaml", "F1", "--set", "hull=3").status == 2
    assert hullbox("damage", "f.yaml", "F2", "--set", "hull=2").status == 0
    assert [ship["damage"]["hull"] for ship in fleet(hullbox)["ships"]] == [1, 2]


@pytest.mark.parametrize("first", ["designs", "ships"])
def test_an_edit_tells_of_each_design_where_it_now_is(hullbox, write, first):
    """Designs that an edit leaves alone are not priced again, unless it has moved them."""
    sections = {
        "designs": "designs:\n  - {name: Hulk, mass: 10, hull: 9, thrust: 8}\n",
        "ships": "ships:\n  - Hulk\n",
    }
    text = "game: full-thrust\nname: F\n" + sections.pop(first) + "".join(sections.values())
    told = hullbox("fleet", "add", write("f.yaml", text), "Hulk").err
    lines = Path("f.yaml").read_text("utf-8").splitlines()
    line = next(number for number, each in enumerate(lines, 1) if "mass: 10" in each)
    assert re.search(rf"f.yaml:{line}:18: .*too much", told), told
