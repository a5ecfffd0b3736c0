"""The words that one set of rules has for its systems, and their misspellings."""

import difflib
import re
from functools import lru_cache

from designer.games.full_thrust.model import GameRules
from designer.rules.stack import Rulebook
from designer.rules.vocabulary import folded

_NOTATION = ("arcs", "all", "and", "to", "size", "class", "level", "lvl", "around", "yes", "no")
_SHORTEST_MISSPELT = 5  # letters. A shorter word is one slip away from too many others
_MOST_SLIPS = 2  # letters too many or too few
_MOST_WORDS = 4
_LIKENESS = 0.82


class Lexicon:
    """Reading a phrase against a catalogue is slow, and most phrases of a thread name nothing."""

    def __init__(self, book: Rulebook[GameRules]) -> None:
        words = [*_NOTATION, *book.compass.names, *book.rules.arc_aliases]
        for catalogue in (book.systems, book.loadout):
            words += catalogue.vocabulary.spellings
            for rule in catalogue.kinds.values():
                for name, option in book.rules.options_of(rule).items():
                    words += [name, *option.choices]
        self._letters = " ".join(folded(str(word)) for word in words)
        self._systems = {folded(name): name for name in book.systems.vocabulary.spellings}
        self._by_initial: dict[str, list[str]] = {}
        for name in self._systems:
            self._by_initial.setdefault(name[:1], []).append(name)

    def has_every_word_of(self, phrase: str) -> bool:
        """Whether a phrase is worth reading: each word is at least a part of some name."""
        return all(stem in self._letters for stem in _stems(phrase))

    def misspelt(self, phrase: str) -> str | None:
        """The name of the system that a phrase is a slip or two away from."""
        if phrase.count(" ") >= _MOST_WORDS:
            return None
        typed = folded(phrase)
        if len(typed) < _SHORTEST_MISSPELT or re.search(r"\d", typed):
            return None
        alike = self._by_initial.get(typed[0], [])
        candidates = [name for name in alike if abs(len(name) - len(typed)) <= _MOST_SLIPS]
        nearest = difflib.get_close_matches(typed, candidates, n=1, cutoff=_LIKENESS)
        return self._systems[nearest[0]] if nearest else None


@lru_cache(maxsize=4096)  # a post is read under each of eight sets of rules
def _stems(phrase: str) -> list[str]:
    """The longer words of a phrase, without the endings of plurals."""
    words = re.findall(r"[^\W\d_]{4,}", phrase)
    return [re.sub(r"(?:ies|es|s)$", "", folded(word)) for word in words]


@lru_cache(maxsize=16)
def lexicon_of(book: Rulebook[GameRules]) -> Lexicon:
    """The lexicon of a set of rules."""
    return Lexicon(book)
