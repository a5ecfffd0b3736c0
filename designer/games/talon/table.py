"""Talon on the map, as a trial asks for it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from designer.combat.moves import HEXSIDE, Handling, Motion, Move, bent_move
from designer.combat.table_rules import TableRules
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice
from designer.games.talon.model import CurveRow, GameRules, ShipDesign, Vessel
from designer.games.talon.turn import (
    CURVE,
    TalonTurn,
    power_curve,
    repairable_criticals,
    starting_row,
)

_HELM_DOWN = "helm-down"
_POWER_LOSS = "power-loss"
_FIGHTING_SPEED = 3  # at which a ship can come round before the fight has moved on
_SLOWEST = 2  # the least speed to which a ship slows, to charge its weapons


class TalonTable(TableRules[ShipDesign, GameRules]):
    """A round has six impulses. In each a ship may gain a point of power, and may move a hex."""

    phases = 6
    has_hexes = True
    has_upkeep = True
    turn_name = "round"

    def assumptions(self, ships: Sequence[Vessel]) -> list[str]:
        return [
            "Ships move and gain power by impulses, but both sides move at once and then take "
            "turns to fire. All power goes to weapons, and a ship slows while it has any to "
            "charge. Missiles strike as they are launched."
        ]

    def starting_speed(self, ship: Vessel, pace: float) -> int:
        return _row(ship, {}).speed

    def handling(
        self, ship: Vessel, dials: Mapping[str, int], motion: Motion, phase: int
    ) -> Handling:
        _, speed, radius = _row(ship, dials)
        is_due = _acts_in(ship, speed, phase)
        return _handling(speed, radius, motion.wait, is_due, not ship.lost(_HELM_DOWN))

    def upkeep(
        self, wounds: Wounds[ShipDesign, GameRules], phase: int, dice: Dice
    ) -> Mapping[str, int]:
        ship = wounds.before
        _roll_for_repairs(wounds, dice)
        changes = {}
        wants_power = bool(_boxes_to_charge(ship, wounds.dials))
        if phase == 0:
            changes[CURVE] = _next_row(ship, wounds.dials, wants_power)
        power = _row(ship, {**wounds.dials, **changes}).power
        if wants_power and _acts_in(ship, power, phase) and not ship.lost(_POWER_LOSS):
            lacking = _boxes_to_charge(ship, wounds.dials)
            nearest_full = min(lacking, key=lacking.__getitem__)
            changes[nearest_full] = wounds.dials[nearest_full] + 1
        return changes


def _row(ship: Vessel, dials: Mapping[str, int]) -> CurveRow:
    return power_curve(ship)[dials.get(CURVE, starting_row(ship))]


def _acts_in(ship: Vessel, amount: int, phase: int) -> bool:
    impulses = list(ship.rules.impulses.values())
    return min(amount, len(impulses)) in impulses[phase % len(impulses)]


@lru_cache(maxsize=1024)
def _handling(speed: int, radius: int, wait: int, is_due: bool, has_helm: bool) -> Handling:
    """`wait` is the hexes to a ship's turn marker."""
    moves = [Move(1, 1, speed, max(0, wait - 1)) if is_due else Move(0, 1, speed, wait)]
    if is_due and has_helm and not wait:
        moves += [bent_move(0, side * HEXSIDE, 1, speed, wait=radius) for side in (-1, 1)]
    return Handling(moves, turning=HEXSIDE * speed / (radius + 1), acceleration=0)


def _boxes_to_charge(ship: Vessel, dials: Mapping[str, int]) -> dict[str, int]:
    """Return the empty boxes of each bar that only power can fill, by its dial."""
    bars = [dial for dial in TalonTurn().dials(ship) if dial.weapon and not dial.gain]
    lacking = {bar.key: bar.high - dials.get(bar.key, bar.start) for bar in bars}
    return {key: boxes for key, boxes in lacking.items() if boxes > 0}


def _next_row(ship: Vessel, dials: Mapping[str, int], wants_power: bool) -> int:
    """Return the row of the curve for a new round, which is the last or one beside it."""
    curve = power_curve(ship)
    present = dials.get(CURVE, starting_row(ship))

    def merit(index: int) -> tuple[int, int]:
        power, speed, _ = curve[index]
        if wants_power and speed >= _SLOWEST:
            return min(power, 0), power
        return min(power, 0), -abs(speed - _FIGHTING_SPEED)

    return max(range(max(0, present - 1), min(len(curve), present + 2)), key=merit)


def _roll_for_repairs(wounds: Wounds[ShipDesign, GameRules], dice: Dice) -> None:
    for name in repairable_criticals(wounds.before):
        if dice.roll(f"the repair of {name}") >= wounds.before.rules.mends_on:
            wounds.damage = wounds.damage.with_marks("out", name, ())
