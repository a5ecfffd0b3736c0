"""The even-fight curve, placed in a chart. Each `x` and `y` is a percentage, from the top left."""

import math
from typing import NamedTuple

from designer.text.words import format_value
from designer.trials.balance import Curve
from designer.views.trials import curve_points, rounded

_MOST_TICKS = 6
_ROUND_STEPS = (1, 2, 5, 10)  # times a power of ten


class Mark(NamedTuple):
    """A labelled point of the chart."""

    x: float
    y: float
    label: str


class CurveChart(NamedTuple):
    """`line` and `band` are the points of an SVG polyline and polygon."""

    line: str
    band: str
    ticks: list[Mark]
    now: Mark
    even: Mark | None


def curve_chart(curve: Curve) -> CurveChart:
    """Return the first side's chance, by the second side's points."""
    samples = curve_points(curve)
    fewest = min(samples[0][0], curve.now)
    most = max(samples[-1][0], curve.now)

    def mark(points: float, chance: float, label: str = "") -> Mark:
        x = 100 * (points - fewest) / ((most - fewest) or 1)
        return Mark(round(x, 2), round(100 * (1 - chance), 2), label)

    line = [mark(points, chance.value) for points, chance in samples]
    upper = [mark(points, chance.high) for points, chance in samples]
    lower = [mark(points, chance.low) for points, chance in reversed(samples)]
    ticks = [mark(points, 0, format_value(points)) for points in _round_numbers(fewest, most)]
    now = mark(curve.now, curve.chance_at(curve.now).value, f"Now, {format_value(curve.now)}")
    even = None
    if curve.even:
        even = mark(curve.even.value, 0.5, f"Even at {rounded(curve.even.value)}")
    return CurveChart(_joined(line), _joined(upper + lower), ticks, now, even)


def _round_numbers(low: float, high: float) -> list[int]:
    least_step = max(1, (high - low) / _MOST_TICKS)
    power = 10 ** math.floor(math.log10(least_step))
    step = next(each * power for each in _ROUND_STEPS if each * power >= least_step)
    return list(range(math.ceil(low / step) * step, math.floor(high) + 1, step))


def _joined(marks: list[Mark]) -> str:
    return " ".join(f"{each.x},{each.y}" for each in marks)
