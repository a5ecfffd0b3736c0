"""How a captain moves: it tries each legal move, and scores the position that it leads to.

Every score is a value, as `profiles.py` has them. The weights were found by playing captains
against one another, and by watching their battles.
"""

import math
from cmath import phase
from collections.abc import Sequence
from functools import lru_cache
from math import floor
from typing import NamedTuple

from designer.analysis.gunnery import SECTORS
from designer.combat.moves import Handling, Move
from designer.trials.profiles import Armament
from designer.trials.table import Piece, Table

_ENEMIES_WATCHED = 3
_PER_RADIAN = SECTORS / math.tau

# What each of these is worth, as a share of a ship's best fire in one turn.
_RANGE_NOW = 0.4  # being out by the ship's whole reach, after this move
_RANGE_NEXT = 0.8  # and after the next
_FACING = 0.7  # having every gun bear in the next turn
_HEADING = 0.08  # pointing the way that the ship needs to go
_HASTE = 0.06  # each unit of speed beyond what it can shed in good time
_EDGE = 3.0  # heading off the table by a quarter of its width
_OFF_THE_TABLE = 100.0

_TOO_NEAR = 0.55  # what being too near costs, beside being as much too far
_DREAD = 8.0
_WARINESS = 10.0
_LEEWAY = 0.8
_WEAVING = 0.03
_OVERSHOOT = 0.5
_SAFE_TURNS, _SAFE_SPEED = 1.0, 4.0
_LEAD = 0.25  # of its reach, by which a ship may run ahead of its fleet
_NEARLY_ALL = 0.05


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
    gains = {each: _share(own, each) - caution * _share(enemy, each) for each in ranges}
    enough = max(gains.values()) - _NEARLY_ALL
    return max(1, *(distance for distance, gain in gains.items() if gain >= enough))


