"""Names and numbers in a post that could be taken for something else."""

from pathlib import Path

import pytest

from tests.support.club import data_in

ALPHA = "Alpha class cruiser\nMass 50\nHull 15\nThrust 4\n2 PDS\n"


def first_design(hullbox, write, text):
    result = hullbox("import", write("post.txt", text), "-o", "in")
    return data_in(min(Path("in").glob("*.yaml"))), result.err


@pytest.mark.parametrize("name", ["Iron Duke", "Iron Will", "Might of Terra"])
def test_a_name_that_holds_a_little_word_still_ends_the_ship_above(hullbox, write, name):
    post = f"{ALPHA}\n{name}, heavy cruiser\nThrust 4\n3 class 2 beams\n"
    design, _ = first_design(hullbox, write, post)
    assert design["systems"] == ["2x pds"]


@pytest.mark.parametrize("line", ["0x class 2 beam", "0 class 2 beams"])
def test_none_of_a_system_is_not_one(hullbox, write, line):
    assert first_design(hullbox, write, f"{ALPHA}{line}\n")[0]["systems"] == ["2x pds"]


def test_a_count_of_magazines_is_not_their_mass(hullbox, write):
    design, _ = first_design(hullbox, write, f"{ALPHA}1 SML\n1 magazine\n")
    assert "magazine mass=1" not in design["systems"]


@pytest.mark.parametrize(
    ("line", "mass"), [("Mass 10, hull 10, thrust 2", 10), ("Mass 1,200\nHull 300\nThrust 2", 1200)]
)
def test_a_stated_mass_is_kept(hullbox, write, line, mass):
    assert first_design(hullbox, write, f"Alpha class\n{line}\n1 PDS\n1 FC\n")[0]["mass"] == mass


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("Beam 2 x 3 (FP F FS)", "3x beam-2 FP F FS"),
        ("Beam 2 x3 (FP F FS)", "3x beam-2 FP F FS"),
        ("Beam 1 x 4", "4x beam-1"),
        ("Class 1 beam x 4", "4x beam-1"),
    ],
)
def test_a_count_may_follow_a_class(hullbox, write, line, entry):
    assert entry in first_design(hullbox, write, f"{ALPHA}{line}\n")[0]["systems"]


@pytest.mark.parametrize("line", ["Total 1,020 pts", "Cost: 1,020", "Total: 1,020"])
def test_a_price_may_have_a_comma(hullbox, write, line):
    result = hullbox("import", write("post.txt", f"{ALPHA}{line}\n"), "-o", "in", "--json")
    assert result.json["files"][0]["designs"][0]["posted"] == 1020


def test_a_drake_rating_may_have_a_comma(hullbox, write):
    post = write("post.txt", "(1,245) Titan-class Dreadnought\nHull: 4-3-2-1\n")
    (design,) = hullbox("import", post, "-o", "in", "--json").json["files"][0]["designs"]
    assert (design["name"], design["posted"]) == ("Titan", 1245)
