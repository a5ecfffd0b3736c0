"""An export or a print that reuses earlier cards is the same as one that starts from nothing."""

import json
import os
from copy import deepcopy
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

import designer
from designer.exports.printing import print_pack
from designer.files import installation
from designer.files.shipped import FLEETS, families
from designer.fleet.ship import Ship
from designer.pack.card_maker import CardMaker
from designer.pack.kept_layouts import KeptLayouts
from designer.pack.options import PrintOptions
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace
from tests.layout.test_right_to_left import HEBREW, font
from tests.support.pictures import SVG

MANIFEST = ".hullbox-export.json"
BOTH = ["Ash", "Elm"]

ASH = {"design": "Dart", "name": "Ash", "id": "A"}
ELM = {"design": "Tug", "name": "Elm", "id": "E"}
HULL = {"game": "full-thrust", "mass": 30, "hull": 4, "thrust": 2}
# Each entry but `options` is written to a YAML file of that name.
START = {
    "fleet": {"game": "full-thrust", "name": "Patrol", "ships": [ASH, ELM]}
    | {"designs": [HULL | {"name": "Dart", "systems": ["pds"]}, HULL | {"name": "Tug"}]},
    "options": {},
}

RED_SHIP = SVG.format("")
BLUE_SHIP = RED_SHIP.replace("#a33", "#33a")
IRONCLADS = yaml.safe_load((FLEETS / "ironclads/ironclads.yaml").read_text("utf-8"))
NAVAL = yaml.safe_load(families()["naval"].read_text("utf-8"))
LANCE = {"like": "pulse-torpedo"}

DART, SHIP = "fleet/designs/0", "fleet/ships/0"
CARRIER = {f"{DART}/systems": ["fighter-bay"]}
HURT = {f"{SHIP}/damage": {"hull": [1, 2]}}
OVER_LIMIT = {"fleet/limit": 1, "options/force": True}
CLUB = {"club": {"kind": "rules", "game": "full-thrust", "name": "Club"}}
CLUB |= {f"{DART}/rules": ["club.yaml"]}
OWN_GAME = {"game": IRONCLADS, "fleet/game": "game.yaml", "fleet/ships": [ASH]}
OWN_GAME |= {"fleet/designs": [{"name": "Dart", "hull": 4, "speed": 2}]}
FAMILY = {"family": NAVAL}
THEME = {"theme": {"kind": "theme", "ink": "#000044"}, "options/theme": "theme.yaml"}
WORDS = {"words": {"kind": "words", "phrases": {"hull": "structure"}}}
SIZE = {"size": {"kind": "size", "width": 70, "height": 100}, "options/card": "size.yaml"}
PNG = {"options/to": "png", "options/dpi": 20}
# Ash's boxes run on to a second card, and both ships give something up.
CRAMPED = {"options/card": "50x50", f"{DART}/mass": 200, f"{DART}/hull": 90}


class Change(NamedTuple):
    """Edits to `START`, by their paths, and the ships whose cards they should draw again."""

    edits: dict
    drawn: list
    before: dict = {}  # edits that are made before the first export


