"""The small compass that names a card's arcs, and the bearing ring behind its ship."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from designer.layout import shapes
from designer.layout.fonts import CAP_HEIGHT
from designer.layout.frame import HAIRLINE, Artwork, Coat, Frame, Placed, Shape, Style
from designer.layout.look import Look
from designer.layout.text import POINT, centre_at, text_line
from designer.rules.arcs import Compass

_NEEDLE = shapes.polygon((0, -1.2), (0.85, 0.9), (0, 0.42), (-0.85, 0.9))
_FAINT = Style(0, None, "hair", 0.12)


class ArcLayout(NamedTuple):
    """The names of equal arcs, clockwise from the one that is centred `turn` from the bow."""

    names: tuple[str, ...]
    turn: float = 0

    @classmethod
    def of(cls, compass: Compass) -> "ArcLayout":
        """Return the layout of a game's arcs."""
        return cls(compass.names, compass.turn)

    def borders(self) -> list[float]:
        """Return the bearing at which each arc starts."""
        step = 360 / len(self.names)
        return [self.turn + (index - 0.5) * step for index in range(len(self.names))]

    def __call__(self, look: Look) -> Frame:
        return _draw_compass(self, look)


@lru_cache(maxsize=64)
def _draw_compass(layout: ArcLayout, look: Look) -> Frame:
    size, step = max(look.small, look.type - 1), 360 / len(layout.names)
    names = [text_line(name, size, look, bold=True, colour="accent") for name in layout.names]
    widest = max(size * POINT * 0.7, *(name.width for name in names))
    fits_arc = (widest + 1.2) / 2 / math.tan(math.radians(min(step, 120) / 2))
    name_radius = max(widest / 2 + 2.2, fits_arc, _clear_of_spokes(layout, names, size))
    radius = name_radius + widest / 2 + 0.1
    spokes = (
        shapes.polyline(shapes.polar(1.8, bearing), shapes.polar(radius, bearing))
        for bearing in layout.borders()
    )
    items: list[Placed] = [
        (radius, radius, Shape(shapes.join_paths(*spokes), HAIRLINE._replace(stroke="seam"))),
        (radius, radius, Shape(_NEEDLE, Style(6, "accent"))),
    ]
    for name, start in zip(names, layout.borders(), strict=True):
        x, y = shapes.polar(name_radius, start + step / 2)
        items.append(centre_at(name, radius + x, radius + y))
    return Frame(2 * radius, 2 * radius, tuple(items))


def _clear_of_spokes(layout: ArcLayout, names: Sequence[Frame], size: float) -> float:
    """Return how far out the names must be for their corners to miss the spokes."""
    step, height = 360 / len(layout.names), size * POINT * CAP_HEIGHT
    reach = 0.0
    for name, start in zip(names, layout.borders(), strict=True):
        for spoke in (start, start + step):
            across, down = shapes.polar(1, spoke + 90)
            reach = max(reach, (abs(across) * name.width + abs(down) * height) / 2)
    return (reach + HAIRLINE.weight / 2) / math.sin(math.radians(min(step, 180) / 2))


@lru_cache(maxsize=64)
def bezel(layout: ArcLayout, radius: float) -> Artwork:
    """Draw a faint ring, ticked every five degrees, with a line between each pair of arcs."""
    spokes = (
        shapes.polyline((0, 0), shapes.polar(radius, bearing)) for bearing in layout.borders()
    )
    pitch = 2 * math.pi * (radius - 0.5) / 72
    ticks = _FAINT._replace(weight=1, dash=(0.12, round(pitch - 0.12, 3)))
    return Artwork(
        (
            Coat((shapes.circle(radius), *spokes), _FAINT),
            Coat((shapes.circle(radius - 0.5),), ticks),
        )
    )
