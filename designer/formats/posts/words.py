"""Track which words of a post went into a ship, so that all the others can be reported."""

import re
from collections import Counter
from collections.abc import Iterable

from designer.findings import Finding, Place
from designer.formats.common import guess_warning, single_spaced
from designer.formats.posts.lines import Line
from designer.text.words import quoted

_WORD = re.compile(r"[^\W_]+")
_JOINING_WORDS = frozenset({"and", "plus", "with", "w"})


def words_in(text: str) -> list[str]:
    """Return the words and numbers of a text."""
    return _WORD.findall(text)


def remove_words(text: str, removed: str) -> str:
    """Return the words of `text` that remain when each word of `removed` is taken out once."""
    to_remove = Counter(words_in(removed.casefold()))
    kept = []
    for word in words_in(text):
        if to_remove[word.casefold()]:
            to_remove[word.casefold()] -= 1
        else:
            kept.append(word)
    return " ".join(kept)


def unused_warning(line: Line, words: str = "", reason: str = "") -> Finding:
    """Return the warning for a line, or for some of its words, that went into no ship."""
    what = quoted(single_spaced(words or line.text))
    advice = reason or "If it is part of the ship, add it by hand."
    return Finding("unused", f"{what} was not used. {advice}", line.place, "warning")


class WordTracker:
    """Records what became of each word of a post.

    A reader marks the words that it uses. Whatever it does not mark is reported at the end, so a
    gap in a reader gives a warning and never a silent loss.
    """

    def __init__(self, lines: Iterable[Line]) -> None:
        self._unmarked = {line: line.text for line in lines if line.text}
        self._ship_by_line: dict[Line, object] = {}
        self._warnings: list[Finding] = []

    def mark_used(self, line: Line, ship: object, words: str | None = None) -> None:
        """Mark a line, or some of its words, as having gone into a ship."""
        if self._ship_by_line.setdefault(line, ship) is not ship:
            raise AssertionError(f"line {line.place.line} was used for two ships")
        self._mark(line, line.text if words is None else words)

    def mark_title_used(self, line: Line, ship: object, title: str, names: Iterable[str]) -> None:
        """Mark those words of a title that are in the ship's names."""
        dropped = remove_words(title, " ".join([*names, "the class"]))
        self.mark_used(line, ship, remove_words(title, dropped))

    def warn_unused(self, line: Line, words: str = "", reason: str = "") -> None:
        """Add a warning that a line, or some of its words, was not used."""
        self._warnings.append(unused_warning(line, words, reason))
        self._mark(line, words or line.text)

    def warn_guess(self, place: Place, message: str) -> None:
        """Add a warning about something that the post left open."""
        self._warnings.append(guess_warning(place, message))

    def warnings(self) -> list[Finding]:
        """Return a warning for every guess and every unused word, in the order of the post."""
        warnings = list(self._warnings)
        for line, rest in self._unmarked.items():
            if rest == line.text or set(words_in(rest.casefold())) - _JOINING_WORDS:
                warnings.append(unused_warning(line, rest))
        return sorted(warnings, key=lambda warning: warning.place)

    def _mark(self, line: Line, words: str) -> None:
        if words:
            self._unmarked[line] = remove_words(self._unmarked[line], words)
