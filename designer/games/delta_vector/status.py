"""The figures in force on a Delta Vector ship after its damage, and whether it is lost."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache

from designer.fleet.ship import Status
from designer.games.delta_vector.construction import HALVED, effects_by_row
from designer.games.delta_vector.model import Effects, GameRules, ShipDesign, Vessel
from designer.rules.appraisal import Appraisal
from designer.rules.chart import Chart, Row

_WHOLE, _FIRST, _LAST = range(3)  # how far a row has gone


def chart_of_ship(ship: Vessel) -> Chart:
    """Its chart, which every ship in this game has."""
    assert ship.chart
    return ship.chart


def effects(ship: Vessel) -> dict[str, Effects]:
    """Return what each row of its chart does to it."""
    return _effects(ship.appraisal)


@lru_cache(maxsize=512)  # each hit asks for it several times
def _effects(design: Appraisal[ShipDesign, GameRules]) -> dict[str, Effects]:
    assert design.survey.chart
    return effects_by_row(design.survey.chart, design.design, design.rules, design.systems)


def kind_of(row: Row) -> str:
    """What a row is a copy of: `hull`, for `hull#2`."""
    return row.system.partition("#")[0]


def fatal_sets(ship: Vessel) -> list[frozenset[str]]:
    """The ship is lost when every row of any one of these is full."""
    sets: dict[str, set[str]] = defaultdict(set)
    for key, effect in effects(ship).items():
        if effect.destroys:
            sets[key.partition("#")[0] if effect.whole_ship else key].add(key)
    return list(map(frozenset, sets.values()))


def _row_level(ship: Vessel, row: Row) -> int:
    lost = ship.damage.on(row.system)
    level = max((_LAST - stage.column for stage in row.stages if lost >= stage.at), default=_WHOLE)
    if lost and len(row.stages) == 3 and effects(ship)[row.system].light:
        level += 1  # a row with three effects of its own is halved by the lightest
    return min(level, _LAST)


def _level(ship: Vessel, kind: str) -> int:
    """How far the best copy of a system has gone."""
    likes = {system.key: system.spec.rule.like for system in ship.appraisal.systems}
    copies = [r for r in chart_of_ship(ship).rows if kind in (kind_of(r), likes.get(r.system))]
    return min((_row_level(ship, row) for row in copies), default=_WHOLE)


def waits_for_a_spare(ship: Vessel, row: Row) -> bool:
    """Whether a row's effect on the whole ship is held off by a copy that has not gone as far."""
    spared = _level(ship, kind_of(row)) < _row_level(ship, row)
    return spared and effects(ship)[row.system].whole_ship


def owes_a_choice(ship: Vessel) -> bool:
    """Whether its power has reached the effect at which its owner halves thrust or shields."""
    return bool(ship.appraisal.survey.outs) and _level(ship, "power") == _FIRST


def share_working(ship: Vessel, row: str) -> Fraction:
    """How much of a row's system still works: all, half or none."""
    level = _row_level(ship, next(r for r in chart_of_ship(ship).rows if r.system == row))
    return Fraction(_LAST - level, _LAST)


def status(ship: Vessel) -> Status:
    """Thrust and shields are halved and then lost, and the chart says when the ship is."""
    figures = dict(ship.appraisal.survey.figures)
    if not ship.damage.boxes:
        return Status(figures)
    for figure, kind in (("thrust", "thrusters"), ("shields", "shields")):
        by_level = {_WHOLE: figures[figure], _FIRST: figures[figure] // 2, _LAST: 0}
        figures[figure] = by_level[_level(ship, kind)]
        if ship.lost(HALVED[figure]) and owes_a_choice(ship):
            figures[figure] //= 2
    if _level(ship, "power") == _LAST:
        figures |= {"shields": 0, "thrust": min(figures["thrust"], 1)}
    rows = [row.system for row in chart_of_ship(ship).rows if row.boxes]
    counts = ship.damage.on if ship.design.destroyed_when == "all-damaged" else ship.finished
    worn_out = all(counts(row) for row in rows)
    return Status(figures, worn_out or any(all(map(ship.finished, s)) for s in fatal_sets(ship)))
