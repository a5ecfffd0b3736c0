"""Arguments that several commands share, and their shell completion."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from designer.findings import HullboxError, unreadable

T = TypeVar("T")


def complete_game(incomplete: str) -> list[str]:
    from designer import games

    return [name for name in games.names() if name.startswith(incomplete)]


def complete_system(context: typer.Context, incomplete: str) -> list[str]:
    """The systems that the design on the command line could have, or else those of any game."""
    from designer.jobs.catalogue import system_names

    file = context.params.get("file") or next(iter(context.args), None)
    try:
        return [
            name
            for name in system_names(Path(file) if file else None)
            if name.startswith(incomplete)
        ]
    except HullboxError:
        return []


def numbers(option: str, text: str, read: Callable[[object], T]) -> list[T]:
    try:
        return [read(part) for part in text.replace(",", " ").split()]
    except ValueError as error:
        raise unreadable("bad-option", f"each value of {option} {error}.") from None


def amount(option: str, text: str, read: Callable[[object], T]) -> T:
    try:
        return read(text)
    except ValueError as error:
        raise unreadable("bad-option", f"{option} {error}.") from None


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
