"""Reads a file's sheets into designs. Every sheet, column and row is used or reported."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

from designer.arithmetic import Number
from designer.files.tree import Map, plain
from designer.findings import Argument, Finding, Place, bad_argument, input_error
from designer.formats.base import SKIP_COLUMN, ColumnUse, ImportContext, Imported
from designer.formats.common import guess_warning
from designer.formats.spreadsheets.classes import ClassReader
from designer.formats.spreadsheets.columns import Column
from designer.formats.spreadsheets.drafts import Draft
from designer.formats.spreadsheets.game_choice import GameChooser, Layout
from designer.formats.spreadsheets.grid import Grid, cell_name, unused, unused_row, unused_sheet
from designer.formats.spreadsheets.headings import Meaning
from designer.formats.spreadsheets.rule_sets import RuleSets
from designer.formats.spreadsheets.tables import Table
from designer.rules.game_info import GameInfo
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import join_some, join_words, quoted

_GAME = Meaning.of_key("game")
_EXAMPLES = 3
_COLUMN_OPTION = Argument("column")


class SheetReader:
    """Reads the sheets of one file. `chosen` maps a column's heading or letter to what it holds."""

    def __init__(
        self, file: str, context: ImportContext, game: GameInfo | None, chosen: Mapping[str, str]
    ) -> None:
        self._file, self._game, self._chosen = file, game, chosen
        self._chooser = GameChooser(file, context, game, chosen)
        self._nodes: list[Map] = []
        self._prices: dict[int, Number] = {}
        self._earlier: dict[str, dict[str, Place]] = {}  # each class so far, by name and content
        self._remarks: list[Finding] = []
        self._columns: dict[str, ColumnUse] = {}  # by label
        self._column_names: set[str] = set()  # the slugs of every label and letter

    def read(self, grids: Sequence[Grid]) -> Imported:
        """Return the classes. If there are none, one of the warnings is a fault that says why."""
        for grid in grids:
            layout = None if grid.is_hidden else self._chooser.layout(grid)
            if layout:
                self._read_sheet(grid, layout)
            else:
                self._remarks.append(unused_sheet(grid))
        if not self._columns:
            return self._explain_failure(grids)
        self._remarks += self._warn_of_unknown_columns()
        if not self._nodes:
            message = "no row of this table could be read as a class."
            self._remarks += input_error("no-ship", message, Place(self._file)).findings
        order = {grid.place.file: position for position, grid in enumerate(grids)}
        remarks = sorted(
            dict.fromkeys(self._remarks),
            key=lambda remark: (order.get(remark.place.file, 0), remark.place),
        )
        return Imported(self._nodes, remarks, self._prices, columns=list(self._columns.values()))

    def _read_sheet(self, grid: Grid, layout: Layout) -> None:
        rule_sets = layout.rule_sets
        self._require_known_choices(rule_sets)
        self._remarks += grid.remarks
        notes = [unused_row(row, "It is above the headings.") for row in layout.titles]
        if not (self._game or any(table.column_for(_GAME) for table in layout.tables)):
            message = f"the ships were taken to be for {rule_sets.game.title}."
            notes.append(guess_warning(grid.place, message))
        self._remarks += [replace(note, severity="note") for note in notes]
        titles = [grid.name, PurePath(self._file).stem]
        titles += [cell for row in layout.titles for cell in row.values()]
        for table in layout.tables:
            if table.holds_ships:
                self._read_table(table, rule_sets, titles)
            else:
                reason = "Its table has no names of ships, or too few of their figures."
                rows = filter(None, (table.header, *table.rows))
                self._remarks += [unused_row(row, reason) for row in rows]

    def _require_known_choices(self, rule_sets: RuleSets) -> None:
        for label, heading in self._chosen.items():
            if slug(heading) != SKIP_COLUMN and not rule_sets.options(heading):
                message = (
                    f"{quoted(label)} cannot be {quoted(heading)}. Name a key or a system of "
                    f"{rule_sets.game.title}, or systems, price or {SKIP_COLUMN}."
                )
                raise bad_argument("column", message)

    def _read_table(self, table: Table, rule_sets: RuleSets, titles: Sequence[str]) -> None:
        reader = ClassReader(self._without_other_games(table, rule_sets.game), rule_sets, titles)
        for draft in reader.drafts():
            self._add_class(draft)
        self._remarks += reader.remarks
        for column in table.columns:
            self._columns.setdefault(column.label, _column_use(column, rule_sets))
            self._column_names |= {slug(column.label), slug(column.letters)}
            self._remarks += _column_remarks(column, rule_sets)

    def _add_class(self, draft: Draft) -> None:
        assert draft.appraisal
        node, place = draft.appraisal.node, draft.reading.place
        name = str(draft.appraisal.design.name)
        content = repr(plain({key: value for key, value in node.items() if key != "game"}))
        namesakes = self._earlier.setdefault(name, {})
        if content in namesakes:
            reason = f"It repeats the one at {cell_name(namesakes[content])}."
            self._remarks.append(unused(f"this {quoted(name)}", place, reason))
            return
        if namesakes:
            first = cell_name(next(iter(namesakes.values())))
            message = f"this is a second class called {quoted(name)}, unlike the one at {first}."
            self._remarks.append(guess_warning(place, message))
        namesakes[content] = place
        self._nodes.append(node)
        if draft.posted_price is not None:
            self._prices[id(node)] = draft.posted_price

    def _without_other_games(self, table: Table, game: GameInfo) -> Table:
        column = table.column_for(_GAME)
        if column is None:
            return table
        rows = []
        for row in table.rows:
            cell = row.get(column.position, game.name)
            is_named = slug(cell) in (game.name, slug(game.title))
            if is_named or self._chooser.game_called(cell) is game:
                rows.append(row)
            else:
                reason = f"The others are for {game.title}. Give each game a sheet of its own."
                self._remarks.append(unused_row(row, reason))
        return replace(table, rows=rows)

    def _warn_of_unknown_columns(self) -> Iterator[Finding]:
        """Yield a warning for each column that the player has named, and that the sheet lacks."""
        for label in self._chosen:
            if slug(label) not in self._column_names:
                advice = suggestion(label, self._columns)
                message = f"there is no column called {quoted(label)}. {advice}"
                yield Finding("bad-option", message, Place(self._file), "warning")

    def _explain_failure(self, grids: Sequence[Grid]) -> Imported:
        """Return the fault for sheets with no table of ships, and the columns of the longest."""
        grid = max(grids, key=lambda grid: len(grid.rows), default=None)
        if grid is None or not grid.rows:
            raise input_error("no-ship", "this spreadsheet is empty.", Place(self._file))
        rule_sets, _, tables = self._chooser.best_attempt(grid)
        self._require_known_choices(rule_sets)
        table = max(tables, key=lambda table: len(table.rows))
        figures = [key.title for key in rule_sets.headings.own_keys[:2]]
        labels = [column.label for column in table.columns]
        advice = "If they hold ships, say what each is."
        if {"Id", "Class"} <= set(labels):
            advice = "If this is a fleet's roster, import the table of its classes instead."
        message = (
            f"there is no table of ships in this. One for {rule_sets.game.title} needs headings "
            f"such as {join_words(['Name', *figures, 'Systems'], 'and')}, and a class to each row. "
            f"This has the columns {join_some(list(map(quoted, labels)))}. {advice}"
        )
        error = input_error("no-ship", message, table.place, argument=_COLUMN_OPTION)
        columns = [_column_use(column, rule_sets) for column in table.columns]
        return Imported([], error.findings, columns=columns)


def _column_use(column: Column, rule_sets: RuleSets) -> ColumnUse:
    meaning = rule_sets.title_of(column.meaning) if column.meaning else ""
    examples = list(dict.fromkeys(column.cells))[:_EXAMPLES]
    return ColumnUse(column.label, meaning, examples, rule_sets.column_choices)


def _column_remarks(column: Column, rule_sets: RuleSets) -> Iterator[Finding]:
    name = f"the column {quoted(column.label) if column.heading else column.label}"
    if column.meaning and column.is_guess:
        message = f"{name} was taken for {quoted(rule_sets.title_of(column.meaning))}."
        yield guess_warning(column.place, message)
    elif column.reason and not column.meaning:
        yield unused(name, column.place, column.reason)
    elif not (column.meaning or column.chosen):
        remark = unused(name, column.place, "If it is part of the ships, say what it holds.")
        yield replace(remark, argument=_COLUMN_OPTION)
