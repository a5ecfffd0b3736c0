"""What can be done on the fleet screen."""

from collections.abc import Sequence
from dataclasses import replace

from designer.app import aboard, key_edits, refits, repairing
from designer.app.fleet import by_handle, loadout_of, opened
from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.edit import campaign, fleets
from designer.edit.entries import OpenFleet, open_fleet
from designer.edit.moving import move_ship
from designer.edit.operation import Operation
from designer.edit.systems import Entry
from designer.files.spelling import FLAGS, is_number, number
from designer.files.splicing import Steps
from designer.findings import unreadable
from designer.fleet import boxes
from designer.fleet.fleet import Listed
from designer.fleet.marking import with_boxes
from designer.fleet.ship import Ship
from designer.reading.takeovers import free_path
from designer.rules.systems import written

_OWN_KEYS = ("name", "id", "notes", "design", "free")


def _listed(visit: Visit, fleet: OpenFleet) -> Listed:
    """The ship that the request names."""
    ship = by_handle(fleet.fleet).get(visit.text("ship"))
    if ship is None:
        raise misunderstood()
    return ship


def _ship(visit: Visit) -> tuple[OpenFleet, Ship]:
    fleet = opened(visit)
    if not isinstance(ship := _listed(visit, fleet), Ship):
        raise misunderstood()
    return fleet, ship


def _perform_and_tell(visit: Visit, operation: Operation) -> None:
    visit.perform(operation)
    visit.tell(f"{operation.title}.", can_undo=True)


def _add(visit: Visit) -> None:
    fleet = opened(visit)
    visit.perform(fleets.add_ships(fleet, [fleets.order(fleet, visit.text("class"))]))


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
    _perform_and_tell(visit, fleets.add_ships(fleet, orders))
    visit.stay(fill=None)


def _remove(visit: Visit) -> None:
    fleet = opened(visit)
    _perform_and_tell(visit, fleets.remove_ship(fleet, _listed(visit, fleet)))
    visit.stay(ship=None, pane=None)


def _reorder(visit: Visit) -> None:
    """Put a ship at another place on the roster."""
    fleet = opened(visit)
    ship, roster = _listed(visit, fleet), fleet.fleet.roster
    place = min(max(visit.whole("to"), 0), len(roster) - 1)
    others = [each for each in roster if each is not ship]
    if place != roster.index(ship):
        before = others[place] if place < len(others) else None
        visit.perform(fleets.reorder_ship(fleet, ship, before))


def _changed(visit: Visit, fleet: OpenFleet, ship: Listed, key: str, value: object) -> None:
    changes: Sequence[tuple[Steps, object]] = [([key], value)]
    visit.perform(fleets.change_ship(fleet, ship, changes))
    if visit.query.get("ship") == visit.text("ship"):  # it stays open, though its id may be new
        visit.stay(ship=list(by_handle(opened(visit).fleet))[fleet.fleet.roster.index(ship)])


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
    entries[old.position] = aboard.changed(visit, old, ship.appraisal.book.loadout, None)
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
    visit.perform(campaign.marked(fleet, ship, after, f"Marked {ship.name}"))


def _mark(visit: Visit) -> None:
    """Mark a box of the card, or clear it."""
    (fleet, ship), box = _ship(visit), visit.text("box")
    if box not in boxes.entries(ship):
        raise unreadable("bad-option", "that box is for use in a game, and is not kept afterwards.")
    mark, clear = ([box], []) if visit.form.get("on") else ([], [box])
    _record(visit, fleet, ship, with_boxes(ship, mark, clear))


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
        with_boxes(ship, mark=clear[: max(more, 0)], clear=marked[int(text) :]),
    )


def _destroy(visit: Visit) -> None:
    fleet, ship = _ship(visit)
    damage = replace(ship.damage, destroyed=visit.text("value") == "yes")
    _record(visit, fleet, ship, replace(ship, damage=damage))


def _repair(visit: Visit) -> None:
    fleet = opened(visit)
    repairing.repair(visit, fleet, by_handle(fleet.fleet))


def _earn(visit: Visit) -> None:
    text = visit.text("amount").strip().replace("−", "-").removeprefix("+")
    if not is_number(text):
        raise unreadable("bad-value", "the amount should be a number, such as 200 or -50.")
    visit.save("Changed the funds", campaign.with_income(opened(visit).document, number(text)))


def _log(visit: Visit) -> None:
    if not (text := visit.text("text").strip()):
        raise unreadable("bad-value", "write what happened first.")
    visit.perform(campaign.written_in_log(opened(visit), text))


def _hand_over(visit: Visit) -> None:
    giver, ship = _ship(visit)
    taker = open_fleet(visit.workspace.open(visit.path(visit.text("value"))), visit.workspace)
    _perform_and_tell(visit, move_ship(giver, taker, ship))
    visit.stay(ship=None, pane=None)


def _edit_class(visit: Visit) -> None:
    """Give a sample, or a class that is written in the fleet, a file that the designer can edit."""
    fleet, ship = _ship(visit)
    name = str(ship.design.name)
    path = free_path(name, visit.file.parent, visit.workspace, ignoring=visit.file)
    visit.perform(fleets.give_own_file(fleet, ship.appraisal, path))
    visit.tell(f"{name} now has a file of its own, which {fleet.fleet.name} uses.", can_undo=True)
    visit.go("design", file=path.as_posix())


ACTIONS = (
    key_edits.ACTIONS
    | refits.ACTIONS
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
