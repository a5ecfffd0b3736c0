"""A weapon's fire, described as stages of dice. `rolling.py` rolls them, and `odds.py` solves them.

Each stage leads to more stages, until only blows, effects and events are left. For example, this
is a gun that hits on 4 or more, for a d6 of damage:

    damage = Roll(Step((2,), "damage"), lambda face: Outcome(face, [Blow(face)]))
    hit = Outcome(score=1, then=[damage])
    to_hit = Roll(Step((1,), "the attack"), lambda face: hit if face >= 4 else MISS)

Three such guns are `[to_hit] * 3`. Stages in a list are independent of one another.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from designer.combat.events import Event
from designer.dice.expression import D6, NO_DICE, DiceExpression


class Blow(NamedTuple):
    """A hit that has got through: its points, the side that it strikes, and its game's `kind`."""

    points: int
    side: str = ""
    kind: Hashable = None


class Effect(NamedTuple):
    """Something other than damage that comes of the dice. Only its game knows what it means."""

    kind: Hashable
    amount: int = 1
    detail: Any = None


class Step(NamedTuple):
    """Dice that are rolled together. Of the steps that are waiting, the least `order` goes first.

    `event` reports the step. It is given the results as its dice, and their score as its amount.
    """

    order: tuple[int, ...]
    purpose: str
    event: Event | None = None


class Outcome(NamedTuple):
    """What one result of a roll does: its score, what it leads to, and any roll that it repeats."""

    score: int = 0
    then: Sequence["Stage"] = ()
    again: "Roll | None" = None


MISS = Outcome()


class Roll:
    """One die, or several that are added together, with a rule for what each result does.

    A roll that repeats may go on without end. So a distribution follows it for `most_repeats`,
    and the exact mean takes every repeat after the first to score alike.
    """

    def __init__(
        self,
        step: Step,
        rule: Callable[[int], Outcome],
        dice: DiceExpression = D6,
        most_repeats: int = 0,
    ) -> None:
        self.step = step
        self.dice = dice
        self.most_repeats = most_repeats
        self._rule = rule
        self._outcomes: dict[int, Outcome] = {}

    def outcome(self, result: int) -> Outcome:
        """Return what a result does. The rule is asked only once, since it may use formulas."""
        if result not in self._outcomes:
            self._outcomes[result] = self._rule(result)
        return self._outcomes[result]


class Total:
    """Stages whose blows are only counted. What happens next depends on the sum of their points.

    Point defence is one: its kills are added up, and the fighters that are left then attack.
    """

    def __init__(self, stages: Sequence["Stage"], then: Callable[[int], Sequence["Stage"]]) -> None:
        self.stages = stages
        self.then = then


Stage = Blow | Effect | Event | Roll | Total


def in_step(step: Step, *stages: Stage, score: int = 0) -> Roll:
    """Return a stage that rolls nothing, and leads to these when the step's turn comes."""
    return Roll(step, lambda _: Outcome(score, stages), NO_DICE)


def afterwards(*events: Event) -> Roll:
    """Return a stage that reports these events once all the dice have been rolled."""
    return in_step(Step(order=(_LAST,), purpose=""), *events)


_LAST = 1_000_000
