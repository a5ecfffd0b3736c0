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
    """Aligned columns. `align` has an l or an r for each; one that is empty is left out."""
    body = [[format_value(cell) for cell in row] for row in rows]
    used = [index for index in range(len(align)) if any(row[index] for row in body)]
    if not used:
        return []
    every = [header, *body] if header else body
    widths = {index: max(len(row[index]) for row in every) for index in used}

    def line(row: Sequence[str]) -> str:
        cells = (
            row[i].rjust(widths[i]) if align[i] == "r" else row[i].ljust(widths[i]) for i in used
        )
        return f"  {'  '.join(cells)}".rstrip()

    lines = [TextLine(line(row)) for row in body]
    return [TextLine(line(header), "faint"), *lines] if header else lines


def bar(share: float, width: int = 24) -> str:
    """A bar that is filled to this share."""
    filled = min(width, round(share * width))
    return "█" * filled + "░" * (width - filled)


def budget(name: str, used: Number, limit: Number) -> TextLine:
    """How much of something is used, and how much is left."""
    left = (
        f"{format_value(limit - used)} left"
        if used <= limit
        else f"{format_value(used - limit)} over"
    )
    text = (
        f"  {name.capitalize():<7}{bar(float(used / limit) if limit else 1)} "
        f"{format_value(used)} of {format_value(limit)}, {left}"
    )
    return TextLine(text, "good" if used <= limit else "bad")
