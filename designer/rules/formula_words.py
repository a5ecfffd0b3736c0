"""A formula's dependence on its factors, as a rulebook would put it. No formula is ever printed.

A steady change is a sentence, such as "−1 to hit for each point of the target's speed". Anything
else is a small table, written on one line.
"""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from designer.arithmetic import Number
from designer.rules.dependence import Dependence, Results
from designer.rules.factors import Factor, spoken
from designer.rules.formula import as_written
from designer.text.rolls import span_words
from designer.text.translation import tr, tr_join
from designer.text.words import format_value, signed

_MOST_ROWS, _MOST_ENDLESS_ROWS, _MOST_COLUMNS = 20, 6, 4


class Shift(NamedTuple):
    """A change to a quantity, and when it is made: "for each grounding rod on the target"."""

    amount: Number
    condition: str


class _Run(NamedTuple):
    """Values of a factor that have the same result."""

    label: str
    first: Any


def sentences(found: Dependence, about: Collection[int] | None = None) -> list[str]:
    """Return all that there is to say of a quantity; or just what is `about` some factors."""
    quantity = found.quantity
    usual = quantity.show(found.usual)
    said = []
    if quantity.statement and usual and not found.tangled and about is None:
        said.append(quantity.statement(usual))
    if found.tangled and (about is None or set(about) & set(found.tangled)):
        said.append(_table_of_values(found))
    for place in found.changes:
        if about is None or place in about:
            said.append(_change_sentence(found, place))
    return said


def amount_words(found: Dependence) -> str:
    """Return a quantity of one case and at most one factor, as a phrase that needs no sentence."""
    if not (found.changes or found.tangled):
        return found.quantity.show(found.usual)
    (factor,) = found.factors
    if found.equals(0):
        return factor.name
    shift = shift_of(found, 0) if found.changes else None
    if not shift:
        return f"({_by(factor)} — {_rows_of_values(found, 0)})"
    if not any(found.usual):
        return f"{format_value(shift.amount)} {shift.condition}"
    return f"{found.quantity.show(found.usual)}, {signed(shift.amount)} {shift.condition}"


def by_band(said: Sequence[tuple[str, Sequence[str]]]) -> list[str]:
    """Join the sentences of each range band. One that does not hold in all of them says where."""
    bands_of: dict[str, list[str]] = {}
    for band, own in said:
        for sentence in own:
            bands_of.setdefault(sentence, []).append(band)
    every = {band for band, _ in said}
    return [
        sentence
        if set(bands) == every
        else f"{tr('At range {bands}', bands=tr_join(bands))}: {sentence}"
        for sentence, bands in bands_of.items()
    ]


def _change_sentence(found: Dependence, place: int) -> str:
    """Return what one factor adds to a quantity."""
    quantity, factor = found.quantity, found.factors[place]
    sign = -1 if quantity.is_reversed else 1
    shift = shift_of(found, place)
    if shift:
        return f"{signed(sign * shift.amount)} {quantity.change} {shift.condition}."
    changes = dict(zip(factor.values, found.changes[place], strict=True))
    rows = _rows(
        found, place, lambda value: signed(sign * changes[value]) if changes[value] else ""
    )
    return f"{quantity.title}, {_by(factor)} — {rows}."


def shift_of(found: Dependence, place: int) -> Shift | None:
    """Return a factor's change as one amount and its condition, if it is as simple as that."""
    factor = found.factors[place]
    changes = dict(zip(factor.values, found.changes[place], strict=True))
    for shift, steady in _steady_shifts(factor, changes):
        if found.explains(place, steady):
            return shift
    runs = [run for run in _runs(factor, changes.__getitem__) if changes[run.first]]
    if len(runs) == 1 and not _is_endless(found, place):
        return Shift(changes[runs[0].first], factor.when(runs[0].label))
    return None


