"""The one step of play: ships, an action and dice in; ships and events out, or a question."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from designer.findings import unreadable
from designer.fleet.ship import Ship
from designer.games.combat import Engagement, Firing, Forecast
from designer.games.wounds import ChoiceNeededError, Choices, Event, Events, Wounds
from designer.play.actions import Action, Assault, EndTurn, Hit, Marked
from designer.play.choices import combat_of, read_choices
from designer.play.engagements import declared, set_up
from designer.rules.dice import Check, Dice, DieNeededError


class Result(NamedTuple):
    """Every ship after an action, and what happened."""

    ships: dict[str, Ship]
    events: tuple[Event, ...]
    used: Mapping[str, Sequence[str]] = {}  # the weapons and craft that each ship fought with


class Question(NamedTuple):
    """What an action needs before it can go on: a die of so many sides, or one of some options.

    Apply it again with the answer added to its dice, or to its `lose`.
    """

    purpose: str
    events: tuple[Event, ...]  # so far
    sides: int = 0
    options: tuple[str, ...] = ()
    number: int = 1  # of such dice that are rolled together
    checks: Sequence[Check] = ()


def apply(ships: Mapping[str, Ship], action: Action, dice: Dice) -> Result | Question:
    """Play an action as far as its dice and choices go. No choice is made for a player."""
    events = Events()
    try:
        return _played(ships, action, dice, events, ask=True)
    except DieNeededError as need:
        return Question(need.purpose, tuple(events), need.sides, (), need.count, need.checks)
    except ChoiceNeededError as need:
        return Question(need.purpose, tuple(events), options=need.options)


def resolve(ships: Mapping[str, Ship], action: Action, dice: Dice) -> Result:
    """Play an action to its end. Too few dice are an error, and a choice has its usual answer."""
    return _played(ships, action, dice, Events(), ask=False)


def foresee(ships: Mapping[str, Ship], action: Assault) -> tuple[Forecast, tuple[Event, ...]]:
    """The exact odds of an attack, and an event for each weapon that would not fire."""
    events = Events()
    engagement = declared(_wounds(ships, action, events, Choices()), action)
    return combat_of(ships[action.firer].game).prospect(engagement), tuple(events)


def facing(ships: Mapping[str, Ship], action: Assault) -> Engagement:
    """The attack before any weapon has been chosen for it."""
    return set_up(_wounds(ships, action, Events(), Choices()), action)


def firing(ships: Mapping[str, Ship], action: Assault) -> Mapping[str, Firing]:
    """The key of each weapon that an attack's words pick out and that can fire, and how it does."""
    return declared(_wounds(ships, action, Events(), Choices()), action).fired


def _wounds(
    ships: Mapping[str, Ship], action: Action, events: Events, choices: Choices
) -> dict[str, Wounds]:
    keys = (
        [action.firer, action.target, *action.near]
        if isinstance(action, Assault)
        else [action.ship]
    )
    earlier, found = action.earlier if isinstance(action, Assault) else {}, {}
    for key in keys:
        ship = replace(ships[key], damage=earlier[key]) if key in earlier else ships[key]
        if (ship if key == keys[0] else ships[key]).destroyed:
            message = f"{ship.name} is already destroyed. To bring it back, repair it."
            raise unreadable("destroyed", message, ship.place)
        found[key] = Wounds(ship, events, choices)
        found[key].damage = ships[key].damage
    return found


def _played(
    ships: Mapping[str, Ship], action: Action, dice: Dice, events: Events, ask: bool
) -> Result:
    lose = () if isinstance(action, EndTurn) else action.lose
    wounds = _wounds(ships, action, events, Choices(lose, ask))
    first = next(iter(wounds.values()))
    game, combat = first.before.game, combat_of(first.before.game)
    match action:
        case Hit():
            given = {**action.choices, **({"lose": lose} if lose else {}), "points": action.points}
            combat.damage(first, read_choices(game, combat.hits, given), dice)
        case Assault():
            combat.engage(engagement := declared(wounds, action), dice)
            first.used += engagement.fired
        case Marked():
            combat.follow(first, action.track, action.boxes, dice)
        case EndTurn() if combat.end_turn:
            combat.end_turn(first, action.parties, dice)
        case EndTurn():
            events.leave(f"No repairs in battle are played here for {game.title}.")
    after = {key: replace(each.before, damage=each.record()) for key, each in wounds.items()}
    used = {key: each.used for key, each in wounds.items()}
    return Result({**ships, **after}, tuple(events), used)
