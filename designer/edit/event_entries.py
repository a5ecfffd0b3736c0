"""Adds submitted files to an event's entries, without overwriting another player's."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from designer.edit.incoming_files import Parcel
from designer.edit.operation import Operation
from designer.files.tree import Map, as_list
from designer.findings import Finding, HullboxError
from designer.reading.dependants import dependants_of
from designer.reading.designs import kind_of
from designer.reading.entry_checks import player_in
from designer.reading.folders import every_file_in
from designer.reading.foreign import is_hullbox_file
from designer.reading.free_paths import free_path, is_in_the_way
from designer.reading.inputs import rules_in
from designer.text.parsing import is_number, parse_number
from designer.text.spelling import slug
from designer.text.words import join_some, plural
from designer.workspace.reference_search import SUFFIXES, searchable_text
from designer.workspace.workspace import Workspace

_GENERIC_NAMES = ("", "fleet", "new-fleet", "my-fleet", "entry")  # these identify nobody
_NAME = re.compile(r"""^\W*name\W+([^"'\n,}#]+)""", re.MULTILINE)


class _EntryIdentity(NamedTuple):
    """What identifies a submitted fleet, as far as it can be read. Names are slugs."""

    player: str
    name: str
    limit: object = None
    ships: frozenset[str] | None = None  # their names and classes, unless it cannot be read


def take_entries(
    event: Path, folder: Path, parcels: Sequence[Parcel], workspace: Workspace
) -> Operation:
    """Add parcels to the entries in a folder. A fleet that is sent again replaces the old one."""
    limits: Sequence[object] = ()
    with suppress(HullboxError):
        limits = rules_in(event, workspace).rules.limits
    earlier = _entries_in(_stored_files(folder, workspace), workspace)
    files: dict[Path, bytes | None] = {}
    replaced = []
    for parcel in parcels:
        for new in _entries_in(parcel, workspace).values():
            old = [path for path, entry in earlier.items() if _is_correction(new, entry, limits)]
            if len(old) == 1:  # several matches are ambiguous, so all of them are kept
                del earlier[old[0]]
                files[old[0]] = None
                replaced.append(old[0].relative_to(folder).as_posix())
        files |= _place_parcel(parcel, folder, workspace.with_files(files))
    count = plural(sum(map(len, parcels)), "file")
    notes = [Finding("replaced", f"it replaces {join_some(replaced)}.", severity="note")]
    return Operation(
        f"Added {count} to the entries",
        files=files,
        findings=notes if replaced else [],
        restores=list(files),
    )


def _stored_files(folder: Path, workspace: Workspace) -> Parcel:
    store = workspace.store
    paths = every_file_in(folder, store) if store.is_folder(folder) else ()
    texts = (path for path in paths if path.suffix.lower() in SUFFIXES)
    return {path: store.current_bytes(store.real(path)) or b"" for path in texts}


def _place_parcel(parcel: Parcel, folder: Path, workspace: Workspace) -> dict[Path, bytes]:
    """Choose paths for a parcel's files that overwrite nothing, and keep their references valid."""
    entries = _entries_in(parcel, workspace)

    def is_taken(path: Path) -> bool:
        target = folder / path
        if is_in_the_way(target, parcel[path], workspace):
            return True
        if workspace.is_file(target):  # two players may send the very same fleet, and both count
            return path in entries
        # A class that comes with a fleet is that fleet's, and not one that another is missing.
        return bool(entries and dependants_of(target, workspace))

    players = [entry.player for entry in entries.values() if entry.player]
    player = players[0] if players else ""
    clashes = any(is_taken(path) for path in parcel if path not in entries)
    if clashes or (entries and _would_borrow(parcel, player, folder, workspace)):
        subfolder = free_path(player or "sent", folder, workspace, suffix="")
        return {subfolder / path: data for path, data in parcel.items()}
    placed: dict[Path, bytes] = {}
    for path, data in parcel.items():
        target = folder / path
        if is_taken(path):
            claimed = [*placed, *(folder / name for name in parcel)]
            others = dict.fromkeys(claimed, b"")
            name = f"{entries[path].player or entries[path].name} {path.stem}"
            target = free_path(name, target.parent, workspace.with_files(others), path.suffix)
        placed[target] = data
    return placed


def _would_borrow(parcel: Parcel, player: str, folder: Path, workspace: Workspace) -> bool:
    """Return whether a parcel refers to a file that it lacks, but another player has sent."""
    text = " ".join(map(searchable_text, parcel.values()))
    for path in _stored_files(folder, workspace):
        name = path.relative_to(folder)
        if name not in parcel and searchable_text(name.name.encode()) in text:
            users = dependants_of(path, workspace)
            owners = {slug(str(user.node.get("player") or "")) for user in users}
            if owners and not (player and player in owners):
                return True
    return False


def _entries_in(files: Parcel, workspace: Workspace) -> dict[Path, _EntryIdentity]:
    """Identify the fleets among some files, and any unreadable file, since it may be a fleet."""
    scratch = workspace.in_memory({str(path): data for path, data in files.items()})
    entries = {}
    for path in files:
        if path.suffix.lower() not in SUFFIXES:
            continue
        node = None
        with suppress(HullboxError):
            node = scratch.peek(path)
        if not (isinstance(node, Map) and is_hullbox_file(node)):
            name = _NAME.search(searchable_text(files[path]))
            entries[path] = _EntryIdentity(
                slug(player_in(files[path])), slug(name[1]) if name else ""
            )
        elif kind_of(node) == "fleet":
            entries[path] = _identify(node)
    return entries


def _identify(fleet: Map) -> _EntryIdentity:
    ships = (
        (ship.get("name") or ship.get("design")) if isinstance(ship, Map) else ship
        for ship in as_list(fleet.get("ships"))
    )
    limit = fleet.get("limit")
    return _EntryIdentity(
        player=slug(str(fleet.get("player") or "")),
        name=slug(str(fleet.get("name") or "")),
        limit=parse_number(limit) if is_number(limit) else None,
        ships=frozenset(slug(str(ship)) for ship in ships),
    )


def _is_correction(new: _EntryIdentity, old: _EntryIdentity, limits: Sequence[object]) -> bool:
    """Return whether `new` is surely a resubmission of `old`. File names are no evidence."""
    if new.ships is None and old.ships is not None:  # never replace a readable file with a bad one
        return False
    if new.player and old.player and new.player != old.player:
        return False
    if old.limit != new.limit and old.limit in limits and new.limit in limits:
        return False
    is_same_player = bool(new.player) and new.player == old.player
    is_same_name = new.name == old.name and (is_same_player or new.name not in _GENERIC_NAMES)
    if old.ships is None or new.ships is None:
        return is_same_name or (is_same_player and not old.name)
    if is_same_player or old == new:
        return new.name == old.name
    if new.player or old.player:  # it may have gained a missing `player`, or be someone else's
        return is_same_name and (old.ships <= new.ships or new.ships <= old.ships)
    return is_same_name and bool(old.ships & new.ships)
