"""The sheets of an Excel workbook. Only saved values are read: no formula or macro is run."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

import openpyxl

from designer import limits
from designer.findings import HullboxError, Place, input_error
from designer.formats.spreadsheets.grid import Grid, make_rows, too_large

_SAVE_AGAIN = "Open it in your spreadsheet program, and save it as .xlsx or CSV."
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
        label = f"{file} [{sheet.title}]" if len(values.worksheets) > 1 else file
        rows = make_rows(_records(sheet, with_formulas, file), label)
        if rows:
            is_hidden = sheet.sheet_state != "visible"
            grids.append(Grid(Place(label), rows, name=sheet.title, is_hidden=is_hidden))
        if sum(len(grid.rows) for grid in grids) > limits.SHEET_ROWS:
            raise too_large(file)
    return grids


def _records(sheet: Any, with_formulas: Any, file: str) -> Iterator[list[str]]:
    """Yield each row's cells as text."""
    sheet.reset_dimensions()  # some programs state a wrong size, which would cut off rows
    with_formulas.reset_dimensions()
    count = 0
    for cells, formulas in zip(sheet.rows, with_formulas.values, strict=True):
        count += len(cells) + 1  # openpyxl fills in every gap, however far away the next cell is
        if count > limits.WORKBOOK_CELLS:
            raise too_large(file)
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
