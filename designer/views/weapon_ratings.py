"""Weapons side by side, as tables, graphs and JSON data."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from designer.analysis.odds import ByRange
from designer.analysis.weapon_ratings import WeaponRating
from designer.arithmetic import Number
from designer.text.words import format_value, join_words, plural
from designer.views.graphs import (
    FigureTable,
    OddsView,
    distinct_names,
    figure,
    graph_by_range,
    rows_by_band,
)
from designer.views.rates_of_fire import describe_rate


def weapons_view(weapons: Sequence[WeaponRating]) -> OddsView:
    """Show each weapon's mean damage by range, and that for its cost and its mass."""
    by_name = dict(zip(distinct_names(map(_label, weapons)), weapons, strict=True))
    nearest = 0 if any(0 in each.means for each in weapons) else 1
    ranges = range(nearest, max(max(each.means, default=1) for each in weapons) + 1)
    plain, for_cost, for_mass = {}, {}, {}
    for name, weapon in by_name.items():
        plain[name] = _divided(weapon, 1, ranges)
        if weapon.cost:
            for_cost[name] = _divided(weapon, weapon.cost, ranges)
        if weapon.mass:
            for_mass[name] = _divided(weapon, weapon.mass, ranges)
    graphs, tables = [], []
    for title, series in (
        ("Mean damage of one firing", plain),
        ("For each point of cost", for_cost),
        ("For each point of mass", for_mass),
    ):
        if series:
            graphs.append(graph_by_range(title, ranges, series))
            tables.append(_table(title, series, ranges))
    data = {"weapons": [_weapon_data(weapon, ranges) for weapon in weapons]}
    return OddsView(graphs, _notes(weapons), data, tables)


def _label(weapon: WeaponRating) -> str:
    """Return a weapon's name, with a warning if it cannot fire in every turn."""
    if weapon.rate and weapon.rate.kind != "guns":
        return f"{weapon.name} ({weapon.rate.kind})"
    return weapon.name


def _divided(weapon: WeaponRating, price: Number, ranges: Sequence[int]) -> ByRange:
    return {distance: weapon.means.get(distance, Fraction(0)) / price for distance in ranges}


def _places_for(series: Mapping[str, ByRange]) -> int:
    """Return enough decimal places to show three digits of the largest figure."""
    largest = max(max(means.values()) for means in series.values())
    places = 2
    while 0 < largest * 10**places < 100:
        places += 1
    return places


def _table(title: str, series: Mapping[str, ByRange], ranges: Sequence[int]) -> FigureTable:
    places = _places_for(series)

    def cells_at(distance: int) -> list[str]:
        return [figure(means[distance], places) for means in series.values()]

    return FigureTable(title, ["Range", *series], rows_by_band(ranges, cells_at))


def _notes(weapons: Sequence[WeaponRating]) -> list[str]:
    notes = []
    for weapon in weapons:
        prices = {"cost": weapon.cost, "mass": weapon.mass}
        facts = [f"{word} {format_value(price)}" for word, price in prices.items() if price]
        if not facts:
            facts.append("no price apart from a ship")
        elif weapon.arcs:
            facts.append(f"with {plural(len(weapon.arcs), 'arc')}")
        if weapon.rate:
            facts.append(describe_rate(weapon.rate))
        notes.append(f"{weapon.name}: {', '.join(facts)}.")
    unknown = [weapon.name for weapon in weapons if not weapon.rate]
    if unknown:
        notes.append(f"The rate of fire of {join_words(unknown, 'and')} depends on the ship.")
    return notes


def _weapon_data(weapon: WeaponRating, ranges: Sequence[int]) -> dict[str, Any]:
    rate = weapon.rate
    return {
        "name": weapon.name,
        "cost": weapon.cost,
        "mass": weapon.mass,
        "arcs": list(weapon.arcs),
        "kind": rate.kind if rate else None,
        "shots": rate.shots if rate else None,
        "fires_every": rate.fires_every if rate else None,
        "mean": _divided(weapon, 1, ranges),
        "mean_per_point": _divided(weapon, weapon.cost, ranges) if weapon.cost else None,
        "mean_per_mass": _divided(weapon, weapon.mass, ranges) if weapon.mass else None,
    }
