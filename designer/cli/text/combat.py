"""Attacks and odds as text."""

from collections.abc import Iterable, Iterator
from itertools import chain

from designer.arithmetic import ceil_div
from designer.cli.text.fleets import condition
from designer.cli.text.screen import BLANK, TextLine, bar, table
from designer.combat.events import Event
from designer.combat.results import Tally
from designer.dice.roller import Dice
from designer.fleet.ship import Ship
from designer.views.graphs import FigureTable, Graph, OddsView


def seed_lines(dice: Dice) -> list[TextLine]:
    """Return a line with the seed, if Hullbox rolled any dice."""
    rolled = dice.given is None and dice.used
    return [TextLine(f"Rolled with seed {dice.seed}.", "faint")] if rolled else []


def event_lines(
    events: Iterable[Event], dice: Dice, ships: Iterable[Ship], saved: bool = True
) -> Iterator[TextLine]:
    """Yield what happened, and then the condition of each of these ships."""
    for event in events:
        yield TextLine(event.text, "faint" if event.kind == "held" else "plain")
    yield from (*seed_lines(dice), *map(condition, ships))
    if not saved:
        yield TextLine("Nothing was saved.", "faint")


def tally_lines(tally: Tally, dice: Dice) -> Iterator[TextLine]:
    """Yield each step of an attack, and then the damage to each ship."""
    yield from event_lines(tally.events, dice, ())
    for name, points in tally.damage.items():
        fate = ", and is destroyed" if name in tally.destroyed else ""
        skips = f" ({tally.pierce[name]} of it skips armour)" if tally.pierce[name] else ""
        yield TextLine(f"{name} takes {points} damage{skips}{fate}.", "heading")


def odds_lines(view: OddsView, max_rows: int | None = None) -> Iterator[TextLine]:
    """Yield the tables, or else the graphs as bars. Over `max_rows` are sampled evenly."""
    if view.tables:
        yield from chain.from_iterable(map(_figures, view.tables))
    else:
        for graph in view.graphs:
            yield from _bars(graph, max_rows)
    yield from (TextLine(note, "faint") for note in view.notes)


def _figures(figures: FigureTable) -> list[TextLine]:
    lines = table("r" * len(figures.header), figures.header, figures.rows)
    return [TextLine(figures.title, "heading"), *lines, BLANK]


def _bars(graph: Graph, max_rows: int | None) -> list[TextLine]:
    highest = max(chain.from_iterable(graph.series.values()), default=0) or 1
    width = 24 if len(graph.series) == 1 else 8
    count, step = len(graph.labels), 1
    if max_rows and not graph.is_list:
        step = max(1, ceil_div(count, max_rows))
    rows = []
    for index, label in enumerate(graph.labels):
        if index % step == 0 or index == count - 1:
            values = [series[index] for series in graph.series.values()]
            bars = [f"{bar(value / highest, width)} {value:6.2f}{graph.unit}" for value in values]
            rows.append((label, *bars))
    lines = table("r" + "l" * len(graph.series), (graph.axis, *graph.series), rows)
    return [TextLine(graph.title, "heading"), *lines, BLANK]
