"""A formula read aloud, for a price or a pattern that has too many cases for any table."""

import ast
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from designer.rules.factors import SHIP_NAMES, figure_of, spoken
from designer.rules.formula import Formula
from designer.rules.model import Rules
from designer.rules.systems import Spec
from designer.text.spelling import slug
from designer.text.translation import tr, tr_join, tr_number
from designer.text.words import capitalised, in_lower_case

_SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "−",
    ast.Mult: "×",
    ast.Div: "÷",
}
_COMPARISONS: dict[type[ast.AST], str] = {
    ast.Eq: "{figure} is {value}",
    ast.NotEq: "{figure} is not {value}",
    ast.Lt: "{figure} is under {value}",
    ast.LtE: "{figure} is at most {value}",
    ast.Gt: "{figure} is over {value}",
    ast.GtE: "{figure} is at least {value}",
    ast.In: "{figure} is among {value}",
    ast.NotIn: "{figure} is not among {value}",
}


def arithmetic_words(
    formula: Formula,
    rules: Rules,
    spec: Spec | None = None,
    above_size: int | None = None,
    of_ship: Container[str] = (),
) -> str:
    """Return a formula in words, such as `the ship’s mass ÷ 20, rounded up`.

    `spec` is the system that it belongs to, if any, and `of_ship` the names that are its ship's.
    With `above_size`, the exceptions that it makes for sizes up to that one are left out.
    """
    scope = spec.scope if spec else {}
    flags = {name for name, value in scope.items() if isinstance(value, bool)}
    reader = _Reader(rules, flags, above_size, of_ship, is_for_system=spec is not None)
    return reader.words(ast.parse(formula.text, mode="eval").body)


def price_words(
    unit: str,
    formula: Formula,
    rules: Rules,
    spec: Spec | None = None,
    above_size: int | None = None,
) -> str:
    """Return a sentence such as `Points = its mass × 4.`"""
    return f"{capitalised(tr(unit))} = {arithmetic_words(formula, rules, spec, above_size)}."


def _continues_chain(node: ast.BinOp) -> bool:
    """Return whether this is a sum of a sum, or a product of a product, and needs no brackets."""
    is_alike = isinstance(node.left, ast.BinOp) and type(node.left.op) is type(node.op)
    return is_alike and isinstance(node.op, ast.Add | ast.Mult)


