"""Parse one line of a post under one rulebook."""

import re
from collections.abc import Sequence
from dataclasses import replace

from designer.formats.full_thrust_posts.columns import (
    COSTS_PER_MASS,
    Columns,
    NumberLayout,
    Row,
    candidate_rows,
    parse_header,
    parse_note,
)
from designer.formats.full_thrust_posts.parsed import MASS_AND_PRICE, Fragment, Parse, ParsedLine
from designer.formats.full_thrust_posts.phrases import (
    is_description,
    split_at_pause,
    split_last_brackets,
    split_phrases,
)
from designer.formats.full_thrust_posts.prose import ASIDE
from designer.formats.full_thrust_posts.stats import (
    Stats,
    parse_name_line,
    parse_stats,
    stats_from_row,
)
from designer.formats.full_thrust_posts.systems import match_system
from designer.formats.posts.lines import Line
from designer.formats.posts.titles import is_sentence
from designer.formats.posts.words import remove_words
from designer.games.full_thrust.model import GameRules, rule_of
from designer.rules.rulebook import Rulebook

_MAX_STRAY_WORDS = 2  # beside a stat. With more, it is a sentence that happens to hold one
_MAX_TITLE_WORDS = 8  # beside a mass or a price, where they may be the ship's name
# Words of talk about a ship, whose systems may be another's, or only wished for.
_TALK = re.compile(
    r"\b(?:(?-i:I)(?=['’ ][a-z])|we|you|they|[wc]ould|should|might|was|were|if|think|tried|vs"
    r"|against|instead|replac\w+|swap\w*|drop(?:s|ped|ping)?|remov\w+|compar\w+|versus|maybe)\b"
    r"|^(?:variant|version|refit|option)\b",
    re.IGNORECASE,
)
_CATEGORY = re.compile(
    r"(?:sensors?|drives?|engines?|hull|beams?|batteries|missiles?|fighters?|craft|hang[ae]rs?"
    r"|(?:fighter |hangar )?bays?|screens?|crew|fire controls?|point defen[cs]e|torpedoes)",
    re.IGNORECASE,
)
_DIRECTION = re.compile(r"port|starboard|stbd|fore|forward|aft", re.IGNORECASE)
# The noun that is left out in "2 bays (1 attack, 1 torpedo)", by the role of the system.
_CONTENTS_BY_ROLE = {"launcher": "salvo", "bay": "fighter group"}
_NEXT_COUNT = re.compile(r"(?<!class)(?<!level)\s(?=\d+\s?x?\s+[a-z])", re.IGNORECASE)
_EACH = re.compile(r"\b(?:each|apiece|per (?:launcher|bay|tube))\b", re.IGNORECASE)
_PARTIES = re.compile(
    r"(\d{1,2})\s*x?\s*(?:dcps?|damage control(?: part(?:y|ies))?)"
    r"|(?:dcps?|damage control(?: parties)?)\s*[:x]?\s*(\d{1,2})",
    re.IGNORECASE,
)


def parse_line(line: Line, rulebook: Rulebook[GameRules], columns: Columns) -> ParsedLine:
    """Parse a line in whichever way leaves the least of it unparsed."""
    if parse_header(line):
        return ParsedLine(line, Parse([Fragment(line.text)]))
    if parse_name_line(line.text):
        return ParsedLine(line, _parse_named_list(line.text, rulebook))
    tried = [(row, _parse_row(row, rulebook, columns)) for row in candidate_rows(line, columns)]
    tried = [(row, parse) for row, parse in tried if parse.fragments]
    if not tried:
        return ParsedLine(line)
    best_row, best = min(tried, key=lambda pair: pair[1].rank)
    alternatives = []
    # Columns and notes leave no doubt about what their numbers mean.
    if best_row.layout in (NumberLayout.NONE, NumberLayout.LONE_NUMBER):
        for _, other in tried:
            is_as_good = other.rank == best.rank and other.stats == best.stats
            if is_as_good and other.items != best.items:
                alternatives.append(ParsedLine(line, other))
    # A count of damage control parties may be of those that were bought, and not of them all.
    if "parties" in best.stats and len(best.fragments) == 1 and best.items:
        alternatives.append(ParsedLine(line, Parse([replace(best.fragments[0], stats={})])))
    return ParsedLine(line, best, alternatives)


