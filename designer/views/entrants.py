"""An event's entries grouped by player, and a letter to each player about them."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from designer.files.file_names import FileNames
from designer.findings import Finding, HullboxError, errors_among
from designer.fleet.fleet import Fleet
from designer.reading.inputs import Reading
from designer.text.spelling import slug
from designer.text.words import capitalised, format_value, plural

_PLAYER_RULES = ("missing-fleet",)  # rules that no one fleet breaks
_ORGANISER_RULES = ("duplicate-id",)  # rules that an entrant cannot fix
_WIDTH = 72


class EventEntry(NamedTuple):
    """One fleet that was sent in, or a file that should have held one."""

    path: Path
    fleet: Fleet | None
    findings: Sequence[Finding]

    @property
    def name(self) -> str:
        """The fleet's name, or else the file's."""
        return self.fleet.name if self.fleet else self.path.name

    @property
    def verdict(self) -> str:
        """`legal`, `not legal` or `unreadable`."""
        if any(finding.unreadable for finding in self.findings):
            return "unreadable"
        return "not legal" if errors_among(self.findings) else "legal"


class Entrant(NamedTuple):
    """A player with their entries. A fleet that names no player stands as an entrant by itself."""

    name: str
    entries: list[EventEntry]
    findings: list[Finding]  # about the entries together
    is_named: bool

    @property
    def faults(self) -> list[Finding]:
        """The findings about each entry, and then those about the entries together."""
        return [*chain.from_iterable(entry.findings for entry in self.entries), *self.findings]

    @property
    def is_legal(self) -> bool:
        """Whether none of those findings is an error."""
        return not errors_among(self.faults)


def entrants(reading: Reading) -> list[Entrant]:
    """Return everyone who has sent anything, in order of name."""
    within_files = set(chain.from_iterable(source.findings for source in reading.inputs))
    across_files = [finding for finding in reading.findings if finding not in within_files]
    by_player: dict[object, Entrant] = {}
    for source in reading.inputs:
        fleets: Sequence[Fleet | None] = source.fleets
        if source.is_unread and not fleets:
            fleets = [None]
        placed_here = [
            finding for finding in across_files if finding.place.file == str(source.path)
        ]
        unique = dict.fromkeys((*source.findings, *placed_here))
        findings = [finding for finding in unique if finding.severity != "note"]
        of_entry = [finding for finding in findings if finding.rule not in _PLAYER_RULES]
        of_player = [finding for finding in findings if finding.rule in _PLAYER_RULES]
        for fleet in fleets:
            entry = EventEntry(source.path, fleet, of_entry)
            player = fleet.player if fleet else source.player
            new = Entrant(player or entry.name, entries=[], findings=[], is_named=bool(player))
            entrant = by_player.setdefault(slug(player) or (source.path, fleet), new)
            entrant.entries.append(entry)
            entrant.findings.extend(of_player)
    for entrant in by_player.values():
        entrant.entries.sort(key=_largest_first)
    return sorted(by_player.values(), key=lambda entrant: slug(entrant.name))


def _largest_first(entry: EventEntry) -> float:
    return -float(entry.fleet.limit or 0) if entry.fleet else 1


def is_an_event(reading: Reading) -> bool:
    """Return whether these files should be reported by player."""
    has_players = any(fleet.player for fleet in reading.fleets)
    looks_like_event = has_players or bool(event_name(reading))
    return len(reading.inputs) > 1 and looks_like_event and not _event_file_errors(reading)


def _event_file_errors(reading: Reading) -> list[Finding]:
    files = {Path(file) for file in reading.workspace.extra_rules}
    return [
        finding
        for finding in reading.findings
        if finding.unreadable and Path(finding.place.file) in files
    ]


def event_name(reading: Reading) -> str:
    """Return the name of the event whose rules the fleets are under, or an empty string."""
    return reading.fleets[0].book.event_name if reading.fleets else ""


def as_data(entrant: Entrant) -> dict[str, Any]:
    """Return an entrant as JSON data."""
    return {
        "name": entrant.name,
        "legal": entrant.is_legal,
        "entries": [
            {"file": str(entry.path), "fleet": entry.fleet and entry.name, "verdict": entry.verdict}
            for entry in entrant.entries
        ],
        "rules": [finding.rule for finding in entrant.faults],
    }


def letters(reading: Reading) -> list[tuple[str, bytes]]:
    """Return the name and bytes of a letter for each player."""
    errors = _event_file_errors(reading)
    if errors:
        raise HullboxError(errors)
    names, event = FileNames(), event_name(reading)
    return [
        (f"{names.claim(entrant.name)}.txt", letter(entrant, event).encode())
        for entrant in entrants(reading)
    ]


def letter(entrant: Entrant, event: str) -> str:
    """Write the letter to a player about their entries."""
    noun = "entry" if len(entrant.entries) == 1 else "entries"
    opening = f"Thank you for your {noun}{f' for {event}' if event else ''}."
    errors = len(errors_among(entrant.faults))
    if errors:
        opening += f" {plural(errors, 'thing')} must be put right before you can play."
    else:
        opening += " Everything is in order."
    paragraphs = [f"Dear {entrant.name}," if entrant.is_named else "Hello,", _wrap(opening)]
    paragraphs += ["\n".join(_entry_lines(entry)) for entry in entrant.entries]
    paragraphs += [_wrap(_missing_fleet(finding)) for finding in entrant.findings]
    paragraphs.append(
        "Please send it again when that is done." if errors else "See you at the table."
    )
    return "\n\n".join(paragraphs) + "\n"


def _entry_lines(entry: EventEntry) -> Iterator[str]:
    fleet = entry.fleet
    if fleet and entry.verdict != "unreadable":
        limit = "" if fleet.limit is None else f" of {format_value(fleet.limit)}"
        figures = (
            plural(fleet.size, "ship"),
            f"{format_value(fleet.cost)}{limit} {fleet.currency}",
        )
        yield _wrap(f"{fleet.name} ({', '.join(figures)}) is {entry.verdict}.")
    else:
        yield _wrap(f"{entry.name} could not be read{' in full' if fleet else ''}.")
    for finding in entry.findings:
        if finding.rule in _ORGANISER_RULES:
            continue
        text = capitalised(finding.message)
        if finding.design and finding.design not in text:
            text = f"{finding.design}: {text}"
        if finding.unreadable and finding.place.line:
            text += f" See line {finding.place.line} of {Path(finding.place.file).name}."
        if finding.severity != "error":
            text += " This does not stop you from playing."
        yield _wrap(text, "  - ")


def _missing_fleet(finding: Finding) -> str:
    return f"You have no fleet at {finding.subject}. Enter one at each limit."


def _wrap(text: str, lead: str = "") -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )
