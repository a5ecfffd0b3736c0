"""How a formula's value depends on its factors, found by trying it with each of their values."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import Any, NamedTuple

from designer.arithmetic import Number
from designer.findings import HullboxError
from designer.rules.factors import Factor
from designer.rules.formula import Formula, Scope

Results = tuple[Number, ...]  # one for each of a quantity's cases
_Setting = Mapping[int, Any]  # some factors' values, by their places among the factors
_STARTS_TRIED = 64


class Quantity(NamedTuple):
    """A formula, with what it stands for and how to put its values in words."""

    formula: Formula
    scope: Scope
    factors: Sequence[Factor]
    title: str  # "Damage"
    show: Callable[[Results], str]  # gives nothing if there is nothing to say
    change: str = ""  # follows a signed number: "to hit". Without it, changes go in a table
    cases: Sequence[Scope] = ({},)  # each is laid over `scope`: the faces of a die, say
    least: int | None = None  # that it counts as
    is_reversed: bool = False  # a rise in it is worded as a minus, as with the roll to hit
    statement: Callable[[str], str] | None = None  # makes a sentence of its usual value
    where: str = ""  # the range band, if it has a formula for each


class Dependence:
    """What each factor does to a quantity.

    A factor in `changes` adds the same to it whatever else is so. Those in `tangled` do not.
    """

    def __init__(self, quantity: Quantity) -> None:
        self.quantity = quantity
        self._known: dict[tuple[Any, ...], Results | None] = {}
        self._start = self._first_that_works()
        # A value with which the formula fails cannot come up in a game that plays.
        self.factors = [self._workable(place) for place in range(len(quantity.factors))]
        self.changes: dict[int, list[Number]] = {}  # by the factor's place, for each value
        self.tangled: list[int] = []
        for place in range(len(self.factors)):
            self._classify(place)
        self.usual = self._floored(self._evaluate({}))  # raises, if the run's steps are used up
        self.most: Number = max(max(results) for results in self._known.values() if results)

    def at(self, setting: _Setting) -> Results | None:
        """Return the quantity with these values of some factors, or None if it fails."""
        results = self._try(setting)
        return results and self._floored(results)

    def explains(self, place: int, changes: Sequence[Number]) -> bool:
        """Return whether these changes, one for each of a factor's values, give every result."""
        if max(changes) > 0 and self.at({}) != self._try({}):
            return False  # they would not start from the value that is printed
        for start, row in self._rows(place):
            for change, results in zip(changes, row, strict=True):
                expected = self._floored(tuple(value + change for value in start))
                if results and self._floored(results) != expected:
                    return False
        return True

    def equals(self, place: int) -> bool:
        """Return whether the quantity is simply one of its factors, which is a number."""
        factor = self.factors[place]
        return bool(factor.unit) and all(self.at({place: n}) == (n,) for n in factor.values)

    def settles(self, place: int) -> bool:
        """Return whether a factor with no limit does no more beyond the last value tried."""
        last = self.factors[place].values[-1]
        beyond = (2 * last + 1, 10 * last)
        return all(
            self.at({**others, place: value}) == self.at({**others, place: last})
            for others in self._settings_without(place)
            for value in beyond
        )

    def _classify(self, place: int) -> None:
        changes: list[Number] = [0] * len(self.factors[place].values)
        for start, row in self._rows(place):
            for index, results in enumerate(row):
                # The largest change is the true one, where a lower limit has cut others short.
                found = (
                    after - before for before, after in zip(start, results or (), strict=False)
                )
                changes[index] = max([changes[index], *found], key=_size)
        if self.explains(place, [0] * len(changes)):
            return
        if self.quantity.change and self.explains(place, changes):
            self.changes[place] = changes
        else:
            self.tangled.append(place)

    def _rows(self, place: int) -> Iterator[tuple[Results, list[Results | None]]]:
        """Yield the results for each of a factor's values, under several settings of the others."""
        for others in self._settings_without(place):
            row = [self._try({**others, place: value}) for value in self.factors[place].values]
            if row[0]:
                yield row[0], row

    def _settings_without(self, place: int) -> Iterator[_Setting]:
        others = {n: factor.values for n, factor in enumerate(self.factors) if n != place}
        yield {}
        for other, values in others.items():
            is_number = bool(self.factors[other].unit)
            yield from ({other: each} for each in (_samples(values) if is_number else values[1:]))
        if len(others) > 1:
            yield {other: values[-1] for other, values in others.items()}

    def _first_that_works(self) -> tuple[Any, ...]:
        """Return each factor's usual value. A division by one of them may rule out its first."""
        firsts = [factor.values[:3] for factor in self.quantity.factors]
        for values in islice(product(*firsts), _STARTS_TRIED):
            self._start = values
            if self._try({}):
                return values
        return tuple(values[0] for values in firsts)

    def _workable(self, place: int) -> Factor:
        factor = self.quantity.factors[place]
        values = factor.values[factor.values.index(self._start[place]) :]
        working = [value for value in values if self._try({place: value})] or values[:1]
        return factor._replace(values=working, goes_on=factor.goes_on and values[-1] in working)

    def _try(self, setting: _Setting) -> Results | None:
        key = self._values(setting)
        if key not in self._known:
            try:
                self._known[key] = self._evaluate(setting)
            except HullboxError:
                self._known[key] = None
        return self._known[key]

    def _values(self, setting: _Setting) -> tuple[Any, ...]:
        return tuple(setting.get(place, usual) for place, usual in enumerate(self._start))

    def _evaluate(self, setting: _Setting) -> Results:
        quantity = self.quantity
        scope = quantity.scope
        for factor, value in zip(quantity.factors, self._values(setting), strict=True):
            scope = factor.set_in(scope, value)
        return tuple(quantity.formula.number({**scope, **case}) for case in quantity.cases)

    def _floored(self, results: Results) -> Results:
        least = self.quantity.least
        return results if least is None else tuple(max(value, least) for value in results)


def _size(change: Number) -> Number:
    return max(change, -change)


def _samples(numbers: Sequence[int]) -> list[int]:
    """Return a few low numbers, where rules mostly differ, and the highest."""
    return list(dict.fromkeys([*numbers[1:4], numbers[-1]]))
