"""Numbers, lists and plurals, as Hullbox writes them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from designer.arithmetic import Number


def quoted(value: object) -> str:
    """A user's value, fit to stand in a message."""
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    text = "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(value)[:80])
    return f'"{text}..."' if len(str(value)) > 80 else f'"{text}"'


def join_words(items: Iterable[object], last: str = "or") -> str:
    """`a, b or c`."""
    *head, tail = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def join_some(names: Sequence[str], most: int = 6) -> str:
    """`a, b and 3 more`."""
    more = [f"{len(names) - most} more"] if len(names) > most else []
    return join_words([*names[:most], *more], "and")


def plural(count: Number, noun: str, many: str = "") -> str:
    """`1 box`, `2 boxes`."""
    many = many or noun + ("es" if noun.endswith(("x", "s")) else "s")
    return f"{format_value(count)} {noun if count == 1 else many}"


def format_value(value: object) -> str:
    """A figure for people to read: `3`, `2.5`, `20,600`."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}" if abs(value) >= 10_000 else str(value)
    if isinstance(value, Fraction | float):
        grouping = "," if abs(float(value)) >= 10_000 else ""
        return f"{float(value):{grouping}.3f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple):
        return ", ".join(map(format_value, value))
    return str(value)


def at_least(roll: int) -> str:
    """A roll to reach on a d6: `4+`, or just `6`."""
    return f"{roll}+" if roll < 6 else str(roll)


def with_full_stop(text: object) -> str:
    """Text with a full stop, unless it already ends as a sentence does."""
    return f"{text}" if str(text).endswith((".", "?")) else f"{text}."
