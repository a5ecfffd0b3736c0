"""Fills in the templates that events are worded by."""

from collections.abc import Mapping
from string import Formatter
from typing import Any

from designer.text.words import at_least, capitalised, join_words, plural


class _EventFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if not format_spec:
            return str(value)
        if format_spec == "dice":
            return " ".join(map(str, value)) or "no dice"
        if format_spec == "+":
            return at_least(value)
        if format_spec == "and":
            return join_words(value, "and")
        return plural(value, *format_spec.split("/"))


def fill(template: str, fields: Mapping[str, object]) -> str:
    """Return the template with its fields filled in. A field may say how it is to be written.

    `{rolls:dice}` gives "5 6 2", `{needed:+}` gives "4+", and `{names:and}` gives "a, b and c".
    Anything else is a noun for a count: `{count:box}` gives "2 boxes", as does `{count:box/boxes}`.
    """
    return _EventFormatter().vformat(template, (), fields)


def as_sentence(clause: str) -> str:
    """Return the clause with a capital letter and a full stop."""
    return f"{capitalised(clause.removesuffix('.'))}."
