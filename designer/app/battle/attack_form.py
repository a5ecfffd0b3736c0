"""The attack panel of a battle. What is chosen in it is kept in the screen's address."""

import re
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from designer.app.core import arc_rings, pictures, system_rows
from designer.app.core.context import RequestContext, View
from designer.arithmetic import Number
from designer.battle.attacks import attack_odds, has_left, is_in_play
from designer.battle.orders import read_attack
from designer.battle.planning import AttackPlan, first_dice, plan_attack
from designer.battle.state import Battle
from designer.combat.attack import WeaponStatus
from designer.combat.options import Firing, read_options
from designer.combat.rules import Combat, combat_of
from designer.edit.systems import SystemLine
from designer.findings import HullboxError, bad_argument
from designer.fleet.part_names import stable_name
from designer.fleet.ship import Ship
from designer.layout.ship.compass import ArcLayout
from designer.rules.keys import Key, keys_of
from designer.rules.systems import name_and_number
from designer.text.parsing import parse_number

_APART = "apart"  # the key of a target that says how far each ship near it is
_OF_ONE_ATTACK = ("switched", "guards", "at", "near")
_FIRING = "how "  # what starts the name of a weapon's shots, power or mode in the address
_MOST_BARS = 16
_LEAST_CHANCE = 1 / 200  # that gets a bar of its own
_MOST_COUNTED = 24  # weapons whose dice are shown


def reset_query(context: RequestContext) -> dict[str, str]:
    """Return the changes to the address that forget what was chosen for one attack."""
    typed = [name for name in context.query if name.startswith((_FIRING, _APART))]
    return dict.fromkeys([*_OF_ONE_ATTACK, *typed], "")


def name_of(ship: Ship, key: str) -> str:
    """Return what a player would call a system: with its side, or else its number on the card."""
    name, nth = name_and_number(key)
    title = name.upper() if len(name) < 4 else name.replace("-", " ").capitalize()
    if key in ship.specs:
        line = system_rows.row_for(SystemLine(0, 1, ship.specs[key]), ship.appraisal.book.systems)
        title = f"{line.text} {line.detail}".strip()
    elif key:  # a mount, which is known by its arcs
        title += "".join(re.findall(" [A-Z]+", stable_name(key, ship.appraisal)))
    return f"{title}, no.\N{NO-BREAK SPACE}{nth}" if nth > 1 else title


def symbol_of(ship: Ship, key: str) -> Markup | None:
    """Return the symbol of a ship's system, if the key is that of one."""
    return pictures.symbol(ship.specs[key]) if key in ship.specs else None


def _targets(battle: Battle, key: str) -> list[str]:
    own_side = battle.state(key).side
    states = battle.states.items()
    return [each for each, state in states if state.side != own_side and is_in_play(state)]


def _bystanders(battle: Battle, key: str, target: str) -> list[str]:
    """Return the ships that might be near the target. A blast spares no friend."""
    in_play = [each for each, state in battle.states.items() if is_in_play(state)]
    return [each for each in in_play if each not in (key, target)]


def _chosen_target(context: RequestContext, targets: list[str]) -> str:
    return context.query["target"] if context.query.get("target") in targets else targets[0]


def _flags(combat: Combat) -> tuple[list[Key], list[Key]]:
    """Return the flags that no record holds: those of the attack, and those of its target."""
    keys = keys_of(combat.weapons.aim_model)
    target_keys = _target_keys(combat)
    asked = combat.weapons.flags
    return [k for k in keys if k.name in asked], [k for k in target_keys if k.name in asked]


def _target_keys(combat: Combat) -> Sequence[Key]:
    return next(key.parts for key in keys_of(combat.weapons.aim_model) if key.name == "target")


def plan(context: RequestContext, battle: Battle, key: str) -> AttackPlan:
    """Return the attack that the address describes."""
    game = battle.ship(key).game
    combat = combat_of(game)
    targets = _targets(battle, key)
    if not targets:
        raise bad_argument("target", "no enemy is left to attack.")
    target = _chosen_target(context, targets)
    bystanders = _bystanders(battle, key, target)
    near = [each for each in context.query_list("near") if each in bystanders]
    order = read_attack(
        battle,
        key,
        target,
        _range(context, combat),
        arc=context.query.get("arc") if "arc" in combat.weapons.options else None,
        side=context.query.get("side") if combat.weapons.sides else None,
        at=context.query_list("at"),
        near=near,
        given=_given(context, combat, near),
    )
    return plan_attack(
        battle,
        order,
        switched=context.query_list("switched"),
        switched_defenders=context.query_list("guards"),
        firings=_firings(context, game.title),
    )


