"""Finds the tables in a sheet, and decides what each of their columns holds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from designer.files.tree import text_at
from designer.findings import Place
from designer.formats.posts.titles import find_ship_type
from designer.formats.spreadsheets.grid import Grid, Row, column_letters, place_of_row
from designer.formats.spreadsheets.headings import LIST, NAME, TYPE, Meaning, Option, wordings
from designer.formats.spreadsheets.rule_sets import RuleSets
from designer.formats.spreadsheets.values import as_flag, as_number
from designer.rules.design import Design
from designer.text.spelling import slug
from designer.text.words import quoted

_ROWS_SAMPLED = 30


@dataclass(eq=False)
class Column:
    """A column that has cells. With no `meaning` it is not used, for the `reason` given."""

    number: int
    heading: str
    place: Place
    cells: Sequence[str]
    meaning: Meaning | None = None
    reason: str = ""
    is_guess: bool = False
    chosen: str = ""  # what the player says that it holds
    details: dict[str, "Column"] = field(default_factory=dict)  # of a column of systems

    @property
    def label(self) -> str:
        """What a player calls it: its heading on one line, or else its letter."""
        return " ".join(self.heading.split()) or column_letters(self.number)


@dataclass
class Table:
    """Some rows, under their headings. `holds_ships` is false of a list of prices, say."""

    header: Row
    place: Place
    columns: list[Column]
    rows: Sequence[Row]
    holds_ships: bool

    @property
    def has_name_heading(self) -> bool:
        """Whether the column of names is headed as one, or is not headed at all."""
        names = self.column_for(NAME)
        return names is not None and not (names.is_guess and names.heading)

    def column_for(self, meaning: Meaning) -> Column | None:
        """Return the first column with a meaning."""
        return next((column for column in self.columns if column.meaning == meaning), None)


class TableFinder:
    """Reads sheets as tables of one game's ships. `chosen` has the player's word on any column."""

    def __init__(self, rule_sets: RuleSets, chosen: Mapping[str, str]) -> None:
        self.rule_sets, self.headings = rule_sets, rule_sets.headings
        self.chosen = {slug(label): heading for label, heading in chosen.items()}

    def split(self, grid: Grid) -> tuple[Sequence[Row], list[Table]]:
        """Return the rows that are above any headings, and the tables."""
        rows = grid.rows
        starts = [index for index, row in enumerate(rows) if self.count_headings(row) >= 2]
        if not starts:
            return self._split_at_widest(rows)
        titles = list(rows[: starts[0]])
        tables = []
        for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
            header, body = rows[start], rows[start + 1 : end]
            if body and min(header) not in body[0] and self._adds_meaning(header, body[0]):
                header, body = self._merge(header, body[0]), body[1:]
            elif start and self._adds_meaning(rows[start - 1], header):
                header = self._merge(rows[start - 1], header)
                titles = [row for row in titles if row is not rows[start - 1]]
            tables.append(self._table(header, body))
        return titles, tables

    def _split_at_widest(self, rows: Sequence[Row]) -> tuple[Sequence[Row], list[Table]]:
        """Return the likeliest table in a sheet with no known headings, for a player to explain."""
        if not rows:
            return [], []
        widest = max(map(len, rows[:_ROWS_SAMPLED]))
        start = next(index for index, row in enumerate(rows) if 2 * len(row) > widest)
        has_headings = not any(as_number(cell) is not None for cell in rows[start].values())
        if has_headings:
            return rows[:start], [self._table(rows[start], rows[start + 1 :])]
        return rows[:start], [self._table({}, rows[start:])]

    def count_headings(self, row: Row) -> int:
        """Return how many different things a row's cells would mean, if it is a row of headings."""
        meanings: set[Meaning] = set()
        numbers = 0
        for cell in row.values():
            options = self.headings.options(self.chosen.get(slug(cell), cell))
            meanings.update(option.meaning for option in options[:1])
            numbers += cell[0].isdecimal()
        is_ship = numbers > len(meanings) and len(meanings) < 3  # a "Hull" of the "Gun" class, say
        return 0 if is_ship else sum(meaning.role != "detail" for meaning in meanings)

    def _pairs(self, upper: Row, lower: Row) -> Iterator[tuple[int, str]]:
        """Yield each lower cell's column, and its text after that of the cell that spans it."""
        for number, cell in lower.items():
            spanning = max((start for start in upper if start <= number), default=None)
            if spanning:
                yield number, f"{upper[spanning]} {cell}"

    def _adds_meaning(self, upper: Row, lower: Row) -> bool:
        """Return whether two rows are one header, as with `Shields` over `Front` and `Rear`."""
        return any(self._options(heading) for _, heading in self._pairs(upper, lower))

    def _merge(self, upper: Row, lower: Row) -> Row:
        header = dict(upper | lower)
        for number, heading in self._pairs(upper, lower):
            if self._options(heading):
                header[number] = text_at(heading, lower[number].place)
            elif number in upper and not self._options(lower[number]):
                header[number] = upper[number]  # the lower cell is a unit, or the like
        return dict(sorted(header.items()))

    def _options(self, heading: str) -> Sequence[Option]:
        """Return what a heading may mean. A system's name comes before another word for a key."""
        options = self.headings.options(heading)
        if (options and options[0].rank == 0) or not re.search(r"[^\W\d]", heading):
            return options
        systems = self.rule_sets.phrases({}) if options else self.rule_sets
        system = systems.system_in(heading)
        if not system:
            return options
        counts = Option(0, Meaning("count", (system,)))
        return [*options, counts] if options and options[0].meaning == LIST else [counts, *options]

    def _table(self, header: Row, rows: Sequence[Row]) -> Table:
        columns = []
        for number in sorted({number for row in rows for number in row} | set(header)):
            cells = [row[number] for row in rows if number in row]
            place = (header.get(number) or cells[0]).place
            columns.append(Column(number, header.get(number, ""), place, cells))
        self._note_choices(columns)
        self._assign(columns)
        _attach_details(columns, has_assemblies=bool(self.rule_sets.phrases({}).assemblies))
        self._guess_from_cells(columns)
        columns = [column for column in columns if column.cells or column.meaning]
        place = place_of_row(header or rows[0])
        return Table(header, place, columns, rows, holds_ships=self._describes_ships(columns))

    def _note_choices(self, columns: Sequence[Column]) -> None:
        """Give columns what the player says of them. A letter is a heading if any column has it."""
        labels = {slug(column.label) for column in columns}
        for column in columns:
            letters = slug(column_letters(column.number))
            by_letter = "" if letters in labels else self.chosen.get(letters, "")
            column.chosen = self.chosen.get(slug(column.label), by_letter)

    def _assign(self, columns: Sequence[Column]) -> None:
        """Give each column the first meaning that no better heading has taken."""
        wishes = {column: list(self._wishes(column)) for column in columns}
        owners: dict[Meaning, Column] = {}
        while any(wishes.values()):
            waiting = [column for column in columns if wishes[column]]
            column = min(
                waiting, key=lambda each: (not each.chosen, not each.cells, wishes[each][0].rank)
            )
            meaning = wishes[column].pop(0).meaning
            if meaning in owners and not self.headings.may_repeat(meaning):
                what = self.headings.title(meaning).lower()
                column.reason = f"The {what} is taken from {quoted(owners[meaning].label)}."
            else:
                column.meaning, column.reason, owners[meaning] = meaning, "", column
                wishes[column] = []

    def _wishes(self, column: Column) -> Sequence[Option]:
        """Return what a column may be, the likeliest first."""
        if column.chosen:
            return self._options(column.chosen)[:1]
        options = self._options(column.heading)
        if not options:
            options = self.headings.corrected(column.heading)
            column.is_guess = bool(options)
        sample = column.cells[:_ROWS_SAMPLED]
        if {NAME, TYPE} <= {option.meaning for option in options} and _are_types(sample):
            return [Option(1, TYPE), Option(len(options) + 99, NAME)]
        if options and options[0].meaning == LIST and all(as_number(cell) for cell in sample):
            return options[1:]  # a sum of the weapons' masses, or a count of them
        return options

    def _guess_from_cells(self, columns: Sequence[Column]) -> None:
        """With no column of names, take the first one of words that has no other use."""
        if any(column.meaning == NAME for column in columns):
            return
        for column in columns:
            has_words = any(as_number(cell) is None for cell in column.cells[:1])
            if has_words and not column.chosen and column.meaning in (None, TYPE):
                column.meaning, column.is_guess = NAME, True
                return

    def _describes_ships(self, columns: Sequence[Column]) -> bool:
        """Return whether there are names, and two figures or else a figure and some systems."""
        meanings = {column.meaning for column in columns if column.meaning}
        keys = {meaning.target[0] for meaning in meanings if meaning.role == "key"}
        figures = keys - Design.model_fields.keys()
        has_systems = any(meaning.role in ("list", "count") for meaning in meanings)
        return NAME in meanings and bool(figures) and len(figures) + has_systems >= 2


