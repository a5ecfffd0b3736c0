"""Dice that are rolled again on some results: by a rule's `again`, or as a beam's 6 is."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from designer.combat.events import EventCode
from designer.combat.stages import Outcome, Roll, Step
from designer.dice.expression import DiceExpression
from designer.rules.formula import Formula, Scope

SIXES_FOLLOWED = 10  # a distribution follows a chain until it is as rare as so many 6s in a row
_NEGLIGIBLE = Fraction(1, 6**SIXES_FOLLOWED)
_LIKELIEST_REPEAT = Fraction(2, 3)  # beyond this, chains are too long to follow


class _Event(EventCode):
    ROLLED_AGAIN = "rolled", "again: rolled {dice:dice}, for {amount}"


def repeating_results(again: Formula | None, dice: DiceExpression, scope: Scope) -> frozenset[int]:
    """Return the results for which `again` holds. Raises HullboxError if too many do."""
    if not again:
        return frozenset()
    results = frozenset(face for face in dice.odds().weights if again({**scope, "face": face}))
    if dice.odds().chance(results.__contains__) > _LIKELIEST_REPEAT:
        problem = f"a die may roll again two times in three at most, and {dice.text} does so more"
        raise again.fault(f"{problem}. Let fewer faces do so")
    return results


def repeated(
    first: Roll, results: frozenset[int], reroll: Callable[[int], Roll] | None = None
) -> Roll:
    """Return a roll that is made again for as long as it gives one of these results.

    `reroll` gives the first repeat, the second and so on. Without it, each is just as before.
    """
    if not results:
        return first
    most_repeats = _most_repeats(first.dice, results)
    chain: dict[int, Roll] = {}  # the odds solve a roll only once, if every result leads to it

    def link(repeats: int, roll: Roll) -> Roll:
        def outcome(result: int) -> Outcome:
            usual = roll.outcome(result)
            if result not in results:
                return usual
            return Outcome(usual.score, usual.then, again=after(repeats + 1))

        return Roll(roll.step, outcome, roll.dice, most_repeats)

    def after(repeats: int) -> Roll:
        if repeats not in chain:
            chain[repeats] = link(repeats, reroll(repeats) if reroll else _copy(first, repeats))
        return chain[repeats]

    return link(0, first)


def _copy(roll: Roll, repeats: int) -> Roll:
    step = Step((*roll.step.order, repeats), "a die that rolls again", _Event.ROLLED_AGAIN())
    return Roll(step, roll.outcome, roll.dice)


@lru_cache(maxsize=256)
def _most_repeats(dice: DiceExpression, results: frozenset[int]) -> int:
    chance = dice.odds().chance(results.__contains__)
    repeats = 1
    while chance**repeats > _NEGLIGIBLE:
        repeats += 1
    return repeats
