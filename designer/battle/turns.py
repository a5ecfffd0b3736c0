"""The end of a turn's fire, and the end of the turn."""

from collections.abc import Iterator

from designer.battle import log, pending
from designer.battle.actions import EndFire, EndShipTurn, MakeChecks, NextTurn
from designer.battle.by_hand import parties_at_work
from designer.battle.context import Context
from designer.battle.log import Logged, LogStep
from designer.battle.state import Battle, ShipState
from designer.combat.events import Common, Event
from designer.findings import Argument, HullboxError, input_error
from designer.fleet.damage import UNHURT


def end_fire(battle: Battle, _: EndFire, context: Context) -> Battle:
    """Bring simultaneous fire into effect, and begin its checks. Nothing may be pending."""
    _require_nothing_pending(battle)
    states = battle.states.values()
    if not any(state.before_fire is not None or state.deferred for state in states):
        return battle
    context.steps.append(LogStep(battle.turn, Logged.FIRE_ENDED()))
    return _begin_checks(battle, context)


def _require_nothing_pending(battle: Battle) -> None:
    if battle.pending:
        first = log.heading(battle, battle.pending[0].action)
        message = f"there are dice to roll first: {first}. Settle that, or call it off."
        raise input_error("due", message)


def _begin_checks(battle: Battle, context: Context) -> Battle:
    for key, state in battle.states.items():
        if state.before_fire is not None or state.deferred:
            battle = battle.with_state(key, state._replace(before_fire=None, deferred={}))
        if state.deferred and not state.ship.destroyed:
            battle = pending.start(battle, MakeChecks(ship=key, deferred=state.deferred), context)
    return battle


def next_turn(battle: Battle, _: NextTurn, context: Context) -> Battle:
    """End the turn. Nothing may be pending. If checks need the players' dice, it stops at those."""
    _require_nothing_pending(battle)
    battle = _begin_checks(battle, context)
    if battle.pending:
        context.steps.append(LogStep(battle.turn, Logged.FIRE_ENDED()))
        return battle
    survivors = [key for key, state in battle.states.items() if not state.ship.destroyed]
    remarks: list[Event] = []
    for key in survivors:
        remarks += _remarks(battle.states[key])
    context.steps.append(LogStep(battle.turn, Logged.TURN_ENDED(amount=battle.turn), remarks))
    for key in survivors:
        battle = _begin_repairs(battle, key, context)
        battle = battle.with_state(key, with_dials_moved(battle.states[key]))
    states = {key: state.for_next_turn() for key, state in battle.states.items()}
    return battle._replace(states=states, turn=battle.turn + 1)


def _remarks(state: ShipState) -> Iterator[Event]:
    """Yield what came of a ship's order, and what its players must see to."""
    name = state.ship.name
    readings = state.readings()
    if state.order_fault:
        yield Logged.ORDER_FAILED(name, order=state.order)
    elif state.order:
        moved = state.readings_once_moved().items()
        describe = state.turn_rules.describe_reading
        changes = [describe(dial, value) for dial, value in moved if value != readings[dial]]
        code = Logged.ORDER_CARRIED_OUT if changes else Logged.ORDER_KEPT_COURSE
        yield code(name, order=state.order, changes=changes)
    for reminder in state.turn_rules.reminders(state.ship, readings):
        yield Logged.REMINDER(name, reminder=reminder)


def _begin_repairs(battle: Battle, key: str, context: Context) -> Battle:
    state = battle.states[key]
    if state.ship.damage is UNHURT or not state.turn_rules.plays_end_of_turn:
        return battle
    try:
        return pending.start(battle, EndShipTurn(ship=key, parties=parties_at_work(state)), context)
    except HullboxError as error:
        fault = error.findings[0]
        if fault.argument != Argument("control"):
            raise
        # The ship has lost some of its parties since they were sent.
        title = Logged.NO_REPAIRS(state.ship.name)
        context.steps.append(LogStep(battle.turn, title, [Common.TOLD(text=fault.message)]))
        return pending.start(battle, EndShipTurn(ship=key), context)


def with_dials_moved(state: ShipState) -> ShipState:
    """Return a ship with its dials where the end of a turn leaves them."""
    all_dials = list(state.all_dials())
    if not (state.order or any(dial.gain for dial in all_dials)):
        return state
    readings = state.readings_once_moved()
    dials = dict(state.dials)
    for dial in all_dials:
        # A weapon does not begin to reload until the turn after it has fired.
        has_just_fired = dial.use == "wait" and dial.weapon in state.fired
        value = dial.clamp(readings[dial.key] + (0 if has_just_fired else dial.gain))
        if value != state.reading(dial):
            dials[dial.key] = value
    return state._replace(dials=dials)
