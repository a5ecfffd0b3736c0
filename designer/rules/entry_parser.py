"""Reads systems as players write them: `[Nx] name[-size] [arcs] [options]`, or a mapping."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any

from designer import limits
from designer.files.model import within
from designer.files.tree import Map, as_list
from designer.rules.arcs import Compass
from designer.rules.game_info import GameInfo
from designer.rules.model import Option, Rules, SystemRule
from designer.rules.systems import Spec
from designer.rules.vocabulary import SIZE_KEYS, Vocabulary
from designer.text.parsing import parse_flag, parse_int, parse_number
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import format_value, quoted

_COUNT = re.compile(r"\s*(-?[\d,.]+)\s*(?:[x×*]\s+|[×*]|x(?=[a-z]{2}))", re.IGNORECASE)
_WORDS = re.compile(r"[^\s,/()]+")

_EXAMPLE_AMOUNT = 6  # for an option that has no default


def compass_of(game: GameInfo, rules: Rules) -> Compass:
    """The arcs in force."""
    return Compass(tuple(dict.fromkeys(rules.arcs))) if rules.arcs else game.compass


class EntryParser:
    """Reads entries against the systems, or the loadout, of a set of rules."""

    def __init__(self, game: GameInfo, rules: Rules, kinds: Mapping[str, SystemRule]) -> None:
        self.game, self.rules, self.kinds = game, rules, kinds
        self.compass = compass_of(game, rules)
        self.vocabulary = Vocabulary(rules, kinds)
        self._known: dict[str, tuple[int, Spec] | None] = {}

    def read_or_none(self, entry: object) -> tuple[int, Spec] | None:
        """What an entry asks for, or None if it cannot be read."""
        try:
            return self._read(as_text(entry))
        except ValueError:
            return None

    def kind_called(self, name: str) -> str | None:
        """The kind of system that goes by a name."""
        entry = self.vocabulary.entry_for(name)
        return self.vocabulary.kind_of(entry) if entry else None

    def examples(self, kind: str) -> Iterator[str]:
        """The plainest way to write a system at each of its sizes."""
        rule = self.kinds[kind]
        for size in rule.sizes or [1]:
            name = f"{kind}-{size}" if rule.sizes and size != rule.default_size else kind
            counts = list(rule.arcs.at(size))
            arcs: tuple[str, ...] = ()
            if counts and not self._implied_arcs(rule, size):
                # Two arcs cannot be centred on the bow.
                arcs = self.compass.forward(next((n for n in counts if n != 2), counts[0]))
            yield " ".join((name, *arcs, *self._needed(rule, ())))

    def _needed(self, rule: SystemRule, given: Container[str]) -> list[str]:
        """An example of each option that must be given, and is not."""
        options = self.rules.options_of(rule)
        lacking = [name for name in options if options[name].default is None and name not in given]
        return [f"{name}={_EXAMPLE_AMOUNT}" for name in lacking]

    def _read(self, text: str) -> tuple[int, Spec] | None:
        """None if it names no system. Raises ValueError if the rest of it is wrong."""
        if text not in self._known:
            self._known[text] = self._parse_any_wording(text)
        return self._known[text]

    def _parse_any_wording(self, text: str) -> tuple[int, Spec] | None:
        """The notation is tried first, so that no alias changes what a saved file means."""
        fault = None
        try:
            if found := self._parse(text):
                return found
        except ValueError as error:
            fault = error
        count, rest = _count_of(text)
        if restated := self.vocabulary.restated(f"{count}x {rest}" if count > 1 else rest):
            try:
                return self._parse(restated.entry)
            except ValueError:
                if not restated.words_before:  # else the name may be of a system that is not here
                    raise
        if fault:
            raise fault
        return None

    def _parse(self, text: str) -> tuple[int, Spec] | None:
        count, words = counted_words(text)
        if (split := self._split_name(words)) is None:
            return None
        kind, size, words = split
        rule = self.kinds[kind]
        allowed = self.rules.options_of(rule)
        arcs: list[str] = []
        given: dict[str, Any] = {}
        for word in words:
            key, equals, value = _as_choice(word, allowed).partition("=")
            if equals and slug(key) in SIZE_KEYS and size is None:
                size = value
            elif not equals and (named := self.compass.read(word)):
                arcs += named
            else:
                option, setting = self._option(kind, allowed, slug(key), value if equals else None)
                if given.setdefault(option, setting) != setting:
                    raise ValueError(f"{kind} is given two values for {option}. Keep one")
        for arc, times in Counter(arcs).items():
            if times > 1:
                raise ValueError(f"{kind} has the arc {arc} twice. Name each arc once")
        sized = _size(kind, rule, size)
        for option in allowed.keys() - given.keys():
            if allowed[option].default is None:
                example = " ".join([*counted_words(text)[1], *self._needed(rule, given)])
                raise ValueError(f'{kind} needs its {option}, as in "{example}"')
        options = {key: given.get(key, option.default) for key, option in allowed.items()}
        bears = self.compass.ordered(arcs or self._implied_arcs(rule, sized))
        return count, Spec(kind, rule, sized, bears, options, _chosen(allowed, options))

    def _split_name(self, words: list[str]) -> tuple[str, str | None, list[str]] | None:
        """The longest name in the catalogue comes first, then the size."""
        for length in range(min(len(words), 6), 0, -1):
            name, rest = slug(" ".join(words[:length])), words[length:]
            if name in self.kinds:
                return name, None, rest
            for word in rest:  # a number that is part of a name, given as a mapping's size
                key, _, size = word.partition("=")
                if key in SIZE_KEYS and f"{name}-{size}" in self.kinds:
                    return f"{name}-{size}", None, [each for each in rest if each != word]
            sized = re.fullmatch(r"(.*?)-?(\d+)", name)
            if sized and sized[1] in self.kinds:
                return sized[1], sized[2], rest
        return None

    def _implied_arcs(self, rule: SystemRule, size: int) -> Sequence[str]:
        if rule.default_arcs:
            return [arc for word in rule.default_arcs.split() for arc in self.compass.read(word)]
        always_all = list(rule.arcs.at(size)) == [len(self.compass.names)]
        return self.compass.names if always_all else ()

    def _option(
        self, kind: str, allowed: Mapping[str, Option], key: str, value: str | None
    ) -> tuple[str, Any]:
        if value is None and key not in allowed:  # a choice can stand alone: `heavy`
            for name, option in allowed.items():
                if key in option.choices:
                    return name, key
        if key not in allowed:
            choices = [*allowed, *(word for option in allowed.values() for word in option.choices)]
            arcs = self.compass.names if value is None else ()
            advice = suggestion(key, [*choices, *arcs])
            raise ValueError(f"{kind} has no arc or option called {quoted(key)}. {advice}")
        option = allowed[key]
        try:
            if option.is_flag:
                return key, value is None or parse_flag(value)
            if value is None:
                raise ValueError(f'needs a value, as in "{key}={_example_of(option)}"')
            if not option.choices:
                return key, within(parse_number(value.removesuffix("+")), 0, limits.SIZE)
            if slug(value) not in option.choices:
                raise ValueError(f"cannot be {quoted(value)}. {suggestion(value, option.choices)}")
        except ValueError as error:
            raise ValueError(f"{key} of {kind} {error}") from None
        return key, slug(value)


def _count_of(text: str) -> tuple[int, str]:
    """The count that an entry starts with, and the rest of it."""
    count = 1
    if counted := _COUNT.match(text):
        count = _ranged("the count", counted[1], 1, limits.SYSTEMS)
        text = text[counted.end() :]
    return count, re.sub(r"(?<=\d),(?=\d{3})", "", re.sub(r"\s*=\s*", "=", text))


def counted_words(text: str) -> tuple[int, list[str]]:
    count, rest = _count_of(text)
    return count, _WORDS.findall(rest)


def _example_of(option: Option) -> str:
    return option.choices[-1] if option.choices else format_value(option.default or _EXAMPLE_AMOUNT)


def as_text(entry: object) -> str:
    if isinstance(entry, str) and len(entry) <= limits.NAME_LETTERS:
        return str(entry)
    if not isinstance(entry, Map) or not isinstance(entry.get("system"), str):
        raise ValueError(
            'a system should be a short line such as "2x name", or a mapping with a "system" key'
        )
    words = [f"{entry['count']}x"] if entry.get("count") else []
    words += [entry["system"], *map(str, as_list(entry.get("arcs")))]
    for key, value in entry.items():
        if value is None and key not in ("count", "arcs", *SIZE_KEYS):
            words.append(key)  # what follows a comma in {arcs: F, FS} is one more arc
        elif key not in ("system", "count", "arcs") and value is not None:
            words.append(f"{key}={'-'.join(str(value).split())}")
    return " ".join(words)


def _as_choice(word: str, allowed: Mapping[str, Option]) -> str:
    """`heavy=yes` and `size=heavy` both mean the choice `heavy`."""
    key, equals, value = map(slug, word.partition("="))
    choices = {choice for option in allowed.values() for choice in option.choices}
    if not equals or key in allowed:
        return word
    if key in SIZE_KEYS and value in choices:
        return value
    return key if key in choices and value in ("yes", "true") else word


def _ranged(what: str, text: str, low: int, high: int) -> int:
    try:
        return within(parse_int(text), low, high)
    except ValueError as error:
        raise ValueError(f"{what} {error}") from None


def _size(kind: str, rule: SystemRule, written: str | None) -> int:
    if not rule.sizes:
        if written not in (None, "1"):
            needed = [name for name, option in rule.options.items() if option.default is None]
            if needed:
                raise ValueError(f'{kind} has no sizes. Write "{kind} {needed[0]}={written}"')
            raise ValueError(f'{kind} has no sizes. For several, write "{written}x {kind}"')
        return 1
    first, *others = rule.sizes
    if written is None:
        if others and rule.default_size is None:
            raise ValueError(f'{kind} needs a size ({rule.sizes}). Write "{kind}-{first}"')
        return first if rule.default_size is None else rule.default_size
    size = _ranged(f"the size of {kind}", written, 0, limits.SYSTEMS)
    if size not in rule.sizes:
        raise ValueError(f"{kind} has no size {size}. Its sizes are {rule.sizes}")
    return size


def _chosen(allowed: Mapping[str, Option], options: Mapping[str, Any]) -> tuple[str, ...]:
    def written(key: str, value: object) -> str:
        if value is True:
            return key
        return (
            str(value) if allowed[key].choices else f"{key}={format_value(value).replace(',', '')}"
        )

    return tuple(written(k, v) for k, v in options.items() if v != allowed[k].default)
