"""The sheets of an Excel workbook. Only saved values are read: no formula or macro is run."""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from datetime import date, datetime
from typing import Any

import openpyxl
from openpyxl.utils import coordinate_to_tuple

from designer import limits
from designer.findings import Finding, HullboxError, Place, input_error
from designer.formats.common import guess_warning
from designer.formats.spreadsheets.grid import (
    Grid,
    MergedCell,
    Row,
    make_rows,
    place_of_row,
    sheet_label,
    too_large,
    unused,
)

_SAVE_AGAIN = "Open it in your spreadsheet program, and save it as .xlsx or CSV."
_MERGE = re.compile(rb'mergeCell ref="(\w+):(\w+)"')
_HIDDEN_ROW = re.compile(rb'row r="(\d+)"[^<>]* hidden="(?:1|true)"')
_PICTURES = "xl/media/"  # which are never unpacked


def read_workbook(data: bytes, file: str) -> list[Grid]:
    """Return the sheets that have cells. Raises HullboxError if it is no workbook, or too large."""
    try:
        _require_small(data, file)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles and charts, which are not used
            return _read_sheets(data, file)
    except HullboxError:
        raise
    except Exception:  # openpyxl raises whatever a damaged file happens to cause
        message = f"this is not an Excel workbook, or it is damaged. {_SAVE_AGAIN}"
        raise input_error("bad-file", message, Place(file)) from None


def _require_small(data: bytes, file: str) -> None:
    """Check the sizes that the zip declares, past which `zipfile` unpacks nothing."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if not part.filename.startswith(_PICTURES)]
    size = sum(part.file_size for part in parts)
    if size > limits.WORKBOOK_BYTES or len(parts) > limits.ZIP_FILES:
        raise too_large(file)


def _read_sheets(data: bytes, file: str) -> list[Grid]:
    # openpyxl gives a cell's saved value or its formula, and never both.
    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=flag, keep_links=False)
        for flag in (True, False)
    )
    grids = []
    for sheet, with_formulas in zip(values.worksheets, formulas.worksheets, strict=True):
        label = sheet_label(file, sheet.title) if len(values.worksheets) > 1 else file
        struck: set[int] = set()
        rows = make_rows(_records(sheet, with_formulas, struck, file), label)
        if rows:
            xml = _xml_of(sheet)
            _copy_merged_cells(rows, xml)
            remarks = list(_formatting_remarks(rows, xml, struck))
            is_hidden = sheet.sheet_state != "visible"
            grids.append(Grid(Place(label), rows, sheet.title, is_hidden, remarks))
        if sum(len(grid.rows) for grid in grids) > limits.SHEET_ROWS:
            raise too_large(file)
    return grids


def _xml_of(sheet: Any) -> bytes:
    """Return a sheet's source, since openpyxl's read-only sheets offer no merges or hidden rows."""
    with sheet._get_source() as source:
        return bytes(source.read())


def _copy_merged_cells(rows: Sequence[Row], xml: bytes) -> None:
    """Give a cell that is merged downwards to each row that it spans and that has other cells."""
    lines = [place_of_row(row).line for row in rows]
    for first, last in _MERGE.findall(xml):
        top, column = coordinate_to_tuple(first.decode())
        bottom, _ = coordinate_to_tuple(last.decode())
        spanned = rows[bisect_left(lines, top) : bisect_right(lines, bottom)]
        if len(spanned) < 2 or column not in spanned[0]:
            continue
        for row in spanned[1:]:
            if column in row:  # merges that overlap, which no spreadsheet program writes
                break
            place = place_of_row(row)
            copy = MergedCell(spanned[0][column])
            copy.place = Place(place.file, place.line, column)
            cells = sorted((row | {column: copy}).items())
            row.clear()
            row.update(cells)


def _formatting_remarks(
    rows: Sequence[Row], xml: bytes, struck: Collection[int]
) -> Iterator[Finding]:
    """Yield a warning for what a player sees in a sheet, and its cells' text does not say."""
    hidden = set(map(int, _HIDDEN_ROW.findall(xml)))
    for place in map(place_of_row, rows):
        if place.line in hidden or place.line in struck:
            how = "hidden" if place.line in hidden else "struck through"
            yield guess_warning(place, f"this row is {how}, but it was read like any other.")
    if b"legacyDrawing" in xml:  # which is where a sheet's comments are drawn
        yield unused("any comment on a cell", Place(place_of_row(rows[0]).file), "")


def _records(sheet: Any, with_formulas: Any, struck: set[int], file: str) -> Iterator[list[str]]:
    """Yield each row's cells as text, and add the number of any row that is `struck` through."""
    sheet.reset_dimensions()  # some programs state a wrong size, which would cut off rows
    with_formulas.reset_dimensions()
    count = 0
    for cells, formulas in zip(sheet.rows, with_formulas.values, strict=True):
        count += len(cells) + 1  # openpyxl fills in every gap, however far away the next cell is
        if count > limits.WORKBOOK_CELLS:
            raise too_large(file)
        first = next((cell for cell in cells if cell.value is not None), None)
        if first and first.has_style and first.font.strike:
            struck.add(first.row)
        yield list(map(_cell_text, cells, formulas))


def _cell_text(cell: Any, formula: object) -> str:
    """Return what a cell shows, or else its formula if no result was saved with it."""
    value = cell.value
    if value is None:
        has_empty_result = cell.data_type == "str"
        return "" if formula is None or has_empty_result else str(getattr(formula, "text", formula))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, datetime | date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float):
        if "%" in cell.number_format:
            return f"{value * 100:.12g}%"
        return f"{value:.12g}"  # without the noise of binary fractions, as in 32.99999999999999
    return str(value).replace("_x000D_", "").replace("\r", "")
