"""A design at ftShipBuilder's prices, a few of which are not the rule book's."""

from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import cast

from designer import games
from designer.files.tree import Map, as_list
from designer.findings import HullboxError
from designer.formats.ftship.names import EDITION, FLEET_BOOK
from designer.games.full_thrust.model import Appraised
from designer.rules.appraisal import Appraisal, Charge
from designer.rules.layers import shipped_layer
from designer.rules.price_design import appraise
from designer.rules.rulebook import Rulebook, build_rulebook
from designer.text.words import format_value, join_words


def at_their_prices(appraisal: Appraisal) -> Appraised:
    """Return a Continuum design as ftShipBuilder prices it."""
    book = _with_their_prices(appraisal.book)
    return cast(Appraised, appraise(appraisal.node, book, appraisal.faction))


@lru_cache(maxsize=8)  # every ship of a fleet has the same rulebook
def _with_their_prices(book: Rulebook) -> Rulebook:
    layer = shipped_layer(Path(__file__).with_suffix(".yaml"))
    return build_rulebook(book.game, [*book.layers, layer])


def is_fleet_book_ship(node: Map, stated: int) -> bool:
    """Return whether a ship adds up to its mass and its price by the Fleet Books alone.

    ftShipBuilder has their least mass for a screen, and so holds their ships at the printed prices.
    """
    if not any("screen" in str(entry) for entry in as_list(node.get("systems"))):
        return False
    try:
        old, new = (appraise(node, shipped_book(name)) for name in (FLEET_BOOK, EDITION))
    except HullboxError:
        return False
    adds_up = old.legal and old.mass == old.survey.limit and old.has_price(stated)
    return adds_up and new.cost != old.cost


@cache
def shipped_book(edition: str) -> Rulebook:
    """Return the rules of one of Full Thrust's editions."""
    game = games.load("full-thrust")
    return build_rulebook(game, [game.base_rules, shipped_layer(game.shipped("edition")[edition])])


def price_differences(ours: Appraisal) -> str:
    """Return a sentence on the items that ftShipBuilder prices otherwise, if there are any."""
    clauses = []
    for own, other in zip(ours.ledger, at_their_prices(ours).ledger, strict=False):
        if not own.is_adjustment and (own.mass, own.cost) != (other.mass, other.cost):
            clauses.append(f"{own.item} is {_price(other)} there, and {_price(own)} in the book")
    if not clauses:
        return ""
    return f"ftShipBuilder departs from the rule book: {join_words(clauses, 'and')}."


def _price(charge: Charge) -> str:
    mass = format_value(Fraction(charge.mass, charge.count))
    cost = format_value(Fraction(charge.cost, charge.count))
    return f"{mass} mass for {cost} points"
