"""Put labels on a drawing, clear of each other and of the marks that matter."""

import cmath
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from designer.layout.frame import Frame, Placed, Shape, Style
from designer.layout.shapes import rectangle
from designer.layout.text import centre_at

_DIRECTIONS = 16  # that are tried at each distance
_STEP = 0.8  # mm between the distances that are tried


class Bounds(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[complex]) -> "Bounds":
        """Return the smallest that holds these points."""
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def centred(cls, centre: complex, width: float, height: float) -> "Bounds":
        """Return one of this size about a point."""
        x, y = centre.real, centre.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def overlaps(self, other: "Bounds") -> bool:
        """Whether the two share any area."""
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Bounds") -> bool:
        """Whether all of the other is inside this one."""
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


class FreeSpace:
    """The part of a drawing that no label or reserved mark has taken yet."""

    def __init__(self, area: Bounds) -> None:
        self._area = area
        self._taken: list[Bounds] = []

    def reserve(self, bounds: Bounds) -> None:
        """Keep labels off a mark."""
        self._taken.append(bounds)

    def claim(self, label: Frame, centres: Iterable[complex]) -> complex | None:
        """Take the first of these places at which the label is clear, if there is one."""
        for centre in centres:
            bounds = Bounds.centred(centre, label.width, label.height)
            if self._area.holds(bounds) and not any(map(bounds.overlaps, self._taken)):
                self.reserve(bounds)
                return centre
        return None


def places_around(centre: complex, towards: complex, reach: float) -> Iterator[complex]:
    """Yield places within reach of a point: the nearest first, and of those, the way given."""
    turns = sorted(range(-_DIRECTIONS // 2, _DIRECTIONS // 2), key=abs)
    for ring in range(1, int(reach / _STEP) + 1):
        for turn in turns:
            angle = cmath.phase(towards) + turn * math.tau / _DIRECTIONS
            yield centre + cmath.rect(ring * _STEP, angle)


def on_plate(text: Frame, style: Style, padding: float = 0.4, radius: float = 0.5) -> Frame:
    """Put text on a filled plate, which hides any line that passes behind it."""
    width, height = text.width + 2 * padding, text.height
    plate = Shape(rectangle(width, height, radius), style)
    return Frame(width, height, ((0, 0, plate), (padding, 0, text)))


def centred_on(frame: Frame, point: complex) -> Placed:
    """Place a frame with its middle at a point."""
    return centre_at(frame, point.real, point.imag)
