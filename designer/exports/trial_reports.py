"""A trial's result as a report on A4, drawn as a PDF or an SVG."""

from collections.abc import Iterable, Iterator

from designer.exports.trial_parts.battle import BattleSection
from designer.exports.trial_parts.classes import class_sections
from designer.exports.trial_parts.curve import curve_section
from designer.exports.trial_parts.names import shortened, with_short_names
from designer.exports.trial_parts.style import LOOK, Paints, heading, paints_of
from designer.exports.trial_parts.verdict import title_band, verdict_section
from designer.findings import bad_argument
from designer.layout.frame import PAPER, Frame, Shape, column, row
from designer.layout.illustration import Illustration
from designer.layout.paper import Page, Placement, Size
from designer.layout.shapes import rectangle
from designer.layout.text import Paragraph, text_line
from designer.layout.theme import Palette
from designer.render.pdf import pdf
from designer.render.svg import svg
from designer.text.words import plural
from designer.trials.results import TrialResult
from designer.views.trials import assumptions, not_played, summary, verdict

A4 = Size(210, 297)

_MARGIN = 10.0
_FOOTER_HEIGHT = 6.0
_WIDTH = A4.width - 2 * _MARGIN
_HEIGHT = A4.height - 2 * _MARGIN - _FOOTER_HEIGHT
_GAP = 3.5  # between sections
_CURVE_WIDTH, _GUTTER = 74.0, 7.0  # when the table of classes is beside the curve
_LONE_CURVE_HEIGHT = 68.0
_SHORTEST_MAP, _TALLEST_MAP = 62.0, 135.0


def require_report_suffix(suffix: str) -> None:
    """Raise HullboxError unless a report can be drawn for a file whose name ends so."""
    if suffix.lower() not in (".svg", ".pdf"):
        raise bad_argument("output", "a report is a PDF or an SVG. End its name with .pdf or .svg.")


def draw_report(result: TrialResult, suffix: str) -> bytes:
    """Draw the report as SVG or PDF, according to a file's suffix."""
    require_report_suffix(suffix)
    first, second = result.trial.sides
    title = f"Trial: {first.name} against {second.name}"
    sheets, palette = report_sheets(result), Palette.of()
    if suffix.lower() == ".svg":
        description = f"{verdict(result)}. {summary(result)}"
        return svg(Illustration(column(sheets), palette, title, description)).encode()
    return pdf((Page(A4, [Placement(0, 0, sheet, palette)]) for sheet in sheets), title)


def report_sheets(result: TrialResult) -> list[Frame]:
    """Lay out the report, as a frame for each whole page."""
    bodies = list(_paginate(_strips(result)))
    paper = Shape(rectangle(*A4), PAPER)  # an SVG has no background of its own
    sheets = []
    for number, body in enumerate(bodies, start=1):
        footer = _footer(result, f"{number} of {len(bodies)}" if len(bodies) > 1 else "")
        footer_top = A4.height - _MARGIN - footer.height
        items = (0, 0, paper), (_MARGIN, _MARGIN, body), (_MARGIN, footer_top, footer)
        sheets.append(Frame(*A4, items))
    return sheets


def _strips(result: TrialResult) -> list[Frame]:
    """Return the report from top to bottom, in strips that a page may break between."""
    paints = paints_of(result.trial)
    top = [
        _spaced(title_band(result.trial, paints, _WIDTH)),
        _spaced(verdict_section(result, paints, _WIDTH)),
    ]
    battle = BattleSection(result, paints, _WIDTH)
    notes = _notes(result)
    room = _HEIGHT - column([*top, *notes]).height - battle.text_height - _GAP
    charts, tables = _charts_and_tables(result, paints, room - _SHORTEST_MAP)
    map_height = min(max(room - column(charts).height, _SHORTEST_MAP), _TALLEST_MAP)
    return [*top, *charts, _spaced(battle.draw(map_height)), *notes, *tables]


def _charts_and_tables(
    result: TrialResult, paints: Paints, room: float
) -> tuple[list[Frame], list[Frame]]:
    """Return what goes above the map, and the table of classes if it must go last instead."""
    colour = paints[0].colour
    table_width = _WIDTH - _CURVE_WIDTH - _GUTTER if result.curve else _WIDTH
    together, *overflow = class_sections(result, paints, table_width, _HEIGHT)
    if result.curve:
        curve = curve_section(result, colour, _CURVE_WIDTH, together.height)
        together = row((curve, together), _GUTTER, align=0)
    if not overflow and together.height + _GAP <= room:
        return [_spaced(together)], []
    tables = [
        _spaced(table, above=True)
        for table in class_sections(result, paints, _WIDTH, _HEIGHT - _GAP)
    ]
    if not result.curve:
        return [], tables
    return [_spaced(curve_section(result, colour, _WIDTH, _LONE_CURVE_HEIGHT))], tables


def _notes(result: TrialResult) -> list[Frame]:
    """Return what is assumed and what is not played, line by line, since either may be long."""
    look = LOOK._replace(type=8)
    assumed = with_short_names(" ".join(assumptions(result)), result.trial)
    first, *lines = Paragraph(assumed).set(_WIDTH, look)
    for sentence in not_played(result):
        lines.append(Frame(0, 0.6))
        text = with_short_names(sentence, result.trial)
        lines += Paragraph(text, lead="Not played for").set(_WIDTH, look)
    return [column((heading("What this assumes", _WIDTH), first), gap=1.2), *lines]


def _spaced(frame: Frame, above: bool = False) -> Frame:
    """Add the gap between sections, below a frame or above it."""
    return Frame(frame.width, frame.height + _GAP, ((0, _GAP if above else 0, frame),))


def _paginate(strips: Iterable[Frame]) -> Iterator[Frame]:
    page: list[Frame] = []
    for strip in strips:
        if page and column([*page, strip]).height > _HEIGHT + 1e-6:
            yield column(page)
            page = []
        page.append(strip)
    yield column(page)


def _footer(result: TrialResult, page_number: str) -> Frame:
    """Draw what is needed to fight the same trial again."""
    first, second = (shortened(side.name) for side in result.trial.sides)
    fought = f"{plural(result.battles, 'battle')}, with seed {result.trial.seed}"
    right_text = " · ".join(filter(None, (fought, page_number)))
    right = text_line(right_text, LOOK.small, LOOK, bold=True, colour="muted")
    left = text_line(f"Hullbox · {first} against {second}", LOOK.small, LOOK, colour="muted")
    if left.width + 3 + right.width > _WIDTH:
        left = text_line("Hullbox", LOOK.small, LOOK, colour="muted")
    return Frame(_WIDTH, right.height, ((0, 0, left), (_WIDTH - right.width, 0, right)))
