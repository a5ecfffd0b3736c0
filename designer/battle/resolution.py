"""Plays an action that rolls dice, from its first die to the ships' new states."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from designer.battle import attacks
from designer.battle.actions import AttackOrder, DealDamage, DiceAction, FollowMarks, MakeChecks
from designer.battle.log import Logged
from designer.battle.state import Battle
from designer.combat.attack import WeaponStatus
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
    wounds = attacks.wounds_of(battle, action.ship, ship, events, choices)
    if isinstance(action, DealDamage):
        combat.damage.deal(wounds, action.damage, dice)
    elif isinstance(action, FollowMarks):
        boxes = range(action.first, action.last + 1)
        combat.damage.follow_marks(wounds, action.track, boxes, dice)
    elif isinstance(action, MakeChecks):
        wounds.waits = False
        combat.damage.make_checks(wounds, action.deferred, dice)
    elif combat.turn.plays_end_of_turn:
        wounds.waits = False
        combat.turn.end_turn(wounds, action.parties, dice)
    else:
        events.append(Logged.REPAIRS_UNPLAYED(game=ship.game.title))
    return _with_wounds(battle, {action.ship: wounds})


def _attack(
    battle: Battle, order: AttackOrder, dice: Dice, events: Events, choices: Choices
) -> Battle:
    attack = attacks.set_up(battle, order, events, choices)
    firing = attacks.choose_weapons(battle, order, attack)
    first = [status for status in firing if status.fires_in_own_phase]
    guns = [status for status in firing if not status.fires_in_own_phase]
    if not (first and guns and combat_of(attack.firer.before.game).weapons.plays_phases_apart):
        return _play_phase(battle, order, attack, firing, dice)
    weapons = attack.weapons
    attack.weapons = {status.key: weapons[status.key] for status in first}
    battle = _play_phase(battle, order, attack, first, dice)
    if battle.ship(order.target).destroyed or battle.state(order.ship).as_it_fights().destroyed:
        return battle
    near = [key for key in order.near if not battle.ship(key).destroyed]
    order = replace(order, near=near, weapons={each.key: weapons[each.key] for each in guns})
    return _play_phase(battle, order, attacks.set_up(battle, order, events, choices), guns, dice)


def _play_phase(
    battle: Battle,
    order: AttackOrder,
    attack: attacks.AnyAttack,
    firing: Sequence[WeaponStatus],
    dice: Dice,
) -> Battle:
    wounds = dict(zip(order.ships, (attack.firer, attack.target, *attack.near), strict=True))
    if all(status.fires_in_own_phase for status in firing):
        for own in wounds.values():
            own.waits = False
    roll_attack(attack, dice)
    after = _with_wounds(battle, wounds)
    if not battle.keeps_turns:
        return after
    states = dict(after.states)
    for key, own in wounds.items():
        if own.used:
            target = order.target if key == order.ship else ""
            states[key] = states[key].with_weapons_used(own.used, target)
        if key != order.ship and states[key].ship.destroyed and not battle.ship(key).destroyed:
            states[key] = states[key]._replace(killer=order.ship)
    return after._replace(states=states)


def _with_wounds(battle: Battle, wounds: Mapping[str, Wounds]) -> Battle:
    states = dict(battle.states)
    for key, own in wounds.items():
        state = states[key]
        if own.damage is not state.ship.damage:
            state = state.with_ship(state.ship.with_damage(own.record()), at_once=not own.waits)
        if battle.keeps_turns and (own.deferred or own.ruined):
            state = state._replace(deferred=own.deferred, ruined=own.ruined)
        states[key] = state
    return battle._replace(states=states)
