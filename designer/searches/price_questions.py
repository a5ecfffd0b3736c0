"""From a player's words to the question that `price` answers: what is tried against what."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from designer.analysis.fitting import price_on, spare_mass
from designer.arithmetic import Number, exact
from designer.files.tree import as_list
from designer.findings import HullboxError, bad_argument, errors_among, input_error
from designer.games.game import full_game
from designer.rules.appraisal import Appraisal
from designer.rules.house_rules import gifts_of
from designer.rules.price_design import variant
from designer.searches.proving import (
    ProvingHull,
    assembly_in,
    proving_hulls,
    weapons_among_systems,
    with_entries,
)

SHIPS_A_SIDE = 3
MOST_ON_A_SHIP = 40

_USUAL_MOUNTS = 4
_FAR_STRONGER = 8  # times the harm, beyond which a ship cannot carry enough of the weaker weapon
_COUNT_OF_ONE = re.compile(r"\s*1\s*[x×]")


class Fitting(NamedTuple):
    """A system as the proving hulls carry it, with its price on the starter design."""

    entry: str
    title: str
    number: int  # on each ship
    mass: Number
    cost: Number
    is_counted: bool = False  # the player has said how many


@dataclass(frozen=True)
class Question:
    """What is one system worth, beside a reference weapon?"""

    system: Fitting
    reference: Fitting
    is_defence: bool
    hulls: Sequence[ProvingHull]
    overhead: float  # the points of hull, drive and fire control that each unit of mass needs

    @property
    def own_weapons(self) -> int:
        """How many of the reference the system's whole side has."""
        return SHIPS_A_SIDE * self.reference.number if self.is_defence else 0

    @property
    def own_fit(self) -> list[str]:
        """What each ship of the system's side carries."""
        weapons = [self.reference.entry] * (self.own_weapons // SHIPS_A_SIDE)
        return [self.system.entry] * self.system.number + weapons

    def cost_for(self, ratio: float) -> float:
        """Return the system's fair cost, if it is worth so many of the reference."""
        worth = ratio * float(self.reference.cost + self.overhead * self.reference.mass)
        return worth - self.overhead * float(self.system.mass)


def question_of(starter: Appraisal, system: str, against: str | None) -> Question:
    """Return the question that a player's words ask. Raises HullboxError if it has no answer."""
    hulls = proving_hulls(starter)
    fitting = fitting_of(starter, system)
    reason = _why_no_price(fitting.entry, hulls)
    if reason:
        raise input_error("cannot-fight", f"{fitting.title} {reason}")
    harm = hulls[0].harm_from(fitting.entry)
    if against is None:
        choose = _measure_of_weapon if harm else _measure_of_defence
        against = choose(fitting, hulls, starter)
    reference = _as_armament(fitting_of(starter, against), starter)
    if _why_no_price(reference.entry, hulls):
        problem = f"{reference.title} cannot be priced itself, so it is no measure."
        raise bad_argument("against", f"{problem} Name another weapon.")
    usual_harm = hulls[0].harm_from(reference.entry)
    if not usual_harm:
        problem = f"{reference.title} can harm no ship by itself, so it is no measure."
        raise bad_argument("against", f"{problem} Name a weapon.")
    if harm and not fitting.is_counted:
        # Each further weapon adds less where they share power or fire controls. So the ships carry
        # as many as should leave the other side with about its usual armament.
        number = round(reference.number * usual_harm / harm)
        fitting = fitting._replace(number=min(max(number, 1), 2 * reference.number))
    return Question(fitting, reference, not harm, hulls, _overhead(starter))


def _why_no_price(entry: str, hulls: Sequence[ProvingHull]) -> str:
    reasons = (hull.why_no_price(entry) for hull in hulls)
    return next(filter(None, reasons), "")


def at_present_prices(question: Question, starter: Appraisal) -> Question:
    """Return the same question, under rules that differ from its own only in names and costs."""
    system, reference = (
        fitting_of(starter, each.entry)._replace(number=each.number)
        for each in (question.system, question.reference)
    )
    return replace(question, system=system, reference=reference, overhead=_overhead(starter))


def fitting_of(starter: Appraisal, entry: str) -> Fitting:
    """Read an entry. A weapon that is named without its arcs has the simplest that point ahead."""
    assembly = assembly_in(entry, starter)
    assemblies = full_game(starter.game).assemblies
    if assemblies and assembly is not None:
        if not assembly.get(assemblies.parts):
            entry = f"{entry} {assemblies.yardstick.split()[-1]}"
        built = with_entries(starter, [entry])
        if not built.complete:
            raise HullboxError(errors_among(built.findings))
        mass, cost = built.mass - starter.mass, built.computed_cost - starter.computed_cost
        return Fitting(entry, assembly.get("name", entry), 1, exact(mass), exact(cost))
    number, spec = starter.book.systems.read(entry)
    if number > MOST_ON_A_SHIP:
        raise input_error("too-large", f"a price is found with {MOST_ON_A_SHIP} on a ship at most.")
    if spec.arc_counts and not spec.arcs:
        spec = replace(spec, arcs=starter.book.systems.simplest_arcs(spec.rule, spec.size))
    has_count = number > 1 or _COUNT_OF_ONE.match(entry)
    mass, cost = price_on(starter, "systems", spec)
    return Fitting(str(spec), spec.title, number, mass, cost, is_counted=bool(has_count))


def usual_weapon(starter: Appraisal) -> str:
    """Return the starter design's commonest weapon; or else, one part of its first assembly."""
    names = Counter(system.spec.name for system in weapons_among_systems(starter))
    if names:
        return names.most_common(1)[0][0]
    assemblies = full_game(starter.game).assemblies
    if assemblies and as_list(starter.node.get(assemblies.key)):
        return assemblies.yardstick
    raise bad_argument("against", "the game has no usual weapon among its systems. Name one.")


def _measure_of_weapon(weapon: Fitting, hulls: Sequence[ProvingHull], starter: Appraisal) -> str:
    """Return the usual weapon; or if that is no match on some hull, the nearest in strength."""
    own_harms = [hull.harm_from(weapon.entry) for hull in hulls]

    def mismatch(entry: str) -> float:
        others = (hull.harm_from(entry) for hull in hulls)
        pairs = [(own, other) for own, other in zip(own_harms, others, strict=True) if own]
        return max(max(own / other, other / own) if other else math.inf for own, other in pairs)

    usual = fitting_of(starter, usual_weapon(starter)).entry
    usual_harms = (hull.harm_from(usual) for hull in hulls)
    if all(own <= _FAR_STRONGER * harm for own, harm in zip(own_harms, usual_harms, strict=True)):
        return usual
    mismatches = {usual: mismatch(usual)}
    for entry in _published_systems(hulls[0], starter):
        with suppress(HullboxError):  # it cannot be fired without a player
            if fitting_of(starter, entry).title != weapon.title:
                mismatches[entry] = mismatch(entry)
    return min(mismatches, key=mismatches.__getitem__)


def _measure_of_defence(defence: Fitting, hulls: Sequence[ProvingHull], starter: Appraisal) -> str:
    """Return the usual weapon, if the defence works against it; or else the one it stops most."""
    hull, shares = hulls[0], {}
    with suppress(HullboxError):  # the game has no usual weapon
        usual = fitting_of(starter, usual_weapon(starter)).entry
        if hull.share_stopped(usual, defence.entry) > 0:
            return usual
    for entry in _allowed_systems(hull, starter, starter.rules.systems):
        with suppress(HullboxError):  # it cannot be fired without a player
            shares[entry] = round(hull.share_stopped(entry, defence.entry), 2)
    if not any(shares.values()):
        problem = f"{defence.title} neither harms a ship by itself nor stops a weapon in a trial."
        advice = "Put it on a design with all that it needs, and try that design in a trial."
        raise input_error("cannot-fight", f"{problem} {advice}")
    return max(shares, key=shares.__getitem__)


def _published_systems(hull: ProvingHull, starter: Appraisal) -> Iterator[str]:
    """A home-made weapon is no measure, since its own price may be the one in doubt."""
    return _allowed_systems(hull, starter, starter.book.layers[0].node.get("systems") or ())


def _allowed_systems(hull: ProvingHull, starter: Appraisal, kinds: Iterable[str]) -> Iterator[str]:
    """Yield an entry for each of these kinds of system that the hull may carry, and can judge."""
    catalogue = starter.book.systems
    for kind in filter(catalogue.kinds.__contains__, kinds):
        entry = next(catalogue.examples(kind))
        with suppress(HullboxError):
            if hull.allows(entry) and not hull.why_no_price(entry):
                yield entry


def _as_armament(weapon: Fitting, starter: Appraisal) -> Fitting:
    """Unless a player has said how many, a ship has about the starter's points in weapons."""
    if weapon.is_counted:
        return weapon
    prices = [price_on(starter, "systems", each.spec)[1] for each in weapons_among_systems(starter)]
    if not prices:  # its weapons are all in assemblies
        return weapon._replace(number=_USUAL_MOUNTS)
    number = round(sum(prices) / weapon.cost) if weapon.cost > 0 else 1
    return weapon._replace(number=max(min(number, len(prices)), 1))


def _overhead(starter: Appraisal) -> float:
    """Return what a larger hull asks for each unit of room, with a share of the fire controls."""
    key = starter.game.sizes[0] if starter.game.sizes else ""
    size = getattr(starter.design, key, None)
    larger = variant(starter, key, 2 * size) if isinstance(size, int) else None
    room = spare_mass(larger) - spare_mass(starter) if larger else 0
    if not larger or room <= 0:
        return 0
    for_room = float((larger.cost - starter.cost) / room)
    for_controls = payload = 0.0
    for system in starter.systems:
        mass, cost = price_on(starter, "systems", system.spec)
        if "controls" in gifts_of(system.spec.rule):
            for_controls += cost + for_room * mass
        else:
            payload += mass
    return for_room + (for_controls / payload if payload else 0)
