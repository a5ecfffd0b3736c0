"""How a captain moves: it tries each legal move, and scores the position that it leads to.

Every score is a value, as `profiles.py` has them. The weights were found by playing captains
against one another, and by watching their battles.
"""

import math
from cmath import phase
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from designer.analysis.gunnery import SECTORS
from designer.combat.moves import Handling, Move
from designer.trials.profiles import Armament
from designer.trials.table import Piece, Table

_ENEMIES_WATCHED = 3
_PER_RADIAN = SECTORS / math.tau

# What each of these is worth, as a share of a ship's best fire in one turn.
_RANGE_NOW = 0.5  # being out by the ship's whole reach, after this move
_RANGE_NEXT = 1.2  # and after the next
_FACING = 0.6  # having every gun bear in the next turn
_HEADING = 0.1  # pointing the way that the ship needs to go
_HASTE = 0.06  # each unit of speed beyond what it can shed in good time
_EDGE = 3.0  # heading off the table by a quarter of its width
_OFF_THE_TABLE = 100.0


class Forecast(NamedTuple):
    """Where a ship will be if it holds its course and speed."""

    piece: Piece
    soon: complex  # after this phase
    later: complex  # and some time after that


def forecasts(table: Table, side: int) -> list[Forecast]:
    """Return where each of a side's ships is expected."""
    expected = []
    for piece in table.alive(side):
        position, heading, speed, _ = piece.motion
        soon = position + heading * speed / table.rules.phases
        later = _onto_table(soon + heading * speed * _horizon(table), table.size)
        expected.append(Forecast(piece, _onto_table(soon, table.size), later))
    return expected


def _horizon(table: Table) -> float:
    """Return how many turns ahead a captain looks. It can steer again after each phase."""
    return 1 if table.rules.phases == 1 else 0.5


def _onto_table(position: complex, size: complex) -> complex:
    return complex(min(max(position.real, 0), size.real), min(max(position.imag, 0), size.imag))


def fleet_range(friends: Sequence[Forecast], enemies: Sequence[Forecast]) -> float:
    """Return how far a fleet's armed ships will be from the enemy, weighted by their fire."""
    total = weights = 0.0
    for friend in friends:
        weight = friend.piece.armament.peak
        total += weight * min(abs(enemy.later - friend.later) for enemy in enemies)
        weights += weight
    return total / weights if weights else 0


@lru_cache(maxsize=16384)
def wanted_range(own: Armament, enemy: Armament, caution: float) -> int:
    """Return the longest range at which a ship gains nearly all that it can.

    One that has no guns, or whose craft are its chief weapon, may stay out of reach altogether.
    """
    out_of_reach = len(enemy.best) + len(enemy.best) // 4
    if not own.peak:
        return out_of_reach
    ranges = [distance for distance, value in enumerate(own.best) if value >= own.peak / 8]
    if own.craft_value > own.peak and caution:
        ranges.append(max(out_of_reach, ranges[-1]))
    gains = {each: _at(own.best, each) - caution * _at(enemy.best, each) for each in ranges}
    enough = max(gains.values()) - own.peak / 20
    return max(1, *(distance for distance, gain in gains.items() if gain >= enough))


def _at(values: Sequence[float], distance: int) -> float:
    return values[distance] if distance < len(values) else 0


