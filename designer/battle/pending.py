"""Actions that may have to wait for dice or a choice.

A pending action keeps only its answers. It is played again from the start with each new one, and
changes no ship until it has them all.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from designer.battle import log
from designer.battle.actions import (
    Answer,
    AttackOrder,
    CallOff,
    DealDamage,
    DiceAction,
    MakeChecks,
    PendingAction,
    RollPending,
    TickCheck,
)
from designer.battle.context import Context
from designer.battle.log import Logged, LogStep
from designer.battle.resolution import resolve
from designer.battle.state import Battle
from designer.combat.choices import ChoiceNeededError, Choices
from designer.combat.events import Event, Events
from designer.dice.roller import AnsweredDice, Check, Dice, DieNeededError
from designer.findings import HullboxError, input_error


class Question(NamedTuple):
    """What an action needs before it can go on: dice, the results of checks, or a choice."""

    purpose: str
    events: Sequence[Event]  # so far
    sides: int = 0
    number: int = 1  # of such dice that are rolled together
    checks: Sequence[Check] = ()
    options: Sequence[str] = ()


def question(battle: Battle, pending: PendingAction) -> Question | None:
    """Return what an action now asks. It may need nothing more, if its ships have changed."""
    events = Events()
    choices = Choices(pending.action.lose, ask=True)
    try:
        resolve(battle, pending.action, AnsweredDice(pending.dice), events, choices)
    except DieNeededError as need:
        return Question(need.purpose, events, need.sides, need.count, need.checks)
    except ChoiceNeededError as need:
        return Question(need.purpose, events, options=need.options)
    return None


def start(battle: Battle, action: DiceAction, context: Context) -> Battle:
    """Play an action as far as it goes. If it needs an answer, it is left pending."""
    if battle.pending and isinstance(action, AttackOrder | DealDamage):
        _require_free(battle, action)
    if context.ask == "nothing":
        events = Events()
        first_die = len(context.dice.used)
        after = resolve(battle, action, context.dice, events, Choices(action.lose))
        if events:
            title = log.title(battle, after, action, events)
            context.steps.append(LogStep(battle.turn, title, events, context.dice.used[first_die:]))
        return after
    numbers = [each.number for each in battle.pending]
    # Every earlier action is either in the log or still pending, so no number is used twice.
    actions_begun = battle.steps_logged + len(context.steps) + len(numbers)
    pending = PendingAction(
        action=action,
        number=max([actions_begun, *numbers]) + 1,
        turn=battle.turn,
        is_rolled_for=context.ask == "choices",
    )
    return _advance(battle, pending, context)


def _require_free(battle: Battle, action: DiceAction) -> None:
    for key in action.ships:
        if any(key in each.action.ships for each in battle.pending):
            problem = f"{battle.name_of(key)} has dice to roll first."
            raise input_error("due", f"{problem} Settle those, or call them off.")


def answer(battle: Battle, given: Answer, context: Context) -> Battle:
    """Play a pending action again, with more answers."""
    pending = numbered(battle, given.number)
    answered = replace(
        pending,
        action=replace(pending.action, lose=[*pending.action.lose, *given.lose]),
        dice=[*pending.dice, *given.dice],
        ticked=(),
        is_rolled_for=pending.is_rolled_for or given.roll_the_rest,
    )
    return _advance(battle, answered, context)


def tick_check(battle: Battle, tick: TickCheck, context: Context) -> Battle:
    """Note a check's result. It counts only once all the checks are answered."""
    pending = numbered(battle, tick.number)
    ticked = set(pending.ticked) - {tick.check}
    if tick.has_failed:
        ticked.add(tick.check)
    return battle.with_pending(replace(pending, ticked=sorted(ticked)))


def call_off(battle: Battle, action: CallOff, context: Context) -> Battle:
    """Drop a pending action."""
    pending = numbered(battle, action.number)
    title = Logged.CALLED_OFF(what=log.heading(battle, pending.action))
    context.steps.append(LogStep(pending.turn, title))
    checks = pending.action
    if isinstance(checks, MakeChecks) and checks.ship in battle.states:  # they are still owed
        state = battle.states[checks.ship]
        battle = battle.with_state(checks.ship, state._replace(deferred=checks.deferred))
    return battle.without_pending(pending.number)


def roll_all(battle: Battle, _: RollPending, context: Context) -> Battle:
    """Finish each pending action. The answers that the players have given already stand."""
    for pending in battle.pending:
        dice = [*pending.dice, *_unticked_rolled(battle, pending, context.dice)]
        finished = replace(pending, dice=dice, is_rolled_for=True)
        battle = _advance(battle, finished, context, asks_choices=False)
    return battle


def _unticked_rolled(battle: Battle, pending: PendingAction, dice: Dice) -> list[bool | int]:
    """Return answers for checks of which some are ticked. Those have failed, and the rest roll."""
    asked = question(battle, pending) if pending.ticked else None
    if asked is None:
        return []
    answers: list[bool | int] = []
    for index in range(len(asked.checks)):
        if index in pending.ticked:
            answers.append(True)
        else:
            answers.append(dice.roll(asked.purpose, asked.sides))
    return answers


def numbered(battle: Battle, number: int) -> PendingAction:
    """Return the pending action that has this number. Raises HullboxError if it is over."""
    for pending in battle.pending:
        if pending.number == number:
            return pending
    raise already_answered()


def already_answered() -> HullboxError:
    """Return the error for an answer that comes too late."""
    return input_error("due", "that has been answered already, so this answer was not used.")


def _advance(
    battle: Battle, pending: PendingAction, context: Context, asks_choices: bool = True
) -> Battle:
    action = pending.action
    dice = AnsweredDice(pending.dice, fallback=context.dice if pending.is_rolled_for else None)
    events = Events()
    try:
        after = resolve(battle, action, dice, events, Choices(action.lose, asks_choices))
    except (DieNeededError, ChoiceNeededError):
        if not asks_choices:  # the dice that were to finish it have run out
            raise
        return battle.with_pending(replace(pending, dice=dice.answers))
    if dice.unused:
        events.append(Logged.SPARE_DICE(spare=dice.unused))
    if events:
        title = log.title(battle, after, action, events)
        context.steps.append(LogStep(pending.turn, title, events, dice.used))
    return after.without_pending(pending.number)
