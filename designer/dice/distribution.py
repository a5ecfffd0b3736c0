"""Exact distributions, held as whole-number weights."""

import math
import operator
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Generic, TypeVar

from designer import limits
from designer.findings import input_error

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
V = TypeVar("V", bound=Hashable)


@dataclass(frozen=True, eq=False)
class Distribution(Generic[T]):
    """A distribution over any outcomes. An outcome's chance is its weight over the total."""

    weights: dict[T, int]

    @cached_property
    def total(self) -> int:
        """The sum of the weights."""
        return sum(self.weights.values())

    def chance(self, test: Callable[[T], object]) -> Fraction:
        """Return the chance of an outcome that passes a test."""
        passing = sum(weight for outcome, weight in self.weights.items() if test(outcome))
        return Fraction(passing, self.total)

    def map(self, change: Callable[[T], U]) -> "Distribution[U]":
        """Return the distribution of a function of the outcome."""
        weights: dict[U, int] = defaultdict(int)
        for outcome, weight in self.weights.items():
            weights[change(outcome)] += weight
        return Distribution(dict(weights))

    def combine(self, other: "Distribution[U]", join: Callable[[T, U], V]) -> "Distribution[V]":
        """Return the distribution of a function of this outcome and an independent one."""
        weights: dict[V, int] = defaultdict(int)
        for second, second_weight in other.weights.items():
            for first, first_weight in self.weights.items():
                weights[join(first, second)] += first_weight * second_weight
        return Distribution(dict(weights))

    def branch(self, follow: Callable[[T], "Distribution[U]"]) -> "Distribution[U]":
        """Return the distribution of what follows, where that depends on the outcome."""
        branches = [(weight, follow(outcome)) for outcome, weight in self.weights.items()]
        common_total = math.lcm(*(branch.total for _, branch in branches))
        weights: dict[U, int] = defaultdict(int)
        for weight, branch in branches:
            scale = weight * (common_total // branch.total)
            for outcome, share in branch.weights.items():
                weights[outcome] += scale * share
        return Distribution(dict(weights))

    def reduced(self) -> "Distribution[T]":
        """Return the same distribution with the smallest weights, which are quicker to use."""
        divisor = math.gcd(*self.weights.values())
        return Distribution({each: weight // divisor for each, weight in self.weights.items()})


def certain(outcome: T) -> Distribution[T]:
    """Return the distribution that has only this outcome."""
    return Distribution({outcome: 1})


class Odds(Distribution[int]):
    """A distribution over whole numbers, which can be added."""

    @classmethod
    def die(cls, sides: int = 6) -> "Odds":
        """Return the odds of one fair die."""
        return cls(dict.fromkeys(range(1, sides + 1), 1))

    @classmethod
    def sum(cls, terms: Iterable["Odds"]) -> "Odds":
        """Return the odds of the sum of independent terms."""
        total = cls({0: 1})
        for term in terms:
            total += term
        return total

    @property
    def mean(self) -> Fraction:
        """The exact average."""
        return Fraction(sum(value * weight for value, weight in self.weights.items()), self.total)

    def chances(self) -> dict[int, Fraction]:
        """Return the chance of each outcome, from the least up."""
        return {value: Fraction(self.weights[value], self.total) for value in sorted(self.weights)}

    def apply(self, change: Callable[[int], int]) -> "Odds":
        """Like `map`, for a function that gives whole numbers."""
        return Odds(self.map(change).weights)

    def __add__(self, other: "Odds") -> "Odds":
        if self._size_in_words() * other._size_in_words() > limits.SUM_WORK:
            message = "those odds would take too long to work out. Ask about fewer weapons."
            raise input_error("too-large", message)
        return Odds(self.combine(other, operator.add).weights)

    def _size_in_words(self) -> int:
        """Return its size in machine words. Adding two costs about the product of their sizes."""
        return len(self.weights) * (4 + max(self.weights.values()).bit_length() // 64)

    def times(self, count: int) -> "Odds":
        """Return the odds of the sum of `count` independent rolls.

        The weights are the coefficients of a polynomial, and this is its power. Each follows from
        those before it (J. C. P. Miller's recurrence), which is far quicker than convolving.
        """
        if count == 1:
            return self
        lowest = min(self.weights)
        terms = {value - lowest: weight for value, weight in self.weights.items()}
        constant = terms.pop(0)
        degree = count * max(terms, default=0)
        if degree > limits.OUTCOMES:
            problem = f"that has over {limits.OUTCOMES:,} possible results."
            raise input_error("too-large", f"{problem} Ask about fewer weapons.")
        power = [constant**count]
        for n in range(1, degree + 1):
            total = 0
            for k, weight in terms.items():
                if k <= n:
                    total += ((count + 1) * k - n) * weight * power[n - k]
            power.append(total // (n * constant))
        return Odds({lowest * count + n: weight for n, weight in enumerate(power) if weight})
