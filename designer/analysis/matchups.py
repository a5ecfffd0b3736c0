"""Ships against one enemy: the damage that each deals and takes, with both sides' defences."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from designer.analysis.odds import ByRange, distinct_ships, survival_of
from designer.analysis.rates_of_fire import KINDS, Kind, RateOfFire, rates_of_fire, turns_of_fire
from designer.analysis.volleys import Gunner, weapon_keys
from designer.combat.rules import combat_of
from designer.findings import input_error
from designer.fleet.ship import Ship
from designer.rules.systems import name_and_number

MOST_TURNS = 100  # that a ship is given to destroy another


@dataclass(frozen=True)
class Fire:
    """What one ship's weapons do to another, in its best arc at each range."""

    firer: Ship
    target: Ship
    rates: Sequence[RateOfFire]
    means: Mapping[Kind, ByRange]  # of one turn in which all weapons of that kind fire
    toughness: Fraction  # the mean damage that it takes to destroy the target
    turns: Mapping[int, Fraction | None]  # to deal that much; None if over `MOST_TURNS`

    @property
    def lacks_controls(self) -> bool:
        """Whether the firer has too few fire controls to use all its weapons at once."""
        needed = {rate.weapon.role.control for rate in self.rates} - {None}
        return len(needed) > combat_of(self.firer.game).table.controls(self.firer)

    @property
    def left_out(self) -> list[str]:
        """The firer's weapons that cannot fire, or that only a player could judge when to use."""
        counted = {rate.weapon.key for rate in self.rates}
        others = [key for key in weapon_keys(self.firer) if key not in counted]
        unused = [key for key in others if not _is_only_a_defence(self.firer, key)]
        return list(dict.fromkeys(name_and_number(key)[0] for key in unused))


@dataclass(frozen=True)
class Matchup:
    """A ship's fire at an enemy, and the enemy's at it."""

    dealt: Fire
    taken: Fire
    ranges: Sequence[int]


def match_all(ships: Sequence[Ship], enemy: Ship) -> list[Matchup]:
    """Set each ship against the enemy, all at the same ranges."""
    distinct = distinct_ships(ships)
    game = distinct[0].game
    if enemy.game.name != game.name:
        problem = f"{enemy.title} is a {enemy.game.title} design."
        raise input_error("wrong-game", f"{problem} Name a {game.title} enemy.")
    rates = {ship: rates_of_fire(ship) for ship in (*distinct, enemy)}
    ranges = combat_of(game).weapons.ranges_to(max(map(_reach, rates.values())))
    matchups = []
    for ship in distinct:
        dealt = _fire(ship, rates[ship], enemy, ranges)
        taken = _fire(enemy, rates[enemy], ship, ranges)
        matchups.append(Matchup(dealt, taken, ranges))
    return matchups


def _is_only_a_defence(ship: Ship, key: str) -> bool:
    """Return whether a weapon that is not fired still counts, as point defence does."""
    combat = combat_of(ship.game)
    spec = ship.specs.get(key)
    if spec is None or spec.noun.lower() in combat.weapons.left_out(ship):
        return False
    return combat.table.is_played(ship, spec)


def _reach(rates: Sequence[RateOfFire]) -> int:
    return max((rate.weapon.reach for rate in rates), default=1)


def _fire(firer: Ship, rates: Sequence[RateOfFire], target: Ship, ranges: Sequence[int]) -> Fire:
    gunner = Gunner(firer, [rate.weapon for rate in rates], target)
    means = {}
    for kind in KINDS:
        of_kind = [rate for rate in rates if rate.kind == kind]
        means[kind] = {distance: _best_mean(gunner, of_kind, distance) for distance in ranges}
    toughness = sum(survival_of(target), Fraction(0))
    turns = {}
    known: dict[tuple[Fraction, ...], Fraction | None] = {}  # since a band's ranges are all alike
    for distance in ranges:
        band = tuple(gunner.mean_alone(rate.weapon, distance) for rate in rates)
        if band not in known:
            known[band] = _fewest_turns(firer, gunner, rates, distance, toughness)
        turns[distance] = known[band]
    return Fire(firer, target, rates, means, toughness, turns)


def _arcs_of(rates: Sequence[RateOfFire]) -> set[str]:
    return {arc for rate in rates for arc in rate.weapon.arcs}


def _best_mean(gunner: Gunner, rates: Sequence[RateOfFire], distance: int) -> Fraction:
    weapons = [rate.weapon for rate in rates]
    means = [gunner.mean(weapons, arc, distance) for arc in _arcs_of(rates)]
    return max(means, default=Fraction(0))


def _fewest_turns(
    firer: Ship, gunner: Gunner, rates: Sequence[RateOfFire], distance: int, damage: Fraction
) -> Fraction | None:
    """Return the turns that it takes to deal some damage, in whichever arc is quickest."""
    all_weapons = [rate.weapon for rate in rates]
    results = []
    for arc in _arcs_of(rates):
        able = {each.key for each in gunner.able(all_weapons, arc, distance)}
        for choice in _choices_to_charge([rate for rate in rates if rate.weapon.key in able]):
            schedule = islice(turns_of_fire(firer, choice), MOST_TURNS)
            means = (gunner.mean(weapons, arc, distance) for weapons in schedule)
            results.append(_turns_to_deal(damage, means))
    return min((turns for turns in results if turns is not None), default=None)


def _choices_to_charge(rates: Sequence[RateOfFire]) -> Iterator[Sequence[RateOfFire]]:
    """Yield all the weapons. Where they vie for power to recharge, yield each sort alone too."""
    if rates:
        yield rates
    sorts = {rate.weapon.likeness for rate in rates if rate.fires_every is None}
    if len(sorts) > 1:
        for sort in sorts:
            yield [rate for rate in rates if rate.weapon.likeness == sort or rate.fires_every]


def _turns_to_deal(damage: Fraction, means: Iterable[Fraction]) -> Fraction | None:
    """Add up each turn's mean damage. The last turn counts for the share of it that is needed."""
    for turns_gone, mean in enumerate(means):
        if mean and mean >= damage:
            return turns_gone + damage / mean
        damage -= mean
    return None
