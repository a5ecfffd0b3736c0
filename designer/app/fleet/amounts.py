"""Reads an amount of money that a player has typed."""

from designer.arithmetic import Number
from designer.findings import input_error
from designer.text.parsing import parse_number


def typed_amount(text: str) -> Number:
    """Return an income, or a payment as a negative number."""
    try:
        return parse_number(text)
    except ValueError:
        message = "the amount should be a number, such as 200 or -50."
        raise input_error("bad-value", message) from None
