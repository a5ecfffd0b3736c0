"""`check`: the report on a run, as JSON and in words."""

import json
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from designer.files.disk import read_source
from designer.files.spelling import plural, shown
from designer.findings import Finding, Place, exit_status, unreadable
from designer.fleet.ship import Fleet
from designer.games.game import AnyAppraisal, AnyShip
from designer.jobs.screen import Say, Told, table
from designer.pack.forces import status
from designer.reading.run import Run
from designer.rules.chart import Chart


def jsonable(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): jsonable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [jsonable(item) for item in value]
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else float(value)
    return str(value) if isinstance(value, str) else value


def as_json(run: Run) -> dict[str, Any]:
    report: dict[str, Any] = jsonable(
        {
            "ok": exit_status(run.findings) == 0,
            "designs": [_design(design) for design in run.designs],
            "fleets": [_fleet(fleet) for fleet in run.fleets],
            "findings": [finding_json(finding) for finding in run.findings],
        }
    )
    return report


def finding_json(finding: Finding) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": finding.message,
        "file": finding.place.file or None,
        "line": finding.place.line or None,
        "column": finding.place.column or None,
        "design": finding.design,
    }


def _design(design: AnyAppraisal) -> dict[str, Any]:
    survey = design.survey
    return {
        "name": design.design.name,
        "game": design.design.game,
        "file": design.node.place.file,
        "mass": None if survey.limit is None else {"used": design.mass, "limit": survey.limit},
        "cost": design.cost,
        "loaded_cost": design.loaded_cost,
        "computed_cost": design.computed_cost,
        "ledger": [
            {"item": line.title, "mass": line.mass, "cost": line.cost, "working": line.working}
            for line in design.ledger
        ],
        "figures": dict(survey.figures),
        "tracks": {
            name: {"rows": t.rows, "labels": t.labels, "marks": dict(t.marks)}
            for name, t in survey.tracks.items()
        },
        "chart": _chart(survey.chart),
    }


def _chart(chart: Chart | None) -> dict[str, Any] | None:
    if chart is None:
        return None
    rows = [
        {"rolls": row.rolls, "system": row.system, "boxes": row.boxes, "first_at": row.first_at}
        for row in chart.rows
    ]
    return {"die": chart.die, "dice": chart.dice, "rows": rows}


def _fleet(fleet: Fleet) -> dict[str, Any]:
    ships = [_ship(ship) for ship in fleet.ships]
    return {
        "name": fleet.name,
        "file": fleet.file,
        "side": fleet.side or None,
        "cost": fleet.cost,
        "limit": fleet.limit,
        "ships": ships,
    }


def _ship(ship: AnyShip) -> dict[str, Any]:
    figures, destroyed = status(ship)
    return {
        "name": ship.name,
        "id": ship.id,
        "design": ship.design.name,
        "cost": ship.cost,
        "destroyed": destroyed,
        "damage": ship.damage.as_data(),
        "figures": dict(figures),
        "chart": _chart(ship.chart),
    }


def check(run: Run, against: Path | None = None, with_data: bool = False) -> Told:
    data = as_json(run) if with_data or against else {}
    rows: list[tuple[object, ...]] = []
    for each in run.inputs:
        verdict = "NOT LEGAL" if exit_status(each.findings) else "legal"
        rows += [(d.design.name, "design", d.cost, "", verdict) for d in each.designs]
        rows += [
            (
                f.name,
                plural(len(f.ships), "ship"),
                f.cost,
                "" if f.limit is None else f"of {shown(f.limit)}",
                verdict,
            )
            for f in each.fleets
        ]
    lines = table("llrll", (), rows)
    if against:
        data["changes"] = list(_changes(_earlier(against), data))
        changed = [
            (c["name"], _or_dash(c["was"]), "to", _or_dash(c["now"]), _difference(c))
            for c in data["changes"]
        ]
        lines += [
            Say(),
            Say(f"{plural(len(changed), 'price')} changed since {against}", "heading"),
            *table("lrlrr", (), changed),
        ]
    return Told(
        [*lines, _summary(run.findings, len(run.designs), len(run.fleets))], run.findings, data
    )


def _or_dash(cost: object) -> object:
    return "–" if cost is None else cost


def _difference(change: dict[str, Any]) -> str:
    if change["was"] is None or change["now"] is None:
        return "new" if change["was"] is None else "gone"
    return f"{change['now'] - change['was']:+g}"


def _summary(findings: Sequence[Finding], designs: int, fleets: int) -> Say:
    errors, warnings = (sum(f.severity == kind for f in findings) for kind in ("error", "warning"))
    read = plural(designs, "design") + (f" and {plural(fleets, 'fleet')}" if fleets else "")
    return Say(
        f"Checked {read}: {plural(errors, 'error')}, {plural(warnings, 'warning')}.",
        "bad" if errors else "good",
    )


def _costs(report: Any) -> dict[tuple[str, str, int], float]:
    """Each cost by kind, name and, for those that share a name, order."""
    costs: dict[tuple[str, str, int], float] = {}
    seen: dict[tuple[str, str], int] = {}
    for kind in ("design", "fleet"):
        for item in report[f"{kind}s"]:
            key = kind, str(item["name"])
            seen[key] = seen.get(key, 0) + 1
            costs[(*key, seen[key])] = item["cost"] + 0
    return costs


def _earlier(path: Path) -> dict[tuple[str, str, int], float]:
    try:
        return _costs(json.loads(read_source(path).text))
    except (ValueError, KeyError, TypeError, RecursionError):
        message = 'this is not the output of "check --json". Save that output, and name it here.'
        raise unreadable("bad-file", message, Place(str(path))) from None


def _changes(old: dict[tuple[str, str, int], float], report: object) -> Iterator[dict[str, Any]]:
    new = _costs(report)
    for key in {**new, **old}:
        if old.get(key) != new.get(key):
            yield {"kind": key[0], "name": key[1], "was": old.get(key), "now": new.get(key)}
