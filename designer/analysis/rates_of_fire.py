"""How often each of a ship's weapons can fire: every turn, a few times, or after a reload."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from designer.analysis.gunnery import Weapon, weapons_of
from designer.analysis.volleys import declare_attack
from designer.battle.state import ShipState
from designer.battle.turns import with_dials_moved
from designer.combat.attack import RolledVolley
from designer.combat.rules import combat_of
from designer.combat.turn_rules import Dial
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice
from designer.fleet.ship import Ship
from designer.rules import formula_budget

Kind = Literal["guns", "reloading", "limited", "craft"]
KINDS: tuple[Kind, ...] = ("guns", "reloading", "limited", "craft")

_MOST_SHOTS = 200  # that are counted. No battle lasts so long


class RateOfFire(NamedTuple):
    """One weapon or group of craft, and what keeps it from firing in every turn."""

    weapon: Weapon
    shots: int | None  # that it has left, if it can run out
    fires_every: int | None  # so many turns; or None if that depends on the ship's power

    @property
    def kind(self) -> Kind:
        """Which weapons its damage may fairly be added to."""
        if self.weapon.role.kind == "craft":
            return "craft"
        if self.shots is not None:
            return "limited"
        return "guns" if self.fires_every == 1 else "reloading"


def rates_of_fire(ship: Ship) -> list[RateOfFire]:
    """Return the rate of each weapon and group of craft that a ship can use."""
    table = combat_of(ship.game).table
    weapons = [each for each in weapons_of(ship) if table.is_ready(ship, each.key)]
    ammunition = _count_ammunition(ship, weapons)
    all_dials = list(ShipState(ship).all_dials())
    rates = []
    for weapon in weapons:
        dials = [dial for dial in all_dials if dial.weapon == weapon.key]
        limits = [dial.start for dial in dials if dial.use == "one"]
        if weapon.key in ammunition:
            limits.append(ammunition[weapon.key])
        if weapon.role.attacks_once:
            limits.append(1)
        shots = min(limits, default=None)
        rates.append(RateOfFire(weapon, shots, _fires_every(ship, weapon.key, dials)))
    return rates


def _fires_every(ship: Ship, key: str, dials: Sequence[Dial]) -> int | None:
    """Return the turns from one shot to the next, or None if time alone does not reload it."""
    reloads = [dial for dial in dials if dial.use != "one"]
    if not reloads:
        return 1
    if any(not dial.gain for dial in reloads):
        return None
    state = _next_turn(_having_fired(ShipState(ship), [key]))
    turns = 1
    while any(dial.blocks(state.reading(dial)) for dial in reloads):
        state = _next_turn(state)
        turns += 1
    return turns


def _having_fired(state: ShipState, keys: Iterable[str]) -> ShipState:
    return state.with_weapons_used(dict.fromkeys(keys, 1), target="")


def _next_turn(state: ShipState) -> ShipState:
    return with_dials_moved(state).for_next_turn()


def _count_ammunition(ship: Ship, weapons: Sequence[Weapon]) -> dict[str, int]:
    """Return the shots of each weapon that runs out, by firing it until it does.

    The weapons take turns, so that those which share a magazine share its rounds.
    """
    loaded = []
    for weapon in weapons:
        distance = _range_to_fire_at(ship, weapon)
        after = _after_firing(ship, weapon, ship, distance)
        if after and after.damage.spent != ship.damage.spent:
            loaded.append((weapon, distance))
    shots = {weapon.key: 0 for weapon, _ in loaded}
    firer = ship
    for _ in range(_MOST_SHOTS):
        for weapon, distance in list(loaded):
            after = _after_firing(firer, weapon, ship, distance)
            if after:
                firer = after
                shots[weapon.key] += 1
            else:
                loaded.remove((weapon, distance))
    return shots


def _range_to_fire_at(ship: Ship, weapon: Weapon) -> int:
    """Return the least range at which a weapon can fire."""
    for distance in range(1, weapon.reach):
        with formula_budget.fresh_allowance():
            if declare_attack(ship, [weapon], ship, weapon.arc, distance):
                return distance
    return weapon.reach


def _after_firing(ship: Ship, weapon: Weapon, target: Ship, distance: int) -> Ship | None:
    """Return a ship once it has paid for a shot, or None if it cannot fire. No die is rolled."""
    rules = combat_of(ship.game).weapons
    with formula_budget.fresh_allowance():
        attack = declare_attack(ship, [weapon], target, weapon.arc, distance)
        if attack is None:
            return None
        groups = rules.groups(attack)
        misses = [RolledVolley(group, blows=(), effects=()) for group in groups]
        for miss in misses:
            rules.spend_volley(attack, miss)
        rules.spend_attack(attack, groups, misses)
    return attack.firer.ship


def turns_of_fire(ship: Ship, rates: Sequence[RateOfFire]) -> Iterator[list[Weapon]]:
    """Yield what fires in each turn, without end, if each weapon fires as soon as it can."""
    state = ShipState(ship)
    dials = [dial for dial in state.all_dials() if dial.weapon]
    shots_fired = {rate.weapon.key: 0 for rate in rates}
    while True:
        waiting = {dial.weapon for dial in dials if dial.blocks(state.reading(dial))}
        empty = {rate.weapon.key for rate in rates if shots_fired[rate.weapon.key] == rate.shots}
        firing = shots_fired.keys() - waiting - empty
        yield [rate.weapon for rate in rates if rate.weapon.key in firing]
        for key in firing:
            shots_fired[key] += 1
        with formula_budget.fresh_allowance():
            state = _next_turn(_after_upkeep(_having_fired(state, firing)))


def _after_upkeep(state: ShipState) -> ShipState:
    """Return a ship's state once its crew has spent a turn's power on charging its weapons."""
    table = combat_of(state.ship.game).table
    if not table.has_upkeep:
        return state
    dice = Dice(seed=0)  # they decide only repairs, which are not kept
    for phase in range(table.phases):
        wounds = Wounds(state.ship)
        wounds.dials = state.dials
        state = state._replace(dials={**state.dials, **table.upkeep(wounds, phase, dice)})
    return state
