"""Plays an action that rolls dice, from its first die to the ships' new states."""

from collections.abc import Mapping

from designer.battle import attacks
from designer.battle.actions import AttackOrder, DealDamage, DiceAction, FollowMarks
from designer.battle.log import Logged
from designer.battle.state import Battle
from designer.combat.choices import Choices
from designer.combat.engine import roll_attack
from designer.combat.events import Events
from designer.combat.rules import combat_of
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice


def resolve(
    battle: Battle, action: DiceAction, dice: Dice, events: Events, choices: Choices
) -> Battle:
    """Return the battle after an action, and add what happens to `events`.

    Raises DieNeededError or ChoiceNeededError if it cannot be finished without an answer.
    """
    if isinstance(action, AttackOrder):
        return _attack(battle, action, dice, events, choices)
    ship = battle.ship(action.ship)
    attacks.require_not_destroyed(ship)
    combat = combat_of(ship.game)
    wounds = Wounds(ship, events, choices)
    if isinstance(action, DealDamage):
        combat.damage.deal(wounds, action.damage, dice)
    elif isinstance(action, FollowMarks):
        boxes = range(action.first, action.last + 1)
        combat.damage.follow_marks(wounds, action.track, boxes, dice)
    elif combat.turn.plays_end_of_turn:
        combat.turn.end_turn(wounds, action.parties, dice)
    else:
        events.append(Logged.REPAIRS_UNPLAYED(game=ship.game.title))
    return _with_wounds(battle, {action.ship: wounds}, at_once=False)


def _attack(
    battle: Battle, order: AttackOrder, dice: Dice, events: Events, choices: Choices
) -> Battle:
    attack = attacks.set_up(battle, order, events, choices)
    firing = attacks.choose_weapons(battle, order, attack)
    roll_attack(attack, dice)
    wounds = dict(zip(order.ships, (attack.firer, attack.target, *attack.near), strict=True))
    at_once = all(status.fires_in_own_phase for status in firing)
    after = _with_wounds(battle, wounds, at_once)
    if not battle.keeps_turns:
        return after
    states = dict(after.states)
    for key, own in wounds.items():
        if own.used:
            target = order.target if key == order.ship else ""
            states[key] = states[key].with_weapons_used(own.used, target)
        if key != order.ship and states[key].ship.destroyed:
            states[key] = states[key]._replace(killer=order.ship)
    return after._replace(states=states)


def _with_wounds(battle: Battle, wounds: Mapping[str, Wounds], at_once: bool) -> Battle:
    for key, own in wounds.items():
        state = battle.states[key]
        if own.damage is not state.ship.damage:
            ship = state.ship.with_damage(own.record())
            battle = battle.with_state(
                key, state.with_ship(ship, at_once or not battle.keeps_turns)
            )
    return battle
