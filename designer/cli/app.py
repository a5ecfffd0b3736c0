"""Builds the Typer application from the modules in `commands/`."""

from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from designer import __version__

_HELP = """Design ships, check fleets and print record cards for tabletop fleet games.

\b
Start with:
  hullbox app
  hullbox catalogue
  hullbox new GAME Pioneer -o pioneer.yaml
  hullbox print pioneer.yaml
"""
_COMMANDS_BY_TASK = {
    "In a browser": ("app",),
    "Design a ship": ("catalogue", "new", "add", "remove", "set", "fit"),
    "Build a fleet": ("fleet", "library", "import"),
    "Check and print": ("check", "show", "print", "export"),
    "Fight": ("battle", "attack", "damage", "fire", "odds"),
    "Find what is best": ("trial", "price", "improve"),
    "Keep a campaign": ("repair", "log"),
    "Any file": ("undo", "redo", "schema"),
}
_COMMANDS_BY_MODULE = {
    "checking": ("check", "show"),
    "output": ("print", "export"),
    "design": ("new", "add", "remove", "set", "fit", "catalogue", "schema"),
    "history": ("undo", "redo"),
    "campaign": ("repair", "log"),
    "battle": ("battle",),
    "fighting": ("attack", "damage"),
    "weapons": ("fire", "odds"),
    "trial": ("trial",),
    "workshop": ("price", "improve"),
    "browser": ("app",),
    "fleet": ("fleet",),
    "library": ("library",),
    "importing": ("import",),
}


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


class _GroupedByTask(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for task, names in _COMMANDS_BY_TASK.items():
            rows = [
                (name.ljust(width), self.commands[name].get_short_help_str(200)) for name in names
            ]
            with formatter.section(task):
                formatter.write_dl(rows)


def _modules_needed(first_word: str | None) -> list[str]:
    for module, commands in _COMMANDS_BY_MODULE.items():
        if first_word in commands:
            return [module]
    return [] if first_word == "--version" else list(_COMMANDS_BY_MODULE)


def build(command: str | None) -> typer.Typer:
    """Build the application. If `command` is a known one, only its module is imported."""
    app = typer.Typer(
        cls=_GroupedByTask,
        help=_HELP,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_options)
    for name in _modules_needed(command):
        # A Typer with a name becomes a group of subcommands. One without is merged into this one.
        app.add_typer(import_module(f"designer.cli.commands.{name}").app)
    return app
