"""A rules file's values as the workshop's fields show them, and as players type them there."""

import re

from designer.app.core.forms import field_text
from designer.rules.keys import Key

_SIGNS = {"*": "×", "-": "−", ">=": "≥", "<=": "≤"}
_TYPED_SIGNS = str.maketrans({sign: plain for plain, sign in _SIGNS.items()} | {"–": "-", "÷": "/"})
_LETTER_X_AS_TIMES = re.compile(r"(?<=[\w)]) x (?=[\w(])|(?<=\d)x(?=\d)")
_ROLL_NEEDED = re.compile(r"(\d+)\+")
_SPAN_OF_ROLLS = re.compile(r"(\d+) *(?:[-–−]|to) *(\d+)")
_LIST_OF_ROLLS = re.compile(r"\d+(?:(?:[,/ ]|or|and)+\d+)*")  # 6, or 5 or 6
_HIT = re.compile(
    r"(?:(\d*)(d[36])|(\d+)) *(?:([-+]) *(.+))?", re.IGNORECASE
)  # 2d6, 4 - target.rods
_ROLLS_NEEDED = re.compile(r"\d+\+?(?:[,/ ]+\d+\+?)*")  # 3+ / 4+, or 3, 4
_PLAIN_SIGN = re.compile(r"[<>]=|(?<!\*)\*(?!\*)|(?<!\w)-")  # but not the ** of a power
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
        return _PLAIN_SIGN.sub(lambda sign: _SIGNS[sign[0]], text)
    return re.sub(r"(?<=\d)-(?=\d)", " to ", text) if key.kind == "notation" else text


def typed(text: str, key: Key) -> object:
    """Return the value to write for what was typed in a key's field, or None if it is empty."""
    if not text or key.kind in ("text", "prose", "choice", "colour", "flag"):
        return text or None
    if "table" in key.kinds and ":" in text:
        pairs = (part.partition(":") for part in text.split(";") if part.strip())
        return {_plain(name, key): _one_or_several(each.strip(), key) for name, _, each in pairs}
    return _one_or_several(text, key)


def parts_of_hit(text: str) -> dict[str, str]:
    """Return the keys that a hit such as `2d6 + 1` comes to, where each part of it has its own."""
    hit = _HIT.fullmatch(text.translate(_TYPED_SIGNS))
    if not hit:
        return {"hit": text}
    count, die, points, sign, extra = hit.groups()
    parts = {"hit": die or points, "hit_dice": count}
    parts["extra_damage"] = extra and f"{sign.strip('+')}{extra}"
    return {key: value for key, value in parts.items() if value}


def _one_or_several(text: str, key: Key) -> object:
    if key.name == "again" and _ROLL_NEEDED.fullmatch(text):
        return f"face >= {text[:-1]}"
    if key.name == "again" and (span := _SPAN_OF_ROLLS.fullmatch(text)):
        return f"face >= {span[1]} and face <= {span[2]}"
    if key.name == "again" and _LIST_OF_ROLLS.fullmatch(text):
        return " or ".join(f"face == {roll}" for roll in re.findall(r"\d+", text))
    if key.name in _ROLLS and _ROLLS_NEEDED.fullmatch(text):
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
