"""Split a post into ships, and read each under the rules that suit it best."""

import re
from collections.abc import Sequence
from itertools import pairwise

from designer.files.tree import Map
from designer.formats.base import ImportContext, Imported
from designer.formats.full_thrust_posts import prose, totals
from designer.formats.full_thrust_posts.candidates import Candidate, RuleSet
from designer.formats.full_thrust_posts.columns import columns_by_line
from designer.formats.full_thrust_posts.comparison_tables import (
    ComparisonTable,
    find_comparison_tables,
)
from designer.formats.full_thrust_posts.line_parser import parse_line
from designer.formats.full_thrust_posts.parsed import ParsedLine
from designer.formats.full_thrust_posts.ship_boundaries import split_into_ships
from designer.formats.posts.lines import Line, find_quoted_repeats, join_wrapped, read_lines
from designer.formats.posts.words import WordTracker

# The rules that a post may be written under, the likeliest first, and words that name them.
_RULE_SETS: tuple[tuple[dict[str, object], str, str], ...] = (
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
_STAT_WORD = re.compile(r"\b(?:mass|tmf|size|thrust|md ?\d|hull|npv)", re.IGNORECASE)


def read(data: bytes, file: str, context: ImportContext) -> Imported | None:
    """Return the ships that a post lists, or None if it lists none."""
    raw_lines = read_lines(data, file)
    if not any(_STAT_WORD.search(line.text) for line in raw_lines):
        return None
    lines = []
    for line in join_wrapped(_undo_double_spacing(raw_lines), _continues):
        lines += _split_ships_on_line(line)
    rule_sets = _rule_sets(lines, context)
    tables = list(find_comparison_tables(lines))
    stat_tables = [table for table in tables if table.describes_ship_above]
    imported = _PostReader(lines, rule_sets, tables, tables_to_read=stat_tables).read()
    if not imported and tables != stat_tables:  # there is no other ship to compare them with
        imported = _PostReader(lines, rule_sets, tables, tables_to_read=tables).read()
    return imported


def _undo_double_spacing(lines: Sequence[Line]) -> Sequence[Line]:
    """Remove the gap that some forums put after every line, and keep any wider gap."""
    filled = sum(bool(line.text) for line in lines)
    if filled < 4 or any(first.text and second.text for first, second in pairwise(lines)):
        return lines
    return [lines[0], *(line for above, line in pairwise(lines) if not above.text)]


def _continues(above: Line, line: Line) -> bool:
    """Return whether a line was broken from the one above inside brackets, or after a count."""
    if above.is_too_long:
        return False
    opens_bracket = above.text.count("(") > above.text.count(")")
    closes_bracket = line.text.count(")") > line.text.count("(")
    is_cut_short = bool(_CUT_SHORT.search(above.text)) and not line.text[:1].isdecimal()
    return (opens_bracket and closes_bracket) or is_cut_short


def _split_ships_on_line(line: Line) -> list[Line]:
    """Split a line that lists several ships into a line for each."""
    text = line.text
    if line.is_too_long or len(prose.THRUST.findall(text)) < 2:
        return [line]
    stops = [stop.end() for stop in re.finditer(r"[.;]\s+(?=[A-Z])", text)]
    starts = []
    for start, end in pairwise([0, *stops, len(text)]):
        if prose.MASS.search(text, start, end) and prose.THRUST.search(text, start, end):
            starts.append(start)
    return line.split_at(starts[1:])


def _rule_sets(lines: Sequence[Line], context: ImportContext) -> list[RuleSet]:
    """Return every rule set, with any that the post names first."""
    text = "\n".join(line.text for line in lines)
    rule_sets = []
    for own_keys, title, pattern in _RULE_SETS:
        keys = {"game": "full-thrust", **own_keys}
        is_named = bool(re.search(pattern, text, re.IGNORECASE))
        rule_sets.append(RuleSet(keys, title=title, is_named=is_named, rulebook=context.book(keys)))
    return sorted(rule_sets, key=lambda rule_set: not rule_set.is_named)


class _PostReader:
    """Reads a post. Of its tables of ships, it skips all but `tables_to_read`."""

    def __init__(
        self,
        lines: Sequence[Line],
        rule_sets: Sequence[RuleSet],
        tables: Sequence[ComparisonTable],
        tables_to_read: Sequence[ComparisonTable],
    ) -> None:
        self.rule_sets = rule_sets
        skipped = find_quoted_repeats(lines)
        for table in tables:
            skipped.update(table.lines)
        for table in tables_to_read:
            lists = table.as_lists()
            if lists:  # the header's words are now in each of them
                lines = [lists.get(line, line) for line in lines if line != table.header]
        self.tracker = WordTracker(lines)
        self.lines = [line for line in lines if line not in skipped]
        self.prose = prose.find_prose(self.lines)
        self.columns = columns_by_line([line for line in self.lines if line not in self.prose])
        self._parsed: dict[tuple[Line, str], ParsedLine] = {}  # by the line and a rule set's title
        self.prose.update([line for line in self.lines if self._lists_nothing(line)])

    def read(self) -> Imported | None:
        nodes: list[Map] = []
        posted_prices = {}
        for lines in split_into_ships([self._best_parse(line) for line in self.lines]):
            ship = self._best_candidate(lines)
            if not ship:
                continue
            nodes.append(ship.node)
            ship.record_in(self.tracker)
            if not ship.rule_set.is_default:
                message = f"{ship.node['name']} reads best under {ship.rule_set.title}."
                self.tracker.warn_guess(ship.node.place, message)
            if ship.prices:
                posted_prices[id(ship.node)] = ship.posted_price
        return Imported(nodes, self.tracker.warnings(), posted_prices) if nodes else None

    def _lists_nothing(self, line: Line) -> bool:
        """Return whether a line means nothing under the first rule set, nor could under another."""
        if line in self.prose or self._parse(line, self.rule_sets[0]).is_used:
            return False
        return not prose.may_list_system(line, [rule_set.rulebook for rule_set in self.rule_sets])

    def _parse(self, line: Line, rule_set: RuleSet) -> ParsedLine:
        if not line.text or line in self.prose:
            return ParsedLine(line)
        key = line, rule_set.title
        if key not in self._parsed:
            self._parsed[key] = parse_line(line, rule_set.rulebook, self.columns.get(line, ()))
        return self._parsed[key]

    def _best_parse(self, line: Line) -> ParsedLine:
        """Parse a line under the first rule set that leaves the least of it unparsed."""
        best = ParsedLine(line)
        if not line.text or line in self.prose:
            return best
        for rule_set in self.rule_sets:
            parsed = self._parse(line, rule_set)
            if parsed.parse.is_complete:
                return parsed
            leaves_less = len(parsed.parse.unparsed) < len(best.parse.unparsed)
            if parsed.is_used and (leaves_less or not best.is_used):
                best = parsed
        return best

    def _best_candidate(self, lines: Sequence[Line]) -> Candidate | None:
        """Return the design that some lines make under the best rule set, or None if no ship."""
        candidates = []
        for rule_set in self.rule_sets:
            candidate = Candidate([self._parse(line, rule_set) for line in lines], rule_set)
            if candidate.is_ship:
                candidate = totals.choose_alternatives(candidate)
                candidates.append(candidate)
                if not (candidate.rank.unexplained or candidate.rank.is_doubtful):
                    break
        if not candidates:
            return None
        return totals.drop_trailing_systems(min(candidates, key=lambda candidate: candidate.rank))
