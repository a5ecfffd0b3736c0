"""Talon's weapons: one die for each, read against its range."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from designer.arithmetic import Number
from designer.combat.attack import Attack, WeaponGroup, WeaponStatus, cannot_fire_error
from designer.combat.events import EventCode
from designer.combat.house_fire import with_house_fire
from designer.combat.options import FiguredTarget, LeapingAim, read_word
from designer.combat.stages import Blow, Outcome, Roll, Stage, Step
from designer.combat.weapon_rules import MountedWeapon, WeaponRules
from designer.files.model import About, Count
from designer.findings import bad_argument
from designer.games.talon.model import (
    SIDE_ALIASES,
    SIDES,
    GameRules,
    ShipDesign,
    Vessel,
    rule_of,
)
from designer.rules.house_rules import house_fires_of
from designer.rules.systems import Spec


class _Event(EventCode):
    FIRED = "rolled", "{weapon}: rolled {dice:dice}, for {amount}"
    OUT_OF_RANGE = "told", "{target} is not at a range where this weapon can hit"
    MISSILES_LAUNCHED = "told", "{count:missile} launched: this is the damage if all arrive"
    MISSILES_MAY_MISS = "yours", "left to you: Clear the damage of any missile that does not arrive"


class ShieldedTarget(FiguredTarget):
    """What a ship has left, if the player cares to say."""

    shields: Annotated[Count, About("Boxes left on the shield that is hit")] = 0
    hull: Annotated[Count | None, About("Its hull boxes that are left")] = None


class ShieldAim(LeapingAim):
    """An attack on a ship with shields."""

    target: Annotated[ShieldedTarget, About("The ship that is fired at")] = Field(
        default_factory=ShieldedTarget.model_construct
    )


TalonAttack = Attack[ShipDesign, GameRules, ShieldAim]
_Group = WeaponGroup[GameRules, Spec, ShieldAim]


class TalonWeapons(WeaponRules[ShipDesign, GameRules, ShieldAim, Spec, ShieldAim]):
    """Each system is a group of weapons that fire together. Its charge is a rule of the turn."""

    aim_model = ShieldAim
    options = ("arc", "side", "near")
    sides = SIDES
    assumes = "Every group is charged, missiles arrive, and all damage strikes the front shield."

    def statuses(self, attack: TalonAttack) -> list[WeaponStatus]:
        if attack.aim.target.model_fields_set & {"shields", "hull"}:
            message = "the target's shields and hull are on its record. Leave it out."
            raise bad_argument("given", message)
        statuses = []
        for key, spec, _ in attack.firer.before.appraisal.systems:
            rule = rule_of(spec)
            if rule.fire:
                blocked_by = _blocked_by(attack, key, spec)
                statuses.append(WeaponStatus(key, blocked_by, fires_in_own_phase=rule.seeks))
        return statuses

    def groups(self, attack: TalonAttack) -> list[_Group]:
        specs = attack.firer.before.specs
        aim = attack.aim_with()
        like_weapons = attack.like_weapons(lambda key: specs[key].name)
        return [attack.group(specs[keys[0]], keys, aim) for keys in like_weapons]

    def stages(self, group: _Group) -> list[Stage]:
        return with_house_fire(self._usual_stages(group), group, house_fires_of(group.weapon.rule))

    def _usual_stages(self, group: _Group) -> list[Stage]:
        target = group.aim.target.name
        weapons = group.count * group.weapon.size
        damage = _damage_by_face(group.weapon, group.range)
        if not any(damage):
            return [_Event.OUT_OF_RANGE(target=target)]
        if rule_of(group.weapon).seeks:
            return [
                *[Blow(damage[0], group.side)] * weapons,
                _Event.MISSILES_LAUNCHED(count=weapons),
                _Event.MISSILES_MAY_MISS(),
            ]

        def outcome(face: int) -> Outcome:
            points = damage[face - 1]
            return Outcome(points, then=[Blow(points, group.side)])

        noun = group.weapon.noun
        step = Step((1,), f"the attack on {target} by {noun}", _Event.FIRED(weapon=noun))
        return [Roll(step, outcome)] * weapons

    def mounted(self, ship: Vessel) -> Iterator[MountedWeapon]:
        aim = self.default_aim
        for key, spec, _ in ship.appraisal.systems:
            ranges = rule_of(spec).fire
            if ranges and not ship.lost(key):
                group = WeaponGroup(
                    spec, count=1, range=0, book=ship.appraisal.book, aim=aim, firer=ship
                )
                yield MountedWeapon(group, spec.arcs, reach=max(ranges))

    def read_side(self, typed: str, ship: Vessel) -> str:
        return read_word("side", typed, {side: side for side in SIDES} | SIDE_ALIASES)


def _blocked_by(attack: TalonAttack, key: str, spec: Spec) -> str:
    damage = _damage_by_face(spec, attack.range)
    if attack.firer.before.lost(key):
        return "is out"
    if attack.arc not in spec.arcs:
        return f"does not bear in arc {attack.arc}"
    if not any(damage):
        return "cannot hit at this range"
    return ""


def _damage_by_face(weapon: Spec, distance: Number) -> tuple[int, ...]:
    rule = rule_of(weapon)
    if not rule.fire:
        raise cannot_fire_error(weapon)
    if not isinstance(distance, int):
        raise bad_argument("range", "the range is a whole number of hexes in this game.")
    return rule.damage_by_face(distance)
