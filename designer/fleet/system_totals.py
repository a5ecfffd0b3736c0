"""The figures that a ship's working systems add up to, by what each one `gives`."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from designer.fleet.ship import Ship
from designer.rules.appraisal import Appraisal
from designer.rules.house_rules import figures_given


def system_totals(ship: Ship[Any, Any]) -> Mapping[str, int]:
    """Return every such figure, such as `controls` and `screens`. One that it lacks is 0."""
    return _system_totals(ship.appraisal, ship.damage.out)


def own_figures(ship: Ship[Any, Any], out: tuple[str, ...] = ()) -> dict[str, int]:
    """Return those figures which the authors of its rules have made up.

    `out` has the keys of systems that do not work, though its record does not list them as out.
    """
    return _own_figures(ship.appraisal, ship.damage.out + out)


@lru_cache(maxsize=512)
def _system_totals(design: Appraisal[Any, Any], out: tuple[str, ...]) -> Counter[str]:
    parts = design.survey.outs
    return figures_given(
        (spec, parts.get(key, 1) - out.count(key)) for key, spec, _ in design.systems
    )


@lru_cache(maxsize=512)
def _own_figures(design: Appraisal[Any, Any], out: tuple[str, ...]) -> dict[str, int]:
    totals = _system_totals(design, out)
    return {name: totals[name] for name in design.rules.own_figures}
