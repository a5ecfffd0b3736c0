"""The output of `check`: a verdict for each file, any price changes, and a count of faults."""

from collections.abc import Iterator, Sequence
from itertools import chain

from designer.cli.text.screen import BLANK, TextLine, table
from designer.findings import exit_status
from designer.fleet.fleet import Fleet
from designer.reading.inputs import Input, Reading
from designer.text.words import format_value, plural
from designer.views.entrants import Entrant, EventEntry
from designer.views.price_changes import PriceChange


def verdicts(reading: Reading) -> list[TextLine]:
    """Return a line for each design and fleet."""
    return table("llrll", (), chain.from_iterable(map(_verdict_rows, reading.inputs)))


def _verdict_rows(source: Input) -> Iterator[tuple[object, ...]]:
    verdict = "NOT LEGAL" if exit_status(source.findings) else "legal"
    if source.is_unread:
        yield source.path.name, "", "", "", "UNREADABLE"
    for design in source.designs:
        yield (
            design.design.name,
            "design",
            design.cost,
            "",
            verdict if design.complete else "INCOMPLETE",
        )
    for fleet in source.fleets:
        ships = plural(len(fleet.roster), "ship")
        if fleet.complete:
            yield fleet.name, ships, fleet.cost, _limit_text(fleet), verdict
        else:
            yield fleet.name, ships, "", "", "INCOMPLETE"


def by_player(entrants: Sequence[Entrant]) -> list[TextLine]:
    """Return a line for each entry, with its player's name on their first."""
    rows = []
    for entrant in entrants:
        entries = [_entry_cells(entry) for entry in entrant.entries]
        if entrant.findings:
            entries.append(("", "", "", "", "FLEET MISSING"))
        name = entrant.name if entrant.is_named else "–"
        rows += [(name if index == 0 else "", *cells) for index, cells in enumerate(entries)]
    return table("llrrll", ("Player", "Fleet", "Ships", "Cost", "", ""), rows)


def _entry_cells(entry: EventEntry) -> tuple[object, ...]:
    fleet = entry.fleet
    verdict = "legal" if entry.verdict == "legal" else entry.verdict.upper()
    if not (fleet and fleet.complete):
        return entry.name, "", "", "", verdict
    return entry.name, fleet.size, fleet.cost, _limit_text(fleet), verdict


def _limit_text(fleet: Fleet) -> str:
    return "" if fleet.limit is None else f"of {format_value(fleet.limit)}"


def readiness(entrants: Sequence[Entrant]) -> TextLine:
    """Return a line that says how many entrants can play."""
    ready = sum(entrant.is_legal for entrant in entrants)
    return TextLine(
        f"{ready} of {plural(len(entrants), 'entrant')} can play.",
        "good" if ready == len(entrants) else "bad",
    )


def price_change_lines(changes: Sequence[PriceChange], since: object) -> list[TextLine]:
    """Return a table of the prices that differ from an earlier report."""
    rows = (
        (change.name, _or_dash(change.was), "to", _or_dash(change.now), _difference(change))
        for change in changes
    )
    heading = TextLine(f"{plural(len(changes), 'price')} changed since {since}", "heading")
    return [BLANK, heading, *table("lrlrr", (), rows)]


def _or_dash(cost: float | None) -> object:
    return "–" if cost is None else cost


def _difference(change: PriceChange) -> str:
    if change.now is None:
        return "unpriced" if change.unpriced else "gone"
    return "new" if change.was is None else f"{change.now - change.was:+g}"


def summary(reading: Reading) -> TextLine:
    """Return a line that counts what was read, and its errors and warnings."""
    severities = [finding.severity for finding in reading.findings]
    errors, warnings = severities.count("error"), severities.count("warning")
    checked = plural(len(reading.designs), "design")
    if reading.fleets:
        checked += f" and {plural(len(reading.fleets), 'fleet')}"
    text = f"Checked {checked}: {plural(errors, 'error')}, {plural(warnings, 'warning')}."
    return TextLine(text, "bad" if errors else "good")
