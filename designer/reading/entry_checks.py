"""What is wrong between fleets: ids that clash, and a player's entries that are not all there."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from designer.files.tree import place_in
from designer.findings import Finding, Place
from designer.fleet.fleet import Fleet
from designer.text.spelling import slug
from designer.text.words import format_value, join_words

_IDS_NAMED = 5
_DOCUMENTS = (".txt", ".doc", ".docx", ".odt", ".rtf", ".xls", ".xlsx", ".csv", ".zip", ".eml")
_PLAYER = re.compile(
    r"""(?:^|[\s{,])"?player"?\s*:[ \t]*["']?([^"'\n\r,}#]{1,80})""", re.IGNORECASE
)


def player_in(data: bytes) -> str:
    """Whose a file seems to be, though it cannot be read."""
    found = _PLAYER.search(data.decode(errors="ignore").replace("\0", ""))
    return " ".join("".join(filter(str.isprintable, found[1])).split()) if found else ""


def unread_among(files: Iterable[Path], read: Collection[Path]) -> Iterator[Finding]:
    """A warning for each file that may be an entry, in a form that is not read."""
    for path in (path for path in files if path.suffix.lower() in _DOCUMENTS and path not in read):
        message = "this is not read. If it is an entry, import it, or ask for the fleet's own file."
        yield Finding("not-read", message, Place(str(path)), "warning")


def can_meet(one: Fleet, other: Fleet) -> bool:
    """Whether two fleets could be on one table."""
    are_rounds_apart = len(one.book.rules.limits) > 1 and one.limit != other.limit
    is_one_player = bool(one.player) and slug(one.player) == slug(other.player)
    are_alternatives = is_one_player and not (one.side and other.side)
    return one.game.name == other.game.name and not (are_rounds_apart or are_alternatives)


def ids_used_twice(fleets: Sequence[Fleet]) -> Iterator[Finding]:
    """A warning for each fleet with an id that it, or an earlier one that it can meet, has used."""
    users: dict[str, list[Fleet]] = {}
    for fleet in fleets:
        again = []
        for ship in fleet.ships:
            earlier = users.setdefault(ship.id.casefold(), [])
            if rival := next((e for e in earlier if e is fleet or can_meet(e, fleet)), None):
                again.append((ship, rival))
            earlier += [] if fleet in earlier[-1:] else [fleet]
        if again:
            ids = [ship.id for ship, _ in again[:_IDS_NAMED]]
            if len(again) > _IDS_NAMED:
                ids.append(f"{len(again) - _IDS_NAMED} more")
            ship, rival = again[0]
            message = (
                f"{join_words(ids, 'and')} {'is' if len(again) == 1 else 'are'} already used in "
                f"{rival.name}. Give the ship another id, or the fleet another prefix."
            )
            yield Finding("duplicate-id", message, ship.place, "warning")


def missing_and_doubled(fleets: Sequence[Fleet], unread: Sequence[str]) -> Iterator[Finding]:
    """Each player has one fleet at each of an event's limits. `unread` may be the missing ones."""
    entries: dict[tuple[str, str], list[Fleet]] = {}
    for fleet in (fleet for fleet in fleets if fleet.book.rules.limits):
        if fleet.player:
            entries.setdefault((slug(fleet.player), fleet.book.event_name), []).append(fleet)
        elif len(fleet.book.rules.limits) > 1:
            message = f'{fleet.name} does not say whose it is. Add a line such as "player: ...".'
            yield Finding("no-player", message, place_in(fleet.node, "name"), "warning")
    for (player, _), own in entries.items():
        yield from _doubled(own)
        yield from _missing(own, sum(slug(name) == player for name in unread))


def _doubled(own: Sequence[Fleet]) -> Iterator[Finding]:
    """Fleets on a side fight together, so one player may have several of those."""
    first_at: dict[object, Fleet] = {}
    for fleet in (fleet for fleet in own if fleet.limit in fleet.book.rules.limits):
        first = first_at.setdefault(fleet.limit, fleet)
        if first is not fleet and not (first.side and fleet.side):
            message = (
                f"{fleet.player} has two fleets at {format_value(fleet.limit)}, in "
                f"{Path(first.file).name} and {Path(fleet.file).name}. Withdraw one."
            )
            key = "limit" if "limit" in fleet.node else "player"
            yield Finding("bad-limit", message, place_in(fleet.node, key))


def _missing(own: Sequence[Fleet], unread: int) -> Iterator[Finding]:
    limits = own[0].book.rules.limits
    missing = [limit for limit in limits if limit not in (fleet.limit for fleet in own)]
    unplaced = sum(fleet.limit not in limits for fleet in own)
    if len(missing) > unplaced + unread:
        at = join_words(map(format_value, missing))
        message = f"{own[0].player} has no fleet at {at}. Enter one at each limit."
        yield Finding("missing-fleet", message, place_in(own[0].node, "player"), subject=at)
