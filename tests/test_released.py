"""What worked with a release still works. released/README.md describes the records."""

import inspect
import re
import shlex
import shutil
from collections import Counter
from functools import reduce
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

import designer
import designer.kit

RELEASED = Path(__file__).parent / "released"
SAVED = yaml.safe_load((RELEASED / "format-1.yaml").read_text("utf-8"))
INTERFACE = yaml.safe_load((RELEASED / "interface.yaml").read_text("utf-8"))

FILES = {name: SAVED["files"][own.get("same_as", name)] for name, own in SAVED["files"].items()}
FLEETS = [name for name, own in FILES.items() if "fleet" in own]
DESIGNS = [name for name in FILES if name not in FLEETS]
RULES = ["full-thrust/house.yaml", "talon/wreckers.yaml"]

JSON_TYPES = {
    "boolean": {bool},
    "number": {int, float},
    "text": {str},
    "list": {list},
    "object": {dict},
    "any": {bool, int, float, str, list, dict, type(None)},
}


@pytest.fixture
def saved(tmp_path, monkeypatch, hullbox):
    """Works in a copy of the saved files."""
    shutil.copytree(RELEASED, tmp_path / "released")
    monkeypatch.chdir(tmp_path / "released" / "format-1")


@pytest.fixture
def run(saved, hullbox):
    """Runs a command that must succeed."""

    def succeed(*arguments):
        result = hullbox(*arguments)
        assert result.status == 0, result.err or result.out
        return result

    return succeed


def cut_to(old, new):
    """`new` without the keys that `old` lacks, so that an addition compares as equal."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(old[key], new[key]) for key in old if key in new}
    return new


# Saved files keep opening.


def assert_whole(report, file):
    """A `check --json` report holds the designs and ships that the release read from `file`."""
    expected = FILES[file]
    assert [design["name"] for design in report["designs"]] == expected["designs"]
    for design in report["designs"]:
        old = SAVED["designs"][design["name"]]
        rows = {name: track["rows"] for name, track in design["tracks"].items()}
        assert cut_to(old, design | {"tracks": rows}) == old
    assert len(report["fleets"]) == (file in FLEETS)
    for fleet in report["fleets"]:
        assert cut_to(expected["fleet"], fleet) == expected["fleet"]
        for ship, record in zip(fleet["ships"], expected["ships"], strict=True):
            old = {key: record[key] for key in record if key not in ("card", "boxes", "struck")}
            order = [row["system"] for row in ship["chart"]["rows"]] if ship["chart"] else None
            assert cut_to(old, ship | {"chart": order}) == old
            assert ship["damage"] == old["damage"]  # more damage is no addition


def editable(run, file):
    """The file, or for one of ftShipBuilder's, which no command edits, its export to YAML."""
    if "/ftship/" not in file:
        return file
    run("export", file, "--to", "yaml", "-o", "ours")
    (ours,) = Path("ours").glob("*.yaml")
    return ours


def stem(box):
    return box.rpartition("-")[0]


def test_every_saved_file_has_a_record():
    folder = RELEASED / "format-1"
    found = [path for path in folder.rglob("[!.]*") if path.is_file()]
    assert {path.relative_to(folder).as_posix() for path in found} == {*FILES, *RULES}


def test_the_checkout_kept_their_bytes():
    crlf = (RELEASED / "format-1/delta-vector/crlf.yaml").read_bytes()
    assert crlf.count(b"\r\n") == crlf.count(b"\n") > 0
    assert (RELEASED / "format-1/sky-galleons/utf-16.yaml").read_bytes().startswith(b"\xff\xfe")


@pytest.mark.parametrize("file", FILES)
def test_a_saved_file_opens_whole(run, file):
    assert_whole(run("check", file, "--json").json, file)


@pytest.mark.parametrize("file", FLEETS)
def test_a_saved_fleets_cards_have_the_same_boxes(run, file):
    run("export", file, "-o", "cards")
    for ship in (ship for ship in FILES[file]["ships"] if not ship["destroyed"]):
        boxes = ElementTree.parse(Path("cards", ship["card"])).findall(".//*[@data-box]")
        names = {box.get("data-box") for box in boxes}
        struck = {box.get("data-box") for box in boxes if "data-struck" in box.attrib}
        counts = ship["boxes"]
        assert cut_to(counts, Counter(map(stem, names))) == counts, ship["name"]
        assert names >= {f"{name}-{n + 1}" for name in counts for n in range(counts[name])}
        known = {*counts, *map(stem, ship["struck"])}
        assert {box for box in struck if stem(box) in known} == set(ship["struck"]), ship["name"]


