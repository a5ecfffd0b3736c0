"""Reads a spreadsheet with a class to a row. Every column and row is used or reported."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import PurePath
from typing import NamedTuple

from designer import formats
from designer.arithmetic import Number
from designer.files.tree import Map, plain, tree_at
from designer.findings import Argument, Finding, HullboxError, Place, bad_argument, input_error
from designer.formats.base import SKIP_COLUMN, ColumnUse, ImportContext, Imported
from designer.formats.common import guess_warning
from designer.formats.spreadsheets.classes import ClassReader, unused_row
from designer.formats.spreadsheets.grid import Grid, Row
from designer.formats.spreadsheets.headings import Meaning
from designer.formats.spreadsheets.rule_sets import RuleSets
from designer.formats.spreadsheets.tables import Column, Table, TableFinder
from designer.formats.spreadsheets.values import as_yaml
from designer.rules.design import Design
from designer.rules.game_info import GameInfo
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import join_some, join_words, plural, quoted

_GAME = Meaning("key", ("game",))
_ROWS_SAMPLED = 12  # to tell which game a table is for
_MOST_TITLES = 20  # that are reported one by one
_EXAMPLES = 3


class _Layout(NamedTuple):
    """A sheet as one game would read it."""

    rule_sets: RuleSets
    titles: Sequence[Row]
    tables: Sequence[Table]


class SheetReader:
    """Reads the sheets of one file. `chosen` maps a column's heading or letter to what it holds."""

    def __init__(
        self,
        file: str,
        context: ImportContext,
        game: GameInfo | None,
        chosen: Mapping[str, str],
    ) -> None:
        self.file, self.context = file, context
        self.game, self.chosen = game, chosen
        self._rule_sets: dict[GameInfo, RuleSets] = {}
        self._nodes: list[Map] = []
        self._prices: dict[int, Number] = {}
        self._places: dict[str, Place] = {}  # of each class so far, by all that it says
        self._remarks: list[Finding] = []
        self._columns: list[ColumnUse] = []

    def read(self, grids: Sequence[Grid]) -> Imported:
        """Return the classes, of which there may be none, and what became of everything else."""
        for grid in grids:
            layout = None if grid.is_hidden else self._layout(grid)
            if layout:
                self._read_sheet(grid, layout)
            else:
                self._remarks.append(unused_sheet(grid))
        if self._columns:
            self._remarks += self._unknown_columns()
        if self._columns and not self._nodes:
            message = "no row of this table could be read as a class."
            self._remarks += input_error("no-ship", message, Place(self.file)).findings
        sheets = {grid.place.file: position for position, grid in enumerate(grids)}
        remarks = sorted(
            dict.fromkeys(self._remarks),
            key=lambda remark: (sheets.get(remark.place.file, 0), remark.place),
        )
        return Imported(self._nodes, remarks, self._prices, columns=self._columns)

    def explain_failure(self, grids: Sequence[Grid]) -> Imported:
        """Return the fault for sheets with no table of ships, and the columns of the longest."""
        grid = max(grids, key=lambda grid: len(grid.rows), default=None)
        if grid is None or not grid.rows:
            raise input_error("no-ship", "this spreadsheet is empty.", Place(self.file))
        games = [self.game] if self.game else self._likeliest(self._all_games, grid)
        rule_sets = self._rules_of(games[0])
        self._require_known_choices(rule_sets)
        _, tables = TableFinder(rule_sets, self.chosen).split(grid)
        table = max(tables, key=lambda table: len(table.rows))
        columns = [_column_use(column, rule_sets) for column in table.columns]
        return Imported([], _no_table_error(table, rule_sets, self.game).findings, columns=columns)

    def _unknown_columns(self) -> Iterator[Finding]:
        """Yield a fault for each column that the player has named, and that the sheet lacks."""
        labels = [column.label for column in self._columns]
        for label in self.chosen:
            if slug(label) not in map(slug, labels) and not re.fullmatch("[A-Za-z]{1,2}", label):
                message = f"there is no column called {quoted(label)}. {suggestion(label, labels)}"
                yield Finding("bad-option", message, Place(self.file), "warning")

    def _rules_of(self, game: GameInfo) -> RuleSets:
        if game not in self._rule_sets:
            self._rule_sets[game] = RuleSets(game, self.context, formats.dialect_of(game))
        return self._rule_sets[game]

    @cached_property
    def _all_games(self) -> list[GameInfo]:
        """The games that the sheet could be for. Any house rules are for only one."""
        games = list(dict.fromkeys(self.context.games(self.file)))
        return [game for game in games if self._rules_of(game).can_load] or games

    def _layout(self, grid: Grid) -> _Layout | None:
        """Return the sheet's tables, with a class to each row or failing that to each column."""
        games = [self.game] if self.game else self._games_named_in(grid) or self._all_games
        for turned in (grid, grid.transposed()):
            layouts = []
            for game in self._likeliest(games, turned):
                rule_sets = self._rules_of(game)
                titles, tables = TableFinder(rule_sets, self.chosen).split(turned)
                ships = [table for table in tables if table.holds_ships]
                # Turned, a list of one ship's systems has headings too, but none for the names.
                if any(turned is grid or table.has_name_heading for table in ships):
                    layouts.append(_Layout(rule_sets, titles, tables))
            if layouts:
                return max(layouts, key=_fitness) if len(layouts) > 1 else layouts[0]
        return None

    def _likeliest(self, games: Sequence[GameInfo], grid: Grid) -> list[GameInfo]:
        """Return the games that know nearly as many of the sheet's headings as any does."""
        counts = {}
        for game in games:
            finder = TableFinder(self._rules_of(game), self.chosen)
            counts[game] = max(map(finder.count_headings, grid.rows[:_MOST_TITLES]), default=0)
        return [game for game in games if counts[game] >= max(counts.values()) - 1]

    def _games_named_in(self, grid: Grid) -> list[GameInfo]:
        """Return the games that a column headed `Game` names, or writes out."""
        for index, row in enumerate(grid.rows[:_MOST_TITLES]):
            for number, heading in row.items():
                if slug(heading) == "game":
                    cells = {below.get(number) for below in grid.rows[index + 1 :]}
                    texts = sorted(filter(None, cells))
                    written_out = [text for text in texts if text.startswith("{")]
                    named = map(self._game_called, written_out or texts)
                    return list(dict.fromkeys(filter(None, named)))
        return []

    def _game_called(self, text: str) -> GameInfo | None:
        written_out = as_yaml(text)
        if isinstance(written_out, dict):
            return self.context.book({"game": tree_at(written_out, Place(self.file))}).game
        with suppress(HullboxError):
            return self.context.book({"game": tree_at(str(text), Place(self.file))}).game
        return None

    def _read_sheet(self, grid: Grid, layout: _Layout) -> None:
        rule_sets = layout.rule_sets
        self._require_known_choices(rule_sets)
        for row in layout.titles:
            self._remarks.append(_as_note(unused_row(row, "It is above the headings.")))
        words = [grid.name, PurePath(self.file).stem]
        words += [cell for row in layout.titles for cell in row.values()]
        if not (self.game or any(table.column_for(_GAME) for table in layout.tables)):
            message = f"the ships were taken to be for {rule_sets.game.title}."
            note = _as_note(guess_warning(grid.place, message))
            self._remarks.append(note)
        for table in layout.tables:
            if table.holds_ships:
                self._read_table(table, rule_sets, words)
            else:
                reason = "Its table has no names of ships, or too few of their figures."
                self._remarks += [
                    unused_row(row, reason) for row in (table.header, *table.rows) if row
                ]

    def _require_known_choices(self, rule_sets: RuleSets) -> None:
        for label, heading in self.chosen.items():
            is_known = rule_sets.headings.options(heading) or rule_sets.system_in(heading)
            if slug(heading) != SKIP_COLUMN and not is_known:
                message = (
                    f"{quoted(label)} cannot be {quoted(heading)}. Name a key or a system of "
                    f"{rule_sets.game.title}, or systems, price or {SKIP_COLUMN}."
                )
                raise bad_argument("column", message)

    def _read_table(self, table: Table, rule_sets: RuleSets, words: Sequence[str]) -> None:
        reader = ClassReader(self._without_other_games(table, rule_sets.game), rule_sets, words)
        for draft in reader.drafts():
            assert draft.appraisal
            node = draft.appraisal.node
            content = repr(plain({key: node[key] for key in node if key != "game"}))
            first = self._places.setdefault(content, draft.place)
            if first != draft.place:
                message = f"this {quoted(node['name'])} was not used. It repeats row {first.line}."
                self._remarks.append(Finding("unused", message, draft.place, "warning"))
                continue
            self._nodes.append(node)
            if draft.posted_price is not None:
                self._prices[id(node)] = draft.posted_price
        self._remarks += reader.remarks
        for column in table.columns:
            self._report_column(column, rule_sets)

    def _without_other_games(self, table: Table, game: GameInfo) -> Table:
        column = table.column_for(_GAME)
        rows = []
        for row in table.rows:
            cell = row.get(column.number, "") if column else ""
            if (
                not cell
                or as_yaml(cell)
                or slug(cell) in (game.name, slug(game.title))
                or self._game_called(cell) in (game, None)
            ):
                rows.append(row)
            else:
                reason = f"The others are for {game.title}. Give each game a sheet of its own."
                self._remarks.append(unused_row(row, reason))
        return replace(table, rows=rows)

    def _report_column(self, column: Column, rule_sets: RuleSets) -> None:
        use = _column_use(column, rule_sets)
        if not any(known.label == use.label for known in self._columns):
            self._columns.append(use)
        name = f"the column {quoted(column.heading) if column.heading else column.label}"
        if column.meaning and column.is_guess:
            message = f"{name} was taken for {quoted(use.meaning)}."
            self._remarks.append(guess_warning(column.place, message))
        elif not (column.meaning or column.chosen):
            reason = column.reason or "If it is part of the ships, say what it holds."
            hint = None if column.reason else Argument("column", f"{column.label}=notes")
            message = f"{name} was not used. {reason}"
            self._remarks.append(Finding("unused", message, column.place, "warning", argument=hint))


