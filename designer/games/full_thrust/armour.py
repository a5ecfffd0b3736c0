"""How damage meets layers of armour, and what reaches the hull."""

from itertools import zip_longest
from typing import NamedTuple

from designer.arithmetic import ceil_div


class Blows(NamedTuple):
    """Damage on its way in."""

    # What enters at the outermost layer that has boxes, one below it, and so on. It passes inward.
    entering: tuple[int, ...] = ()
    piercing: tuple[int, ...] = ()  # hits that leave one point on every layer, in order
    direct: int = 0  # to the hull

    @classmethod
    def of_hit(cls, points: int, way: str, depth: int = 0) -> "Blows":
        """One hit, which meets armour in one of the rules' ways, or is a re-roll at some depth."""
        if not points or way == "none":
            return cls(direct=points)
        if depth or way == "first":
            return cls((0,) * depth + (points,))
        if way == "half":
            return cls((ceil_div(points, 2), points // 2))
        if way == "halves":  # each layer takes half of what reaches it
            return cls(tuple(ceil_div(points >> n, 2) for n in range(points.bit_length())))
        return cls(piercing=(points,))

    @property
    def total(self) -> int:
        """All the damage."""
        return sum(self.entering) + sum(self.piercing) + self.direct

    @property
    def stoppable(self) -> int:
        """The most that one layer of armour could take."""
        return sum(self.entering[:1]) + len(self.piercing)

    def plus(self, other: "Blows") -> "Blows":
        """The two together."""
        entering = tuple(map(sum, zip_longest(self.entering, other.entering, fillvalue=0)))
        return Blows(entering, self.piercing + other.piercing, self.direct + other.direct)

    def against(self, layers: int) -> "Blows":
        """The same, with whatever must miss so many layers counted as direct."""
        if not layers:
            return Blows(direct=self.total)
        entering = self.entering[:layers]
        entering += (0,) * (layers - len(entering))
        return Blows(entering, self.piercing, self.direct + sum(self.entering[layers:]))


class Health(NamedTuple):
    """The boxes that a ship has left. `outer` is the layer that the present volley meets first."""

    layers: tuple[int, ...]  # from the outermost in
    hull: int  # below 0 once more has been dealt than it had
    outer: int = 0

    def aimed_at(self) -> "Health":
        """Ready for another volley. Which layer is outer is fixed before it lands."""
        return self._replace(outer=next((n for n, left in enumerate(self.layers) if left), 0))

    def after(self, blows: Blows) -> "Health":
        """With the damage taken."""
        layers, through = list(self.layers), blows.direct
        for depth, points in enumerate(blows.entering):
            passing = points
            for index in range(self.outer + depth, len(layers)):
                stopped = min(passing, layers[index])
                layers[index] -= stopped
                passing -= stopped
            through += passing
        for points in blows.piercing:
            met = [index for index, left in enumerate(layers) if left][:points]
            for index in met:
                layers[index] -= 1
            through += points - len(met)
        return Health(tuple(layers), self.hull - through, self.outer)
