"""Chooses the game that a sheet is for, and whether its classes go down or across."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from designer import formats
from designer.files.tree import tree_at
from designer.findings import HullboxError, Place
from designer.formats.base import ImportContext
from designer.formats.spreadsheets.classes import ClassReader
from designer.formats.spreadsheets.grid import Grid, Row
from designer.formats.spreadsheets.rule_sets import RuleSets
from designer.formats.spreadsheets.tables import Table, TableFinder
from designer.formats.spreadsheets.values import as_yaml
from designer.rules.game_info import GameInfo
from designer.text.spelling import slug

_ROWS_SEARCHED = 20  # for headings
_ROWS_SAMPLED = 12  # to see how well a game explains a table


class Layout(NamedTuple):
    """A sheet as one game would read it."""

    rule_sets: RuleSets
    titles: Sequence[Row]
    tables: Sequence[Table]


class _Fitness(NamedTuple):
    """How well a game explains a sheet. The highest is best."""

    prices_any: bool
    is_in_title: bool
    cells_understood: int
    fewness_of_errors: int


class GameChooser:
    """Lays out one file's sheets. `game` is the one that the player has named, if any."""

    def __init__(
        self, file: str, context: ImportContext, game: GameInfo | None, chosen: Mapping[str, str]
    ) -> None:
        self._file, self._context, self._game, self._chosen = file, context, game, chosen
        self._rule_sets = cache(lambda game: RuleSets(game, context, formats.dialect_of(game)))
        self.game_called = cache(self._game_called)

    def layout(self, grid: Grid) -> Layout | None:
        """Return a sheet's tables, with a class to each row or failing that to each column."""
        for turned in (grid, grid.transposed()):
            layouts = self._likeliest_layouts(turned)
            layouts = [each for each in layouts if any(table.holds_ships for table in each.tables)]
            if layouts:
                return max(layouts, key=_fitness) if len(layouts) > 1 else layouts[0]
        return None

    def best_attempt(self, grid: Grid) -> Layout:
        """Return the likeliest layout of a sheet that has no table of ships."""
        return self._likeliest_layouts(grid)[0]

    def _likeliest_layouts(self, grid: Grid) -> list[Layout]:
        """Return a layout for each game that knows nearly as many of the headings as any does."""
        games = [self._game] if self._game else self._games_named_in(grid) or self._all_games
        finders = {game: TableFinder(self._rule_sets(game), self._chosen) for game in games}
        counts = {
            game: max(map(finder.count_headings, grid.rows[:_ROWS_SEARCHED]), default=0)
            for game, finder in finders.items()
        }
        likeliest = [game for game in games if counts[game] >= max(counts.values()) - 1]
        return [Layout(self._rule_sets(game), *finders[game].split(grid)) for game in likeliest]

    @cached_property
    def _all_games(self) -> list[GameInfo]:
        """The games that a sheet could be for. Any house rules are for only one."""
        games = list(dict.fromkeys(self._context.games(self._file)))
        return [game for game in games if self._rule_sets(game).can_load] or games

    def _games_named_in(self, grid: Grid) -> list[GameInfo]:
        """Return the games that a column headed `Game` writes out, or else that it names."""
        for index, row in enumerate(grid.rows[:_ROWS_SEARCHED]):
            for position, heading in row.items():
                if slug(heading) == "game":
                    below = grid.rows[index + 1 :]
                    texts = dict.fromkeys(each[position] for each in below if position in each)
                    written_out = [text for text in texts if text.startswith("{")]
                    games = map(self.game_called, written_out or texts)
                    return list(dict.fromkeys(filter(None, games)))
        return []

    def _game_called(self, text: str) -> GameInfo | None:
        """Return the game that a cell names or writes out, or None."""
        reference = tree_at(as_yaml(text) or str(text), Place(self._file))
        with suppress(HullboxError):
            return self._context.book({"game": reference}).game
        return None


def _fitness(layout: Layout) -> _Fitness:
    table = next(table for table in layout.tables if table.holds_ships)
    sample = replace(table, rows=table.rows[:_ROWS_SAMPLED])
    ranks = [draft.rank for draft in ClassReader(sample, layout.rule_sets, ()).drafts()]
    columns_used = sum(column.meaning is not None for column in table.columns)
    title = slug(layout.rule_sets.game.title)
    return _Fitness(
        prices_any=bool(ranks),
        is_in_title=any(title in slug(cell) for row in layout.titles for cell in row.values()),
        cells_understood=sum(columns_used - rank.not_understood for rank in ranks),
        fewness_of_errors=-sum(rank.errors for rank in ranks),
    )
