"""The command that converts spreadsheets, other tools' files, links and posts: import."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from designer import limits
from designer.cli.arguments import Json, Rules, complete_game
from designer.cli.terminal import emit, emit_json, exit_on_errors
from designer.cli.text import library as text
from designer.edit.incoming_files import import_operation
from designer.exports.conversions import convert
from designer.findings import input_error
from designer.reading.foreign import Importing
from designer.reading.inputs import Input, Reading, read
from designer.saving.steps import save
from designer.text.words import quoted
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
        typer.Option(
            metavar="GAME", autocompletion=complete_game, help="The game of a post or a sheet."
        ),
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEADING=WHAT",
            help="What a spreadsheet's column holds: a key, a system, systems, price or skip.",
        ),
    ] = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Write Hullbox files from a spreadsheet, another tool's file, a link, or a forum post.

    \b
    hullbox import navy.xlsx -o ships --column "Oomph=thrust"
    hullbox import post.txt -o ships
    hullbox import home-fleet.FTFleet -o fleets
    """
    workspace = Workspace(rules=rules or ())
    importing = Importing(
        workspace.game(game) if game else None, dict(map(_parse_column, column or ()))
    )
    inputs: list[Input] = []
    for source in sources:
        inputs += _read_source(source, workspace, importing).inputs
    files, warnings, faults = convert(inputs, partial(workspace.relink, folder=output))
    with editing() as workspace:
        operation = import_operation([(file.name, file.data) for file in files], output, workspace)
        save(operation, workspace)
    paths = list(operation.files)
    if as_json:
        emit_json(text.import_data(files, paths, warnings + faults))
    else:
        emit(text.import_summary(files, paths), warnings + faults)
    exit_on_errors(faults)


def _parse_column(text: str) -> tuple[str, str]:
    heading, _, meaning = text.rpartition("=")
    if not (heading.strip() and meaning.strip()):
        message = (
            f'--column takes a heading and what it holds, as in "Oomph=thrust", not {quoted(text)}.'
        )
        raise input_error("bad-option", message)
    return heading, meaning


def _read_source(source: str, workspace: Workspace, importing: Importing) -> Reading:
    if source == "-":
        data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
    elif is_url(source):
        data = source.encode()  # the design is in the link itself, so nothing is downloaded
    else:
        return read([source], workspace, importing)
    return read([_PASTED], workspace.with_files({Path(_PASTED): data}), importing)
