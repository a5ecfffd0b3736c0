"""Updates a fleet's funds and log as its ships are repaired, bought, refitted and fought."""

from collections.abc import Mapping
from datetime import date

from designer.arithmetic import Number, exact
from designer.campaign.bills import repair_bill
from designer.campaign.repairs import Repairs
from designer.edit.damage import record_damage
from designer.edit.kills import with_kills
from designer.edit.operation import Operation
from designer.edit.ship_entries import OpenFleet
from designer.files.document import Document
from designer.files.tree import place_in
from designer.findings import Finding, HullboxError
from designer.fleet.damage import Damage
from designer.fleet.fleet import Fleet
from designer.fleet.model import Kill
from designer.fleet.ship import Ship
from designer.text.parsing import is_number, parse_number
from designer.text.words import format_value, join_some


def today() -> str:
    """Return today's date in the log's format."""
    return date.today().isoformat()


def add_log_lines(document: Document, *texts: str, day: str = "") -> Document:
    """Return the fleet's document with these lines added to its log."""
    entries = [{"date": day or today(), "text": text} for text in texts]
    return document.append(["log"], entries) if entries else document


def charge_funds(document: Document, fleet: Fleet, price: int, what: str) -> Document:
    """Take a price from a fleet's funds, and log it. A fleet without `funds` pays nothing."""
    if fleet.funds is None:
        return document
    if price > fleet.funds:
        message = (
            f"that costs {format_value(price)}, and {fleet.name} has {format_value(fleet.funds)}. "
            "Ask for less, or raise funds. Nothing was changed."
        )
        raise HullboxError([Finding("over-funds", message, place_in(fleet.node, "funds"))])
    left = exact(fleet.funds - price)
    if price:
        document = document.set(["funds"], left)
    return add_log_lines(
        document, f"{what} for {format_value(price)}, leaving {format_value(left)}"
    )


def with_funds(document: Document, value: object) -> Document | None:
    """Change a fleet's funds by a signed amount, or to an unsigned one, and log the change.

    Return None if there is nothing to log, as when funds are first set or are not a number.
    """
    text, old_funds = str(value).replace("−", "-"), document.get(["funds"])
    if not is_number(text):
        return None
    if text.startswith(("+", "-")):
        return with_income(document, parse_number(text))
    if is_number(old_funds) and parse_number(old_funds) != parse_number(text):
        return with_income(document, parse_number(text) - parse_number(old_funds))
    return None


def income_title(amount: Number) -> str:
    """Return what to call a change of funds, such as `Gained 50`."""
    verb = "Gained" if amount >= 0 else "Spent"
    return f"{verb} {format_value(abs(amount))}"


def with_income(document: Document, amount: Number) -> Document:
    """Add an amount, which may be negative, to a fleet's funds, and log it."""
    written = document.get(["funds"])
    new_funds = exact(amount + (parse_number(written) if is_number(written) else 0))
    if new_funds < 0:
        available = format_value(new_funds - amount)
        message = f"the fleet has only {available}. Take less. Nothing was changed."
        raise HullboxError([Finding("over-funds", message, place_in(document.tree, "funds"))])
    return add_log_lines(
        document.set(["funds"], new_funds),
        f"{income_title(amount)}, leaving {format_value(new_funds)}",
    )


def record_damage_and_losses(opened: OpenFleet, damage: Mapping[Ship, Damage]) -> Document:
    """Write each ship's new damage. A campaign fleet also logs each ship that this destroys."""
    document = record_damage(opened, damage)
    is_in_campaign = opened.fleet.log or opened.fleet.funds is not None
    if not is_in_campaign:
        return document
    lines = [
        f"{ship.name} was destroyed"
        for ship, new in damage.items()
        if ship.with_damage(new).destroyed and not ship.destroyed
    ]
    return add_log_lines(document, *lines)


def marking_operation(opened: OpenFleet, before: Ship, after: Ship, title: str) -> Operation:
    """Return the operation that records a ship's damage. A campaign fleet also logs a loss."""
    return opened.operation(title, record_damage_and_losses(opened, {before: after.damage}))


def repair_operation(
    opened: OpenFleet, repairs: Repairs, verb: str, is_free: bool = False
) -> Operation:
    """Return the operation that records repairs, and charges for them unless they are free."""
    document = record_damage(opened, repairs)
    title = f"{verb} {join_some([ship.name for ship in repairs])}"
    if repairs and not is_free:
        price = sum(repair_bill(ship, damage) for ship, damage in repairs.items())
        document = charge_funds(document, opened.fleet, price, title)
    return opened.operation(title, document)


def log_title(text: str) -> str:
    """Return what to call the adding of a line to the log."""
    return f"Logged {text}"


def log_operation(opened: OpenFleet, text: str, day: str = "") -> Operation:
    """Return the operation that adds the player's own line to the log."""
    return opened.operation(log_title(text), add_log_lines(opened.document, text, day=day))


def after_attack(
    opened: OpenFleet, enemy: Fleet, firer: Ship, after: Mapping[Ship, Ship]
) -> Document:
    """Return one side's document after an attack, with its damage, kills and log lines."""
    fleet = opened.fleet
    damage = {ship: new.damage for ship, new in after.items() if ship in fleet.ships}
    document = record_damage(opened, damage)
    heading = f"Battle with {enemy.name}"
    is_logged = any(line.date == today() and line.text == heading for line in fleet.log)
    lines = [] if enemy is fleet or is_logged else [heading]
    kills = []
    for ship, new in after.items():
        if ship.destroyed or not new.destroyed:
            continue
        if ship is firer:
            lines.append(f"{ship.name} was destroyed in its own attack")
        elif ship in fleet.ships:
            lines.append(f"{ship.name} was destroyed by {firer.name}")
        else:
            lines.append(f"{firer.name} destroyed {ship.name}")
            kills.append(Kill.of(ship.name, fleet=enemy.name, date=today()))
    if kills and firer in fleet.ships:
        document = with_kills(opened, document, {firer: kills})
    return add_log_lines(document, *lines)
