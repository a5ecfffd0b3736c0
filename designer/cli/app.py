"""The commands, gathered into one application."""

from importlib import import_module
from typing import Annotated

import typer

from designer import __version__
from designer.cli.commands import output

_HELP = """Design ships, check fleets and print record cards for tabletop fleet games.

\b
Start with:
  hullbox app
  hullbox catalogue
  hullbox new GAME Pioneer -o pioneer.yaml
  hullbox print pioneer.yaml
"""


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"hullbox {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def build(command: str | None) -> typer.Typer:
    """The application. The commands that are run most often do not wait for the others to load."""
    app = typer.Typer(
        help=_HELP, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    app.callback()(_options)
    app.add_typer(output.app)
    if command not in ("check", "show", "print", "export"):
        for name in ("design", "history", "campaign", "battle", "weapons", "browser"):
            app.add_typer(import_module(f"designer.cli.commands.{name}").app)
        app.add_typer(import_module("designer.cli.commands.library").importing)
        for name in ("fleet", "library"):
            app.add_typer(import_module(f"designer.cli.commands.{name}").app, name=name)
    return app
