"""A formula as a player would write it out: this ship's figures, and only the part that applies.

Tests, look-ups and loops are replaced by what they come to, and terms that add nothing are dropped.
"""

import ast
from collections.abc import Callable
from typing import Any, NamedTuple

from designer.text.words import format_value

_PHRASE, _SUM, _PRODUCT, _POWER, _ATOM = range(5)  # precedences, from the loosest
_OPERATORS: dict[type, tuple[str, int]] = {
    ast.Add: (" + ", _SUM),
    ast.Sub: (" - ", _SUM),
    ast.Mult: (" × ", _PRODUCT),
    ast.Div: (" / ", _PRODUCT),
    ast.Mod: (" mod ", _PRODUCT),
    ast.Pow: ("^", _POWER),
}
_ROUNDINGS = {"round": "round", "ceil": "round up", "floor": "round down"}
_MAX_TERMS = 30  # terms, past which only the total is given


class _Expression(NamedTuple):
    text: str
    precedence: int = _ATOM

    def as_operand(self, precedence: int) -> str:
        """Return its text, in brackets if it binds more loosely than `precedence`."""
        return self.text if self.precedence >= precedence else f"({self.text})"


def write_working(formula: str, value_of: Callable[[ast.expr], Any]) -> str:
    """Return the formula written out with a ship's figures. `value_of` evaluates any part of it."""
    return _Writer(value_of).write(ast.parse(formula, mode="eval").body).text


def _number(value: object) -> _Expression:
    text = format_value(int(value) if isinstance(value, bool) else value)
    return _Expression(text, _PRODUCT if text.startswith("-") else _ATOM)


class _Writer:
    def __init__(self, value_of: Callable[[ast.expr], Any]) -> None:
        self.value_of = value_of

    def write(self, node: ast.expr) -> _Expression:
        match node:
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                return self.write(body if self.value_of(test) else otherwise)
            case ast.BinOp(op=ast.FloorDiv(), left=left, right=right):
                return _Expression(f"round down({self._operation(left, ast.Div, right).text})")
            case ast.BinOp(op=operator, left=left, right=right):
                return self._operation(left, type(operator), right)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return _Expression(f"-{self.write(operand).as_operand(_POWER)}", _PRODUCT)
            case ast.Call(func=ast.Name(id=name), args=[argument]) if name in _ROUNDINGS:
                if self.value_of(argument) == self.value_of(node):
                    return self.write(argument)
                return _Expression(f"{_ROUNDINGS[name]}({self.write(argument).text})")
            case ast.Call(func=ast.Name(id="sum" | "min" | "max" as name), args=arguments):
                return self._aggregate(name, node, arguments)
        return _number(self.value_of(node))

    def _operation(self, left: ast.expr, operator: type, right: ast.expr) -> _Expression:
        if operator in (ast.Add, ast.Sub) and self.value_of(right) == 0:
            return self.write(left)
        if operator is ast.Add and self.value_of(left) == 0:
            return self.write(right)
        if operator is ast.Mult and self.write(right).text == "1":
            return self.write(left)
        sign, precedence = _OPERATORS[operator]
        first, second = self.write(left), self.write(right)
        before = first.as_operand(_ATOM if operator is ast.Pow else precedence)
        if second.text.startswith("-"):
            after = f"({second.text})"
        else:
            after = second.as_operand(precedence if operator is ast.Add else precedence + 1)
        return _Expression(f"{before}{sign}{after}", precedence)

    def _aggregate(self, name: str, call: ast.expr, arguments: list[ast.expr]) -> _Expression:
        total = self.value_of(call)
        lone_value = self.value_of(arguments[0]) if len(arguments) == 1 else None
        if isinstance(lone_value, list | tuple):
            values = list(lone_value)
            terms = [_number(value) for value in values]
        else:
            values = list(map(self.value_of, arguments))
            terms = list(map(self.write, arguments))
        if name == "sum":
            kept = [term for term, value in zip(terms, values, strict=True) if value]
            if not 1 < len(kept) <= _MAX_TERMS:
                return kept[0] if len(kept) == 1 else _number(total)
            return _Expression(" + ".join(term.text for term in kept).replace("+ -", "- "), _SUM)
        if len(arguments) != 2:
            return _number(total)
        # One of the two is a bound, which is shown only when it changes the result.
        bounds = [isinstance(argument, ast.Constant) for argument in arguments]
        if bounds.count(True) == 1 and values[bounds.index(False)] == total:
            return terms[bounds.index(False)]
        word = "greater" if name == "max" else "lesser"
        return _Expression(
            f"{word} of {terms[0].as_operand(_PRODUCT)} and {terms[1].as_operand(_PRODUCT)}",
            _PHRASE,
        )
