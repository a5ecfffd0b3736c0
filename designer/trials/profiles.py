"""What captains know of each class in a trial: its exact odds, as tables that are quick to read.

A `value` is damage in terms of price: a point of damage is worth its target's price, divided by
the damage that it takes to destroy.
"""

import operator
from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cached_property

from designer.analysis import gunnery
from designer.analysis.gunnery import SECTORS, Weapon
from designer.combat.rules import combat_of
from designer.dice.enumeration import TooMuchWorkError
from designer.fleet.damage import UNHURT
from designer.fleet.ship import Ship
from designer.rules import formula_budget

ByRange = Sequence[float]

_LIMITED_SHARE = 0.5  # of its value that a weapon which runs out has, when a ship manoeuvres


class Profile:
    """A class with one loadout, on one side."""

    def __init__(self, ship: Ship) -> None:
        self.ship = ship.with_damage(UNHURT)
        self.price = max(float(ship.price), 1.0)
        self.weapons = gunnery.weapons_of(self.ship)
        self.toughness = _toughness(self.ship)
        self.enemies: dict[Profile, float] = {}  # each with its share of the enemy's points
        self._damage: dict[tuple[Hashable, Profile, str], ByRange] = {}
        self._values: dict[Hashable, ByRange] = {}
        self._defences: dict[tuple[Hashable, Profile], dict[str, bool]] = {}
        self._prey: dict[Hashable, bool] = {}
        self._armaments: dict[tuple[str, ...], Armament] = {}

    def damage(self, weapon: Weapon, target: "Profile", side: str = "") -> ByRange:
        """Return a weapon's mean damage to one side of a class, from range 0 to its reach."""
        question = weapon.likeness, target, side
        if question not in self._damage:
            means = gunnery.damage_by_range(self.ship, weapon, target.ship, side)
            self._damage[question] = list(map(float, means))
        return self._damage[question]

    def hoped_damage(self, weapon: Weapon, target: "Profile") -> ByRange:
        """Return its damage to a class's bow; or if that is none, to the first side it can harm."""
        sides = ("", *combat_of(self.ship.game).weapons.sides)
        by_side = (self.damage(weapon, target, side) for side in sides)
        return next(filter(any, by_side), self.damage(weapon, target))

    def can_hunt(self, group: Weapon, enemy: "Profile", prey: Weapon) -> bool:
        """Return whether one of its groups can attack one of an enemy's."""
        question = group.likeness, prey.likeness
        if question not in self._prey:
            self._prey[question] = gunnery.can_attack_group(self.ship, group, enemy.ship, prey.key)
        return self._prey[question]

    def value(self, weapon: Weapon) -> ByRange:
        """Return a weapon's mean value against the enemy's classes, by range."""
        if weapon.likeness not in self._values:
            values = [0.0] * (weapon.reach + 1)
            for enemy, share in self.enemies.items():
                worth = share * enemy.price / enemy.toughness
                for distance, mean in enumerate(self.hoped_damage(weapon, enemy)):
                    values[distance] += worth * mean
            self._values[weapon.likeness] = values
        return self._values[weapon.likeness]

    def defences(self, weapon: Weapon, target: "Profile") -> dict[str, bool]:
        """Return what a class could meet a weapon with, and whether each usually would."""
        if (weapon.likeness, target) not in self._defences:
            found = gunnery.defences_against(self.ship, weapon, target.ship)
            self._defences[weapon.likeness, target] = found
        return self._defences[weapon.likeness, target]

    def armament(self, ship: Ship) -> "Armament":
        """Return the weapons that a ship of this class can still use."""
        rules = combat_of(ship.game).table
        has_controls = rules.controls(ship) > 0
        ready = []
        for weapon in self.weapons:
            if (has_controls or weapon.role.control is None) and rules.is_ready(ship, weapon.key):
                ready.append(weapon)
        keys = tuple(weapon.key for weapon in ready)
        if keys not in self._armaments:
            self._armaments[keys] = Armament(self, ready)
        return self._armaments[keys]


