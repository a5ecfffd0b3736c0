"""What a weapon's formula reads that its own card cannot know: the target, range and facing."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from designer import limits
from designer.arithmetic import Number
from designer.games.authored.keys import choices_of
from designer.games.authored.model import GameRules, KeyRule
from designer.rules.factors import (
    MOST_TRIED,
    SHIP_NAMES,
    Factor,
    at_range,
    choice_factor,
    counts_to_try,
    figure_of,
    flag_factor,
    number_factor,
    open_factor,
    own_factors,
    spoken,
    systems_factor,
)
from designer.rules.formula import Formula, Scope
from designer.rules.house_rules import TARGET
from designer.rules.systems import Spec
from designer.text.spelling import key_name
from designer.text.translation import (
    tr,
)

_LONGEST_ARC = 2  # letters. A longer name is a word
_LONGEST_BAND = 1_000  # that is tried at every range


def factors_of(
    formula: Formula, weapon: Spec, scope: Scope, rules: GameRules, band: tuple[Number, Number]
) -> Iterator[Factor]:
    """Yield a formula's factors, in a band with these two ends."""
    yield from own_factors(formula, rules)
    yield from _target_factors(formula, scope, rules)
    if "facing" in formula.names and rules.sides:
        yield choice_factor(
            ("facing",), list(map(_in_capitals, rules.sides)), tr("the side struck")
        )
    names = formula.names & ({"range", "distance"} - weapon.scope.keys())  # an option may be one
    if names:
        yield _range_factor(sorted(names), *band)


def _in_capitals(side: str) -> str:
    """A side that is named after an arc is printed as the compass has it."""
    return side.upper() if len(side) <= _LONGEST_ARC else side


def _range_factor(names: Sequence[str], start: Number, end: Number) -> Factor:
    def set_range(scope: Scope, distance: int) -> Scope:
        return {**scope, **dict.fromkeys(names, distance)}

    ranges = range(math.floor(start) + 1, math.ceil(end) + 1) or [math.ceil(end)]
    factor = number_factor((names[0],), ranges[:_LONGEST_BAND], tr("range"))
    return factor._replace(when=at_range, setter=set_range)


def _target_factors(formula: Formula, scope: Scope, rules: GameRules) -> Iterator[Factor]:
    keys = {key_name(name): key for name, key in rules.keys.items()}
    paths = formula.paths_from(TARGET)
    # A choice's own figures, as in `target.rate.tons`, follow from the choice.
    paths = [path[:2] if path[1] in keys and keys[path[1]].choices else path for path in paths]
    for path in dict.fromkeys(paths):
        if path[1] not in rules.own_figures:
            yield from _figure_factors(formula, path, keys.get(path[1]), scope[TARGET].get(path[1]))


def _figure_factors(
    formula: Formula, path: tuple[str, ...], key: KeyRule | None, example: object
) -> Iterator[Factor]:
    """Yield the factors of one of a target's keys or figures. `example` is the firer's own."""
    word = spoken(" ".join(reversed(path[1:])))
    name = figure_of(SHIP_NAMES[TARGET], word)
    if key and key.several:
        yield from (_trait_factor(path, choice) for choice in choices_of(key))
    elif key and key.choices:
        yield choice_factor(path, choices_of(key), name)
    elif key and key.range:
        is_struck_side = key.each_facing and len(path) == 2
        yield _key_factor(
            formula, path, key, f"{name} {tr('on that side')}" if is_struck_side else name
        )
    elif callable(example):
        yield from (_systems_factor(formula, path, kind) for kind in _words_in(formula))
    elif isinstance(example, bool):
        yield _marked_factor(path, word)
    elif isinstance(example, str) or (example is None and _words_in(formula)):
        yield choice_factor(path, ["", *_words_in(formula)], name)
    else:
        yield open_factor(path, formula, name)


def _key_factor(formula: Formula, path: tuple[str, ...], key: KeyRule, name: str) -> Factor:
    """Return a key that is a number. Of a long range, only some values are tried."""
    numbers = sorted(key.numbers(most_per_span=limits.BOXES))
    if len(numbers) <= MOST_TRIED:
        return number_factor(path, numbers, name)
    tried = {*numbers[:MOST_TRIED], *set(counts_to_try(formula)).intersection(numbers)}
    return number_factor(path, sorted(tried), name)._replace(goes_on=True)


def _marked_factor(path: tuple[str, ...], word: str) -> Factor:
    return flag_factor(path, tr("the target is marked {trait}", trait=tr(word)))


def _trait_factor(path: tuple[str, ...], choice: str) -> Factor:
    """Return one choice in a list of them, which a target has or lacks."""

    def set_trait(scope: Scope, has_it: Any) -> Scope:
        others = [each for each in scope[TARGET][path[1]] if each != choice]
        return {**scope, TARGET: {**scope[TARGET], path[1]: others + [choice] * has_it}}

    return _marked_factor(path, spoken(choice))._replace(setter=set_trait)


def _systems_factor(formula: Formula, path: tuple[str, ...], kind: str) -> Factor:
    """Return how many systems of a kind a target has, as `target.count("gun")` asks."""

    def set_count(scope: Scope, number: int) -> Scope:
        others = scope[TARGET][path[1]]

        def count(*asked: object) -> object:
            return number if asked[:1] == (kind,) else others(*asked)

        return {**scope, TARGET: {**scope[TARGET], path[1]: count}}

    factor = systems_factor(path, formula, spoken(kind), SHIP_NAMES[TARGET])
    return factor._replace(setter=set_count)


def _words_in(formula: Formula) -> list[str]:
    return list(dict.fromkeys(each for each in formula.constants if each and isinstance(each, str)))