@pytest.mark.parametrize("file", DESIGNS)
def test_a_saved_design_can_be_edited(run, file):
    path = editable(run, file)
    (name,) = FILES[file]["designs"]
    run("set", path, "name=Renamed")
    report = run("check", path, "--json").json
    assert report["designs"][0]["name"] == "Renamed"
    report["designs"][0]["name"] = name
    assert_whole(report, file)


@pytest.mark.parametrize("file", FLEETS)
def test_a_saved_fleet_can_be_edited(run, file):
    path = editable(run, file)
    first = FILES[file]["ships"][0]
    run("fleet", "set", path, first["id"], "name=Renamed")
    report = run("check", path, "--json").json
    assert report["fleets"][0]["ships"][0]["name"] == "Renamed"
    report["fleets"][0]["ships"][0]["name"] = first["name"]
    assert_whole(report, file)

    run("repair", path, first["id"])
    run("damage", path, first["id"], "--set", "hull=1")
    ships = run("check", path, "--json").json["fleets"][0]["ships"]
    others = [ship["damage"] for ship in FILES[file]["ships"][1:]]
    assert [ship["damage"] for ship in ships] == [{"hull": 1}, *others]


@pytest.mark.parametrize("game", INTERFACE["samples"])
def test_a_fleet_can_name_the_same_samples(hullbox, write, game):
    fleet = {"game": game, "name": "Review", "ships": INTERFACE["samples"][game]}
    result = hullbox("check", write("review.yaml", fleet))
    assert result.status == 0, result.err


# Programs keep working: the command line.


def test_the_flags_that_need_no_command_remain(hullbox):
    """These are looked for, and not tried, as one of them edits the shell's settings."""
    assert set(re.findall(r"--[\w-]+", hullbox("--help").out)) >= set(INTERFACE["flags"])


@pytest.mark.parametrize("command", INTERFACE["commands"])
def test_a_command_takes_the_same_flags(hullbox, command):
    """With `--help`, the line is parsed but not run. So a flag may be hidden, if it still works."""

    def parse(*words):
        return hullbox(*command.split(), "--help", *words)

    flags = INTERFACE["commands"][command]
    together = parse(*(word for flag in flags for word in flag.replace("=", " 1").split()))
    assert together.status == 0, together.err
    for flag in flags:  # given last, only one that takes a value is refused
        assert parse(flag.removesuffix("=")).status == (2 if flag.endswith("=") else 0), flag
    assert parse("--no-such-flag").status == 2


def test_exit_statuses_mean_the_same(saved, hullbox):
    assert hullbox("check", "talon/gannet.yaml").status == 0  # with a warning
    hullbox("set", "talon/gannet.yaml", "budget=1")
    assert hullbox("check", "talon/gannet.yaml").status == 1
    assert hullbox("check", "missing.yaml").status == 2


def reach(values, path, member):
    """Whatever a path such as `designs[].tracks.*.rows` leads to from each of the values."""
    for step in re.findall(r"\[\]|[^.\[]+", path):
        values = [value for value in values if value is not None]
        if step == "[]":
            values = [item for value in values for item in value]
        elif step == "*":
            values = [item for value in values for item in value.values()]
        else:
            values = [member(value, step) for value in values]
    return values


@pytest.mark.parametrize("answer", INTERFACE["json"])
def test_json_has_the_same_fields(run, answer):
    record = INTERFACE["json"][answer]
    answers = [run(*shlex.split(line)).json for line in record["run"]]
    for path, kinds in record["fields"].items():
        allowed = set().union(*(JSON_TYPES[kind] for kind in kinds.split(" or ")))
        found = set(map(type, reach(answers, path, dict.__getitem__)))
        assert found & allowed, f"{path} has no {kinds}"
        assert found <= allowed | {type(None)}, f"{path} is not always {kinds}"


# Programs keep working: Python.


def assert_takes(function, recorded, *, method=False):
    """Every call that the recorded parameters allowed still means the same."""
    old = inspect.signature(eval(f"lambda {recorded[1:-1]}: None")).parameters.values()
    new = list(inspect.signature(function).parameters.values())[method:]
    by_name = {each.name: each for each in new}
    message = f"{function.__qualname__} took {recorded}"
    for position, was in enumerate(old):
        if was.kind in (was.VAR_POSITIONAL, was.VAR_KEYWORD):
            places = new if was.kind == was.VAR_KEYWORD else new[position : position + 1]
            assert was.kind in [each.kind for each in places], message
            continue
        assert was.name in by_name, message
        now = by_name.pop(was.name)
        assert now.kind in (was.kind, was.POSITIONAL_OR_KEYWORD), message
        assert was.kind == was.KEYWORD_ONLY or new.index(now) == position, message
        if was.default is not was.empty:
            assert now.default is not now.empty, message
            assert was.default in (..., now.default), message
    for added in by_name.values():
        gathers = added.kind in (added.VAR_POSITIONAL, added.VAR_KEYWORD)
        assert gathers or added.default is not added.empty or added.name[0] == "_", message


