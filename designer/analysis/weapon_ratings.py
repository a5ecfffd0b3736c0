"""Weapons that belong to no ship, side by side: their mean damage by range, and their price."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from designer.analysis.odds import ByRange
from designer.analysis.rates_of_fire import RateOfFire, rates_of_fire
from designer.arithmetic import Number
from designer.combat.attack import WeaponGroup
from designer.combat.damage_rules import stages_in
from designer.combat.engine import attack_odds
from designer.combat.odds import mean_damage
from designer.combat.rules import combat_of
from designer.combat.stand_ins import read_firing, read_groups, weapon_catalogue
from designer.files.tree import as_list
from designer.findings import input_error
from designer.fleet.ship import ship_of_design
from designer.rules import formula_budget
from designer.rules.appraisal import Appraisal, Charge
from designer.rules.price_design import variant
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec

MOST_WEAPONS = 12
_LONGEST_RANGE = 500
_LONGEST_GAP = 60  # of ranges with no damage, after which a weapon is taken to reach no further


@dataclass(frozen=True)
class WeaponRating:
    """One weapon, or several alike, fired once."""

    name: str
    means: ByRange  # at each range at which it does any damage
    cost: Number | None = None  # if it has one that does not depend on its ship
    mass: Number | None = None
    arcs: Sequence[str] = ()  # that it has at that price
    rate: RateOfFire | None = None  # if a ship needs nothing else to fire it


def rate_weapons(
    book: Rulebook, entries: Sequence[str], aim: dict[str, object], starter: Appraisal | None
) -> list[WeaponRating]:
    """Rate each weapon by itself. It is fitted to `starter`, to find its price and rate."""
    if len(entries) > MOST_WEAPONS:
        raise input_error(
            "bad-option", f"odds compares {MOST_WEAPONS} weapons at most. Name fewer."
        )
    return [_rate(book, entry, aim, starter) for entry in entries]


def _rate(
    book: Rulebook, entry: str, aim: dict[str, object], starter: Appraisal | None
) -> WeaponRating:
    (group,) = read_groups(book, [entry], 1, aim)
    means = _means_by_range(group)
    count, spec = weapon_catalogue(book).read(read_firing(entry, book)[0])
    design = _fitted_with(spec, starter) if starter else None
    if design is None:
        return WeaponRating(entry, means)
    key, fitted, _ = next(each for each in design.systems if each.spec.name == spec.name)
    rates = {rate.weapon.key: rate for rate in rates_of_fire(ship_of_design(design))}
    price = design.system_prices.get(key)
    if price is None or _depends_on_ship(price):
        return WeaponRating(entry, means, rate=rates.get(key))
    cost, mass = count * price.cost, count * price.mass
    return WeaponRating(
        entry, means, cost or None, mass or None, fitted.written_arcs, rates.get(key)
    )


def _fitted_with(spec: Spec, starter: Appraisal) -> Appraisal | None:
    """Return the design with the weapon as its first system, or None if it is no system."""
    # A weapon that is written with no arcs gets as few as it may have.
    fewest = 0 if spec.arcs else min(spec.arc_counts, default=0)
    entry = " ".join((str(spec), *starter.book.compass.names[:fewest]))
    systems = [entry, *as_list(starter.node.get("systems"))]
    design = variant(starter, "systems", systems)
    is_fitted = design and any(each.spec.name == spec.name for each in design.systems)
    return design if is_fitted else None


def _depends_on_ship(price: Charge) -> bool:
    return any("ship" in formula.names for formula in price.formulas or ())


def _means_by_range(group: WeaponGroup[Any, Any, Any]) -> ByRange:
    means: ByRange = {}
    for distance in combat_of(group.book.game).weapons.ranges_to(_LONGEST_RANGE):
        with formula_budget.fresh_allowance():
            mean = _mean(group._replace(range=distance))
        if mean:
            means[distance] = mean
        elif distance > max(means, default=0) + _LONGEST_GAP:
            break
    return means


def _mean(group: WeaponGroup[Any, Any, Any]) -> Fraction:
    rules = combat_of(group.book.game).weapons
    if rules.craft_left(group.aim) is not None:  # kills beyond the size of the group are wasted
        return attack_odds([group]).mean
    volleys = rules.volleys([group])
    rules.caveats(volleys)  # which refuses an attack whose odds would be wrong
    return mean_damage(stages_in(volleys))
