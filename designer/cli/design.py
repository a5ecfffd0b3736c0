"""Commands that make and edit designs."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from designer.cli.arguments import DesignFile, Json, Rules, Settings, complete_game, complete_system
from designer.cli.terminal import report, tell
from designer.findings import HullboxError, unreadable

app = typer.Typer()

Game = Annotated[
    str | None, typer.Argument(metavar="GAME", autocompletion=complete_game, show_default=False)
]
Systems = Annotated[
    list[str],
    typer.Argument(
        metavar="SYSTEM...",
        autocompletion=complete_system,
        help="[Nx] name[-size] [arcs] [options]",
    ),
]


def _ask_game() -> str:
    from designer import games

    while True:
        try:
            return games.canonical(typer.prompt(f"Game ({', '.join(games.names())})"))
        except HullboxError as error:
            report(error.findings)


@app.command()
def new(
    game: Game = None,
    name: Annotated[str | None, typer.Argument(metavar="NAME", show_default=False)] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Default: NAME.yaml, here."),
    ] = None,
) -> None:
    """Write a legal, commented starter design. With no arguments, it asks.

    \b
    hullbox new GAME Pioneer -o pioneer.yaml
    """
    from designer.files.disk import FileNames
    from designer.jobs import designing

    asking = not (game and name)
    if asking and not sys.stdin.isatty():
        raise unreadable("bad-option", 'name a game and a ship: "hullbox new GAME NAME".')
    game = game or _ask_game()
    name = name or str(typer.prompt("Class name"))
    usual = f"{FileNames().claim(name)}.yaml"
    output = output or Path(typer.prompt("File", default=usual) if asking else usual)
    tell(designing.new(game, name, output))


@app.command()
def add(file: DesignFile, systems: Systems, rules: Rules = None) -> None:
    """Add systems to a design.

    \b
    hullbox add pioneer.yaml "2x pds" "beam-2 FP F FS"
    """
    from designer.jobs import designing

    tell(designing.add(file, systems, rules or ()))


@app.command()
def remove(file: DesignFile, systems: Systems, rules: Rules = None) -> None:
    """Remove systems from a design: the last of a kind, unless a count or number is given.

    \b
    hullbox remove pioneer.yaml pds "beam-2#2"
    """
    from designer.jobs import designing

    tell(designing.remove(file, systems, rules or ()))


@app.command("set")
def set_(file: DesignFile, settings: Settings, rules: Rules = None) -> None:
    """Set keys of a design, or of a fleet.

    \b
    hullbox set pioneer.yaml armour=2 type="Light Cruiser"
    hullbox set harrier.yaml shields.front=7
    """
    from designer.jobs import designing

    tell(designing.set_keys(file, settings, rules or ()))


@app.command()
def fit(file: DesignFile, rules: Rules = None) -> None:
    """Set the smallest mass or hull that holds a design.

    \b
    hullbox fit pioneer.yaml
    """
    from designer.jobs import designing

    tell(designing.fit(file, rules or ()))


@app.command()
def catalogue(game: Game = None, rules: Rules = None, as_json: Json = False) -> None:
    """List the games, or one game's systems, factions, rule packs and sample designs.

    \b
    hullbox catalogue
    hullbox catalogue GAME --rules club.yaml
    """
    from designer.jobs import catalogue as job

    tell(job.catalogue(game, rules or []) if game else job.overview(), as_json)


@app.command()
def schema(game: Game = None) -> None:
    """Print the JSON Schema of Hullbox files, for completion in editors.

    \b
    hullbox schema > hullbox-schema.json
    """
    from designer.jobs import catalogue as job

    print(json.dumps(job.schema(game), indent=2))
