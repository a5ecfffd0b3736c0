"""Players' own words for a system, put into the notation: `Class 2 beams x3` is `3x beam-2`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from designer.rules.model import Rules, SystemRule
from designer.text.spelling import slug

SIZE_KEYS = ("size", "class", "level")

_LONGEST_NAME = 8  # words
_TOKENS = re.compile(r"[^\s,/()]+|[,/]")
_INCHES = re.compile(r"""(?<=\d)\s*-?\s*(?:["”″]|''|in(?:ch(?:es)?)?\b\.?)""", re.IGNORECASE)
_TIMES = re.compile(r"(?:^|(?<=[\s(,]))(?:[x×]\s?([0-9]+)|([0-9]+)\s?[x×])(?=$|[\s),])", re.I)
_SIZE = re.compile(r"\b(?:size|class|level|lvl|cl)[\s.-]*([0-9]+)\b", re.IGNORECASE)
_SPACED_DASH = re.compile(r"\s+(?:[-–]|to)\s+")
_ALL_ROUND = re.compile(r"\ball[\s-](?:arcs?|a?round)\b|\b360°", re.IGNORECASE)


class Restated(NamedTuple):
    """An entry in the notation, and how many words stood before its name."""

    entry: str
    words_before: int


class Vocabulary:
    """Every name that some systems go by: their keys, printed names, aliases and labels."""

    def __init__(self, rules: Rules, kinds: Mapping[str, SystemRule]) -> None:
        self.rules, self.kinds = rules, kinds

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each name with the entry that it stands for. Of two that are alike, the earlier holds."""
        kinds = self.kinds.items()
        pairs = [
            *((kind, kind) for kind in self.kinds),
            *((rule.name, kind) for kind, rule in kinds),
            *((name, entry) for name, entry in self.rules.aliases.items() if self._holds(entry)),
            *((alias, kind) for kind, rule in kinds for alias in rule.aliases),
            *((rule.label, kind) for kind, rule in kinds if rule.label.isalnum()),
        ]
        return {str(name): str(entry) for name, entry in reversed(pairs) if name}

    @cached_property
    def _entries(self) -> dict[str, str]:
        exact = {folded(name): entry for name, entry in self.spellings.items()}
        exact |= {folded(kind): kind for kind in self.kinds}
        return {_singular(name): entry for name, entry in exact.items()} | exact

    def entry_for(self, name: str) -> str | None:
        """The entry that a whole name stands for, in the singular or the plural."""
        word = folded(name)
        is_plural = len(name.rpartition(" ")[2]) > 1  # an S on its own is to starboard
        return self._entries.get(word) or self._entries.get(_singular(word) if is_plural else word)

    def kind_of(self, entry: str) -> str:
        """The kind of system that an entry in the notation starts with."""
        name = slug(entry.partition(" ")[0])
        return name if name in self.kinds else name.rpartition("-")[0]

    def restated(self, text: str) -> Restated | None:
        """The entry that the text comes to, or None if no system is named in it."""
        text = _ALL_ROUND.sub(" all ", _INCHES.sub(" inch ", text))
        counts = ["".join(found) for found in _TIMES.findall(text)]
        sizes = _SIZE.findall(text)
        words = _TOKENS.findall(_SPACED_DASH.sub("-", _SIZE.sub(" ", _TIMES.sub(" ", text))))
        if (found := next(self._names_in(words), None)) is None:
            return None
        start, end, entry, size = found
        before, after = words[:start], words[end:]
        if before and before[0].isdecimal() and not {"arc", "arcs"} & set(map(slug, before[1:2])):
            counts.append(before.pop(0))
        kind = self.kind_of(entry)
        name, *implied = entry.split()
        sizes += [size] if size else []
        own_size = slug(name).removeprefix(kind).lstrip("-")
        # Of a screen, `advanced screen 2` gives the level. Of sensors, `superior` already has.
        contradicts = sizes and own_size not in ("", sizes[0]) and not implied
        if len(counts) > 1 or len(sizes) > 1 or contradicts:
            return None
        rest = self._details([*before, ",", *after], self.kinds[kind])
        head = [f"{kind} size={sizes[0]}"] if sizes else [name]
        count = [f"{number}x" for number in counts]
        return Restated(" ".join([*count, *head, *implied, *rest]), len(before))

    def _holds(self, entry: str) -> bool:
        return self.kind_of(entry) in self.kinds

    def _names_in(self, words: Sequence[str]) -> Iterator[tuple[int, int, str, str]]:
        """Where each name starts and ends, its entry and any size after it. Longest first."""
        for length in range(min(len(words), _LONGEST_NAME), 0, -1):
            for start in range(len(words) - length + 1):
                span = words[start : start + length]
                if {span[0], span[-1]} & {",", "/"} or any("=" in word for word in span):
                    continue
                name = " ".join(span)
                sized = re.fullmatch(r"(.*?)([0-9]+)", name)
                if entry := self.entry_for(name):
                    yield start, start + length, entry, ""
                elif sized and (entry := self.entry_for(sized[1])):
                    yield start, start + length, entry, sized[2]

    def _details(self, words: list[str], rule: SystemRule) -> Iterator[str]:
        """Arcs and options: `fore port` is `FP`, `mass 4` is `mass=4`, `long range` is one word."""
        options = self.rules.options_of(rule)
        own = {*options, *(choice for option in options.values() for choice in option.choices)}
        arcs = {slug(name): str(meant) for name, meant in self.rules.arc_aliases.items()}
        while words:
            word = words.pop(0)
            name, following = slug(word), words[0] if words else ","
            pair = slug(f"{word} {following}")
            if pair in own or pair in arcs:
                yield pair if pair in own else arcs[pair]
                words.pop(0)
            elif name in options and not options[name].is_flag and following not in ",/":
                yield f"{name}={words.pop(0)}"
            elif name in own:
                yield name
            elif name not in (",", "/", "arc", "arcs", "and", "&"):
                yield arcs.get(name, word)


def folded(name: str) -> str:
    """A name without its spaces and stops, so that `Fire con.` is `firecon`."""
    return re.sub(r"[-.,/()]", "", slug(_INCHES.sub(" inch ", name)))


def _singular(word: str) -> str:
    if len(word) < 4:  # the last letter of PDS or FCS is no plural
        return word
    return re.sub(r"ies$", "y", word) if word.endswith("ies") else word.removesuffix("s")
