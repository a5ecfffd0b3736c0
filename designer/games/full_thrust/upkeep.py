"""What a Full Thrust ship keeps from turn to turn, and what its player may choose in an attack."""

import re
from collections.abc import Iterator, Mapping

from designer.files.spelling import listed
from designer.games.combat import Mount, first_true
from designer.games.full_thrust import mending, thresholds
from designer.games.full_thrust.aiming import Encounter, group_aimed_at, specs_of
from designer.games.full_thrust.model import GameRules, ShipDesign, Vessel, rule_of
from designer.games.full_thrust.stowage import groups_left
from designer.games.full_thrust.weapon_rules import Fire
from designer.games.full_thrust.weapons import profiles
from designer.games.upkeep import FASTEST, FIRED, Dial, Upkeep

_BRIDGE = "bridge"
_POINTS = 12  # of the compass, as on a clock
_TURN = re.compile(r"\b([PS]) ?(\d{1,3})", re.IGNORECASE)
_BURN = re.compile(r"([+\-−]) ?(\d{1,3})")


def _dials(ship: Vessel) -> Iterator[Dial]:
    yield Dial("velocity", "Velocity", FASTEST)
    yield Dial("course", "Course", _POINTS, start=_POINTS, low=1)
    specs = specs_of(ship)
    for key in groups_left(ship):
        scope = {**ship.appraisal.scope, **specs[key].scope}
        if turns := rule_of(specs[key]).endurance.whole(scope, 0, 30):
            yield Dial(f"{key} endurance", "Endurance", turns, start=turns, weapon=key)


def _read(order: str) -> tuple[int, int]:
    """The points to starboard and the change of velocity in an order such as `P2 +4`."""
    turn = sum(int(n) if side in "Ss" else -int(n) for side, n in _TURN.findall(order))
    return turn, sum(int(n) if sign == "+" else -int(n) for sign, n in _BURN.findall(order))


def _moved(dials: Mapping[str, int], order: str) -> dict[str, int]:
    turn, burn = _read(order)
    course = (dials["course"] + turn - 1) % _POINTS + 1
    return {**dials, "velocity": max(0, dials["velocity"] + burn), "course": course}


def _order_fault(ship: Vessel, order: str) -> str:
    """A living ship buys its thrust afresh each turn, so its thrust is not judged."""
    (turn, burn), thrust = map(abs, _read(order)), ship.status.figures["thrust"]
    is_nimble = ship.design.advanced_drive or ship.rules.drive != "standard"
    most = thrust if is_nimble else ship.rules.patterns.turning.whole({"thrust": thrust}, 0)
    is_judged = "power" not in ship.status.figures
    fault = first_true(
        {
            "That is not an order such as P2 +4": re.search("[^\\W\\d]", _TURN.sub("", order)),
            "Its bridge is out": ship.lost(_BRIDGE),
            f"That takes {turn + burn} thrust, and it has {thrust}": is_judged
            and turn + burn > thrust,
            f"It can turn by {most} at most": is_judged and turn > most,
        }
    )
    return fault and f"{fault}, so it will hold its course and speed."


def _ways(ship: Vessel, key: str) -> list[Fire]:
    spec = specs_of(ship).get(key)
    return [way.fire for way in profiles(spec)] if spec else []


def _held(ship: Vessel, key: str, _target: str, fired: Mapping[str, str]) -> str:
    if ship.lost(_BRIDGE) and key not in groups_left(ship):
        return "cannot fire while the bridge is out"
    return FIRED if key in fired else ""


def _reminders(ship: Vessel, _: Mapping[str, int]) -> Iterator[str]:
    if out := list(filter(ship.lost, ship.rules.core_systems)):
        rule = str(ship.rules.reference.get("Core systems", "")).rstrip(".")
        yield f"{listed(out, 'and')} out. {rule}"


def aims(engagement: Encounter) -> list[str]:
    """The target's groups of craft; and its systems, if the firer has a weapon to pick one out."""
    firer, target = engagement.firer.before, engagement.target.before
    groups = [key for key, boxes in groups_left(target).items() if boxes]
    ways = (way for key in specs_of(firer) for way in _ways(firer, key))
    if not any(way.knocks_out.text != "0" or way.reaches for way in ways):
        return groups
    systems = (name for name, _ in thresholds.working(target))
    return [*groups, *dict.fromkeys(n for n in systems if n not in target.rules.core_systems)]


def guards(engagement: Encounter) -> list[Mount]:
    """What could defend the target, if craft or missiles are among what fires at it."""
    firer, ship = engagement.firer.before, engagement.target.before
    ways = (way for key in engagement.fired for way in _ways(firer, key))
    if group_aimed_at(engagement) or not (threats := {way.threat for way in ways} - {None}):
        return []
    groups = groups_left(ship)
    return [
        Mount(key, by_default=rule.by_default)
        for key, spec in specs_of(ship).items()
        if (rule := rule_of(spec).defence)
        and any(rule.against({**spec.scope, "threat": threat}) for threat in threats)
        and not (ship.lost(key) or ship.used_up(key) or groups.get(key) == [])
    ]


def reaches_others(engagement: Encounter) -> bool:
    """Whether anything that fires passes dice on to ships near the target."""
    firer = engagement.firer.before
    return any(way.six == "arc" for key in engagement.fired for way in _ways(firer, key))


UPKEEP = Upkeep[ShipDesign, GameRules](
    dials=_dials,
    held=_held,
    moved=_moved,
    order_fault=_order_fault,
    order_example="P2 +4",
    reminders=_reminders,
    mendable=mending.mendable,
)
