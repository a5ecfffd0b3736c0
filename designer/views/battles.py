"""A battle, as JSON holds it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from designer.findings import exit_status
from designer.play import dues
from designer.play.fight import Fight
from designer.views.report import Data, finding_data, fleet_summary


def battle_data(fight: Fight, file: Path, fleet_files: Sequence[Path]) -> Data:
    """The turn, and each fleet as a check gives it, but with the battle's damage and a score."""
    record = fight.record
    fought = {fight.mustered[key]: ship for key, ship in fight.ships.items()}
    fleets = []
    for side, fleet in enumerate(fight.fleets):
        ships = tuple(fought.get(ship, ship) for ship in fleet.ships)
        own = {"file": str(fleet_files[side]), "score": fight.score(side)}
        fleets.append(fleet_summary(replace(fleet, ships=ships)) | own)
    return {
        "ok": exit_status(fight.findings) == 0,
        "name": record.name,
        "file": str(file),
        "game": record.game,
        "turn": record.turn,
        "over": record.is_over,
        "fleets": fleets,
        "due": [dues.heading(fight, due) for due in record.due],
        "log": [entry.model_dump() for entry in record.log],
        "findings": [finding_data(finding) for finding in fight.findings],
    }
