"""Figures that are measured by sampling, each with its 95% interval."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

Z = 1.96  # standard errors, on each side of a 95% interval


class Estimate(NamedTuple):
    """A figure, and the span in which the true one very likely lies."""

    value: float
    low: float
    high: float

    def times(self, factor: float) -> "Estimate":
        """Return it in another unit."""
        return Estimate(self.value * factor, self.low * factor, self.high * factor)


def chance_of(results: Sequence[float]) -> Estimate:
    """Return the mean of results that are each from 0 to 1, with Wilson's interval."""
    count, mean = len(results), fmean(results)
    shrink = 1 + Z**2 / count
    centre = (mean + Z**2 / (2 * count)) / shrink
    spread = Z * math.sqrt(mean * (1 - mean) / count + Z**2 / (4 * count**2)) / shrink
    return Estimate(mean, max(0, min(mean, centre - spread)), min(1, max(mean, centre + spread)))


def mean_of(values: Sequence[float]) -> Estimate:
    """Return the mean of some values. One value alone says nothing of their spread."""
    mean = fmean(values)
    error = stdev(values) / math.sqrt(len(values)) if len(values) > 1 else abs(mean)
    return Estimate(mean, mean - Z * error, mean + Z * error)


def share_of(parts: Sequence[float], wholes: Sequence[float]) -> Estimate:
    """Return the sum of the parts over the sum of the wholes, which are measured in pairs."""
    whole = fmean(wholes)
    if whole <= 0:
        return Estimate(0, 0, 0)
    share = fmean(parts) / whole
    misses = [part - share * each for part, each in zip(parts, wholes, strict=True)]
    spread = mean_of(misses).high / whole if len(misses) > 1 else abs(share)
    return Estimate(share, share - spread, share + spread)
