"""What a weapon's rule means against one target: its band, its dice, and what each die does."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from designer import limits
from designer.arithmetic import Number, ceil_div
from designer.combat.attack import cannot_fire_error, require_few_dice
from designer.combat.foreign_defences import FOREIGN_DEFENCE, foreign_defence
from designer.combat.repeats import repeating_results
from designer.dice.expression import D6
from designer.findings import bad_argument, input_error
from designer.games.full_thrust.model import GameRules
from designer.games.full_thrust.weapons.armament import armament
from designer.games.full_thrust.weapons.craft import full_strength, surviving
from designer.games.full_thrust.weapons.model import FIGHTERS, SIX, FireAstern
from designer.games.full_thrust.weapons.profiles import Profile, profiles
from designer.games.full_thrust.weapons.targets import Group, ScreenedTarget
from designer.rules.formula import Formula
from designer.rules.house_rules import FIRER, TARGET, blank_figures
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.text.words import join_words, quoted

# Figures that a formula may use and that a target may lack, each with its key in a target.
OPTIONAL_FIGURES = {"velocity": "velocity", "target_mass": "mass"}
_FIGURES = frozenset(("advanced", "armour", "sensors", "field", *OPTIONAL_FIGURES))
_NO_SCORE = 0  # what a die counts as when no rule could make it hit
_Figures = tuple[tuple[str, int], ...]


class Shot(NamedTuple):
    """One way of firing, with all that matters to it of its target.

    It holds no more than that, so that attacks which must roll alike have equal shots, and can
    share their stages.
    """

    profile: Profile
    book: Rulebook[GameRules]
    target: str
    band: int | None  # None if the target is out of range
    screens: int  # the level that counts against it
    armour_layers: int
    meets_cloak: bool
    meets_holofield: bool
    meets_reflex: bool
    from_astern: bool
    figures: tuple[tuple[str, int | None], ...]  # those that its formulas use
    own_figures: tuple[tuple[str, _Figures], ...]  # the authors', of each ship that they ask about
    foreign_defence: int  # added to each hit, by rules that only the target has
    astern: FireAstern | None  # if it is fired through its ship's aft arc
    is_at_craft: bool
    lock_on: Number  # how near the target its marker must end, if it has one
    lost: frozenset[int]  # the places in its group of the craft that are known to be lost
    arrived: int = 0  # the strength of its group after point defence, if that matters to a die

    def scope(self) -> dict[str, Any]:
        """Return all that its rule's formulas can read."""
        scope = self.profile.weapon.scope | dict(self.figures)
        scope["band"] = self.band or 0
        scope["screens"] = self.screens
        scope["holofield"] = self.meets_holofield
        scope["strength"] = self.arrived
        scope[FOREIGN_DEFENCE] = self.foreign_defence
        for ship, figures in self.own_figures:
            scope[ship] = dict(figures)
        return scope

    def value(self, formula: Formula, **values: Any) -> int:
        """Work out one of its rule's formulas."""
        return formula.whole(self.scope() | values, -limits.DICE, limits.SIZE)

    def require_figures(self) -> None:
        """Raise HullboxError if its formulas use a figure that is not known of its target."""
        for name, value in self.figures:
            if value is None:
                key = OPTIONAL_FIGURES[name]
                problem = f"{self.profile.weapon.name} needs to know its target's {key}."
                raise bad_argument("target", f'{problem} Give it as "{key}=10".')

    # How many dice

    def strength(self, given: int | None) -> int:
        """Return what point defence takes from: a group's craft, or else one weapon's dice."""
        if self.profile.is_craft:
            full = full_strength(self.profile.weapon)
            return full if given is None else min(given, full)
        return 0 if self.band is None else self.profile.dice[self.band]

    def dice(self, strength: int) -> int:
        """Return the dice of one weapon or group, at some strength."""
        fire = self.profile.fire
        if self.band is None:
            return 0
        if self.profile.is_craft:
            craft_left = surviving(self.profile.weapon, strength, self.lost)
            return max(0, self.value(fire.dice, **craft_left))
        return min(strength, 1) if fire.blast else strength

    def all_dice(self, count: int, strength: int, power: int | None) -> int:
        """Return the dice of some like weapons, or as many as the power that is given will buy."""
        fire = self.profile.fire
        dice = count * self.dice(strength)
        if fire.power and power is not None and self.band is not None:
            afforded = power // max(1, self.value(fire.power))
            dice = min(afforded, dice) if fire.to_hit else afforded
        require_few_dice(dice)
        return dice

    def at_strength(self, strength: int) -> "Shot":
        """Return the shot of a group or marker that has reached its target with this strength."""
        if self.profile.fire.blast or "strength" in self.profile.names:
            return self._replace(arrived=strength)
        return self

    # What each die does

    @property
    def needed(self) -> int:
        """The roll to hit, or 0 if it makes none."""
        to_hit = self.profile.fire.to_hit
        return to_hit[self.band or 0] if to_hit else 0

    @property
    def always_hits(self) -> bool:
        """Whether it hits with no roll."""
        return self.needed == 1 and not (self.meets_cloak or self.astern)

    @property
    def rerolls(self) -> bool:
        """Whether a natural 6 rolls again."""
        stopped_by = self.book.rules.stops_rerolls
        is_stopped = stopped_by is not None and self.screens >= stopped_by
        return self.profile.fire.six == "reroll" and not is_stopped

    @property
    def faces_rolled_again(self) -> frozenset[int]:
        """The natural rolls that are made again, as a beam's are or by its `again`."""
        if self.rerolls:
            return SIX
        return repeating_results(self.profile.fire.again, D6, self.scope())

    def modified(self, face: int, is_reroll: bool = False) -> int:
        """Return a die as it counts."""
        if self.meets_cloak:
            face += int(self.book.rules.fields.cloak_modifier)
        if not is_reroll:
            face += self.value(self.profile.fire.modifier)
        if self.astern:
            if face < (self.astern.least_reroll if is_reroll else self.astern.least):
                return _NO_SCORE
            if not is_reroll:
                face += int(self.astern.modifier)
        return min(max(face, 1), 6)

    def score(self, face: int, is_reroll: bool = False) -> int:
        """Return the hits of one die. A re-roll meets no screens."""
        fire, rules = self.profile.fire, self.book.rules
        face = self.modified(face, is_reroll)
        if face == _NO_SCORE:
            return 0
        screens = 0 if is_reroll else self.screens
        if fire.score:
            return max(0, self.value(fire.score, face=face, screens=screens))
        if fire.scores:
            return fire.scores[face - 1]
        if not self.profile.scores_as_beam:
            return int(face >= self.needed)
        if self.meets_holofield:
            return rules.fields.holofield_scores[face - 1]
        return rules.beam_scores[min(screens, len(rules.beam_scores) - 1)][face - 1]

    # What each hit does

    @property
    def damage_dice(self) -> int:
        """How many dice each hit rolls for its damage."""
        fire = self.profile.fire
        if fire.blast:
            return self.arrived
        return 0 if isinstance(fire.hit, int) else max(0, self.value(fire.hit_dice))

    def damage(self, roll: int = 0) -> int:
        """Return what one of those dice comes to; or the whole hit, if it rolls none."""
        formula = self.profile.fire.damage
        points = self.rolled_points(roll)
        return max(0, self.value(formula, roll=points)) if formula else points

    def rolled_points(self, roll: int) -> int:
        """Return that damage as its `hit` gives it, before its `damage` formula."""
        hit = self.profile.fire.hit
        if isinstance(hit, int):
            return hit
        if hit == "d3":
            return ceil_div(roll, 2)
        if hit == "class":
            size = self.profile.weapon.size
            doubles_up_to = min(size - (dict(self.figures)["advanced"] or 0), 5)
            return 2 * size if roll <= doubles_up_to else size
        return roll

    @property
    def armour_rule(self) -> str:
        """How its hits meet armour: see `Impact.of`."""
        fire = self.profile.fire
        if self.from_astern and not fire.threat:
            return "none"
        if fire.armour == "half" and self.book.rules.halves_by_layer:
            return "halves"
        return fire.armour


