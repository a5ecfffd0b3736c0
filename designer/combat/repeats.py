"""Dice that are rolled again, for as long as a rule's `again` holds."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from designer.combat.events import EventCode
from designer.combat.stages import Outcome, Roll, Step
from designer.dice.expression import DiceExpression
from designer.rules.formula import Formula

# A distribution follows a chain of repeats until it is as unlikely as ten 6s in a row.
_NEGLIGIBLE = Fraction(1, 6**10)
_LIKELIEST_REPEAT = Fraction(2, 3)  # beyond this, chains are too long to follow


class _Event(EventCode):
    ROLLED_AGAIN = "rolled", "again: rolled {dice:dice}, for {amount}"


def repeating_results(
    again: Formula, dice: DiceExpression, holds: Callable[[int], object]
) -> frozenset[int]:
    """Return the results for which `again` holds. Raises HullboxError if too many do."""
    results = frozenset(filter(holds, dice.odds().weights))
    if dice.odds().chance(results.__contains__) > _LIKELIEST_REPEAT:
        raise again.fault("a die may roll again two times in three at most. Let fewer faces do so")
    return results


def repeated(roll: Roll, results: frozenset[int]) -> Roll:
    """Return a roll like this one, which is made again, just as before, on any of these results."""
    if not results:
        return roll
    chance = roll.dice.odds().chance(results.__contains__)
    most_repeats = 1
    while chance**most_repeats > _NEGLIGIBLE:
        most_repeats += 1

    @cache  # the odds solve each roll only once, if every result leads to the same one
    def after(repeats: int) -> Roll:
        def outcome(result: int) -> Outcome:
            usual = roll.outcome(result)
            return usual._replace(again=after(repeats + 1)) if result in results else usual

        step = roll.step
        if repeats:
            step = Step((*step.order, repeats), "a die that rolls again", _Event.ROLLED_AGAIN())
        return Roll(step, outcome, roll.dice, most_repeats)

    return after(0)
