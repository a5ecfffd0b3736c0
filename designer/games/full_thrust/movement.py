"""Cinematic movement: the orders that a ship could be given, and where each would take it."""

from collections.abc import Iterator
from functools import lru_cache

from designer.combat.moves import Handling, Move, direction, speeds_to_try
from designer.fleet.ship import Ship
from designer.games.full_thrust.model import Appraised, Vessel
from designer.games.full_thrust.orders import Order, order_fault
from designer.games.full_thrust.status import thrust_table

_POINT = 30  # degrees
_MOST_POINTS = 6  # that are worth turning by
_FINE_POINTS = 3  # beyond which only every other turn is tried
_TURNED = Order(turns=(1,))


def thrust_of(ship: Vessel) -> int:
    """Return the thrust that a ship can use."""
    if "power" in ship.status.figures:
        budget = ship.status.figures["power"] * ship.rules.on_table.power_for_thrust // 100
        return max((thrust for thrust, cost in _costs(ship) if cost <= max(budget, 1)), default=0)
    return int(ship.status.figures["thrust"])


def power_for(ship: Vessel, thrust: int) -> int:
    """Return the power that a living ship spends on so much thrust."""
    return min((cost for most, cost in _costs(ship) if most >= thrust > 0), default=0)


def _costs(ship: Vessel) -> Iterator[tuple[int, int]]:
    """Yield each thrust that a living ship's drive can still give, with its power."""
    for thrust, usual, damaged in () if ship.finished("drive") else _thrust_table(ship.appraisal):
        cost = damaged if ship.damage.on("drive") else usual
        if cost is not None:
            yield thrust, cost


@lru_cache(maxsize=256)
def _thrust_table(design: Appraised) -> list[tuple[int, int, int | None]]:
    return thrust_table(Ship(design))


@lru_cache(maxsize=8192)
def handling(design: Appraised, thrust: int, velocity: int, has_turned: bool) -> Handling:
    """Return the moves of the legal orders. Between the extremes of speed, only a few are tried."""
    ship: Vessel = Ship(design)
    last = _TURNED if has_turned else Order()
    orders = list(_orders(thrust, velocity))
    legal = [each for each in orders if not order_fault(ship, each, velocity, thrust, last)]
    ever_legal = [each for each in orders if not order_fault(ship, each, velocity, thrust, Order())]
    turning = _POINT * max(order.turning for order in ever_legal)
    return Handling([_move(order, velocity) for order in legal], turning, thrust)


def _orders(thrust: int, velocity: int) -> Iterator[Order]:
    for points in sorted(range(-_MOST_POINTS, _MOST_POINTS + 1), key=abs):
        spare = thrust - abs(points)
        if spare < 0:
            return
        if abs(points) > _FINE_POINTS and points % 2:
            continue
        speeds = speeds_to_try(velocity, max(0, velocity - spare), velocity + spare)
        for speed in speeds[:3] if points else speeds:
            yield Order(turns=(points,) if points else (), burn=speed - velocity)


def _move(order: Order, velocity: int) -> Move:
    """Half the turn, half the distance, and then the rest of each. Both halves round down."""
    points = sum(order.turns)
    speed = order.velocity_after(velocity)
    via = speed // 2 * direction(_POINT * int(points / 2))
    rotation = direction(_POINT * points)
    offset = via + (speed - speed // 2) * rotation
    return Move(offset, rotation, speed, wait=int(bool(points)), via=via, thrust=order.thrust)
