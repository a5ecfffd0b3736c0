"""What players do by hand in a battle: mark boxes, turn dials, write orders and send parties."""

from dataclasses import replace

from designer.battle import attacks, pending
from designer.battle.actions import (
    CopyRecord,
    EndShipTurn,
    FollowMarks,
    MarkBox,
    PendingAction,
    SendParties,
    SetDial,
    SetFate,
    SetLost,
    WriteOrder,
)
from designer.battle.context import Context
from designer.battle.log import Logged, LogStep
from designer.battle.state import Battle, ShipState
from designer.combat.events import Common, Event
from designer.combat.turn_rules import GONE_DIAL
from designer.findings import bad_argument, input_error
from designer.fleet import boxes
from designer.fleet.marking import with_boxes
from designer.fleet.ship import Ship
from designer.text.suggestions import suggestion
from designer.text.words import format_value, plural, quoted


def mark_box(battle: Battle, action: MarkBox, context: Context) -> Battle:
    """Mark or clear a box. One that shows a dial turns the dial."""
    state = battle.state(action.ship)
    for dial in state.all_dials():
        if action.box in dial.boxes:
            boxes_before = dial.boxes.index(action.box)
            value = boxes_before + 1 if action.is_marked else boxes_before
            return set_dial(battle, SetDial(action.ship, dial.key, value), context)
    ship = state.ship
    box = boxes.boxes_by_name(ship).get(action.box)
    if box is None:
        problem = f"{ship.name} has no box {quoted(action.box)} that a battle keeps."
        advice = suggestion(action.box, boxes.boxes_by_name(ship))
        raise bad_argument("mark", f"{problem} {advice}")
    if action.is_marked:
        after = with_boxes(ship, mark=[action.box])
    else:
        after = with_boxes(ship, clear=[action.box])
    if after.damage.same_as(ship.damage):
        return battle
    title = _marking_title(ship, after, box, action.is_marked)
    battle = _with_record(battle, action.ship, after, title, context)
    if box.account.section != "track":
        return battle
    track = box.account.name
    return _follow_marks(battle, action.ship, track, ship.damage.on(track) + 1, context)


def _marking_title(before: Ship, after: Ship, box: boxes.BoxId, is_marked: bool) -> Event:
    if after.destroyed and not before.destroyed:
        return Logged.DESTROYED(before.name)
    section, name = box.account
    count = abs(len(boxes.marked_boxes(after)) - len(boxes.marked_boxes(before)))
    what = name
    if count > 1:
        what = plural(count, f"{name} box")
    elif count == 1 and boxes.box_counts(before, section)[name] > 1:
        what = f"{name} box {box.number}"
    code = Logged.MARKED if is_marked else Logged.CLEARED
    return code(before.name, boxes=what)


def _follow_marks(battle: Battle, key: str, track: str, first: int, context: Context) -> Battle:
    """Boxes that are marked one by one count as one blow, while its dice are still to be rolled."""
    for each in battle.pending:
        earlier = each.action
        if isinstance(earlier, FollowMarks) and (earlier.ship, earlier.track) == (key, track):
            battle = battle.without_pending(each.number)
            first = min(first, earlier.first)
    ship = battle.ship(key)
    if ship.destroyed:
        return _without_pending_for(battle, key)
    last = ship.damage.on(track)
    if last < first or not ship.game.combat_rules:
        return battle
    action = FollowMarks(ship=key, track=track, first=first, last=last)
    return pending.start(battle, action, context)


def copy_record(battle: Battle, action: CopyRecord, context: Context) -> Battle:
    """Give a ship a whole new record."""
    ship = battle.ship(action.ship)
    if action.damage.same_as(ship.damage):
        return battle
    after = ship.with_damage(action.damage)
    battle = _with_record(battle, action.ship, after, Common.TOLD(text=action.title), context)
    return _without_pending_for(battle, action.ship) if after.destroyed else battle


def set_lost(battle: Battle, action: SetLost, context: Context) -> Battle:
    """Take a ship out of the fight, or put it back."""
    state = battle.state(action.ship)
    ship = state.ship
    _require_began_whole(state)
    if ship.damage.destroyed == action.is_lost:
        return battle
    code = Logged.LOST if action.is_lost else Logged.NOT_LOST
    context.steps.append(LogStep(battle.turn, code(ship.name)))
    after = ship.with_damage(replace(ship.damage, destroyed=action.is_lost))
    battle = battle.with_state(action.ship, state.with_ship(after, at_once=True))
    return _without_pending_for(battle, action.ship)


def _require_began_whole(state: ShipState) -> None:
    if state.began_as_wreck:
        name = state.ship.name
        message = f"{name} is a wreck in its own fleet. To bring it back, repair it there."
        raise input_error("destroyed", message)


