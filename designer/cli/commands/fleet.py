"""Commands that make and edit fleets."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from designer import games
from designer.cli.arguments import (
    FleetFile,
    Json,
    Paths,
    Rules,
    Settings,
    ShipName,
    ask_if_ambiguous,
    complete_class,
    complete_game,
)
from designer.cli.dice import Seed
from designer.cli.saving import announce, save_and_announce, save_document, warnings_after
from designer.cli.terminal import emit, emit_json
from designer.cli.text.screen import TextLine, table
from designer.cli.word_parsing import parse_setting
from designer.edit import fleets, refits, variants
from designer.edit.events import new_entry
from designer.edit.fleets import new_fleet
from designer.edit.moving import move_ship
from designer.edit.renumbering import renumber_fleets, renumber_operation
from designer.edit.ship_entries import open_fleet, open_fleet_with_faults
from designer.findings import as_warnings, bad_argument
from designer.fleet.model import ShipEntry
from designer.reading.designs import game_of
from designer.reading.inputs import read
from designer.rules.keys import keys_of
from designer.saving.steps import save
from designer.text.parsing import is_number
from designer.text.suggestions import suggestion
from designer.views.report import fleet_summary
from designer.workspace.workspace import editing

app = typer.Typer(
    name="fleet", help="Build and edit fleets.", no_args_is_help=True, rich_markup_mode=None
)

_DESIGN_HELP = "A file, a design written in the fleet, a sample, or a class in your library."


@app.command()
def new(
    file: FleetFile,
    game: Annotated[
        str | None,
        typer.Option("--game", metavar="GAME", autocompletion=complete_game, help="The game."),
    ] = None,
    name: Annotated[str | None, typer.Option(help="Default: the file's name.")] = None,
    limit: Annotated[
        str | None, typer.Option(metavar="COST", help="The most that it may cost.")
    ] = None,
    player: Annotated[str | None, typer.Option(help="Whose it is.")] = None,
    event: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The event to build it for.")
    ] = None,
    side: Annotated[str | None, typer.Option(help="For totals by side.")] = None,
    prefix: Annotated[str | None, typer.Option(help="Starts each ship's table id.")] = None,
) -> None:
    """Write an empty fleet.

    \b
    hullbox fleet new home.yaml --game GAME --name "Home Guard" --limit 1500
    hullbox fleet new entry.yaml --event open.yaml --player North
    """
    if limit and is_number(limit):
        limit = limit.replace(",", "")
    keys = {
        "name": name or file.stem,
        "limit": limit,
        "player": player,
        "side": side,
        "prefix": prefix,
    }
    given = {key: value for key, value in keys.items() if value is not None}
    with editing() as workspace:
        if event:
            document = new_entry(event, file, given, workspace)
            if game and game_of(document).name != workspace.game(game).name:
                raise bad_argument("game", "the event is for another game. Leave this out.")
        elif game:
            document = new_fleet(workspace.game(game), file, given, workspace)
        else:
            raise bad_argument("game", f"say which game it is for. {suggestion('', games.names())}")
        save_document(workspace, f"Wrote {file}", document)


@app.command()
def add(
    file: FleetFile,
    design: Annotated[
        str, typer.Argument(metavar="DESIGN", help=_DESIGN_HELP, autocompletion=complete_class)
    ],
    count: Annotated[int, typer.Option(help="How many.")] = 1,
    name: Annotated[str | None, typer.Option(help="Several are numbered after it.")] = None,
    reserve: Annotated[
        bool, typer.Option("--reserve", help="They stay at home, outside the limit.")
    ] = False,
    rules: Rules = None,
) -> None:
    """Add ships of a design.

    \b
    hullbox fleet add home.yaml pioneer.yaml --name Vanguard
    hullbox fleet add home.yaml Huron --count 2
    """

    def add_ships(wanted: Sequence[str]) -> None:
        with editing(rules=rules or ()) as workspace:
            opened = open_fleet(workspace.open(file), workspace)
            order = fleets.plan_purchase(opened, wanted[0], count, name, reserve=reserve)
            save_and_announce(fleets.add_ships(opened, [order]), workspace)

    ask_if_ambiguous([design], add_ships)


@app.command()
def remove(file: FleetFile, ship: ShipName, rules: Rules = None) -> None:
    """Remove a ship. The others keep their names and ids.

    \b
    hullbox fleet remove home.yaml H2
    """
    with editing(rules=rules or ()) as workspace:
        opened = open_fleet_with_faults(workspace.open(file), workspace)
        save_and_announce(fleets.remove_ship(opened, opened.fleet.find_on_roster(ship)), workspace)


@app.command("set")
def set_(file: FleetFile, ship: ShipName, settings: Settings, rules: Rules = None) -> None:
    """Rename, load or refit one ship, or put it in reserve.

    \b
    hullbox fleet set home.yaml H1 name=Albatross "loadout=2x fighters, salvo er"
    hullbox fleet set home.yaml H1 design=pioneer-b.yaml
    hullbox fleet set home.yaml H2 reserve=yes
    """
    with editing(rules=rules or ()) as workspace:
        opened = open_fleet_with_faults(workspace.open(file), workspace)
        entry = opened.fleet.find_on_roster(ship)
        changes = [parse_setting(text, keys_of(ShipEntry)) for text in settings]
        save_and_announce(fleets.change_ship(opened, entry, changes), workspace)


@app.command()
def refit(
    file: FleetFile,
    ship: Annotated[
        str | None, typer.Argument(metavar="[SHIP]", help="Default: every ship that waits.")
    ] = None,
    variant: Annotated[
        bool,
        typer.Option("--variant", help="Make the changes a new class, and put the old one back."),
    ] = False,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Pay for the changes to a fleet's classes, and give them to its ships.

    \b
    hullbox fleet refit home.yaml
    hullbox fleet refit home.yaml Vanguard --variant
    """
    with editing(rules=rules or ()) as workspace:
        opened = open_fleet(workspace.open(file), workspace)
        chosen = [opened.fleet.find(ship)] if ship else opened.fleet.ships
        waiting = [candidate for candidate in chosen if candidate.refit]
        if not waiting:
            operation = opened.operation("No refit is waiting.", opened.document)
        elif variant:
            operation = variants.variant_for(opened, waiting[0])
        else:
            operation = refits.refit(opened, waiting)
        saved = save(operation, workspace)
    after = read([file], saved.workspace)
    paid = (opened.fleet.funds or 0) - (after.fleets[0].funds or 0)
    if as_json:
        emit_json(fleet_summary(after.fleets[0]) | {"paid": paid}, warnings_after(saved))
    else:
        price = f" for {paid}" if paid else ""
        announce(operation.title + price, [after], saved.findings)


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
    with editing(rules=rules or ()) as workspace:
        giver = open_fleet(workspace.open(source), workspace)
        taker = open_fleet(workspace.open(target), workspace)
        save_and_announce(move_ship(giver, taker, giver.fleet.find(ship)), workspace)


