"""A player's words for an attack or a hit, read into actions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from designer.arithmetic import Number
from designer.battle import attacks
from designer.battle.actions import AttackOrder, DealDamage
from designer.battle.state import Battle
from designer.combat.attack import WeaponStatus
from designer.combat.choices import Choices
from designer.combat.events import Events
from designer.combat.options import Firing, read_aim, read_options
from designer.combat.rules import combat_of
from designer.combat.stand_ins import check_range, read_firing, require_options
from designer.findings import bad_argument
from designer.fleet.part_names import matching_keys
from designer.text.suggestions import suggestion
from designer.text.words import quoted


def read_attack(
    battle: Battle,
    firer: str,
    target: str,
    distance: Number,
    *,
    arc: str | None = None,
    side: str | None = None,
    weapons: Sequence[str] = (),
    at: Sequence[str] = (),
    near: Sequence[str] = (),
    defenders: Sequence[str] | None = None,
    given: Mapping[str, object] | None = None,
    lose: Sequence[str] = (),
) -> AttackOrder:
    """Return the order that these words describe. Ships go by their keys.

    `given` has the keys of the game's aim. Raises HullboxError if anything is not understood.
    """
    order = AttackOrder(ship=firer, target=target, range=distance, near=near, lose=lose)
    # A wreck's craft fight on, so whether a ship is in play is not known until all words are read.
    attack = attacks.draft(battle, order, Events(), Choices())
    ship, enemy = attack.firer.before, attack.target.before
    rules = combat_of(ship.game).weapons
    optional = {"arc": arc, "side": side, "at": at, "near": near, "defenders": defenders}
    require_options([name for name, value in optional.items() if value], ship.appraisal.book)
    check_range(distance)
    order = replace(
        order,
        aim=read_aim(rules.aim_model, given, ship.appraisal.book) if given else None,
        arc=rules.read_arc(arc, ship) if arc else "",
        side=rules.read_side(side, enemy) if side else "",
        at=rules.read_aim_points(at, enemy) if at else (),
        defenders=None if defenders is None else rules.read_defenders(defenders, enemy),
    )
    if weapons:
        return replace(order, weapons=_read_weapons(battle, order, weapons))
    attacks.require_in_play(battle, order)
    return order


def _read_weapons(battle: Battle, order: AttackOrder, typed: Sequence[str]) -> dict[str, Firing]:
    """Return the weapons that some words name. Each of those must name one that can fire."""
    attack = attacks.draft(battle, order, Events(), Choices())
    ship = attack.firer.before
    rules = combat_of(ship.game).weapons
    statuses = rules.statuses(attack)
    keys = [status.key for status in statuses]
    blocked = attacks.blocked_by_turn(battle, order.ship, keys)
    ready_first = sorted(attacks.with_blocks(statuses, blocked), key=_is_blocked)
    named: dict[str, Firing] = {}
    keys_of_each = []
    for text in typed:
        entry, firing = read_firing(text, ship.appraisal.book)
        found = matching_keys(entry, [status.key for status in ready_first], ship)
        if not found:
            problem = f"{ship.title} has no {quoted(entry)} to attack with."
            raise bad_argument("with", f"{problem} {suggestion(entry, keys)}")
        named |= dict.fromkeys(found, firing)
        keys_of_each.append(found)
    attacks.require_in_play(battle, replace(order, weapons=named))
    attack.weapons = named
    statuses = rules.statuses(attack)
    for found in keys_of_each:
        own = [status for status in statuses if status.key in found]
        if all(map(_is_blocked, own)):
            raise attacks.nothing_can_fire(ship, own)
    return named


def _is_blocked(status: WeaponStatus) -> bool:
    return bool(status.blocked_by)


def read_damage(
    battle: Battle, key: str, points: int, options: Mapping[str, object], lose: Sequence[str] = ()
) -> DealDamage:
    """Return the action that deals these points. `options` has the game's keys, such as `side`."""
    game = battle.ship(key).game
    given = {**options, "points": points}
    if lose:  # so that a game which has no use for it can say so
        given["lose"] = lose
    damage = read_options(combat_of(game).damage.options_model, given, game.title)
    return DealDamage(ship=key, damage=damage, lose=lose)