def _are_types(cells: Sequence[str]) -> bool:
    """Return whether most cells say only what type a ship is, as `Light cruiser` and `CA` do."""
    types = sum(find_ship_type(cell).casefold() == cell.casefold() for cell in cells)
    return types > len(cells) / 2


def _attach_details(columns: Sequence[Column], has_assemblies: bool) -> None:
    """Give each column of arcs, counts or a battery's figures to the systems that it describes."""
    owner = None
    for position, column in enumerate(columns):
        role = column.meaning.role if column.meaning else None
        if role in ("list", "count"):
            owner = column
        elif column.meaning and role == "detail":
            (detail,) = column.meaning.target
            following = columns[position + 1 : position + 2]
            is_ahead = detail == "count" and any(map(_has_one_system, following))
            if is_ahead and (owner is None or "count" in owner.details):
                owner = following[0]
            is_wanted = detail in ("arcs", "count") or has_assemblies
            # A count beside a whole list of systems is of ships.
            if owner and is_wanted and (detail != "count" or _has_one_system(owner)):
                owner.details.setdefault(detail, column)
            if owner is None or owner.details.get(detail) is not column:
                column.meaning, column.is_guess = None, False
        elif role:
            owner = None


def _has_one_system(column: Column) -> bool:
    """Return whether a column's heading is in the singular, as `Weapon 2` is."""
    heading = re.sub(r"[\W\d]+$", "", next(wordings(column.heading)))
    return column.meaning == LIST and not heading.lower().endswith(("s", "ment"))


def blank_means(column: Column) -> bool | None:
    """Return False if a column of ticks marks only the ships that have a thing, or else None."""
    flags = {as_flag(cell) for cell in column.cells}
    return False if True in flags and False not in flags else None


def describe_row(row: Row) -> tuple[str, Place]:
    """Return a row's text for a message, and its place."""
    return quoted(", ".join(" ".join(cell.split()) for cell in row.values())), place_of_row(row)
