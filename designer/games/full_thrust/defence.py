"""Fire at craft and missiles: point defence, and dogfights."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from designer import limits
from designer.files.spelling import Number, plural
from designer.findings import unreadable
from designer.games.combat import Outcome, too_many_dice
from designer.games.full_thrust.model import GameRules, rule_of
from designer.games.full_thrust.targets import Salvo, ScreenedTarget
from designer.games.full_thrust.volleys import survivors, volleys
from designer.games.full_thrust.weapon_rules import CRAFT, Defence
from designer.games.wounds import UPKEEP, Events
from designer.rules.dice import NOTHING, Dice, Odds
from designer.rules.systems import Spec

REROLLS = 10  # where odds cut off a chain of 6s


@dataclass(frozen=True)
class Guard:
    """One weapon, or one group of craft, firing at one threat."""

    spec: Spec
    rule: Defence
    threat: str
    quarry: Spec  # the craft, or the weapon that launched the threat
    rules: GameRules
    strength: int | None = None  # of its own craft
    post: int = -1  # its place among the target's `guns`
    distance: Number = 0  # to craft that are not attacking its ship

    @cached_property
    def _scope(self) -> dict[str, Any]:
        craft = rule_of(self.spec).craft.whole(self.spec.scope, 0, limits.DICE)
        own = survivors(self.spec, craft if self.strength is None else min(self.strength, craft))
        heavy, light = (
            bool(f(self.quarry.scope))
            for f in (rule_of(self.quarry).heavy, rule_of(self.quarry).light)
        )
        return own | {
            "threat": self.threat,
            "distance": self.distance,
            "heavy": heavy,
            "light": light,
        }

    @property
    def dice(self) -> int:
        """How many it rolls, which is none at a threat that it cannot fire at."""
        can_fire = self.rule.against(self._scope)
        return self.rule.dice.whole(self._scope, 0, limits.DICE) if can_fire else 0

    @property
    def rerolls(self) -> bool:
        """Whether a natural 6 rolls again."""
        return bool(self.rule.rerolls(self._scope))

    def kills(self, face: int, again: bool = False) -> int:
        """What one die kills. Nothing is added to a re-roll, and it meets no screen."""
        scope = self._scope
        if not again:
            face += self.rule.modifier.whole(scope, -6)
            face += 0 if self.rule.plain else self.rules.patterns.to_hit_craft.whole(scope, -6)
        screened = scope["heavy"] and self.rules.heavy_is_screened and not again
        return self.rule.kills.whole(
            scope | {"face": min(max(face, 1), 6), "screened": screened}, 0
        )

    def odds(self) -> Odds:
        """The distribution of its kills."""
        chain = NOTHING
        for _ in range(REROLLS if self.rerolls else 0):
            chain = Odds.of(
                [*(self.kills(f, True) for f in range(1, 6)), chain + self.kills(6, True)]
            )
        return Odds.of([*map(self.kills, range(1, 6)), chain + self.kills(6)]).times(self.dice)


def roll_kills(guards: Sequence[Guard], dice: Dice, events: Events) -> tuple[int, list[int]]:
    """Roll every guard's dice and then their re-rolls. Returns the kills, and the first dice."""
    rolling = [guard for guard in guards for _ in range(guard.dice)]
    if len(rolling) > limits.DICE:
        raise too_many_dice()
    total, first = 0, list[int]()
    while rolling:
        name = guards[0].spec.noun if len({g.spec.kind for g in guards}) == 1 else "Point defence"
        rolls = dice.rolls(len(rolling), "the re-roll of a 6" if first else f"the {name.lower()}")
        kills = sum(
            guard.kills(roll, bool(first)) for guard, roll in zip(rolling, rolls, strict=True)
        )
        verb = "re-rolled" if first else "rolled"
        events.rolled(rolls, f"{name}: {verb} {{}}, for {plural(kills, 'kill')}", kills)
        total, first = total + kills, first or rolls
        rolling = [g for g, roll in zip(rolling, rolls, strict=True) if roll == 6 and g.rerolls]
    return total, first


def kill_odds(guards: Sequence[Guard]) -> Odds:
    """The distribution of what some guards kill between them."""
    return sum((guard.odds() for guard in guards), NOTHING)


