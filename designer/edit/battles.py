"""Begins, opens, saves and ends a battle's file."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from designer.battle.file import BattleFile, RosterEntry
from designer.battle.loaded import LoadedBattle
from designer.battle.loading import load_battle, new_battle
from designer.battle.state import side_of
from designer.edit import battle_results
from designer.edit.operation import Operation
from designer.edit.ship_entries import OpenFleet
from designer.files.tree import plain, tree_at
from designer.findings import NOWHERE, HullboxError, Place, errors_among, input_error
from designer.fleet.fleet import Fleet
from designer.fleet.identity import ShipIdentity
from designer.fleet.ship import Ship
from designer.reading.inputs import read
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted
from designer.views import portable
from designer.views.privacy import public_copy
from designer.workspace.workspace import Workspace

_FLEET = "fleet.json"  # among the files that a finished battle holds


@dataclass(frozen=True)
class OpenBattle:
    """A battle's file, the paths of its fleets, and its loaded state."""

    path: Path
    fleet_paths: Sequence[Path]
    loaded: LoadedBattle
    workspace: Workspace

    def under_way(self) -> LoadedBattle:
        """Return the battle. Raises HullboxError if it is over."""
        self.loaded.require_under_way()
        return self.loaded

    def fleet_at(self, path: Path) -> Fleet:
        """Return the battle's fleet that is in this file."""
        real = self.workspace.store.real
        for fleet_path, fleet in zip(self.fleet_paths, self.loaded.fleets, strict=True):
            if real(fleet_path) == real(path):
                return fleet
        files = ", ".join(map(str, self.fleet_paths))
        message = f"this fleet is not in {self.loaded.file.name}. Name one of {files}."
        raise input_error("bad-battle", message, Place(str(path)))

    def operation(self, after: LoadedBattle, title: str = "") -> Operation:
        """Return the operation that saves a move. The default title is its first log line."""
        logged = after.file.log[len(self.loaded.file.log) :]
        title = title or (logged[0].title if logged else "Dice")
        is_same = after.file == self.loaded.file
        return Operation(title, files={} if is_same else {self.path: after.file.encoded()})


def read_battle_fleet(path: Path, workspace: Workspace) -> Fleet:
    """Read a fleet for a battle. It may break rules, but all of it must be readable."""
    reading = read([path], workspace)
    reading.require_readable()
    if len(reading.fleets) != 1 or reading.inputs[0].foreign or workspace.store.is_folder(path):
        message = "this is not one of Hullbox's fleet files. Name one, or import this first."
        raise input_error("bad-file", message, Place(str(path)))
    return reading.fleets[0]


def open_battle(
    path: Path, workspace: Workspace, read_fleet: Callable[[Path], Fleet] | None = None
) -> OpenBattle:
    """Open the battle in a file. Pass `read_fleet` to reuse fleets that are already read."""
    record = BattleFile.read(workspace.data(path), str(path))
    paths = [workspace.beside(Place(str(path)), fleet) for fleet in record.fleets]
    if record.final_fleets:
        fleets = [_final_fleet(files, workspace) for files in record.final_fleets]
    else:
        _require_fleets(path, record, workspace)
        fleets = [
            read_fleet(fleet) if read_fleet else read_battle_fleet(fleet, workspace)
            for fleet in paths
        ]
    return OpenBattle(path, paths, load_battle(record, fleets), workspace)


def _require_fleets(path: Path, record: BattleFile, workspace: Workspace) -> None:
    place = Place(str(path))
    for reference in record.fleets:
        if not workspace.is_file(workspace.beside(place, reference)):
            message = (
                f"the fleet {reference}, which is in this battle, is no longer there. Put it back "
                'under that name, or correct "fleets" in the battle\'s file.'
            )
            raise input_error("missing-file", message, place)


def battle_between(paths: Sequence[Path], folder: Path, workspace: Workspace) -> LoadedBattle:
    """Return a new battle between the fleets in these files, for a file in that folder."""
    references = [workspace.reference(path, folder) for path in paths]
    if len(set(references)) < len(references):
        raise input_error("bad-battle", "a fleet cannot fight itself. Name each once, or copy it.")
    fleets = [read_battle_fleet(path, workspace) for path in paths]
    return new_battle(dict(zip(references, fleets, strict=True)))


def begin(record: BattleFile, path: Path, workspace: Workspace) -> Operation:
    """Return the operation that saves a new battle. No fleet changes."""
    workspace.require_absent(path)
    return Operation(f"Began {record.name}", files={path: record.encoded()})


