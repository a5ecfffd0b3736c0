"""The figures in force on a Delta Vector ship after its damage, and whether it is lost."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from designer.fleet.ship import Status
from designer.games.delta_vector.construction import HALVING_CHOICES, effects_by_row
from designer.games.delta_vector.model import Effects, GameRules, ShipDesign, Vessel
from designer.rules.appraisal import Appraisal
from designer.rules.chart import Chart, Row

_UNDAMAGED, _FIRST, _LAST = range(3)  # a row's damage level: the effect that it has reached


def chart_of_ship(ship: Vessel) -> Chart:
    """Return a ship's chart, which in this game is never None."""
    assert ship.chart
    return ship.chart


class _ChartIndex(NamedTuple):
    """A design's chart, arranged for the questions that every hit asks. Rows go by their keys."""

    rows: Mapping[str, Row]  # that have boxes
    effects: Mapping[str, Effects]
    copies: Mapping[str, Sequence[Row]]  # by the kind of system that each is, or is like
    fatal_sets: Sequence[frozenset[str]]


@lru_cache(maxsize=512)
def _index(design: Appraisal[ShipDesign, GameRules]) -> _ChartIndex:
    chart = design.survey.chart
    assert chart
    effects = effects_by_row(chart, design.design, design.rules, design.systems)
    likes = {system.key: system.spec.rule.like for system in design.systems}
    copies = defaultdict(list)
    for row in chart.rows:
        for kind in {_kind_of(row.system), likes.get(row.system)} - {None}:
            copies[str(kind)].append(row)
    fatal = defaultdict(set)
    for key, effect in effects.items():
        if effect.destroys:
            fatal[_kind_of(key) if effect.whole_ship else key].add(key)
    rows = {row.system: row for row in chart.rows if row.boxes}
    return _ChartIndex(rows, effects, dict(copies), list(map(frozenset, fatal.values())))


def _kind_of(key: str) -> str:
    """Return what a row is a copy of: `hull`, for `hull#2`."""
    return key.partition("#")[0]


def fatal_sets(ship: Vessel) -> Sequence[frozenset[str]]:
    """Return the sets of rows that destroy the ship when every row of any one is full."""
    return _index(ship.appraisal).fatal_sets


def _row_level(ship: Vessel, row: Row) -> int:
    lost = ship.damage.on(row.system)
    if not lost:
        return _UNDAMAGED
    reached = [_LAST - stage.column for stage in row.stages if lost >= stage.at]
    level = max(reached, default=_UNDAMAGED)
    if len(row.stages) == 3 and _index(ship.appraisal).effects[row.system].light:
        level += 1  # a row with three effects of its own is halved by the lightest
    return min(level, _LAST)


def _best_level(ship: Vessel, kind: str) -> int:
    """Return the damage level of the least damaged copy of a system."""
    copies = _index(ship.appraisal).copies.get(kind, ())
    return min([_row_level(ship, row) for row in copies], default=_UNDAMAGED)


def is_delayed_by_spare(ship: Vessel, row: Row) -> bool:
    """Return whether a row's effect on the whole ship is delayed by a less damaged copy."""
    if not _index(ship.appraisal).effects[row.system].whole_ship:
        return False
    return _best_level(ship, _kind_of(row.system)) < _row_level(ship, row)


def must_choose_halving(ship: Vessel) -> bool:
    """Return whether power has reached the effect at which the owner halves thrust or shields."""
    return bool(ship.appraisal.survey.outs) and _best_level(ship, "power") == _FIRST


def share_working(ship: Vessel, row: str) -> Fraction:
    """Return how much of a row's system still works: all, half or none."""
    level = _row_level(ship, _index(ship.appraisal).rows[row])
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
        if ship.lost(HALVING_CHOICES[figure]) and must_choose_halving(ship):
            figures[figure] //= 2
    if _best_level(ship, "power") == _LAST:
        figures |= {"shields": 0, "thrust": min(figures["thrust"], 1)}
    return Status(figures, _is_destroyed(ship))


def _is_destroyed(ship: Vessel) -> bool:
    index = _index(ship.appraisal)
    full = {key for key in ship.damage.boxes if key in index.rows and ship.finished(key)}
    out = ship.damage.boxes.keys() if ship.design.destroyed_when == "all-damaged" else full
    return index.rows.keys() <= out or any(keys <= full for keys in index.fatal_sets)
