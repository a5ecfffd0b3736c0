"""Graphs and tables of odds, for the command, the app or an export to draw."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Any

VISIBLE = Fraction(1, 2000)  # the least chance that gets a bar
NOTHING = "–"  # in a table's cell


@dataclass(frozen=True)
class Graph:
    """Series of values against the same labels."""

    title: str
    axis: str
    labels: Sequence[str]
    series: Mapping[str, Sequence[float]]
    unit: str = ""
    is_list: bool = False  # the labels are names, each of which needs its own line


@dataclass(frozen=True)
class FigureTable:
    """Rows of figures as text. The first cell of each row is its label."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class OddsView:
    """Graphs with their footnotes, and the same figures for a program."""

    graphs: Sequence[Graph]
    notes: Sequence[str]
    data: dict[str, Any]
    tables: Sequence[FigureTable] = ()  # the graphs' figures, which text shows in their place


def figure(value: Fraction | None, places: int = 2) -> str:
    """Return a table's cell for a number, which is a dash if there is none."""
    return f"{float(value):.{places}f}" if value else NOTHING


def rows_by_band(
    ranges: Sequence[int], cells_at: Callable[[int], Sequence[str]]
) -> list[Sequence[str]]:
    """Return a row for each run of ranges with the same cells, such as `1–12`.

    A last row that has nothing in it is left out, unless it is the only one.
    """
    rows: list[Sequence[str]] = []
    for cells, run in groupby(ranges, key=cells_at):
        first, *others = run
        rows.append((f"{first}–{others[-1]}" if others else str(first), *cells))
    if len(rows) > 1 and set(rows[-1][1:]) == {NOTHING}:
        rows.pop()
    return rows


def graph_by_range(
    title: str, ranges: Sequence[int], series: Mapping[str, Mapping[int, Fraction]]
) -> Graph:
    """Return a graph with a line for each series of figures by range."""
    lines = {name: [float(values[at]) for at in ranges] for name, values in series.items()}
    return Graph(title, "Range", list(map(str, ranges)), lines)


def distinct_names(names: Iterable[str]) -> list[str]:
    """Return the names, with its place in the list after any that has come before."""
    distinct: list[str] = []
    for number, name in enumerate(names, start=1):
        distinct.append(f"{name} ({number})" if name in distinct else name)
    return distinct
