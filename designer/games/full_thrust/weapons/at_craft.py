"""Attacks on a group of craft: by point defence, by guns, and in a dogfight."""

from collections.abc import Sequence

from designer.combat.events import UPKEEP
from designer.combat.stages import Effect, Stage, Total, afterwards
from designer.findings import input_error
from designer.games.full_thrust.events import SideEffect, WeaponEvent
from designer.games.full_thrust.model import GameRules, rule_of
from designer.games.full_thrust.weapons.model import CRAFT, FIGHTERS, Defence
from designer.games.full_thrust.weapons.point_defence import Guard, defence_stages, guard_against
from designer.games.full_thrust.weapons.shots import places_lost, shots_of
from designer.games.full_thrust.weapons.stages import announce_craft, stages_at_ship
from designer.games.full_thrust.weapons.targets import Defender, Group
from designer.rules.formula import Formula
from designer.rules.model import ONE
from designer.rules.systems import Spec

_ONLY_ON_A_SIX = Formula("face == 6")


def stages_at_craft(groups: Sequence[Group], craft: Spec) -> list[Stage]:
    """Return the stages of an attack on a group. In a dogfight, both sides fire at once."""
    aim = groups[0].aim
    quarry = groups[0]._replace(weapon=craft)
    guards = []
    stages: list[Stage] = []
    sweeps: list[Stage] = []
    for group in groups:
        stages += announce_craft(group)
        if sweeps_craft(group.weapon):
            sweeps += stages_at_ship(group, shots_of(group))
        else:
            guards += _turned_on_craft(group, quarry)
    if not (guards or sweeps):
        return [WeaponEvent.OUT_OF_RANGE(name=groups[0].weapon.name, target=aim.target.name)]
    # A sweep's dice have orders of their own, which come after these.
    stages += [*defence_stages(guards, order=(-2,), can_harm_friend=bool(aim.near)), *sweeps]
    fighters = [guard for guard in guards if guard.spec.kind == FIGHTERS]
    if fighters and craft.kind == FIGHTERS and aim.craft_fire_back:
        stages += _return_fire(groups[0], craft, fighters)
    return stages


def _return_fire(attacker: Group, craft: Spec, fighters: Sequence[Guard]) -> list[Stage]:
    rule = rule_of(craft).defence
    if not rule:
        return []
    if attacker.aim.craft_are_spent:
        rule = Defence.model_construct(dice=rule.dice, kills=_ONLY_ON_A_SIX, plain=True)
    defender = Defender(craft, rule, attacker.aim.target.fighters)
    guard = guard_against(defender, FIGHTERS, attacker._replace(weapon=fighters[0].spec))
    most_losses = sum(each.dice for each in fighters)

    def losses(kills: int) -> list[Stage]:
        return [Effect(SideEffect.CRAFT_LOST, min(kills, most_losses))]

    return [
        Total(defence_stages([guard], order=(-1,)), losses),
        afterwards(WeaponEvent.DOGFIGHT_ENDURANCE(name=UPKEEP)),
    ]


def _turned_on_craft(group: Group, quarry: Group) -> list[Guard]:
    """Return a group's weapons as guards against some craft, or none if those are out of range."""
    weapon = group.weapon
    threat = quarry.weapon.kind if quarry.weapon.kind in CRAFT else FIGHTERS

    def guard_by(rule: Defence) -> Guard:
        defender = Defender(weapon, rule, group.firing.strength, lost=places_lost(group))
        return guard_against(defender, threat, quarry, distance=group.range)

    defence = rule_of(weapon).defence
    is_defence = defence is not None and bool(guard_by(defence).dice)
    is_gun = guns_fire_at_craft(weapon, group.rules)
    if not (is_defence or is_gun):
        message = f"{weapon.name} cannot fire at {threat}. Use point defence, or fighters."
        raise input_error("no-fire-rule", message)
    guards = []
    if defence and is_defence and group.range <= defence.reach.number(weapon.scope):
        guards.append(guard_by(defence))
    guns = rule_of(weapon).guns  # a group's guns fire beside its point defence
    can_fire_guns = is_gun and not (guards and guns.is_zero)
    if can_fire_guns and any(shot.band is not None for shot in shots_of(group)):
        kills = group.rules.patterns.guns_on_craft
        dice = ONE if guns.is_zero else guns
        guards.append(guard_by(Defence.model_construct(kills=kills, dice=dice, plain=True)))
    return [guard for guard in guards if guard.dice] * group.count


def sweeps_craft(weapon: Spec) -> bool:
    """Return whether a weapon fires at craft with the dice that it has for ships."""
    return any(fire.on_craft != "die" for fire in rule_of(weapon).fire)


def guns_fire_at_craft(weapon: Spec, rules: GameRules) -> bool:
    """Return whether the rules let this weapon fire at craft, other than as point defence."""
    rule = rule_of(weapon)
    is_gun = any(not fire.threat for fire in rule.fire) or not rule.guns.is_zero
    return sweeps_craft(weapon) or (is_gun and bool(rules.patterns.guns_on_craft))
