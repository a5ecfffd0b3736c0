"""A trial's report. One small trial is fought, and the hard cases are made from its result."""

import copy
from dataclasses import replace
from xml.etree import ElementTree

import pypdfium2
import pytest

from designer.exports.trial_parts.map_drawing import draw_map
from designer.exports.trial_parts.style import paints_of
from designer.exports.trial_reports import A4, draw_report, report_sheets
from designer.files.shipped import FLEETS
from designer.findings import HullboxError
from designer.layout.frame import Frame, Shape, Style, flatten
from designer.layout.paper import Page, Placement
from designer.layout.shapes import line
from designer.layout.theme import Palette
from designer.reading.inputs import read
from designer.render.pdf_code import encode_frame
from designer.trials.balance import Curve
from designer.trials.estimates import Estimate
from designer.trials.replay import Token
from designer.trials.results import LeftOut, result_of
from designer.trials.schedule import Schedule
from designer.trials.sides import entrant_in, sides_of
from designer.trials.trial import Plan, Trial
from designer.views import trials as views
from designer.views.trial_maps import battle_map
from designer.workspace.workspace import Workspace
from tests.support.geometry import crossings, faults

CURVE = Curve(now=600, level=-1, slope=-6, covariance=(0.05, 0, 0.8), tried=(300, 1200))


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    files = [str(FLEETS / "talon" / name) for name in ("terran-watch.yaml", "talon-wing.yaml")]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HULLBOX_HOME", str(tmp_path_factory.mktemp("home")))
        fleets = [entrant_in(read([file], Workspace()), file) for file in files]
    trial = Trial(sides_of(*fleets), seed=7)
    schedule = Schedule(trial)
    schedule.outcomes = {Plan(number): trial.fight(Plan(number)) for number in range(4)}
    return replace(result_of(schedule, 4), curve=CURVE)


def texts_of(frame):
    return [label.text for _, _, label in flatten(frame).labels]


def assert_clean(frame):
    assert list(faults(frame)) == []
    assert crossings(Page(A4, [Placement(0, 0, frame, Palette.of())])) == []


def clean_pages(result):
    """The words of each page, once it is known that nothing is misplaced."""
    sheets = report_sheets(result)
    for sheet in sheets:
        assert_clean(sheet)
    return [" ".join(texts_of(sheet)) for sheet in sheets]


def test_one_page_tells_the_whole_result(result):
    (page,) = clean_pages(result)
    battle = battle_map(result.trial, result.examples["typical"])
    expected = [
        *(side.name for side in result.trial.sides),
        *(each.name for each in result.classes),
        views.verdict(result),
        views.summary(result),
        "Even at 508",
        "Now, 600",
        battle.busiest.caption,
        battle.ending,
        battle.scale[1],
        *views.assumptions(result),
        *views.not_played(result),
        "4 battles, with seed 7",
    ]
    assert [text for text in expected if text not in page] == []


def test_the_pdf_is_a4_and_the_same_each_time(result):
    data = draw_report(result, ".PDF")
    (page,) = pypdfium2.PdfDocument(data)
    assert page.get_size() == pytest.approx((595.3, 841.9), abs=0.1)
    assert views.verdict(result) in page.get_textpage().get_text_range()
    assert data == draw_report(result, ".pdf")


def test_the_svg_has_each_sides_colour(result):
    root = ElementTree.fromstring(draw_report(result, ".svg"))
    assert set(views.colours(result.trial)) <= {each.get("fill") for each in root.iter()}


def test_another_suffix_is_refused(result):
    with pytest.raises(HullboxError):
        draw_report(result, ".png")


def test_without_a_curve_there_is_no_advice(result):
    (page,) = clean_pages(replace(result, curve=None))
    assert "For an even fight" not in page


@pytest.mark.parametrize(
    "change",
    [
        {"level": 0},
        {"level": 0.1, "slope": -40},
        {"level": 12},
        {"level": -12},
        {"level": 0, "slope": -0.3, "covariance": (4, 0, 30)},
        {"tried": (600, 600)},
    ],
)
def test_any_curve_has_its_labels_clear(result, change):
    curve = CURVE._replace(**change)
    (page,) = clean_pages(replace(result, curve=curve))
    assert "Now, 600" in page
    assert ("Even at" in page) == (curve.even is not None)


@pytest.mark.parametrize("wins", [(400, 0), (0, 0), (1, 398), (398, 0)])
def test_a_lopsided_bar_still_gives_its_counts(result, wins):
    (page,) = clean_pages(replace(result, battles=400, wins=wins))
    assert all(f"{count} won" in page for count in wins)


@pytest.mark.parametrize(("count", "pages"), [(16, 1), (60, 2), (200, 5)])
def test_many_classes_go_on_further_pages(result, count, pages):
    model = result.classes[0]._replace(earns=Estimate(12, -3, 27))
    classes = [model._replace(side=2 * n // count, name=f"Mark {n}.") for n in range(count)]
    texts = clean_pages(replace(result, classes=classes))
    assert len(texts) == pages
    assert all(" ".join(texts).count(each.name) == 1 for each in classes)


@pytest.mark.parametrize("name", ["W" * 200, "<b> & Варяг 艦隊 " * 12, "%s {0} (\\"])
def test_odd_names_stay_on_the_page(result, name):
    trial = copy.copy(result.trial)
    trial.sides = tuple(
        replace(
            side,
            name=f"{name}{index}",
            ships=[replace(s, name=name + s.name, id=name + s.id) for s in side.ships],
        )
        for index, side in enumerate(trial.sides)
    )
    odd = replace(result, trial=trial, classes=[result.classes[0]._replace(name=name)])
    assert len(clean_pages(odd)) <= 2
    ElementTree.fromstring(draw_report(odd, ".svg"))


def test_a_long_list_of_what_is_not_played_runs_on(result):
    left_out = [LeftOut(n % 2, f"Ceremonial fitting number {n}", 2, 5) for n in range(400)]
    assert len(clean_pages(replace(result, left_out=left_out))) > 1


def moved(ship, by):
    outline = [point + by for point in ship.outline]
    return ship._replace(position=ship.position + by, outline=outline, label_at=ship.position)


@pytest.mark.parametrize("by", [-30, 30, -25j, 40 + 40j])
def test_what_is_off_the_table_is_on_the_map(result, by):
    battle = battle_map(result.trial, result.examples["typical"])
    stray, *others = battle.busiest.ships
    tokens = [Token(0, -by), Token(1, by, craft=6)]
    turn = battle.busiest._replace(ships=[moved(stray, by), *others], tokens=tokens)
    picture, _ = draw_map(battle, turn, paints_of(result.trial), 190, 90)
    assert_clean(picture)
    assert stray.id in texts_of(picture)


def test_labels_in_a_crowd_do_not_overlap(result):
    battle = battle_map(result.trial, result.examples["typical"])
    ships = [moved(ship, step / 10) for ship in battle.busiest.ships for step in range(1, 8)]
    turn = battle.busiest._replace(ships=ships)
    picture, _ = draw_map(battle, turn, paints_of(result.trial), 190, 90)
    assert_clean(picture)


def test_a_dash_does_not_outlast_its_line_in_a_pdf():
    dashed = Shape(line(5), Style(2, None, "ink", dash=(1, 1)))
    code = encode_frame(Frame(5, 5, ((0, 0, dashed),)), Palette.of()).shapes
    before_dash = code.partition("[1 1] 0 d")[0].split()
    assert before_dash.count("q") > before_dash.count("Q")
