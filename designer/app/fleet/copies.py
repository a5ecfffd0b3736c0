"""Copies of a fleet in the folder, such as a fleet page's download, and taking their damage."""

from dataclasses import replace
from pathlib import Path

from designer.app.core.context import RequestContext
from designer.app.core.file_index import describe_file
from designer.edit.damage_from_copy import take_damage_from
from designer.edit.ship_entries import open_fleet
from designer.text.words import capitalised


def copies_of_fleet(context: RequestContext) -> list[str]:
    """Return the files of the folder's other fleets with this one's name and game."""
    own = describe_file(context.file, context.workspace, with_uses=False)
    return [
        info.file
        for info in context.index.files_outside_events("fleet", own.game)
        if info.name == own.name and Path(info.file) != context.file
    ]


def _take_damage(context: RequestContext) -> None:
    workspace = context.workspace
    opened = open_fleet(context.open_document(), workspace)
    copy = open_fleet(workspace.open(context.form_file("copy")), workspace)
    operation = take_damage_from(opened, copy).operation
    # These go in the notice, since only the first few of a step's own warnings are shown.
    remarks = [capitalised(finding.message) for finding in operation.findings]
    notice = " ".join([f"{operation.title}.", *remarks])
    context.save(replace(operation, findings=()), notice)


ACTIONS = {"take-damage": _take_damage}
