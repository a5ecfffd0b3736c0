"""Commands that bring ships from elsewhere: the library, and import."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from designer import limits
from designer.cli.arguments import Json, complete_game, complete_source
from designer.cli.terminal import emit, emit_json, exit_by
from designer.cli.text import library as text
from designer.cli.text.screen import TextLine
from designer.edit.incoming_files import import_operation
from designer.edit.library import add_to_library, remove_from_library, source_at
from designer.exports.conversions import convert_inputs, warnings_of
from designer.reading.foreign import Posts
from designer.reading.inputs import Input, read
from designer.saving.steps import save
from designer.workspace.download import download
from designer.workspace.library import SUFFIX
from designer.workspace.urls import is_address, name_at
from designer.workspace.workspace import Workspace, editing

app = typer.Typer(
    help="Keep published classes, to use by name.", no_args_is_help=True, rich_markup_mode=None
)
importing = typer.Typer()

_PASTED = "pasted.txt"


@app.command()
def add(
    source: Annotated[
        str, typer.Argument(metavar="PATH|URL", help="A file, a folder or an address.")
    ],
    name: Annotated[str, typer.Option(help="What to call the source. Default: its file.")] = "",
    as_json: Json = False,
) -> None:
    """Add every class in a source, in any format that Hullbox reads.

    \b
    hullbox library add presets.json
    """
    holder, path, stem = Workspace(), Path(source), name
    if is_address(source):
        path = name_at(source)
        holder = holder.of({str(path): download(source)})
    elif not path.stem.strip("."):
        stem = name or path.resolve().name
    found = source_at(path, holder, stem)
    with editing() as workspace:
        operation = add_to_library([found], workspace, as_named=bool(name))
        (file,) = operation.files
        is_new = not workspace.is_file(file)
        saved = save(operation, workspace)
    shelved_as = file.name.removesuffix(SUFFIX)
    if as_json:
        return emit_json(text.as_data(saved.workspace.library.source(shelved_as)), saved.findings)
    return emit(text.added(shelved_as, found.classes, is_new), saved.findings)


@app.command("list")
def list_(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORDS...", help="Of a name, a type or a navy.")
    ] = None,
    as_json: Json = False,
) -> None:
    """List the classes, or those that some words find.

    \b
    hullbox library list anglian cruiser
    """
    every, search = Workspace().library.classes(), " ".join(words or ())
    classes = [each for each in every if each.matches(search)]
    return emit_json(text.as_data(classes)) if as_json else emit(text.listing(classes, bool(every)))


@app.command()
def remove(
    name: Annotated[str, typer.Argument(metavar="NAME", autocompletion=complete_source)],
    as_json: Json = False,
) -> None:
    """Take a source out. Fleets keep the classes that they have from it.

    \b
    hullbox library remove presets
    """
    with editing() as workspace:
        removed = workspace.library.find(name)
        operation = remove_from_library(removed, workspace)
        saved = save(operation, workspace)
    if as_json:
        return emit_json({"removed": removed}, saved.findings)
    return emit([TextLine(operation.title, "good")], saved.findings)


@importing.command("import")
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
    workspace, posts = Workspace(), Posts(Workspace().game(game) if game else None)
    inputs: list[Input] = []
    for source in sources:
        if source == "-" or is_address(source):
            data = (
                sys.stdin.buffer.read(limits.FILE_BYTES + 1) if source == "-" else source.encode()
            )
            inputs += read([_PASTED], workspace.of({_PASTED: data}), posts).inputs
        else:
            inputs += read([source], workspace, posts).inputs
    whole = [held for held in inputs if not any(f.unreadable for f in held.findings)]
    faults = [f for held in inputs for f in held.findings if f.unreadable]
    relink = partial(workspace.relink, folder=output)
    made = [each for held in whole for each in convert_inputs(held, relink)]
    with editing() as workspace:
        operation = import_operation([(each.name, each.data) for each in made], output, workspace)
        save(operation, workspace)
    paths = list(operation.files)
    findings = [*(f for held in whole for f in warnings_of(held)), *faults]
    if as_json:
        emit_json(text.imported_data(made, paths, findings))
    else:
        emit(text.imported(made, paths), findings)
    exit_by(faults)