@app.command()
def fill(
    file: FleetFile,
    designs: Annotated[
        list[str],
        typer.Argument(metavar="DESIGN...", help=_DESIGN_HELP, autocompletion=complete_class),
    ],
    against: Annotated[
        str | None,
        typer.Option("--against", metavar="FLEET", help="Choose by fighting this enemy."),
    ] = None,
    seed: Seed = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Add ships of these designs: as close to the limit as can be, or the best against an enemy.

    \b
    hullbox fleet fill home.yaml pioneer.yaml picket.yaml
    hullbox fleet fill home.yaml "NAC cruisers" --against raiders.yaml
    """
    from designer.cli.filling import fill_fleet  # trials are slow to import

    ask_if_ambiguous(
        designs, lambda wanted: fill_fleet(file, wanted, against, seed, rules or (), as_json)
    )


@app.command()
def renumber(paths: Paths, rules: Rules = None, as_json: Json = False) -> None:
    """Give new ids to the ships of fleets that could meet with the same ones.

    \b
    hullbox fleet renumber entries --rules event.yaml
    """
    with editing(rules=rules or ()) as workspace:
        reading = read(paths, workspace)
        if not reading.fleets:
            reading.require_readable()
        changed = renumber_fleets(reading)
        operation = renumber_operation(changed)
        save(operation, workspace)
    findings = []
    for source in reading.inputs:
        if source.is_unread:
            findings += as_warnings(source.findings)
    if as_json:
        records = [
            {"name": fleet.name, "file": fleet.file, "prefix": prefix}
            for fleet, prefix, _ in changed
        ]
        emit_json({"fleets": records}, findings)
    else:
        rows = [(fleet.player, fleet.name, f"now {prefix}1 and on") for fleet, prefix, _ in changed]
        emit([TextLine(operation.title, "good"), *table("lll", (), rows)], findings)
