"""Attacks and odds as text."""

from collections.abc import Iterable, Iterator

from designer.arithmetic import ceil_div
from designer.cli.text.fleets import condition
from designer.cli.text.screen import BLANK, TextLine, bar, table
from designer.combat.events import Event
from designer.combat.results import Tally
from designer.dice.roller import Dice
from designer.fleet.ship import Ship
from designer.views.odds import Graph, OddsView


def seed(dice: Dice) -> list[TextLine]:
    """How to repeat any dice that Hullbox rolled."""
    rolled = dice.given is None and dice.used
    return [TextLine(f"Rolled with seed {dice.seed}.", "faint")] if rolled else []


def account(
    events: Iterable[Event], dice: Dice, ships: Iterable[Ship], saved: bool = True
) -> Iterator[TextLine]:
    """What happened, and how some ships now stand."""
    for event in events:
        yield TextLine(event.text, "faint" if event.kind == "held" else "plain")
    yield from (*seed(dice), *map(condition, ships))
    if not saved:
        yield TextLine("Nothing was saved.", "faint")


def attack(tally: Tally, dice: Dice) -> Iterator[TextLine]:
    """Each step of an attack, and what it came to for each ship."""
    yield from account(tally.events, dice, ())
    for name, points in tally.damage.items():
        fate = ", and is destroyed" if name in tally.destroyed else ""
        past = f", {tally.pierce[name]} of it past armour" if tally.pierce[name] else ""
        yield TextLine(f"{name} takes {points} damage{past}{fate}.", "heading")


def odds(view: OddsView, most_rows: int | None = None) -> Iterator[TextLine]:
    """Each graph as bars. One with over `most_rows` labels shows them at even intervals."""
    for graph in view.graphs:
        yield from _bars(graph, most_rows)
    yield from (TextLine(note, "faint") for note in view.notes)


def _bars(graph: Graph, most_rows: int | None) -> list[TextLine]:
    top = max((value for values in graph.series.values() for value in values), default=0) or 1
    width = 24 if len(graph.series) == 1 else 8
    count, step = len(graph.labels), 1
    if most_rows and not graph.is_list:
        step = max(1, ceil_div(count, most_rows))
    rows = []
    for index in (n for n in range(count) if n % step == 0 or n == count - 1):
        values = (series[index] for series in graph.series.values())
        bars = (f"{bar(value / top, width)} {value:6.2f}{graph.unit}" for value in values)
        rows.append((graph.labels[index], *bars))
    lines = table("r" + "l" * len(graph.series), (graph.axis, *graph.series), rows)
    return [TextLine(graph.title, "heading"), *lines, BLANK]
