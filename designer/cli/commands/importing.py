"""The command that converts other tools' files, links and posts: import."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from designer import limits
from designer.cli.arguments import Json, complete_game
from designer.cli.terminal import emit, emit_json, exit_on_errors
from designer.cli.text import library as text
from designer.edit.incoming_files import import_operation
from designer.exports.conversions import ConvertedFile, conversion_warnings, convert_inputs
from designer.findings import Finding
from designer.reading.foreign import Posts
from designer.reading.inputs import Input, Reading, read
from designer.saving.steps import save
from designer.workspace.urls import is_url
from designer.workspace.workspace import Workspace, editing

app = typer.Typer()

_PASTED = "pasted.txt"


@app.command("import")
def import_(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Files, folders or links; or - for standard input."),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR")] = Path(),
    game: Annotated[
        str | None,
        typer.Option(metavar="GAME", autocompletion=complete_game, help="The game of a post."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Write Hullbox files from another tool's file, a link, or a forum post.

    \b
    hullbox import post.txt -o ships
    hullbox import home-fleet.FTFleet -o fleets
    """
    workspace = Workspace()
    posts = Posts(Workspace().game(game) if game else None)
    inputs: list[Input] = []
    for source in sources:
        inputs += _read_source(source, workspace, posts).inputs
    relink = partial(workspace.relink, folder=output)
    files: list[ConvertedFile] = []
    warnings: list[Finding] = []
    faults: list[Finding] = []
    for item in inputs:
        unreadable = [finding for finding in item.findings if finding.unreadable]
        if unreadable:
            faults += unreadable
        else:
            files += convert_inputs(item, relink)
            warnings += conversion_warnings(item)
    with editing() as workspace:
        operation = import_operation([(file.name, file.data) for file in files], output, workspace)
        save(operation, workspace)
    paths = list(operation.files)
    if as_json:
        emit_json(text.import_data(files, paths, warnings + faults))
    else:
        emit(text.import_summary(files, paths), warnings + faults)
    exit_on_errors(faults)


def _read_source(source: str, workspace: Workspace, posts: Posts) -> Reading:
    if source == "-":
        data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
    elif is_url(source):
        data = source.encode()  # the design is in the link itself, so nothing is downloaded
    else:
        return read([source], workspace, posts)
    return read([_PASTED], workspace.in_memory({_PASTED: data}), posts)
