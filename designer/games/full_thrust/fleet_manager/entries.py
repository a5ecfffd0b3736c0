"""Systems and loads in Hullbox's notation, and how much of each the rules in force can take."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from designer.files.tree import text_at
from designer.findings import Finding
from designer.games.full_thrust.fleet_manager.values import Fields
from designer.rules.catalogue import Catalogue
from designer.rules.systems import Spec, written


class Setting(NamedTuple):
    """Words that an entry can do without, and the key and value that they came from."""

    words: str
    key: str
    value: str = ""  # if it is one of a list


class Part(NamedTuple):
    """One system or load that the rules have, and the object that it came from."""

    spec: Spec
    source: Fields


@dataclass
class Entry:
    """What one of FleetManager's objects asks for. It cannot do without its `words`."""

    source: Fields
    kind: str
    words: list[str] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)
    count: int = 1

    def asks_for(self, word: str) -> bool:
        """Whether one of its settings has this word."""
        return any(word in setting.words.split() for setting in self.settings)

    def parts(self, catalogue: Catalogue, remarks: list[Finding]) -> list[Part]:
        """Nothing if the rules lack it. A setting that they lack is left out, with a remark."""
        text = " ".join([f"{self.count}x", self.kind, *self.words])
        read = catalogue.read_or_none(text)
        if read is None:
            return []
        for setting in self.settings:
            longer = f"{text} {setting.words}"
            if with_setting := catalogue.read_or_none(longer):
                text, read = longer, with_setting
            else:
                advice = "Hullbox's rules have no such option for it, so its price may differ."
                remarks.append(self.source.left_out(setting.key, setting.value, advice))
        count, spec = read
        return [Part(spec, self.source)] * count


def lines_of(parts: Sequence[Part]) -> list[str]:
    """A line for each run of like parts, at the place of its first."""
    lines: list[str] = []
    for _, alike in groupby(parts, key=lambda part: str(part.spec)):
        run = list(alike)
        lines.append(text_at(written(len(run), run[0].spec), run[0].source.place))
    return lines
