"""The sentences for one way of firing: what a hit does, where it leaps, and what rolls again."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from designer import limits
from designer.arithmetic import Number
from designer.games.leap_words import leap_amounts
from designer.games.ways_of_firing import Way, WeaponWords
from designer.rules.dependence import Dependence, Quantity, Results
from designer.rules.factors import own_factors
from designer.rules.formula import Formula
from designer.rules.formula_words import by_band, sentences, shift_of
from designer.rules.house_rules import Leaps, blank_ships
from designer.rules.model import Rules
from designer.text.rolls import rolls_in_words
from designer.text.translation import tr
from designer.text.words import format_value, signed

_LEAPS_FOLLOWED = 4  # to find how large a leap that grows can get


def way_words(way: Way, rules: Rules, usual_hit: str = WeaponWords.usual_hit) -> list[str]:
    """Return all the sentences for one way of firing."""
    said = [*_hit_words(way, rules, way.hit or tr(usual_hit)), *quantity_words(way.quantities)]
    if way.rule.again:
        said += sentences(Dependence(_again(way.rule.again, way, rules)))
    said += way.notes
    return [f"{tr(way.mode)}: {said[0]}", *said[1:]] if way.mode and said else said


def quantity_words(quantities: Sequence[Quantity]) -> Iterator[str]:
    """Yield the sentences for some formulas. Those with one title are for its range bands."""
    for _, bands in groupby(quantities, lambda quantity: quantity.title):
        yield from by_band([(each.where, sentences(Dependence(each))) for each in bands])


def all_quantities(way: Way, rules: Rules) -> Iterator[Quantity]:
    """Yield each of a way's formulas, those of its house rules too."""
    if way.rule.extra_damage:
        yield _extra_damage(way.rule.extra_damage, way, rules)
    if way.rule.leaps:
        yield _leap(way.rule.leaps, way, rules)
    yield from way.quantities
    if way.rule.again:
        yield _again(way.rule.again, way, rules)


def _hit_words(way: Way, rules: Rules, usual: str) -> list[str]:
    """Return one sentence that follows a hit to its end, and then whatever will not fit in it."""
    extra, leaps = way.rule.extra_damage, way.rule.leaps
    if not (way.hit or extra or leaps):
        return []
    clauses, rest = [tr("A hit does {damage}", damage=usual)], []
    if extra:
        found = Dependence(_extra_damage(extra, way, rules))
        if found.usual[0] and not found.tangled:
            clauses.append(_more_or_less(found.usual[0]))
        clauses += _shift_clauses(found)
        rest += _tables(found)
        if way.can_do_nothing and found.most > 0:
            rest.append(tr("A hit that does nothing gains nothing."))
    if leaps:
        found = Dependence(_leap(leaps, way, rules))
        clauses.append(
            tr("then leaps to each ship within {n} of the target in turn", n=leaps.within)
        )
        amounts = leap_amounts(found.usual)
        if len(amounts) == 1 and not found.tangled:
            clauses.append(tr("for {damage} each time", damage=amounts[0]))
        elif not found.tangled:
            rest.append(tr("A leap does {damage}.", damage=_leap_amount(found.usual)))
        rest += sentences(found)
    return [f"{', '.join(clauses)}.", *rest]


def _shift_clauses(found: Dependence) -> list[str]:
    shifts = filter(None, (shift_of(found, place) for place in found.changes))
    return [f"{_more_or_less(shift.amount)} {shift.condition}" for shift in shifts]


def _tables(found: Dependence) -> list[str]:
    """Return the sentences for the factors that have no clause."""
    uneven = [place for place in found.changes if not shift_of(found, place)]
    return sentences(found, about=[*found.tangled, *uneven])


def _more_or_less(amount: Number) -> str:
    return tr("less {n}" if amount < 0 else "plus {n}", n=format_value(abs(amount)))


def _extra_damage(formula: Formula, way: Way, rules: Rules) -> Quantity:
    return Quantity(
        formula,
        {**way.scope, **blank_ships(rules)},
        own_factors(formula, rules),
        title=tr("Each hit’s damage"),
        show=lambda results: signed(results[0]),
        change=tr("to each hit’s damage"),
    )


def _again(formula: Formula, way: Way, rules: Rules) -> Quantity:
    def show(holds: Results) -> str:
        rolls = [roll for roll, is_again in zip(way.rolls, holds, strict=True) if is_again]
        return rolls_in_words(rolls, way.rolls)

    def statement(rolls: str) -> str:
        phrase = "A roll of {rolls} counts, and is then rolled again, as often as it comes up."
        return tr(phrase, rolls=rolls)

    return Quantity(
        formula,
        {**way.scope, **blank_ships(rules)},
        own_factors(formula, rules),
        title=tr("The roll that counts and is then rolled again"),
        show=show,
        cases=[{"face": roll} for roll in way.rolls],
        statement=statement,
    )


def _leap(leaps: Leaps, way: Way, rules: Rules) -> Quantity:
    """Return a leap's damage, with a case for each damage that it could follow."""
    extra = way.rule.extra_damage
    bonus = Dependence(_extra_damage(extra, way, rules)).most if extra else 0
    leap = partial(
        Quantity,
        leaps.damage,
        {**way.scope, **blank_ships(rules)},
        own_factors(leaps.damage, rules, target="the ship that it reaches"),
        title=tr("A leap’s damage"),
        show=_leap_amount,
        change=tr("to a leap’s damage"),
        least=0,
    )
    most = max(math.ceil(way.most_damage + bonus), 1)
    for _ in range(_LEAPS_FOLLOWED):
        quantity = leap(cases=[{"damage": n + 1} for n in range(min(most, limits.BOXES))])
        grown = math.ceil(max(Dependence(quantity._replace(factors=())).usual))
        if grown <= most:
            break
        most = grown
    return quantity


def _leap_amount(results: Results) -> str:
    return ", ".join(leap_amounts(results))