def shared_out(attacks: Sequence[Salvo]) -> list[list[list[Guard]]]:
    """The target's guards against each group or marker of each attack.

    They are shared out before any die is rolled: each goes where there are fewest so far.
    """
    shares: list[list[list[Guard]]] = [[[] for _ in range(attack.count)] for attack in attacks]
    threats, rules = [volleys(attack)[0] for attack in attacks], attacks[0].rules
    for spec, strength, post in _defenders(attacks[0]):
        rule = rule_of(spec).defence
        assert rule
        offers = [
            (share, Guard(spec, rule, threat, each.attack.weapon, rules, strength, post))
            for each, markers in zip(threats, shares, strict=True)
            if (threat := each.fire.threat) and each.band is not None and _can_strike(each.attack)
            for share in markers
        ]
        if offers := [offer for offer in offers if offer[1].dice]:
            share, guard = min(offers, key=lambda offer: len(offer[0]))
            share.append(guard)
    return shares


def _can_strike(attack: Salvo) -> bool:
    return any(way.dice(way.strength) for way in volleys(attack))


def _defenders(attack: Salvo) -> list[tuple[Spec, int | None, int]]:
    target, found = attack.aim.target, []
    if target.shroud:
        return []
    plain = [(-1, f"{target.pds}x pds")] if target.pds else []
    for post, text in (*plain, *enumerate(target.guns)):
        assert attack.armoury
        entry, _, strength = text.partition(" strength=")
        count, spec = attack.armoury.read(entry)
        if not rule_of(spec).defence or not (strength or "0").isdecimal():
            message = (
                f"{text} cannot defend a ship. Name point defence, or a weapon that serves as it."
            )
            raise unreadable("bad-target", message)
        found += [(spec, int(strength) if strength else None, post)] * count
    return found


def group_of(attack: Salvo, target: ScreenedTarget) -> Spec:
    """The craft that a target is."""
    assert attack.armoury
    named = attack.armoury.read_or_none(target.type)
    return (named or attack.armoury.read(f"fighters {target.type}"))[1]


def is_gun(weapon: Spec) -> bool:
    """Whether it fires directly, and does not launch something."""
    return any(not fire.threat for fire in rule_of(weapon).fire)


def hunters(attack: Salvo) -> list[Guard]:
    """An attack's weapons, turned on a group of craft."""
    weapon, rules, quarry = attack.weapon, attack.rules, group_of(attack, attack.aim.target)
    threat = quarry.kind if quarry.kind in CRAFT else CRAFT[0]
    rule = rule_of(weapon).defence
    if rule:
        strength = attack.firing.strength
        guard = Guard(weapon, rule, threat, quarry, rules, strength, distance=attack.range)
        if guard.dice:
            return [guard] * attack.count if attack.range <= rule.reach else []
    if not (is_gun(weapon) and rules.patterns.guns_on_craft):
        message = f"{weapon.name} cannot fire at {threat}. Use point defence, or fighters."
        raise unreadable("no-fire-rule", message)
    if all(way.band is None for way in volleys(attack)):
        return []
    rule = Defence.model_construct(kills=rules.patterns.guns_on_craft, plain=True)
    return [Guard(weapon, rule, threat, quarry, rules)] * attack.count


def fire_at_craft(attacks: Sequence[Salvo], dice: Dice, outcome: Outcome, firer: str) -> None:
    """Roll at a group. Fighters that are fought by fighters fire back at the same time."""
    target, guards = attacks[0].aim.target, [g for attack in attacks for g in hunters(attack)]
    if not guards:
        outcome.events.tell(f"{target.name} is out of range", "held", name=attacks[0].weapon.name)
    kills, rolls = roll_kills(guards, dice, outcome.events)
    outcome.damage[target.name] = min(kills, target.fighters or 0)
    if kills >= (target.fighters or 0):
        outcome.destroyed.append(target.name)
    each_die = [guard for guard in guards for _ in range(guard.dice)]
    for friend in attacks[0].aim.near[:1]:
        faces = zip(each_die, rolls, strict=True)
        outcome.damage[friend.name] = sum(g.rule.mishap.whole({"face": n}, 0) for g, n in faces)
    enemy = group_of(attacks[0], target)
    rivals = [guard for guard in guards if guard.spec.kind == CRAFT[0]]
    if rivals and enemy.kind == CRAFT[0] and (rule := rule_of(enemy).defence):
        back = Guard(enemy, rule, CRAFT[0], rivals[0].spec, attacks[0].rules, target.fighters)
        losses, _ = roll_kills([back], dice, outcome.events)
        outcome.damage[firer] = min(losses, sum(guard.dice for guard in rivals))
        outcome.events.leave("Each group in a dogfight uses 1 endurance.", UPKEEP)
