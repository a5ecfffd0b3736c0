"""A declared attack and two ships' records, turned into weapons and a target to roll."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from designer.files.spelling import quoted, slug, suggestion
from designer.findings import bad_argument
from designer.fleet.names import matching
from designer.games.combat import (
    AS_USUAL,
    Attack,
    Engagement,
    Firing,
)
from designer.games.full_thrust.model import GameRules, ShipDesign, Vessel, rule_of
from designer.games.full_thrust.stowage import STANDARD, Round, groups_left, rounds_left
from designer.games.full_thrust.targets import (
    ArcingAim,
    Salvo,
    ScreenedTarget,
    figures_of,
    gifts,
)
from designer.games.full_thrust.volleys import reach, volleys
from designer.games.full_thrust.weapons import armoury, profiles
from designer.rules.catalogue import Catalogue
from designer.rules.systems import Spec

Encounter = Engagement[ShipDesign, GameRules, ArcingAim]


def specs_of(ship: Vessel) -> dict[str, Spec]:
    """Every system and everything carried, by its key."""
    return {key: spec for key, spec, _ in (*ship.appraisal.systems, *ship.loadout)}


def group_aimed_at(engagement: Encounter) -> str | None:
    """The target's group of craft that is fired at, if it is not the ship itself."""
    ship = engagement.target.before
    groups = {key for key, boxes in groups_left(ship).items() if boxes}
    return next((key for typed in engagement.at for key in matching(typed, groups, ship)[:1]), None)


def guards_of(engagement: Encounter) -> list[str]:
    """The target's defence: what its owner names, or else whatever costs it nothing to use."""
    ship = engagement.target.before
    specs, groups = specs_of(ship), groups_left(ship)
    able = [
        key
        for key, spec in specs.items()
        if rule_of(spec).defence
        and not (ship.lost(key) or ship.used_up(key) or groups.get(key) == [])
    ]
    if engagement.defenders is None:
        return [key for key in able if (rule := rule_of(specs[key]).defence) and rule.by_default]
    named = []
    for typed in engagement.defenders:
        if not (keys := matching(typed, able, ship)) and typed != "none":
            message = f"{ship.title} cannot defend itself with {quoted(typed)}."
            raise bad_argument("defend", f"{message} {suggestion(typed, [*able, 'none'])}")
        named += keys
    return list(dict.fromkeys(named))


def aim_of(engagement: Encounter) -> ArcingAim:
    """The aim, with all that the target's record says of it."""
    target, specs = engagement.target.before, specs_of(engagement.target.before)
    groups = groups_left(target)
    if group := group_aimed_at(engagement):
        return engagement.aim_at(fighters=len(groups[group]), type=str(specs[group]))
    guns = [
        f"{specs[key]} strength={len(groups[key])}" if key in groups else str(specs[key])
        for key in guards_of(engagement)
    ]
    aim = engagement.aim_at(**figures_of(target))
    target_with_guards = aim.target.model_copy(update={"guns": (*guns, *aim.target.guns)})
    near = tuple(
        ScreenedTarget.model_construct().model_copy(update={"name": s.title, **figures_of(s)})
        for s in (wounds.before for wounds in engagement.near)
    )
    sensors = gifts(engagement.firer.before)["sensors"]
    return aim.model_copy(update={"target": target_with_guards, "near": near, "sensors": sensors})


def salvo_of(
    engagement: Encounter, aim: ArcingAim, spec: Spec, count: int, firing: Firing
) -> Salvo:
    """So many of one of the firer's weapons, as an attack."""
    ship = engagement.firer.before
    theirs = engagement.target.before.rules  # the target's guns are its own rules'
    catalogue = Catalogue(ship.game, theirs, armoury(theirs))
    return Attack(spec, count, engagement.range, ship.rules, aim, firing, catalogue)


def firing_of(engagement: Encounter, key: str) -> Firing:
    """A launcher that is out of its usual range uses a round that reaches, if it has one."""
    ship, firing = engagement.firer.before, engagement.fired.get(key, AS_USUAL)
    ways = profiles(specs_of(ship)[key])
    if firing.mode or not ways or engagement.range <= reach(specs_of(ship)[key]):
        return firing
    aboard = {each.kind for each in rounds_left(ship).get(key, ())}
    mode = next((slug(way.fire.mode) for way in ways if slug(way.fire.mode) in aboard), None)
    return firing.model_copy(update={"mode": mode})


def loads_for(engagement: Encounter, rounds: Mapping[str, list[Round]], key: str) -> list[Round]:
    """The rounds that a weapon may use: those of its mode, or else standard ones first."""
    mode = firing_of(engagement, key).mode
    usable = [each for each in rounds.get(key, ()) if mode in (None, each.kind)]
    return sorted(usable, key=lambda each: each.kind != STANDARD)


def salvoes_of(engagement: Encounter) -> list[tuple[list[str], Salvo]]:
    """What fires. Power goes first to those that need a set amount, and then to the rest."""
    ship, attacks = engagement.firer.before, list(_unpowered(engagement))
    power = ship.status.figures.get("power")
    if power is None or group_aimed_at(engagement):
        return attacks
    ways = [volleys(attack)[0] for _, attack in attacks]
    takes_all = [way.attack.firing.power is None and not way.fire.to_hit for way in ways]
    for index in sorted(range(len(attacks)), key=takes_all.__getitem__):
        (keys, attack), way = attacks[index], ways[index]
        if not way.fire.power:
            continue
        if (attack.firing.power or 0) > power:
            raise bad_argument("with", f"{ship.title} has {power} power left. Use less.")
        offered = power if attack.firing.power is None else attack.firing.power
        attack = replace(attack, firing=attack.firing.model_copy(update={"power": offered}))
        dice = volleys(attack)[0].all_dice([way.strength] * len(keys))
        power -= dice * way.value(way.fire.power)
        attacks[index] = keys, attack
    return attacks


def _unpowered(engagement: Encounter) -> Iterator[tuple[list[str], Salvo]]:
    ship, aim = engagement.firer.before, aim_of(engagement)
    specs, groups = specs_of(ship), groups_left(ship)

    def kind(key: str) -> object:
        ways = [way.fire for way in profiles(specs[key])]
        return (
            key
            if key in groups
            else (specs[key].name, *map(id, ways), *(w.band for w in profiles(specs[key])))
        )

    for keys in engagement.by_kind(kind):
        spec, firing = specs[keys[0]], firing_of(engagement, keys[0])
        if keys[0] in groups:
            left = len(groups[keys[0]])
            firing = firing.model_copy(update={"strength": min(firing.strength or left, left)})
        yield keys, salvo_of(engagement, aim, spec, len(keys), firing)
