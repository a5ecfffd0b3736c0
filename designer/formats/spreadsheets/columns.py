"""Decides what each column of a table holds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from designer.findings import Place
from designer.formats.base import SKIP_COLUMN
from designer.formats.posts.titles import find_ship_type
from designer.formats.spreadsheets.grid import Position, Row, column_letters
from designer.formats.spreadsheets.headings import LIST, NAME, TYPE, Meaning, Option, wordings
from designer.formats.spreadsheets.rule_sets import RuleSets
from designer.formats.spreadsheets.values import LEGALITY_HEADING, as_number
from designer.text.spelling import slug

_CELLS_SAMPLED = 30
_LAST_RESORT = 1000  # a rank that is worse than any heading's


@dataclass(eq=False)
class Column:
    """A column of a table. With no `meaning` it is not used, for the `reason` given."""

    position: Position
    heading: str
    place: Place
    cells: Sequence[str]
    chosen: str = ""  # what the player says that it holds
    meaning: Meaning | None = None
    reason: str = ""
    is_guess: bool = False
    details: dict[str, "Column"] = field(default_factory=dict)  # of a column of systems

    @property
    def letters(self) -> str:
        """Its name in a spreadsheet, such as `C`."""
        return column_letters(int(self.position))

    @property
    def label(self) -> str:
        """What a player calls it: its heading on one line, or else its letters."""
        return " ".join(self.heading.split()) or self.letters

    @property
    def has_only_numbers(self) -> bool:
        """Whether its first cells are all numbers."""
        return all(as_number(cell) is not None for cell in self.cells[:_CELLS_SAMPLED])

    @property
    def role(self) -> str:
        """The role of its meaning, or an empty string."""
        return self.meaning.role if self.meaning else ""


def read_columns(
    header: Row, rows: Sequence[Row], rule_sets: RuleSets, chosen: Mapping[str, str]
) -> list[Column]:
    """Return a table's columns, with their meanings. `chosen` is keyed by the slugs of labels."""
    columns = []
    for position in sorted({position for row in rows for position in row} | set(header)):
        cells = [row[position] for row in rows if position in row]
        place = (header.get(position) or cells[0]).place
        columns.append(Column(position, header.get(position, ""), place, cells))
    labels = {slug(column.label) for column in columns}
    for column in columns:
        # A letter such as F means the column with that heading, if there is one.
        by_letters = "" if slug(column.letters) in labels else chosen.get(slug(column.letters), "")
        column.chosen = chosen.get(slug(column.label), by_letters)
        if not column.chosen and _is_notice_of_forced_export(column):
            column.chosen = SKIP_COLUMN
    _assign_meanings(columns, rule_sets)
    _attach_details(columns, has_assemblies=bool(rule_sets.default_phrases.assemblies))
    _guess_names(columns)
    return [column for column in columns if column.cells or column.meaning]


def _is_notice_of_forced_export(column: Column) -> bool:
    """Return whether a column is Hullbox's own notice, which `check` works out afresh."""
    return column.heading == LEGALITY_HEADING and all("NOT LEGAL" in cell for cell in column.cells)


def _assign_meanings(columns: Sequence[Column], rule_sets: RuleSets) -> None:
    """Give each column the first of its options that no better column has taken."""
    options = {}
    for column in columns:
        known = _options_of(column, rule_sets)
        options[column] = known or rule_sets.headings.corrected(column.chosen or column.heading)[:]
        column.is_guess = bool(options[column]) and not known

    def priority(column: Column) -> tuple[bool, bool, int]:
        """The player's word comes first, and an empty column last."""
        return not column.chosen, not column.cells, options[column][0].rank

    owners: dict[Meaning, Column] = {}
    while any(options.values()):
        column = min((each for each in columns if options[each]), key=priority)
        meaning = options[column].pop(0).meaning
        if meaning in owners and not rule_sets.headings.may_repeat(meaning):
            what = rule_sets.headings.title(meaning).lower()
            column.reason = f"The {what} is taken from column {owners[meaning].letters}."
        else:
            column.meaning, column.reason = meaning, ""
            owners[meaning] = column
            options[column].clear()


def _options_of(column: Column, rule_sets: RuleSets) -> list[Option]:
    """Return what a column may be, the likeliest first, by its heading and its cells."""
    if column.chosen:
        return rule_sets.options(column.chosen)[:1]
    options = rule_sets.options(column.heading)
    meanings = {option.meaning for option in options}
    if {NAME, TYPE} <= meanings and _are_types(column.cells[:_CELLS_SAMPLED]):
        return [Option(1, TYPE), Option(_LAST_RESORT, NAME)]
    if column.cells and column.has_only_numbers:  # such as the weapons' mass, and not their names
        return [option for option in options if option.meaning.role not in ("list", "arc")]
    return sorted(options, key=lambda option: option.meaning.role != "arc")


def _are_types(cells: Sequence[str]) -> bool:
    """Return whether most cells say only what type a ship is, as `Light cruiser` and `CA` do."""
    types = sum(find_ship_type(cell).casefold() == cell.casefold() for cell in cells)
    return types > len(cells) / 2


def _attach_details(columns: Sequence[Column], has_assemblies: bool) -> None:
    """Give each column of arcs, counts or a battery's figures to the systems that it describes."""
    systems = None  # the last column of systems, if only its details have followed it
    for column, following in zip(columns, [*columns[1:], None], strict=True):
        if column.meaning is None:
            continue
        if column.role != "detail":
            systems = column if column.role in ("list", "count") else None
            continue
        (detail,) = column.meaning.target
        owner = None
        if detail == "count":
            owner = _counted_by(systems, following)
        elif detail == "arcs" or has_assemblies:
            owner = systems
        if owner and detail not in owner.details:
            owner.details[detail] = column
        else:
            column.meaning, column.is_guess = None, False


def _counted_by(before: Column | None, after: Column | None) -> Column | None:
    """Return the column whose systems a count beside it is of. Beside a list, it is of ships."""
    for column in (before, after):
        if column and _has_one_system(column) and "count" not in column.details:
            return column
    return None


def _has_one_system(column: Column) -> bool:
    """Return whether a heading is in the singular: `Weapon 2`, and not `Guns` or `Armament`."""
    heading = re.sub(r"[\W\d]+$", "", next(wordings(column.heading)))
    return column.meaning == LIST and not heading.lower().endswith(("s", "ment"))


def _guess_names(columns: Sequence[Column]) -> None:
    """With no column of names, take the first one of words that has no other use."""
    if any(column.meaning == NAME for column in columns):
        return
    for column in columns:
        has_words = column.cells and as_number(column.cells[0]) is None
        if has_words and not column.chosen and column.meaning in (None, TYPE):
            column.meaning, column.is_guess = NAME, True
            return
