"""Commands that manage the player's library of classes."""

from pathlib import Path
from typing import Annotated

import typer

from designer.cli.arguments import Json, complete_source
from designer.cli.terminal import emit, emit_json
from designer.cli.text import library as text
from designer.cli.text.screen import TextLine
from designer.edit.library import add_to_library, read_library_source, remove_from_library
from designer.saving.steps import save
from designer.workspace.download import download
from designer.workspace.library import SUFFIX
from designer.workspace.urls import is_url, url_file_name
from designer.workspace.workspace import Workspace, editing

app = typer.Typer(
    name="library",
    help="Keep published classes, to use by name.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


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
    reader, path, stem = Workspace(), Path(source), name
    if is_url(source):
        path = url_file_name(source)
        reader = reader.in_memory({str(path): download(source)})
    elif not path.stem.strip("."):
        stem = name or path.resolve().name
    new_source = read_library_source(path, reader, stem)
    with editing() as workspace:
        operation = add_to_library([new_source], workspace, as_named=bool(name))
        (file,) = operation.files
        is_new = not workspace.is_file(file)
        saved = save(operation, workspace)
    source_name = file.name.removesuffix(SUFFIX)
    if as_json:
        emit_json(text.as_data(saved.workspace.library.source(source_name)), saved.findings)
    else:
        emit(text.source_summary(source_name, new_source.classes, is_new), saved.findings)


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
    classes = Workspace().library.classes()
    matches = [entry for entry in classes if entry.matches(" ".join(words or ()))]
    if as_json:
        emit_json(text.as_data(matches))
    else:
        emit(text.listing(matches, library_has_classes=bool(classes)))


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
        emit_json({"removed": removed}, saved.findings)
    else:
        emit([TextLine(operation.title, "good")], saved.findings)
