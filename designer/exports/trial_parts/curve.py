"""The chart of the first side's chance against the second side's points."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from designer.exports.trial_parts.labels import (
    Bounds,
    FreeSpace,
    centred_on,
    on_plate,
)
from designer.exports.trial_parts.names import with_short_names
from designer.exports.trial_parts.style import LOOK, heading, paragraph
from designer.layout.frame import HAIRLINE, Colour, Frame, Placed, Shape, Style, column
from designer.layout.shapes import circle, line, polygon, polyline
from designer.layout.text import centre_at, text_line
from designer.layout.ticks import round_up
from designer.text.words import format_value
from designer.trials.balance import Curve
from designer.trials.estimates import Estimate
from designer.trials.results import TrialResult
from designer.views.trials import curve_points, even_advice, percent, rounded

_LEFT, _TOP, _BELOW = 8.0, 2.5, 5.0  # around the plot, for the figures on its axes
_LEAST_HEIGHT = 42.0
_TICK_ROOM = 11.0  # the least distance between two figures on the axis
_LABEL_REACH = 16  # mm from a mark
_CLEAR_OF_BAND = 0.18  # the most chance on each side of the line that labels keep off
_DOT = circle(1)
_DROP_LINE = Style(4, None, "ink", 0.2, dash=(0.7, 0.6))
_PLATE = Style(5, "paper")
_EVEN_DOT = Style(7, "paper", "ink", 0.4)


class _Axes(NamedTuple):
    """The plot's place in its frame, and the points at its two ends."""

    plot: Bounds
    fewest: float
    most: float

    def at(self, points: float, chance: float) -> complex:
        left, top, right, bottom = self.plot
        share = min(max((points - self.fewest) / (self.most - self.fewest), 0), 1)
        return complex(left + share * (right - left), bottom - chance * (bottom - top))


def curve_section(result: TrialResult, colour: Colour, width: float, height: float) -> Frame:
    """Draw the advice and the chart, which grows to fill the height if it can."""
    assert result.curve
    first, second = (side.name for side in result.trial.sides)
    currency = result.trial.sides[1].ships[0].currency
    title = heading("For an even fight", width)
    advice = with_short_names(even_advice(result), result.trial)
    # It begins with a name if no even fight was found, and a name keeps its own case.
    sentence = advice[0].upper() + advice[1:] if result.curve.even else advice
    words = paragraph(f"{sentence}.", width)
    key = f"{first}’s chance, by {second}’s {currency}, with a band for its 95% interval."
    note = paragraph(with_short_names(key, result.trial), width, aside=True)
    gap = 1.2
    spare = height - column((title, words, note), gap).height - gap
    chart = _chart(result.curve, colour, width, max(spare, _LEAST_HEIGHT))
    return column((title, words, chart, note), gap)


def _chart(curve: Curve, colour: Colour, width: float, height: float) -> Frame:
    samples = curve_points(curve)
    fewest, most = samples[0][0], samples[-1][0]
    if fewest == most:  # only one size of fleet was tried, so there is a point and no line
        fewest, most = fewest * 0.9, most * 1.1
    axes = _Axes(Bounds(_LEFT, _TOP, width - 1.5, height - _BELOW), fewest, most)
    items = (*_grid(axes), *_line(samples, axes, colour), *_marks(curve, axes, colour))
    return Frame(width, height, items)


def _grid(axes: _Axes) -> Iterator[Placed]:
    left, _, right, bottom = axes.plot
    for chance in (0, 0.25, 0.5, 0.75, 1):
        y = axes.at(axes.fewest, chance).imag
        label = text_line(percent(chance), LOOK.small, LOOK, colour="muted")
        yield left, y, Shape(line(right - left), HAIRLINE)
        yield centre_at(label, left - 1.5 - label.width / 2, y)
    for points in _ticks(axes):
        x = axes.at(points, 0).real
        label = text_line(format_value(points), LOOK.small, LOOK, colour="muted")
        if x + label.width / 2 <= right + 1.5:
            yield x, bottom, Shape(line(0, 1), HAIRLINE)
            yield centre_at(label, x, bottom + 3)


def _ticks(axes: _Axes) -> list[int]:
    """Return round numbers of points, as close together as their figures allow."""
    least_step = (axes.most - axes.fewest) * _TICK_ROOM / (axes.plot.right - axes.plot.left)
    step = round(round_up(max(least_step, 1)))
    return list(range(math.ceil(axes.fewest / step) * step, int(axes.most) + 1, step))


def _line(
    samples: Sequence[tuple[float, Estimate]], axes: _Axes, colour: Colour
) -> Iterator[Placed]:
    middle = [axes.at(points, chance.value) for points, chance in samples]
    upper = [axes.at(points, chance.high) for points, chance in samples]
    lower = [axes.at(points, chance.low) for points, chance in reversed(samples)]
    band = polygon(*((point.real, point.imag) for point in upper + lower))
    path = polyline(*((point.real, point.imag) for point in middle))
    yield 0, 0, Shape(band, Style(1, colour, tone=0.18))
    yield 0, 0, Shape(path, Style(4, None, colour, 0.55))


def _marks(curve: Curve, axes: _Axes, colour: Colour) -> Iterator[Placed]:
    """Mark and label where the fight is now, and where it would be even."""
    space = _space_off_the_band(curve, axes)
    now = axes.at(curve.now, curve.chance_at(curve.now).value)
    space.reserve(Bounds.centred(now, 3, 3))
    yield now.real, now.imag, Shape(_DOT, Style(6, colour))
    labels: list[tuple[str, Colour, complex]] = [(f"Now, {format_value(curve.now)}", colour, now)]
    if curve.even:
        even = axes.at(curve.even.value, 0.5)
        foot = axes.at(curve.even.value, 0)
        space.reserve(Bounds.centred(even, 3, 3))
        space.reserve(Bounds.around((even - 0.3, foot + 0.3)))
        yield even.real, even.imag, Shape(line(0, (foot - even).imag), _DROP_LINE)
        yield even.real, even.imag, Shape(_DOT, _EVEN_DOT)
        labels.append((f"Even at {rounded(curve.even.value)}", "ink", even))
    # The rightmost mark has first choice, so that the two labels go opposite ways in a crowd.
    for text, ink, point in sorted(labels, key=lambda each: -each[2].real):
        label = on_plate(text_line(text, LOOK.type, LOOK, bold=True, colour=ink), _PLATE)
        centre = space.claim(label, _places_beside(point, label))
        if centre is not None:
            yield centred_on(label, centre)


def _places_beside(point: complex, label: Frame) -> Iterator[complex]:
    """Yield places for a label, nearest first. The curve falls, so two corners are clear."""
    corner = complex(label.width, -label.height) / 2  # up and to the right
    for distance in range(1, _LABEL_REACH):
        for way in (1, -1):
            yield point + way * (corner + distance * (0.7 - 0.7j))
            yield point + way * (corner + distance * -1j)
            yield point + way * complex(label.width / 2 + distance, 0)
            yield point + way * complex(0, -label.height / 2 - distance)


def _space_off_the_band(curve: Curve, axes: _Axes) -> FreeSpace:
    space = FreeSpace(axes.plot)
    for (start, before), (end, after) in pairwise(curve_points(curve)):
        # The band of a very few battles fills the plot, so labels may cover its outer parts.
        top = axes.at(start, min(before.high, before.value + _CLEAR_OF_BAND)) - 0.4j
        bottom = axes.at(end, max(after.low, after.value - _CLEAR_OF_BAND)) + 0.4j
        space.reserve(Bounds.around((top, bottom)))
    return space
