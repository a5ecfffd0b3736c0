"""Shares a ship's fire controls among its weapons and targets, over a whole turn."""

from typing import NamedTuple

from designer.fleet.system_totals import system_totals
from designer.games.full_thrust.model import rule_of
from designer.games.full_thrust.weapons.armament import armament
from designer.games.full_thrust.weapons.profiles import Profile
from designer.games.full_thrust.weapons.targets import ShipAttack

_EARLIER_AIM = -1  # no later attack shares it, since the battle does not keep which system it was


class _Task(NamedTuple):
    """What one fire control does in a turn. Weapons with equal tasks share it."""

    target: str
    kind: str = ""  # of weapon, if that needs a control of its own
    aim: int = 0  # which of the target's systems, for a weapon that picks one out


class FireControls:
    """The firer's working fire controls. It starts with those that it has used this turn."""

    def __init__(self, attack: ShipAttack) -> None:
        self._attack = attack
        self._count = system_totals(attack.firer.before)["controls"]
        self._needles = 0  # that have one. They take the systems that are aimed at in turn
        self._earlier = _earlier_tasks(attack)
        self._tasks = set(self._earlier)

    def claim(self, profile: Profile) -> str:
        """Give a weapon a fire control. Return why it can have none, or nothing if it has one."""
        fire = profile.fire
        if fire.control == "none":
            return ""
        if fire.needs and not self._has_option(fire.needs):
            return f"needs an {fire.needs} fire control"
        if not self._count:
            return "has no fire control"
        aim = self._needles % max(1, len(self._attack.at)) if profile.is_needle else 0
        task = _task(profile, self._attack.target_key, aim)
        if _keeps_its_control(profile) and task not in self._tasks:
            if len(self._earlier) >= self._count:
                return "needs a fire control, and all have been used this turn"
            if len(self._tasks) >= self._count:
                return "needs a fire control, and the others have them all"
            self._tasks.add(task)
        if profile.is_needle:
            self._needles += 1
        return ""

    def _has_option(self, option: str) -> bool:
        ship = self._attack.firer.before
        for key, spec, _ in ship.appraisal.systems:
            if (
                "controls" in rule_of(spec).gives
                and spec.options.get(option)
                and not ship.lost(key)
            ):
                return True
        return False


def _earlier_tasks(attack: ShipAttack) -> set[_Task]:
    tasks = set()
    for key, target in attack.fired_earlier.items():
        weapon = armament(attack.firer.before).get(key)
        if target and weapon and weapon.profiles and _keeps_its_control(weapon.profiles[0]):
            profile = weapon.profiles[0]
            tasks.add(_task(profile, target, aim=_EARLIER_AIM if profile.is_needle else 0))
    return tasks


def _keeps_its_control(profile: Profile) -> bool:
    """A control that has launched a missile is free again for the guns."""
    return profile.fire.is_aimed_gun


def _task(profile: Profile, target: str, aim: int) -> _Task:
    if profile.fire.control == "own":
        return _Task(target, profile.weapon.kind, aim)
    return _Task(target)