def _parse_named_list(text: str, rulebook: Rulebook[GameRules]) -> Parse:
    """Parse a line such as `Class: Marten`, which may go on to list the ship."""
    phrases, _ = split_phrases(text)
    rest = _parse_list(phrases[1:], rulebook)
    if (rest.stats or rest.items) and parse_name_line(phrases[0]):
        return Parse([Fragment(phrases[0], parse_name_line(phrases[0]))]) + rest
    return Parse([Fragment(text, parse_name_line(text))])


def _parse_row(row: Row, rulebook: Rulebook[GameRules], columns: Columns) -> Parse:
    phrases, labels = split_phrases(row.text)
    if row.layout == NumberLayout.NONE:
        parse = _parse_list(phrases, rulebook)
    elif len(phrases) == 1:
        parse = _parse_with_cells(row._replace(text=phrases[0]), rulebook, in_table=bool(columns))
    else:
        parse = _parse_list(phrases, rulebook)
        is_subtotal = columns and row.layout == NumberLayout.COLUMNS and not parse.unparsed
        if not is_subtotal:
            return Parse()
        parse.fragments.append(Fragment(row.cells))
    if _is_talk(parse, row.text) or _is_about_another_ship(parse, row.text):
        return Parse()
    if parse.fragments or not phrases:
        parse.fragments += map(Fragment, labels)
    _drop_mass_of_boxes(parse)
    return parse


def _parse_list(phrases: Sequence[str], rulebook: Rulebook[GameRules]) -> Parse:
    notes = [parse_note(phrase) for phrase in phrases]
    has_several_notes = len([note for note in notes if note]) > 1
    whole = Parse()
    for index, (phrase, note) in enumerate(zip(phrases, notes, strict=True)):
        parse = _parse_phrase(Row(phrase), rulebook, allow_title=index == 0)
        # A note that is the only one, and is not in brackets, may be the ship's mass or price.
        if note and len(phrases) > 1 and (has_several_notes or phrase.endswith((")", "]"))):
            with_note = _parse_with_cells(note, rulebook, in_table=False)
            if with_note.is_complete and not with_note.penalty:
                parse = with_note
        whole = _append_contents(whole, parse, phrase)
    return whole


def _append_contents(holders: Parse, contents: Parse, words: str) -> Parse:
    """Join two parses, and multiply the second's count in `2 launchers with 3 salvoes each`."""
    if holders.items and _EACH.search(words):
        times = holders.items[-1].count
        for fragment in contents.fragments:
            fragment.items = [
                replace(item, count=item.count * times) if item.is_contents else item
                for item in fragment.items
            ]
    return holders + contents


def _parse_with_cells(row: Row, rulebook: Rulebook[GameRules], in_table: bool) -> Parse:
    """Parse one phrase, with the numbers that stand beside it."""
    cell_stats = stats_from_row(row)
    if cell_stats:
        return Parse(
            [Fragment(f"{row.text} {row.cells}", parse_stats(row.text).stats | cell_stats)]
        )
    parse = _parse_phrase(row, rulebook)
    stats = parse.stats
    if parse.items:
        return parse + Parse([Fragment(row.cells)])
    if parse.unparsed and not (in_table and parse.fragments):
        return Parse()  # those numbers may be the ship's own, and not some system's
    if row.layout == NumberLayout.LONE_NUMBER and not in_table:
        return Parse()
    if (
        "mass" in stats
        and row.layout != NumberLayout.COLUMNS
        and row.cost not in (None, stats["mass"])
    ):
        return parse + Parse([Fragment(row.cells, {"price": row.cost})])
    return parse + Parse([Fragment(row.cells)], penalty=0 if _cells_suit(row, stats) else 1)


