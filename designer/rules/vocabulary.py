"""Turns players' wording of a system into the notation: `Class 2 beams x3` is `3x beam-2`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from designer.rules.model import Rules, SystemRule, option_choices
from designer.text.spelling import slug

SIZE_KEYS = ("size", "class", "level")

_MAX_NAME_WORDS = 8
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
        """Maps each name to the entry that it stands for. Where two clash, the earlier wins."""
        pairs = [(kind, kind) for kind in self.kinds]
        pairs += [(rule.name, kind) for kind, rule in self.kinds.items()]
        for alias, entry in self.rules.aliases.items():
            if self.kind_of(entry) in self.kinds:
                pairs.append((alias, entry))
        for kind, rule in self.kinds.items():
            pairs += [(alias, kind) for alias in rule.aliases]
        pairs += [(rule.label, kind) for kind, rule in self.kinds.items() if rule.label.isalnum()]
        return {str(name): str(entry) for name, entry in reversed(pairs) if name}

    @cached_property
    def _entries(self) -> dict[str, str]:
        exact = {fold_name(name): entry for name, entry in self.spellings.items()}
        exact |= {fold_name(kind): kind for kind in self.kinds}
        return {_singular(name): entry for name, entry in exact.items()} | exact

    def entry_for(self, name: str) -> str | None:
        """Return the entry that a whole name stands for, in the singular or the plural."""
        word = fold_name(name)
        is_plural = len(name.rpartition(" ")[2]) > 1  # an S on its own is to starboard
        return self._entries.get(word) or self._entries.get(_singular(word) if is_plural else word)

    def kind_of(self, entry: str) -> str:
        """Return the kind of system that an entry in the notation starts with."""
        name = slug(entry.partition(" ")[0])
        return name if name in self.kinds else name.rpartition("-")[0]

    def restated(self, text: str) -> Restated | None:
        """Return the text as an entry in the notation, or None if it names no system."""
        text = _ALL_ROUND.sub(" all ", _INCHES.sub(" inch ", text))
        counts = ["".join(groups) for groups in _TIMES.findall(text)]
        sizes = _SIZE.findall(text)
        text = _SIZE.sub(" ", _TIMES.sub(" ", text))
        words = _TOKENS.findall(_SPACED_DASH.sub("-", text))
        match = self._find_name(words)
        if match is None:
            return None
        start, end, entry, size = match
        before, after = words[:start], words[end:]
        counts_arcs = len(before) > 1 and slug(before[1]) in ("arc", "arcs")  # as in `3 arc beam`
        if before and before[0].isdecimal() and not counts_arcs:
            counts.append(before.pop(0))
        kind = self.kind_of(entry)
        name, *implied = entry.split()
        if size:
            sizes.append(size)
        size_in_name = slug(name).removeprefix(kind).lstrip("-")
        # `advanced screen 2` may set the level, but `superior sensors` has already set its size.
        contradicts = sizes and size_in_name not in ("", sizes[0]) and not implied
        if len(counts) > 1 or len(sizes) > 1 or contradicts:
            return None
        rest = self._restate_details([*before, ",", *after], self.kinds[kind])
        head = f"{kind} size={sizes[0]}" if sizes else name
        count = [f"{number}x" for number in counts]
        return Restated(" ".join([*count, head, *implied, *rest]), len(before))

    def _find_name(self, words: Sequence[str]) -> tuple[int, int, str, str] | None:
        """Return the longest name's start and end, its entry, and any size that follows it."""
        for length in range(min(len(words), _MAX_NAME_WORDS), 0, -1):
            for start in range(len(words) - length + 1):
                span = words[start : start + length]
                if {span[0], span[-1]} & {",", "/"} or any("=" in word for word in span):
                    continue
                name = " ".join(span)
                stem = name.rstrip("0123456789")
                entry = self.entry_for(name)
                if entry:
                    return start, start + length, entry, ""
                entry = self.entry_for(stem) if stem != name else None
                if entry:
                    return start, start + length, entry, name.removeprefix(stem)
        return None

    def _restate_details(self, words: list[str], rule: SystemRule) -> Iterator[str]:
        """Yield arcs and options in the notation: `fore port` is `FP`, and `mass 4` is `mass=4`."""
        options = self.rules.options_of(rule)
        option_words = {*options, *option_choices(options)}
        arcs = {slug(name): str(meant) for name, meant in self.rules.arc_aliases.items()}
        while words:
            word = words.pop(0)
            name, following = slug(word), words[0] if words else ","
            pair = slug(f"{word} {following}")
            if pair in option_words or pair in arcs:
                yield pair if pair in option_words else arcs[pair]
                words.pop(0)
            elif name in options and not options[name].is_flag and following not in ",/":
                yield f"{name}={words.pop(0)}"
            elif name in option_words:
                yield name
            elif name not in (",", "/", "arc", "arcs", "and", "&"):
                yield arcs.get(name, word)


def fold_name(name: str) -> str:
    """Return a name without spaces or punctuation, so that `Fire con.` is `firecon`."""
    return re.sub(r"[-.,/()]", "", slug(_INCHES.sub(" inch ", name)))


def _singular(word: str) -> str:
    if len(word) < 4:  # the last letter of PDS or FCS is no plural
        return word
    return word.removesuffix("ies") + "y" if word.endswith("ies") else word.removesuffix("s")
