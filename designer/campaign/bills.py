"""What a campaign charges for repairs, resupply, refits and new ships."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from designer.arithmetic import Number
from designer.fleet.damage import UNHURT, Account, Damage
from designer.fleet.ship import Ship


def repair_bill(ship: Ship, mended: Damage) -> int:
    """The price of bringing a ship's record to this. A wreck costs a new ship's price in all."""
    prices = ship.rules.yard
    if ship.destroyed and not replace(ship, damage=mended).destroyed:
        still_to_do = repair_bill(replace(ship, damage=mended), UNHURT)
        return max(0, new_ship_bill(ship) - still_to_do)
    as_new: dict[bool, Number] = {False: 0, True: 0}  # by whether it is ammunition
    for account, marks in ship.damage.all_marks().items():
        boxes = marks - mended.marks(*account)
        as_new[account.section == "spent"] += sum(_box_prices(ship, account, boxes))
    repairs = prices.repair.number({"new": as_new[False]}) if as_new[False] else 0
    supplies = prices.resupply.number({"new": as_new[True]}) if as_new[True] else 0
    return max(0, ceil(repairs + supplies))


def _box_prices(ship: Ship, account: Account, boxes: frozenset[int]) -> Iterator[Number]:
    survey = ship.appraisal.survey
    single = {slot: key for key, slot in survey.one_shots.items() if account.section == "spent"}
    carried = ship.box_prices.get(account.name, ()) if account.section == "spent" else ()
    for box in boxes:
        own = survey.prices.get(single.get((account.name, box), account.name), 0)
        yield carried[box - 1] if box <= len(carried) else own


def new_ship_bill(ship: Ship) -> int:
    """The price of a ship with its loadout."""
    return max(0, ceil(ship.rules.yard.ship.number({"new": ship.worth})))


def refit_bill(old: Ship, new: Ship) -> int:
    """The price of changing a ship's design or loadout, by the parts that come and go."""
    before, after = _parts(old), _parts(new)
    changes = [after.get(name, 0) - before.get(name, 0) for name in before | after]
    added, removed = sum(n for n in changes if n > 0), -sum(n for n in changes if n < 0)
    if not (added or removed):
        return 0
    return max(0, ceil(new.rules.yard.refit.number({"added": added, "removed": removed})))


def _parts(ship: Ship) -> dict[str, Number]:
    """What each kind of part costs in all. A gun that is only turned to new arcs is the same."""
    parts: dict[str, Number] = defaultdict(int)
    for line in ship.appraisal.ledger:
        parts[line.item.partition(" (")[0]] += line.cost
    for line in ship.loadout_ledger:
        parts[line.item] += line.cost
    return parts
