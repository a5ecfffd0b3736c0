"""An attack order, checked against the two ships and against what the turn has used."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from designer.battle.actions import AttackOrder
from designer.battle.state import Battle, ShipState
from designer.combat import engine
from designer.combat.attack import Attack, WeaponStatus
from designer.combat.choices import Choices
from designer.combat.events import Common, Event, Events
from designer.combat.options import DEFAULT_FIRING
from designer.combat.results import AttackOdds
from designer.combat.rules import combat_of
from designer.combat.wounds import Wounds
from designer.findings import Argument, Finding, HullboxError, bad_argument, input_error
from designer.fleet.ship import Ship
from designer.rules import formula_budget
from designer.text.words import quoted

AnyAttack = Attack[Any, Any, Any]


def attack_odds(battle: Battle, order: AttackOrder) -> tuple[AttackOdds, list[Event]]:
    """Return the exact odds of an attack, and an event for the weapons that would not fire."""
    with formula_budget.fresh_allowance():
        attack = set_up(battle, order, Events(), Choices())
        choose_weapons(battle, order, attack)
        groups = combat_of(attack.firer.before.game).weapons.groups(attack)
        return engine.attack_odds(groups), attack.firer.events


def set_up(battle: Battle, order: AttackOrder, events: Events, choices: Choices) -> AnyAttack:
    """Return the attack, with just the weapons and defenders that the order names."""
    require_in_play(battle, order)
    return draft(battle, order, events, choices)


def require_in_play(battle: Battle, order: AttackOrder) -> None:
    """Raise HullboxError if an order needs a ship that is destroyed or has left the battle."""
    for key in order.ships:
        state = battle.state(key)
        if not _is_only_its_craft(order, key, state):
            # A ship whose damage has yet to take effect may still fire, but is not fired at again.
            require_not_destroyed(state.as_it_fights() if key == order.ship else state.ship)
            _require_present(state)


def draft(battle: Battle, order: AttackOrder, events: Events, choices: Choices) -> AnyAttack:
    """Return the attack as `set_up` does, without asking whether its ships are still in play."""
    keys = order.ships
    wounds = []
    for key in keys:
        state = battle.state(key)
        if not battle.keeps_turns:  # one that keeps turns has settled which ships take part
            _require_not_in_reserve(state.ship)
        wounds.append(wounds_of(battle, key, state.as_it_fights(), events, choices))
    firer, target, *near = wounds
    if len(set(keys)) < len(keys):
        raise input_error("bad-target", "a ship is named twice in this attack. Name each once.")
    game = firer.before.game
    if target.before.game.name != game.name:
        message = f"{target.before.title} is not a {game.title} ship. Both must be of one game."
        raise input_error("wrong-game", message, target.before.place)
    rules = combat_of(game).weapons
    return Attack(
        firer=firer,
        target=target,
        range=order.range,
        aim=order.aim or rules.default_aim,
        arc=order.arc or rules.default_arc(firer.before),
        side=order.side or rules.default_side(target.before),
        at=order.at,
        near=near,
        friends=[battle.ship(key).title for key in order.near if _is_friend(battle, order, key)],
        defenders=order.defenders,
        weapons=order.weapons or {},
        target_key=order.target,
        target_dials=_dials(battle, order.target, rules.target_dials),
        fired_earlier=battle.states[order.ship].fired,
        target_fired_earlier=battle.states[order.target].fired,
    )


def has_left(state: ShipState) -> bool:
    """Return whether a ship has left the battle."""
    return state.turn_rules.has_left(state.dials)


def is_in_play(state: ShipState) -> bool:
    """Return whether a ship is still on the table, to be fired at."""
    return not (state.ship.destroyed or has_left(state))


def _require_present(state: ShipState) -> None:
    if has_left(state):
        message = f"{state.ship.name} has left the battle, so it cannot fire or be fired at."
        raise input_error("left-battle", message, state.ship.place)


def _require_not_in_reserve(ship: Ship) -> None:
    if ship.reserve:
        message = f"{ship.name} is in reserve, so it cannot fire or be fired at."
        raise input_error("in-reserve", message, ship.place)


def _is_friend(battle: Battle, order: AttackOrder, key: str) -> bool:
    """Return whether a ship is on the firer's side. None is, if the target is on that side too."""
    own_side = battle.states[order.ship].side
    return battle.states[key].side == own_side != battle.states[order.target].side


def _is_only_its_craft(order: AttackOrder, key: str, state: ShipState) -> bool:
    """Return whether a lost ship takes part through nothing but the craft that it left behind."""
    if is_in_play(state) or key in order.near:
        return False
    parts = (order.weapons or ()) if key == order.ship else order.at
    return bool(parts) and all(state.turn_rules.outlives_ship(state.ship, each) for each in parts)


def wounds_of(battle: Battle, key: str, ship: Ship, events: Events, choices: Choices) -> Wounds:
    """Return a ship's record, ready to be changed. `ship` is the ship as the action finds it."""
    state = battle.states[key]
    wounds = Wounds(ship, events, choices)
    wounds.damage = state.ship.damage
    # Ships have moved before anything else in a turn.
    wounds.dials = state.readings_once_moved() if state.order else state.dials
    wounds.waits = battle.keeps_turns and state.turn_rules.is_simultaneous(ship)
    wounds.deferred = dict(state.deferred)
    wounds.ruined = list(state.ruined)
    return wounds


def require_not_destroyed(ship: Ship) -> None:
    """Raise HullboxError if the ship is destroyed."""
    if ship.destroyed:
        message = f"{ship.name} is already destroyed. To bring it back, repair it."
        raise input_error("destroyed", message, ship.place)


