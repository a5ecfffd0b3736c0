"""Formulas on exact fractions, safe to take from a stranger.

A formula is compiled, node by node from a whitelist, into closures over a scope of plain values.
It never meets a Python object's attributes, and its length, numbers and steps are bounded.
"""

import ast
import math
import operator
import re
import warnings
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any

from designer import limits
from designer.arithmetic import Number, exact
from designer.files.model import Parsed
from designer.files.tree import place_of, text_at
from designer.findings import HullboxError, input_error
from designer.rules import formula_budget
from designer.rules.formula_working import write_working
from designer.text.spelling import key_name, slug
from designer.text.suggestions import suggestion
from designer.text.words import format_value, quoted, with_full_stop

Scope = Mapping[str, Any]
_Evaluator = Callable[[Scope], Any]
_NODES_PER_STEP = 16
_CACHEABLE_TYPES = frozenset((int, bool, str))
_SYNTAX_HINTS = {
    r"\b\d+[dD]\d": 'Dice are not a number here: give how many, and the kind under "die"',
    r"\d ?%(?! ?[\w(])": "For a share, write such as ship.hull * 50 / 100",
    r"\d ?[x×] |[\w)] [x×] ?\d": "Multiply with *",
    r"[–—−]": "Subtract with a plain -",
    r"\bthen\b|^if ": 'A choice is written "A if test else B"',
    r"[^=!<>]=[^=]": "Compare with ==",
    r'\d[+"]$|\d ?(cm|in)$': "Leave off the sign or the unit",
    r"\.(class|from|in|is|pass|with)\b": "That word cannot be a key's name. Rename the key",
}
_BOOLEANS = {"yes": True, "true": True, "no": False, "false": False}


class _FormulaError(Exception):
    """A formula cannot be compiled or evaluated. Its text says why."""


class Rated(Fraction):
    """A number with named parts, so that `ship.defence` and `ship.defence.laser` both work."""

    parts: dict[str, Any]

    def __reduce__(self) -> tuple[Any, ...]:
        """A fraction is pickled as its two numbers alone, which would lose the parts."""
        return rated, (Fraction(self.numerator, self.denominator), self.parts)


class Named(str):
    """A word with figures of its own, so that `ship.rate == "first"` and `ship.rate.guns` work."""

    parts: dict[str, Any]
    written: str = ""  # as its rules spell it, for a card


def as_written(value: object) -> object:
    """Return a choice as its rules spell it, and any other value as it is."""
    return value.written or value if isinstance(value, Named) else value


def rated(value: Number, parts: Mapping[str, Any]) -> Rated:
    """Return a number that also has named parts."""
    number = Rated(value)
    number.parts = dict(parts)
    return number


def round_half_up(value: Number) -> int:
    """Return the nearest whole number, with halves going up, as the games round."""
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


def _check_number(value: Any) -> Number:
    """Return the value as an exact number, unless it is not a number or is too large."""
    if type(value) is int and value.bit_length() <= limits.FORMULA_BITS:
        return value
    if not isinstance(value, int | Fraction):
        raise _FormulaError(f"it does arithmetic on {quoted(value)}, which is not a number")
    if (abs(value.numerator) | value.denominator).bit_length() > limits.FORMULA_BITS:
        raise _FormulaError("a number in it grows too large")
    return exact(value)


def _power(base: Number, exponent: Number) -> Number:
    if not isinstance(exponent, int):
        raise _FormulaError("a power must be a whole number, so that the result is exact")
    if abs(exponent) > limits.FORMULA_BITS:
        raise _FormulaError("a number in it grows too large")
    return Fraction(base) ** exponent


def _check_numbers(arguments: tuple[Any, ...]) -> list[Number]:
    """Return the numbers that a function was given, as separate arguments or as one list."""
    lone_list = len(arguments) == 1 and isinstance(arguments[0], list | tuple)
    values = arguments[0] if lone_list else arguments
    spend(len(values) // _NODES_PER_STEP)
    return [_check_number(value) for value in values]


def _sum(*arguments: Any) -> Number:
    total: Number = 0
    for value in _check_numbers(arguments):
        total = _check_number(total + value)
    return total


def _rounding(to_whole: Callable[[Number], int]) -> Callable[[Any], int]:
    return lambda value: to_whole(_check_number(value))


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "round": _rounding(round_half_up),
    "ceil": _rounding(math.ceil),
    "floor": _rounding(math.floor),
    "min": lambda *values: min(_check_numbers(values), default=0),
    "max": lambda *values: max(_check_numbers(values), default=0),
    "sum": _sum,
}
_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: Fraction,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: _power,
}


