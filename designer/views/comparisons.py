"""Ships side by side, with no enemy, as graphs and as JSON data."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import chain
from typing import Any

from designer.analysis.odds import ByRange, Comparison, ShipRating, in_best_arc
from designer.analysis.rates_of_fire import KINDS, Kind
from designer.text.words import join_words
from designer.views.graphs import VISIBLE, Graph, OddsView, distinct_names
from designer.views.rates_of_fire import KIND_WORDS, rate_data, rate_notes

_LARGE_PRICE = 5000  # from which figures are given for each 1000 spent, and not each 100


def comparison_view(comparison: Comparison, advice: str) -> OddsView:
    """Graph ships' firepower and survival, side by side. `advice` says how to count defences."""
    names = distinct_names(ship.name for ship in comparison.ships)
    by_name = dict(zip(names, comparison.ships, strict=True))
    spend = 1000 if max(ship.cost for ship in comparison.ships) >= _LARGE_PRICE else 100
    graphs = [
        *_firepower_graphs(by_name, comparison.ranges, spend),
        *_survival_graphs(by_name, spend),
    ]
    notes = [comparison.assumes]
    for name, ship in by_name.items():
        counted = [rate for rate in ship.rates if rate.kind in ship.by_kind]
        notes += rate_notes(name, counted)
        if ship.left_out:
            notes.append(f"Left out for {name}: {join_words(ship.left_out, 'and')}.")
    notes.append(advice)
    return OddsView(graphs, notes, {"designs": list(map(_rating_data, comparison.ships))})


def _rating_data(ship: ShipRating) -> dict[str, Any]:
    best = ship.best_firepower
    return {
        "name": ship.name,
        "cost": ship.cost,
        "firepower": ship.firepower,
        "best_firepower": best,
        "firepower_per_point": {distance: ship.per_point(mean) for distance, mean in best.items()},
        "firepower_by_kind": ship.by_kind,
        "best_firepower_by_kind": {kind: in_best_arc(arcs) for kind, arcs in ship.by_kind.items()},
        "weapons": list(map(rate_data, ship.rates)),
        "survival": ship.survival,
        "mean_damage_to_destroy": ship.toughness,
        "toughness_per_point": ship.per_point(ship.toughness),
        "left_out": list(ship.left_out),
    }


def _per_spend(spend: int, ship: ShipRating, amount: Fraction) -> float:
    return float(spend * (ship.per_point(amount) or 0))


def _peak(by_range: ByRange) -> float:
    return float(max(by_range.values(), default=0))


def _firepower_graphs(
    by_name: Mapping[str, ShipRating], ranges: Sequence[int], spend: int
) -> Iterator[Graph]:
    for kind in KINDS:
        armed = {name: ship for name, ship in by_name.items() if kind in ship.by_kind}
        if armed:
            yield from _graphs_of_kind(kind, armed, ranges, spend)


def _graphs_of_kind(
    kind: Kind, by_name: Mapping[str, ShipRating], ranges: Sequence[int], spend: int
) -> Iterator[Graph]:
    distances = list(map(str, ranges))
    all_arcs = chain.from_iterable(ship.by_kind[kind] for ship in by_name.values())
    arcs = list(dict.fromkeys(all_arcs))
    means, for_money, peaks = {}, {}, {}
    for name, ship in by_name.items():
        by_arc = ship.by_kind[kind]
        best = in_best_arc(by_arc).values()
        means[name] = [float(mean) for mean in best]
        for_money[name] = [_per_spend(spend, ship, mean) for mean in best]
        peaks[name] = [_peak(by_arc.get(arc, {})) for arc in arcs]
    title = KIND_WORDS[kind].title
    yield Graph(f"{title}, in the best arc", "Range", distances, means)
    yield Graph(f"{title}, for each {spend} spent", "Range", distances, for_money)
    if len(arcs) > 1:
        yield Graph(f"{title}, at the best range", "Arc", arcs, peaks)


def _survival_graphs(by_name: Mapping[str, ShipRating], spend: int) -> Iterator[Graph]:
    ships = list(by_name.values())
    length = 1 + max(sum(chance >= VISIBLE for chance in ship.survival) for ship in ships)
    curves = {}
    for name, ship in by_name.items():
        curve = [float(100 * chance) for chance in ship.survival[:length]]
        curves[name] = curve + [0] * (length - len(curve))
    yield Graph("Chance of still being alive", "Damage", list(map(str, range(length))), curves, "%")
    title = "Mean damage to destroy"
    toughness = [float(ship.toughness) for ship in ships]
    yield Graph(title, "Design", list(by_name), {"": toughness}, is_list=True)
    for_money = [_per_spend(spend, ship, ship.toughness) for ship in ships]
    yield Graph(
        f"{title}, for each {spend} spent", "Design", list(by_name), {"": for_money}, is_list=True
    )
