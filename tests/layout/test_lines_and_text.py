"""No line crosses text, on any page. It is checked in the frames, before they are drawn."""

import pytest
import yaml

from designer.exports.printing import preview_pack
from designer.layout.blocks import Columns, Section
from designer.layout.frame import BOX, RULE, Box, Frame, Label, Shape, flatten
from designer.layout.glyphs import bodies, glyphs
from designer.layout.look import Look
from designer.layout.paper import Page, Placement, Size
from designer.layout.shapes import line, rectangle
from designer.layout.symbols import Mount, Symbol
from designer.layout.text import Paragraph
from designer.layout.theme import Palette
from designer.pack.options import EXTRA_PARTS, PARTS, PrintOptions
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace
from tests.conftest import ROOT
from tests.support.geometry import crossings
from tests.support.ships import EXAMPLES, fleet_of, saved
from tests.support.shipyard import random_design

FILES = sorted((ROOT / "fleets").glob("*/*.yaml"))
SAMPLES = [path for path in FILES if "ships" in yaml.safe_load(path.read_text("utf-8"))]
EVERY_PART = {"only": (*PARTS, *EXTRA_PARTS)}


def crossed(path, **options):
    pages = preview_pack(read([path], Workspace()), PrintOptions(**options)).pages
    return [(number, text) for number, page in enumerate(pages, 1) for text in crossings(page)]


def crossed_in(frame):
    return crossings(Page(Size(210, 297), [Placement(10, 10, frame, Palette.of())]))


def test_the_check_sees_a_line_through_text_unless_it_is_hidden():
    text, rule = (2, 5, Label("Words", 8)), Shape(line(20), RULE)
    cover = 0, 0, Box(rectangle(20, 8), BOX, "a-1")
    assert crossed_in(Frame(20, 20, (text, (0, 4, rule))))
    assert not crossed_in(Frame(20, 20, (text, (0, 6, rule))))
    assert not crossed_in(Frame(20, 20, (text, (0, 4, rule), cover)))


@pytest.mark.long
@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_is_clear(path):
    assert crossed(path, paper="a4", **EVERY_PART) == []
    assert crossed(path, paper="letter", **EVERY_PART) == []
    assert crossed(path, paper="a4", book=True) == []


@pytest.mark.parametrize(
    ("seed", "options"),
    [
        (0, {"paper": "a4", "backs": True}),
        (5, {"paper": "letter", "large": True}),
        (10, {"paper": "letter", "card": "tarot,auto", "theme": "classic"}),
    ],
)
@pytest.mark.parametrize("game", EXAMPLES)
def test_a_generated_fleet_is_clear(game, seed, options):
    designs = [random_design(game, seed + step) for step in range(3)]
    ships = [{"design": design["name"]} for design in designs]
    with saved(fleet_of(designs[0], *ships, designs=designs)) as path:
        assert crossed(path, **EVERY_PART, **options) == []


def test_a_second_column_starts_level_with_the_first_when_it_breaks_a_block():
    block = Section("", *(Paragraph(f"Rule {number}") for number in range(30)))
    (band,) = Columns([block]).set(190, Look())
    assert min(y for _, y, _ in flatten(band).labels) > 2


@pytest.mark.parametrize("body", bodies())
def test_a_label_is_clear_of_any_symbol(body):
    for glyph in ("", *glyphs()):
        for label in ("2", "H6"):
            frame = Mount(Symbol(f"{body} {glyph}", label), "gun-1")(Look())
            assert crossed_in(frame) == [], (glyph, label)
