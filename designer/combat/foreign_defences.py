"""A home-made defence against one of the game's weapons, when the firer's rules know nothing of it.

Such a defence is written as that weapon's `extra_damage`, in the rules of the ship that carries it.
An enemy who plays by the book has the plain weapon, and the defence must work against them too.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from designer import limits
from designer.combat.attack import WeaponGroup
from designer.fleet.ship import Ship
from designer.fleet.system_totals import own_figures
from designer.rules.house_rules import TARGET, HouseFire, blank_figures, blank_ships, fires_of
from designer.rules.systems import Spec

FOREIGN_DEFENCE = "foreign defence"  # its key in a scope, which no formula can name

FiguresOf = Callable[[Ship[Any, Any]], Mapping[str, int]]  # gives a ship's own figures
RulesOf = Callable[[Any, Any], Iterable[HouseFire]]  # gives a weapon's house rules in some rules


def rules_of_system(weapon: Spec, rules: Any) -> list[HouseFire]:
    """Return the first of a system's ways of firing that has `extra_damage` in these rules."""
    rule = rules.systems.get(weapon.kind) or rules.loadout.get(weapon.kind)
    return [fire for fire in fires_of(rule) if fire.extra_damage][:1]


def foreign_defence(
    group: WeaponGroup[Any, Any, Any],
    figures_of: FiguresOf = own_figures,
    rules_of: RulesOf = rules_of_system,
) -> int:
    """Return what is added to each hit by those of the target's figures that the firer's lack."""
    target = group.target
    if target is None or not target.rules.own_figures:
        return 0
    known = group.rules.own_figures
    foreign = {name: value for name, value in figures_of(target).items() if name not in known}
    if not foreign:  # as when both sides play by one rules file
        return 0
    plain_scope = {**blank_ships(target.rules), **getattr(group.weapon, "scope", {})}
    defended_scope = {**plain_scope, TARGET: blank_figures(target.rules) | foreign}
    change = 0
    for rule in rules_of(group.weapon, target.rules):
        if rule.extra_damage:
            change += rule.extra_damage.whole(defended_scope, high=limits.BOXES)
            change -= rule.extra_damage.whole(plain_scope, high=limits.BOXES)
    return change
