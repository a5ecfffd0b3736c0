"""The systems that a cell lists or counts, under one set of rules."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from designer import limits
from designer.findings import HullboxError
from designer.formats.base import Dialect, Phrase
from designer.formats.spreadsheets import values
from designer.formats.spreadsheets.headings import respellings, wordings
from designer.games.game import full_game
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec, format_entry
from designer.text.spelling import slug
from designer.text.suggestions import nearest
from designer.text.words import quoted

_ONLY_A_COUNT = re.compile(r"[x×]?\s?(\d{1,6})(?:[.,]0{1,2})?\s?[x×]?", re.IGNORECASE)
_TRAILING_COUNT = re.compile(r"(.+?)\s*[(:]\s*(\d+)\)?")  # Marines (2)
_JOINED = re.compile(r"\s+(?:\+|&|/|and)\s+")
_HAS_FIGURES = re.compile(r"\b(?:range|rng)\s*[=\s]\s*\d", re.IGNORECASE)
_BETWEEN_BANDS = re.compile(r"(?<=\d)[ –-]+(?=\d)")  # a range of 3-6-9
_BANK_TIMES = re.compile(r"([A-Z]+)\s*[x×](\d+)")  # AB x2
_AMOUNT_WORDS = re.compile(r"\b(?:mass|weight|space|size|costs?|points|pts|price)\b(?!\W*\d)", re.I)


class PhraseReader:
    """Reads players' words for systems. Each wording is read once, however many rows have it."""

    def __init__(self, book: Rulebook, dialect: Dialect | None) -> None:
        self.book, self._dialect = book, dialect
        self.assemblies = full_game(book.game).assemblies
        self.read = cache(self._read)
        self.why_unknown = cache(self._why_unknown)
        self.system_in = cache(self._system_in)

    # From a cell to phrases

    def items_in(self, text: str, details: Mapping[str, str]) -> Iterator[str]:
        """Yield a phrase for each thing in a list, with what the columns beside it say."""
        if self.assemblies and details.keys() - {"count"}:
            yield _assembly_phrase(text, details)
            return
        for line in text.splitlines():
            if self.assemblies and _HAS_FIGURES.search(line):
                yield from self._assemblies_in(line)
                continue
            for item in self._join_arcs(values.split_list(line)):
                for part in [item] if self.read(item) else _JOINED.split(item):
                    if not values.is_blank(part):
                        yield from self._per_direction(_with_details(part, details))

    def counted_in(self, system: str, text: str, details: Mapping[str, str]) -> Iterator[str]:
        """Yield the phrases for a cell such as `2` or `1 F, 2 FP F FS`, under a system's name."""
        flag, count = values.as_flag(text), _ONLY_A_COUNT.fullmatch(text)
        if count or flag is not None:
            number = int(count[1] if count else bool(flag))
            if number:
                yield from self._per_direction(
                    _with_details(self._so_many(system, number), details)
                )
        elif values.as_number(text) is not None:  # but no count, as -1 and 2.5 are not
            yield f"{text}x {system}"
        else:
            for item in self._join_arcs(values.split_list(text)):
                yield from self._per_direction(_with_details(self._under(system, item), details))

    def mounts(self, weapon: str, counts: Counter[str]) -> Iterator[str]:
        """Yield a phrase for each mount of a weapon, given how many bear in each arc."""
        compass, spec = self.book.compass, self._spec_in(weapon)
        if spec is None or not list(spec.arc_counts):
            yield f"{max(counts.values())}x {weapon}"
            return
        while counts:
            mount = compass.ordered(counts)
            while not compass.adjacent(mount):
                mount = mount[:-1]
            fewest = min(counts[arc] for arc in mount)
            yield f"{fewest}x {weapon} {' '.join(mount)}"
            counts = counts - Counter(dict.fromkeys(mount, fewest))

    def _under(self, system: str, item: str) -> str:
        """Return the phrase for an item in a system's column, which may name the system again."""
        count, rest = values.split_count(item)
        phrase = f"{count}x {system} {rest}"
        if self.read(phrase):
            return phrase
        columns = self._spec_in(self._so_many(system, 1))
        for other in (item, f"{system} {item}"):  # `Class 2 beam` or `3 salvoes`
            own = self._spec_in(other)
            if own and columns and own.kind == columns.kind and re.search(r"[a-z]{3}", item):
                return other
        return phrase if rest.startswith("(") else f"{count}x {system} ({rest})"

    def _so_many(self, system: str, number: int) -> str:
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

    def _per_direction(self, phrase: str) -> list[str]:
        """Split `3x Beam (fwd, port, stbd)` into a gun for each. `(FP, F, FS)` is one mount."""
        bare, aside = values.split_aside(phrase)
        count, system = values.split_count(bare)
        directions = values.split_list(aside if "," in aside else aside.replace("/", ","))
        are_single_arcs = all(len(self.book.compass.read(each)) == 1 for each in directions)
        is_one_mount = are_single_arcs and self.book.compass.adjacent(map(str.upper, directions))
        if len(directions) != count or count < 2 or is_one_mount:
            return [phrase]
        phrases = [f"{system} ({direction})" for direction in directions]
        return phrases if all(map(self.read, phrases)) else [phrase]

    def _assemblies_in(self, line: str) -> list[str]:
        """Split a line at each semicolon that is followed by another assembly, or by a system."""
        items: list[str] = []
        for piece in re.split("[;|]", line):
            listed = [] if _HAS_FIGURES.search(piece) else values.split_list(piece)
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
            if joined and self.book.compass.read(item):
                joined[-1] += f" {item}"
            else:
                joined.append(item)
        return joined

    # From a phrase to systems

    def read_most(self, text: str) -> tuple[Phrase | None, str]:
        """Return what a phrase lists, and any words in brackets that had to be left out."""
        phrase = self.read(text)
        bare, aside = values.split_aside(text)
        outer = self.read(bare) if aside and phrase is None else None
        if outer is None:
            return phrase, ""
        inner = self.read(aside)
        if inner and inner.loadout and not inner.systems:  # as in `Launcher (3 salvoes)`
            return outer._replace(loadout=[*outer.loadout, *inner.loadout]), ""
        return outer, aside

    def read_figure(self, text: str) -> Phrase | None:
        """Return the keys that a phrase such as `Hull 3/3/2/2` gives, or None."""
        phrase = self.read(text) if self._dialect else None
        return phrase if phrase and phrase.keys else None

    def _read(self, text: str) -> Phrase | None:
        """Return what a phrase lists, or None if it is not understood."""
        if self.assemblies and _HAS_FIGURES.search(text):
            return Phrase(keys={self.assemblies.key: [self.assemblies.read(text)]})
        if len(text) > limits.NAME_LETTERS:
            return None
        readings = map(self._read_as_spelt, dict.fromkeys((text, *respellings(text))))
        return next(filter(None, readings), None)

    def _read_as_spelt(self, text: str) -> Phrase | None:
        exact, is_sure = self._read_entry(text)
        if is_sure:
            return exact
        if self._dialect:
            return self._dialect.read_phrase(text, self.book) or exact
        counted = _TRAILING_COUNT.fullmatch(text)
        if exact is None and counted:
            return self._read_entry(self._so_many(counted[1], int(counted[2][:9])))[0]
        return exact

    def _read_entry(self, text: str) -> tuple[Phrase | None, bool]:
        """Read a phrase as a design's file could have it, and say whether its arcs are right."""
        for catalogue in (self.book.systems, self.book.loadout):
            parsed = catalogue.read_or_none(text)
            if not parsed:
                continue
            count, spec = parsed
            is_sure = len(spec.arcs) in (list(spec.arc_counts) or [0])
            guesses = []
            if not (is_sure or spec.arcs):
                spec = replace(spec, arcs=catalogue.simplest_arcs(spec.rule, spec.size))
                arcs = " ".join(spec.arcs)
                guesses.append(f"the sheet gives no arcs for {spec.title}, so its arcs are {arcs}.")
            entries = [format_entry(count, spec)]
            if catalogue is self.book.systems:
                return Phrase(systems=entries, guesses=guesses), is_sure
            return Phrase(loadout=entries, guesses=guesses), is_sure
        return None, False

    def _spec_in(self, text: str) -> Spec | None:
        """Return the first system or load that a phrase lists."""
        phrase = self.read(text)
        if phrase and phrase.systems:
            return self.book.systems.read(phrase.systems[0])[1]
        if phrase and phrase.loadout:
            return self.book.loadout.read(phrase.loadout[0])[1]
        return None

    def _system_in(self, heading: str) -> str | None:
        """Return the words of a heading that name a system, or None."""
        if len(heading) > limits.NAME_LETTERS:
            return None
        for wording in filter(None, wordings(_AMOUNT_WORDS.sub("", heading))):
            for spelling in dict.fromkeys((wording, *respellings(wording))):
                phrase = self._so_many(spelling, 1)
                # `Cargo mass` is how much cargo there is, but `Beam 2 mass` is not how many beams.
                is_count = phrase.startswith("1x ")
                if self._spec_in(phrase) and self._read_as_spelt(phrase):
                    return None if is_count and _AMOUNT_WORDS.search(heading) else spelling
        return None

    def title_of(self, system: str) -> str | None:
        """Return the catalogue's own words for a system that `system_in` gave."""
        phrase = self._so_many(system, 1)
        spec = self._spec_in(phrase)
        if spec is None or not phrase.startswith("1x "):
            return spec.noun if spec else None
        reading = self.read(phrase)
        arcs = () if reading and reading.guesses else spec.written_arcs
        return " ".join((spec.title, *arcs, *spec.chosen))

    def _why_unknown(self, text: str) -> str:
        """Return the catalogue's reason for refusing a phrase, if it has more to say."""
        try:
            self.book.systems.read(text)
        except HullboxError as error:
            (fault,) = error.findings
            if fault.rule != "unknown-system" or fault.argument:
                return fault.message
        spellings = self.book.systems.vocabulary.spellings
        near = nearest(values.split_count(text)[1], spellings, likeness=0.75)
        advice = f" Did you mean {quoted(near)}?" if near else ""
        return f"It is no system of this game.{advice}"


def _with_details(phrase: str, details: Mapping[str, str]) -> str:
    """Add the count and the arcs from the columns beside a system's."""
    if "count" in details:
        phrase = f"{details['count']}x {phrase}"
    arcs = details.get("arcs", "")
    if arcs:
        phrase += f" ({arcs} arcs)" if arcs.isdecimal() and arcs != "360" else f" ({arcs})"
    return phrase


def _assembly_phrase(name: str, details: Mapping[str, str]) -> str:
    """Return an assembly that has a column for each figure, as one line."""
    figures = []
    for key, value in details.items():
        if key not in ("arcs", "traits", "count"):
            figures.append(f"{key}={_BETWEEN_BANDS.sub('/', value).replace(' ', '')}")
    banks = details.get("count", "") + _BANK_TIMES.sub(r"\2\1", details.get("arcs", ""))
    traits = [slug(trait) for trait in values.split_list(details.get("traits", ""))]
    return " ".join([f"{name.replace(':', ' ')}:", *figures, *traits, banks])
