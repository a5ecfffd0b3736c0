"""Dice as a rules file writes them, such as `2d6` or `d4-1`."""

import re
from typing import Annotated, NamedTuple

from designer.dice.distribution import Odds
from designer.dice.roller import Dice
from designer.files.model import Parsed, one_line
from designer.text.words import quoted

_TERM = r"[1-9]?d[1-9]\d?"
_EXPRESSION = re.compile(rf"(?P<dice>(?:{_TERM}\+){{0,5}}{_TERM}|d100)(?P<plus>[+-]\d\d?)?")


class DiceExpression(NamedTuple):
    """Dice that are added together, with a modifier. The total is never below 0."""

    sides: tuple[int, ...]  # of each die
    plus: int = 0
    text: str = ""

    @classmethod
    def parse(cls, value: object) -> "DiceExpression":
        """Read an expression. Raises ValueError with the end of a sentence that says why not."""
        text = one_line(value).lower().replace(" ", "").replace("−", "-")
        match = _EXPRESSION.fullmatch(text)
        if not match:
            raise ValueError(f"should be dice such as d10, 2d6 or d4-1, not {quoted(value)}")
        sides: list[int] = []
        for term in match["dice"].split("+"):
            count, size = term.split("d")
            sides += [int(size)] * int(count or 1)
        return cls(tuple(sides), plus=int(match["plus"] or 0), text=text.replace("-", "−"))

    def roll(self, dice: Dice, purpose: str) -> int:
        """Roll the dice, and return their total."""
        return self.rolls(1, dice, purpose)[0]

    def rolls(self, count: int, dice: Dice, purpose: str) -> list[int]:
        """Roll the dice `count` times, and return each total."""
        if len(self.sides) == 1:  # asked for in one go, as a player would roll them
            totals = dice.rolls(count, purpose, self.sides[0])
        else:
            totals = [self._roll_each(dice, purpose) for _ in range(count)]
        if self.plus:
            return [max(0, total + self.plus) for total in totals]
        return totals

    def _roll_each(self, dice: Dice, purpose: str) -> int:
        return sum(dice.roll(purpose, sides) for sides in self.sides)

    def odds(self) -> Odds:
        """Return the distribution of the total."""
        totals = Odds.sum(map(Odds.die, self.sides))
        return totals.apply(lambda total: max(0, total + self.plus))


D6 = DiceExpression((6,), text="d6")
NO_DICE = DiceExpression(())

DiceField = Annotated[DiceExpression, Parsed(DiceExpression.parse, "notation")]
