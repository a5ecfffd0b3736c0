"""What a Talon ship keeps from round to round: its row of the curve, its charges and batteries."""

from collections.abc import Collection, Iterator, Mapping

from designer.combat.events import Event, EventCode
from designer.combat.turn_rules import Dial, TurnRules
from designer.fleet.damage import Account, Damage
from designer.games.talon.model import CurveRow, GameRules, ShipDesign, Vessel, rule_of

CURVE = "curve"  # the dial of a ship's row of its power curve


class _Event(EventCode):
    REPAIR_ROLL_DUE = "yours", "roll a die for {name}, and on a {needed} clear its box"
    NO_POWER = (
        "yours",
        "its power is below zero, which destroys it unless it can change its row of the curve",
    )


class TalonTurn(TurnRules[ShipDesign, GameRules]):
    """A weapon group may fire whenever its bars are full."""

    mends_after_battle = True

    def dials(self, ship: Vessel) -> Iterator[Dial]:
        yield _curve_dial(ship)
        for key, spec, _ in ship.appraisal.systems:
            rule = rule_of(spec)
            if ship.lost(key):
                continue
            if spec.arcs:
                if rule.red:
                    yield _charge_dial(key, "red", size=rule.red, gain=1)
                if rule.yellow:
                    yield _charge_dial(key, "yellow", size=rule.yellow * spec.size, gain=0)
            elif spec.kind == "battery":
                title = f"AP in {key.replace('#', ' ')}"
                yield Dial(f"{key} stored", title, high=1, boxes=(f"{key}-1",))

    def blocked_by(self, ship: Vessel, weapon: str, has_fired: bool) -> str:
        return ""

    def reminders(self, ship: Vessel, dials: Mapping[str, int]) -> Iterator[Event]:
        for name in repairable_criticals(ship):
            yield _Event.REPAIR_ROLL_DUE(name=name, needed=ship.rules.mends_on)
        if power_curve(ship)[dials[CURVE]].power < 0:
            yield _Event.NO_POWER()

    def mendable_in_battle(self, ship: Vessel) -> Mapping[Account, Collection[int]]:
        names = repairable_criticals(ship)
        return {Account("out", name): ship.damage.marks("out", name) for name in names}

    def after_battle(self, ship: Vessel) -> Damage:
        """Only hull, lost weapons and permanent criticals outlast a battle."""
        criticals = ship.rules.criticals.rows
        lasting = [Account("track", "hull")]
        for name in ship.damage.out:
            if name not in criticals or criticals[name].lasts == "permanent":
                lasting.append(Account("out", name))
        return ship.damage.with_only(lasting)


def repairable_criticals(ship: Vessel) -> list[str]:
    """Return the criticals in force that a die can end."""
    criticals = ship.rules.criticals.rows
    names = dict.fromkeys(ship.damage.out)
    return [name for name in names if name in criticals and criticals[name].lasts == "repairable"]


def power_curve(ship: Vessel) -> list[CurveRow]:
    """Return the power curve, with the penalties of the ship's damage."""
    figures = ship.status.figures
    return [
        CurveRow(power - figures["power_penalty"], speed, turn + figures["turn_penalty"])
        for power, speed, turn in ship.design.curve
    ]


def starting_row(ship: Vessel) -> int:
    """Return the index of the row of its curve on which a ship begins a battle."""
    speeds = [row.speed for row in ship.design.curve]
    return speeds.index(ship.design.start_speed) if ship.design.start_speed in speeds else 0


def _curve_dial(ship: Vessel) -> Dial:
    rows = power_curve(ship)
    start = starting_row(ship)
    labels = tuple(f"Power {power}, speed {speed}, turn {turn}" for power, speed, turn in rows)
    return Dial(CURVE, "Power curve", high=len(rows) - 1, start=start, labels=labels)


def _charge_dial(weapon: str, colour: str, size: int, gain: int) -> Dial:
    return Dial(
        key=f"{weapon} {colour}",
        title=f"{colour.capitalize()} charge",
        high=size,
        start=size,
        gain=gain,
        boxes=tuple(f"{weapon}-{colour}-{n}" for n in range(1, size + 1)),
        weapon=weapon,
        use="full",
    )
