"""What a game says of its weapons: whether each can fire, and its stages of dice."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic, NamedTuple, cast

from designer.arithmetic import Number
from designer.combat.attack import (
    A,
    Attack,
    D,
    R,
    RolledVolley,
    T,
    Volley,
    W,
    WeaponGroup,
    WeaponStatus,
)
from designer.combat.events import Events
from designer.combat.house_fire import neighbours
from designer.combat.leaps import leaping
from designer.combat.options import Aim, read_word
from designer.combat.passing_on import PassingOn
from designer.combat.rolling import roll_stages
from designer.combat.stages import Stage
from designer.dice.roller import Dice
from designer.fleet.ship import Ship
from designer.rules.house_rules import HouseFire, house_fires_of
from designer.rules.systems import Spec


class MountedWeapon(NamedTuple):
    """A ship's working weapon, aimed at the target that its game's firepower assumes."""

    group: WeaponGroup[Any, Any, Any]
    arcs: Sequence[str]
    reach: Number
    share: Fraction | int = 1  # of its fire that it has left


class WeaponRules(ABC, Generic[D, R, A, W, T]):
    """A game's weapons. The four abstract methods are enough for most games."""

    aim_model: type[Aim]  # what a player can say about an attack
    options: Collection[str] = ()  # the keys of `Firing` and of an order that it has a use for
    sides: Sequence[str] = ()  # that can be struck, the usual one first
    target_dials: Sequence[str] = ()  # the target's dials that are figures of the aim
    flags: Sequence[str] = ()  # the keys of the aim that no record holds, for a form to ask
    # For a form: the arcs, if they are not the compass's, with the bearing of the first's middle.
    arc_layout: tuple[tuple[str, ...], float] | None = None
    sectors: Mapping[str, Sequence[int]] = {}  # that each arc covers, if arcs overlap
    # What has a phase of its own is rolled and applied before the guns that are named with it.
    plays_phases_apart = False
    leaps: PassingOn = leaping(neighbours)  # how a house rule's hits reach the near ships
    range_step: int = 1  # between the ranges that firepower is given for
    has_range_zero = False  # range 0 is a band of its own, and not a part of the first
    assumes: str  # what firepower and survival take for granted

    def ranges_to(self, longest: int, step: int = 1) -> range:
        """Return the ranges to compare weapons at. 0 is one only if it is a band of its own."""
        nearest = 0 if self.has_range_zero else step
        return range(nearest, longest + step, step)

    @cached_property
    def default_aim(self) -> A:
        """The aim of a player who has said nothing about the attack."""
        return cast(A, self.aim_model.model_construct())

    @abstractmethod
    def statuses(self, attack: Attack[D, R, A]) -> list[WeaponStatus]:
        """Return whether each of the firer's weapons can fire, alongside `attack.weapons`."""

    @abstractmethod
    def groups(self, attack: Attack[D, R, A]) -> list[WeaponGroup[R, W, T]]:
        """Return `attack.weapons` as groups, with what the two records say of them."""

    @abstractmethod
    def stages(self, group: WeaponGroup[R, W, T]) -> Sequence[Stage]:
        """Return the stages of dice that a group rolls."""

    @abstractmethod
    def mounted(self, ship: Ship[D, R]) -> Iterable[MountedWeapon]:
        """Return each weapon that counts towards a ship's firepower."""

    # Rolling

    def volleys(self, groups: Sequence[WeaponGroup[R, W, T]]) -> list[Volley[R, W, T]]:
        """Return the volleys of an attack. Override it if one group's dice depend on another's."""
        return [Volley(group, self.stages(group)) for group in groups]

    def roll(self, volley: Volley[R, W, T], dice: Dice, events: Events) -> RolledVolley[R, W, T]:
        """Roll one volley."""
        blows, effects = roll_stages(volley.stages, dice, events)
        return RolledVolley(volley.group, blows, effects)

    def further_volleys(self, rolled: Sequence[RolledVolley[R, W, T]]) -> list[Volley[R, W, T]]:
        """Return the volleys that these set off at other ships."""
        return self.leaps.volleys(rolled)

    def spend_volley(self, attack: Attack[D, R, A], rolled: RolledVolley[R, W, T]) -> None:
        """Record what a volley has cost its firer, such as ammunition, as soon as it is rolled."""

    def spend_attack(
        self,
        attack: Attack[D, R, A],
        groups: Sequence[WeaponGroup[R, W, T]],
        rolled: Sequence[RolledVolley[R, W, T]],
    ) -> None:
        """Record what the whole attack has cost either ship, once all its volleys are rolled."""

    # Odds

    def craft_left(self, aim: T) -> int | None:
        """Return how many craft the target has, if it is a group of them and not a ship."""
        return None

    def nearby_mean(self, volleys: Sequence[Volley[R, W, T]]) -> Fraction | None:
        """Return the mean damage of the further volleys, if any ship is near the target."""
        group = volleys[0].group
        is_alone = not (group.near or getattr(group.aim, "near", ()))
        return None if is_alone else self.leaps.mean(volleys)

    def caveats(self, volleys: Sequence[Volley[R, W, T]]) -> list[str]:
        """Return what the exact odds leave out. Raises HullboxError if they would be wrong."""
        return []

    def left_out(self, ship: Ship[D, R]) -> Iterable[str]:
        """Return the weapons, craft and traits that a ship's firepower does not count."""
        return ()

    # What a player can choose

    def aim_points(self, attack: Attack[D, R, A]) -> list[str]:
        """Return the keys of the target's systems and craft that can be aimed at."""
        return []

    def check_aim_points(self, attack: Attack[D, R, A]) -> None:
        """Raise HullboxError if none of `attack.weapons` can be aimed at something in `at`."""
        return

    def point_defence(self, attack: Attack[D, R, A]) -> list[WeaponStatus]:
        """Return what could defend the target against `attack.weapons`."""
        return []

    def reaches_others(self, attack: Attack[D, R, A]) -> bool:
        """Return whether any of `attack.weapons` can harm ships near the target."""
        return any(self.leap_reach(attack.firer.before, key) for key in attack.weapons)

    def leap_reach(self, ship: Ship[D, R], weapon: str) -> int:
        """Return how far from its target a weapon's hits can leap, or 0 if they do not."""
        rules = self.house_fires(ship, weapon)
        return max((rule.leaps.within for rule in rules if rule.leaps), default=0)

    def house_fires(self, ship: Ship[D, R], weapon: str) -> Sequence[HouseFire]:
        """Return the house rules of the weapon that has this key."""
        return house_fires_of(ship.specs[weapon].rule) if weapon in ship.specs else ()

    def default_arc(self, ship: Ship[D, R]) -> str:
        """Return the arc that is dead ahead."""
        names = ship.compass.names
        return names[0] if names else ""

    def default_side(self, ship: Ship[D, R]) -> str:
        """Return the side that is struck unless a player names another."""
        return self.sides[0] if self.sides else ""

    # A player's words. These are called before an attack is played, and never during it.

    def read_arc(self, typed: str, ship: Ship[D, R]) -> str:
        """Return the firer's arc that a word names."""
        return read_compass_arc("arc", typed, ship) if ship.compass.names else ""

    def read_side(self, typed: str, ship: Ship[D, R]) -> str:
        """Return the target's side that a word names."""
        return read_word("side", typed, {side: side for side in self.sides})

    def read_aim_points(self, typed: Sequence[str], ship: Ship[D, R]) -> list[str]:
        """Return the keys of the target's systems or craft that some words name."""
        return []

    def read_defenders(self, typed: Sequence[str], ship: Ship[D, R]) -> list[str]:
        """Return the keys of the target's point defence that some words name."""
        return []

    def stand_in(self, group: WeaponGroup[R, Spec, A]) -> WeaponGroup[R, W, T]:
        """Return a group that a player has described, in the game's own form."""
        return cast(WeaponGroup[R, W, T], group)


def read_compass_arc(argument: str, typed: str, ship: Ship) -> str:
    """Return the arc of a ship's compass that a word names."""
    names = ship.compass.names
    meanings = {name: name for name in names}
    for word, arc in ship.rules.arc_aliases.items():
        if arc in names:
            meanings[word] = str(arc)
    return read_word(argument, typed, meanings)
