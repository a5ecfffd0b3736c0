"""A Starmada weapon's trait, as words are made for it."""

from collections.abc import Iterator

from designer.games.fire_words import way_words
from designer.games.house_words import RuleWords, outdates_text
from designer.games.starmada.model import MOST_OF_A_FIGURE, GameRules, Trait
from designer.games.ways_of_firing import Way, WeaponWords
from designer.rules.house_rules import HOUSE_KEYS
from designer.rules.rulebook import Rulebook
from designer.text.translation import cached_by_translation, tr


class TraitWords(WeaponWords):
    """No system fires here. House rules go in traits, which any weapon may have."""

    def other_weapons(self, book: Rulebook[GameRules]) -> Iterator[tuple[str, Way]]:
        for name, trait in book.rules.traits.items():
            if trait.is_house_rule:
                yield name, _way(trait)


@cached_by_translation(maxsize=256)  # each card asks
def trait_words(name: str, book: Rulebook[GameRules]) -> str:
    """Return a trait's text, with words for any house rule that the text does not know of."""
    trait = book.rules.traits[name]
    is_untold = outdates_text(book, "traits", name, HOUSE_KEYS)
    made = " ".join(way_words(_way(trait), book.rules)) if is_untold else ""
    return str(RuleWords(tr(trait.text), made))


def _way(trait: Trait) -> Way:
    return Way(trait, {}, most_damage=MOST_OF_A_FIGURE)