def handed_to_a_game(kind):
    """The first object of this class that Hullbox makes as it reads a fleet."""
    made, init = [], kind.__init__

    def spy(self, *arguments, **keywords):
        made.append(self)
        init(self, *arguments, **keywords)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(kind, "__init__", spy)
        designer.load(RELEASED / "format-1/full-thrust/fleet.yaml")
    return made[0]


def loaded():
    return designer.load(RELEASED / "format-1/starmada/fleet.yaml")


def refusal():
    with pytest.raises(designer.HullboxError) as caught:
        designer.load("missing.yaml")
    return caught.value


# How to come by an object of each class whose attributes are recorded.
EXAMPLES = {
    "designer.Design": lambda: loaded().designs[0],
    "designer.Finding": lambda: refusal().findings[0],
    "designer.Fleet": lambda: loaded().fleets[0],
    "designer.HullboxError": refusal,
    "designer.Report": loaded,
    "designer.Ship": lambda: loaded().fleets[0].ships[0],
    "designer.Written": lambda: designer.export(RELEASED / "format-1/talon/gannet.yaml", "cards"),
    "designer.kit.Compass": lambda: designer.kit.Compass(("F", "S", "A", "P")),
    "designer.kit.Face": lambda: designer.kit.Face([]),
    "designer.kit.Game": lambda: designer.kit.Game("Trial", Path(), designer.kit.Design, id, id),
    "designer.kit.Reference": lambda: designer.kit.Reference(),
    "designer.kit.Ring": lambda: designer.kit.Ring(4, frozenset({0})),
    "designer.kit.Ship": lambda: handed_to_a_game(designer.kit.Ship),
    "designer.kit.Status": lambda: designer.kit.Status({}),
    "designer.kit.Survey": lambda: designer.kit.Survey(),
    "designer.kit.Track": lambda: designer.kit.Track((3,)),
    "designer.kit.Worksheet": lambda: handed_to_a_game(designer.kit.Worksheet),
}


@pytest.mark.parametrize("name", INTERFACE["python"])
def test_a_public_name_is_used_in_the_same_way(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    record = INTERFACE["python"][name]
    _, *between, word = name.split(".")
    module = reduce(getattr, between, designer)
    assert word in module.__all__
    thing = getattr(module, word)
    if "takes" in record:
        assert_takes(thing, record["takes"])
    for method, recorded in record.get("methods", {}).items():
        assert_takes(getattr(thing, method), recorded, method=True)
    if "fields" in record:
        assert set(thing.model_fields) >= set(record["fields"])
    if "members" in record:
        members = [each.name for each in sorted(thing) if each.name in record["members"]]
        assert members == record["members"]
    if "attributes" in record:
        example = EXAMPLES[name]()
        assert isinstance(example, thing)
        for path in record["attributes"]:
            assert reach([example], path, getattr), path


def test_a_ships_systems_unpack_as_the_manual_shows():
    key, spec, _ = handed_to_a_game(designer.kit.Ship).appraisal.systems[0]
    assert (key, spec.name, list(spec.arcs)) == ("beam-3", "beam-3", ["F"])


@pytest.mark.parametrize(("function", "output"), [("print_pdf", "out.pdf"), ("export", "out")])
def test_a_function_takes_the_same_keywords(saved, function, output):
    keywords = INTERFACE["keywords"][function]
    written = getattr(designer, function)("delta-vector/quoin.yaml", output, rules=(), **keywords)
    assert written.files
    assert all(path.stat().st_size for path in written.files)


@pytest.fixture
def newer(folder):
    return shutil.copytree(RELEASED / "newer-kinds", folder, dirs_exist_ok=True)


def petrel(hullbox, fleet):
    (ship,) = hullbox("check", fleet, "--json").json["fleets"][0]["ships"]
    return ship["cost"], ship["damage"]


def test_a_saved_game_file_and_its_link_open_whole(newer, hullbox, player):
    player.go((newer / "link.txt").read_text("utf-8").strip())
    player.press("take")
    for fleet in (newer / "red.yaml", newer / player.query["file"]):
        assert petrel(hullbox, fleet) == (168, {"hull": 2, "out": ["fire"]})


def test_a_saved_battle_goes_on(newer, hullbox, player):
    player.go("aftermath", file="red-v-blue.battle.json")
    player.press("end")
    assert petrel(hullbox, newer / "blue.yaml") == (168, {"hull": 1})


def test_a_saved_library_is_read(newer, hullbox):
    assert hullbox("library", "add", newer / "shelf.library.json").status == 0
    assert re.search(r"Petrel.*168", hullbox("library", "list", "petrel").out)
