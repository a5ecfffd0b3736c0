"""Fleets as text: a roster, a ship's state, and totals side by side."""

from collections.abc import Iterator, Sequence

from designer.cli.text.screen import TextLine, budget, table
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.text.words import format_value
from designer.views.roster import changed_figures, roster_rows, state, total
from designer.views.sides import Total, sides, totals


def roster(fleet: Fleet, most_ships: int | None = None) -> Iterator[TextLine]:
    """A fleet's total and budget; and its ships, unless there are too many."""
    yield TextLine(
        " · ".join(filter(None, (fleet.name, fleet.player, fleet.side, total(fleet)))), "heading"
    )
    if most_ships is None or len(fleet.ships) <= most_ships:
        yield from table("lllrl", ("Id", "Ship", "Class", "Cost", "Notes"), roster_rows(fleet))
    if fleet.limit is not None and fleet.complete:
        yield budget("cost", fleet.cost, fleet.limit)


def condition(ship: Ship) -> TextLine:
    """What a ship has lost, and the figures that have fallen with it."""
    parts = [", ".join(state(ship)) or "undamaged"]
    if not ship.destroyed:
        now = changed_figures(ship).items()
        parts += [f"{name.replace('_', ' ')} now {format_value(value)}" for name, value in now]
    return TextLine(f"{ship.id} {ship.name}: {'; '.join(parts)}", "heading")


def compared(fleets: Sequence[Fleet]) -> Iterator[TextLine]:
    """The totals of several fleets, and of their sides if they have any."""
    yield TextLine("Totals", "heading")
    yield from _totals("Fleet", totals([(fleet.name, [fleet]) for fleet in fleets]))
    yield from _totals("Side", sides(fleets))


def _totals(heading: str, found: Sequence[Total]) -> list[TextLine]:
    rows = ((t.name, t.ships, "incomplete" if t.cost is None else t.cost, t.gap) for t in found)
    return table("lrrr", (heading, "Ships", "Cost", "Behind"), rows)
