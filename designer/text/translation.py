"""Translates what is printed. The command and the app use the same functions, and get English.

The code that makes a card or a page passes each of its phrases through `tr`, which looks it up in
the translation that is in force. The names of ships and fleets, and notes, are never passed to it.
The texts of rules files are, and a player's own are kept by `_is_made_of_known_phrases`.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

from designer.arithmetic import Number
from designer.text.spelling import SPELLINGS
from designer.text.words import capitalised, format_value, join_words, plural_of

P = ParamSpec("P")
T = TypeVar("T")

FIELD = re.compile(r"\{([^{}]*)\}")
_FIELD_OR_WORD = re.compile(r"\{[^{}]*\}|(?<![^\W_])[^\W\d_]+")
_ORDINARY_WORD = re.compile(r"(?<![\w{])[^\W\d_][^\W\d_A-Z]+")  # and not an arc, as FS is
_KNOWN = "\0"
_LIKE_A_SPACE = str.maketrans("-_\u00a0’", "   '")


@dataclass(frozen=True)
class Translation:
    """English phrases with their replacements. It is hashable, so that caches can key on it."""

    phrases: frozenset[tuple[str, str]] = frozenset()
    printed: frozenset[str] = frozenset()  # every phrase that is known to be Hullbox's own

    def of(self, text: str) -> str:
        """Return a text in this translation."""
        return _translated(self, text) if self.phrases else text


ENGLISH = Translation()
_IN_FORCE = ContextVar("translation", default=ENGLISH)


def tr(text: object, /, **fields: object) -> str:
    """Translate a phrase, and then fill in its fields, as in `tr("mass {mass}", mass=30)`."""
    translated = _IN_FORCE.get().of(str(text))
    if not fields:
        return translated
    values = {_folded(name): str(value) for name, value in fields.items()}
    return FIELD.sub(lambda field: values[_folded(field[1])], translated)


def is_translated(text: str) -> bool:
    """Return whether the translation in force changes a text."""
    return tr(text) != text


def tr_each(*texts: object) -> tuple[str, ...]:
    """Translate several phrases, such as a table's headings."""
    return tuple(map(tr, texts))


def tr_count(count: Number, noun: str) -> str:
    """Return a count with its noun. The phrases are `{n} ship` and `{n} ships`.

    A language with more forms than two gives a phrase for the very number, such as `2 ships`.
    """
    if count != 1:
        noun = plural_of(noun)
    number = format_value(count)
    table = _table_of(_IN_FORCE.get().phrases)
    return table.whole(f"{number} {noun}") or tr(f"{{n}} {noun}", n=number)


def tr_number(value: object) -> str:
    """Format a value, with the marks that the phrases `1,000` and `0.5` are given."""
    text, phrases = format_value(value), _IN_FORCE.get().phrases
    if not (phrases and isinstance(value, int | float | Fraction)):
        return text
    table = _table_of(phrases)
    thousands = re.search(r"1(\D?)000", table.whole("1,000") or "")
    decimal = re.search(r"0(\D)5", table.whole("0.5") or "")
    marks = {",": thousands[1] if thousands else ",", ".": decimal[1] if decimal else "."}
    return text.translate(str.maketrans(marks))


def tr_name(name: str) -> str:
    """Translate a proper name, such as a game's, only if it has a phrase to itself."""
    return _table_of(_IN_FORCE.get().phrases).whole(name) or name


def tr_sense(text: str, sense: str) -> str:
    """Translate a word that means something else elsewhere, by a phrase like `Turn (radius)`."""
    return _table_of(_IN_FORCE.get().phrases).whole(f"{text} ({sense})") or tr(text)


def tr_join(items: Iterable[object], last: str = "or") -> str:
    """Join items that are already translated, as in `a, b or c`."""
    return join_words(items, tr(last))


def translation_in_force() -> Translation:
    """Return the translation that `tr` would use."""
    return _IN_FORCE.get()


