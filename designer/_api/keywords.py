"""A program's keywords as the values that options hold, in whatever plain form they came."""

import contextlib
import operator
import os
import reprlib
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any

from designer.arithmetic import Number, exact
from designer.findings import bad_argument
from designer.text.parsing import parse_number
from designer.text.suggestions import suggestion
from designer.text.words import quoted

_WORDS = {"yes": True, "true": True, "on": True, "1": True}
_WORDS |= {"no": False, "false": False, "off": False, "0": False, "": False}


def _word(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _path(value: Any) -> str:
    return _word(os.fspath(value))


def _number(value: Any) -> float:
    return value if isinstance(value, int) and abs(value) < 1e9 else float(value)


def _pair(value: Any) -> tuple[float, float]:
    if isinstance(value, bytes | set | Mapping):
        raise TypeError
    x, y = map(_number, value.replace(",", " ").split() if isinstance(value, str) else value)
    return x, y


def _size(value: Any) -> str:
    if isinstance(value, str | os.PathLike):
        return _path(value)
    return "x".join(map(str, _pair(value)))


def _words(value: Any) -> list[str]:
    return [value] if isinstance(value, str) else [_word(each) for each in value]


def _exact(value: Any) -> Number:
    return exact(value) if isinstance(value, Fraction) else parse_number(value)


def _faces(value: Any) -> list[int]:
    return list(map(operator.index, value))


def _figures(value: Any) -> dict[str, object]:
    return {_word(key): figure for key, figure in dict(value).items()}


def _flag(value: Any) -> bool:
    return _WORDS[value.strip().lower()] if isinstance(value, str) else bool(value)


_FLAGS = (
    "large",
    "mono",
    "clean",
    "force",
    "backs",
    "test_page",
    "bleed",
    "book",
    "cut_marks",
    "legal_only",
    "duplex",
    "outlines",
    "private",
    "classes",
    "overwrite",
    "on",
    "as_marked",
    "swarm",
    "pushed",
    "even",
    "reserve",
    "destroyed",
    "left",
)
_READERS: dict[str, tuple[Callable[[Any], object], str]] = {
    **dict.fromkeys(_FLAGS, (_flag, "True or False")),
    **dict.fromkeys(("pen", "flip", "to", "resolution", "against"), (_word, "a name")),
    **dict.fromkeys(("card", "paper"), (_size, "a name, a path, or a width and a height")),
    **dict.fromkeys(("margin", "undersize"), (_number, "a number of millimetres")),
    **dict.fromkeys(("theme", "words", "game"), (_path, "a name or a path")),
    "font": (_path, "a path"),
    "only": (_words, "a name or a list of names"),
    "offset": (_pair, "two numbers of millimetres, such as (1.5, -0.5)"),
    **dict.fromkeys(("turns", "rounds"), (operator.index, "a whole number")),
    "dpi": (_number, "a number"),
    # Attacks and battles
    **dict.fromkeys(("arc", "side", "ship", "box", "order", "dial", "system"), (_word, "a name")),
    **dict.fromkeys(("weapons", "at", "defend", "lose", "near"), (_words, "a name or a list")),
    **dict.fromkeys(("given", "target"), (_figures, "a dict of figures")),
    **dict.fromkeys(("seed", "battles", "value", "count"), (operator.index, "a whole number")),
    "range": (_exact, "a number"),
    "dice": (_faces, "a list of numbers, such as [5, 6, 2]"),
    # Campaigns
    **dict.fromkeys(("repair", "by", "fleet"), (_word, "a name")),
    **dict.fromkeys(("log", "date"), (_word, "text")),
    **dict.fromkeys(("set", "damage", "columns"), (_figures, "a dict of keys and values")),
    **dict.fromkeys(("income", "score"), (_exact, "a number")),
    "boxes": (operator.index, "a whole number"),
    "mark": (_words, "a box or a list of boxes"),
}


def understood(keywords: Mapping[str, object], known: Iterable[str]) -> dict[str, Any]:
    """Each keyword's value in its option's own type. None leaves an option as it is by default."""
    names = list(known)
    for name in keywords:
        if name not in names:
            message = f"there is no option called {quoted(name)}. {suggestion(name, names)}"
            raise bad_argument(name, message)
    return {name: read(name, value) for name, value in keywords.items() if value is not None}


def flag(name: str, value: object) -> bool:
    """One keyword's value as True or False, so that the word "no" is not taken for True."""
    return bool(read(name, value))


def read(name: str, value: object) -> Any:
    """Return one keyword's value in its own type. Raises HullboxError if it cannot be that."""
    reader, wanted = _READERS[name]
    with contextlib.suppress(TypeError, ValueError, KeyError, OverflowError):
        return reader(value)
    raise bad_argument(name, f"{name} should be {wanted}, not {reprlib.repr(value)}.")
