"""What can be done on the fleet screen."""

from collections.abc import Sequence
from dataclasses import replace

from designer.app import aboard, in_use, key_edits
from designer.app.fleet import loadout_of, opened
from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.edit import campaign, designs, fleets
from designer.edit.damage import record_damage
from designer.edit.entries import OpenFleet, open_fleet
from designer.edit.moving import move_ship
from designer.edit.systems import Entry
from designer.files.spelling import FLAGS, is_number, number, plural
from designer.files.splicing import Steps
from designer.findings import unreadable
from designer.fleet import boxes
from designer.fleet.fleet import Listed
from designer.fleet.ship import Ship
from designer.play import record, repairs
from designer.rules.systems import written

_OWN_KEYS = ("name", "id", "notes", "design", "free")


def _listed(visit: Visit, fleet: OpenFleet, name: str = "ship") -> Listed:
    """The ship at a place on the roster."""
    roster, position = fleet.fleet.roster, visit.whole(name)
    if not 0 <= position < len(roster):
        raise misunderstood()
    return roster[position]


def _ship(visit: Visit) -> tuple[OpenFleet, Ship]:
    fleet = opened(visit)
    if not isinstance(ship := _listed(visit, fleet), Ship):
        raise misunderstood()
    return fleet, ship


def _add(visit: Visit) -> None:
    fleet = opened(visit)
    order = fleets.order(fleet, visit.text("class"))
    visit.save(f"Added {order.name}", fleets.add_ships(fleet, [order]))


def _enter(visit: Visit) -> None:
    """Hold the fleet to an event from now on."""
    visit.save("Chose an event", opened(visit).document.set(["event"], visit.text("value")))
    visit.stay(event=None)


def _accept(visit: Visit) -> None:
    """Add just the ships that were proposed."""
    fleet, wanted = opened(visit), visit.form.get("orders")
    try:
        asked = (
            [(str(design), count) for design, count in wanted] if isinstance(wanted, list) else []
        )
    except (TypeError, ValueError):
        raise misunderstood() from None
    orders = [fleets.order(fleet, design, count) for design, count in asked]
    title = f"Added {plural(sum(each.number for each in orders), 'ship')}"
    visit.save(title, fleets.add_ships(fleet, orders))
    visit.tell(f"{title}.", visit.file)
    visit.stay(fill=None)


def _remove(visit: Visit) -> None:
    fleet = opened(visit)
    ship = _listed(visit, fleet)
    if ship.id != visit.text("id"):
        raise misunderstood()
    visit.save(f"Removed {ship.name}", fleets.remove_ship(fleet, ship))
    visit.tell(f"Removed {ship.name}.", visit.file)
    visit.stay(ship=None, pane=None)


def _reorder(visit: Visit) -> None:
    """Put a ship at another place on the roster."""
    fleet = opened(visit)
    ship, roster = _listed(visit, fleet), fleet.fleet.roster
    place = min(max(visit.whole("to"), 0), len(roster) - 1)
    others = [each for each in roster if each is not ship]
    if place != visit.whole("ship"):
        visit.save(
            f"Moved {ship.name}",
            fleets.reorder_ship(fleet, ship, others[place] if place < len(others) else None),
        )
    if "ship" in visit.query:
        visit.stay(ship=str(place))


def _changed(visit: Visit, fleet: OpenFleet, ship: Listed, key: str, value: object) -> None:
    changes: Sequence[tuple[Steps, object]] = [([key], value)]
    document, dropped = fleets.change_ship(fleet, ship, changes)
    visit.save(f"Changed the {key} of {ship.name}", document)
    visit.warnings += dropped


def _set_ship(visit: Visit) -> None:
    fleet, key, text = opened(visit), visit.text("key"), visit.text("value").strip()
    if key not in _OWN_KEYS:
        raise misunderstood()
    _changed(
        visit,
        fleet,
        _listed(visit, fleet),
        key,
        (FLAGS.get(text) if key == "free" else text) or None,
    )


def _with_loadout(visit: Visit, fleet: OpenFleet, ship: Ship, entries: Sequence[Entry]) -> None:
    _changed(
        visit,
        fleet,
        ship,
        "loadout",
        [written(number, spec) for _, number, spec in entries if number],
    )


def _change_loadout(visit: Visit) -> None:
    fleet, ship = _ship(visit)
    entries = loadout_of(ship)
    old = aboard.chosen(visit, entries)
    entries[old.position] = aboard.changed(visit, old, ship.appraisal.book.loadout, {})
    _with_loadout(visit, fleet, ship, entries)


def _load(visit: Visit) -> None:
    """Carry one more of something; or, given nothing, go back to what the class carries."""
    fleet, ship = _ship(visit)
    if not (text := visit.text("value", "")):
        return _changed(visit, fleet, ship, "loadout", None)
    entries = loadout_of(ship)
    return _with_loadout(
        visit, fleet, ship, [*entries, Entry(len(entries), *ship.appraisal.book.loadout.read(text))]
    )


