"""Where ftShipBuilder's prices are not the rule book's, and what its files cannot hold."""

import json
from pathlib import Path

import pytest

from tests.formats.test_ftship import exported, ours, said, weapon
from tests.support.worked import examples, keys

DIFFERENCES = """
system                 | ship                            | there   | book    | their_total | total
screen-1               | mass: 40                        | 3 9     | 2 6     | 69          | 66
screen-1 advanced      | mass: 20                        | 3 12    | 2 8     | 52          | 48
screen-1 area          | mass: 40                        | 8 28    | 15 53   | 88          | 113
screen-1 area advanced | mass: 60                        | 18 63   | 20 70   | 143         | 150
salvo-rack two-stage   | mass: 40                        | 6 18    | 6 24    | 78          | 84
                       | mass: 20, hull: 3, hull_rows: 3 | 3 9     | 3 6     | 29          | 26
"""


def design(system="", more=""):
    """With no drives and, unless `more` says otherwise, ten boxes that cost 20."""
    bare = ours(*filter(None, system.split("; ")), edition="continuum", hull=10, thrust=0)
    return bare | {"ftl": False} | keys(more)


@pytest.fixture
def export(hullbox, write):
    def run(data, *flags):
        result = hullbox("export", write("a.yaml", data), "--to", "ftship", "-o", "out", *flags)
        return result.status, " ".join((result.out + result.err).split())

    return run


def reason(row):
    there, book = ("{} mass for {} points".format(*each.split()) for each in (row.there, row.book))
    return f"is {there} there, and {book} in the book"


@examples(DIFFERENCES)
def test_an_export_has_their_price_and_says_why(export, row):
    status, text = export(design(row.system, row.ship))
    assert (status, exported()["points"]) == (0, row.their_total)
    assert text.count("export-differs") == 1
    assert f"cost {row.their_total}, in place of" in text
    assert reason(row) in text


@examples(DIFFERENCES)
def test_an_import_has_the_books_price_and_says_why(export, hullbox, row):
    export(design(row.system, row.ship))
    result = hullbox("check", "out/a.json", "--json")
    (message,) = said(result, "stated-cost")
    assert (result.status, result.json["designs"][0]["cost"]) == (0, row.total)
    assert f"costs {row.their_total}, but the rules make it {row.total}" in message
    assert reason(row) in message


def test_an_import_says_why_a_high_intensity_graser_costs_less(export, hullbox, write):
    export(design())
    graser = weapon("graser", "F", 6, heavy=False, highIntensity=True, **{"class": 1})
    ship = exported() | {"weapons": [graser], "points": 128}
    result = hullbox("check", write("in.json", json.dumps(ship)), "--json")
    assert "2 mass for 8 points there, and 2 mass for 6" in said(result, "stated-cost")[0]
    assert "only a heavy graser" in said(result, "not-allowed")[0]


def test_a_wrong_price_is_not_blamed_on_the_builder(export, hullbox, write):
    assert "export-differs" not in export(design("screen-1"))[1]
    ship = exported() | {"points": 1}
    (message,) = said(hullbox("check", write("in.json", json.dumps(ship)), "--json"), "stated-cost")
    assert "departs" not in message


def test_a_ship_that_is_too_heavy_only_at_their_prices_is_written_with_a_warning(export):
    status, text = export(design("screen-1", "mass: 20, hull: 19"))
    assert status == 0
    assert "will use 22 mass" in text


def test_a_fleet_book_ship_that_agrees_with_the_builder_is_written_quietly(export):
    status, text = export(design("screen-1", "mass: 40, edition: fleet-book"))
    assert (status, exported()["points"], "export-differs" in text) == (0, 69, False)


@examples("""
system                   | ship                                  | words
beam-5 F                 |                                       | Make it 4 or less
gravitic-gun-4 F         |                                       | Make it 3 or less
                         | mass: 400, hull: 40                   | 5 to 300
                         | mass: 4, hull: 1                      | 5 to 300
k-gun-3 F flak           |                                       | flak
pulse-torpedo F overload |                                       | overload
pulse-torpedo F variable |                                       | variable
fighter-bay              | loadout: [fighters cannon]            | cannon
tuffley-cloak            |                                       | tuffley-cloak
dummy-marker             |                                       | dummy-marker
shipyard mass=10         |                                       | shipyard
jump-gate moves=100      |                                       | jump-gate
beam-2 F AS AP           |                                       | gap
turret FP FS             |                                       | gap
fighter-bay              | loadout: [fighters light-missile]     | light-missile
""")
def test_what_only_the_book_has_is_refused_by_name(export, row):
    status, text = export(design(row.system, row.ship))
    assert (status, Path("out/a.json").exists()) == (2, False)
    assert "cannot-export" in text
    assert row.words in text


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (design("missile er two-stage"), "two-stage"),
        (design(more="loadout: [gunboats beam=1 ftl ecm=4]"), "3 or less"),
    ],
)
def test_what_neither_allows_is_refused_even_by_force(export, data, words):
    status, text = export(data, "--force")
    assert (status, "cannot-export" in text, words in text) == (2, True, True)
