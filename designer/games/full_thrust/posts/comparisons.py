"""Tables that set ships side by side. Their cells must not be read as the ship above them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from designer.games.full_thrust.posts.ledgers import PRICES_OF_A_MASS, header_of, plain
from designer.games.posts import Line, is_sentence

# The words that head a column, by the word that a list would use.
_FIGURES = {
    "mass": r"mass|tmf|size",
    "cost": r"cost|npv|pts|points|price",
    "hull": r"hull|hits|dp|integrity",
    "thrust": r"thr(?:ust)?|md|drive|speed",
    "armour": r"arm(?:ou?r)?",
}
_ARMS = r"guns|weapons|armament|systems|beams|screens?|pds|fcs?|firecons?|ftl"
_NUMBER_CELL = re.compile(r"(?<!\S)\d{1,5}(?!\S)")
_LISTS_A_MASS = re.compile(r"\b(?:mass|tmf)\W*\d", re.IGNORECASE)
_FIGURE_ACROSS = re.compile(r"([A-Za-z]+)[.:]?((?:\s+\d{1,5}){2,})")


class Comparison(NamedTuple):
    """A table of ships. It has a header if there is a ship to each row."""

    header: Line | None
    rows: Sequence[Line]

    @property
    def lines(self) -> list[Line]:
        """All of its lines."""
        return [self.header, *self.rows] if self.header else list(self.rows)

    @property
    def is_of_the_ship_above(self) -> bool:
        """Whether it is one row of figures, with no name of its own."""
        return len(self.rows) == 1 and self.rows[0].text.lstrip("| ")[:1].isdecimal()

    def as_lists(self) -> dict[Line, Line]:
        """Each row whose cells match the header, written as a player would list that ship."""
        if not self.header:
            return {}
        titles = _cells(self.header)
        lists = {}
        for row in self.rows:
            cells = _cells(row)
            if len(cells) == len(titles) + 1:  # the column of names has no title
                items = [cells[0], *map(_item, titles, cells[1:])]
            elif len(cells) == len(titles):
                items = list(map(_item, titles, cells))
            else:
                continue
            lists[row] = row._replace(text=", ".join(filter(None, items)))
        return lists


def _cells(line: Line) -> list[str]:
    text = plain(line.text)
    return re.split(r"\s\s+", text) if "  " in text else text.split()


def _item(title: str, cell: str) -> str:
    if not cell.strip("-–"):
        return ""
    if cell.isdecimal() or cell.lower() in ("yes", "no") or _figure_called(title):
        return f"{_figure_called(title) or title} {cell}"
    return cell


def _figure_called(word: str) -> str | None:
    for figure, words in _FIGURES.items():
        if re.fullmatch(words, word.strip(".:"), re.IGNORECASE):
            return figure
    return None


def comparisons(lines: Sequence[Line]) -> Iterator[Comparison]:
    """Every table of ships in a post."""
    for index, line in enumerate(lines[:-1]):
        if _heads_ships(line):
            first = index + 1 if lines[index + 1].text else index + 2  # past a rule
            rows = list(takewhile(_is_a_row, lines[first:]))
            if rows:
                yield Comparison(line, rows)
    for is_aligned, group in groupby(lines, key=_is_aligned):
        run = list(group)
        if is_aligned and _has_a_ship_to_each_column(run):
            yield Comparison(None, run)


def _heads_ships(line: Line) -> bool:
    """Whether a line names columns that a ship has, and that one of its systems has not."""
    if line.is_too_long or re.search(r"[,;]|(?<![A-Za-z-])\d", line.text):
        return False
    if is_sentence(line.text) or header_of(line):
        return False
    words = re.findall(r"[A-Za-z]+", line.text)
    figures = set(filter(None, map(_figure_called, words)))
    arms = [word for word in words if re.fullmatch(_ARMS, word, re.IGNORECASE)]
    if "  " not in plain(line.text) and len(figures) < 3:
        return False
    return len(figures) + len(arms) >= 2 and bool(arms or figures - {"mass", "cost"})


def _is_a_row(line: Line) -> bool:
    if line.is_too_long or _LISTS_A_MASS.search(line.text):
        return False
    text = plain(line.text)
    return len(_NUMBER_CELL.findall(text)) >= (1 if "  " in text else 2)


def _is_aligned(line: Line) -> bool:
    return not line.is_too_long and "  " in plain(line.text)


def _has_a_ship_to_each_column(run: Sequence[Line]) -> bool:
    """Whether rows such as `Thrust  6  4` give a figure several times, and not mass and cost."""
    if any(map(header_of, run)):
        return False
    signs = 0
    for line in run:
        across = _FIGURE_ACROSS.fullmatch(plain(line.text))
        figure = across and _figure_called(across[1])
        if not across or not figure:
            continue
        low, high = sorted(map(int, across[2].split()[-2:]))
        if figure == "cost":
            signs += 2 if high < 2.5 * low or len(across[2].split()) > 2 else 1
        elif figure == "mass":
            signs += 0 < low < high
        else:
            signs += low == high or all(high != low * price for price in PRICES_OF_A_MASS)
    return signs >= 2
