"""Movement orders, as the books write them: `8P2+2: 10`."""

import re
from typing import NamedTuple

from designer.games.full_thrust.model import Vessel

_NUMBER = r"\d{1,3}"
_PART = rf"[PS]\s*{_NUMBER}|[+\-−–]\s*{_NUMBER}|roll"
_ORDER = re.compile(
    rf"\s*(?P<start>{_NUMBER})?(?P<parts>(?:[\s,]*(?:{_PART}))*)\s*(?:[:=]\s*(?P<end>{_NUMBER})\s*)?",
    re.IGNORECASE,
)


class Order(NamedTuple):
    """What a ship is to do in one turn."""

    turns: tuple[int, ...] = ()  # in points to starboard, in the order that they are made
    burn: int = 0  # the change of velocity
    rolls: bool = False
    start: int | None = None  # the velocities before and after, if they are written
    end: int | None = None

    @property
    def turning(self) -> int:
        """The thrust that it spends on turning. Opposite turns are both paid for."""
        return sum(map(abs, self.turns)) + self.rolls

    @property
    def thrust(self) -> int:
        """All the thrust that it spends."""
        return self.turning + abs(self.burn)

    def velocity_after(self, velocity: int) -> int:
        """Return the new velocity. A velocity that the order starts from replaces the dial's."""
        return (velocity if self.start is None else self.start) + self.burn


def read_order(text: str) -> Order | None:
    """Return the order that a player has written, or None if it is not one."""
    match = _ORDER.fullmatch(text)
    if not match:
        return None
    turns = []
    burn = 0
    rolls = False
    for part in re.findall(_PART, match["parts"].upper(), re.IGNORECASE):
        if part == "ROLL":
            rolls = True
        elif part[0] in "PS":
            turns.append(int(part[1:]) * (1 if part[0] == "S" else -1))
        else:
            burn += int(part[1:]) * (1 if part[0] == "+" else -1)
    start, end = (int(number) if number else None for number in match.group("start", "end"))
    return Order(tuple(turns), burn, rolls, start, end)


def order_fault(ship: Vessel, order: Order, velocity: int, thrust: int, last: Order) -> str:
    """Return why a ship that has this velocity and thrust cannot obey, or nothing if it can."""
    new_velocity = order.velocity_after(velocity)
    if order.rolls and not ship.rules.can_roll:
        return "These rules have no order to roll"
    if new_velocity < 0:
        return "That would take its velocity below 0"
    if order.end not in (None, new_velocity):
        return f"That ends at velocity {new_velocity}, not {order.end}"
    if "power" in ship.status.figures:  # a living ship buys its thrust afresh each turn
        return ""
    if order.thrust > thrust:
        return f"That takes {order.thrust} thrust, and it has {thrust}"
    if ship.design.advanced_drive or ship.rules.drive != "standard":
        return ""
    most = ship.rules.patterns.turning.whole({"thrust": thrust}, 0)
    if order.turning > most:
        return f"It can turn by {most} at most"
    if thrust <= ship.rules.sluggish_thrust and order.turning and last.turning:
        return f"With thrust {thrust} it cannot turn in two turns running"
    return ""
