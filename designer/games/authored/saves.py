"""The roll that a game file's `save` asks for."""

import ast
from functools import cached_property
from typing import Annotated

from designer.arithmetic import Number
from designer.files.model import Parsed
from designer.files.tree import text_at
from designer.rules.formula import Formula, Scope

_NO_SAVE, _BEST_SAVE = 0, 1


class SaveFormula(Formula):
    """A save, in which 0 is none. A bonus cannot take one away: it stops at 1+.

    So `2 - target.cover` is 1+ in any cover, but `target.shield - target.cover` is no save for a
    target whose shield is 0.
    """

    def number(self, scope: Scope) -> Number:
        value = super().number(scope)
        if value > 0:
            return value
        has_save = self._starts_above_zero(self._tree, scope)
        return _BEST_SAVE if has_save else _NO_SAVE

    @cached_property
    def _tree(self) -> ast.expr:
        return ast.parse(self.text, mode="eval").body

    def _starts_above_zero(self, node: ast.expr, scope: Scope) -> bool:
        """Return whether a part of the formula is a save before any bonus is taken off it."""
        match node:
            case ast.BinOp(op=ast.Sub() | ast.Add(), left=save):  # the modifiers follow it
                return self._starts_above_zero(save, scope)
            case ast.IfExp(test=test, body=then, orelse=otherwise):
                chosen = then if self._part(test)(scope) else otherwise
                return self._starts_above_zero(chosen, scope)
            case ast.Call(func=ast.Name(id="min"), args=[_, _, *_] as saves):
                return all(self._starts_above_zero(save, scope) for save in saves)
        value = self._part(node)(scope)
        return isinstance(value, Number) and value > 0

    def _part(self, node: ast.expr) -> Formula:
        source = ast.get_source_segment(self.text, node)
        return Formula(text_at(source, self.place))


SaveField = Annotated[Formula, Parsed(SaveFormula, "formula")]
