"""Full Thrust's weapons, as the combat engine asks for them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from designer.arithmetic import ceil_div
from designer.combat.attack import Volley, WeaponGroup, WeaponStatus
from designer.combat.events import Events
from designer.combat.leaps import leaping
from designer.combat.repeats import SIXES_FOLLOWED
from designer.combat.stages import Blow, Effect, Stage
from designer.combat.weapon_rules import MountedWeapon, WeaponRules
from designer.dice.roller import Dice
from designer.findings import bad_argument, input_error
from designer.fleet.part_names import matching_keys, resolve_name
from designer.fleet.system_totals import own_figures
from designer.games.full_thrust.damage.thresholds import failure_of, working_parts
from designer.games.full_thrust.events import SideEffect, WeaponEvent
from designer.games.full_thrust.loadout import craft_in
from designer.games.full_thrust.model import GameRules, ShipDesign, Vessel, rule_of
from designer.games.full_thrust.weapons import arc_dice, at_craft, point_defence, spending
from designer.games.full_thrust.weapons.armament import armament, craft_groups_left
from designer.games.full_thrust.weapons.blasts import BLASTS
from designer.games.full_thrust.weapons.near import neighbours
from designer.games.full_thrust.weapons.profiles import Profile, profiles, usual_reach
from designer.games.full_thrust.weapons.shots import OPTIONAL_FIGURES, Shot, shots_of
from designer.games.full_thrust.weapons.stages import stages_at_ship
from designer.games.full_thrust.weapons.statuses import weapon_statuses
from designer.games.full_thrust.weapons.targets import (
    ArcingAim,
    Defender,
    FiredVolley,
    Group,
    PlannedVolley,
    ScreenedTarget,
    ShipAttack,
    Situation,
)
from designer.games.full_thrust.weapons.weapon_groups import (
    ASTERN,
    able_defenders,
    as_defender,
    can_defend,
    craft_aimed_at,
    target_of,
    weapon_groups,
)
from designer.rules.systems import Spec
from designer.text.suggestions import suggestion
from designer.text.words import quoted


class FullThrustWeapons(WeaponRules[ShipDesign, GameRules, ArcingAim, Spec, Situation]):
    """Guns, missiles and craft, at a ship or at one of its groups."""

    aim_model = ArcingAim
    options = ("arc", "at", "near", "defenders", "power", "strength", "mode")
    target_dials = ("velocity",)
    flags = ("shroud", "cloak", "reflex", "rear", "morale")
    plays_phases_apart = True
    leaps = leaping(neighbours)
    range_step = 6
    assumes = (
        "Targets have no screens or point defence, one-shot weapons fire, "
        "and armour takes damage first."
    )

    def statuses(self, attack: ShipAttack) -> list[WeaponStatus]:
        return weapon_statuses(attack)

    def groups(self, attack: ShipAttack) -> list[Group]:
        return weapon_groups(attack)

    def stages(self, group: Group) -> list[Stage]:
        return stages_at_ship(group, shots_of(group))

    def mounted(self, ship: Vessel) -> Iterator[MountedWeapon]:
        aim = Situation(ScreenedTarget.model_construct(), firer_figures=own_figures(ship))
        weapons = armament(ship)
        for key, spec, _ in ship.appraisal.systems:
            if _counts_as_firepower(spec) and not weapons[key].unusable_because(ship):
                group = WeaponGroup(spec, count=1, range=0, book=ship.appraisal.book, aim=aim)
                arcs = [arc for arc in weapons[key].arcs if arc != ASTERN]
                yield MountedWeapon(group, arcs, usual_reach(spec))

    def volleys(self, groups: Sequence[Group]) -> list[PlannedVolley]:
        """The target's point defence is shared out among all that is launched at it."""
        aim = groups[0].aim
        if aim.craft:
            return [Volley(groups[0], at_craft.stages_at_craft(groups, aim.craft))]
        if not aim.defenders:
            return super().volleys(groups)
        shots = list(map(shots_of, groups))
        guards = point_defence.share_out(groups, shots)
        return list(map(Volley, groups, map(stages_at_ship, groups, shots, guards)))

    def roll(self, volley: PlannedVolley, dice: Dice, events: Events) -> FiredVolley:
        rolled = super().roll(volley, dice, events)
        if volley.group.aim.target.reflex and rolled.blows and _meets_reflex(volley.group):
            return _through_reflex_field(rolled, dice, events)
        return rolled

    def further_volleys(self, rolled: Sequence[FiredVolley]) -> list[PlannedVolley]:
        if rolled[0].group.aim.craft:
            return []
        return arc_dice.arc_volleys(rolled) + BLASTS.volleys(rolled) + self.leaps.volleys(rolled)

    def spend_attack(
        self, attack: ShipAttack, groups: Sequence[Group], rolled: Sequence[FiredVolley]
    ) -> None:
        if groups[0].aim.craft:
            spending.spend_on_craft(attack, groups, losses=rolled[0].total(SideEffect.CRAFT_LOST))
        else:
            spending.spend_on_ship(attack, rolled)

    def craft_left(self, aim: Situation) -> int | None:
        return aim.target.fighters

    def nearby_mean(self, volleys: Sequence[PlannedVolley]) -> Fraction | None:
        if not volleys[0].group.aim.near:
            return None
        return arc_dice.nearby_mean(volleys) + BLASTS.mean(volleys) + self.leaps.mean(volleys)

    def caveats(self, volleys: Sequence[PlannedVolley]) -> list[str]:
        aim = volleys[0].group.aim
        if aim.craft:
            return []
        shots: list[Shot] = []
        for volley in volleys:
            shots += shots_of(volley.group)
        if any(shot.meets_reflex for shot in shots):
            message = "exact odds through a reflex field are not worked out. Ask without it."
            raise input_error("bad-target", message)
        if not (aim.target.is_alive and any(shot.rerolls for shot in shots)):
            return []
        return [
            f"The distribution follows a chain of 6s for {SIXES_FOLLOWED} re-rolls; "
            "the mean follows it without end."
        ]

    def left_out(self, ship: Vessel) -> Iterator[str]:
        """Craft, and weapons that fire only when they are told to or that need more of a target."""
        for key, spec in ship.specs.items():
            rule = rule_of(spec)
            is_weapon = rule.fire or rule.one_shot or (spec.arcs and rule.role != "turret")
            is_point_defence = rule.defence and rule.defence.by_default
            is_uncounted = not (is_point_defence or _counts_as_firepower(spec) or ship.lost(key))
            if craft_in(spec, ship.appraisal) or (is_weapon and is_uncounted):
                yield spec.noun.lower()

    def aim_points(self, attack: ShipAttack) -> list[str]:
        """The target's groups; and its systems, if the firer has a weapon to pick one out."""
        target = attack.target.before
        ways = _profiles_of(attack, keys=list(armament(attack.firer.before)))
        if any(way.knocks_out or way.fire.reaches for way in ways):
            return _groups_flying(target) + _exposed_systems(target)
        return _groups_flying(target)

    def check_aim_points(self, attack: ShipAttack) -> None:
        if craft_aimed_at(attack):
            return
        ways = _ways_in_use(attack)
        if any(way.knocks_out for way in ways):
            return
        target = attack.target.before
        for key in attack.at:
            kind = target.specs[key].kind if key in target.specs else key
            if not any(kind in way.fire.reaches for way in ways):
                problem = f"no weapon in this attack can pick out the {key} of {target.title}."
                raise bad_argument("at", f"{problem} Fire one that can, or aim at the whole ship.")

    def point_defence(self, attack: ShipAttack) -> list[WeaponStatus]:
        threats = {way.fire.threat for way in _profiles_of(attack, list(attack.weapons))} - {None}
        if not threats or craft_aimed_at(attack):
            return []
        ship = attack.target.before
        weapons = armament(attack.firer.before)
        aim = Situation(target_of(attack))
        attackers = [attack.group(weapons[key].spec, [key], aim) for key in attack.weapons]
        statuses = []
        for weapon in able_defenders(attack):
            defender = as_defender(weapon, ship)
            if any(_can_meet(defender, attacker) for attacker in attackers):
                statuses.append(WeaponStatus(weapon.key, by_default=defender.rule.by_default))
        return statuses

    def reaches_others(self, attack: ShipAttack) -> bool:
        if craft_aimed_at(attack):  # point defence that covers a friend may hit it
            defences = [armament(attack.firer.before)[key].defence for key in attack.weapons]
            return any(defence and not defence.mishap.is_zero for defence in defences)
        ways = _profiles_of(attack, list(attack.weapons))
        return any(way.fire.six == "arc" or way.fire.spreads or way.fire.leaps for way in ways)

    def read_aim_points(self, typed: Sequence[str], ship: Vessel) -> list[str]:
        for text in typed:
            groups = matching_keys(text, _groups_flying(ship), ship)
            if groups:
                return groups[:1]
        known = _exposed_systems(ship)
        keys = [resolve_name(text, known, ship.appraisal) for text in typed]
        for key in keys:
            if key not in known:
                message = f"{ship.title} has no {quoted(key)} to aim at. {suggestion(key, known)}"
                raise bad_argument("at", message)
        return keys

    def read_defenders(self, typed: Sequence[str], ship: Vessel) -> list[str]:
        weapons = armament(ship).values()
        able = [each.key for each in weapons if can_defend(each, ship)]
        named = []
        for text in typed:
            keys = matching_keys(text, able, ship)
            if not keys and text != "none":
                problem = f"{ship.title} cannot defend itself with {quoted(text)}."
                raise bad_argument("defend", f"{problem} {suggestion(text, [*able, 'none'])}")
            named += keys
        return list(dict.fromkeys(named))

    def stand_in(self, group: WeaponGroup[GameRules, Spec, ArcingAim]) -> Group:
        aim = group.aim
        situation = Situation.of(group.book, aim.target, aim.near, aim.sensors)
        return WeaponGroup(
            group.weapon, group.count, group.range, group.book, situation, group.firing
        )


