"""One way of firing, worked out against one target at one range. Rolls and odds both use it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from designer import limits
from designer.arithmetic import ceil_div
from designer.files.spelling import Number, listed, quoted, slug
from designer.findings import bad_argument, unreadable
from designer.games.combat import too_many_dice, unarmed
from designer.games.full_thrust.armour import Blows
from designer.games.full_thrust.model import rule_of
from designer.games.full_thrust.targets import Salvo, ScreenedTarget
from designer.games.full_thrust.weapon_rules import CRAFT, Fire
from designer.games.full_thrust.weapons import Profile, profiles
from designer.rules.formula import Formula
from designer.rules.systems import Spec

TARGET_FACTS = {"velocity": "velocity", "target_mass": "mass"}  # in formulas, and of a target


@dataclass(frozen=True)
class Volley:
    """A weapon's way of firing, and whom at."""

    attack: Salvo
    profile: Profile
    target: ScreenedTarget
    arrived: int = 0  # the strength of its group, after point defence

    @property
    def fire(self) -> Fire:
        """Its rule."""
        return self.profile.fire

    @property
    def is_beam(self) -> bool:
        """Whether its dice are read from the beam's table."""
        fire = self.fire
        return bool(fire.then_dice) or not (fire.to_hit or fire.scores or fire.score)

    @cached_property
    def _holofield(self) -> bool:
        beyond = self.attack.range > self.attack.rules.fields.holofield_from
        return self._fooled("holofield") and beyond

    def _fooled(self, decoy: str) -> bool:
        return decoy in self.fire.fooled_by and bool(getattr(self.target, decoy))

    @cached_property
    def band(self) -> int | None:
        """The band that the target is in, as its defences make it seem. None if it is in none."""
        rules, distance, width = self.attack.rules, self.attack.range, self.profile.band
        if distance < self.fire.nearest or (self._fooled("cloak") and self.fire.threat):
            return None
        if self._holofield and self.fire.knocks_out.text != "0":
            return None
        if self._fooled("cloak"):
            distance *= rules.fields.cloak_range
        if self._holofield and not (self.is_beam or self.fire.score):
            distance += rules.fields.holofield_range
        if self.fire.threat in CRAFT:
            jamming = min(self.target.ecm, rules.fields.most_ecm)
            distance += jamming + rules.fields.holofield_reach * self.target.holofield
        if self._fooled("stealth"):
            level = self.target.stealth_level
            width = rules.patterns.stealth_band.number({"band": width, "level": level})
        band = int(max(0, ceil_div(distance, width) - 1))
        return band if band < len(self.profile.dice) else None

    @cached_property
    def screens(self) -> int:
        """The level of screen that counts against it. A cloaked ship can use none."""
        target, fire = self.target, self.fire
        if target.cloak:
            return 0
        if fire.screens:
            return max(target.screens, self.attack.rules.fields.shroud_screens * target.shroud)
        return target.screens if fire.advanced_screens and target.advanced else 0

    @cached_property
    def _scope(self) -> dict[str, Any]:
        target = self.target
        return self.attack.weapon.scope | {
            "band": self.band or 0,
            "screens": self.screens,
            "advanced": target.screens if target.advanced and not target.cloak else 0,
            "armour": sum(target.armour),
            "holofield": self._holofield,
            "strength": self.arrived,
            "sensors": self.attack.aim.sensors,
            "velocity": target.velocity,
            "target_mass": target.mass,
        }

    def value(self, formula: Formula, **values: Any) -> int:
        """One of its rule's formulas, worked out for this target."""
        for name, key in TARGET_FACTS.items():
            if self._scope[name] is None and name in formula.names:
                message = f"{self.attack.weapon.name} needs to know its target's {key}."
                raise bad_argument("target", f'{message} Give it as "{key}=10".')
        return formula.whole(self._scope | values, -limits.DICE, limits.SIZE)

    @property
    def strength(self) -> int:
        """What point defence takes from: the craft of a group, or else the dice of one weapon."""
        attack = self.attack
        if self.fire.threat not in CRAFT:
            return self.value(self.fire.dice) if self.band is not None else 0
        given = attack.firing.strength
        return self.whole_strength if given is None else min(given, self.whole_strength)

    @property
    def whole_strength(self) -> int:
        """The craft of a group that has lost none."""
        weapon = self.attack.weapon
        return rule_of(weapon).craft.whole(weapon.scope, 0, limits.DICE)

    def dice(self, strength: int) -> int:
        """The dice of one weapon or group, at some strength."""
        if self.band is None:
            return 0
        if self.fire.threat in CRAFT:
            return max(0, self.value(self.fire.dice, **survivors(self.attack.weapon, strength)))
        return min(strength, 1) if self.fire.blast else strength

    @property
    def goes_by_strength(self) -> bool:
        """Whether what one die does depends on how much of its group or marker arrived."""
        return self.fire.blast or bool(self.fire.score and "strength" in self.fire.score.names)

    def all_dice(self, strengths: Sequence[int]) -> int:
        """The dice of all the weapons, or as many as the power that is given will buy."""
        power, count = self.attack.firing.power, sum(map(self.dice, strengths))
        if self.fire.power and power is not None and self.band is not None:
            afforded = power // max(1, self.value(self.fire.power))
            count = min(afforded, count) if self.fire.to_hit else afforded
        if count > limits.DICE:
            raise too_many_dice()
        return count

    @property
    def needed(self) -> int:
        """The roll to hit, or 0 if it makes none."""
        return self.fire.to_hit[self.band or 0] if self.fire.to_hit else 0

    @property
    def always_hits(self) -> bool:
        """Whether it hits with no roll."""
        return self.needed == 1 and not self._fooled("cloak")

    def modified(self, face: int, depth: int = 0) -> int:
        """A die as it counts. `depth` is how many times it has been rolled again."""
        face += int(self.attack.rules.fields.cloak_modifier) * self._fooled("cloak")
        return min(max(face + (0 if depth else self.value(self.fire.modifier)), 1), 6)

    def score(self, face: int, depth: int = 0) -> int:
        """The hits of one die. A re-roll meets no screens."""
        fire, rules = self.fire, self.attack.rules
        face, screens = self.modified(face, depth), 0 if depth else self.screens
        if fire.score:
            return max(0, self.value(fire.score, face=face, screens=screens))
        if fire.scores:
            return fire.scores[face - 1]
        if not self.is_beam:
            return int(face >= self.needed)
        if self._holofield:
            return rules.fields.holofield_scores[face - 1]
        return rules.beam_scores[min(screens, len(rules.beam_scores) - 1)][face - 1]

    @property
    def rerolls(self) -> bool:
        """Whether a natural 6 rolls again."""
        stop = self.attack.rules.stops_rerolls
        return self.fire.six == "reroll" and (stop is None or self.screens < stop)

    @property
    def hit_dice(self) -> int:
        """How many dice each hit rolls for its damage."""
        if self.fire.blast:
            return self.arrived
        return 0 if isinstance(self.fire.hit, int) else max(0, self.value(self.fire.hit_dice))

    def damage(self, roll: int = 0) -> int:
        """What one of those dice comes to; or the whole hit, if it rolls none."""
        hit, size = self.fire.hit, self.attack.weapon.size
        if hit == "class":
            points = 2 * size if roll <= size - self._scope["advanced"] and roll != 6 else size
        else:
            points = hit if isinstance(hit, int) else ceil_div(roll, 2) if hit == "d3" else roll
        return max(0, self.value(self.fire.damage, roll=points)) if self.fire.damage else points

    def blows(self, points: int, depth: int = 0) -> Blows:
        """A hit of so much damage."""
        from_astern = self.target.rear and not self.fire.threat
        way = "none" if from_astern else self.fire.armour
        if way == "half" and self.attack.rules.halves_by_layer:
            way = "halves"
        return Blows.of_hit(points, way, depth)

    @property
    def is_reflected(self) -> bool:
        """Whether a reflex field has a say in its damage."""
        return self.target.reflex and self.is_beam and self.fire.screens and not self.fire.threat


