"""The `hullbox` command. Each command parses its arguments, calls one job and shows the result.

Jobs are imported inside the commands, so that each loads only what it uses.
"""

import atexit
import gc
import os
import sys
from typing import Annotated

import typer

from designer import __version__
from designer.cli import design, fleet, output, play
from designer.cli.terminal import prepare_streams, report
from designer.findings import Finding, HullboxError, exit_status

_HELP = """Design ships, check fleets and print record cards for tabletop fleet games.

\b
Start with:
  hullbox catalogue
  hullbox new GAME Pioneer -o pioneer.yaml
  hullbox print pioneer.yaml
"""

app = typer.Typer(
    help=_HELP, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)
for _commands in (output.app, design.app, play.app):
    app.add_typer(_commands)
app.add_typer(fleet.app, name="fleet")


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"hullbox {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    """Run a command. This is the one place where a fault in the input becomes a message."""
    prepare_streams()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them slows the start
    gc.set_threshold(100_000)  # frames hold no cycles, and there are many of them
    atexit.register(gc.freeze)  # so that Python does not search them all once more as it exits
    try:
        app(arguments, prog_name="hullbox")
    except HullboxError as error:
        report(error.findings)
        sys.exit(exit_status(error.findings) or 2)
    except OSError as error:  # such as standard output on a full disk
        report([Finding("system", f"{error.strerror or error}. {error.filename or ''}".strip())])
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(2)
