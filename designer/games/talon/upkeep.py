"""What a Talon ship keeps from round to round: its row of the curve, its charges and batteries."""

from collections.abc import Iterator, Mapping

from designer.games.talon.model import CurveRow, GameRules, ShipDesign, Vessel, rule_of
from designer.games.upkeep import Dial, Upkeep


def _curve(ship: Vessel) -> list[CurveRow]:
    """The power curve, less what damage takes from it."""
    less, more = ship.status.figures["power_penalty"], ship.status.figures["turn_penalty"]
    return [CurveRow(power - less, speed, turn + more) for power, speed, turn in ship.design.curve]


def _dials(ship: Vessel) -> Iterator[Dial]:
    rows = _curve(ship)
    start = next((n for n, row in enumerate(rows) if row.speed == ship.design.start_speed), 0)
    labels = tuple(f"Power {power}, speed {speed}, turn {turn}" for power, speed, turn in rows)
    yield Dial("curve", "Power curve", len(rows) - 1, start, labels=labels)
    for key, spec, _ in (each for each in ship.appraisal.systems if not ship.lost(each.key)):
        rule = rule_of(spec)
        if spec.arcs:
            yield from _bar(key, "red", rule.red, gain=1)
            yield from _bar(key, "yellow", rule.yellow * spec.size, gain=0)
        elif spec.kind == "battery":
            yield Dial(f"{key} stored", f"AP in {key.replace('#', ' ')}", 1, boxes=(f"{key}-1",))


def _bar(key: str, colour: str, size: int, gain: int) -> Iterator[Dial]:
    if size:
        boxes = tuple(f"{key}-{colour}-{n}" for n in range(1, size + 1))
        title = f"{colour.capitalize()} charge"
        yield Dial(f"{key} {colour}", title, size, size, 0, gain, (), boxes, key, "full")


def _reminders(ship: Vessel, dials: Mapping[str, int]) -> Iterator[str]:
    rows = ship.rules.criticals.rows
    for name in dict.fromkeys(ship.damage.out):
        if name in rows and rows[name].lasts == "repairable":
            yield f"roll a die for {name}, and on a 6 clear its box"
    if _curve(ship)[dials["curve"]].power < 0:
        yield "its power is below zero, which destroys it unless it can change its row of the curve"


UPKEEP = Upkeep[ShipDesign, GameRules](dials=_dials, held=lambda *_: "", reminders=_reminders)
