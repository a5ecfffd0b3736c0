"""Where the ticks of an axis go."""

import math
from collections.abc import Sequence


def round_up(least: float, digits: Sequence[float] = (1, 2, 5)) -> float:
    """Return the least round number, one of `digits` times a power of ten, that is this large."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(digit * power for digit in (*digits, 10) if digit * power >= least * 0.9999)


def round_step(span: float, most_ticks: int) -> float:
    """Return the least round step that marks out a span with no more than so many ticks."""
    return round_up(span / (most_ticks - 1))
