"""The Campaign tab's panel for a partial repair. What is chosen in it is kept in the address."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from designer.app.battle.attack_form import name_of
from designer.app.core.context import RequestContext
from designer.app.core.marks import is_count
from designer.app.core.roster import ships_by_handle
from designer.campaign import repairs
from designer.campaign.bills import repair_bill
from designer.findings import Finding, HullboxError, input_error
from designer.fleet.damage import Account, Damage
from designer.fleet.fleet import Fleet
from designer.fleet.part_names import type_name
from designer.fleet.ship import Ship

PARTIES_PREFIX = "parties "  # starts the name of the field for the repair parties on a system


class Quote(NamedTuple):
    """The partial repair that is chosen, with its price and the other parts on offer."""

    parts: Mapping[str, str]  # the title of each, by the name that `repairs.of_part` takes
    part: str
    boxes: int = 0  # to repair on each ship
    max_boxes: int = 0
    repaired: repairs.Repairs = {}
    price: int = 0
    faults: Sequence[Finding] = ()


def repair_panel(context: RequestContext, fleet: Fleet) -> dict[str, Any] | None:
    """Return the template's variables, or None if no ship is damaged."""
    damaged = _damaged_ships(fleet)
    if not damaged:
        return None
    handle, ships = chosen_ships(context, fleet)
    combat = fleet.game.combat_rules
    only_ship = damaged.get(handle)
    jobs = []
    if combat and only_ship and not only_ship.destroyed:
        keys = combat.turn.repairable(only_ship)
        jobs = [(PARTIES_PREFIX + key, name_of(only_ship, key)) for key in keys]
    return {
        "damaged": [(key, f"{ship.id} {ship.name}") for key, ship in damaged.items()],
        "handle": handle,
        "quote": quote_for(context, ships),
        "can_end_turn": combat
        and combat.turn.plays_end_of_turn
        and not all(ship.destroyed for ship in ships),
        "jobs": jobs,
    }


def _damaged_ships(fleet: Fleet) -> dict[str, Ship]:
    return {
        handle: ship
        for handle, ship in ships_by_handle(fleet).items()
        if isinstance(ship, Ship) and ship.damage.as_data()
    }


def chosen_ships(context: RequestContext, fleet: Fleet) -> tuple[str, list[Ship]]:
    """Return the handle of the ship that is chosen and that ship, or "" and every damaged ship."""
    damaged = _damaged_ships(fleet)
    handle = context.query.get("mend", "")
    if handle in damaged:
        return handle, [damaged[handle]]
    return "", list(damaged.values())


def quote_for(context: RequestContext, ships: Sequence[Ship]) -> Quote:
    """Return the quote for the part and the number of boxes that the address chooses."""
    parts = _repairable_parts(ships)
    part = context.query.get("part", "")
    typed = context.query.get("boxes", "").strip()
    if part not in parts:
        if part:  # the number was typed for a part that has since been repaired
            typed = ""
        part = next(iter(parts))
    try:
        repaired = repairs.repair_part(ships, part, str(context.file))
        max_boxes = max((_boxes_repaired(ship, left) for ship, left in repaired.items()), default=0)
        if typed and not is_count(typed):
            raise input_error("bad-value", f"the boxes should be a number from 1 to {max_boxes}.")
        boxes = min(max(int(typed), 1), max_boxes) if typed else max_boxes
        if boxes < max_boxes:
            repaired = repairs.repair_part(ships, part, str(context.file), boxes=boxes)
        price = sum(repair_bill(ship, left) for ship, left in repaired.items())
    except HullboxError as error:
        return Quote(parts, part, faults=error.findings)
    return Quote(parts, part, boxes=boxes, max_boxes=max_boxes, repaired=repaired, price=price)


def _boxes_repaired(ship: Ship, damage_left: Damage) -> int:
    lost = ship.damage.all_marks()
    return sum(len(marks - damage_left.marks(*account)) for account, marks in lost.items())


def _repairable_parts(ships: Sequence[Ship]) -> dict[str, str]:
    """Return titles by name: each thing that the ships have lost, then each group of several."""
    parts: dict[str, str] = {}
    accounts: dict[Account, None] = {}  # used as an ordered set
    for ship in ships:
        for account in ship.damage.all_marks():
            accounts[account] = None
            if account.section == "out":
                parts |= _system_parts(ship, account.name, is_only_ship=len(ships) == 1)
            else:
                parts |= _box_parts(ship, account)
    tracks = [account.name for account in accounts if account.section == "track"]
    group_sizes = Counter(repairs.group_of(track) for track in tracks)
    for track in tracks:
        group = repairs.group_of(track)
        if "-" in track and group_sizes[group] > 1:
            parts[group] = f"All {group}"
    for section, title in (("out", "All that is knocked out"), ("spent", "All that is spent")):
        if sum(account.section == section for account in accounts) > 1:
            parts[section] = title
    if any(ship.damage.destroyed for ship in ships):
        parts["destroyed"] = "Bring it back into the fight"
    return parts


def _box_parts(ship: Ship, account: Account) -> dict[str, str]:
    """Return a track or a store, and each named box or type of craft that is marked in it."""
    section, name = account
    parts = {name: _title(name)}
    for number in sorted(ship.damage.marks(section, name)):
        if section == "track":
            box_names = ship.appraisal.survey.tracks[name].names
            if box_names:
                parts[box_names[number - 1]] = _title(f"{name}: {box_names[number - 1]}")
        elif len(set(ship.box_kinds.get(name, ()))) > 1:
            kind = type_name(ship.box_kinds[name][number - 1])
            parts[f"{kind} {name}"] = _title(f"{name}: {kind}")
    return parts


def _system_parts(ship: Ship, key: str, is_only_ship: bool) -> dict[str, str]:
    """Return a knocked-out system, such as `beam-2#1`, or all of its kind, `beam-2`, or both."""
    kind = key.partition("#")[0]
    parts = {}
    if is_only_ship:  # systems are numbered differently in each class
        parts[key if "#" in key else f"{key}#1"] = name_of(ship, key)
    lost_of_kind = {other for other in ship.damage.out if other.partition("#")[0] == kind}
    if not is_only_ship or len(lost_of_kind) > 1:
        titles = {system.key: system.spec.title for system in ship.appraisal.systems}
        parts[kind] = f"Every {titles.get(key, kind.replace('-', ' '))}"
    return parts


def _title(name: str) -> str:
    return name.replace("-", " ").replace("#", ", no. ").capitalize()
