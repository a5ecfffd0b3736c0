"""Saves a command's edit to every fleet of a folder, and prints what it did to each."""

from collections.abc import Sequence

from designer.cli.saving import warnings_after
from designer.cli.terminal import emit, emit_json
from designer.cli.text.fleets import log_lines
from designer.cli.text.screen import TextLine
from designer.edit.many_fleets import FleetEdit, edit_fleets
from designer.edit.ship_entries import OpenFleet
from designer.saving.steps import save
from designer.views.report import fleet_summary, log_data
from designer.views.roster import total_line
from designer.workspace.workspace import Workspace


def save_fleets(
    fleets: Sequence[OpenFleet], edit: FleetEdit, workspace: Workspace, as_json: bool = False
) -> None:
    """Make the edit to each fleet, as one step. Print each one's total and its new log lines."""
    operation = edit_fleets(fleets, [edit])
    saved = save(operation, workspace)
    summaries = []
    lines = [TextLine(operation.title, "good") if saved.step else TextLine("No fleet changes.")]
    for opened, document, reading in zip(fleets, operation.documents, saved.readings, strict=True):
        (fleet,) = reading.fleets
        logged = fleet.log[len(opened.fleet.log) :]
        is_changed = document.encoded() != opened.document.encoded()
        summaries.append(fleet_summary(fleet) | {"changed": is_changed, "log": log_data(logged)})
        remark = "" if is_changed else " · no change"
        lines.append(TextLine(f"{fleet.file}: {fleet.name} · {total_line(fleet)}{remark}"))
        lines += log_lines(logged)
    if as_json:
        emit_json({"fleets": summaries}, warnings_after(saved))
    else:
        emit(lines, warnings_after(saved))