def shots_of(group: Group) -> list[Shot]:
    """Return the ways that a group fires. There is one, unless several go together."""
    target = group.aim.target
    chosen = choose_profiles(group.weapon, group.firing.mode, group.range, target, group.rules)
    return [shot_at(target, profile, band, group) for profile, band in chosen]


def choose_profiles(
    weapon: Spec, mode: str | None, distance: Number, target: ScreenedTarget, rules: GameRules
) -> list[tuple[Profile, int | None]]:
    """Return the way of firing that has most dice at this range, with the target's band for it."""
    ways: Sequence[Profile] = profiles(weapon)
    if not ways:
        raise cannot_fire_error(weapon)
    if mode is not None:
        ways = _in_mode(ways, mode)
    if len(ways) == 1:
        return [(ways[0], band_of(ways[0], distance, target, rules))]
    usual = [way for way in ways if way.fire.by_default] or ways
    bands = {way: band_of(way, distance, target, rules) for way in usual}

    def dice_in_range(way: Profile) -> int:
        band = bands[way]
        return 0 if band is None else way.dice[band]

    best = max(usual, key=dice_in_range)
    if best.fire.together:
        return [(way, bands[way]) for way in usual if way.fire.together]
    return [(best, bands[best])]


def _in_mode(ways: Sequence[Profile], mode: str) -> list[Profile]:
    modes = dict.fromkeys(way.mode for way in ways if way.mode)
    if mode not in modes:
        advice = f"Choose {join_words(modes)}." if modes else "Leave it out."
        message = f"{ways[0].weapon.name} has no mode {quoted(mode)}. {advice}"
        raise input_error("bad-system", message)
    return [way for way in ways if way.mode == mode]


