"""What a campaign charges for repairs, resupply, refits and new ships."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from designer.arithmetic import Number
from designer.fleet.damage import UNHURT, Account, Damage
from designer.fleet.ship import Ship


def repair_bill(ship: Ship, remaining: Damage) -> int:
    """Return the price of repairing a ship until only `remaining` damage is left."""
    prices = ship.rules.yard
    repaired = replace(ship, damage=remaining)
    if ship.destroyed and not repaired.destroyed:
        # Fully restoring a wreck costs the same as a new ship, however many steps it takes.
        return max(0, new_ship_bill(ship) - repair_bill(repaired, UNHURT))
    parts_value: Number = 0
    ammunition_value: Number = 0
    for account, marks in ship.damage.all_marks().items():
        value = sum(_box_prices(ship, account, marks - remaining.marks(*account)))
        if account.section == "spent":
            ammunition_value += value
        else:
            parts_value += value
    repairs = prices.repair.number({"new": parts_value}) if parts_value else 0
    supplies = prices.resupply.number({"new": ammunition_value}) if ammunition_value else 0
    return max(0, ceil(repairs + supplies))


def _box_prices(ship: Ship, account: Account, boxes: frozenset[int]) -> Iterator[Number]:
    """Yield the price, when new, of what each of these boxes stands for."""
    survey = ship.appraisal.survey
    one_shots = {slot: key for key, slot in survey.one_shots.items() if account.section == "spent"}
    loadout_prices = ship.box_prices.get(account.name, ()) if account.section == "spent" else ()
    for box in boxes:
        system_price = survey.prices.get(one_shots.get((account.name, box), account.name), 0)
        yield loadout_prices[box - 1] if box <= len(loadout_prices) else system_price


def new_ship_bill(ship: Ship) -> int:
    """Return the price of a new ship with its loadout."""
    return max(0, ceil(ship.rules.yard.ship.number({"new": ship.worth})))


def refit_bill(old: Ship, new: Ship) -> int:
    """Return the price of changing a ship's design or loadout, from the parts added and removed."""
    before, after = _cost_by_part(old), _cost_by_part(new)
    changes = [after.get(name, 0) - before.get(name, 0) for name in before | after]
    added = sum(change for change in changes if change > 0)
    removed = -sum(change for change in changes if change < 0)
    if not (added or removed):
        return 0
    return max(0, ceil(new.rules.yard.refit.number({"added": added, "removed": removed})))


def _cost_by_part(ship: Ship) -> dict[str, Number]:
    """Return the total cost of each kind of part. Arcs are ignored, so turning a gun is free."""
    parts: dict[str, Number] = defaultdict(int)
    for line in ship.appraisal.ledger:
        parts[line.item.partition(" (")[0]] += line.cost
    for line in ship.loadout_ledger:
        parts[line.item] += line.cost
    return parts
