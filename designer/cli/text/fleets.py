"""Fleets as text: a roster, a ship's state, and totals side by side."""

from collections.abc import Iterator, Sequence

from designer.cli.text.screen import TextLine, budget, table
from designer.fleet.fleet import Fleet
from designer.fleet.model import LogLine
from designer.fleet.ship import Ship
from designer.text.words import format_value
from designer.views.roster import changed_figures, damage_phrases, roster_rows, total_line
from designer.views.sides import Total, side_totals, totals


def roster(fleet: Fleet, max_ships: int | None = None) -> Iterator[TextLine]:
    """Yield a fleet's total, its ships unless there are too many, and its budget."""
    names = fleet.name, fleet.player, fleet.side, total_line(fleet)
    yield TextLine(" · ".join(filter(None, names)), "heading")
    if max_ships is None or len(fleet.ships) <= max_ships:
        yield from table("lllrl", ("Id", "Ship", "Class", "Cost", "Notes"), roster_rows(fleet))
    if fleet.limit is not None and fleet.complete:
        yield budget("cost", fleet.cost, fleet.limit)


def condition(ship: Ship) -> TextLine:
    """Return a line of what a ship has lost, and the figures that this has changed."""
    parts = [", ".join(damage_phrases(ship)) or "undamaged"]
    if not ship.destroyed:
        figures = changed_figures(ship).items()
        parts += [f"{name.replace('_', ' ')} now {format_value(value)}" for name, value in figures]
    return TextLine(f"{ship.id} {ship.name}: {'; '.join(parts)}", "heading")


def comparison(fleets: Sequence[Fleet]) -> Iterator[TextLine]:
    """Yield the totals of several fleets, and of their sides if they have any."""
    yield TextLine("Totals", "heading")
    yield from _totals_table("Fleet", totals([(fleet.name, [fleet]) for fleet in fleets]))
    yield from _totals_table("Side", side_totals(fleets))


def _totals_table(heading: str, groups: Sequence[Total]) -> list[TextLine]:
    rows = (
        (group.name, group.ships, "incomplete" if group.cost is None else group.cost, group.gap)
        for group in groups
    )
    return table("lrrr", (heading, "Ships", "Cost", "Behind"), rows)


def log_lines(entries: Sequence[LogLine]) -> list[TextLine]:
    """Return some of a fleet's log, a line to each entry."""
    return table("ll", (), [(entry.date, " ".join(entry.text.split())) for entry in entries])
