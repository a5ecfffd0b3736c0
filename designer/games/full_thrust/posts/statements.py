"""What a line of a post says under one set of rules, and which of its words say it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from designer.games.full_thrust.model import GameRules, rule_of
from designer.games.full_thrust.posts import ledgers
from designer.games.full_thrust.posts.facts import Facts, facts_in, from_columns, title_in
from designer.games.full_thrust.posts.fittings import (
    Fitting,
    Understood,
    understood,
)
from designer.games.full_thrust.posts.ledgers import PRICES_OF_A_MASS, Columns, Form, Row
from designer.games.full_thrust.posts.phrases import (
    around_pause,
    is_a_description,
    last_aside,
    phrases_in,
)
from designer.games.full_thrust.posts.prose import ASIDE
from designer.games.posts import Line, is_sentence, names_a_class, without, words_in
from designer.rules.stack import Rulebook

_STRAY_WORDS = 2  # beside a figure. With more, it is a sentence that happens to hold one
_TITLE_WORDS = 8  # beside a mass or a price, where they may be the ship's name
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
_STORES = {"launcher": "salvo", "bay": "fighter group"}
_NEXT_COUNT = re.compile(r"(?<!class)(?<!level)\s(?=\d+\s?x?\s+[a-z])", re.IGNORECASE)
_EACH = re.compile(r"\b(?:each|apiece|per (?:launcher|bay|tube))\b", re.IGNORECASE)
_PARTIES = re.compile(
    r"(\d{1,2})\s*x?\s*(?:dcps?|damage control(?: part(?:y|ies))?)"
    r"|(?:dcps?|damage control(?: parties)?)\s*[:x]?\s*(\d{1,2})",
    re.IGNORECASE,
)


@dataclass
class Part:
    """Some words of a line, and what they mean. A label or a column's cell means nothing alone."""

    words: str
    facts: Facts = field(default_factory=dict)
    fittings: list[Fitting] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)


@dataclass
class Reading:
    """Some text shared out between the parts that were understood and those that were not."""

    parts: list[Part] = field(default_factory=list)
    left: list[str] = field(default_factory=list)
    doubts: int = 0  # reasons to prefer another reading

    def __add__(self, other: "Reading") -> "Reading":
        return Reading(self.parts + other.parts, self.left + other.left, self.doubts + other.doubts)

    @property
    def flaws(self) -> tuple[int, int]:
        """How poor a reading it is. The least is best."""
        return len(self.left), self.doubts

    @property
    def facts(self) -> Facts:
        """What it says of the ship as a whole. The first of anything holds."""
        facts: Facts = {}
        for part in reversed(self.parts):
            facts |= part.facts
        return facts

    @property
    def fittings(self) -> list[Fitting]:
        """The systems and craft that it lists."""
        return [fitting for part in self.parts for fitting in part.fittings]


@dataclass(eq=False)
class Statement:
    """A line as it was read. With no parts, it is not used at all."""

    line: Line
    reading: Reading = field(default_factory=Reading)
    alternatives: Sequence["Statement"] = ()  # as complete, for a ship's totals to choose among

    @property
    def is_used(self) -> bool:
        """Whether any of the line was understood."""
        return bool(self.reading.parts)

    @cached_property
    def facts(self) -> Facts:
        """What it says of the ship as a whole."""
        return self.reading.facts

    @cached_property
    def fittings(self) -> list[Fitting]:
        """The systems and craft that it lists."""
        return self.reading.fittings

    @cached_property
    def title(self) -> str:
        """What the line would call the ship, if it were its heading."""
        if "title" in self.facts:
            return str(self.facts["title"])
        if not self.is_used:
            return self.line.text if self.line.may_be_a_title else ""
        left = self.reading.left
        if not left or not self.facts.keys() & {"mass", "price"}:
            return ""
        opens_the_line = words_in(left[0])[:1] == words_in(self.line.text)[:1]
        is_a_title = names_a_class(left[0]) or (opens_the_line and not is_sentence(left[0]))
        return left[0] if is_a_title else ""


