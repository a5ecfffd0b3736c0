"""A Starmada weapon's trait, as words are made for it."""

from collections.abc import Iterator
from typing import Any

from designer.arithmetic import Number
from designer.games.fire_words import way_words
from designer.games.house_words import RuleWords, outdates_text
from designer.games.starmada.model import (
    MOST_OF_A_FIGURE,
    GameRules,
    ShipDesign,
    Trait,
    Weapon,
    rule_of,
)
from designer.games.ways_of_firing import Way, WeaponWords
from designer.rules.appraisal import Appraisal
from designer.rules.arithmetic_words import arithmetic_words
from designer.rules.house_rules import HOUSE_KEYS
from designer.rules.layers import Layer
from designer.rules.price_design import variant
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.text.translation import cached_by_translation, tr, tr_each, tr_number


class TraitWords(WeaponWords):
    """No system fires here. House rules go in traits, which any weapon may have."""

    def other_weapons(self, book: Rulebook[GameRules]) -> Iterator[tuple[str, Way]]:
        for name, trait in book.rules.traits.items():
            if trait.is_house_rule:
                yield name, _way(trait)

    def price_notes(self, spec: Spec, book: Rulebook[GameRules]) -> Iterator[str]:
        rule = rule_of(spec)
        if rule.orat.text != "0":
            amount = arithmetic_words(rule.orat, book.rules, spec)
            yield tr("It adds to the offensive rating: {amount}.", amount=amount)
        if rule.drat_plus:
            yield tr("It adds {n} to the defensive rating.", n=tr_number(rule.drat_plus))
        factors = {
            tr("the defensive rating"): rule.drat_times,
            tr("the space of weapons"): rule.weapons_times,
            tr("the engines, for the rating,"): rule.engines_times,
        }
        for figure, factor in factors.items():
            if factor != 1:
                yield _multiplies(figure, factor)

    def other_house_rules(
        self, design: Appraisal[ShipDesign, GameRules]
    ) -> Iterator[tuple[str, Layer, str]]:
        book = design.book
        for name, trait in book.rules.traits.items():
            source = book.house_source("traits", name)
            if source:
                price = _multiplies(tr("a weapon’s space"), trait.factor)
                yield tr(name.capitalize()), source, f"{trait_words(name, book)} {price}".strip()
        sources = [layer for layer in book.layers if layer.node.get("weapons")]
        for name, weapon in book.rules.weapons.items():
            source = book.house_source("weapons", name) or sources[-1]  # a list has no keys
            yield str(weapon.name or name), source, _weapon_words(name, weapon, design)


def _multiplies(figure: str, factor: Number) -> str:
    return tr("It multiplies {figure} by {n}.", figure=figure, n=tr_number(factor))


def _weapon_words(name: str, weapon: Weapon, design: Appraisal[ShipDesign, GameRules]) -> str:
    """Return a weapon's figures, and the space that the ledger gives to one mount of it."""
    figures = (weapon.range or "–", weapon.rof, f"{weapon.acc}+", weapon.imp, weapon.dmg)
    titles = tr_each("Range", "ROF", "ACC", "IMP", "DMG")
    said = [f"{title} {figure}" for title, figure in zip(titles, figures, strict=True)]
    said += tr_each(*weapon.traits)
    if weapon.seeking:
        said.append(tr("seeking"))
    banks = ["ABCDEF"[:count] for count in range(1, 7)]
    armed: Appraisal[Any, Any] | None = design
    for key, value in (
        ("systems", []),
        ("tech", 0),
        ("batteries", [{"use": name, "banks": banks}]),
    ):
        armed = armed and variant(armed, key, value)
    if armed is None:
        return f"{', '.join(said)}."
    weapon_space = design.rules.patterns.weapon
    spaces = [tr_number(line.mass) for line in armed.ledger if weapon_space in line.sources]
    price = tr("The space of one mount with 1 to 6 arcs: {spaces}.", spaces=" / ".join(spaces))
    return f"{', '.join(said)}. {price}"


@cached_by_translation(maxsize=256)  # each card asks
def trait_words(name: str, book: Rulebook[GameRules]) -> str:
    """Return a trait's text, with words for any house rule that the text does not know of."""
    trait = book.rules.traits[name]
    is_untold = outdates_text(book, "traits", name, HOUSE_KEYS)
    made = " ".join(way_words(_way(trait), book.rules)) if is_untold else ""
    return str(RuleWords(tr(trait.text), made))


def _way(trait: Trait) -> Way:
    return Way(trait, {}, most_damage=MOST_OF_A_FIGURE)
