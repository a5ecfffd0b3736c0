"""The words that describe ships and fleets on any roster."""

from collections import Counter
from typing import NamedTuple

from designer.fleet.damage import Account
from designer.fleet.damage_records import box_labels
from designer.fleet.fleet import Fleet
from designer.fleet.part_names import type_name
from designer.fleet.ship import Ship
from designer.text.translation import is_translated, tr, tr_count, tr_each, tr_join, tr_number
from designer.text.words import capitalised

UNPRICED = "unpriced"
_KILLS_NAMED = 3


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
            rows.append(RosterRow(ship.id, ship.name, kind, cost_text(ship), remarks(ship)))
        else:
            rows.append(RosterRow(ship.id, ship.name, ship.design, tr(UNPRICED), ""))
    return rows


def cost_text(ship: Ship) -> str:
    """Return what a ship counts for; or in brackets, the price of a wreck or of one in reserve."""
    if not ship.complete:
        return tr(UNPRICED)
    return tr_number(ship.cost) if ship.is_fielded else f"({tr_number(ship.price)})"


def kills_text(ship: Ship) -> str:
    """Return `2 kills (Jackal, Hyena)`, naming only the latest few; or "" if it has none."""
    if not ship.kills:
        return ""
    names = [str(kill.ship) for kill in ship.kills[-_KILLS_NAMED:]]
    if len(ship.kills) > _KILLS_NAMED:
        names.insert(0, "...")
    return f"{tr_count(len(ship.kills), 'kill')} ({', '.join(names)})"


def total_line(fleet: Fleet) -> str:
    """Return a fleet's summary, such as `3 ships · 507 of 600 points`."""
    ships = tr_count(len(fleet.ships) + len(fleet.unpriced), "ship")
    if not fleet.complete:
        return f"{ships} · {tr('total incomplete')}"
    cost = tr_number(fleet.cost)
    if fleet.limit is not None:
        cost = tr("{n} of {total}", n=cost, total=tr_number(fleet.limit))
    funds = "" if fleet.funds is None else f" · {tr('funds')} {tr_number(fleet.funds)}"
    return f"{ships} · {cost} {tr(fleet.currency)}{funds}"


def class_of(ship: Ship, fallback: str = "") -> str:
    """Return `Warden-class heavy cruiser`, or just the type if the ship's title is its class."""
    kind, name = str(ship.design.type or fallback), str(ship.design.name)
    if ship.title == name:
        return capitalised(tr(kind))
    if not kind:
        return tr("{name} class", name=name)
    phrase = "{name}-class {type}"
    is_foreign = is_translated(phrase) and not is_translated(
        kind
    )  # a German noun keeps its capital
    if not is_foreign and (kind.istitle() or kind[1:].islower()):
        kind = kind.lower()
    words = tr(phrase, name=name, type=tr(kind))
    return words if words.startswith(name) else capitalised(words)


def damage_phrases(ship: Ship) -> list[str]:
    """Return a phrase for each thing that the ship has lost."""
    if ship.destroyed:
        return [tr("destroyed")]
    return [_loss(ship, account, marks) for account, marks in ship.damage.all_marks().items()]


def _loss(ship: Ship, account: Account, marks: frozenset[int]) -> str:
    name, count = account.name, len(marks)
    if account.section == "out":
        is_affliction = name in ship.appraisal.survey.afflictions
        phrase = tr(name) if is_affliction else tr("{system} out", system=tr(name))
        return phrase if count == 1 else f"{phrase} ×{count}"
    if account.section == "spent":
        return _spent(ship, account, marks)
    labels = box_labels(ship, account)
    which = f" ({tr(tr_number(labels))})" if isinstance(labels, list) else ""
    return f"{tr(name)} −{count}{which}"


def _spent(ship: Ship, account: Account, marks: frozenset[int]) -> str:
    """Return `marines spent: 1`, or by type if there are several: `fighters spent: 2 torpedo`."""
    kinds = ship.box_kinds.get(account.name, ())
    amounts = str(len(marks))
    if any(kinds):
        spent = Counter(type_name(kinds[box - 1]) for box in sorted(marks))
        amounts = tr_join(
            [" ".join(tr_each(count, *kind.split())) for kind, count in spent.items()], "and"
        )
    store = tr(account.name) if is_translated(account.name) else account.name.replace("-", " ")
    return tr("{store} spent: {n}", store=store, n=amounts)


def changed_figures(ship: Ship) -> dict[str, object]:
    """Return the figures that damage has changed, at their current values."""
    undamaged = {**ship.appraisal.survey.figures, **ship.loaded_figures}
    return {name: value for name, value in ship.status.figures.items() if value != undamaged[name]}


def remarks(ship: Ship) -> str:
    """Return a roster's notes on a ship: its loadout, damage and kills, and whether it is legal."""
    notes = [*(tr(line.title) for line in ship.carried), *damage_phrases(ship)]
    if ship.reserve:
        notes.insert(0, tr("in reserve"))
    if ship.free:
        notes.append(tr("free"))
    if ship.kills:
        notes.append(kills_text(ship))
    if not ship.complete:
        notes.append(tr("INCOMPLETE"))
    elif not ship.legal:
        notes.append(tr("NOT LEGAL"))
    return ", ".join(notes)
