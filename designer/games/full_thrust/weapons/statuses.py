"""Which of a ship's weapons can fire in an attack, and why the others cannot."""

from collections.abc import Hashable

from designer.arithmetic import Number
from designer.combat.attack import WeaponStatus
from designer.games.full_thrust.loadout import Round
from designer.games.full_thrust.model import ROLLED
from designer.games.full_thrust.weapons.armament import Weapon, armament
from designer.games.full_thrust.weapons.at_craft import guns_fire_at_craft
from designer.games.full_thrust.weapons.craft import full_strength, surviving
from designer.games.full_thrust.weapons.fire_controls import FireControls
from designer.games.full_thrust.weapons.model import FIGHTERS
from designer.games.full_thrust.weapons.profiles import Profile
from designer.games.full_thrust.weapons.shots import choose_profiles
from designer.games.full_thrust.weapons.targets import ScreenedTarget, ShipAttack
from designer.games.full_thrust.weapons.weapon_groups import (
    ASTERN,
    can_defend,
    fire_astern,
    mode_of,
    target_of,
    usable_rounds,
)


def weapon_statuses(attack: ShipAttack) -> list[WeaponStatus]:
    """Return every weapon and group. Those that are to fire take rounds and controls in order."""
    target = target_of(attack)
    is_at_craft = target.fighters is not None
    controls = FireControls(attack)
    rounds_taken: set[Round] = set()
    ways: dict[Hashable, tuple[Profile | None, str]] = {}  # like weapons fire in the same way
    statuses = []
    for key, weapon in armament(attack.firer.before).items():
        is_asked_about = attack.needs_every_status or key in attack.weapons
        if not (is_asked_about and (weapon.profiles or (is_at_craft and weapon.defence))):
            continue
        mode = mode_of(attack, weapon)
        if (weapon.likeness, mode) not in ways:
            ways[weapon.likeness, mode] = _way_of_firing(attack, weapon, mode, target)
        profile, cannot_hit = ways[weapon.likeness, mode]
        next_round = _next_round(attack, weapon, rounds_taken) if weapon.rounds else None
        blocked_by = _unready(attack, weapon, profile, next_round) or cannot_hit
        by_default = _defends_by_default(weapon, profile) if is_at_craft else weapon.by_default
        is_wanted = key in attack.weapons if attack.weapons else by_default
        if is_wanted and not blocked_by and key not in attack.fired_earlier:
            if profile:
                blocked_by = controls.claim(profile)
            if next_round and not blocked_by:
                rounds_taken.add(next_round)
        statuses.append(_status(weapon, profile, blocked_by, by_default))
    return statuses


def _next_round(attack: ShipAttack, weapon: Weapon, taken: set[Round]) -> Round | None:
    for each in usable_rounds(attack, weapon):
        if each not in taken:
            return each
    return None


def _status(
    weapon: Weapon, profile: Profile | None, blocked_by: str, by_default: bool
) -> WeaponStatus:
    if profile is None:
        return WeaponStatus(weapon.key, blocked_by, by_default, modes=weapon.modes)
    return WeaponStatus(
        weapon.key,
        blocked_by,
        by_default,
        fires_in_own_phase=bool(profile.fire.threat),
        modes=weapon.modes,
        amount_key="power" if profile.fire.buys_dice else "",
    )


def _defends_by_default(weapon: Weapon, profile: Profile | None) -> bool:
    """At craft, only point defence that costs nothing to use fires without being named."""
    if profile or weapon.craft_boxes or not weapon.defence:
        return False
    return weapon.defence.by_default


def _unready(
    attack: ShipAttack, weapon: Weapon, profile: Profile | None, next_round: Round | None
) -> str:
    """Return why a weapon cannot fire at anything in the target's arc."""
    unusable = weapon.unusable_because(attack.firer.before)
    if unusable:
        return unusable
    if weapon.magazine is not None and next_round is None:
        return "has no ammunition"
    if _own_arc(attack) not in weapon.arcs:
        return f"does not bear in arc {attack.arc}"
    if attack.arc == ASTERN and profile and profile.fire.is_aimed_gun:
        astern = fire_astern(attack)
        if astern is None:
            return "cannot fire astern"
        if attack.range > astern.reach:
            return f"cannot fire astern beyond {astern.reach}"
    return ""


def _own_arc(attack: ShipAttack) -> str:
    """Return the target's arc as the firer's card has it. A ship that has rolled swaps sides."""
    if not attack.firer.dials.get(ROLLED):
        return attack.arc
    clockwise = attack.firer.before.compass.names
    return clockwise[-clockwise.index(attack.arc)]


def _way_of_firing(
    attack: ShipAttack, weapon: Weapon, mode: str | None, target: ScreenedTarget
) -> tuple[Profile | None, str]:
    """Return how a weapon would fire, or None if as point defence; and why it could not hit."""
    rules = attack.firer.before.rules
    if target.fighters is not None:
        reach = _reach_as_defence(weapon)
        if reach is not None and attack.range <= reach:
            ship = attack.firer.before
            return None, "" if can_defend(weapon, ship) else "has no fire control"
        if not guns_fire_at_craft(weapon.spec, rules):
            return None, "cannot fire at craft" if reach is None else "is out of range"
    chosen = choose_profiles(weapon.spec, mode, attack.range, target, rules)
    profile, band = chosen[0]
    fire = profile.fire
    if band is None and all(band is None for _, band in chosen):
        return profile, "is out of range"
    needs_velocity = fire.damage and "velocity" in fire.damage.names
    if needs_velocity and target.velocity is None and target.fighters is None:
        return profile, "needs the target's velocity"
    return profile, "" if weapon.craft_boxes else _must_fire_alone(attack, profile)


def _reach_as_defence(weapon: Weapon) -> Number | None:
    """Return how far a weapon reaches as point defence against fighters, if it is that at all."""
    scope = surviving(weapon.spec, full_strength(weapon.spec))
    scope |= {"threat": FIGHTERS, "distance": 0, "heavy": False, "light": False}
    defence = weapon.defence
    if not (defence and defence.against(scope) and defence.dice.whole(scope)):
        return None
    return defence.reach.number(scope)


def _must_fire_alone(attack: ShipAttack, profile: Profile) -> str:
    """A weapon such as a nova cannon is all that its ship fires in a turn."""
    if profile.fire.alone and len(attack.weapons) > 1:
        return "fires alone"
    for key, target in attack.fired_earlier.items():
        earlier = armament(attack.firer.before).get(key)
        if target and earlier and not earlier.craft_boxes:
            if profile.fire.alone:
                return "fires alone"
            if any(way.fire.alone for way in earlier.profiles):
                return f"cannot fire in the same turn as {key}"
    return ""
