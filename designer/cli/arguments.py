"""Arguments that several commands share, and their shell completion."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from designer import games
from designer.findings import HullboxError, input_error
from designer.reading.designs import game_of
from designer.views.systems import whole_offer
from designer.workspace.library import AmbiguousError
from designer.workspace.workspace import Workspace

T = TypeVar("T")


def complete_game(incomplete: str) -> list[str]:
    """The games whose names start so."""
    return [name for name in games.names() if name.startswith(incomplete)]


def complete_system(context: typer.Context, incomplete: str) -> list[str]:
    """The systems that the design on the command line could have, or else those of any game."""
    file = context.params.get("file") or next(iter(context.args), None)
    try:
        workspace = Workspace()
        chosen = [game_of(workspace.open(Path(file)))] if file else games.each()
        names = {kind.system for game in chosen for kind in whole_offer(game, workspace).systems}
    except HullboxError:
        return []
    return sorted(name for name in names if name.startswith(incomplete))


def complete_class(incomplete: str) -> list[str]:
    """The classes of the library, and the design files, whose names start so."""
    try:
        classes = Workspace().library.classes()
    except HullboxError:
        classes = []
    folder = Path(incomplete) if incomplete.endswith("/") else Path(incomplete).parent
    files = (f"{path}/" if path.is_dir() else str(path) for path in folder.glob("[!.]*"))
    names = {*(each.name for each in classes), *(f for f in files if f.endswith(("/", ".yaml")))}
    return sorted(name for name in names if name.casefold().startswith(incomplete.casefold()))


def complete_source(incomplete: str) -> list[str]:
    """The sources of the library whose names start so."""
    return [name for name in Workspace().library.names() if name.startswith(incomplete)]


def asking_which(wanted: Sequence[str], act: Callable[[Sequence[str]], T]) -> T:
    """Do something with some classes. At a terminal, ask which is meant if a name fits several."""
    while True:
        try:
            return act(wanted)
        except AmbiguousError as error:
            if not sys.stdin.isatty() or error.wanted not in wanted:
                raise
            for number, choice in enumerate(error.choices, start=1):
                typer.echo(f"{number:>3}  {choice}")
            chosen = typer.prompt(f"Which {error.wanted}", type=int)
            if 1 <= chosen <= len(error.choices):
                wanted = [error.choices[chosen - 1] if w == error.wanted else w for w in wanted]


def numbers(option: str, text: str, read: Callable[[object], T]) -> list[T]:
    """A flag's values, which commas or spaces part."""
    try:
        return [read(part) for part in text.replace(",", " ").split()]
    except ValueError as error:
        raise input_error("bad-option", f"each value of {option} {error}.") from None


def amount(option: str, text: str, read: Callable[[object], T]) -> T:
    """A flag's one value."""
    try:
        return read(text)
    except ValueError as error:
        raise input_error("bad-option", f"{option} {error}.") from None


Paths = Annotated[
    list[Path],
    typer.Argument(
        metavar="PATH...", help="Design and fleet files, or folders of them.", show_default=False
    ),
]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rules",
        metavar="RULES",
        help="A rules file or shipped pack, over all others. Repeatable.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]
GameOption = Annotated[
    str, typer.Option("--game", metavar="GAME", autocompletion=complete_game, help="The game.")
]
DesignFile = Annotated[Path, typer.Argument(metavar="FILE", help="A design file.")]
FleetFile = Annotated[Path, typer.Argument(metavar="FLEET", help="A fleet file.")]
ShipName = Annotated[str, typer.Argument(metavar="SHIP", help="A ship's name or id.")]
Settings = Annotated[
    list[str], typer.Argument(metavar="KEY=VALUE...", help="An empty value removes the key.")
]
Overwrite = Annotated[
    bool,
    typer.Option("--overwrite", help="Replace files that Hullbox did not write, or you changed."),
]
