"""Ships side by side: their exact firepower by range and arc, and their chance of survival."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from designer.files.spelling import Number
from designer.findings import unreadable
from designer.fleet.ship import Ship
from designer.play.choices import combat_of

MOST_SHIPS = 40
ALL_ROUND = "all"  # the one arc of a game that has none

ByRange = dict[int, Fraction]


@dataclass(frozen=True)
class Strength:
    """One ship's mean damage in a turn, and how much it can take."""

    name: str
    cost: Number
    firepower: dict[str, ByRange]  # by arc
    survival: list[Fraction]  # the chance of being alive after 0, 1, 2... damage
    left_out: Sequence[str]  # weapons, craft and traits that `firepower` does not count

    @property
    def best_firepower(self) -> ByRange:
        """At each range, the firepower of whichever arc has most."""
        arcs = list(self.firepower.values())
        return {distance: max(arc[distance] for arc in arcs) for distance in arcs[0]}

    @property
    def toughness(self) -> Fraction:
        """The mean damage that it takes to destroy."""
        return sum(self.survival, Fraction(0))

    def per_point(self, amount: Fraction) -> Fraction | None:
        """An amount for each point of its cost, unless it costs nothing."""
        return amount / self.cost if self.cost else None


@dataclass(frozen=True)
class Comparison:
    """Ships of one game at the same ranges, and what the figures take for granted."""

    ships: Sequence[Strength]
    ranges: Sequence[int]
    assumes: str


def compare(ships: Sequence[Ship]) -> Comparison:
    """Undamaged sisters are alike, and are given once, under the name of their design."""
    renamed = (ship if ship.damage.as_data() else replace(ship, name="") for ship in ships)
    distinct = list({(ship.appraisal, ship.name): ship for ship in renamed}.values())
    if not 1 <= len(distinct) <= MOST_SHIPS or len({s.game.name for s in distinct}) > 1:
        message = f"odds compares 1 to {MOST_SHIPS} designs of one game. Name those to compare."
        raise unreadable("bad-option", message)
    ranges, assumes = ranges_of(distinct), combat_of(distinct[0].game).assumes
    return Comparison([strength(ship, ranges) for ship in distinct], ranges, assumes)


def ranges_of(ships: Sequence[Ship]) -> range:
    """The ranges worth comparing these ships at, out to the longest that any of them reaches."""
    combat = combat_of(ships[0].game)
    reach = max((each.reach for ship in ships for each in combat.firepower(ship)), default=1)
    return range(combat.range_step, int(reach) + combat.range_step, combat.range_step)


def strength(ship: Ship, ranges: Sequence[int]) -> Strength:
    """One ship's figures at these ranges."""
    combat = combat_of(ship.game)
    left_out = list(dict.fromkeys(combat.left_out(ship)))
    return Strength(
        ship.title, ship.price, firepower(ship, ranges), combat.survival(ship), left_out
    )


def firepower(ship: Ship, ranges: Sequence[int]) -> dict[str, ByRange]:
    """A ship's mean damage in a turn, by arc and then by range."""
    combat = combat_of(ship.game)
    weapons = combat.firepower(ship)
    arcs = ship.compass.names or sorted({arc for each in weapons for arc in each.arcs})
    means = [{distance: weapon.mean(distance) for distance in ranges} for weapon in weapons]

    def sectors(arcs: Iterable[str]) -> set[Hashable]:
        return {sector for arc in arcs for sector in combat.sectors.get(arc, [arc])}

    def best_in(arc: str, distance: int) -> Fraction:
        """Where arcs overlap, the firepower in whichever part of this one has most."""
        totals = dict.fromkeys(sectors([arc]), Fraction(0))
        for bearings, mean in zip(covered, means, strict=True):
            for sector in bearings & totals.keys():
                totals[sector] += mean[distance]
        return max(totals.values())

    covered = [sectors(weapon.arcs if arcs else [ALL_ROUND]) for weapon in weapons]
    return {arc: {d: best_in(arc, d) for d in ranges} for arc in arcs or [ALL_ROUND]}
