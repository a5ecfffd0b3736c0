"""Point defence: which weapons meet which threats, and their dice."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from designer import limits
from designer.arithmetic import Number
from designer.combat.attack import WeaponGroup, require_few_dice
from designer.combat.repeats import repeated
from designer.combat.stages import Blow, Effect, Outcome, Roll, Stage, Step
from designer.games.full_thrust.events import SideEffect, WeaponEvent
from designer.games.full_thrust.model import GameRules, rule_of
from designer.games.full_thrust.weapons.armament import gun_against_gunboats
from designer.games.full_thrust.weapons.craft import full_strength, surviving
from designer.games.full_thrust.weapons.model import CRAFT, GUNBOATS, SIX, Defence
from designer.games.full_thrust.weapons.shots import Shot, shots_of
from designer.games.full_thrust.weapons.targets import Defender, Group, ScreenedTarget, Situation
from designer.rules.systems import Spec


class Guard(NamedTuple):
    """One weapon, or one group of craft, firing at one threat."""

    key: str
    spec: Spec
    rule: Defence
    rules: GameRules
    scope: dict[str, Any]  # for its rule's formulas
    dice: int  # none, at a threat that it cannot fire at
    shot: Shot | None = None  # of a gun that uses the dice that it has for ships

    @property
    def threat(self) -> str:
        """What it fires at."""
        return str(self.scope["threat"])

    def kills(self, face: int, is_reroll: bool) -> int:
        """Return what one die kills. Nothing is added to a re-roll, and it meets no screen."""
        if not is_reroll:
            if not self.shot:
                face += self.rule.modifier.whole(self.scope, -6)
            if self.shot or not self.rule.plain:
                face += self.rules.patterns.to_hit_craft.whole(self.scope, -6)
        face = min(max(face, 1), 6)
        if self.shot:
            return self.shot.score(face, is_reroll)
        is_screened = self.scope["heavy"] and self.rules.heavy_is_screened and not is_reroll
        return self.rule.kills.whole(self.scope | {"face": face, "screened": is_screened}, 0)

    @property
    def rerolls(self) -> bool:
        """Whether a natural 6 rolls again."""
        return self.shot.rerolls if self.shot else bool(self.rule.rerolls(self.scope))


def guard_against(defender: Defender, threat: str, quarry: Group, distance: Number = 0) -> Guard:
    """Return a defender aimed at `quarry`: some craft, or the weapon that launched a threat."""
    spec, rule = defender.spec, defender.rule
    strength = full_strength(spec)
    if defender.strength is not None:
        strength = min(defender.strength, strength)
    craft = quarry.weapon
    scope = surviving(spec, strength, defender.lost) | {
        "threat": threat,
        "distance": distance,
        "heavy": threat in CRAFT and bool(rule_of(craft).heavy(craft.scope)),
        "light": bool(rule_of(craft).light(craft.scope)),
    }
    dice = rule.dice.whole(scope, 0, limits.DICE) if rule.against(scope) else 0
    return Guard(defender.key, spec, rule, quarry.rules, scope, dice)


def guard_of_ship(defender: Defender, threat: str, attacker: Group) -> Guard:
    """Return a defender aimed at something that attacks its ship."""
    guard = guard_against(defender, threat, attacker)
    if threat != GUNBOATS or not gun_against_gunboats(defender.spec, attacker.rules):
        return guard
    boats = Situation(ScreenedTarget.model_construct())
    shot = shots_of(WeaponGroup(defender.spec, 1, attacker.range, attacker.book, boats))[0]
    return guard._replace(shot=shot, dice=shot.dice(shot.strength(None)))


def threats_in(group: Group, shots: Sequence[Shot]) -> list[str]:
    """Return what point defence can meet of a group. Craft that launch missiles may have two."""
    threats = []
    for shot in shots:
        threat = shot.profile.fire.threat
        if threat and shot.dice(shot.strength(group.firing.strength)):
            threats.append(threat)
    return list(dict.fromkeys(threats))


def share_out(groups: Sequence[Group], shots: Sequence[Sequence[Shot]]) -> list[list[list[Guard]]]:
    """Return the guards that meet each marker of each group.

    They are shared out before any die is rolled. Each goes where there are fewest so far.
    """
    shares: list[list[list[Guard]]] = [[[] for _ in range(group.count)] for group in groups]
    threats = []
    for group, ways, markers in zip(groups, shots, shares, strict=True):
        threats += [(threat, group, markers) for threat in threats_in(group, ways)]
    for defender in groups[0].aim.defenders:
        offers = []
        for threat, group, markers in threats:
            guard = guard_of_ship(defender, threat, group)
            if guard.dice:
                offers += [(share, guard) for share in markers]
        if offers:
            share, guard = min(offers, key=_guards_there)
            share.append(guard)
    return shares


def _guards_there(offer: tuple[list[Guard], Guard]) -> int:
    share, guard = offer
    return sum(other.threat == guard.threat for other in share)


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
    risk_step = Step((*order, 2), "the risk of each kill", WeaponEvent.RISK_ROLLED())
    stages: list[Stage] = []
    rolls: dict[Hashable, Roll] = {}  # like guards share a roll, whose odds are then found once
    for guard in guards:
        risk = _risk_rolls(guard, risk_step)
        likeness = guard.key if risk else None, id(guard.rule), guard.shot, *guard.scope.values()
        if likeness not in rolls:
            rolls[likeness] = _defence_roll(guard, step, reroll_step, risk, can_harm_friend)
        stages += [rolls[likeness]] * guard.dice
    return stages


def _risk_rolls(guard: Guard, step: Step) -> list[Stage]:
    """Return the roll that follows each of a guard's kills, if it has one."""
    lost_on = guard.rule.risk.whole(guard.scope)
    loss = Outcome(1, [Effect(SideEffect.DEFENDER_LOST, detail=guard.key)])
    return [Roll(step, lambda face: loss if face >= lost_on else Outcome())] if lost_on else []


def _defence_roll(
    guard: Guard, step: Step, reroll_step: Step, risk: list[Stage], can_harm_friend: bool
) -> Roll:
    def outcome(face: int, is_reroll: bool = False) -> Outcome:
        kills = guard.kills(face, is_reroll)
        then: list[Stage] = [Blow(kills), *risk * kills]
        if can_harm_friend and not is_reroll:
            then.append(Effect(SideEffect.MISHAP, guard.rule.mishap.whole({"face": face}, 0)))
        return Outcome(kills, then)

    reroll = Roll(reroll_step, lambda face: outcome(face, is_reroll=True))
    return repeated(Roll(step, outcome), SIX if guard.rerolls else frozenset(), lambda _: reroll)
