"""Match a phrase, such as `2x C2-3` or `x3 PDS`, to the systems or craft of one rulebook."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from designer import limits
from designer.formats.common import single_spaced
from designer.formats.full_thrust_posts.arcs import fill_in_arcs, spell_out_arcs, widen_direction
from designer.formats.full_thrust_posts.columns import NumberLayout, Row
from designer.formats.full_thrust_posts.items import Item, SystemMatch, unit_cost, unit_mass
from designer.formats.full_thrust_posts.known_words import known_words
from designer.formats.full_thrust_posts.system_words import (
    SystemWords,
    split_system_words,
    strip_count,
)
from designer.games.full_thrust.model import GameRules, rule_of
from designer.rules.catalogue import Catalogue
from designer.rules.model import SystemRule
from designer.rules.rulebook import Rulebook
from designer.text.words import format_value, quoted

_FIGHTERS_PER_GROUP = 6
_NONE_OF = re.compile(r"(?:no|0)\s+(.*)|(.*?)\s*[:=-]?\s+(?:none|nil|no|0)", re.IGNORECASE)
_BUILT_IN = re.compile(
    r"(?:standard|std\.?|basic) sensors?|sensors?\W*(?:standard|std|basic)", re.I
)
_BRACKETED_LIST = re.compile(
    r"[(\[]([^()\[\]]*(?:[,;&]|\sand\s|\w\s+[A-Z]{1,2}[/-])[^()\[\]]*)[)\]]"
)
_COUNTED_DIRECTION = re.compile(r"(\d)\s?x?\s+(?!arc)(\D+)")
_ARC_LIST = r"[A-Z]{1,2}(?:[/-][A-Z]{1,2})+"
_PAIRS_OF_SIDES = ({"p", "s"}, {"fp", "fs"}, {"ap", "as"}, {"port", "starboard"}, {"port", "stbd"})
_DIRECTION = re.compile(r"\b(?:port|starboard|fore|forward|front|bow|aft|rear|stern)\b", re.I)
_HANGAR_WORDS = re.compile(r"\b(?:hang[ae]rs?|fighters?|bays?|decks?|group)\b|\W", re.IGNORECASE)
_FILLERS = re.compile(r"\b(?:standard|launchers?|bays?|group|generators?|packs?|of|at)\b", re.I)


def match_system(row: Row, rulebook: Rulebook[GameRules]) -> SystemMatch | None:
    """Return the items that a row's words name, or None. Its mass and cost fill any gaps."""
    phrase = row.text
    if _lists_nothing(phrase, rulebook):
        return SystemMatch()
    match = _match_list_of_arcs(phrase, rulebook)
    if match:
        return match
    words = split_system_words(spell_out_arcs(phrase, rulebook.compass))
    if row.quantity or row.arcs:
        words = words._replace(times=words.times or row.quantity, arcs=words.arcs or row.arcs)
    catalogues = [rulebook.systems]
    if "launcher" not in phrase.lower():  # else it might be taken for what it launches
        catalogues.append(rulebook.loadout)
    for name, guess in _spellings(words.name, rulebook):
        for catalogue in catalogues:
            match = _match_in_catalogue(words._replace(name=name), catalogue, row)
            if not match or any(item.count > limits.SYSTEMS for item in match.items):
                continue
            if catalogue is rulebook.loadout:
                match.items = [_as_loadout(item, phrase, words) for item in match.items]
            if guess:
                match.guesses.append(guess)
            _check_mass_and_cost(match, row)
            return match
    return None


def may_name_system(phrase: str, rulebooks: Sequence[Rulebook[GameRules]]) -> bool:
    """Return whether a phrase is worth matching under any of these rules. This is a quick test."""
    name = _strip_fillers(split_system_words(phrase).name)
    return any(
        known.has_every_word(name) or known.correct_spelling(name)
        for known in map(known_words, rulebooks)
    )


def _strip_fillers(name: str) -> str:
    return single_spaced(_FILLERS.sub(" ", name))


def _lists_nothing(phrase: str, rulebook: Rulebook[GameRules]) -> bool:
    """Return whether a phrase names what every ship has, or says that this one lacks a system."""
    lacking = _NONE_OF.fullmatch(phrase)
    if lacking:
        name = lacking[1] or lacking[2]
        return bool(_look_up(name, rulebook.systems) or _look_up(name, rulebook.loadout))
    return bool(_BUILT_IN.fullmatch(phrase))


