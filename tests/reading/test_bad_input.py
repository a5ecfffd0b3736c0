"""Files as people type them are understood. Any other input gets a finding, never a traceback."""

import copy
import errno
import os
import string
import subprocess
import sys

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import designer
from designer import games, limits
from tests.support.ships import EXAMPLES, MERLIN, SLOOP, Checked, drawn, fleet_of, saved

CLEAN = """\
game: full-thrust
name: Éclair
mass: 24
hull: 8
armour: 2
thrust: 4
budget: 1500
systems:
  - 2x fire-control
  - beam-3 FP F
"""


def report(content):
    with saved(content) as path:
        result = designer.check(path).as_json()
    return [design | {"file": ""} for design in result["designs"]], result["findings"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_any_usual_encoding_is_read(encoding, line_end):
    assert report(CLEAN.replace("\n", line_end).encode(encoding)) == report(CLEAN)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_windows_1252_is_read_with_a_note(line_end):
    designs, (note, *findings) = report(CLEAN.replace("\n", line_end).encode("cp1252"))
    assert (designs, findings) == report(CLEAN)
    assert (note["rule"], note["severity"], note["line"]) == ("encoding", "note", 2)
    assert 'read as Windows-1252, with "É" here' in note["message"]


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("game: full-thrust", "GAME: Full_Thrust"),
        ("armour", "Armor"),
        ("24", '"24"'),
        ("24", "24.0"),
        ("1500", "1,500"),
        ("budget: 1500", "notes:\nftl:\nloadout:"),
        ("2x fire-control", "2 x Fire Control"),
        ("2x fire-control", "2× FIRE_CONTROL"),
        ("2x fire-control", "{system: fire control, count: '2'}"),
        ("beam-3 FP F", "Beam 3 f, fp"),
        ("beam-3 FP F", "beam-3 FP/F"),
        ("beam-3 FP F", "{system: beam, class: 3, arcs: [FP, F]}"),
    ],
)
def test_any_usual_spelling_is_read(clean, typed):
    assert report(CLEAN.replace(clean, typed)) == (report(CLEAN)[0], [])


def test_defense_is_defence():
    american = {key.replace("defence", "defense"): value for key, value in MERLIN.items()}
    assert report(american) == report(MERLIN)


@pytest.mark.parametrize("name", ["No", "007", "1.10", "12:30", "2024-01-01"])
def test_a_name_is_kept_as_it_is_written(name):
    assert report(CLEAN.replace("Éclair", name))[0][0]["name"] == name


def test_paths_may_hold_spaces(hullbox, write, tmp_path):
    write("my ships/a b.yaml", CLEAN)
    assert hullbox("export", "my ships", "-o", "my cards").status == 0
    assert len(list(tmp_path.glob("my cards/*.svg"))) == 1


