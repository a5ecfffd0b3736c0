"""Rolls stages of dice."""

from collections.abc import Sequence
from itertools import groupby

from designer.combat.events import Event, Events
from designer.combat.stages import Blow, Effect, Roll, Stage, Total
from designer.dice.roller import Dice


def roll_stages(
    stages: Sequence[Stage], dice: Dice, events: Events
) -> tuple[list[Blow], list[Effect]]:
    """Roll the stages to their end, add what happens to `events`, and return what comes of them."""
    roller = _Roller(dice, events)
    top = _OpenTotal(total=None, parent=None)
    roller.add(stages, top)
    while roller.waiting:
        roller.roll_next_step()
    return top.blows, roller.effects


class _OpenTotal:
    """The blows that have come so far, for a `Total` or for the whole roll."""

    def __init__(self, total: Total | None, parent: "_OpenTotal | None") -> None:
        self.total = total
        self.parent = parent
        self.blows: list[Blow] = []
        self.unfinished = 1  # its stages that are still open, and 1 while it is being filled


class _Roller:
    def __init__(self, dice: Dice, events: Events) -> None:
        self.dice = dice
        self.events = events
        self.effects: list[Effect] = []
        # The rolls that are still to be made, by their step's order.
        self.waiting: dict[tuple[int, ...], list[tuple[Roll, _OpenTotal]]] = {}
        self._reported: list[Event] = []

    def add(self, stages: Sequence[Stage], tally: _OpenTotal) -> None:
        """Take each stage as far as it goes without dice."""
        for stage in stages:
            if isinstance(stage, Roll):
                tally.unfinished += 1
                self.waiting.setdefault(stage.step.order, []).append((stage, tally))
            elif isinstance(stage, Blow):
                tally.blows.append(stage)
            elif isinstance(stage, Effect):
                self.effects.append(stage)
            elif isinstance(stage, Total):
                tally.unfinished += 1
                inner = _OpenTotal(stage, parent=tally)
                self.add(stage.stages, inner)
                self._finish_one(inner)
            else:
                self._report(stage)

    def roll_next_step(self) -> None:
        """Roll all the dice of the earliest step, and add whatever each leads to."""
        batch = self.waiting.pop(min(self.waiting))
        rolls = [roll for roll, _ in batch]
        step = rolls[0].step
        results: list[int] = []
        shown: list[int] = []
        for expression, alike in groupby(roll.dice for roll in rolls):
            totals = expression.rolls(len(list(alike)), self.dice, step.purpose)
            results += totals
            if expression.sides:
                shown += totals
        outcomes = list(map(Roll.outcome, rolls, results))
        if step.event and shown:
            score = sum(outcome.score for outcome in outcomes)
            self.events.append(step.event._replace(amount=score, dice=tuple(shown)))
        for (_, tally), outcome in zip(batch, outcomes, strict=True):
            if outcome.then:
                self.add(outcome.then, tally)
            if outcome.again:
                self.add([outcome.again], tally)
            self._finish_one(tally)

    def _finish_one(self, tally: _OpenTotal) -> None:
        """Note that one of a tally's stages is over. After the last, its total is known."""
        tally.unfinished -= 1
        if tally.total and tally.parent and not tally.unfinished:
            points = sum(blow.points for blow in tally.blows)
            self.add(tally.total.then(points), tally.parent)
            self._finish_one(tally.parent)

    def _report(self, event: Event) -> None:
        """Report an event once, however many dice lead to it."""
        if event.kind == "yours":
            self.events.add_once(event)
        elif not any(event is reported for reported in self._reported):
            self._reported.append(event)
            self.events.append(event)