def statement_of(line: Line, book: Rulebook[GameRules], columns: Columns) -> Statement:
    """A line, read in whichever way leaves the least of it over."""
    if ledgers.header_of(line):
        return Statement(line, Reading([Part(line.text)]))
    if title_in(line.text):
        return Statement(line, _titled(line.text, book))
    readings = [(row, _read_row(row, book, columns)) for row in ledgers.rows(line, columns)]
    readings = [(row, reading) for row, reading in readings if reading.parts]
    if not readings:
        return Statement(line)
    best_row, best = min(readings, key=lambda pair: pair[1].flaws)
    alternatives = []
    if best_row.form in (Form.NONE, Form.LONE_NUMBER):  # columns and notes leave no doubt
        for _, other in readings:
            is_as_good = other.flaws == best.flaws and other.facts == best.facts
            if is_as_good and other.fittings != best.fittings:
                alternatives.append(Statement(line, other))
    if "parties" in best.facts and len(best.parts) == 1 and best.fittings:
        alternatives.append(Statement(line, Reading([replace(best.parts[0], facts={})])))
    return Statement(line, best, alternatives)


def _titled(text: str, book: Rulebook[GameRules]) -> Reading:
    """A line such as `Class: Marten`, which may go on to list the ship."""
    first, *others = phrases_in(text).items or [text]
    rest = _read_list(others, book)
    if title_in(first) and (rest.facts or rest.fittings):
        return Reading([Part(first, title_in(first))]) + rest
    return Reading([Part(text, title_in(text))])


def _read_row(row: Row, book: Rulebook[GameRules], columns: Columns) -> Reading:
    items, labels = phrases_in(row.text)
    if len(items) == 1 and row.form != Form.NONE:
        reading = _read_item(row._replace(text=items[0]), book, is_in_ledger=bool(columns))
    else:
        reading = _read_list(items, book)
        if row.form != Form.NONE:
            is_a_subtotal = bool(columns) and row.form == Form.COLUMNS and not reading.left
            if not is_a_subtotal:
                return Reading()
            reading.parts.append(Part(row.cells))
    if _is_talk(reading, row.text) or _is_of_another_ship(reading, row.text):
        return Reading()
    if reading.parts or not items:
        reading.parts += map(Part, labels)
    return _less_own_mass(reading)


def _read_list(items: Sequence[str], book: Rulebook[GameRules]) -> Reading:
    rows = [ledgers.noted(item) for item in items]
    is_itemised = len([row for row in rows if row]) > 1
    whole = Reading()
    for position, (item, row) in enumerate(zip(items, rows, strict=True)):
        reading = _read_phrase(Row(item), book, may_be_a_title=position == 0)
        # A note that is the only one, and is not in brackets, may be the ship's mass or price.
        if row and len(items) > 1 and (is_itemised or item.endswith((")", "]"))):
            noted = _read_item(row, book, is_in_ledger=False)
            if noted.parts and not noted.left and not noted.doubts:
                reading = noted
        whole += _for_each(reading, whole, item)
    return whole


def _for_each(reading: Reading, before: Reading, words: str) -> Reading:
    """`2 launchers with 3 salvoes each` have six."""
    if before.fittings and _EACH.search(words):
        times = before.fittings[-1].count
        for part in reading.parts:
            part.fittings = [
                replace(fitting, count=fitting.count * times) if fitting.is_store else fitting
                for fitting in part.fittings
            ]
    return reading


def _read_item(row: Row, book: Rulebook[GameRules], is_in_ledger: bool) -> Reading:
    """One item, with the numbers that stand beside it."""
    tabled = from_columns(row)
    if tabled:
        facts = facts_in(row.text).facts | tabled
        return Reading([Part(f"{row.text} {row.cells}", facts)])
    reading = _read_phrase(row, book, may_be_a_title=False)
    facts = reading.facts
    if reading.fittings:
        return reading + Reading([Part(row.cells)])
    if reading.left and not (is_in_ledger and reading.parts):
        return Reading()  # those numbers may be the ship's own, and not some system's
    if row.form == Form.LONE_NUMBER and not is_in_ledger:
        return Reading()
    if "mass" in facts and row.form != Form.COLUMNS and row.cost not in (None, facts["mass"]):
        return reading + Reading([Part(row.cells, {"price": row.cost})])
    return reading + Reading([Part(row.cells)], doubts=int(not _may_be_its_own(row, facts)))


