"""A card's words for house rules, made from the rules by trying them. No formula is printed."""

from collections.abc import Iterator, Sequence

from designer.arithmetic import Number
from designer.combat.repeats import repeating_results
from designer.dice.expression import D6, DiceExpression
from designer.files.tree import place_of
from designer.rules.formula import Formula, Scope
from designer.rules.house_rules import (
    SHIPS,
    HouseFire,
    Leaps,
    blank_ships,
    gifts_of,
    house_fires_of,
)
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.text.words import format_value, join_words

_FIGURES_TRIED = range(4)
_DAMAGES_TRIED = range(1, 13)


def has_own_text(spec: Spec, book: Rulebook) -> bool:
    """Return whether a system's text is its author's, and not one written for some other rule."""
    rule = spec.rule
    shipped = {layer.node.place.file for layer in book.layers if layer.shipped}
    parent = book.rules.systems.get(rule.like or "")
    is_borrowed = parent is not None and parent.text == rule.text
    return bool(rule.text) and not is_borrowed and place_of(rule.text).file not in shipped


def made_words(spec: Spec, book: Rulebook) -> str:
    """Return words for a system that has house rules and no text of its own, or else nothing."""
    sentences = system_words(spec, book)
    if not sentences or has_own_text(spec, book):
        return ""
    return " ".join([spec.rule.text, *sentences]).strip()  # a text that it has borrowed still holds


def system_words(spec: Spec, book: Rulebook, dice: DiceExpression = D6) -> list[str]:
    """Return the sentences for all of a system's house rules. `dice` is its attack die."""
    sentences = list(gives_words(spec, book))
    for rule in house_fires_of(spec.rule):
        sentences += house_fire_words(rule, {**spec.scope, **blank_ships(book.rules)}, dice)
    return sentences


def house_fire_words(rule: HouseFire, scope: Scope, dice: DiceExpression = D6) -> Iterator[str]:
    """Yield the sentences for one way of firing. In `scope`, neither ship has any own figure."""
    if rule.again:
        yield from _again_words(rule.again, scope, dice)
    if rule.extra_damage:
        usual = rule.extra_damage.number(scope)
        if usual:
            yield f"{_signed(usual)} to each hit’s damage."
        yield from figure_words("to each hit’s damage", rule.extra_damage, [scope])
    if rule.leaps:
        yield from _leaps_words(rule.leaps, scope)


def gives_words(spec: Spec, book: Rulebook) -> Iterator[str]:
    """Yield a sentence for each of the authors' own figures that a system adds to."""
    own = book.rules.own_figures
    for name, formula in gifts_of(spec.rule).items():
        if name in own:
            amount = format_value(formula.whole(spec.scope))
            yield f"While it works, it adds {amount} to the ship’s {_spoken(name)}."


def _again_words(again: Formula, scope: Scope, dice: DiceExpression) -> Iterator[str]:
    def rolls_in(scope: Scope) -> str:
        faces = sorted(repeating_results(again, dice, scope))
        if len(faces) > 1 and faces == list(range(faces[0], max(dice.odds().weights) + 1)):
            return f"{faces[0]}+"
        return join_words(map(str, faces)) if faces else "none"

    usual = rolls_in(scope)
    if usual != "none":
        yield f"A roll of {usual} counts, and is then rolled again, as often as it comes up."
    for owner, name in again.parts_of(SHIPS):
        rolls = "; ".join(
            rolls_in(_with_figure(scope, owner, name, n)) for n in _FIGURES_TRIED[1:3]
        )
        yield f"With 1 or 2 of the {owner}’s {_spoken(name)}, these roll again: {rolls}."


def _leaps_words(leaps: Leaps, scope: Scope) -> Iterator[str]:
    """Yield the sentences for a hit that leaps."""
    scopes = [{**scope, "damage": damage} for damage in _DAMAGES_TRIED]
    results = [leaps.damage.number(each) for each in scopes]
    losses = {damage - result for damage, result in zip(_DAMAGES_TRIED, results, strict=True)}
    if losses == {0}:
        amount = "the same damage"
    elif len(losses) == 1:
        (loss,) = losses
        amount = f"{format_value(abs(loss))} {'less' if loss > 0 else 'more'} each time"
    else:
        amount = f"damage that turns 1 to {len(results)} into {_listed(results)} each time"
    yield (
        f"Each hit then leaps to each ship within {leaps.within} of the target in turn, "
        f"with no roll, for {amount}, until nothing is left."
    )
    yield from figure_words("to a leap’s damage", leaps.damage, scopes)


def figure_words(what: str, formula: Formula, scopes: Sequence[Scope]) -> Iterator[str]:
    """Yield what each ship's figure does to a formula, which is tried in all these scopes."""
    for owner, name in formula.parts_of(SHIPS):
        rows = []
        for scope in scopes:
            tried = (_with_figure(scope, owner, name, each) for each in _FIGURES_TRIED)
            rows.append(tuple(map(formula.number, tried)))
        steps = {row[n + 1] - row[n] for row in rows for n in _FIGURES_TRIED[:-1]}
        figure = f"the {owner}’s {_spoken(name)}"
        changes = {tuple(value - row[0] for value in row[1:]) for row in rows}
        if len(steps) == 1 and steps != {0}:
            yield f"{_signed(steps.pop())} {what} for each of {figure}."
        elif len(changes) == 1:
            amounts = "/".join(map(_signed, changes.pop()))
            yield f"{amounts} {what} for {_listed(_FIGURES_TRIED[1:])} of {figure}."
        else:
            yield f"It is affected by {figure}."


def _with_figure(scope: Scope, owner: str, name: str, value: int) -> Scope:
    return {**scope, owner: {**scope[owner], name: value}}


def _listed(values: Sequence[Number]) -> str:
    return "/".join(format_value(max(value, 0)) for value in values)


def _signed(value: Number) -> str:
    return f"{'−' if value < 0 else '+'}{format_value(abs(value))}"


def _spoken(name: str) -> str:
    return name.replace("_", " ")
