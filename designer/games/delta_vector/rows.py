"""The headings of a Delta Vector card's chart, and the row of it that each weapon goes with."""

from dataclasses import replace
from itertools import chain

from designer.games.delta_vector.guns import gun
from designer.games.delta_vector.model import MODULAR, Vessel, rule_of
from designer.games.delta_vector.status import chart_of_ship
from designer.rules.chart import Chart
from designer.rules.systems import Spec

_HITS = ("First hit", "Second hit", "Third hit")
_EFFECTS = ("First effect", "Next effect")


def chart_and_headings(chart: Chart) -> tuple[Chart, tuple[str, ...]]:
    """Return the chart without its unused columns, and a heading for each that is left."""
    stages = chain.from_iterable(row.stages for row in chart.rows)
    used = sorted({0, *(stage.column for stage in stages)})
    rows = []
    for row in chart.rows:
        renumbered = (replace(stage, column=used.index(stage.column)) for stage in row.stages)
        rows.append(replace(row, stages=tuple(renumbered)))
    ticks = {tuple(stage.at for stage in row.stages) for row in rows if row.stages}
    headings = _HITS if ticks == {(1, 2, 3)} else (*_EFFECTS[: len(used) - 1], "Last effect")
    return replace(chart, rows=tuple(rows)), headings


def weapon_rows(ship: Vessel) -> dict[Spec, str]:
    """Return the title of the row whose effects apply to each weapon, on a fixed chart.

    That is the row with the weapon's own set of effects. Failing one, the first weapon written
    and its copies are the primary battery, and the others the secondary.
    """
    if ship.design.chart == MODULAR:
        return {}
    rules = ship.rules.charts[ship.design.chart].rows
    titles = {row.system: row.title for row in chart_of_ship(ship).rows}
    batteries = [titles[name] for name in ("primary", "secondary") if name in titles]
    by_weapon: dict[Spec, str] = {}
    for _, spec, _ in ship.appraisal.systems:
        if spec in by_weapon or not gun(spec, ship.rules):
            continue
        effects = rule_of(spec).effects
        matching = [titles[name] for name in titles if (rules[name].effects or name) == effects]
        if matching:
            by_weapon[spec] = ", ".join(matching)
        elif batteries:
            by_weapon[spec] = batteries[-1] if batteries[0] in by_weapon.values() else batteries[0]
    return by_weapon
