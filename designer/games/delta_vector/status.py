"""The figures in force on a Delta Vector ship after its damage, and whether it is lost."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache

from designer.fleet.ship import Status
from designer.games.delta_vector.construction import HALVED, effects_by_row
from designer.games.delta_vector.model import Effects, GameRules, ShipDesign, Vessel
from designer.rules.appraisal import Appraisal
from designer.rules.chart import Chart, Row

_UNDAMAGED, _FIRST, _LAST = range(3)  # a row's damage level: the effect that it has reached


def chart_of_ship(ship: Vessel) -> Chart:
    """Return a ship's chart, which in this game is never None."""
    assert ship.chart
    return ship.chart


@lru_cache(maxsize=512)  # each hit asks for it several times
def _row_effects(design: Appraisal[ShipDesign, GameRules]) -> dict[str, Effects]:
    """Return what each row of a design's chart does to a ship."""
    assert design.survey.chart
    return effects_by_row(design.survey.chart, design.design, design.rules, design.systems)


def _kind_of(key: str) -> str:
    """Return what a row is a copy of: `hull`, for `hull#2`."""
    return key.partition("#")[0]


def fatal_sets(ship: Vessel) -> list[frozenset[str]]:
    """Return the sets of rows that destroy the ship when every row of any one is full."""
    sets: dict[str, set[str]] = defaultdict(set)
    for key, effect in _row_effects(ship.appraisal).items():
        if effect.destroys:
            sets[_kind_of(key) if effect.whole_ship else key].add(key)
    return list(map(frozenset, sets.values()))


def _row_level(ship: Vessel, row: Row) -> int:
    lost = ship.damage.on(row.system)
    level = max(
        (_LAST - stage.column for stage in row.stages if lost >= stage.at), default=_UNDAMAGED
    )
    if lost and len(row.stages) == 3 and _row_effects(ship.appraisal)[row.system].light:
        level += 1  # a row with three effects of its own is halved by the lightest
    return min(level, _LAST)


def _best_level(ship: Vessel, kind: str) -> int:
    """Return the damage level of the least damaged copy of a system."""
    likes = {system.key: system.spec.rule.like for system in ship.appraisal.systems}
    copies = [
        r for r in chart_of_ship(ship).rows if kind in (_kind_of(r.system), likes.get(r.system))
    ]
    return min((_row_level(ship, row) for row in copies), default=_UNDAMAGED)


def waits_for_a_spare(ship: Vessel, row: Row) -> bool:
    """Return whether a row's effect on the whole ship is delayed by a less damaged copy."""
    spared = _best_level(ship, _kind_of(row.system)) < _row_level(ship, row)
    return spared and _row_effects(ship.appraisal)[row.system].whole_ship


def owes_a_choice(ship: Vessel) -> bool:
    """Return whether power has reached the effect at which the owner halves thrust or shields."""
    return bool(ship.appraisal.survey.outs) and _best_level(ship, "power") == _FIRST


def share_working(ship: Vessel, row: str) -> Fraction:
    """Return how much of a row's system still works: all, half or none."""
    level = _row_level(ship, next(r for r in chart_of_ship(ship).rows if r.system == row))
    return Fraction(_LAST - level, _LAST)


def status(ship: Vessel) -> Status:
    """Return a ship's thrust and shields after its damage, and whether it is destroyed."""
    figures = dict(ship.appraisal.survey.figures)
    if not ship.damage.boxes:
        return Status(figures)
    for figure, kind in (("thrust", "thrusters"), ("shields", "shields")):
        level = _best_level(ship, kind)
        if level == _LAST:
            figures[figure] = 0
        elif level == _FIRST:
            figures[figure] //= 2
        if ship.lost(HALVED[figure]) and owes_a_choice(ship):
            figures[figure] //= 2
    if _best_level(ship, "power") == _LAST:
        figures |= {"shields": 0, "thrust": min(figures["thrust"], 1)}
    rows = [row.system for row in chart_of_ship(ship).rows if row.boxes]
    is_out = ship.damage.on if ship.design.destroyed_when == "all-damaged" else ship.finished
    all_rows_out = all(is_out(row) for row in rows)
    destroyed = all_rows_out or any(all(map(ship.finished, keys)) for keys in fatal_sets(ship))
    return Status(figures, destroyed)
