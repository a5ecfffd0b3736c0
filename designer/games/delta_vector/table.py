"""Delta Vector on the table, as a trial asks for it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from designer.combat.moves import Handling, Motion, Move, direction
from designer.combat.table_rules import TableRules
from designer.games.delta_vector.armament import armament
from designer.games.delta_vector.model import GameRules, ShipDesign, Vessel, rule_of
from designer.rules.systems import Spec

_BURNS = range(0, 360, 45)  # the directions of thrust that are tried


class VectorTable(TableRules[ShipDesign, GameRules]):
    """A ship drifts along its vector, which its thrust shifts in any direction."""

    def assumptions(self, ships: Sequence[Vessel]) -> list[str]:
        return [
            "Each point of thrust shifts a ship's vector by an inch, in any direction. "
            "Missiles strike as they are fired, and there are no reactions or crew rolls."
        ]

    def starting_speed(self, ship: Vessel, pace: float) -> int:
        return round(int(ship.status.figures["thrust"]) * (1 + pace))

    def handling(
        self, ship: Vessel, dials: Mapping[str, int], motion: Motion, phase: int
    ) -> Handling:
        return _handling(motion.speed, int(ship.status.figures["thrust"]))

    def is_ready(self, ship: Vessel, weapon: str) -> bool:
        return any(each.key == weapon and each.share_of_fire(ship) for each in armament(ship))

    def is_played(self, ship: Vessel, spec: Spec) -> bool:
        """Any other module takes hits, and most have an effect when they do."""
        return not rule_of(spec).family


@lru_cache(maxsize=1024)
def _handling(speed: int, thrust: int) -> Handling:
    """A ship has no facing, so its heading is that of its vector."""
    vectors = [complex(speed)]
    if thrust:
        vectors += [speed + thrust * direction(degrees) for degrees in _BURNS]
    if speed < thrust:
        vectors.append(0j)
    moves = []
    for vector in vectors:
        is_still = abs(vector) < 0.5
        moves.append(Move(vector, 1 if is_still else vector / abs(vector), round(abs(vector))))
    return Handling(moves, turning=min(180, 60 * thrust / max(speed, 1)), acceleration=thrust)
