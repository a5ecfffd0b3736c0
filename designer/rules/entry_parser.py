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
from designer.rules.model import Option, Rules, SystemRule, option_choices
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
    """Return the rules' own arcs, or else the game's."""
    if game.compass.splits_bow:  # only a game file's can, and no rules may change its arcs
        return game.compass
    return Compass(tuple(dict.fromkeys(rules.arcs))) if rules.arcs else game.compass


class EntryParser:
    """Reads entries against the systems, or the loadout, of a set of rules."""

    def __init__(self, game: GameInfo, rules: Rules, kinds: Mapping[str, SystemRule]) -> None:
        self.game, self.rules, self.kinds = game, rules, kinds
        self.compass = compass_of(game, rules)
        self.vocabulary = Vocabulary(rules, kinds)
        self._cache: dict[str, tuple[int, Spec] | None] = {}

    def read_or_none(self, entry: object) -> tuple[int, Spec] | None:
        """Return an entry's count and system, or None if it cannot be parsed."""
        try:
            return self._parse_cached(entry_text(entry))
        except ValueError:
            return None

    def kind_called(self, name: str) -> str | None:
        """Return the kind of system that has this name or alias, or None."""
        entry = self.vocabulary.entry_for(name)
        return self.vocabulary.kind_of(entry) if entry else None

    def examples(self, kind: str) -> Iterator[str]:
        """Yield the simplest entry for a system at each of its sizes."""
        rule = self.kinds[kind]
        for size in rule.sizes or [1]:
            name = f"{kind}-{size}" if rule.sizes and size != rule.default_size else kind
            arcs = () if self._implied_arcs(rule, size) else self.simplest_arcs(rule, size)
            yield " ".join((name, *arcs, *self._missing_options(rule, ())))

    def simplest_arcs(self, rule: SystemRule, size: int) -> tuple[str, ...]:
        """Return the fewest arcs that a system may have, pointing ahead."""
        counts = list(rule.arcs.at(size))
        lopsided = 1 if self.compass.splits_bow else 2  # so many cannot be centred on the bow
        centred_counts = [count for count in counts if count != lopsided] or counts
        return self.compass.forward(centred_counts[0]) if counts else ()

    def _missing_options(self, rule: SystemRule, given: Container[str]) -> list[str]:
        """Return an example of each required option that is not given."""
        options = self.rules.options_of(rule)
        lacking = [name for name in options if options[name].default is None and name not in given]
        return [f"{name}={_EXAMPLE_AMOUNT}" for name in lacking]

    def _parse_cached(self, text: str) -> tuple[int, Spec] | None:
        """Return None if the text names no system. Raises ValueError if the rest is wrong."""
        if text not in self._cache:
            self._cache[text] = self._parse_any_wording(text)
        return self._cache[text]

    def _parse_any_wording(self, text: str) -> tuple[int, Spec] | None:
        """Try the notation before aliases, so that no alias changes what a saved file means."""
        fault = None
        try:
            parsed = self._parse_notation(text)
            if parsed:
                return parsed
        except ValueError as error:
            fault = error
        count, rest = _split_count(text)
        restated = self.vocabulary.restated(f"{count}x {rest}" if count > 1 else rest)
        if restated:
            try:
                return self._parse_notation(restated.entry)
            except ValueError:
                if not restated.words_before:  # else the name may be of a system that is not here
                    raise
        if fault:
            raise fault
        return None

    def _parse_notation(self, text: str) -> tuple[int, Spec] | None:
        count, words = split_entry(text)
        split = self._split_name(words)
        if split is None:
            return None
        kind, size_text, details = split
        rule = self.kinds[kind]
        allowed = self.rules.options_of(rule)
        arcs: list[str] = []
        given: dict[str, Any] = {}
        for word in details:
            key, equals, value = _as_choice(word, allowed).partition("=")
            word_arcs = [] if equals else self.compass.read(word)
            if equals and slug(key) in SIZE_KEYS and size_text is None:
                size_text = value
            elif word_arcs:
                arcs += word_arcs
            else:
                option, setting = self._parse_option(
                    kind, allowed, slug(key), value if equals else None
                )
                if given.setdefault(option, setting) != setting:
                    raise ValueError(f"{kind} is given two values for {option}. Keep one")
        for arc, times in Counter(arcs).items():
            if times > 1:
                raise ValueError(f"{kind} has the arc {arc} twice. Name each arc once")
        size = _parse_size(kind, rule, size_text)
        for option in allowed.keys() - given.keys():
            if allowed[option].default is None:
                example = " ".join([*words, *self._missing_options(rule, given)])
                raise ValueError(f'{kind} needs its {option}, as in "{example}"')
        options = {key: given.get(key, option.default) for key, option in allowed.items()}
        ordered_arcs = self.compass.ordered(arcs or self._implied_arcs(rule, size))
        chosen = _format_options(allowed, options)
        return count, Spec(kind, rule, size=size, arcs=ordered_arcs, options=options, chosen=chosen)

    def _split_name(self, words: list[str]) -> tuple[str, str | None, list[str]] | None:
        """Return the kind with the longest matching name, any size after it, and the rest."""
        for length in range(min(len(words), 6), 0, -1):
            name, rest = slug(" ".join(words[:length])), words[length:]
            if name in self.kinds:
                return name, None, rest
            for word in rest:  # a number that is part of a name, given as a mapping's size
                key, _, size = word.partition("=")
                if key in SIZE_KEYS and f"{name}-{size}" in self.kinds:
                    return f"{name}-{size}", None, [other for other in rest if other != word]
            with_size = re.fullmatch(r"(.*?)-?(\d+)", name)
            if with_size and with_size[1] in self.kinds:
                return with_size[1], with_size[2], rest
        return None

    def _implied_arcs(self, rule: SystemRule, size: int) -> Sequence[str]:
        if rule.default_arcs:
            return [arc for word in rule.default_arcs.split() for arc in self.compass.read(word)]
        always_all = list(rule.arcs.at(size)) == [len(self.compass.names)]
        return self.compass.names if always_all else ()

    def _parse_option(
        self, kind: str, allowed: Mapping[str, Option], key: str, value: str | None
    ) -> tuple[str, Any]:
        if value is None and key not in allowed:  # a choice can stand alone: `heavy`
            for name, option in allowed.items():
                if key in option.choices:
                    return name, key
        if key not in allowed:
            arcs = self.compass.names if value is None else ()
            advice = suggestion(key, [*allowed, *option_choices(allowed), *arcs])
            raise ValueError(f"{kind} has no arc or option called {quoted(key)}. {advice}")
        option = allowed[key]
        try:
            if option.is_flag:
                return key, value is None or parse_flag(value)
            if value is None:
                raise ValueError(f'needs a value, as in "{key}={_example_value(option)}"')
            if not option.choices:
                return key, within(parse_number(value.removesuffix("+")), 0, limits.SIZE)
            if slug(value) not in option.choices:
                raise ValueError(f"cannot be {quoted(value)}. {suggestion(value, option.choices)}")
        except ValueError as error:
            raise ValueError(f"{key} of {kind} {error}") from None
        return key, slug(value)


