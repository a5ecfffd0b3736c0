"""Builds a `Game` from a `kind: game` file."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from designer.files.model import one_line
from designer.files.tree import Map, place_in, with_keys
from designer.findings import input_error
from designer.fleet.ship import Ship, ship_of_design
from designer.games.authored import card, checking, construction, starter
from designer.games.authored.keys import design_model
from designer.games.authored.model import GameRules, names_in, title_of
from designer.games.authored.table import AuthoredTable
from designer.games.authored.turn import AuthoredTurn
from designer.games.authored.weapons import reach_in_words, shooting_of
from designer.games.authored.words import AuthoredWords
from designer.games.game import WEAPONS, Game
from designer.rules.layers import Layer
from designer.rules.rulebook import Rulebook, build_rulebook, merge_rules
from designer.text.spelling import key_name, slug
from designer.text.words import with_full_stop

_MOST_SIZES = 1000  # that `fit` will try


def game_of(node: Map) -> Game:
    """Build the game that a file describes. Raise HullboxError with all of the file's faults."""
    rules = merge_rules(GameRules, [with_keys(node, {"currency": None})])[0]

    @cache
    def book() -> Rulebook[Any]:
        return build_rulebook(game, [game.base_rules])

    @cache
    def example_ship() -> Ship[Any, Any]:
        return ship_of_design(starter.starter_design(book()))

    game: Game[Any, Any] = Game(
        name=str(rules.game),
        title=title_of(rules.game, rules.name),
        maker=str(rules.maker),
        folder=Path(__file__).parent,
        source=Layer(node),
        design=design_model(rules, node),
        rules=GameRules,
        check_rules=checking.check_rules,
        survey=construction.survey,
        status=construction.status,
        face=card.face,
        card_parts=card.part_names,
        reference=card.reference,
        compass=rules.compass,
        currency=_currency(node),
        budget=str(rules.budget.unit) if rules.budget else "",
        sizes=_sizes(rules),
        orders=tuple(map(str, rules.orders)),
        combat=replace(
            shooting_of(rules, example_ship).combat(),
            turn=AuthoredTurn(),
            table=AuthoredTable(rules.has_range_zero),
        ),
        reach=lambda spec, _: reach_in_words(example_ship, spec),
        heading=lambda rule: WEAPONS if getattr(rule, "fire", None) else "Systems",
        weapon_words=lambda: AuthoredWords(example_ship),
        own_starter=lambda: starter.starter_text(book()),
        example=example_ship,
        courses=rules.courses,
        course_names=tuple(rules.sides) if rules.has_numbered_facings else (),
    )
    book()  # raises the file's faults now, and not on first use
    return game


def _currency(node: Map) -> str:
    try:
        return str(one_line(node.get("currency") or "points"))
    except ValueError as error:
        message = f"currency {with_full_stop(error)}"
        raise input_error("bad-value", message, place_in(node, "currency")) from None


def _sizes(rules: GameRules) -> tuple[str, list[int | str]] | None:
    """Return the key that sets the budget, and its values from the smallest up."""
    budget_key = construction.budget_key(rules)
    for name, key in rules.keys.items():
        if key_name(name) == budget_key:
            numbers = sorted(key.numbers(most_per_span=_MOST_SIZES))
            return str(budget_key), [*numbers, *map(slug, names_in(key.choices))]
    return None
