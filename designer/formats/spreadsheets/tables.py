"""Finds the tables in a sheet, and the heading of each of their columns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from designer.files.tree import text_at
from designer.findings import Place
from designer.formats.spreadsheets.columns import Column, read_columns
from designer.formats.spreadsheets.grid import Grid, Position, Row, own_cells, place_of_row
from designer.formats.spreadsheets.headings import NAME, Meaning
from designer.formats.spreadsheets.rule_sets import RuleSets
from designer.formats.spreadsheets.values import as_number
from designer.text.spelling import slug

_ROWS_SAMPLED = 30
_SLASHED = re.compile(r"(.*?)\s*\(([^()]*/[^()]*)\)|()(.*/.*)")  # Shields (F/A), or PDS/ADFC
_MOST_PARTS = 16  # of one slashed heading


@dataclass
class Table:
    """Some rows, under their headings."""

    header: Row
    place: Place
    columns: list[Column]
    rows: Sequence[Row]
    holds_ships: bool  # which is false of a list of prices, say

    def column_for(self, meaning: Meaning) -> Column | None:
        """Return the first column with a meaning."""
        return next((column for column in self.columns if column.meaning == meaning), None)


class TableFinder:
    """Reads sheets as tables of one game's ships. `chosen` has the player's word on any column."""

    def __init__(self, rule_sets: RuleSets, chosen: Mapping[str, str]) -> None:
        self._rule_sets = rule_sets
        self._chosen = {slug(label): heading for label, heading in chosen.items()}

    def split(self, grid: Grid) -> tuple[Sequence[Row], list[Table]]:
        """Return the rows that are above any headings, and the tables."""
        rows = grid.rows
        starts = [index for index, row in enumerate(rows) if self.count_headings(row) >= 2]
        if not starts:
            return self._split_at_widest(rows)
        # A header may have a row of groups above it, which is then no part of the last table.
        tops = [start - self._has_groups_above(rows, start) for start in starts]
        tables = []
        for top, start, end in zip(tops, starts, [*tops[1:], len(rows)], strict=True):
            header, body = rows[start], rows[start + 1 : end]
            if top < start:
                header = self._merge(rows[top], header)
            elif body and self._has_parts_below(header, own_cells(body[0])):
                header, body = self._merge(header, own_cells(body[0])), body[1:]
            tables += [self._table(*band) for band in self._side_by_side(header, body)]
        return rows[: tops[0]], tables

    def count_headings(self, row: Row) -> int:
        """Return how many different things a row's cells would mean, if it is a row of headings."""
        meanings: set[Meaning] = set()
        numbers = 0
        for cell in own_cells(row).values():
            options = self._rule_sets.headings.options(self._chosen.get(slug(cell), cell))
            meanings.update(option.meaning for option in options[:1])
            numbers += cell[0].isdecimal()
        if numbers > len(meanings) and len(meanings) < 3:  # a ship called Hull, of the type Gun
            return 0
        return sum(meaning.role != "detail" for meaning in meanings)

    def _split_at_widest(self, rows: Sequence[Row]) -> tuple[Sequence[Row], list[Table]]:
        """Return the likeliest table in a sheet with no known headings, for a player to explain."""
        if not rows:
            return [], []
        widest = max(map(len, rows[:_ROWS_SAMPLED]))
        start = next(index for index, row in enumerate(rows) if 2 * len(row) > widest)
        if _has_numbers(rows[start]):
            return rows[:start], [self._table({}, rows[start:])]
        return rows[:start], [self._table(rows[start], rows[start + 1 :])]

    def _has_groups_above(self, rows: Sequence[Row], start: int) -> bool:
        """Return whether a header is under a row such as `Shields`, over `Front` and `Rear`."""
        if start == 0:
            return False
        above = rows[start - 1]
        is_other_row = _has_numbers(above) or self.count_headings(above) >= 2
        return not is_other_row and self._adds_meaning(above, rows[start])

    def _has_parts_below(self, header: Row, below: Row) -> bool:
        """Return whether the next row has no name, but more of the headings."""
        return min(header) not in below and self._adds_meaning(header, below)

    def _adds_meaning(self, upper: Row, lower: Row) -> bool:
        return any(self._rule_sets.options(heading) for _, heading in _joined(upper, lower))

    def _merge(self, upper: Row, lower: Row) -> Row:
        """Return two rows of headings as one."""
        header = dict(upper | lower)
        for position, heading in _joined(upper, lower):
            if self._rule_sets.options(heading):
                header[position] = text_at(heading, lower[position].place)
            elif position in upper and not self._rule_sets.options(lower[position]):
                header[position] = upper[position]  # the lower cell is a unit, or the like
        return dict(sorted(header.items()))

    def _side_by_side(self, header: Row, body: Sequence[Row]) -> Iterator[tuple[Row, list[Row]]]:
        """Yield the header and rows of each table, of which the next starts at the same heading."""
        first, *others = header
        names_ships = any(
            option.meaning == NAME for option in self._rule_sets.options(header[first])
        )
        repeats = [each for each in others if names_ships and header[each] == header[first]]
        # The names may also stand again at the far end of one wide table.
        starts = [start for start in repeats if self.count_headings(_cut(header, start)) >= 3]
        for left, right in pairwise([0, *starts, float("inf")]):
            rows = (_cut(row, left, right) for row in body)
            yield _cut(header, left, right), list(filter(None, rows))

    def _table(self, header: Row, rows: Sequence[Row]) -> Table:
        place = place_of_row(header or rows[0])
        header, rows = dict(header), [dict(row) for row in rows]
        for position in list(header):
            self._split_slashes(position, header, rows)
        columns = read_columns(header, rows, self._rule_sets, self._chosen)
        return Table(header, place, columns, rows, holds_ships=self._describes_ships(columns))

    def _split_slashes(self, position: Position, header: Row, rows: Sequence[Row]) -> None:
        """Give each part of a heading such as `Beams (1/2/3)` a column of its own, in place.

        A cell with some other number of parts stays where it is.
        """
        heading = header[position]
        match = _SLASHED.fullmatch(heading)
        if not match or slug(heading) in self._chosen:
            return
        stem, parts = match[1] or "", (match[2] or match[4]).split("/")
        headings = [f"{stem} {part}".strip() for part in parts]
        to_split = [row for row in rows if row.get(position, "").count("/") == len(parts) - 1]
        is_known = all(map(self._rule_sets.options, headings))
        # `2 (FP/F/FS)` under `Beam 2 (FP/F/FS)` has as many slashes, but it is one value.
        to_split = [row for row in to_split if "(" not in row[position]]
        if not (is_known and to_split) or len(parts) > _MOST_PARTS:
            return
        positions = [position + (index + 1) / (_MOST_PARTS + 1) for index in range(len(parts))]
        header |= {
            new: text_at(text, heading.place) for new, text in zip(positions, headings, strict=True)
        }
        for row in to_split:
            cell = row.pop(position)
            for new, text in zip(positions, cell.split("/"), strict=True):
                if text.strip():
                    row[new] = text_at(text.strip(), cell.place)

    def _describes_ships(self, columns: Sequence[Column]) -> bool:
        """Return whether there are names, and two figures or else a figure and some systems."""
        meanings = {column.meaning for column in columns if column.meaning}
        keys = {meaning.target[0] for meaning in meanings if meaning.role == "key"}
        figures = keys & {key.name for key in self._rule_sets.headings.own_keys}
        has_systems = any(meaning.role in ("list", "count", "arc") for meaning in meanings)
        return NAME in meanings and bool(figures) and len(figures) + has_systems >= 2


def _joined(upper: Row, lower: Row) -> Iterator[tuple[Position, str]]:
    """Yield each lower cell's position, and its text after that of the cell that spans it."""
    for position, cell in lower.items():
        spanning = max((start for start in upper if start <= position), default=None)
        if spanning:
            yield position, f"{upper[spanning]} {cell}"


def _has_numbers(row: Row) -> bool:
    return any(as_number(cell) is not None for cell in row.values())


def _cut(row: Row, left: Position, right: Position = float("inf")) -> Row:
    return {position: cell for position, cell in row.items() if left <= position < right}
