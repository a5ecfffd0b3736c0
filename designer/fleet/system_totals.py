"""The figures that a ship's working systems add up to, by what each one `gives`."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from designer.fleet.ship import Ship
from designer.rules.appraisal import Appraisal
from designer.rules.house_rules import gifts_of, own_figure_names


def system_totals(ship: Ship[Any, Any]) -> Mapping[str, int]:
    """Return every such figure, such as `controls` and `screens`. One that it lacks is 0."""
    return _system_totals(ship.appraisal, ship.damage.out)


def own_figures(ship: Ship[Any, Any]) -> dict[str, int]:
    """Return those figures which the authors of its rules have made up."""
    return _own_figures(ship.appraisal, ship.damage.out)


@lru_cache(maxsize=512)
def _system_totals(design: Appraisal[Any, Any], out: tuple[str, ...]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for key, spec, _ in design.systems:
        for name, formula in gifts_of(spec.rule).items():
            working_parts = design.survey.outs.get(key, 1) - out.count(key)
            totals[name] += working_parts * formula.whole(spec.scope)
    return totals


@lru_cache(maxsize=512)
def _own_figures(design: Appraisal[Any, Any], out: tuple[str, ...]) -> dict[str, int]:
    totals = _system_totals(design, out)
    return {name: totals[name] for name in own_figure_names(design.book.rules)}
