"""An event's entries by player: who is legal, and a letter that tells each of them."""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from designer.files.file_names import FileNames
from designer.findings import Finding, HullboxError, errors_among
from designer.fleet.fleet import Fleet
from designer.reading.inputs import Reading
from designer.text.spelling import slug
from designer.text.words import format_value, plural

_OF_THE_PLAYER = ("missing-fleet",)  # rules that no one fleet breaks
_THE_ORGANISERS = ("duplicate-id",)  # and those that are not for an entrant to mend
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
    entries: Sequence[EventEntry]
    findings: Sequence[Finding]  # about the entries together
    is_named: bool

    @property
    def faults(self) -> list[Finding]:
        """All that is said against them."""
        return [*(f for entry in self.entries for f in entry.findings), *self.findings]

    @property
    def is_legal(self) -> bool:
        """Whether they can play as things stand."""
        return not errors_among(self.faults)


def entrants(reading: Reading) -> list[Entrant]:
    """Everyone who has sent anything, in order of name."""
    own = {finding for held in reading.inputs for finding in held.findings}
    between = [finding for finding in reading.findings if finding not in own]
    players: dict[object, tuple[str, list[EventEntry], list[Finding]]] = {}
    for held in reading.inputs:
        fleets: Sequence[Fleet | None] = held.fleets or ([None] if held.is_unread else [])
        about = [finding for finding in between if finding.place.file == str(held.path)]
        for fleet in fleets:
            found = [f for f in dict.fromkeys((*held.findings, *about)) if f.severity != "note"]
            entry = EventEntry(held.path, fleet, [f for f in found if f.rule not in _OF_THE_PLAYER])
            player = fleet.player if fleet else held.player
            _, entries, findings = players.setdefault(slug(player) or entry[:2], (player, [], []))
            entries.append(entry)
            findings += [finding for finding in found if finding.rule in _OF_THE_PLAYER]
    every = (
        Entrant(
            player or entries[0].name, sorted(entries, key=_largest_first), findings, bool(player)
        )
        for player, entries, findings in players.values()
    )
    return sorted(every, key=lambda each: slug(each.name))


def _largest_first(entry: EventEntry) -> float:
    return -float(entry.fleet.limit or 0) if entry.fleet else 1


def is_an_event(reading: Reading) -> bool:
    """Whether these files are best told by player."""
    has_players = any(fleet.player for fleet in reading.fleets)
    is_one = has_players or bool(event_name(reading))
    return len(reading.inputs) > 1 and is_one and not _events_own_faults(reading)


def _events_own_faults(reading: Reading) -> list[Finding]:
    files = {Path(each) for each in reading.workspace.imposed}
    return [f for f in reading.findings if f.unreadable and Path(f.place.file) in files]


def event_name(reading: Reading) -> str:
    """What the event that the fleets are under is called, if they are under one."""
    return reading.fleets[0].book.event_name if reading.fleets else ""


def as_data(entrant: Entrant) -> dict[str, Any]:
    """As JSON holds it."""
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
    """A file for each player, named after them."""
    if faults := _events_own_faults(reading):
        raise HullboxError(faults)
    names, event = FileNames(), event_name(reading)
    return [(f"{names.claim(e.name)}.txt", letter(e, event).encode()) for e in entrants(reading)]


def letter(entrant: Entrant, event: str) -> str:
    """What to write to a player about their entries."""
    what = "entry" if len(entrant.entries) == 1 else "entries"
    opening = f"Thank you for your {what}{f' for {event}' if event else ''}."
    faults = len(errors_among(entrant.faults))
    if faults:
        opening += f" {plural(faults, 'thing')} must be put right before you can play."
    else:
        opening += " Everything is in order."
    paragraphs = [f"Dear {entrant.name}," if entrant.is_named else "Hello,", _wrapped(opening)]
    paragraphs += ["\n".join(_about(entry)) for entry in entrant.entries]
    paragraphs += [_wrapped(_to_them(finding, entrant)) for finding in entrant.findings]
    paragraphs += ["Please send it again when that is done." if faults else "See you at the table."]
    return "\n\n".join(paragraphs) + "\n"


def _about(entry: EventEntry) -> Iterator[str]:
    fleet, findings = entry.fleet, [f for f in entry.findings if f.rule not in _THE_ORGANISERS]
    if fleet and entry.verdict != "unreadable":
        limit = "" if fleet.limit is None else f" of {format_value(fleet.limit)}"
        figures = (
            plural(len(fleet.ships), "ship"),
            f"{format_value(fleet.cost)}{limit} {fleet.currency}",
        )
        yield _wrapped(f"{fleet.name} ({', '.join(figures)}) is {entry.verdict}.")
    else:
        yield _wrapped(f"{entry.name} could not be read{' in full' if fleet else ''}.")
    for finding in findings:
        text = _sentence(finding.message)
        if finding.design and finding.design not in text:
            text = f"{finding.design}: {text}"
        if finding.unreadable and finding.place.line:
            text += f" See line {finding.place.line} of {Path(finding.place.file).name}."
        if finding.severity != "error":
            text += " This does not stop you from playing."
        yield _wrapped(text, "  - ")


def _to_them(finding: Finding, entrant: Entrant) -> str:
    return _sentence(finding.message.replace(f"{entrant.name} has ", "you have ", 1))


def _sentence(message: str) -> str:
    return message[:1].upper() + message[1:]


def _wrapped(text: str, lead: str = "") -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )
