"""Text for the terminal, as lines that each have a tone. The command line picks the colours."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from designer.files.spelling import Number, shown
from designer.findings import Finding

Tone = Literal["plain", "heading", "faint", "good", "bad"]


class Say(NamedTuple):
    text: str = ""
    tone: Tone = "plain"


@dataclass(frozen=True)
class Told:
    """What a job has to say, and the same for programs where it offers JSON."""

    lines: Sequence[Say] = ()
    findings: Sequence[Finding] = ()
    data: object = None


@dataclass(frozen=True)
class Written:
    """The files that a job wrote, and any warnings on the way."""

    files: tuple[Path, ...]
    findings: tuple[Finding, ...]


def table(align: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> list[Say]:
    """Aligned columns. `align` has an l or an r for each; one that is empty is left out."""
    cells = [[shown(cell) for cell in row] for row in rows]
    used = [index for index in range(len(align)) if any(row[index] for row in cells)]
    cells = [list(header)] * bool(header) + cells
    widths = {index: max(len(row[index]) for row in cells) for index in used}
    lines = [
        "  ".join((row[i].rjust if align[i] == "r" else row[i].ljust)(widths[i]) for i in used)
        for row in cells
    ]
    return [
        Say(f"  {line}".rstrip(), "faint" if header and not n else "plain")
        for n, line in enumerate(lines)
        if used
    ]


def bar(share: float, width: int = 24) -> str:
    filled = min(width, round(share * width))
    return "█" * filled + "░" * (width - filled)


def budget(name: str, used: Number, limit: Number) -> Say:
    left = f"{shown(limit - used)} left" if used <= limit else f"{shown(used - limit)} over"
    text = (
        f"  {name.capitalize():<7}{bar(float(used / limit) if limit else 1)} "
        f"{shown(used)} of {shown(limit)}, {left}"
    )
    return Say(text, "good" if used <= limit else "bad")
