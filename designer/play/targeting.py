"""What can fire in an attack during a battle, given what has been used this turn."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from designer.findings import HullboxError, unreadable
from designer.games.combat import AS_USUAL, Engagement, Firing, Mount, first_true
from designer.play import step
from designer.play.actions import Assault
from designer.play.attacks import with_firing
from designer.play.choices import combat_of, read_choices
from designer.play.engagements import why_no_attack
from designer.play.fight import Fight
from designer.play.table_dice import TableDice


class Plan(NamedTuple):
    """An attack that a player is making ready, with all that they could change about it."""

    action: Assault
    mounts: Sequence[Mount]
    firing: Sequence[str]
    held: Sequence[Mount]  # those that were meant to fire, and cannot
    aims: Sequence[str]
    guards: Sequence[Mount]
    guarding: Collection[str]
    reaches_others: bool

    @property
    def is_apart(self) -> bool:
        """Whether all that fires does so in a phase of its own."""
        return all(each.is_apart for each in self.mounts if each.key in self.firing)


def planned(
    fight: Fight,
    action: Assault,
    switched: Collection[str] = (),
    switched_guards: Collection[str] = (),
    manners: Mapping[str, Mapping[str, str]] = {},
) -> Plan:
    """The attack with all that usually fires and defends, but for what the player has switched.

    `manners` has the keys of `Firing` that they have given for any weapon.
    """
    game = fight.ship(action.firer).game
    combat = combat_of(game)
    action = replace(
        action, given=_with_dials(fight, action), earlier=fight.earlier(*_keys(action))
    )
    engagement = step.facing({key: fight.ship(key) for key in _keys(action)}, action)
    engagement = replace(
        engagement, fired_earlier=fight.standing(action.firer).fired, target_key=action.target
    )
    ways = {key: read_choices(game, Firing, manner) for key, manner in manners.items()}

    def mounts_when(keys: Collection[str]) -> tuple[Engagement, list[Mount]]:
        armed = replace(engagement, fired={key: ways.get(key, AS_USUAL) for key in keys})
        return armed, [_if_free(fight, action, each) for each in combat.arsenal(armed)]

    usual = mounts_when(())[1]
    wanted = [
        each.key
        for each in usual
        if (each.by_default and not each.is_apart) != (each.key in switched)
        and not _held(fight, action.firer, each.key, action.target)
    ]
    tried = {each.key: each for each in mounts_when(wanted)[1] if each.key in wanted}
    firing = [key for key, each in tried.items() if not each.trouble]
    held = {key: each for key, each in tried.items() if each.trouble}
    engagement, mounts = mounts_when(firing) if firing else (engagement, usual)
    mounts = [held.get(each.key, each) for each in mounts]  # some are held only by the others
    guards = [
        each._replace(trouble=_held(fight, action.target, each.key, ""))
        for each in combat.guards(engagement)
    ]
    guarding = [
        each.key
        for each in guards
        if each.by_default != (each.key in switched_guards) and not each.trouble
    ]
    weapons = [
        " ".join(
            (exactly(key), *(f"{name}={value}" for name, value in manners.get(key, {}).items()))
        )
        for key in firing
    ]
    defenders = [exactly(key) for key in guarding] or ["none"] if guards else None
    reaches = combat.reaches_others(engagement)
    action = replace(
        action, weapons=weapons, defenders=defenders, near=action.near if reaches else ()
    )
    aims = list(combat.aims(engagement))
    return Plan(action, mounts, firing, list(held.values()), aims, guards, guarding, reaches)


def as_ordered(fight: Fight, action: Assault) -> Plan:
    """The attack that a player's words describe. What they leave unsaid is whatever is free."""
    usual = planned(fight, action)
    plan = _with_weapons(fight, action, usual) if action.weapons else usual
    if not plan.firing:
        message = why_no_attack(fight.ship(action.firer).name, plan.held or plan.mounts)
        raise unreadable("cannot-fire", message)
    defenders = plan.action.defenders if action.defenders is None else action.defenders
    return plan._replace(action=replace(plan.action, defenders=defenders))


