"""Tables with striped rows. Columns of words wrap, and columns of figures do not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

from designer.layout.frame import (
    RULE,
    TINT,
    Colour,
    Frame,
    Placed,
    Shape,
    column,
    per_row,
    require_width,
)
from designer.layout.look import Look, Piece
from designer.layout.shapes import line, rectangle
from designer.layout.text import LEADING, POINT, Paragraph, text_line, wrapped_text

_ALIGN = {"l": 0.0, "w": 0.0, "c": 0.5, "r": 1.0}
_PAD = 0.55

T = TypeVar("T")


class Strong(NamedTuple):
    """A cell in bold."""

    text: str
    colour: Colour = "ink"


Cell = str | Strong | Paragraph | Piece


@dataclass(frozen=True)
class Table:
    """Rows of cells. `columns` has a letter for each: l, c or r to align, or w to wrap words.

    Its header is set as a caption is, so that the first heading can be the table's title.
    """

    columns: str
    header: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]

    def least(self, look: Look) -> float:
        natural, _ = _width_limits(self, look)
        capped = (
            min(width, 4.6 * look.type) if kind == "w" else width
            for kind, width in zip(self.columns, natural, strict=True)
        )
        return sum(capped) + 2 * _PAD * len(natural) if self.rows else 0

    def set(self, width: float, look: Look) -> list[Frame]:
        return list(_strips(self, width, look)) if self.rows else []


def split_evenly(items: Sequence[T], most: int) -> Iterator[Sequence[T]]:
    """Split items into the fewest groups of at most `most`, of about equal length."""
    size = per_row(len(items), most)
    return (items[start : start + size] for start in range(0, len(items), size))


def _draw_cell(cell: Cell, width: float, look: Look) -> Frame:
    if isinstance(cell, Strong):
        return wrapped_text(cell.text, width, look.type, look, bold=True, colour=cell.colour)
    if isinstance(cell, Paragraph):
        return column(cell.set(width, look))
    return wrapped_text(cell, width, look.type, look) if isinstance(cell, str) else cell(look)


def _heading(text: str, look: Look) -> Frame:
    """Draw a heading in small capitals. A number, such as a range, is full size for use in play."""
    size = look.type if text[:1].isdigit() else look.caption
    return text_line(text.upper(), size, look, bold=True, colour="accent")


@lru_cache(maxsize=512)
def _width_limits(table: Table, look: Look) -> tuple[list[float], list[float]]:
    """Return each column's width on one line, and the minimum that it can wrap to."""
    natural, minimum = [], []
    for index, kind in enumerate(table.columns):
        cells = [row[index] for row in table.rows]
        head = _heading(table.header[index], look).width if table.header else 0
        natural.append(max(head, *(_draw_cell(cell, 1e6, look).width for cell in cells), 0))
        if kind != "w":
            minimum.append(natural[-1])
            continue
        if 0 < index < len(table.columns) - 1:
            natural[-1] += look.type / 8  # so that gaps between cells are wider than word spaces
        texts = [
            cell if isinstance(cell, str) else cell.text for cell in cells if not callable(cell)
        ]
        words = " ".join(texts).split(" ")
        longest = max(text_line(text, look.type, look, bold=True).width for text in words)
        wrapped = max(head, min(longest, 2.6 * look.type))
        minimum.append(min(natural[-1], wrapped))
    return natural, minimum


def _column_widths(table: Table, width: float, look: Look) -> list[float]:
    """Share a width among the columns. Raises TooNarrowError."""
    natural, minimum = _width_limits(table, look)
    room = width - 2 * _PAD * len(natural)
    require_width(sum(minimum), room)
    spare = room - sum(natural)
    if spare < 0:
        stretch = (room - sum(minimum)) / (sum(natural) - sum(minimum) or 1)
        return [low + (high - low) * stretch for low, high in zip(minimum, natural, strict=True)]
    last_words = table.columns.rfind("w")
    if last_words < 0 or "c" in table.columns[last_words:]:
        return [needed + spare / len(natural) for needed in natural]
    # Where a table ends in words, they take the slack, which keeps each figure near its label.
    share = min(spare / len(natural), 2 * _PAD)
    widths = [needed + share for needed in natural]
    widths[last_words] += spare - share * len(natural)
    return widths


@lru_cache(maxsize=512)
def _strips(table: Table, width: float, look: Look) -> tuple[Frame, ...]:
    widths = _column_widths(table, width, look)

    def strip(cells: list[Frame], pad: float, striped: bool) -> Frame:
        height = max(cell.height for cell in cells) + pad
        items: list[Placed] = []
        if striped:
            items.append((0, 0, Shape(rectangle(width, height), TINT)))
        x = _PAD
        for cell, room, kind in zip(cells, widths, table.columns, strict=True):
            items.append((x + (room - cell.width) * _ALIGN[kind], (height - cell.height) / 2, cell))
            x += room + 2 * _PAD
        return Frame(width, height, tuple(items))

    strips = []
    for index, cells in enumerate(table.rows):
        has_piece = any(callable(cell) for cell in cells)
        frames = [_draw_cell(cell, room, look) for cell, room in zip(cells, widths, strict=True)]
        if max(frame.height for frame in frames) > look.type * 0.6:
            pad = 0.6
        else:
            pad = 0.25 if has_piece else 0
        extra_padding = max(
            look.gap - Look().gap, 0
        )  # only a look that is looser than a card's has any
        strips.append(strip(frames, look.gap * pad + extra_padding, striped=index % 2 == 0))
    if table.header:
        head = strip([_heading(text, look) for text in table.header], 0, striped=False)
        top = look.caption * POINT * LEADING + 0.1  # as deep as a section's caption
        items = (
            (0, (top - head.height) / 2 - 0.05, head),
            (0, top, Shape(line(width), RULE)),
            (0, top + 0.1, strips[0]),
        )
        strips[0] = Frame(width, top + 0.1 + strips[0].height, items)
    return tuple(strips)
