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
from designer.trials.pieces import Piece
from designer.trials.profiles import Armament
from designer.trials.table import Table

_ENEMIES_WATCHED = 3
_LEAST_SCALE = 6  # the distance against which errors of range are weighed
_PULL_OF_PRICE = 0.2  # the power of its price by which an enemy seems nearer
_PER_RADIAN = SECTORS / math.tau

# What each of these is worth, as a share of a ship's best fire in one turn.
_RANGE_NOW = 0.4  # being too far by the ship's whole reach, after this move
_RANGE_NEXT = 0.7  # and after the next
_FACING = 0.85  # having every gun bear in the next turn
_HEADING = 0.07  # pointing the way that the ship needs to go
_WEAVING = 0.03  # turning by 60 degrees for no other reason
_IDLING = 0.3  # stopping out of range, in a ship that could lunge
_HASTE = 0.055  # each unit of speed beyond what it can shed in good time
_EDGE = 2.8  # heading off the table by a quarter of its width
_OFF_THE_TABLE = 100.0
_NEARLY_ALL = 0.05  # that it will give up, to fight from farther off

_TOO_NEAR = 0.45  # what being too near costs, beside being as much too far
_OVERSHOOT = 0.55  # the share of the distance past an enemy that counts as being too near
_SPARE_SPEED = 4.5  # that is safe, beyond what a ship can shed in one turn
_PASSING = 0.6  # of its reach: any faster, and it may pass an enemy between two chances to fire
_AHEAD = math.radians(50)  # from the bow
_LEAD = 0.28  # of its reach, by which a ship may run ahead of its fleet
_DODGING = 0.5  # the chance that a ship which markers could reach tries to be somewhere else

# A ship that outranges its enemy has an `advantage` of up to 1. It raises each of these by:
_DREAD = 7.0  # the cost of being too near
_WARINESS = 8.0  # its caution
_LEEWAY = 0.7  # the share of the enemy's speed by which it may be nearer than expected


class Forecast(NamedTuple):
    """Where a ship will be if it holds its course and speed."""

    piece: Piece
    soon: complex  # after this phase
    later: complex  # and some time after that


def forecasts(table: Table, side: int) -> list[Forecast]:
    """Return where each of a side's ships is expected."""
    expected = []
    for piece in table.alive(side):
        position, heading, speed, *_ = piece.motion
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
        watched = _most_pressing(piece, enemies)
        quarry = watched[0].piece.armament
        wanted = wanted_range(own, quarry, caution)
        self._quarry = watched[0] = _meeting_half_way(table, piece, watched[0], wanted)
        advantage = caution * max(0, _share(own, wanted) - _share(quarry, wanted))

        # For the exchange of fire
        self._values = own.values
        self._reach = len(own.best)
        self._stake = own.peak or 1
        threat = sum(each.piece.armament.peak for each in watched) or 1
        self._caution = (caution + _WARINESS * advantage if own.peak else 1) * self._stake / threat
        its_move = self._quarry.piece.motion.speed / table.rules.phases
        self._leeway = round(_LEEWAY * advantage * its_move)
        self._in_reach = self._within_reach(watched)
        self._lock_on, self._bait = _marker_threat(table, piece, watched)

        # For the prospects
        self._scale = max(len(own.best if own.peak else quarry.best), _LEAST_SCALE)
        # A ship that runs ahead of its fleet is shot at by everything.
        self._wanted = max(wanted, fleet_range - self._scale * _LEAD)
        wants_to_close = own.peak and wanted < self._reach
        self._cost_of_far = 1 if wants_to_close else 0
        self._cost_of_near = _TOO_NEAR + _DREAD * advantage
        self._facing = own.facing(wanted, swing=round(handling.turning * SECTORS / 360))
        is_agile = table.rules.phases == 1 and handling.acceleration >= _PASSING * self._reach
        self._brakes = handling.acceleration if is_agile and wants_to_close else 0
        self._safe_speed = self._top_safe_speed(bool(wants_to_close))

    def _top_safe_speed(self, wants_to_close: bool) -> float:
        """Return the speed beyond which the ship would lose control of the range."""
        position, heading, *_ = self._motion
        _, soon, later = self._quarry
        speed = self._handling.acceleration + _SPARE_SPEED
        if wants_to_close and self._table.rules.phases == 1:
            speed = min(speed, _PASSING * self._reach)
        is_ahead = abs(phase((soon - position) / heading)) < _AHEAD
        if is_ahead:  # it may match the speed of an enemy that runs
            speed += max(0, abs(later - position) - abs(soon - position))
        elif wants_to_close and abs(soon - position) > self._wanted:
            speed /= 2  # to come round, or two ships would circle each other for ever
        return min(speed, self._handling.fastest_turn)

    def _within_reach(self, enemies: Sequence[Forecast]) -> list[tuple[complex, complex, Armament]]:
        """Return the place, heading and weapons of each enemy that a move could bring into play."""
        farthest = (self._motion.speed + self._handling.acceleration) / self._table.rules.phases
        found = []
        for enemy, soon, _ in enemies:
            reach = max(self._reach, len(enemy.armament.best) + self._leeway)
            if abs(soon - self._motion.position) - farthest <= reach:
                found.append((soon, enemy.motion.heading, enemy.armament))
        return found

    def best_move(self) -> Move:
        """Return the move that scores most."""
        return max(self._handling.moves, key=self._score)

    def _score(self, move: Move) -> float:
        position = self._motion.position + self._motion.heading * move.offset
        heading = self._motion.heading * move.rotation
        shares = self._prospects(position, heading, move.speed)
        shares -= _WEAVING * abs(move.rotation - 1)
        shares -= edge_danger(self._table, self._handling, position, heading, move)
        score = self._stake * shares + self._exchange(position, heading)
        has_dodged = self._bait and abs(move.offset - self._motion.speed) > self._lock_on
        return score + self._bait if has_dodged else score

    def _exchange(self, position: complex, heading: complex) -> float:
        """Return the value of the fire that the ship would give from here, less what it takes."""
        given = taken = 0.0
        for soon, its_heading, its_weapons in self._in_reach:
            offset = soon - position
            distance = int(abs(offset)) + 1
            if distance < self._reach:
                sector = floor(phase(offset / heading) * _PER_RADIAN) % SECTORS
                given = max(given, self._values[sector][distance])
            distance = max(1, distance - self._leeway)
            if distance < len(its_weapons.best):
                sector = floor(phase(-offset / its_heading) * _PER_RADIAN) % SECTORS
                # It may turn, so its best arc counts as much as the one that it now shows.
                taken += its_weapons.values[sector][distance] + its_weapons.best[distance]
        return given - self._caution * taken / 2

    def _prospects(self, position: complex, heading: complex, speed: int) -> float:
        """Return how well placed the ship would be for the turns to come."""
        _, soon, later = self._quarry
        line_now = soon - position
        line_next = later - position - heading * speed * self._horizon
        if self._brakes and (line_next * line_now.conjugate()).real < 0:
            # It can stop short. Without this, two such ships would each wait for the other.
            line_next = later - position - heading * max(0, speed - self._brakes)
        too_far_now = abs(line_now) - self._wanted
        too_far_next = abs(line_next) - self._wanted
        if (line_next * line_now.conjugate()).real < 0:  # it would fly past, and have to come back
            too_far_next = -abs(line_next) * _OVERSHOOT - self._wanted
        cost_now = self._cost_of_far if too_far_now > 0 else -self._cost_of_near
        cost_next = self._cost_of_far if too_far_next > 0 else -self._cost_of_near
        error = _RANGE_NOW * too_far_now * cost_now + _RANGE_NEXT * too_far_next * cost_next
        angle = phase(line_next / heading)
        score = _FACING * self._facing[floor(angle * _PER_RADIAN) % SECTORS]
        if cost_next:
            score += _HEADING * math.cos(angle) * math.tanh(4 * too_far_next / self._scale)
        if self._brakes and not speed and abs(line_now) > self._reach:
            score -= _IDLING
        if speed > self._safe_speed:
            score -= _HASTE * (speed - self._safe_speed)
        return score - error / self._scale


