"""How much paper a pack takes, and the pieces that let it be played with no models."""

import pdfplumber
import pytest

from designer.files.shipped import sample_fleets

# The samples of the first release, whose packs took 74 pages.
LATER = ("outer-march",)
MM = 72 / 25.4


@pytest.mark.long
def test_the_sample_packs_take_little_paper_and_none_ends_on_a_few_lines(hullbox, tmp_path):
    pages = {}
    for name, path in sample_fleets().items():
        assert hullbox("print", path, "--paper", "a4", "-o", f"{name}.pdf").status == 0
        with pdfplumber.open(tmp_path / f"{name}.pdf") as pdf:
            pages[name] = len(pdf.pages)
            last = pdf.pages[-1]
            body = [each["bottom"] for each in last.chars if each["bottom"] < last.height - 15 * MM]
            assert max(body) > 45 * MM, name
    assert sum(count for name, count in pages.items() if name not in LATER) <= 65
    assert pages["meridian-league"] == 4


@pytest.mark.parametrize(
    ("fleet", "arcs", "courses"),
    [
        ("meridian-league", "F FS AS A AP FP", 12),
        ("old-admiralty", "F S A P", 12),
        ("terran-watch", "F R A L", 6),
        ("veil-reavers", "A B C D E F", 6),
        ("orbital-patrol", "", 12),
    ],
)
def test_each_ship_has_a_counter_and_its_game_a_gauge(hullbox, tmp_path, fleet, arcs, courses):
    path = sample_fleets()[fleet]
    ships = hullbox("check", path, "--json").json["fleets"][0]["ships"]
    hullbox("print", path, "--only", "ships,gauge", "-o", "a.pdf")
    with pdfplumber.open(tmp_path / "a.pdf") as pdf:
        (page,) = pdf.pages
        words = page.extract_text().split()
    assert {ship["id"] for ship in ships} | set(arcs.split()) <= set(words)
    assert str(courses) in words and str(courses + 1) not in words


def test_neither_is_printed_unless_it_is_named(hullbox, tmp_path):
    hullbox("print", sample_fleets()["phalon-shoal"], "-o", "a.pdf")
    with pdfplumber.open(tmp_path / "a.pdf") as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
    assert "cut out" not in text and "Ship counters" not in text
