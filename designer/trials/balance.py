"""The points at which a fight would be even, from battles that were fought at other points.

The first side's chance is fitted as a logistic curve of the logarithm of the second side's points.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from designer.trials.estimates import Estimate, Z

Sample = tuple[float, float]  # the second side's points, and the result for the first

# Weak priors, which keep the curve finite when one side wins every battle.
_USUAL_SLOPE, _SLOPE_SPREAD = -6.0, 6.0
_LEVEL_SPREAD = 15.0
_FLATTEST = -0.2
_STEPS = 60
_AS_GOOD_AS_EVEN = 0.1
_LEEWAY = 1.05  # how far past the points that were tried an answer may lie


class Curve(NamedTuple):
    """The fitted curve: the log odds are `level + slope * log(points / now)`."""

    now: float
    level: float
    slope: float
    covariance: tuple[float, float, float]  # of level with itself, with slope, and slope's own
    tried: tuple[float, float]  # the fewest and the most points

    def chance_at(self, points: float) -> Estimate:
        """Return the first side's chance, if the second had these points."""
        x = math.log(points / self.now)
        odds, spread = self.level + self.slope * x, Z * self._error_at(x)
        return Estimate(_logistic(odds), _logistic(odds - spread), _logistic(odds + spread))

    def _error_at(self, x: float) -> float:
        level, both, slope = self.covariance
        return math.sqrt(max(0, level + 2 * x * both + x * x * slope))

    @property
    def factor(self) -> float:
        """What the second side's points must be multiplied by, for an even chance."""
        return math.exp(max(-5, min(5, -self.level / min(self.slope, _FLATTEST))))

    @property
    def factor_error(self) -> float:
        """The standard error of that factor's logarithm."""
        return self._error_at(math.log(self.factor)) / -min(self.slope, _FLATTEST)

    @property
    def crossing(self) -> Estimate:
        """The second side's points at which the curve is even, however far off those are."""
        points = self.now * self.factor
        spread = math.exp(min(Z * self.factor_error, 5))
        return Estimate(points, points / spread, points * spread)

    @property
    def even(self) -> Estimate | None:
        """The second side's points for an even chance, unless none that were tried came near."""
        fewest, most = self.tried
        was_tried = fewest < most and fewest / _LEEWAY <= self.crossing.value <= most * _LEEWAY
        # A lone ship cannot be made smaller, but it may be even as it is.
        is_even_now = abs(self.chance_at(self.now).value - 0.5) <= _AS_GOOD_AS_EVEN
        return self.crossing if was_tried or is_even_now else None


def fit(samples: Sequence[Sample], now: float) -> Curve:
    """Return the most likely curve, found by Newton's method."""
    data = [(math.log(points / now), result) for points, result in samples]
    level, slope = 0.0, _USUAL_SLOPE
    for _ in range(_STEPS):
        pull = [-level / _LEVEL_SPREAD**2, (_USUAL_SLOPE - slope) / _SLOPE_SPREAD**2]
        bend = [1 / _LEVEL_SPREAD**2, 0.0, 1 / _SLOPE_SPREAD**2]
        for x, result in data:
            chance = _logistic(level + slope * x)
            weight = chance * (1 - chance)
            pull = [pull[0] + result - chance, pull[1] + (result - chance) * x]
            bend = [bend[0] + weight, bend[1] + weight * x, bend[2] + weight * x * x]
        determinant = bend[0] * bend[2] - bend[1] ** 2
        covariance = bend[2] / determinant, -bend[1] / determinant, bend[0] / determinant
        level_step = covariance[0] * pull[0] + covariance[1] * pull[1]
        slope_step = covariance[1] * pull[0] + covariance[2] * pull[1]
        length = math.hypot(level_step, slope_step)
        if length < 1e-6:
            break
        # A long step can overshoot where the curve is nearly flat.
        level += level_step / max(1, length / 2)
        slope += slope_step / max(1, length / 2)
    tried = min(points for points, _ in samples), max(points for points, _ in samples)
    return Curve(now, level, slope, covariance, tried)


def _logistic(odds: float) -> float:
    return 1 / (1 + math.exp(-max(-40, min(40, odds))))
