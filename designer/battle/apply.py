"""The one step of play. The command, the app and the Python API all play through `apply`."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from designer.battle import actions, by_hand, pending, turns
from designer.battle.context import Ask, Context
from designer.battle.log import LogStep
from designer.battle.state import Battle
from designer.combat.events import Event
from designer.dice.roller import Dice
from designer.rules import formula_budget

_RULES: dict[type, Callable[[Battle, Any, Context], Battle]] = {
    actions.AttackOrder: pending.start,
    actions.DealDamage: pending.start,
    actions.FollowMarks: pending.start,
    actions.MakeChecks: pending.start,
    actions.EndShipTurn: pending.start,
    actions.Answer: pending.answer,
    actions.TickCheck: pending.tick_check,
    actions.CallOff: pending.call_off,
    actions.RollPending: pending.roll_all,
    actions.MarkBox: by_hand.mark_box,
    actions.CopyRecord: by_hand.copy_record,
    actions.SetLost: by_hand.set_lost,
    actions.SetFate: by_hand.set_fate,
    actions.SetDial: by_hand.set_dial,
    actions.WriteOrder: by_hand.write_order,
    actions.SendParties: by_hand.send_parties,
    actions.EndFire: turns.end_fire,
    actions.NextTurn: turns.next_turn,
}


class Result(NamedTuple):
    """The battle after an action, and the steps that the action adds to its log."""

    battle: Battle
    steps: Sequence[LogStep]

    @property
    def events(self) -> list[Event]:
        """All that happened."""
        events: list[Event] = []
        for step in self.steps:
            events += step.events
        return events


def apply(battle: Battle, action: actions.Action, dice: Dice, ask: Ask = "nothing") -> Result:
    """Play an action, and return the new battle. Only `dice` is mutated.

    If the action has to ask a question, it is among the new battle's `pending`, and
    `pending.question` says what it asks. Raises HullboxError if the rules do not allow it.
    """
    context = Context(dice, ask)
    with formula_budget.fresh_allowance():
        after = _RULES[type(action)](battle, action, context)
    steps_logged = battle.steps_logged + len(context.steps)
    return Result(after._replace(steps_logged=steps_logged), context.steps)
