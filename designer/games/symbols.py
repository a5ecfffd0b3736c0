"""A system's symbol and its rule, as its rules file describes them, in any game."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from designer.files.tree import place_of
from designer.findings import input_error
from designer.fleet.ship import Ship
from designer.games.house_words import RuleWords, rule_words
from designer.layout.card import Need, Part, optional
from designer.layout.symbols import Ring, Symbol, form_parts
from designer.layout.text import Paragraph
from designer.rules.model import SystemRule
from designer.rules.systems import Spec
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.translation import tr, tr_each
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
        return Symbol("", tr(spec.title), ring)
    return Symbol(" ".join(map(slug, rule.symbol.split())), size + rule.label, ring)


def kinds_aboard(ships: Iterable[Ship]) -> list[Spec]:
    """Return one system of each kind, in order of first appearance."""
    kinds: dict[tuple[str, str], Spec] = {}
    for design in dict.fromkeys(ship.appraisal for ship in ships):
        for system in design.systems:
            kinds.setdefault((system.spec.kind, system.spec.rule.text), system.spec)
    return list(kinds.values())


class RuleEntry(NamedTuple):
    """A kind of system's rule, for a card or a reference page."""

    spec: Spec
    name: str
    text: str
    is_home_made: bool


def rules_aboard(
    ships: Iterable[Ship], words_of: Callable[[Spec, Ship[Any, Any]], RuleWords] | None = None
) -> list[RuleEntry]:
    """Return the rule of each kind of system, in order of first appearance.

    Where the words that are made for a kind differ by size or options, each has its own entry.
    """
    alike: dict[tuple[str, RuleWords], list[tuple[Spec, Ship]]] = {}
    for ship in {ship.appraisal: ship for ship in ships}.values():
        for spec in dict.fromkeys(ship.specs.values()):
            words = words_of(spec, ship) if words_of else rule_words(spec, ship.appraisal.book)
            alike.setdefault((spec.kind, words), []).append((spec, ship))
    versions = Counter(kind for kind, _ in alike)
    entries = []
    for (kind, words), fitted in alike.items():
        spec, ship = fitted[0]
        name = tr(spec.noun)
        has_figures = words.text and words.text != tr(spec.rule.text)  # filled in, for this size
        if versions[kind] > 1 and (words.made or has_figures):
            name = ", ".join(
                dict.fromkeys(" ".join(tr_each(s.title, *s.chosen)) for s, _ in fitted)
            )
        elif has_figures:
            name = ", ".join(dict.fromkeys(tr(each.title) for each, _ in fitted))
        is_shipped = place_of(spec.rule.text).file in ship.appraisal.book.shipped_files
        entries.append(RuleEntry(spec, name, str(words), bool(words.made) or not is_shipped))
    return entries


def house_rules(ship: Ship) -> list[Part]:
    """Return a paragraph for each system that a player cannot look up in the game's books."""
    parts = [
        Part(Paragraph(entry.text, f"{entry.name}:"), Need.WEAPONS)
        for entry in rules_aboard([ship])
        if entry.text and (entry.is_home_made or entry.spec.rule.on_card)
    ]
    return optional("house-rules", *parts)
