"""A post's lines shared out among its ships, and each ship read under the rules that suit it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from designer.files.tree import Map
from designer.games.foreign import Imported, Surroundings
from designer.games.full_thrust.posts import totals
from designer.games.full_thrust.posts.comparisons import Comparison, comparisons
from designer.games.full_thrust.posts.drafting import Draft, Setting
from designer.games.full_thrust.posts.ledgers import columns_by_line
from designer.games.full_thrust.posts.prose import A_MASS, A_THRUST, may_list_a_system, prose_among
from designer.games.full_thrust.posts.ships import ships
from designer.games.full_thrust.posts.statements import Statement, statement_of
from designer.games.posts import Account, Line, lines_of, quotations

# The rules that a post may be written under, the likeliest first, and words that name them.
_SETTINGS: tuple[tuple[dict[str, object], str, str], ...] = (
    ({}, "the Fleet Books", r"fleet ?book|\bfb ?[12]\b"),
    ({"edition": "second-edition"}, "the second edition", r"\bft ?2\b(?!\.5)|2nd ed|second ed"),
    ({"faction": "kravak"}, "Kra’Vak rules", r"kra.?vak"),
    ({"faction": "phalon"}, "Phalon rules", r"phalon"),
    ({"faction": "savasku"}, "Sa’Vasku rules", r"sa.?vasku"),
    # The second form is the hull's line in the text of fullthrust-tools, a builder for Continuum.
    ({"edition": "continuum"}, "Continuum", r"continuum|hull: \d+ in \d rows \("),
    (
        {"edition": "cross-dimensions"},
        "Cross Dimensions",
        r"cross.?dimensions|\bft ?:? ?(?:xd|cd)\b",
    ),
    ({"rules": ["arc-lightning"]}, "the Arc Lightning rules", r"arc.?lightning"),
)
_CUT_SHORT = re.compile(r"[^\d\s], \d\d?\s?x?(?: class)?$", re.IGNORECASE)
_IS_A_LIST = re.compile(r"\b(?:mass|tmf|size|thrust|md ?\d|hull|npv)", re.IGNORECASE)


def read(data: bytes, file: str, around: Surroundings) -> Imported | None:
    """The ships that a post lists, or None if it lists none."""
    lines = lines_of(data, file)
    if not any(_IS_A_LIST.search(line.text) for line in lines):
        return None
    lines = [part for line in _unwrapped(_single_spaced(lines)) for part in _ships_apart(line)]
    settings = _settings(lines, around)
    tables = list(comparisons(lines))
    own = [table for table in tables if table.is_of_the_ship_above]
    imported = _Post(lines, settings, tables, read_tables=own).imported()
    if not imported and tables != own:  # the tables are not there for comparison
        imported = _Post(lines, settings, tables, read_tables=tables).imported()
    return imported


def _single_spaced(lines: Sequence[Line]) -> Sequence[Line]:
    """Some forums put a gap after every line. There, only a wider gap means anything."""
    filled = sum(bool(line.text) for line in lines)
    if filled < 4 or any(first.text and second.text for first, second in pairwise(lines)):
        return lines
    return [lines[0], *(line for above, line in pairwise(lines) if not above.text)]


def _unwrapped(lines: Sequence[Line]) -> list[Line]:
    """The lines, with any that a mailer broke inside brackets or after a count made whole."""
    whole: list[Line] = []
    for line in lines:
        last = whole[-1].text if whole and not whole[-1].is_too_long else ""
        is_open = last.count("(") > last.count(")") and line.text.count(")") > line.text.count("(")
        is_cut_short = _CUT_SHORT.search(last) and not line.text[:1].isdecimal()
        if line.text and (is_open or is_cut_short):
            whole[-1] = whole[-1]._replace(text=f"{last} {line.text}")
        else:
            whole.append(line)
    return whole


def _ships_apart(line: Line) -> list[Line]:
    """A line that lists several ships, as a line for each."""
    if line.is_too_long or len(A_THRUST.findall(line.text)) < 2:
        return [line]
    stops = [stop.end() for stop in re.finditer(r"[.;]\s+(?=[A-Z])", line.text)]
    starts = []
    for start, end in pairwise([0, *stops, len(line.text)]):
        if A_MASS.search(line.text, start, end) and A_THRUST.search(line.text, start, end):
            starts.append(start)
    return [line.part(start, end) for start, end in pairwise([0, *starts[1:], len(line.text)])]


def _settings(lines: Sequence[Line], around: Surroundings) -> list[Setting]:
    """Each set of rules, with any that the post names first."""
    text = "\n".join(line.text for line in lines)
    found = []
    for own, title, words in _SETTINGS:
        keys = {"game": "full-thrust", **own}
        is_named = bool(re.search(words, text, re.IGNORECASE))
        found.append(Setting(keys, title, is_named, around.book(keys)))
    return sorted(found, key=lambda setting: not setting.is_named)


class _Post:
    def __init__(
        self,
        lines: Sequence[Line],
        settings: Sequence[Setting],
        tables: Sequence[Comparison],
        read_tables: Sequence[Comparison],
    ) -> None:
        self.settings = settings
        self.passed_over = quotations(lines)
        for table in tables:
            self.passed_over.update(table.lines)
        for table in read_tables:
            lists = table.as_lists()
            if lists:  # the header's words are now in each of them
                lines = [lists.get(line, line) for line in lines if line != table.header]
        self.lines = lines
        self.account = Account(lines)
        listed = [line for line in lines if line not in self.passed_over]
        self.prose = prose_among(listed)
        self.columns = columns_by_line([line for line in listed if line not in self.prose])
        self._statements: dict[tuple[Line, str], Statement] = {}
        self.prose.update([line for line in listed if self._says_nothing(line)])

    def _says_nothing(self, line: Line) -> bool:
        """Whether a line can be spared the other rules, once the first have made nothing of it."""
        if line in self.prose or self._statement(line, self.settings[0]).is_used:
            return False
        return not may_list_a_system(line, [setting.book for setting in self.settings])

    def imported(self) -> Imported | None:
        nodes: list[Map] = []
        posted = {}
        statements = [self._fullest(line) for line in self.lines if line not in self.passed_over]
        for lines in ships(statements):
            draft = self._best(lines)
            if not draft:
                continue
            nodes.append(draft.node)
            draft.enter_in(self.account)
            if draft.setting.keys.keys() != {"game"}:
                message = f"{draft.node['name']} reads best under {draft.setting.title}."
                self.account.guess(draft.node.place, message)
            if draft.prices:
                posted[id(draft.node)] = totals.posted_price(draft)
        return Imported(nodes, remarks=self.account.findings(), posted=posted) if nodes else None

    def _statement(self, line: Line, setting: Setting) -> Statement:
        if not line.text or line in self.prose:
            return Statement(line)
        key = line, setting.title
        if key not in self._statements:
            self._statements[key] = statement_of(line, setting.book, self.columns.get(line, ()))
        return self._statements[key]

    def _fullest(self, line: Line) -> Statement:
        """A line under the first rules that understand the most of it."""
        if not line.text or line in self.prose:
            return Statement(line)
        understood = []
        for setting in self.settings:
            statement = self._statement(line, setting)
            if statement.is_used:
                understood.append(statement)
                if not statement.reading.left:
                    break
        return min(understood, key=lambda each: len(each.reading.left), default=Statement(line))

    def _best(self, lines: Sequence[Line]) -> Draft | None:
        """One ship's lines under the rules that suit them best, or None if they are no ship."""
        drafts = []
        for setting in self.settings:
            draft = Draft([self._statement(line, setting) for line in lines], setting)
            if draft.is_a_ship:
                draft = totals.with_best_readings(draft)
                drafts.append(draft)
                left, _, unsound, _ = draft.misfit
                if not (left or unsound):
                    break
        if not drafts:
            return None
        return totals.without_afterthoughts(min(drafts, key=lambda draft: draft.misfit))
