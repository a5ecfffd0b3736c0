"""A rules file's values as the workshop's fields show them, and as players type them there."""

import re

from designer.app.core.forms import field_text
from designer.views.keys import Key

_SIGNS = {"*": "×", "-": "−", ">=": "≥", "<=": "≤"}
_TYPED_SIGNS = str.maketrans({sign: plain for plain, sign in _SIGNS.items()} | {"–": "-", "÷": "/"})
_LETTER_X_AS_TIMES = re.compile(r"(?<=[\w)]) x (?=[\w(])|(?<=\d)x(?=\d)")
_ROLL_NEEDED = re.compile(r"(\d+)\+")
_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^(]*\))")
_ROLLS = ("to_hit",)  # lists whose numbers are shown as 3+ / 4+


def shown(value: object, key: Key) -> str:
    """Return the text of a key's field."""
    if isinstance(value, dict):
        return "; ".join(f"{name}: {shown(each, key)}" for name, each in value.items())
    items = value if isinstance(value, list) else [value]
    if key.name in _ROLLS and all(str(item).isdecimal() for item in items):
        return " / ".join(f"{item}+" for item in items)
    text = field_text(value)
    if _is_formula(key):
        return re.sub(r"[<>]=|\*(?!\*)(?<!\*\*)|(?<!\w)-", lambda sign: _SIGNS[sign[0]], text)
    return re.sub(r"(?<=\d)-(?=\d)", " to ", text) if key.kind == "notation" else text


def typed(text: str, key: Key) -> object:
    """Return the value to write for what was typed in a key's field, or None if it is empty."""
    if not text or key.kind in ("text", "prose", "choice", "colour", "flag"):
        return text or None
    if "table" in key.kinds and ":" in text:
        pairs = (part.partition(":") for part in text.split(";") if part.strip())
        return {_plain(name, key): _one_or_several(each.strip(), key) for name, _, each in pairs}
    return _one_or_several(text, key)


def _one_or_several(text: str, key: Key) -> object:
    if key.name == "again" and _ROLL_NEEDED.fullmatch(text):
        return f"face >= {text[:-1]}"
    if key.name == "again" and text.isdecimal():
        return f"face == {text}"
    if key.name in _ROLLS and re.fullmatch(r"[\d+,/ ]+", text) and not re.search(r"\+ ?\d", text):
        return re.findall(r"\d+", text)
    items = _COMMA_OUTSIDE_BRACKETS.split(text) if "list" in key.kinds else [text]
    values = [_plain(item, key) for item in items if item.strip()]
    return values if len(values) != 1 else values[0]


def _plain(text: str, key: Key) -> str:
    if _is_formula(key):
        return _LETTER_X_AS_TIMES.sub(" * ", text.translate(_TYPED_SIGNS)).strip()
    return re.sub(r"(?<=\d) to (?=\d)", "-", text).strip()


def _is_formula(key: Key) -> bool:
    return "formula" in (*key.kinds, *(key.item.kinds if key.item else ()))