def _range(context: RequestContext, combat: Combat) -> Number:
    try:
        return parse_number(context.query.get("range", str(combat.weapons.range_step)))
    except ValueError as error:
        raise bad_argument("range", f"the range {error}.") from None


def _given(context: RequestContext, combat: Combat, near: list[str]) -> dict[str, object]:
    own_flags, target_flags = _flags(combat)
    ticked = context.query_list("so")
    given: dict[str, object] = {key.name: True for key in own_flags if key.name in ticked}
    target: dict[str, object] = {key.name: True for key in target_flags if key.name in ticked}
    distances = [context.query.get(f"{_APART} {each}", "").strip() for each in near]
    if any(distances):
        target[_APART] = [distance or "0" for distance in distances]
    return given | {"target": target}


def _firings(context: RequestContext, game_title: str) -> dict[str, Firing]:
    """Return how each weapon is to fire, from names in the address such as `how mode beam-2`."""
    typed: dict[str, dict[str, str]] = {}
    for name, value in context.query.items():
        if name.startswith(_FIRING):
            option, _, weapon = name.removeprefix(_FIRING).partition(" ")
            typed.setdefault(weapon, {})[option] = value
    return {weapon: read_options(Firing, given, game_title) for weapon, given in typed.items()}


def panel(context: RequestContext, battle: Battle, key: str) -> dict[str, Any] | None:
    """Return all that can be chosen, and what would fire. A ship that is out of play has none."""
    ship = battle.ship(key)
    combat = ship.game.combat_rules
    targets = _targets(battle, key)
    state = battle.state(key)
    if not combat or not targets or state.as_it_fights().destroyed or has_left(state):
        return None
    rules = combat.weapons
    rose = ArcLayout(*rules.arc_layout) if rules.arc_layout else ArcLayout.of(ship.compass)
    arc = context.query.get("arc") or rules.default_arc(ship)
    own_flags, target_flags = _flags(combat)
    variables: dict[str, Any] = {
        "targets": targets,
        "target": _chosen_target(context, targets),
        "range": context.query.get("range", str(rules.range_step)),
        "arcs": arc_rings.ring(rose, [arc], inner=34) if "arc" in rules.options else (),
        "sides": [(side, side.capitalize(), None) for side in rules.sides],
        "flags": own_flags + target_flags,
        "plan": None,
        "faults": (),
    }
    try:
        planned = plan(context, battle, key)
    except HullboxError as error:
        return variables | {"faults": error.findings}
    target = battle.ship(planned.order.target)
    target_parts = [*planned.aim_points, *(guard.key for guard in planned.point_defence)]
    counted = list(planned.order.weapons or ())[:_MOST_COUNTED]
    return variables | {
        "plan": planned,
        "bystanders": _bystanders(battle, key, planned.order.target),
        "asks_distances": any(each.name == _APART for each in _target_keys(combat)),
        "weapons": sorted(planned.weapons, key=_listing_order),
        "dice": {weapon: first_dice(battle, planned.order, weapon) for weapon in counted},
        "names": {each.key: name_of(ship, each.key) for each in planned.weapons},
        "symbols": {each.key: symbol_of(ship, each.key) for each in planned.weapons},
        "target_names": {part: name_of(target, part) for part in target_parts},
    }


def _listing_order(weapon: WeaponStatus) -> tuple[bool, bool]:
    return bool(weapon.blocked_by), not (weapon.by_default or weapon.fires_in_own_phase)


def odds(context: RequestContext, battle: Battle) -> View:
    """Show the exact odds of the attack that the address describes."""
    order = plan(context, battle, context.query.get("ship", "")).order
    exact, _ = attack_odds(battle, order)
    chances = exact.damage.chances()
    likely = [points for points, chance in chances.items() if chance >= _LEAST_CHANCE]
    last = max(likely, default=0)
    width = last // _MOST_BARS + 1
    bars = [0.0] * (last // width + 1)
    for points, chance in chances.items():
        bars[min(points, last) // width] += float(chance)
    variables = {
        "odds": exact,
        "target": battle.ship(order.target),
        "is_at_ship": not order.at,
        "any_damage": 1 - chances.get(0, 0),
        "bars": [(index * width, chance) for index, chance in enumerate(bars)],
        "has_tail": max(chances) > last - last % width,
    }
    return View("parts/odds.html", variables)