class Armament:
    """Some of a class's weapons, with their value by sector and range."""

    def __init__(self, profile: Profile, weapons: Sequence[Weapon]) -> None:
        self._profile = profile
        self.guns = [weapon for weapon in weapons if weapon.role.kind == "gun"]
        self.markers = [weapon for weapon in weapons if weapon.role.kind == "marker"]
        self.groups = [weapon for weapon in weapons if weapon.role.kind == "craft"]
        self.gun_reach = max((gun.reach for gun in self.guns), default=0)
        self._facing: dict[tuple[int, int], Sequence[float]] = {}

    @cached_property
    def craft_value(self) -> float:
        """What its craft do in a turn, at any range."""
        return sum(max(self._profile.value(group)) for group in self.groups)

    @cached_property
    def values(self) -> Sequence[ByRange]:
        """The value of its fire, by sector and then by range.

        It is blurred, since an enemy is seldom just where it was expected. So a captain prefers
        the middle of an arc or a band to its edge.
        """
        weapons = [*self.guns, *self.markers]
        length = max((weapon.reach for weapon in weapons), default=0) + 1
        by_weapons: dict[tuple[int, ...], ByRange] = {}
        sharp = []
        for sector in range(SECTORS):
            bearing = tuple(n for n, weapon in enumerate(weapons) if sector in weapon.sectors)
            if bearing not in by_weapons:
                by_weapons[bearing] = _blurred(self._total([weapons[n] for n in bearing], length))
            sharp.append(by_weapons[bearing])
        return [_between(sharp[n - 1], sharp[n], sharp[(n + 1) % SECTORS]) for n in range(SECTORS)]

    def _total(self, weapons: Sequence[Weapon], length: int) -> list[float]:
        total = [0.0] * length
        alike = {weapon.likeness: weapon for weapon in weapons}
        for likeness, count in Counter(weapon.likeness for weapon in weapons).items():
            weapon = alike[likeness]
            share = count * (_LIMITED_SHARE if weapon.role.is_limited else 1)
            for distance, value in enumerate(self._profile.value(weapon)):
                total[distance] += share * value
        return total

    @cached_property
    def best(self) -> ByRange:
        """The value of its fire at each range, in whichever sector has most."""
        return list(map(max, *self.values))

    @cached_property
    def peak(self) -> float:
        """The value of its fire at its best range and bearing."""
        return max(self.best)

    def facing(self, distance: int, swing: int) -> Sequence[float]:
        """Return, for a target in each sector, the share of its best fire that could bear.

        The ship may first turn by `swing` sectors. Beyond that, a nearer arc is still the better.
        """
        distance = min(distance, len(self.best) - 1)
        if (distance, swing) not in self._facing:
            most = self.best[distance] or 1
            shares = [by_range[distance] / most for by_range in self.values]
            turns = range(-SECTORS // 2, SECTORS // 2)
            costs = [0.01 * abs(turn) + 0.1 * max(0, abs(turn) - swing) for turn in turns]
            twice_round = shares[SECTORS // 2 :] + shares + shares
            self._facing[distance, swing] = [
                max(map(operator.sub, twice_round[sector : sector + SECTORS], costs))
                for sector in range(SECTORS)
            ]
        return self._facing[distance, swing]


def profile_key(ship: Ship) -> Hashable:
    """Return what ships have in common if they share a profile."""
    return ship.appraisal, tuple(str(spec) for _, spec, _ in ship.loadout)


def profiles_of(sides: Sequence[Sequence[Ship]]) -> list[dict[Hashable, Profile]]:
    """Return each of two sides' profiles, by `profile_key`."""
    profiles: list[dict[Hashable, Profile]] = []
    for ships in sides:
        distinct = {profile_key(ship): ship for ship in ships}
        profiles.append({key: Profile(ship) for key, ship in distinct.items()})
    for own, other, ships in zip(profiles, reversed(profiles), reversed(sides), strict=True):
        counts = Counter(other[profile_key(ship)] for ship in ships)
        points = sum(profile.price * count for profile, count in counts.items())
        for profile in own.values():
            profile.enemies = {each: each.price * n / points for each, n in counts.items()}
    return profiles


def vital_boxes(ship: Ship) -> tuple[int, int]:
    """Return the boxes that are left on the tracks that a ship lives by, and all that they have."""
    tracks = ship.appraisal.survey.tracks
    names = [name for name in combat_of(ship.game).turn.health_tracks(ship) if name in tracks]
    boxes = sum(tracks[name].boxes for name in names)
    return boxes - sum(map(ship.damage.on, names)), boxes


def _toughness(ship: Ship) -> float:
    combat = combat_of(ship.game)
    try:
        with formula_budget.fresh_allowance():
            return float(sum(combat.damage.survival(ship, combat.weapons.default_side(ship))))
    except TooMuchWorkError:
        return max(1, vital_boxes(ship)[1])


def _blurred(values: Sequence[float]) -> list[float]:
    """Return each value mixed with its neighbours'. The list grows, to let the last fade away."""
    spread = max(1, len(values) // 12)
    padded = [values[0]] * spread + list(values) + [0.0] * (2 * spread)
    return _between(padded[: -2 * spread], padded[spread:-spread], padded[2 * spread :], 0.2)


def _between(before: ByRange, own: ByRange, after: ByRange, share: float = 0.25) -> list[float]:
    if before is own is after:
        return list(own)
    triples = zip(before, own, after, strict=True)
    return [share * (a + c) + (1 - 2 * share) * b for a, b, c in triples]