def _record(visit: Visit, fleet: OpenFleet, ship: Ship, after: Ship) -> None:
    visit.save(f"Marked {ship.name}", record_damage(fleet, {ship: after.damage}))


def _mark(visit: Visit) -> None:
    """Mark a box of the card, or clear it."""
    (fleet, ship), box = _ship(visit), visit.text("box")
    if box not in boxes.entries(ship):
        raise unreadable("bad-option", "that box is for use in a game, and is not kept afterwards.")
    mark, clear = ([box], []) if visit.form.get("on") else ([], [box])
    _record(visit, fleet, ship, record.with_boxes(ship, mark, clear))


def _count_losses(visit: Visit) -> None:
    """Say how many boxes of a track, a system or a store are marked."""
    (fleet, ship), name = _ship(visit), visit.text("name")
    own = {
        box: entry.number
        for box, entry in boxes.entries(ship).items()
        if entry.account == (visit.text("section"), name)
    }
    marked = sorted(set(own).intersection(boxes.marked(ship)), key=own.__getitem__)
    clear = sorted(set(own).difference(marked), key=own.__getitem__)
    text = (
        str(len(marked) + visit.whole("by")) if "by" in visit.form else visit.text("value").strip()
    )
    if not (text.isdecimal() and len(text) < 6 and int(text) <= len(own)):
        if "by" in visit.form:
            return
        raise unreadable("bad-value", f"this should be a number from 0 to {len(own)}.")
    more = int(text) - len(marked)
    _record(
        visit,
        fleet,
        ship,
        record.with_boxes(ship, mark=clear[: max(more, 0)], clear=marked[int(text) :]),
    )


def _destroy(visit: Visit) -> None:
    fleet, ship = _ship(visit)
    _record(
        visit,
        fleet,
        ship,
        replace(ship, damage=replace(ship.damage, destroyed=not ship.damage.destroyed)),
    )


def _repair(visit: Visit) -> None:
    """Mend one ship or all: in full, their stores alone, or as the game does between battles."""
    fleet, how = opened(visit), visit.text("how")
    ships = [_ship(visit)[1]] if "ship" in visit.form else fleet.fleet.ships
    if how == "after-battle":
        mended = repairs.after_battle(ships)
        title, document = "Mended after the battle", record_damage(fleet, mended)
    else:
        verb = "Resupplied" if how == "resupply" else "Repaired"
        mended = repairs.resupplied(ships) if how == "resupply" else repairs.in_full(ships)
        title, document = verb, campaign.repaired(fleet, mended, verb)
    title += f" {campaign.names([ship.name for ship in mended])}" if mended else ""
    visit.save(title, document)
    visit.tell(
        f"{title}." if mended else "There is nothing of that kind to mend.",
        visit.file if mended else None,
    )


def _earn(visit: Visit) -> None:
    text = visit.text("amount").strip().replace("−", "-").removeprefix("+")
    if not is_number(text):
        raise unreadable("bad-value", "the amount should be a number, such as 200 or -50.")
    visit.save("Changed the funds", campaign.with_income(opened(visit).document, number(text)))


def _log(visit: Visit) -> None:
    if not (text := visit.text("text").strip()):
        raise unreadable("bad-value", "write what happened first.")
    visit.save("Wrote in the log", campaign.logged(opened(visit).document, text))


def _hand_over(visit: Visit) -> None:
    giver, ship = _ship(visit)
    taker = open_fleet(visit.workspace.open(visit.path(visit.text("value"))), visit.workspace)
    moved = move_ship(giver, taker, ship)
    title = f"Moved {ship.name} to {taker.fleet.name}"
    visit.save(title, moved.taker, moved.giver)
    visit.warnings += moved.findings
    visit.tell(f"{title}.", visit.file)
    visit.stay(ship=None, pane=None)


def _edit_class(visit: Visit) -> None:
    """Give a sample, or a class that is written in the fleet, a file that the designer can edit."""
    fleet, ship = _ship(visit)
    name = str(ship.design.name)
    path = visit.listing.free_path(name, visit.file.parent)
    copy = designs.copy_design(ship.appraisal, name, path, visit.workspace)
    visit.save(f"Gave {name} a file of its own", copy, fleets.point_at(fleet, ship.appraisal, path))
    visit.tell(f"{name} now has a file of its own, which {fleet.fleet.name} uses.", path)
    visit.go("design", file=path.as_posix())


ACTIONS = (
    key_edits.ACTIONS
    | in_use.ACTIONS
    | {
        "add": _add,
        "accept": _accept,
        "enter": _enter,
        "remove": _remove,
        "reorder": _reorder,
        "set-ship": _set_ship,
        "change": _change_loadout,
        "load": _load,
        "mark": _mark,
        "count-losses": _count_losses,
        "destroy": _destroy,
        "repair": _repair,
        "earn": _earn,
        "log": _log,
        "hand-over": _hand_over,
        "edit-class": _edit_class,
    }
)
