"""Commands that make and edit fleets."""

from pathlib import Path
from typing import Annotated

import typer

from designer.cli.arguments import FleetFile, GameOption, Rules, Settings, ShipName
from designer.cli.terminal import tell

app = typer.Typer(help="Build and edit fleets.", no_args_is_help=True, rich_markup_mode=None)

_DESIGN = "A file, a design written in the fleet, or a sample from the catalogue."


@app.command()
def new(
    file: FleetFile,
    game: GameOption,
    name: Annotated[str | None, typer.Option(help="Default: the file's name.")] = None,
    limit: Annotated[
        str | None, typer.Option(metavar="COST", help="The most that it may cost.")
    ] = None,
    side: Annotated[str | None, typer.Option(help="For totals by side.")] = None,
    prefix: Annotated[str | None, typer.Option(help="Starts each ship's table id.")] = None,
) -> None:
    """Write an empty fleet.

    \b
    hullbox fleet new home.yaml --game GAME --name "Home Guard" --limit 1500
    """
    from designer.jobs import fleets

    tell(
        fleets.new(file, game, name or file.stem, {"limit": limit, "side": side, "prefix": prefix})
    )


@app.command()
def add(
    file: FleetFile,
    design: Annotated[str, typer.Argument(metavar="DESIGN", help=_DESIGN)],
    count: Annotated[int, typer.Option(help="How many.")] = 1,
    name: Annotated[str | None, typer.Option(help="Several are numbered after it.")] = None,
    rules: Rules = None,
) -> None:
    """Add ships of a design.

    \b
    hullbox fleet add home.yaml pioneer.yaml --name Vanguard
    """
    from designer.jobs import fleets

    tell(fleets.add(file, design, count, name, rules or ()))


@app.command()
def remove(file: FleetFile, ship: ShipName, rules: Rules = None) -> None:
    """Remove a ship. The others keep their names and ids.

    \b
    hullbox fleet remove home.yaml H2
    """
    from designer.jobs import fleets

    tell(fleets.remove(file, ship, rules or ()))


@app.command("set")
def set_(file: FleetFile, ship: ShipName, settings: Settings, rules: Rules = None) -> None:
    """Rename, load or refit one ship.

    \b
    hullbox fleet set home.yaml H1 name=Albatross "loadout=2x fighters, salvo er"
    hullbox fleet set home.yaml H1 design=pioneer-b.yaml
    """
    from designer.jobs import fleets

    tell(fleets.set_keys(file, ship, settings, rules or ()))


@app.command()
def move(
    source: Annotated[Path, typer.Argument(metavar="FROM")],
    target: Annotated[Path, typer.Argument(metavar="TO")],
    ship: ShipName,
    rules: Rules = None,
) -> None:
    """Hand a ship to another fleet, with its damage.

    \b
    hullbox fleet move home.yaml reserve.yaml Vanguard
    """
    from designer.jobs import fleets

    tell(fleets.move(source, target, ship, rules or ()))


@app.command()
def fill(
    file: FleetFile,
    designs: Annotated[list[str], typer.Argument(metavar="DESIGN...", help=_DESIGN)],
    rules: Rules = None,
) -> None:
    """Add ships of these designs, to come as close to the limit as can be.

    \b
    hullbox fleet fill home.yaml pioneer.yaml picket.yaml
    """
    from designer.jobs import fleets

    tell(fleets.fill(file, designs, rules or ()))