def _steady_shifts(
    factor: Factor, changes: dict[Any, Number]
) -> Iterator[tuple[Shift, list[Number]]]:
    """Yield each rule of the form "so much for every so many" that the first two steps suggest."""
    steps = [after for before, after in pairwise(changes) if changes[before] != changes[after]]
    if not factor.unit or len(steps) < 2:
        return
    amount, period = changes[steps[0]], steps[1] - steps[0]
    above = steps[0] - period
    if period == 1:
        condition = tr("for each {thing}", thing=factor.unit)
    else:
        condition = tr("for every {n} {things}", n=period, things=factor.units)
    if above < 0 and steps[0] == 1:
        condition += ", " + tr("or part of that")
    elif above % period:
        return
    elif above:
        condition += " " + tr("above {n}", n=above)
    counts = [max(value - above, 0) // period for value in changes]
    yield Shift(amount, condition), [amount * count for count in counts]
    most = len(steps)
    condition += ", " + tr("up to {n} in all", n=format_value(abs(amount * most)))
    yield Shift(amount, condition), [amount * min(count, most) for count in counts]


def _table_of_values(found: Dependence) -> str:
    """Return the quantity itself, for each value of the factors that do not simply add to it."""
    title = found.quantity.title
    factors = [found.factors[place] for place in found.tangled]
    if len(factors) > 2:
        names = tr_join((factor.name for factor in factors), "and")
        return tr("{figure} depends on {causes} together.", figure=title, causes=names)
    if len(factors) == 2:
        return f"{title}, {_grid(found, *found.tangled)}."
    (place,), (factor,) = found.tangled, factors
    if found.equals(place):
        return f"{title}: {factor.name}."
    return f"{title}, {_by(factor)} — {_rows_of_values(found, place)}."


def _rows_of_values(found: Dependence, place: int) -> str:
    return _rows(found, place, lambda value: _cell(found, found.at({place: value})))


def _grid(found: Dependence, down: int, across: int) -> str:
    """Return a row for each value of one factor, with a cell in it for each of another."""
    first, second = found.factors[down], found.factors[across]

    def column(value: object) -> tuple[Results | None, ...]:
        return tuple(found.at({down: each, across: value}) for each in first.values)

    runs = _runs(second, column)
    columns = runs[:_MOST_COLUMNS]

    def row(value: object) -> str:
        cells = (found.at({down: value, across: run.first}) for run in columns)
        return " / ".join(_cell(found, results) for results in cells)

    heading = " / ".join(run.label for run in columns)
    if len(columns) < len(runs):
        heading += f", {tr('and so on')}"
    return f"{_by(first)}, {tr('and')} {_by(second)} ({heading}) — {_rows(found, down, row)}"


def _by(factor: Factor) -> str:
    return tr("by {cause}", cause=factor.name)


def _cell(found: Dependence, results: Results | None) -> str:
    return (found.quantity.show(results) or tr("none")) if results else "–"


def _rows(found: Dependence, place: int, cell_of: Callable[[Any], str]) -> str:
    """Return a table's rows, such as `1: −1; 2 or more: −3`. An empty cell has no row."""
    factor = found.factors[place]
    runs = _runs(factor, cell_of)
    is_endless = _is_endless(found, place)
    if is_endless:
        del runs[-1]  # where it ends is not known
    rows = [f"{run.label}: {cell_of(run.first)}" for run in runs if cell_of(run.first)]
    most = _MOST_ENDLESS_ROWS if is_endless else _MOST_ROWS
    return "; ".join([*rows[:most], tr("and so on")] if is_endless or len(rows) > most else rows)


def _is_endless(found: Dependence, place: int) -> bool:
    return found.factors[place].goes_on and not found.settles(place)


def _runs(factor: Factor, result_of: Callable[[Any], Hashable]) -> list[_Run]:
    """Group a factor's values by their results. Numbers go together only if they are in a row."""
    if not factor.unit:
        words: dict[Hashable, list[Any]] = {}
        for value in factor.values:
            words.setdefault(result_of(value), []).append(value)
        return [_Run(tr_join(map(_word, alike)), alike[0]) for alike in words.values()]
    spans = [list(run) for _, run in groupby(factor.values, result_of)]
    runs = [_Run(span_words(span[0], span[-1]), span[0]) for span in spans]
    if factor.goes_on:
        runs[-1] = _Run(tr("{n} or more", n=runs[-1].first), runs[-1].first)
    return runs


def _word(value: object) -> str:
    return tr(spoken(format_value(as_written(value)))) or tr("any other")
