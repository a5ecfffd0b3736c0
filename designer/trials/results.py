"""What a trial has found, so far."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import median
from typing import NamedTuple

from designer.arithmetic import Number, exact
from designer.combat.rules import combat_of
from designer.files.tree import as_list, with_keys
from designer.findings import HullboxError
from designer.fleet.ship import Ship
from designer.rules.appraisal import Appraisal
from designer.rules.house_rules import gifts_of
from designer.rules.price_design import appraise
from designer.rules.systems import Spec
from designer.trials.balance import Curve
from designer.trials.estimates import Estimate, chance_of, mean_of, share_of
from designer.trials.fighting import SIDES, Outcome
from designer.trials.profiles import profile_key, vital_boxes
from designer.trials.schedule import Schedule
from designer.trials.trial import Plan, Trial


class ClassResult(NamedTuple):
    """How one side's ships of one class did."""

    side: int
    name: str
    ships: int
    points: Number
    earns: Estimate  # its share of all the harm that was done, over its share of all the points
    lives: Estimate  # the chance that one of its ships is left at the end


class LeftOut(NamedTuple):
    """All of one side's systems of one kind, which had no part in the trial."""

    side: int
    name: str
    number: int
    points: Number


@dataclass(frozen=True)
class TrialResult:
    """`chance` is the first side's wins and half the draws."""

    trial: Trial
    battles: int
    wins: tuple[int, int]
    chance: Estimate
    turns: Estimate
    doctrines: tuple[str, str]
    classes: Sequence[ClassResult]
    left_out: Sequence[LeftOut]
    curve: Curve | None
    # Battles to watch: the `typical` one, and a usual `win` and `loss` for the first side if any.
    examples: Mapping[str, Plan]

    @property
    def draws(self) -> int:
        """The battles that neither side won."""
        return self.battles - sum(self.wins)


def result_of(schedule: Schedule, battles: int) -> TrialResult | None:
    """Return what is known of the first so many battles, or None if none has been fought."""
    measured = schedule.measured(battles)
    if not measured:
        return None
    outcomes = list(measured.values())
    results = [outcome.result for outcome in outcomes]
    first, second = next(iter(measured)).captains
    return TrialResult(
        trial=schedule.trial,
        battles=len(outcomes),
        wins=(results.count(1), results.count(0)),
        chance=chance_of(results),
        turns=mean_of([outcome.turns for outcome in outcomes]),
        doctrines=(first.doctrine, second.doctrine),
        classes=list(_classes(schedule.trial, outcomes)),
        left_out=left_out_of(schedule.trial),
        curve=schedule.curve(battles),
        examples=_examples(measured),
    )


def _classes(trial: Trial, outcomes: Sequence[Outcome]) -> Iterator[ClassResult]:
    fates = [{fate.name: fate for fate in outcome.fates} for outcome in outcomes]
    all_harm = [sum(fate.harm_done for fate in outcome.fates) for outcome in outcomes]
    all_points = sum(_worth(ship) for side in trial.sides for ship in side.ships)
    for index, side in enumerate(trial.sides):
        by_class: dict[object, list[Ship]] = defaultdict(list)
        for ship in sorted(side.ships, key=lambda ship: -ship.price):
            by_class[ship.appraisal].append(ship)
        for ships in by_class.values():
            points = exact(sum(ship.price for ship in ships))
            harm = [sum(each[ship.name].harm_done for ship in ships) for each in fates]
            alive = [sum(each[ship.name].is_alive for ship in ships) / len(ships) for each in fates]
            earns = share_of(harm, all_harm).times(all_points / max(sum(map(_worth, ships)), 1))
            name = str(ships[0].design.name)
            yield ClassResult(index, name, len(ships), points, earns, chance_of(alive))


def _worth(ship: Ship) -> float:
    """Return as much of a ship's price as its earlier damage has left."""
    left, boxes = vital_boxes(ship)
    return float(ship.price) * (left / boxes if boxes else 1)


def left_out_of(trial: Trial) -> list[LeftOut]:
    """Return the systems that a trial cannot use, the dearest of each side first."""
    found = []
    for side in SIDES:
        prices: dict[str, list[Number]] = defaultdict(list)
        for ship in trial.sides[side].ships:
            for name, price in _idle_parts(trial, side, ship):
                prices[name].append(price)
        own = [LeftOut(side, name, len(each), exact(sum(each))) for name, each in prices.items()]
        found += sorted(own, key=lambda each: -each.points)
    return found


def _idle_parts(trial: Trial, side: int, ship: Ship) -> Iterator[tuple[str, Number]]:
    profile = trial.profiles[side][profile_key(ship)]
    used = {w.key for w in profile.weapons if w.role.hunts_craft or any(profile.value(w))}
    armed = {weapon.key for weapon in profile.weapons}
    design = ship.appraisal
    for key, spec, _ in design.systems:
        if not (key in used or has_a_part(ship, spec)):
            name = f"{spec.title} (no harm to this enemy)" if key in armed else spec.noun
            yield name, _price_of(design, key, spec.kind)
    for charge in design.ledger:
        if charge.key and charge.key[0] in trial.rules.idle_keys:
            yield charge.item, charge.cost


def has_a_part(ship: Ship, spec: Spec) -> bool:
    """Return whether a system has some effect in a trial, other than as a weapon."""
    return bool(gifts_of(spec.rule)) or combat_of(ship.game).table.is_played(ship, spec)


def _price_of(design: Appraisal, key: str, kind: str) -> Number:
    """Return a system's price; or, if it is paid for in the whole ship's, what it adds to that."""
    charge = design.system_prices.get(key)
    return charge.cost if charge and charge.cost else _added_cost(design, kind)


@lru_cache(maxsize=256)
def _added_cost(design: Appraisal, kind: str) -> Number:
    def is_kept(entry: object) -> bool:
        parsed = design.book.systems.read_or_none(entry)
        return parsed is None or parsed[1].kind != kind

    others = list(filter(is_kept, as_list(design.node.get("systems"))))
    try:
        without = appraise(with_keys(design.node, {"systems": others}), design.book, design.faction)
    except HullboxError:
        return 0
    count = sum(system.spec.kind == kind for system in design.systems)
    return round(max(0, design.cost - without.cost) / count)


def _examples(measured: Mapping[Plan, Outcome]) -> dict[str, Plan]:
    ranked = sorted(measured, key=lambda plan: (measured[plan].result, measured[plan].margin))
    groups = {
        "typical": ranked,
        "win": [plan for plan in ranked if measured[plan].result == 1],
        "loss": [plan for plan in ranked if measured[plan].result == 0],
    }
    return {name: _most_usual(plans, measured) for name, plans in groups.items() if plans}


def _most_usual(ranked: Sequence[Plan], measured: Mapping[Plan, Outcome]) -> Plan:
    """Return, of the middle fifth by their results, the battle whose length is the most usual."""
    usual_length = median(measured[plan].turns for plan in ranked)
    middle, reach = len(ranked) // 2, len(ranked) // 10
    near_middle = ranked[middle - reach : middle + reach + 1]
    return min(near_middle, key=lambda plan: abs(measured[plan].turns - usual_length))
