"""Starmada on the map, as a trial asks for it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from designer.combat.attack import WeaponStatus
from designer.combat.moves import HEXSIDE, Handling, Motion, Move, bent_move, speeds_to_try
from designer.combat.table_rules import Role, TableRules
from designer.games.starmada.model import GameRules, ShipDesign, Vessel, rule_of
from designer.games.starmada.weapons import arcs_at, flights
from designer.rules.systems import Spec

_SECTOR = 30  # degrees


class StarmadaTable(TableRules[ShipDesign, GameRules]):
    """Ships move by written orders. Flights move after them, and attack before they fire."""

    has_hexes = True

    def assumptions(self, ships: Sequence[Vessel]) -> list[str]:
        sentences = ["Ships move by their engines, with no sideslip or pivot."]
        if any(map(flights, ships)):
            sentences.append("Every flight launches in the first turn, and no battery fires at it.")
        return sentences

    def starting_speed(self, ship: Vessel, pace: float) -> int:
        return round(int(ship.status.figures["engines"]) * (1 + pace) / 2)

    def handling(
        self, ship: Vessel, dials: Mapping[str, int], motion: Motion, phase: int
    ) -> Handling:
        return _handling(motion.speed, int(ship.status.figures["engines"]))

    def arc_at(self, ship: Vessel, degrees: float) -> str:
        is_dead_ahead = min(degrees, 360 - degrees) < 1
        return "" if is_dead_ahead else arcs_at(int(degrees // _SECTOR) * _SECTOR)

    def roles(self, ship: Vessel, statuses: Sequence[WeaponStatus]) -> dict[str, Role]:
        flight = Role("craft", reach=1, second_move=ship.rules.flight_speed)
        return super().roles(ship, statuses) | dict.fromkeys(flights(ship), flight)

    def is_ready(self, ship: Vessel, weapon: str) -> bool:
        if weapon in flights(ship):
            return bool(self.craft_left(ship, weapon))
        return super().is_ready(ship, weapon)

    def is_played(self, ship: Vessel, spec: Spec) -> bool:
        rule = rule_of(spec)
        return bool(rule.to_be_hit or rule.downs_fighters or rule.weapons_times != 1)

    def craft_left(self, ship: Vessel, group: str) -> int:
        return len(flights(ship)[group])


@lru_cache(maxsize=1024)
def _handling(speed: int, engines: int) -> Handling:
    """Going straight costs the change of speed; one turn, the greater speed; two, their sum."""
    straight = speeds_to_try(speed, max(0, speed - engines), speed + engines)
    moves = [Move(hexes, 1, hexes) for hexes in straight]
    can_turn = engines > 0 and speed <= engines
    if can_turn:
        moves += _turns(speeds_to_try(speed, 0, engines)[:3], HEXSIDE)
        moves += _turns(sorted({0, engines - speed}), 2 * HEXSIDE)
    return Handling(moves, HEXSIDE if engines else 0, acceleration=engines, fastest_turn=engines)


def _turns(speeds: Sequence[int], degrees: int) -> list[Move]:
    """Return moves that turn either way, at their start or at their end."""
    moves = []
    for hexes in speeds:
        for before in sorted({0, hexes}):
            for turn in (-degrees, degrees):
                moves.append(bent_move(before, turn, hexes - before, hexes))
    return moves
