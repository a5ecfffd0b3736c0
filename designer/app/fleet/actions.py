"""The fleet screen's actions on its roster, on one ship, and on its funds and log."""

from collections.abc import Sequence
from dataclasses import replace

from designer.app.core import key_actions
from designer.app.core.context import RequestContext
from designer.app.core.marks import with_requested_box, with_requested_count
from designer.app.core.messages import bad_request
from designer.app.core.roster import (
    loadout_entries,
    requested_roster_line,
    requested_ship,
    ships_by_handle,
)
from designer.app.core.system_rows import changed_entry, requested_entry
from designer.app.files.uploads import uploaded_picture
from designer.app.fleet import copies, refits, repair_actions
from designer.app.fleet.amounts import typed_amount
from designer.app.fleet.screen import current_fleet
from designer.edit import campaign, fleets, kills
from designer.edit.moving import move_ship
from designer.edit.ship_entries import OpenFleet, open_fleet
from designer.edit.systems import SystemLine
from designer.findings import input_error
from designer.fleet.model import Kill
from designer.fleet.ship import Ship
from designer.reading.free_paths import free_path
from designer.rules.systems import format_entry
from designer.text.parsing import FLAGS

_SHIP_FLAGS = ("free", "reserve")
_SHIP_KEYS = ("name", "id", "notes", "design", "silhouette", *_SHIP_FLAGS)


def _fleet_and_ship(context: RequestContext) -> tuple[OpenFleet, Ship]:
    opened = current_fleet(context)
    return opened, requested_ship(context, opened.fleet)


# The roster


def _add_ship(context: RequestContext) -> None:
    opened = current_fleet(context)
    to_reserve = "reserve" in context.query
    order = fleets.plan_purchase(opened, context.form_text("class"), reserve=to_reserve)
    context.save(fleets.add_ships(opened, [order]))


def _accept_proposal(context: RequestContext) -> None:
    """Add exactly the ships that were proposed, which the form lists as classes and counts."""
    opened = current_fleet(context)
    sent = context.form.get("orders")
    pairs = sent if isinstance(sent, list) else []
    try:
        wanted = [(str(reference), count) for reference, count in pairs]
    except (TypeError, ValueError):
        raise bad_request() from None
    orders = [fleets.plan_purchase(opened, reference, count) for reference, count in wanted]
    context.save_and_notify(fleets.add_ships(opened, orders))
    context.update_query(fill=None)


def _remove_ship(context: RequestContext) -> None:
    opened = current_fleet(context)
    context.save_and_notify(
        fleets.remove_ship(opened, requested_roster_line(context, opened.fleet))
    )
    context.update_query(ship=None, pane=None)


def _reorder_ship(context: RequestContext) -> None:
    opened = current_fleet(context)
    ship = requested_roster_line(context, opened.fleet)
    others = [other for other in opened.fleet.roster if other is not ship]
    position = min(max(context.form_int("to"), 0), len(others))
    if position != opened.fleet.roster.index(ship):
        before = others[position] if position < len(others) else None
        context.save(fleets.reorder_ship(opened, ship, before))


def _hand_over_ship(context: RequestContext) -> None:
    giver, ship = _fleet_and_ship(context)
    taker = open_fleet(context.workspace.open(context.form_file("value")), context.workspace)
    context.save_and_notify(move_ship(giver, taker, ship))
    context.update_query(ship=None, pane=None)


def _build_for_event(context: RequestContext) -> None:
    """Hold the fleet to an event's rules from now on."""
    document = current_fleet(context).document.set(["event"], context.form_text("value"))
    context.save_document("Chose an event", document)
    context.update_query(event=None)


# One ship's keys and loadout


def _save_ship_key(context: RequestContext, opened: OpenFleet, key: str, value: object) -> None:
    """Set a key of the ship that the form names, and save the fleet. None removes the key."""
    ship = requested_roster_line(context, opened.fleet)
    context.save(fleets.change_ship(opened, ship, [([key], value)]))
    if context.query.get("ship") == context.form_text("ship"):
        # Its panel is open, and must stay so though its handle may have changed.
        handles = list(ships_by_handle(current_fleet(context).fleet))
        context.update_query(ship=handles[opened.fleet.roster.index(ship)])


def _set_ship_key(context: RequestContext) -> None:
    opened = current_fleet(context)
    key = context.form_text("key")
    text = context.form_text("value").strip()
    if key not in _SHIP_KEYS:
        raise bad_request()
    value = FLAGS.get(text) if key in _SHIP_FLAGS else text
    _save_ship_key(context, opened, key=key, value=value or None)


def _use_picture(context: RequestContext) -> None:
    """Give one ship a dropped picture as its hull."""
    opened, ship = _fleet_and_ship(context)
    path, data = uploaded_picture(context)
    change = fleets.change_ship(opened, ship, [(["silhouette"], context.reference_to(path))])
    title = f"Made {path.name} the hull of {ship.name}"
    context.save_and_notify(replace(change, title=title, files={path: data}))


