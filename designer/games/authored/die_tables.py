"""A weapon's damage as a table, with a row for each roll and a column for each range band."""

import re
from dataclasses import dataclass
from functools import cached_property

from designer import limits
from designer.dice.expression import DiceExpression
from designer.files.tree import Map
from designer.games.authored.notation import DASHES
from designer.rules.formula import Formula
from designer.text.words import plural, quoted

_ROLLS = re.compile(r"(\d{1,3})(?:\s*[-–]\s*(\d{1,3}))?")
_MOST_ROLLS = 100


@dataclass(frozen=True)
class DieTable:
    """The damage in each band, for each run of rolls. The lowest rolls come first."""

    rows: tuple[tuple[range, tuple[int, ...]], ...]

    @classmethod
    def read(cls, node: object) -> "DieTable":
        """Parse a mapping such as `{1: [9, 7, 5], 2-3: [8, 6, -]}`."""
        if not isinstance(node, Map) or not node:
            raise ValueError("should give each roll its damage by band, such as 1: [9, 7, 5]")
        rows = [(_parse_rolls(node.written[key]), _parse_cells(row)) for key, row in node.items()]
        rows.sort(key=lambda row: row[0].start)
        bands = len(rows[0][1])
        for rolls, cells in rows:
            if len(cells) != bands:
                raise ValueError(
                    f"has {plural(len(cells), 'figure')} for a roll of {rolls.start}, and {bands} "
                    "in its first row. Give each row as many, with - for no damage"
                )
        return cls(tuple(rows))

    @property
    def bands(self) -> int:
        """How many columns it has."""
        return len(self.rows[0][1])

    def check_covers(self, die: str) -> None:
        """Raise ValueError unless each roll of this die has just one row."""
        possible = sorted(DiceExpression.parse(die).odds().weights)
        listed = [roll for rolls, _ in self.rows for roll in rolls]
        for roll in sorted({*possible, *listed}):
            if roll not in possible:
                raise ValueError(
                    f'has a row of "by_die" for {roll}, which {die} cannot roll. '
                    'Remove it, or change "die"'
                )
            if roll not in listed:
                raise ValueError(f'has no row of "by_die" for a roll of {roll}. Add one')
            if listed.count(roll) > 1:
                raise ValueError(f'has two rows of "by_die" for a roll of {roll}. Remove one')

    @cached_property
    def formulas(self) -> tuple[Formula, ...]:
        """Each column as a formula of `roll`, so that it is played as any other damage is."""
        lowest = self.rows[0][0].start
        formulas = []
        for band in range(self.bands):
            by_roll = [str(cells[band]) for rolls, cells in self.rows for _ in rolls]
            formulas.append(Formula(f"[{','.join(by_roll)}][roll - {lowest}]"))
        return tuple(formulas)


def _parse_rolls(text: object) -> range:
    match = _ROLLS.fullmatch(str(text).strip())
    rolls = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
    if not rolls or rolls[-1] > _MOST_ROLLS:
        raise ValueError(f"has a row for {quoted(text)}. Name each by its rolls, such as 1 or 2-3")
    return rolls


def _parse_cells(row: object) -> tuple[int, ...]:
    """Parse a list of figures, or a line of them as a rulebook prints it."""
    cells = re.split(r"[\s/]+", row.strip()) if isinstance(row, str) else row
    if not isinstance(cells, list) or not cells:
        raise ValueError("has a row with no figures. Write it as a list, such as [9, 7, 5]")
    return tuple(map(_parse_cell, cells))


def _parse_cell(cell: object) -> int:
    if cell in DASHES:
        return 0
    if not (isinstance(cell, str) and re.fullmatch("[0-9]{1,4}", cell)) or int(cell) > limits.BOXES:
        raise ValueError(
            f"has {quoted(cell)} in a row. Give a number from 0 to {limits.BOXES:,}, or -"
        )
    return int(cell)
