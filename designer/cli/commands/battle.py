"""Commands that begin, show, advance and end a battle. They use the same file as the app."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from designer.battle.actions import EndFire, NextTurn, RollPending
from designer.battle.file import SUFFIX
from designer.battle.loaded import LoadedBattle
from designer.battle.state import side_of
from designer.campaign.paper_battles import on_paper
from designer.cli import paper_battles
from designer.cli.arguments import Json, Rules
from designer.cli.battles import logged_lines, report_saved
from designer.cli.dice import Rolls, Seed, dice_from
from designer.cli.saving import announce
from designer.cli.terminal import emit, emit_json, exit_on_errors
from designer.cli.text import battles as text
from designer.cli.text.screen import TextLine
from designer.dice.roller import Dice
from designer.edit import battles
from designer.edit.battles import open_battle
from designer.findings import Argument, input_error
from designer.reading.free_paths import free_path
from designer.saving.steps import save
from designer.views.battles import battle_data
from designer.workspace.workspace import Workspace, editing

app = typer.Typer(
    name="battle",
    help="Keep a battle's record, and write it to the fleets at its end.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

File = Annotated[Path, typer.Argument(metavar="FILE", help="A battle's file.")]
Fleets = Annotated[list[Path], typer.Argument(metavar="FLEET FLEET...")]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Default: NAME.battle.json, here."),
]
AsMarked = Annotated[
    bool, typer.Option("--as-marked", help="Leave out the repairs that crews make.")
]
Roll = Annotated[bool, typer.Option("--roll", help="First roll whatever the app has left due.")]


def _with_nothing_due(battle: LoadedBattle, roll: bool, dice: Dice) -> LoadedBattle:
    """Return the battle once its due dice are rolled. Without `--roll`, any such are an error."""
    if not battle.state.pending:
        return battle
    if not roll:
        first = battle.pending_titles()[0]
        message = f"there are dice to roll first: {first}. Settle that in the app."
        raise input_error("due", message, argument=Argument("roll"))
    rolled, _ = battle.play(RollPending(), dice)
    return rolled


@app.command()
def new(
    fleets: Fleets,
    output: Output = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Begin a battle. No fleet changes until it ends.

    \b
    hullbox battle new home.yaml raiders.yaml -o vega.battle.json
    """
    with editing(rules=rules or ()) as workspace:
        folder = workspace.folder_of(output) if output else Path()
        record = battles.battle_between(fleets, folder, workspace).file
        path = output or free_path(record.name, folder, workspace, SUFFIX)
        saved = save(battles.begin(record, path, workspace), workspace)
        report_saved(f"Began {record.name}, in {path}", path, saved, as_json)