def _check_mass_and_cost(match: SystemMatch, row: Row) -> None:
    """Add a penalty or a guess if a number beside a system is not its mass or its cost."""
    spec = match.items[0].spec
    for noun, posted, per_unit in (("mass", row.mass, unit_mass), ("cost", row.cost, unit_cost)):
        of_one = per_unit(spec, len(spec.arcs))
        total = of_one * sum(item.count for item in match.items)
        if not posted or not of_one or posted == total:
            continue
        if row.layout == NumberLayout.LONE_NUMBER:
            match.penalty += 1
        if posted != of_one and spec.options.keys().isdisjoint({"tows", "carries"}):
            match.guesses.append(
                f"the post gives {spec.title} a {noun} of {posted}, not {format_value(total)}."
            )
            return


def _match_list_of_arcs(phrase: str, rulebook: Rulebook[GameRules]) -> SystemMatch | None:
    """Match weapons that have a list of where each points, or return None."""
    phrases = _phrase_per_direction(phrase)
    if len(phrases) < 2:
        return None
    combined = SystemMatch()
    for one_direction in phrases:
        match = match_system(Row(one_direction), rulebook)
        if not match:
            return None
        combined.items += match.items
        combined.guesses = list(dict.fromkeys(combined.guesses + match.guesses))
    return combined


def _phrase_per_direction(phrase: str) -> list[str]:
    """Return a phrase for each direction in `(FP/F, F/FS)`, `(1 port, 2 stbd)` or `(P, S)`."""
    brackets = _BRACKETED_LIST.search(phrase)
    if not brackets:
        return []
    rest = phrase.replace(brackets[0], "")
    name, words = strip_count(rest), split_system_words(rest)
    count = words.times or words.leading
    directions = [direction.strip() for direction in re.split(r"[,;&]|\sand\s", brackets[1])]
    counted = list(filter(None, map(_COUNTED_DIRECTION.fullmatch, directions)))
    if len(counted) == len(directions):
        if count and count != sum(int(match[1]) for match in counted):
            return []
        return [f"{match[1]}x {name} {match[2]}" for match in counted]
    if not re.sub(rf"{_ARC_LIST}|and|\W", "", brackets[1]):
        return [f"{name} {arcs}" for arcs in re.findall(_ARC_LIST, brackets[1])]
    if count == 2 and set(map(str.lower, directions)) in _PAIRS_OF_SIDES:
        return [f"{name} {direction}" for direction in directions]
    return []


def _spellings(name: str, rulebook: Rulebook[GameRules]) -> Iterator[tuple[str, str]]:
    """Yield names to try, each with a message if it is a guess."""
    known = known_words(rulebook)
    bare = _strip_fillers(name)
    if known.has_every_word(bare):
        yield name, ""
        if re.search(r"\bclass\b", name, re.IGNORECASE):
            yield f"beam {name}", ""
        if bare != name:
            yield bare, ""
        if re.search(r"\bgroup\b", name, re.IGNORECASE):
            yield f"fighters {bare}", ""
    if re.search(r"\bhang[ae]r", name, re.IGNORECASE) and not _HANGAR_WORDS.sub("", name):
        yield "hangar", ""
    corrected = known.correct_spelling(bare)
    if corrected:
        yield corrected, f"{quoted(name)} was taken for {quoted(corrected)}."


@lru_cache(maxsize=4096)  # the other parses of a line ask for the same names
def _look_up(name: str, catalogue: Catalogue) -> tuple[str, str] | None:
    """Return the kind of system that some words name, and those words as a design's entry."""
    parsed = catalogue.read_or_none(name)
    if parsed:
        return parsed[1].kind, str(parsed[1])
    restated = catalogue.vocabulary.restated(name)
    return (catalogue.vocabulary.kind_of(restated.entry), restated.entry) if restated else None