CHANGES = {
    "nothing": Change({}, []),
    "design": Change({f"{DART}/thrust": 3}, ["Ash"]),
    "design's notes": Change({f"{DART}/notes": "Leaks."}, ["Ash"]),
    "ship's class": Change({f"{SHIP}/design": "Tug"}, ["Ash"]),
    "name": Change({f"{SHIP}/name": "Oak"}, ["Oak"]),
    "name's capitals": Change({f"{SHIP}/name": "ASH"}, ["ASH"]),
    "id": Change({f"{SHIP}/id": "Z"}, ["Ash"]),
    "notes": Change({f"{SHIP}/notes": "Flagship."}, ["Ash"]),
    "free": Change({f"{SHIP}/free": True}, ["Ash"]),
    "damage": Change(HURT, ["Ash"]),
    "which boxes": Change({f"{SHIP}/damage/hull": [1, 3]}, ["Ash"], HURT),
    "system out": Change({f"{SHIP}/damage": {"out": ["pds"]}}, ["Ash"]),
    "wrecked": Change({f"{SHIP}/damage": {"destroyed": True}}, []),
    "loadout": Change(
        {f"{SHIP}/loadout": ["fighters heavy"]},
        ["Ash"],
        CARRIER | {f"{SHIP}/loadout": ["fighters"]},
    ),
    "kills": Change({f"{SHIP}/kills": ["Raider"]}, []),
    "into reserve": Change({f"{SHIP}/reserve": True}, []),
    "out of reserve": Change({f"{SHIP}/reserve": False}, ["Ash"], {f"{SHIP}/reserve": True}),
    "rules file": Change({"club/systems": {"pds": {"cost": 9}}}, ["Ash"], CLUB),
    "empty key in a rules file": Change(
        {"club/systems/lance/symbol": None},
        ["Ash"],
        CLUB | {"club/systems": {"lance": LANCE}, f"{DART}/systems": ["lance F"]},
    ),
    "game file": Change({"game/write_ins": ["Heading"]}, ["Ash"], OWN_GAME),
    "banner's bytes": Change(
        {"a.svg": BLUE_SHIP}, ["Ash"], {"a.svg": RED_SHIP, f"{SHIP}/art": "a.svg"}
    ),
    "hull picture's bytes": Change(
        {"a.svg": BLUE_SHIP}, ["Ash"], {"a.svg": RED_SHIP, f"{DART}/silhouette": "a.svg"}
    ),
    "hull picture's bow": Change(
        {f"{SHIP}/bow": "bottom"}, ["Ash"], {"a.svg": RED_SHIP, f"{SHIP}/silhouette": "a.svg"}
    ),
    "ship's family": Change({f"{SHIP}/silhouette": "raider"}, ["Ash"]),
    "design's family file": Change(
        {"family/seams": 0}, ["Ash"], FAMILY | {f"{DART}/silhouette": "family.yaml"}
    ),
    "ship's family file": Change(
        {"family/seams": 0}, ["Ash"], FAMILY | {f"{SHIP}/silhouette": "family.yaml"}
    ),
    "card": Change({"options/card": "poker"}, BOTH),
    "card file": Change({"size/width": 80}, BOTH, SIZE),
    "mono": Change({"options/mono": True}, BOTH),
    "theme": Change({"options/theme": "classic"}, BOTH),
    "theme file": Change({"theme/ink": "#440000"}, BOTH, THEME),
    "pen": Change({"options/pen": "fine"}, BOTH),
    "large": Change({"options/large": True}, BOTH),
    "clean": Change({"options/clean": True}, BOTH, HURT),
    "words": Change({"options/words": "american"}, BOTH, {f"{DART}/armour": 1}),
    "words file": Change(
        {"words/phrases/hull": "frame"}, BOTH, WORDS | {"options/words": "words.yaml"}
    ),
    "fleet's words file": Change(
        {"words/phrases/hull": "frame"}, BOTH, WORDS | {"fleet/words": "words.yaml"}
    ),
    "fleet's name": Change({"fleet/name": "Picket"}, BOTH),
    "fleet's colour": Change({"fleet/colour": "#aa0000"}, BOTH),
    "fleet's currency": Change({"fleet/currency": "cpv"}, BOTH),
    "fleet's notes": Change({"fleet/notes": "On station."}, []),
    "fleet becomes illegal": Change({"fleet/limit": 1}, BOTH, {"options/force": True}),
    "fleet becomes legal": Change({"fleet/limit": 900}, BOTH, OVER_LIMIT),
    "ship becomes illegal": Change(
        {f"{SHIP}/loadout": ["fighters"]}, ["Ash"], {"options/force": True}
    ),
    "ships reordered": Change({"fleet/ships": [ELM, ASH]}, []),
    "ship removed": Change({"fleet/ships": [ELM]}, []),
    "warned of ships move down the file": Change({"fleet/ships": [ELM, ASH]}, [], CRAMPED),
    "gains a continuation": Change({f"{DART}/hull": 90}, ["Ash"], CRAMPED | {f"{DART}/hull": 20}),
    "loses a continuation": Change({f"{DART}/hull": 20}, ["Ash"], CRAMPED),
}
TWINS = {"fleet/ships": [ASH, ELM | {"name": "Ash"}], "options/force": True}
# A print has no such options, and names no files.
EXPORT_CHANGES = {
    "outlines": Change({"options/outlines": True}, BOTH),
    "dpi": Change({"options/dpi": 30}, BOTH, PNG),
    "one ship as PNG": Change(HURT, ["Ash"], PNG),
    "classes": Change({"options/classes": True}, ["Dart", "Tug"]),
    "namesakes reordered": Change(
        {"fleet/ships": TWINS["fleet/ships"][::-1]}, ["Ash", "Ash"], TWINS
    ),
    "namesake of a continuation": Change(
        {f"{DART}/hull": 20}, ["Ash"], CRAMPED | {"fleet/ships/1/name": "Ash 2"}
    ),
}
PRINT_CHANGES = {
    "paper": Change({"options/paper": "a3"}, BOTH),
    "one ship, with backs": Change(HURT, ["Ash"], {"options/backs": True}),
    "one of two ships with one picture": Change(
        HURT, ["Ash"], {"a.svg": RED_SHIP, f"{SHIP}/art": "a.svg", "fleet/ships/1/art": "a.svg"}
    ),
}


def each_of(changes):
    return pytest.mark.parametrize("change", changes.values(), ids=list(changes))