def _dials(battle: Battle, key: str, names: Sequence[str]) -> dict[str, int]:
    if not (names and battle.keeps_turns):
        return {}
    readings = battle.states[key].readings_once_moved()
    return {name: readings[name] for name in names}


def choose_weapons(battle: Battle, order: AttackOrder, attack: AnyAttack) -> list[WeaponStatus]:
    """Settle what fires and what defends, and return the statuses of what fires.

    Each weapon that was meant to fire and cannot gets an event. Raises HullboxError if none can.
    """
    ship = attack.firer.before
    attack.needs_every_status = order.weapons is None
    statuses = combat_of(ship.game).weapons.statuses(attack)
    blocked = blocked_by_turn(battle, order.ship, [status.key for status in statuses])
    if order.weapons is None:
        usual = [status for status in statuses if fires_by_default(status, battle)]
        wanted = [status for status in usual if status.key not in blocked]
    else:
        wanted = _named(order.weapons, statuses, ship)
        _require_unblocked([each.key for each in wanted if not each.blocked_by], blocked, ship)
    firing = [status for status in wanted if not status.blocked_by]
    if not firing:
        if not wanted and battle.keeps_turns:
            wanted = with_blocks(statuses, blocked)
        raise nothing_can_fire(ship, wanted)
    if len(firing) < len(wanted):
        attack.firer.events.extend(held_events(ship, wanted))
    attack.weapons = {each.key: attack.weapons.get(each.key, DEFAULT_FIRING) for each in firing}
    if attack.at:
        combat_of(ship.game).weapons.check_aim_points(attack)
    if battle.keeps_turns:
        _choose_defenders(battle, order, attack)
    return firing


def fires_by_default(status: WeaponStatus, battle: Battle) -> bool:
    """Where turns are kept, what has a phase of its own does not fire along with the guns."""
    return status.by_default and not (battle.keeps_turns and status.fires_in_own_phase)


def _named(
    keys: Mapping[str, object], statuses: Sequence[WeaponStatus], ship: Ship
) -> list[WeaponStatus]:
    if not keys:
        raise input_error("cannot-fire", f"{ship.name} has nothing ticked that can fire.")
    named = [status for status in statuses if status.key in keys]
    unknown = sorted(keys.keys() - {status.key for status in named})
    if unknown:
        raise bad_argument("with", f"{ship.title} has no {quoted(unknown[0])} to attack with.")
    return named


def _choose_defenders(battle: Battle, order: AttackOrder, attack: AnyAttack) -> None:
    """Point defence fires once in a turn."""
    if order.defenders is not None:
        blocked = blocked_by_turn(battle, order.target, order.defenders)
        _require_unblocked(order.defenders, blocked, attack.target.before)
        return
    defences = point_defence(battle, order.target, attack)
    if defences:
        attack.defenders = [
            each.key for each in defences if each.by_default and not each.blocked_by
        ]


def point_defence(battle: Battle, target: str, attack: AnyAttack) -> list[WeaponStatus]:
    """Return what could defend the target against the attack, and whether each still can."""
    defences = combat_of(attack.firer.before.game).weapons.point_defence(attack)
    if not defences:
        return []
    return with_blocks(
        defences, blocked_by_turn(battle, target, [defence.key for defence in defences])
    )


def blocked_by_turn(battle: Battle, key: str, weapons: Iterable[str]) -> dict[str, str]:
    """Return those of a ship's weapons that the rules of the turn hold back, each with why."""
    if not battle.keeps_turns:
        return {}
    state = battle.states[key]
    rules = state.turn_rules
    ship = state.as_it_fights()
    reasons = {}
    for weapon in weapons:
        reason = rules.blocked_by(ship, weapon, has_fired=weapon in state.fired)
        if reason:
            reasons[weapon] = reason
    for dial in state.all_dials():
        reason = dial.weapon and dial.blocks(state.reading(dial))
        if reason:
            reasons.setdefault(dial.weapon, reason)
    return reasons


def with_blocks(statuses: Iterable[WeaponStatus], reasons: Mapping[str, str]) -> list[WeaponStatus]:
    """Return the statuses, with these reasons in place of their own."""
    return [each._replace(blocked_by=reasons.get(each.key, each.blocked_by)) for each in statuses]


def _require_unblocked(weapons: Iterable[str], reasons: Mapping[str, str], ship: Ship) -> None:
    for key in weapons:
        if key in reasons:
            raise input_error("cannot-fire", f"the {key} of {ship.name} {reasons[key]}.")


def held_events(ship: Ship, statuses: Iterable[WeaponStatus]) -> list[Event]:
    """Return an event for each reason that holds back some of these weapons."""
    keys_by_reason: dict[str, list[str]] = {}
    for status in statuses:
        if status.blocked_by:
            keys_by_reason.setdefault(status.blocked_by, []).append(status.key)
    events = []
    for reason, (first, *others) in keys_by_reason.items():
        code = Common.WEAPONS_HELD if others else Common.WEAPON_HELD
        events.append(code(ship.title, first, 1 + len(others), reason=reason, others=others))
    return events


def nothing_can_fire(ship: Ship, statuses: Sequence[WeaponStatus]) -> HullboxError:
    """Return the error for an attack in which none of these weapons can fire."""
    reasons = "; ".join(map(str, held_events(ship, statuses)))
    reasons = reasons or "it has no weapon that fires unless it is named"
    message = f"{ship.title} cannot make this attack: {reasons}."
    argument = None if statuses else Argument("with")
    return HullboxError([Finding("cannot-fire", message, ship.place, argument=argument)])
