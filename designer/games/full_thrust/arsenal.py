"""Which of a Full Thrust ship's weapons can fire in an attack, and why the others cannot."""

from designer.files.spelling import slug
from designer.games.combat import (
    Firing,
    Mount,
    arc_named,
    first_true,
)
from designer.games.full_thrust.aiming import (
    Encounter,
    aim_of,
    firing_of,
    loads_for,
    salvo_of,
    specs_of,
)
from designer.games.full_thrust.defence import is_gun
from designer.games.full_thrust.fire_controls import FireControls, picks_out
from designer.games.full_thrust.model import rule_of
from designer.games.full_thrust.mounts import turrets
from designer.games.full_thrust.stowage import Round, groups_left, rounds_left
from designer.games.full_thrust.targets import ArcingAim
from designer.games.full_thrust.volleys import volleys
from designer.games.full_thrust.weapon_rules import CRAFT, Fire
from designer.games.full_thrust.weapons import profiles
from designer.rules.systems import Spec


def arsenal(engagement: Encounter) -> list[Mount]:
    """Every weapon and group of craft, with as many given a fire control as the ship can."""
    ship, aim = engagement.firer.before, aim_of(engagement)
    arc, mounts, groups = (
        arc_named("arc", engagement.arc, ship),
        turrets(ship.appraisal.systems),
        groups_left(ship),
    )
    rounds, taken, needles = rounds_left(ship), set[Round](), 0
    controls, found = FireControls(engagement), []
    for key, spec in specs_of(ship).items():
        at_craft = aim.target.fighters is not None
        if not (profiles(spec) or (at_craft and rule_of(spec).defence)):
            continue
        load = next(
            (each for each in loads_for(engagement, rounds, key) if each not in taken), None
        )
        fire, trouble = _reach(engagement, aim, spec, firing_of(engagement, key))
        turret = mounts.get(key)
        arcs = (turret.spec if turret else spec).arcs or ship.compass.names
        is_aimed = fire is not None and fire.control != "none"
        troubles = {
            "is out": ship.lost(key),
            "is used up": ship.used_up(key),
            "has no craft left": groups.get(key) == [],
            "has no ammunition": key in rounds and load is None,
            f"does not bear in arc {arc}": arc not in arcs,
            "cannot fire astern": arc == "A" and is_aimed and fire and not fire.threat,
            trouble: trouble,
        }
        usual = any(way.fire.by_default for way in profiles(spec))
        by_default = usual if fire else key not in groups and _is_free_guard(spec)
        mount = Mount(key, first_true(troubles), by_default and not (at_craft and fire))
        is_wanted = key in engagement.fired if engagement.fired else mount.by_default
        if is_wanted and not mount.trouble and key not in engagement.fired_earlier:
            is_needle = bool(fire and picks_out(fire))
            aim_number = needles % max(1, len(engagement.at)) if is_needle else 0
            if fire and (need := controls.claim(spec, fire, aim_number)):
                mount = mount._replace(trouble=need)
            needles += is_needle and not mount.trouble
            taken |= {load} if load and not mount.trouble else set()
        modes = list(dict.fromkeys(slug(way.fire.mode) for way in profiles(spec) if way.fire.mode))
        amount = "power" if fire and fire.power and not fire.to_hit else ""
        mount = mount._replace(is_apart=bool(fire and fire.threat))
        found.append(mount._replace(modes=modes if len(profiles(spec)) > 1 else (), amount=amount))
    return found


def _is_free_guard(spec: Spec) -> bool:
    rule = rule_of(spec).defence
    return bool(rule and rule.by_default)


def _reach(
    engagement: Encounter, aim: ArcingAim, spec: Spec, firing: Firing
) -> tuple[Fire | None, str]:
    """The way that a weapon would fire, unless as point defence; and why it could not."""
    ship = engagement.firer.before
    if aim.target.fighters is not None:
        rule, as_craft = rule_of(spec).defence, {**spec.scope, "threat": CRAFT[0]}
        if rule and rule.against(as_craft):
            return None, "is out of range" if engagement.range > rule.reach else ""
        if not (ship.rules.patterns.guns_on_craft and is_gun(spec)):
            return None, "cannot fire at craft"
    ways = volleys(salvo_of(engagement, aim, spec, 1, firing))
    fire = ways[0].fire
    needs_speed = fire.damage and "velocity" in fire.damage.names and aim.target.velocity is None
    troubles = {
        "is out of range": all(way.band is None for way in ways),
        "needs the target's velocity": needs_speed and aim.target.fighters is None,
        "fires alone": fire.alone and len(engagement.fired) > 1,
    }
    return fire, first_true(troubles)
