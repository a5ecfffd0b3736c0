"""A table of many short columns, which is cut into several where a card is too narrow for it."""

from contextlib import suppress
from dataclasses import dataclass

from designer.layout.blocks import join_with_gaps
from designer.layout.frame import Frame, TooNarrowError
from designer.layout.look import Look
from designer.layout.table import Table, split_evenly

_MOST_TOGETHER = 7  # columns that a card should find the width for
_FEWEST_TOGETHER = 3


@dataclass(frozen=True)
class WideTable(Table):
    """Each of its pieces repeats the first column."""

    def least(self, look: Look) -> float:
        return max(piece.least(look) for piece in self._pieces(_MOST_TOGETHER))

    def set(self, width: float, look: Look) -> list[Frame]:
        others = len(self.columns) - 1
        for most in range(others, min(others, _FEWEST_TOGETHER) - 1, -1):
            with suppress(TooNarrowError):
                strips = [piece.set(width, look) for piece in self._pieces(most)]
                return join_with_gaps(strips, look.gap * 0.6)
        raise TooNarrowError

    def _pieces(self, most: int) -> list[Table]:
        pieces = []
        for group in split_evenly(range(1, len(self.columns)), most):
            kept = 0, *group
            columns = "".join(self.columns[index] for index in kept)
            header = tuple(self.header[index] for index in kept if self.header)
            rows = tuple(tuple(row[index] for index in kept) for row in self.rows)
            pieces.append(Table(columns, header, rows))
        return pieces
