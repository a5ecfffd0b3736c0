"""The geometry of rings of firing arcs, as SVG paths in a circle of radius 100."""

import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

from designer.layout.shapes import polar
from designer.layout.ship.compass import ArcLayout

_OUTER_RADIUS = 98
_PETAL_LABEL_RADIUS = 128


class Segment(NamedTuple):
    """One arc of a ring. Its name is drawn at `x` and `y`."""

    name: str
    path: str
    x: float
    y: float
    is_selected: bool


def ring(rose: ArcLayout, selected: Collection[str], inner: float = 36) -> list[Segment]:
    """Return a segment for each arc of a ring with this inner radius."""
    return [
        _segment(
            rose,
            name,
            start,
            inner=inner,
            outer=_OUTER_RADIUS,
            label_radius=(inner + _OUTER_RADIUS) / 2,
            is_selected=name in selected,
        )
        for name, start in zip(rose.names, rose.borders(), strict=True)
    ]


def petals(rose: ArcLayout, amounts: Mapping[str, float], most: float) -> list[Segment]:
    """Return a wedge for each arc, with an area that shows its amount as a share of `most`."""
    return [
        _segment(
            rose,
            name,
            start,
            inner=0,
            outer=_OUTER_RADIUS * math.sqrt(amounts[name] / (most or 1)),
            label_radius=_PETAL_LABEL_RADIUS,
            is_selected=True,
        )
        for name, start in zip(rose.names, rose.borders(), strict=True)
    ]


def _segment(
    rose: ArcLayout,
    name: str,
    start: float,
    *,
    inner: float,
    outer: float,
    label_radius: float,
    is_selected: bool,
) -> Segment:
    sweep = 360 / len(rose.names)
    end = start + sweep
    path = (
        f"M{_point(outer, start)}A{outer:.1f} {outer:.1f} 0 0 1 {_point(outer, end)}"
        f"L{_point(inner, end)}A{inner} {inner} 0 0 0 {_point(inner, start)}Z"
    )
    x, y = polar(label_radius, start + sweep / 2)
    return Segment(name=name, path=path, x=round(x, 1), y=round(y, 1), is_selected=is_selected)


def _point(radius: float, bearing: float) -> str:
    return "{:.1f} {:.1f}".format(*polar(radius, bearing))
