"""What each of a ship's weapons can do to a given enemy, found by asking the combat engine.

Nothing here knows a weapon by name, so a house weapon is rated as a standard one is.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from designer.battle import attacks
from designer.battle.actions import AttackOrder
from designer.battle.state import Battle, ShipState
from designer.combat.choices import Choices
from designer.combat.damage_rules import Volleys, stages_in
from designer.combat.events import Events
from designer.combat.odds import mean_damage
from designer.combat.options import DEFAULT_FIRING
from designer.combat.rules import combat_of
from designer.combat.table_rules import Role
from designer.findings import HullboxError
from designer.fleet.ship import Ship
from designer.rules import formula_budget

SECTORS = 24  # into which the circle round a ship is cut, clockwise from the bow
CRUISING_SPEED = 8  # of a target, for weapons that its speed matters to

FIRER, TARGET = "1/", "2/"
# An attack that names no weapon of the ship's. So none takes a fire control from another.
_NO_WEAPON = {"": DEFAULT_FIRING}
_LONGEST_RANGE = 500


class Weapon(NamedTuple):
    """One weapon or group of craft, with where it can fire."""

    key: str
    role: Role
    arcs: Sequence[str]  # as the engine names them. Craft that attack no ship have none
    sectors: frozenset[int]
    reach: int  # it may in fact be a little less
    likeness: Hashable  # weapons that share it do the same damage

    @property
    def arc(self) -> str:
        """An arc in which it can fire, or nothing if any will do."""
        return self.arcs[0] if self.arcs else ""


def sector_of(degrees: float) -> int:
    """Return the sector that has a bearing."""
    return int(degrees * SECTORS / 360) % SECTORS


def weapons_of(ship: Ship) -> list[Weapon]:
    """Return the weapons and craft that a ship can use without a player's judgment."""
    combat = combat_of(ship.game)
    battle = duel(ship, ship)
    with formula_budget.fresh_allowance():
        attack = _probe(battle, AttackOrder(ship=FIRER, target=TARGET, range=1))
        roles = combat.table.roles(ship, combat.weapons.statuses(attack))
        reaches = [int(each.reach) for each in combat.weapons.mounted(ship)]
    longest = min(max([1, *reaches, *(role.reach for role in roles.values())]), _LONGEST_RANGE)
    middles = [(sector + 0.5) * 360 / SECTORS for sector in range(SECTORS)]
    arc_by_sector = [combat.table.arc_at(ship, degrees) for degrees in middles]
    arcs, reach = _where_each_fires(battle, list(dict.fromkeys(arc_by_sector)), longest)
    weapons = []
    for key, role in roles.items():
        own_arcs = arcs.get(key, [])
        radius = max(role.blast_radius, combat.weapons.leap_reach(ship, key))
        if own_arcs or role.kind == "craft":
            sectors = frozenset(n for n, arc in enumerate(arc_by_sector) if arc in own_arcs)
            own_reach = min(role.reach or reach[key], longest)
            own_role = role._replace(blast_radius=radius)
            weapons.append(
                Weapon(key, own_role, own_arcs, sectors, own_reach, _likeness(ship, key))
            )
    return weapons


def _where_each_fires(
    battle: Battle, arcs: Sequence[str], longest: int
) -> tuple[dict[str, list[str]], dict[str, int]]:
    """Return the arcs in which each weapon can fire, and a range beyond which it cannot."""
    rules = combat_of(battle.ship(FIRER).game).weapons
    step = rules.range_step
    arcs_of: dict[str, dict[str, None]] = {}
    reach: dict[str, int] = {}
    for arc in arcs:
        for distance in (1, *range(max(step, 2), longest + step, step)):
            order = AttackOrder(ship=FIRER, target=TARGET, range=distance, arc=arc)
            with formula_budget.fresh_allowance():
                statuses = rules.statuses(_probe(battle, replace(order, weapons=_NO_WEAPON)))
            for key in (status.key for status in statuses if not status.blocked_by):
                arcs_of.setdefault(key, {})[arc] = None
                reach[key] = max(reach.get(key, 0), min(distance + step - 1, longest))
    return {key: list(found) for key, found in arcs_of.items()}, reach