def _is_same(one: object, other: object) -> bool:
    """Words match however they were typed, as they do everywhere in a file."""
    if isinstance(one, str) and isinstance(other, str):
        return slug(one) == slug(other)
    return one == other


def _is_among(item: object, items: Any) -> bool:
    if isinstance(item, str) and isinstance(items, list | tuple):
        return any(_is_same(item, each) for each in items)
    return item in items


_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: _is_same,
    ast.NotEq: lambda one, other: not _is_same(one, other),
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: _is_among,
    ast.NotIn: lambda item, items: not _is_among(item, items),
}


class Formula:
    """A formula from a rules file. Its faults are reported at its own line."""

    def __init__(self, source: object) -> None:
        if not isinstance(source, str):
            raise ValueError(f"should be a number or a formula, not {quoted(source)}")
        self.text, self.place = " ".join(source.split()), place_of(source)
        self._evaluate, self.names, self._reads, self._steps = _compile_text(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle it as its text, since its compiled form is made of closures."""
        return type(self), (text_at(self.text, self.place),)

    def __call__(self, scope: Scope) -> Any:
        try:
            spend(self._steps)
            return self._evaluate(scope)
        except (_FormulaError, LookupError) as error:
            raise self.fault(str(error)) from None
        except ZeroDivisionError:
            raise self.fault("it divides by zero. Guard the division with if and else") from None
        except TypeError:
            raise self.fault("it gives a function or a comparison the wrong values") from None

    def number(self, scope: Scope) -> Number:
        """Evaluate it. Raises HullboxError unless the result is a number."""
        # Most prices depend only on a size and a count of arcs, so a fleet repeats them often.
        if not self._reads:
            return _cached_number(self)
        figures = tuple(map(scope.get, self._reads))
        if _CACHEABLE_TYPES.issuperset(map(type, figures)):
            return _cached_number(self, *figures)
        return self._number(scope)

    def _number(self, scope: Scope) -> Number:
        value = self(scope)
        if not isinstance(value, int | Fraction):
            raise self.fault(f"it should give a number, not {quoted(value)}")
        if abs(value.numerator) > limits.NUMBER * 1000 * value.denominator:
            raise self.fault("its result is too large")
        return exact(value + 0)

    def whole(self, scope: Scope, low: int = -limits.SIZE, high: int = limits.SIZE) -> int:
        """Evaluate it. Raises HullboxError unless the result is a whole number in this range."""
        value = self.number(scope)
        if not isinstance(value, int):
            raise self.fault(
                f"it should give a whole number, not {format_value(value)}. Use round or //"
            )
        if not low <= value <= high:
            raise self.fault(f"it gives {value}, which is not from {low} to {high}")
        return value

    @property
    def is_zero(self) -> bool:
        """Whether it is 0 whatever its scope."""
        return not self._reads and self({}) == 0

    def check_names(self, known: Collection[str]) -> None:
        """Raise if it uses a name that is not among these."""
        for name in sorted(self.names.difference(known)):
            raise self.fault(_unknown_name_message(name, known))

    def check_parts(self, known: Mapping[str, Collection[str]]) -> None:
        """Raise if it uses an attribute, such as `ship.speed`, that `known` does not list."""
        for owner, part in self.parts_of(known):
            if part not in known[owner]:
                raise self.fault(_unknown_name_message(part, known[owner]))

    def parts_of(self, owners: Collection[str]) -> list[tuple[str, str]]:
        """Return each attribute that it reads of these names, as in `("ship", "speed")`."""
        parts = []
        for node in ast.walk(ast.parse(self.text, mode="eval")):
            match node:
                case ast.Attribute(value=ast.Name(id=owner), attr=part) if owner in owners:
                    parts.append((owner, key_name(part)))
        return list(dict.fromkeys(parts))

    @property
    def constants(self) -> list[object]:
        """The numbers and words that are written in it."""
        nodes = ast.walk(ast.parse(self.text, mode="eval"))
        return [node.value for node in nodes if isinstance(node, ast.Constant)]

    def paths_from(self, owner: str) -> list[tuple[str, ...]]:
        """Return each whole chain of attributes that it reads, as in `("ship", "rate", "tons")`."""
        nodes = ast.walk(ast.parse(self.text, mode="eval"))
        chains = [node for node in nodes if isinstance(node, ast.Attribute)]
        inner = {node.value for node in chains}
        paths = (ast.unparse(node).split(".") for node in chains if node not in inner)
        return list(dict.fromkeys(tuple(map(key_name, p)) for p in paths if p[0] == owner))

    def fault(self, cause: str) -> HullboxError:
        """Return an error that is placed at this formula's line."""
        message = f"the formula {quoted(self.text)} fails: {with_full_stop(cause)}"
        return input_error("bad-formula", message, self.place)

    def working(self, scope: Scope) -> str:
        """Return the calculation as a player would write it out for this ship."""
        try:
            return write_working(self.text, lambda node: _compile(node, self.text)(scope))
        except (_FormulaError, LookupError, ZeroDivisionError, TypeError):
            return format_value(self.number(scope))  # a part of it has no value alone


FormulaField = Annotated[Formula, Parsed(Formula, "formula")]
SHIP = ("ship", "count")  # the names by which a formula asks about its design


class Uses:
    """Annotates a field with the names that its formulas may use, and so has them checked.

    A field that holds other models passes its names on to theirs.
    With `figures`, they may also use what the game has worked out for the finished design.
    """

    def __init__(self, *names: str, figures: bool = False) -> None:
        self.names, self.figures = names, figures


@lru_cache(maxsize=4096, typed=True)
def _cached_number(formula: Formula, *figures: object) -> Number:
    return formula._number(dict(zip(formula._reads, figures, strict=True)))


@lru_cache(maxsize=2048)
def _compile_text(text: str) -> tuple[_Evaluator, frozenset[str], tuple[str, ...], int]:
    """Return a formula's evaluator, the names it needs, all names it may read, and its steps."""
    if len(text) > limits.FORMULA_LETTERS:
        raise ValueError(f"is a formula of over {limits.FORMULA_LETTERS} letters. Shorten it")
    if text.count("(") != text.count(")"):
        raise ValueError(
            f"has unmatched brackets in {quoted(text)}. YAML splits at a comma inside [ ] or "
            "{ }: put quotes round the whole formula"
        )
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text, mode="eval").body
        evaluate = _compile(tree, text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hints = [hint for pattern, hint in _SYNTAX_HINTS.items() if re.search(pattern, text)]
        advice = f". {hints[0]}" if hints else ""
        raise ValueError(
            f"is not a formula: check the operators in {quoted(text)}{advice}"
        ) from None
    except _FormulaError as error:
        raise ValueError(f"is not a formula that Hullbox can use: {error}") from None
    nodes = list(ast.walk(tree))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    loop_variables = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    reads = {name.id for name in names if not (name in called and name.id in _FUNCTIONS)}
    reads.difference_update(_BOOLEANS)
    needed = frozenset(reads - {*loop_variables, *_FUNCTIONS})
    return evaluate, needed, tuple(reads), _count_steps(nodes)


def _compile(node: ast.expr, text: str) -> _Evaluator:  # noqa: C901 - one case for each kind of node
    def compile_all(*children: ast.expr) -> list[_Evaluator]:
        return [_compile(child, text) for child in children]

    match node:
        case ast.Constant(value=str() | int() | float()):
            constant = _constant(node, text)
            return lambda _: constant
        case ast.Name(id=word):
            return lambda scope: _BOOLEANS[word] if word in _BOOLEANS else _look_up(scope, word)
        case ast.Attribute(value=owner, attr=key) if not key.startswith("_"):
            holder = _compile(owner, text)
            attribute = slug(key).replace("-", "_")
            return lambda scope: _look_up(holder(scope), attribute)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _ARITHMETIC:
            apply = _ARITHMETIC[type(op)]
            a, b = compile_all(left, right)
            return lambda scope: _check_number(
                apply(_check_number(a(scope)), _check_number(b(scope)))
            )
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            test = _compile(operand, text)
            return lambda scope: not test(scope)
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
            factor = -1 if isinstance(sign, ast.USub) else 1
            value = _compile(operand, text)
            return lambda scope: factor * _check_number(value(scope))
        case ast.BoolOp(op=joint, values=values):
            return _short_circuit(isinstance(joint, ast.Or), compile_all(*values))
        case ast.Compare(left=left, ops=ops, comparators=rest) if all(
            type(op) in _COMPARISONS for op in ops
        ):
            return _comparison([_COMPARISONS[type(op)] for op in ops], compile_all(left, *rest))
        case ast.IfExp(test=condition, body=body, orelse=orelse):
            test, then, otherwise = compile_all(condition, body, orelse)
            return lambda scope: then(scope) if test(scope) else otherwise(scope)
        case ast.List(elts=elements) | ast.Tuple(elts=elements):
            items = compile_all(*elements)
            return lambda scope: [item(scope) for item in items]
        case ast.Subscript(value=table, slice=index):
            row, position = compile_all(table, index)
            return lambda scope: _item(row(scope), position(scope))
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]) if name in _FUNCTIONS:
            function, inputs = _FUNCTIONS[name], compile_all(*arguments)
            return lambda scope: function(*[argument(scope) for argument in inputs])
        case ast.Call(func=ast.Name(id="count") | ast.Attribute(attr="count") as name, keywords=[]):
            counter, *inputs = compile_all(name, *node.args)
            return lambda scope: counter(scope)(*[argument(scope) for argument in inputs])
        case ast.GeneratorExp(generators=[ast.comprehension(target=ast.Name(id=name)) as loop]):
            element, source, *tests = compile_all(node.elt, loop.iter, *loop.ifs)
            return _loop(name, element, source, tests, _count_steps(list(ast.walk(node))))
    raise _FormulaError(
        f"{quoted(ast.unparse(node))} is not arithmetic, a comparison, if and else, or one of "
        + ", ".join(_FUNCTIONS)
    )