ALIASES = "x0: &x0 [1, 1]\n" + "".join(f"x{n + 1}: &x{n + 1} [*x{n}, *x{n}]\n" for n in range(24))
FAULTS = {
    "key twice": (CLEAN + "Armor: 1\n", 11, "twice"),
    "unknown key": (CLEAN.replace("thrust: 4", "trust: 4"), 6, '"thrust"'),
    "unknown game": (CLEAN.replace("full-thrust", "ful-thrust"), 1, "full-thrust"),
    "missing key": (CLEAN.replace("mass: 24\n", ""), 1, "mass"),
    "fraction": (CLEAN.replace("24", "24.5"), 3, "whole"),
    "negative": (CLEAN.replace("armour: 2", "armour: -2"), 5, "armour"),
    "infinite": (CLEAN.replace("24", ".inf"), 3, "mass"),
    "many digits": (CLEAN.replace("24", "9" * 5000), 3, "mass"),
    "many boxes": (CLEAN.replace("hull: 8", f"hull: {limits.BOXES + 1}"), 4, "hull"),
    "many systems": (CLEAN.replace("2x", f"{limits.SYSTEMS + 1}x"), 9, "count"),
    "long name": (CLEAN.replace("Éclair", "a" * (limits.NAME_LETTERS + 1)), 2, "name"),
    "control character": (CLEAN.replace("Éclair", "a\x07b"), 2, "control"),
    "tab": (CLEAN.replace("  - beam", "\t- beam"), 10, "tab"),
    "newer format": (CLEAN + "format: 2\n", 11, "upgrade"),
    "arcs cut at a comma": (CLEAN.split("systems")[0] + "systems: [beam-3 F, FS]", 8, "quotes"),
    "deep": (CLEAN + "notes: " + "[" * 5000 + "]" * 5000, 11, "nest"),
    "cut off": (CLEAN + 'notes: "The last', None, ""),
    "holds itself": (CLEAN + "notes: &a [*a]\n", 11, ""),
    "aliases": (CLEAN + ALIASES, None, "alias"),
    "empty": ("# nothing yet\n", None, "empty"),
    "binary": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff", None, "text"),
    "many ships": (fleet_of(SLOOP, {"count": limits.SHIPS + 1}), 1, "count"),
    "its own design": (fleet_of(SLOOP, {"design": "a.yaml"}), None, "a.yaml"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_gets_its_file_line_and_cause(hullbox, write, fault):
    content, line, cause = FAULTS[fault]
    result = hullbox("check", write("a.yaml", content), "--json")
    (finding,) = (each for each in result.json["findings"] if each["severity"] == "error")
    assert (result.status, finding["file"]) == (2, "a.yaml")
    assert cause in finding["message"].lower()
    assert len(finding["message"]) < 400
    assert isinstance(content, dict) or line in (None, finding["line"])


def test_a_huge_file_is_refused(hullbox, write):
    result = hullbox("check", write("a.yaml", CLEAN + "#" * limits.FILE_BYTES), "--json")
    assert (result.status, result.rules) == (2, ["too-large"])


def test_a_missing_file_is_named(hullbox):
    result = hullbox("check", "gone.yaml")
    assert (result.status, "gone.yaml" in result.err) == (2, True)


def test_an_input_is_never_written_over(hullbox, write, tmp_path):
    assert hullbox("print", write("a.yaml", CLEAN), "-o", "./a.yaml").status == 2
    assert (tmp_path / "a.yaml").read_text("utf-8") == CLEAN


def test_a_full_disk_keeps_the_old_file_and_leaves_no_other(hullbox, write, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write("a.pdf", "old")
    monkeypatch.setattr(os, "replace", full)
    result = hullbox("print", write("a.yaml", CLEAN), "-o", "a.pdf", "--overwrite")
    assert (result.status, "space" in result.err) == (2, True)
    assert (tmp_path / "a.pdf").read_text() == "old"
    assert sorted(each.name for each in tmp_path.iterdir()) == ["a.pdf", "a.yaml"]


def survives(content, rules=()):
    """Reads, shows and draws. Only Hullbox's own error may come of it."""
    with saved(content) as path:
        result = designer.check(path, rules=rules)
        result.as_json()
        assert all(finding.place.file and finding.message for finding in result.findings)
        try:
            designer.show(path, rules=rules)
            drawn(content, rules=rules, force=True)
        except designer.HullboxError:
            pass


ODD_VALUES = st.sampled_from(
    [
        *(None, True, 0, 1, 2, 7, 60, -1, 0.5, 10**30, "", " ", "x", "²", "1/0", "1-", "d0", "9+"),
        *(
            [],
            [0],
            [None],
            [[]],
            ["x", "y"],
            {},
            {"x": 1},
            {"": None},
            [{}],
            "a\nb",
            "\0",
            "\ud800",
        ),
    ]
)
# Set HULLBOX_FUZZ to a few thousand for a longer hunt.
FUZZ = settings(max_examples=int(os.environ.get("HULLBOX_FUZZ", 24)))


def slots(node):
    """Every place in a tree that holds a value."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def spoiled(data, tree):
    tree = copy.deepcopy(tree)
    places = list(slots(tree))
    holder, key = places[data.draw(st.integers(0, 10**6)) % len(places)]
    holder[key] = data.draw(ODD_VALUES)
    return tree


@pytest.mark.parametrize("game", EXAMPLES)
@FUZZ
@given(data=st.data())
def test_any_value_under_any_key_of_a_design(game, data):
    keys = st.sampled_from(list(games.load(game).design.model_fields))
    survives(EXAMPLES[game] | {data.draw(keys): data.draw(ODD_VALUES)})


@pytest.mark.parametrize("game", EXAMPLES)
@FUZZ
@given(data=st.data())
def test_any_value_anywhere_in_a_fleet(game, data):
    damage = {"hull": 0, "out": [], "spent": {}, "destroyed": False}
    ship = {"name": "A", "id": "A1", "count": 1, "free": False, "loadout": [], "damage": damage}
    survives(spoiled(data, fleet_of(EXAMPLES[game], ship, limit=10**6, prefix="A", rules=[])))


@pytest.mark.parametrize("game", EXAMPLES)
@settings(max_examples=FUZZ.max_examples // 2)
@given(data=st.data())
def test_any_value_anywhere_in_a_rules_file(game, data):
    shipped = yaml.load((games.load(game).folder / "game.yaml").read_bytes(), yaml.CSafeLoader)
    section = data.draw(st.sampled_from(list(shipped)))
    with saved(
        {"kind": "rules", "game": game} | spoiled(data, {section: shipped[section]})
    ) as path:
        survives(EXAMPLES[game], path)


@settings(max_examples=FUZZ.max_examples * 2)
@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.text(string.printable, max_size=4))
def test_any_slip_of_the_keyboard(at, lost, typed):
    survives(CLEAN[:at] + typed + CLEAN[at + lost :])


@FUZZ
@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"game: talon\n"]), st.binary())
def test_any_bytes(start, rest):
    survives(start + rest)


def phrases(words, joints):
    parts = st.tuples(st.sampled_from(words.split()), st.sampled_from(joints))
    return st.lists(parts.map("".join), min_size=1, max_size=6).map("".join)


@settings(max_examples=FUZZ.max_examples * 2)
@given(
    st.sampled_from(
        ["", "0x ", "2x", "beam-", "beam-3 ", "cargo ", "turret ", "screen-", "k-gun-"]
    ),
    phrases("F FS A all 0 1 2 99 1.5 ² mass size turret er long x # pds", " =-,/"),
)
def test_any_system_and_arcs(start, rest):
    survives(SLOOP | {"edition": "continuum", "systems": [start + rest]})


@settings(max_examples=FUZZ.max_examples * 2)
@given(
    phrases(
        "0 1 0.5 99 ship ship.mass mass bears 'a' [] [1][0] round(bears) min() count() count(1) ()",
        [" + ", " - ", " / ", " ** ", " % ", " < ", " in ", " and ", " if 1 else ", ", "],
    ),
    st.sampled_from(["mass", "cost"]),
)
def test_any_formula(formula, key):
    systems = {"pds": {key: formula + "1"}}
    with saved({"kind": "rules", "game": "full-thrust", "systems": systems}) as path:
        survives(SLOOP | {"systems": ["pds"]}, path)


def test_a_system_that_cannot_be_read_does_not_hide_the_next():
    findings = Checked(SLOOP, systems=["beam", "cargo", "beam-3 F F", "pds huge"]).findings
    assert [finding["rule"] for finding in findings].count("bad-system") == 4


def test_a_console_that_is_not_utf_8_gets_the_whole_ledger(write, tmp_path):
    command = [sys.executable, "-m", "designer", "show", tmp_path / write("a.yaml", CLEAN)]
    result = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True
    )
    assert result.returncode == 0
    assert b"Fire control" in result.stdout


def test_a_huge_picture_is_refused(hullbox, write, tmp_path):
    Image.new("1", (limits.PICTURE_PIXELS // 5000 + 1, 5000)).save(tmp_path / "art.png")
    result = hullbox("export", write("a.yaml", CLEAN + "art: art.png"))
    assert (result.status, "[too-large]" in result.err) == (2, True)


def test_deep_nesting_is_not_blamed_on_an_open_bracket():
    (finding,) = report(CLEAN + "notes: " + "[" * 5000 + "]" * 5000)[1]
    assert "not closed" not in finding["message"]


def test_a_rules_file_may_empty_a_list_that_the_card_draws():
    with saved({"kind": "rules", "game": "sky-galleons", "criticals": []}) as path:
        assert drawn(EXAMPLES["sky-galleons"], rules=path)


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("delta-vector", {"options": {"build": 0}}),
        ("delta-vector", {"options": {"weight": 0}}),
        ("delta-vector", {"options": {"build": ["odd", "fragile"]}}),
    ],
)
def test_a_rules_file_may_retype_what_the_game_relies_on(game, keys):
    with saved({"kind": "rules", "game": game} | keys) as path:
        survives(EXAMPLES[game], path)
