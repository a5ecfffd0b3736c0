"""Finds a misspelt name in a formula as its rules are read, and not when it is first used."""

from collections.abc import Iterator

from pydantic import BaseModel

from designer.findings import Finding, HullboxError
from designer.rules.formula import Formula, Uses
from designer.rules.house_rules import SHIPS, gifts_of
from designer.rules.model import Rules, SystemRule
from designer.text.suggestions import nearest

_ALIKE = 0.8
_SYSTEM_NAMES = ("size", "arcs", "bears")
_SHIP_NAMES = ("count", "cost", "mass_used")


def check_names(rules: Rules, design: type[BaseModel]) -> None:
    """Raise HullboxError, with a finding for each formula that uses a name that it is not given."""
    faults: list[Finding] = []
    parts = (*design.model_fields, *_SHIP_NAMES, *rules.FIGURES, *rules.SHIP_FIGURES)
    for formula, known in _formulas_of(rules, rules, ()):
        try:
            formula.check_names(known)
            if rules.FIGURES and "ship" in formula.names:
                formula.check_parts({"ship": parts})
            if formula.names.intersection(SHIPS):
                formula.check_parts(dict.fromkeys(SHIPS, rules.own_figures))
        except HullboxError as error:
            faults += error.findings
    faults += _misspelt_totals(rules)
    if faults:
        raise HullboxError(dict.fromkeys(faults))


def _misspelt_totals(rules: Rules) -> Iterator[Finding]:
    """Any name can be given. But one that is nearly the game's, and is never read, is a slip."""
    formulas = (formula for formula, _ in _formulas_of(rules, rules, ()))
    read = {
        name for each in formulas if each.names & set(SHIPS) for _, name in each.parts_of(SHIPS)
    }
    for rule in rules.systems.values():
        for name, formula in gifts_of(rule).items():
            is_idle = name not in rules.SYSTEM_TOTALS and name not in read
            meant = nearest(name, rules.SYSTEM_TOTALS, _ALIKE) if is_idle else None
            if meant:
                message = f'no rule reads "{name}". Did you mean "{meant}"?'
                yield Finding("bad-value", message, formula.place, unreadable=True)


def _formulas_of(
    model: BaseModel, rules: Rules, inherited: tuple[str, ...]
) -> Iterator[tuple[Formula, tuple[str, ...]]]:
    """Yield each formula in or under a model, with the names that it may use."""
    if isinstance(model, SystemRule):
        options = (name.replace("-", "_") for name in rules.options_of(model))
        inherited = (*inherited, *_SYSTEM_NAMES, *rules.worked_out, *options)
    for field, uses in _fields_with_formulas(type(model)).items():
        if field not in model.model_fields_set:
            continue
        known = (*inherited, *uses.names)
        if uses.figures:
            if not rules.FIGURES:
                continue  # a game file names its own figures, and has its own check of them
            known = (*known, *rules.FIGURES)
        for value in _field_values(getattr(model, field)):
            if isinstance(value, Formula):
                yield value, known
            elif isinstance(value, BaseModel):
                yield from _formulas_of(value, rules, known)


def _fields_with_formulas(model: type[BaseModel]) -> dict[str, Uses]:
    fields = {}
    for name, field in model.model_fields.items():
        for annotation in field.metadata:
            if isinstance(annotation, Uses):
                fields[name] = annotation
    return fields


def _field_values(value: object) -> tuple[object, ...]:
    if isinstance(value, dict):
        return tuple(value.values())
    return value if isinstance(value, tuple) else (value,)
