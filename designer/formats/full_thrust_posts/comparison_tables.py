"""Find tables that compare ships, whose cells must not be read as the ship above them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from designer.formats.full_thrust_posts.columns import (
    COSTS_PER_MASS,
    parse_header,
    strip_table_marks,
)
from designer.formats.posts.lines import Line
from designer.formats.posts.titles import is_sentence

# The words that head a column, by the word that a list would use.
_STAT_TITLES = {
    "mass": r"mass|tmf|size",
    "cost": r"cost|npv|pts|points|price",
    "hull": r"hull|hits|dp|integrity",
    "thrust": r"thr(?:ust)?|md|drive|speed",
    "armour": r"arm(?:ou?r)?",
}
_SYSTEM_TITLES = r"guns|weapons|armament|systems|beams|screens?|pds|fcs?|firecons?|ftl"
_NUMBER_CELL = re.compile(r"(?<!\S)\d{1,5}(?!\S)")
_LISTS_A_MASS = re.compile(r"\b(?:mass|tmf)\W*\d", re.IGNORECASE)
_STAT_ROW = re.compile(r"([A-Za-z]+)[.:]?((?:\s+\d{1,5}){2,})")


class ComparisonTable(NamedTuple):
    """A table of ships. It has a header if there is a ship to each row."""

    header: Line | None
    rows: Sequence[Line]

    @property
    def lines(self) -> list[Line]:
        """Its header, if any, and its rows."""
        return [self.header, *self.rows] if self.header else list(self.rows)

    @property
    def describes_ship_above(self) -> bool:
        """Whether it is one row of stats, with no name of its own."""
        return len(self.rows) == 1 and self.rows[0].text.lstrip("| ")[:1].isdecimal()

    def as_lists(self) -> dict[Line, Line]:
        """Return each row whose cells match the header, as a player would list that ship."""
        if not self.header:
            return {}
        titles = _cells(self.header)
        lists = {}
        for row in self.rows:
            cells = _cells(row)
            if len(cells) == len(titles) + 1:  # the column of names has no title
                items = [cells[0], *map(_cell_phrase, titles, cells[1:])]
            elif len(cells) == len(titles):
                items = list(map(_cell_phrase, titles, cells))
            else:
                continue
            lists[row] = row._replace(text=", ".join(filter(None, items)))
        return lists


def _cells(line: Line) -> list[str]:
    text = strip_table_marks(line.text)
    return re.split(r"\s\s+", text) if "  " in text else text.split()


def _cell_phrase(title: str, cell: str) -> str:
    if not cell.strip("-–"):
        return ""
    if cell.isdecimal() or cell.lower() in ("yes", "no") or _stat_for_title(title):
        return f"{_stat_for_title(title) or title} {cell}"
    return cell


def _stat_for_title(word: str) -> str | None:
    for stat, words in _STAT_TITLES.items():
        if re.fullmatch(words, word.strip(".:"), re.IGNORECASE):
            return stat
    return None


def find_comparison_tables(lines: Sequence[Line]) -> Iterator[ComparisonTable]:
    """Yield every table of ships in a post."""
    for index, line in enumerate(lines[:-1]):
        if _is_header(line):
            first = index + 1 if lines[index + 1].text else index + 2  # past a horizontal rule
            rows = list(takewhile(_is_ship_row, lines[first:]))
            if rows:
                yield ComparisonTable(line, rows)
    for is_aligned, group in groupby(lines, key=_is_aligned):
        run = list(group)
        if is_aligned and _has_ship_per_column(run):
            yield ComparisonTable(None, run)


def _is_header(line: Line) -> bool:
    """Return whether a line names columns that a ship has, and that one of its systems has not."""
    if line.is_too_long or re.search(r"[,;]|(?<![A-Za-z-])\d", line.text):
        return False
    if is_sentence(line.text) or parse_header(line):
        return False
    words = re.findall(r"[A-Za-z]+", line.text)
    stats = set(filter(None, map(_stat_for_title, words)))
    systems = [word for word in words if re.fullmatch(_SYSTEM_TITLES, word, re.IGNORECASE)]
    if "  " not in strip_table_marks(line.text) and len(stats) < 3:
        return False
    return len(stats) + len(systems) >= 2 and bool(systems or stats - {"mass", "cost"})


def _is_ship_row(line: Line) -> bool:
    if line.is_too_long or _LISTS_A_MASS.search(line.text):
        return False
    text = strip_table_marks(line.text)
    return len(_NUMBER_CELL.findall(text)) >= (1 if "  " in text else 2)


def _is_aligned(line: Line) -> bool:
    return not line.is_too_long and "  " in strip_table_marks(line.text)


def _has_ship_per_column(run: Sequence[Line]) -> bool:
    """Return whether rows such as `Thrust  6  4` are of several ships, and not mass and cost."""
    if any(map(parse_header, run)):
        return False
    evidence = 0
    for line in run:
        match = _STAT_ROW.fullmatch(strip_table_marks(line.text))
        stat = match and _stat_for_title(match[1])
        if not match or not stat:
            continue
        low, high = sorted(map(int, match[2].split()[-2:]))
        if stat == "cost":
            if high < 2.5 * low or len(match[2].split()) > 2:
                return True
            evidence += 1
        elif stat == "mass":
            if 0 < low < high:
                evidence += 1
        elif low == high or all(high != low * cost for cost in COSTS_PER_MASS):
            evidence += 1
    return evidence >= 2
