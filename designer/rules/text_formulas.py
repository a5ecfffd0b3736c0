"""Text with figures set in it, as in `Crippled after {ship.hull // 2} hits`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

from designer.files.model import Parsed, prose
from designer.files.tree import place_of, text_at
from designer.findings import HullboxError
from designer.rules.formula import Formula, Scope
from designer.text.words import format_value

_FIGURE = re.compile(r"\{([^{}]*)\}")


def formulas_in(text: str) -> Iterator[Formula]:
    """Each formula that stands in braces. Raises ValueError for one that cannot be read."""
    return (Formula(text_at(each, place_of(text))) for each in _FIGURE.findall(text))


def fill_formulas(text: str, scope: Scope) -> str:
    """The text with the value of each formula in its place."""
    values = (format_value(formula(scope)) for formula in formulas_in(text))
    return _FIGURE.sub(lambda _: next(values), text)


def try_fill_formulas(text: str, scope: Scope) -> str:
    """The same, but for a text whose braces may mean nothing."""
    with suppress(HullboxError, ValueError):
        return fill_formulas(text, scope)
    return str(text)


def worded(value: object) -> str:
    """Reads a text, with any formulas in it."""
    text = prose(value)
    list(formulas_in(text))
    return text


Wording = Annotated[str, Parsed(worded, "prose")]
