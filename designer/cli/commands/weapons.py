"""Commands that roll or forecast weapons that belong to no ship: fire and odds."""

import os
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from designer.analysis.odds import compare
from designer.cli import word_parsing
from designer.cli.arguments import (
    GameOption,
    Json,
    Overwrite,
    Rules,
    ask_if_ambiguous,
    complete_game,
    complete_system,
    parse_value,
)
from designer.cli.dice import Near, Pushed, Resolution, Rolls, Seed, Swarm, Target, dice_from
from designer.cli.terminal import emit, emit_json
from designer.cli.text import combat
from designer.cli.text.screen import TextLine
from designer.combat import stand_ins
from designer.combat.damage_rules import Groups
from designer.combat.engine import attack_odds, roll_stand_ins
from designer.combat.rules import combat_of
from designer.exports.graphs import draw_graphs
from designer.findings import as_warnings, input_error
from designer.fleet.ship import ship_of_design
from designer.pack.forces import forces_in
from designer.reading.classes import find_class
from designer.reading.inputs import read
from designer.text.parsing import parse_number
from designer.text.words import format_value
from designer.views import odds as views
from designer.views.keys import keys_of
from designer.views.odds import tally_data
from designer.workspace.outputs import write_file
from designer.workspace.workspace import Workspace

app = typer.Typer()

_MAX_GRAPH_ROWS = 16  # for each graph, when designs are compared


def _read_groups(
    workspace: Workspace,
    game: str,
    weapons: list[str],
    distance: str,
    *,
    target: str,
    near: list[str] | None,
    **options: object,
) -> Groups:
    book = workspace.rulebooks.book(workspace.game(game))
    aim_keys = keys_of(combat_of(book.game).weapons.aim_model)
    choices = word_parsing.parse_aim(target, near or (), options, aim_keys)
    entries = word_parsing.weapon_entries(weapons, stand_ins.weapon_catalogue(book))
    return stand_ins.read_groups(
        book, entries, parse_value("--range", distance, parse_number), choices
    )


def _is_class_name(subject: str) -> bool:
    """Return whether an argument is a class to look up, and not a path."""
    path = Path(subject)
    return path.suffix.lower() not in (".yaml", ".yml", ".json") and not os.path.exists(path)


@app.command()
def fire(
    weapon: Annotated[
        list[str], typer.Argument(metavar="WEAPON...", autocompletion=complete_system)
    ],
    game: GameOption,
    distance: Annotated[str, typer.Option("--range", metavar="N")],
    target: Target = "Target",
    near: Near = None,
    dice: Rolls = None,
    seed: Seed = None,
    resolution: Resolution = None,
    swarm: Swarm = False,
    pushed: Pushed = False,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Resolve an attack by one kind of weapon or several, and change no file.

    \b
    hullbox fire "3x beam-2" --game GAME --range 10 --target Red:screens=1
    hullbox fire beam-3 pulse-torpedo --game GAME --range 10 --target Red:armour=4/6
    """
    workspace, rolls = Workspace(rules=rules or ()), dice_from(dice, seed)
    groups = _read_groups(
        workspace, game, weapon, distance,
        target=target, near=near, resolution=resolution, swarm=swarm, pushed=pushed,
    )  # fmt: skip
    tally = roll_stand_ins(groups, rolls)
    findings = [*workspace.notices, *rolls.warnings()]
    if as_json:
        emit_json(tally_data(tally, rolls), findings)
    else:
        emit(combat.tally_lines(tally, rolls), findings)


@app.command()
def odds(
    subjects: Annotated[list[str], typer.Argument(metavar="WEAPON | PATH...")],
    game: Annotated[
        str | None,
        typer.Option(
            "--game", metavar="GAME", autocompletion=complete_game, help="The weapon's game."
        ),
    ] = None,
    distance: Annotated[str | None, typer.Option("--range", metavar="N")] = None,
    target: Target = "Target",
    near: Near = None,
    resolution: Resolution = None,
    swarm: Swarm = False,
    pushed: Pushed = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the charts as .svg or .pdf."),
    ] = None,
    overwrite: Overwrite = False,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    """Exact odds of a weapon, or of designs side by side.

    \b
    hullbox odds beam-3 --game GAME --range 20 --target Red:screens=2
    hullbox odds pioneer.yaml picket.yaml -o odds.pdf
    hullbox odds pioneer.yaml Huron
    """
    workspace = Workspace(rules=rules or ())
    if game and distance is not None:
        weapon = " ".join(subjects)
        groups = _read_groups(
            workspace, game, subjects, distance,
            target=target, near=near, resolution=resolution, swarm=swarm, pushed=pushed,
        )  # fmt: skip
        view = views.attack_view(
            f"{weapon} at range {format_value(groups[0].range)}", attack_odds(groups)
        )
        lines, findings = list(combat.odds_lines(view)), workspace.notices
    elif any((game, distance, target != "Target", near, resolution, swarm, pushed)):
        message = "a weapon needs both --game and --range, and designs take neither."
        raise input_error("bad-option", message)
    else:
        names = [subject for subject in subjects if _is_class_name(subject)]
        reading = read([subject for subject in subjects if subject not in names], workspace)
        reading.require_readable()
        ships = chain.from_iterable([force.surviving_ships for force in forces_in(reading.inputs)])
        classes = ask_if_ambiguous(
            names, lambda chosen: [find_class(name, workspace) for name in chosen]
        )
        view = views.comparison_view(compare([*ships, *map(ship_of_design, classes)]))
        lines = list(combat.odds_lines(view, _MAX_GRAPH_ROWS))
        findings = as_warnings(reading.findings)
    if output:
        written = write_file(output, draw_graphs(view, output.suffix), workspace, overwrite)
        findings = [*findings, *written.findings]
        lines.append(TextLine(f"Wrote {output}", "good"))
    if as_json:
        emit_json(view.data, findings)
    else:
        emit(lines, findings)
