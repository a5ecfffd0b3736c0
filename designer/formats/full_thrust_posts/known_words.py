"""The words that a rulebook has for its systems, for quick tests and to correct spellings."""

import difflib
import re
from functools import lru_cache

from designer.games.full_thrust.model import GameRules
from designer.rules.rulebook import Rulebook
from designer.rules.vocabulary import fold_name

_NOTATION = ("arcs", "all", "and", "to", "size", "class", "level", "lvl", "around", "yes", "no")
# The limits within which a spelling is corrected.
_MIN_LETTERS = 5  # a shorter word is one slip away from too many others
_MAX_LENGTH_DIFFERENCE = 2
_MAX_WORDS = 4
_MIN_SIMILARITY = 0.82


class KnownWords:
    """A rulebook's words. They spare most phrases of a thread a slow search of the catalogue."""

    def __init__(self, rulebook: Rulebook[GameRules]) -> None:
        words = [*_NOTATION, *rulebook.compass.names, *rulebook.rules.arc_aliases]
        for catalogue in (rulebook.systems, rulebook.loadout):
            words += catalogue.vocabulary.spellings
            for rule in catalogue.kinds.values():
                for name, option in rulebook.rules.options_of(rule).items():
                    words += [name, *option.choices]
        self._all_words = " ".join(fold_name(str(word)) for word in words)
        self._systems = {fold_name(name): name for name in rulebook.systems.vocabulary.spellings}
        self._by_initial: dict[str, list[str]] = {}
        for name in self._systems:
            self._by_initial.setdefault(name[:1], []).append(name)

    def has_every_word(self, phrase: str) -> bool:
        """Return whether each word of a phrase is at least a part of some name."""
        return all(stem in self._all_words for stem in _stems(phrase))

    def correct_spelling(self, phrase: str) -> str | None:
        """Return the name of the system that a phrase is a slip or two away from, if any."""
        if phrase.count(" ") >= _MAX_WORDS:
            return None
        typed = fold_name(phrase)
        if len(typed) < _MIN_LETTERS or re.search(r"\d", typed):
            return None
        alike = self._by_initial.get(typed[0], [])
        candidates = [
            name for name in alike if abs(len(name) - len(typed)) <= _MAX_LENGTH_DIFFERENCE
        ]
        nearest = difflib.get_close_matches(typed, candidates, n=1, cutoff=_MIN_SIMILARITY)
        return self._systems[nearest[0]] if nearest else None


@lru_cache(maxsize=4096)  # a post is read under each of eight rule sets
def _stems(phrase: str) -> list[str]:
    """Return the longer words of a phrase, without the endings of plurals."""
    words = re.findall(r"[^\W\d_]{4,}", phrase)
    return [re.sub(r"(?:ies|es|s)$", "", fold_name(word)) for word in words]


@lru_cache(maxsize=16)
def known_words(rulebook: Rulebook[GameRules]) -> KnownWords:
    """Return the words of a rulebook."""
    return KnownWords(rulebook)