def _cells_suit(row: Row, stats: Stats) -> bool:
    """Return whether the numbers beside a hull or a drive could be its mass and cost."""
    if not stats:
        return False
    if row.layout == NumberLayout.LOOSE_NOTE:
        return stats.keys() == {"ftl"} or (bool(row.cost) and "mass" not in stats)
    if row.layout != NumberLayout.NOTE or not row.mass:
        return True
    if stats.get("hull", row.mass) != row.mass:
        return False
    return not row.cost or row.cost <= row.mass * max(COSTS_PER_MASS)


def _parse_phrase(row: Row, rulebook: Rulebook[GameRules], allow_title: bool = False) -> Parse:
    """Parse a phrase as stats, as a system, or as some of each."""
    phrase = row.text
    match = parse_stats(phrase)
    if match.is_complete:
        return Parse([Fragment(phrase, match.stats)])
    system = _parse_system(row, rulebook)
    parties = _PARTIES.fullmatch(phrase)
    if parties:
        count = int(parties[1] or parties[2])
        return Parse([Fragment(phrase, {"parties": count}, system.items if system else [])])
    parse = (
        system or _parse_with_brackets(row, rulebook) or _parse_halves(row, rulebook, allow_title)
    )
    if parse:
        return parse
    if not match.rest:
        return Parse([Fragment(phrase)])
    if not match.stats:
        return _parse_unseparated(phrase, rulebook) or Parse(unparsed=[phrase])

    stats = Parse([Fragment(remove_words(phrase, match.rest), match.stats)])
    systems = _parse_system(Row(match.rest), rulebook) or _parse_unseparated(match.rest, rulebook)
    if systems:
        return stats + systems
    is_heading = allow_title and match.stats.keys() & MASS_AND_PRICE
    if len(match.rest.split()) > (_MAX_TITLE_WORDS if is_heading else _MAX_STRAY_WORDS):
        return Parse(unparsed=[phrase])
    return stats + Parse(unparsed=[match.rest])


def _parse_system(row: Row, rulebook: Rulebook[GameRules]) -> Parse | None:
    match = match_system(row, rulebook)
    if not match:
        return None
    fragment = Fragment(row.text, items=match.items, guesses=match.guesses)
    return Parse([fragment], penalty=match.penalty)


def _parse_unseparated(phrase: str, rulebook: Rulebook[GameRules]) -> Parse | None:
    """Parse counted systems with nothing between them, as in `2 PDS 1 FC`."""
    if not phrase[:1].isdecimal():
        return None
    parse = Parse()
    start = 0
    ends = [count.start() for count in _NEXT_COUNT.finditer(phrase)]
    for end in [*ends, len(phrase)]:
        system = _parse_system(Row(phrase[start:end].strip()), rulebook)
        if system and not system.penalty:
            parse += system
            start = end
    return parse if start == len(phrase) else None


def _parse_with_brackets(row: Row, rulebook: Rulebook[GameRules]) -> Parse | None:
    """Parse a phrase apart from its last brackets, so that what they hold cannot spoil it."""
    pieces = split_last_brackets(row.text)
    if not pieces:
        return None
    outside_text, inside_text = pieces
    outside = _parse_phrase(row._replace(text=outside_text), rulebook)
    phrases, _ = split_phrases(inside_text)
    inside = _parse_list(phrases, rulebook)
    if not outside.fragments:  # which is of use only as a title, with the ship's stats after it
        return outside + inside if inside.stats.keys() & MASS_AND_PRICE else None
    role = rule_of(outside.items[0].spec).role if outside.items else None
    is_contents = not inside.unparsed and all(item.is_contents for item in inside.items)
    if role in _CONTENTS_BY_ROLE and not is_contents:
        inside = _parse_list(
            [f"{phrase} {_CONTENTS_BY_ROLE[role]}" for phrase in phrases], rulebook
        )

    ignoring_brackets = outside + Parse(unparsed=[inside_text])
    has_other_systems = not all(
        item.is_contents or item.spec.kind == "tug" for item in inside.items
    )
    repeats_stat = inside.stats.keys() & outside.stats.keys()
    gives_stats_to_system = outside.items and inside.stats
    if inside.unparsed or has_other_systems or repeats_stat or gives_stats_to_system:
        return ignoring_brackets
    if not (inside.items and outside.items and all(item.is_loadout for item in outside.items)):
        return _append_contents(outside, inside, inside_text)
    # In "2 groups (1 attack, 1 torpedo)", the brackets list the same two groups.
    if sum(item.count for item in outside.items) != sum(item.count for item in inside.items):
        return ignoring_brackets
    return Parse([Fragment(fragment.words) for fragment in outside.fragments]) + inside


