"""An edit keeps the lines that it does not concern, and a ship that travels stays the same ship."""

import json
import os
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from designer import Document, games
from tests.support.ships import BASTION, DRIVER, SLOOP, fleet_of
from tests.support.shipyard import random_design

WREN = SLOOP | {"name": "Wren", "mass": 10, "hull": 3, "thrust": 8}
WREN["systems"] = ["beam-1", "fire-control"]

# Ways to write an entry. Each line of one ship carries its letter, so that they can be told apart.
ENTRIES = [
    "- design: Wren   # {0}\n  name: Ship {0}\n",
    "- {{design: Wren, name: 'Ship {0}'}}  # * {0}\n",
    '-   name:   "Ship {0}"\n    # inside {0}\n    design: Wren #  {0}\n',
    "- design: Wren # {0}\n  name: Ship {0}\n  notes: |  # {0}\n    Two lines of {0},\n      {0}\n",
    "- design: Wren # {0}\n  name: Ship {0}\n  damage: # {0}\n    hull: 1 # was {0}\n"
    "    out: # {0}\n    - beam-1  # lost, {0}\n",
    "- {{\n    design: Wren, # {0}\n    name: Ship {0},\n"
    "    damage: {{hull: 1}} # was {0}\n  }} # {0}\n",
]  # fmt: skip
HEADS = ["", "---\n", "%YAML 1.1\n--- # top\n", "# heading\n\n", "\ufeff"]
TAILS = ["", "...\n", "---\n", "# the end", "notes: |\n  No line end", "\n\nside: Red  # ours\n"]


@st.composite
def fleets(draw):
    indent = draw(st.sampled_from(["", "  ", "    "]))
    ships = "".join(draw(st.sampled_from(ENTRIES)).format(letter) for letter in "XYZ")
    text = (
        f"{draw(st.sampled_from(HEADS))}game:   full-thrust\nname: Patrol  # ours\n"
        f"designs: [{json.dumps(WREN)}]\nships:  # all of them\n"
        + "".join(indent + line for line in ships.splitlines(keepends=True))
        + draw(st.sampled_from(TAILS))
    )
    return text.replace("\n", draw(st.sampled_from(["\n", "\r\n"])))


def kept(before, after, may_change):
    """Whether the lines that must not change are all there, in order. The last may gain an end."""
    remaining = iter(after.splitlines(keepends=True))
    lines = [line for line in before.splitlines(keepends=True) if not re.search(may_change, line)]
    return all(any(new == old or new.rstrip("\r\n") == old for new in remaining) for old in lines)


@settings(max_examples=120)
@given(fleets(), st.sampled_from("XYZ"), st.integers(0, 5))
def test_an_edit_keeps_the_bytes_of_every_other_line(text, letter, which):
    document, ship = Document(text), f"Ship {letter}"
    edit, may_change = [
        (lambda: document.set("limit", 500), "^$^"),
        (lambda: document.set("name", "Picket"), "Patrol"),
        (lambda: document.add_ship("Wren"), "^$^"),
        (lambda: document.set_ship(ship, "name", "Grey"), rf"{ship}|1}} # was {letter}"),
        (lambda: document.set_ship(ship, "damage.hull", 2), rf"{ship}|was {letter}"),
        # The ships after it have their ids written in, so that they keep them.
        (lambda: document.remove_ship(ship), rf"\b{letter}\b|^\s*- {{\s*$|Ship [{letter}-Z]|1}} #"),
    ][which]
    after = edit()
    assert after.check().ok
    assert after.text != text
    assert kept(text, after.text, may_change), after.text


def test_recording_damage_keeps_the_comments_in_it(hullbox, write):
    head = f"game: full-thrust\nname: P\ndesigns: [{json.dumps(WREN)}]\nships:\n"
    text = head + "- design: Wren\n  count: 2  # June\n" + ENTRIES[4].format("X") + "  id: X\n"
    write("f.yaml", text)
    assert hullbox("damage", "f.yaml", "X", "--set", "hull=2").status == 0
    assert Path("f.yaml").read_text() == text.replace("hull: 1 #", "hull: 2 #")


def test_items_to_remove_are_counted_in_the_list_as_it_was(hullbox, write):
    write("a.yaml", SLOOP | {"systems": ["pds", "beam-1", "fire-control"]})
    hullbox("set", "a.yaml", "systems.0=", "systems.1=")
    assert Path("a.yaml").read_text().endswith("systems:\n- fire-control\n")


def cards(hullbox, file, folder):
    """The boxes on the traveller's card."""
    assert hullbox("export", file, "--force", "-o", folder).status == 0
    (svg,) = (path.read_text() for path in Path(folder).rglob("*traveller*.svg"))
    return re.findall('data-box="(.*?)"', svg)


def ship_in(hullbox, file):
    ships = hullbox("check", file, "--json").json["fleets"][0]["ships"]
    ship = next(ship for ship in ships if ship["name"] == "Traveller")
    return {key: ship[key] for key in ("cost", "figures", "chart", "damage")}


