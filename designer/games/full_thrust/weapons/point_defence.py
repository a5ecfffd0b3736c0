"""Fire at craft and missiles: point defence, and dogfights."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from designer import limits
from designer.arithmetic import Number
from designer.combat.attack import require_few_dice
from designer.combat.events import UPKEEP
from designer.combat.stages import Blow, Effect, Outcome, Roll, Stage, Step, Total, afterwards
from designer.findings import input_error
from designer.games.full_thrust.events import SideEffect, WeaponEvent
from designer.games.full_thrust.model import GameRules, rule_of
from designer.games.full_thrust.weapons.model import CRAFT, FIGHTERS, MOST_REROLLS, Defence
from designer.games.full_thrust.weapons.shots import Shot, full_strength, shots_of, surviving
from designer.games.full_thrust.weapons.targets import Defender, Group
from designer.rules.systems import Spec


class Guard(NamedTuple):
    """One weapon, or one group of craft, firing at one threat."""

    key: str
    spec: Spec
    rule: Defence
    rules: GameRules
    scope: dict[str, Any]  # for its rule's formulas
    dice: int  # none, at a threat that it cannot fire at

    def kills(self, face: int, is_reroll: bool) -> int:
        """Return what one die kills. Nothing is added to a re-roll, and it meets no screen."""
        if not is_reroll:
            face += self.rule.modifier.whole(self.scope, -6)
            if not self.rule.plain:
                face += self.rules.patterns.to_hit_craft.whole(self.scope, -6)
        is_screened = self.scope["heavy"] and self.rules.heavy_is_screened and not is_reroll
        figures = {"face": min(max(face, 1), 6), "screened": is_screened}
        return self.rule.kills.whole(self.scope | figures, 0)


def _guard(defender: Defender, threat: str, quarry: Group, distance: Number = 0) -> Guard:
    """Return a defender aimed at `quarry`: some craft, or the weapon that launched a threat."""
    spec, rule = defender.spec, defender.rule
    strength = full_strength(spec)
    if defender.strength is not None:
        strength = min(defender.strength, strength)
    scope = surviving(spec, strength) | {
        "threat": threat,
        "distance": distance,
        "heavy": bool(rule_of(quarry.weapon).heavy(quarry.weapon.scope)),
        "light": bool(rule_of(quarry.weapon).light(quarry.weapon.scope)),
    }
    dice = rule.dice.whole(scope, 0, limits.DICE) if rule.against(scope) else 0
    return Guard(defender.key, spec, rule, quarry.rules, scope, dice)


def share_out(groups: Sequence[Group], shots: Sequence[Sequence[Shot]]) -> list[list[list[Guard]]]:
    """Return the guards that meet each marker of each group.

    They are shared out before any die is rolled. Each goes where there are fewest so far.
    """
    shares: list[list[list[Guard]]] = [[] for _ in groups]
    threats = []
    for group, ways, markers in zip(groups, shots, shares, strict=True):
        threat = ways[0].profile.fire.threat
        can_strike = any(way.dice(way.strength(group.firing.strength)) for way in ways)
        if threat and ways[0].band is not None and can_strike:
            markers += [[] for _ in range(group.count)]
            threats.append((threat, group, markers))
    for defender in groups[0].aim.defenders:
        offers = []
        for threat, group, markers in threats:
            guard = _guard(defender, threat, group)
            if guard.dice:
                offers += [(share, guard) for share in markers]
        if offers:
            share, guard = min(offers, key=lambda offer: len(offer[0]))
            share.append(guard)
    return shares


def defence_stages(
    guards: Sequence[Guard], order: tuple[int, ...], can_harm_friend: bool = False
) -> list[Stage]:
    """Return the dice of some guards, which are rolled together. Each kill is a point of a blow."""
    if not guards:
        return []
    require_few_dice(sum(guard.dice for guard in guards))
    kinds = {guard.spec.kind for guard in guards}
    name = guards[0].spec.noun if len(kinds) == 1 else "Point defence"
    step = Step((*order, 0), f"the {name.lower()}", WeaponEvent.DEFENCE_ROLLED(weapon=name))
    reroll_step = Step((*order, 1), "the re-roll of a 6", WeaponEvent.DEFENCE_REROLLED(weapon=name))
    stages: list[Stage] = []
    for guard in guards:
        stages += [_defence_roll(guard, step, reroll_step, can_harm_friend)] * guard.dice
    return stages


def _defence_roll(guard: Guard, step: Step, reroll_step: Step, can_harm_friend: bool) -> Roll:
    def outcome(face: int, is_reroll: bool = False) -> Outcome:
        kills = guard.kills(face, is_reroll)
        then: list[Stage] = [Blow(kills)]
        if can_harm_friend and not is_reroll:
            then.append(Effect(SideEffect.MISHAP, guard.rule.mishap.whole({"face": face}, 0)))
        rolls_again = face == 6 and guard.rule.rerolls(guard.scope)
        return Outcome(kills, then, again=reroll if rolls_again else None)

    reroll = Roll(reroll_step, lambda face: outcome(face, is_reroll=True))
    return Roll(step, outcome, most_repeats=MOST_REROLLS)


def stages_at_craft(groups: Sequence[Group], craft: Spec) -> list[Stage]:
    """Return the stages of an attack on a group. In a dogfight, both sides fire at once."""
    aim = groups[0].aim
    quarry = groups[0]._replace(weapon=craft)
    guards = []
    for group in groups:
        guards += _turned_on_craft(group, quarry)
    if not guards:
        return [WeaponEvent.OUT_OF_RANGE(name=groups[0].weapon.name, target=aim.target.name)]
    stages = defence_stages(guards, order=(0,), can_harm_friend=bool(aim.near))
    fighters = [guard for guard in guards if guard.spec.kind == FIGHTERS]
    rule = rule_of(craft).defence
    if not (fighters and craft.kind == FIGHTERS and rule and aim.craft_fire_back):
        return stages
    defender = Defender(craft, rule, aim.target.fighters)
    return_fire = _guard(defender, FIGHTERS, groups[0]._replace(weapon=fighters[0].spec))
    most_losses = sum(guard.dice for guard in fighters)

    def losses(kills: int) -> list[Stage]:
        return [Effect(SideEffect.CRAFT_LOST, min(kills, most_losses))]

    return [
        *stages,
        Total(defence_stages([return_fire], order=(1,)), losses),
        afterwards(WeaponEvent.DOGFIGHT_ENDURANCE(name=UPKEEP)),
    ]


def _turned_on_craft(group: Group, quarry: Group) -> list[Guard]:
    """Return a group's weapons as guards against some craft, or none if those are out of range."""
    threat = quarry.weapon.kind if quarry.weapon.kind in CRAFT else FIGHTERS
    rule = rule_of(group.weapon).defence
    if rule:
        defender = Defender(group.weapon, rule, group.firing.strength)
        guard = _guard(defender, threat, quarry, distance=group.range)
        if guard.dice:
            return [guard] * group.count if group.range <= rule.reach else []
    if not guns_fire_at_craft(group.weapon, group.rules):
        message = f"{group.weapon.name} cannot fire at {threat}. Use point defence, or fighters."
        raise input_error("no-fire-rule", message)
    if all(shot.band is None for shot in shots_of(group)):
        return []
    as_gun = Defence.model_construct(kills=group.rules.patterns.guns_on_craft, plain=True)
    return [_guard(Defender(group.weapon, as_gun), threat, quarry)] * group.count


def guns_fire_at_craft(weapon: Spec, rules: GameRules) -> bool:
    """Return whether the rules let this weapon, which is not point defence, fire at craft."""
    is_gun = any(not fire.threat for fire in rule_of(weapon).fire)
    return is_gun and bool(rules.patterns.guns_on_craft)
