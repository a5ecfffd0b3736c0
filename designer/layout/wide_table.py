"""A table of many short columns, which is cut into several where a card is too narrow for it."""

from contextlib import suppress
from dataclasses import dataclass

from designer.layout.blocks import join_with_gaps
from designer.layout.frame import Frame, TooNarrowError, column, require_width
from designer.layout.look import Look
from designer.layout.table import Table, split_evenly
from designer.layout.text import text_line
from designer.text.translation import tr

_APART = 0.7  # more between columns than in other tables, or single figures would run together
_FEWEST_TOGETHER = 2


@dataclass(frozen=True)
class WideTable(Table):
    """Each of its pieces repeats the first column."""

    def least(self, look: Look) -> float:
        return super().least(look) + _APART * len(self.columns)

    def set(self, width: float, look: Look) -> list[Frame]:
        others = len(self.columns) - 1
        for most in range(others, min(others, _FEWEST_TOGETHER) - 1, -1):
            with suppress(TooNarrowError):
                return self._set_pieces(self._pieces(most), width, look)
        raise TooNarrowError

    def _set_pieces(self, pieces: list[Table], width: float, look: Look) -> list[Frame]:
        groups: list[list[Frame]] = []
        for piece in pieces:
            if "w" not in piece.columns:
                require_width(piece.least(look) + _APART * len(piece.columns), width)
            first, *rest = piece.set(width, look)
            if groups and not self.header:  # no heading shows that the columns go on
                first = column(
                    (text_line(tr("continued"), look.small, look, colour="muted"), first)
                )
            groups.append([first, *rest])
        return join_with_gaps(groups, look.gap * 0.6)

    def _pieces(self, most: int) -> list[Table]:
        pieces = []
        for group in split_evenly(range(1, len(self.columns)), most):
            kept = 0, *group
            columns = "".join(self.columns[index] for index in kept)
            header = tuple(self.header[index] for index in kept if self.header)
            rows = tuple(tuple(row[index] for index in kept) for row in self.rows)
            pieces.append(Table(columns, header, rows))
        return pieces
