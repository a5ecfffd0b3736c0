"""Lines that each have a tone, and the tables and bars that are made of them."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from designer.arithmetic import Number
from designer.text.words import format_value

Tone = Literal["plain", "heading", "faint", "good", "bad"]


class TextLine(NamedTuple):
    """A line of output. The terminal picks a colour for its tone, if it has colours."""

    text: str = ""
    tone: Tone = "plain"


BLANK = TextLine()


def table(align: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> list[TextLine]:
    """Return aligned rows. `align` has an l or an r for each column. Empty ones are dropped."""
    body = [list(map(format_value, row)) for row in rows]
    all_rows = [header, *body] if header else body
    widths = {}
    for column in range(len(align)):
        if any(row[column] for row in body):
            widths[column] = max(len(row[column]) for row in all_rows)
    if not widths:
        return []

    def line(row: Sequence[str]) -> str:
        cells = []
        for column, width in widths.items():
            pad = str.rjust if align[column] == "r" else str.ljust
            cells.append(pad(row[column], width))
        return f"  {'  '.join(cells)}".rstrip()

    lines = [TextLine(line(row)) for row in body]
    return [TextLine(line(header), "faint"), *lines] if header else lines


def bar(share: float, width: int = 24) -> str:
    """Return a bar that is filled to this share."""
    filled = min(width, round(share * width))
    return "█" * filled + "░" * (width - filled)


def budget(name: str, used: Number, limit: Number) -> TextLine:
    """Return a line with a bar, of how much of something is used and how much is left."""
    share = float(used / limit) if limit else 1
    text = f"  {name.capitalize():<7}{bar(share)} {format_value(used)} of {format_value(limit)}"
    if used <= limit:
        return TextLine(f"{text}, {format_value(limit - used)} left", "good")
    return TextLine(f"{text}, {format_value(used - limit)} over", "bad")