def _likeness(ship: Ship, key: str) -> Hashable:
    spec = ship.specs.get(key)
    return (spec.name, spec.chosen) if spec else key


def damage_by_range(ship: Ship, weapon: Weapon, target: Ship, side: str = "") -> list[Fraction]:
    """Return a weapon's mean damage to a target at each range, from 0 to its reach.

    The target's screens, shields and usual point defence all count. By default its bow is struck.
    """
    battle = duel(ship, target)
    if not weapon.arcs:
        return [Fraction(0)] * (weapon.reach + 1)
    if weapon.role.kind != "gun":  # it flies to its target, and then strikes from close by
        return [_mean_at(battle, weapon, 1, side)] * (weapon.reach + 1)
    rules = combat_of(ship.game).weapons
    step = rules.range_step
    means: dict[int, Fraction] = {}

    def fill(near: int, far: int) -> None:
        """Damage changes only at the end of a band, so most ranges need not be worked out."""
        for distance in (near, far):
            if distance not in means:
                means[distance] = _mean_at(battle, weapon, distance, side)
        if means[near] == means[far]:
            means.update(dict.fromkeys(range(near, far), means[near]))
        elif far - near > 1:
            fill(near, (near + far) // 2)
            fill((near + far) // 2, far)

    for near in range(1, weapon.reach + 1, step):
        fill(near, min(near + step - 1, weapon.reach))
    means[0] = _mean_at(battle, weapon, 0, side) if rules.has_range_zero else means[1]
    return [means[distance] for distance in range(weapon.reach + 1)]


def _mean_at(battle: Battle, weapon: Weapon, distance: int, side: str) -> Fraction:
    with formula_budget.fresh_allowance():
        volleys = _volleys(battle, replace(_order(battle, weapon, distance), side=side))
        return mean_damage(stages_in(volleys))


def can_attack_group(ship: Ship, weapon: Weapon, target: Ship, group: str) -> bool:
    """Return whether a weapon can fire at one of a target's groups of craft."""
    battle = duel(ship, target)
    with formula_budget.fresh_allowance():
        return bool(_volleys(battle, replace(_order(battle, weapon, distance=1), at=[group])))


def _volleys(battle: Battle, order: AttackOrder) -> Volleys:
    """Return an attack's volleys, or none if the rules do not let it be made."""
    rules = combat_of(battle.ship(FIRER).game).weapons
    try:
        attack = _probe(battle, order)
        attacks.choose_weapons(battle, order, attack)
        return rules.volleys(rules.groups(attack))
    except HullboxError as error:
        if error.findings[0].rule not in ("cannot-fire", "no-fire-rule"):
            raise
        return []


def defences_against(ship: Ship, weapon: Weapon, target: Ship) -> dict[str, bool]:
    """Return what the target could meet a weapon with, and whether each usually would."""
    battle = duel(ship, target)
    with formula_budget.fresh_allowance():
        attack = _probe(battle, _order(battle, weapon, distance=1))
        defences = attacks.point_defence(battle, TARGET, attack)
    return {defence.key: defence.by_default for defence in defences}


def _order(battle: Battle, weapon: Weapon, distance: int) -> AttackOrder:
    ship = battle.ship(FIRER)
    firing = combat_of(ship.game).table.firing(ship, weapon.key, weapon.role)
    return AttackOrder(
        ship=FIRER,
        target=TARGET,
        range=distance,
        arc=weapon.arc,
        weapons={weapon.key: firing},
    )


def duel(firer: Ship, target: Ship) -> Battle:
    """Return a battle between two ships, whose keys are `FIRER` and `TARGET`."""
    speeds = dict.fromkeys(combat_of(firer.game).weapons.target_dials, CRUISING_SPEED)
    # Like targets get like names, so that a game can reuse the dice that it has worked out.
    nameless = replace(target, name="Target")
    # A weapon that time alone will arm is rated as it is when armed.
    dials = ShipState(firer).all_dials()
    armed = {dial.key: dial.high for dial in dials if dial.use == "full" and dial.gain}
    return Battle(
        {FIRER: ShipState(firer, dials=armed), TARGET: ShipState(nameless, side=1, dials=speeds)}
    )


def _probe(battle: Battle, order: AttackOrder) -> attacks.AnyAttack:
    return attacks.set_up(battle, order, Events(), Choices())
