"""The actions of the organiser's screen."""

from designer.app.core import key_actions
from designer.app.core.context import RequestContext
from designer.app.core.file_index import entries_folder
from designer.app.core.messages import bad_request
from designer.app.event.screen import read_entries
from designer.app.files.actions import delete_file
from designer.edit.renumbering import renumber_fleets, renumber_operation


def _withdraw_entry(context: RequestContext) -> None:
    path = context.form_file("entry")
    if not path.is_relative_to(entries_folder(context.file)) or ".." in path.parts:
        raise bad_request()
    delete_file(context, path, verb="Withdrew")


def _renumber_fleets(context: RequestContext) -> None:
    operation = renumber_operation(renumber_fleets(read_entries(context, context.file)))
    context.save(operation, notice=f"{operation.title.rstrip('.')}.")


def _grant_free_ship(context: RequestContext) -> None:
    document = context.open_document()
    grant = {"design": context.form_text("value"), "count": 1}
    context.save_document("Granted a ship", document.append(["grant"], [grant]))


ACTIONS = {
    **key_actions.ACTIONS,
    "withdraw": _withdraw_entry,
    "renumber": _renumber_fleets,
    "grant": _grant_free_ship,
}
