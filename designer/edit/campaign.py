"""A fleet's funds and its log, kept up as its ships are mended, bought, refitted and fought."""

from collections.abc import Mapping
from datetime import date

from designer.arithmetic import Number, exact
from designer.campaign.bills import repair_bill
from designer.campaign.repairs import Repairs
from designer.edit.damage import record_damage
from designer.edit.operation import Operation
from designer.edit.ship_entries import OpenFleet
from designer.files.document import Document
from designer.files.tree import place_in
from designer.findings import Finding, HullboxError
from designer.fleet.fleet import Fleet
from designer.fleet.ship import Ship
from designer.text.parsing import is_number, parse_number
from designer.text.words import format_value, join_some


def today() -> str:
    """The date, as the log has it."""
    return date.today().isoformat()


def add_log_lines(document: Document, *texts: str, day: str = "") -> Document:
    """The fleet with these lines added to its log."""
    entries = [{"date": day or today(), "text": text} for text in texts]
    return document.append(["log"], entries) if entries else document


def charge_funds(document: Document, fleet: Fleet, price: int, what: str) -> Document:
    """The fleet with a price taken from its funds and logged. One with no funds pays nothing."""
    if fleet.funds is None:
        return document
    if price > fleet.funds:
        message = (
            f"that costs {format_value(price)}, and {fleet.name} has {format_value(fleet.funds)}. "
            "Ask for less, or raise funds. Nothing was changed."
        )
        raise HullboxError([Finding("over-funds", message, place_in(fleet.node, "funds"))])
    left = exact(fleet.funds - price)
    document = document.set(["funds"], left) if price else document
    return add_log_lines(
        document, f"{what} for {format_value(price)}, leaving {format_value(left)}"
    )


def with_funds(document: Document, value: object) -> Document | None:
    """The fleet with its funds changed by a signed amount, or to a sum, and the change logged.

    It is None if there is nothing to log, as when funds are first given or are no number.
    """
    text, had = str(value).replace("−", "-"), document.get(["funds"])
    if not is_number(text):
        return None
    if text.startswith(("+", "-")):
        return with_income(document, parse_number(text))
    if is_number(had) and parse_number(had) != parse_number(text):
        return with_income(document, parse_number(text) - parse_number(had))
    return None


def with_income(document: Document, amount: Number) -> Document:
    """The fleet with an amount added to its funds, or taken from them, and logged."""
    had = document.get(["funds"])
    now = exact(amount + (parse_number(had) if is_number(had) else 0))
    if now < 0:
        message = (
            f"the fleet has only {format_value(now - amount)}. Take less. Nothing was changed."
        )
        raise HullboxError([Finding("over-funds", message, place_in(document.tree, "funds"))])
    verb = "Gained" if amount >= 0 else "Spent"
    return add_log_lines(
        document.set(["funds"], now),
        f"{verb} {format_value(abs(amount))}, leaving {format_value(now)}",
    )


def marking_operation(opened: OpenFleet, before: Ship, after: Ship, title: str) -> Operation:
    """A ship's record corrected, or copied from its card. A fleet in a campaign logs a loss."""
    document = record_damage(opened, {before: after.damage})
    is_in_campaign = opened.fleet.log or opened.fleet.funds is not None
    if is_in_campaign and after.destroyed and not before.destroyed:
        document = add_log_lines(document, f"{before.name} was destroyed")
    return opened.operation(title, document)


def repair_operation(
    opened: OpenFleet, repairs: Repairs, verb: str, is_free: bool = False
) -> Operation:
    """Repairs made, and paid for unless a ship's own crew makes them."""
    document = record_damage(opened, repairs)
    title = f"{verb} {join_some([ship.name for ship in repairs])}"
    if repairs and not is_free:
        price = sum(repair_bill(ship, damage) for ship, damage in repairs.items())
        document = charge_funds(document, opened.fleet, price, title)
    return opened.operation(title, document)


def log_operation(opened: OpenFleet, text: str, day: str = "") -> Operation:
    """A line of the player's own, added to the log."""
    return opened.operation(f"Logged {text}", add_log_lines(opened.document, text, day=day))


def after_attack(
    opened: OpenFleet, enemy: Fleet, firer: Ship, after: Mapping[Ship, Ship]
) -> Document:
    """One side's file after an attack: its ships' records, and the battle and any kill logged."""
    fleet = opened.fleet
    document = record_damage(
        opened, {s: new.damage for s, new in after.items() if s in fleet.ships}
    )
    battle, lines = f"Battle with {enemy.name}", []
    if enemy is not fleet and not any((e.date, e.text) == (today(), battle) for e in fleet.log):
        lines.append(battle)
    for ship in (ship for ship, new in after.items() if new.destroyed):
        if ship is firer:
            lines.append(f"{ship.name} was destroyed in its own attack")
        elif ship in fleet.ships:
            lines.append(f"{ship.name} was destroyed by {firer.name}")
        else:
            lines.append(f"{firer.name} destroyed {ship.name}")
    return add_log_lines(document, *lines)
