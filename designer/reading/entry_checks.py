"""Checks across fleets: ids that clash, and a player's missing or duplicate entries."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from designer.files.tree import place_in
from designer.findings import Finding, Place
from designer.fleet.fleet import Fleet
from designer.text.spelling import slug
from designer.text.words import format_value, join_words

_MAX_IDS_LISTED = 5
_DOC_TYPES = (".txt", ".doc", ".docx", ".odt", ".rtf", ".xls", ".xlsx", ".csv", ".zip", ".eml")
_PLAYER = re.compile(
    r"""(?:^|[\s{,])"?player"?\s*:[ \t]*["']?([^"'\n\r,}#]{1,80})""", re.IGNORECASE
)


def player_in(data: bytes) -> str:
    """Guess the player's name from the bytes of a file that cannot be parsed."""
    match = _PLAYER.search(data.decode(errors="ignore").replace("\0", ""))
    if not match:
        return ""
    printable = "".join(filter(str.isprintable, match[1]))
    return " ".join(printable.split())


def unread_file_warnings(files: Iterable[Path], read: Collection[Path]) -> Iterator[Finding]:
    """Yield a warning for each file that may be an entry, but is in a format that is not read."""
    message = "this is not read. If it is an entry, import it, or ask for the fleet's own file."
    for path in files:
        if path.suffix.lower() in _DOC_TYPES and path not in read:
            yield Finding("not-read", message, Place(str(path)), "warning")


def can_meet(one: Fleet, other: Fleet) -> bool:
    """Return whether two fleets could be on the same table."""
    are_rounds_apart = len(one.book.rules.limits) > 1 and one.limit != other.limit
    is_one_player = bool(one.player) and slug(one.player) == slug(other.player)
    are_alternatives = is_one_player and not (one.side and other.side)
    return one.game.name == other.game.name and not (are_rounds_apart or are_alternatives)


def duplicate_id_warnings(fleets: Sequence[Fleet]) -> Iterator[Finding]:
    """Yield a warning for each fleet that reuses an id of its own, or of a possible opponent."""
    users: dict[str, list[Fleet]] = {}
    for fleet in fleets:
        clashes = []
        for ship in fleet.ships:
            earlier = users.setdefault(ship.id.casefold(), [])
            for other in earlier:
                if other is fleet or can_meet(other, fleet):
                    clashes.append((ship, other))
                    break
            if fleet not in earlier[-1:]:
                earlier.append(fleet)
        if clashes:
            ids = [ship.id for ship, _ in clashes[:_MAX_IDS_LISTED]]
            if len(clashes) > _MAX_IDS_LISTED:
                ids.append(f"{len(clashes) - _MAX_IDS_LISTED} more")
            ship, rival = clashes[0]
            message = (
                f"{join_words(ids, 'and')} {'is' if len(clashes) == 1 else 'are'} already used in "
                f"{rival.name}. Give the ship another id, or the fleet another prefix."
            )
            yield Finding("duplicate-id", message, ship.place, "warning")


def missing_and_duplicate_entries(
    fleets: Sequence[Fleet], unread: Sequence[str]
) -> Iterator[Finding]:
    """Check that each player has exactly one fleet at each of an event's limits.

    `unread` has the player of each unreadable file, since that may be the missing fleet.
    """
    by_player: dict[tuple[str, str], list[Fleet]] = {}
    for fleet in fleets:
        limits = fleet.book.rules.limits
        if limits and fleet.player:
            by_player.setdefault((slug(fleet.player), fleet.book.event_name), []).append(fleet)
        elif len(limits) > 1:
            message = f'{fleet.name} does not say whose it is. Add a line such as "player: ...".'
            yield Finding("no-player", message, place_in(fleet.node, "name"), "warning")
    for (player, _), entries in by_player.items():
        yield from _duplicate_entries(entries)
        yield from _missing_entries(entries, unread=sum(slug(name) == player for name in unread))


def _duplicate_entries(entries: Sequence[Fleet]) -> Iterator[Finding]:
    """Yield an error for a player's second fleet at a limit, unless both name a side."""
    first_at: dict[object, Fleet] = {}
    for fleet in entries:
        if fleet.limit not in fleet.book.rules.limits:
            continue
        first = first_at.setdefault(fleet.limit, fleet)
        if first is not fleet and not (first.side and fleet.side):
            message = (
                f"{fleet.player} has two fleets at {format_value(fleet.limit)}, in "
                f"{Path(first.file).name} and {Path(fleet.file).name}. Withdraw one."
            )
            key = "limit" if "limit" in fleet.node else "player"
            yield Finding("bad-limit", message, place_in(fleet.node, key))


def _missing_entries(entries: Sequence[Fleet], unread: int) -> Iterator[Finding]:
    limits = entries[0].book.rules.limits
    missing = [limit for limit in limits if limit not in (fleet.limit for fleet in entries)]
    unplaced = sum(fleet.limit not in limits for fleet in entries)
    if len(missing) > unplaced + unread:
        at = join_words(map(format_value, missing))
        message = f"{entries[0].player} has no fleet at {at}. Enter one at each limit."
        yield Finding("missing-fleet", message, place_in(entries[0].node, "player"), subject=at)
