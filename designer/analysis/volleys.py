"""Several of a ship's weapons fired at once.

Their damage is not the sum of each one's. They share the firer's fire controls and power, and
the target's point defence has to be shared among them.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from fractions import Fraction

from designer.analysis.gunnery import FIRER, TARGET, Weapon, damage_by_range, duel
from designer.battle import attacks
from designer.battle.actions import AttackOrder
from designer.combat.choices import Choices
from designer.combat.damage_rules import stages_in
from designer.combat.events import Events
from designer.combat.odds import mean_damage
from designer.combat.rules import combat_of
from designer.findings import HullboxError
from designer.fleet.ship import Ship
from designer.rules import formula_budget

_POINT_BLANK = 1  # the range from which missiles and craft strike, once they have flown there


def weapon_keys(ship: Ship) -> list[str]:
    """Return the keys of all of a ship's weapons and craft, whether or not they can fire."""
    order = AttackOrder(ship=FIRER, target=TARGET, range=_POINT_BLANK)
    attack = attacks.set_up(duel(ship, ship), order, Events(), Choices())
    return [status.key for status in combat_of(ship.game).weapons.statuses(attack)]


def declare_attack(
    ship: Ship, weapons: Sequence[Weapon], target: Ship, arc: str, distance: int
) -> attacks.AnyAttack | None:
    """Return an attack by those of the weapons that can fire, or None if it is not allowed."""
    combat = combat_of(ship.game)
    battle = duel(ship, target)
    firings = {each.key: combat.table.firing(ship, each.key, each.role) for each in weapons}
    order = AttackOrder(ship=FIRER, target=TARGET, range=distance, arc=arc, weapons=firings)
    try:
        attack = attacks.set_up(battle, order, Events(), Choices())
        attacks.choose_weapons(battle, order, attack)
        combat.weapons.groups(attack)  # which refuses weapons that need more power than there is
    except HullboxError:
        return None
    return attack


def _means_alone(ship: Ship, weapons: Sequence[Weapon], target: Ship) -> dict[str, list[Fraction]]:
    """Return each weapon's mean damage by range, working out like weapons only once."""
    by_sort: dict[Hashable, list[Fraction]] = {}
    by_key = {}
    for weapon in weapons:
        # Like groups of craft may differ in strength, and a gun that fires only astern in reach.
        sort = weapon.key if weapon.role.kind == "craft" else (weapon.likeness, weapon.reach)
        if sort not in by_sort:
            by_sort[sort] = damage_by_range(ship, weapon, target)
        by_key[weapon.key] = by_sort[sort]
    return by_key


class Gunner:
    """Works out one ship's mean damage to one enemy, and remembers its answers."""

    def __init__(self, ship: Ship, weapons: Sequence[Weapon], target: Ship) -> None:
        self._ship = ship
        self._target = target
        self._alone = _means_alone(ship, weapons, target)
        self._together: dict[Hashable, Fraction] = {}

    def mean_alone(self, weapon: Weapon, distance: int) -> Fraction:
        """Return one weapon's mean damage. Craft can fly to a target at any range."""
        means = self._alone[weapon.key]
        if weapon.role.kind == "craft":
            return means[_POINT_BLANK]
        return means[distance] if distance < len(means) else Fraction(0)

    def able(self, weapons: Sequence[Weapon], arc: str, distance: int) -> list[Weapon]:
        """Return those of the weapons that bear in an arc and can do harm at a range."""
        bearing = [each for each in weapons if arc in each.arcs or each.role.kind == "craft"]
        return [each for each in bearing if self.mean_alone(each, distance)]

    def mean(self, weapons: Sequence[Weapon], arc: str, distance: int) -> Fraction:
        """Return the mean damage of one turn's fire by these weapons."""
        able = self.able(weapons, arc, distance)
        direct = [each for each in able if each.role.kind == "gun"]
        flying = [each for each in able if each.role.kind != "gun"]
        gunfire = self._best_mean(self._with_controls(direct, distance), arc, distance)
        return gunfire + self._best_mean(flying, arc, _POINT_BLANK)

    def _with_controls(self, weapons: Sequence[Weapon], distance: int) -> list[Weapon]:
        """Give the fire controls to the weapons that do most with them, and drop the others."""
        worth: dict[str, Fraction] = defaultdict(Fraction)
        for weapon in weapons:
            if weapon.role.control is not None:
                worth[weapon.role.control] += self.mean_alone(weapon, distance)
        count = combat_of(self._ship.game).table.controls(self._ship)
        served = sorted(worth, key=worth.__getitem__, reverse=True)[:count]
        return [each for each in weapons if each.role.control in (None, *served)]

    def _best_mean(self, weapons: Sequence[Weapon], arc: str, distance: int) -> Fraction:
        """Fire them all, or only one sort: some weapons fire alone, or take all of the power."""
        sorts: dict[Hashable, list[Weapon]] = defaultdict(list)
        for weapon in weapons:
            sorts[weapon.likeness].append(weapon)
        choices = [weapons, *sorts.values()]
        return max(self._mean_together(choice, arc, distance) for choice in choices)

    def _mean_together(self, weapons: Sequence[Weapon], arc: str, distance: int) -> Fraction:
        if not weapons:
            return Fraction(0)
        # Where no weapon's own damage changes with the range, nor does theirs together.
        question = arc, *((each.key, self.mean_alone(each, distance)) for each in weapons)
        if question not in self._together:
            self._together[question] = self._ask_engine(weapons, arc, distance)
        return self._together[question]

    def _ask_engine(self, weapons: Sequence[Weapon], arc: str, distance: int) -> Fraction:
        rules = combat_of(self._ship.game).weapons
        with formula_budget.fresh_allowance():
            attack = declare_attack(self._ship, weapons, self._target, arc, distance)
            if attack is None:
                return Fraction(0)
            return mean_damage(stages_in(rules.volleys(rules.groups(attack))))
