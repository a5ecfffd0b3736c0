"""A quick guess at a class's strength, from exact odds. It only chooses what is worth fighting.

A ship's strength is taken to be its fire times how long it lasts.
"""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from designer.analysis.gunnery import SECTORS, Weapon
from designer.fleet.ship import Ship
from designer.trials.profiles import Profile, profile_key

# The ranges that a ship may hope to fight at, as shares of the enemy's usual reach.
STANCES = {"close": (0, 0.4), "any": (0, 0.9), "far": (0.4, 1.25)}

_SHARE_IN_BEST_ARC = 0.4  # of the time, for which a captain can keep an enemy where it is wanted
# For the rest of the time, an enemy is mostly ahead.
_AHEAD = [0.2 + (1 + math.cos(math.tau * (n + 0.5) / SECTORS)) ** 2 for n in range(SECTORS)]
_SHARE_IF_LIMITED = 0.4  # of its harm, that a weapon which runs out keeps up for a whole battle
_LEAST_HARM = 1e-3


class Rating(NamedTuple):
    """`fire` is the enemy's points that it destroys in a turn, for each stance."""

    fire: dict[str, float]
    endurance: float  # the turns that it lasts under one enemy ship's fire

    def strength(self, stance: str) -> float:
        """Return its fire times its endurance."""
        return self.fire[stance] * self.endurance


class Rater:
    """Rates ships against one enemy."""

    def __init__(self, enemies: Sequence[Ship]) -> None:
        distinct = {profile_key(ship): ship for ship in enemies}
        counts = Counter(map(profile_key, enemies))
        self._enemies = {
            Profile(ship): counts[key] / len(enemies) for key, ship in distinct.items()
        }
        reaches = [max((w.reach for w in each.weapons), default=1) for each in self._enemies]
        self._reach = fmean(reaches)

    def rate(self, ship: Ship) -> Rating:
        """Return a ship's rating."""
        profile = Profile(ship)
        profile.enemies = self._enemies
        armament = profile.armament(ship)
        weapons = [*armament.guns, *armament.markers, *armament.groups]
        fire = {}
        for stance in STANCES:
            values = [self._mean(each, profile.value(each), stance) for each in weapons]
            fire[stance] = _in_arc(weapons, values)
        harm = sum(share * self._harm(each, profile) for each, share in self._enemies.items())
        return Rating(fire, profile.toughness / max(harm, _LEAST_HARM))

    def can_harm(self, ship: Ship) -> bool:
        """Return whether the enemy has any weapon that could harm a ship."""
        target = Profile(ship)
        return any(
            any(each.hoped_damage(w, target)) for each in self._enemies for w in each.weapons
        )

    def _harm(self, enemy: Profile, target: Profile) -> float:
        means = [
            self._mean(each, enemy.hoped_damage(each, target), "any") for each in enemy.weapons
        ]
        return _in_arc(enemy.weapons, means)

    def _mean(self, weapon: Weapon, by_range: Sequence[float], stance: str) -> float:
        """Return a weapon's mean over the ranges of a stance. Craft reach any of them."""
        nearest, farthest = (round(share * self._reach) for share in STANCES[stance])
        mean = sum(by_range[nearest + 1 : farthest + 2]) / (farthest + 1 - nearest)
        if weapon.role.kind == "craft":
            mean = max(by_range)
        runs_out = weapon.role.is_limited or weapon.role.kind == "craft"
        return mean * (_SHARE_IF_LIMITED if runs_out else 1)


def _in_arc(weapons: Sequence[Weapon], amounts: Sequence[float]) -> float:
    """Return the sum of these weapons' amounts, for as much of the time as each bears."""
    by_sector = [0.0] * SECTORS
    for weapon, amount in zip(weapons, amounts, strict=True):
        for sector in range(SECTORS) if weapon.role.kind == "craft" else weapon.sectors:
            by_sector[sector] += amount
    usual = fmean(by_sector, _AHEAD)
    return _SHARE_IN_BEST_ARC * max(by_sector) + (1 - _SHARE_IN_BEST_ARC) * usual
