"""Parses figures as a rulebook prints them, such as `3+/4+`, which a formula would misread."""

import re
from itertools import chain
from typing import Any

from pydantic import BeforeValidator

from designer.dice.expression import DiceExpression
from designer.files.tree import as_list, place_of, text_at
from designer.rules.formula import Formula
from designer.text.words import quoted

_DIE = re.compile(r"d([2-9]|[1-9]\d|100)")  # a die's name in a formula

_FIGURE = r'\d+(?:\.\d+)?[+"]?'
_FIGURES = re.compile(rf"(?:{_FIGURE}|[-–—])(?:/(?:{_FIGURE}|[-–—]))*")
_SPAN = re.compile(r"\d+[-–]\d+")
DASHES = ("-", "–", "—")


class Dash(Formula):
    """A dash in a list by range band: the weapon cannot fire in that band."""

    def __init__(self) -> None:
        super().__init__("0")

    def __reduce__(self) -> tuple[Any, ...]:
        return Dash, ()


def _split_figures(node: object) -> list[object]:
    """Split `3+/4+/5+` into three figures. Return anything else as a list of one."""
    if isinstance(node, str) and _SPAN.fullmatch(node.strip()):
        raise ValueError(
            f"should be one figure, not {quoted(node)}. Give the least roll or the end"
        )
    if isinstance(node, str) and _FIGURES.fullmatch(node.strip()):
        return [text_at(step.strip().rstrip('+"'), place_of(node)) for step in node.split("/")]
    return [node]


def _one_figure(node: object) -> object:
    first, *more = _split_figures(node)
    if more:
        raise ValueError(f'should be one figure, not {quoted(node)}. For bands, use "ranges"')
    return first


def _figures_by_band(node: object) -> list[object]:
    return list(chain.from_iterable(map(_split_figures, as_list(node))))


BY_BAND = BeforeValidator(_figures_by_band)
ONE_FIGURE = BeforeValidator(_one_figure)


def parse_damage(value: object) -> Formula | str:
    """Return plain dice such as `2d6+1` as text, and anything else as a formula."""
    is_dice = isinstance(value, str) and re.fullmatch(r"\s*\d*[dD]\d[\ddD+−\- ]*", value)
    return DiceExpression.parse(value).text if is_dice else Formula(value)


def parse_banded(value: object) -> tuple[Formula, ...]:
    """Return a formula or a dash for each range band."""
    return tuple(Dash() if item in DASHES else Formula(item) for item in as_list(value))


def parse_banded_damage(value: object) -> Formula | str:
    """Return the damage of a hit in one range band, which may be a dash."""
    return Dash() if value in DASHES else parse_damage(value)


def dice_in(formula: Formula) -> list[str]:
    """Return the names in a formula that stand for a die."""
    return sorted(filter(_DIE.fullmatch, formula.names))
