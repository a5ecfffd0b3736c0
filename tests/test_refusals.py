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