def survivors(group: Spec, strength: int) -> dict[str, Any]:
    """A group's options when so many craft are left. Where they count its boats, the last go."""
    scope, left = {**group.scope, "craft": strength}, strength
    for name, value in group.options.items():
        key = name.replace("-", "_")
        if type(value) is int and key in rule_of(group).craft.names:
            scope[key] = min(value, left)
            left -= scope[key]
    return scope


def volleys(attack: Salvo, target: ScreenedTarget | None = None) -> list[Volley]:
    """The way that a weapon fires: the one asked for, or else the one with most dice in range."""
    ways, mode = profiles(attack.weapon), attack.firing.mode
    if not ways:
        raise unarmed(attack.weapon)
    if mode is not None:
        modes = dict.fromkeys(slug(way.fire.mode) for way in ways if way.fire.mode)
        if mode not in modes:
            advice = f"Choose {listed(modes)}." if modes else "Leave it out."
            raise unreadable(
                "bad-system", f"{attack.weapon.name} has no mode {quoted(mode)}. {advice}"
            )
        ways = tuple(way for way in ways if slug(way.fire.mode) == mode)
    usual = [way for way in ways if way.fire.by_default] or ways
    every = [Volley(attack, way, target or attack.aim.target) for way in usual]
    best = max(every, key=lambda each: 0 if each.band is None else each.profile.dice[each.band])
    return [each for each in every if each.fire.together] if best.fire.together else [best]


def reach(weapon: Spec) -> Number:
    """The longest range at which it fires unless told otherwise."""
    ways = [way for way in profiles(weapon) if way.fire.by_default]
    return max((way.band * len(way.dice) for way in ways), default=0)
