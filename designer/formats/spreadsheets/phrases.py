"""The systems that a cell lists or counts, under one set of rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from designer import limits
from designer.findings import HullboxError
from designer.formats.base import Dialect, Phrase
from designer.formats.spreadsheets.headings import wordings
from designer.formats.spreadsheets.values import as_flag, is_blank, split_list
from designer.games.game import full_game
from designer.rules.rulebook import Rulebook
from designer.rules.systems import format_entry
from designer.text.spelling import slug

_LEADING_COUNT = re.compile(r"(\d+)\s*(?:[x×*]\s*|\s+(?!arc)|(?=\()|$)", re.IGNORECASE)
_ONLY_A_NUMBER = re.compile(r"[x×]?\s?\d{1,6}(?:[.,]0+)?\s?[x×]?", re.IGNORECASE)
_TRAILING_COUNT = re.compile(r"(.+?)\s*[(:]\s*(\d+)\)?")  # Marines (2)
_JOINED = re.compile(r"\s+(?:\+|&|and)\s+")
_HAS_FIGURES = re.compile(r"\b(?:range|rng)\s*[=\s]\s*\d", re.IGNORECASE)


class PhraseReader:
    """Reads players' words for systems. Each wording is read once, however many rows have it."""

    def __init__(self, book: Rulebook, dialect: Dialect | None) -> None:
        self.book, self.dialect = book, dialect
        self.assemblies = full_game(book.game).assemblies
        self.read = cache(self._read)
        self.why_unknown = cache(self._why_unknown)
        self.system_in = cache(self._system_in)

    def items_in(self, text: str, details: Mapping[str, str]) -> Iterator[str]:
        """Yield a phrase for each thing in a list, with what the columns beside it say."""
        if self.assemblies and details.keys() - {"count"}:
            yield _assembly_phrase(text, details)
            return
        for line in text.splitlines():
            if self.assemblies and _HAS_FIGURES.search(line):
                yield from self._assemblies_in(line)
                continue
            for item in self._join_arcs(split_list(line)):
                parts = [item] if self.read(item) else _JOINED.split(item)
                yield from (_with_details(part, details) for part in parts if not is_blank(part))

    def counted_in(self, system: str, text: str, details: Mapping[str, str]) -> Iterator[str]:
        """Yield the phrases for a cell such as `2` or `1 F, 2 FP F FS`, under a system's name."""
        flag = as_flag(text)
        number = int(flag) if flag is not None else None
        if _ONLY_A_NUMBER.fullmatch(text):
            number = int(re.sub(r"[.,]0+$|\D", "", text))
        if number is not None:
            if number:
                yield _with_details(self._so_many(system, str(number)), details)
            return
        for item in self._join_arcs(split_list(text)):
            count = _LEADING_COUNT.match(item)
            phrase = f"{count[1]}x {system} {item[count.end() :]}" if count else f"{system} {item}"
            is_whole_name = not self.read(phrase) and self.read(item)
            yield _with_details(item if is_whole_name else phrase, details)

    def _so_many(self, system: str, number: str) -> str:
        """Return the phrase for a number under a system: its count, or else its level or mass."""
        for catalogue in (self.book.systems, self.book.loadout):
            restated = catalogue.vocabulary.restated(system)
            kind = catalogue.vocabulary.kind_of(restated.entry) if restated else ""
            if restated is None or kind not in catalogue.kinds:
                continue
            rule = catalogue.kinds[kind]
            for name, option in catalogue.rules.options_of(rule).items():
                if (option.default is None or name == "mass") and name not in restated.entry:
                    return f"{system} {name}={number}"
            if rule.sizes and not rule.arcs.by_size and restated.entry == kind:
                return f"{system} size={number}"
        return f"{number}x {system}"

    def _system_in(self, heading: str) -> str | None:
        """Return the words of a heading that name a system, or None."""
        if len(heading) > limits.NAME_LETTERS:
            return None
        for wording in wordings(heading):
            phrase = self.read(self._so_many(wording, "1")) if wording else None
            if phrase and (phrase.systems or phrase.loadout):
                return wording
        return None

    def _why_unknown(self, text: str) -> str:
        """Return the catalogue's reason for refusing a phrase, with any near miss."""
        try:
            self.book.systems.read(text)
        except HullboxError as error:
            return error.findings[0].message.partition(" Choose from ")[0]
        return ""

    def _assemblies_in(self, line: str) -> list[str]:
        """Split a line at each semicolon that is followed by another assembly, or by a system."""
        items: list[str] = []
        for piece in re.split("[;|]", line):
            listed = [] if _HAS_FIGURES.search(piece) else split_list(piece)
            if listed and all(map(self.read, listed)):
                items += listed
            elif listed and items:
                items[-1] += f";{piece}"
            else:
                items.append(piece.strip())
        return items

    def _join_arcs(self, items: Sequence[str]) -> list[str]:
        """Put arcs that commas have parted, as in `beam-2 FP, F, FS`, back with their system."""
        joined: list[str] = []
        for item in items:
            is_arcs = all(map(self.book.compass.read, item.replace("/", " ").split()))
            if is_arcs and joined and len(item.replace("/", " ").split()) == 1:
                joined[-1] += f" {item}"
            else:
                joined.append(item)
        return joined

    def _read(self, text: str) -> Phrase | None:
        """Return what a phrase lists, or None if it is not understood."""
        if self.assemblies and _HAS_FIGURES.search(text):
            return Phrase(keys={self.assemblies.key: [self.assemblies.read(text)]})
        if len(text) > limits.NAME_LETTERS:
            return None
        exact = self._read_entry(text)
        counted = _TRAILING_COUNT.fullmatch(text)
        if exact is None and counted and not self.dialect:
            return self._read_entry(self._so_many(counted[1], counted[2]))
        if self.dialect and (exact is None or exact.guesses):
            return self.dialect.read_phrase(text, self.book) or exact
        return exact

    def _read_entry(self, text: str) -> Phrase | None:
        """Read a phrase as a design's file could have it. A weapon with no arcs faces forward."""
        for catalogue in (self.book.systems, self.book.loadout):
            parsed = catalogue.read_or_none(text)
            if not parsed:
                continue
            count, spec = parsed
            guesses = []
            if list(spec.arc_counts) and not spec.arcs:
                spec = replace(spec, arcs=catalogue.simplest_arcs(spec.rule, spec.size))
                arcs = " ".join(spec.arcs)
                guesses.append(f"the sheet gives no arcs for {spec.title}, so its arcs are {arcs}.")
            entries = [format_entry(count, spec)]
            if catalogue is self.book.systems:
                return Phrase(systems=entries, guesses=guesses)
            return Phrase(loadout=entries, guesses=guesses)
        return None


def _with_details(phrase: str, details: Mapping[str, str]) -> str:
    """Add the count and the arcs from the columns beside a system's."""
    if "count" in details:
        phrase = f"{details['count']}x {phrase}"
    arcs = details.get("arcs", "")
    if arcs:
        phrase += f" ({arcs} arcs)" if arcs.isdecimal() and len(arcs) == 1 else f" ({arcs})"
    return phrase


def _assembly_phrase(name: str, details: Mapping[str, str]) -> str:
    """Return an assembly that has a column for each figure, as one line."""
    words = {key: value for key, value in details.items() if key in ("arcs", "traits")}
    figures = [
        f"{key}={value.replace(' ', '')}"
        for key, value in details.items()
        if key not in (*words, "count")
    ]
    banks = details.get("count", "") + words.get("arcs", "")
    traits = [slug(trait) for trait in split_list(words.get("traits", ""))]
    return " ".join([f"{name.replace(':', ' ')}:", *figures, *traits, banks])