def _may_be_its_own(row: Row, facts: Facts) -> bool:
    """Whether the numbers beside a hull or a drive could be its mass and cost."""
    if not facts:
        return False
    if row.form == Form.LOOSE_NOTE:
        return facts.keys() == {"ftl"} or (bool(row.cost) and "mass" not in facts)
    if row.form != Form.NOTE or not row.mass:
        return True
    if facts.get("hull", row.mass) != row.mass:
        return False
    return not row.cost or row.cost <= row.mass * max(PRICES_OF_A_MASS)


def _read_phrase(row: Row, book: Rulebook[GameRules], may_be_a_title: bool) -> Reading:
    phrase = row.text
    figures = facts_in(phrase)
    if figures.is_whole:
        return Reading([Part(phrase, figures.facts)])
    found = understood(row, book)
    parties = _PARTIES.fullmatch(phrase)
    if parties:
        count = int(parties[1] or parties[2])
        return Reading([Part(phrase, {"parties": count}, found.fittings if found else [])])
    if found:
        return _listing(phrase, found)
    in_pieces = _with_aside(row, book) or _with_pause(row, book, may_be_a_title)
    if in_pieces:
        return in_pieces
    if not figures.rest:
        return Reading([Part(phrase)])
    if not figures.facts:
        return _run_together(phrase, book) or Reading(left=[phrase])

    reading = Reading([Part(without(phrase, figures.rest), figures.facts)])
    found = understood(Row(figures.rest), book)
    if found:
        return reading + _listing(figures.rest, found)
    listed = _run_together(figures.rest, book)
    if listed:
        return reading + listed
    is_heading = may_be_a_title and figures.facts.keys() & {"mass", "price"}
    if len(figures.rest.split()) > (_TITLE_WORDS if is_heading else _STRAY_WORDS):
        return Reading(left=[phrase])
    return reading + Reading(left=[figures.rest])


def _listing(words: str, found: Understood) -> Reading:
    part = Part(words, fittings=found.fittings, guesses=found.guesses)
    return Reading([part], doubts=found.doubts)


def _run_together(phrase: str, book: Rulebook[GameRules]) -> Reading | None:
    """Counted systems with nothing between them, as in `2 PDS 1 FC`."""
    if not phrase[:1].isdecimal():
        return None
    reading = Reading()
    start = 0
    for end in [*(count.start() for count in _NEXT_COUNT.finditer(phrase)), len(phrase)]:
        item = phrase[start:end].strip()
        found = understood(Row(item), book)
        if found and not found.doubts:
            reading += _listing(item, found)
            start = end
    return reading if start == len(phrase) else None


def _with_aside(row: Row, book: Rulebook[GameRules]) -> Reading | None:
    """A phrase that is understood but for its brackets, which must not spoil it."""
    pieces = last_aside(row.text)
    if not pieces:
        return None
    rest, words = pieces
    reading = _read_phrase(row._replace(text=rest), book, may_be_a_title=False)
    items = phrases_in(words).items
    aside = _read_list(items, book)
    for fitting in reading.fittings[:1]:
        noun = _STORES.get(rule_of(fitting.spec).role or "")
        if noun and (aside.left or not all(each.is_store for each in aside.fittings)):
            aside = _read_list([f"{item} {noun}" for item in items], book)
    if not reading.parts:
        if aside.facts.keys() & {"mass", "price"}:  # a title, and then the ship's figures
            return reading + aside
        return None
    is_stores = all(each.is_store or each.spec.kind == "tug" for each in aside.fittings)
    contradicts = aside.facts.keys() & reading.facts.keys()
    is_of_a_system = reading.fittings and aside.facts
    if aside.left or contradicts or is_of_a_system or not is_stores:
        return reading + Reading(left=[words])
    if aside.fittings and all(fitting.is_carried for fitting in reading.fittings):
        return _itemised(reading, aside, words) if reading.fittings else reading + aside
    return reading + _for_each(aside, reading, words)


