"""How a weapon fires at each range."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from designer import limits
from designer.files.spelling import Number, at_least, shown
from designer.games.full_thrust.model import GameRules, rule_of
from designer.games.full_thrust.weapon_rules import Fire
from designer.rules.formula import Scope
from designer.rules.model import SystemRule
from designer.rules.systems import Spec


class Profile(NamedTuple):
    """One way that a weapon fires, worked out for each band of range."""

    fire: Fire
    band: Number
    dice: tuple[int, ...]
    cells: tuple[str, ...]


@lru_cache(maxsize=1024)
def profiles(spec: Spec) -> tuple[Profile, ...]:
    """Each way that a system can fire. One that is not a weapon has none."""
    return tuple(_profile(fire, spec) for fire in rule_of(spec).fire if fire.when(spec.scope))


def _profile(fire: Fire, spec: Spec) -> Profile:
    count = len(fire.to_hit) or fire.bands.whole(spec.scope, 1, 100)
    scopes = [spec.scope | {"band": band, "craft": 1} for band in range(count)]
    dice = tuple(max(0, fire.dice.whole(scope, high=limits.DICE)) for scope in scopes)
    cells = [str(each or "–") for each in dice]
    if fire.to_hit:
        rows = zip(dice, fire.to_hit, scopes, strict=True)
        cells = [_to_hit_cell(fire, count, roll, scope) for count, roll, scope in rows]
    elif fire.power:
        cells = [f"{shown(fire.power.number(scope))}p" for scope in scopes]
    return Profile(fire, fire.band.whole(spec.scope, 1), dice, tuple(cells))


def _to_hit_cell(fire: Fire, dice: int, roll: int, scope: Scope) -> str:
    if fire.then_dice:
        return f"{at_least(roll)}/{fire.then_dice.whole(scope)}"
    if roll == 1:
        return f"{dice}D6" if fire.hit == "d6" else "hits"
    return f"{dice} × {at_least(roll)}" if dice > 1 else at_least(roll)


def longest_range(spec: Spec, _: GameRules) -> str:
    """How far it fires, in the first of its ways that has a range."""
    ways = profiles(spec)
    usual = [way for way in ways if way.fire.by_default] or ways[:1]
    return shown(max(way.band * len(way.dice) for way in usual)) if usual else ""


def armoury(rules: GameRules) -> Mapping[str, SystemRule]:
    """Every system, and the craft that can attack."""
    return {kind: rule for kind, rule in rules.loadout.items() if rule.fire} | rules.systems
