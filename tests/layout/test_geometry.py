"""Geometry as numbers, over random legal ships of every game."""

import re
from collections import Counter
from random import Random

import pytest

from designer import HullboxError
from designer.layout.frame import BOX, Box, Frame, Label, flatten
from designer.layout.height_bounds import HeightBounds
from designer.layout.shapes import rectangle
from designer.pack.card_maker import CardMaker, CardOptions
from designer.pack.forces import forces_in
from designer.pack.options import PrintOptions
from designer.pack.pages import Printer
from designer.reading.inputs import read
from designer.workspace.workspace import Workspace
from tests.support.geometry import collisions, faults, oblong
from tests.support.ships import ARMED_SLOOP, EXAMPLES, LANCER, SLOOP, fleet_of, saved
from tests.support.shipyard import catalogue, entry, random_design

SEEDS = range(5)
CARDS = {
    "poker": (63, 88),
    "tarot": (70, 120),
    "4x6": (101.6, 152.4),
    "a6": (105, 148),
    "a5": (148, 210),
}
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "legal": (215.9, 355.6), "a3": (297, 420)}


def run_of(content):
    with saved(content) as path:
        return read([path], Workspace())


def laid_out(content, **options):
    """A design as a ship, and the frames of its card."""
    run = run_of(content)
    run.require_readable()
    (force,), maker = forces_in(run.inputs), CardMaker(CardOptions(**options), run.workspace)
    ship = force.ships[0]
    return ship, maker.frames(ship, maker.card(ship, force))


def text_of(frames):
    return " ".join(label.text for frame in frames for _, _, label in flatten(frame).labels)


def squeezed(text):
    return re.sub(r"[\s-]", "", text).lower()


def omissions(ship, frames):
    names = Counter(box.name for frame in frames for _, _, box in flatten(frame).boxes)
    text = squeezed(text_of(frames))
    yield from (f"{name} is drawn twice" for name, times in names.items() if times > 1)
    for name, track in ship.appraisal.survey.tracks.items():
        if lost := [n for n in range(1, track.boxes + 1) if f"{name}-{n}" not in names]:
            yield f"{name} lacks boxes {lost}"
    fitted = Counter(spec.name for _, spec, _ in ship.appraisal.systems)
    for key, spec, _ in ship.appraisal.systems:
        own = [name for name in names if re.fullmatch(rf"{spec.name}(#\d+)?-\d+", name)]
        written = "power" if spec.kind == "power-generators" else squeezed(spec.noun)
        if len(own) < fitted[spec.name] if own else written not in text:
            yield f"{key} is missing"
    if squeezed(ship.title) not in text:
        yield "the name is cut short"


def problems(ship, frames):
    return [*omissions(ship, frames), *(fault for frame in frames for fault in faults(frame))]


def test_the_checks_see_each_kind_of_fault():
    box, text = Box(rectangle(4, 4), BOX, "a-1"), Label("Words", 8)
    for items, fault in [
        ([(0, 0, box), (3, 3, box)], "overlaps"),
        ([(0, 5, text), (4, 6, text)], "overlaps"),
        ([(0, 0, box), (2, 3, text)], "overlaps"),
        ([(17, 0, box)], "off the edge"),
        ([(0, 0, box._replace(path=rectangle(2, 4)))], "under 2.5 mm"),
        ([(0, 5, Label("Words", 5.5))], "under 6 pt"),
    ]:
        (found,) = faults(Frame(20, 20, tuple(items)))
        assert fault in found


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", EXAMPLES)
def test_a_card_that_fits_its_content_is_whole_and_clear(game, seed):
    for look in ({}, {"pen": "dry-erase"}, {"large": True}):
        assert problems(*laid_out(random_design(game, seed), **look)) == [], look


@pytest.mark.long
@pytest.mark.parametrize("game", EXAMPLES)
def test_a_card_has_the_size_that_trying_every_size_would_give(game, monkeypatch):
    def sizes():
        cards = (laid_out(random_design(game, seed))[1] for seed in range(20))
        return [[(frame.width, frame.height) for frame in frames] for frames in cards]

    foreseen = sizes()
    monkeypatch.setattr(HeightBounds, "least_height", lambda *_: 0)
    assert foreseen == sizes()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", EXAMPLES)
def test_a_fixed_card_is_whole_and_clear_or_names_a_size_that_is(game, seed):
    design, held, advised = random_design(game, seed), [], set()
    for card, (width, height) in CARDS.items():
        try:
            ship, frames = laid_out(design, card=card)
        except HullboxError as error:
            advised.add(error.findings[0].argument.value.removeprefix(f"{card},"))
            continue
        if len(frames) == 1:
            held.append(card)
        assert problems(ship, frames) == [], card
        for frame in frames:
            assert (width - frame.width, height - frame.height) == pytest.approx((2, 2))
    assert held or seed % 5 == 4
    assert advised <= set(held[:1]) or not held


