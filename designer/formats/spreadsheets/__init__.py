"""Reads ship classes from spreadsheets, in any game.

| Module | Job |
|---|---|
| `grid`, `workbook` | A file's bytes as rows of text cells |
| `headings`, `tables`, `columns` | Find the headings, and decide what each column holds |
| `values`, `phrases`, `rows` | Read cells as keys' values and as systems |
| `drafts`, `classes`, `rule_sets` | Price each class, under the rules that suit it best |
| `game_choice`, `reader` | Choose the game, and report whatever was not used |
"""

from collections.abc import Mapping, Sequence

from designer import formats, limits
from designer.arithmetic import Number
from designer.files.tree import Map
from designer.findings import Finding
from designer.formats.base import ImportContext, Imported
from designer.formats.spreadsheets.grid import Grid, is_table, read_delimited, unused_sheet
from designer.formats.spreadsheets.reader import SheetReader
from designer.rules.game_info import GameInfo

_MOST_SHEETS_AS_POSTS = 50


def read_grids(data: bytes, file: str, is_workbook: bool) -> list[Grid]:
    """Return a file's sheets. Raises HullboxError if it is damaged or too large."""
    if not is_workbook:
        return [read_delimited(data, file)]
    from designer.formats.spreadsheets.workbook import read_workbook  # it loads openpyxl

    return read_workbook(data, file)


def read(
    grids: Sequence[Grid],
    file: str,
    context: ImportContext,
    game: GameInfo | None,
    columns: Mapping[str, str],
) -> Imported:
    """Return the classes in some sheets. With none, the warnings include a fault that says why."""
    imported = SheetReader(file, context, game, columns).read(grids)
    if imported.nodes or columns:
        return imported
    return _read_as_posts(grids, context, game) or imported


def read_pasted(
    data: bytes,
    file: str,
    context: ImportContext,
    game: GameInfo | None,
    columns: Mapping[str, str],
) -> Imported | None:
    """Read some text as cells, if it is a table. Return None if it is not."""
    if not is_table(data, file):
        return None
    return SheetReader(file, context, game, columns).read([read_delimited(data, file)])


def _read_as_posts(
    grids: Sequence[Grid], context: ImportContext, game: GameInfo | None
) -> Imported | None:
    """Read sheets that each list one ship's systems, a row to each, as a forum post does."""
    texts = [(grid, grid.as_text()) for grid in grids if not grid.is_hidden]
    if len(grids) > _MOST_SHEETS_AS_POSTS or sum(len(t) for _, t in texts) > limits.POST_LETTERS:
        return None
    nodes: list[Map] = []
    warnings: list[Finding] = []
    prices: dict[int, Number] = {}
    for grid, text in texts:
        post = formats.read_post(text.encode(), grid.place.file, context, game)
        if post:
            nodes += post.nodes
            warnings += post.warnings
            prices |= post.posted_prices
        else:
            warnings.append(unused_sheet(grid))
    warnings += [unused_sheet(grid) for grid in grids if grid.is_hidden]
    return Imported(nodes, warnings, prices) if nodes else None
