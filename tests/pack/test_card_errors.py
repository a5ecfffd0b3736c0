"""A run that cannot draw some ships names them all, and leaves nothing behind."""

import re
from pathlib import Path

import pytest

SKIFF = {"name": "Skiff", "mass": 6, "hull": 2, "thrust": 2}
RUNS = [
    "export -o out/cards",
    "export -o out/cards --to png --dpi 10",
    "export -o out/cards --to tts",
    "export -o out/cards --to html",
    "print -o out/pack.pdf",
    "print -o out/packs --split",
]


def giant(name, **more):
    return {"name": name, "mass": 900, "hull": 400, "systems": ["60x beam-1"], **more}


def fleet(name, designs, ships):
    return {"game": "full-thrust", "name": name, "designs": designs, "ships": ships}


def refused(result):
    return re.findall(r"error: (.*) does not fit a card", result.err)


@pytest.mark.long
@pytest.mark.parametrize("words", RUNS)
def test_every_class_that_does_not_fit_is_named_once(hullbox, write, words):
    ships = [{"design": "Skiff", "count": 7}, "Alp", "Skiff", "Ben", {"design": "Alp", "count": 20}]
    write("red.yaml", fleet("Red", [SKIFF, giant("Alp"), giant("Ben")], ships))
    write("tan.yaml", fleet("Tan", [giant("Tor")], ["Tor"]))
    result = hullbox(*words.split(), "red.yaml", "tan.yaml", "--card", "poker")
    assert [name.split()[0] for name in refused(result)] == ["Alp", "Ben", "Tor"]
    assert (result.status, Path("out").exists()) == (1, False)


def test_a_book_names_every_class_that_does_not_fit(hullbox, write):
    write("red.yaml", fleet("Red", [giant("Alp"), SKIFF, giant("Ben")], ["Alp", "Skiff", "Ben"]))
    assert refused(hullbox("print", "red.yaml", "--book", "--card", "poker")) == ["Alp", "Ben"]


@pytest.mark.parametrize("words", RUNS)
def test_a_forced_run_that_fails_still_tells_the_designs_faults(hullbox, write, words):
    write("red.yaml", fleet("Red", [giant("Alp", thrust=30)], ["Alp"]))
    result = hullbox(*words.split(), "red.yaml", "--card", "poker", "--force")
    assert (refused(result), result.err.count("[over-mass]")) == (["Alp"], 1)


def test_a_folder_that_was_there_before_a_failed_run_is_kept(hullbox, write):
    write("red.yaml", fleet("Red", [SKIFF, giant("Alp")], ["Skiff", "Alp"]))
    Path("out").mkdir()
    assert hullbox("export", "red.yaml", "--card", "poker", "-o", "out/a/b").status == 1
    assert list(Path("out").iterdir()) == []


@pytest.mark.parametrize("words", RUNS)
def test_a_file_in_the_way_of_a_folder_is_named(hullbox, write, words):
    write("out", "Notes")
    result = hullbox(*words.split(), write("red.yaml", fleet("Red", [SKIFF], ["Skiff"])))
    assert (result.status, "out: error: this is a file" in result.err) == (2, True), result.err


@pytest.mark.parametrize("to", ["html", "tts", "text", "yaml", "ftship"])
def test_a_format_that_cannot_be_forced_says_which_can(hullbox, write, to):
    write("red.yaml", fleet("Red", [SKIFF | {"systems": ["beem-1"]}], ["Skiff"]))
    result = hullbox("export", "red.yaml", "--force", "--to", to)
    assert (result.status, result.err.count("beem-1"), "--to svg" in result.err) == (2, 1, True)


@pytest.mark.parametrize("to", ["svg", "png", "html", "tts"])
@pytest.mark.parametrize("card", ["20x20", "40x50", "200x290"])
def test_an_export_advises_only_options_that_it_has(hullbox, write, to, card):
    write("red.yaml", fleet("Red", [giant("Alp")], ["Alp"]))
    told = hullbox("export", "red.yaml", "--to", to, "--dpi", 10, "--card", card).err
    flags = set(re.findall(r"--[a-z-]+", hullbox("export", "--help").out))
    assert set(re.findall(r"--[a-z-]+", told)) <= flags