def band_of(
    profile: Profile, distance: Number, target: ScreenedTarget, rules: GameRules
) -> int | None:
    """Return the range band that the target seems to be in, or None if it cannot be hit."""
    fire = profile.fire
    meets_holofield = target.holofield and _meets_holofield(profile, distance, target, rules)
    if distance < fire.nearest or (meets_holofield and profile.knocks_out):
        return None
    if target.cloak and "cloak" in fire.fooled_by:
        if fire.threat:
            return None
        distance *= rules.fields.cloak_range
    if meets_holofield and not (profile.scores_as_beam or fire.score):
        distance += rules.fields.holofield_range
    if profile.is_craft:
        distance += _jamming(target, rules)
    length = profile.band
    if target.stealth and "stealth" in fire.fooled_by:
        length = rules.patterns.stealth_band.number({"band": length, "level": target.stealth_level})
    band = max(0, ceil_div(distance, length) - 1)
    return band if band < len(profile.dice) else None


def _jamming(target: ScreenedTarget, rules: GameRules) -> int:
    """Return what a target takes from the reach of craft and markers."""
    holofield = rules.fields.holofield_reach if target.holofield else 0
    return min(target.ecm, rules.fields.most_ecm) + holofield


def lock_on(profile: Profile, target: ScreenedTarget, rules: GameRules) -> Number:
    """Return how near a target a weapon's marker must end, or 0 if it has no marker."""
    if not profile.fire.locks_on:
        return 0
    stealth = {"band": profile.fire.locks_on, "level": target.stealth_level}
    return max(0, rules.patterns.stealth_band.number(stealth) - _jamming(target, rules))


def _meets_holofield(
    profile: Profile, distance: Number, target: ScreenedTarget, rules: GameRules
) -> bool:
    is_fooled = target.holofield and "holofield" in profile.fire.fooled_by
    return is_fooled and distance > rules.fields.holofield_from


def shot_at(target: ScreenedTarget, profile: Profile, band: int | None, group: Group) -> Shot:
    """Return the shot of one way of firing at a target."""
    fire = profile.fire
    meets_fighters = fire.threat == FIGHTERS and group.rules.fields.reflex_kills_fighters
    can_be_reflected = (
        profile.scores_as_beam and fire.screens and (meets_fighters or not fire.threat)
    )
    return Shot(
        profile=profile,
        book=group.book,
        target=target.name,
        band=band,
        screens=_screens_against(profile, target, group.rules),
        armour_layers=len(target.armour),
        meets_cloak=target.cloak and "cloak" in fire.fooled_by,
        meets_holofield=_meets_holofield(profile, group.range, target, group.rules),
        meets_reflex=target.reflex and can_be_reflected,
        from_astern=target.rear,
        figures=_figures_used(profile, target, group.aim.sensors),
        own_figures=_own_figures_used(profile, target, group),
        foreign_defence=0 if target.fighters is not None else foreign_defence(group),
        astern=group.aim.astern if fire.is_aimed_gun else None,
        is_at_craft=target.fighters is not None,
        lock_on=lock_on(profile, target, group.rules),
        lost=places_lost(group) if profile.is_craft else frozenset(),
    )


def places_lost(group: Group) -> frozenset[int]:
    """Return the places of the craft that a ship's group has lost. A stand-in's are not known."""
    if not (group.firer and group.keys):
        return frozenset()
    return armament(group.firer)[group.keys[0]].places_lost(group.firer)


def _screens_against(profile: Profile, target: ScreenedTarget, rules: GameRules) -> int:
    if target.cloak:  # a cloaked ship can use none
        return 0
    if not profile.fire.screens:
        return target.screens if profile.fire.advanced_screens and target.advanced else 0
    if target.shroud:
        return max(target.screens, rules.fields.shroud_screens)
    return target.screens


def _figures_used(
    profile: Profile, target: ScreenedTarget, sensors: int
) -> tuple[tuple[str, int | None], ...]:
    used = profile.names & _FIGURES
    if profile.fire.hit == "class":
        used |= {"advanced"}
    if not used:
        return ()
    figures = {
        "advanced": target.screens if target.advanced and not target.cloak else 0,
        "armour": sum(target.armour),
        "sensors": sensors,
        "field": int(target.has_field),
        "velocity": target.velocity,
        "target_mass": target.mass,
    }
    return tuple((name, value) for name, value in figures.items() if name in used)


def _own_figures_used(
    profile: Profile, target: ScreenedTarget, group: Group
) -> tuple[tuple[str, _Figures], ...]:
    used = []
    for ship, figures in ((TARGET, target.figures), (FIRER, group.aim.firer_figures)):
        if ship in profile.names:
            used.append((ship, tuple({**blank_figures(group.rules), **figures}.items())))
    return tuple(used)
