"""The table of who pulls their weight: a row and a bar for each class."""

from collections.abc import Iterator, Sequence

from designer.exports.trial_parts.names import shortened
from designer.exports.trial_parts.style import LOOK, Paints, SidePaint, heading, paragraph
from designer.layout.frame import Frame, Placed, Shape, Style, column, pad_to, row
from designer.layout.look import Piece
from designer.layout.shapes import join_paths, line, polygon, polyline, rectangle
from designer.layout.table import Cell, Table
from designer.layout.text import text_line
from designer.text.words import format_value
from designer.trials.estimates import Estimate
from designer.trials.results import ClassResult, TrialResult
from designer.views.trials import EARNS_MEANS, percent, span

_HEADER = ("", "Class", "Ships", "Points", "", "Earns back its price", "Lives")
_KEY = f"A class earns {EARNS_MEANS}. The upright line is 100%. Each interval is a 95% one."
_GAP = 1.2
_WIDE = 150.0  # a table as wide as this also has room for the figures of each bar's interval
_LEAST_SCALE, _MOST_SCALE = 1.5, 4.0  # what the full length of a bar may stand for
_BAR_HEIGHT, _CELL_HEIGHT = 2.2, 3.4
_FIGURE_WIDTH, _SPAN_WIDTH = 9.0, 13.5
_WHISKER = Style(5, None, "ink", 0.22)
_PAR_LINE = Style(4, None, "ink", 0.3)


def class_sections(
    result: TrialResult, paints: Paints, width: float, height: float
) -> Iterator[Frame]:
    """Yield the table in parts of at most this height, each with its own heading and key."""
    scale = min(max(_LEAST_SCALE, *(each.earns.high for each in result.classes)), _MOST_SCALE)
    rows = [_row(each, paints[each.side], scale, width) for each in result.classes]
    key = paragraph(_KEY, width, aside=True)
    look = LOOK._replace(gap=_row_spacing(len(rows)))
    note = ""
    while rows:
        title = heading("Who pulls their weight", width, note)
        strips = Table("lwrrllr", _HEADER, tuple(rows)).set(width, look)
        count = _count_within(strips, height - title.height - key.height - 2 * _GAP)
        yield column((title, column(strips[:count]), key), _GAP)
        rows = rows[count:]
        note = "Continued"


def _row_spacing(rows: int) -> float:
    """A short table is loose, to match the curve beside it. A long one is tight, to fit a page."""
    if rows <= 8:
        return 3.2
    return LOOK.gap if rows <= 12 else 1.6


def _count_within(strips: Sequence[Frame], height: float) -> int:
    """Return how many strips fit the height, which is never none."""
    for count, strip in enumerate(strips):
        height -= strip.height
        if height < 0:
            return max(count, 1)
    return len(strips)


def _row(each: ClassResult, paint: SidePaint, scale: float, width: float) -> tuple[Cell, ...]:
    is_wide = width >= _WIDE
    earns = [
        _bar(each.earns, paint, scale, length=width * (0.3 if is_wide else 0.22)),
        _figure(each.earns, bold=True),
    ]
    if is_wide:
        earns.append(_interval(each.earns, _SPAN_WIDTH + 4))
    lives = _figure(each.lives, bold=False), _interval(each.lives, _SPAN_WIDTH)
    return (
        _as_cell(paint.emblem()),
        shortened(each.name),
        str(each.ships),
        format_value(each.points),
        _as_cell(Frame(1, 0)),  # keeps the bar off the points
        _as_cell(row(earns)),
        _as_cell(row(lives)),
    )


def _as_cell(frame: Frame) -> Piece:
    return lambda _: frame


def _figure(estimate: Estimate, bold: bool) -> Frame:
    text = text_line(percent(estimate.value), LOOK.type, LOOK, bold=bold)
    return pad_to(text, max(_FIGURE_WIDTH, text.width), text.height, x=1)


def _interval(estimate: Estimate, width: float) -> Frame:
    text = text_line(span(estimate), LOOK.small, LOOK, colour="muted")
    return pad_to(text, max(width, text.width + 1), text.height, x=1)


def _bar(earns: Estimate, paint: SidePaint, scale: float, length: float) -> Frame:
    """Draw a bar with a whisker for its interval. It is paler if it falls short of 100%."""
    value, low, high = (length * min(max(share / scale, 0), 1) for share in earns)
    fill = Style(3, paint.colour, tone=0.7 if earns.value >= 1 else 0.33)
    top, middle = (_CELL_HEIGHT - _BAR_HEIGHT) / 2, _CELL_HEIGHT / 2
    bar = rectangle(value, _BAR_HEIGHT)
    if earns.value > scale:  # a pointed end shows that it runs off the scale
        neck = length - 1.5
        bar = polygon(
            (0, 0), (neck, 0), (length, _BAR_HEIGHT / 2), (neck, _BAR_HEIGHT), (0, _BAR_HEIGHT)
        )
    caps = (polyline((x, -0.5), (x, 0.5)) for x in (low, high) if x < length)
    whisker = join_paths(polyline((low, 0), (high, 0)), *caps)
    items: tuple[Placed, ...] = (
        (0, top, Shape(bar, fill)),
        (0, middle, Shape(whisker, _WHISKER)),
        (length / scale, 0, Shape(line(0, _CELL_HEIGHT), _PAR_LINE)),
    )
    return Frame(length, _CELL_HEIGHT, items)