@dataclass(frozen=True)
class _Reader:
    rules: Rules
    flags: Container[str]
    above_size: int | None
    of_ship: Container[str]
    is_for_system: bool
    loop_variables: frozenset[str] = frozenset()

    def words(self, node: ast.expr) -> str:
        node = self._simplified(node)
        match node:
            case ast.Name(id=name) if name in self.flags:
                return self._choice("1", node, "0")
            case ast.Constant(value=value):
                return tr_number(value)
            case ast.Name(id=name):
                return self._variable(name)
            case ast.Attribute():
                return self._attribute(ast.unparse(node))
            case ast.GeneratorExp(elt=amount, generators=[loop]):
                return self._loop(amount, loop)
            case ast.Call(
                func=ast.Name(id=function) | ast.Attribute(attr=function), args=arguments
            ):
                return self._call(function, arguments)
            case ast.BinOp():
                return self._operation(node)
        return self._logic(node)

    def _simplified(self, node: ast.expr) -> ast.expr:
        """Return a node without the outer parts that are left unsaid."""
        match node:
            case ast.IfExp() if self._is_for_smaller_sizes(node.test):
                return self._simplified(node.orelse)
            case ast.UnaryOp(op=ast.UAdd()):
                return self._simplified(node.operand)
        return node

    def _variable(self, name: str) -> str:
        if name in self.loop_variables:
            return tr("that one")
        if name in self.of_ship:
            return figure_of("the ship", self._name(name))
        figure = tr(spoken(self._name(name)))
        if not self.is_for_system:
            return tr("its own mass") if name == "mass" else tr("the {figure}", figure=figure)
        if name == "bears":
            return tr("its arcs")
        return tr("its number of arcs") if name == "arcs" else tr("its {figure}", figure=figure)

    def _attribute(self, path: str) -> str:
        owner, _, rest = path.partition(".")
        if owner in self.loop_variables:
            return tr("that one’s {figure}", figure=tr(spoken(rest.replace(".", " "))))
        if owner in SHIP_NAMES:
            return figure_of(SHIP_NAMES[owner], rest.replace(".", " "))
        return figure_of("the ship", self._name(path.removeprefix("ship.")).replace(".", " "))

    def _loop(self, amount: ast.expr, loop: ast.comprehension) -> str:
        inner = replace(self, loop_variables=self.loop_variables | {ast.unparse(loop.target)})
        things = self._term(loop.iter)
        if loop.ifs:
            that = tr_join(map(inner._condition, loop.ifs), "and")
            things = tr("{things} where {that}", things=things, that=that)
        return tr("for each of {things}: {amount}", things=things, amount=inner.words(amount))

    def _is_for_smaller_sizes(self, test: ast.expr) -> bool:
        match test:
            case ast.Compare(
                left=ast.Name(id="size"),
                ops=[ast.Eq() | ast.Lt() | ast.LtE()],
                comparators=[ast.Constant(value=int(size))],
            ):
                return self.above_size is not None and size <= self.above_size
        return False

    def _name(self, name: str) -> str:
        return self.rules.SPOKEN_NAMES.get(name, name)

    def _term(self, node: ast.expr) -> str:
        """Return a part of a longer formula, in brackets unless it is a single thing."""
        node = self._simplified(node)
        if isinstance(node, ast.Compare):
            return f"({self._choice('1', node, '0')})"
        is_single = isinstance(node, ast.Constant | ast.Name | ast.Attribute)
        return (
            self.words(node)
            if is_single and ast.unparse(node) not in self.flags
            else f"({self.words(node)})"
        )

    def _rounded(self, node: ast.expr) -> str:
        """Return what is rounded, in brackets if the rounding could seem to be of its end only."""
        match self._simplified(node):
            case ast.BinOp(op=operator) if type(operator) in _SIGNS:
                return self.words(node)
        return self._term(node)

    def _operation(self, node: ast.BinOp) -> str:
        left, right = self._term(node.left), self._term(node.right)
        if _continues_chain(node):
            left = self.words(node.left)
        match node.op:
            case ast.FloorDiv():
                return tr("{amount}, rounded down", amount=f"{left} ÷ {right}")
            case ast.Mod():
                return tr("the remainder of {amount}", amount=f"{left} ÷ {right}")
            case ast.Pow():
                return tr("{amount} to the power of {n}", amount=left, n=right)
        return f"{left} {_SIGNS[type(node.op)]} {right}"

    def _call(self, function: str, arguments: Sequence[ast.expr]) -> str:
        terms = list(map(self._term, arguments))
        match function, arguments:
            case "ceil", [amount]:
                return tr("{amount}, rounded up", amount=self._rounded(amount))
            case "floor", [amount]:
                return tr("{amount}, rounded down", amount=self._rounded(amount))
            case "round", [amount]:
                return tr("{amount}, rounded", amount=self._rounded(amount))
            case "sum", _:
                return tr("the sum of {amounts}", amounts=tr_join(terms, "and"))
            case "max", [_]:
                return tr("the greatest of {amounts}", amounts=terms[0])
            case "min", [_]:
                return tr("the least of {amounts}", amounts=terms[0])
            case "max", _:
                return tr("the greater of {amounts}", amounts=tr_join(terms, "and"))
            case "min", _:
                return tr("the lesser of {amounts}", amounts=tr_join(terms, "and"))
            case "count", [ast.Constant(value=str(kind)), *_]:
                rule = self.rules.systems.get(slug(kind))
                noun = in_lower_case(rule.noun(slug(kind))) if rule else spoken(kind)
                return tr("the ship’s count of {system}", system=", ".join([tr(noun), *terms[1:]]))
        return f"{function} ({', '.join(terms)})"

    def _logic(self, node: ast.expr) -> str:
        match node:
            case ast.IfExp():
                is_chain = isinstance(node.orelse, ast.IfExp)
                other = self.words(node.orelse) if is_chain else self._term(node.orelse)
                return self._choice(self._term(node.body), node.test, other)
            case ast.Compare(left=one, ops=[ast.Eq()], comparators=[ast.Attribute() as another]):
                figure, value = self._term(one), self._term(another)
                return tr("{figure} equals {value}", figure=figure, value=value)
            case ast.Compare():
                pairs = pairwise(map(self._term, (node.left, *node.comparators)))
                said = (
                    tr(_COMPARISONS[type(sign)], figure=left, value=right)
                    for sign, (left, right) in zip(node.ops, pairs, strict=True)
                )
                return tr_join(said, "and")
            case ast.BoolOp(op=ast.And()):
                return tr_join(map(self._condition, node.values), "and")
            case ast.BoolOp():
                return tr_join(map(self._condition, node.values))
            case ast.UnaryOp(op=ast.USub()):
                return f"−{self._term(node.operand)}"
            case ast.UnaryOp(op=ast.Not()):
                return tr("not ({condition})", condition=self._condition(node.operand))
            case ast.Subscript():
                entry = self._term(node.slice)
                return tr("entry {n} of {list}, from 0", n=entry, list=self._term(node.value))
            case ast.List() | ast.Tuple():
                return ", ".join(map(self._term, node.elts))
        return ast.unparse(node)

    def _choice(self, amount: str, test: ast.expr, other: str) -> str:
        condition = self.words(test) if isinstance(test, ast.BoolOp) else self._condition(test)
        return tr("{amount} if {that}, or else {other}", amount=amount, that=condition, other=other)

    def _condition(self, node: ast.expr) -> str:
        if isinstance(node, ast.Name) and node.id in self.flags:
            return tr("it has the option {option}", option=tr(spoken(node.id)))
        if isinstance(node, ast.Name | ast.Attribute):
            return tr("{figure} applies", figure=self.words(node))
        return self.words(node) if isinstance(node, ast.Compare) else self._term(node)
