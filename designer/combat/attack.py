"""The values that an attack is made of, from its declaration to its rolled dice."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from designer import limits
from designer.arithmetic import Number
from designer.combat.options import DEFAULT_FIRING, Aim, FiguredTarget, Firing
from designer.combat.stages import Blow, Effect, Stage
from designer.combat.wounds import Wounds
from designer.findings import HullboxError, input_error
from designer.fleet.ship import Ship
from designer.rules.design import Design
from designer.rules.model import Rules
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec

D = TypeVar("D", bound=Design, default=Design)
R = TypeVar("R", bound=Rules, default=Rules)
A = TypeVar("A", bound=Aim, default=Aim)
W = TypeVar("W", default=Spec)  # a weapon, as its game holds it
T = TypeVar("T", default=Any)  # what its game needs to know of the target


class WeaponStatus(NamedTuple):
    """Whether one of a ship's weapons or groups of craft can fire in an attack."""

    key: str
    blocked_by: str = ""  # why it cannot, as words that follow its name: "is out of range"
    by_default: bool = True  # it fires unless the player names what does
    fires_in_own_phase: bool = False  # and not with the guns
    modes: Sequence[str] = ()  # its ways of firing, if the player may choose
    amount_key: str = ""  # the key of `Firing` by which it can fire less than it might


@dataclass(kw_only=True, eq=False)
class Attack(Generic[D, R, A]):
    """One ship's attack on another. The ships' records change as it is resolved."""

    firer: Wounds[D, R]
    target: Wounds[D, R]
    range: Number
    aim: A  # only what the player has said of the target; the rest comes from its record
    arc: str = ""  # the firer's, in which the target lies
    side: str = ""  # the target's, which is struck
    at: Sequence[str] = ()  # the keys of the target's systems or craft that are aimed at
    near: Sequence[Wounds[D, R]] = ()
    friends: Collection[str] = ()  # the titles of those of them that are on the firer's side
    defenders: Sequence[str] | None = None  # the target's point defence, if not its usual
    weapons: Mapping[str, Firing] = field(default_factory=dict)  # what fires, by key
    needs_every_status: bool = True  # or else a game may give just those of `weapons`
    # The rest is known only in a battle that keeps turns.
    target_key: str = ""
    target_dials: Mapping[str, int] = field(default_factory=dict)
    fired_earlier: Mapping[str, str] = field(default_factory=dict)  # each with its target's key
    target_fired_earlier: Collection[str] = ()

    def target_with(self, **figures: object) -> Any:
        """Return the aim's target, with these figures for whatever the player has not said."""
        target = self.aim.target
        known: dict[str, Any] = {**self.target_dials, **figures}
        for key in target.model_fields_set - {"figures"}:
            known.pop(key, None)
        if isinstance(target, FiguredTarget):
            known["figures"] = {**known.get("figures", {}), **target.figures}
        known["name"] = self.target.before.title
        return target.model_copy(update=known)

    def aim_with(self, **figures: object) -> A:
        """Return the aim, with its target filled in likewise."""
        return self.aim.model_copy(update={"target": self.target_with(**figures)})

    def like_weapons(self, kind_of: Callable[[str], Hashable]) -> list[list[str]]:
        """Group the keys of the weapons that fire, by `kind_of` and by their `Firing`."""
        groups: dict[Hashable, list[str]] = {}
        for key, firing in self.weapons.items():
            groups.setdefault((kind_of(key), firing), []).append(key)
        return list(groups.values())

    def group(
        self, weapon: W, keys: Sequence[str], aim: T, count: int | None = None
    ) -> "WeaponGroup[R, W, T]":
        """Return some like weapons of the firer as a group. By default, each key is one weapon."""
        return WeaponGroup(
            weapon=weapon,
            count=len(keys) if count is None else count,
            range=self.range,
            book=self.firer.before.appraisal.book,
            aim=aim,
            firing=self.weapons.get(keys[0], DEFAULT_FIRING),
            side=self.side,
            keys=keys,
            firer=self.firer.before,
            target=self.target.ship,
            near=[wounds.before for wounds in self.near],
        )


class WeaponGroup(NamedTuple, Generic[R, W, T]):
    """So many of one weapon, fired at one range, as plain values.

    A weapon that is fired by itself has stand-ins for ships. It has no `firer`, `target` or
    `keys`, and all that is known of its target is in `aim`.
    """

    weapon: W
    count: int  # type: ignore[assignment]  # a field, in place of tuple.count
    range: Number
    book: Rulebook[R]
    aim: T
    firing: Firing = DEFAULT_FIRING
    side: str = ""
    keys: Sequence[str] = ()
    firer: Ship[Any, R] | None = None
    target: Ship[Any, R] | None = None
    near: Sequence[Ship[Any, R]] = ()
    leapt_to: int | None = None  # the place among the near ships of one that a hit has leapt to

    @property
    def rules(self) -> R:
        """The rules that the weapon is fired under."""
        return self.book.rules


class Volley(NamedTuple, Generic[R, W, T]):
    """The stages of dice that a weapon group rolls."""

    group: WeaponGroup[R, W, T]
    stages: Sequence[Stage]


class RolledVolley(NamedTuple, Generic[R, W, T]):
    """What came of a volley's dice."""

    group: WeaponGroup[R, W, T]
    blows: Sequence[Blow]
    effects: Sequence[Effect]

    @property
    def points(self) -> int:
        """The damage of all its blows."""
        return sum(blow.points for blow in self.blows)

    def total(self, kind: Hashable) -> int:
        """Return the sum of its effects of one kind."""
        return sum(effect.amount for effect in self.effects if effect.kind is kind)


def cannot_fire_error(weapon: Spec) -> HullboxError:
    """Return the error for firing something that has no rule for it."""
    problem = f"the rules give {weapon.name} no way to fire."
    return input_error("no-fire-rule", f"{problem} Name a weapon, or give it one with like.")


def require_few_dice(count: int) -> None:
    """Raise HullboxError if an attack would roll too many dice."""
    if count > limits.DICE:
        problem = f"an attack may roll {limits.DICE:,} dice at most."
        raise input_error("too-large", f"{problem} Fire fewer weapons at once.")