def _parse_halves(row: Row, rulebook: Rulebook[GameRules], allow_title: bool) -> Parse | None:
    """Parse a phrase that a colon or a dash divides: a label and an item, or an item and more."""
    halves = split_at_pause(row.text)
    if not halves:
        return None
    before, after = halves
    first = _parse_phrase(Row(before), rulebook, allow_title)
    second = _parse_phrase(row._replace(text=after), rulebook)
    if _CATEGORY.fullmatch(before) and second.is_complete:
        return Parse([Fragment(before)]) + second
    if _CATEGORY.fullmatch(before) or _DIRECTION.fullmatch(before):
        swapped = _parse_system(row._replace(text=f"{after} {before}"), rulebook)
        if swapped:
            swapped.fragments[0].words = row.text
        return swapped
    if first.stats or first.items:
        if second.is_complete and all(item.is_contents for item in second.items):
            return first + second
        if re.match(r"\d+\b|no\b|none\b", after, re.IGNORECASE) and ":" in row.text:
            return None  # the second half is the first's value, and not a comment on it
        return first + Parse(unparsed=[after])
    if second.is_complete and allow_title and first.unparsed:
        return first + second
    return None


def _drop_mass_of_boxes(parse: Parse) -> None:
    """Drop the mass and price in `9 mass, 9 hull boxes, 18 points`, which are not the ship's."""
    stats = parse.stats
    boxes = stats.get("hull"), sum(stats.get("armour", []))
    if "mass" in stats and stats["mass"] in boxes and "thrust" not in stats:
        for fragment in parse.fragments:
            kept = fragment.stats.keys() - MASS_AND_PRICE
            fragment.stats = {key: fragment.stats[key] for key in kept}


def _is_talk(parse: Parse, text: str) -> bool:
    """Return whether a line talks about a ship, and does not list one."""
    outside_asides = ASIDE.sub("", text)
    unparsed = [words for words in parse.unparsed if words.partition(" ")[0] in outside_asides]
    if not unparsed:
        return False
    understood = len(parse.stats) + len(parse.items)
    if "mass" in parse.stats and understood >= 3:
        return False
    stray_words = sum(len(words.split()) for words in unparsed)
    if stray_words > _MAX_TITLE_WORDS and stray_words > 2 * understood:
        return True
    has_talk_words = any(map(_TALK.search, unparsed))
    if parse.items:
        opens_as_sentence = is_sentence(unparsed[0]) and text.startswith(unparsed[0])
        return has_talk_words or opens_as_sentence or is_description(text)
    phrases, _ = split_phrases(outside_asides)
    if phrases and parse_stats(phrases[0]).is_complete:
        return False
    return has_talk_words or any(map(is_sentence, unparsed))


def _is_about_another_ship(parse: Parse, text: str) -> bool:
    """Return whether a line gives systems under a name, as a table's row does, but no ship."""
    if not (parse.unparsed and parse.items) or parse.stats.keys() & MASS_AND_PRICE:
        return False
    name = re.match(r"([^\d\W][^:,;]*?)(?::|\s\s|\s[-–—]\s|\s\d+\s+\d+\s)", text)
    return bool(name and parse.unparsed[0].startswith(name[1]))
