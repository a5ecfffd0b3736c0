"""Text with formulas in braces, as in `Crippled after {ship.hull // 2} hits`."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Annotated

from designer.files.model import Parsed, prose
from designer.files.tree import place_of, text_at
from designer.findings import HullboxError
from designer.rules.formula import Formula, Scope, as_written
from designer.text.translation import (
    tr,
)
from designer.text.words import format_value

_FORMULA = re.compile(r"\{([^{}]*)\}")


def formulas_in(text: str) -> Iterator[Formula]:
    """Yield each formula in braces. Raises ValueError for one that cannot be parsed."""
    return (Formula(text_at(source, place_of(text))) for source in _FORMULA.findall(text))


def fill_formulas(text: str, scope: Scope) -> str:
    """Return the text, translated, with the value of each formula in its place."""
    written = zip(_FORMULA.findall(text), formulas_in(text), strict=True)
    values = {source: tr(format_value(as_written(formula(scope)))) for source, formula in written}
    return tr(text, **values)


def reword_formulas(text: str, words: Callable[[Formula], str]) -> str:
    """Return the text, translated, with words for each formula. A faulty one stays as it is."""

    def reword(match: re.Match[str]) -> str:
        with suppress(HullboxError, ValueError):
            return words(Formula(match[1]))
        return match[0]

    return _FORMULA.sub(reword, tr(text))


def try_fill_formulas(text: str, scope: Scope) -> str:
    """Fill in the text's formulas, or return it unchanged if any of them fails."""
    with suppress(HullboxError, ValueError):
        return fill_formulas(text, scope)
    return str(text)


def parse_wording(value: object) -> str:
    """Parse a paragraph, and check the syntax of any formulas in it."""
    text = prose(value)
    list(formulas_in(text))
    return text


Wording = Annotated[str, Parsed(parse_wording, "prose")]