def _count_steps(nodes: Collection[ast.AST]) -> int:
    return len(nodes) // _NODES_PER_STEP + 1


def spend(steps: int) -> None:
    """Charge steps to the run's allowance, and fail the current formula if it has too few."""
    if not formula_budget.spend(steps):
        raise _FormulaError(
            "the formulas of this run take too many steps. Use fewer or simpler ones"
        )


def _constant(node: ast.Constant, text: str) -> object:
    if isinstance(node.value, float):  # read from its digits, since 0.07 is not exact as a float
        digits = ast.get_source_segment(text, node) or ""
        if "e" in digits.lower():
            raise _FormulaError(f"write {digits} out in full")
        return _check_number(Fraction(digits))
    return node.value if isinstance(node.value, str) else _check_number(node.value)


def _unknown_name_message(name: str, known: Collection[str]) -> str:
    return f'there is no "{name}" here. {suggestion(name, known)}'


def _look_up(scope: object, name: str) -> Any:
    scope = scope.parts if isinstance(scope, Rated | Named) else scope
    if not isinstance(scope, dict):
        raise _FormulaError(f'{quoted(scope)} has no "{name}"')
    if name not in scope:
        raise _FormulaError(_unknown_name_message(name, scope))
    return scope[name]


def _item(row: object, index: object) -> Any:
    if isinstance(row, Rated) and isinstance(index, int):  # a numbered facing: `left.shield[1]`
        return _look_up(row, str(index))
    if not (isinstance(row, list | tuple) and isinstance(index, int) and 0 <= index < len(row)):
        raise _FormulaError(f"there is no item {quoted(index)} in its list; the first is 0")
    return row[index]


def _short_circuit(truth: bool, terms: list[_Evaluator]) -> _Evaluator:
    """Compile `or` or `and`, which gives its first term that has this truth, or else its last."""

    def choose(scope: Scope) -> Any:
        for term in terms:
            value = term(scope)
            if bool(value) == truth:
                break
        return value

    return choose


def _comparison(tests: list[Callable[[Any, Any], Any]], sides: list[_Evaluator]) -> _Evaluator:
    def compare(scope: Scope) -> bool:
        values = [side(scope) for side in sides]
        for value in values:
            if isinstance(value, dict):
                raise _FormulaError("it compares a whole ship. Compare one of its figures")
        return all(map(operator.call, tests, values, values[1:]))

    return compare


def _loop(
    name: str, element: _Evaluator, source: _Evaluator, tests: list[_Evaluator], weight: int
) -> _Evaluator:
    def gather(scope: Scope) -> list[Any]:
        inner, items, results = dict(scope), source(scope), []
        if not isinstance(items, list | tuple):
            raise _FormulaError(f"it loops over {quoted(items)}, which is not a list")
        spend(len(items) * weight)
        for item in items:
            inner[name] = item
            if all(test(inner) for test in tests):
                results.append(_check_number(element(inner)))
        return results

    return gather
