"""The printed reference is enough to play from, and says only what is known."""

import io
import re
from functools import cache
from pathlib import Path

import pdfplumber
import pytest
import yaml

from tests.conftest import ROOT

FLEETS = sorted(
    path.relative_to(ROOT / "fleets").with_suffix("").as_posix()
    for path in ROOT.glob("fleets/*/*.yaml")
    if "ships" in yaml.safe_load(path.read_text(encoding="utf-8"))
)
GAMES = ROOT / "designer" / "games"
FOOTER = 45  # points at the foot of a page
_printed: dict[str, bytes] = {}


@pytest.fixture
def reference(hullbox):
    """The reference of a sample fleet, or of a file in the test's folder, as a PDF."""

    def make(fleet):
        path = ROOT / "fleets" / f"{fleet}.yaml" if fleet in FLEETS else fleet
        if fleet not in FLEETS or fleet not in _printed:
            options = "--force", "--only", "reference", "--paper", "letter", "-o", "r.pdf"
            result = hullbox("print", path, *options)
            assert result.status == 0, result.err
            _printed[fleet] = Path("r.pdf").read_bytes()
        return _printed[fleet]

    return make


@cache
def words(pdf):
    """The text in the order that it was drawn, which keeps each paragraph together."""
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        found = [w for page in document.pages for w in page.extract_words(use_text_flow=True)]
    return " ".join(word["text"] for word in found)


def rules_file(name):
    return yaml.safe_load((GAMES / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("fleet", FLEETS)
def test_it_fits_two_pages_with_room_to_spare(reference, fleet):
    with pdfplumber.open(io.BytesIO(reference(fleet))) as document:
        assert len(document.pages) <= 2
        for page in document.pages[1:]:
            lowest = max(c["bottom"] for c in page.chars if c["bottom"] < page.height - FOOTER)
            assert lowest <= 0.75 * (page.height - FOOTER)


@pytest.mark.long
@pytest.mark.parametrize("fleet", FLEETS)
def test_it_has_the_turn_in_order_and_then_the_move(reference, fleet):
    text = words(reference(fleet))
    assert re.search(r"TURN .*?\b1 ?[A-Z].*? 2 ?[A-Z].*? 3 ?[A-Z].*Moving:.*Winning:", text)


@pytest.mark.parametrize(
    ("fleet", "present", "absent"),
    [
        (
            "full-thrust/meridian-league",
            ["initiative", "endurance", "damage control", "8 P2 +4: 12", "Fast:", "moves 36.†"],
            ["Arc dice", "simultaneous", "Biomass"],
        ),
        ("full-thrust/storm-wardens", ["Arc dice need no fire control"], []),
        (
            "full-thrust/farside-combine",
            ["all fire is simultaneous", "their number or less", "A squadron moves 18"],
            ["die before it fires", "Main guns cannot"],
        ),
        ("full-thrust/kravak-hunt", ["all its thrust on turning"], ["Half of thrust", "PDS dice"]),
        ("full-thrust/phalon-shoal", ["one layer deeper", "out to 36.†", "PDS dice"], []),
        (
            "full-thrust/savasku-brood",
            ["spent and damaged boxes meet", "4+ mends it"],
            ["crew star", "Life support"],
        ),
        ("talon/terran-watch", ["no FTL cannot retreat", "Stores 1 AP"], ["seeks at speed 6"]),
        ("talon/talon-wing", ["seeks at speed 6", "Firing empties the bar.†"], ["Stores 1 AP"]),
        ("starmada/regency-navy", ["it costs their sum.†", "must beat the shield rating"], []),
        ("sky-galleons/canal-squadron", ["budget for the whole turn", "and else none.†"], []),
        ("delta-vector/orbital-patrol", ["next row with a free box.†", "vector marker"], []),
    ],
)
def test_a_fleet_gets_the_rules_that_it_needs(reference, fleet, present, absent):
    text = words(reference(fleet))
    assert [each for each in present if each not in text] == []
    assert [each for each in absent if each in text] == []


@pytest.mark.parametrize(
    ("fleet", "left", "doubtful"),
    [
        ("talon/terran-watch", "retreat is declared and made", "happens in the next"),
        ("sky-galleons/ochre-armada", "Fire between altitudes", "adds a hex|[Mm]agazine|2D6"),
    ],
)
def test_a_doubtful_rule_is_left_to_the_rule_book(reference, fleet, left, doubtful):
    text = words(reference(fleet))
    assert f"{left} is left to your rule book" in text
    assert not re.search(doubtful, text)


def test_starmada_gives_no_effect_that_is_doubtful(reference, write):
    traits = ["catastrophic", "defensive", "kinetic", "proximity"]
    systems = ["fire-control", "hyperdrive", "overthrusters", "stealth", "shockwave", "mines"]
    batteries = [{"name": "Gun", "range": 6, "traits": [each], "banks": ["A"]} for each in traits]
    ship = {"game": "starmada", "name": "Trial", "hull": 20, "engines": 2, "shields": 1}
    text = words(reference(write("t.yaml", ship | {"batteries": batteries, "systems": systems})))
    assert text.count("Its effect is left to your rule book.") == len(traits) + len(systems)


@pytest.mark.parametrize(
    "name", sorted(path.relative_to(GAMES).as_posix() for path in GAMES.rglob("*.yaml"))
)
def test_everything_that_acts_in_play_has_a_rule(name):
    own, game = rules_file(name), rules_file(f"{name.split('/')[0]}/game.yaml")
    cargo = ("salvo", "small-craft")  # their rules are with the launcher and the bay
    silent = [
        key
        for section in ("systems", "traits", "loadout")
        for key, entry in own.get(section, {}).items()
        if key not in cargo and not (game.get(section, {}).get(key, {}) | entry).get("text")
    ]
    assert silent == []