def set_fate(battle: Battle, action: SetFate, context: Context) -> Battle:
    """Have a ship destroyed, gone or still fighting. One whose boxes destroy it stays destroyed."""
    state = battle.state(action.ship)
    _require_began_whole(state)
    if (state.fate, state.killer) == (action.fate, action.killer):
        return battle
    name = state.ship.name
    by_its_boxes = state.ship.with_damage(replace(state.ship.damage, destroyed=False))
    ship = by_its_boxes
    if action.fate != "destroyed" and by_its_boxes.destroyed:
        message = f"{name} has lost enough to destroy it. Take some of that damage off first."
        raise input_error("destroyed", message)
    if action.fate == "destroyed" and not by_its_boxes.destroyed:
        ship = ship.with_damage(replace(ship.damage, destroyed=True))
    if action.killer and battle.state(action.killer) is state:
        raise input_error("bad-target", f"{name} cannot be its own kill. Name another ship.")
    dials = {key: value for key, value in state.dials.items() if key != GONE_DIAL}
    if action.fate == "left":
        dials[GONE_DIAL] = 1
    if not ship.damage.same_as(state.ship.damage):
        state = state.with_ship(ship, at_once=True)
    context.steps.append(LogStep(battle.turn, _fate_title(battle, action)))
    battle = battle.with_state(action.ship, state._replace(dials=dials, killer=action.killer))
    return battle if action.fate == "fought" else _without_pending_for(battle, action.ship)


def _fate_title(battle: Battle, action: SetFate) -> Event:
    name = battle.name_of(action.ship)
    if action.killer:
        return Logged.TARGET_DESTROYED(battle.name_of(action.killer), target=name)
    codes = {"destroyed": Logged.DESTROYED, "left": Logged.LEFT, "fought": Logged.NOT_LOST}
    return codes[action.fate](name)


def _with_record(battle: Battle, key: str, after: Ship, title: Event, context: Context) -> Battle:
    """Return the battle with a ship's new record, and log the figures that this changes."""
    state = battle.states[key]
    changes = []
    for name, value in after.status.figures.items():
        if value != state.ship.status.figures[name] and not after.destroyed:
            changes.append(
                Logged.FIGURE_CHANGED(name=name.replace("_", " "), value=format_value(value))
            )
    context.steps.append(LogStep(battle.turn, title, changes))
    return battle.with_state(key, state.with_ship(after))


def _without_pending_for(battle: Battle, key: str) -> Battle:
    others = tuple(each for each in battle.pending if key not in each.action.ships)
    return battle._replace(pending=others)


def set_dial(battle: Battle, action: SetDial, context: Context) -> Battle:
    """Turn a dial to a value that it can show."""
    state = battle.state(action.ship)
    dials = {dial.key: dial for dial in state.all_dials()}
    if action.dial not in dials:
        problem = f"{state.ship.name} has no dial {quoted(action.dial)}."
        raise bad_argument("dial", f"{problem} {suggestion(action.dial, dials)}")
    dial = dials[action.dial]
    if dial.clamp(action.value) != action.value:
        raise bad_argument(
            "dial", f"{dial.title.lower()} should be from {dial.low} to {dial.high}."
        )
    if action.value == state.readings()[dial.key]:
        return battle
    name = dial.title if dial.title[:2].isupper() else dial.title.lower()  # "AP" stays so
    if dial.weapon:
        name += f" of {dial.weapon}"
    reading = dial.labels[action.value].lower() if dial.labels else action.value
    context.steps.append(
        LogStep(battle.turn, Logged.DIAL_SET(state.ship.name, name, reading=reading))
    )
    moved = {**state.dials, dial.key: action.value}
    return battle.with_state(action.ship, state._replace(dials=moved))


def write_order(battle: Battle, action: WriteOrder, context: Context) -> Battle:
    """Write an order, and judge it by the ship as it now is."""
    state = battle.state(action.ship)
    ship = state.as_it_fights()
    attacks.require_not_destroyed(ship)
    fault = ""
    if action.order:
        fault = state.turn_rules.order_fault(ship, action.order, state.readings(), state.last_order)
    context.steps.append(LogStep(battle.turn, Logged.ORDER_WRITTEN(state.ship.name)))
    return battle.with_state(action.ship, state._replace(order=action.order, order_fault=fault))


def send_parties(battle: Battle, action: SendParties, context: Context) -> Battle:
    """Put parties to work, unless the ship has too few."""
    state = battle.state(action.ship)
    if action.count < 0:
        raise bad_argument("control", "the number of parties should be 0 or more.")
    parties = parties_at_work(state) | {action.system: action.count}
    parties = {system: count for system, count in parties.items() if count > 0}
    # The game refuses too many as soon as it is asked to roll for them.
    pending.question(battle, PendingAction(action=EndShipTurn(ship=action.ship, parties=parties)))
    title = Logged.PARTIES_SENT(state.ship.name, action.system, action.count)
    context.steps.append(LogStep(battle.turn, title))
    return battle.with_state(action.ship, state._replace(parties=parties))


def parties_at_work(state: ShipState) -> dict[str, int]:
    """Return the parties on each system that still needs them."""
    if not state.parties:
        return {}
    broken = state.repairable()
    return {system: count for system, count in state.parties.items() if system in broken}