@contextmanager
def translating(translation: Translation) -> Iterator[None]:
    """Put a translation in force. A generator must not yield inside this: see `translate_each`."""
    token = _IN_FORCE.set(translation)
    try:
        yield
    finally:
        _IN_FORCE.reset(token)


def translate_each(translation: Translation, items: Iterator[T]) -> Iterator[T]:
    """Yield from a generator, with a translation in force while it works but not for the caller."""
    while True:
        with translating(translation):
            item = next(items, None)
        if item is None:
            return
        yield item


def cached_by_translation(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Return a decorator like `lru_cache`, for a function whose result has translated text."""

    def decorate(function: Callable[..., T]) -> Callable[..., T]:
        @lru_cache(maxsize)
        def cached(_: Translation, *arguments: Hashable) -> T:
            return function(*arguments)

        return wraps(function)(lambda *arguments: cached(_IN_FORCE.get(), *arguments))

    return decorate


@lru_cache(maxsize=8192)
def _translated(translation: Translation, text: str) -> str:
    """A text with no phrase of its own may be made of phrases, as `2 × Beam 3` is."""
    table = _table_of(translation.phrases)
    whole = table.whole(text)
    if whole is not None:
        return whole
    return table.within(text) if _is_made_of_known_phrases(text, translation) else text


def _is_made_of_known_phrases(text: str, translation: Translation) -> bool:
    """Any other text is a player's, whose language may only seem to have English words in it."""
    marker = _marker_of(translation)
    if marker.whole(text) is not None:
        return True
    # Two phrases in a row are words of some other phrase, and would not make sense one by one.
    rest = marker.within(text)
    return not _ORDINARY_WORD.search(rest) and f"{_KNOWN} {_KNOWN}" not in rest


@lru_cache(maxsize=16)
def _table_of(phrases: frozenset[tuple[str, str]]) -> "_Table":
    return _Table(dict(phrases))


@lru_cache(maxsize=16)
def _marker_of(translation: Translation) -> "_Table":
    """Return a table that replaces every known phrase with a mark."""
    known = translation.printed | {phrase for phrase, _ in translation.phrases}
    return _Table(dict.fromkeys(known, _KNOWN))


class _Table:
    """Finds phrases whatever their case, and gives each replacement the capitals of its place."""

    def __init__(self, phrases: Mapping[str, str]) -> None:
        self._replacements = {_folded(phrase): new for phrase, new in phrases.items()}
        self._replacements |= {_british(phrase): new for phrase, new in self._replacements.items()}
        self._by_first_word: dict[str, list[str]] = defaultdict(list)
        for phrase in sorted(self._replacements, key=len, reverse=True):
            first = _FIELD_OR_WORD.match(phrase)
            if first:
                self._by_first_word[first[0]].append(phrase)

    def whole(self, text: str) -> str | None:
        """Return the replacement of just this phrase, if it has one."""
        new = self._replacements.get(_folded(text))
        if new is None:
            return None
        if text.isupper() and len(text) > 3:
            return new.upper()
        return capitalised(new) if text[:1].isupper() else new

    def within(self, text: str) -> str:
        """Replace each phrase in a text. Of those that start at one word, the longest wins."""
        folded, pieces, done = _folded(text), [], 0
        for word in _FIELD_OR_WORD.finditer(folded):
            start = word.start()
            for phrase in self._by_first_word.get(word[0], ()) if start >= done else ():
                end = start + len(phrase)
                if folded.startswith(phrase, start) and not folded[end : end + 1].isalpha():
                    pieces += [text[done:start], self.whole(text[start:end]) or ""]
                    done = end
                    break
        return "".join(pieces) + text[done:]


def _folded(text: str) -> str:
    """Return a text as it is compared. Each letter keeps its index, though İ has two small ones."""
    return text.replace("İ", "i").lower().translate(_LIKE_A_SPACE)


def _british(phrase: str) -> str:
    """A player may name the phrase that is to go in American spelling, as they may any key."""
    return " ".join(SPELLINGS.get(word, word) for word in phrase.split(" "))
