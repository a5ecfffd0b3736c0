"""What `check` says: a verdict for each file, any changes of price, and a count of faults."""

from collections.abc import Iterator, Sequence

from designer.cli.text.screen import BLANK, TextLine, table
from designer.findings import exit_status
from designer.reading.inputs import Input, Reading
from designer.text.words import format_value, plural
from designer.views.entrants import Entrant, EventEntry
from designer.views.price_changes import PriceChange


def verdicts(reading: Reading) -> list[TextLine]:
    """A line for each design and fleet."""
    return table("llrll", (), (row for held in reading.inputs for row in _rows(held)))


def _rows(held: Input) -> Iterator[tuple[object, ...]]:
    verdict = "NOT LEGAL" if exit_status(held.findings) else "legal"
    if held.is_unread:
        yield held.path.name, "", "", "", "UNREADABLE"
    for design in held.designs:
        yield (
            design.design.name,
            "design",
            design.cost,
            "",
            verdict if design.complete else "INCOMPLETE",
        )
    for fleet in held.fleets:
        ships = plural(len(fleet.roster), "ship")
        if fleet.complete:
            limit = "" if fleet.limit is None else f"of {format_value(fleet.limit)}"
            yield fleet.name, ships, fleet.cost, limit, verdict
        else:
            yield fleet.name, ships, "", "", "INCOMPLETE"


def by_player(every: Sequence[Entrant]) -> list[TextLine]:
    """A line for each entry, under its player."""
    rows: list[tuple[object, ...]] = []
    for entrant in every:
        own: list[tuple[object, ...]] = [_entry(entry) for entry in entrant.entries]
        own += [("", "", "", "", "FLEET MISSING")] if entrant.findings else []
        name = entrant.name if entrant.is_named else "–"
        rows += [(name if n == 0 else "", *cells) for n, cells in enumerate(own)]
    return table("llrrll", ("Player", "Fleet", "Ships", "Cost", "", ""), rows)


def _entry(entry: EventEntry) -> tuple[object, ...]:
    fleet, verdict = entry.fleet, "legal" if entry.verdict == "legal" else entry.verdict.upper()
    if not (fleet and fleet.complete):
        return entry.name, "", "", "", verdict
    limit = "" if fleet.limit is None else f"of {format_value(fleet.limit)}"
    return entry.name, len(fleet.ships), fleet.cost, limit, verdict


def standing(every: Sequence[Entrant]) -> TextLine:
    """How many can play."""
    ready = sum(each.is_legal for each in every)
    return TextLine(
        f"{ready} of {plural(len(every), 'entrant')} can play.",
        "good" if ready == len(every) else "bad",
    )


def changes(found: Sequence[PriceChange], since: object) -> list[TextLine]:
    """Each price that differs from an earlier report."""
    rows = ((c.name, _or_dash(c.was), "to", _or_dash(c.now), _difference(c)) for c in found)
    heading = TextLine(f"{plural(len(found), 'price')} changed since {since}", "heading")
    return [BLANK, heading, *table("lrlrr", (), rows)]


def _or_dash(cost: float | None) -> object:
    return "–" if cost is None else cost


def _difference(change: PriceChange) -> str:
    if change.now is None:
        return "unpriced" if change.unpriced else "gone"
    return "new" if change.was is None else f"{change.now - change.was:+g}"


def summary(reading: Reading) -> TextLine:
    """How much was read, and how many faults it had."""
    severities = [finding.severity for finding in reading.findings]
    errors, warnings = severities.count("error"), severities.count("warning")
    read = plural(len(reading.designs), "design")
    if reading.fleets:
        read += f" and {plural(len(reading.fleets), 'fleet')}"
    text = f"Checked {read}: {plural(errors, 'error')}, {plural(warnings, 'warning')}."
    return TextLine(text, "bad" if errors else "good")
