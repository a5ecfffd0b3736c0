"""The top of the report: the two sides, the verdict, and a bar of wins and draws."""

from typing import NamedTuple

from designer.exports.trial_parts.names import shortened, with_short_names
from designer.exports.trial_parts.style import LOOK, Paints, SidePaint, title_text
from designer.layout.frame import ACCENT, Colour, Frame, Placed, Shape, Style, column, pad_to, row
from designer.layout.shapes import line, polygon, rectangle
from designer.layout.text import centre_at, text_line, wrapped_text
from designer.text.words import format_value, plural
from designer.trials.results import TrialResult
from designer.trials.sides import Side
from designer.trials.trial import Trial
from designer.views.trials import summary, verdict

_PADDING, _CHAMFER = 3.0, 2.3  # of the title's band, which is cut as a card's header is
_MIDDLE_WIDTH = 36.0  # between the sides' names
_TITLE_LETTERS = 80
_BAR_HEIGHT = 7.5
_BAND = Style(1, "tint")
_DIVIDER = Style(3, None, "paper", 0.6)


def title_band(trial: Trial, paints: Paints, width: float) -> Frame:
    """Draw the first side on the left and the second on the right, as they are on the bar."""
    room = (width - _MIDDLE_WIDTH) / 2 - _PADDING
    first = _side_title(trial.sides[0], paints[0], room, align=0)
    second = _side_title(trial.sides[1], paints[1], room, align=1)
    middle_lines = (
        text_line("TRIAL", LOOK.type, LOOK, bold=True, colour="accent"),
        wrapped_text(trial.game.title, _MIDDLE_WIDTH - 4, LOOK.type, LOOK, colour="muted"),
    )
    middle = column(middle_lines, align=0.5)
    content = row((first, pad_to(middle, _MIDDLE_WIDTH, middle.height), second))
    height = content.height + 4
    top_edge = (0, _CHAMFER), (_CHAMFER, 0), (width - _CHAMFER, 0), (width, _CHAMFER)
    items = (
        (0, 0, Shape(polygon(*top_edge, (width, height), (0, height)), _BAND)),
        (0, height, Shape(line(width), ACCENT._replace(weight=0.6))),
        centre_at(content, width / 2, height / 2),
    )
    return Frame(width, height, items)


def _side_title(side: Side, paint: SidePaint, width: float, align: float) -> Frame:
    name = title_text(shortened(side.name, _TITLE_LETTERS), width, 15, paint.colour)
    points = f"{format_value(side.points)} {side.ships[0].currency}"
    facts = f"{plural(len(side.ships), 'ship')} · {points}"
    details = row((paint.emblem(), wrapped_text(facts, width - 5, LOOK.type, LOOK)), gap=1.2)
    both = column((name, details), align=align)
    return pad_to(both, width, both.height, x=align)


def verdict_section(result: TrialResult, paints: Paints, width: float) -> Frame:
    """Draw the verdict and its summary over the bar."""
    headline = title_text(with_short_names(verdict(result), result.trial), width, 22)
    sentences = with_short_names(summary(result), result.trial)
    words = wrapped_text(sentences, width, 10, LOOK, colour="muted")
    return column((column((headline, words)), _wins_bar(result, paints, width)), gap=2)


class _Segment(NamedTuple):
    battles: int
    fill: Colour
    ink: Colour
    align: float  # of its figure, from 0 at the left to 1 at the right


def _wins_bar(result: TrialResult, paints: Paints, width: float) -> Frame:
    segments = (
        _Segment(result.wins[0], paints[0].colour, "paper", align=0),
        _Segment(result.draws, "shade", "ink", align=0.5),
        _Segment(result.wins[1], paints[1].colour, "paper", align=1),
    )
    items: list[Placed] = []
    left = 0.0
    for count, fill, ink, align in (each for each in segments if each.battles):
        length = width * count / result.battles
        items.append((left, 0, Shape(rectangle(length, _BAR_HEIGHT), Style(2, fill))))
        if left:
            items.append((left, 0, Shape(line(0, _BAR_HEIGHT), _DIVIDER)))
        share = f"{round(100 * count / result.battles)}%"  # rounded just as the summary is
        label = text_line(share, 11, LOOK, bold=True, colour=ink)
        if label.width + 4 <= length:
            items.append((left + 2, 0, pad_to(label, length - 4, _BAR_HEIGHT, x=align)))
        left += length
    bar = Frame(width, _BAR_HEIGHT, tuple(items))
    return column((bar, _counts(result, paints, width)), gap=0.7)


def _counts(result: TrialResult, paints: Paints, width: float) -> Frame:
    """Draw the number of battles under each segment, which may be too thin for its own figure."""
    first, second = (
        row((paint.emblem(), _small_text(f"{wins:,} won")), gap=1)
        for paint, wins in zip(paints, result.wins, strict=True)
    )
    items: list[Placed] = [(0, 0, first), (width - second.width, 0, second)]
    if result.draws:
        drawn = _small_text(f"{result.draws:,} drawn")
        middle = width * (result.wins[0] + result.draws / 2) / result.battles
        leftmost, rightmost = first.width + 3, width - second.width - 3 - drawn.width
        items.append((min(max(middle - drawn.width / 2, leftmost), rightmost), 0, drawn))
    return Frame(width, first.height, tuple(items))


def _small_text(text: str) -> Frame:
    return text_line(text, LOOK.small, LOOK, colour="muted")
