"""Commands that bring ships from elsewhere: the library, and import."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from designer.cli.arguments import Json, complete_game, complete_source
from designer.cli.terminal import emit, emit_json, exit_by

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
    from designer.cli.text import library as text
    from designer.edit.shelving import source_at
    from designer.workspace.addresses import is_address, name_at
    from designer.workspace.download import download
    from designer.workspace.workspace import Workspace

    workspace, path = Workspace(), Path(source)
    if is_address(source):
        path = name_at(source)
        workspace = workspace.of({str(path): download(source)})
    elif not path.stem.strip("."):
        name = name or path.resolve().name
    found = source_at(path, workspace, name)
    is_new = found.name not in workspace.library.names()
    workspace.library.put(found.name, found.classes)
    if as_json:
        return emit_json(text.as_data(workspace.library.source(found.name)), found.warnings)
    return emit(text.added(found.name, found.classes, is_new), found.warnings)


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
    from designer.cli.text import library as text
    from designer.workspace.workspace import Workspace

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
    from designer.cli.text.screen import TextLine
    from designer.workspace.workspace import Workspace

    removed = Workspace().library.remove(name)
    if as_json:
        return emit_json({"removed": removed})
    return emit([TextLine(f"Removed {removed} from the library", "good")])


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
    from functools import partial

    from designer import limits
    from designer.cli.text import library as text
    from designer.exports.conversions import converted, warnings_of
    from designer.reading.foreign import Posts
    from designer.reading.inputs import Input, read
    from designer.workspace.addresses import is_address
    from designer.workspace.outputs import free_paths, write_outputs
    from designer.workspace.workspace import Workspace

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
    made = [each for held in whole for each in converted(held, relink)]
    paths = free_paths([(each.name, each.data) for each in made], output, workspace)
    write_outputs(zip(paths, (each.data for each in made), strict=True), workspace)
    findings = [*(f for held in whole for f in warnings_of(held)), *faults]
    if as_json:
        emit_json(text.imported_data(made, paths, findings))
    else:
        emit(text.imported(made, paths), findings)
    exit_by(faults)
