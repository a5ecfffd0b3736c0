"""A design's firepower by arc and range, and how it fares against a rival."""

from collections.abc import Mapping, Sequence
from typing import Any

from designer.analysis.matchups import match_all
from designer.analysis.odds import ByArc, firepower_by_kind, in_best_arc, ranges_of
from designer.analysis.rates_of_fire import Kind, rates_of_fire
from designer.app.core import arc_rings
from designer.app.core.context import RequestContext, View
from designer.app.core.samples import samples
from designer.app.design.screen import current_design
from designer.arithmetic import ceil_div
from designer.combat.rules import combat_of
from designer.fleet.ship import Ship, ship_of_design
from designer.layout.ship.compass import ArcLayout
from designer.views.matchups import matchups_view
from designer.views.rates_of_fire import KIND_WORDS, rate_notes

_MOST_RANGES = 6


def show(context: RequestContext) -> View:
    """Mean damage as a rose and as tables, with what cannot fire in every turn apart."""
    ship = ship_of_design(current_design(context))
    game = ship.game
    ranges = _thinned(ranges_of([ship]))
    distance = next((each for each in ranges if str(each) == context.query.get("range")), ranges[0])
    rates = rates_of_fire(ship)
    by_kind = firepower_by_kind(ship, rates, ranges)
    rivals = [
        *context.index.files("design", game.name),
        *(each for each in samples("design") if each.game == game.name),
    ]
    variables = {
        "ranges": ranges,
        "distance": distance,
        **_main_armament(ship, by_kind, distance),
        "apart": _other_kinds(by_kind),
        "rate_notes": rate_notes("It", [rate for rate in rates if rate.kind in by_kind]),
        "left_out": list(dict.fromkeys(combat_of(game).weapons.left_out(ship))),
        "assumes": combat_of(game).weapons.assumes,
        "rivals": [each for each in rivals if each.file != context.query["file"]],
        **_against_rival(ship, _rival(context, ship)),
    }
    return View("parts/firepower.html", variables)


def _main_armament(ship: Ship, by_kind: Mapping[Kind, ByArc], distance: int) -> dict[str, Any]:
    """Return the rose and the table of the ship's guns; or if it has none, of its next kind."""
    if not by_kind:
        return {"most": 0}
    kind = next(iter(by_kind))
    by_arc = {
        arc: {at: float(mean) for at, mean in means.items()} for arc, means in by_kind[kind].items()
    }
    most = max(mean for means in by_arc.values() for mean in means.values())
    at_range = {arc: means[distance] for arc, means in by_arc.items()}
    names = ship.compass.names
    return {
        "title": KIND_WORDS[kind].title,
        "by_arc": by_arc,
        "most": most,
        "at_range": at_range,
        "petals": arc_rings.petals(ArcLayout.of(ship.compass), at_range, most)
        if len(names) > 1
        else (),
    }


def _other_kinds(by_kind: Mapping[Kind, ByArc]) -> dict[str, Sequence[float]]:
    """Return the damage by range of each kind but the first, by its title."""
    others: dict[str, Sequence[float]] = {}
    for kind in list(by_kind)[1:]:
        others[KIND_WORDS[kind].title] = list(map(float, in_best_arc(by_kind[kind]).values()))
    return others


def _against_rival(ship: Ship, rival: Ship | None) -> dict[str, Any]:
    if rival is None:
        return {"pair": []}
    (matchup,) = match_all([ship], rival)
    return {
        "pair": [matchup.taken, matchup.dealt],  # whose targets are the ship and its rival
        "matchup": matchups_view([matchup]),
        "currency": ship.game.currency,
    }


def _rival(context: RequestContext, ship: Ship) -> Ship | None:
    name = context.query.get("against")
    if not name:
        return None
    designs = context.read(context.checked_path(name)).inputs[0].designs
    return next(
        (ship_of_design(each) for each in designs if each.game.name == ship.game.name), None
    )


def _thinned(ranges: range) -> list[int]:
    """Return few enough of the ranges for a table's columns, evenly spaced."""
    steps = max(ranges, default=0) // ranges.step
    spacing = ranges.step * (ceil_div(steps, _MOST_RANGES) or 1)
    return [distance for distance in ranges if distance % spacing == 0]
