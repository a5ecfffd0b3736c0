"""What a formula reads that is not known until a shot, with its values and its name in words."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from designer.rules.formula import Formula, Rated, Scope, rated
from designer.rules.house_rules import FIRER, TARGET, gifts_of
from designer.rules.model import Rules
from designer.text.translation import tr
from designer.text.words import in_lower_case

SHIP_NAMES = {TARGET: "the target", FIRER: "the firer"}
_FEWEST_TRIED, MOST_TRIED = 16, 100  # values of a number, in a row
_MULTIPLES = (1, 2, 3)


class Factor(NamedTuple):
    """One such thing. Of its `values` the first is the usual one, and numbers are in order."""

    path: tuple[str, ...]  # in a scope, as ("target", "rods")
    values: Sequence[Any]
    name: str  # "the target’s speed"
    when: Callable[[str], str]  # given "2–3", says "if the target’s speed is 2–3"
    unit: str = ""  # if it can be counted: "point of the target’s speed"
    units: str = ""
    goes_on: bool = False  # beyond the last of its values
    setter: Callable[[Scope, Any], Scope] | None = None  # if more follows from it than its path

    def set_in(self, scope: Scope, value: object) -> Scope:
        """Return a scope in which it has this value."""
        if self.setter:
            return self.setter(scope, value)
        changed: Scope = _with_value(scope, self.path, value)
        return changed


def _with_value(holder: Any, path: Sequence[str], value: Any) -> Any:
    if not path:
        return rated(value, holder.parts) if isinstance(holder, Rated) else value
    key, *rest = path
    if isinstance(holder, Mapping):
        return {**holder, key: _with_value(holder.get(key), rest, value)}
    if isinstance(holder, Rated) and key in holder.parts:
        return rated(holder, _with_value(holder.parts, path, value))
    return holder  # it has no such part, and the formula's own error will say so


def counts_to_try(formula: Formula) -> list[int]:
    """Return the values to try for a figure with no limit: well past any in the formula.

    Beyond the first hundred, only those round the multiples of its own numbers are tried.
    """
    numbers = [math.ceil(each) for each in formula.constants if isinstance(each, int | float)]
    counts = set(range(min(_FEWEST_TRIED + _MULTIPLES[-1] * max(numbers, default=0), MOST_TRIED)))
    for number, times in product(filter(None, numbers), _MULTIPLES):
        counts.update(range(number * times - 1, number * times + 2))
    return sorted(counts)


def choice_factor(path: tuple[str, ...], values: Sequence[Any], name: str) -> Factor:
    """Return a factor that is one of some values."""
    return Factor(
        path, values, name, when=lambda value: tr("if {cause} is {value}", cause=name, value=value)
    )


def number_factor(path: tuple[str, ...], values: Sequence[int], name: str) -> Factor:
    """Return a factor that is a number."""
    factor = choice_factor(path, values, name)
    unit, units = tr("point of {figure}", figure=name), tr("points of {figure}", figure=name)
    return factor._replace(unit=unit, units=units)


def open_factor(path: tuple[str, ...], formula: Formula, name: str) -> Factor:
    """Return a factor that is any number from 0 up."""
    return number_factor(path, counts_to_try(formula), name)._replace(goes_on=True)


def count_factor(path: tuple[str, ...], values: Sequence[int], one: str, many: str) -> Factor:
    """Return a factor that is a count of things."""

    def when(count: str) -> str:
        return tr("with {n} {things}", n=count, things=one if count == "1" else many)

    return Factor(path, values, many, when, one, many)


def systems_factor(path: tuple[str, ...], formula: Formula, noun: str, ship: str) -> Factor:
    """Return a factor that is how many systems of one kind a ship has."""
    one, many = (tr("{system} on {ship}", system=tr(n), ship=tr(ship)) for n in (noun, _many(noun)))
    return count_factor(path, counts_to_try(formula), one, many)._replace(goes_on=True)


def flag_factor(path: tuple[str, ...], condition: str) -> Factor:
    """Return a factor that holds or does not. `condition` is such as `the target has a field`."""
    name, when = (tr(phrase, that=condition) for phrase in ("whether {that}", "if {that}"))
    return Factor(path, (False, True), name, lambda _: when)


def sole_giver(figure: str, rules: Rules) -> str:
    """Return the name of the only system that gives a figure, if it gives 1 each; or nothing."""
    kind, *others = rules.own_figures[figure]
    rule = rules.systems[kind]
    has_parts = "parts" in rule.model_fields_set  # each of which would give it
    if others or has_parts or gifts_of(rule)[figure].text != "1":
        return ""
    return in_lower_case(rule.noun(kind))


def own_factor(formula: Formula, owner: str, figure: str, rules: Rules, ship: str) -> Factor:
    """Return a figure of the authors' own as a factor. `ship` is what to call its owner."""
    giver = sole_giver(figure, rules)
    if giver:
        return systems_factor((owner, figure), formula, giver, ship)
    name = figure_of(ship, figure)
    factor = open_factor((owner, figure), formula, name)
    if figure.endswith("s"):  # they are things, as rods are, and not a level, as stealth is
        unit = tr("of {things}", things=name)
        return factor._replace(unit=unit, units=unit)
    return factor


def own_factors(formula: Formula, rules: Rules, target: str = SHIP_NAMES[TARGET]) -> list[Factor]:
    """Return a factor for each figure of the authors' own that a formula reads."""
    ships = SHIP_NAMES | {TARGET: target}
    return [
        own_factor(formula, owner, figure, rules, ships[owner])
        for owner, figure in formula.parts_of(ships)
        if figure in rules.own_figures
    ]


def at_range(bands: str) -> str:
    """Return the condition for a factor that is the range."""
    return tr("at range {bands}", bands=bands)


def figure_of(ship: str, figure: str) -> str:
    """Return words such as `the target’s speed`, given `the target` and a key."""
    phrase = f"the {{figure}} of {ship}" if " that " in ship else f"{ship}’s {{figure}}"
    return tr(phrase, figure=tr(spoken(figure)))


def spoken(name: str) -> str:
    """Return a key as words."""
    return name.replace("_", " ").replace("-", " ")


def _many(noun: str) -> str:
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    if noun.endswith(("x", "ss", "ch", "sh")):
        return f"{noun}es"
    return noun if noun.endswith("s") else f"{noun}s"