@pytest.fixture
def set_up(write, tmp_path, monkeypatch):
    """Writes the files of `START` with some edits, and returns its options."""
    monkeypatch.chdir(tmp_path)

    def run(*all_edits):
        state = deepcopy(START)
        for edits in all_edits:
            for path, value in edits.items():
                *steps, last = (int(step) if step.isdigit() else step for step in path.split("/"))
                parent = state
                for step in steps:
                    parent = parent[step]
                parent[last] = deepcopy(value)
        options = state.pop("options")
        for name, content in state.items():
            write(name if "." in name else f"{name}.yaml", content)
        return options

    return run


@pytest.fixture
def drawn(monkeypatch):
    """The titles of the ships whose cards have been made."""
    titles, make = [], CardMaker.card

    def counted(maker, ship, *arguments):
        titles.append(ship.title)
        return make(maker, ship, *arguments)

    monkeypatch.setattr(CardMaker, "card", counted)
    return titles


class Outcome(NamedTuple):
    files: dict
    warnings: list

    @property
    def rules(self):
        return [warning.rule for warning in self.warnings]


def exported(folder, options, **more):
    written = designer.export("fleet.yaml", folder, **options, **more)
    files = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
    return Outcome(files, list(written.findings))


def printed(options, kept=None):
    settings = PrintOptions(**{"paper": "a4", "only": ["cards"]} | options)
    pack = print_pack(read([Path("fleet.yaml")], Workspace()), settings, kept=kept)
    return pack.data, pack.warnings


@each_of(CHANGES | EXPORT_CHANGES)
def test_a_second_export_draws_what_changed_and_equals_a_fresh_one(set_up, drawn, change):
    exported("out", set_up(change.before))
    options = set_up(change.before, change.edits)
    drawn.clear()
    again = exported("out", options)
    drawn_again = list(drawn)
    assert again == exported("fresh", options)
    assert drawn_again == change.drawn


@each_of(CHANGES | PRINT_CHANGES)
def test_a_print_with_kept_layouts_equals_a_fresh_one(set_up, drawn, change):
    kept = KeptLayouts()
    printed(set_up(change.before), kept)
    options = set_up(change.before, change.edits)
    drawn.clear()
    again = printed(options, kept)
    drawn_again = list(drawn)
    assert again == printed(options)
    assert drawn_again == change.drawn


def test_the_cramped_fleet_has_a_continuation_and_warnings(set_up):
    """Without those, the tests that use it would prove nothing."""
    outcome = exported("out", set_up(CRAMPED))
    assert set(outcome.files) == {MANIFEST, "ash.svg", "ash-2.svg", "elm.svg"}
    assert "gave-way" in outcome.rules
    assert set(exported("out", set_up(CRAMPED, {f"{DART}/hull": 20})).files) < set(outcome.files)


@pytest.mark.parametrize("had_font", [False, True], ids=["a font", "a font's bytes"])
def test_another_font_draws_every_card_again(set_up, had_font):
    options, kept = set_up({f"{SHIP}/name": "אב"}), KeptLayouts()
    first = options | {"font": font(HEBREW[:1])} if had_font else options
    exported("out", first)
    printed(first, kept)
    options["font"] = font(HEBREW)
    assert exported("out", options) == exported("fresh", options)
    assert printed(options, kept) == printed(options)


def test_a_reused_card_is_still_warned_of_and_its_picture_still_watched(set_up, drawn):
    options = set_up({f"{SHIP}/name": "大", f"{SHIP}/art": "a.svg", "a.svg": RED_SHIP})
    first, kept = exported("out", options), KeptLayouts()
    printed(options, kept)
    drawn.clear()
    assert exported("out", options) == first
    assert "missing-glyph" in first.rules
    workspace = Workspace()
    print_pack(
        read([Path("fleet.yaml")], workspace), PrintOptions(paper="a4", only=["cards"]), kept=kept
    )
    assert Path("a.svg") in workspace.files_read
    assert drawn == []


def test_a_picture_that_has_gone_stops_a_second_export_too(set_up):
    options = set_up({f"{SHIP}/art": "a.svg", "a.svg": RED_SHIP})
    exported("out", options)
    os.remove("a.svg")
    with pytest.raises(designer.HullboxError, match=r"a\.svg"):
        exported("out", options)


@pytest.mark.parametrize("card", ["ash.svg", "ash-2.svg"])
def test_a_deleted_card_is_drawn_again(set_up, drawn, card):
    options = set_up(CRAMPED)
    first = exported("out", options)
    Path("out", card).unlink()
    drawn.clear()
    assert exported("out", options) == first
    assert drawn == ["Ash"]


