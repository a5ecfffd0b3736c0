"""How a Delta Vector card heads its chart, and the row of it that each weapon goes with."""

from dataclasses import replace

from designer.games.delta_vector.guns import gun
from designer.games.delta_vector.model import MODULAR, Vessel, rule_of
from designer.games.delta_vector.status import chart_of_ship
from designer.rules.chart import Chart
from designer.rules.systems import Spec

_HITS = ("First hit", "Second hit", "Third hit")
_EFFECTS = ("First effect", "Next effect")


def headed(chart: Chart) -> tuple[Chart, tuple[str, ...]]:
    """The chart without any column that no row uses, and a heading for each that is left."""
    used = sorted({stage.column for row in chart.rows for stage in row.stages} | {0})
    rows = tuple(
        replace(row, stages=tuple(replace(s, column=used.index(s.column)) for s in row.stages))
        for row in chart.rows
    )
    ticks = {tuple(stage.at for stage in row.stages) for row in rows if row.stages}
    headings = _HITS if ticks == {(1, 2, 3)} else (*_EFFECTS[: len(used) - 1], "Last effect")
    return replace(chart, rows=rows), headings


def weapon_rows(ship: Vessel) -> dict[Spec, str]:
    """The title of the row whose effects fall on each weapon, where its name does not tell.

    That is the row with the weapon's own set of effects. Failing one, the first weapon written
    and its copies are the primary battery, and the others the secondary.
    """
    if ship.design.chart == MODULAR:
        return {}
    rules = ship.rules.charts[ship.design.chart].rows
    titles = {row.system: row.title for row in chart_of_ship(ship).rows}
    batteries = [titles[name] for name in ("primary", "secondary") if name in titles]
    found: dict[Spec, str] = {}
    for _, spec, _ in ship.appraisal.systems:
        if spec in found or not gun(spec, ship.rules):
            continue
        effects = rule_of(spec).effects
        if own := [titles[name] for name in titles if (rules[name].effects or name) == effects]:
            found[spec] = ", ".join(own)
        elif batteries:
            found[spec] = batteries[-1] if batteries[0] in found.values() else batteries[0]
    return found