def _split_count(text: str) -> tuple[int, str]:
    """Return the count that an entry starts with, and the rest of it."""
    count = 1
    match = _COUNT.match(text)
    if match:
        count = _parse_in_range("the count", match[1], 1, limits.SYSTEMS)
        text = text[match.end() :]
    text = re.sub(r"\s*=\s*", "=", text)
    return count, re.sub(r"(?<=\d),(?=\d{3})", "", text)  # a thousands comma parts no words


def split_entry(text: str) -> tuple[int, list[str]]:
    """Return an entry's count, and its other words."""
    count, rest = _split_count(text)
    return count, _WORDS.findall(rest)


def _example_value(option: Option) -> str:
    return option.choices[-1] if option.choices else format_value(option.default or _EXAMPLE_AMOUNT)


def entry_text(entry: object) -> str:
    """Return an entry as one line. Raises ValueError unless it is a line or a mapping."""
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
    """Return the choice `heavy` for `heavy=yes` or `size=heavy`, and any other word as it is."""
    key, equals, value = map(slug, word.partition("="))
    if not equals or key in allowed:
        return word
    choices = option_choices(allowed)
    if key in SIZE_KEYS and value in choices:
        return value
    return key if key in choices and value in ("yes", "true") else word


def _parse_in_range(what: str, text: str, low: int, high: int) -> int:
    try:
        return within(parse_int(text), low, high)
    except ValueError as error:
        raise ValueError(f"{what} {error}") from None


def _parse_size(kind: str, rule: SystemRule, written: str | None) -> int:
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
    size = _parse_in_range(f"the size of {kind}", written, 0, limits.SYSTEMS)
    if size not in rule.sizes:
        raise ValueError(f"{kind} has no size {size}. Its sizes are {rule.sizes}")
    return size


def _format_options(allowed: Mapping[str, Option], options: Mapping[str, Any]) -> tuple[str, ...]:
    """Return each option that is not at its default, as an entry writes it."""
    words = []
    for key, value in options.items():
        if value == allowed[key].default:
            continue
        if value is True:
            words.append(key)
        elif allowed[key].choices:
            words.append(str(value))
        else:
            words.append(f"{key}={format_value(value).replace(',', '')}")
    return tuple(words)
