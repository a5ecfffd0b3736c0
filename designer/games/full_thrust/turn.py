"""What a Full Thrust ship keeps from turn to turn, and how its turn goes."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from designer.arithmetic import Number
from designer.combat.events import Event
from designer.combat.turn_rules import FASTEST, GONE_DIAL, Dial, TurnRules, reload_dial
from designer.dice.roller import Dice
from designer.fleet.damage import Account, Damage
from designer.fleet.ship import Ship
from designer.games.full_thrust import orders, repairs, scoring
from designer.games.full_thrust.events import ShipWounds, TurnEvent
from designer.games.full_thrust.model import (
    BRIDGE,
    POWER_CORE,
    ROLLED,
    Appraised,
    GameRules,
    ShipDesign,
    Vessel,
)
from designer.games.full_thrust.orders import Order, read_order
from designer.games.full_thrust.weapons.armament import armament, craft_groups_left
from designer.rules.systems import Fitted

_POINTS = 12  # of the compass, as on a clock
_VELOCITY = Dial("velocity", "Velocity", high=FASTEST)
_COURSE = Dial("course", "Course", high=_POINTS, start=_POINTS, low=1)
_ROLLED = Dial(ROLLED, "Rolled over", high=1)
_CORE_DUMPED = Dial(repairs.CORE_DUMPED, "Core dumped", high=1)
_GONE = Dial(GONE_DIAL, "Left the battle", high=1)


class FullThrustTurn(TurnRules[ShipDesign, GameRules]):
    """An order turns a ship and changes its velocity. Damage control works as the turn ends."""

    order_example = "P2 +4"
    plays_end_of_turn = True
    mends_after_battle = True

    def dials(self, ship: Vessel) -> list[Dial]:
        dials = [_VELOCITY, _COURSE]
        if ship.rules.can_roll:
            dials.append(_ROLLED)
        if ship.rules.core_explodes_on and ship.lost(POWER_CORE):
            dials.append(_CORE_DUMPED)
        return [*dials, *_weapon_dials(ship.appraisal, ship.loadout), _GONE]

    def outlives_ship(self, ship: Vessel, weapon: str) -> bool:
        return weapon in armament(ship) and bool(armament(ship)[weapon].craft_boxes)

    def is_simultaneous(self, ship: Vessel) -> bool:
        return ship.rules.simultaneous

    def points_lost(self, ship: Vessel, dials: Mapping[str, int]) -> Number:
        return scoring.points_lost(ship, is_gone=self.has_left(dials))

    def blocked_by(self, ship: Vessel, weapon: str, has_fired: bool) -> str:
        if ship.lost(BRIDGE) and weapon not in craft_groups_left(ship):
            return "cannot fire while the bridge is out"
        return super().blocked_by(ship, weapon, has_fired)

    def order_fault(
        self, ship: Vessel, order: str, dials: Mapping[str, int], last_order: str
    ) -> str:
        written = read_order(order)
        if written is None:
            fault = f"That is not an order such as {self.order_example}"
        elif ship.lost(BRIDGE):
            fault = "Its bridge is out"
        else:
            thrust = 0 if dials.get(_CORE_DUMPED.key) else ship.status.figures["thrust"]
            last = read_order(last_order) or Order()
            fault = orders.order_fault(ship, written, dials[_VELOCITY.key], thrust, last)
        return f"{fault}, so it will hold its course and speed." if fault else ""

    def move(self, dials: Mapping[str, int], order: str) -> Mapping[str, int]:
        written = read_order(order) or Order()
        moved = dict(dials)
        moved[_COURSE.key] = (dials[_COURSE.key] + sum(written.turns) - 1) % _POINTS + 1
        moved[_VELOCITY.key] = _VELOCITY.clamp(written.velocity_after(dials[_VELOCITY.key]))
        if written.rolls and ROLLED in dials:
            moved[ROLLED] = 1 - dials[ROLLED]
        return moved

    def describe_reading(self, dial: str, value: int) -> str:
        if dial == ROLLED:
            return "swapped side arcs" if value else "its usual side arcs"
        return super().describe_reading(dial, value)

    def reminders(self, ship: Vessel, dials: Mapping[str, int]) -> Iterator[Event]:
        core_systems_out = list(filter(ship.lost, ship.rules.core_systems))
        if core_systems_out:
            rule = str(ship.rules.reference.get("Core systems", "")).rstrip(".")
            yield TurnEvent.CORE_SYSTEMS_OUT(systems=core_systems_out, rule=rule)

    def repairable(self, ship: Vessel) -> list[str]:
        return repairs.repairable(ship)

    def end_turn(self, wounds: ShipWounds, parties: Mapping[str, int], dice: Dice) -> None:
        repairs.end_turn(wounds, parties, dice)

    def mendable_in_battle(self, ship: Vessel) -> Mapping[Account, Collection[int]]:
        return repairs.mendable_in_battle(ship)

    def after_battle(self, ship: Vessel) -> Damage:
        return repairs.after_battle(ship)


@lru_cache(maxsize=512)
def _weapon_dials(design: Appraised, loadout: tuple[Fitted, ...]) -> list[Dial]:
    dials = []
    for key, weapon in armament(Ship(design, loadout)).items():
        turns = weapon.endurance
        if weapon.craft_boxes and turns:
            dials.append(Dial(weapon.endurance_dial, "Endurance", turns, turns, weapon=key))
        reload = max((way.fire.reload for way in weapon.profiles), default=0)
        if reload:
            dials.append(reload_dial(key, reload))
    return dials
