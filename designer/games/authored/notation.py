"""Figures as a rulebook prints them, which a formula would take for arithmetic."""

import re

from pydantic import BeforeValidator

from designer.dice.expression import DiceExpression
from designer.files.tree import as_list, place_of, text_at
from designer.rules.formula import Formula
from designer.text.words import quoted

DIE = re.compile(r"d([2-9]|[1-9]\d|100)")  # in a formula, one that is rolled

_FIGURE = r'\d+(?:\.\d+)?[+"]?'
_STEPS = re.compile(rf"{_FIGURE}(?:/{_FIGURE})*")
_SPAN = re.compile(r"\d+[-–]\d+")


def _steps(node: object) -> list[object]:
    """`3+/4+/5+` as three figures. Whatever else is written stays as it is."""
    if isinstance(node, str) and _SPAN.fullmatch(node.strip()):
        raise ValueError(
            f"should be one figure, not {quoted(node)}. Give the least roll or the end"
        )
    if isinstance(node, str) and _STEPS.fullmatch(node.strip()):
        return [text_at(step.strip().rstrip('+"'), place_of(node)) for step in node.split("/")]
    return [node]


def _one(node: object) -> object:
    first, *more = _steps(node)
    if more:
        raise ValueError(f'should be one figure, not {quoted(node)}. For bands, use "ranges"')
    return first


BY_BAND = BeforeValidator(lambda node: [step for each in as_list(node) for step in _steps(each)])
ONE_FIGURE = BeforeValidator(_one)


def damage(value: object) -> Formula | str:
    """Plain dice such as `2d6+1`, or else a formula."""
    is_dice = isinstance(value, str) and re.fullmatch(r"\s*\d*[dD]\d[\ddD+−\- ]*", value)
    return DiceExpression.parse(value).text if is_dice else Formula(value)


def dice_in(formula: Formula) -> list[str]:
    """The names in a formula that stand for a die."""
    return sorted(filter(DIE.fullmatch, formula.names))
