"""How ships move on a table, in terms that suit every game.

A position or a direction is a complex number: x is to the right and y is down, so a positive angle
is clockwise. A `Move` is in its ship's own frame, where 1 is dead ahead and 1j is to starboard.
"""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

HEXSIDE = 60  # degrees


class Motion(NamedTuple):
    """Where a ship is, and how it is moving."""

    position: complex
    heading: complex  # of length 1
    speed: int  # in a whole turn
    wait: int = 0  # what must pass before it may turn again, in its game's own measure
    thrust: int = 0  # that its last move used, in a game where weapons get what is left

    def after(self, move: "Move") -> "Motion":
        """Return it once the ship has made a move."""
        position = self.position + self.heading * move.offset
        return Motion(position, self.heading * move.rotation, move.speed, move.wait, move.thrust)


class Move(NamedTuple):
    """One way that a ship can move."""

    offset: complex
    rotation: complex
    speed: int
    wait: int = 0
    via: complex = 0  # where its path bends
    thrust: int = 0


class Handling(NamedTuple):
    """The moves that a ship can make now, and what it can do in a whole turn."""

    moves: Sequence[Move]  # the first holds its course, and its speed if it can
    turning: float  # in degrees
    acceleration: float
    fastest_turn: float = math.inf  # the speed above which it cannot turn at all


def direction(degrees: float) -> complex:
    """Return the direction that is so many degrees clockwise of 1."""
    return cmath.rect(1, math.radians(degrees))


def bearing(offset: complex, heading: complex) -> float:
    """Return the degrees, clockwise from a ship's bow, at which something lies."""
    return math.degrees(cmath.phase(offset * heading.conjugate())) % 360


def hex_distance(offset: complex) -> int:
    """Return the hexes between two centres, on a map where 1 crosses a hexside."""
    rows = offset.imag / math.sin(math.radians(HEXSIDE))
    columns = offset.real - rows / 2
    return round((abs(columns) + abs(rows) + abs(columns + rows)) / 2)


def nearest_hex(position: complex) -> complex:
    """Return the centre of a hex that is at or beside a position."""
    rows = round(position.imag / math.sin(math.radians(HEXSIDE)))
    columns = round(position.real - rows / 2)
    return columns + rows * direction(HEXSIDE)


def bent_move(first: float, turn: float, second: float, speed: int, wait: int = 0) -> Move:
    """Return the move that goes ahead, turns by some degrees, and goes on."""
    rotation = direction(turn)
    return Move(first + second * rotation, rotation, speed, wait, via=first)


def speeds_to_try(speed: int, slowest: int, fastest: int) -> list[int]:
    """Return a few speeds that span a range. The one that is nearest the present is first."""
    steady = min(max(speed, slowest), fastest)
    between = (steady + fastest + 1) // 2, (steady + slowest) // 2
    return list(dict.fromkeys((steady, fastest, slowest, *between)))


@lru_cache(maxsize=4096)
def plain_handling(speed: int, top_speed: int, acceleration: int, turning: int) -> Handling:
    """Return the moves of a ship that picks a speed, and turns half way through its move."""
    fastest = min(top_speed, speed + acceleration)
    slowest = min(max(0, speed - acceleration), fastest)
    turns = dict.fromkeys(turning * share for share in (0, -0.5, 0.5, -1, 1))
    moves = []
    for new_speed in speeds_to_try(speed, slowest, fastest):
        half = new_speed / 2
        for turn in turns if new_speed else (0,):  # it needs way on to steer
            moves.append(bent_move(half, turn, half, new_speed))
    return Handling(moves, turning, acceleration)