class Helm:
    """Scores one ship's moves in one phase."""

    def __init__(
        self,
        table: Table,
        piece: Piece,
        handling: Handling,
        enemies: Sequence[Forecast],
        caution: float,
        fleet_range: float,
    ) -> None:
        self._table = table
        self._motion = piece.motion
        self._handling = handling
        self._horizon = _horizon(table)
        own = piece.armament
        self._values = own.values
        self._watched = _most_pressing(piece, enemies)
        quarry = self._watched[0].piece.armament
        # The enemy has other targets too, so only some of its fire will come this way.
        self._caution = caution / math.sqrt(len(self._watched)) if own.peak else 1
        self._stake = own.peak or quarry.peak or 1
        self._scale = max(len(own.best if own.peak else quarry.best), 6)
        wanted = wanted_range(own, quarry, caution)
        # A ship that runs ahead of its fleet is shot at by everything.
        self._wanted = max(wanted, fleet_range - self._scale / 4)
        self._is_content_farther = not own.peak or wanted >= len(own.best)
        self._facing = own.facing(wanted, swing=round(handling.turning * SECTORS / 360))
        self._safe_speed = 2 * handling.acceleration + 4

    def best_move(self) -> Move:
        """Return the move that scores most."""
        return max(self._handling.moves, key=self._score)

    def _score(self, move: Move) -> float:
        position = self._motion.position + self._motion.heading * move.offset
        heading = self._motion.heading * move.rotation
        prospects = self._prospects(position, heading, move.speed)
        danger = edge_danger(self._table, self._handling, position, heading, move.speed)
        return self._exchange(position, heading) + self._stake * (prospects - danger)

    def _exchange(self, position: complex, heading: complex) -> float:
        """Return the value of the fire that the ship would give from here, less what it takes."""
        given = taken = 0.0
        for enemy, soon, _ in self._watched:
            offset = soon - position
            distance = int(abs(offset)) + 1
            own = self._values[math.floor(phase(offset / heading) * _PER_RADIAN) % SECTORS]
            if distance < len(own) and own[distance] > given:
                given = own[distance]
            best = enemy.armament.best
            if self._caution and distance < len(best):
                sector = math.floor(phase(-offset / enemy.motion.heading) * _PER_RADIAN) % SECTORS
                # It may turn, so its best arc counts as much as the one that it now shows.
                taken += enemy.armament.values[sector][distance] + best[distance]
        return given - self._caution * taken / 2

    def _prospects(self, position: complex, heading: complex, speed: int) -> float:
        """Return how well placed the ship would be for the turns to come."""
        _, soon, later = self._watched[0]
        offset = later - position - heading * speed * self._horizon
        too_far_now = abs(soon - position) - self._wanted
        too_far_next = abs(offset) - self._wanted
        if self._is_content_farther:
            too_far_now, too_far_next = min(too_far_now, 0), min(too_far_next, 0)
        error = _RANGE_NOW * abs(too_far_now) + _RANGE_NEXT * abs(too_far_next)
        angle = phase(offset / heading)
        score = _FACING * self._facing[math.floor(angle * _PER_RADIAN) % SECTORS]
        score += _HEADING * math.cos(angle) * max(-1, min(1, 4 * too_far_next / self._scale))
        return score - error / self._scale - _HASTE * max(0, speed - self._safe_speed)


def _most_pressing(piece: Piece, enemies: Sequence[Forecast]) -> list[Forecast]:
    """Return the nearest enemies. A small ship does not distract a large one."""
    position = piece.motion.position

    def remoteness(enemy: Forecast) -> float:
        return float((abs(enemy.soon - position) + 6) / enemy.piece.profile.price**0.2)

    return sorted(enemies, key=remoteness)[:_ENEMIES_WATCHED]


def edge_danger(
    table: Table, handling: Handling, position: complex, heading: complex, speed: int
) -> float:
    """Return the cost of being here, if the ship could not stop or turn before the table ends."""
    turns_to_stop = speed / (2 * handling.acceleration) + 0.5 if handling.acceleration else 4
    turns_to_veer = 60 / handling.turning + 0.5 if handling.turning else 4
    ahead = position + heading * speed * min(turns_to_stop, turns_to_veer)
    size = table.size
    margin = size.imag / 16
    beyond = max(0, margin - ahead.real, ahead.real + margin - size.real)
    beyond += max(0, margin - ahead.imag, ahead.imag + margin - size.imag)
    danger = _EDGE * 4 * beyond / size.imag
    return danger + _OFF_THE_TABLE if not table.holds(position) else danger