@app.command()
def record(
    fleets: Fleets,
    ships: Annotated[
        list[str] | None,
        typer.Option("--ship", metavar="SHIP:RESULT", help="What a ship's card shows. Repeatable."),
    ] = None,
    scores: Annotated[
        list[str] | None,
        typer.Option("--score", metavar="FLEET=N", help="In place of the game's. Repeatable."),
    ] = None,
    day: Annotated[
        str, typer.Option("--date", metavar="DATE", help="When it was fought. Default: today.")
    ] = "",
    as_marked: AsMarked = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the score, but save nothing.")
    ] = False,
    output: Output = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Record a battle that was fought on paper, as one step. With no results, it asks for each.

    \b
    hullbox battle record home.yaml raiders.yaml
    hullbox battle record home.yaml raiders.yaml --ship "Vanguard: hull=9; out=pds,ftl"
        --ship "Jackal: destroyed by Vanguard" --ship "Hyena: hull=+2; left" --score Raiders=40
    """
    # The files are not locked while the player answers. `begin_and_end` reads them again.
    unlocked = Workspace(rules=rules or ())
    if output:
        unlocked.require_absent(output)
    loaded = on_paper(battles.battle_between(fleets, Path(), unlocked), date=day)
    if not output:
        paper_battles.require_not_recorded(loaded)
    if ships or scores:
        loaded = paper_battles.with_ships(loaded, ships or ())
        loaded = paper_battles.with_scores(loaded, scores or ())
    elif sys.stdin.isatty() and not as_json:
        loaded = paper_battles.ask_for_results(loaded)
    else:
        raise input_error("bad-option", "give the results, with --ship or --score.")
    with editing(rules=rules or ()) as workspace:
        path = output or free_path(loaded.file.name, Path(), workspace, SUFFIX)
        operation = battles.begin_and_end(loaded, path, fleets, workspace, not as_marked)
        saved = None if dry_run else save(operation, workspace)
    outcome = text.outcome_lines(loaded, not as_marked)
    if saved and as_json:
        report_saved(operation.title, path, saved, as_json)
    elif saved:
        emit(outcome)
        announce(f"{operation.title}, in {path}", saved.readings, saved.findings)
    elif as_json:
        emit_json(battle_data(loaded, path, fleets))
    else:
        emit([*text.status_lines(loaded), *outcome, TextLine("Nothing was saved.", "faint")])


@app.command()
def show(file: File, rules: Rules = None, as_json: Json = False) -> None:
    """Show the turn, the score, and how each ship stands.

    \b
    hullbox battle show vega.battle.json
    """
    workspace = Workspace(rules=rules or ())
    opened = open_battle(file, workspace)
    if as_json:
        emit_json(battle_data(opened.loaded, file, opened.fleet_paths), workspace.notices)
    else:
        emit(text.status_lines(opened.loaded), [*workspace.notices, *opened.loaded.findings])
    exit_on_errors(opened.loaded.findings)


@app.command("next")
def next_(
    file: File,
    roll: Roll = False,
    dice: Rolls = None,
    seed: Seed = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """End the turn: weapons are free again, damage that waits takes effect, repairs are rolled.

    \b
    hullbox battle next vega.battle.json
    """
    rolls = dice_from(dice, seed)
    with editing(rules=rules or ()) as workspace:
        opened = open_battle(file, workspace)
        before = opened.under_way()
        rolled = _with_nothing_due(before, roll, rolls)
        after, _ = rolled.play(NextTurn(), rolls)
        title = f"Turn {before.file.turn} ended"
        saved = save(opened.operation(after, title), workspace)
        logged = after.file.log[len(before.file.log) :]
        report_saved(title, file, saved, as_json, logged, rolls)


@app.command()
def end(
    file: File,
    as_marked: AsMarked = False,
    roll: Roll = False,
    dice: Rolls = None,
    seed: Seed = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Add the battle's damage and kills to each fleet's ships, and lines to its log.

    \b
    hullbox battle end vega.battle.json
    """
    rolls = dice_from(dice, seed)
    with editing(rules=rules or ()) as workspace:
        opened = open_battle(file, workspace)
        before = opened.under_way()
        rolled = _with_nothing_due(before, roll, rolls)
        if rolled.state.awaits_checks:
            rolled, _ = rolled.play(EndFire(), rolls)
        operation = battles.end(replace(opened, loaded=rolled), with_repairs=not as_marked)
        saved = save(operation, workspace)
        if as_json:
            report_saved(operation.title, file, saved, as_json, dice=rolls)
        else:
            logged = rolled.file.log[len(before.file.log) :]
            emit([*logged_lines(logged, rolls), *text.outcome_lines(rolled, not as_marked)])
            announce(operation.title, saved.readings, [*saved.findings, *rolls.warnings()])


@app.command()
def match(
    file: File,
    missing: Annotated[
        str, typer.Argument(metavar="OLD", help="The name or id that the battle knows it by.")
    ],
    ship: Annotated[
        str | None, typer.Argument(metavar="[SHIP]", help="Its name or id in its fleet now.")
    ] = None,
    gone: Annotated[bool, typer.Option("--gone", help="It has left its fleet.")] = False,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Say which ship is which, when an edit by hand has left that in doubt.

    \b
    hullbox battle match vega.battle.json Vanguard H1
    """
    if gone == (ship is not None):
        raise input_error("bad-option", "name the ship that it now is, or else give --gone.")
    with editing(rules=rules or ()) as workspace:
        opened = open_battle(file, workspace)
        key = battles.missing_ship_key(opened.loaded, missing)
        matched = opened.loaded.fleets[side_of(key)].find(ship) if ship else None
        operation = battles.identify(opened, key, matched)
        report_saved(operation.title, file, save(operation, workspace), as_json)
