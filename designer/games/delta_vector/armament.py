"""A ship's weapons, worked out once into plain values, and the figures that its systems give."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from designer.fleet.ship import Ship
from designer.fleet.system_totals import own_figures
from designer.games.delta_vector.guns import gun
from designer.games.delta_vector.model import MODULAR, GameRules, ShipDesign, Vessel
from designer.games.delta_vector.rows import weapon_rows
from designer.games.delta_vector.status import chart_of_ship, share_working
from designer.rules.appraisal import Appraisal


class Weapon(NamedTuple):
    """One weapon aboard a ship."""

    key: str
    reach: int
    rows: Sequence[str]  # of the chart, whose effects fall on it
    battery: Hashable  # weapons that share it share their half fire

    def share_of_fire(self, ship: Vessel) -> Fraction | int:
        """Return how much of its fire it has left, by the worst of its rows."""
        shares = [share_working(ship, row) for row in self.rows if ship.damage.on(row)]
        return min(shares, default=1)


def armament(ship: Vessel) -> Sequence[Weapon]:
    """Return a ship's weapons, in the design's order."""
    return _armament(ship.appraisal)


def working_figures(ship: Vessel) -> dict[str, int]:
    """Return the authors' own figures. A system gives its own until its row's last effect."""
    if not ship.rules.own_figures:
        return {}
    out = {weapon.key for weapon in armament(ship) if not weapon.share_of_fire(ship)}
    if ship.design.chart == MODULAR:
        out.update(key for key in ship.specs if not share_working(ship, key))
    return own_figures(ship, out=tuple(sorted(out)))


@lru_cache(maxsize=512)
def _armament(design: Appraisal[ShipDesign, GameRules]) -> list[Weapon]:
    ship = Ship(design)
    row_titles = weapon_rows(ship)
    weapons = []
    for key, spec, _ in design.systems:
        figures = gun(spec, design.rules)
        if not figures:
            continue
        if design.design.chart == MODULAR:
            weapons.append(Weapon(key, figures.reach, rows=[key], battery=spec.name))
        else:
            titles = row_titles.get(spec, "")
            weapons.append(Weapon(key, figures.reach, _rows_titled(titles, ship), battery=titles))
    return weapons


def _rows_titled(titles: str, ship: Vessel) -> list[str]:
    """Return the rows that have these titles, or else the one for all of a ship's weapons."""
    rows = chart_of_ship(ship).rows
    titled = [row.system for row in rows if row.title in titles.split(", ")]
    return titled or [row.system for row in rows if row.system == "weapons"]
