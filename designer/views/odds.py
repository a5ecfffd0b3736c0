"""Attacks and their odds, as JSON data and as a graph."""

from collections.abc import Sequence
from typing import Any

from designer.battle.log import damage_to
from designer.combat.events import Event
from designer.combat.results import AttackOdds, Tally
from designer.dice.roller import Dice
from designer.fleet.ship import Ship
from designer.text.words import format_value
from designer.views.graphs import VISIBLE, Graph, OddsView
from designer.views.report import ship_data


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
    likely = [damage for damage, chance in chances.items() if chance >= VISIBLE] or list(chances)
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