def test_an_edited_card_is_neither_reused_nor_lost(set_up):
    options = set_up()
    first = exported("out", options)
    Path("out/ash.svg").write_text("mine")
    with pytest.raises(designer.HullboxError, match="changed since"):
        exported("out", options)
    assert Path("out/ash.svg").read_text() == "mine"
    assert exported("out", options, overwrite=True) == first


def swap_recipes(entries):
    one, other = entries["ash-2.svg"], entries["elm.svg"]
    one["recipe"], other["recipe"] = other["recipe"], one["recipe"]


def set_in_recipe(index, value):
    return lambda entries: entries["ash.svg"]["recipe"].__setitem__(index, value)


MANIFEST_EDITS = {
    "no recipe": lambda entries: entries["ash.svg"].pop("recipe"),
    "a recipe of another shape": lambda entries: entries["ash.svg"].update(recipe={"a": 1}),
    "no entry for a continuation": lambda entries: entries.pop("ash-2.svg"),
    "swapped recipes": swap_recipes,
    "fewer pages": set_in_recipe(2, 1),
    "no omissions": set_in_recipe(3, "[]"),
    "unreadable omissions": set_in_recipe(3, "[["),
}


@pytest.mark.parametrize("edit", MANIFEST_EDITS.values(), ids=list(MANIFEST_EDITS))
def test_an_edited_manifest_changes_no_card_and_no_warning(set_up, edit):
    options = set_up(CRAMPED)
    first = exported("out", options)
    manifest = json.loads(first.files[MANIFEST])
    edit(manifest["files"])
    Path("out", MANIFEST).write_text(json.dumps(manifest))
    assert exported("out", options) == first


@pytest.mark.parametrize("text", ['{"format": 1, "fil', '{"format": 1, "files": []}'])
def test_a_damaged_manifest_is_warned_of_and_made_anew(set_up, drawn, text):
    options = set_up()
    first = exported("out", options)
    Path("out", MANIFEST).write_text(text)
    drawn.clear()
    again = exported("out", options)
    assert (again.files, drawn) == (first.files, BOTH)
    assert again.rules == [*first.rules, "bad-export-list"]


@pytest.mark.parametrize(("to", "rewritten"), [("svg", set()), ("html", {"index.html"})])
def test_only_a_fleet_page_gets_a_new_date_when_nothing_changed(set_up, to, rewritten):
    """By its date, the page asks whether its stored marks are an earlier battle's."""
    set_up()
    files = designer.export("fleet.yaml", "out", to=to).files
    for file in files:
        os.utime(file, (0, 0))
    designer.export("fleet.yaml", "out", to=to)
    assert {file.name for file in files if file.stat().st_mtime} == rewritten


def test_another_hullbox_draws_every_card_again(set_up, drawn, monkeypatch):
    options = set_up()
    exported("out", options)
    monkeypatch.setattr("designer.pack.fingerprints.installation_digest", lambda: "another")
    drawn.clear()
    exported("out", options)
    assert drawn == BOTH


INSTALLATION_CHANGES = {
    "code": lambda: Path("code/pack/a.py").write_text("changed"),
    "a template": lambda: Path("templates/a5.yaml").write_text("changed"),
    "a file's name": lambda: os.rename("templates/a5.yaml", "templates/a6.yaml"),
    "a library": lambda: os.rename("libraries/pen-1.dist-info", "libraries/pen-2.dist-info"),
}


@pytest.mark.parametrize("change", INSTALLATION_CHANGES.values(), ids=list(INSTALLATION_CHANGES))
def test_the_installations_digest_follows_its_files(write, tmp_path, monkeypatch, change):
    for name in ("code/pack/a.py", "templates/a5.yaml", "libraries/pen-1.dist-info/RECORD"):
        write(name, "text")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "libraries")
    monkeypatch.setattr(installation, "PACKAGE", tmp_path / "code")
    monkeypatch.setattr(installation, "TEMPLATES", tmp_path / "templates")
    # Both are cached for the life of a process.
    monkeypatch.setattr(installation, "folder_digest", installation.folder_digest.__wrapped__)
    digest = installation.installation_digest.__wrapped__
    before = digest()
    write("code/pack/__pycache__/a.pyc", "compiled")
    assert digest() == before
    change()
    assert digest() != before


def test_every_field_of_a_ship_has_been_considered():
    """If a card shows a new field, add it to `Fingerprints.of` and to `CHANGES`. Then list it."""
    in_fingerprint = {"appraisal", "name", "id", "notes", "free", "paid_in", "entry_read"}
    in_fingerprint |= {"loadout", "damage", "findings", "own_looks"}
    follow_from_those = {"loadout_ledger", "stores", "loaded_figures", "box_prices", "box_kinds"}
    on_no_card = {"entry", "place", "version", "refit", "reserve", "kills"}
    assert {field.name for field in fields(Ship)} == in_fingerprint | follow_from_those | on_no_card
