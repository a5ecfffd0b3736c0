"""The panel that finds a system's fair price, and draws it beside the present one."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

from designer.app.core.context import RequestContext, version_of
from designer.app.core.entrants import USUAL_SEED
from designer.app.workshop.bench import Item, chosen_size, rival_of
from designer.files.tree import plain
from designer.games.game import full_game
from designer.layout.ticks import round_step
from designer.searches.price_questions import at_present_prices, question_of
from designer.searches.pricing import Price, find_price
from designer.searches.rounds import Search
from designer.views import prices

# These change nothing in a battle, so a price that has been found outlasts an edit to them.
_NO_PART_IN_A_BATTLE = ("cost", "name", "symbol", "borrowed-symbol", "label", "text", "about")
_MOST_TICKS = 11


class Scale(NamedTuple):
    """A line of prices. Each place is a share of its length."""

    ticks: list[tuple[int, float]]
    now: float
    fair: float
    low: float
    high: float


def panel(context: RequestContext, item: Item) -> dict[str, Any]:
    """Return the panel's variables. A search runs only while the address has its key."""
    entry = item.entry(chosen_size(context))
    against = rival_of(context, item)
    key = version_of(repr((entry, against, _rules_of_battle(item))).encode())

    def begin() -> Search[Price]:
        question = question_of(prices.starter_for_prices(item.book), entry, against)
        return (yield from find_price(question, USUAL_SEED))

    search = context.state.searches.open(key, begin)
    variables: dict[str, Any] = {
        "search": search,
        "is_running": context.query.get("run") == key and not search.is_finished,
        "price": None,
    }
    if search.answer:
        starter = prices.starter_for_prices(item.book)
        price = replace(search.answer, question=at_present_prices(search.answer.question, starter))
        fair = round(price.fair_cost.value)
        has_own_cost = not full_game(item.book.game).assemblies  # there, a formula rates the ship
        is_unfair = prices.standing(price) in ("too cheap", "too dear")
        variables |= {
            "price": price,
            "words": prices,
            "scale": _scale(price),
            "fair": fair,
            "can_be_set": has_own_cost and is_unfair and search.is_finished,
        }
    return variables


def _rules_of_battle(item: Item) -> object:
    rules = plain(dict(item.book.tree))
    for kind, system in item.book.tree.get("systems", {}).items():
        keys = {
            key: value for key, value in (system or {}).items() if key not in _NO_PART_IN_A_BATTLE
        }
        rules["systems"][kind] = plain(keys)
    return {key: value for key, value in rules.items() if key not in ("name", "colour", "notes")}


def _scale(price: Price) -> Scale:
    now = float(price.question.system.cost)
    fair, low, high = price.fair_cost
    least, most = min(now, low), max(now, high)
    margin = max((most - least) / 3, most / 5, 1)
    step = max(1, round(round_step(most - least + 2 * margin, _MOST_TICKS)))
    first = max(0, math.floor((least - margin) / step) * step)
    last = math.ceil((most + margin) / step) * step

    def place(cost: float) -> float:
        return round((cost - first) / (last - first), 4)

    ticks = [(cost, place(cost)) for cost in range(first, last + 1, step)]
    return Scale(ticks, *map(place, (now, fair, low, high)))
