"""The rules that a sheet's ships may be built under, in one game."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain, islice

from designer.files.tree import text_at
from designer.findings import NOWHERE, HullboxError
from designer.formats.base import Dialect, ImportContext
from designer.formats.spreadsheets.headings import LIST, Headings, Meaning, Option
from designer.formats.spreadsheets.phrases import PhraseReader
from designer.rules.game_info import GameInfo
from designer.rules.layers import Role, shipped_layer
from designer.rules.rulebook import Rulebook
from designer.text.spelling import slug

RuleKeys = Mapping[str, object]  # any of a design's `faction`, `edition` and `rules`
RULE_ROLES: Mapping[str, Role] = {"faction": "faction", "edition": "edition", "rules": "rule pack"}
_SIZES_OFFERED = 6


class RuleSets:
    """A game's rulebooks, each loaded when a sheet first needs it."""

    def __init__(self, game: GameInfo, context: ImportContext, dialect: Dialect | None) -> None:
        self.game, self.context, self.dialect = game, context, dialect
        self.game_key = game.source.node if game.source else text_at(game.name, NOWHERE)
        self._readers: dict[Rulebook, PhraseReader] = {}

    @property
    def can_load(self) -> bool:
        """Whether the game's rules can be read, with any that the player has laid over them."""
        try:
            self.phrases({})
        except HullboxError:
            return False
        return True

    @cached_property
    def default_phrases(self) -> PhraseReader:
        """The reader of systems under the game's usual rules."""
        return self.phrases({})

    @cached_property
    def headings(self) -> Headings:
        """The headings of the game's keys."""
        return Headings(self.default_phrases.book)

    @cached_property
    def column_choices(self) -> dict[str, list[str]]:
        """A heading for each thing that a column can hold, in groups."""
        book = self.default_phrases.book
        systems = []
        for catalogue in (book.systems, book.loadout):
            for kind, rule in catalogue.kinds.items():
                names = [rule.noun(kind)]
                if rule.arcs.by_size and len(list(rule.sizes)) > 1:
                    names = [f"{names[0]} {size}" for size in islice(rule.sizes, _SIZES_OFFERED)]
                systems += names
        return {"About the class": self.headings.titles(), "How many it has of": sorted(systems)}

    def phrases(self, keys: RuleKeys) -> PhraseReader:
        """Return the reader of systems under some rules. Raises HullboxError if they are faulty."""
        book = self.context.book({"game": self.game_key, **keys})
        if book not in self._readers:
            self._readers[book] = PhraseReader(book, self.dialect)
        return self._readers[book]

    def alternatives(self, *keys: str) -> Iterator[RuleKeys]:
        """Yield each shipped value of these keys, but for the game's defaults."""
        for key in keys:
            for name in self.game.shipped(RULE_ROLES[key]):
                if name not in (self.game.faction, self.game.edition):
                    yield {key: name}

    def options(self, heading: str) -> list[Option]:
        """Return what a heading may mean. A system's name comes before another word for a key."""
        options = list(self.headings.options(heading))
        if (options and options[0].rank == 0) or not re.search(r"[^\W\d]", heading):
            return options
        arcs = self.default_phrases.book.compass.read(heading)
        if arcs:
            return [*options, Option(0, Meaning("arc", tuple(arcs)))]
        # Other rules are slow to load, so they are asked only of a heading that is unknown.
        readers = [self.default_phrases] if options else self._all_phrases()
        system = next(filter(None, (reader.system_in(heading) for reader in readers)), None)
        if system is None:
            return options
        counts = Option(0, Meaning("count", (system,)))
        return [*options, counts] if options and options[0].meaning == LIST else [counts, *options]

    def title_of(self, meaning: Meaning) -> str:
        """Return Hullbox's own words for what a column holds."""
        if meaning.role != "count":
            return self.headings.title(meaning)
        (system,) = meaning.target
        return next(filter(None, (each.title_of(system) for each in self._all_phrases())), system)

    def _all_phrases(self) -> Iterator[PhraseReader]:
        return map(self.phrases, chain([{}], self.alternatives(*RULE_ROLES)))

    def shipped_in(self, key: str, text: str) -> str | None:
        """Return the shipped faction, edition or pack that some words name, or None."""
        words = f"-{slug(text.replace('(', ' ').replace(')', ' '))}-"
        for name, path in self.game.shipped(RULE_ROLES[key]).items():
            if f"-{name}-" in words or slug(shipped_layer(path).title) == slug(text):
                return name
        return None

    def title(self, keys: RuleKeys) -> str:
        """Return the name of the one shipped file that `alternatives` gave."""
        ((key, name),) = keys.items()
        return shipped_layer(self.game.shipped(RULE_ROLES[key])[str(name)]).title
