"""The report on a reading, as JSON data."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from designer.findings import Finding, exit_status
from designer.fleet.boxes import marked_boxes
from designer.fleet.fleet import Fleet, Unpriced
from designer.fleet.model import LogLine
from designer.fleet.ship import Ship
from designer.reading.inputs import Reading
from designer.rules.appraisal import Appraisal
from designer.rules.chart import Chart
from designer.views import entrants
from designer.views.sides import side_totals

Data = dict[str, Any]


def jsonable(value: Any) -> Any:
    """Convert a value to JSON's own types."""
    if isinstance(value, dict):
        return {str(key): jsonable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [jsonable(item) for item in value]
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else float(value)
    return str(value) if isinstance(value, str) else value


def report(reading: Reading, findings: Sequence[Finding]) -> Data:
    """Return every design and fleet in full. `findings` are the reading's, with any fixes."""
    data: Data = jsonable(
        {
            "ok": exit_status(findings) == 0,
            "designs": [_design(design) for design in reading.designs],
            "fleets": [fleet_summary(fleet) for fleet in reading.fleets],
            "players": [
                entrants.as_data(entrant)
                for entrant in entrants.entrants(reading)
                if entrant.is_named
            ],
            "sides": [
                {
                    "name": side.name,
                    "ships": side.ships,
                    "cost": side.cost,
                    "behind": side.behind,
                    "percent": side.share,
                }
                for side in side_totals(reading.fleets)
            ],
            "findings": [finding_data(finding) for finding in findings],
        }
    )
    return data


def finding_data(finding: Finding) -> Data:
    """Return one finding, with the path of its key and its fix."""
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": finding.message,
        "file": finding.place.file or None,
        "line": finding.place.line or None,
        "column": finding.place.column or None,
        "design": finding.design,
        "key": finding.key,
        "argument": finding.argument and finding.argument._asdict(),
        "fix": finding.fix and vars(finding.fix),
    }


def _design(design: Appraisal) -> Data:
    survey = design.survey
    return {
        "name": design.design.name,
        "game": design.game.name,
        "file": design.node.place.file,
        "complete": design.complete,
        "mass": None if survey.limit is None else {"used": design.mass, "limit": survey.limit},
        "cost": design.cost,
        "loaded_cost": design.loaded_cost,
        "computed_cost": design.computed_cost,
        "computed_figures": dict(design.computed),
        "ledger": [
            {"item": line.title, "mass": line.mass, "cost": line.cost, "working": line.working}
            for line in design.ledger
        ],
        "figures": dict(survey.figures),
        "tracks": {
            name: {"rows": track.rows, "labels": track.labels, "marks": dict(track.marks)}
            for name, track in survey.tracks.items()
        },
        "chart": _chart(survey.chart),
    }


def _chart(chart: Chart | None) -> Data | None:
    if chart is None:
        return None
    rows = [
        {"rolls": row.rolls, "system": row.system, "boxes": row.boxes, "first_at": row.first_at}
        for row in chart.rows
    ]
    return {"die": chart.die, "dice": chart.dice, "rows": rows}


def fleet_summary(fleet: Fleet) -> Data:
    """Return one fleet, with its ships."""
    return {
        "name": fleet.name,
        "file": fleet.file,
        "player": fleet.player or None,
        "side": fleet.side or None,
        "currency": fleet.currency,
        "complete": fleet.complete,
        "cost": fleet.cost if fleet.complete else None,
        "limit": fleet.limit,
        "funds": fleet.funds,
        "ships": [
            ship_data(ship) if isinstance(ship, Ship) else _unpriced(ship) for ship in fleet.roster
        ],
    }


def log_data(entries: Sequence[LogLine]) -> list[Data]:
    """Return lines of a fleet's log."""
    return [{"date": str(entry.date), "text": str(entry.text)} for entry in entries]


def ship_data(ship: Ship) -> Data:
    """Return one ship of a fleet."""
    return {
        "name": ship.name,
        "id": ship.id,
        "design": ship.design.name,
        "cost": ship.cost if ship.complete else None,
        "price": ship.price if ship.complete else None,
        "destroyed": ship.destroyed,
        "reserve": ship.reserve,
        "kills": kills_data(ship),
        "damage": ship.damage.as_data(),
        "marked": marked_boxes(ship),
        "figures": dict(ship.status.figures),
        "chart": _chart(ship.chart),
    }


def kills_data(ship: Ship) -> list[dict[str, str | None]]:
    """Return a ship's kills, oldest first. What is not known of one is None."""
    return [{key: str(value) or None for key, value in kill} for kill in ship.kills]


def _unpriced(ship: Unpriced) -> Data:
    return {
        "name": ship.name,
        "id": ship.id,
        "design": ship.design,
        "cost": None,
        "price": None,
        "destroyed": False,
        "reserve": False,
        "kills": [],
        "damage": {},
        "marked": [],
        "figures": {},
        "chart": None,
    }
