"""The parts that show what a rule comes to: damage by range, its part of a card, and symbols."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from designer.app.core import pictures
from designer.app.core.context import RequestContext, View
from designer.app.core.messages import bad_request
from designer.app.workshop.bench import Bench, Item, chosen_item, open_bench, rival_of
from designer.app.workshop.fair_price import tick_step
from designer.findings import HullboxError
from designer.fleet.ship import ship_of_design
from designer.layout.glyphs import bodies, glyphs
from designer.layout.symbols import Symbol
from designer.pack.forces import Force
from designer.reading.dependants import dependants_of
from designer.searches.price_questions import fitting_of, usual_weapon
from designer.searches.proving import ProvingHull, proving_hulls
from designer.text.spelling import slug
from designer.views.ledger import ledger
from designer.views.prices import starter_for_prices

_MOST_RANGE_TICKS, _MOST_DAMAGE_TICKS = 9, 5


class Line(NamedTuple):
    """A weapon's mean damage, as steps on a chart that is 100 wide and 100 high."""

    title: str
    points: str
    means: Sequence[float]  # from range 0


def _requested(context: RequestContext) -> tuple[Bench, Item]:
    bench = open_bench(context)
    item = chosen_item(context, bench)
    if item is None:
        raise bad_request()
    return bench, item


def show_damage(context: RequestContext) -> View:
    """Return a weapon's damage by range beside another's; or what a defence takes off a weapon."""
    bench, item = _requested(context)
    starter = starter_for_prices(bench.book)
    hulls = {hull.title: hull for hull in proving_hulls(starter)}
    weapons = dict(weapon_choices(bench))
    entry = item.entry(context.query_int("size", 0))
    rival = fitting_of(starter, rival_of(context, item) or usual_weapon(starter))
    beside = rival.entry
    weapons.setdefault(beside, rival.title)
    defences = {each.entry(): each.title for each in bench.own_items() if each.is_defence}
    target = context.query.get("target", "")
    hull = hulls.get(target) or next(iter(hulls.values()))
    guards = [target] if target in defences and item.is_weapon else []
    if item.is_weapon:
        series = {item.title: _means(hull, entry, guards)}
        series.setdefault(weapons[beside], _means(hull, beside, guards))
    else:
        series = {"With it": _means(hull, beside, [entry]), "Without": _means(hull, beside, [])}
    targets = {title: title for title in hulls}
    if item.is_weapon:
        targets |= {each: f"A ship with {title.lower()}" for each, title in defences.items()}
    variables = {
        "item": item,
        "weapons": list(weapons.items()),
        "beside": beside,
        "targets": list(targets.items()),
        "target": target,
        **_chart(series),
    }
    return View("parts/workshop-damage.html", variables)


def weapon_choices(bench: Bench) -> Iterator[tuple[str, str]]:
    """Yield the entry and title of each weapon at each size, the file's own first."""
    for item in sorted(bench.every_item(), key=lambda item: not item.is_new):
        if item.is_trait and item.is_new:
            yield item.entry(), item.title
        elif item.is_weapon and item.kind not in bench.book.forbidden:
            yield from ((str(spec), spec.title) for spec in item.specs)


def _means(hull: ProvingHull, weapon: str, defences: Sequence[str]) -> Sequence[float]:
    means = list(hull.damage_by_range(weapon, defences))
    while means and not means[-1]:
        means.pop()
    return means


def _chart(series: Mapping[str, Sequence[float]]) -> dict[str, object]:
    reach = max(map(len, series.values()), default=0)
    if not reach:
        return {"lines": []}
    across = tick_step(reach, _MOST_RANGE_TICKS) if reach < 12 else 6 * tick_step(reach / 6, 8)
    widest = math.ceil(reach / across) * across
    most = max(max(means, default=0) for means in series.values())
    up = tick_step(most * 10, _MOST_DAMAGE_TICKS) / 10
    highest = math.ceil(most / up) * up

    def points(means: Sequence[float]) -> str:
        """A mean holds for all that is beyond the range before it, and up to its own."""
        corners = []
        for distance, mean in enumerate([*means[1:], 0]):
            height = 100 * (1 - mean / highest)
            ends = (distance, distance + 1) if distance < len(means) - 1 else (distance,)
            corners += [f"{100 * end / widest:.2f},{height:.2f}" for end in ends]
        return " ".join(corners)

    return {
        "lines": [Line(title, points(means), means) for title, means in series.items()],
        "ranges": [(each, 100 * each / widest) for each in range(0, widest + 1, across)],
        "amounts": [(n * up, 100 * (1 - n * up / highest)) for n in range(round(highest / up) + 1)],
    }


def show_excerpt(context: RequestContext) -> View:
    """Return what a system adds to a card, as the card itself would print it."""
    bench, item = _requested(context)
    hull = proving_hulls(starter_for_prices(bench.book))[0]
    ship = hull.carrying([item.entry(context.query_int("size", 0))])
    spec = item.spec(context.query_int("size", 0))
    variables = {
        "symbol": pictures.symbol(spec) if spec else None,
        "excerpt": pictures.card_excerpt(ship, beyond=hull.carrying([])),
    }
    return View("parts/workshop-excerpt.html", variables)


def show_symbols(context: RequestContext) -> View:
    """Return each body and each mark, drawn as the system's symbol would be with it."""
    bench, item = _requested(context)
    parts = [slug(part) for part in bench.book.rules.systems[item.kind].symbol.split()]
    body = next((part for part in parts if part in bodies()), "circle")
    marks = [part for part in parts if part not in bodies()]
    forms = {
        "Its shape": {name: " ".join((name, *marks)) for name in bodies()},
        "Its mark": {"none": body} | {name: f"{body} {name}" for name in glyphs()},
    }
    groups = {
        title: [(name, form, pictures.symbol_image(Symbol(form))) for name, form in each.items()]
        for title, each in forms.items()
    }
    variables = {"groups": groups, "now": " ".join(parts), "path": ["systems", item.kind, "symbol"]}
    return View("parts/workshop-symbols.html", variables)


def show_starter(context: RequestContext) -> View:
    """Return the starter design's card and ledger under these rules."""
    design = starter_for_prices(open_bench(context).book)
    ship = ship_of_design(design)
    cards, faults = pictures.card_images(ship, Force([ship]), context.workspace)
    variables = {"design": design, "cards": cards, "faults": faults, "ledger": ledger(design, ())}
    return View("parts/workshop-starter.html", variables)


def show_users(context: RequestContext) -> View:
    """Return how many files use these rules. It is a part, as it takes a search."""
    kinds = []
    with suppress(HullboxError):
        kinds = [each.kind for each in dependants_of(context.file, context.workspace)]
    counts = {"fleet": kinds.count("fleet"), "ship": kinds.count("design")}
    return View("parts/workshop-users.html", {"counts": counts})
