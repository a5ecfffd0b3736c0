"""Names and numbers as people type them, and as Hullbox writes them back."""

import difflib
import re
import unicodedata
from collections.abc import Container, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import count

from designer import limits

Number = int | Fraction

_BREAKS = re.compile(r"[\s_\-‐‑–—−]+")
SPELLINGS = {
    "armor": "armour",
    "armored": "armoured",
    "color": "colour",
    "colors": "colours",
    "defense": "defence",
    "draft": "draught",
    "ionised": "ionized",
    "maneuver": "manoeuvre",
    "vapor": "vapour",
}
_NUMBER = re.compile(r"[+-]?([0-9]{1,3}(,[0-9]{3})+|[0-9]+|(?=\.[0-9]))(\.[0-9]{0,20})?")
FLAGS = dict.fromkeys(("yes", "true", "on", "y", "1"), True) | dict.fromkeys(
    ("no", "false", "off", "n", "0"), False
)


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """The one spelling of a name: `Fire Control` and `fire_control` are `fire-control`."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    words = _BREAKS.split(folded.replace("'", "").replace("’", ""))
    return "-".join(SPELLINGS.get(word, word) for word in words if word)


@lru_cache(maxsize=4096)
def key_name(text: str) -> str:
    """A key as models and key paths spell it: `Hull Rows` is `hull_rows`."""
    return slug(text).replace("-", "_")


def free_name(name: str, taken: Container[str]) -> str:
    """The name, or else `Name (2)` and so on. `taken` holds slugs."""
    options = (f"{name} ({n})" if n > 1 else name for n in count(1))
    return next(each for each in options if slug(each) not in taken)


def quoted(value: object) -> str:
    """A user's value, fit to stand in a message."""
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    text = "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(value)[:80])
    return f'"{text}..."' if len(str(value)) > 80 else f'"{text}"'


def listed(items: Iterable[object], last: str = "or") -> str:
    """`a, b or c`."""
    *head, tail = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def some_of(names: Sequence[str], most: int = 6) -> str:
    """`a, b and 3 more`."""
    more = [f"{len(names) - most} more"] if len(names) > most else []
    return listed([*names[:most], *more], "and")


def plural(count: Number, noun: str, many: str = "") -> str:
    """`1 box`, `2 boxes`."""
    many = many or noun + ("es" if noun.endswith(("x", "s")) else "s")
    return f"{shown(count)} {noun if count == 1 else many}"


def nearest(word: str, choices: Iterable[str], likeness: float = 0) -> str | None:
    """The choice that `word` is most likely a slip for; with a `likeness`, only one that close."""
    by_slug = {slug(choice): choice for choice in choices}
    wanted = slug(word[:80])
    close = difflib.get_close_matches(wanted, by_slug, n=1, cutoff=likeness or 0.65)
    if not (close or likeness):
        close = [name for name in by_slug if len(wanted) > 2 and wanted in name]
    return by_slug[close[0]] if close else None


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or else lists them."""
    word, choices = str(word), list(dict.fromkeys(choices))
    if near := nearest(word, choices):
        return f'Did you mean "{near}"?'
    if len(choices) > 24:
        return f"Choose from {', '.join(choices[:24])} and {len(choices) - 24} more."
    return f"Choose from {listed(choices)}." if choices else "There is none to choose from."


def exact(value: Number) -> Number:
    """A whole fraction as an int."""
    return value.numerator if value.denominator == 1 else value


def number(value: object) -> Number:
    """An exact number from `4`, `4.0`, `2.5` or `1,500`."""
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
    """Whether `number` would take this for a number, of whatever size."""
    return bool(_NUMBER.fullmatch(str(value).strip()))


def whole(value: object) -> int:
    """A whole number. Raises ValueError with the end of a sentence that says why not."""
    result = number(value)
    if not isinstance(result, int):
        raise ValueError(f"should be a whole number, not {quoted(value)}")
    return result


def flag(value: object) -> bool:
    """Yes or no, in any of their usual spellings."""
    result = FLAGS.get(str(value).strip().casefold())
    if result is None:
        raise ValueError(f"should be yes or no, not {quoted(value)}")
    return result


def shown(value: object) -> str:
    """A figure for people to read: `3`, `2.5`, `20,600`."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}" if abs(value) >= 10_000 else str(value)
    if isinstance(value, Fraction | float):
        grouping = "," if abs(float(value)) >= 10_000 else ""
        return f"{float(value):{grouping}.3f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple):
        return ", ".join(map(shown, value))
    return str(value)


def at_least(roll: int) -> str:
    """A roll to reach on a d6: `4+`, or just `6`."""
    return f"{roll}+" if roll < 6 else str(roll)


def sentence(text: object) -> str:
    """Text with a full stop, unless it already ends as a sentence does."""
    return f"{text}" if str(text).endswith((".", "?")) else f"{text}."
