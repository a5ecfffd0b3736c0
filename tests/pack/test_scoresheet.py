"""The rounds of the scoresheet."""

import re

import pypdfium2
import pytest


def rounds_in(path):
    text = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
    return sorted({int(number) for number in re.findall(r"(?i)round (\d+)", text)})


@pytest.mark.parametrize("side", ["", "Red"])
@pytest.mark.parametrize("rounds", [2, 7, 20])
def test_the_scoresheet_has_every_round(hullbox, write, tmp_path, rounds, side):
    write(
        "f.yaml", {"game": "full-thrust", "name": "F", "side": side or None, "ships": ["sextant"]}
    )
    assert hullbox("print", "f.yaml", "--rounds", str(rounds), "-o", "f.pdf").status == 0
    assert rounds_in(tmp_path / "f.pdf") == list(range(1, rounds + 1))


def test_in_a_split_print_only_the_organiser_gets_it(hullbox, write, tmp_path):
    write("f.yaml", {"game": "full-thrust", "name": "F", "ships": ["sextant"]})
    assert hullbox("print", "f.yaml", "--rounds", "4", "--split", "-o", "o").status == 0
    found = {path.stem: rounds_in(path) for path in tmp_path.glob("o/*.pdf")}
    assert found == {"f": [], "organiser": [1, 2, 3, 4]}


@pytest.mark.parametrize("rounds", ["0", "51"])
def test_rounds_past_the_limit_are_refused(hullbox, write, rounds):
    write("f.yaml", {"game": "full-thrust", "name": "F", "ships": ["sextant"]})
    assert hullbox("print", "f.yaml", "--rounds", rounds).status == 2
