"""Numbers, lists and plurals, as Hullbox writes them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from designer.arithmetic import Number


def quoted(value: object) -> str:
    """Return a user's value in quotes for a message, shortened and with control codes escaped."""
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    text = "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(value)[:80])
    return f'"{text}..."' if len(str(value)) > 80 else f'"{text}"'


def join_words(items: Iterable[object], last: str = "or") -> str:
    """Join items as in `a, b or c`."""
    *head, tail = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def join_some(names: Sequence[str], most: int = 6) -> str:
    """Join the first few names and count the rest, as in `a, b and 3 more`."""
    if len(names) > most:
        names = [*names[:most], f"{len(names) - most} more"]
    return join_words(names, "and")


def plural(count: Number, noun: str, many: str = "") -> str:
    """Return a count with its noun, as in `1 box` or `2 boxes`."""
    return f"{format_value(count)} {noun if count == 1 else many or plural_of(noun)}"


def plural_of(noun: str) -> str:
    """Return a regular noun's plural."""
    return noun + ("es" if noun.endswith(("x", "s")) else "s")


def format_value(value: object) -> str:
    """Format a value for people to read, as in `3`, `2.5` or `20,600`."""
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


def signed(value: Number) -> str:
    """Format a change, as `+1` or `−2`."""
    return f"{'−' if value < 0 else '+'}{format_value(abs(value))}"


def capitalised(text: str) -> str:
    """Return a text with a capital first letter. Unlike `str.capitalize`, this keeps the others."""
    return text[:1].upper() + text[1:]


def in_lower_case(name: str) -> str:
    """Return a name for the middle of a sentence. Initials, as in `ECM pod`, are kept."""
    return name if name[1:2].isupper() else name[:1].lower() + name[1:]


def at_least(roll: int) -> str:
    """Format the roll that is needed on a d6, as `4+` or just `6`."""
    return f"{roll}+" if roll < 6 else str(roll)


def with_full_stop(text: object) -> str:
    """Add a full stop, unless the text already ends with one or with a question mark."""
    return f"{text}" if str(text).endswith((".", "?")) else f"{text}."
