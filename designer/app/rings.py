"""Rings of arcs for the page: small to show in a list, large to click, and as a rose of figures."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from designer.layout.shapes import polar
from designer.layout.ship.compass import Rose


class Segment(NamedTuple):
    """One arc of a ring of radius 100, with where its name goes."""

    name: str
    path: str
    x: float
    y: float
    is_held: bool


def ring(rose: Rose, held: Collection[str], inner: float = 36) -> list[Segment]:
    """A segment for each arc."""
    return [
        _segment(name, start, 360 / len(rose.names), (inner, 98), (inner + 98) / 2, name in held)
        for name, start in zip(rose.names, rose.borders(), strict=True)
    ]


def petals(rose: Rose, amounts: Mapping[str, float], most: float) -> Sequence[Segment]:
    """A wedge for each arc, whose area shows its amount, with its name outside the ring."""
    return [
        _segment(
            name,
            start,
            360 / len(rose.names),
            (0, 98 * math.sqrt(amounts[name] / (most or 1))),
            128,
            True,
        )
        for name, start in zip(rose.names, rose.borders(), strict=True)
    ]


def _segment(
    name: str, start: float, sweep: float, radii: tuple[float, float], out: float, is_held: bool
) -> Segment:
    def at(radius: float, bearing: float) -> str:
        return "{:.1f} {:.1f}".format(*polar(radius, bearing))

    (inner, outer), end = radii, start + sweep
    path = (
        f"M{at(outer, start)}A{outer:.1f} {outer:.1f} 0 0 1 {at(outer, end)}"
        f"L{at(inner, end)}A{inner} {inner} 0 0 0 {at(inner, start)}Z"
    )
    x, y = polar(out, start + sweep / 2)
    return Segment(name, path, round(x, 1), round(y, 1), is_held)
