"""A battle as JSON data."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from designer.battle.apply import Result
from designer.battle.loaded import LoadedBattle
from designer.combat.events import UPKEEP, Event
from designer.findings import exit_status
from designer.views.report import Data, finding_data, fleet_summary


def battle_data(loaded: LoadedBattle, file: Path, fleet_files: Sequence[Path]) -> Data:
    """Return the turn, the log, and each fleet's summary with its battle damage and score."""
    record = loaded.file
    in_battle = {loaded.fleet_ships[key]: ship for key, ship in loaded.state.ships.items()}
    scores = loaded.scores()
    fleets = []
    for side, fleet in enumerate(loaded.fleets):
        ships = tuple(in_battle.get(ship, ship) for ship in fleet.ships)
        extra = {"file": str(fleet_files[side]), "score": scores[side]}
        fleets.append(fleet_summary(replace(fleet, ships=ships)) | extra)
    return {
        "ok": exit_status(loaded.findings) == 0,
        "name": record.name,
        "file": str(file),
        "game": record.game,
        "turn": record.turn,
        "over": record.is_over,
        "on_paper": record.paper is not None,
        "fleets": fleets,
        "due": loaded.pending_titles(),
        "log": [entry.model_dump(exclude={"reminders"}) for entry in record.log],
        "findings": [finding_data(finding) for finding in loaded.findings],
    }


def events_to_show(result: Result) -> list[Event]:
    """Return an action's events, less any reminders of what its battle has done already."""
    if not result.battle.keeps_turns:
        # Nothing tracks endurance or reloading here, so the players need the reminders.
        return result.events
    return [event for event in result.events if event.name != UPKEEP]
