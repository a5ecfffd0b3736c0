"""A system's rule in words: its text as far as that still holds, and words made for the rest."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from designer.games.figure_words import gives_words
from designer.games.fire_words import way_words
from designer.games.game import full_game
from designer.games.ways_of_firing import WeaponWords
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.text.translation import cached_by_translation


class RuleWords(NamedTuple):
    """What is kept of a rule's text, and the words that are made to go after it."""

    text: str
    made: str = ""

    def __str__(self) -> str:
        return f"{self.text} {self.made}".strip()


@cached_by_translation(maxsize=1024)  # each card asks of each of its systems
def rule_words(spec: Spec, book: Rulebook[Any]) -> RuleWords:
    """Return the words for any system's rule."""
    return rule_words_by(full_game(book.game).weapon_words(), spec, book)


def rule_words_by(weapons: WeaponWords, spec: Spec, book: Rulebook[Any]) -> RuleWords:
    """Return them, given a description of the weapons other than the game's usual one."""
    entry = "loadout" if book.rules.loadout.get(spec.kind) is spec.rule else "systems", spec.kind
    if not outdates_text(book, *entry, weapons.all_keys):
        return RuleWords(weapons.text(spec))
    fires_anew = outdates_text(book, *entry, weapons.keys)
    said: list[str] = []
    for way in weapons.ways(spec, book):
        if fires_anew or way.rule.is_house_rule:
            said += way_words(way, book.rules, weapons.usual_hit)
    said += gives_words(spec, book)
    return RuleWords("" if fires_anew else weapons.text(spec), " ".join(said))


def outdates_text(book: Rulebook[Any], section: str, name: str, keys: Iterable[str]) -> bool:
    """Return whether a home-made file has set any of an entry's keys since its text was written."""
    changed = book.house_layer(section, name, keys)
    written = book.layer_of(section, name, "text")
    return changed is not None and (written is None or written < changed)