def _match_in_catalogue(words: SystemWords, catalogue: Catalogue, row: Row) -> SystemMatch | None:
    """Match the words to one kind of system. Return None if one of their numbers has no use."""
    found = _look_up(words.name, catalogue)
    if not found or found[0] not in catalogue.kinds:
        return None
    kind, entry = found
    rule = catalogue.kinds[kind]
    size_guesses = []
    options = catalogue.rules.options_of(rule)
    required = [key for key, option in options.items() if option.default is None or key == "mass"]
    if required and f"{required[0]}=" not in entry:
        amount, words = _take_amount(words, row, option=required[0], rule=rule)
        entry += f" {required[0]}={amount or options[required[0]].default}"
        row = row._replace(mass=None, cost=None)
    elif rule.sizes and "size=" not in entry and entry.split()[0] == kind:
        size, words = _take_size(words, rule)
        if not size and rule.default_size is None:
            size = next(iter(rule.sizes))
            size_guesses.append(f"the post gives no size for {rule.noun(kind)}, so it is {size}.")
        if size:
            entry += f" size={size}"
    parsed = catalogue.read_or_none(entry)
    if not parsed:
        return None
    _, spec = parsed

    counts = [number for number in (words.times, words.leading, words.trailing) if number]
    arc_count = words.arcs
    if len(counts) == 2 and not arc_count and words.trailing in list(rule.arcs.at(spec.size)):
        arc_count = counts.pop()  # as in 2x Class 2 (3)
    if len(set(counts)) > 1 or 0 in (words.times, words.leading):
        return None
    count = counts[0] if counts else None
    is_count_last = count and not (words.times or words.leading or row.mass)
    row = row._replace(mass=row.mass or words.amount)
    if spec.arcs and _DIRECTION.search(words.name):
        match = widen_direction(
            spec, count=count or 1, arc_count=arc_count, compass=catalogue.compass, row=row
        )
    else:
        match = fill_in_arcs(
            spec, count=count, arc_count=arc_count, compass=catalogue.compass, row=row
        )
    match.guesses += size_guesses
    match.penalty = len(size_guesses)
    if is_count_last and rule.sizes and rule.arcs.by_size:
        match.guesses.append(f"the {count} after {spec.title} was taken for how many there are.")
    return match


def _take_amount(
    words: SystemWords, row: Row, option: str, rule: SystemRule
) -> tuple[int | None, SystemWords]:
    """Return the value for a required option, such as a hold's mass, and the words without it."""
    if words.amount:
        return words.amount, words._replace(amount=None)
    if words.trailing and row.mass in (None, words.trailing):
        return words.trailing, words._replace(trailing=None)
    is_count = "mag" in words.name.lower() and row.mass is None  # "2 magazines", but "10 cargo"
    if words.leading and row.mass in (None, words.leading) and not is_count:
        return words.leading, words._replace(leading=None)
    if not row.mass:
        return None, words
    if option == "mass" or words.trailing or words.leading or not row.cost:
        return row.mass // (words.times or words.leading or 1), words
    # The row gives the system's own mass, such as a tug drive's, and not the mass that it tows.
    if set(rule.mass.names) != {option}:
        return None, words
    return int(row.mass * 100 // rule.mass.number({option: 100})), words


def _take_size(words: SystemWords, rule: SystemRule) -> tuple[int | None, SystemWords]:
    """Return a system's size, and the words without it."""
    if words.trailing and words.trailing in rule.sizes:
        return words.trailing, words._replace(trailing=None)
    if rule.arcs.by_size:  # a number in front of a gun is how many there are
        return None, words
    if words.leading and words.leading in rule.sizes:  # but two screens are one of level 2
        return words.leading, words._replace(leading=None)
    if words.times and words.times in rule.sizes:
        return words.times, words._replace(times=None)
    return None, words


def _as_loadout(item: Item, phrase: str, words: SystemWords) -> Item:
    """Return an item as part of the loadout, where `12 fighters` are two groups."""
    counts_craft = (words.leading or words.trailing) and rule_of(item.spec).role == "bay"
    counts_groups = re.search(r"group|grp|sq|wing|flight", phrase, re.IGNORECASE)
    if counts_craft and not counts_groups and item.count % _FIGHTERS_PER_GROUP == 0:
        item = replace(item, count=item.count // _FIGHTERS_PER_GROUP)
    return replace(item, is_loadout=True)
