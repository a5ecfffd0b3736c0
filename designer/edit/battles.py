"""A battle's file: begun, opened with its fleets, saved after each move, and ended."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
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
from designer.views.privacy import published
from designer.workspace.workspace import Workspace

_FLEET = "fleet.json"  # among the files that a finished battle holds


@dataclass(frozen=True)
class OpenBattle:
    """A battle's file, the files of its fleets, and how it stands."""

    path: Path
    fleet_paths: Sequence[Path]
    loaded: LoadedBattle
    workspace: Workspace

    def under_way(self) -> LoadedBattle:
        """Return the battle. Raises HullboxError if it is over."""
        self.loaded.require_under_way()
        return self.loaded

    def fleet_at(self, path: Path) -> Fleet:
        """The one of its fleets that is in this file."""
        real = self.workspace.store.real
        for own, fleet in zip(self.fleet_paths, self.loaded.fleets, strict=True):
            if real(own) == real(path):
                return fleet
        files = ", ".join(map(str, self.fleet_paths))
        message = f"this fleet is not in {self.loaded.file.name}. Name one of {files}."
        raise input_error("bad-battle", message, Place(str(path)))

    def operation(self, after: LoadedBattle, title: str = "") -> Operation:
        """The act of saving a move. By default it is called after its first line in the log."""
        logged = after.file.log[len(self.loaded.file.log) :]
        title = title or (logged[0].title if logged else "Dice")
        is_same = after.file == self.loaded.file
        return Operation(title, files={} if is_same else {self.path: after.file.encoded()})


def fleet_in(path: Path, workspace: Workspace) -> Fleet:
    """A fleet that is fit to fight: it may break rules, but must all be understood."""
    reading = read([path], workspace)
    reading.require_readable()
    if len(reading.fleets) != 1 or reading.inputs[0].foreign or workspace.store.is_folder(path):
        message = "this is not one of Hullbox's fleet files. Name one, or import this first."
        raise input_error("bad-file", message, Place(str(path)))
    return reading.fleets[0]


def open_battle(
    path: Path, workspace: Workspace, read_fleet: Callable[[Path], Fleet] | None = None
) -> OpenBattle:
    """The battle in a file. `read_fleet` is for a face that keeps the fleets it has read."""
    record = BattleFile.read(workspace.data(path), str(path))
    paths = [workspace.beside(Place(str(path)), each) for each in record.fleets]
    if record.final_fleets:
        fleets = [_final_fleet(files, workspace) for files in record.final_fleets]
    else:
        _require_fleets(path, record, workspace)
        fleets = [read_fleet(each) if read_fleet else fleet_in(each, workspace) for each in paths]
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


def between(paths: Sequence[Path], folder: Path, workspace: Workspace) -> LoadedBattle:
    """Return a new battle between the fleets in these files, for a file in that folder."""
    references = [workspace.reference(path, folder) for path in paths]
    if len(set(references)) < len(references):
        raise input_error("bad-battle", "a fleet cannot fight itself. Name each once, or copy it.")
    fleets = [fleet_in(path, workspace) for path in paths]
    return new_battle(dict(zip(references, fleets, strict=True)))


def begin(record: BattleFile, path: Path, workspace: Workspace) -> Operation:
    """Save a new battle. No fleet changes."""
    workspace.require_absent(path)
    return Operation(f"Began {record.name}", files={path: record.encoded()})


def end(opened: OpenBattle, with_repairs: bool) -> Operation:
    """Apply the battle's changes to each fleet as it now stands, and close the battle."""
    loaded, workspace = opened.under_way(), opened.workspace
    if unsettled := errors_among(loaded.findings):
        raise HullboxError(unsettled)
    documents = []
    for side, (path, fleet) in enumerate(zip(opened.fleet_paths, loaded.fleets, strict=True)):
        own = OpenFleet(workspace.open(path), fleet, workspace)
        documents.append(battle_results.updated_fleet(loaded, side, own, with_repairs))
    final = [_final_copy(fleet) for fleet in loaded.fleets]
    ended = loaded.with_file(is_over=True, due=[], final_fleets=final).logged("The battle ended")
    return Operation(
        f"Ended {loaded.file.name}",
        documents,
        files={opened.path: ended.file.encoded()},
        findings=loaded.loose_ends(),
        read=loaded.fleets,
    )


def _final_copy(fleet: Fleet) -> dict[str, portable.Data]:
    """A fleet as files, by their names. Two versions of a class can have one name only so.

    A battle may be sent to an opponent, so it holds nothing private.
    """
    public = published(fleet)
    names = {design: f"class-{number}.json" for number, design in enumerate(public.designs)}
    data = portable.fleet_data(public, None)
    data = {key: value for key, value in data.items() if key not in ("designs", "rules")}
    for entry, ship in zip(data["ships"], public.ships, strict=True):
        entry["design"] = names[ship.appraisal]
    files = {name: portable.design_data(design, None) for design, name in names.items()}
    return {name: plain(tree_at(each, NOWHERE)) for name, each in {_FLEET: data, **files}.items()}


def _final_fleet(files: Mapping[str, portable.Data], workspace: Workspace) -> Fleet:
    encoded = {name: json.dumps(data).encode() for name, data in files.items()}
    return fleet_in(Path(_FLEET), workspace.of(encoded))


def missing_key(loaded: LoadedBattle, wanted: str) -> str:
    """The key of the ship that has changes in the battle and cannot be found, by name or id."""
    missing = {
        key: known
        for key, known in loaded.file.roster.items()
        if key not in loaded.fleet_ships and loaded.file.has_changed(key)
    }
    for key, known in missing.items():
        if slug(wanted) in map(slug, (known.name, known.id, str(known.identity))):
            return key
    advice = suggestion(wanted, [each.name for each in missing.values()]) if missing else ""
    raise input_error(
        "unknown-ship", f"the battle is missing no {quoted(wanted)}. {advice}".strip()
    )


def identify(opened: OpenBattle, key: str, ship: Ship | None) -> Operation:
    """Say which of its fleet's ships a missing one now is; or with None, that it is gone."""
    loaded = opened.under_way()
    known, roster = loaded.file.roster[key], dict(loaded.file.roster)
    if ship is None:
        roster[key] = known.model_copy(update={"has_left": True})
        title = f"{known.name} has left its fleet"
        return opened.operation(loaded.with_file(roster=roster).logged(title))
    for other, enlisted in loaded.fleet_ships.items():
        if enlisted is ship and loaded.file.has_changed(other):
            message = f"{ship.name} has damage of its own in this battle. Choose another ship."
            raise input_error("unknown-ship", message)
    for other, each in loaded.file.roster.items():
        if side_of(other) == side_of(key) and each.identity == ShipIdentity.of(ship):
            roster[other] = each.model_copy(update={"has_left": True})
    roster[key] = RosterEntry.of(ship)
    title = f"{known.identity} is now {ShipIdentity.of(ship)}"
    return opened.operation(loaded.with_file(roster=roster).logged(title))