def _meeting_half_way(table: Table, piece: Piece, enemy: Forecast, wanted: int) -> Forecast:
    """Return a better forecast of an enemy that is coming on, and could lunge into range.

    If each ship took the other to hold its speed, both would lunge the whole way, and pass.
    """
    position, heading, speed, *_ = enemy.piece.motion
    line = piece.motion.position - position
    half_way = (abs(line) - wanted) / 2
    if table.rules.phases > 1 or half_way <= speed or abs(phase(line / heading)) > _AHEAD:
        return enemy
    dials = table.state(enemy.piece).dials
    lunge = table.rules.handling(enemy.piece.ship, dials, enemy.piece.motion, 0).acceleration
    if half_way > speed + lunge or lunge < _PASSING * len(enemy.piece.armament.best):
        return enemy
    soon = position + heading * half_way
    return enemy._replace(soon=soon, later=soon + enemy.later - enemy.soon)


def _marker_threat(table: Table, piece: Piece, enemies: Sequence[Forecast]) -> tuple[int, float]:
    """Return how far a ship must stray from its course to dodge markers, and what that is worth.

    It does not know where they are, and a ship that always dodged would be as easy to foresee.
    """
    lock_on, value = 0, 0.0
    for enemy, _, _ in enemies:
        distance = abs(enemy.motion.position - piece.motion.position) - piece.motion.speed
        for launcher in enemy.armament.markers:
            if distance <= launcher.reach:
                lock_on = max(lock_on, launcher.role.lock_on)
                value += enemy.profile.damage(launcher, piece.profile)[0] * piece.priority
    return (lock_on, value / len(enemies)) if value and table.chance.random() < _DODGING else (0, 0)


def _most_pressing(piece: Piece, enemies: Sequence[Forecast]) -> list[Forecast]:
    """Return the nearest enemies. A small ship does not distract a large one."""
    position = piece.motion.position

    def remoteness(enemy: Forecast) -> float:
        pull = enemy.piece.profile.price**_PULL_OF_PRICE
        return float((abs(enemy.soon - position) + _LEAST_SCALE) / pull)

    return sorted(enemies, key=remoteness)[:_ENEMIES_WATCHED]


def edge_danger(
    table: Table, handling: Handling, position: complex, heading: complex, move: Move
) -> float:
    """Return the cost of being here, if the ship could not stop or turn before the table ends."""
    room = _room_needed(move.speed, handling.turning, handling.acceleration) + move.wait
    ahead = position + heading * room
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
def _room_needed(speed: int, turning: float, acceleration: float) -> float:
    """Return how far ahead a ship goes before it can stop, or turn aside."""
    turns_to_stop = speed / (2 * acceleration) + 0.5 if acceleration else 4
    turns_to_veer = 60 / turning + 0.5 if turning else 4
    return speed * min(turns_to_stop, turns_to_veer)
