"""Arguments that several commands share, and their shell completion."""

import os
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
    """Return the names of the games that start with this text."""
    return [name for name in games.names() if name.startswith(incomplete)]


def complete_system(context: typer.Context, incomplete: str) -> list[str]:
    """Complete a system's name, from the design file's game, or else from every game."""
    file = context.params.get("file") or next(iter(context.args), None)
    names: set[str] = set()
    try:
        workspace = Workspace()
        candidates = [game_of(workspace.open(Path(file)))] if file else games.each()
        for game in candidates:
            names.update(kind.system for kind in whole_offer(game, workspace).systems)
    except HullboxError:
        return []
    return sorted(name for name in names if name.startswith(incomplete))


def complete_class(incomplete: str) -> list[str]:
    """Return the library's classes, design files and folders that start with this text."""
    try:
        classes = Workspace().library.classes()
    except HullboxError:
        classes = []
    folder = Path(incomplete) if incomplete.endswith("/") else Path(incomplete).parent
    names = {entry.name for entry in classes}
    for path in folder.glob("[!.]*"):
        if path.is_dir():
            names.add(f"{path}/")
        elif path.suffix == ".yaml":
            names.add(str(path))
    return sorted(name for name in names if name.casefold().startswith(incomplete.casefold()))


def complete_source(incomplete: str) -> list[str]:
    """Return the names of the library's sources that start with this text."""
    return [name for name in Workspace().library.names() if name.startswith(incomplete)]


def ask_if_ambiguous(names: Sequence[str], action: Callable[[Sequence[str]], T]) -> T:
    """Return `action(names)`. At a terminal, ask about any ambiguous class name, and retry."""
    while True:
        try:
            return action(names)
        except AmbiguousError as error:
            if not sys.stdin.isatty() or error.wanted not in names:
                raise
            for number, choice in enumerate(error.choices, start=1):
                typer.echo(f"{number:>3}  {choice}")
            chosen = typer.prompt(f"Which {error.wanted}", type=int)
            if 1 <= chosen <= len(error.choices):
                choice = error.choices[chosen - 1]
                names = [choice if name == error.wanted else name for name in names]


def parse_values(option: str, text: str, parse: Callable[[object], T]) -> list[T]:
    """Parse a flag's values, which are separated by commas or spaces."""
    try:
        return [parse(part) for part in text.replace(",", " ").split()]
    except ValueError as error:
        raise input_error("bad-option", f"each value of {option} {error}.") from None


def parse_value(option: str, text: str, parse: Callable[[object], T]) -> T:
    """Parse a flag's single value."""
    try:
        return parse(text)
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


def is_class_name(subject: str) -> bool:
    """Return whether an argument is a class to look up, and not a path."""
    path = Path(subject)
    return path.suffix.lower() not in (".yaml", ".yml", ".json") and not os.path.exists(path)
