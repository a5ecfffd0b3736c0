"""Flyers on the map, as a trial asks for it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from designer.combat.moves import HEXSIDE, Handling, Motion, Move, bent_move, speeds_to_try
from designer.combat.table_rules import TableRules
from designer.games.sky_galleons.model import GameRules, ShipDesign, Vessel
from designer.games.sky_galleons.weapons import manned_guns


class GalleonTable(TableRules[ShipDesign, GameRules]):
    """A flyer's speed is shared among three phases, by the chart on its card."""

    phases = 3
    has_hexes = True

    def assumptions(self, ships: Sequence[Vessel]) -> list[str]:
        return [
            "Flyers keep one altitude, and may turn a hexside in each phase that they move. "
            "A kite has a steady wind in every direction. Criticals, fires and boarding do nothing."
        ]

    def starting_speed(self, ship: Vessel, pace: float) -> int:
        return round(_top_speed(ship) * (1 + pace) / 2)

    def handling(
        self, ship: Vessel, dials: Mapping[str, int], motion: Motion, phase: int
    ) -> Handling:
        chart = ship.appraisal.survey.figures["phases"]
        top_speed = _top_speed(ship)
        speeds = speeds_to_try(motion.speed, min(1, top_speed), top_speed)
        choices = speeds if phase == 0 else speeds[:1]
        hexes = tuple((speed, chart[speed][phase % len(chart[speed])]) for speed in choices)
        return _handling(hexes, top_speed)

    def is_ready(self, ship: Vessel, weapon: str) -> bool:
        return weapon in manned_guns(ship)

    def side_at(self, ship: Vessel, degrees: float) -> str:
        return self.arc_at(ship, degrees)


def _top_speed(ship: Vessel) -> int:
    fastest = len(ship.appraisal.survey.figures["phases"]) - 1
    speed = ship.status.figures["speed"]
    return fastest // 2 if speed is None else min(int(speed), fastest)


@lru_cache(maxsize=1024)
def _handling(hexes_by_speed: tuple[tuple[int, int], ...], top_speed: int) -> Handling:
    moves = []
    for speed, hexes in hexes_by_speed:
        moves.append(Move(hexes, 1, speed))
        if hexes:
            moves += [bent_move(1, side * HEXSIDE, hexes - 1, speed) for side in (-1, 1)]
    return Handling(moves, turning=HEXSIDE * min(top_speed, 3), acceleration=top_speed)