def _column_use(column: Column, rule_sets: RuleSets) -> ColumnUse:
    meaning = rule_sets.headings.title(column.meaning) if column.meaning else ""
    examples = list(dict.fromkeys(column.cells))[:_EXAMPLES]
    return ColumnUse(column.label, meaning, examples, rule_sets.column_choices)


def _fitness(layout: _Layout) -> tuple[int, ...]:
    """Return how well a game explains a sheet's first rows and headings. The highest is best."""
    table = next(table for table in layout.tables if table.holds_ships)
    sample = replace(table, rows=table.rows[:_ROWS_SAMPLED])
    ranks = [draft.rank for draft in ClassReader(sample, layout.rule_sets, ()).drafts()]
    used = sum(column.meaning is not None for column in table.columns)
    title = slug(layout.rule_sets.game.title)
    is_named = any(title in slug(cell) for row in layout.titles for cell in row.values())
    unexplained = sum(rank.not_understood for rank in ranks)
    return (
        bool(ranks),
        is_named,
        len(ranks) * used - unexplained,
        -sum(rank.errors for rank in ranks),
    )


def _as_note(finding: Finding) -> Finding:
    return replace(finding, severity="note")


def unused_sheet(grid: Grid) -> Finding:
    """Return the warning for a workbook's sheet that gave no class."""
    reason = "It is hidden" if grid.is_hidden else "It has no table of ships"
    message = f"this sheet of {plural(len(grid.rows), 'row')} was not used. {reason}."
    return Finding("unused", message, grid.place, "warning")


def _no_table_error(table: Table, rule_sets: RuleSets, game: GameInfo | None) -> HullboxError:
    keys = rule_sets.headings.keys.values()
    own = [key.title for key in keys if key.name not in Design.model_fields]
    wanted = join_words(["Name", *own[:2], "Systems"], "and")
    found = join_some([quoted(column.label) for column in table.columns])
    message = (
        f"there is no table of {f'{game.title} ' if game else ''}ships in this. One needs headings "
        f"such as {wanted}, and a class to each row below. This has the columns {found}. "
        "If they hold ships, say what each is."
    )
    unknown = [column for column in table.columns if not column.meaning] or table.columns
    hint = Argument("column", f"{unknown[0].label}={slug(own[0])}") if own else None
    return input_error("no-ship", message, table.place, argument=hint)
