"""The steps that an action adds to a battle's log."""

from collections.abc import Sequence
from typing import NamedTuple

from designer.battle.actions import AttackOrder, DealDamage, DiceAction, EndShipTurn, FollowMarks
from designer.battle.state import Battle
from designer.combat.events import Event, EventCode


class Logged(EventCode):
    """The titles of steps, and the lines that a battle adds to what its game reports."""

    # What is pending
    ATTACK = "told", "{ship} attacks {target}"
    DAMAGE = "told", "{ship} takes {amount:point}"
    CHECK = "told", "The check on {ship}"
    REPAIRS = "told", "Repairs on {ship}"
    CALLED_OFF = "told", "Called off: {what}"
    # What came of it
    TARGET_DESTROYED = "told", "{ship} destroyed {target}"
    FIRED_AT_PART = "told", "{ship} fired on the {name} of {target}"
    TARGET_HIT = "told", "{ship} hit {target} for {amount}"
    TARGET_HARMED = "told", "{ship} attacked {target}"
    TARGET_UNHARMED = "told", "{ship} did nothing to {target}"
    DESTROYED = "told", "{ship} was destroyed"
    DAMAGE_TAKEN = "told", "{ship} took {amount:point}"
    PARTS_LOST = "told", "{ship} lost {parts:and}"
    SPARE_DICE = "told", "Spare dice, which were not used: {spare:dice}"
    NO_REPAIRS = "told", "No repairs on {ship}"
    REPAIRS_UNPLAYED = "yours", "left to you: No repairs in battle are played here for {game}"
    # By hand
    MARKED = "told", "{ship}: marked {boxes}"
    CLEARED = "told", "{ship}: cleared {boxes}"
    FIGURE_CHANGED = "told", "{name} now {value}"
    LOST = "told", "{ship} was lost"
    NOT_LOST = "told", "{ship} was not lost"
    LEFT = "told", "{ship} left the battle"
    DIAL_SET = "told", "{ship}: {name} is {reading}"
    ORDER_WRITTEN = "told", "{ship} has its orders"
    PARTIES_SENT = "told", "{ship}: {amount:party/parties} on {name}"
    # The end of a turn
    FIRE_ENDED = "told", "The fire so far takes effect"
    TURN_ENDED = "told", "Turn {amount} ended"
    ORDER_FAILED = "told", "{ship}: its order, {order}, could not be carried out"
    ORDER_KEPT_COURSE = "told", "{ship}: its order was {order}"
    ORDER_CARRIED_OUT = "told", "{ship}: its order was {order}, for {changes:and}"
    REMINDER = "yours", "{ship}: {reminder}"


_MOST_PARTS_NAMED = 4


class LogStep(NamedTuple):
    """One entry of the log."""

    turn: int
    title: Event
    events: Sequence[Event] = ()
    dice: Sequence[int] = ()


def heading(battle: Battle, action: DiceAction) -> Event:
    """Return what to call an action that has yet to be settled."""
    ship = battle.name_of(action.ship)
    if isinstance(action, AttackOrder):
        return Logged.ATTACK(ship, target=battle.name_of(action.target))
    if isinstance(action, DealDamage):
        return Logged.DAMAGE(ship, amount=action.damage.points)
    return Logged.REPAIRS(ship) if isinstance(action, EndShipTurn) else Logged.CHECK(ship)


def title(before: Battle, after: Battle, action: DiceAction, events: Sequence[Event]) -> Event:
    """Return what to call an action that is over."""
    if isinstance(action, AttackOrder):
        return _attack_title(before, after, action, events)
    ship = after.ship(action.ship)
    if ship.destroyed:
        return Logged.DESTROYED(ship.name)
    if isinstance(action, DealDamage):
        return Logged.DAMAGE_TAKEN(ship.name, amount=action.damage.points)
    parts = [event.name for event in events if event.kind in ("lost", "marked")]
    if isinstance(action, FollowMarks):
        parts = [name for name in parts if name != action.track]
    if 0 < len(parts) <= _MOST_PARTS_NAMED:
        return Logged.PARTS_LOST(ship.name, parts=parts)
    return heading(before, action)


def _attack_title(
    before: Battle, after: Battle, order: AttackOrder, events: Sequence[Event]
) -> Event:
    firer = after.name_of(order.ship)
    target = after.ship(order.target)
    if target.destroyed and not before.ship(order.target).destroyed:
        return Logged.TARGET_DESTROYED(firer, target=target.name)
    if order.at:
        return Logged.FIRED_AT_PART(firer, order.at[0], target=target.name)
    points = damage_to(target.title, events)
    if points:
        return Logged.TARGET_HIT(firer, amount=points, target=target.name)
    if target is before.ship(order.target):
        return Logged.TARGET_UNHARMED(firer, target=target.name)
    return Logged.TARGET_HARMED(firer, target=target.name)


def damage_to(ship: str, events: Sequence[Event]) -> int:
    """Return the damage that these events deal to the ship that has this title."""
    hits = [event for event in events if event.kind == "hit" and event.ship == ship]
    # The firer may have the same title.
    return sum(hit.amount for hit in hits if not hit.fields.get("is_on_firer"))
