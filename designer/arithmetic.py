"""Exact arithmetic that the standard library has no name for."""

from fractions import Fraction

Number = int | Fraction


def exact(value: Number) -> Number:
    """A whole fraction as an int."""
    return value.numerator if value.denominator == 1 else value


def ceil_div(amount: int | Fraction, divisor: int | Fraction) -> int:
    """The quotient, rounded up."""
    return -(-amount // divisor)