@pytest.mark.long
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", EXAMPLES)
def test_a_pack_keeps_to_its_margins_with_every_ship_once(game, paper):
    options = {"a4": {}, "letter": {"backs": True}, "legal": {"margin": 25}, "a3": {"card": "a5"}}
    designs = [random_design(game, seed) for seed in SEEDS[:4]]
    ships = [{"design": design["name"], "count": 2} for design in designs]
    run = run_of(fleet_of(designs[0], *ships, designs=designs))
    run.require_legal()
    printer = Printer(PrintOptions(paper=paper, **options[paper]), run.workspace)
    (width, height), margin, cards = PAPERS[paper], printer.margin, 0
    room = oblong("", margin, margin, width - 2 * margin, height - 2 * margin)
    for page in printer.pages(forces_in(run.inputs)):
        assert page.size == (width, height)
        content = [each for each in page.placements if each.size != page.size]  # not cut marks
        areas = [oblong(text_of([each.frame])[:30], each.x, each.y, *each.size) for each in content]
        assert [each.name for each in areas if not each.within(room)] == []
        assert list(collisions(areas)) == []
        assert [fault for each in content for fault in faults(each.frame)] == []
        cards += sum(title[0].isupper() and title[1].isdigit() for _, title in page.bookmarks)
    assert cards == 8


CATALOGUES = {
    **{game: ({}, ()) for game in EXAMPLES},
    "continuum": ({"edition": "continuum"}, ()),
    "arc-lightning": ({"rules": ["arc-lightning"]}, ("arc-lightning",)),
}


@pytest.mark.parametrize("name", CATALOGUES)
def test_every_system_changes_the_card_in_a_way_of_its_own(name):
    keys, packs = CATALOGUES[name]
    base = EXAMPLES.get(name, ARMED_SLOOP) | keys | {"list_price": 1, "systems": []}
    game = base["game"]
    kinds = catalogue(game, None, keys.get("edition"), packs)
    if packs:
        kinds = {kind: kinds[kind] for kind in kinds.keys() - catalogue(game).keys()}

    def picture(design):
        """What is drawn, apart from the figures that any system would change."""
        ship, frames = laid_out(design)
        assert problems(ship, frames) == [], design["systems"]
        marks = flatten(frames[0])
        shapes = [path for group in marks.shapes.values() for _, _, path in group]
        paths = [*shapes, *(box.path for _, _, box in marks.boxes)]
        return frozenset(path.steps for path in paths), re.sub(r"[\d,]{2,}", "", text_of(frames))

    seen = {picture(base): "the bare hull"}
    for kind, rule in kinds.items():
        faction = {"faction": "savasku", "thrust": 0} if kind == "power-generators" else {}
        design = base | faction | {"systems": [entry(game, kind, rule, Random(0))]}
        assert seen.setdefault(picture(design), kind) == kind


def centres(frame):
    return {
        box.name: (x + (min(xs) + max(xs)) / 2, y)
        for x, y, box in flatten(frame).boxes
        if (xs := [numbers[-2] for _, numbers in box.path.steps if numbers])
    }


def test_weapons_sit_where_they_point_and_mirror():
    systems = ["beam-2 F FS AS", "beam-3 F", "beam-2 AP FP F", "pulse-torpedo A"]
    _, (frame,) = laid_out(SLOOP | {"systems": systems})
    at = centres(frame)
    starboard, bow, port = at["beam-2-1"], at["beam-3-1"], at["beam-2#2-1"]
    assert port[0] < bow[0] < starboard[0]
    assert (port[0] + starboard[0], port[1]) == pytest.approx((2 * bow[0], starboard[1]))
    assert bow[1] <= port[1] < at["pulse-torpedo-1"][1] < at["hull-1"][1]


def test_shields_are_on_their_own_sides():
    at = centres(laid_out(LANCER)[1][0])
    assert at["shield-left-1"][0] < at["torpedo-1"][0] < at["shield-right-1"][0]
    assert at["shield-front-1"][1] < at["torpedo-1"][1] < at["shield-rear-1"][1]


@pytest.mark.parametrize(("pen", "side"), [("pencil", 3.5), ("fine", 4.5), ("dry-erase", 6)])
def test_the_pen_sets_the_size_of_a_box(pen, side):
    at = centres(laid_out(ARMED_SLOOP, pen=pen)[1][0])
    assert side <= round(at["hull-2"][0] - at["hull-1"][0], 2) < side + 1


def test_a_giant_goes_on_to_a_second_card_with_nothing_lost():
    systems = ["90x beam-3 FP F FS", "60x pds", "20x fighter-bay"]
    ship, frames = laid_out(SLOOP | {"mass": 4000, "hull": 1900, "armour": 150, "systems": systems})
    assert len(frames) > 1
    assert problems(ship, frames) == []


def test_salvoes_keep_their_floor_on_a_full_card():
    assert problems(*laid_out(random_design("full-thrust", 23), card="poker")) == []


def test_a_battery_named_after_a_track_has_boxes_of_its_own():
    batteries = [{"name": "Hull", "range": 6, "banks": ["AB"]}]
    assert problems(*laid_out(EXAMPLES["starmada"] | {"batteries": batteries})) == []
