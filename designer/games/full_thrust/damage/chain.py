"""A Full Thrust ship's chances under fire.

The general chain would play every threshold check, and would tell apart every order in which a
chain of 6s can score. This one follows only armour and hull, and asks about a flaw at the end.
"""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction

from designer import limits
from designer.combat.chain import DamageChain
from designer.combat.odds import Solver
from designer.combat.stages import Blow, Stage
from designer.dice.distribution import Distribution
from designer.dice.enumeration import WorkLimit
from designer.games.full_thrust.damage.armour import Health, Impact, strike_of

_States = Distribution[Health | None]

_WORDS_IN_A_STEP = 8  # what one step of a loop costs, beside its arithmetic


class HealthChain(DamageChain[Health, Impact]):
    """Follows every state that a ship's armour and hull can be in."""

    def __init__(self, health: Health, holds: Callable[[int], Fraction] | None = None) -> None:
        """`holds` gives a flawed ship's chance to pass its check, when so much hull is left."""
        self._holds = holds
        layers = len(health.layers)
        nothing = Impact().against(layers)

        def impact_of(stage: Stage) -> Impact:
            return strike_of(stage).impact.against(layers) if isinstance(stage, Blow) else nothing

        def add(first: Impact, second: Impact) -> Impact:
            total = first.plus(second)
            # Any more than kills the ship is the same to it.
            return total._replace(direct=min(total.direct, health.hull))

        super().__init__(health, Solver(impact_of, add, zero=nothing))
        self._work = WorkLimit(limits.KILL_WORK)

    def chance_destroyed(self, states: _States) -> Fraction:
        destroyed = super().chance_destroyed(states)
        if self._holds:
            for health, weight in states.weights.items():
                if health:
                    destroyed += Fraction(weight, states.total) * (1 - self._holds(health.hull))
        return destroyed

    def begin_volley(self, states: _States) -> _States:
        return states.map(lambda health: health and health.facing_volley())

    def strike(self, states: _States, damage: Distribution[Impact]) -> _States:
        words = _WORDS_IN_A_STEP + states.total.bit_length() // 64
        self._work.spend(len(states.weights) * len(damage.weights) * words)
        # What the armour does is worked out once for all the states that have the same armour.
        hulls_after: dict[Health, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for armour, hulls in _by_armour(states).items():
            for change, share in damage.map(armour.after).weights.items():
                following = hulls_after[change._replace(hull=0)]
                lost = -change.hull
                for hull, weight in hulls.items():
                    if hull > lost:
                        following[hull - lost] += weight * share
        weights: dict[Health | None, int] = {}
        for armour, hulls in hulls_after.items():
            for hull, weight in hulls.items():
                weights[Health(armour.layers, hull, armour.outer)] = weight
        destroyed = states.total * damage.total - sum(weights.values())
        if destroyed:
            weights[None] = destroyed
        return Distribution(weights)


def _by_armour(states: _States) -> dict[Health, dict[int, int]]:
    """Return the weight of each hull, under each state of the armour, which has a hull of 0."""
    hulls: dict[Health, dict[int, int]] = defaultdict(dict)
    for health, weight in states.weights.items():
        if health:
            hulls[Health(health.layers, 0, health.outer)][health.hull] = weight
    return hulls
