"""Which part of the table a map shows, and at what scale."""

from typing import NamedTuple

from designer.exports.trial_parts.labels import Bounds
from designer.layout.shapes import Point
from designer.views.trial_maps import MapShip, TurnMap

_MARGIN = 7.0  # mm around the ships, for their labels
_LEAST_SHOWN = 0.55  # of the table's length, so that a close fight still shows how they came


class View(NamedTuple):
    """Turns places on the table into places on the map. `scale` is millimetres to a unit."""

    origin: complex  # where the table's first corner is
    scale: float
    ship_scale: float  # the same for ships' outlines, which do not grow as the view closes in

    def at(self, position: complex) -> complex:
        """Return where a place on the table is drawn."""
        return self.origin + position * self.scale

    def xy(self, position: complex) -> Point:
        """Return the same as a pair of numbers."""
        point = self.at(position)
        return point.real, point.imag

    def outline(self, ship: MapShip) -> list[complex]:
        """Return a ship's corners on the map."""
        centre = self.at(ship.position)
        return [centre + (point - ship.position) * self.ship_scale for point in ship.outline]


def view_of(turn: TurnMap, table: complex, width: float, height: float) -> View:
    """Return the closest view that has every ship, shot and token, even those off the table."""
    points = [point for ship in turn.ships for point in ship.outline]
    points += [shot.start for shot in turn.shots]
    points += [shot.end for shot in turn.shots]
    points += [token.position for token in turn.tokens]
    left, top, right, bottom = Bounds.around(points)
    scale = min(
        (width - 2 * _MARGIN) / (right - left),
        (height - 2 * _MARGIN) / (bottom - top),
        width / (table.real * _LEAST_SHOWN),
    )
    x = _start(left * scale, right * scale, table.real * scale, width)
    y = _start(top * scale, bottom * scale, table.imag * scale, height)
    return View(complex(x, y), scale, ship_scale=min(scale, width / table.real))


def _start(low: float, high: float, table: float, room: float) -> float:
    """Return where the table starts on one axis, so that all from `low` to `high` is in view."""
    on_the_fight = (room - low - high) / 2
    # Show table sooner than the floor beside it.
    wanted = (room - table) / 2 if table <= room else min(max(on_the_fight, room - table), 0)
    return min(max(wanted, _MARGIN - low), room - _MARGIN - high)
