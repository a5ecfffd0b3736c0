"""A design's firepower by arc and range, and how it compares with another's."""

from designer.analysis.odds import firepower, ranges_of, rate_ship
from designer.app.core import arc_rings
from designer.app.core.context import RequestContext, View
from designer.app.core.samples import samples
from designer.app.design.screen import current_design
from designer.arithmetic import ceil_div
from designer.combat.rules import combat_of
from designer.fleet.ship import Ship, ship_of_design
from designer.layout.ship.compass import ArcLayout

_MOST_RANGES = 6


def show(context: RequestContext) -> View:
    """Mean damage at one range as a rose, and at all of them as a table."""
    ship = ship_of_design(current_design(context))
    game, other = ship.game, _other(context, ship)
    every = list(ranges_of([ship, other] if other else [ship]))
    step = ceil_div(len(every), _MOST_RANGES) or 1
    ranges = every[step - 1 :: step] or every
    by_arc = {
        arc: {at: float(mean) for at, mean in means.items()}
        for arc, means in firepower(ship, ranges).items()
    }
    distance = next((each for each in ranges if str(each) == context.query.get("range")), ranges[0])
    most = max(mean for means in by_arc.values() for mean in means.values())
    at_range = {arc: means[distance] for arc, means in by_arc.items()}
    names = ship.compass.names
    rivals = [
        *context.index.files("design", game.name),
        *(each for each in samples("design") if each.game == game.name),
    ]
    variables = {
        "ranges": ranges,
        "distance": distance,
        "by_arc": by_arc,
        "most": most,
        "at_range": at_range,
        "petals": arc_rings.petals(ArcLayout(names), at_range, most) if len(names) > 1 else (),
        "left_out": list(dict.fromkeys(combat_of(game).weapons.left_out(ship))),
        "assumes": combat_of(game).weapons.assumes,
        "rivals": [each for each in rivals if each.file != context.query["file"]],
        "pair": [rate_ship(each, ranges) for each in (ship, other)] if other else [],
        "currency": game.currency,
    }
    return View("parts/firepower.html", variables)


def _other(context: RequestContext, ship: Ship) -> Ship | None:
    if not (name := context.query.get("against")):
        return None
    designs = context.read(context.checked_path(name)).inputs[0].designs
    return next(
        (ship_of_design(each) for each in designs if each.game.name == ship.game.name), None
    )
