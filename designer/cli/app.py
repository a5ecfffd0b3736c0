"""The commands, gathered into one application."""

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
_TASKS = {
    "In a browser": ("app",),
    "Design a ship": ("catalogue", "new", "add", "remove", "set", "fit"),
    "Build a fleet": ("fleet", "library", "import"),
    "Check and print": ("check", "show", "print", "export"),
    "Fight": ("battle", "attack", "damage", "fire", "odds"),
    "Keep a campaign": ("repair", "log"),
    "Any file": ("undo", "redo", "schema"),
}
_MODULES = {
    "checking": ("check", "show"),
    "output": ("print", "export"),
    "design": ("new", "add", "remove", "set", "fit", "catalogue", "schema"),
    "history": ("undo", "redo"),
    "campaign": ("repair", "log"),
    "battle": ("battle",),
    "fighting": ("attack", "damage"),
    "weapons": ("fire", "odds"),
    "browser": ("app",),
    "fleet": ("fleet",),
    "library": ("library", "import"),
}
_MODULE_OF = {command: module for module, own in _MODULES.items() for command in own}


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


class _ByTask(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for task, names in _TASKS.items():
            with formatter.section(task):
                summaries = (self.commands[name].get_short_help_str(200) for name in names)
                padded = (name.ljust(max(map(len, _MODULE_OF))) for name in names)
                formatter.write_dl(list(zip(padded, summaries, strict=True)))


def _modules_needed(first_word: str | None) -> list[str]:
    if first_word in _MODULE_OF:
        return [_MODULE_OF[first_word]]
    return [] if first_word == "--version" else list(_MODULES)


def build(command: str | None) -> typer.Typer:
    """The application. A command does not wait for the others to load."""
    app = typer.Typer(
        cls=_ByTask,
        help=_HELP,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_options)
    for name in _modules_needed(command):
        module = import_module(f"designer.cli.commands.{name}")
        if name in _MODULES[name]:  # a command with commands of its own
            app.add_typer(module.app, name=name)
        else:
            app.add_typer(module.app)
        if "import" in _MODULES[name]:
            app.add_typer(module.importing)
    return app
