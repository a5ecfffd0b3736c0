"""The figures in force on a Full Thrust ship after its damage."""

from designer.fleet.ship import Status
from designer.games.full_thrust.model import Vessel
from designer.rules.appraisal import even_rows

_HIGHEST_THRUST = 99


def status(ship: Vessel) -> Status:
    """Return a ship's crew, thrust and power after its damage, and whether it is destroyed."""
    survey = ship.appraisal.survey
    hull, lost = survey.tracks["hull"], ship.damage.on("hull")
    figures = dict(survey.figures)
    if "crew" in figures:
        figures["crew"] -= sum(1 for box in hull.marks["crew"] if box <= lost)
    hits = ship.damage.on("drive")
    if hits:
        figures["thrust"] = 0 if ship.finished("drive") else figures["thrust"] // 2**hits
    if "power" in figures:
        figures["power"] = sum(power_by_row(ship)[hull.rows_lost(lost) :])
    return Status(figures, ship.finished("hull"))


def threshold(ship: Vessel, row: int) -> int:
    """Return the roll on which a system fails when a hull row, counted from 1, is finished."""
    rules, rows = ship.rules, ship.appraisal.survey.tracks["hull"].rows
    usual = rules.thresholds[min(row, len(rules.thresholds)) - 1]
    is_last = row == len(rows) - 1
    return min(usual, rules.last_threshold) if rules.last_threshold and is_last else usual


def power_by_row(ship: Vessel) -> list[int]:
    """Return the power at the end of each hull row that has boxes, the larger on lower rows."""
    survey = ship.appraisal.survey
    rows = sum(1 for boxes in survey.tracks["hull"].rows if boxes)
    return sorted(even_rows(int(survey.figures.get("power", 0)), rows))


def thrust_table(ship: Vessel) -> list[tuple[int, int, int | None]]:
    """Return (thrust, power, power if damaged), with the highest thrust for each pair of costs."""
    power, formula = ship.appraisal.survey.figures.get("power", 0), ship.rules.patterns.thrust_power
    best: dict[tuple[int, int | None], int] = {}
    for thrust in range(1, _HIGHEST_THRUST + 1):
        normal, damaged = (
            formula.whole({**ship.appraisal.scope, "thrust": thrust, "damaged": is_damaged})
            for is_damaged in (False, True)
        )
        if normal > power:
            break
        best[normal, damaged if damaged <= power else None] = thrust
    return [(thrust, *costs) for costs, thrust in best.items()]
