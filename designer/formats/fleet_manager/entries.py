"""An entry of a design's systems or loadout, and how much of it the rules in force accept."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from designer.files.tree import Text, text_at
from designer.findings import Finding
from designer.formats.common import merge_repeats
from designer.formats.fleet_manager.json_object import JsonObject
from designer.rules.catalogue import Catalogue
from designer.rules.systems import Spec


class EntryOption(NamedTuple):
    """Optional words of an entry, and the JSON key and value that they came from."""

    words: str
    key: str
    value: str = ""  # if it is one of a list


class Item(NamedTuple):
    """One system or load that the rules have, and the object that it came from."""

    spec: Spec
    source: JsonObject


@dataclass
class Entry:
    """One of FleetManager's objects in Hullbox's notation, not yet checked against the rules."""

    source: JsonObject
    kind: str
    words: list[str] = field(default_factory=list)  # which it cannot do without
    options: list[EntryOption] = field(default_factory=list)
    count: int = 1

    def has_option(self, word: str) -> bool:
        """Return whether one of its options has this word."""
        return any(word in option.words.split() for option in self.options)

    def resolve(self, catalogue: Catalogue, warnings: list[Finding]) -> list[Item]:
        """Return its items, or none if the rules lack it. Warn of each option that they lack."""
        text = " ".join([f"{self.count}x", self.kind, *self.words])
        parsed = catalogue.read_or_none(text)
        if parsed is None:
            return []
        for option in self.options:
            with_option = catalogue.read_or_none(f"{text} {option.words}")
            if with_option:
                text, parsed = f"{text} {option.words}", with_option
            else:
                advice = "Hullbox's rules have no such option for it, so its price may differ."
                warnings.append(self.source.key_warning(option.key, option.value, advice))
        count, spec = parsed
        return [Item(spec, self.source)] * count


def entry_lines(items: Sequence[Item]) -> list[Text]:
    """Return a line for each run of identical items, at the place of its first."""
    return merge_repeats(text_at(item.spec, item.source.place) for item in items)
