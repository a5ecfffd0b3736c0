"""Attacks and odds as JSON data, and as graphs for the command or an export to draw."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from typing import Any

from designer.analysis.odds import ByRange, Comparison, ShipRating
from designer.battle.log import damage_to
from designer.combat.events import Event
from designer.combat.results import AttackOdds, Tally
from designer.dice.roller import Dice
from designer.fleet.ship import Ship
from designer.text.words import format_value, join_words
from designer.views.report import ship_data

_VISIBLE = Fraction(1, 2000)  # the least chance that gets a bar
_LARGE_PRICE = 5000  # from which figures are given for each 1000 spent, and not each 100


@dataclass(frozen=True)
class Graph:
    """Series of values against the same labels."""

    title: str
    axis: str
    labels: Sequence[str]
    series: Mapping[str, Sequence[float]]
    unit: str = ""
    is_list: bool = False  # the labels are names, each of which needs its own line


@dataclass(frozen=True)
class OddsView:
    """Graphs with their footnotes, and the same figures for a program."""

    graphs: Sequence[Graph]
    notes: Sequence[str]
    data: dict[str, Any]


def tally_data(tally: Tally, dice: Dice) -> dict[str, Any]:
    """Return what one attack did, and the dice that did it, as JSON data."""
    return {
        "damage": tally.damage,
        "pierce": tally.pierce,
        "arc_dice": tally.passed_dice,
        "destroyed": tally.destroyed,
        "lost": tally.lost,
        **_events_and_dice(tally.events, dice),
    }


def result_data(ships: Sequence[Ship], events: Sequence[Event], dice: Dice) -> dict[str, Any]:
    """Return the ships after an action, the damage to each, and the events, as JSON data."""
    return {
        "ships": list(map(ship_data, ships)),
        "damage": {ship.title: damage_to(ship.title, events) for ship in ships},
        "destroyed": [ship.title for ship in ships if ship.destroyed],
        **_events_and_dice(events, dice),
    }


def _events_and_dice(events: Sequence[Event], dice: Dice) -> dict[str, Any]:
    seed = dice.seed if dice.given is None else None
    return {"events": list(map(_event_data, events)), "dice": dice.used, "seed": seed}


def _event_data(event: Event) -> dict[str, Any]:
    return {key: getattr(event, key) for key in ("kind", "text", "ship", "name", "amount", "dice")}


def attack_view(name: str, odds: AttackOdds, held_fire: Sequence[Event] = ()) -> OddsView:
    """Graph one attack's damage, without the tails that are too thin to see."""
    chances = odds.damage.chances()
    likely = [damage for damage, chance in chances.items() if chance >= _VISIBLE] or list(chances)
    span = [damage for damage in chances if likely[0] <= damage <= likely[-1]]
    notes = [event.text for event in held_fire]
    if odds.destroyed is not None:
        notes.append(f"The chance of a kill is {float(100 * odds.destroyed):.3g}%.")
    if odds.nearby_mean is not None:
        notes.append(f"Mean damage to nearby ships: {format_value(odds.nearby_mean)}.")
    hidden = 1 - sum(chances[damage] for damage in span)
    if hidden:
        notes.append(f"Other results together have a chance of {float(100 * hidden):.2g}%.")
    if odds.note:
        notes.append(odds.note)
    graph = Graph(
        title=f"{name}: mean damage {format_value(odds.mean)}",
        axis="Damage",
        labels=list(map(str, span)),
        series={"Chance": [float(100 * chances[damage]) for damage in span]},
        unit="%",
    )
    data = {
        "mean": float(odds.mean),
        "arc_mean": float(odds.nearby_mean or 0),
        "distribution": {str(damage): float(chance) for damage, chance in chances.items()},
        "destroyed": None if odds.destroyed is None else float(odds.destroyed),
        "note": odds.note or None,
    }
    return OddsView([graph], notes, data)


def comparison_view(comparison: Comparison) -> OddsView:
    """Graph ships' firepower and survival, side by side."""
    by_name: dict[str, ShipRating] = {}
    for number, ship in enumerate(comparison.ships, start=1):
        by_name[f"{ship.name} ({number})" if ship.name in by_name else ship.name] = ship
    spend = 1000 if max(ship.cost for ship in comparison.ships) >= _LARGE_PRICE else 100
    graphs = [
        *_firepower_graphs(by_name, comparison.ranges, spend),
        *_survival_graphs(by_name, spend),
    ]
    notes = [comparison.assumes] + [
        f"Left out for {name}: {join_words(ship.left_out, 'and')}."
        for name, ship in by_name.items()
        if ship.left_out
    ]
    return OddsView(graphs, notes, {"designs": list(map(_rating_data, comparison.ships))})


def _rating_data(ship: ShipRating) -> dict[str, Any]:
    best = ship.best_firepower
    return {
        "name": ship.name,
        "cost": ship.cost,
        "firepower": ship.firepower,
        "best_firepower": best,
        "firepower_per_point": {distance: ship.per_point(mean) for distance, mean in best.items()},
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
    distances = list(map(str, ranges))
    arcs = list(dict.fromkeys(chain.from_iterable(ship.firepower for ship in by_name.values())))
    means, for_money, peaks = {}, {}, {}
    for name, ship in by_name.items():
        best = ship.best_firepower.values()
        means[name] = [float(mean) for mean in best]
        for_money[name] = [_per_spend(spend, ship, mean) for mean in best]
        peaks[name] = [_peak(ship.firepower.get(arc, {})) for arc in arcs]
    yield Graph("Mean damage in the best arc", "Range", distances, means)
    yield Graph(f"Mean damage for each {spend} spent", "Range", distances, for_money)
    if len(arcs) > 1:
        yield Graph("Mean damage by arc, at the best range", "Arc", arcs, peaks)


def _survival_graphs(by_name: Mapping[str, ShipRating], spend: int) -> Iterator[Graph]:
    ships = list(by_name.values())
    length = 1 + max(sum(chance >= _VISIBLE for chance in ship.survival) for ship in ships)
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
