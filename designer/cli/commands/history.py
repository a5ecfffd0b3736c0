"""Commands that take edits back, and make them again."""

from pathlib import Path
from typing import Annotated

import typer

from designer.cli.arguments import Json
from designer.cli.saving import announce
from designer.cli.terminal import emit_json
from designer.reading.inputs import read
from designer.saving.undoing import undo_or_redo
from designer.workspace import undoing
from designer.workspace.undoing import Direction
from designer.workspace.workspace import Workspace, editing

app = typer.Typer()

File = Annotated[
    Path, typer.Argument(metavar="FILE", help="A design, fleet or battle file, or a folder.")
]


@app.command()
def undo(file: File, as_json: Json = False) -> None:
    """Take back the last edit of a file or a folder, in every file that the edit touched.

    \b
    hullbox undo home.yaml
    """
    _undo_or_redo("undo", file, as_json)


@app.command()
def redo(file: File, as_json: Json = False) -> None:
    """Make again the edit that was last undone.

    \b
    hullbox redo home.yaml
    """
    _undo_or_redo("redo", file, as_json)


def _undo_or_redo(direction: Direction, file: Path, as_json: bool) -> None:
    with editing() as before:
        if before.store.is_folder(file):
            step = undoing.next_step_in_folder(before.store, file, direction)
        else:
            step = undoing.next_step_of_file(before.store, file, direction)
        findings = [*undo_or_redo(step, direction, before), *before.notices]
    workspace = Workspace(before.store)
    paths = [
        workspace.short_path(change.file) for change in step.changes if change.old != change.new
    ]
    deleted = [path for path in paths if not workspace.is_file(Path(path))]
    if as_json:
        emit_json({"edit": step.title, "files": paths, "deleted": deleted}, findings)
        return
    verb, opposite = ("Undid", "redo") if direction == "undo" else ("Redid", "undo")
    title = f"{verb}: {step.title}"
    if deleted:
        title += f". {', '.join(deleted)} is deleted, and {opposite} brings it back"
    readings = [read([path], workspace) for path in paths if path not in deleted]
    announce(title, readings, findings)
