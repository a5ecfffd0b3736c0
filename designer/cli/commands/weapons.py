"""Commands that roll or forecast weapons that belong to no ship: fire and odds."""

from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from designer.analysis.matchups import match_all
from designer.analysis.odds import compare
from designer.analysis.weapon_ratings import rate_weapons
from designer.cli import word_parsing
from designer.cli.arguments import (
    GameOption,
    Json,
    Overwrite,
    Rules,
    ask_if_ambiguous,
    complete_game,
    complete_system,
    is_class_name,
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
from designer.findings import Finding, as_warnings, input_error
from designer.fleet.ship import Ship, ship_of_design
from designer.pack.forces import forces_in
from designer.reading.classes import find_class
from designer.reading.inputs import read
from designer.rules.keys import keys_of
from designer.rules.rulebook import Rulebook
from designer.text.parsing import parse_number
from designer.text.words import format_value, quoted
from designer.views.comparisons import comparison_view
from designer.views.graphs import OddsView
from designer.views.matchups import matchups_view
from designer.views.odds import attack_view, tally_data
from designer.views.systems import starter_design
from designer.views.weapon_ratings import weapons_view
from designer.workspace.outputs import write_file
from designer.workspace.workspace import Workspace

app = typer.Typer()

_MAX_GRAPH_ROWS = 16  # for each graph, when designs are compared
_DEFENCES_ADVICE = "Screens, shields and point defence count fully only with --against DESIGN."


def _read_aim(
    book: Rulebook, target: str, near: list[str] | None, **options: object
) -> dict[str, object]:
    aim_keys = keys_of(combat_of(book.game).weapons.aim_model)
    return word_parsing.parse_aim(target, near or (), options, aim_keys)


def _read_groups(book: Rulebook, words: list[str], distance: str, aim: dict[str, object]) -> Groups:
    entries = word_parsing.weapon_entries(words, stand_ins.weapon_catalogue(book))
    return stand_ins.read_groups(book, entries, parse_value("--range", distance, parse_number), aim)


def _read_ships(subjects: list[str], workspace: Workspace) -> tuple[list[Ship], list[Finding]]:
    """Return the ships in some files and of some classes, and their faults as warnings."""
    names = [subject for subject in subjects if is_class_name(subject)]
    reading = read([subject for subject in subjects if subject not in names], workspace)
    reading.require_readable()
    ships = chain.from_iterable([force.fielded_ships for force in forces_in(reading.inputs)])
    classes = ask_if_ambiguous(
        names, lambda chosen: [find_class(name, workspace) for name in chosen]
    )
    return [*ships, *map(ship_of_design, classes)], list(as_warnings(reading.findings))


def _designs_view(
    subjects: list[str], against: str | None, workspace: Workspace
) -> tuple[OddsView, list[Finding]]:
    """Return designs side by side, or against an enemy, and the warnings of their files."""
    ships, findings = _read_ships(subjects, workspace)
    if against is None:
        return comparison_view(compare(ships), _DEFENCES_ADVICE), findings
    enemies, enemy_findings = _read_ships([against], workspace)
    if len({enemy.appraisal for enemy in enemies}) != 1:
        message = f"--against takes one design, and {quoted(against)} does not hold just one."
        raise input_error("not-a-design", f"{message} Name a design's file, or a class.")
    findings += [finding for finding in enemy_findings if finding not in findings]
    return matchups_view(match_all(ships, enemies[0])), findings


def _option_fault(
    *, game: bool, distance: bool, aim: bool, near: bool, against: bool, by_range: bool
) -> str:
    """Return why the options given to `odds` do not go together, or nothing if they do."""
    if against and (game or distance or aim or near or by_range):
        return "--against is for designs. Leave out --game, --range, --compare and any target."
    if by_range and not game:
        return "--compare needs --game, to know whose weapons these are. Designs need neither."
    if by_range and (distance or near):
        return "--compare gives every range, at one target. Leave out --range and --near."
    if not by_range and (game or distance or aim or near) and not (game and distance):
        return (
            "a weapon needs both --game and --range, and designs take neither. "
            "For weapons at every range, give --game and --compare."
        )
    return ""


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
    book = workspace.rulebooks.book(workspace.game(game))
    aim = _read_aim(book, target, near, resolution=resolution, swarm=swarm, pushed=pushed)
    tally = roll_stand_ins(_read_groups(book, weapon, distance, aim), rolls)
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
    against: Annotated[
        str | None,
        typer.Option(metavar="DESIGN", help="An enemy: damage dealt and taken, with defences."),
    ] = None,
    by_range: Annotated[
        bool, typer.Option("--compare", help="Set weapons side by side, at every range.")
    ] = False,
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
    """Exact odds of a weapon, or of weapons or designs side by side.

    \b
    hullbox odds beam-3 --game GAME --range 20 --target Red:screens=2
    hullbox odds beam-2 "3x beam-1" --compare --game GAME
    hullbox odds pioneer.yaml picket.yaml -o odds.pdf
    hullbox odds pioneer.yaml --against Huron
    """
    workspace = Workspace(rules=rules or ())
    fault = _option_fault(
        game=bool(game),
        distance=distance is not None,
        aim=any((target != "Target", resolution, swarm, pushed)),
        near=bool(near),
        against=against is not None,
        by_range=by_range,
    )
    if fault:
        raise input_error("bad-option", fault)
    if game:
        book = workspace.rulebooks.book(workspace.game(game))
        aim = _read_aim(book, target, near, resolution=resolution, swarm=swarm, pushed=pushed)
        if distance is None:
            view = weapons_view(rate_weapons(book, subjects, aim, starter_design(book)))
        else:
            groups = _read_groups(book, subjects, distance, aim)
            title = f"{' '.join(subjects)} at range {format_value(groups[0].range)}"
            view = attack_view(title, attack_odds(groups))
        lines, findings = list(combat.odds_lines(view)), list(workspace.notices)
    else:
        view, findings = _designs_view(subjects, against, workspace)
        lines = list(combat.odds_lines(view, _MAX_GRAPH_ROWS))
    if output:
        written = write_file(output, draw_graphs(view, output.suffix), workspace, overwrite)
        findings = [*findings, *written.findings]
        lines.append(TextLine(f"Wrote {output}", "good"))
    if as_json:
        emit_json(view.data, findings)
    else:
        emit(lines, findings)
