"""Numbers and flags, as people type them."""

import re
from fractions import Fraction

from designer import limits
from designer.arithmetic import Number, exact
from designer.text.words import quoted

_NUMBER = re.compile(r"[+-]?([0-9]{1,3}(,[0-9]{3})+|[0-9]+|(?=\.[0-9]))(\.[0-9]{0,20})?")
FLAGS = {
    **dict.fromkeys(("yes", "true", "on", "y", "1"), True),
    **dict.fromkeys(("no", "false", "off", "n", "0"), False),
}


def parse_number(value: object) -> Number:
    """Parse an exact number such as `4`, `4.0`, `2.5` or `1,500`."""
    text = str(value).strip().replace("−", "-").removeprefix("£")
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    if len(text) > 60 or not _NUMBER.fullmatch(text):
        raise ValueError(f"should be a number, not {quoted(value)}")
    result = exact(Fraction(text.replace(",", "")))
    if not -limits.NUMBER <= result <= limits.NUMBER:
        raise ValueError(f"is too large: the most that Hullbox reads is {limits.NUMBER:,}")
    return result


def is_number(value: object) -> bool:
    """Return whether the value is written as a number, however large."""
    return bool(_NUMBER.fullmatch(str(value).strip()))


def parse_int(value: object) -> int:
    """Parse a whole number. Raises ValueError with the end of a sentence that says why not."""
    result = parse_number(value)
    if not isinstance(result, int):
        raise ValueError(f"should be a whole number, not {quoted(value)}")
    return result


def parse_flag(value: object) -> bool:
    """Parse yes or no, in any of their usual spellings."""
    result = FLAGS.get(str(value).strip().casefold())
    if result is None:
        raise ValueError(f"should be yes or no, not {quoted(value)}")
    return result
