"""An attack between two ships' records, turned into weapon groups and a target."""

from collections.abc import Sequence
from functools import lru_cache

from designer.findings import bad_argument
from designer.fleet.system_totals import own_figures, system_totals
from designer.games.full_thrust.loadout import STANDARD, Round
from designer.games.full_thrust.model import Vessel
from designer.games.full_thrust.weapons.armament import Weapon, armament
from designer.games.full_thrust.weapons.model import FireAstern
from designer.games.full_thrust.weapons.shots import shots_of
from designer.games.full_thrust.weapons.targets import (
    Defender,
    Group,
    ScreenedTarget,
    ShipAttack,
    Situation,
    figures_of,
)

ASTERN = "A"


def craft_aimed_at(attack: ShipAttack) -> Weapon | None:
    """Return the target's group of craft that is fired at, if it is not the ship itself."""
    if not attack.at:
        return None
    aimed_at = armament(attack.target.before).get(attack.at[0])
    return aimed_at if aimed_at and aimed_at.craft_boxes else None


@lru_cache(maxsize=1)  # an attack asks for it more than once
def target_of(attack: ShipAttack) -> ScreenedTarget:
    """Return the target's figures: the player's, and otherwise its record's."""
    ship = attack.target.before
    craft = craft_aimed_at(attack)
    figures = {"fighters": len(craft.craft_left(ship))} if craft else figures_of(attack.target)
    target: ScreenedTarget = attack.target_with(**figures)
    return target


def able_defenders(attack: ShipAttack) -> list[Weapon]:
    """Return the target's weapons and groups that could serve as point defence."""
    ship = attack.target.before
    return [weapon for weapon in armament(ship).values() if can_defend(weapon, ship)]


def can_defend(weapon: Weapon, ship: Vessel) -> bool:
    """Return whether a weapon can now serve as point defence."""
    if not weapon.defence or weapon.unusable_because(ship):
        return False
    return not weapon.defence.needs_control or system_totals(ship)["controls"] > 0


def fire_astern(attack: ShipAttack) -> FireAstern | None:
    """Return how the firer's sensors let its guns fire at a target that is astern, if they do."""
    if attack.arc != ASTERN:
        return None
    ship = attack.firer.before
    allowed = ship.rules.fire_astern[: system_totals(ship)["sensors"]]
    return allowed[-1] if allowed else None


def mode_of(attack: ShipAttack, weapon: Weapon) -> str | None:
    """Return a weapon's mode. A launcher past its usual range uses a round that reaches."""
    mode = attack.weapons[weapon.key].mode if weapon.key in attack.weapons else None
    if mode or weapon.magazine is None:
        return mode
    kinds_aboard = {each.kind for each in weapon.rounds_left(attack.firer.before)}
    special = [way for way in weapon.profiles if way.mode in kinds_aboard]
    flies_as_usual = [way for way in special if not way.fire.nearest]
    if attack.range <= weapon.reach and (STANDARD in kinds_aboard or flies_as_usual):
        return None
    reaching = [way for way in special if attack.range <= way.reach] or special
    return reaching[0].mode if reaching else None


def usable_rounds(attack: ShipAttack, weapon: Weapon) -> list[Round]:
    """Return the rounds that a weapon may now use: those of its mode, or else standard first."""
    mode = mode_of(attack, weapon)
    rounds = weapon.rounds_left(attack.firer.ship)
    if mode:
        rounds = [each for each in rounds if each.kind == mode]
    else:  # a round that has a least range is used only in its own mode
        unusual = {way.mode for way in weapon.profiles if way.fire.nearest}
        rounds = [each for each in rounds if each.kind not in unusual]
    return sorted(rounds, key=lambda each: each.kind != STANDARD)


def weapon_groups(attack: ShipAttack) -> list[Group]:
    """Return what fires, as groups."""
    ship = attack.firer.before
    weapons = armament(ship)
    situation = _situation(attack, [weapons[key] for key in attack.weapons])
    groups = []
    for keys in attack.like_weapons(lambda key: weapons[key].likeness):
        weapon = weapons[keys[0]]
        group = attack.group(weapon.spec, keys, situation)
        if weapon.craft_boxes:
            left = len(weapon.craft_left(ship))
            asked = group.firing.strength
            group = _firing(group, strength=left if asked is None else min(asked, left))
        elif weapon.magazine is not None:
            group = _firing(group, mode=mode_of(attack, weapon))
        groups.append(group)
    power = ship.status.figures.get("power")
    if power is None or situation.craft:
        return groups
    return _with_power(groups, power, ship.title)


def _firing(group: Group, **changes: object) -> Group:
    return group._replace(firing=group.firing.model_copy(update=changes))


def _situation(attack: ShipAttack, firing: Sequence[Weapon]) -> Situation:
    target = target_of(attack)
    craft = craft_aimed_at(attack)
    firer_figures = own_figures(attack.firer.before)
    near = []
    for wounds in attack.near:
        near.append(ScreenedTarget.model_construct(name=wounds.before.title, **figures_of(wounds)))
    if craft:
        return Situation(
            target,
            near,
            firer_figures=firer_figures,
            craft=craft.spec,
            craft_fire_back=craft.key not in attack.target_fired_earlier,
            craft_are_spent=attack.target.dials.get(craft.endurance_dial) == 0,
        )
    is_launched = any(weapon.launches for weapon in firing)
    situation = Situation.of(
        attack.target.before.appraisal.book,
        target,
        near,
        sensors=system_totals(attack.firer.before)["sensors"],
        own_defenders=_own_defenders(attack) if is_launched else (),
    )
    return situation._replace(
        astern=fire_astern(attack), friends=attack.friends, firer_figures=firer_figures
    )


def as_defender(weapon: Weapon, ship: Vessel) -> Defender:
    """Return one of a ship's weapons or groups that can defend it."""
    assert weapon.defence
    strength = len(weapon.craft_left(ship)) or None
    return Defender(weapon.spec, weapon.defence, strength, weapon.key, weapon.places_lost(ship))


def _own_defenders(attack: ShipAttack) -> list[Defender]:
    """Return what the target's owner has named, or else whatever costs it nothing to use."""
    able = {weapon.key: weapon for weapon in able_defenders(attack)}
    defenders = []
    for key in able if attack.defenders is None else attack.defenders:
        weapon = able.get(key)
        if weapon and weapon.defence and (attack.defenders or weapon.defence.by_default):
            defenders.append(as_defender(weapon, attack.target.before))
    return defenders


def _with_power(groups: Sequence[Group], power: int, ship_title: str) -> list[Group]:
    """Share out a living ship's power: first to what needs a set amount, and then to the rest."""
    shots = [shots_of(group)[0] for group in groups]

    def takes_all(index: int) -> bool:
        return groups[index].firing.power is None and not shots[index].profile.fire.to_hit

    powered = list(groups)
    for index in sorted(range(len(groups)), key=takes_all):
        group, shot = groups[index], shots[index]
        cost = shot.profile.fire.power
        if not cost:
            continue
        offered = power if group.firing.power is None else group.firing.power
        if offered > power:
            raise bad_argument("with", f"{ship_title} has {power} power left. Use less.")
        powered[index] = _firing(group, power=offered)
        dice = shot.all_dice(group.count, shot.strength(group.firing.strength), offered)
        power -= dice * shot.value(cost)
    return powered