def _profiles_of(attack: ShipAttack, keys: Sequence[str]) -> list[Profile]:
    weapons = armament(attack.firer.before)
    ways: list[Profile] = []
    for key in keys:
        ways += weapons[key].profiles
    return ways


def _ways_in_use(attack: ShipAttack) -> list[Profile]:
    """Return the ways of firing that have dice in an attack on a ship."""
    ways = []
    for group in weapon_groups(attack):
        for shot in shots_of(group):
            if shot.dice(shot.strength(group.firing.strength)):
                ways.append(shot.profile)
    return ways


def _can_meet(defender: Defender, attacker: Group) -> bool:
    threats = {way.fire.threat for way in profiles(attacker.weapon) if way.fire.threat}
    return any(point_defence.guard_of_ship(defender, threat, attacker).dice for threat in threats)


def _groups_flying(ship: Vessel) -> list[str]:
    return [key for key, craft in craft_groups_left(ship).items() if craft]


def _exposed_systems(ship: Vessel) -> list[str]:
    names = dict.fromkeys(name for name, _ in working_parts(ship))
    return [name for name in names if failure_of(ship, name).aimable]


def _counts_as_firepower(weapon: Spec) -> bool:
    """Return whether it fires by default, and needs to know nothing of its target but the range."""
    usual = [way for way in profiles(weapon) if way.fire.by_default]
    return bool(usual) and all(way.names.isdisjoint(OPTIONAL_FIGURES) for way in usual)


def _meets_reflex(group: Group) -> bool:
    return not group.aim.craft and shots_of(group)[0].meets_reflex


def _through_reflex_field(rolled: FiredVolley, dice: Dice, events: Events) -> FiredVolley:
    """Roll for how many halves of a volley's damage are taken, and how many go back."""
    fields = rolled.group.rules.fields
    roll = dice.roll("the reflex field")
    taken = ceil_div(rolled.points * fields.reflex_takes[roll - 1], 2)
    back = ceil_div(rolled.points * fields.reflex_returns[roll - 1], 2)
    effect = Effect(SideEffect.REFLECTED, back)
    scorers = rolled.total(SideEffect.FIGHTER_SCORED)
    events.append(WeaponEvent.REFLEX_ROLLED(dice=(roll,), taken=taken, back=back))
    if back and scorers:
        events.append(WeaponEvent.REFLEX_KILLS(count=scorers))
        effect = Effect(SideEffect.CRAFT_LOST, scorers)
    return rolled._replace(
        blows=rolled.blows if taken == rolled.points else [Blow(taken)],
        effects=[*rolled.effects, effect],
    )
