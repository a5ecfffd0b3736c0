"""A sheet as rows of text cells, from CSV, TSV or pasted cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from designer import limits
from designer.files.source import decode
from designer.files.tree import Text, text_at
from designer.findings import Finding, HullboxError, Place, input_error
from designer.text.words import plural, quoted

Position = float  # of a column, from 1. The parts of a column that is split have fractions
Row = dict[Position, Text]  # the cells that are not empty

_DELIMITERS = "\t;,|"
_EXCEL_DELIMITER_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_LETTERS_SAMPLED = 50_000
_QUOTED_CELL = re.compile(rf'(?<![^\n{_DELIMITERS}]) *"(?:[^"]|"")*"')
_LEAST_ALIKE = 0.6  # of the lines of pasted text, for it to be a table
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")
_ALPHABET = 26


class MergedCell(Text):
    """A copy of the cell above, with which this one is merged."""

    __slots__ = ()


class Grid(NamedTuple):
    """The rows of a sheet that are not empty. A cell's place has its row and column numbers."""

    place: Place
    rows: Sequence[Row]
    name: str = ""  # of a workbook's sheet
    is_hidden: bool = False
    remarks: Sequence[Finding] = ()  # on what a workbook shows besides its cells' text

    def transposed(self) -> "Grid":
        """Return the sheet with its columns as rows."""
        columns: dict[Position, Row] = {}
        for row in self.rows:
            for column, cell in row.items():
                columns.setdefault(column, {})[cell.place.line] = cell
        return self._replace(rows=[columns[column] for column in sorted(columns)])

    def as_text(self) -> str:
        """Return the sheet with a tab between cells, and each row on the line of its number."""
        lines = {place_of_row(row).line: row.values() for row in self.rows}
        numbers = range(1, max(lines, default=0) + 1)
        return "\n".join("\t".join(lines.get(number, ())).replace("\n", ", ") for number in numbers)


def sheet_label(file: str, sheet: str) -> str:
    """Return the `file` of a place in a workbook that has several sheets."""
    return f"{file} [{sheet}]"


def sheet_of(place: Place, file: str) -> str:
    """Return the sheet that `sheet_label` put in a place, or an empty string."""
    prefix = sheet_label(file, "").removesuffix("]")
    return (
        place.file.removeprefix(prefix).removesuffix("]") if place.file.startswith(prefix) else ""
    )


def own_cells(row: Row) -> Row:
    """Return a row without the cells that are merged with the row above."""
    return {position: cell for position, cell in row.items() if not isinstance(cell, MergedCell)}


def cell_name(place: Place) -> str:
    """Return a cell's name in a spreadsheet, such as `B4`."""
    return f"{column_letters(place.column)}{place.line}"


def unused(what: str, place: Place, reason: str) -> Finding:
    """Return the warning for a part of a spreadsheet that went into no class."""
    return Finding("unused", f"{what} was not used. {reason}".strip(), place, "warning")


def unused_row(row: Row, reason: str) -> Finding:
    """Return the warning for a row that gave no class."""
    text = ", ".join(" ".join(cell.split()) for cell in row.values())
    return unused(f"the row {quoted(text)}", place_of_row(row), reason)


def unused_sheet(grid: Grid) -> Finding:
    """Return the warning for a workbook's sheet that gave no class."""
    reason = "It is hidden." if grid.is_hidden else "It has no table of ships."
    return unused(f"this sheet of {plural(len(grid.rows), 'row')}", grid.place, reason)


def place_of_row(row: Row) -> Place:
    """Return the place of a row's first cell."""
    return next(iter(row.values())).place


def column_letters(number: int) -> str:
    """Return a column's name in a spreadsheet: A for 1, and AA for 27."""
    letters = ""
    while number:
        number, index = divmod(number - 1, _ALPHABET)
        letters = chr(ord("A") + index) + letters
    return letters


def make_rows(records: Iterable[Iterable[str]], file: str) -> list[Row]:
    """Return the rows that are not empty. Raises HullboxError if there are too many."""
    rows = []
    for line, record in enumerate(records, start=1):
        row: Row = {}
        for column, raw in enumerate(record, start=1):
            text = _INVISIBLE.sub("", raw).strip() if raw else ""
            if text:
                row[column] = text_at(text, Place(file, line, column))
        if row:
            rows.append(row)
        if len(rows) > limits.SHEET_ROWS or max(row, default=0) > limits.SHEET_COLUMNS:
            raise too_large(file)
    return rows


def too_large(file: str) -> HullboxError:
    """Return the error for a spreadsheet that is past a limit."""
    message = (
        f"a spreadsheet may have {limits.SHEET_ROWS:,} rows and {limits.SHEET_COLUMNS:,} columns, "
        f"and a workbook {limits.WORKBOOK_BYTES:,} bytes of cells unpacked. "
        "Copy the ships into a new one, or split it."
    )
    return input_error("too-large", message, Place(file))


def read_delimited(data: bytes, file: str) -> Grid:
    """Return the sheet in a text file. Raises HullboxError if it is damaged or too large."""
    text = decode(data, file).text
    stated = _EXCEL_DELIMITER_LINE.match(text)
    if stated:
        text = "\n" + text[stated.end() :]
    delimiter = stated[1] if stated else max(_DELIMITERS, key=lambda mark: _spread(text, mark))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        return Grid(Place(file), make_rows(reader, file))
    except csv.Error:
        message = (
            "a cell that ends here is too long. Look above for a quote mark that is not closed."
        )
        raise input_error("bad-file", message, Place(file, reader.line_num, 1)) from None


def is_table(data: bytes, file: str) -> bool:
    """Return whether text is cells and no post: most lines have tabs, or as many delimiters."""
    try:
        text = decode(data, file).text
    except HullboxError:
        return False
    lines = [line for line in _lines_without_quotes(text) if line.strip()]
    for delimiter in "\t;,":
        widths = Counter(line.count(delimiter) for line in lines if line.count(delimiter) > 1)
        alike = sum(widths.values()) if delimiter == "\t" else max(widths.values(), default=0)
        if alike > max(1, _LEAST_ALIKE * len(lines)):
            return True
    return False


def _lines_without_quotes(text: str) -> list[str]:
    return _QUOTED_CELL.sub("", text[:_LETTERS_SAMPLED]).split("\n")


def _spread(text: str, delimiter: str) -> tuple[int, int]:
    """Return how many of the first rows have a delimiter outside quotes, and how often it occurs.

    `csv.Sniffer` is misled by a title, and by lists with commas in a file that has semicolons.
    Those lists are not in the row of headings, so the true delimiter is in more rows.
    """
    counts = [line.count(delimiter) for line in _lines_without_quotes(text)]
    return sum(count > 1 for count in counts), sum(counts)
