"""Plain data as tidy YAML, written the way a player would write it."""

import json
import re
from fractions import Fraction

from designer.text.parsing import is_number

_PLAIN = re.compile(r"[^\W_]([\w .'/+=()*<>-]|(?<=\S)#)*(?<! )")
_SPECIAL = re.compile(r"null|true|false|yes|no|on|off|0\d+", re.IGNORECASE)
_PATH_UP = re.compile(r"(\.\./)+[\w./-]+")
_LINE_BREAKS = re.compile("[\u2028\u2029\ufeff]")  # to YAML, though not to JSON
_UNFIT_FOR_A_BLOCK = re.compile("[\r\x85\u2028\u2029\ufeff]")
_WIDTH = 96


def inline(value: object) -> str:
    """Format a value on one line, valid both in a block and inside brackets."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(k)}: {inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = str(float(value) if isinstance(value, Fraction) else value)
    is_plain = _PLAIN.fullmatch(text.removeprefix("../").removeprefix("-"))
    if (is_plain and not _SPECIAL.fullmatch(text)) or _PATH_UP.fullmatch(text):
        return text
    return _LINE_BREAKS.sub(_escape, json.dumps(text, ensure_ascii=False))


def _escape(letter: re.Match[str]) -> str:
    return f"\\u{ord(letter[0]):04x}"


def as_json(value: object) -> object:
    """Return the value with each whole number, which a tree holds as text, made a number again."""
    if isinstance(value, dict):
        return {key: as_json(child) for key, child in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(child) for child in value]
    if isinstance(value, str) and value.isdecimal() and is_number(value) and value[0] != "0":
        return int(value) if len(value) < 16 else value
    return float(value) if isinstance(value, Fraction) else value


def needs_block_style(key: str, value: object) -> bool:
    """Return whether this list should have a line for each item, however short it is."""
    return isinstance(value, list) and bool(value) and key in ("systems", "ships", "designs", "log")


def is_multiline(value: object) -> bool:
    """Return whether a value is text of several lines that a `|` block would hold unchanged."""
    if not isinstance(value, str) or _UNFIT_FOR_A_BLOCK.search(value):
        return False
    text = value.rstrip("\n")
    return "\n" in text and text == text.strip()


def literal_lines(text: str, indent: str) -> str:
    """Format the lines that follow a `|`, given the indent of its key."""
    lines = text.rstrip("\n").split("\n")
    return "\n".join(f"{indent}  {line}" if line else "" for line in lines)


def _needs_lines(value: object) -> bool:
    """Return whether there is text of several lines in a value, at any depth."""
    if isinstance(value, dict):
        return any(map(_needs_lines, value.values()))
    return any(map(_needs_lines, value)) if isinstance(value, list) else is_multiline(value)


def block(data: dict[str, object], indent: str = "") -> str:
    """Format a mapping with a line for each key, and for each item of a long list."""
    lines = []
    for key, value in data.items():
        head = f"{indent}{inline(key)}:"
        is_too_wide = len(inline(value)) + len(head) > _WIDTH or _needs_lines(value)
        if is_multiline(value):
            lines.append(f"{head} |\n{literal_lines(str(value), indent)}\n")
        elif isinstance(value, list) and value and (is_too_wide or needs_block_style(key, value)):
            lines += [f"{head}\n", *(item(child, indent + "  ") for child in value)]
        elif isinstance(value, dict) and (is_too_wide or _has_a_name(value)):
            lines += [f"{head}\n", block(value, indent + "  ")]
        else:
            lines.append(f"{head} {inline(value)}\n")
    return "".join(lines)


def _has_a_name(value: object) -> bool:
    """A thing with a name, such as a home-made system, will gain more keys than a line can hold."""
    return isinstance(value, dict) and ("name" in value or any(map(_has_a_name, value.values())))


def item(value: object, indent: str) -> str:
    """Format one item of a block list."""
    is_too_wide = len(inline(value)) > _WIDTH or _needs_lines(value)
    if isinstance(value, dict) and ("systems" in value or is_too_wide):
        return f"{indent}- {block(value, indent + '  ').lstrip()}"
    return f"{indent}- {inline(value)}\n"
