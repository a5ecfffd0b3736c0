"""A weapon's ways of firing, worked out once for each band of range."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from designer import limits
from designer.arithmetic import Number
from designer.games.full_thrust.model import GameRules, rule_of
from designer.games.full_thrust.weapons.model import Fire
from designer.rules.formula import Formula, Scope
from designer.rules.house_rules import SHIPS
from designer.rules.model import SystemRule
from designer.rules.systems import Spec
from designer.text.rolls import span_words
from designer.text.spelling import slug
from designer.text.words import at_least, format_value


@dataclass(frozen=True, eq=False)
class Profile:
    """One way that a weapon fires."""

    weapon: Spec
    fire: Fire
    mode: str  # as a player names it
    band: Number  # the length of each range band
    dice: tuple[int, ...]  # in each band
    cells: tuple[str, ...]  # for each band, in the card's table
    names: frozenset[str]  # that its formulas use of an attack
    scores_as_beam: bool
    is_craft: bool  # its weapon is a group of craft
    knocks_out: bool  # it can put out a system that it is aimed at

    @property
    def reach(self) -> Number:
        """Its longest range."""
        return self.band * len(self.dice)

    @property
    def heading(self) -> str:
        """What its `cells` hold."""
        fire = self.fire
        if not fire.to_hit:
            return "Power a die" if fire.power else "Dice"
        return "Damage" if set(fire.to_hit) == {1} else "To hit"

    @property
    def spans(self) -> list[str]:
        """Each of its bands, as `12–24`."""
        return [span_words(self.band * n, self.band * (n + 1)) for n in range(len(self.dice))]

    @property
    def is_needle(self) -> bool:
        """Whether it is a gun that picks out one of its target's systems."""
        return self.knocks_out and not self.fire.threat


@lru_cache(maxsize=1024)
def profiles(spec: Spec) -> tuple[Profile, ...]:
    """Return each way that a system can fire. One that is not a weapon has none."""
    return tuple(_profile(fire, spec) for fire in rule_of(spec).fire if fire.when(spec.scope))


def _profile(fire: Fire, spec: Spec) -> Profile:
    bands = len(fire.to_hit) or fire.bands.whole(spec.scope, 1, 100)
    scopes = [spec.scope | {"band": band, "craft": 1} for band in range(bands)]
    dice = tuple(max(0, fire.dice.whole(scope, high=limits.DICE)) for scope in scopes)
    names: set[str] = set()
    for _, value in fire:
        if isinstance(value, Formula):
            names |= value.names
    if fire.leaps:
        names |= fire.leaps.damage.names.intersection(SHIPS)
    return Profile(
        weapon=spec,
        fire=fire,
        mode=slug(fire.mode),
        band=fire.band.whole(spec.scope, 1),
        dice=dice,
        cells=tuple(_cell(fire, dice[band], band, scopes[band]) for band in range(bands)),
        names=frozenset(names),
        scores_as_beam=bool(fire.then_dice) or not (fire.to_hit or fire.scores or fire.score),
        is_craft=not rule_of(spec).craft.is_zero,
        knocks_out=not fire.knocks_out.is_zero,
    )


def _cell(fire: Fire, dice: int, band: int, scope: Scope) -> str:
    if not fire.to_hit:
        return f"{format_value(fire.power.number(scope))}p" if fire.power else str(dice or "–")
    roll = fire.to_hit[band]
    if fire.then_dice:
        return f"{at_least(roll)}/{fire.then_dice.whole(scope)}"
    if roll == 1:
        return f"{dice}D6" if fire.hit == "d6" else "hits"
    return f"{dice} × {at_least(roll)}" if dice > 1 else at_least(roll)


def usual_reach(spec: Spec) -> Number:
    """Return the longest range at which a weapon fires unless it is told otherwise."""
    return max((each.reach for each in profiles(spec) if each.fire.by_default), default=0)


def longest_range(spec: Spec, _: GameRules) -> str:
    """Return how far a system fires, for a catalogue."""
    every = profiles(spec)
    return format_value(usual_reach(spec) or every[0].reach) if every else ""


def fireable_kinds(rules: GameRules) -> Mapping[str, SystemRule]:
    """Return every kind of system, and the kinds of craft that can attack."""
    return {kind: rule for kind, rule in rules.loadout.items() if rule.fire} | rules.systems