def end(opened: OpenBattle, with_repairs: bool) -> Operation:
    """Apply the battle's changes to each fleet as it now stands, and close the battle."""
    loaded, workspace = opened.under_way(), opened.workspace
    errors = errors_among(loaded.findings)
    if errors:
        raise HullboxError(errors)
    documents = []
    for side, (path, fleet) in enumerate(zip(opened.fleet_paths, loaded.fleets, strict=True)):
        fleet_file = OpenFleet(workspace.open(path), fleet, workspace)
        documents.append(battle_results.updated_fleet(loaded, side, fleet_file, with_repairs))
    final = [_final_copy(fleet) for fleet in loaded.fleets]
    ended = loaded.with_file(is_over=True, due=[], final_fleets=final).logged("The battle ended")
    return Operation(
        f"Ended {loaded.file.name}",
        documents,
        files={opened.path: ended.file.encoded()},
        findings=battle_results.warnings_on_ending(loaded),
        read=loaded.fleets,
    )


def begin_and_end(
    loaded: LoadedBattle,
    path: Path,
    fleet_paths: Sequence[Path],
    workspace: Workspace,
    with_repairs: bool,
) -> Operation:
    """Return the operation that ends a battle with no file yet, and writes that file too.

    The fleets are read again, since they may have changed while its results were being entered.
    """
    workspace.require_absent(path)
    folder = workspace.folder_of(path)
    references = [workspace.reference(fleet, folder) for fleet in fleet_paths]
    fleets = [read_battle_fleet(fleet, workspace) for fleet in fleet_paths]
    current = load_battle(loaded.with_file(fleets=references).file, fleets)
    ending = end(OpenBattle(path, fleet_paths, current, workspace), with_repairs)
    return replace(ending, title=f"Recorded {loaded.file.name}")


def _final_copy(fleet: Fleet) -> dict[str, portable.Data]:
    """Return a fleet as files by name, with a file for each class so that names may repeat.

    A battle may be sent to an opponent, so private details are left out.
    """
    public = public_copy(fleet)
    names = {design: f"class-{number}.json" for number, design in enumerate(public.designs)}
    data = portable.fleet_data(public, None)
    data = {key: value for key, value in data.items() if key not in ("designs", "rules")}
    for entry, ship in zip(data["ships"], public.ships, strict=True):
        entry["design"] = names[ship.appraisal]
    files = {name: portable.design_data(design, None) for design, name in names.items()}
    return {name: plain(tree_at(tree, NOWHERE)) for name, tree in {_FLEET: data, **files}.items()}


def _final_fleet(files: Mapping[str, portable.Data], workspace: Workspace) -> Fleet:
    encoded = {name: json.dumps(data).encode() for name, data in files.items()}
    return read_battle_fleet(Path(_FLEET), workspace.in_memory(encoded))


def missing_ship_key(loaded: LoadedBattle, wanted: str) -> str:
    """Return the key of the ship with this name or id that has changes but cannot be found."""
    missing = {
        key: entry
        for key, entry in loaded.file.roster.items()
        if key not in loaded.fleet_ships and loaded.file.at_stake(key)
    }
    for key, entry in missing.items():
        if slug(wanted) in map(slug, (entry.name, entry.id, str(entry.identity))):
            return key
    advice = suggestion(wanted, [entry.name for entry in missing.values()]) if missing else ""
    raise input_error(
        "unknown-ship", f"the battle is missing no {quoted(wanted)}. {advice}".strip()
    )


def identify(opened: OpenBattle, key: str, ship: Ship | None) -> Operation:
    """Record which ship of its fleet a missing one now is. None means that it has left."""
    loaded = opened.under_way()
    missing, roster = loaded.file.roster[key], dict(loaded.file.roster)
    if ship is None:
        roster[key] = missing.model_copy(update={"has_left": True})
        title = f"{missing.name} has left its fleet"
        return opened.operation(loaded.with_file(roster=roster).logged(title))
    for other, other_ship in loaded.fleet_ships.items():
        if other_ship is ship and loaded.file.at_stake(other):
            stake = loaded.file.at_stake(other)
            message = f"{ship.name} has {stake} of its own in this battle. Choose another ship."
            raise input_error("unknown-ship", message)
    # An entry with a fingerprint stays, since its sister may only have moved down the list.
    for other, entry in loaded.file.roster.items():
        if side_of(other) == side_of(key) and entry.identity == ShipIdentity.of(ship):
            roster[other] = entry.model_copy(update={"has_left": True})
    roster[key] = RosterEntry.of(ship)
    title = f"{missing.identity} is now {ShipIdentity.of(ship)}"
    return opened.operation(loaded.with_file(roster=roster).logged(title))
