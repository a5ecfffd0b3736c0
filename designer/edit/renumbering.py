"""Gives new ids to the ships of fleets whose ids would clash on the table."""

from collections.abc import Iterator, Sequence
from itertools import count, product
from pathlib import Path
from string import ascii_uppercase

from designer.edit.operation import Operation
from designer.edit.validation import require_kind
from designer.files.document import Document
from designer.files.tree import Map
from designer.fleet.fleet import Fleet
from designer.reading.entry_checks import can_meet
from designer.reading.inputs import Reading
from designer.text.spelling import slug
from designer.text.words import plural


def renumber_fleets(reading: Reading) -> list[tuple[Fleet, str, Document]]:
    """Return each fleet that needs new ids, with its new prefix and its edited document."""
    fleets: list[Fleet] = []
    for contents in reading.inputs:
        if not contents.foreign:
            fleets += contents.fleets
    accepted = [(fleet, _ids(fleet)) for fleet in reading.fleets if fleet not in fleets]
    clashing = []
    for fleet in fleets:
        ids = _ids(fleet)
        if len(ids) < len(fleet.roster) or _clashes(fleet, ids, accepted):
            clashing.append(fleet)
        else:
            accepted.append((fleet, ids))
    changed = []
    prefix_by_player: dict[str, str] = {}
    for fleet in clashing:
        taken = {other.prefix.casefold() for other, _ in accepted if can_meet(fleet, other)}
        for prefix in _prefixes(fleet, preferred=prefix_by_player.get(slug(fleet.player))):
            ids = {f"{prefix}{n + 1}".casefold() for n in range(len(fleet.roster))}
            if prefix.casefold() not in taken and not _clashes(fleet, ids, accepted):
                break
        if fleet.player:
            prefix_by_player[slug(fleet.player)] = prefix
        accepted.append((fleet, ids))
        document = require_kind(reading.workspace.open(Path(fleet.file)), "fleet")
        changed.append((fleet, prefix, _with_prefix(document, fleet, prefix)))
    return changed


def renumber_operation(changed: Sequence[tuple[Fleet, str, Document]]) -> Operation:
    """Return the operation that saves the result of `renumber_fleets`."""
    title = f"Renumbered {plural(len(changed), 'fleet')}" if changed else "No ids clash."
    documents = [document for _, _, document in changed]
    return Operation(title, documents, read=[fleet for fleet, _, _ in changed])


def _ids(fleet: Fleet) -> set[str]:
    return {ship.id.casefold() for ship in fleet.roster}


def _clashes(fleet: Fleet, ids: set[str], others: Sequence[tuple[Fleet, set[str]]]) -> bool:
    return any(can_meet(fleet, other) and not ids.isdisjoint(theirs) for other, theirs in others)


def _prefixes(fleet: Fleet, preferred: str | None) -> Iterator[str]:
    """Yield prefixes to try: the preferred one, then initials, and then any letters."""
    if preferred:
        yield preferred
    for name in (fleet.player, fleet.name):
        initials = [word[0].upper() for word in name.split() if word[0].upper() in ascii_uppercase]
        yield from initials
        if len(initials) > 1:
            yield "".join(initials[:2])
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))


def _with_prefix(document: Document, fleet: Fleet, prefix: str) -> Document:
    """Set the prefix, and renumber each entry that states an id by its position on the roster."""
    first_numbers = {
        ship.entry: number for number, ship in reversed(list(enumerate(fleet.roster, 1)))
    }
    is_list = isinstance(document.get(["ships"]), list)
    for entry, number in first_numbers.items():
        path: list[str | int] = ["ships", entry] if is_list else ["ships"]
        node = document.get(path)
        if isinstance(node, Map) and node.get("id"):
            document = document.set([*path, "id"], f"{prefix}{number}")
    return document.set(["prefix"], prefix)
