"""Plain data as tidy YAML, written the way a player would write it."""

import json
import re
from fractions import Fraction

_PLAIN = re.compile(r"[^\W_]([\w .'/+=()*<>-]|(?<=\S)#)*(?<! )")
_SPECIAL = re.compile(r"null|true|false|yes|no|on|off|0\d+", re.IGNORECASE)
_WIDTH = 96


def inline(value: object) -> str:
    """A value on one line, valid both in a block and inside brackets."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(k)}: {inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = str(float(value) if isinstance(value, Fraction) else value)
    if _PLAIN.fullmatch(text.removeprefix("../").removeprefix("-")) and not _SPECIAL.fullmatch(
        text
    ):
        return text
    return text if re.fullmatch(r"(\.\./)+[\w./-]+", text) else json.dumps(text, ensure_ascii=False)


def block(data: dict[str, object], indent: str = "") -> str:
    """A mapping with a line for each key. Lists of systems and ships get a line for each item."""
    lines = []
    for key, value in data.items():
        head = f"{indent}{inline(key)}:"
        roomy = len(inline(value)) + len(head) > _WIDTH
        if isinstance(value, list) and value and (roomy or key in ("systems", "ships")):
            lines += [f"{head}\n", *(item(child, indent + "  ") for child in value)]
        elif isinstance(value, dict) and roomy:
            lines += [f"{head}\n", block(value, indent + "  ")]
        else:
            lines.append(f"{head} {inline(value)}\n")
    return "".join(lines)


def item(value: object, indent: str) -> str:
    """One item of a block list."""
    if isinstance(value, dict) and ("systems" in value or len(inline(value)) > _WIDTH):
        return f"{indent}- {block(value, indent + '  ').lstrip()}"
    return f"{indent}- {inline(value)}\n"
