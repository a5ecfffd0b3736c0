"""A system's symbol and its rule, as its rules file describes them, in any game."""

from collections.abc import Callable, Iterable
from typing import Any

from designer.files.tree import place_of
from designer.findings import input_error
from designer.fleet.ship import Ship
from designer.games.house_words import made_words
from designer.layout.card import Need, Part
from designer.layout.symbols import Ring, Symbol, form_parts
from designer.layout.text import Paragraph
from designer.rules.model import SystemRule
from designer.rules.systems import Spec
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted


def check_symbol(rule: SystemRule) -> None:
    """Raise if a system's symbol has a part that cannot be drawn."""
    for part in rule.symbol.split():
        if slug(part) not in form_parts():
            message = (
                f"a symbol has no part called {quoted(part)}. {suggestion(part, form_parts())}"
            )
            raise input_error("bad-symbol", message, place_of(rule.symbol))


def symbol_of(spec: Spec, ring: Ring | None = None, sized: bool = True) -> Symbol:
    """Return a system's symbol, or a box with its name in it if the rules give it none."""
    rule = spec.rule
    check_symbol(rule)
    size = str(spec.size) if sized and spec.name != spec.kind else ""
    if not rule.symbol:
        return Symbol("", spec.title, ring)
    return Symbol(" ".join(map(slug, rule.symbol.split())), size + rule.label, ring)


def kinds_aboard(ships: Iterable[Ship]) -> list[Spec]:
    """Return one system of each kind, in order of first appearance."""
    kinds: dict[tuple[str, str], Spec] = {}
    for design in dict.fromkeys(ship.appraisal for ship in ships):
        for system in design.systems:
            kinds.setdefault((system.spec.kind, system.spec.rule.text), system.spec)
    return list(kinds.values())


def house_rules(ship: Ship, words_for: Callable[[Spec, Any], str] = made_words) -> list[Part]:
    """Return a paragraph for each system that a player cannot look up in the game's books."""
    book = ship.appraisal.book
    shipped = {layer.node.place.file for layer in book.layers if layer.shipped}
    parts = []
    for spec in kinds_aboard([ship]):
        is_wanted = spec.rule.on_card or place_of(spec.rule.text).file not in shipped
        text = words_for(spec, book) or (str(spec.rule.text) if is_wanted else "")
        if text:
            parts.append(Part(Paragraph(text, f"{spec.noun}:"), Need.WEAPONS))
    return parts
