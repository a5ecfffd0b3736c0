"""The actions that rename, duplicate or delete a file of any kind."""

from pathlib import Path

from designer.app.core.context import RequestContext
from designer.app.core.file_index import describe_file
from designer.app.core.messages import bad_request
from designer.edit.designs import unused_game_name
from designer.edit.keys import with_name
from designer.edit.operation import Operation
from designer.workspace.games import is_game_file


def _rename(context: RequestContext) -> None:
    path = context.form_file("file")
    name = context.form_text("value").strip()
    context.save_document(f"Renamed it {name}", with_name(context.workspace.open(path), name))
    context.update_query(rename=None)


def _duplicate(context: RequestContext) -> None:
    path = context.form_file("file")
    name = f"{describe_file(path, context.workspace).name} copy"
    copy = context.workspace.open(path).set(["name"], name)
    new_path = context.free_path(name, folder=path.parent, suffix=path.suffix)
    if is_game_file(copy.tree):
        copy = copy.set(["game"], unused_game_name(name, new_path, context.workspace))
    context.save_and_notify(Operation(f"Made {name}", files={new_path: copy.encoded()}))
    if context.route != "home":
        context.redirect(context.route, file=new_path.as_posix())


def _delete(context: RequestContext) -> None:
    delete_file(context, context.form_file("file"), verb="Deleted")
    if context.route != "home":
        context.redirect("home")


def delete_file(context: RequestContext, path: Path, verb: str) -> None:
    """Delete a file, and show a notice that starts with the verb."""
    if not context.workspace.is_file(path):
        raise bad_request()
    name = describe_file(path, context.workspace).name
    context.save_and_notify(Operation(f"{verb} {name}", files={path: None}))


ACTIONS = {"rename": _rename, "duplicate": _duplicate, "delete": _delete}