def _save_loadout(
    context: RequestContext, opened: OpenFleet, entries: Sequence[SystemLine]
) -> None:
    loadout = [format_entry(entry.number, entry.spec) for entry in entries if entry.number]
    _save_ship_key(context, opened, key="loadout", value=loadout)


def _change_loadout(context: RequestContext) -> None:
    opened, ship = _fleet_and_ship(context)
    entries = loadout_entries(ship)
    old = requested_entry(context, entries)
    entries[old.position] = changed_entry(context, old, ship.appraisal.book.loadout, design=None)
    _save_loadout(context, opened, entries)


def _add_to_loadout(context: RequestContext) -> None:
    """Carry one more of something. With no value, go back to what the class carries."""
    opened, ship = _fleet_and_ship(context)
    text = context.form_text("value", "")
    if text:
        entries = loadout_entries(ship)
        count, spec = ship.appraisal.book.loadout.read(text)
        _save_loadout(context, opened, [*entries, SystemLine(len(entries), count, spec)])
    else:
        _save_ship_key(context, opened, key="loadout", value=None)


def _edit_class(context: RequestContext) -> None:
    """Give a sample, or a class that is written in the fleet, a file that the designer can edit."""
    opened, ship = _fleet_and_ship(context)
    name = str(ship.design.name)
    path = free_path(name, context.file.parent, context.workspace, ignoring=context.file)
    context.save(
        fleets.give_own_file(opened, ship.appraisal, path),
        notice=f"{name} now has a file of its own, which {opened.fleet.name} uses.",
    )
    context.redirect("design", file=path.as_posix())


# One ship's damage


def _save_damage(context: RequestContext, opened: OpenFleet, before: Ship, after: Ship) -> None:
    context.save(campaign.marking_operation(opened, before, after, title=f"Marked {before.name}"))


def _mark_box(context: RequestContext) -> None:
    """Mark a box of the card, or clear it."""
    opened, ship = _fleet_and_ship(context)
    _save_damage(context, opened, before=ship, after=with_requested_box(context, ship))


def _set_marked_count(context: RequestContext) -> None:
    """Set how many boxes of a track, a system or a store are marked."""
    opened, ship = _fleet_and_ship(context)
    _save_damage(context, opened, before=ship, after=with_requested_count(context, ship))


def _set_destroyed(context: RequestContext) -> None:
    opened, ship = _fleet_and_ship(context)
    damage = replace(ship.damage, destroyed=context.form_text("value") == "yes")
    _save_damage(context, opened, before=ship, after=replace(ship, damage=damage))


# One ship's kills


def _add_kill(context: RequestContext) -> None:
    opened, ship = _fleet_and_ship(context)
    name = context.form_text("victim").strip()
    if not name:
        raise input_error("bad-value", "name the ship that it destroyed.")
    kill = Kill.of(
        name,
        fleet=context.form_text("enemy", "").strip(),
        date=context.form_text("date", "").strip(),
    )
    context.save(kills.add_kill(opened, ship, kill))


def _remove_kill(context: RequestContext) -> None:
    opened, ship = _fleet_and_ship(context)
    index = context.form_int("kill")
    # The count shows that no other kill has slid into this one's place.
    if context.form_int("of") != len(ship.kills) or not 0 <= index < len(ship.kills):
        raise bad_request()
    context.save_and_notify(kills.remove_kill(opened, ship, index))


# The campaign


def _add_income(context: RequestContext) -> None:
    amount = typed_amount(context.form_text("amount"))
    document = campaign.with_income(current_fleet(context).document, amount)
    context.save_document("Changed the funds", document)


def _write_in_log(context: RequestContext) -> None:
    text = context.form_text("text").strip()
    if not text:
        raise input_error("bad-value", "write what happened first.")
    context.save(campaign.log_operation(current_fleet(context), text))


ACTIONS = {
    **key_actions.ACTIONS,
    **copies.ACTIONS,
    **refits.ACTIONS,
    **repair_actions.ACTIONS,
    "add": _add_ship,
    "take-hull": _use_picture,
    "accept": _accept_proposal,
    "remove": _remove_ship,
    "reorder": _reorder_ship,
    "hand-over": _hand_over_ship,
    "enter": _build_for_event,
    "set-ship": _set_ship_key,
    "change": _change_loadout,
    "load": _add_to_loadout,
    "edit-class": _edit_class,
    "mark": _mark_box,
    "count-losses": _set_marked_count,
    "destroy": _set_destroyed,
    "add-kill": _add_kill,
    "remove-kill": _remove_kill,
    "earn": _add_income,
    "log": _write_in_log,
}