@pytest.mark.parametrize("game", games.names())
@pytest.mark.parametrize("in_its_own_file", [False, True])
def test_a_ship_is_the_same_after_a_move_or_an_export(hullbox, write, game, in_its_own_file):
    design, other = (random_design(game, seed) | {"name": "Class"} for seed in (1, 2))
    traveller = {"name": "Traveller", "id": "T"}
    giver = fleet_of(design, traveller)
    if in_its_own_file:
        write("from/class.yaml", design)
        giver = giver | {"designs": [], "ships": [traveller | {"design": "class"}]}
    write("from/a.yaml", giver)
    write("to/b.yaml", fleet_of(other, {"name": "Resident"}))
    before, drawn = ship_in(hullbox, "from/a.yaml"), cards(hullbox, "from/a.yaml", "1")
    assert hullbox("export", "from/a.yaml", "--to", "yaml", "--force", "-o", "copy").status == 0
    assert hullbox("fleet", "move", "from/a.yaml", "to/b.yaml", "T").status == 0
    for number, file in enumerate(("to/b.yaml", next(Path("copy").glob("*.yaml"))), start=2):
        assert ship_in(hullbox, file) == before
        assert cards(hullbox, file, str(number)) == drawn


def move(hullbox):
    before = ship_in(hullbox, "from/a.yaml")
    residents = hullbox("check", "b.yaml", "--json").json["fleets"][0]["ships"]
    result = hullbox("fleet", "move", "from/a.yaml", "b.yaml", "Traveller")
    assert result.status == 0, result.err
    assert hullbox("check", "b.yaml", "--json").json["fleets"][0]["ships"][:-1] == residents
    return result, ship_in(hullbox, "b.yaml") == before


def test_a_sample_is_not_taken_for_the_new_fleets_design_of_that_name(hullbox, write):
    write("from/a.yaml", fleet_of(WREN, {"design": "zenith", "name": "Traveller"}))
    write("b.yaml", fleet_of(WREN | {"name": "Zenith"}))
    _, same = move(hullbox)
    assert same
    assert "sample zenith" in Path("b.yaml").read_text("utf-8")


def test_a_moved_design_does_not_hide_a_sample_that_the_new_fleet_uses(hullbox, write):
    write("from/a.yaml", fleet_of(WREN | {"name": "Zenith"}, {"name": "Traveller"}))
    write("b.yaml", {"game": "full-thrust", "name": "B", "ships": ["zenith"]})
    assert move(hullbox)[1]


def test_a_moved_ship_keeps_its_own_weapon_of_a_shared_name(hullbox, write):
    design = BASTION | {"batteries": [{"use": "Driver", "banks": ["2AB"]}]}
    write("from/a.yaml", fleet_of(design, {"name": "Traveller"}, weapons={"Driver": DRIVER}))
    write("b.yaml", fleet_of(design, weapons={"Driver": DRIVER | {"dmg": 1}}))
    assert move(hullbox)[1]


def test_a_faction_file_stays_a_reference(hullbox, write):
    write(
        "from/ours.yaml", {"kind": "rules", "game": "full-thrust", "systems": {"beam": {"cost": 9}}}
    )
    write("from/a.yaml", fleet_of(WREN, {"name": "Traveller"}, faction="ours.yaml"))
    write("b.yaml", {"game": "full-thrust", "name": "B", "ships": []})
    assert move(hullbox)[1]
    assert "faction: from/ours.yaml" in Path("b.yaml").read_text()


def test_a_move_says_so_if_the_new_fleets_rules_change_the_price(hullbox, write):
    write("from/a.yaml", fleet_of(WREN, {"name": "Traveller"}))
    rules = [{"systems": {"beam": {"cost": 9}}}]
    write("b.yaml", {"game": "full-thrust", "name": "B", "rules": rules, "ships": []})
    assert "costs 39, not 33" in move(hullbox)[0].err


@pytest.mark.parametrize("name", ["other.yaml", "other.yml", "other.json"])
def test_a_design_is_not_replaced_by_an_output(hullbox, write, name):
    write(name, WREN)
    before = Path(name).read_bytes()
    assert hullbox("print", write("a.yaml", WREN), "-o", name).status == 2
    assert Path(name).read_bytes() == before


def test_a_read_only_file_is_not_rewritten(hullbox, write):
    Path(write("a.yaml", WREN)).chmod(0o444)
    assert hullbox("add", "a.yaml", "pds").status == 2
    assert "pds" not in Path("a.yaml").read_text()


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
def test_a_path_added_through_a_link_starts_from_the_real_file(hullbox, write):
    write("club/fleets/f.yaml", {"game": "full-thrust", "name": "F", "ships": []})
    Path("link.yaml").symlink_to("club/fleets/f.yaml")
    assert hullbox("fleet", "add", "link.yaml", write("wren.yaml", WREN)).status == 0
    assert Path("link.yaml").is_symlink()
    assert hullbox("check", "link.yaml").status == hullbox("check", "club").status == 0


def test_one_stray_byte_is_warned_of_and_survives_an_edit(hullbox, write):
    data = "game: full-thrust\nname: Élan\nmass: 20\nhull: 6\n".encode() + b"# caf\xe9\n"
    report = hullbox("check", write("a.yaml", data), "--json").json
    told = [(f["rule"], f["severity"], f["line"]) for f in report["findings"]]
    assert ("mixed-encoding", "warning", 5) in told
    hullbox("set", "a.yaml", "hull=7")
    assert Path("a.yaml").read_bytes() == data.replace(b"hull: 6", b"hull: 7")


@pytest.mark.parametrize(
    ("line", "warned"),
    [("name: USS Foo #2", True), ("name: USS Foo # 2nd try", False), ('name: "USS Foo #2"', False)],
)
def test_a_number_sign_that_is_lost_to_a_comment_is_warned_of(line, warned):
    report = Document(f"game: full-thrust\n{line}\nmass: 20\nhull: 6\n").check()
    assert ("lost-to-comment" in [finding.rule for finding in report.findings]) == warned
