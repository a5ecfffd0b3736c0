"""Ships side by side: their exact firepower by range and arc, and their chance of survival."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from designer.analysis.rates_of_fire import KINDS, Kind, RateOfFire, rates_of_fire
from designer.analysis.volleys import weapon_keys
from designer.arithmetic import Number
from designer.combat.engine import mean_at_range
from designer.combat.rules import combat_of
from designer.findings import input_error
from designer.fleet.ship import Ship

MOST_SHIPS = 40
ALL_ROUND = "all"  # the one arc of a game that has none

ByRange = dict[int, Fraction]
ByArc = dict[str, ByRange]


@dataclass(frozen=True)
class ShipRating:
    """One ship's mean damage in a turn, and how much it can take."""

    name: str
    cost: Number
    firepower: ByArc  # of every weapon at once, however seldom it can fire
    by_kind: Mapping[Kind, ByArc]  # the same, with each kind of weapon apart
    rates: Sequence[RateOfFire]
    survival: list[Fraction]  # the chance of being alive after 0, 1, 2... damage
    left_out: Sequence[str]  # weapons, craft and traits that `firepower` does not count

    @property
    def best_firepower(self) -> ByRange:
        """At each range, the firepower of whichever arc has most."""
        return in_best_arc(self.firepower)

    @property
    def toughness(self) -> Fraction:
        """The mean damage that it takes to destroy."""
        return sum(self.survival, Fraction(0))

    def per_point(self, amount: Fraction) -> Fraction | None:
        """Return an amount divided by the ship's cost, or None if it costs nothing."""
        return amount / self.cost if self.cost else None


@dataclass(frozen=True)
class Comparison:
    """Ships of one game at the same ranges, and what the figures take for granted."""

    ships: Sequence[ShipRating]
    ranges: Sequence[int]
    assumes: str


def compare(ships: Sequence[Ship]) -> Comparison:
    """Rate ships of one game."""
    distinct = distinct_ships(ships)
    ranges, assumes = ranges_of(distinct), combat_of(distinct[0].game).weapons.assumes
    return Comparison([rate_ship(ship, ranges) for ship in distinct], ranges, assumes)


def distinct_ships(ships: Sequence[Ship]) -> list[Ship]:
    """Return the ships to compare. Undamaged ships of a class appear once, under its name."""
    renamed = (ship if ship.damage.as_data() else replace(ship, name="") for ship in ships)
    distinct = list({(ship.appraisal, ship.name): ship for ship in renamed}.values())
    if not 1 <= len(distinct) <= MOST_SHIPS or len({ship.game.name for ship in distinct}) > 1:
        message = f"odds compares 1 to {MOST_SHIPS} designs of one game. Name those to compare."
        raise input_error("bad-option", message)
    return distinct


def ranges_of(ships: Sequence[Ship]) -> range:
    """Return the ranges worth comparing these ships at, out to the longest that any reaches."""
    rules = combat_of(ships[0].game).weapons
    reaches = []
    for ship in ships:
        reaches += [weapon.reach for weapon in rules.mounted(ship)]
    return rules.ranges_to(int(max(reaches, default=1)), rules.range_step)


def rate_ship(ship: Ship, ranges: Sequence[int]) -> ShipRating:
    """Return one ship's figures at these ranges."""
    rates = rates_of_fire(ship)
    return ShipRating(
        name=ship.title,
        cost=ship.price,
        firepower=firepower(ship, ranges),
        by_kind=firepower_by_kind(ship, rates, ranges),
        rates=rates,
        survival=survival_of(ship),
        left_out=list(dict.fromkeys(combat_of(ship.game).weapons.left_out(ship))),
    )


def survival_of(ship: Ship) -> list[Fraction]:
    """Return a ship's chance of being alive after 0, 1, 2... damage to its usual side."""
    combat = combat_of(ship.game)
    return combat.damage.survival(ship, combat.weapons.default_side(ship))


def in_best_arc(by_arc: ByArc) -> ByRange:
    """Return, at each range, the damage of whichever arc has most."""
    arcs = list(by_arc.values())
    return {distance: max(arc[distance] for arc in arcs) for distance in arcs[0]}


def firepower_by_kind(
    ship: Ship, rates: Sequence[RateOfFire], ranges: Sequence[int]
) -> dict[Kind, ByArc]:
    """Return the firepower of each kind of weapon that has any: that of a ship with no others."""
    all_keys = weapon_keys(ship)
    by_kind = {}
    for kind in KINDS:
        own_keys = {rate.weapon.key for rate in rates if rate.kind == kind}
        if not own_keys:
            continue
        others = [key for key in all_keys if key not in own_keys]
        by_arc = firepower(_without(ship, others), ranges)
        if any(in_best_arc(by_arc).values()):
            by_kind[kind] = by_arc
    return by_kind


def _without(ship: Ship, keys: Collection[str]) -> Ship:
    """Return a ship with these weapons knocked out."""
    working = [key for key in keys if not ship.lost(key)]
    if not working:
        return ship
    return ship.with_damage(replace(ship.damage, out=(*ship.damage.out, *working)))


def firepower(ship: Ship, ranges: Sequence[int]) -> ByArc:
    """Return a ship's mean damage in a turn, by arc and then by range.

    Where arcs overlap, an arc's figure is that of whichever of its sectors has most.
    """
    combat = combat_of(ship.game)
    weapons = list(combat.weapons.mounted(ship))
    arcs = ship.compass.names or sorted(set().union(*(weapon.arcs for weapon in weapons)))

    def sectors_of(arc: str) -> Sequence[Hashable]:
        return combat.weapons.sectors.get(arc, [arc])

    totals: dict[tuple[Hashable, int], Fraction] = defaultdict(Fraction)  # by sector and range
    for weapon in weapons:
        sectors = set().union(*map(sectors_of, weapon.arcs if arcs else [ALL_ROUND]))
        for distance in ranges:
            mean = weapon.share * mean_at_range(weapon.group, distance)
            for sector in sectors:
                totals[sector, distance] += mean

    def best_in(arc: str, distance: int) -> Fraction:
        return max(totals[sector, distance] for sector in sectors_of(arc))

    by_arc = {}
    for arc in arcs or [ALL_ROUND]:
        by_arc[arc] = {distance: best_in(arc, distance) for distance in ranges}
    return by_arc
