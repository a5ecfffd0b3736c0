"""What a Full Thrust ship keeps from turn to turn, and its movement orders."""

import re
from collections.abc import Iterator, Mapping

from designer.combat.events import Event
from designer.combat.turn_rules import FASTEST, Dial, TurnRules
from designer.dice.roller import Dice
from designer.fleet.damage import Damage
from designer.games.full_thrust import repairs
from designer.games.full_thrust.events import ShipWounds, TurnEvent
from designer.games.full_thrust.model import (
    BRIDGE,
    GameRules,
    ShipDesign,
    Vessel,
)
from designer.games.full_thrust.weapons.armament import armament, craft_groups_left

_POINTS = 12  # of the compass, as on a clock
_VELOCITY = Dial("velocity", "Velocity", high=FASTEST)
_COURSE = Dial("course", "Course", high=_POINTS, start=_POINTS, low=1)
_TURN = re.compile(r"\b([PS]) ?(\d{1,3})", re.IGNORECASE)
_BURN = re.compile(r"([+\-−]) ?(\d{1,3})")
_LETTER = re.compile(r"[^\W\d]")


class FullThrustTurn(TurnRules[ShipDesign, GameRules]):
    """An order turns a ship and changes its velocity. Damage control works as the turn ends."""

    order_example = "P2 +4"
    plays_end_of_turn = True
    mends_after_battle = True

    def dials(self, ship: Vessel) -> list[Dial]:
        dials = [_VELOCITY, _COURSE]
        for key, group in armament(ship).items():
            if group.craft_boxes and group.endurance:
                turns = group.endurance
                dials.append(Dial(f"{key} endurance", "Endurance", turns, start=turns, weapon=key))
        return dials

    def blocked_by(self, ship: Vessel, weapon: str, has_fired: bool) -> str:
        if ship.lost(BRIDGE) and weapon not in craft_groups_left(ship):
            return "cannot fire while the bridge is out"
        return super().blocked_by(ship, weapon, has_fired)

    def order_fault(self, ship: Vessel, order: str) -> str:
        fault = _order_fault(ship, order)
        return f"{fault}, so it will hold its course and speed." if fault else ""

    def move(self, dials: Mapping[str, int], order: str) -> Mapping[str, int]:
        turn, burn = _read_order(order)
        course = (dials["course"] + turn - 1) % _POINTS + 1
        return {**dials, "velocity": max(0, dials["velocity"] + burn), "course": course}

    def reminders(self, ship: Vessel, dials: Mapping[str, int]) -> Iterator[Event]:
        core_systems_out = list(filter(ship.lost, ship.rules.core_systems))
        if core_systems_out:
            rule = str(ship.rules.reference.get("Core systems", "")).rstrip(".")
            yield TurnEvent.CORE_SYSTEMS_OUT(systems=core_systems_out, rule=rule)

    def repairable(self, ship: Vessel) -> list[str]:
        return repairs.repairable(ship)

    def end_turn(self, wounds: ShipWounds, parties: Mapping[str, int], dice: Dice) -> None:
        repairs.end_turn(wounds, parties, dice)

    def after_battle(self, ship: Vessel) -> Damage:
        return repairs.after_battle(ship)


def _read_order(order: str) -> tuple[int, int]:
    """Return the points to starboard and the change of velocity in an order such as `P2 +4`."""
    turn = 0
    for side, points in _TURN.findall(order):
        turn += int(points) if side.upper() == "S" else -int(points)
    burn = 0
    for sign, amount in _BURN.findall(order):
        burn += int(amount) if sign == "+" else -int(amount)
    return turn, burn


def _order_fault(ship: Vessel, order: str) -> str:
    if _LETTER.search(_TURN.sub("", order)):
        return "That is not an order such as P2 +4"
    if ship.lost(BRIDGE):
        return "Its bridge is out"
    if "power" in ship.status.figures:  # a living ship buys its thrust afresh each turn
        return ""
    turn, burn = map(abs, _read_order(order))
    thrust = ship.status.figures["thrust"]
    if turn + burn > thrust:
        return f"That takes {turn + burn} thrust, and it has {thrust}"
    if ship.design.advanced_drive or ship.rules.drive != "standard":
        return ""
    most = ship.rules.patterns.turning.whole({"thrust": thrust}, 0)
    return f"It can turn by {most} at most" if turn > most else ""
