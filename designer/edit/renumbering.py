"""New ids for the ships of fleets that would meet with the same ones."""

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
    """Each fleet that needs new ids, its new prefix, and its document. The rest keep theirs."""
    fleets = [fleet for held in reading.inputs if not held.foreign for fleet in held.fleets]
    settled = [(fleet, _ids(fleet)) for fleet in reading.fleets if fleet not in fleets]
    clashing = []
    for fleet in fleets:
        own = _ids(fleet)
        if len(own) < len(fleet.roster) or _clashes(fleet, own, settled):
            clashing.append(fleet)
        else:
            settled.append((fleet, own))
    changed, chosen = [], dict[str, str]()
    for fleet in clashing:
        usual = [chosen[slug(fleet.player)]] if slug(fleet.player) in chosen else []
        taken = {other.prefix.casefold() for other, _ in settled if can_meet(fleet, other)}
        for prefix in _prefixes(fleet, usual):
            own = {f"{prefix}{n + 1}".casefold() for n in range(len(fleet.roster))}
            if prefix.casefold() not in taken and not _clashes(fleet, own, settled):
                break
        chosen |= {slug(fleet.player): prefix} if fleet.player else {}
        settled.append((fleet, own))
        document = require_kind(reading.workspace.open(Path(fleet.file)), "fleet")
        changed.append((fleet, prefix, _with_prefix(document, fleet, prefix)))
    return changed


def renumber_operation(changed: Sequence[tuple[Fleet, str, Document]]) -> Operation:
    """The act of saving them."""
    title = f"Renumbered {plural(len(changed), 'fleet')}" if changed else "No ids clash."
    documents = [document for _, _, document in changed]
    return Operation(title, documents, read=[fleet for fleet, _, _ in changed])


def _ids(fleet: Fleet) -> set[str]:
    return {ship.id.casefold() for ship in fleet.roster}


def _clashes(fleet: Fleet, ids: set[str], others: Sequence[tuple[Fleet, set[str]]]) -> bool:
    return any(can_meet(fleet, other) and not ids.isdisjoint(theirs) for other, theirs in others)


def _prefixes(fleet: Fleet, usual: Sequence[str]) -> Iterator[str]:
    """What the player's other fleets were given; then initials; and then any letters."""
    yield from usual
    for name in (fleet.player, fleet.name):
        initials = [word[0].upper() for word in name.split() if word[0].upper() in ascii_uppercase]
        yield from initials
        yield from ["".join(initials[:2])] if len(initials) > 1 else []
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))


def _with_prefix(document: Document, fleet: Fleet, prefix: str) -> Document:
    """An entry that states an id is given the one that its place on the roster would give it."""
    firsts = {ship.entry: number for number, ship in reversed(list(enumerate(fleet.roster, 1)))}
    is_list = isinstance(document.get(["ships"]), list)
    for entry, number in firsts.items():
        path: list[str | int] = ["ships", entry] if is_list else ["ships"]
        if isinstance(node := document.get(path), Map) and node.get("id"):
            document = document.set([*path, "id"], f"{prefix}{number}")
    return document.set(["prefix"], prefix)
