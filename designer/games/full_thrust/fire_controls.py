"""Shares a Full Thrust ship's fire controls among its weapons and targets, over a whole turn."""

from typing import NamedTuple

from designer.games.full_thrust.aiming import Encounter, specs_of
from designer.games.full_thrust.model import rule_of
from designer.games.full_thrust.targets import gifts
from designer.games.full_thrust.weapon_rules import Fire
from designer.games.full_thrust.weapons import profiles
from designer.rules.systems import Spec

_EARLIER_AIM = -1  # no later attack shares it, since the battle does not keep which system it was


class _Task(NamedTuple):
    """What one fire control does in a turn. Weapons with equal tasks share it."""

    target: str
    kind: str = ""  # of weapon, if that needs a control of its own
    aim: int = 0  # which of the target's systems, for a weapon that picks one out


class FireControls:
    """The firer's working fire controls. It starts with those that it has used this turn."""

    def __init__(self, engagement: Encounter) -> None:
        self._ship, self._target = engagement.firer.before, engagement.target_key
        self._count = gifts(self._ship)["controls"]
        specs = specs_of(self._ship)
        self._earlier = {
            _task(specs[key], way.fire, target, _EARLIER_AIM if picks_out(way.fire) else 0)
            for key, target in engagement.fired_earlier.items()
            if target and key in specs
            for way in profiles(specs[key])[:1]
            if _occupies_one(way.fire)
        }
        self._tasks = set(self._earlier)

    def claim(self, weapon: Spec, fire: Fire, aim: int = 0) -> str:
        """Give a weapon a fire control. Returns why it can have none, or nothing if it has one."""
        if fire.control == "none":
            return ""
        if fire.needs and not self._has_option(fire.needs):
            return f"needs an {fire.needs} fire control"
        if not self._count:
            return "has no fire control"
        task = _task(weapon, fire, self._target, aim)
        if not _occupies_one(fire) or task in self._tasks:
            return ""
        if len(self._earlier) >= self._count:
            return "needs a fire control, and all have been used this turn"
        if len(self._tasks) >= self._count:
            return "needs a fire control, and the others have them all"
        self._tasks.add(task)
        return ""

    def _has_option(self, option: str) -> bool:
        return any(
            system.spec.options.get(option)
            for system in self._ship.appraisal.systems
            if "controls" in rule_of(system.spec).gives and not self._ship.lost(system.key)
        )


def picks_out(fire: Fire) -> bool:
    """Whether it is aimed at one of its target's systems, as a needle beam is."""
    return not fire.threat and fire.knocks_out.text != "0"


def _occupies_one(fire: Fire) -> bool:
    """A control that has launched a missile is free again for the guns."""
    return fire.control != "none" and not fire.threat


def _task(weapon: Spec, fire: Fire, target: str, aim: int = 0) -> _Task:
    return _Task(target, weapon.kind, aim) if fire.control == "own" else _Task(target)
