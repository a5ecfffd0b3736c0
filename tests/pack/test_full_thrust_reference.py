"""Each edition's reference agrees with itself, and the Fleet Books' takes one page."""

import pdfplumber
import pytest

from tests.conftest import ROOT

SAMPLES = ROOT / "fleets" / "full-thrust"
SHIP = {"edition": "continuum", "name": "Big", "mass": 150, "hull": 36, "thrust": 4}


@pytest.fixture
def pages(hullbox):
    """The text of each page of a fleet's reference."""

    def make(fleet):
        result = hullbox(
            "print", fleet, "--force", "--only", "reference", "--paper", "a4", "-o", "r.pdf"
        )
        assert result.status == 0, result.err
        with pdfplumber.open("r.pdf") as document:
            found = [page.extract_words(use_text_flow=True) for page in document.pages]
        return [" ".join(word["text"] for word in words) for words in found]

    return make


@pytest.fixture
def continuum(pages, write):
    def make(*systems, **keys):
        design = SHIP | {"systems": list(systems)} | keys
        fleet = {
            "game": "full-thrust",
            "name": "F",
            "designs": [design],
            "ships": [{"design": "Big"}],
        }
        return " ".join(pages(write("f.yaml", fleet)))

    return make


def test_the_first_sample_has_a_reference_of_one_page(pages):
    assert len(pages(SAMPLES / "meridian-league.yaml")) == 1


@pytest.mark.parametrize(
    ("fleet", "present", "absent"),
    [
        ("old-admiralty", "Roll for damage control", "Main guns cannot"),
        ("lattice-union", "A heavy missile is killed on 5+", "A lone missile"),
    ],
)
def test_an_edition_replaces_the_rules_that_it_changes(pages, fleet, present, absent):
    text = " ".join(pages(SAMPLES / f"{fleet}.yaml"))
    assert present in text
    assert absent not in text


@pytest.mark.parametrize(
    ("systems", "times"),
    [
        (["missile", "salvo-rack"], 0),
        (["missile two-stage", "salvo-rack two-stage"], 1),
        (["salvo-launcher FP F FS", "magazine mass=8 holds=two-stage"], 1),
    ],
)
def test_the_two_stage_rule_is_printed_once_if_it_is_needed(continuum, systems, times):
    assert continuum(*systems).count("16 to 24 more") == times


def test_continuum_prints_the_rules_that_others_refer_to(continuum):
    text = continuum("fighter-bay", "cloaking-field", loadout=["fighters"])
    for rule in ("Emergency thrust:", "may pursue", "25 mass", "Optional morale:", "double range"):
        assert rule in text