def _with_weapons(fight: Fight, action: Assault, usual: Plan) -> Plan:
    named = step.firing(fight.ships, replace(usual.action, weapons=action.weapons, defenders=None))
    require_unused(fight, action.firer, list(named), action.target)
    by_default = {each.key for each in usual.mounts if each.by_default and not each.is_apart}
    manners = {
        key: {name: str(value) for name, value in way.model_dump(exclude_unset=True).items()}
        for key, way in named.items()
    }
    return planned(fight, action, by_default ^ named.keys(), manners=manners)


def first_dice(fight: Fight, action: Assault, weapon: str) -> str:
    """What one of an attack's weapons would roll first if it fired alone, as in `3 d6`."""
    alone = replace(action, weapons=[weapon], defenders=action.defenders and ["none"])
    with suppress(HullboxError):
        asked = step.apply(fight.ships, alone, TableDice((), may_roll=False))
        if isinstance(asked, step.Question) and asked.sides and not asked.events:
            return f"{asked.number} d{asked.sides}"
    return ""


def exactly(key: str) -> str:
    """The words for just this system, and not all of its kind."""
    return key if "#" in key else f"{key}#1"


def require_ready(fight: Fight, action: Assault) -> None:
    """Raise unless something is named to fire, and none of it is held by what has gone before."""
    ship = fight.ship(action.firer)
    if not action.weapons:
        raise unreadable("cannot-fire", f"{ship.name} has nothing ticked that can fire.")
    named = (with_firing(text, ship.game)[0].strip() for text in action.weapons)
    require_unused(fight, action.firer, [key.removesuffix("#1") for key in named], action.target)


def require_unused(fight: Fight, ship: str, weapons: Sequence[str], target: str) -> None:
    """Raise if any of a ship's weapons is held by what has gone before."""
    for key in weapons:
        if trouble := _held(fight, ship, key, target):
            raise unreadable("cannot-fire", f"the {key} of {fight.ship(ship).name} {trouble}.")


def with_weapons_used(fight: Fight, key: str, weapons: Sequence[str], target: str) -> Fight:
    """The battle with these weapons of a ship noted as used, and their dials moved."""
    if not weapons:
        return fight
    standing = fight.standing(key)
    moved = {
        dial.key: {"one": max(value - weapons.count(dial.weapon), 0), "full": 0, "wait": dial.high}[
            dial.use
        ]
        for dial, value in fight.dials(key).items()
        if dial.weapon in weapons
    }
    fired = standing.fired | dict.fromkeys(weapons, target)
    return fight.with_standing(key, fired=fired, dials=standing.dials | moved)


def _keys(action: Assault) -> list[str]:
    return [action.firer, action.target, *action.near]


def _with_dials(fight: Fight, action: Assault) -> dict[str, object]:
    """What is given of the target, with any of its dials that the attack has a use for."""
    aim = combat_of(fight.ship(action.firer).game).aim.model_construct()
    now = fight.once_moved(action.target)
    known = {key: value for key, value in now.items() if key in type(aim.target).model_fields}
    said = action.given.get("target")
    target = known | (said if isinstance(said, dict) else {})
    return {**action.given, **({"target": target} if target else {})}


def _if_free(fight: Fight, action: Assault, mount: Mount) -> Mount:
    held = _held(fight, action.firer, mount.key, action.target)
    return mount._replace(trouble=held or mount.trouble)


def _held(fight: Fight, ship: str, weapon: str, target: str) -> str:
    fired = fight.standing(ship).fired
    if reason := fight.upkeep.held(fight.ship(ship), weapon, target, fired):
        return reason
    troubles = (
        first_true(
            {
                f"has no {dial.title.lower()} left": dial.use == "one" and not value,
                "is not fully charged": dial.use == "full" and value < dial.high,
                "is reloading": dial.use == "wait" and value and weapon not in fired,
            }
        )
        for dial, value in fight.dials(ship).items()
        if dial.weapon == weapon
    )
    return next(filter(None, troubles), "")
