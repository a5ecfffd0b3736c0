"""The campaign screen, where an umpire gives income, repairs and a log line to many fleets."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from designer.app.core.context import RequestContext, View
from designer.app.core.file_index import FileInfo
from designer.app.core.messages import bad_request
from designer.app.fleet.amounts import typed_amount
from designer.campaign.bills import repair_bill
from designer.campaign.repairs import RepairKind, RepairOrder
from designer.edit import many_fleets
from designer.findings import Finding, input_error
from designer.fleet.fleet import Fleet

_REPAIRS: dict[RepairKind, str] = {
    "after-battle": "What crews can mend, free",
    "resupply": "Ammunition and craft",
    "full": "Everything, wrecks too",
}


class FleetRow(NamedTuple):
    """One fleet of the list. `fleet` is None if it cannot be read, and `faults` then say why."""

    info: FileInfo
    is_ticked: bool
    fleet: Fleet | None = None
    faults: Sequence[Finding] = ()
    damaged: int = 0  # ships, not counting wrecks
    wrecks: int = 0
    bill: int = 0  # for the repairs that are chosen, if it has funds to pay from


def show(context: RequestContext) -> View:
    """Return the screen. The address holds the fleets that are not ticked, and the repairs."""
    order = _chosen_repairs(context)
    rows = [_row(context, info, order) for info in context.index.files_outside_events("fleet")]
    others = context.index.files_outside_events("other")
    variables = {
        "rows": rows,
        "repairs": list(_REPAIRS.items()),
        "unread": [info for info in others if info.route != "spreadsheet"],
    }
    return View("umpire.html", variables, title="Campaign")


def _chosen_repairs(context: RequestContext) -> RepairOrder | None:
    for kind in _REPAIRS:
        if kind == context.query.get("repair"):
            return RepairOrder(kind)
    return None


def _row(context: RequestContext, info: FileInfo, order: RepairOrder | None) -> FleetRow:
    row = FleetRow(info, is_ticked=info.file not in context.query_list("skip"))
    reading = context.read(Path(info.file))
    faults = [finding for finding in reading.findings if finding.unreadable]
    if faults or not reading.fleets:
        return row._replace(faults=faults)
    fleet = reading.fleets[0]
    bill = 0
    if order and not order.is_free and fleet.funds is not None:
        repairs = order.carried_out(fleet.ships, info.file)
        bill = sum(repair_bill(ship, left) for ship, left in repairs.items())
    wrecks = sum(ship.destroyed for ship in fleet.ships)
    damaged = sum(bool(ship.damage.as_data()) for ship in fleet.ships) - wrecks
    return row._replace(fleet=fleet, damaged=damaged, wrecks=wrecks, bill=bill)


def _ticked_fleets(context: RequestContext) -> list[Path]:
    """Return those that the page listed, less those that the address leaves out by now."""
    listed = context.form.get("fleets")
    if not isinstance(listed, list):
        raise bad_request()
    skipped = context.query_list("skip")
    paths = [context.checked_path(str(file)) for file in listed if file not in skipped]
    if not paths:
        raise input_error("bad-option", "tick at least one fleet.")
    return paths


def _give(context: RequestContext) -> None:
    """Give the ticked fleets their income, then their repairs, then the line for their logs."""
    fleets = many_fleets.open_fleets(_ticked_fleets(context), context.workspace)
    amount = context.form_text("amount", "").strip()
    text = context.form_text("text", "").strip()
    order = _chosen_repairs(context)
    edits = []
    if amount:
        edits.append(many_fleets.income_edit(typed_amount(amount)))
    if order:
        edits.append(many_fleets.repair_edit(order, fleets))
    if text:
        edits.append(many_fleets.log_edit(text, day=context.form_text("date", "").strip()))
    if not edits:
        raise input_error("bad-value", "give an income, some repairs or a line for the log first.")
    context.save_and_notify(many_fleets.edit_fleets(fleets, edits))
    if not context.undo_step_id:
        context.notify("There is nothing of that kind to mend.")
    context.update_query(repair=None)


ACTIONS = {"give": _give}
