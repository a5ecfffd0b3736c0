"""The words that describe ships and fleets on any roster."""

from collections import Counter
from typing import NamedTuple

from designer.fleet.damage import Account
from designer.fleet.damage_records import box_labels
from designer.fleet.fleet import Fleet
from designer.fleet.part_names import type_name
from designer.fleet.ship import Ship
from designer.text.words import format_value, join_words, plural

UNPRICED = "unpriced"


class RosterRow(NamedTuple):
    """One ship's line."""

    id: str
    name: str
    kind: str
    cost: str
    remarks: str


def roster_rows(fleet: Fleet) -> list[RosterRow]:
    """Return a row for every ship, whether or not it could be priced."""
    rows = []
    for ship in fleet.roster:
        if isinstance(ship, Ship):
            kind = class_of(ship) or str(ship.design.name)
            cost = format_value(ship.cost) if ship.complete else UNPRICED
            rows.append(RosterRow(ship.id, ship.name, kind, cost, remarks(ship)))
        else:
            rows.append(RosterRow(ship.id, ship.name, ship.design, UNPRICED, ""))
    return rows


def total_line(fleet: Fleet) -> str:
    """Return a fleet's summary, such as `3 ships · 507 of 600 points`."""
    ships = plural(len(fleet.ships) + len(fleet.unpriced), "ship")
    if not fleet.complete:
        return f"{ships} · total incomplete"
    limit = "" if fleet.limit is None else f" of {format_value(fleet.limit)}"
    funds = "" if fleet.funds is None else f" · funds {format_value(fleet.funds)}"
    return f"{ships} · {format_value(fleet.cost)}{limit} {fleet.currency}{funds}"


def class_of(ship: Ship, fallback: str = "") -> str:
    """Return `Warden-class heavy cruiser`, or just the type if the ship's title is its class."""
    kind, name = str(ship.design.type or fallback), str(ship.design.name)
    if ship.title == name:
        return kind[:1].upper() + kind[1:]
    if not kind:
        return f"{name} class"
    return f"{name}-class {kind.lower() if kind.istitle() or kind[1:].islower() else kind}"


def damage_phrases(ship: Ship) -> list[str]:
    """Return a phrase for each thing that the ship has lost."""
    if ship.destroyed:
        return ["destroyed"]
    return [_loss(ship, account, marks) for account, marks in ship.damage.all_marks().items()]


def _loss(ship: Ship, account: Account, marks: frozenset[int]) -> str:
    name, count = account.name, len(marks)
    if account.section == "out":
        phrase = name if name in ship.appraisal.survey.afflictions else f"{name} out"
        return phrase if count == 1 else f"{phrase} ×{count}"
    if account.section == "spent":
        return _spent(ship, account, marks)
    labels = box_labels(ship, account)
    return f"{name} −{count}" + (f" ({format_value(labels)})" if isinstance(labels, list) else "")


def _spent(ship: Ship, account: Account, marks: frozenset[int]) -> str:
    """Return `marines spent: 1`, or by type if there are several: `fighters spent: 2 torpedo`."""
    kinds = ship.box_kinds.get(account.name, ())
    amounts = str(len(marks))
    if any(kinds):
        spent = Counter(type_name(kinds[box - 1]) for box in sorted(marks))
        amounts = join_words([f"{count} {kind}" for kind, count in spent.items()], "and")
    return f"{account.name.replace('-', ' ')} spent: {amounts}"


def changed_figures(ship: Ship) -> dict[str, object]:
    """Return the figures that damage has changed, at their current values."""
    undamaged = {**ship.appraisal.survey.figures, **ship.loaded_figures}
    return {name: value for name, value in ship.status.figures.items() if value != undamaged[name]}


def remarks(ship: Ship) -> str:
    """Return a roster's notes on a ship: its loadout, its damage and whether it is legal."""
    notes = [*(line.title for line in ship.carried), *damage_phrases(ship)]
    if ship.free:
        notes.append("free")
    if not ship.complete:
        notes.append("INCOMPLETE")
    elif not ship.legal:
        notes.append("NOT LEGAL")
    return ", ".join(notes)