def _itemised(reading: Reading, aside: Reading, words: str) -> Reading:
    """In `2 groups (1 attack, 1 torpedo)`, the brackets list the same two groups."""
    if sum(each.count for each in reading.fittings) != sum(each.count for each in aside.fittings):
        return reading + Reading(left=[words])
    return Reading([Part(part.words) for part in reading.parts]) + aside


def _with_pause(row: Row, book: Rulebook[GameRules], may_be_a_title: bool) -> Reading | None:
    """A phrase in two halves: a label and an item, or an item and a remark."""
    halves = around_pause(row.text)
    if not halves:
        return None
    first = _read_phrase(Row(halves[0]), book, may_be_a_title)
    second = _read_phrase(row._replace(text=halves[1]), book, may_be_a_title=False)
    is_understood = bool(second.parts and not second.left)
    is_a_direction = bool(_DIRECTION.fullmatch(halves[0]))
    if is_a_direction or _CATEGORY.fullmatch(halves[0]):
        if is_understood and not is_a_direction:
            return Reading([Part(halves[0])]) + second
        swapped = understood(row._replace(text=f"{halves[1]} {halves[0]}"), book)
        return _listing(row.text, swapped) if swapped else None
    if first.facts or first.fittings:
        is_more = is_understood and all(fitting.is_store for fitting in second.fittings)
        if is_more:
            return first + second
        if re.match(r"\d+\b|no\b|none\b", halves[1], re.IGNORECASE) and ":" in row.text:
            return None  # the second half is the first's value, and not a remark on it
        return first + Reading(left=[halves[1]])
    if is_understood and may_be_a_title and first.left:
        return first + second
    return None


def _less_own_mass(reading: Reading) -> Reading:
    """In `9 mass, 9 hull boxes, 18 points` the mass and the price are only the hull's."""
    facts = reading.facts
    boxes = facts.get("hull"), sum(facts.get("armour", []))
    if "mass" in facts and facts["mass"] in boxes and "thrust" not in facts:
        for part in reading.parts:
            part.facts = {key: part.facts[key] for key in part.facts.keys() - {"mass", "price"}}
    return reading


def _is_talk(reading: Reading, text: str) -> bool:
    """Whether a line is about a ship, and does not list one."""
    outside_asides = ASIDE.sub("", text)
    left = [words for words in reading.left if words.partition(" ")[0] in outside_asides]
    if not left:
        return False
    meanings = len(reading.facts) + len(reading.fittings)
    if "mass" in reading.facts and meanings >= 3:
        return False
    stray_words = sum(len(words.split()) for words in left)
    if stray_words > _TITLE_WORDS and stray_words > 2 * meanings:
        return True
    is_wishful = any(map(_TALK.search, left))
    if reading.fittings:
        opens_as_a_sentence = is_sentence(left[0]) and text.startswith(left[0])
        return is_wishful or opens_as_a_sentence or is_a_description(text)
    is_in_a_sentence = is_wishful or any(map(is_sentence, left))
    opens_with_a_figure = any(
        facts_in(item).is_whole for item in phrases_in(outside_asides).items[:1]
    )
    return is_in_a_sentence and not opens_with_a_figure


def _is_of_another_ship(reading: Reading, text: str) -> bool:
    """Whether a line gives systems under a name, as a row of a table does, but is no whole ship."""
    if not (reading.left and reading.fittings) or reading.facts.keys() & {"mass", "price"}:
        return False
    name = re.match(r"([^\d\W][^:,;]*?)(?::|\s\s|\s[-–—]\s|\s\d+\s+\d+\s)", text)
    return bool(name and reading.left[0].startswith(name[1]))