def _share(armament: Armament, distance: int) -> float:
    """Return how much of its best fire a ship has at a range.

    Captains compare shares and not amounts. Otherwise each small ship would shun a large one, and
    leave its friends to be beaten.
    """
    is_in_reach = armament.peak and distance < len(armament.best)
    return armament.best[distance] / armament.peak if is_in_reach else 0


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
        self._reach = len(own.best)
        watched = _most_pressing(piece, enemies)
        self._quarry = watched[0]
        quarry = self._quarry.piece.armament
        # What no move could bring into play is not weighed for each.
        farthest = (piece.motion.speed + handling.acceleration) / table.rules.phases + 1
        self._in_reach = []
        for enemy, soon, _ in watched:
            its = enemy.armament
            if abs(soon - piece.motion.position) - farthest < max(self._reach, 1.5 * len(its.best)):
                self._in_reach.append((soon, enemy.motion.heading, its.values, its.best))
        self._stake = own.peak or 1
        self._scale = max(len(own.best if own.peak else quarry.best), 6)
        wanted = wanted_range(own, quarry, caution)
        # The more that a ship outranges its enemy, the more it has to lose by coming too near.
        edge = caution * max(0, _share(own, wanted) - _share(quarry, wanted))
        threat = sum(each.piece.armament.peak for each in watched) or 1
        self._caution = (caution + _WARINESS * edge if own.peak else 1) * self._stake / threat
        self._dread = _TOO_NEAR + _DREAD * edge
        self._leeway = round(_LEEWAY * edge * self._quarry.piece.motion.speed / table.rules.phases)
        # A ship that runs ahead of its fleet is shot at by everything.
        self._wanted = max(wanted, fleet_range - self._scale * _LEAD)
        self._eagerness = (
            1 if own.peak and wanted < self._reach else 0
        )  # to close, if it is too far
        self._facing = own.facing(wanted, swing=round(handling.turning * SECTORS / 360))
        receding = abs(self._quarry.later - piece.motion.position)
        receding -= abs(self._quarry.soon - piece.motion.position)
        self._safe_speed = _SAFE_TURNS * handling.acceleration + _SAFE_SPEED + max(0, receding)

    def best_move(self) -> Move:
        """Return the move that scores most."""
        return max(self._handling.moves, key=self._score)

    def _score(self, move: Move) -> float:
        position = self._motion.position + self._motion.heading * move.offset
        heading = self._motion.heading * move.rotation
        score = self._prospects(position, heading, move.speed)
        score -= _WEAVING * abs(move.rotation - 1)
        score -= edge_danger(self._table, self._handling, position, heading, move)
        return self._stake * score + self._exchange(position, heading)

    def _exchange(self, position: complex, heading: complex) -> float:
        """Return the value of the fire that the ship would give from here, less what it takes."""
        given = taken = 0.0
        for soon, its_heading, its_values, its_best in self._in_reach:
            offset = soon - position
            distance = int(abs(offset)) + 1
            if distance < self._reach:
                value = self._values[floor(phase(offset / heading) * _PER_RADIAN) % SECTORS][
                    distance
                ]
                given = value if value > given else given
            distance = max(1, distance - self._leeway)
            if distance < len(its_best):
                sector = floor(phase(-offset / its_heading) * _PER_RADIAN) % SECTORS
                # It may turn, so its best arc counts as much as the one that it now shows.
                taken += its_values[sector][distance] + its_best[distance]
        return given - self._caution * taken / 2

    def _prospects(self, position: complex, heading: complex, speed: int) -> float:
        """Return how well placed the ship would be for the turns to come."""
        _, soon, later = self._quarry
        offset = later - position - heading * speed * self._horizon
        line = soon - position
        too_far_now = abs(line) - self._wanted
        too_far_next = abs(offset) - self._wanted
        if (offset * line.conjugate()).real < 0:  # it would fly past, and have to come back
            too_far_next = -abs(offset) * _OVERSHOOT - self._wanted
        error = _RANGE_NOW * too_far_now * (self._eagerness if too_far_now > 0 else -self._dread)
        error += (
            _RANGE_NEXT * too_far_next * (self._eagerness if too_far_next > 0 else -self._dread)
        )
        angle = phase(offset / heading)
        score = _FACING * self._facing[floor(angle * _PER_RADIAN) % SECTORS]
        urge = math.tanh(4 * too_far_next / self._scale)
        score += _HEADING * math.cos(angle) * (urge * self._eagerness if urge > 0 else urge)
        if speed > self._safe_speed:
            score -= _HASTE * (speed - self._safe_speed)
        return score - error / self._scale


def _most_pressing(piece: Piece, enemies: Sequence[Forecast]) -> list[Forecast]:
    """Return the nearest enemies. A small ship does not distract a large one."""
    position = piece.motion.position

    def remoteness(enemy: Forecast) -> float:
        return float((abs(enemy.soon - position) + 6) / enemy.piece.profile.price**0.2)

    return sorted(enemies, key=remoteness)[:_ENEMIES_WATCHED]


def edge_danger(
    table: Table, handling: Handling, position: complex, heading: complex, move: Move
) -> float:
    """Return the cost of being here, if the ship could not stop or turn before the table ends."""
    ahead = position + heading * (_room_needed(move.speed, handling[1:]) + move.wait)
    size = table.size
    margin = size.imag / 16
    x, y = ahead.real, ahead.imag
    danger = 0.0
    if not (margin < x < size.real - margin and margin < y < size.imag - margin):
        beyond = max(0, margin - x, x + margin - size.real)
        beyond += max(0, margin - y, y + margin - size.imag)
        danger = _EDGE * 4 * beyond / size.imag
    is_lost = table.rules.has_fatal_edge and not table.holds(position)
    return danger + _OFF_THE_TABLE if is_lost else danger


@lru_cache(maxsize=4096)
def _room_needed(speed: int, agility: tuple[float, float]) -> float:
    """Return how far ahead a ship goes before it can stop, or turn aside."""
    turning, acceleration = agility
    turns_to_stop = speed / (2 * acceleration) + 0.5 if acceleration else 4
    turns_to_veer = 60 / turning + 0.5 if turning else 4
    return speed * min(turns_to_stop, turns_to_veer)
