"""How damage meets layers of armour, and what reaches the hull."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from designer.arithmetic import ceil_div
from designer.combat.stages import Blow


class Impact(NamedTuple):
    """Damage on its way into a ship, sorted by how it meets armour."""

    # What enters at the outermost layer that has boxes, one below it, and so on. It passes inward.
    entering: tuple[int, ...] = ()
    piercing: tuple[int, ...] = ()  # hits that leave one point on every layer, in order
    direct: int = 0  # to the hull

    @classmethod
    def of(cls, points: int, armour_rule: str, depth: int = 0) -> "Impact":
        """Return the impact of one hit. A hit from a re-roll enters `depth` layers down."""
        if not points or armour_rule == "none":
            return cls(direct=points)
        if depth or armour_rule == "first":
            return cls(entering=(0,) * depth + (points,))
        if armour_rule == "half":
            return cls(entering=(ceil_div(points, 2), points // 2))
        if armour_rule == "halves":  # each layer takes half of what reaches it
            return cls(entering=tuple(ceil_div(points >> n, 2) for n in range(points.bit_length())))
        return cls(piercing=(points,))

    @property
    def total(self) -> int:
        """All the damage."""
        return sum(self.entering) + sum(self.piercing) + self.direct

    @property
    def past_armour(self) -> int:
        """The damage that even the thickest single layer of armour would let through."""
        return self.total - sum(self.entering[:1]) - len(self.piercing)

    def plus(self, other: "Impact") -> "Impact":
        """Return the two together."""
        entering = tuple(map(sum, zip_longest(self.entering, other.entering, fillvalue=0)))
        return Impact(entering, self.piercing + other.piercing, self.direct + other.direct)

    def against(self, layers: int) -> "Impact":
        """Return the same, with whatever must miss so many layers counted as direct."""
        if not layers:
            return Impact(direct=self.total)
        entering = self.entering[:layers]
        entering += (0,) * (layers - len(entering))
        return Impact(entering, self.piercing, self.direct + sum(self.entering[layers:]))


class Strike(NamedTuple):
    """The `kind` of a weapon's blow. Blows of one `slot` land together, in the order of slots."""

    impact: Impact
    slot: tuple[int, int] = (0, 0)


def strike_of(blow: Blow) -> Strike:
    """Return how a blow lands. One that comes from no weapon meets the armour first."""
    return blow.kind if isinstance(blow.kind, Strike) else Strike(Impact.of(blow.points, "first"))


def impacts_of(blows: Iterable[Blow]) -> list[Impact]:
    """Return one volley's blows as the impacts that land one after another."""
    by_slot: dict[tuple[int, int], Impact] = {}
    for impact, slot in map(strike_of, blows):
        by_slot[slot] = by_slot[slot].plus(impact) if slot in by_slot else impact
    return [by_slot[slot] for slot in sorted(by_slot)]


class Health(NamedTuple):
    """The boxes that a ship has left."""

    layers: tuple[int, ...]  # from the outermost in
    hull: int  # below 0 once more has been dealt than it had
    outer: int = 0  # the layer that the present volley meets first

    def facing_volley(self) -> "Health":
        """Return it ready for another volley. Which layer is outer is fixed before that lands."""
        for index, left in enumerate(self.layers):
            if left:
                return Health(self.layers, self.hull, outer=index)
        return Health(self.layers, self.hull)

    def after(self, impact: Impact) -> "Health":
        """Return it with the damage taken."""
        layers = list(self.layers)
        to_hull = impact.direct
        for depth, points in enumerate(impact.entering):
            for index in range(self.outer + depth, len(layers)):
                stopped = min(points, layers[index])
                layers[index] -= stopped
                points -= stopped
            to_hull += points
        for points in impact.piercing:
            layers_met = [index for index, left in enumerate(layers) if left][:points]
            for index in layers_met:
                layers[index] -= 1
            to_hull += points - len(layers_met)
        return Health(tuple(layers), self.hull - to_hull, self.outer)

    def after_volley(self, blows: Iterable[Blow]) -> "Health":
        """Return it with one volley's blows taken."""
        health = self.facing_volley()
        for impact in impacts_of(blows):
            health = health.after(impact)
        return health
